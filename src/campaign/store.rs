//! A campaign's files. All but the manifest are named by their contents and written once, before
//! the manifest that refers to them, so a save is whole or has not happened.

use std::{
    fs::{File, TryLockError},
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use ron::{ser::PrettyConfig, value::RawValue};

use super::{
    manifest::{self, Heading, Manifest},
    unused_path,
};
use crate::{
    content::{Problem, Source, fingerprint, read_file, write_atomically},
    formats::pictures_of,
    map::{Art, Map, Picture},
    table::{Attachment, Saved},
};

const CHECKPOINTS: &str = "checkpoints";

/// A campaign's checkpoints, newest first.
pub fn checkpoints(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder.join(CHECKPOINTS)).into_iter().flatten().flatten();
    let mut dated: Vec<_> = entries
        .map(|entry| (entry.metadata().and_then(|m| m.modified()).ok(), entry.path()))
        .collect();
    dated.retain(|(_, path)| path.extension().is_some_and(|extension| extension == "ron"));
    dated.sort();
    dated.into_iter().rev().map(|(_, path)| path).collect()
}

/// The right to write to one campaign. The system frees it if the program dies.
pub struct Store {
    folder: PathBuf,
    _lock: Option<File>,
}

impl Store {
    pub fn lock(folder: &Path) -> Result<Self, Problem> {
        // A read-only folder can still be played; each save then reports its own failure.
        let lock = File::create(folder.join(".lock")).ok();
        if let Some(Err(TryLockError::WouldBlock)) = lock.as_ref().map(File::try_lock) {
            return Err(Problem::new(folder, "is open in another Lanthorn; close that one first"));
        }
        Ok(Self { folder: folder.to_owned(), _lock: lock })
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn write(&self, heading: &Heading, saved: &Saved) -> Result<(), Problem> {
        self.write_files(heading, saved)
            .map_err(|error| Problem::new(&self.folder, format!("could not be saved: {error}")))
    }

    /// Keeps the last save under a name. Its other files never change, so its manifest is enough.
    pub fn keep_checkpoint(&self, name: &str) -> Result<(), Problem> {
        let path = unused_path(&self.folder.join(CHECKPOINTS), name, ".ron");
        write_atomically(&path, &read_file(&self.folder.join(manifest::FILE))?)
            .map_err(|error| Problem::new(&path, format!("could not be written: {error}")))
    }

    fn write_files(&self, heading: &Heading, saved: &Saved) -> io::Result<()> {
        let mut manifest = Manifest {
            format: heading.format,
            name: heading.name.clone(),
            rules: heading.rules.clone(),
            practice: heading.practice.clone(),
            maps: Default::default(),
            attachments: saved.attachments.keys().cloned().collect(),
            state: saved.state.clone(),
            log_chunks: Vec::new(),
            log: RawValue::from_boxed_ron(saved.log_rest.as_str().into())
                .map_err(io::Error::other)?,
        };
        for (key, map) in &saved.maps {
            for picture in pictures_of(map) {
                self.write_once("pictures", picture.file_name(), || Ok(picture.bytes()))?;
            }
            let text = || Ok(format!("Map{}\n", pretty(map, 2)?));
            self.write_once("maps", &format!("{}.ron", key.0), text)?;
            manifest
                .maps
                .insert(key.clone(), map.picture.as_ref().map(|p| p.file_name().to_owned()));
        }
        for file in saved.attachments.values() {
            self.write_once("attachments", &file.name, || Ok(&file.bytes))?;
        }
        for chunk in &saved.log_chunks {
            let name = format!("{}.ron", fingerprint(chunk.as_bytes()));
            self.write_once("log", &name, || Ok(chunk.as_bytes()))?;
            manifest.log_chunks.push(name);
        }
        write_atomically(
            &self.folder.join(manifest::FILE),
            (pretty(&manifest, 4)? + "\n").as_bytes(),
        )
    }

    fn write_once<B: AsRef<[u8]>>(
        &self,
        kind: &str,
        name: &str,
        bytes: impl FnOnce() -> io::Result<B>,
    ) -> io::Result<()> {
        let path = self.folder.join(kind).join(name);
        if path.exists() { Ok(()) } else { write_atomically(&path, bytes()?.as_ref()) }
    }
}

fn pretty(value: &impl serde::Serialize, depth: usize) -> io::Result<String> {
    let style = PrettyConfig::new().new_line("\n").indentor("  ").depth_limit(depth);
    ron::ser::to_string_pretty(value, style).map_err(io::Error::other)
}

pub(super) fn read(folder: &Path, file: &Path) -> Result<(Heading, Saved), Problem> {
    let Manifest { format, name, rules, practice, maps, attachments, state, log_chunks, log } =
        Manifest::read(folder, file)?;
    // A campaign may come from anyone, so its names must not lead out of its folder.
    let inside = |kind: &str, name: &str| {
        let plain = Path::new(name).file_name().is_some_and(|file| file == name);
        let refusal = || Problem::new(file, format!("\"{name}\" is not a file name"));
        plain.then(|| folder.join(kind).join(name)).ok_or_else(refusal)
    };
    let mut saved = Saved {
        state,
        log_chunks: Vec::new(),
        log_rest: log.trim().get_ron().into(),
        attachments: Default::default(),
        maps: Default::default(),
    };
    for (key, picture) in maps {
        let source = Source::read(&inside("maps", &format!("{}.ron", key.0))?)?;
        let mut map: Map = source.parse_saved()?;
        map.fault().map_or(Ok(()), |fault| Err(Problem::new(&source.path, fault)))?;
        let read = |path: &Path| Picture::new(read_file(path)?).map_err(|e| Problem::new(path, e));
        map.picture = picture.map(|name| read(&inside("pictures", &name)?)).transpose()?;
        for prop in &map.props {
            // A prop may have come without its picture.
            if let Art::Own(name) = &prop.art
                && !map.prop_pictures.contains_key(name)
                && let Some(path) = inside("pictures", name).ok().filter(|path| path.exists())
            {
                map.prop_pictures.insert(name.clone(), read(&path)?);
            }
        }
        saved.maps.insert(key, Arc::new(map));
    }
    for name in attachments {
        let bytes = read_file(&inside("attachments", &name)?)?.into();
        Arc::make_mut(&mut saved.attachments).insert(name.clone(), Attachment { name, bytes });
    }
    for name in log_chunks {
        saved.log_chunks.push(Source::read(&inside("log", &name)?)?.text.into());
    }
    Ok((Heading { format, name, rules, practice }, saved))
}
