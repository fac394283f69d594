//! Fights that play themselves.

mod ai;
mod batch;
#[cfg(test)]
mod random_play;

pub use ai::Ai;
pub use batch::{Encounter, Tally};
