//! A creature's components.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    ability::{Ability, Cost, Form, Targets},
    effect::{Effect, Reaction, Test},
    gear::{Gear, Weapon},
    passive::{Passive, Span},
    terms::{
        Affinity, Attribute, DamageType, Emotion, Formula, Pool, Rank, Score, Species, Status,
        Villainy,
    },
};
use crate::{
    content::{is_default, record, same_key},
    dice::DieSize,
    named::{listed, named_enum},
    table::{CreatureId, Icon, Temperament, components, newtypes},
};

components! {
    profile: Profile,
    attributes: Attributes,
    hit_points: HitPoints,
    mind_points: MindPoints,
    inventory_points: InventoryPoints,
    fabula_points: FabulaPoints,
    affinities: Affinities,
    skills: Skills,
    attacks: Attacks,
    gear: Gear,
    spells: Spells,
    abilities: Abilities,
    bonds: Bonds,
    adjustments: Adjustments,
    statuses: Statuses,
    boons: Boons,
    stance: Stance,
    turns_left: TurnsLeft,
    fate: Fate,
    studied: Studied,
    spent: Spent,
    career: Career,
    part: Part,
}

newtypes! {
    HitPoints(i32);
    MindPoints(i32);
    InventoryPoints(i32);
    FabulaPoints(i32);
    Affinities(BTreeMap<DamageType, Affinity>);
    Skills(Vec<Skill>);
    /// Claws, bites and the like, as opposed to equipped weapons.
    Attacks(Vec<Weapon>);
    /// Its items, the actions of its skills, and its Arcana.
    Abilities(Vec<Ability>);
    Bonds(Vec<Bond>);
    /// What the GM has added to each score. An adjusted Defense still follows the dice.
    Adjustments(BTreeMap<Score, i16>);
    Statuses(BTreeSet<Status>);
    Boons(Vec<Boon>);
    TurnsLeft(u8);
    /// What it has used up.
    Spent(BTreeSet<Once>);
}

#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    /// The entry that it was made from. What the party learns of one, it knows of all.
    pub kind: String,
    pub level: u8,
    pub icon: Icon,
    pub nature: Nature,
    /// A hero's are Identity, Theme and Origin.
    pub traits: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Nature {
    Hero { classes: Vec<Skill> },
    Npc { species: Species, rank: Rank },
}

/// Base die sizes.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attributes {
    pub dex: DieSize,
    pub ins: DieSize,
    pub mig: DieSize,
    pub wlp: DieSize,
}

impl Attributes {
    pub const SIZES: [DieSize; 4] = [DieSize::D6, DieSize::D8, DieSize::D10, DieSize::D12];

    pub fn get(mut self, attribute: Attribute) -> DieSize {
        *self.get_mut(attribute)
    }

    /// How many sizes its dice are above four d6.
    pub fn steps(self) -> usize {
        Attribute::ALL.map(|a| usize::from(self.get(a).sides().saturating_sub(6) / 2)).iter().sum()
    }

    /// Changes a die by some sizes, within d6 to d12.
    pub fn step(&mut self, attribute: Attribute, by: isize) {
        let at = Self::SIZES.iter().position(|size| *size == self.get(attribute)).unwrap_or(0);
        *self.get_mut(attribute) = Self::SIZES[at.saturating_add_signed(by).min(3)];
    }

    pub fn get_mut(&mut self, attribute: Attribute) -> &mut DieSize {
        match attribute {
            Attribute::Dex => &mut self.dex,
            Attribute::Ins => &mut self.ins,
            Attribute::Mig => &mut self.mig,
            Attribute::Wlp => &mut self.wlp,
        }
    }
}

record! {
    /// A skill or a class, with what it grants at the level taken.
    Skill { name: String, level: u8, }
    optional {
        text: String,
        grants: Vec<Passive>,
        in_crisis: Vec<Passive>,
        from_level_40: Vec<Passive>,
        reactions: Vec<Reaction>,
        /// The spells, options or Arcana that were chosen with it.
        picks: Vec<String>,
    }
}

#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spells {
    pub check: Formula,
    pub known: Vec<Ability>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bond {
    /// A creature's name, or anything else that one can have feelings for.
    pub towards: String,
    pub emotions: BTreeSet<Emotion>,
}

impl Bond {
    pub const MOST: usize = 6;

    pub fn strength(&self) -> i32 {
        self.emotions.len() as i32
    }

    pub fn feel(&mut self, emotion: Emotion) {
        self.emotions.remove(&emotion.opposite());
        self.emotions.insert(emotion);
    }
}

impl std::fmt::Display for Bond {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} ({})", self.towards, listed(&self.emotions))
    }
}

/// A lasting effect on a creature, good or bad.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Boon {
    pub passive: Passive,
    pub from: Option<CreatureId>,
    pub span: Span,
    /// The spell or skill that gave it. The same effect from two sources counts twice.
    pub source: String,
    pub is_spell: bool,
}

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Stance {
    #[default]
    Open,
    Guarding {
        covering: Option<CreatureId>,
    },
}

