//! The map and what stands on it, as both windows draw it. The picture is sprites under a camera;
//! grid, doors and tokens are painted over it as shapes, which stay sharp at any zoom.

pub mod overlay;
mod picture;
pub mod tokens;
mod viewpoint;

use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    prelude::*,
};
pub use picture::{Backdrop, texture};
pub use viewpoint::Viewpoint;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((picture::plugin, viewpoint::plugin));
}

pub fn camera() -> impl Bundle {
    // Sprites and egui's shapes have smooth edges already.
    (Camera2d, Viewpoint::default(), Msaa::Off, Tonemapping::None, DebandDither::Disabled)
}
