//! A table as text and maps, ready for a campaign to store.

use std::{collections::BTreeMap, sync::Arc};

use ron::value::RawValue;
use serde::{Deserialize, Serialize};

use super::{
    AnyTable, Attachments, CreatureId, Game, MapKey, Pace, SceneId, Scenes, Table,
    atlas::Atlas,
    history::{History, Moment},
    log::{Log, LogChunk},
    ruleset::Rules,
};
use crate::{
    dice::Generator,
    map::{Map, Site},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Saved {
    pub state: SavedState,
    pub log_chunks: Vec<LogChunk>,
    /// The entries after those, as a RON list.
    pub log_rest: String,
    pub maps: BTreeMap<MapKey, Arc<Map>>,
    pub attachments: Arc<Attachments>,
}

/// A table's state, held so that another thread can do the work of writing it out.
pub type Unwritten = Box<dyn FnOnce() -> Result<Saved, String> + Send>;

/// Resources or components, each under its registered name.
pub(super) type SavedRow = BTreeMap<String, Box<RawValue>>;
pub(super) type SavedCast = BTreeMap<CreatureId, SavedRow>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedState {
    pub(super) table: SavedRow,
    pub(super) creatures: SavedCast,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) wings: BTreeMap<SceneId, Arc<SavedCast>>,
}

impl SavedState {
    pub fn head_count(&self) -> usize {
        self.creatures.len() + self.wings.values().map(|cast| cast.len()).sum::<usize>()
    }
}

impl<G: Game> Table<G> {
    pub(super) fn hold(&mut self) -> Unwritten {
        let Moment { state, log_length } = &self.history.present;
        let (state, log, rules) = (state.clone(), self.log.hold(*log_length), self.rules.clone());
        let Atlas { sites, attachments, .. } = self.world.resource::<Atlas>().clone();
        let write = move || {
            let (log_chunks, log_rest) = log?.write()?;
            let keys = state.resource::<Scenes>().into_iter().flat_map(Scenes::maps);
            let maps = keys.filter_map(|key| Some((key.clone(), sites.get(key)?.map.clone())));
            let (maps, state) = (maps.collect(), rules.registry.save(&state)?);
            Ok(Saved { state, log_chunks, log_rest, maps, attachments })
        };
        Box::new(|| write().map_err(|error: ron::Error| error.to_string()))
    }

    pub(super) fn from_saved(
        rules: Arc<Rules<G>>,
        saved: &Saved,
        pace: Pace,
    ) -> Result<Self, String> {
        let log = Log::read(&saved.log_chunks, &saved.log_rest)?;
        let present =
            Moment { state: rules.registry.load(&saved.state)?, log_length: log.entries().len() };
        let mut table = Self::new(rules, Generator::seeded(0), pace);
        let mut atlas = table.world.resource_mut::<Atlas>();
        let sites =
            saved.maps.iter().map(|(key, map)| (key.clone(), Site::new(map.clone()).into()));
        (atlas.sites, atlas.attachments) = (Arc::new(sites.collect()), saved.attachments.clone());
        table.rules.registry.restore(&mut table.world, &present.state);
        if let Some(fault) = table.faults().pop().or_else(|| table.faults_in_the_wings().pop()) {
            return Err(fault);
        }
        table.log = log;
        table.history = History::new(present);
        table.commit();
        Ok(table)
    }
}
