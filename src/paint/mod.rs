//! Maps as pictures, with no GPU.

mod art;
mod backdrop;
mod canvas;
mod decor;
mod doors;
mod easel;
mod export;
mod ground;
mod lettering;
mod light;
mod luck;
mod marks;
mod masonry;
mod palette;
mod pdf;
mod pictures;
mod plan;
mod rock;
mod terrain;
#[cfg(test)]
mod tests;
mod texture;
mod tiles;
mod trace;
mod veil;
mod water;
mod world;

pub use backdrop::backdrop;
pub use decor::furniture;
pub use doors::joinery;
pub use easel::{Easel, Frame, Layers};
pub use export::{png, thumbnail};
pub use pdf::{Paper, pdf};
pub use tiles::{Tile, with_mipmaps};
pub use veil::{Audience, Veil};
pub use world::{Cartographer, Chart, Fog, Tint, threat_color};
