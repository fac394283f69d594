//! The one file of a campaign that changes. Replacing it commits a save.

use std::{collections::BTreeMap, fs::File, io::ErrorKind, path::Path};

use bevy::math::Vec2;
use ron::value::RawValue;
use serde::{Deserialize, Serialize};

use super::migration;
use crate::{
    content::{Problem, Problems, Source},
    skirmish::practice::Practice,
    table::{MapKey, SavedState},
};

/// Any change to what is saved, even a new key, raises this and adds a step to [`migration`].
pub const FORMAT: u32 = 2;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    pub format: u32,
    pub name: String,
    pub rules: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub practice: Option<Practice>,
    pub maps: BTreeMap<MapKey, MapEntry>,
    pub attachments: Vec<String>,
    pub state: SavedState,
    /// Oldest first.
    pub log_chunks: Vec<String>,
    pub log: Box<RawValue>,
}

/// Enough to hold a map's place if its file is lost.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MapEntry {
    pub size: Vec2,
    pub picture: Option<String>,
}

/// The keys that a manifest has in every format.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Heading {
    pub format: u32,
    pub name: String,
    pub rules: String,
    /// Read with the rest of the manifest, since its format may change.
    #[serde(skip)]
    pub practice: Option<Practice>,
}

pub enum Unreadable {
    /// An earlier version may do instead.
    Damaged(Problem),
    /// The file may well be whole, so nothing must take its place.
    Refused(Problems),
}

impl From<Problem> for Unreadable {
    fn from(problem: Problem) -> Self {
        Self::Damaged(problem)
    }
}

impl From<Unreadable> for Problems {
    fn from(unreadable: Unreadable) -> Self {
        match unreadable {
            Unreadable::Damaged(problem) => problem.into(),
            Unreadable::Refused(problems) => problems,
        }
    }
}

impl Heading {
    /// As Lanthorn writes it, it is the first lines, which even a cut-off file has.
    pub(super) fn of(source: &Source) -> Result<Self, Problem> {
        let top: String = source.body().split_inclusive('\n').take(4).chain([")"]).collect();
        Source { path: String::new(), text: top }.parse_saved().or_else(|_| source.parse_saved())
    }

    pub(super) fn refuse_newer(&self, file: &Path) -> Result<(), Problem> {
        let format = self.format;
        let message = format!("is in format {format}, and this Lanthorn reads up to {FORMAT}");
        if format > FORMAT {
            Err(Problem::new(file, message + "; update Lanthorn"))
        } else {
            Ok(())
        }
    }
}

impl Manifest {
    /// In the present format, and with the number of the one that the file is in.
    pub fn read(folder: &Path, file: &Path) -> Result<(Self, u32), Unreadable> {
        let refused = |problem: Problem| Unreadable::Refused(problem.into());
        let source = Source::read(file).map_err(|problem| match File::open(file) {
            Err(error) if error.kind() != ErrorKind::NotFound => refused(problem),
            _ => problem.into(),
        })?;
        let heading = Heading::of(&source)?;
        heading.refuse_newer(file).map_err(refused)?;
        Ok((migration::upgrade(source, heading.format, folder)?.parse_saved()?, heading.format))
    }
}

pub(super) fn pretty(value: &impl Serialize, depth: usize) -> Result<String, ron::Error> {
    let style = ron::ser::PrettyConfig::new().new_line("\n").indentor("  ").depth_limit(depth);
    Ok(ron::ser::to_string_pretty(value, style)? + "\n")
}
