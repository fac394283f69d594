//! Fights that play themselves.

mod ai;
mod batch;
mod encounter;
mod forecast;
mod lineup;
mod monkey;
pub mod practice;
#[cfg(test)]
mod random_play;
mod rating;
mod starts;
mod stocking;
#[cfg(test)]
mod tests;
mod wayside;

pub use ai::answer;
pub use batch::{Batch, Progress, ROUND_LIMIT};
pub use encounter::Encounter;
pub use forecast::Forecast;
pub use lineup::line_up;
pub use monkey::Monkey;
pub use practice::rehearsal;
pub use rating::{Yard, draw_foes};
pub use stocking::stock;
pub use wayside::{dungeon_for, wayside_foes};
