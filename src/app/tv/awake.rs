//! Keeps the display from going to sleep while the players are looking at it.

use std::sync::mpsc;

use bevy::prelude::*;

use super::{Stagehand, TvOpen};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, hold);
}

/// The request lives on its own thread: it talks to the desktop, which may be slow or absent.
fn hold(
    open: Res<TvOpen>,
    stagehand: Res<Stagehand>,
    mut holding: Local<Option<mpsc::Sender<()>>>,
) {
    if !open.0 && !stagehand.mirror {
        *holding = None;
    } else if holding.is_none() {
        let (sender, released) = mpsc::channel();
        *holding = Some(sender);
        std::thread::spawn(move || {
            let mut request = keepawake::Builder::default();
            // On Linux it is the reverse domain that the desktop shows as the program's name.
            request.app_name("Lanthorn").app_reverse_domain("Lanthorn");
            match request.display(true).reason("A game is on the TV").create() {
                Ok(_held) => _ = released.recv(),
                Err(error) => warn!("the display cannot be kept awake: {error}"),
            }
        });
    }
}
