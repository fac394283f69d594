//! Weapons, shields and armor.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    ability::Effect,
    terms::{Attribute, DamageType, Formula, Pool, Range},
};
use crate::named::{listed, named_enum};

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

/// A weapon, or a creature's own attack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    pub name: String,
    pub accuracy: Formula,
    #[serde(default)]
    pub bonus: i8,
    /// Added to the High Roll.
    pub damage: u16,
    #[serde(default)]
    pub kind: DamageType,
    #[serde(default)]
    pub range: Range,
    #[serde(default)]
    pub category: Option<Category>,
    #[serde(default)]
    pub two_handed: bool,
    #[serde(default)]
    pub martial: bool,
    /// Rolled against Magic Defense.
    #[serde(default)]
    pub magical: bool,
    /// The most targets, if more than one.
    #[serde(default)]
    pub multi: Option<u8>,
    #[serde(default)]
    pub drain: Option<Pool>,
    #[serde(default)]
    pub on_hit: Vec<Effect>,
}

impl Weapon {
    /// The profile that every creature's basic attack starts from.
    pub fn basic(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            accuracy: [Attribute::Dex, Attribute::Mig],
            bonus: 0,
            damage: 5,
            kind: DamageType::Physical,
            range: Range::Melee,
            category: None,
            two_handed: false,
            martial: false,
            magical: false,
            multi: None,
            drain: None,
            on_hit: Vec::new(),
        }
    }

    pub fn effects(&self) -> impl Iterator<Item = Effect> {
        let Self { damage: amount, kind, drain, .. } = *self;
        [Effect::Damage { amount, kind, pierce: false, drain }]
            .into_iter()
            .chain(self.on_hit.clone())
    }

    /// What sets it apart from a plain melee attack.
    pub fn qualities(&self) -> String {
        let qualities = [
            (self.range == Range::Ranged).then(|| "ranged".to_owned()),
            self.magical.then(|| "against Magic Defense".to_owned()),
            self.multi.map(|most| format!("multi ({most})")),
        ];
        listed(qualities.into_iter().flatten())
    }
}

/// Armor or a shield.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Protection {
    pub name: String,
    #[serde(default)]
    pub martial: bool,
    /// Martial armor's Defense is exactly this; anything else adds it.
    #[serde(default)]
    pub defense: i8,
    #[serde(default)]
    pub magic_defense: i8,
    #[serde(default)]
    pub initiative: i8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Held {
    Weapon(Weapon),
    Shield(Protection),
}

impl Held {
    pub fn name(&self) -> &str {
        match self {
            Self::Weapon(Weapon { name, .. }) | Self::Shield(Protection { name, .. }) => name,
        }
    }

    fn is_two_handed(&self) -> bool {
        matches!(self, Self::Weapon(weapon) if weapon.two_handed)
    }
}

named_enum! { Hand { Main = "Main hand", Off = "Off hand" } }

/// What each hand holds, as indices into [`Gear::carried`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hands(pub [Option<usize>; 2]);

#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Gear {
    /// What is not in a hand is in the backpack.
    pub carried: Vec<Held>,
    pub hands: Hands,
    pub armor: Option<Protection>,
    /// What an empty hand strikes with.
    pub unarmed: Option<Weapon>,
}

impl Gear {
    pub fn in_hands(&self, hands: Hands) -> impl Iterator<Item = &Held> {
        hands.0.into_iter().flatten().filter_map(|index| self.carried.get(index))
    }

    pub fn weapons(&self) -> impl Iterator<Item = &Weapon> {
        let held = || self.in_hands(self.hands);
        let hands_used: u8 = held().map(|item| if item.is_two_handed() { 2 } else { 1 }).sum();
        let weapons =
            held().filter_map(|item| if let Held::Weapon(w) = item { Some(w) } else { None });
        weapons.chain(self.unarmed.iter().filter(move |_| hands_used < 2))
    }

    pub fn shields(&self) -> impl Iterator<Item = &Protection> {
        let held = self.in_hands(self.hands);
        held.filter_map(|item| if let Held::Shield(shield) = item { Some(shield) } else { None })
    }

    /// `hands` after taking `item` in `hand`, putting away whatever is in the way; `None` if that
    /// hand cannot hold it.
    pub fn take(&self, mut hands: Hands, hand: Hand, item: Option<usize>) -> Option<Hands> {
        let get = |index: Option<usize>| self.carried.get(index?);
        let two_handed = |index| get(index).is_some_and(Held::is_two_handed);
        let fits = match hand {
            Hand::Main => !matches!(get(item), Some(Held::Shield(_))),
            Hand::Off => !two_handed(item),
        };
        let other = &mut hands.0[1 - hand as usize];
        if item.is_some() && (*other == item || two_handed(item) || two_handed(*other)) {
            *other = None;
        }
        hands.0[hand as usize] = item;
        fits.then_some(hands)
    }
}
