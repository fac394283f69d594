//! Rare items: Qualities, the changes that a weapon can have, and what they cost.

use serde::{Deserialize, Serialize};

use super::{
    gear::{Category, Slot, Ware},
    passive::{Dealt, Passive},
    terms::{DamageType, Formula, Range, Score, Species, Status},
};
use crate::named::listed;

/// The damage from which a designed weapon is martial.
const MARTIAL_DAMAGE: u16 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Quality {
    Antistatus(Status),
    Resistance(DamageType),
    Amulet,
    Bulwark,
    DualResistance(DamageType, DamageType),
    Swordbreaker,
    Immunity(DamageType),
    Omnishield,
    PerfectHealth,
    Magical,
    Hunter(Species),
    Piercing,
    DualHunter(Species, Species),
    Multi,
    Status(Status),
    StatusPlus(Status),
    DamageChange(DamageType),
    InitiativeUp,
    AccuracyUp,
    MagicUp,
    VitalityUp,
    HealingUp,
    SpellUp,
    WeaponUp(Range),
}

impl Quality {
    /// To have it added to an item.
    pub fn smiths_price(self) -> u32 {
        2 * self.price()
    }

    /// One of each, with the first of anything that it leaves to choose.
    pub const ALL: [Self; 24] = [
        Self::Antistatus(Status::Dazed),
        Self::Resistance(DamageType::Fire),
        Self::Amulet,
        Self::Bulwark,
        Self::DualResistance(DamageType::Fire, DamageType::Ice),
        Self::Swordbreaker,
        Self::Immunity(DamageType::Fire),
        Self::Omnishield,
        Self::PerfectHealth,
        Self::Magical,
        Self::Hunter(Species::Beast),
        Self::Piercing,
        Self::DualHunter(Species::Beast, Species::Monster),
        Self::Multi,
        Self::Status(Status::Dazed),
        Self::StatusPlus(Status::Poisoned),
        Self::DamageChange(DamageType::Fire),
        Self::InitiativeUp,
        Self::AccuracyUp,
        Self::MagicUp,
        Self::VitalityUp,
        Self::HealingUp,
        Self::SpellUp,
        Self::WeaponUp(Range::Melee),
    ];

    fn row(self) -> (&'static str, u32, &'static [Slot]) {
        use Slot::{Accessory, Armor, Shield, Weapon};
        const ANY: &[Slot] = &[Weapon, Shield, Armor, Accessory];
        const WORN: &[Slot] = &[Shield, Armor, Accessory];
        match self {
            Self::Antistatus(_) => ("Antistatus", 500, ANY),
            Self::Resistance(_) => ("Resistance", 700, ANY),
            Self::Amulet => ("Amulet", 800, &[Weapon, Accessory]),
            Self::Bulwark => ("Bulwark", 800, &[Weapon, Accessory]),
            Self::DualResistance(..) => ("Dual Resistance", 1000, ANY),
            Self::Swordbreaker => ("Swordbreaker", 1000, ANY),
            Self::Immunity(_) => ("Immunity", 1500, ANY),
            Self::Omnishield => ("Omnishield", 2000, &[Weapon, Accessory]),
            Self::PerfectHealth => ("Perfect Health", 2000, ANY),
            Self::Magical => ("Magical", 100, &[Weapon]),
            Self::Hunter(_) => ("Hunter", 300, &[Weapon]),
            Self::Piercing => ("Piercing", 400, &[Weapon]),
            Self::DualHunter(..) => ("Dual Hunter", 500, &[Weapon]),
            Self::Multi => ("Multi", 1000, &[Weapon]),
            Self::Status(_) => ("Status", 1500, &[Weapon]),
            Self::StatusPlus(_) => ("Status Plus", 2000, &[Weapon]),
            Self::DamageChange(_) => ("Damage Change", 300, &[Accessory]),
            Self::InitiativeUp => ("Initiative Up", 500, WORN),
            Self::AccuracyUp => ("Accuracy Up", 1000, WORN),
            Self::MagicUp => ("Magic Up", 1000, WORN),
            Self::VitalityUp => ("Vitality Up", 1000, WORN),
            Self::HealingUp => ("Healing Up", 1500, WORN),
            Self::SpellUp => ("Spell Up", 2000, WORN),
            Self::WeaponUp(_) => ("Weapon Up", 2000, WORN),
        }
    }

