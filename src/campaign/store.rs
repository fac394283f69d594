//! Writing a campaign's files. All but the manifest are named by their contents and written once,
//! before the manifest that refers to them, so a save is whole or has not happened.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use jiff::Timestamp;
use ron::value::RawValue;

use super::{
    layout::{self, BACKUPS, CHECKPOINTS, DAMAGED, Shelf},
    manifest::{Heading, Manifest, MapEntry, pretty},
    unused_path,
    versions::{keep_backup, keep_checkpoint},
};
use crate::{
    content::{Problem, Source, child, entries_of, write_atomically},
    formats::pictures_of,
    table::Saved,
};

const SECONDS_BETWEEN_BACKUPS: i64 = 120;

/// The right to write to one campaign. The system frees it if the program dies.
pub struct Store {
    folder: PathBuf,
    lock: Option<File>,
    /// The manifest as this last read or wrote it. Any other is somebody else's work.
    known: Option<String>,
    backed_up: Option<Timestamp>,
}

impl Store {
    pub(super) fn lock(folder: &Path) -> Result<Self, Problem> {
        let mut store = Self { folder: folder.into(), lock: None, known: None, backed_up: None };
        store.hold_lock()?;
        Ok(store)
    }

    /// A read-only folder can still be played, and is locked if ever it can be.
    fn hold_lock(&mut self) -> Result<(), Problem> {
        let path = self.folder.join(".lock");
        if self.lock.is_some() && path.exists() {
            return Ok(());
        }
        let made = File::options().write(true).create(true).truncate(false).open(&path);
        let lock = made.or_else(|_| File::open(&path)).ok();
        if let Some(Err(TryLockError::WouldBlock)) = lock.as_ref().map(File::try_lock) {
            let message = "is open in another Lanthorn; close that one first";
            return Err(Problem::new(&self.folder, message));
        }
        self.lock = lock;
        Ok(())
    }

