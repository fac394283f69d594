//! The open campaign. Panels send it orders; it obeys, saves, and hands the result to playback.

use std::{mem::replace, path::PathBuf};

use bevy::{prelude::*, window::PrimaryWindow};

use super::{
    AppSystems, TITLE,
    notices::Notices,
    pilot::Pilot,
    playback::{Cue, Playback},
    wake::Awake,
};
use crate::{
    campaign::{BEFORE_GOING_BACK, Campaign, SaveState, Saver},
    skirmish::practice::{Plan, Practice},
    table::{AnyTable, Order, Weight},
};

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
    /// Counts the changes to the table, so that work done on a copy can tell if it is stale.
    pub revision: u64,
    /// The last change logged something that is worth reading.
    pub had_news: bool,
    /// The campaign's own table, while a throwaway one stands in its place.
    pub aside: Option<(Option<Practice>, Box<dyn AnyTable>)>,
    /// The GM has been told that closing it would lose something.
    pub is_warned: bool,
}

impl Session {
    /// While saving fails, only at the second asking.
    pub fn may_close(&mut self, notices: &mut Notices) -> bool {
        let has_failed = matches!(self.saver.state(), SaveState::Failed(_));
        if has_failed && !replace(&mut self.is_warned, true) {
            notices.warn("The campaign is not saved in its folder. Do that again to leave anyway.");
            return false;
        }
        true
    }

    pub fn is_trying(&self) -> bool {
        self.aside.is_some()
    }
}

#[derive(Message)]
pub enum Give {
    Order(Order),
    /// The AI's, for the table as it stood at this revision.
    Answer {
        order: Order,
        revision: u64,
    },
    /// A practice's set-up, and its next table.
    Plan(Plan),
    Practice(Box<Practice>, Box<dyn AnyTable>),
    /// A table to try a dungeon on. Nothing is saved until the trial ends.
    Trial(Option<Box<Practice>>, Box<dyn AnyTable>),
    EndTrial,
    Name(String),
    Checkpoint(String),
    /// Goes back to the checkpoint or backup in this file.
    Restore(PathBuf),
}

fn obey(
    mut given: ResMut<Messages<Give>>,
    mut session: ResMut<Session>,
    (mut playback, mut pilot): (ResMut<Playback>, ResMut<Pilot>),
    mut notices: ResMut<Notices>,
    mut awake: ResMut<Awake>,
) {
    let Session { campaign, saver, folder, revision, had_news, aside, .. } = &mut *session;
    let mut changed = false;
    for give in given.drain() {
        awake.stir();
        let order = match give {
            Give::Order(order) => order,
            Give::Answer { order, revision: seen } if seen == *revision => order,
            Give::Answer { .. } => continue,
            Give::Plan(plan) => {
                if let Some(practice) = &mut campaign.practice {
                    (practice.plan, changed) = (plan, true);
                }
                continue;
            }
            Give::Checkpoint(_) | Give::Restore(_) if aside.is_some() => {
                notices.warn("A trial has no checkpoints. Go back to editing first.");
                continue;
            }
            Give::Practice(..) | Give::Trial(..) | Give::EndTrial => {
                if changed && aside.is_none() {
                    saver.save(campaign, None);
                }
                change_tables(campaign, aside, give);
                *pilot = default();
                (*revision, *had_news, changed) = (*revision + 1, true, true);
                playback.enqueue(Cue::Rewound, Vec::new(), campaign.view());
                continue;
            }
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
                let earlier =
                    Campaign::read_version(folder, &file, &|_| Ok(campaign.rules.clone()));
                let Ok(earlier) = earlier.map_err(|problems| notices.warn(problems)) else {
                    continue;
                };
                // Undo does not reach across, so what is left behind becomes a checkpoint itself.
                saver.save(campaign, Some(BEFORE_GOING_BACK.into()));
                (campaign.table, campaign.practice) = (earlier.table, earlier.practice);
                (*revision, changed) = (*revision + 1, true);
                playback.enqueue(Cue::Rewound, Vec::new(), campaign.view());
                continue;
            }
        };
        if let Order::UseRules(rules) = &order {
            campaign.rules = rules.clone();
            aside.iter_mut().for_each(|(_, table)| _ = table.order(order.clone()));
        }
        if !matches!(order, Order::Heed(_)) || playback.shown.controller.is_none() {
            pilot.latest = None;
        }
        let cue = (&order).into();
        if matches!(order, Order::Answer(_) | Order::Point(_)) {
            notices.clear();
        }
        match campaign.table.order(order) {
            Ok(lines) => {
                *had_news = lines.iter().any(|line| line.weight != Weight::Quiet);
                // Otherwise the AI would do again at once what has just been undone.
                pilot.paused |= cue == Cue::Rewound;
                campaign
                    .practice
                    .iter_mut()
                    .for_each(|practice| practice.observe(&*campaign.table));
                playback.enqueue(cue, lines, campaign.view());
                (*revision, changed) = (*revision + 1, true);
            }
            Err(refusal) => notices.warn(refusal),
        }
    }
    if changed && aside.is_none() {
        saver.save(campaign, None);
        session.is_warned = false;
    }
}

/// A solo trial that goes back to camp is over.
fn change_tables(
    campaign: &mut Campaign,
    aside: &mut Option<(Option<Practice>, Box<dyn AnyTable>)>,
    give: Give,
) {
    let Campaign { practice, table, .. } = campaign;
    match give {
        Give::Trial(solo, trial) => {
            let own = (replace(practice, solo.map(|it| *it)), replace(table, trial));
            aside.get_or_insert(own);
        }
        Give::Practice(next, its_table) if aside.is_none() || next.bout.is_some() => {
            (*practice, *table) = (Some(*next), its_table);
        }
        _ => aside.take().into_iter().for_each(|own| (*practice, *table) = own),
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
