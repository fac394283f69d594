//! What there is to do besides attacking and casting.

use super::{Idea, outlook::Outlook};
use crate::rules::fogent::{
    arms::Arm,
    measures::Range,
    plan::{Course, Deed},
    pool::Edge,
    spell::Retry,
    terms::FEET_TO_A_CELL,
};

impl Outlook<'_, '_, '_> {
    /// It is never barred.
    pub fn defending(&self, course: Course, worth: f32, why: &'static str) -> Idea {
        Idea { plan: self.plan(Deed::Defend, course), worth, why }
    }

    fn struggling(&self) -> Option<Idea> {
        let mut escapes = self.me.stats.conditions.0.iter().filter_map(|lasting| lasting.escape);
        let escape = escapes.find(|escape| escape.when == Retry::ByAction)?;
        let wins = self.me.stats.core(escape.skill).spread(Edge::Normal);
        let worth = 0.02 + 0.4 * wins.at_least(escape.wins.into()) as f32;
        Some(Idea { plan: self.plan(Deed::Struggle, Course::Hold), worth, why: "it is held fast" })
    }

    fn searching(&self) -> Option<Idea> {
        let worth = if self.targets().next().is_none() { 0.5 } else { 0.015 };
        let plan = self.is_stalked.then(|| self.plan(Deed::Search, Course::Hold))?;
        Some(Idea { plan, worth, why: "somebody is hiding" })
    }

    fn reloading(&self) -> Option<Idea> {
        let spent = self.arms.iter().filter(|arm| arm.stack.is_some() && arm.unloaded() > 0);
        let promise = |arm: &Arm| {
            let shot = |foe| self.glance(*arm, Edge::Advantage, foe, foe.evasion());
            self.foes.first().map_or(0.6, shot) / f32::from(arm.unloaded()).sqrt()
        };
        let worth =
            spent.map(promise).reduce(f32::max)? * if self.is_crowded() { 0.2 } else { 0.8 };
        Some(Idea {
            plan: self.plan(Deed::Reload, Course::Hold),
            worth,
            why: "its weapon is spent",
        })
    }

    /// Only from so far off that it does not end next to the foe, with no weapon ready.
    fn dashing(&self) -> Option<Idea> {
        let (nearest, feet) = (self.targets().next()?, self.pace() * FEET_TO_A_CELL);
        let gap = self.feet(Range::Near, self.me.stand, nearest.stand);
        (feet > 0.0 && gap > 2.0 * (feet + FEET_TO_A_CELL)).then_some(())?;
        let is_near = |arm: &Arm| gap <= arm.scope().comfortable() + feet;
        let worth = (!self.arms.iter().any(is_near)).then_some(0.15)?;
        let plan = self.plan(Deed::Dash, Course::Close);
        Some(Idea { plan, worth, why: "the enemy is far off" })
    }

    pub fn chores(&self) -> Vec<Idea> {
        let all = [self.struggling(), self.searching(), self.reloading(), self.dashing()];
        all.into_iter().flatten().collect()
    }
}
