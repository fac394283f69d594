//! A game's demo: a map with a fight laid out on it, and the world around.

use std::sync::Arc;

use bevy::math::Vec2;
use serde::Deserialize;

use super::{Clock, Jotting, Order, Spot, TravelOrder};
use crate::{
    map::Map,
    travel::{Land, Patch},
};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Demo {
    pub name: String,
    pub map: Arc<Map>,
    pub cast: Vec<Placement>,
    #[serde(default)]
    pub clocks: Vec<Clock>,
    /// The party is at the place that has a map, and has come there by the first road.
    world: Arc<Land>,
    notebook: Vec<Jotting>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Placement {
    pub entry: String,
    pub at: Vec2,
    #[serde(default)]
    pub hidden: bool,
}

impl Demo {
    pub(super) fn fault(&self) -> Option<String> {
        self.map.fault().or_else(|| self.world.fault())
    }

    /// The orders that put the world around it.
    pub fn surroundings(&self) -> impl Iterator<Item = Order> {
        let roads = self.world.roads.iter().take(1).flat_map(|road| road.way.iter());
        let hexes: Patch = roads.flat_map(|hex| hex.around(3)).collect();
        let here = self.world.places.iter().find(|place| place.map.is_some());
        let orders = [
            TravelOrder::Create(self.world.clone()),
            TravelOrder::Fog { hexes, reveal: true },
            TravelOrder::Notebook(self.notebook.clone()),
        ];
        orders.into_iter().chain(here.map(|place| TravelOrder::Put(place.at))).map(Order::Travel)
    }

    /// The orders that set it up on an empty table.
    pub fn orders(&self) -> impl Iterator<Item = Order> {
        let cast = self.cast.iter().map(|Placement { entry, at, hidden }| Order::Add {
            entry: entry.clone(),
            side: None,
            spot: Spot::At(*at),
            hidden: *hidden,
        });
        let clocks = self.clocks.iter().map(|clock| Order::SetClock(None, clock.clone()));
        [Order::OpenMap(self.map.clone())].into_iter().chain(cast).chain(clocks)
    }
}
