//! Content files as they are written, with other entries named rather than included.

use serde::{Deserialize, Serialize};

use super::{
    creature::Attributes,
    effect::{Effect, Trait},
    gear::Item,
    money::Money,
    spell::Spell,
    terms::{Attribute, CoreSkill, DamageType, Kin, Size, Skill},
    weapon::CombatRoll,
};
use crate::{
    content::record,
    table::{Icon, Temperament},
};

#[derive(Serialize, Deserialize)]
pub enum Record {
    /// Built within the points of its level.
    Hero(Box<Design>),
    Creature(Box<Design>),
    Vocation(SkillRule),
    Skill(SkillRule),
    CombatRoll(Box<CombatRoll>),
    Item(Box<Item>),
    Spell(Box<Spell>),
    /// For random heroes. Each file's add to the others'.
    Names(Vec<String>),
}

record! {
    /// A hero or a creature.
    Design { name: String, icon: Icon, level: u8, }
    optional {
        text: String,
        /// How it changes the way that it is fought.
        trick: String,
        /// Words to find it by, such as where it lives.
        tags: Vec<String>,
        kin: Kin,
        size: Size,
        attributes: Attributes,
        /// Levels in core skills, vocations and vocational skills. A magic skill at 0 is unlocked.
        skills: Vec<(Skill, i8)>,
        flaws: Vec<Flaw>,
        traits: Vec<Trait>,
        held: Vec<String>,
        worn: Vec<String>,
        /// At hand, with how many of each.
        carried: Vec<(String, u16)>,
        /// In the largest container that is worn.
        packed: Vec<(String, u16)>,
        money: Money,
        destiny: u8,
        /// How the plain AI plays it, if not as its sheet suggests.
        temperament: Option<Temperament>,
    }
}

record! {
    /// A vocation or a vocational skill.
    SkillRule { name: String, attributes: Vec<Attribute>, }
    optional {
        text: String,
        /// A vocation's skills.
        skills: Vec<String>,
        /// What anybody who has it gains.
        grants: Vec<Effect>,
        /// Weapon skills that are one step away on its ladder.
        next_to: Vec<String>,
        magic: Option<Magic>,
    }
}

record! {
    #[derive(Default)]
    Magic {}
    optional {
        /// Without any, it has no Combat Roll.
        damage: Vec<DamageType>,
        /// It can fight in melee as well as at range.
        melee: bool,
        /// What its spells cost, if not mana.
        resource: Option<String>,
        /// Another magic skill whose spells it casts.
        like: Option<String>,
        /// What a warding spell gives, if not Minor Resistance to its own damage.
        wards: Vec<Effect>,
    }
}

record! {
    /// A disabling characteristic.
    Flaw { name: String, }
    optional { lowers: Option<Lowered>, }
}

/// What a disabling characteristic sets to -1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lowered {
    Skill(CoreSkill),
    Attribute(Attribute),
}
