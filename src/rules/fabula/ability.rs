//! Whatever a creature can choose to use: a spell, an item, a skill's action or an Arcanum.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{
    effect::{Effect, Test},
    terms::{Formula, Species},
};
use crate::{content::record, named::listed};

record! {
    Ability { name: String, }
    optional {
        text: String,
        /// The list that a spell is learned from.
        class: String,
        form: Form,
        cost: Cost,
        targets: Targets,
        /// Needs a Magic Check against each target's Magic Defense, and adds its High Roll.
        offensive: bool,
        contest: Option<Contest>,
        /// Added to the contest's check.
        bonus: i8,
        /// What a target must be.
        only: Option<Test>,
        /// What its user must be.
        when: Option<Test>,
        effects: Vec<Effect>,
        /// The user picks one of these as well.
        one_of: Vec<Effect>,
        /// Takes the place of `effects` on a single target.
        alone: Vec<Effect>,
        /// What a critical success may be spent on, for each target hit.
        opportunity: Vec<Effect>,
        /// How many different picks one action buys, each at the full cost.
        picks: u8,
        /// Repetition applies to it.
        spoken: bool,
        /// For a mimicked spell, whom it was learned from.
        learned_from: Option<Species>,
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Form {
    #[default]
    Skill,
    Spell,
    Item,
    Potion,
    /// A spell that is cast through the Inventory action.
    Sphere,
    /// Each names its Arcanum.
    Summon(String),
    Dismiss(String),
}

/// A check other than a Magic Check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Contest {
    Opposed(Formula),
    AgainstMagicDefense(Formula),
}

impl Ability {
    pub fn simple(name: &str, form: Form, targets: Targets, effects: Vec<Effect>) -> Self {
        Self { form, targets, effects, ..Self::with(name.to_owned()) }
    }

    pub fn effects_with(&self, pick: usize, targets: usize) -> Vec<Effect> {
        let fixed =
            if targets == 1 && !self.alone.is_empty() { &self.alone } else { &self.effects };
        // The pick comes first, so that a free attack is made with it.
        let (attacks, others): (Vec<_>, Vec<_>) =
            fixed.iter().partition(|effect| matches!(effect.core(), Effect::FreeAttack(_)));
        others.into_iter().chain(self.one_of.get(pick)).chain(attacks).cloned().collect()
    }

    /// Its usual effects, and the one of `one_of` that is picked.
    pub fn picked(&self, pick: usize) -> impl Iterator<Item = &Effect> {
        self.effects.iter().chain(self.one_of.get(pick))
    }

    pub fn all_effects(&self) -> impl Iterator<Item = &Effect> {
        self.effects.iter().chain(&self.one_of).chain(&self.alone).chain(&self.opportunity)
    }

    pub fn needs_check(&self) -> bool {
        self.offensive || self.contest.is_some()
    }

    pub fn is_spell(&self) -> bool {
        matches!(self.form, Form::Spell | Form::Sphere)
    }

    pub fn is_hostile(&self, pick: usize) -> bool {
        self.needs_check() || self.picked(pick).any(Effect::is_hostile)
    }

    /// The action of a skill at a Skill Level.
    pub fn times(mut self, level: u8) -> Self {
        for effects in [&mut self.effects, &mut self.one_of] {
            *effects = effects.drain(..).map(|effect| effect.times(level)).collect();
        }
        self.bonus = self.bonus.saturating_mul(level as i8);
        self.picks = self.picks.saturating_mul(level);
        self
    }

    /// "10 MP each, up to 3 targets: HR + 15 fire".
    pub fn summary(&self) -> String {
        let describe = |effect: &Effect| effect.describe(self.offensive);
        let alone = self.alone.iter().map(|effect| format!("or {} to one", describe(effect)));
        let effects = self.effects.iter().map(describe).chain(alone);
        let effects = listed(effects.chain(either(self.one_of.iter().map(describe).collect())));
        let contest = match self.contest {
            Some(Contest::Opposed([a, b])) => format!(", opposed {a} + {b}"),
            Some(Contest::AgainstMagicDefense([a, b])) => {
                format!(", {a} + {b} against Magic Defense")
            }
            None => String::new(),
        };
        let effects = if effects.is_empty() { "no other effect" } else { &effects };
        format!("{}, {}{contest}: {effects}", self.cost, self.targets)
    }
}

/// "attacks deal air or ice damage": the words that all begin or end with are said once.
fn either(options: Vec<String>) -> Option<String> {
    let options: Vec<Vec<&str>> = options.iter().map(|o| o.split(' ').collect()).collect();
    let first = options.first()?.clone();
    let spare = options.iter().map(Vec::len).min()? - 1;
    let start = (0..spare).take_while(|at| options.iter().all(|o| o[*at] == first[*at])).count();
    let ends_alike = |n: &usize| options.iter().all(|o| o.ends_with(&first[first.len() - n..]));
    let end = (1..=spare - start).take_while(ends_alike).count();
    let rests: Vec<String> = options.iter().map(|o| o[start..o.len() - end].join(" ")).collect();
    Some(
        [&first[..start], &[rests.join(" or ").as_str()], &first[first.len() - end..]]
            .concat()
            .join(" "),
    )
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cost {
    #[default]
    Free,
    Mp(u16),
    /// For each target.
    MpEach(u16),
    /// This much for the first of `one_of`, twice as much for the second.
    MpByPick(u16),
    MpAndHalfLevel(u16),
    Ip(u16),
    Fabula(u16),
    Ultima(u16),
}

impl Cost {
    /// The Mind Points that are written, before targets, picks and levels add to them.
    pub fn mp(self) -> Option<u16> {
        match self {
            Self::Mp(mp) | Self::MpEach(mp) | Self::MpByPick(mp) | Self::MpAndHalfLevel(mp) => {
                Some(mp)
            }
            Self::Free | Self::Ip(_) | Self::Fabula(_) | Self::Ultima(_) => None,
        }
    }

    pub fn amount_mut(&mut self) -> Option<&mut u16> {
        match self {
            Self::Free => None,
            Self::Mp(n) | Self::MpEach(n) | Self::MpByPick(n) | Self::MpAndHalfLevel(n) => Some(n),
            Self::Ip(n) | Self::Fabula(n) | Self::Ultima(n) => Some(n),
        }
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Free => f.write_str("free"),
            Self::Mp(mp) => write!(f, "{mp} MP"),
            Self::MpEach(mp) => write!(f, "{mp} MP each"),
            Self::MpByPick(mp) => write!(f, "{mp} MP a die"),
            Self::MpAndHalfLevel(mp) => write!(f, "{mp} MP + half the target's level"),
            Self::Ip(ip) => write!(f, "{ip} IP"),
            Self::Fabula(points) => write!(f, "{points} FP"),
            Self::Ultima(points) => write!(f, "{points} UP"),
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
    /// The user and every ally.
    Side,
    Enemies,
}

impl Targets {
    /// How many the user picks.
    pub fn most(self) -> usize {
        match self {
            Self::User | Self::Side | Self::Enemies => 0,
            Self::One => 1,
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
            Self::Side => f.write_str("self and allies"),
            Self::Enemies => f.write_str("every enemy"),
        }
    }
}
