//! The party on the world map: its journeys, what befalls it, and what it writes down.

mod battle;
mod company;
mod days;
mod events;
mod news;
mod orders;
mod panorama;
mod stops;
#[cfg(test)]
mod tests;
mod time;
mod trek;
mod trials;
mod wayside;

pub use company::Company;
pub use news::News;
pub use orders::TravelOrder;
pub use panorama::{Panorama, Tale, TravelView};
pub use stops::Lodging;
pub(super) use trek::Travels;
pub use trek::{
    DayRoll, Jotting, JottingKind, Journey, Phase, RoadEvent, Scheme, Tactic, Tempo, Trek,
};
pub use wayside::{Customs, Wayfarer, Wayside};
