//! A folder of the GM's own content files.

use std::path::{Path, PathBuf};

use super::{Problem, Source};

const MOST_FILES: usize = 5000;
/// Also what ends a loop of links.
const DEEPEST: usize = 8;

/// Whatever is in a folder, in no order. One that cannot be read has nothing.
pub fn entries_of(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// Whether this is the name of something that editors and archivers leave about.
pub fn is_litter(name: &str) -> bool {
    name.starts_with(['.', '~', '#']) || name.eq_ignore_ascii_case("__macosx")
}

/// The same of a path's last step.
pub fn ends_in_litter(path: &Path) -> bool {
    is_litter(&path.file_name().unwrap_or_default().to_string_lossy())
}

/// The path of `name` in a folder, in whichever letter case it is there.
pub fn child(folder: &Path, name: &str) -> PathBuf {
    let (exact, name) = (folder.join(name), name.to_lowercase());
    let is_it = |path: &PathBuf| {
        path.file_name().is_some_and(|own| own.to_string_lossy().to_lowercase() == name)
    };
    if exact.exists() { exact } else { entries_of(folder).filter(is_it).min().unwrap_or(exact) }
}

/// Every JSON and then every RON file under `folder`, in the order of their paths, so that a creature
/// that was imported and then edited is the edited one. For the same reason `tables/`, where the editor
/// saves them, comes last. A folder that is not there has none.
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>, Problem> {
    let (mut files, mut folders) = (Vec::new(), vec![(folder.to_owned(), 0)]);
    while let Some((folder, depth)) = folders.pop() {
        for path in entries_of(&folder) {
            let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            if is_litter(&name) {
                continue;
            }
            if path.is_dir() && depth < DEEPEST {
                folders.push((path, depth + 1));
            } else if path.is_file() && (name.ends_with(".ron") || name.ends_with(".json")) {
                files.push(path);
            }
        }
    }
    if files.len() > MOST_FILES {
        return Err(Problem::new(folder, format!("holds over {MOST_FILES} content files")));
    }
    let is_ron = |path: &Path| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("ron"));
    let tables = child(folder, "tables");
    files.sort_by_key(|path| (is_ron(path), path.starts_with(&tables), path.clone()));
    Ok(files)
}

pub fn read_folder(folder: &Path) -> Vec<Result<Source, Problem>> {
    match files_in(folder) {
        Ok(files) => files.iter().map(|path| Source::read_content(path)).collect(),
        Err(problem) => vec![Err(problem)],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_an_editor_saved_comes_after_what_it_was_made_from() {
        let folder = tempfile::tempdir().unwrap();
        let order = ["z.json", "a.ron", "wilds.ron", "tables/dangers.ron"];
        let paths = order.map(|name| folder.path().join(name));
        paths.iter().for_each(|path| crate::content::write_file(path, b"").unwrap());
        assert_eq!(files_in(folder.path()).unwrap(), paths);
    }
}
