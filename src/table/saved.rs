//! A table as text and maps, ready for a campaign to store.

use std::{collections::BTreeMap, sync::Arc};

use ron::value::RawValue;
use serde::{Deserialize, Serialize};

use super::{
    AnyTable, Attachments, CreatureId, Game, MapKey, Pace, Scenes, Table,
    atlas::Atlas,
    history::{History, Moment},
    log::{Log, LogEntry},
    ruleset::Rules,
};
use crate::{
    dice::Generator,
    map::{Map, Site},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Saved {
    pub state: SavedState,
    /// Full chunks of the log, each a RON list that never changes.
    pub log_chunks: Vec<Arc<str>>,
    /// The entries after those, as a RON list.
    pub log_rest: String,
    pub maps: BTreeMap<MapKey, Arc<Map>>,
    pub attachments: Arc<Attachments>,
}

/// Each registered resource and component, under its name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedState {
    pub(super) table: BTreeMap<String, Box<RawValue>>,
    pub(super) creatures: BTreeMap<CreatureId, BTreeMap<String, Box<RawValue>>>,
}

impl<G: Game> Table<G> {
    pub(super) fn write_out(&mut self) -> ron::Result<Saved> {
        let Moment { state, log_length } = &self.history.present;
        let (log_chunks, log_rest) = self.log.save(*log_length)?;
        let atlas = self.world.resource::<Atlas>();
        let keys =
            self.world.resource::<Scenes>().all.values().filter_map(|scene| scene.map.clone());
        let maps = keys
            .filter_map(|key| Some((key.clone(), atlas.sites.get(&key)?.map.clone())))
            .collect();
        let attachments = atlas.attachments.clone();
        Ok(Saved {
            state: self.rules.registry.save(state)?,
            log_chunks,
            log_rest,
            maps,
            attachments,
        })
    }

    pub(super) fn from_saved(
        rules: Arc<Rules<G>>,
        saved: &Saved,
        pace: Pace,
    ) -> Result<Self, String> {
        let mut entries = Vec::new();
        for text in saved.log_chunks.iter().map(AsRef::as_ref).chain([saved.log_rest.as_str()]) {
            let chunk = ron::from_str::<Vec<LogEntry<G::Event>>>(text);
            entries.extend(chunk.map_err(|error| format!("the log is damaged: {}", error.code))?);
        }
        let present =
            Moment { state: rules.registry.load(&saved.state)?, log_length: entries.len() };
        let mut table = Self::new(rules, Generator::seeded(0), pace);
        let mut atlas = table.world.resource_mut::<Atlas>();
        atlas.sites = saved
            .maps
            .iter()
            .map(|(key, map)| (key.clone(), Arc::new(Site::new(map.clone()))))
            .collect();
        atlas.attachments = saved.attachments.clone();
        table.rules.registry.restore(&mut table.world, &present.state);
        if let Some(fault) = table.faults().pop() {
            return Err(fault);
        }
        table.log = Log::new(entries);
        table.history = History::new(present);
        table.commit();
        Ok(table)
    }
}
