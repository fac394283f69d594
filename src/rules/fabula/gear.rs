//! Weapons, shields, armor, accessories and whatever else is carried.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    effect::Effect,
    quality::Quality,
    terms::{Attribute, DamageType, Formula, Pierce, Pool, Range, Score},
};
use crate::{
    content::record,
    named::{listed, named_enum},
};

named_enum! {
    Category {
        Arcane = "arcane",
        Bow = "bow",
        Brawling = "brawling",
        Dagger = "dagger",
        Firearm = "firearm",
        Flail = "flail",
        Heavy = "heavy",
        Spear = "spear",
        Sword = "sword",
        Thrown = "thrown",
    }
}

record! {
    /// A weapon, or a creature's own attack.
    Weapon {
        name: String,
        accuracy: Formula,
        /// Added to the High Roll.
        damage: u16,
    }
    optional {
        bonus: i8,
        kind: DamageType,
        range: Range,
        category: Option<Category>,
        two_handed: bool,
        martial: bool,
        /// Rolled against Magic Defense.
        magical: bool,
        /// The most targets, if more than one.
        multi: Option<u8>,
        drain: Option<Pool>,
        pierce: bool,
        /// It deals no damage at all.
        harmless: bool,
        /// It is gone after one attack.
        breaks: bool,
        on_hit: Vec<Effect>,
        /// Without its Quality.
        price: u32,
        quality: Option<Quality>,
    }
}

impl Weapon {
    /// The profile that every creature's basic attack starts from.
    pub fn basic(name: &str) -> Self {
        Self::with(name.to_owned(), [Attribute::Dex, Attribute::Mig], 5)
    }

    pub fn is_of(&self, categories: &[Category]) -> bool {
        self.category.is_some_and(|own| categories.contains(&own))
    }

    pub fn is_magical(&self) -> bool {
        self.magical || self.quality == Some(Quality::Magical)
    }

    /// The defense that it is rolled against.
    pub fn versus(&self) -> Score {
        if self.is_magical() { Score::MagicDefense } else { Score::Defense }
    }

    pub fn most_targets(&self) -> u8 {
        self.multi.unwrap_or(1).max(if self.quality == Some(Quality::Multi) { 2 } else { 1 })
    }

    pub fn effects(&self) -> impl Iterator<Item = Effect> {
        let Self { damage: amount, kind, drain, .. } = *self;
        let pierces = self.pierce || self.quality == Some(Quality::Piercing);
        let pierce = if pierces { Pierce::Resistance } else { Pierce::Nothing };
        let damage = Effect::Damage { amount, kind, pierce, drain, from_level: default() };
        let status = self.quality.and_then(Quality::inflicts).map(Effect::Inflict);
        (!self.harmless).then_some(damage).into_iter().chain(self.on_hit.clone()).chain(status)
    }

    /// What sets it apart from a plain melee attack.
    pub fn qualities(&self) -> String {
        let qualities = [
            (self.range == Range::Ranged).then(|| "ranged".to_owned()),
            self.is_magical().then(|| "against Magic Defense".to_owned()),
            (self.most_targets() > 1).then(|| format!("multi ({})", self.most_targets())),
            self.quality.filter(|quality| !quality.shows_in_attack()).map(Quality::describe),
        ];
        listed(qualities.into_iter().flatten())
    }
}

record! {
    /// Armor, a shield or an accessory.
    Protection { name: String, }
    optional {
        martial: bool,
        /// Martial armor's Defense is exactly this; anything else adds it.
        defense: i8,
        magic_defense: i8,
        initiative: i8,
        /// Without its Quality.
        price: u32,
        quality: Option<Quality>,
    }
}

