//! How hard a battle is, by the book's guide.

use crate::named::named_enum;

named_enum! {
    Challenge {
        Trivial = "Below easy",
        Easy = "Easy",
        Normal = "Normal",
        Hard = "Hard",
        Deadly = "Beyond hard",
    }
}

impl Challenge {
    /// `soldiers` counts an elite as two and a champion as those it replaces; `heroes` counts
    /// allies who have turns of their own.
    pub fn of(heroes: usize, soldiers: usize) -> Self {
        Self::ALL[(soldiers + 2).saturating_sub(heroes).min(4)]
    }

    /// How many such battles a party can face between rests.
    pub fn between_rests(self) -> &'static str {
        [
            "hardly a strain",
            "three between rests",
            "two between rests",
            "one between rests",
            "may be too much",
        ][self as usize]
    }
}

/// How a foe's level compares with the party's, which is its highest hero's.
pub fn match_of(party_level: u8, level: u8) -> &'static str {
    match level.checked_sub(party_level) {
        None => "too weak",
        Some(..=5) => "an easy match",
        Some(6..=10) => "challenging",
        Some(_) => "too strong",
    }
}
