//! Changing a dungeon by hand.

mod doors;
mod draft;
mod levels;
mod parts;
mod placed;
#[cfg(test)]
mod tests;

pub use doors::Survey;
pub use draft::Draft;
pub use levels::{GLOOM, Landing};
pub use parts::{Part, PartKind};
pub use placed::Motion;
