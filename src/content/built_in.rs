//! The `assets` folder, compiled in so that an installed binary needs no other file.

use include_dir::{Dir, DirEntry, include_dir};
use serde::de::DeserializeOwned;

use super::Source;

static ASSETS: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/assets");

/// Every built-in file: its path under `assets`, with forward slashes, and its bytes.
pub fn built_in() -> Vec<(String, &'static [u8])> {
    let mut files = Vec::new();
    let mut folders = vec![&ASSETS];
    while let Some(folder) = folders.pop() {
        for entry in folder.entries() {
            match entry {
                DirEntry::Dir(inner) => folders.push(inner),
                DirEntry::File(file) => {
                    files.push((file.path().to_string_lossy().replace('\\', "/"), file.contents()));
                }
            }
        }
    }
    files
}

/// One built-in RON file that belongs to no game, by its path under `assets`.
pub fn read_built_in<T: DeserializeOwned>(path: &str) -> Result<T, String> {
    let file = ASSETS.get_file(path).ok_or_else(|| format!("{path} is missing"))?;
    let read = Source::decode(path, file.contents()).and_then(|source| source.parse());
    read.map_err(|problem| problem.to_string())
}