record! {
    /// Anything that is only words: a valuable, a key, an artifact.
    Keepsake { name: String, }
    optional {
        text: String,
        price: u32,
        /// It cannot be bought or sold.
        artifact: bool,
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ware {
    Weapon(Weapon),
    Shield(Protection),
    Armor(Protection),
    Accessory(Protection),
    Keepsake(Keepsake),
}

impl Ware {
    pub fn name(&self) -> &str {
        match self {
            Self::Weapon(Weapon { name, .. }) | Self::Keepsake(Keepsake { name, .. }) => name,
            Self::Shield(worn) | Self::Armor(worn) | Self::Accessory(worn) => &worn.name,
        }
    }

    /// Its name, its price without a Quality, and the place for one if it can have one.
    pub fn parts_mut(&mut self) -> (&mut String, &mut u32, Option<&mut Option<Quality>>) {
        match self {
            Self::Keepsake(Keepsake { name, price, .. }) => (name, price, None),
            Self::Weapon(Weapon { name, price, quality, .. })
            | Self::Shield(Protection { name, price, quality, .. })
            | Self::Armor(Protection { name, price, quality, .. })
            | Self::Accessory(Protection { name, price, quality, .. }) => {
                (name, price, Some(quality))
            }
        }
    }

    pub fn quality(&self) -> Option<Quality> {
        match self {
            Self::Weapon(weapon) => weapon.quality,
            Self::Shield(worn) | Self::Armor(worn) | Self::Accessory(worn) => worn.quality,
            Self::Keepsake(_) => None,
        }
    }

    pub fn price(&self) -> u32 {
        let plain = match self {
            Self::Weapon(Weapon { price, .. }) | Self::Keepsake(Keepsake { price, .. }) => *price,
            Self::Shield(worn) | Self::Armor(worn) | Self::Accessory(worn) => worn.price,
        };
        plain.saturating_add(self.quality().map_or(0, Quality::price))
    }

    /// What any shop has, and a new hero may buy.
    pub fn is_basic(&self) -> bool {
        self.price() > 0 && self.quality().is_none() && self.slot() < Slot::Accessory
    }

    pub fn slot(&self) -> Slot {
        match self {
            Self::Weapon(_) => Slot::Weapon,
            Self::Shield(_) => Slot::Shield,
            Self::Armor(_) => Slot::Armor,
            Self::Accessory(_) => Slot::Accessory,
            Self::Keepsake(_) => Slot::Keepsake,
        }
    }

    /// Its numbers, in a line.
    pub fn describe(&self) -> String {
        let signed = |label: &str, by: i8| (by != 0).then(|| format!("{label} {by:+}"));
        let parts = match self {
            Self::Keepsake(keepsake) => return keepsake.text.clone(),
            Self::Weapon(weapon) => {
                let [first, second] = weapon.accuracy;
                let bonus = signed("", weapon.bonus).unwrap_or_default();
                let effects = listed(weapon.effects().map(|effect| effect.describe(true)));
                [
                    Some(format!("{first} + {second}{bonus}: {effects}")),
                    Some(weapon.qualities()).filter(|qualities| !qualities.is_empty()),
                    weapon.category.map(|category| category.to_string()),
                    weapon.two_handed.then(|| "two hands".into()),
                    weapon.martial.then(|| "martial".into()),
                ]
            }
            Self::Shield(worn) | Self::Armor(worn) | Self::Accessory(worn) => [
                if worn.martial && self.slot() == Slot::Armor {
                    Some(format!("Defense {}", worn.defense))
                } else {
                    signed("Defense", worn.defense)
                },
                signed("Magic Defense", worn.magic_defense),
                signed("Initiative", worn.initiative),
                worn.quality.map(Quality::describe),
                worn.martial.then(|| "martial".into()),
            ],
        };
        listed(parts.into_iter().flatten())
    }
}

named_enum! {
    Slot {
        Weapon = "Weapon",
        Shield = "Shield",
        Armor = "Armor",
        Accessory = "Accessory",
        Keepsake = "Other",
    }
}

named_enum! {
    Place { Main = "Main hand", Off = "Off hand", Armor = "Armor", Accessory = "Accessory" }
}

/// What is in each [`Place`], as indices into [`Gear::carried`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outfit(pub [Option<usize>; 4]);

#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Gear {
    /// What is not in the outfit is in the backpack.
    pub carried: Vec<Ware>,
    pub outfit: Outfit,
    /// What an empty hand strikes with.
    pub unarmed: Option<Weapon>,
    /// What two shields strike with.
    pub twin_shields: Option<Weapon>,
}

impl Gear {
    pub fn in_outfit(&self, outfit: Outfit) -> impl Iterator<Item = &Ware> {
        outfit.0.into_iter().flatten().filter_map(|index| self.carried.get(index))
    }

    pub fn equipped(&self) -> impl Iterator<Item = &Ware> {
        self.in_outfit(self.outfit)
    }

    pub fn at(&self, place: Place) -> Option<&Ware> {
        self.carried.get(self.outfit.0[place as usize]?)
    }

    pub fn place_of(&self, index: usize) -> Option<Place> {
        Place::ALL.into_iter().find(|place| self.outfit.0[*place as usize] == Some(index))
    }

    /// Its armor, shields and accessory.
    pub fn worn(&self) -> impl Iterator<Item = &Protection> {
        self.equipped().filter_map(|ware| match ware {
            Ware::Shield(worn) | Ware::Armor(worn) | Ware::Accessory(worn) => Some(worn),
            Ware::Weapon(_) | Ware::Keepsake(_) => None,
        })
    }

    pub fn shields(&self) -> usize {
        self.equipped().filter(|ware| ware.slot() == Slot::Shield).count()
    }

    pub fn remove(&mut self, index: usize) -> Option<Ware> {
        self.carried.get(index)?;
        for place in &mut self.outfit.0 {
            *place = place.filter(|at| *at != index).map(|at| at - usize::from(at > index));
        }
        Some(self.carried.remove(index))
    }
}
