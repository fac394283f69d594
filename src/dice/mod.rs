//! Dice, the seeded generator and written rolls such as `2d6+1`.

mod deck;
mod die;
mod expression;
mod generator;

pub use deck::Deck;
pub use die::{DieSize, Face, read_faces};
pub use expression::{Expression, working};
pub use generator::Generator;
