//! The open campaign. Panels send it orders; it obeys, saves, and hands the result to playback.

use std::path::PathBuf;

use bevy::{prelude::*, window::PrimaryWindow};

use super::{
    AppSystems, TITLE,
    notices::Notices,
    playback::{Cue, Playback},
    saver::Saver,
    wake::Awake,
};
use crate::{campaign::Campaign, table::Order};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Give>().add_systems(
        Update,
        (obey.run_if(resource_exists::<Session>), title_window).in_set(AppSystems::Obey),
    );
}

#[derive(Resource)]
pub struct Session {
    pub campaign: Campaign,
    pub folder: PathBuf,
    pub saver: Saver,
}

#[derive(Message)]
pub enum Give {
    Order(Order),
    Name(String),
    Checkpoint(String),
    /// Goes back to the checkpoint in this file.
    Restore(PathBuf),
}

fn obey(
    mut given: ResMut<Messages<Give>>,
    mut session: ResMut<Session>,
    mut playback: ResMut<Playback>,
    mut notices: ResMut<Notices>,
    mut awake: ResMut<Awake>,
) {
    let Session { campaign, saver, folder } = &mut *session;
    saver.poll();
    let mut changed = false;
    for give in given.drain() {
        awake.stir();
        let order = match give {
            Give::Order(order) => order,
            Give::Name(name) => {
                (campaign.name, changed) = (name, true);
                continue;
            }
            Give::Checkpoint(name) => {
                saver.save(campaign, Some(name));
                changed = false;
                continue;
            }
            Give::Restore(file) => {
                let earlier = Campaign::read_from(folder, &file, |_| Ok(campaign.rules.clone()));
                let Ok(earlier) = earlier.map_err(|problems| notices.warn(problems)) else {
                    continue;
                };
                // Undo does not reach across, so what is left behind becomes a checkpoint itself.
                saver.save(campaign, Some("Before going back".into()));
                (campaign.table, changed) = (earlier.table, true);
                playback.enqueue(Cue::Rewound, Vec::new(), campaign.table.view());
                continue;
            }
        };
        if let Order::UseRules(rules) = &order {
            campaign.rules = rules.clone();
        }
        let cue = (&order).into();
        if matches!(order, Order::Answer(_) | Order::Point(_)) {
            notices.clear();
        }
        match campaign.table.order(order) {
            Ok(lines) => {
                playback.enqueue(cue, lines, campaign.table.view());
                changed = true;
            }
            Err(refusal) => notices.warn(refusal),
        }
    }
    if changed {
        saver.save(campaign, None);
    }
}

fn title_window(
    session: Option<Res<Session>>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    let title =
        session.map_or(TITLE.to_owned(), |session| format!("{TITLE} - {}", session.campaign.name));
    if window.title != title {
        // The window system takes the title as a C string.
        window
            .reborrow()
            .map_unchanged(|window| &mut window.title)
            .set_if_neq(title.replace('\0', ""));
    }
}
