//! The set-up of a skirmish, which is remembered from one to the next.

use std::path::PathBuf;

use bevy::math::UVec2;
use serde::{Deserialize, Serialize};

use crate::{
    map::Layout,
    named::named_enum,
    table::{Ai, CreatureId},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Plan {
    pub opposition: Opposition,
    pub difficulty: Difficulty,
    /// Bestiary entries, for `Opposition::Chosen`.
    pub foes: Vec<String>,
    pub ground: Ground,
    /// Of a dungeon, unless the ground is a map of one's own.
    pub layout: Layout,
    pub extent: Extent,
    pub ai: Ai,
    /// The one hero that the player runs, if the AI is to run the rest.
    pub lead: Option<CreatureId>,
}

named_enum! {
    #[derive(Default)]
    Opposition {
        #[default]
        Drawn = "Drawn for a difficulty",
        Chosen = "Picked by hand",
        Gauntlet = "A gauntlet",
        Dungeon = "A dungeon",
    }
}

named_enum! {
    #[derive(Default)]
    Extent {
        Small = "Small",
        #[default]
        Medium = "Medium",
        Large = "Large",
    }
}

impl Extent {
    /// In cells.
    pub fn size(self) -> UVec2 {
        [(30, 24), (44, 32), (60, 44)][self as usize].into()
    }
}

named_enum! {
    #[derive(Default)]
    Difficulty {
        Easy = "Easy",
        #[default]
        Fair = "Fair",
        Hard = "Hard",
        Deadly = "Deadly",
    }
}

impl Difficulty {
    /// How often the party should win, when the plain AI plays both sides.
    pub fn win_rate(self) -> f64 {
        [0.93, 0.75, 0.5, 0.25][self as usize]
    }

    /// The one that is nearest to this share of wins.
    pub fn of(win_rate: f64) -> Self {
        let off = |it: &Self| (it.win_rate() - win_rate).abs();
        Self::ALL.into_iter().min_by(|a, b| off(a).total_cmp(&off(b))).unwrap_or_default()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Ground {
    #[default]
    Generated,
    Stage,
    /// A built-in map, by its name.
    Arena(String),
    Own(PathBuf),
}
