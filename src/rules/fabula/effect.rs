//! The vocabulary in which spells, items, skills and reactions say what they do.

use std::{collections::BTreeMap, fmt};

use serde::{Deserialize, Serialize};

use super::{
    gear::{Category, Weapon},
    knack::Knack,
    passive::{Passive, Span},
    terms::{DamageType, Pierce, Pool, Range, Species, Status},
};
use crate::{
    content::{is_default, record},
    named::{listed, named_enum},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Effect {
    Damage {
        amount: u16,
        #[serde(default)]
        kind: DamageType,
        #[serde(default, skip_serializing_if = "is_default")]
        pierce: Pierce,
        /// The user regains half of the Hit Points lost, in this pool.
        #[serde(default, skip_serializing_if = "is_default")]
        drain: Option<Pool>,
        /// Larger amounts, by the user's level.
        #[serde(default, skip_serializing_if = "is_default")]
        from_level: BTreeMap<u8, u16>,
    },
    LoseMp {
        amount: u16,
        /// The user regains half of the Mind Points lost.
        #[serde(default, skip_serializing_if = "is_default")]
        drain: bool,
    },
    /// A loss, which no Affinity changes.
    LoseHp {
        amount: u16,
        #[serde(default, skip_serializing_if = "is_default")]
        plus_half_level: bool,
    },
    Restore {
        pool: Pool,
        amount: u16,
        #[serde(default, skip_serializing_if = "is_default")]
        from_level: BTreeMap<u8, u16>,
    },
    Inflict(Status),
    Cure(Status),
    CureAll,
    Lasting(Passive, Span),
    /// Ends the spells on the target.
    Dispel,
    /// The target attacks at once.
    FreeAttack(Box<Lunge>),
    FreeEquipment,
    /// The target's companion takes an action.
    Command,
    /// The target takes the next turn.
    GoNext,
    /// A hero who surrendered gets up, once a scene.
    Revive,
    Leave,
    /// The target fights for the user.
    Control,
    BreakShield,
    BreakArmor,
    /// This many Inventory Points from a soldier, or a soul treasure from anyone else.
    Steal(u16),
    /// The user bleeds for its Might die, and strikes for that and this much more.
    ShadowStrike(u16),
    /// Rolls this many Willpower dice on the Gamble table.
    Gamble(u8),
    /// Rolls this many d20 on the alchemy tables.
    Mix(u8),
    /// Makes the named weapon with this damage type.
    Craft(String, DamageType),
    /// Makes any basic item; a weapon has this damage type.
    Forge(DamageType),
    /// A creature of the bestiary joins the user, while fewer than this many of it stand.
    Call(String, u8),
    /// Lands on others than the target.
    On(Aim, Box<Effect>),
    /// Lands only on a target that passes the test.
    If(Test, Box<Effect>),
    /// For the people at the table to judge.
    Narrative(String),
}

named_enum! {
    Aim {
        User = "self",
        Allies = "each ally",
        Enemies = "each enemy",
        Everyone = "everyone",
    }
}

record! {
    /// The terms of a free attack.
    #[derive(Default)]
    Lunge {}
    optional {
        range: Option<Range>,
        /// If there are any, the weapon must be of one.
        categories: Vec<Category>,
        no_high_roll: bool,
        single: bool,
        harmless: bool,
        /// A melee attack reaches as a ranged one does.
        reach: bool,
        extra: u16,
        /// The extra damage is for these weapons only, if there are any.
        extra_with: Vec<Category>,
        /// Nothing else can change it.
        kind: Option<DamageType>,
        on_hit: Vec<Effect>,
    }
}

impl Lunge {
    pub fn allows(&self, weapon: &Weapon) -> bool {
        self.range.is_none_or(|range| range == weapon.range)
            && (self.categories.is_empty() || weapon.is_of(&self.categories))
    }
}

/// Something that is true or false of a creature.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Test {
    User,
    Ally,
    Afflicted(Status),
    InCrisis,
    Airborne,
    Soldier,
    Species(Species),
    Level(u8),
    /// A hero who has surrendered, and has not been revived in this scene.
    Fallen,
    /// The party knows two of its Traits.
    Known,
    /// It has a turn left this round.
    Waiting,
    LastTurn,
    /// Its companion is here, and has not acted this turn.
    Attended,
    InConflict,
    /// The user passes this, whoever the target is.
    Own(Box<Test>),
    Not(Box<Test>),
    All(Vec<Test>),
    Any(Vec<Test>),
}

