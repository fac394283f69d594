//! The vocabulary in which spells, items and skills are written.

use std::{collections::BTreeMap, fmt};

use serde::{Deserialize, Serialize};

use super::terms::{Attribute, DamageType, Pool, Range, Score, Status};
use crate::named::listed;

/// A spell or an inventory item.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ability {
    pub name: String,
    #[serde(default)]
    pub text: String,
    pub cost: Cost,
    #[serde(default)]
    pub targets: Targets,
    /// Needs a Magic Check against each target's Magic Defense.
    #[serde(default)]
    pub offensive: bool,
    #[serde(default)]
    pub effects: Vec<Effect>,
    /// The user picks one of these as well.
    #[serde(default)]
    pub one_of: Vec<Effect>,
    /// What a critical success may be spent on, for each target hit.
    #[serde(default)]
    pub opportunity: Vec<Effect>,
}

impl Ability {
    pub fn effects_with(&self, pick: usize) -> Vec<Effect> {
        self.effects.iter().chain(self.one_of.get(pick)).cloned().collect()
    }

    pub fn is_hostile(&self) -> bool {
        self.offensive || self.effects_with(0).iter().any(Effect::is_hostile)
    }

    /// "10 MP each, up to 3 targets: HR + 15 fire".
    pub fn summary(&self) -> String {
        let describe = |effect: &Effect| effect.describe(self.offensive);
        let choice: Vec<String> = self.one_of.iter().map(describe).collect();
        // "cures dazed or slow", rather than "cures dazed or cures slow".
        let choice = choice.split_first().map(|(first, rest)| {
            let opening = first.split_inclusive(' ').next().unwrap_or_default();
            rest.iter().fold(first.clone(), |all, next| {
                format!("{all} or {}", next.strip_prefix(opening).unwrap_or(next))
            })
        });
        let effects = listed(self.effects.iter().map(describe).chain(choice));
        format!("{}, {}: {effects}", self.cost, self.targets)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cost {
    Mp(u16),
    /// For each target.
    MpEach(u16),
    Ip(u16),
}

impl Cost {
    /// Mind Points and Inventory Points for this many targets.
    pub fn total(self, targets: usize) -> (i32, i32) {
        match self {
            Self::Mp(mp) => (mp.into(), 0),
            Self::MpEach(mp) => (i32::from(mp).saturating_mul(targets as i32), 0),
            Self::Ip(ip) => (0, ip.into()),
        }
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Mp(mp) => write!(f, "{mp} MP"),
            Self::MpEach(mp) => write!(f, "{mp} MP each"),
            Self::Ip(ip) => write!(f, "{ip} IP"),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Targets {
    User,
    #[default]
    One,
    UpTo(u8),
    Any,
}

impl Targets {
    pub fn most(self) -> usize {
        match self {
            Self::User | Self::One => 1,
            Self::UpTo(most) => usize::from(most.max(1)),
            Self::Any => usize::MAX,
        }
    }
}

impl fmt::Display for Targets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::User => f.write_str("self"),
            Self::One => f.write_str("one target"),
            Self::UpTo(most) => write!(f, "up to {most} targets"),
            Self::Any => f.write_str("any number of targets"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Effect {
    /// The High Roll is added if there was a check.
    Damage {
        amount: u16,
        #[serde(default)]
        kind: DamageType,
        /// Ignores Resistance.
        #[serde(default)]
        pierce: bool,
        /// The user regains half of the Hit Points lost, in this pool.
        #[serde(default)]
        drain: Option<Pool>,
    },
    /// The High Roll is added if there was a check.
    LoseMp {
        amount: u16,
        /// The user regains half of the Mind Points lost.
        #[serde(default)]
        drain: bool,
    },
    Restore {
        pool: Pool,
        amount: u16,
        /// Larger amounts, by the user's level.
        #[serde(default)]
        from_level: BTreeMap<u8, u16>,
    },
    Inflict(Status),
    Cure(Status),
    CureAll,
    /// Lasts until the conflict ends or the user falls.
    ForScene(Passive),
    /// Lasts until the round ends.
    ForRound(Passive),
}

impl Effect {
    pub fn damage(amount: u16, kind: DamageType) -> Self {
        Self::Damage { amount, kind, pierce: false, drain: None }
    }

    pub fn restore(pool: Pool, amount: u16) -> Self {
        Self::Restore { pool, amount, from_level: BTreeMap::new() }
    }

    pub fn is_hostile(&self) -> bool {
        match self {
            Self::Damage { .. } | Self::LoseMp { .. } | Self::Inflict(_) => true,
            Self::ForScene(passive) | Self::ForRound(passive) => !passive.is_helpful(),
            Self::Restore { .. } | Self::Cure(_) | Self::CureAll => false,
        }
    }

    /// The effect as a user of this level makes it, with `extra` damage.
    pub fn scaled(mut self, level: u8, extra: u16) -> Self {
        match &mut self {
            Self::Damage { amount, .. } => *amount = amount.saturating_add(extra),
            Self::Restore { amount, from_level, .. } => {
                *amount = from_level.range(..=level).next_back().map_or(*amount, |(_, more)| *more);
            }
            _ => {}
        }
        self
    }

    pub fn describe(&self, with_check: bool) -> String {
        let high_roll = if with_check { "HR + " } else { "" };
        let when = |on: bool, text: &'static str| if on { text } else { "" };
        match self {
            Self::Damage { amount, kind, pierce, drain } => format!(
                "{high_roll}{amount} {kind}{}{}",
                when(*pierce, " past Resistance"),
                when(drain.is_some(), ", draining half"),
            ),
            Self::LoseMp { amount, drain } => {
                format!("{high_roll}{amount} MP lost{}", when(*drain, ", draining half"))
            }
            Self::Restore { pool, amount, .. } => format!("+{amount} {pool}"),
            Self::Inflict(status) => status.to_string(),
            Self::Cure(status) => format!("cures {status}"),
            Self::CureAll => "cures every status".into(),
            Self::ForScene(passive) => passive.to_string(),
            Self::ForRound(passive) => format!("{passive} this round"),
        }
    }
}

/// Something that is always on: a skill, a class benefit or a lasting spell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Passive {
    Add(Score, i16),
    /// The score counts as at least this.
    Floor(Score, i16),
    Accuracy(i16),
    AccuracyAt(Range, i16),
    Magic(i16),
    MagicWithArcaneWeapon(i16),
    /// Defense with no shield and no martial armor.
    Dodge(i16),
    /// Less damage with a shield or martial armor, before Affinities.
    Bulwark(i16),
    /// One die size up.
    Raise(Attribute),
    Resist(DamageType),
    /// More damage from one type, before Affinities.
    Exposed(DamageType, i16),
    ImmuneTo(Status),
    MartialWeapons(Range),
    MartialArmor,
    MartialShields,
    /// A free melee attack after an enemy's melee attack with an even Result.
    Counterattack,
}

impl Passive {
    /// The number that grows with a Skill Level, if it has one.
    pub fn amount_mut(&mut self) -> Option<&mut i16> {
        match self {
            Self::Add(_, n)
            | Self::Accuracy(n)
            | Self::AccuracyAt(_, n)
            | Self::Magic(n)
            | Self::MagicWithArcaneWeapon(n)
            | Self::Dodge(n)
            | Self::Bulwark(n) => Some(n),
            _ => None,
        }
    }

    /// The passive at a Skill Level.
    pub fn times(mut self, level: u8) -> Self {
        if let Some(amount) = self.amount_mut() {
            *amount = amount.saturating_mul(level.into());
        }
        self
    }

    pub fn is_helpful(self) -> bool {
        match self {
            Self::Add(_, n) | Self::Accuracy(n) | Self::AccuracyAt(_, n) | Self::Magic(n) => n >= 0,
            Self::Exposed(..) => false,
            _ => true,
        }
    }
}

impl fmt::Display for Passive {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Add(score, n) => write!(f, "{score} {n:+}"),
            Self::Floor(score, n) => write!(f, "{score} at least {n}"),
            Self::Accuracy(n) => write!(f, "accuracy {n:+}"),
            Self::AccuracyAt(range, n) => write!(f, "{range} accuracy {n:+}"),
            Self::Magic(n) => write!(f, "Magic Checks {n:+}"),
            Self::MagicWithArcaneWeapon(n) => write!(f, "Magic Checks {n:+} with an arcane weapon"),
            Self::Dodge(n) => write!(f, "Defense {n:+} without shield or martial armor"),
            Self::Bulwark(n) => write!(f, "{n} less damage behind a shield or martial armor"),
            Self::Raise(attribute) => write!(f, "{attribute} one size up"),
            Self::Resist(kind) => write!(f, "resists {kind}"),
            Self::Exposed(kind, n) => write!(f, "takes {n} more {kind} damage"),
            Self::ImmuneTo(status) => write!(f, "immune to {status}"),
            Self::MartialWeapons(range) => write!(f, "martial {range} weapons"),
            Self::MartialArmor => f.write_str("martial armor"),
            Self::MartialShields => f.write_str("martial shields"),
            Self::Counterattack => {
                f.write_str("strikes back at a melee attack with an even Result")
            }
        }
    }
}
