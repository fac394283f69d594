//! What is remembered from one start to the next, outside any campaign.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{input::Shortcut, notices::Notices};
use crate::{
    campaign::Home,
    content::{Problem, Source, write_atomically},
    named::named_enum,
};

const RECENT_KEPT: usize = 12;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, save);
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub motion: Motion,
    /// Of everything in the main window.
    pub size_percent: u8,
    pub tips_done: BTreeSet<Tip>,
    pub muted: bool,
    /// From 0 to 100.
    pub volume: u8,
    /// The name of the monitor that the TV fills; `None` keeps it in a window.
    pub tv_monitor: Option<String>,
    /// The map's quarter turns on the TV.
    pub tv_turns: u8,
    pub tv_facing: Facing,
    /// The TV shows the map with no panels.
    pub tv_bare: bool,
    pub calibration: Calibration,
    /// Only what has been rebound.
    pub keys: BTreeMap<Shortcut, KeyCode>,
    pub buttons: BTreeMap<Shortcut, GamepadButton>,
    /// Campaign folders, the latest first.
    pub recent: Vec<PathBuf>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            motion: Motion::Normal,
            size_percent: 100,
            tips_done: BTreeSet::new(),
            muted: false,
            volume: 80,
            tv_monitor: None,
            tv_turns: 0,
            tv_facing: Facing::Bottom,
            tv_bare: false,
            calibration: Calibration {
                true_inch: false,
                diagonal_in_inches: 55.0,
                fine_percent: 0.0,
            },
            keys: BTreeMap::new(),
            buttons: BTreeMap::new(),
            recent: Vec::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Calibration {
    pub true_inch: bool,
    pub diagonal_in_inches: f32,
    pub fine_percent: f32,
}

named_enum! {
    /// The edge of the TV that its writing is upright from, in quarter turns clockwise.
    Facing { Bottom = "Bottom", Left = "Left", Top = "Top", Right = "Right" }
}

named_enum! {
    /// What the demos teach, in order.
    Tip {
        Start = "Start the fight",
        Act = "Take a turn",
        Undo = "Take it back",
        Tv = "Open the TV",
        Search = "Find anything",
        Travel = "Take the road",
    }
}

named_enum! {
    Motion {
        Normal = "Normal",
        Fast = "Fast",
        Off = "Off",
    }
}

impl Motion {
    /// How long an animation takes that normally takes `seconds`.
    pub fn time(self, seconds: f32) -> f32 {
        match self {
            Self::Normal => seconds,
            Self::Fast => seconds / 2.0,
            Self::Off => 0.0,
        }
    }
}

/// The settings, written back whenever they differ from the file.
#[derive(Resource, Deref, DerefMut)]
pub struct Preferences {
    #[deref]
    now: Settings,
    saved: Settings,
    unreadable: Option<Problem>,
    pub home: Home,
}

impl Preferences {
    pub fn load(home: Home) -> Self {
        let file = home.settings_file();
        let read =
            if file.exists() { Source::read(&file).and_then(|s| s.parse()) } else { Ok(default()) };
        let saved: Settings = read.clone().unwrap_or_default();
        Self { now: saved.clone(), saved, unreadable: read.err(), home }
    }

    pub fn remember(&mut self, folder: &Path) {
        let folder = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
        self.recent.retain(|known| *known != folder);
        self.recent.insert(0, folder);
        self.recent.truncate(RECENT_KEPT);
    }
}

fn save(mut preferences: ResMut<Preferences>, mut notices: ResMut<Notices>) {
    let Preferences { now, saved, unreadable, home } = &mut *preferences;
    let file = home.settings_file();
    if let Some(problem) = unreadable.take() {
        let aside = file.with_extension("damaged.ron");
        let kept =
            std::fs::rename(&file, &aside).map(|()| format!(" It is kept as {}.", aside.display()));
        notices.warn(format!("The settings were reset. {problem}.{}", kept.unwrap_or_default()));
    }
    if now != saved {
        saved.clone_from(now);
        let text = ron::ser::to_string_pretty(now, default()).map_err(std::io::Error::other);
        if let Err(error) = text.and_then(|text| write_atomically(&file, text.as_bytes())) {
            notices.warn(format!("The settings could not be saved: {error}"));
        }
    }
}