named_enum! {
    #[derive(Component, Default)]
    Fate {
        #[default]
        Standing = "Standing",
        Surrendered = "Surrendered",
        Sacrificed = "Sacrificed",
        Defeated = "Defeated",
        Gone = "Gone",
    }
}

/// What the party knows of it.
#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Studied {
    /// How many of Study's three tiers it has reached.
    pub tier: u8,
    /// Single facts, from Scan and the like.
    pub facts: BTreeSet<String>,
    /// The types of damage that it has been seen to take.
    #[serde(default, skip_serializing_if = "is_default")]
    pub struck: BTreeSet<DamageType>,
    /// The statuses that it has been seen to be immune to.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shrugged: BTreeSet<Status>,
}

impl Studied {
    /// Whether the party knows its Affinity to this type, or that it has none.
    pub fn reveals(&self, kind: DamageType) -> bool {
        let tells = |fact: &String| fact.split_once(':').is_some_and(|(of, _)| of == kind.name());
        self.tier >= 2 || self.struck.contains(&kind) || self.facts.iter().any(tells)
    }
}

/// What can be done only once in a while: a scene, unless it says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Once {
    Entrance,
    EmergencyItem,
    FailOnPurpose,
    HeartOfDarkness,
    LuckySeven,
    Revelation,
    Revived,
    Unbreakable,
    /// These two, until its next turn.
    Heartbreaker,
    Protect,
    /// Until it rests.
    Upgrade,
    /// Until a rest at camp, so that a Villain who returns can be looted again.
    Looted,
    /// For good.
    Robbed,
}

/// What a hero gathers over a campaign.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Career {
    pub zenit: u32,
    pub experience: u16,
    /// How many of the Attribute steps of levels 20 and 40 it has taken.
    pub steps: u8,
    pub lucky_number: u8,
    /// It has rested, and may still change one Bond.
    pub reflecting: bool,
}

impl Default for Career {
    fn default() -> Self {
        Self { zenit: 0, experience: 0, steps: 0, lucky_number: 7, reflecting: false }
    }
}

/// Its part in the story, if it is more than one of many.
#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Part {
    pub villain: Option<Villainy>,
    pub ultima_points: i32,
    /// What it becomes at 0 Hit Points, in order.
    pub phases: Vec<Creature>,
    /// What it was before its phases began, and is again after a rest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_phase: Option<Box<Creature>>,
    /// The first is next.
    pub routine: Vec<String>,
    /// How the plain AI plays it when no routine says.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub temperament: Option<Temperament>,
    /// The hero whose companion it is.
    pub owner: Option<CreatureId>,
    /// The Arcanum that it is merged with.
    pub merged: Option<String>,
    pub notes: Vec<String>,
}

impl Creature {
    /// One with nothing but its profile and its dice.
    pub fn plain(profile: Profile, attributes: Attributes) -> Self {
        Self {
            profile,
            attributes,
            spells: Spells { check: Spells::USUAL, known: Vec::new() },
            hit_points: default(),
            mind_points: default(),
            inventory_points: default(),
            fabula_points: default(),
            affinities: default(),
            skills: default(),
            attacks: default(),
            gear: default(),
            abilities: default(),
            bonds: default(),
            adjustments: default(),
            statuses: default(),
            boons: default(),
            stance: default(),
            turns_left: default(),
            fate: default(),
            studied: default(),
            spent: default(),
            career: default(),
            part: default(),
        }
    }

    /// Makes it a Villain with full Ultima Points and the actions that they buy, or unmakes one.
    pub fn set_villain(&mut self, villain: Option<Villainy>) {
        self.part.villain = villain;
        self.part.ultima_points = villain.map_or(0, Villainy::ultima_points);
        self.abilities.0.retain(|ability| !matches!(ability.cost, Cost::Ultima(_)));
        let recovery = vec![Effect::CureAll, Effect::restore(Pool::Mp, 50)];
        let actions =
            [("Recovery", recovery), ("Escape", vec![Effect::Leave])].map(|(name, effects)| {
                let ability = Ability::simple(name, Form::Skill, Targets::User, effects);
                Ability { cost: Cost::Ultima(1), when: Some(Test::InConflict), ..ability }
            });
        self.abilities.0.extend(actions.into_iter().filter(|_| villain.is_some()));
    }
}

impl Bonds {
    /// Adds an emotion to a Bond, which is made if there is room for it.
    pub fn feel(&mut self, towards: &str, emotion: Emotion) {
        let room = self.0.len() < Bond::MOST;
        match self.0.iter_mut().find(|bond| same_key(&bond.towards, towards)) {
            Some(bond) => bond.feel(emotion),
            None if room => {
                self.0.push(Bond { towards: towards.into(), emotions: [emotion].into() })
            }
            None => {}
        }
    }
}

impl Spells {
    pub const USUAL: Formula = [Attribute::Ins, Attribute::Wlp];
}
