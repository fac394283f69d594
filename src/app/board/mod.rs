//! The map and what stands on it, as both windows draw it. The picture is meshes under a camera;
//! grid, doors and tokens are painted over it as shapes, which stay sharp at any zoom.

mod canvas;
pub mod crowd;
pub mod footholds;
pub mod hands;
pub mod markers;
pub mod overlay;
mod picture;
pub mod sketches;
pub mod terrain;
pub mod tokens;
mod veiled;
mod viewpoint;

use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    prelude::*,
};
pub use canvas::Canvas;
pub use picture::{Backdrops, texture};
pub use viewpoint::{Viewpoint, turned};

use super::AppSystems;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((veiled::plugin, viewpoint::plugin)).init_resource::<Backdrops>().add_systems(
        Update,
        (picture::follow_scenes, picture::receive_tiles, veiled::show)
            .chain()
            .in_set(AppSystems::Show),
    );
}

pub fn camera() -> impl Bundle {
    // The map and egui's shapes have smooth edges already.
    (Camera2d, Viewpoint::default(), Msaa::Off, Tonemapping::None, DebandDither::Disabled)
}
