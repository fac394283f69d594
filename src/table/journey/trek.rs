//! All that is saved and undone about the world and the party's way across it.

use std::{collections::BTreeMap, sync::Arc};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    content::record,
    dice::Face,
    named::named_enum,
    table::{ClockId, CreatureId, Game, Handout, SceneId, Table, Token},
    travel::{
        Biome, Hex, Itinerary, Journal, Land, Landmark, Lot, Omen, Patch, Situation, Transport,
        Weather,
    },
};

/// Shared, so that a fight, which changes none of it, never copies or compares it.
#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(in crate::table) struct Travels(pub(in crate::table) Arc<Trek>);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Trek {
    pub land: Option<Arc<Land>>,
    pub explored: Arc<Patch>,
    pub party: Hex,
    /// The way that the party last came, for the windows to walk its marker along.
    pub trail: Vec<Hex>,
    /// Days since the calendar began.
    pub day: u32,
    /// The party has travelled today.
    pub is_evening: bool,
    pub weather: Weather,
    /// In place of the live scene.
    pub on_tv: bool,
    pub journey: Option<Journey>,
    pub last_roll: Option<DayRoll>,
    pub event: Option<RoadEvent>,
    /// The mounts and vehicles that the party owns.
    pub stable: BTreeMap<Transport, u32>,
    pub schemes: BTreeMap<ClockId, Scheme>,
    pub journal: Journal,
    pub notebook: Arc<Vec<Jotting>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Journey {
    /// The days still to go. One that an event has stopped is still the first.
    pub ahead: Itinerary,
    /// Where that day began.
    pub camp: Hex,
    pub days_gone: u32,
    pub transport: Transport,
    /// The GM has waived the fare.
    pub is_free: bool,
}

/// A day's hexes as far as `stop`, and the rest. If it is not among them, all are still to come.
pub(super) fn split_day(day: &[Hex], stop: Hex) -> (&[Hex], &[Hex]) {
    day.split_at(day.iter().position(|hex| *hex == stop).map_or(0, |at| at + 1))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DayRoll {
    pub face: Face,
    pub omen: Omen,
}

/// A danger or a discovery that has stopped the party.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoadEvent {
    pub omen: Omen,
    pub lot: Lot,
    pub situation: Situation,
    /// For whatever is made for it: foes, a battle map, a name.
    pub seed: u64,
    /// Bestiary entries, once they have been sized to the party.
    pub foes: Vec<String>,
    pub phase: Phase,
    pub clock: Option<ClockId>,
    /// Where it has put a place on the map.
    pub pinned: Option<Hex>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// Only the GM knows what it is.
    Secret,
    Facing,
    /// With how many checks have been failed and passed.
    Trying(Tactic, [u8; 2]),
    /// There is nothing left but to fight.
    Cornered,
    Fighting(Battle),
    /// With how it ended.
    Settled(String),
    Fled,
}

named_enum! { Tactic { Brave = "Face it", Sneak = "Sneak", Parley = "Parley", Flee = "Flee" } }

/// A fight on the road, and what to go back to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Battle {
    pub scene: SceneId,
    pub(super) left: SceneId,
    pub(super) stood: Vec<(CreatureId, Token)>,
}

/// A token's position is always finite.
impl Eq for Battle {}

/// A clock that fills by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scheme {
    pub tempo: Tempo,
    /// Days since it last moved.
    pub waited: u8,
}

/// What fills one section.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tempo {
    Days(u8),
    Rest,
}

named_enum! { JottingKind { Person = "People", Quest = "Quests" } }

record! {
    /// A page of the notebook.
    #[derive(Eq)]
    Jotting { kind: JottingKind, title: String, }
    optional {
        text: String,
        /// For the GM alone.
        notes: String,
        /// An attached picture.
        picture: Option<String>,
        done: bool,
    }
}

impl Jotting {
    /// As the TV shows it.
    pub fn handout(&self) -> Handout {
        Handout {
            title: self.title.clone(),
            text: self.text.clone(),
            picture: self.picture.clone(),
        }
    }
}

impl Trek {
    pub fn biome(&self) -> Biome {
        self.land.as_ref().and_then(|land| land.ground.get(self.party)).unwrap_or_default()
    }

    /// The place that the party is in.
    pub fn here(&self) -> Option<&Landmark> {
        self.land.as_ref()?.place_at(self.party).filter(|place| !place.hidden)
    }

    pub fn calendar(&self) -> crate::travel::Calendar {
        self.land.as_ref().map(|land| land.calendar.clone()).unwrap_or_default()
    }

    pub fn date(&self) -> String {
        self.calendar().date(self.day)
    }

    pub fn weather_words(&self) -> &'static str {
        self.weather.words(self.biome(), self.calendar().season(self.day))
    }

    pub fn battle(&self) -> Option<&Battle> {
        if let Phase::Fighting(battle) = &self.event.as_ref()?.phase { Some(battle) } else { None }
    }
}

impl<G: Game> Table<G> {
    pub(in crate::table) fn trek(&self) -> &Arc<Trek> {
        &self.world.resource::<Travels>().0
    }

    pub(super) fn trek_mut(&mut self) -> &mut Trek {
        Arc::make_mut(&mut self.world.resource_mut::<Travels>().into_inner().0)
    }

    pub(super) fn land(&self) -> Result<Arc<Land>, &'static str> {
        self.trek().land.clone().ok_or("This campaign has no world yet.")
    }

    pub(super) fn land_mut(&mut self) -> Option<&mut Land> {
        self.trek_mut().land.as_mut().map(Arc::make_mut)
    }

    pub(in crate::table) fn show_world(&mut self, on: bool) {
        if self.trek().on_tv != on {
            self.trek_mut().on_tv = on;
        }
    }
}
