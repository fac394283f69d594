//! Writing a dungeon in the format that a file's extension asks for.

mod players;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use super::{DungeonFile, uvtt};
use crate::{
    content::{Problem, write_file},
    map::{Dungeon, Map},
    paint::{self, Audience, Paper},
};

#[derive(Debug)]
pub struct Exported {
    pub files: Vec<PathBuf>,
    /// What the dungeon holds that the files do not.
    pub warnings: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Own,
    Vtt,
    Png,
    Pdf,
}

impl Format {
    fn of(path: &Path) -> Result<Self, Problem> {
        match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            "ron" => Ok(Self::Own),
            "uvtt" | "dd2vtt" | "df2vtt" => Ok(Self::Vtt),
            "png" => Ok(Self::Png),
            "pdf" => Ok(Self::Pdf),
            _ => Err(Problem::new(path, "must end in .ron, .uvtt, .dd2vtt, .df2vtt, .png or .pdf")),
        }
    }
}

/// Where [`export`] would write so many levels: to `path`, or to `keep-1.png`, `keep-2.png` and so
/// on if its format holds only one.
pub fn exported_files(path: &Path, levels: usize) -> Result<Vec<PathBuf>, Problem> {
    if matches!(Format::of(path)?, Format::Own | Format::Pdf) || levels == 1 {
        return Ok(vec![path.to_owned()]);
    }
    let numbered = |level| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{level}."));
        name.push(path.extension().unwrap_or_default());
        path.with_file_name(name)
    };
    Ok((1..=levels).map(numbered).collect())
}

pub fn export(
    dungeon: &Dungeon,
    path: &Path,
    audience: Audience,
    paper: Paper,
) -> Result<Exported, Problem> {
    let (format, files) = (Format::of(path)?, exported_files(path, dungeon.levels.len())?);
    let failed = |cause: String| Problem::new(path, format!("cannot be written: {cause}"));
    dungeon.fault().map_or(Ok(()), |fault| Err(failed(fault)))?;
    let censored = (audience == Audience::Players).then(|| players::for_players(dungeon));
    let shown = censored.as_ref().unwrap_or(dungeon);
    let walls = |map: &Map| match audience {
        Audience::Gm => map.all_walls(),
        Audience::Players => players::merged(&map.all_walls(), &[], map.bounds()),
    };
    let mut warnings = Vec::new();
    let contents: Result<Vec<Vec<u8>>, String> = match format {
        Format::Own => DungeonFile::embedding(shown).text().map(|text| vec![text.into_bytes()]),
        Format::Vtt => {
            warnings = uvtt::losses(shown);
            shown.levels.iter().map(|map| uvtt::write(map, &walls(map))).collect()
        }
        Format::Png => shown.levels.iter().map(|map| paint::png(map, audience)).collect(),
        Format::Pdf => paint::pdf(shown, audience, paper).map(|bytes| vec![bytes]),
    };
    // Nothing is written until every level has been made.
    for (file, bytes) in files.iter().zip(contents.map_err(failed)?) {
        write_file(file, &bytes)?;
    }
    Ok(Exported { files, warnings })
}
