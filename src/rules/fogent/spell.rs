//! Spells, and whatever else is a skill check with an outcome: a monster's howl, a potion.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{
    effect::Effect,
    measures::{Area, Range},
    terms::{Condition, CoreSkill, Kin, Severity, Skill},
};
use crate::{
    content::record,
    named::{counted, listed, named_enum},
};

/// A round is ten seconds.
pub const ROUNDS_TO_A_MINUTE: u32 = 6;
pub const ROUNDS_TO_AN_HOUR: u32 = 60 * ROUNDS_TO_A_MINUTE;
/// What a spell costs unless its skill draws on something else.
pub const MANA: &str = "Mana";

record! {
    Spell { name: String, }
    optional {
        text: String,
        /// Without one, any magic skill casts it; an item's needs no roll.
        skill: Option<Skill>,
        /// Its Challenge Level.
        level: u8,
        cost: u16,
        range: Range,
        area: Option<Area>,
        lasts: Span,
        concentration: bool,
        /// It takes an hour, and so cannot be cast in a fight.
        ritual: bool,
        /// A target that rolls this and gets as many wins as the caster is spared.
        resisted_by: Option<CoreSkill>,
        /// The target resists with advantage during a fight.
        wary: bool,
        retry: Option<Retry>,
        ends: Vec<Ending>,
        /// The kinds of creature that it works on, if not all.
        only: Vec<Kin>,
        not: Vec<Kin>,
        /// It reaches every ally in range.
        allies: bool,
        /// What each point that is spent beyond its cost buys.
        upcast: Option<Upcast>,
        does: Vec<Outcome>,
        /// The caster picks one of these as well.
        one_of: Vec<(String, Outcome)>,
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Outcome {
    Heal(Severity),
    /// Stops a Serious or Fatal injury from getting worse.
    Stabilize,
    /// The target has these for as long as the spell lasts.
    Grant(Vec<Effect>),
    /// The area is difficult terrain.
    Mire,
    /// Whoever is in the area, enters it or ends a round in it must resist or fall prone.
    Slick,
    /// The caster's weapons gain the damage types of the skill.
    Infuse,
    /// The target gains the resistances of the skill.
    Ward,
    /// The weapon that the caster holds has these for good.
    Enchant(Vec<Effect>),
    /// The caster goes to a free place in sight.
    Teleport,
    /// The caster gains an item.
    Create(String),
    /// A d20 says how much is learned.
    Glimpse,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Span {
    #[default]
    Instant,
    /// This many rounds after the one that it starts in.
    Rounds(u16),
    Minutes(u16),
    Hours(u16),
    Indefinite,
}

impl Span {
    /// How many ends of rounds it has to go; `None` has no end.
    pub fn rounds(self) -> Option<u32> {
        match self {
            Self::Instant => Some(1),
            Self::Rounds(rounds) => Some(u32::from(rounds) + 1),
            Self::Minutes(minutes) => Some(u32::from(minutes) * ROUNDS_TO_A_MINUTE),
            Self::Hours(hours) => Some(u32::from(hours) * ROUNDS_TO_AN_HOUR),
            Self::Indefinite => None,
        }
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (count, unit) = match *self {
            Self::Instant => return f.write_str("instant"),
            Self::Indefinite => return f.write_str("indefinite"),
            Self::Rounds(count) => (count, "round"),
            Self::Minutes(count) => (count, "minute"),
            Self::Hours(count) => (count, "hour"),
        };
        f.write_str(&counted(count, unit))
    }
}

named_enum! {
    /// When a target may try again to resist.
    Retry { EachRound = "at the end of each round", ByAction = "with an action" }
}

named_enum! {
    /// What ends a spell early.
    Ending {
        Armored = "the target wears armor",
        Betrayed = "the caster's side attacks the target",
        Striking = "the target attacks or casts",
    }
}

named_enum! { Upcast { Tier = "a higher heal", Target = "another target", Copy = "another item" } }

impl Spell {
    pub fn outcomes(&self) -> impl Iterator<Item = &Outcome> {
        self.does.iter().chain(self.one_of.iter().map(|(_, outcome)| outcome))
    }

    /// It is rolled and paid for, and the GM says what comes of it.
    pub fn is_narrative(&self) -> bool {
        self.outcomes().next().is_none()
    }

    pub fn is_hostile(&self) -> bool {
        self.resisted_by.is_some()
    }

    pub fn works_on(&self, kin: Kin) -> bool {
        (self.only.is_empty() || self.only.contains(&kin)) && !self.not.contains(&kin)
    }

    /// "CL 2, costs 2, 1 minute, resisted by Will: Paralyzed".
    pub fn summary(&self) -> String {
        let terms = [
            (self.level > 0).then(|| format!("CL {}", self.level)),
            (self.cost > 0).then(|| format!("costs {}", self.cost)),
            (self.lasts != Span::Instant).then(|| self.lasts.to_string()),
            self.concentration.then(|| "concentration".into()),
            self.ritual.then(|| "takes an hour".into()),
            self.resisted_by.map(|skill| format!("resisted by {skill}")),
        ];
        let options = self.one_of.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>();
        let options = (!options.is_empty()).then(|| options.join(" or "));
        let does = listed(self.does.iter().map(ToString::to_string).chain(options));
        let parts = [listed(terms.into_iter().flatten()), does];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(": ")
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Heal(Severity::Complete) => f.write_str("Revival Heal"),
            Self::Heal(tier) => write!(f, "{tier} Heal"),
            Self::Stabilize => f.write_str("stabilizes"),
            Self::Grant(effects) => f.write_str(&listed(effects)),
            Self::Mire => f.write_str("difficult terrain"),
            Self::Slick => write!(f, "{} for whoever slips", Condition::Prone),
            Self::Infuse => f.write_str("weapons gain the skill's damage"),
            Self::Ward => f.write_str("the skill's resistances"),
            Self::Enchant(effects) => write!(f, "the weapon gains: {}", listed(effects)),
            Self::Teleport => f.write_str("teleports"),
            Self::Create(item) => write!(f, "makes {item}"),
            Self::Glimpse => f.write_str("a d20 for how deep the secret lies"),
        }
    }
}
