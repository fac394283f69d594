//! The size of everything in the main window. The TV sizes itself by its screen.

use bevy::{prelude::*, window::PrimaryWindow};
use bevy_egui::{EguiContext, EguiPreUpdateSet, PrimaryEguiContext};

use super::{settings::Preferences, wake::Awake};

/// In points. The panels need this much, so it is also the least that the window can be.
pub const LEAST_ROOM: Vec2 = Vec2::new(1180.0, 620.0);
pub const PERCENTS: [u8; 7] = [75, 90, 100, 115, 130, 150, 200];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, follow_setting.before(EguiPreUpdateSet::BeginPass));
}

/// As near to `percent` as leaves the panels their room.
fn factor(percent: u8, window: Vec2) -> f32 {
    let most = (window / LEAST_ROOM).min_element().max(1.0);
    let fits = |step: &u8| *step <= percent && f32::from(*step) / 100.0 <= most;
    f32::from(PERCENTS.into_iter().rfind(fits).unwrap_or(PERCENTS[0])) / 100.0
}

fn follow_setting(
    mut context: Single<&mut EguiContext, With<PrimaryEguiContext>>,
    window: Single<&Window, With<PrimaryWindow>>,
    preferences: Res<Preferences>,
    mut awake: ResMut<Awake>,
) {
    let (ctx, factor) = (context.get_mut(), factor(preferences.size_percent, window.size()));
    if ctx.zoom_factor() != factor {
        ctx.set_zoom_factor(factor);
        awake.stir();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_size_gives_way_to_a_small_window_and_to_a_setting_that_makes_no_sense() {
        let [laptop, desktop] = [Vec2::new(1366.0, 768.0), Vec2::new(1920.0, 1080.0)];
        assert_eq!([0, 100, 200].map(|percent| factor(percent, laptop)), [0.75, 1.0, 1.15]);
        assert_eq!([130, 255].map(|percent| factor(percent, desktop)), [1.3, 1.5]);
        assert_eq!(factor(100, Vec2::ZERO), 1.0);
    }
}
