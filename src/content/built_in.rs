//! The `assets` folder, compiled in so that an installed binary needs no other file.

use include_dir::{Dir, DirEntry, include_dir};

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
