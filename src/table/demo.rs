//! A game's demo: a map with a fight laid out on it.

use std::sync::Arc;

use bevy::math::Vec2;
use serde::Deserialize;

use super::{Clock, Order, Spot};
use crate::map::Map;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Demo {
    pub name: String,
    pub map: Arc<Map>,
    pub cast: Vec<Placement>,
    #[serde(default)]
    pub clocks: Vec<Clock>,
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
