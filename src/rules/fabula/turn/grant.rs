//! Actions that cost no action: free attacks, second uses, and whatever is done outside a conflict.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Perform, Plan, Planner, plan::Deed};
use crate::{
    rules::fabula::{
        Next, Step,
        ability::Ability,
        arena::Arena,
        effect::Lunge,
        knack::Knack,
        terms::{Action, Range},
    },
    table::{Choice, CreatureId, Decision, Flow, Role},
};

const COUNTERATTACK: &str = "Counterattack";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Grant {
    pub why: String,
    pub allows: Vec<Action>,
    pub lunge: Lunge,
    /// The one weapon that may be used.
    pub weapon: Option<usize>,
    /// Added to any check.
    pub bonus: i32,
    /// The one creature that may be targeted.
    pub against: Option<CreatureId>,
    pub most_mp: Option<i32>,
    /// The one ability that may be used, and the picks that it has had.
    pub again: Option<(String, Vec<usize>)>,
    /// An effect that is paid for and only lacks targets.
    pub ability: Option<Box<Ability>>,
    pub dismissal: bool,
}

impl Grant {
    pub fn of(why: &str, allows: &[Action]) -> Self {
        Self { why: why.to_owned(), allows: allows.to_vec(), ..default() }
    }

    pub fn attack(why: &str, lunge: Lunge) -> Self {
        Self { lunge, ..Self::of(why, &[Action::Attack]) }
    }

    pub fn to_aim(ability: Ability) -> Self {
        Self { why: ability.name.clone(), ability: Some(Box::new(ability)), ..default() }
    }

    pub(super) fn is_counterattack(&self) -> bool {
        self.why == COUNTERATTACK
    }
}

/// Offers a Counterattack to the target of a melee attack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Riposte {
    pub who: CreatureId,
    pub attacker: CreatureId,
}

pub fn riposte(In(Riposte { who, attacker }): In<Riposte>, arena: Arena) -> Next {
    let stats = arena.stats(who).filter(|stats| stats.can(Knack::Counterattack))?;
    let side = arena.fighting_for(who)?;
    arena.fighting_for(attacker).filter(|theirs| *theirs != side)?;
    let lunge = Lunge { range: Some(Range::Melee), no_high_roll: true, single: true, ..default() };
    let strike_back = |(weapon, name): (usize, &String)| {
        let mut plan = Plan::granted(who, Grant::attack(COUNTERATTACK, lunge.clone()));
        (plan.deed, plan.targets) = (Some(Deed::Attack { weapon }), vec![attacker]);
        let planner =
            Planner::new(&arena, &plan).filter(|p| p.obstacle().or(p.bars(attacker)).is_none())?;
        let odds = arena.explain(|| planner.check()?.forecast(&arena));
        Some(
            Choice::new(Role::Answer, format!("{COUNTERATTACK}: {name}"), Perform(plan))
                .chance(odds),
        )
    };
    let weapons = stats.weapons().map(|weapon| &weapon.name).enumerate();
    let mut choices: Vec<Choice<Step>> = weapons.filter_map(strike_back).collect();
    choices.first()?;
    choices.push(Choice::empty(Role::Decline, "Let it pass"));
    let prompt = format!("{} may strike back", arena.cast.name(who));
    Some(Flow::Ask(Decision { who: Some(who), side, prompt, choices }))
}
