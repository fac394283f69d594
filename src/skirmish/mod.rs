//! Fights that play themselves.

mod ai;
mod batch;
mod encounter;
mod forecast;
mod lineup;
pub mod practice;
#[cfg(test)]
mod random_play;
mod starts;
#[cfg(test)]
mod tests;

pub use ai::answer;
pub use batch::{Batch, Progress, ROUND_LIMIT};
pub use encounter::Encounter;
pub use forecast::Forecast;
pub use lineup::line_up;
