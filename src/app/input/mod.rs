//! Every key and gamepad button, as a leafwing action.

mod pacing;
mod shortcuts;

use bevy::{input::InputSystems, prelude::*};
use leafwing_input_manager::{plugin::InputManagerSystem, prelude::*};
pub use shortcuts::{Binding, Direction, Shortcut, Tool};

use super::{
    settings::{Preferences, Settings},
    wake::Awake,
};

const COMMAND_KEYS: [KeyCode; 4] =
    [KeyCode::ControlLeft, KeyCode::ControlRight, KeyCode::SuperLeft, KeyCode::SuperRight];

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((InputManagerPlugin::<Shortcut>::default(), pacing::plugin))
        .init_resource::<Focus>()
        .add_systems(Startup, |mut commands: Commands| {
            _ = commands.spawn(InputMap::<Shortcut>::default())
        })
        .add_systems(
            PreUpdate,
            (capture, bind, keep_typing_from_shortcuts, end_chords)
                .chain()
                .after(InputSystems)
                .before(InputManagerSystem::Unify),
        )
        .add_systems(PreUpdate, summon.in_set(InputManagerSystem::ManualControl));
}

/// The next key or button pressed becomes this shortcut's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Capture {
    pub shortcut: Shortcut,
    pub device: Device,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Device {
    Keyboard,
    Gamepad,
}

fn capture(
    mut focus: ResMut<Focus>,
    keys: Res<ButtonInput<KeyCode>>,
    pads: Query<&Gamepad>,
    mut preferences: ResMut<Preferences>,
) {
    use KeyCode::*;
    let modifiers = [
        ShiftLeft,
        ShiftRight,
        ControlLeft,
        ControlRight,
        AltLeft,
        AltRight,
        SuperLeft,
        SuperRight,
    ];
    focus.capture.take_if(|Capture { shortcut, device }| {
        let key = keys.get_just_pressed().find(|key| !modifiers.contains(key));
        match (device, key, pads.iter().flat_map(Gamepad::get_just_pressed).next()) {
            (Device::Keyboard, Some(key), _) => preferences.rebind_key(*shortcut, *key),
            (Device::Gamepad, _, Some(button)) => preferences.rebind_button(*shortcut, *button),
            _ => return false,
        }
        true
    });
}

fn bind(
    mut map: Single<&mut InputMap<Shortcut>>,
    preferences: Res<Preferences>,
    mut bound: Local<Option<Settings>>,
) {
    if bound.as_ref() != Some(&**preferences) {
        **map = preferences.input_map();
        *bound = Some(preferences.clone());
    }
}

/// Where the GM's input is going, as of the last frame.
#[derive(Resource, Default)]
pub struct Focus {
    pub typing: Typing,
    pub pointer_on_board: bool,
    pub capture: Option<Capture>,
    /// To be pressed for one frame, as if by its key.
    pub summoned: Option<Shortcut>,
}

fn summon(
    mut focus: ResMut<Focus>,
    mut state: Single<&mut ActionState<Shortcut>>,
    mut held: Local<Option<Shortcut>>,
    mut awake: ResMut<Awake>,
) {
    if let Some(shortcut) = std::mem::replace(&mut *held, focus.summoned.take()) {
        state.release(&shortcut);
    }
    if let Some(shortcut) = *held {
        state.press(&shortcut);
        awake.stir();
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Typing {
    #[default]
    No,
    Text,
    /// The field for real dice takes the keyboard by itself, so it must not keep undo out.
    Dice,
}

/// egui reads its keys from messages, so it still gets what is forgotten here. Forgetting, rather
/// than pausing leafwing, also keeps the Enter that leaves a field from firing afterwards.
fn keep_typing_from_shortcuts(focus: Res<Focus>, mut keys: ResMut<ButtonInput<KeyCode>>) {
    let commanding = keys.any_pressed(COMMAND_KEYS);
    if focus.typing == Typing::Text || (focus.typing == Typing::Dice && !commanding) {
        keys.reset_all();
    }
}

/// Letting go of Ctrl before the C would otherwise count as pressing a plain C.
fn end_chords(mut keys: ResMut<ButtonInput<KeyCode>>) {
    if keys.any_just_released(COMMAND_KEYS) {
        let is_shift = |key: &KeyCode| matches!(key, KeyCode::ShiftLeft | KeyCode::ShiftRight);
        let held: Vec<KeyCode> = keys.get_pressed().copied().filter(|it| !is_shift(it)).collect();
        held.into_iter().for_each(|key| keys.reset(key));
    }
}
