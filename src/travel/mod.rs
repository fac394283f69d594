//! The world between fights, as plain data: its hexes, the routes across them, the tables that a
//! day's roll draws from, and the journal. None of it names a game.

mod battleground;
mod calendar;
mod generate;
mod ground;
mod hex;
mod journal;
mod land;
mod landmark;
mod lore;
mod patch;
mod route;
mod survey;
mod tables;
mod terrain;
mod threat;
mod transport;
mod way;
mod weather;

pub use battleground::{Setting, battleground};
pub use calendar::{Calendar, Month, Season};
pub use generate::generate_land;
pub use ground::Ground;
pub use hex::Hex;
pub use journal::{Journal, Page, Topic};
pub use land::{Land, Realm, Road};
pub use landmark::{Landmark, LandmarkKind, Link, Service};
pub use lore::Lore;
pub use patch::Patch;
pub use route::{Aim, Itinerary, Outfit};
#[cfg(test)]
pub use survey::Cause;
pub use survey::Survey;
pub use tables::{Ailment, Does, Hazard, Loss, Lot, Situation, Tables, TravelTable};
pub use terrain::Biome;
pub use threat::{Omen, Threat};
pub use transport::{Medium, Price, Transport};
pub use way::Way;
pub use weather::Weather;