    /// Writes a campaign to a folder that holds none yet.
    pub(super) fn create(folder: &Path, heading: &Heading, saved: &Saved) -> Result<Self, Problem> {
        if layout::is_campaign(folder) {
            return Err(Problem::new(folder, "already holds a campaign; choose another folder"));
        }
        fs::create_dir_all(folder)
            .map_err(|error| Problem::new(folder, format!("cannot be made: {error}")))?;
        let mut store = Self::lock(folder)?;
        store.write(heading, saved)?;
        Ok(store)
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    fn on_disk(&self) -> Option<String> {
        Source::read(&layout::manifest(&self.folder)).ok().map(|source| source.text)
    }

    /// The manifest that is there may be written over.
    pub(super) fn adopt(&mut self) {
        self.known = self.on_disk();
    }

    pub fn write(&mut self, heading: &Heading, saved: &Saved) -> Result<(), Problem> {
        self.hold_lock()?;
        let failed = |folder: &Path, what, error| Problem::new(folder, format!("{what}: {error}"));
        self.commit(heading, saved).map_err(|it| failed(&self.folder, "could not be saved", it))?;
        self.write_spares(saved).map_err(|it| failed(&self.folder, "could not be backed up", it))
    }

    fn commit(&mut self, heading: &Heading, saved: &Saved) -> io::Result<()> {
        // Its drive may be gone, and the pictures with it.
        fs::metadata(&self.folder)?;
        let file = layout::manifest(&self.folder);
        let text = manifest_text(heading, saved).map_err(io::Error::other)?;
        let source = Source { path: String::new(), text };
        source.screen_saved().map_err(|unreadable| io::Error::other(unreadable.message))?;

        write_texts(&self.folder, saved)?;
        for picture in saved.maps.values().flat_map(|map| pictures_of(map)) {
            let bytes = || Ok((!picture.is_lost()).then(|| picture.bytes().clone()));
            write_once(&self.folder, Shelf::Pictures, picture.file_name(), bytes)?;
        }
        for file in saved.attachments.values() {
            write_once(&self.folder, Shelf::Attachments, &file.name, || Ok(file.bytes.get()))?;
        }
        let there = self.on_disk();
        if there.as_ref() != Some(&source.text) {
            match &there {
                Some(other) if there != self.known => {
                    keep_checkpoint(&self.folder, "Changed elsewhere", other, Timestamp::now())?;
                }
                None if file.exists() => _ = self.set_aside(&file)?,
                _ => {}
            }
            write_atomically(&file, source.text.as_bytes())?;
        }
        self.known = Some(source.text);
        Ok(())
    }

    fn write_spares(&mut self, saved: &Saved) -> io::Result<()> {
        let (latest, text) = (layout::latest(&self.folder), self.known.as_deref().unwrap_or(""));
        write_texts(&layout::spares(&self.folder), saved)?;
        if !fs::read(&latest).is_ok_and(|old| old == text.as_bytes()) {
            write_atomically(&latest, text.as_bytes())?;
        }
        let since = |last: Timestamp| Timestamp::now().as_second() - last.as_second();
        let is_fresh = |last| (0..SECONDS_BETWEEN_BACKUPS).contains(&since(last));
        if self.backed_up.is_some_and(is_fresh) { Ok(()) } else { self.back_up() }
    }

    pub(super) fn back_up(&mut self) -> io::Result<()> {
        let now = Timestamp::now();
        self.known.iter().try_for_each(|text| keep_backup(&self.folder, text, now))?;
        self.backed_up = Some(now);
        Ok(())
    }

    /// Keeps the last save under a name.
    pub fn keep_checkpoint(&self, name: &str) -> Result<(), Problem> {
        let text = Source::read(&layout::manifest(&self.folder))?.text;
        keep_checkpoint(&self.folder, name, &text, Timestamp::now()).map_err(|error| {
            Problem::new(&self.folder, format!("a checkpoint could not be kept: {error}"))
        })
    }

    /// Moves a damaged file out of the way, and says where to.
    pub(super) fn set_aside(&self, file: &Path) -> io::Result<PathBuf> {
        let [stem, ending] =
            [file.file_stem(), file.extension()].map(|it| it.unwrap_or_default().to_string_lossy());
        let bin = child(&self.folder, DAMAGED);
        let aside = unused_path(&bin, &stem, &format!(".{ending}"));
        fs::create_dir_all(&bin).and_then(|()| fs::rename(file, &aside)).map(|()| aside)
    }

    /// Removes what a program that died in the middle of a save had half written.
    pub(super) fn sweep(&self) {
        let names = Shelf::ALL.map(Shelf::name).into_iter().chain([BACKUPS, CHECKPOINTS]);
        let roots = [self.folder.clone(), layout::spares(&self.folder)];
        let inner = names.flat_map(|name| roots.iter().map(move |root| child(root, name)));
        for file in inner.chain([self.folder.clone()]).flat_map(|folder| entries_of(&folder)) {
            if file.file_name().and_then(|name| name.to_str()).is_some_and(is_half_written) {
                _ = fs::remove_file(file);
            }
        }
    }
}

/// Such a file is `.NAME.` and six random letters or digits.
fn is_half_written(name: &str) -> bool {
    let parts: Vec<&str> = name.split('.').collect();
    matches!(parts[..], ["", _, "ron" | "png" | "jpg" | "webp" | "audio", tail] if tail.len() == 6)
        && !name.ends_with(".icloud")
}

fn manifest_text(heading: &Heading, saved: &Saved) -> Result<String, ron::Error> {
    let maps = saved.maps.iter().map(|(key, map)| {
        let picture = map.picture.as_ref().map(|picture| picture.file_name().to_owned());
        (key.clone(), MapEntry { size: map.size, picture })
    });
    let manifest = Manifest {
        format: heading.format,
        name: heading.name.clone(),
        rules: heading.rules.clone(),
        practice: heading.practice.clone(),
        maps: maps.collect(),
        attachments: saved.attachments.keys().cloned().collect(),
        state: saved.state.clone(),
        log_chunks: saved.log_chunks.iter().map(|chunk| chunk.name.to_string()).collect(),
        log: RawValue::from_boxed_ron(saved.log_rest.as_str().into()).map_err(|it| it.code)?,
    };
    pretty(&manifest, 4)
}

fn write_texts(root: &Path, saved: &Saved) -> io::Result<()> {
    for (key, map) in saved.maps.iter().filter(|(_, map)| !map.is_placeholder) {
        let text = || pretty(map, 2).map(|text| Some(format!("Map{text}").into_bytes().into()));
        write_once(root, Shelf::Maps, &format!("{}.ron", key.0), || {
            text().map_err(io::Error::other)
        })?;
    }
    saved.log_chunks.iter().try_for_each(|chunk| {
        write_once(root, Shelf::Log, &chunk.name, || Ok(chunk.text.clone().map(Arc::from)))
    })
}

/// `bytes` gives `None` for a file that is lost.
fn write_once(
    root: &Path,
    shelf: Shelf,
    name: &str,
    bytes: impl FnOnce() -> io::Result<Option<Arc<[u8]>>>,
) -> io::Result<()> {
    let path = shelf.file(root, name).map_err(|problem| io::Error::other(problem.message))?;
    if path.exists() {
        return Ok(());
    }
    bytes()?.map_or(Ok(()), |bytes| write_atomically(&path, &bytes))
}
