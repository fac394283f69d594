//! Threat levels, and what a day's roll means.

use crate::{
    dice::{DieSize, Face},
    named::named_enum,
};

/// A travel roll of this or more is a danger.
const DANGER: u8 = 6;
const DICE: [DieSize; 5] = [DieSize::D6, DieSize::D8, DieSize::D10, DieSize::D12, DieSize::D20];

named_enum! {
    #[derive(Default)]
    Threat {
        Minimal = "Minimal",
        #[default]
        Low = "Low",
        Medium = "Medium",
        High = "High",
        VeryHigh = "Very high",
    }
}

impl Threat {
    /// A seasoned guide makes it a size smaller, but never less than a d6.
    pub fn die(self, guided: bool) -> DieSize {
        DICE[(self as usize).saturating_sub(guided.into())]
    }

    /// The chance of a day with no danger.
    pub fn safety(self, guided: bool) -> f64 {
        f64::from(DANGER - 1) / f64::from(self.die(guided).sides())
    }
}

named_enum! { Omen { Quiet = "quiet", Danger = "danger", Discovery = "discovery" } }

impl Omen {
    /// A discovery is a 1, or up to `keenness` more.
    pub fn of(roll: Face, keenness: u8) -> Self {
        match roll.value() {
            roll if roll >= DANGER.into() => Self::Danger,
            roll if roll <= 1 + i32::from(keenness) => Self::Discovery,
            _ => Self::Quiet,
        }
    }
}
