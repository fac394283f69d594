//! Places on the world map.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Hex;
use crate::{content::record, named::named_enum};

named_enum! {
    #[derive(Default)]
    LandmarkKind {
        #[default]
        Village = "Village",
        Town = "Town",
        City = "City",
        Ruin = "Ruin",
        Cave = "Cave",
        Tower = "Tower",
        Shrine = "Shrine",
        Camp = "Camp",
        Wonder = "Wonder",
    }
}

impl LandmarkKind {
    pub fn is_settlement(self) -> bool {
        self <= Self::City
    }

    /// The coins that a bed at its inn costs.
    pub fn bed(self) -> u32 {
        match self {
            Self::City => 20,
            Self::Town => 10,
            _ => 5,
        }
    }

    fn usual_services(self) -> BTreeSet<Service> {
        match self {
            Self::Village => [Service::Inn].into(),
            Self::Town | Self::City => Service::ALL.into(),
            _ => BTreeSet::new(),
        }
    }
}

named_enum! { Service { Inn = "Inn", Shop = "Shop", Transport = "Transport" } }

/// The id of a scene of the campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Link(pub u32);

record! {
    #[derive(Eq)]
    Landmark { name: String, kind: LandmarkKind, at: Hex, }
    optional {
        /// For the GM alone.
        notes: String,
        services: BTreeSet<Service>,
        /// Until the party finds it.
        hidden: bool,
        /// Its battle map.
        map: Option<Link>,
    }
}

impl Landmark {
    pub fn usual(name: String, kind: LandmarkKind, at: Hex) -> Self {
        Self { services: kind.usual_services(), ..Self::with(name, kind, at) }
    }
}
