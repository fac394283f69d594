//! Map files, recognised by what they hold and not by their extension.

mod enclosure;
mod native;
mod summary;
mod uvtt;

use std::path::Path;

#[cfg(test)]
pub use native::tests::furnished;
pub use native::{DungeonFile, pictures_of};

use crate::{
    content::{Problem, Source, read_file},
    map::{Dungeon, Map},
};

#[derive(Debug)]
pub struct Import {
    pub dungeon: Dungeon,
    /// What the file turned out to hold, in one sentence.
    pub found: String,
    /// What the file held that the dungeon does not.
    pub warnings: Vec<String>,
}

impl Import {
    /// `kind` names the format, as the start of a sentence.
    fn new(kind: &str, dungeon: Dungeon, warnings: Vec<String>) -> Self {
        Self { found: format!("{kind}: {}.", summary::of(&dungeon)), dungeon, warnings }
    }

    /// For whatever takes one map and not a whole dungeon.
    pub fn first_level(self) -> Map {
        self.dungeon.levels.into_iter().next().unwrap_or_default()
    }
}

/// Reads a map. Of its pictures only the headers are checked; see [`read_map_fully`].
pub fn read_map(path: &Path) -> Result<Import, Problem> {
    let bytes = read_file(path)?;
    if image::guess_format(&bytes).is_ok() {
        let mend = "is a plain picture with no grid; export the map as Universal VTT (.dd2vtt)";
        return Err(Problem::new(path, mend));
    }
    let source = Source::decode(path, &bytes)?;
    // With its picture a file can be hundreds of megabytes, and parsing makes more copies.
    drop(bytes);
    parse_map(&source)
}

/// Also decodes the pictures, so that a damaged one is found before it enters a campaign.
pub fn read_map_fully(path: &Path) -> Result<Import, Problem> {
    let import = read_map(path)?;
    for picture in import.dungeon.levels.iter().flat_map(pictures_of) {
        picture.decode().map_err(|error| Problem::new(path, error))?;
    }
    Ok(import)
}

pub fn parse_map(source: &Source) -> Result<Import, Problem> {
    let refuse = |message: &str| Problem::new(&source.path, message);
    let import = match source.body().chars().next() {
        None => return Err(refuse("is empty")),
        Some('{') if !is_map(source) => {
            return Err(refuse("holds a creature, not a map; drop it on an open campaign"));
        }
        Some('{') => uvtt::read(source)?,
        Some(_) if is_map(source) => DungeonFile::parse(source)?.open(Path::new(&source.path))?,
        Some(_) => return Err(refuse("is neither a Universal VTT map nor a Lanthorn map")),
    };
    import.dungeon.fault().map_or(Ok(import), |fault| Err(refuse(&fault)))
}

/// Whether the text looks like a map, rather than game content. JSON is judged by its keys and not
/// parsed, since a map's can be hundreds of megabytes.
pub fn is_map(source: &Source) -> bool {
    let has_key = |keys: &[&str]| {
        let mut quoted = source.text.split('"');
        quoted.any(|word| keys.iter().any(|key| word.trim().eq_ignore_ascii_case(key)))
    };
    if source.body().starts_with('{') {
        return has_key(&["resolution"]) || !has_key(&["dataType", "species", "lvl"]);
    }
    native::is_one(source)
}