    pub fn name(self) -> &'static str {
        self.row().0
    }

    pub fn price(self) -> u32 {
        self.row().1
    }

    pub fn fits(self, slot: Slot) -> bool {
        self.row().2.contains(&slot)
    }

    /// The same Quality with each thing that it can be about.
    pub fn variants(self) -> Vec<Self> {
        let kinds = || DamageType::TYPED.into_iter().skip(1);
        match self {
            Self::Antistatus(_) => Status::ALL.map(Self::Antistatus).into(),
            Self::Resistance(_) => kinds().map(Self::Resistance).collect(),
            Self::Immunity(_) => kinds().map(Self::Immunity).collect(),
            Self::DamageChange(_) => DamageType::TYPED.map(Self::DamageChange).into(),
            Self::Hunter(_) => Species::ALL.map(Self::Hunter).into(),
            Self::Status(_) => Status::BASIC.map(Self::Status).into(),
            Self::StatusPlus(_) => [Status::Enraged, Status::Poisoned].map(Self::StatusPlus).into(),
            Self::WeaponUp(_) => Range::ALL.map(Self::WeaponUp).into(),
            Self::DualResistance(..) => pairs(kinds().collect(), Self::DualResistance),
            Self::DualHunter(..) => pairs(Species::ALL.into(), Self::DualHunter),
            _ => vec![self],
        }
    }

    /// What it gives whoever has it equipped.
    pub fn passives(self) -> impl Iterator<Item = Passive> {
        let first = match self {
            Self::Antistatus(status) => Some(Passive::ImmuneTo(status)),
            Self::Resistance(kind) | Self::DualResistance(kind, _) => Some(Passive::Resist(kind)),
            Self::Amulet => Some(Passive::Add(Score::MagicDefense, 1)),
            Self::Bulwark | Self::Omnishield => Some(Passive::Add(Score::Defense, 1)),
            Self::Swordbreaker => Some(Passive::Resist(DamageType::Physical)),
            Self::Immunity(kind) => Some(Passive::Immune(kind)),
            Self::PerfectHealth => Some(Passive::ImmuneToAll),
            Self::DamageChange(kind) => Some(Passive::Convert(kind)),
            Self::InitiativeUp => Some(Passive::Add(Score::Initiative, 4)),
            Self::AccuracyUp => Some(Passive::Accuracy(1)),
            Self::MagicUp => Some(Passive::Magic(1)),
            Self::VitalityUp => Some(Passive::Recovery(5)),
            Self::HealingUp => Some(Passive::Healing(5)),
            Self::SpellUp => Some(Passive::Power(Dealt::Spells, 5)),
            Self::WeaponUp(Range::Melee) => Some(Passive::Power(Dealt::Melee, 5)),
            Self::WeaponUp(Range::Ranged) => Some(Passive::Power(Dealt::Ranged, 5)),
            _ => None,
        };
        let second = match self {
            Self::DualResistance(_, kind) => Some(Passive::Resist(kind)),
            Self::Omnishield => Some(Passive::Add(Score::MagicDefense, 1)),
            _ => None,
        };
        first.into_iter().chain(second)
    }

    pub fn inflicts(self) -> Option<Status> {
        if let Self::Status(status) | Self::StatusPlus(status) = self { Some(status) } else { None }
    }

    /// The species that it deals 5 more damage to.
    pub fn hunts(self) -> Vec<Species> {
        match self {
            Self::Hunter(species) => vec![species],
            Self::DualHunter(first, second) => vec![first, second],
            _ => Vec::new(),
        }
    }

    /// Whether an attack's own description already tells of it.
    pub fn shows_in_attack(self) -> bool {
        matches!(self, Self::Magical | Self::Piercing | Self::Multi) || self.inflicts().is_some()
    }

    pub fn describe(self) -> String {
        match self {
            Self::Magical => "rolled against Magic Defense".into(),
            Self::Piercing => "ignores Resistance".into(),
            Self::Multi => "multi (2)".into(),
            Self::Status(status) | Self::StatusPlus(status) => format!("inflicts {status}"),
            Self::Hunter(_) | Self::DualHunter(..) => {
                format!("+5 against {}", listed(self.hunts()))
            }
            _ => listed(self.passives()),
        }
    }
}

fn pairs<T: Copy>(all: Vec<T>, make: fn(T, T) -> Quality) -> Vec<Quality> {
    let from = |(index, first): (usize, &T)| {
        all[index + 1..].iter().map(|second| make(*first, *second)).collect::<Vec<_>>()
    };
    all.iter().enumerate().flat_map(from).collect()
}

/// A rare item as a list of changes to a basic one. All but the Quality are for weapons.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Design {
    pub name: String,
    pub quality: Option<Quality>,
    pub kind: DamageType,
    pub accurate: bool,
    pub heavy: bool,
    pub accuracy: Option<Formula>,
    /// One hand for two, or two for one.
    pub regripped: bool,
}

impl Design {
    /// The item, or the rule that the design breaks.
    pub fn make(&self, base: &Ware) -> Result<Ware, String> {
        let mut ware = base.clone();
        if let Some(quality) = self.quality.filter(|quality| !quality.fits(base.slot())) {
            return Err(format!("{} is not a Quality for this kind of item.", quality.name()));
        }
        if let Ware::Weapon(weapon) = &mut ware {
            use Category::{Brawling, Dagger, Thrown};
            if weapon.price == 0 {
                return Err("A rare weapon starts from one that a shop sells.".into());
            }
            if self.accurate && weapon.bonus > 0 {
                return Err("It has an accuracy bonus already.".into());
            }
            if self.regripped && !weapon.two_handed && weapon.is_of(&[Brawling, Dagger, Thrown]) {
                return Err("Brawling, dagger and thrown weapons take one hand.".into());
            }
            let changed = self.accuracy.filter(|formula| *formula != weapon.accuracy);
            let kind = if self.kind == DamageType::Physical { weapon.kind } else { self.kind };
            let charges = [
                (kind != weapon.kind && weapon.kind == DamageType::Physical, 100),
                (self.accurate, 100),
                (self.heavy, 200),
                (changed.is_some_and(|[first, second]| first == second), 50),
            ];
            weapon.price += charges.iter().filter(|(due, _)| *due).map(|(_, z)| z).sum::<u32>();
            (weapon.kind, weapon.accuracy) = (kind, changed.unwrap_or(weapon.accuracy));
            weapon.bonus += i8::from(self.accurate);
            weapon.two_handed ^= self.regripped;
            let grip = if weapon.two_handed { 4 } else { -4 };
            let change = 4 * i16::from(self.heavy) + grip * i16::from(self.regripped);
            weapon.damage = weapon.damage.saturating_add_signed(change);
            weapon.martial |= weapon.damage >= MARTIAL_DAMAGE;
        }
        let (name, _, quality) = ware.parts_mut();
        quality.into_iter().for_each(|quality| *quality = self.quality.or(*quality));
        *name = match (self.name.trim(), self.quality) {
            ("", Some(quality)) => format!("{name} ({})", quality.name()),
            ("", None) => name.clone(),
            (own, _) => own.to_owned(),
        };
        Ok(ware)
    }
}