impl Test {
    /// Follows a subject: "must not be in the air".
    pub fn demand(&self) -> String {
        match self {
            Self::Not(test) => format!("must not be {test}"),
            test => format!("must be {test}"),
        }
    }
}

impl fmt::Display for Test {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let joined = |tests: &[Test], word| {
            tests.iter().map(ToString::to_string).collect::<Vec<_>>().join(word)
        };
        match self {
            Self::User => f.write_str("the user"),
            Self::Ally => f.write_str("on the user's side"),
            Self::Afflicted(status) => write!(f, "{status}"),
            Self::InCrisis => f.write_str("in Crisis"),
            Self::Airborne => f.write_str("in the air"),
            Self::Soldier => f.write_str("a soldier"),
            Self::Species(species) => write!(f, "of the {species} species"),
            Self::Level(level) => write!(f, "of level {level} or more"),
            Self::Fallen => f.write_str("a hero who has surrendered for the first time"),
            Self::Known => f.write_str("known by two Traits"),
            Self::Waiting => f.write_str("yet to act"),
            Self::LastTurn => f.write_str("on its last turn of the round"),
            Self::Attended => f.write_str("with a companion that has not acted this turn"),
            Self::InConflict => f.write_str("in a conflict"),
            Self::Own(test) => write!(f, "the user is {test}"),
            Self::Not(test) => write!(f, "not {test}"),
            Self::All(tests) => f.write_str(&joined(tests, " and ")),
            Self::Any(tests) => f.write_str(&joined(tests, " or ")),
        }
    }
}

impl Effect {
    pub fn damage(amount: u16, kind: DamageType) -> Self {
        let from_level = BTreeMap::new();
        Self::Damage { amount, kind, pierce: Pierce::Nothing, drain: None, from_level }
    }

    pub fn restore(pool: Pool, amount: u16) -> Self {
        Self::Restore { pool, amount, from_level: BTreeMap::new() }
    }

    pub fn knack(knack: Knack, amount: i32, span: Span) -> Self {
        Self::Lasting(Passive::Knack(knack, amount as i16), span)
    }

    /// The effect inside any `On` and `If`.
    pub fn core(&self) -> &Self {
        if let Self::On(_, inner) | Self::If(_, inner) = self { inner.core() } else { self }
    }

    pub fn core_mut(&mut self) -> &mut Self {
        match self {
            Self::On(_, inner) | Self::If(_, inner) => inner.core_mut(),
            _ => self,
        }
    }

    pub fn is_damage(&self) -> bool {
        matches!(self.core(), Self::Damage { .. })
    }

    pub fn is_hostile(&self) -> bool {
        match self {
            Self::Damage { .. } | Self::LoseMp { .. } | Self::LoseHp { .. } | Self::Inflict(_) => {
                true
            }
            Self::Dispel | Self::Leave | Self::Control | Self::Steal(_) => true,
            Self::BreakShield | Self::BreakArmor => true,
            Self::Lasting(passive, _) => !passive.is_helpful(),
            Self::If(_, inner) => inner.is_hostile(),
            _ => false,
        }
    }

    /// The effect as a user of this level makes it.
    pub fn at_level(mut self, level: u8) -> Self {
        if let Self::Damage { amount, from_level, .. } | Self::Restore { amount, from_level, .. } =
            self.core_mut()
        {
            *amount = from_level.range(..=level).next_back().map_or(*amount, |(_, more)| *more);
            from_level.clear();
        }
        self
    }

    /// Adds extra damage, if it deals any.
    pub fn add_damage(&mut self, extra: i32) {
        if let Self::Damage { amount, .. } = self.core_mut() {
            *amount = amount.saturating_add_signed(extra as i16);
        }
    }

    pub fn retype(&mut self, to: DamageType) {
        if let Self::Damage { kind, .. } = self.core_mut() {
            *kind = to;
        }
    }

