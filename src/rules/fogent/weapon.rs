//! Combat Rolls as they are written: one for a kind of weapon, with a line for each grip.

use super::{
    measures::{Area, Range, Rate},
    pool::Edge,
    terms::{Condition, DamageType, Skill},
};
use crate::{content::record, named::named_enum};

/// The skill of bare hands, and of whatever else can be used in a grapple.
pub const CLOSE_MELEE: &str = "Close Melee";
/// The skill that can still be used against a grappler whose own weapon has Reach.
pub const MEDIUM_MELEE: &str = "Medium Melee";
const UNARMED: &str = "Unarmed";

named_enum! {
    #[derive(Default)]
    Grip {
        #[default]
        OneHanded = "One-handed",
        TwoHanded = "Two-handed",
        DualWielded = "Dual-wielded",
    }
}

record! {
    CombatRoll { name: String, skill: Skill, damage: Vec<DamageType>, grips: Vec<Handling>, }
    optional {
        text: String,
        /// The Base Dice Adjustment.
        tier: i8,
        penetration: u8,
        range: Range,
        rate: Rate,
        /// The kind that it shoots.
        ammunition: Option<String>,
        /// The weapon itself is what is used up.
        thrown: bool,
        /// Taken from a Resource Pool with each use.
        cost: Option<(String, u16)>,
        /// Of one form. Where they overlap, the best edge counts.
        areas: Vec<(Area, Edge)>,
        /// The least STR that can use it.
        strength: Option<i8>,
        /// It has disadvantage in a confined space.
        unwieldy: bool,
        /// Whoever it injures also has these until the end of the next round.
        inflicts: Vec<Condition>,
    }
}

record! {
    /// What a grip changes. Whatever is left out is as the Combat Roll has it.
    #[derive(Default)]
    Handling {}
    optional {
        grip: Grip,
        /// The Dice Pool Modifier.
        dice: i8,
        penetration: Option<u8>,
        range: Option<Range>,
        rate: Option<Rate>,
        /// Ammunition or thrown weapons to a use, if not 1.
        shots: Option<u8>,
    }
}

impl CombatRoll {
    pub fn unarmed() -> Self {
        let fists = Handling { grip: Grip::DualWielded, dice: -1, ..Handling::default() };
        Self::with(UNARMED.into(), CLOSE_MELEE.into(), vec![DamageType::Bludgeon], vec![fists])
    }

    /// What a magic skill can always do, at range or in melee.
    pub fn magic(skill: &str, damage: &[DamageType], range: Range) -> Self {
        let name = if range.is_ranged() { skill.to_owned() } else { format!("{skill} touch") };
        let hand = Handling { dice: 1, ..Handling::default() };
        Self {
            range,
            rate: Rate::Quick,
            ..Self::with(name, skill.into(), damage.into(), vec![hand])
        }
    }
}
