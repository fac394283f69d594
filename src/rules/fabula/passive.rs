//! What is always on: a skill, a class benefit, a Quality or a lasting effect.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{
    knack::Knack,
    terms::{
        Action, Affinity, Attribute, DamageType, Discipline, Formula, Range, Score, Species, Status,
    },
};
use crate::named::named_enum;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Passive {
    Add(Score, i16),
    /// The score counts as at least this.
    Floor(Score, i16),
    Accuracy(i16),
    AccuracyAt(Range, i16),
    Magic(i16),
    MagicWithArcaneWeapon(i16),
    Opposed(i16),
    /// Defense with no shield and no martial armor.
    Dodge(i16),
    DefenseAgainst(Range, i16),
    /// Less damage with a shield or martial armor, before Affinities.
    Bulwark(i16),
    /// One die size up.
    Raise(Attribute),
    Resist(DamageType),
    Immune(DamageType),
    Absorb(DamageType),
    Vulnerable(DamageType),
    ResistAll,
    /// More damage from one type, before Affinities.
    Exposed(DamageType, i16),
    /// More damage of any type, or less if negative.
    Frail(i16),
    ImmuneTo(Status),
    ImmuneToAll,
    /// Extra damage.
    Power(Dealt, i16),
    /// Its damage of this type ignores Resistance.
    Pierce(DamageType),
    /// Its attacks deal this type.
    Imbue(DamageType),
    /// All its damage is of this type.
    Convert(DamageType),
    /// It may pay to give a hit this type.
    Infuse(DamageType),
    /// More Hit Points whenever it recovers any.
    Recovery(i16),
    /// More Hit Points from the spells that it casts.
    Healing(i16),
    Forbids(Action),
    /// The action costs this many Mind Points more.
    Taxes(Action, i16),
    MartialWeapons(Range),
    MartialArmor,
    MartialShields,
    Ritual(Discipline, Formula),
    Mimics(Species),
    MimicCheck(Formula),
    /// For its companion.
    Companion(Attribute),
    Knack(Knack, i16),
}

named_enum! {
    Dealt {
        All = "all",
        Attacks = "attack",
        Melee = "melee",
        Ranged = "ranged",
        Spells = "spell",
    }
}

/// How long a lasting effect lasts. None outlasts the scene, and most end if its user falls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Span {
    Scene,
    Round,
    /// Until its user's next turn starts.
    UsersTurn,
    /// Until its user's next turn ends.
    UsersTurnEnd,
    /// Until its bearer's next turn ends.
    OwnTurn,
    ThisTurn,
    /// Until it has mattered this many times.
    Uses(u8),
    /// Until its user's Arcanum is dismissed.
    Merged,
}

impl Span {
    /// Follows what lasts.
    pub fn words(self) -> &'static str {
        match self {
            Self::Scene | Self::Merged | Self::Uses(0 | 1) => "",
            Self::Round => " this round",
            Self::UsersTurn => " until the user's turn",
            Self::UsersTurnEnd => " through the user's next turn",
            Self::OwnTurn => " through its next turn",
            Self::ThisTurn => " this turn",
            Self::Uses(2) => ", twice",
            Self::Uses(_) => ", several times",
        }
    }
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
            | Self::Opposed(n)
            | Self::Dodge(n)
            | Self::DefenseAgainst(_, n)
            | Self::Bulwark(n)
            | Self::Exposed(_, n)
            | Self::Frail(n)
            | Self::Power(_, n)
            | Self::Recovery(n)
            | Self::Healing(n)
            | Self::Knack(_, n) => Some(n),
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

    pub fn is(self, knack: Knack) -> bool {
        matches!(self, Self::Knack(own, _) if own == knack)
    }

    pub fn adds_to(self, score: Score) -> i32 {
        if let Self::Add(to, n) = self
            && to == score
        {
            n.into()
        } else {
            0
        }
    }

    pub fn affinity_to(self, kind: DamageType) -> Option<Affinity> {
        let (to, affinity) = match self {
            Self::ResistAll => (kind, Affinity::Resistant),
            Self::Resist(to) => (to, Affinity::Resistant),
            Self::Immune(to) => (to, Affinity::Immune),
            Self::Absorb(to) => (to, Affinity::Absorbs),
            Self::Vulnerable(to) => (to, Affinity::Vulnerable),
            _ => return None,
        };
        (to == kind).then_some(affinity)
    }

    pub fn is_helpful(mut self) -> bool {
        match self {
            Self::Knack(knack, _) => knack.is_helpful(),
            Self::Frail(n) | Self::Exposed(_, n) => n < 0,
            Self::Vulnerable(_) | Self::Forbids(_) | Self::Taxes(..) => false,
            _ => self.amount_mut().is_none_or(|n| *n >= 0),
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
            Self::Opposed(n) => write!(f, "Opposed Checks {n:+}"),
            Self::Dodge(n) => write!(f, "Defense {n:+} without shield or martial armor"),
            Self::DefenseAgainst(range, n) => write!(f, "Defense {n:+} against {range} attacks"),
            Self::Bulwark(n) => write!(f, "{n} less damage behind a shield or martial armor"),
            Self::Raise(attribute) => write!(f, "{attribute} one size up"),
            Self::Resist(kind) => write!(f, "resists {kind}"),
            Self::Immune(kind) => write!(f, "immune to {kind} damage"),
            Self::Absorb(kind) => write!(f, "absorbs {kind}"),
            Self::Vulnerable(kind) => write!(f, "vulnerable to {kind}"),
            Self::ResistAll => f.write_str("resists all damage"),
            Self::Exposed(kind, n) => write!(f, "{kind} damage taken {n:+}"),
            Self::Frail(n) => write!(f, "damage taken {n:+}"),
            Self::ImmuneTo(status) => write!(f, "immune to {status}"),
            Self::ImmuneToAll => f.write_str("immune to statuses"),
            Self::Power(dealt, n) => write!(f, "{dealt} damage {n:+}"),
            Self::Pierce(kind) => write!(f, "its {kind} damage ignores Resistance"),
            Self::Imbue(kind) => write!(f, "attacks deal {kind} damage"),
            Self::Convert(kind) => write!(f, "deals only {kind} damage"),
            Self::Infuse(kind) => write!(f, "{kind} infusion"),
            Self::Recovery(n) => write!(f, "HP recovered {n:+}"),
            Self::Healing(n) => write!(f, "healing spells {n:+}"),
            Self::Forbids(action) => write!(f, "no {action} action"),
            Self::Taxes(action, n) => write!(f, "{action} costs {n} MP"),
            Self::MartialWeapons(range) => write!(f, "martial {range} weapons"),
            Self::MartialArmor => f.write_str("martial armor"),
            Self::MartialShields => f.write_str("martial shields"),
            Self::Ritual(discipline, _) => write!(f, "Rituals of {discipline}"),
            Self::Mimics(species) => write!(f, "mimics {species} spells"),
            Self::MimicCheck([first, second]) => write!(f, "mimics with {first} + {second}"),
            Self::Companion(attribute) => {
                write!(f, "its companion has +10 HP and more {attribute}")
            }
            Self::Knack(knack, n) => f.write_str(&knack.name().replace('#', &n.to_string())),
        }
    }
}
