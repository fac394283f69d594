//! What a creature has declared for the round, and how far it has got with it.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    arms::ArmName,
    creature::Stats,
    edges::{Edges, Reason},
    pool::{Edge, Standing},
    scores::is_physical,
    terms::{Condition, CoreSkill, Skill},
};
use crate::{
    content::record,
    map::{Cover, Template},
    named::{listed, named_enum},
    table::{CreatureId, Icon},
};

named_enum! {
    #[derive(Default)]
    Deed {
        Attack = "Attack",
        Cast = "Cast",
        Use = "Item",
        Defend = "Defend",
        Dash = "Dash",
        Hide = "Hide",
        Search = "Search",
        Reload = "Reload",
        Struggle = "Break free",
        #[default]
        Other = "Other",
    }
}

impl Deed {
    pub fn icon(self) -> Icon {
        match self {
            Self::Attack => Icon::Sword,
            Self::Cast => Icon::Sparkles,
            Self::Use => Icon::Flask,
            Self::Defend => Icon::Shield,
            Self::Dash => Icon::Run,
            Self::Hide => Icon::Ninja,
            Self::Search => Icon::Lens,
            Self::Reload => Icon::Hourglass,
            Self::Struggle => Icon::Hand,
            Self::Other => Icon::Dots,
        }
    }

    pub fn hint(self) -> &'static str {
        match self {
            Self::Attack => "Spare uses meet whoever else attacks in melee.",
            Self::Cast | Self::Use => "Only an Evasion Roll defends meanwhile.",
            Self::Defend => "Advantage on Combat and Evasion Rolls, but no victory levels.",
            Self::Dash => "Twice the speed, and only an Evasion Roll.",
            Self::Hide => "Stealth against the best Perception. It needs cover, fog or poor light.",
            Self::Search => "Perception against Stealth, and an attack on whoever is found.",
            Self::Reload => "Off Guard for the round.",
            Self::Struggle => "A check against the spell's wins.",
            Self::Other => "Anything that the GM allows. Only an Evasion Roll defends.",
        }
    }

    /// Whether it keeps a Combat Roll ready.
    pub fn fights(self) -> bool {
        matches!(self, Self::Attack | Self::Defend | Self::Search)
    }

    pub fn casts(self) -> bool {
        matches!(self, Self::Cast | Self::Use)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Course {
    /// Until the target is in reach or in range, and after it if it flees.
    Close,
    #[default]
    Hold,
    /// The book's Stationary Shooting.
    Still,
    Away,
    To(Vec2),
    Rise,
    Mount(CreatureId),
    Dismount,
}

impl Course {
    /// It goes its own way, whatever its target does.
    pub fn leaves(self) -> bool {
        matches!(self, Self::Away | Self::To(_))
    }
}

named_enum! {
    Tactic {
        Focused = "Focused Shot",
        Charge = "Charge",
        Brace = "Brace",
        Pack = "Pack Tactics",
        Formation = "Formation",
        Footwork = "Footwork",
        Sprint = "Sprint",
        Disarm = "Grapple Disarm",
    }
}

impl Tactic {
    /// The skill that it assists with, if it is an assist.
    pub fn skill(self) -> Option<Skill> {
        Some(match self {
            Self::Focused => CoreSkill::Perception.into(),
            Self::Charge | Self::Sprint => CoreSkill::Athletics.into(),
            Self::Brace => CoreSkill::Lift.into(),
            Self::Pack | Self::Formation => "Teamwork".into(),
            Self::Footwork => CoreSkill::Dexterity.into(),
            Self::Disarm => return None,
        })
    }

    pub fn hint(self) -> &'static str {
        match self {
            Self::Focused => "Perception assists the shot, which is the only one this round.",
            Self::Charge => "Athletics assists after a straight run of 10 ft. Evasion suffers.",
            Self::Brace => "Lift assists against a charge and spoils it. No movement.",
            Self::Pack => "Teamwork assists all who attack one foe, if one is next to it.",
            Self::Formation => "Teamwork assists the melee rolls of allies who stand side by side.",
            Self::Footwork => "Dexterity assists the Combat Roll.",
            Self::Sprint => "Athletics assists the Evasion Roll.",
            Self::Disarm => "Bare hands with advantage against the grappler, only to disarm.",
        }
    }
}

record! {
    /// Names a spell that a creature has, or an item to use up, and how it is cast.
    Power { name: String, }
    optional {
        skill: Option<Skill>,
        /// Points spent beyond its cost.
        extra: u16,
        /// Which of its options.
        option: usize,
    }
}

record! {
    /// The GM's word in place of the map's, for one creature's round.
    #[derive(Default)]
    Overrules {}
    optional {
        /// Its targets' cover.
        cover: Option<Cover>,
        /// Its targets are in range, in the band that gives this.
        band: Option<Edge>,
        /// On its Combat and Evasion Rolls, its spell, and any hiding or seeking.
        edge: Edge,
        ignored: BTreeSet<Reason>,
        /// It moves before anybody acts, whatever its Dexterity.
        first: bool,
        /// It can hide, or stay hidden, in plain view.
        unwatched: bool,
        /// Those whom its area catches or spares, wherever they stand.
        caught: BTreeMap<CreatureId, bool>,
    }
}

