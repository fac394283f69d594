//! Protect, against dangers that are neither attacks nor spells.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    arena::Arena,
    effect::Effect,
    knack::Knack,
    landing::Deliver,
    offers::{Bill, Pay, Sequence},
};
use crate::table::{Choice, CreatureId, Decision, Flow, Role};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Danger {
    deliver: Deliver,
    /// Those who have stepped in or passed.
    asked: Vec<CreatureId>,
}

impl Danger {
    pub fn new(deliver: Deliver) -> Self {
        Self { deliver, asked: Vec::new() }
    }
}

pub fn loom(In(Danger { deliver, asked }): In<Danger>, arena: Arena) -> Next {
    let bill = Bill::protect(&arena);
    for (who, stats) in arena.fighters() {
        let is_the_cause = deliver.from.is_some_and(|from| arena.are_allies(from, who));
        if !stats.can(Knack::Protect)
            || is_the_cause
            || asked.contains(&who)
            || bill.lack(stats).is_some()
        {
            continue;
        }
        let after = |deliver| Danger { deliver, asked: [&asked[..], &[who]].concat() };
        let wards = deliver.hits.iter().enumerate().filter(|(_, (ward, effects))| {
            *ward != who && arena.are_allies(*ward, who) && effects.iter().any(Effect::is_hostile)
        });
        let mut choices: Vec<Choice<Step>> = wards
            .map(|(index, (ward, _))| {
                let mut taken = deliver.clone();
                taken.hits[index].0 = who;
                let pay = Pay { who, bill, what: Some("Protect".into()) };
                Choice::new(
                    Role::Answer,
                    format!("Protect {}", arena.cast.name(*ward)),
                    Sequence(vec![pay.into(), after(taken).into()]),
                )
            })
            .collect();
        if !choices.is_empty() {
            choices.push(Choice::new(Role::Decline, "Let it pass", after(deliver.clone())));
            let prompt = format!("{} may step in", arena.cast.name(who));
            return Some(Flow::Ask(Decision {
                who: Some(who),
                side: arena.cast.side(who)?,
                prompt,
                choices,
            }));
        }
    }
    Some(Flow::to(deliver))
}
