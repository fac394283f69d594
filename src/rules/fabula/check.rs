//! The arithmetic of a check.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::{
    content::is_default,
    dice::{DieSize, Face},
};

/// The Difficulty Level of Hinder, of a Support Check, and of anything the GM leaves unsaid.
pub const NORMAL: i32 = 10;
pub const DIFFICULTIES: [(i32, &str); 4] =
    [(7, "Easy"), (10, "Normal"), (13, "Hard"), (16, "Very hard")];
/// The Results at which Study reveals more.
pub const STUDY_TIERS: [i32; 3] = [10, 13, 16];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roll {
    pub faces: [Face; 2],
    pub modifier: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub twists: Twists,
}

/// What changes how the dice are read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Twists {
    /// Any double but a fumble is critical.
    pub frenzy: bool,
    /// A number that stands in for each die.
    pub lucky: [Option<u8>; 2],
    /// It succeeds, at a cost.
    pub bought: bool,
}

impl Roll {
    /// Every way that the dice can fall, each as likely as the next.
    pub fn all([first, second]: [DieSize; 2], modifier: i32) -> impl Iterator<Item = Self> + Clone {
        first.faces().flat_map(move |a| second.faces().map(move |b| Self::new([a, b], modifier)))
    }

    pub fn new(faces: [Face; 2], modifier: i32) -> Self {
        Self { faces, modifier, twists: Twists::default() }
    }

    pub fn value(self, die: usize) -> i32 {
        self.twists.lucky[die].map_or(self.faces[die].value(), i32::from)
    }

    pub fn terms(self) -> [i32; 3] {
        [self.value(0), self.value(1), self.modifier]
    }

    pub fn result(self) -> i32 {
        self.terms().into_iter().fold(0, i32::saturating_add)
    }

    pub fn high_roll(self) -> i32 {
        self.value(0).max(self.value(1))
    }

    pub fn is_critical(self) -> bool {
        self.value(0) == self.value(1) && self.high_roll() >= if self.twists.frenzy { 2 } else { 6 }
    }

    pub fn is_fumble(self) -> bool {
        self.high_roll() == 1
    }

    pub fn beats(self, difficulty: i32) -> bool {
        self.is_critical()
            || self.twists.bought
            || (!self.is_fumble() && self.result() >= difficulty)
    }

    /// An Opposed Check: a critical success is the highest Result and a fumble the lowest.
    pub fn against(self, rival: Self) -> Ordering {
        let standing =
            |roll: Self| match (roll.is_critical() || roll.twists.bought, roll.is_fumble()) {
                (true, _) => i32::MAX,
                (_, true) => i32::MIN,
                _ => roll.result(),
            };
        standing(self).cmp(&standing(rival))
    }
}

pub fn chance(rolls: impl Iterator<Item = Roll>, test: impl Fn(Roll) -> bool) -> f64 {
    let (passed, all) = rolls.fold((0, 0), |(n, all), roll| (n + u32::from(test(roll)), all + 1));
    f64::from(passed) / f64::from(all)
}

/// The chance to win an Opposed Check, in which a draw is rolled again.
pub fn chance_against(
    rolls: impl Iterator<Item = Roll>,
    rivals: impl Iterator<Item = Roll> + Clone,
) -> f64 {
    let outcomes = rolls.flat_map(|roll| rivals.clone().map(move |rival| roll.against(rival)));
    let (wins, losses) = outcomes.fold((0, 0), |(wins, losses), outcome| {
        (wins + u32::from(outcome.is_gt()), losses + u32::from(outcome.is_lt()))
    });
    f64::from(wins) / f64::from(wins + losses)
}

/// The sections that a clock moves when a check passes, or fails, by this much.
pub fn sections(margin: i32) -> i8 {
    match margin {
        ..3 => 1,
        3..6 => 2,
        6.. => 3,
    }
}

/// What a Group Check's leader adds, given each successful supporter's Bond towards the leader.
pub fn support_bonus(bonds: &[i32]) -> i32 {
    bonds.len() as i32 + bonds.iter().max().unwrap_or(&0)
}
