//! One entry of a travel table: when it can come up, and what it does.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{
    content::{is_default, key, record, same_key},
    map::{Aptitude, Challenge, Harm, Layout, Worth},
    named::named_enum,
    travel::{Biome, LandmarkKind, Medium, Service, Threat},
};

record! {
    /// An empty filter lets everything through.
    #[derive(Eq)]
    Lot { name: String, does: Does, }
    optional {
        /// For the players.
        text: String,
        /// 1 unless it is given.
        weight: Option<u16>,
        terrains: Vec<Biome>,
        threats: Vec<Threat>,
        regions: Vec<String>,
        by: Vec<Medium>,
        /// The lowest and the highest, of the party's best hero.
        levels: Option<(u8, u8)>,
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Does {
    /// Draws again, from the table of this name.
    Table(String),
    /// They are drawn from `creatures`, or else by `habitats`, or else by the terrain's habitat.
    Foes {
        #[serde(default)]
        challenge: Challenge,
        #[serde(default, skip_serializing_if = "is_default")]
        habitats: Vec<String>,
        #[serde(default, skip_serializing_if = "is_default")]
        creatures: Vec<String>,
    },
    Hazard(Hazard),
    Place {
        kind: LandmarkKind,
        #[serde(default, skip_serializing_if = "is_default")]
        services: BTreeSet<Service>,
    },
    Dungeon {
        layout: Layout,
    },
    Treasure {
        worth: Worth,
    },
    Merchant,
    /// The party can rest here for nothing.
    Haven,
    /// Lifts the fog and finds hidden places, this far around.
    Vista {
        hexes: u8,
    },
    /// It is only told.
    Nothing,
}

record! {
    /// A group check. Failing it brings the rest on everyone.
    #[derive(Copy, Default, Eq)]
    Hazard { aptitude: Aptitude, challenge: Challenge, harm: Harm, }
    optional {
        ailment: Option<Ailment>,
        loss: Option<Loss>,
        /// The sections of a clock that takes several checks to fill.
        clock: Option<u8>,
    }
}

named_enum! {
    /// Each game has its own status for it.
    Ailment { Weary = "Weary", Shaken = "Shaken", Dazed = "Dazed", Slowed = "Slowed", Poisoned = "Poisoned" }
}

named_enum! { Loss { Money = "Money", Supplies = "Supplies", Time = "Time" } }

/// What the filters look at.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Situation {
    pub biome: Biome,
    pub threat: Threat,
    pub region: Option<String>,
    pub medium: Medium,
    pub level: u8,
}

impl Lot {
    pub fn id(&self) -> String {
        key(&self.name)
    }

    pub fn weight(&self) -> u16 {
        self.weight.unwrap_or(1)
    }

    pub(super) fn fits(&self, situation: &Situation) -> bool {
        fn lets<T: PartialEq>(filter: &[T], value: T) -> bool {
            filter.is_empty() || filter.contains(&value)
        }
        let is_here =
            |name: &String| situation.region.as_ref().is_some_and(|it| same_key(it, name));
        self.weight() > 0
            && lets(&self.terrains, situation.biome)
            && lets(&self.threats, situation.threat)
            && lets(&self.by, situation.medium)
            && (self.regions.is_empty() || self.regions.iter().any(is_here))
            && self.levels.is_none_or(|(low, high)| (low..=high).contains(&situation.level))
    }
}
