//! A creature's components.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    gear::Weapon,
    roll::Grade,
    skill::{Boon, Minion, Skill},
};
use crate::{
    content::record,
    dice::Face,
    named::named_enum,
    table::{CreatureId, Icon, Stake, components, newtypes},
};

components! {
    profile: Profile,
    skills: Skills,
    kit: Kit,
    hits: Hits,
    wounds: Wounds,
    fate: Fate,
    effects: Effects,
    recharges: Recharges,
    turn: Turn,
    tally: Tally,
}

newtypes! {
    /// How many are left, as with `Wounds`.
    Hits(i32);
    Wounds(i32);
    Skills(Vec<Learned>);
    Effects(Vec<Lasting>);
    Recharges(BTreeMap<String, Recharge>);
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Nature {
    Hero,
    Enemy,
    Minion(CreatureId, Minion),
}

#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    /// As it was written.
    pub design: Arc<super::schema::Design>,
    pub nature: Nature,
    pub icon: Icon,
    /// Its class, or its multiclass title.
    pub title: String,
    pub most_hits: i32,
    pub most_wounds: i32,
}

record! {
    Learned { skill: Arc<Skill>, }
    optional {
        picks: Vec<String>,
        /// It comes from a spellbound weapon.
        bound: bool,
    }
}

record! {
    #[derive(Component, Default)]
    Kit {}
    optional {
        /// The first is in hand.
        weapons: Vec<Weapon>,
        catalyst: Option<String>,
    }
}

named_enum! {
    #[derive(Component, Default)]
    Fate {
        #[default]
        Standing = "Standing",
        Helpless = "Helpless",
        /// It has lost a fight, and lives.
        Yielded = "Beaten",
        Fled = "Fled",
        Dead = "Dead",
        /// Its corpse has been raised, fused or exploded.
        Destroyed = "Destroyed",
    }
}

record! {
    /// A status effect if a spell gave it, and otherwise an affliction.
    Lasting { name: String, boons: Vec<Boon>, source: CreatureId, }
    optional {
        /// Which of its skill's options it is.
        option: Option<String>,
        /// Ends of turns to go, and uses; without either it outlasts them.
        turns: Option<u8>,
        uses: Option<u8>,
        /// It starts with the next turn.
        waiting: bool,
        /// It outlasts a combat, and then a day.
        keeps: u8,
        spell: bool,
        hostile: bool,
        /// What it has stored: a roll, or hits.
        amount: i32,
        /// Whoever else it is about.
        other: Option<CreatureId>,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recharge {
    pub turns: u8,
    /// It began in this turn, which does not count.
    pub fresh: bool,
    /// It stands still while the skill's effect lasts.
    pub waits: bool,
}

record! {
    Action { skill: Arc<Skill>, }
    optional {
        targets: Vec<CreatureId>,
        option: usize,
        /// How many attacks a volley has.
        count: u8,
        instant: bool,
        /// The GM's changes to the DC and to the roll.
        harder: i8,
        bonus: i8,
        /// It takes the DC, or a critical, in place of a roll.
        default: Option<Grade>,
        /// The table is waiting to hear how it goes.
        stake: Option<Stake>,
        /// One roll stands for all of its owner's minions.
        shared: bool,
    }
}

record! {
    #[derive(Component, Default)]
    Turn {}
    optional {
        /// Declared and not yet resolved.
        actions: Vec<Action>,
        normals: u8,
        instants: u8,
        free: u8,
        declared: bool,
        /// It was standing when the turn began.
        stood: bool,
        /// It attacks at close quarters, and so can be reached.
        closes: bool,
        /// The one roll for all of its minions.
        shared: Option<Face>,
    }
}

record! {
    #[derive(Component, Default)]
    Tally {}
    optional {
        /// Uses of each skill that has a limit.
        used: BTreeMap<String, u8>,
        cast: BTreeSet<String>,
        /// Ends of turns that it has lain helpless through.
        lain: u8,
        falls: u8,
        /// It was helpless at some time in the latest fight.
        fell: bool,
        /// Criticals in a row; below 0 for failures.
        streak: i8,
        corpses: u16,
        /// One roll stands for all of its minions.
        together: bool,
    }
}
