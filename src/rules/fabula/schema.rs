//! Content files as they are written, with other entries named rather than included.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{
    ability::{Ability, Passive},
    creature::{Attributes, Bond},
    gear::{Protection, Weapon},
    terms::{Affinity, Attribute, DamageType, Formula, Rank, Species, Status},
};
use crate::table::Icon;

#[derive(Deserialize)]
pub enum Record {
    Hero(Hero),
    Creature(Npc),
    Class(Class),
    Skill(SkillRule),
    Spell(Ability),
    Item(Ability),
    Weapon(Weapon),
    Armor(Protection),
    Shield(Protection),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hero {
    pub name: String,
    pub icon: Icon,
    #[serde(default)]
    pub text: String,
    pub identity: String,
    pub theme: String,
    pub origin: String,
    /// Levels in each class; their sum is the hero's level.
    pub classes: Vec<(String, u8)>,
    pub attributes: Attributes,
    #[serde(default)]
    pub skills: Vec<(String, u8)>,
    #[serde(default)]
    pub spells: Vec<String>,
    #[serde(default)]
    pub main_hand: Option<String>,
    #[serde(default)]
    pub off_hand: Option<String>,
    #[serde(default)]
    pub armor: Option<String>,
    #[serde(default)]
    pub backpack: Vec<String>,
    #[serde(default)]
    pub bonds: Vec<Bond>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Npc {
    pub name: String,
    pub icon: Icon,
    #[serde(default)]
    pub text: String,
    pub level: u8,
    pub species: Species,
    #[serde(default)]
    pub rank: Rank,
    #[serde(default)]
    pub traits: Vec<String>,
    pub attributes: Attributes,
    /// Besides those of its species.
    #[serde(default)]
    pub affinities: BTreeMap<DamageType, Affinity>,
    #[serde(default)]
    pub immune_to: Vec<Status>,
    #[serde(default)]
    pub skills: Vec<(String, u8)>,
    #[serde(default)]
    pub attacks: Vec<Weapon>,
    #[serde(default = "usual_magic")]
    pub magic: Formula,
    #[serde(default)]
    pub spells: Vec<String>,
    /// Spells that no other creature has.
    #[serde(default)]
    pub own_spells: Vec<Ability>,
}

pub fn usual_magic() -> Formula {
    [Attribute::Ins, Attribute::Wlp]
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Class {
    pub name: String,
    /// Its free benefits.
    pub grants: Vec<Passive>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SkillRule {
    pub name: String,
    pub max_level: u8,
    /// At Skill Level 1. Numbers are multiplied by the level.
    #[serde(default)]
    pub grants: Vec<Passive>,
}
