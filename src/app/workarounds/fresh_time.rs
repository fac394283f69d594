//! Bevy stamps a frame with the time at which the one before it was drawn. After a pause that is
//! long ago, so animations skip to their end, and egui takes a click for a press held too long.

use bevy::{
    platform::time::Instant,
    prelude::*,
    time::{TimeSystems, TimeUpdateStrategy},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, stamp_frame.before(TimeSystems));
}

fn stamp_frame(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}
