//! Keeps the archive on a thread of its own, doing things in the order that they were asked for.

use std::{
    sync::{Arc, mpsc},
    thread::JoinHandle,
    time::Duration,
};

use crate::{
    app::jobs::{Inbox, Jobs, Outbox},
    campaign::{Archive, Listing, SaveState},
    map::Dungeon,
};

/// A thumbnail is slow to paint, so it waits until the drawing has paused this long.
const PAUSE: Duration = Duration::from_secs(5);

enum Task {
    Write(u64, String, Arc<Dungeon>),
    Portray(String, Arc<Dungeon>),
    Remove(String),
    Restore(String),
    List,
}

enum Report {
    Written(u64, SaveState),
    Listed(Vec<Listing>),
    Failed(String),
}

pub struct Clerk {
    worker: Option<(mpsc::Sender<Task>, JoinHandle<()>)>,
    reports: Inbox<Report>,
    writes: u64,
    /// The frame in which the listings were last shown.
    watched: Option<u64>,
    pub state: SaveState,
    /// `None` until the archive has first been read.
    pub listings: Option<Arc<[Listing]>>,
}

impl Clerk {
    pub(super) fn new(archive: Archive, jobs: &Jobs) -> Self {
        let ((sender, tasks), (outbox, reports)) = (mpsc::channel(), jobs.channel());
        let worker = Some((sender, std::thread::spawn(move || work(&archive, &tasks, &outbox))));
        Self { worker, reports, writes: 0, watched: None, state: SaveState::Saved, listings: None }
    }

    fn send(&mut self, task: Task) {
        if self.worker.as_ref().is_none_or(|(to, _)| to.send(task).is_err()) {
            self.state = SaveState::Failed("Saving has stopped working.".into());
        }
    }

    pub(super) fn write(&mut self, id: String, dungeon: Arc<Dungeon>) {
        self.writes += 1;
        if self.state == SaveState::Saved {
            self.state = SaveState::Saving;
        }
        self.send(Task::Write(self.writes, id, dungeon));
    }

    /// For a dungeon that has just been read or written whole.
    pub(super) fn portray(&mut self, id: String, dungeon: Arc<Dungeon>) {
        self.state = SaveState::Saved;
        self.send(Task::Portray(id, dungeon));
    }

    pub fn list(&mut self) {
        self.send(Task::List);
    }

    /// For each frame that shows the listings. They are read again after one that did not.
    pub fn watch(&mut self, frame: u64) {
        if self.watched.replace(frame).is_none_or(|last| last + 1 < frame) {
            self.list();
        }
    }

    pub fn remove(&mut self, id: String) {
        self.send(Task::Remove(id));
        self.list();
    }

    pub fn restore(&mut self, id: String) {
        self.send(Task::Restore(id));
        self.list();
    }

    /// Returns what has gone wrong, other than saving.
    pub(super) fn poll(&mut self) -> Vec<String> {
        let mut troubles = Vec::new();
        while let Some(report) = self.reports.take() {
            match report {
                Report::Written(number, state) if number == self.writes => self.state = state,
                Report::Written(..) => {}
                Report::Listed(listings) => self.listings = Some(listings.into()),
                Report::Failed(cause) => troubles.push(cause),
            }
        }
        troubles
    }
}

fn work(archive: &Archive, tasks: &mpsc::Receiver<Task>, outbox: &Outbox<Report>) {
    let mut sitter: Option<(String, Arc<Dungeon>)> = None;
    loop {
        let next =
            if sitter.is_some() { tasks.recv_timeout(PAUSE).ok() } else { tasks.recv().ok() };
        let was_waiting = sitter.is_some();
        if !matches!(next, Some(Task::Write(..))) {
            // A map without its thumbnail is still whole.
            sitter.take().inspect(|(id, dungeon)| _ = archive.write_thumbnail(id, dungeon));
        }
        let failure = match next {
            None if was_waiting => continue,
            None => return,
            Some(Task::Write(number, id, dungeon)) => {
                let failure = archive.write(&id, &dungeon).err().map(|it| it.to_string());
                outbox.send(Report::Written(
                    number,
                    failure.map_or(SaveState::Saved, SaveState::Failed),
                ));
                sitter = Some((id, dungeon));
                None
            }
            Some(Task::Portray(id, dungeon)) => {
                sitter = Some((id, dungeon));
                None
            }
            Some(Task::Remove(id)) => archive.remove(&id).err(),
            Some(Task::Restore(id)) => archive.restore(&id).err(),
            Some(Task::List) => {
                outbox.send(Report::Listed(archive.list()));
                None
            }
        };
        failure.inspect(|problem| _ = outbox.send(Report::Failed(problem.to_string())));
    }
}

/// Closing the program waits for the last write.
impl Drop for Clerk {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.worker.take() {
            drop(sender);
            _ = thread.join();
        }
    }
}
