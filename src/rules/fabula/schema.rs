//! Content files as they are written, with other entries named rather than included.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    ability::Ability,
    creature::{Attributes, Bond},
    effect::{Effect, Reaction},
    gear::{Protection, Ware, Weapon},
    passive::Passive,
    terms::{Affinity, DamageType, Formula, Habitat, Rank, Species, Status, Villainy},
};
use crate::{
    content::record,
    table::{Icon, Temperament},
};

#[derive(Serialize, Deserialize)]
pub enum Record {
    Hero(Box<Hero>),
    Creature(Box<Npc>),
    Class(Class),
    Skill(Box<SkillRule>),
    Spell(Box<Ability>),
    Item(Box<Ability>),
    Arcanum(Arcanum),
    Weapon(Weapon),
    Armor(Protection),
    Shield(Protection),
    Accessory(Protection),
    Prompts(Prompts),
}

record! {
    Hero {
        name: String,
        icon: Icon,
        identity: String,
        theme: String,
        origin: String,
        /// Levels in each class; their sum is the hero's level.
        classes: Vec<(String, u8)>,
        attributes: Attributes,
    }
    optional {
        text: String,
        skills: Vec<(String, u8)>,
        spells: Vec<String>,
        /// Whatever else its skills ask it to choose: gadgets, Arcana and the like.
        picks: Vec<String>,
        main_hand: Option<String>,
        off_hand: Option<String>,
        armor: Option<String>,
        accessory: Option<String>,
        backpack: Vec<String>,
        zenit: u32,
        bonds: Vec<Bond>,
        /// How the plain AI plays it. Without one, its sheet decides.
        temperament: Option<Temperament>,
    }
}

record! {
    Npc { name: String, icon: Icon, level: u8, species: Species, attributes: Attributes, }
    optional {
        text: String,
        /// How it changes the way that it is fought.
        trick: String,
        habitat: Vec<Habitat>,
        rank: Rank,
        villain: Option<Villainy>,
        traits: Vec<String>,
        /// Besides those of its species.
        affinities: BTreeMap<DamageType, Affinity>,
        immune_to: Vec<Status>,
        skills: Vec<(String, u8)>,
        attacks: Vec<Weapon>,
        /// INS + WLP unless it is given.
        magic: Option<Formula>,
        spells: Vec<String>,
        /// Spells that no other creature has.
        own_spells: Vec<Ability>,
        /// Its Unique Actions.
        actions: Vec<Ability>,
        /// Its Crisis Effects, Reactions and Final Act.
        specials: Vec<Special>,
        /// Weapons, a shield, armor and an accessory, by name.
        equipment: Vec<String>,
        own_equipment: Vec<Ware>,
        /// The attacks, spells and actions that it takes in turn.
        routine: Vec<String>,
        /// How the plain AI plays it. Without one, its routine and its sheet decide.
        temperament: Option<Temperament>,
        /// What it becomes at 0 Hit Points, in order.
        phases: Vec<Npc>,
        /// Its species brings nothing that is not written here.
        as_written: bool,
        /// Rules that the GM applies by hand.
        notes: Vec<String>,
    }
}

record! {
    Special { name: String, }
    optional {
        text: String,
        grants: Vec<Passive>,
        in_crisis: Vec<Passive>,
        reactions: Vec<Reaction>,
    }
}

record! {
    Class { name: String, icon: Icon, text: String, }
    optional {
        /// Its free benefits.
        grants: Vec<Passive>,
    }
}

record! {
    /// Its numbers are those of Skill Level 1, and are multiplied by the level.
    SkillRule { name: String, }
    optional {
        text: String,
        class: Option<String>,
        /// The classes of which one must be mastered; any will do if there are none.
        heroic: Option<Vec<String>>,
        needs: Option<String>,
        /// 1 unless it is given.
        max_level: u8,
        grants: Vec<Passive>,
        in_crisis: Vec<Passive>,
        from_level_40: Vec<Passive>,
        abilities: Vec<Ability>,
        choice: Option<Choice>,
        options: Vec<SkillRule>,
        /// It takes a person's judgement, so it is shown and not applied.
        narrative: bool,
    }
}

impl SkillRule {
    pub fn most_levels(&self) -> u8 {
        self.max_level.max(1)
    }
}

/// What a skill asks its bearer to pick.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Choice {
    /// One of this class's spells for each level.
    Spell(String),
    /// Two spells from one list.
    TwoSpells,
    /// Three spells, and two more at levels 20 and 40.
    Magispheres,
    Arcanum,
    /// One of its options.
    Once,
    /// This many of its options for each level.
    Each(u8),
}

record! {
    Arcanum { name: String, domains: Vec<String>, }
    optional {
        merged: Vec<Effect>,
        /// Its summoner picks one of these as well.
        one_of: Vec<Effect>,
        dismiss: Vec<Ability>,
    }
}

record! {
    /// What a random hero or a random treasure is made from. Each file's add to the others'.
    #[derive(Default)]
    Prompts {}
    optional {
        names: Vec<String>,
        identities: Vec<String>,
        themes: Vec<String>,
        origins: Vec<String>,
        valuables: Vec<String>,
    }
}
