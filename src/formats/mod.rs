//! Map files, recognised by what they hold and not by their extension.

mod donjon;
mod enclosure;
mod export;
mod native;
mod picture;
mod plan;
mod summary;
#[cfg(test)]
mod tests;
mod uvtt;
mod watabou;

use std::path::Path;

pub use export::{export, exported_files};
#[cfg(test)]
pub use native::tests::furnished;
pub use native::{DungeonFile, pictures_of};
pub use picture::calibrate;

use crate::{
    content::{
        Beginning, Problem, Source,
        json::{self, Node},
        read_vetted,
    },
    map::{Dungeon, Map, Picture},
};

/// What map files usually end in, for a file dialog to show.
pub const EXTENSIONS: [&str; 11] =
    ["dd2vtt", "df2vtt", "uvtt", "json", "ron", "tsv", "txt", "png", "jpg", "jpeg", "webp"];
/// The key that marks Universal VTT, Watabou's JSON and donjon's.
const JSON_KEYS: [&str; 3] = ["resolution", "rects", "cells"];
const NOT_A_MAP: &str = "is not a map that Lanthorn reads: a picture, Universal VTT, Watabou's JSON, \
    donjon's JSON or TSV, or a dungeon of its own";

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
    pub fn new(kind: &str, dungeon: Dungeon, warnings: Vec<String>) -> Self {
        Self { found: format!("{kind}: {}.", summary::of(&dungeon)), dungeon, warnings }
    }

    /// For whatever takes one map and not a whole dungeon.
    pub fn first_level(self) -> Map {
        self.dungeon.levels.into_iter().next().unwrap_or_default()
    }
}

/// Reads a map. A picture inside it is checked only by its header; see [`read_map_fully`].
pub fn read_map(path: &Path) -> Result<Import, Problem> {
    let bytes = read_vetted(path, |beginning| match beginning {
        Beginning::Text(source) => syntax_of(source).map(drop),
        Beginning::Bytes(bytes) => Picture::refuse_huge(bytes).map_err(|it| Problem::new(path, it)),
    })?;
    if image::guess_format(&bytes).is_ok() {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        return checked(path, picture::read(bytes, &stem, name_from(path)));
    }
    if bytes.starts_with(b"%PDF") {
        return Err(Problem::new(path, "is a PDF; save its map as a PNG or JPEG and open that"));
    }
    parse_map(&Source::decode(path, bytes)?)
}

/// Also decodes the pictures, so that a damaged one is found before it enters a campaign.
pub fn read_map_fully(path: &Path) -> Result<Import, Problem> {
    let import = read_map(path)?;
    // The first level's is about to be shown. It goes last, so that only one is ever in memory.
    let first = import.dungeon.levels.first().and_then(|map| map.picture.as_ref());
    let all = import.dungeon.levels.iter().flat_map(pictures_of);
    all.filter(|picture| Some(*picture) != first)
        .try_for_each(|picture| picture.decode().map(drop))
        .and_then(|()| first.map_or(Ok(()), Picture::decode_ahead))
        .map_err(|error| Problem::new(path, error))?;
    Ok(import)
}

enum Syntax {
    Json,
    Own,
    Plain,
}

/// It refuses a text that is past the limits of its syntax. What it refuses in the beginning of a
/// text, it would refuse in the whole.
fn syntax_of(source: &Source) -> Result<Syntax, Problem> {
    let problem = |message: String| Problem::new(&source.path, message);
    let syntax = match source.body().chars().next() {
        Some('{') => Syntax::Json,
        Some('[') => return Err(problem(NOT_A_MAP.into())),
        _ if native::is_one(source) => Syntax::Own,
        _ => {
            return donjon::tsv::refuse_long(&source.text).map(|()| Syntax::Plain).map_err(problem);
        }
    };
    source.screen()?;
    enclosure::refuse_huge(&source.text).map_err(|error| problem(error.to_string()))?;
    Ok(syntax)
}

pub fn parse_map(source: &Source) -> Result<Import, Problem> {
    let path = Path::new(&source.path);
    let import = match syntax_of(source)? {
        Syntax::Json if is_map(source) => from_json(&Node::root(&json::parse(source)?), path),
        Syntax::Json => Err("holds a creature, not a map; drop it on an open campaign".into()),
        Syntax::Own => Ok(DungeonFile::parse(source)?.open(path)?),
        Syntax::Plain if source.body().is_empty() => Err("is empty".into()),
        Syntax::Plain if is_map(source) => donjon::tsv::read(&source.text, name_from(path)),
        Syntax::Plain => Err(NOT_A_MAP.into()),
    };
    checked(path, import)
}

fn from_json(root: &Node, path: &Path) -> Result<Import, String> {
    match JSON_KEYS.map(|key| root.get(key).is_some()) {
        [true, ..] => uvtt::read(root, path),
        [_, true, _] => watabou::read(root, name_from(path)),
        [.., true] => donjon::read(root, name_from(path)),
        _ => Err("is JSON but not a map: it has no `resolution` (Universal VTT), `rects` (Watabou) or `cells` (donjon)".into()),
    }
}

fn checked(path: &Path, import: Result<Import, String>) -> Result<Import, Problem> {
    let import = import.and_then(|import| import.dungeon.fault().map_or(Ok(import), Err));
    import.map_err(|message| Problem::new(path, message))
}

fn name_from(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().replace(['_', '-'], " ")
}

/// Whether the text looks like a map, rather than game content. JSON is judged by its keys and not
/// parsed, since a map's can be hundreds of megabytes.
pub fn is_map(source: &Source) -> bool {
    let has_key = |keys: &[&str]| {
        let pieces = source.text.split('"');
        let mut named =
            pieces.clone().zip(pieces.skip(1)).filter(|it| it.1.trim_start().starts_with(':'));
        named.any(|(word, _)| keys.iter().any(|key| word.trim().eq_ignore_ascii_case(key)))
    };
    if source.body().starts_with('{') {
        return has_key(&JSON_KEYS) || !has_key(&["dataType", "species", "lvl"]);
    }
    native::is_one(source) || donjon::tsv::is_one(&source.text)
}
