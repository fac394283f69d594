//! A creature's components.

use std::collections::{BTreeMap, BTreeSet};

use bevy::{ecs::query::QueryData, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    ability::{Ability, Passive},
    gear::{Gear, Weapon},
    terms::{Affinity, Attribute, DamageType, Emotion, Formula, Rank, Score, Species, Status},
};
use crate::{
    dice::DieSize,
    named::{listed, named_enum},
    table::{CreatureId, Icon, Registry},
};

/// From one list of components: the bundle, the query, a borrowed view, and their registration.
macro_rules! components {
    ($($field:ident: $component:ty),+ $(,)?) => {
        #[derive(Bundle, Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub struct Creature { $(pub $field: $component),+ }

        #[derive(QueryData)]
        #[query_data(mutable)]
        pub struct Fighter { $(pub $field: &'static mut $component),+ }

        /// A creature to read. Everything that is worked out from a sheet is a method of this.
        #[derive(Clone, Copy)]
        pub struct Stats<'a> { $(pub $field: &'a $component),+ }

        impl Creature {
            pub fn stats(&self) -> Stats<'_> {
                Stats { $($field: &self.$field),+ }
            }
        }

        impl FighterItem<'_, '_> {
            pub(super) fn overwrite(&mut self, creature: Creature) {
                $(*self.$field = creature.$field;)+
            }
        }

        impl<'a> Stats<'a> {
            pub(super) fn of(entity: EntityRef<'a>) -> Option<Self> {
                Some(Self { $($field: entity.get()?),+ })
            }

            pub(super) fn from_query(item: FighterReadOnlyItem<'a, '_>) -> Self {
                Self { $($field: item.$field),+ }
            }

            pub(super) fn to_creature(self) -> Creature {
                Creature { $($field: self.$field.clone()),+ }
            }
        }

        pub(super) fn register(registry: &mut Registry) {
            $(registry.component::<$component>(stringify!($field));)+
        }
    };
}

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
    items: Items,
    bonds: Bonds,
    adjustments: Adjustments,
    statuses: Statuses,
    boons: Boons,
    stance: Stance,
    turns_left: TurnsLeft,
    fate: Fate,
    studied: Studied,
}

macro_rules! newtypes {
    ($($(#[$meta:meta])* $name:ident($inner:ty);)+) => {$(
        $(#[$meta])*
        #[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(pub $inner);
    )+};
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
    /// What its Inventory Points can be spent on.
    Items(Vec<Ability>);
    Bonds(Vec<Bond>);
    /// What the GM has added to each score. An adjusted Defense still follows the dice.
    Adjustments(BTreeMap<Score, i16>);
    Statuses(BTreeSet<Status>);
    Boons(Vec<Boon>);
    TurnsLeft(u8);
    /// How many of Study's three tiers the party has reached.
    Studied(u8);
}

#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Profile {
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

    pub fn get_mut(&mut self, attribute: Attribute) -> &mut DieSize {
        match attribute {
            Attribute::Dex => &mut self.dex,
            Attribute::Ins => &mut self.ins,
            Attribute::Mig => &mut self.mig,
            Attribute::Wlp => &mut self.wlp,
        }
    }
}

/// A skill or a class, with what it grants at the level taken.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Skill {
    pub name: String,
    pub level: u8,
    pub grants: Vec<Passive>,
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
    pub ends_with_round: bool,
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
    }
}
