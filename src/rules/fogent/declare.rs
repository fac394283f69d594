//! The declaration phase: a plan is drafted in a menu, and then holds for the round.

mod actions;
mod overrules;
mod placed;
mod settings;
#[cfg(test)]
mod tests;
mod usual;
mod whole;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    arena::Arena,
    arms::Arm,
    casting::Invoke,
    event::Event,
    plan::{Deed, Overrules, Plan, Power},
    pool::Edge,
    survey::Combatant,
};
use crate::table::{Choice, CreatureId, Flow, Role, Sketch};

/// A plan in the making.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Declare {
    who: CreatureId,
    plan: Plan,
    /// Anything at all has been picked.
    touched: bool,
    /// Its deed has been picked.
    settled: bool,
    /// The order is for this one, and not for all of its kind.
    alone: bool,
    /// Targets are gathered, and then confirmed.
    several: bool,
    /// A click on the map says where to go, though the deed could be aimed at the ground.
    walking: bool,
    /// A spell or an item outside a fight.
    casual: bool,
}

impl Declare {
    fn new(who: CreatureId, plan: Plan) -> Self {
        Self {
            who,
            plan,
            touched: false,
            settled: false,
            alone: false,
            several: false,
            walking: false,
            casual: false,
        }
    }

    pub(super) fn opening(arena: &Arena, who: CreatureId) -> Self {
        Self::new(who, arena.usual_plan(who).unwrap_or_default())
    }

    /// Casts a spell or uses an item outside a fight, where distance is no object.
    pub fn casual(who: CreatureId, power: Power) -> Self {
        let overrules = Overrules { band: Some(Edge::Normal), cover: Some(default()), ..default() };
        let plan = Plan { deed: Deed::Cast, power: Some(power), overrules, ..default() };
        Self { touched: true, settled: true, casual: true, ..Self::new(who, plan) }
    }

    fn with(&self, change: impl FnOnce(&mut Plan)) -> Self {
        let mut draft = Self { touched: true, ..self.clone() };
        change(&mut draft.plan);
        draft
    }

    fn commit(&self, change: impl FnOnce(&mut Plan)) -> Commit {
        Commit::Draft(Box::new(self.with(change)))
    }
}

/// A draft, with all that its menu is made from.
struct Desk<'a, 'w, 's> {
    arena: &'a Arena<'w, 's>,
    draft: &'a Declare,
    me: Combatant<'a>,
    /// What it would fight with.
    arm: Option<Arm<'a>>,
    /// Those of its kind that have yet to declare, itself among them.
    band: Vec<CreatureId>,
    choices: Vec<Choice<Step>>,
}

impl Arena<'_, '_> {
    fn band(&self, who: CreatureId) -> Vec<CreatureId> {
        self.turn_order()
            .into_iter()
            .rev()
            .filter(|id| self.are_alike(who, *id) && self.is_declaring(*id))
            .collect()
    }

    fn enter(&mut self, who: CreatureId, plan: Plan) -> Option<(String, Vec<CreatureId>)> {
        let plan = self.fitted(who, plan)?;
        let me = self.following(who, &plan)?;
        let known = me.stats.planned_power(&plan);
        let scope = known
            .map(|known| known.scope())
            .or(me.arm().filter(|_| plan.deed == Deed::Attack).map(Arm::scope));
        let scope = scope.filter(|scope| scope.has_area());
        let is_drawn = self.explaining.0 || scope.is_some();
        let (there, sketches) = if is_drawn {
            self.arrival(&me, plan.targets.first().copied())
        } else {
            (me.clone(), Vec::new())
        };
        let footprint = scope.and_then(|scope| {
            self.footprint(&there, scope, self.mark(&me).unwrap_or(there.stand.at))
        });
        let areas = footprint
            .into_iter()
            .flat_map(|footprint| footprint.areas)
            .map(|(area, _)| area)
            .collect();
        let path = if let Some(Sketch::Path(path)) = sketches.into_iter().next() {
            path
        } else {
            Vec::new()
        };
        let told = (
            plan.words(),
            if plan.deed == Deed::Attack || plan.deed.casts() {
                plan.targets.clone()
            } else {
                Vec::new()
            },
        );
        let intent = self.edit(who)?.intent.into_inner();
        (intent.plan, intent.path, intent.areas) = (Some(plan), path, areas);
        Some(told)
    }
}

pub fn declare(In(draft): In<Declare>, arena: Arena) -> Next {
    let who = draft.who;
    (if draft.casual { !arena.in_conflict() } else { arena.is_declaring(who) }).then_some(())?;
    if !draft.casual && arena.is_unattended(who) {
        return arena.ask(who, String::new(), Vec::new());
    }
    let me = arena.following(who, &draft.plan)?;
    let arm = draft.plan.arm.as_ref().and_then(|name| me.stats.arm(name, Some(me.stand.at)));
    let mut desk =
        Desk { arena: &arena, draft: &draft, me, arm, band: arena.band(who), choices: Vec::new() };
    if let Some(point) = draft.plan.point {
        desk.placed(point);
    } else {
        if draft.casual {
            desk.spells();
            desk.choices.push(Choice::empty(Role::Back, "Cancel"));
        } else {
            desk.deeds();
            desk.settings();
        }
        desk.targets();
        desk.confirmation();
    }
    if arena.explaining.0 {
        desk.ground();
        desk.overrules();
    }
    let (name, more) = (arena.cast.name(who), desk.band.len().saturating_sub(1));
    let prompt = match () {
        () if draft.casual => format!("{name}: {}", draft.plan.power.as_ref()?.name),
        () if more > 0 && !draft.alone => format!("{name} and {more} more declare"),
        () => format!("{name} declares"),
    };
    arena.ask(who, prompt, desk.choices)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Commit {
    Draft(Box<Declare>),
    /// Each of these does as it did last round.
    Again(Vec<CreatureId>),
}

pub fn commit(In(commit): In<Commit>, mut arena: Arena) -> Next {
    let plans: Vec<(CreatureId, Plan)> = match commit {
        Commit::Draft(draft) if draft.casual => {
            let Declare { who, mut plan, .. } = *draft;
            plan.destiny = plan.destiny && arena.spend_destiny(who).is_some();
            return Some(Flow::to(Invoke(who, Box::new(plan))));
        }
        Commit::Draft(draft) if draft.alone => vec![(draft.who, draft.plan)],
        Commit::Draft(draft) => {
            arena.band(draft.who).into_iter().map(|id| (id, draft.plan.clone())).collect()
        }
        Commit::Again(all) => {
            all.into_iter().filter_map(|id| Some((id, arena.repeated_plan(id)?))).collect()
        }
    };
    let told: Vec<_> =
        plans.into_iter().filter_map(|(who, plan)| Some((who, arena.enter(who, plan)?))).collect();
    for same in
        told.chunk_by(|a, b| arena.are_alike(a.0, b.0) && a.1.0 == b.1.0).collect::<Vec<_>>()
    {
        let targets: std::collections::BTreeSet<CreatureId> =
            same.iter().flat_map(|(_, (_, on))| on).copied().collect();
        let (who, words, secret) =
            (same[0].0, same[0].1.0.clone(), same.iter().any(|(id, _)| arena.is_lurking(*id)));
        arena.log.tell(Event::Declared {
            who,
            more: same.len() - 1,
            words,
            on: targets.into_iter().collect(),
            secret,
        });
    }
    None
}
