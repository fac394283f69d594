//! Fights that play themselves.

mod ai;
mod batch;
#[cfg(test)]
mod random_play;
mod starts;

pub use ai::Ai;
pub use batch::{Encounter, Tally};
