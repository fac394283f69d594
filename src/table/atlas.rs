//! Maps and attached files. They never change, so state holds only their names, and undo can go
//! back to any that this table has used.

use std::{collections::BTreeMap, sync::Arc};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Scene;
use crate::{
    content::fingerprint,
    map::{Map, Picture, Shape, Site},
};

/// Names one map by its contents.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct MapKey(pub String);

/// A picture or a sound of the GM's, named by its contents.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attachment {
    pub name: String,
    pub bytes: Arc<[u8]>,
}

pub type Attachments = BTreeMap<String, Attachment>;

#[derive(Resource, Clone)]
pub struct Atlas {
    pub(super) sites: BTreeMap<MapKey, Arc<Site>>,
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

impl Atlas {
    pub(super) fn add(&mut self, map: Arc<Map>) -> MapKey {
        let picture = map.picture.as_ref().map(Picture::file_name);
        let text = ron::to_string(&(&*map, picture)).unwrap_or_default();
        let key = MapKey(fingerprint(text.as_bytes()));
        self.sites.entry(key.clone()).or_insert_with(|| Arc::new(Site::new(map)));
        key
    }

    pub(super) fn site(&self, scene: &Scene) -> Arc<Site> {
        self.site_of(scene).clone()
    }

    pub(super) fn site_of(&self, scene: &Scene) -> &Arc<Site> {
        scene.map.as_ref().and_then(|key| self.sites.get(key)).unwrap_or(&self.stage)
    }
}
