//! Deals out clicks and key presses one to a frame, in the order they were made.
//!
//! egui and leafwing both look at input once a frame. On a slow frame a key that went down and up
//! would be missed, two clicks would count as one, and a click would land where the pointer went
//! afterwards.

use std::collections::VecDeque;

use bevy::{
    ecs::message::MessageCursor,
    input::{ButtonState, keyboard::KeyboardInput},
    prelude::*,
    window::WindowEvent,
};

use super::{Focus, Typing};
use crate::app::{playback::Playback, wake::Awake};

/// After something that may change the panels, they get this many frames to be laid out again.
const FRAMES_TO_LAY_OUT: u8 = 1;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, pace);
}

#[derive(Default)]
struct Pacer {
    seen: MessageCursor<WindowEvent>,
    queue: VecDeque<WindowEvent>,
    resting: u8,
}

fn pace(
    mut pacer: Local<Pacer>,
    mut events: ResMut<Messages<WindowEvent>>,
    mut keys: ResMut<Messages<KeyboardInput>>,
    focus: Res<Focus>,
    mut playback: Option<ResMut<Playback>>,
    mut awake: ResMut<Awake>,
) {
    use WindowEvent::{CursorMoved, KeyboardInput as Key, MouseButtonInput as Click};
    let Pacer { seen, queue, resting } = &mut *pacer;
    let is_paced = |event: &WindowEvent| matches!(event, CursorMoved(_) | Click(_) | Key(_));
    let (paced, mut dealt): (Vec<_>, Vec<_>) = seen.read(&events).cloned().partition(is_paced);
    queue.extend(paced);

    let may_deal = *resting == 0;
    *resting = resting.saturating_sub(1);
    while let Some(event) = queue.pop_front_if(|_| may_deal) {
        let typing = focus.typing != Typing::No;
        let (pressed, waits) = match &event {
            Key(key) if key.repeat && !typing => continue,
            Key(key)
                if typing
                    && key.text.as_ref().is_none_or(|text| !text.contains(char::is_control)) =>
            {
                (false, false)
            }
            Key(key) => (key.state == ButtonState::Pressed, true),
            Click(click) => (click.state == ButtonState::Pressed, true),
            _ => (false, false),
        };
        if pressed && let Some(playback) = playback.as_mut().filter(|playback| playback.is_behind())
        {
            playback.skip();
            // A click on the board only skips. Anything else is meant for what comes after.
            if !(matches!(event, Click(_)) && focus.pointer_on_board) {
                queue.push_front(event);
            }
            *resting = FRAMES_TO_LAY_OUT;
            break;
        }
        let acts = matches!(event, Key(_)) == pressed;
        dealt.push(event);
        if waits {
            *resting = if acts { FRAMES_TO_LAY_OUT } else { 0 };
            break;
        }
    }

    keys.clear();
    keys.write_batch(
        dealt
            .iter()
            .filter_map(|event| if let Key(key) = event { Some(key.clone()) } else { None }),
    );
    events.clear();
    events.write_batch(dealt);
    seen.clear(&events);
    if !queue.is_empty() || *resting > 0 {
        awake.stir();
    }
}
