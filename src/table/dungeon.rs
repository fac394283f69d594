//! The dungeons that are on the table, and how far the party has got in each level.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{ClockId, CreatureId, Game, Place, Refusal, SceneId, Table, View};
use crate::{
    map::{Danger, Dungeon, Map, Stairs},
    named::capitalised,
};

#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Dungeons(pub(super) Vec<Opened>);

/// What a dungeon has besides its maps.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Opened {
    pub name: String,
    pub concept: String,
    /// Its id in the archive.
    pub source: Option<String>,
    /// From the top down.
    pub levels: Vec<SceneId>,
    /// The GM may have removed the clock since.
    pub dangers: Vec<(ClockId, Danger)>,
}

impl Opened {
    pub(super) fn scene_name(&self, level: usize, map: &Map) -> String {
        capitalised(match &map.name {
            _ if self.levels.len() == 1 => self.name.clone(),
            own if own.is_empty() || *own == self.name => {
                format!("{}, level {}", self.name, level + 1)
            }
            own if own.starts_with(&self.name) => own.clone(),
            own => format!("{}: {own}", self.name),
        })
    }
}

/// What has become of a level's stock, each thing by its place in the map's list.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Rooms whose text has been read out with no GM.
    pub entered: BTreeSet<usize>,
    /// Any that is not here still lies hidden.
    pub ambushes: BTreeMap<usize, Meeting>,
    /// The creatures that those have put on the table.
    pub spawned: Vec<CreatureId>,
    /// Any that is not here is armed.
    pub traps: BTreeMap<usize, TrapState>,
    pub taken: BTreeSet<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Meeting {
    Met,
    Won,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TrapState {
    /// It has stopped this creature, and waits for the GM's word.
    Sprung(CreatureId),
    Spent,
}

/// A dungeon with its maps.
#[derive(Clone)]
pub struct Levels {
    pub opened: Opened,
    pub maps: Vec<Arc<Map>>,
    /// Which of them was asked about.
    pub level: usize,
}

impl Levels {
    /// The scene that these stairs lead to, and the stairs there.
    pub fn beyond(&self, stairs: &Stairs) -> Option<(SceneId, Stairs)> {
        let others = self.opened.levels.iter().zip(&self.maps).enumerate();
        others.filter(|(level, _)| *level != self.level).find_map(|(_, (scene, map))| {
            let is_linked = |it: &&Stairs| it.link.is_some() && it.link == stairs.link;
            Some((*scene, *map.stairs.iter().find(is_linked)?))
        })
    }
}

impl View {
    /// The dungeon of the viewed scene as it was prepared, its source, and which level is in view.
    pub fn dungeon(&self) -> Option<(Dungeon, Option<String>, usize)> {
        let Levels { opened, maps, level } = self.levels.clone()?;
        let levels = maps.into_iter().map(Arc::unwrap_or_clone).collect();
        Some((Dungeon { name: opened.name, concept: opened.concept, levels }, opened.source, level))
    }
}

impl<G: Game> Table<G> {
    /// The dungeon that a scene is a level of. A map that is part of none is a dungeon by itself.
    pub(super) fn levels(&self, scene: SceneId) -> Option<Levels> {
        let place = |id: &SceneId| Place::of(&self.world, *id);
        let own = Some(place(&scene)).filter(|own| own.scene.map.is_some())?;
        let mut all = self.world.resource::<Dungeons>().0.iter();
        let opened = all.find(|it| it.levels.contains(&scene)).cloned().unwrap_or_else(|| Opened {
            name: own.map().name.clone(),
            levels: vec![scene],
            ..default()
        });
        let maps = opened.levels.iter().map(|id| place(id).map().clone()).collect();
        Some(Levels { level: opened.levels.iter().position(|id| *id == scene)?, maps, opened })
    }

    pub(super) fn name_source(&mut self, scene: SceneId, id: String) -> Result<(), Refusal> {
        let Levels { opened, .. } = self.levels(scene).ok_or("This scene has no map.")?;
        let all = &mut self.world.resource_mut::<Dungeons>().into_inner().0;
        all.retain(|other| *other != opened);
        all.push(Opened { source: Some(id), ..opened });
        Ok(())
    }

    pub(super) fn progress(&mut self, scene: SceneId) -> &mut Progress {
        &mut self.scenes().edit(scene).progress
    }
}
