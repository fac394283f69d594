//! A creature's components.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    effect::{Effect, Trait},
    gear::Gear,
    injury::Injury,
    lasting::Lasting,
    plan::{Effort, Intent},
    schema::{Flaw, Magic},
    terms::{Attribute, CoreSkill, Kin, Size},
};
use crate::{
    content::record,
    named::named_enum,
    table::{CreatureId, Icon, Temperament, components, newtypes},
};

components! {
    profile: Profile,
    attributes: Attributes,
    training: Training,
    traits: Traits,
    gear: Gear,
    injuries: Injuries,
    conditions: Conditions,
    points: Points,
    fate: Fate,
    posture: Posture,
    initiative: Initiative,
    intent: Intent,
    effort: Effort,
}

newtypes! {
    Traits(Vec<Trait>);
    Injuries(Vec<Injury>);
    /// The book's conditions, and the spells and treatments that it is under.
    Conditions(Vec<Lasting>);
}

#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    /// The entry that it was made from. Creatures of one kind take one order.
    pub kind: String,
    pub icon: Icon,
    pub level: u8,
    pub hero: bool,
    pub kin: Kin,
    pub size: Size,
    /// How the plain AI plays it, if not as its sheet suggests.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub temperament: Option<Temperament>,
}

record! {
    #[derive(Component, Copy, Default)]
    Attributes {}
    optional { str: i8, rfx: i8, int: i8, cha: i8, }
}

impl Attributes {
    pub fn get(mut self, attribute: Attribute) -> i8 {
        *self.get_mut(attribute)
    }

    pub fn get_mut(&mut self, attribute: Attribute) -> &mut i8 {
        match attribute {
            Attribute::Str => &mut self.str,
            Attribute::Rfx => &mut self.rfx,
            Attribute::Int => &mut self.int,
            Attribute::Cha => &mut self.cha,
        }
    }
}

#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Training {
    /// Any that is not here is at 0.
    pub core: BTreeMap<CoreSkill, i8>,
    pub learned: Vec<Learned>,
    pub flaws: Vec<Flaw>,
}

record! {
    /// A vocation or a vocational skill, with all that the content said of it.
    Learned { name: String, level: i8, attributes: Vec<Attribute>, }
    optional {
        /// A vocation's skills; `None` for a skill.
        enables: Option<Vec<String>>,
        /// The other weapon skills on its ladder, with how many steps away each is.
        ladder: Vec<(String, i8)>,
        magic: Option<Magic>,
        /// With a magic skill's own Combat Rolls and spells.
        grants: Vec<Effect>,
    }
}

#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Points {
    pub destiny: u8,
    /// STR and INT points used in this fight, and CHA points used today.
    pub used: BTreeMap<Attribute, u8>,
    /// What has been taken from each Resource Pool.
    pub drawn: BTreeMap<String, u16>,
}

named_enum! {
    /// Whether it is still in the fight. It follows from the rest of the sheet.
    #[derive(Component, Default)]
    Fate {
        #[default]
        Standing = "Standing",
        /// Its injuries leave it no dice to fight or dodge with.
        Collapsed = "Collapsed",
        Helpless = "Helpless",
        Dying = "Dying",
        Dead = "Dead",
    }
}

#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Posture {
    /// From the other side.
    pub hiding: bool,
    pub mount: Option<CreatureId>,
    /// It has flown up, and so falls if it loses its wings.
    pub aloft: bool,
    /// Rounds of preparing that each spent weapon still needs.
    pub unloaded: BTreeMap<String, u8>,
}

/// Settled when a creature enters a fight, and kept to its end.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Initiative {
    /// RFX, and the size of its Dexterity pool.
    pub rank: Option<(i32, u8)>,
    /// Its wins, if a tie had to be broken.
    pub roll: Option<u8>,
    /// 1 acts first and declares last.
    pub place: Option<u16>,
}
