//! Scenes: each a map with its doors, lights, fog and markings as they are now.

use std::{collections::BTreeMap, sync::Arc};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{MapKey, Progress};
use crate::{
    content::is_default,
    map::{Diagonals, Grid, Light, PortalKind, Region, Template, Terrains},
    named::named_enum,
};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct SceneId(pub(super) u32);

#[derive(Resource, Clone, Serialize, Deserialize)]
pub struct Scenes {
    pub(super) all: BTreeMap<SceneId, Arc<Scene>>,
    /// On the TV. Conflicts happen here.
    pub(super) live: SceneId,
    /// In the GM's window. Orders about "the scene" mean this one.
    pub(super) viewed: SceneId,
}

impl Default for Scenes {
    fn default() -> Self {
        let setup = Setup { name: "The stage".into(), ..default() };
        let all = [(SceneId::default(), Arc::new(Scene { setup, ..default() }))].into();
        Self { all, live: default(), viewed: default() }
    }
}

/// Each order compares them with undo's, which mostly are the very same ones.
impl PartialEq for Scenes {
    fn eq(&self, other: &Self) -> bool {
        let mut pairs = self.all.iter().zip(&other.all);
        (self.live, self.viewed, self.all.len()) == (other.live, other.viewed, other.all.len())
            && pairs.all(|(a, b)| a.0 == b.0 && (Arc::ptr_eq(a.1, b.1) || a.1 == b.1))
    }
}

impl Scenes {
    pub(super) fn maps(&self) -> impl Iterator<Item = &MapKey> {
        self.all.values().filter_map(|scene| scene.map.as_ref())
    }

    pub(super) fn get(&self, id: SceneId) -> Arc<Scene> {
        self.all.get(&id).cloned().unwrap_or_default()
    }

    /// Undo shares scenes with the present, so this copies one on its first change.
    pub(super) fn edit(&mut self, id: SceneId) -> &mut Scene {
        Arc::make_mut(self.all.entry(id).or_default())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Scene {
    /// `None` is the bare stage, which has no fog.
    pub map: Option<MapKey>,
    pub setup: Setup,
    /// Portals that are no longer as the map has them, by index.
    pub portals: BTreeMap<usize, PortalState>,
    pub lights: Vec<Light>,
    pub terrain: Terrains,
    pub templates: Vec<Template>,
    /// Freehand lines.
    pub drawings: Vec<Vec<Vec2>>,
    /// What the party has ever seen.
    pub explored: Region,
    /// What the GM has uncovered by hand. It is shown as if in sight.
    pub revealed: Region,
    #[serde(skip_serializing_if = "is_default")]
    pub progress: Progress,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    pub name: String,
    pub grid: Grid,
    pub diagonals: Diagonals,
    pub ambient: Ambient,
    /// Tokens see nothing, and the GM alone lifts the fog.
    pub fog_by_hand: bool,
    pub tv: TvView,
    /// An attached audio file, looped while the scene is live.
    pub music: Option<String>,
}

named_enum! {
    #[derive(Default)]
    Ambient {
        #[default]
        AsDrawn = "The map's own",
        Bright = "Bright",
        Dim = "Dim",
        Dark = "Dark",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum TvView {
    #[default]
    FollowParty,
    FollowGm,
    /// `cell` is a cell's size as a share of the screen's height, for when it is not one inch.
    Locked {
        centre: Vec2,
        cell: f32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PortalState {
    pub kind: PortalKind,
    pub open: bool,
    pub locked: bool,
}

/// Something to show on the TV.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Handout {
    pub title: String,
    pub text: String,
    /// An attached picture.
    pub picture: Option<String>,
}

#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Handouts(pub(super) Vec<Handout>);
