//! Maps and attached files. They never change, so state holds only their names, and undo can go
//! back to a map for as long as it holds that name.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Game, Scene, Scenes, Table};
use crate::{
    content::{Blob, fingerprint},
    map::{Map, Picture, Shape, Site},
};

/// Names one map by its contents.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct MapKey(pub String);

/// A picture or a sound of the GM's, named by its contents.
#[derive(Clone, Debug)]
pub struct Attachment {
    pub name: String,
    pub bytes: Blob,
}

impl Eq for Attachment {}

impl PartialEq for Attachment {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Attachment {
    pub fn picture(&self) -> Picture {
        Picture::filed(&self.name, self.bytes.clone())
    }
}

pub type Attachments = BTreeMap<String, Attachment>;

#[derive(Resource, Clone)]
pub struct Atlas {
    pub(super) sites: Arc<BTreeMap<MapKey, Arc<Site>>>,
    pub(super) attachments: Arc<Attachments>,
    stage: Arc<Site>,
}

impl Default for Atlas {
    fn default() -> Self {
        let stage = Map {
            size: Vec2::new(16.0, 11.0),
            floors: vec![Shape::Box { corner: Vec2::ONE, size: Vec2::new(14.0, 9.0) }],
            ambient: Some((200, 186, 164)),
            ..default()
        };
        Self { sites: default(), attachments: default(), stage: Arc::new(Site::new(stage.into())) }
    }
}

impl<G: Game> Table<G> {
    /// Also lets go of the maps that no scene has, and none would have after any undo or redo.
    pub(super) fn add_map(&mut self, map: Arc<Map>) -> MapKey {
        let picture = map.picture.as_ref().map(Picture::file_name);
        let text = ron::to_string(&(&*map, picture)).unwrap_or_default();
        let key = MapKey(fingerprint(text.as_bytes()));
        let mut all: Vec<&Scenes> = self.history.states().filter_map(|it| it.resource()).collect();
        all.dedup_by(|a, b| std::ptr::eq(*a, *b));
        all.push(self.world.resource());
        let used: BTreeSet<&MapKey> = all.into_iter().flat_map(Scenes::maps).collect();
        let mut sites = BTreeMap::clone(&self.world.resource::<Atlas>().sites);
        sites.retain(|it, site| used.contains(it) && !(site.map.is_placeholder && *it == key));
        sites.entry(key.clone()).or_insert_with(|| Arc::new(Site::new(map)));
        self.world.resource_mut::<Atlas>().sites = sites.into();
        key
    }
}

impl Atlas {
    pub(super) fn site(&self, scene: &Scene) -> Arc<Site> {
        self.site_of(scene).clone()
    }

    pub(super) fn site_of(&self, scene: &Scene) -> &Arc<Site> {
        scene.map.as_ref().and_then(|key| self.sites.get(key)).unwrap_or(&self.stage)
    }
}
