//! Effects: all that a trait, an item or a spell can do to a creature while it lasts.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{
    pool::Edge,
    spell::Spell,
    terms::{Attribute, Condition, DamageType, Gait, Sense, Severity, Skill, feet},
    weapon::CombatRoll,
};
use crate::{
    content::record,
    named::{listed, named_enum},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Effect {
    /// Dice for every pool that one of these attributes governs.
    AttributeDice(Vec<Attribute>, i8),
    SkillDice(Vec<Skill>, i8),
    SetAttribute(Attribute, i8),
    AdjustAttribute(Attribute, i8),
    SetSkill(Skill, i8),
    AdjustSkill(Skill, i8),
    SetBaseDice(Skill, i8),
    AdjustBaseDice(Skill, i8),
    Edge(Skill, Edge),
    Defense(Against, f32),
    Resistance(Against, Severity),
    Weakness(Against, Severity),
    Condition(Condition),
    Immune(Condition),
    Resource(Resource),
    /// A Combat Roll by name. Reading the content puts a `Roll` in its place.
    Uses(String),
    Roll(Box<CombatRoll>),
    /// A spell by name. Reading the content puts a `Check` in its place.
    Knows(String),
    /// The book's Skill Check Effect.
    Check(Box<Spell>),
    /// A gait at the book's speed for it.
    Moves(Gait),
    /// Feet, and more feet for each die of Dexterity and of Athletics.
    Speed {
        gait: Gait,
        base: f32,
        dexterity: f32,
        athletics: f32,
    },
    Healing(Regimen),
    /// Pounds, and more pounds for each die of Lift.
    Carry(f32, f32),
    /// Pounds that it holds.
    Container(f32),
    Destiny(Destiny),
    /// Feet.
    Darkvision(u16),
    Blindsight(u16),
    Keen(Sense),
    /// Feet of bright light, and as many again of dim.
    Light(u16),
    /// Another damage type for this item, or for every weapon if a creature has it.
    Infused(DamageType),
    /// Whoever gave it adds a Minor necrotic injury to each that they inflict.
    Bewitched,
    Leaping,
    SlowFall,
    Narrative(String),
}

/// Some of the damage types.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Against {
    All,
    /// The ten that armor stops.
    Physical,
    /// Slash, pierce, bludgeon and hew.
    Blows,
    /// Fire, electric, radiant and acid.
    Energy,
    Only(DamageType),
}

impl Against {
    pub fn covers(self, kind: DamageType) -> bool {
        match self {
            Self::All => true,
            Self::Physical => kind <= DamageType::Acid,
            Self::Blows => kind <= DamageType::Hew,
            Self::Energy => (DamageType::Fire..=DamageType::Acid).contains(&kind),
            Self::Only(only) => only == kind,
        }
    }
}

impl fmt::Display for Against {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::All => "all damage",
            Self::Physical => "physical damage",
            Self::Blows => "slash, pierce, bludgeon and hew",
            Self::Energy => "fire, electric, radiant and acid",
            Self::Only(kind) => kind.name(),
        })
    }
}

record! {
    /// A Resource Pool, with its Max Calculation.
    Resource { name: String, }
    optional { base: u16, skill: Option<Skill>, vocation: Option<Skill>, }
}

named_enum! { Regimen { Gradual = "Gradual Healing", Factor = "Minor Healing Factor" } }

named_enum! {
    Destiny {
        Points = "Destiny Points",
        Resistance = "Destiny Resistance",
        Immunity = "Destiny Immunity",
        Chosen = "Destiny Chosen",
    }
}

record! {
    Trait { name: String, }
    optional { text: String, effects: Vec<Effect>, }
}

impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AttributeDice(all, dice) => write!(f, "{dice:+}d to {} pools", listed(all)),
            Self::SkillDice(all, dice) => write!(f, "{dice:+}d to {}", listed(all)),
            Self::SetAttribute(attribute, level) => write!(f, "{attribute} is {level}"),
            Self::AdjustAttribute(attribute, by) => write!(f, "{attribute} {by:+}"),
            Self::SetSkill(skill, level) => write!(f, "{skill} is level {level}"),
            Self::AdjustSkill(skill, by) => write!(f, "{skill} {by:+} in level"),
            Self::SetBaseDice(skill, tier) => write!(f, "{skill} has Base Dice of tier {tier}"),
            Self::AdjustBaseDice(skill, by) => write!(f, "{skill} {by:+} in tier"),
            Self::Edge(skill, edge) => write!(f, "{edge} on {skill}"),
            Self::Defense(against, amount) => write!(f, "Defense {amount} against {against}"),
            Self::Resistance(against, degree) => write!(f, "{degree} Resistance to {against}"),
            Self::Weakness(against, degree) => write!(f, "{degree} Weakness to {against}"),
            Self::Condition(condition) => write!(f, "{condition}"),
            Self::Immune(condition) => write!(f, "never {condition}"),
            Self::Resource(Resource { name, .. }) => write!(f, "a pool of {name}"),
            Self::Uses(name) | Self::Knows(name) | Self::Narrative(name) => f.write_str(name),
            Self::Roll(roll) => f.write_str(&roll.name),
            Self::Check(spell) => f.write_str(&spell.name),
            Self::Moves(gait) => write!(f, "{gait} speed"),
            Self::Speed { gait, .. } => write!(f, "its own {gait} speed"),
            Self::Healing(regimen) => write!(f, "{regimen}"),
            Self::Carry(base, each) => write!(f, "carries {base} lb and {each} for each Lift die"),
            Self::Container(pounds) => write!(f, "holds {pounds} lb"),
            Self::Destiny(destiny) => write!(f, "{destiny}"),
            Self::Darkvision(far) => write!(f, "darkvision {}", feet((*far).into())),
            Self::Blindsight(far) => write!(f, "blindsight {}", feet((*far).into())),
            Self::Keen(sense) => write!(f, "keen {sense}"),
            Self::Light(far) => write!(f, "bright light for {}", feet((*far).into())),
            Self::Infused(kind) => write!(f, "adds {kind} damage"),
            Self::Bewitched => f.write_str("bewitched"),
            Self::Leaping => f.write_str("leaps three times as far"),
            Self::SlowFall => f.write_str("falls unharmed"),
        }
    }
}
