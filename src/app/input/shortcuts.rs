//! What each key and button does, and what it is bound to unless the GM has chosen otherwise.

use bevy::prelude::*;
use leafwing_input_manager::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{app::settings::Settings, named::named_enum};

#[derive(
    Actionlike,
    Reflect,
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
)]
pub enum Shortcut {
    /// The numbered buttons of the action bar, from 1.
    Choose(u8),
    Confirm,
    Back,
    Undo,
    Redo,
    Search,
    Keys,
    Bestiary,
    Roll,
    Hint,
    Hide,
    Duplicate,
    Copy,
    Cut,
    Paste,
    Remove,
    Tool(Tool),
    Pan(Direction),
    Fit,
    ZoomIn,
    ZoomOut,
    Walls,
    Tv,
    TvFullscreen,
    Curtain,
    PlayersView,
    ShowSheet,
    ShowOptions,
    Mute,
    /// Held to add to the selection, and to nudge the TV rather than pan.
    Extend,
    Point(Direction),
    #[actionlike(DualAxis)]
    Cursor,
    Ping,
    Walk,
    Previous,
    Next,
    Pick,
    Unpick,
}

named_enum! {
    #[derive(Reflect)]
    Direction { Left = "left", Up = "up", Down = "down", Right = "right" }
}

impl Direction {
    /// One cell that way.
    pub fn offset(self) -> Vec2 {
        [Vec2::NEG_X, Vec2::NEG_Y, Vec2::Y, Vec2::X][self as usize]
    }
}

named_enum! {
    /// What the pointer does on the map.
    #[derive(Reflect, Default)]
    Tool {
        #[default]
        Select = "Select and move",
        Ruler = "Measure",
        Fog = "Reveal and hide",
        Template = "Area of effect",
        Draw = "Draw",
        Ping = "Ping",
        Light = "Lights",
        Terrain = "Terrain",
    }
}

pub struct Binding {
    pub shortcut: Shortcut,
    pub what: String,
    pub key: KeyCode,
    pub button: Option<GamepadButton>,
}

impl Binding {
    fn with_command_key(&self) -> bool {
        use Shortcut::*;
        matches!(self.shortcut, Search | Undo | Redo | Duplicate | Copy | Cut | Paste)
    }

    pub fn key_name(&self) -> String {
        let code = format!("{:?}", self.key);
        let name = match self.key {
            KeyCode::Escape => "Esc",
            KeyCode::Equal => "+",
            KeyCode::Minus => "−",
            KeyCode::BracketLeft => "[",
            KeyCode::BracketRight => "]",
            KeyCode::Backslash => "\\",
            KeyCode::Slash => "/",
            KeyCode::Semicolon => ";",
            KeyCode::Quote => "'",
            KeyCode::Comma => ",",
            KeyCode::Period => ".",
            KeyCode::Backquote => "~",
            _ => ["Key", "Digit", "Arrow"]
                .iter()
                .find_map(|prefix| code.strip_prefix(prefix))
                .unwrap_or(&code),
        };
        let name = name.replace("Numpad", "Keypad ").replace("Page", "Page ");
        format!("{}{name}", if self.with_command_key() { "Ctrl+" } else { "" })
    }

    pub fn button_name(&self) -> Option<String> {
        Some(match self.button? {
            GamepadButton::South => "Bottom button".into(),
            GamepadButton::East => "Right button".into(),
            GamepadButton::North => "Top button".into(),
            GamepadButton::West => "Left button".into(),
            other => format!("{other:?}")
                .replace("DPad", "D-pad ")
                .replace("Trigger2", " trigger")
                .replace("Trigger", " bumper")
                .replace("Thumb", " stick"),
        })
    }
}

