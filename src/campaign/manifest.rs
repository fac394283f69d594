//! The one file of a campaign that changes. Replacing it commits a save.

use std::{collections::BTreeMap, path::Path};

use ron::value::RawValue;
use serde::{Deserialize, Serialize};

use crate::{
    content::{Problem, Source},
    skirmish::practice::Practice,
    table::{MapKey, SavedState},
};

pub const FILE: &str = "campaign.ron";
pub const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    pub format: u32,
    pub name: String,
    pub rules: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub practice: Option<Practice>,
    /// Each map in `maps/`, with the name of its picture in `pictures/`.
    pub maps: BTreeMap<MapKey, Option<String>>,
    /// Files in `attachments/`.
    pub attachments: Vec<String>,
    pub state: SavedState,
    /// Files in `log/`, oldest first.
    pub log_chunks: Vec<String>,
    pub log: Box<RawValue>,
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

impl Heading {
    pub fn read(folder: &Path) -> Result<Self, Problem> {
        source(folder, &folder.join(FILE))?.parse_saved()
    }
}

impl Manifest {
    pub fn read(folder: &Path, file: &Path) -> Result<Self, Problem> {
        let source = source(folder, file)?;
        let manifest = source.parse_saved::<Self>();
        // A newer format need not parse as this one does.
        let format = match &manifest {
            Ok(manifest) => manifest.format,
            Err(_) => source.parse_saved::<Heading>().map_or(FORMAT, |heading| heading.format),
        };
        if format == FORMAT {
            return manifest;
        }
        let message =
            format!("is in format {format}, and this Lanthorn reads {FORMAT}; update Lanthorn");
        Err(Problem::new(&source.path, message))
    }
}

fn source(folder: &Path, file: &Path) -> Result<Source, Problem> {
    if !folder.join(FILE).exists() {
        return Err(Problem::new(folder, format!("is not a campaign: it has no {FILE}")));
    }
    Source::read(file)
}
