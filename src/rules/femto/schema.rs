//! Content files as they are written, with other entries named rather than included.

use serde::{Deserialize, Serialize};

use super::{
    gear::{Element, Weapon},
    skill::Skill,
};
use crate::{
    content::record,
    named::named_enum,
    table::{Icon, Temperament},
};

#[derive(Serialize, Deserialize)]
pub enum Record {
    Hero(Box<Design>),
    Enemy(Box<Design>),
    Race(Race),
    Class(Class),
    Skill(Box<Skill>),
    /// For random heroes. Each file's add to the others'.
    Names(Vec<String>),
}

record! {
    Race { name: String, skills: Vec<String>, }
    optional { text: String, }
}

record! {
    Class { name: String, icon: Icon, }
    optional {
        text: String,
        /// It starts with a catalyst, and not a weapon.
        caster: bool,
        /// Another class, and the title of a hero with both.
        titles: Vec<(String, String)>,
    }
}

record! {
    /// A hero or an enemy.
    Design { name: String, icon: Icon, }
    optional {
        text: String,
        /// A guide to an enemy's strength, from 1 up.
        level: u8,
        race: Option<String>,
        /// One, or two for a multiclass hero.
        classes: Vec<String>,
        skills: Vec<Taken>,
        /// Skills of its own, which cost nothing.
        own: Vec<Skill>,
        /// What skills look for: "undead", "armored", "large".
        kinds: Vec<String>,
        /// Where a journey can meet it: "forest", "roads".
        habitat: Vec<String>,
        /// These two are 5 unless they are given.
        hits: Option<u8>,
        wounds: Option<u8>,
        /// A field in which it has +2, outside combat.
        special: String,
        /// Skill points beyond a new hero's, by the GM's gift.
        extra_points: u8,
        /// What a dragon's scales are proof against; fire unless it is given.
        scales: Option<Element>,
        trained: Option<Talent>,
        /// How the plain AI plays it, if not as its sheet suggests.
        temperament: Option<Temperament>,
        /// The first is in hand.
        weapons: Vec<Weapon>,
        catalyst: Option<String>,
        /// Looks, belongings and manner.
        traits: String,
    }
}

record! {
    Taken { name: String, }
    optional { picks: Vec<String>, }
}

record! {
    Talent { kind: TalentKind, }
    optional {
        /// The skill or the action; a general talent has none.
        on: String,
    }
}

named_enum! {
    TalentKind { Bonus = "+2 to one skill or action", Keen = "A wider critical range for one", Weapons = "+1 with weapons" }
}