impl Settings {
    pub fn bindings(&self) -> Vec<Binding> {
        use {GamepadButton as Pad, KeyCode::*, Shortcut as S};
        let keys = [
            (S::Search, "Search for anything", KeyF),
            (S::Keys, "Keys and buttons", F1),
            (S::Confirm, "Go ahead", Enter),
            (S::Back, "Go back", Escape),
            (S::Undo, "Undo", KeyZ),
            (S::Redo, "Redo", KeyY),
            (S::Bestiary, "Bestiary", KeyB),
            (S::Roll, "Type a roll; in a drawing, turn", KeyR),
            (S::Hint, "A hint, against the AI", F4),
            (S::Hide, "Hide or reveal a creature", KeyH),
            (S::Duplicate, "Duplicate", KeyD),
            (S::Copy, "Copy, in a drawing", KeyC),
            (S::Cut, "Cut, in a drawing", KeyX),
            (S::Paste, "Paste, in a drawing", KeyV),
            (S::Remove, "Remove what is selected", Delete),
            (S::Fit, "Show the whole map", KeyF),
            (S::ZoomIn, "Zoom in", Equal),
            (S::ZoomOut, "Zoom out", Minus),
            (S::Walls, "Show walls; in a drawing, the light", KeyW),
            (S::Tv, "Open or close the TV", KeyT),
            (S::TvFullscreen, "TV to full screen", F11),
            (S::Curtain, "Curtain", KeyC),
            (S::PlayersView, "Players' view in this window", KeyP),
            (S::ShowSheet, "A hero's sheet on the TV", KeyS),
            (S::ShowOptions, "The acting hero's options on the TV", KeyO),
            (S::Mute, "Mute", KeyM),
        ];
        let players = [
            (S::Ping, "Players: ping", KeyU, Pad::West),
            (S::Walk, "Players: walk to the cursor", KeyN, Pad::North),
            (S::Previous, "Players: previous option", BracketLeft, Pad::DPadLeft),
            (S::Next, "Players: next option", BracketRight, Pad::DPadRight),
            (S::Pick, "Players: pick or roll", Backslash, Pad::South),
            (S::Unpick, "Players: go back", Backspace, Pad::East),
        ];
        let digits =
            [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0];
        let tools = Tool::ALL.into_iter().zip([KeyV, KeyQ, KeyX, KeyA, KeyE, KeyG, F2, F3]);
        let ways = |keys: [KeyCode; 4]| Direction::ALL.into_iter().zip(keys);
        let plain = keys.into_iter().map(|(shortcut, what, key)| (shortcut, what.to_owned(), key));
        let plain = plain
            .chain(tools.map(|(tool, key)| (S::Tool(tool), format!("Tool: {tool}"), key)))
            .chain(
                ways([ArrowLeft, ArrowUp, ArrowDown, ArrowRight])
                    .map(|(way, key)| (S::Pan(way), format!("Pan {way}"), key)),
            )
            .chain(
                (1..)
                    .zip(digits)
                    .map(|(number, key)| (S::Choose(number), format!("Choice {number}"), key)),
            )
            .chain(
                ways([KeyJ, KeyI, KeyK, KeyL])
                    .map(|(way, key)| (S::Point(way), format!("Players: cursor {way}"), key)),
            );
        let all = plain.map(|(shortcut, what, key)| (shortcut, what, key, None));
        let all =
            all.chain(players.map(|(shortcut, what, key, button)| {
                (shortcut, what.to_owned(), key, Some(button))
            }));
        let bind =
            |(shortcut, what, key, button): (Shortcut, String, KeyCode, Option<Pad>)| Binding {
                key: self.keys.get(&shortcut).copied().unwrap_or(key),
                button: self.buttons.get(&shortcut).copied().or(button),
                shortcut,
                what,
            };
        all.map(bind).collect()
    }

    /// Whatever had this key gets the one that is given up, so that no key does two things.
    pub fn rebind_key(&mut self, shortcut: Shortcut, key: KeyCode) {
        let bindings = self.bindings();
        let Some(own) = bindings.iter().find(|binding| binding.shortcut == shortcut) else {
            return;
        };
        let rivals = bindings
            .iter()
            .filter(|other| other.key == key && other.with_command_key() == own.with_command_key());
        self.keys.extend(rivals.map(|rival| (rival.shortcut, own.key)).chain([(shortcut, key)]));
    }