    /// The effect of a skill at a Skill Level.
    pub fn times(mut self, level: u8) -> Self {
        match self.core_mut() {
            Self::Damage { amount, .. }
            | Self::LoseMp { amount, .. }
            | Self::Restore { amount, .. }
            | Self::Steal(amount)
            | Self::ShadowStrike(amount) => *amount = amount.saturating_mul(level.into()),
            Self::Lasting(passive @ Passive::Frail(_), _) => *passive = passive.times(level),
            Self::FreeAttack(lunge) => {
                lunge.on_hit = lunge.on_hit.drain(..).map(|effect| effect.times(level)).collect();
            }
            _ => {}
        }
        self
    }

    /// With `high_roll`, damage and lost Mind Points add it.
    pub fn describe(&self, high_roll: bool) -> String {
        let plus = if high_roll { "HR + " } else { "" };
        let when = |on: bool, text: &'static str| if on { text } else { "" };
        match self {
            Self::Damage { amount, kind, pierce, drain, .. } => {
                format!("{plus}{amount} {kind}{pierce}{}", when(drain.is_some(), ", draining half"))
            }
            Self::LoseMp { amount, drain } => {
                format!("{plus}{amount} MP lost{}", when(*drain, ", draining half"))
            }
            Self::LoseHp { amount, plus_half_level } => {
                format!("{amount} HP lost{}", when(*plus_half_level, ", plus half its level"))
            }
            Self::Restore { pool, amount, .. } => format!("+{amount} {pool}"),
            Self::Inflict(status) => status.to_string(),
            Self::Cure(status) => format!("cures {status}"),
            Self::CureAll => "cures every status".into(),
            Self::Lasting(passive, span) => format!("{passive}{}", span.words()),
            Self::Dispel => "ends lasting spells".into(),
            Self::FreeAttack(lunge) if lunge.harmless => {
                format!("a hit: {}", listed(lunge.on_hit.iter().map(|hit| hit.describe(false))))
            }
            Self::FreeAttack(lunge) => {
                format!("a free attack{}", when(lunge.reach, " that reaches flyers"))
            }
            Self::FreeEquipment => "a free Equipment action".into(),
            Self::Command => "its companion acts".into(),
            Self::GoNext => "acts next".into(),
            Self::Revive => "gets up at its Crisis score".into(),
            Self::Leave => "leaves the scene".into(),
            Self::Control => "changes sides".into(),
            Self::BreakShield => "breaks a shield".into(),
            Self::BreakArmor => "breaks armor".into(),
            Self::Steal(points) => format!("{points} IP, or a soul treasure"),
            Self::ShadowStrike(extra) => {
                format!("loses a MIG roll of HP for a dark attack with that + {extra} more damage")
            }
            Self::Gamble(1) => "one WLP die of chaos".into(),
            Self::Gamble(dice) => format!("the pick of {dice} WLP dice of chaos"),
            Self::Mix(dice) => format!("a potion from {dice}d20"),
            Self::Craft(name, kind) => format!("{kind} {name}"),
            Self::Forge(_) => "makes a basic item".into(),
            Self::Call(name, _) => format!("calls {name}"),
            Self::On(aim, inner) => format!("{aim}: {}", inner.describe(false)),
            Self::If(test, inner) => format!("if {test}: {}", inner.describe(high_roll)),
            Self::Narrative(text) => text.clone(),
        }
    }
}

record! {
    /// What a creature does by itself. The effects land on whoever set it off, or else on itself.
    Reaction { on: Trigger, effects: Vec<Effect>, }
    optional {}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trigger {
    HitBy(Range),
    Missed,
    DamagedBy(DamageType),
    HurtBySpell,
    Crisis,
    /// At 0 Hit Points: a Final Act.
    Fall,
    AllyFalls,
    RoundEnd,
}

impl fmt::Display for Trigger {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::HitBy(range) => write!(f, "when hit by a {range} attack"),
            Self::Missed => f.write_str("when missed"),
            Self::DamagedBy(kind) => write!(f, "when dealt {kind} damage"),
            Self::HurtBySpell => f.write_str("when hurt by a spell"),
            Self::Crisis => f.write_str("on entering Crisis"),
            Self::Fall => f.write_str("at 0 HP"),
            Self::AllyFalls => f.write_str("when an ally falls"),
            Self::RoundEnd => f.write_str("as each round ends"),
        }
    }
}

impl fmt::Display for Reaction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.on, listed(self.effects.iter().map(|e| e.describe(false))))
    }
}
