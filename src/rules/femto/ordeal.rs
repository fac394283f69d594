//! A dungeon's checks, in this game's terms.

use std::sync::Arc;

use super::{
    attempt::Begin,
    creature::Action,
    skill::{Outcome, Skill, Tag},
};
use crate::{
    map::{Aptitude, Challenge, Harm},
    table::{Ordeal, Stake},
};

/// The name by which skills and talents find the roll.
fn roll_name(aptitude: Aptitude, stake: Stake) -> &'static str {
    match (stake, aptitude) {
        (Stake::Lock(_), _) => "Lockpicking",
        (Stake::Search, _) => "Searching",
        (_, Aptitude::Agility) => "Agility",
        (_, Aptitude::Strength) => "Strength",
        (_, Aptitude::Wits) => "Perception",
        (_, Aptitude::Will) => "Willpower",
        (_, Aptitude::Stealth) => "Stealth",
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
