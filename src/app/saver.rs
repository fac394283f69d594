//! Writes the campaign on a thread of its own, after every change.

use std::{sync::mpsc, thread::JoinHandle};

use super::jobs::{Inbox, Jobs};
use crate::{
    campaign::{Campaign, Heading, Store},
    table::Saved,
};

/// The later, the more it matters.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SaveState {
    Saved,
    Saving,
    Failed(String),
}

struct Save {
    number: u64,
    heading: Heading,
    saved: Result<Saved, String>,
    /// The name to keep it under, too.
    checkpoint: Option<String>,
}

pub struct Saver {
    worker: Option<(mpsc::Sender<Save>, JoinHandle<()>)>,
    reports: Inbox<(u64, SaveState)>,
    latest: u64,
    pub state: SaveState,
}

impl Saver {
    pub fn new(store: Store, jobs: &Jobs) -> Self {
        let (sender, saves) = mpsc::channel::<Save>();
        let (outbox, reports) = jobs.channel();
        let thread = std::thread::spawn(move || {
            while let Ok(first) = saves.recv() {
                // Each save is the whole campaign, so only the newest and the checkpoints matter.
                let mut save = first;
                while save.checkpoint.is_none()
                    && let Ok(newer) = saves.try_recv()
                {
                    save = newer;
                }
                let Save { number, heading, saved, checkpoint } = save;
                let write = |saved| {
                    store.write(&heading, &saved)?;
                    checkpoint.map_or(Ok(()), |name| store.keep_checkpoint(&name))
                };
                let written = saved.and_then(|saved| write(saved).map_err(|p| p.to_string()));
                outbox
                    .send((number, written.map_or_else(SaveState::Failed, |()| SaveState::Saved)));
            }
        });
        Self { worker: Some((sender, thread)), reports, latest: 0, state: SaveState::Saved }
    }

    pub fn save(&mut self, campaign: &mut Campaign, checkpoint: Option<String>) {
        self.latest += 1;
        let save = Save {
            number: self.latest,
            heading: campaign.heading(),
            saved: campaign.table.save(),
            checkpoint,
        };
        let sent = self.worker.as_ref().is_some_and(|(to, _)| to.send(save).is_ok());
        if !sent {
            self.state = SaveState::Failed("Saving has stopped working.".into());
        } else if self.state == SaveState::Saved {
            self.state = SaveState::Saving;
        }
    }

    pub fn poll(&mut self) {
        while let Some((number, state)) = self.reports.take() {
            if number == self.latest {
                self.state = state;
            }
        }
    }
}

/// Closing the campaign, or the program, waits for the last save.
impl Drop for Saver {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.worker.take() {
            drop(sender);
            _ = thread.join();
        }
    }
}
