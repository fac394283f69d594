//! Map files, recognised by what they hold and not by their extension.

mod uvtt;

use std::path::Path;

use crate::{
    content::{Problem, Source, read_file},
    map::Map,
};

#[derive(Debug)]
pub struct Import {
    pub map: Map,
    /// What the file held that the map does not.
    pub warnings: Vec<String>,
}

/// Reads a map. Of its picture only the header is checked; see [`read_map_fully`].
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

/// Also decodes the picture, so that a damaged one is found before it enters a campaign.
pub fn read_map_fully(path: &Path) -> Result<Import, Problem> {
    let import = read_map(path)?;
    if let Some(picture) = &import.map.picture {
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
        Some(_) if is_map(source) => Import { map: source.parse()?, warnings: Vec::new() },
        Some(_) => return Err(refuse("is neither a Universal VTT map nor a Lanthorn map")),
    };
    import.map.fault().map_or(Ok(import), |fault| Err(refuse(&fault)))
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
    ["Map(", "Map ("].iter().any(|start| source.body().starts_with(start))
}
