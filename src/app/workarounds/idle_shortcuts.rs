//! leafwing compares every shortcut with every other, twice in each frame, whether or not a key is
//! down. That takes longer than drawing both windows' panels.

use bevy::prelude::*;
use leafwing_input_manager::plugin::InputManagerSystem;

pub(super) fn plugin(app: &mut App) {
    use RunFixedMainLoopSystems::{AfterFixedMainLoop, BeforeFixedMainLoop};
    // The second time is for a fixed timestep, which nothing here has.
    app.configure_sets(
        RunFixedMainLoop,
        (BeforeFixedMainLoop, AfterFixedMainLoop).run_if(|| false),
    )
    .configure_sets(FixedPostUpdate, InputManagerSystem::Tick.run_if(|| false))
    .configure_sets(PreUpdate, InputManagerSystem::Update.run_if(is_or_was_touched));
}

/// The frame after the last key is let go is the one that releases its shortcut.
fn is_or_was_touched(
    keys: Res<ButtonInput<KeyCode>>,
    gamepads: Query<(), With<Gamepad>>,
    mut was: Local<bool>,
) -> bool {
    let is = keys.get_pressed().len() + keys.get_just_pressed().len() > 0 || !gamepads.is_empty();
    std::mem::replace(&mut *was, is) || is
}
