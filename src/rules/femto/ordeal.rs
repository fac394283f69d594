//! A dungeon's checks, in this game's terms.

use std::sync::Arc;

use bevy::prelude::In;
use serde::{Deserialize, Serialize};

use super::{
    Next,
    arena::Arena,
    attempt::Begin,
    creature::Action,
    skill::{Outcome, Skill, Tag},
};
use crate::{
    map::{Aptitude, Challenge, Harm},
    table::{Direction, Ordeal, Stake},
};

/// The checks that skills and talents bear on.
pub const CHECKS: [&str; 14] = [
    "Agility",
    "Climbing",
    "Deception",
    "Hiding",
    "Intimidation",
    "Lockpicking",
    "Perception",
    "Persuasion",
    "Searching",
    "Smuggling",
    "Sneaking",
    "Strength",
    "Willpower",
    "Wrestling",
];

/// The name by which skills and talents find the roll.
fn roll_name(aptitude: Aptitude, stake: Stake) -> &'static str {
    match (stake, aptitude) {
        (Stake::Lock(_), _) => "Lockpicking",
        (Stake::Search, _) => "Searching",
        (_, Aptitude::Agility) => "Agility",
        (_, Aptitude::Strength) => "Strength",
        (_, Aptitude::Wits) => "Perception",
        (_, Aptitude::Will) => "Willpower",
        (_, Aptitude::Stealth) => "Sneaking",
        (_, Aptitude::Charm) => "Persuasion",
    }
}

fn dc(challenge: Challenge) -> i8 {
    [4, 6, 8, 9][challenge as usize]
}

/// As much as a counterattack costs: a middling one, a bad one and a critical failure's.
pub fn outcome(harm: Harm) -> Option<Outcome> {
    match harm {
        Harm::None => None,
        Harm::Minor => Some(Outcome::Hits(2)),
        Harm::Heavy => Some(Outcome::Hits(4)),
        Harm::Massive => Some(Outcome::Helpless),
    }
}

pub fn terms(aptitude: Aptitude, challenge: Challenge, harm: Harm) -> String {
    let harm = match outcome(harm) {
        None => String::new(),
        Some(Outcome::Hits(hits)) => format!(", or {hits} hits"),
        Some(_) => ", or helpless".into(),
    };
    format!("{} at {}+{harm}", roll_name(aptitude, Stake::Trap), dc(challenge))
}

pub fn roll(Ordeal { who, aptitude, challenge, harm, stake, .. }: Ordeal) -> Begin {
    let skill = Skill {
        tags: [Tag::Narrative, Tag::Basic].into(),
        dc: Some(dc(challenge)),
        fails: outcome(harm).into_iter().collect(),
        ..Skill::with(roll_name(aptitude, stake).into())
    };
    Begin(who, Action { count: 1, stake: Some(stake), ..Action::with(Arc::new(skill)) })
}

/// The last step of an ordeal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judged(pub Stake, pub bool);

pub fn judge(In(Judged(stake, passed)): In<Judged>, mut arena: Arena) -> Next {
    arena.table.give(Direction::Judged(stake, passed));
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_check_of_a_dungeon_or_a_road_is_one_that_a_hero_can_train_for() {
        for stake in [Stake::Search, Stake::Lock(0)] {
            assert!(CHECKS.contains(&roll_name(Aptitude::Wits, stake)));
        }
        for aptitude in Aptitude::ALL {
            assert!(CHECKS.contains(&roll_name(aptitude, Stake::Road)), "{aptitude}");
        }
    }
}
