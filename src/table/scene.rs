//! The place where play happens: a map, or a bare stage.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Roster, Side, Token};
use crate::{
    content::fingerprint,
    map::{Map, Picture, Portal, PortalKind, Shape, free_cell_near},
};

/// Names one unchanging map by its contents.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct MapKey(pub String);

#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Scene {
    pub map: Option<MapKey>,
    /// Indices into the map's portals.
    pub open_doors: BTreeSet<usize>,
}

/// Every map that this table has used, so that undo can go back to one. Maps never change, so
/// state holds only their keys.
#[derive(Resource)]
pub(super) struct Atlas {
    pub(super) maps: BTreeMap<MapKey, Arc<Map>>,
    stage: Arc<Map>,
}

impl Default for Atlas {
    fn default() -> Self {
        let stage = Map {
            name: "The stage".into(),
            size: Vec2::new(16.0, 11.0),
            floors: vec![Shape::Box { corner: Vec2::ONE, size: Vec2::new(14.0, 9.0) }],
            ambient: Some((190, 178, 160)),
            ..default()
        };
        Self { maps: BTreeMap::new(), stage: Arc::new(stage) }
    }
}

impl Atlas {
    pub(super) fn add(&mut self, map: Arc<Map>) -> MapKey {
        if let Some((key, _)) = self.maps.iter().find(|(_, known)| **known == map) {
            return key.clone();
        }
        let picture = map.picture.as_ref().map(Picture::file_name);
        let text = ron::to_string(&(&*map, picture)).unwrap_or_default();
        let key = MapKey(fingerprint(text.as_bytes()));
        self.maps.insert(key.clone(), map);
        key
    }
}

#[derive(Clone, Debug)]
pub struct SceneView {
    pub map: Arc<Map>,
    pub open_doors: BTreeSet<usize>,
}

/// A scene as the players may see it.
#[derive(Clone, Debug, PartialEq)]
pub struct Ground {
    pub size: Vec2,
    pub has_picture: bool,
    /// Each portal with whether it is open. A secret door is plain wall until then.
    pub portals: Vec<(Portal, bool)>,
}

impl SceneView {
    pub fn portals(&self) -> impl Iterator<Item = (Portal, bool)> {
        let portals = self.map.portals.iter().enumerate();
        portals.map(|(index, portal)| (*portal, self.open_doors.contains(&index)))
    }

    pub(super) fn ground(&self) -> Ground {
        let known =
            self.portals().filter(|(portal, open)| *open || portal.kind != PortalKind::SecretDoor);
        Ground {
            size: self.map.size,
            has_picture: self.map.picture.is_some(),
            portals: known.collect(),
        }
    }
}

pub(super) fn view(world: &World) -> SceneView {
    let (scene, atlas) = (world.resource::<Scene>(), world.resource::<Atlas>());
    let map = scene.map.as_ref().and_then(|key| atlas.maps.get(key)).unwrap_or(&atlas.stage);
    SceneView { map: map.clone(), open_doors: scene.open_doors.clone() }
}

/// A free cell for a newcomer: beside its allies, or else facing the other side across `centre`.
pub(super) fn place(world: &World, side: Side, centre: Option<Vec2>) -> Token {
    let map = view(world).map;
    let tokens: Vec<(Vec2, bool)> = Roster::of(world)
        .filter_map(|(_, e)| Some((e.get::<Token>()?.pos_in_cells, e.get() == Some(&side))))
        .collect();
    let ally = tokens.iter().find(|(_, allied)| *allied).map(|(pos, _)| *pos);
    let offset = Vec2::X * if side == Side::Party { -2.0 } else { 2.0 };
    let wanted = ally.unwrap_or_else(|| centre.unwrap_or(map.size / 2.0) + offset);
    let taken: Vec<Vec2> = tokens.iter().map(|(pos, _)| *pos).collect();
    let mut walls = map.all_walls();
    walls.extend(map.portals.iter().map(|portal| portal.span));
    Token { pos_in_cells: free_cell_near(wanted, map.bounds(), &walls, &taken) }
}
