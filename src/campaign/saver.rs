//! Writes the campaign on a thread of its own, after every change.

use std::{
    collections::VecDeque,
    sync::{
        Arc, Mutex,
        atomic::{AtomicUsize, Ordering},
        mpsc,
    },
    thread::JoinHandle,
    time::Duration,
};

use super::{Campaign, Heading, Home, Store};
use crate::table::{Saved, Unwritten};

/// How soon a save that has failed is tried again.
const RETRY: Duration = Duration::from_secs(2);

/// Saves of any campaign that have been asked for and not yet tried.
static UNTRIED: AtomicUsize = AtomicUsize::new(0);

pub(super) fn is_any_untried() -> bool {
    UNTRIED.load(Ordering::SeqCst) > 0
}

/// The later, the more it matters.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SaveState {
    Saved,
    Saving,
    Failed(String),
}

struct Save<T> {
    heading: Heading,
    table: T,
    /// The name to keep it under, too.
    checkpoint: Option<String>,
}

/// How many saves the thread has got through, and what went wrong with the last.
type Progress = Mutex<(u64, Option<String>)>;

pub struct Saver {
    worker: Option<(mpsc::Sender<Save<Unwritten>>, JoinHandle<()>)>,
    progress: Arc<Progress>,
    asked: u64,
}

impl Saver {
    /// While its own folder cannot be written, the campaign goes to a new one in `refuge`.
    /// `wake` is called whenever [`Self::state`] may have changed.
    pub fn new(store: Store, refuge: Option<Home>, wake: impl Fn() + Send + 'static) -> Self {
        let ((sender, saves), progress) = (mpsc::channel(), Arc::<Progress>::default());
        let scribe = Scribe { store, refuge, rescue: None, due: VecDeque::new() };
        let shared = progress.clone();
        let thread = std::thread::spawn(move || scribe.work(&saves, &shared, wake));
        Self { worker: Some((sender, thread)), progress, asked: 0 }
    }

    pub fn save(&mut self, campaign: &mut Campaign, checkpoint: Option<String>) {
        let save =
            Save { heading: campaign.heading(), table: campaign.table.save_later(), checkpoint };
        self.asked += 1;
        UNTRIED.fetch_add(1, Ordering::SeqCst);
        if let Some((to, _)) = &self.worker {
            _ = to.send(save);
        }
    }

    /// How many of the saves that were asked for are on disk, or have given way to one that is.
    pub fn written(&self) -> Option<u64> {
        self.progress.lock().ok().filter(|progress| progress.1.is_none()).map(|it| it.0)
    }

    pub fn state(&self) -> SaveState {
        let is_alive = self.worker.as_ref().is_some_and(|(_, thread)| !thread.is_finished());
        match self.progress.lock().ok().filter(|_| is_alive).as_deref() {
            None => SaveState::Failed("Saving has stopped working. Restart Lanthorn.".into()),
            Some((_, Some(cause))) => SaveState::Failed(cause.clone()),
            Some((done, None)) if *done < self.asked => SaveState::Saving,
            Some(_) => SaveState::Saved,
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

struct Scribe {
    store: Store,
    refuge: Option<Home>,
    rescue: Option<Store>,
    /// Each save is the whole campaign, so only the newest and the checkpoints wait here.
    due: VecDeque<Save<Result<Saved, String>>>,
}

impl Scribe {
    fn work(
        mut self,
        saves: &mpsc::Receiver<Save<Unwritten>>,
        progress: &Progress,
        wake: impl Fn(),
    ) {
        loop {
            let patience = if self.due.is_empty() { Duration::MAX } else { RETRY };
            let first = saves.recv_timeout(patience);
            let is_closing = matches!(first, Err(mpsc::RecvTimeoutError::Disconnected));
            let fresh: Vec<_> = first.into_iter().chain(saves.try_iter()).collect();
            let count = fresh.len();
            for (Save { heading, table, checkpoint }, number) in fresh.into_iter().zip(1..) {
                self.due.retain(|save| save.checkpoint.is_some());
                if number == count || checkpoint.is_some() {
                    self.due.push_back(Save { heading, table: table(), checkpoint });
                }
            }
            let failure = self.write_due().err().map(|cause| self.rescue(&cause));
            _ = progress.lock().map(|mut it| *it = (it.0 + count as u64, failure));
            UNTRIED.fetch_sub(count, Ordering::SeqCst);
            if is_closing {
                _ = self.store.back_up();
                return;
            }
            wake();
        }
    }

    fn write_due(&mut self) -> Result<(), String> {
        while let Some(Save { heading, table, checkpoint }) = self.due.front() {
            let keep =
                |store: &Store| checkpoint.iter().try_for_each(|it| store.keep_checkpoint(it));
            let written = self.store.write(heading, table.as_ref().map_err(Clone::clone)?);
            written.and_then(|()| keep(&self.store)).map_err(|problem| problem.to_string())?;
            self.due.pop_front();
        }
        if let Some(folder) = self.rescue.take().map(|store| store.folder().to_owned()) {
            _ = std::fs::remove_dir_all(folder);
        }
        Ok(())
    }

    /// Returns the cause, and what has been done about it.
    fn rescue(&mut self, cause: &str) -> String {
        let what = match self.write_rescue() {
            Some(store) => format!("Until then it is saved in {}.", store.folder().display()),
            None => "The last good save is untouched.".into(),
        };
        format!("{cause}. Play on: Lanthorn keeps trying. {what}")
    }

    fn write_rescue(&mut self) -> Option<&Store> {
        let Save { heading, table, .. } = self.due.back()?;
        let heading = Heading { name: format!("{} (rescued)", heading.name), ..heading.clone() };
        let saved = table.as_ref().ok()?;
        match &mut self.rescue {
            Some(store) => store.write(&heading, saved).ok()?,
            None => {
                let folder = self.refuge.as_ref()?.fresh_folder(&heading.name);
                let made = Store::create(&folder, &heading, saved);
                self.rescue = Some(made.map_err(|_| std::fs::remove_dir_all(&folder)).ok()?);
            }
        }
        self.rescue.as_ref()
    }
}
