//! Skills as data: their tags, their limits and what they are aimed at.

mod boons;
mod outcomes;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

pub use self::{
    boons::{Boon, Scope, State, Trigger},
    outcomes::{Ailment, Feat, Minion, Outcome, Span, Test},
};
use super::gear::{Element, WeaponType};
use crate::{content::record, named::named_enum};

record! {
    Skill { name: String, }
    optional {
        text: String,
        /// In skill points.
        cost: u8,
        /// The class that teaches it. One with a cost and no class is cross-class.
        class: Option<String>,
        /// The skill that it is a choice of, or a continuation of.
        within: Option<String>,
        tags: BTreeSet<Tag>,
        recharge: u8,
        limit: Option<Limit>,
        needs: Option<Need>,
        aim: Aim,
        /// The kinds of creature that it works on, if not on all.
        only: Vec<String>,
        /// These three are 6, 10 and 1 unless they are given.
        dc: Option<i8>,
        crit: Option<i8>,
        fumble: Option<i8>,
        element: Option<Element>,
        does: Vec<Outcome>,
        /// One is chosen with each use.
        options: Vec<(String, Vec<Outcome>)>,
        /// Or its options are made from the content.
        options_of: Option<Source>,
        /// On any failure, and also on a critical one.
        fails: Vec<Outcome>,
        fumbles: Vec<Outcome>,
        /// Always in effect.
        grants: Vec<Boon>,
        /// Chosen when it is learned.
        picks: Vec<Pick>,
    }
}

named_enum! {
    Tag {
        Automatic = "automatic",
        Instant = "instant",
        Free = "takes no action",
        Spell = "spell",
        Weapon = "weapon",
        Ranged = "ranged",
        AfterEffect = "recharges after the effect ends",
        Narrative = "narrative",
        Autocrit = "autocrits",
        Favored = "autocrits the chosen kind",
        Armorbane = "autocrits the armored",
        Reckless = "every failure is critical",
        Unfailing = "always succeeds",
        TwoDice = "the higher of two dice",
        Twice = "two attacks",
        Volley = "a chosen number of attacks",
        Salvo = "any number at once, each rolled",
        Cleaving = "riskier with each target",
        Sweeping = "a little riskier with each target",
        Doubled = "double damage both ways",
        Early = "usable while recharging",
        Desperate = "usable while helpless",
        Normal = "a normal attack",
        Tricky = "takes Trick Ammo",
        Verbal = "verbal",
        Mind = "works on the mind",
        Sneaky = "safe from stealth",
        Quiet = "keeps stealth",
        Borrowed = "with a minion's bonuses",
        Nurturing = "easier on a minion",
        First = "comes before other actions",
        Ambush = "automatic outside combat",
        Infused = "its element has its side effect",
        Potion = "a potion",
        Reaction = "a reaction",
        Repeatable = "can be taken again",
        /// Everybody can do it.
        Basic = "basic",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Limit {
    Combat(u8),
    Day(u8),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Need {
    Weapon(WeaponType),
    SpareWeapon,
    Helpless,
    /// Enemies take turns of their own.
    Attackers,
    Corpse,
    Minion,
    Potion,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Aim {
    #[default]
    User,
    Foe,
    /// Up to this many.
    Foes(u8),
    /// All foes, unless the GM names those who are near.
    Nearby,
    AllFoes,
    /// Those that are not the skill's target.
    OtherFoes,
    /// A foe, and then whoever it is turned against.
    FoeAndMark,
    /// A foe under this skill's effect.
    Held,
    /// A friendly minion, and then any other friend.
    MinionAndFriend,
    /// The user too.
    Friend,
    Friends(u8),
    Ally,
    FallenAlly,
    /// Whichever ally is worst off.
    Neediest,
    Allies,
    Party,
    /// The user's mechanical minion, in working order or not.
    Machine,
    Wreck,
    Dead,
    Anyone,
}

named_enum! {
    Source { Races = "a race", Spells = "a one-point spell", Weapons = "a weapon" }
}

named_enum! {
    Pick {
        Element = "an element",
        Kind = "a kind of foe",
        OwnSkill = "one of its skills",
        Tag = "a tag",
        Race = "a race",
        WeaponType = "a weapon type",
        AnySkill = "a skill of any class",
        Turn = "a turn",
    }
}

impl Skill {
    pub fn gives(&self, state: State) -> bool {
        self.grants.iter().any(|boon| boon.is(state))
    }

    pub fn is(&self, tag: Tag) -> bool {
        self.tags.contains(&tag)
    }

    pub fn is_passive(&self) -> bool {
        self.does.is_empty()
            && self.options.is_empty()
            && self.options_of.is_none()
            && !self.is(Tag::Narrative)
    }

    pub fn is_usable(&self) -> bool {
        !self.is_passive() && !self.is(Tag::Reaction)
    }

    pub fn is_hostile(&self) -> bool {
        matches!(
            self.aim,
            Aim::Foe | Aim::Foes(_) | Aim::Nearby | Aim::AllFoes | Aim::FoeAndMark | Aim::Held
        )
    }

    pub fn is_dodge(&self) -> bool {
        self.needs == Some(Need::Attackers)
    }

    pub fn is_attack(&self) -> bool {
        fn damages(outcome: &Outcome) -> bool {
            match outcome {
                Outcome::If(_, then) => then.iter().any(damages),
                Outcome::Else(_, then, or) => then.iter().chain(or).any(damages),
                other => *other == Outcome::Damage,
            }
        }
        self.does.iter().any(damages)
    }

    /// The same roll and recharge, with the outcome left to the table.
    pub fn narrated(&self) -> Self {
        let tags = self.tags.iter().copied().chain([Tag::Narrative]).collect();
        Self {
            tags,
            aim: Aim::User,
            does: Vec::new(),
            options: Vec::new(),
            fails: Vec::new(),
            fumbles: Vec::new(),
            ..self.clone()
        }
    }

    /// The name that its effects go by.
    pub fn family(&self) -> &str {
        self.within.as_deref().filter(|_| self.cost == 0).unwrap_or(&self.name)
    }

    /// "instant, spell, recharge 2".
    pub fn terms(&self) -> String {
        let shown = self
            .tags
            .iter()
            .filter(|tag| **tag <= Tag::Narrative && **tag != Tag::AfterEffect)
            .map(ToString::to_string);
        let after = if self.is(Tag::AfterEffect) { " after the effect ends" } else { "" };
        let recharge = (self.recharge > 0).then(|| format!("recharge {}{after}", self.recharge));
        let often = |times| if times == 1 { "once".into() } else { format!("{times} times") };
        let limit = self.limit.map(|limit| match limit {
            Limit::Combat(times) => format!("{} a combat", often(times)),
            Limit::Day(times) => format!("{} a day", often(times)),
        });
        crate::named::listed(
            self.is_passive()
                .then(|| "passive".into())
                .into_iter()
                .chain(shown)
                .chain(recharge)
                .chain(limit),
        )
    }
}

impl Aim {
    /// The fewest and the most targets that are picked for it; `None` if none are.
    pub fn picks(self) -> Option<(usize, usize)> {
        match self {
            Self::User
            | Self::AllFoes
            | Self::OtherFoes
            | Self::Neediest
            | Self::Allies
            | Self::Party => None,
            Self::Foes(most) | Self::Friends(most) => Some((1, usize::from(most).max(1))),
            Self::Nearby => Some((1, usize::MAX)),
            Self::FoeAndMark | Self::MinionAndFriend => Some((2, 2)),
            _ => Some((1, 1)),
        }
    }
}
