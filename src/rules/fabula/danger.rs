//! The offer of Protect, and the dangers that are neither attacks nor spells.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    arena::Arena,
    creature::Once,
    effect::Effect,
    knack::Knack,
    landing::Deliver,
    offers::{Bill, Pay, Sequence},
};
use crate::table::{Choice, CreatureId, Decision, Flow, Role};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Danger {
    pub deliver: Deliver,
    /// Those who have stepped in or passed.
    asked: Vec<CreatureId>,
}

impl Danger {
    pub fn new(deliver: Deliver) -> Self {
        Self { deliver, asked: Vec::new() }
    }
}

pub fn loom(In(Danger { deliver, asked }): In<Danger>, arena: Arena) -> Next {
    let is_the_cause = |who| deliver.from.is_some_and(|from| arena.are_allies(from, who));
    for who in arena.fighting().filter(|who| !is_the_cause(*who) && !asked.contains(who)) {
        let after = |deliver| Danger { deliver, asked: [&asked[..], &[who]].concat() };
        let hits = deliver.hits.iter().enumerate();
        let threats = hits.filter(|(_, (_, effects))| effects.iter().any(Effect::is_hostile));
        let choices: Vec<Choice<Step>> = threats
            .filter_map(|(index, (ward, _))| {
                arena.protect(who, *ward, || {
                    let mut taken = deliver.clone();
                    taken.hits[index].0 = who;
                    after(taken)
                })
            })
            .collect();
        if !choices.is_empty() {
            return arena.may_step_in(who, choices, after(deliver.clone()));
        }
    }
    Some(Flow::to(deliver))
}

impl Arena<'_, '_> {
    /// The choice to take an ally's place, if the creature can. `taken` is the danger once it has.
    pub fn protect<S: Into<Step>>(
        &self,
        who: CreatureId,
        ward: CreatureId,
        taken: impl FnOnce() -> S,
    ) -> Option<Choice<Step>> {
        // It is limited to once between turns only in a conflict.
        let bill = Bill { once: self.in_conflict().then_some(Once::Protect), ..default() };
        let able = ward != who
            && self.stats(who)?.can(Knack::Protect)
            && self.are_allies(ward, who)
            && self.lack(who, bill).is_none();
        able.then(|| {
            let pay = Pay { who, bill, what: Some("Protect".into()) };
            let label = format!("Protect {}", self.cast.name(ward));
            Choice::new(Role::Answer, label, Sequence(vec![pay.into(), taken().into()]))
        })
    }

    pub fn may_step_in(
        &self,
        who: CreatureId,
        mut choices: Vec<Choice<Step>>,
        passed: impl Into<Step>,
    ) -> Next {
        choices.push(Choice::new(Role::Decline, "Let it pass", passed));
        let prompt = format!("{} may step in", self.cast.name(who));
        Some(Flow::Ask(Decision { who: Some(who), side: self.cast.side(who)?, prompt, choices }))
    }
}
