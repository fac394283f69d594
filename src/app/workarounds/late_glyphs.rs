//! bevy_egui may change its font texture after Bevy has announced a frame's changed assets. Letters
//! that are new in that frame would then be blank until the next one is drawn.

use bevy::{asset::AssetEventSystems, prelude::*};
use bevy_egui::EguiPostUpdateSet;

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
}
