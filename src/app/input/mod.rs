//! Every key and gamepad button, as a leafwing action.

mod pacing;

use bevy::{input::InputSystems, prelude::*};
use leafwing_input_manager::{plugin::InputManagerSystem, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((InputManagerPlugin::<Shortcut>::default(), pacing::plugin))
        .init_resource::<Focus>()
        .add_systems(Startup, |mut commands: Commands| _ = commands.spawn(bindings()))
        .add_systems(
            PreUpdate,
            keep_typing_from_shortcuts.after(InputSystems).before(InputManagerSystem::Unify),
        );
}

#[derive(Actionlike, Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shortcut {
    /// The numbered buttons of the action bar, from 1.
    Choose(u8),
    Confirm,
    Back,
    Undo,
    Redo,
    Bestiary,
    Roll,
    Hide,
    Remove,
    Fit,
    ZoomIn,
    ZoomOut,
    Grid,
    Walls,
    Tv,
    TvFullscreen,
    /// Held while clicking, to add to the selection.
    Extend,
    #[actionlike(DualAxis)]
    Pan,
}

/// Each single key, with the name that tooltips give it.
const KEYS: [(Shortcut, KeyCode, &str); 13] = [
    (Shortcut::Confirm, KeyCode::Enter, "Enter"),
    (Shortcut::Back, KeyCode::Escape, "Esc"),
    (Shortcut::Bestiary, KeyCode::KeyB, "B"),
    (Shortcut::Roll, KeyCode::KeyR, "R"),
    (Shortcut::Hide, KeyCode::KeyH, "H"),
    (Shortcut::Remove, KeyCode::Delete, "Delete"),
    (Shortcut::Fit, KeyCode::KeyF, "F"),
    (Shortcut::ZoomIn, KeyCode::Equal, "+"),
    (Shortcut::ZoomOut, KeyCode::Minus, "−"),
    (Shortcut::Grid, KeyCode::KeyG, "G"),
    (Shortcut::Walls, KeyCode::KeyW, "W"),
    (Shortcut::Tv, KeyCode::KeyT, "T"),
    (Shortcut::TvFullscreen, KeyCode::F11, "F11"),
];

impl Shortcut {
    /// `what`, followed by the key that does it.
    pub fn tip(self, what: &str) -> String {
        let key = match self {
            Self::Choose(number) => &number.to_string(),
            Self::Undo => "Ctrl+Z",
            Self::Redo => "Ctrl+Y",
            _ => KEYS.iter().find(|(shortcut, ..)| *shortcut == self).map_or("", |(.., name)| name),
        };
        format!("{what} ({key})")
    }
}

fn bindings() -> InputMap<Shortcut> {
    use KeyCode::*;
    let mut map = InputMap::new(KEYS.map(|(shortcut, key, _)| (shortcut, key)));
    let digits = [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
    let numpad = [Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9];
    for row in [digits, numpad] {
        map.insert_multiple((1..).map(Shortcut::Choose).zip(row));
    }
    for command in [ModifierKey::Control, ModifierKey::Super] {
        map.insert(Shortcut::Undo, ButtonlikeChord::modified(command, KeyZ))
            .insert(Shortcut::Redo, ButtonlikeChord::modified(command, KeyY))
            .insert(
                Shortcut::Redo,
                ButtonlikeChord::modified(command, KeyZ).with(ModifierKey::Shift),
            );
    }
    map.insert(Shortcut::Confirm, NumpadEnter)
        .insert(Shortcut::Extend, ModifierKey::Shift)
        .insert_dual_axis(Shortcut::Pan, VirtualDPad::arrow_keys());
    #[cfg(feature = "gamepad")]
    map.insert(Shortcut::Confirm, GamepadButton::South)
        .insert(Shortcut::Back, GamepadButton::East)
        .insert_dual_axis(Shortcut::Pan, GamepadStick::RIGHT.with_circle_deadzone(0.2));
    map
}

/// Where the GM's input is going, as of the last frame.
#[derive(Resource, Default)]
pub struct Focus {
    pub typing: Typing,
    pub pointer_on_board: bool,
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
    use KeyCode::{ControlLeft, ControlRight, SuperLeft, SuperRight};
    let commanding = keys.any_pressed([ControlLeft, ControlRight, SuperLeft, SuperRight]);
    if focus.typing == Typing::Text || (focus.typing == Typing::Dice && !commanding) {
        keys.reset_all();
    }
}