    pub fn rebind_button(&mut self, shortcut: Shortcut, button: GamepadButton) {
        let bindings = self.bindings();
        let own =
            bindings.iter().find(|binding| binding.shortcut == shortcut).and_then(|own| own.button);
        let rivals = bindings.iter().filter(|other| other.button == Some(button));
        self.buttons.extend(
            rivals.filter_map(|rival| Some((rival.shortcut, own?))).chain([(shortcut, button)]),
        );
    }

    pub fn key_name(&self, shortcut: Shortcut) -> String {
        let binding = self.bindings().into_iter().find(|binding| binding.shortcut == shortcut);
        binding.map_or("no key".into(), |binding| binding.key_name())
    }

    /// `what`, followed by the key that does it.
    pub fn tip(&self, shortcut: Shortcut, what: &str) -> String {
        format!("{what} ({})", self.key_name(shortcut))
    }

    pub(super) fn input_map(&self) -> InputMap<Shortcut> {
        let mut map = InputMap::new([(Shortcut::Extend, ModifierKey::Shift)]);
        for binding in self.bindings() {
            let Binding { shortcut, key, .. } = binding;
            for command in [ModifierKey::Control, ModifierKey::Super]
                .into_iter()
                .filter(|_| binding.with_command_key())
            {
                map.insert(shortcut, ButtonlikeChord::modified(command, key));
                if shortcut == Shortcut::Undo {
                    map.insert(
                        Shortcut::Redo,
                        ButtonlikeChord::modified(command, key).with(ModifierKey::Shift),
                    );
                }
            }
            if !binding.with_command_key() {
                map.insert(shortcut, key);
            }
            if key == KeyCode::Enter {
                map.insert(shortcut, KeyCode::NumpadEnter);
            }
            #[cfg(feature = "gamepad")]
            map.insert_multiple(binding.button.map(|button| (shortcut, button)));
        }
        #[cfg(feature = "gamepad")]
        map.insert_dual_axis(Shortcut::Cursor, GamepadStick::LEFT.with_circle_deadzone(0.2));
        map
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_does_two_things_before_or_after_rebinding() {
        let mut settings = Settings::default();
        for _ in 0..2 {
            let names: Vec<String> = settings.bindings().iter().map(Binding::key_name).collect();
            assert_eq!(names.iter().collect::<std::collections::BTreeSet<_>>().len(), names.len());
            settings.rebind_key(Shortcut::Curtain, KeyCode::KeyB);
        }
        let tips =
            [Shortcut::Curtain, Shortcut::Bestiary].map(|shortcut| settings.tip(shortcut, "It"));
        assert_eq!(tips, ["It (B)", "It (C)"]);
    }

    #[cfg(feature = "gamepad")]
    #[test]
    fn a_gamepads_buttons_and_stick_reach_their_actions() {
        use bevy::input::gamepad::*;
        let mut settings = Settings::default();
        settings.rebind_button(Shortcut::Ping, GamepadButton::South);
        let mut app = App::new();
        app.add_plugins((
            MinimalPlugins,
            bevy::input::InputPlugin,
            InputManagerPlugin::<Shortcut>::default(),
        ));
        let [player, pad] =
            [app.world_mut().spawn(settings.input_map()).id(), app.world_mut().spawn_empty().id()];
        let connection =
            GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None };
        app.world_mut().write_message(GamepadConnectionEvent::new(pad, connection));
        app.update();
        app.world_mut().write_message_batch([
            RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(
                pad,
                GamepadButton::West,
                1.0,
            )),
            RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(
                pad,
                GamepadAxis::LeftStickX,
                1.0,
            )),
        ]);
        app.update();
        let state = app.world().get::<ActionState<Shortcut>>(player).unwrap();
        assert!(state.just_pressed(&Shortcut::Pick) && !state.pressed(&Shortcut::Ping));
        assert!(state.clamped_axis_pair(&Shortcut::Cursor).x > 0.9);
    }
}
