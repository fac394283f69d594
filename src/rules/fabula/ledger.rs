//! The campaign's own state, which belongs to no creature.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    battlefield::Feature, creature::Studied, loot::Loot, night::Night, project::Project,
    ritual::Ritual, terms::Switch,
};
use crate::table::ClockId;

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ledger {
    pub switches: BTreeSet<Switch>,
    pub night: Night,
    /// What the party knows of each kind of creature.
    pub lore: BTreeMap<String, Studied>,
    /// What has been found and not yet shared out.
    pub loot: Option<Loot>,
    pub projects: Vec<Project>,
    /// These two end with the conflict.
    pub features: Vec<Feature>,
    pub rituals: Vec<(ClockId, Ritual)>,
}