record! {
    #[derive(Default)]
    Plan {}
    optional {
        deed: Deed,
        arm: Option<ArmName>,
        power: Option<Power>,
        targets: Vec<CreatureId>,
        /// Where an area or a teleport is aimed, if not at a creature.
        point: Option<Vec2>,
        course: Course,
        /// Cells above the ground to fly at.
        height: Option<i16>,
        tactics: BTreeSet<Tactic>,
        /// A Destiny Point is spent before the roll.
        destiny: bool,
        /// The pack is dropped to lighten the load.
        sheds: bool,
        distracted: bool,
        overrules: Overrules,
    }
}

impl Plan {
    pub fn attacks(&self, target: CreatureId) -> bool {
        self.deed == Deed::Attack && self.targets.contains(&target)
    }

    pub fn tries(&self, tactic: Tactic) -> bool {
        self.tactics.contains(&tactic)
    }

    /// "Glaive attack, keeping away". It names nobody.
    pub fn words(&self) -> String {
        let weapon = self.arm.as_ref().map(|arm| arm.item.as_ref().unwrap_or(&arm.roll));
        let deed = match (self.deed, weapon, &self.power) {
            (Deed::Attack, Some(weapon), _) => format!("{weapon} attack"),
            (Deed::Cast, _, Some(power)) => format!("Cast {}", power.name),
            (Deed::Use, _, Some(power)) => format!("Use {}", power.name),
            (Deed::Other, ..) => "Something else".into(),
            (deed, ..) => deed.to_string(),
        };
        let course = match self.course {
            Course::Close | Course::Hold => None,
            Course::Still => Some("standing still"),
            Course::Away => Some("keeping away"),
            Course::To(_) => Some("on the move"),
            Course::Rise => Some("getting up"),
            Course::Mount(_) => Some("mounting"),
            Course::Dismount => Some("dismounting"),
        };
        listed(
            [deed.as_str()]
                .into_iter()
                .chain(course)
                .chain(self.tactics.iter().map(|tactic| tactic.name())),
        )
    }
}

record! {
    #[derive(Component, Default)]
    Intent {}
    optional {
        plan: Option<Plan>,
        last: Option<Plan>,
        /// These two are only drawn: the way and the areas as they were when it declared.
        path: Vec<Vec2>,
        areas: Vec<Template>,
    }
}

named_enum! { Slot { Combat = "Combat", Unarmed = "Unarmed", Evasion = "Evasion" } }

/// A standing pool, with what it takes to know how many of its dice are left.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rolled {
    pub skill: Skill,
    /// The dice in that skill's pool when it was rolled.
    pub balance: i32,
    pub standing: Standing,
    /// What it was last read with.
    pub edges: Edges,
}

impl Rolled {
    /// Dice that are gained after the roll add nothing.
    pub fn size(&self, stats: Stats) -> u8 {
        let lost = self.balance.saturating_sub(stats.pool(&self.skill).balance()).max(0);
        (self.standing.dice.len() as i32 - lost).max(0) as u8
    }

    /// As it was last read, but for the conditions that hinder it against any foe.
    pub fn edge(&self, stats: Stats) -> Edge {
        let (mut edges, is_physical) =
            (self.edges.clone(), is_physical(stats.governing(&self.skill)));
        let ignored = stats.intent.plan.as_ref().map(|plan| &plan.overrules.ignored);
        for (reason, holds) in [
            (Reason::Staggered, is_physical && stats.is(Condition::Staggered)),
            (Reason::Restrained, is_physical && stats.is(Condition::Restrained)),
            (Reason::Prone, stats.is(Condition::Prone)),
        ] {
            edges.0.retain(|(other, _)| *other != reason);
            edges.hinders(reason, holds && !ignored.is_some_and(|all| all.contains(&reason)));
        }
        let is_troubled = edges.0.iter().any(|(_, edge)| *edge < Edge::Normal);
        edges.0.retain(|(reason, _)| !(is_troubled && *reason == Reason::Defensive));
        edges.net()
    }
}

record! {
    /// It starts afresh each round.
    #[derive(Component, Default)]
    Effort {}
    optional {
        acted: bool,
        /// The share of its movement that is used.
        moved: f32,
        /// Those against whom it has spent a use of its Combat Roll.
        struck: BTreeSet<CreatureId>,
        pools: BTreeMap<Slot, Rolled>,
        assists: BTreeMap<Tactic, Edge>,
        /// It was caught changing weapons.
        fumbling: bool,
        /// The wins of its defending skills, rolled or static.
        resisting: BTreeMap<CoreSkill, u8>,
    }
}
