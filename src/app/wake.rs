//! The program sleeps until there is something new to draw.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::{RequestRedraw, WindowEvent},
    winit::{UpdateMode, WinitSettings},
};

const NAP: Duration = Duration::from_secs(120);
/// A gamepad cannot wake the event loop, so while one is plugged in it is polled.
const NAP_WITH_GAMEPAD: Duration = Duration::from_millis(30);
/// An input is read in one frame, obeyed in the next, and laid out by the third.
const FRAMES_TO_SETTLE: u8 = 3;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Awake(FRAMES_TO_SETTLE)).add_systems(Last, stay_awake);
}

#[derive(Resource)]
pub struct Awake(u8);

impl Awake {
    /// Asks for the next few frames.
    pub fn stir(&mut self) {
        self.0 = FRAMES_TO_SETTLE;
    }
}

fn stay_awake(
    mut awake: ResMut<Awake>,
    mut events: MessageReader<WindowEvent>,
    gamepads: Query<(), With<Gamepad>>,
    mut settings: ResMut<WinitSettings>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if events.read().filter(|event| !matches!(event, WindowEvent::MouseMotion(_))).count() > 0 {
        awake.stir();
    }
    if let Some(left) = awake.0.checked_sub(1) {
        awake.0 = left;
        redraw.write(RequestRedraw);
    }
    // The same with or without focus, since the TV never has it.
    let mode =
        UpdateMode::reactive_low_power(if gamepads.is_empty() { NAP } else { NAP_WITH_GAMEPAD });
    *settings = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}
