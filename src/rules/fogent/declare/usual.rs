//! The plans that nobody has to spell out: the usual one, last round's, and one made to fit.

use bevy::prelude::default;

use crate::{
    rules::fogent::{
        arena::Arena,
        arms::Arm,
        plan::{Course, Deed, Plan, Tactic},
        terms::Condition,
    },
    table::CreatureId,
};

impl Arena<'_, '_> {
    /// The weapon that it last used, or else its best, and closing in; it has no target yet.
    pub(super) fn usual_plan(&self, who: CreatureId) -> Option<Plan> {
        let (stats, at) = (self.stats(who)?, self.stage.position(who));
        let last = stats.intent.last.as_ref().and_then(|last| stats.arm(last.arm.as_ref()?, at));
        let arm = last
            .filter(|arm| arm.stack.is_some() && !arm.roll.thrown)
            .or_else(|| stats.best_arm(at, |_| true))?;
        let arms = if stats.posture.unloaded.is_empty() { Vec::new() } else { stats.arms(at) };
        let empty = arms.into_iter().find(|arm| arm.stack.is_some() && arm.unloaded() > 0);
        let (deed, arm) = match empty {
            Some(empty) if arm.is_fists() || arm.unloaded() > 0 => (Deed::Reload, empty),
            _ if self.foes_of(who).all(|id| self.stats(id).is_some_and(|s| s.posture.hiding)) => {
                (Deed::Search, arm)
            }
            _ => (Deed::Attack, arm),
        };
        let course = match deed {
            _ if stats.is(Condition::Prone) => Course::Rise,
            Deed::Reload => Course::Hold,
            _ => Course::Close,
        };
        Some(Plan { deed, arm: Some(arm.name()), course, ..default() })
    }

    /// Last round's plan, with a weapon reloaded or shot again as it needs.
    pub(super) fn repeated_plan(&self, who: CreatureId) -> Option<Plan> {
        let (stats, usual) = (self.stats(who)?, self.usual_plan(who)?);
        let Some(last) = stats.intent.last.clone() else { return Some(usual) };
        let is_stale = match last.deed {
            Deed::Cast | Deed::Use => {
                stats.planned_power(&last).is_none_or(|known| known.barred().is_some())
            }
            Deed::Attack => usual.deed != Deed::Attack,
            Deed::Reload | Deed::Search | Deed::Struggle => usual.deed != last.deed,
            _ => false,
        };
        if is_stale {
            return Some(Plan { targets: last.targets, ..usual });
        }
        let is_done = matches!(last.course, Course::Rise | Course::Mount(_) | Course::Dismount)
            || usual.course == Course::Rise;
        let course = if is_done { usual.course } else { last.course };
        let mut tactics = last.tactics.clone();
        tactics.retain(|tactic| *tactic != Tactic::Disarm || stats.is(Condition::Grappled));
        Some(Plan {
            course,
            tactics,
            destiny: false,
            sheds: false,
            distracted: false,
            overrules: default(),
            ..last
        })
    }

    /// A plan as this creature can carry it out, aimed at the nearest foe if at nothing else.
    pub(super) fn fitted(&self, who: CreatureId, mut plan: Plan) -> Option<Plan> {
        let (stats, at) = (self.stats(who)?, self.stage.position(who));
        let is_ready = |arm: &Arm| arm.unloaded() == 0 || plan.deed != Deed::Attack;
        if plan.arm.as_ref().and_then(|name| stats.arm(name, at)).filter(is_ready).is_none() {
            plan.arm = stats.best_arm(at, |_| true).map(Arm::name);
        }
        let known = stats.planned_power(&plan);
        if plan.deed == Deed::Attack
            || known.is_some_and(|known| known.spell.is_hostile() && !known.is_untargeted())
        {
            plan.targets.retain(|id| self.can_target(who, *id));
            let is_aimless = plan.targets.is_empty() && plan.point.is_none();
            plan.targets.extend(is_aimless.then(|| self.nearest_foe(who)).flatten());
        }
        plan.course = match plan.course {
            Course::Rise if !stats.is(Condition::Prone) => Course::Close,
            Course::Mount(mount) if !self.are_adjacent(who, mount) => Course::Hold,
            course => course,
        };
        plan.destiny &= stats.points.destiny > 0;
        if plan.tries(Tactic::Charge)
            && !plan.targets.first().is_some_and(|id| self.can_charge(who, *id))
        {
            plan.tactics.remove(&Tactic::Charge);
        }
        Some(plan)
    }
}
