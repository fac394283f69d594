//! From a manifest of any earlier format to the present one. A step has its own copy of the shapes
//! that it reads and writes, so that later changes leave it alone.

use std::{collections::BTreeMap, path::Path};

use ron::value::RawValue;
use serde::{Deserialize, Serialize};

use super::{
    layout::Shelf,
    manifest::{FORMAT, pretty},
};
use crate::content::{Problem, Source};

type Step = fn(&Source, &Path) -> Result<String, Problem>;

/// The first is from format 1.
const STEPS: [Step; FORMAT as usize - 1] = [note_map_sizes];

pub(super) fn upgrade(mut source: Source, format: u32, folder: &Path) -> Result<Source, Problem> {
    let first = format.checked_sub(1).ok_or_else(|| Problem::new(&source.path, "has format 0"))?;
    for step in STEPS.iter().skip(first as usize) {
        source.text = step(&source, folder)?;
    }
    Ok(source)
}

/// Formats 1 and 2, which differ in what they say of a map.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Early<M> {
    format: u32,
    name: String,
    rules: String,
    #[serde(default)]
    practice: Option<Box<RawValue>>,
    maps: BTreeMap<String, M>,
    attachments: Box<RawValue>,
    state: Box<RawValue>,
    log_chunks: Box<RawValue>,
    log: Box<RawValue>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Map")]
struct Measured {
    size: (f32, f32),
    #[serde(default)]
    picture: Option<String>,
}

fn note_map_sizes(source: &Source, folder: &Path) -> Result<String, Problem> {
    let Early { name, rules, practice, maps, attachments, state, log_chunks, log, .. } =
        source.parse_saved::<Early<Option<String>>>()?;
    let measure = |(key, picture)| {
        let file = Shelf::Maps.file(folder, &format!("{key}.ron"))?;
        Ok((key, Measured { picture, ..Source::read(&file)?.parse_saved()? }))
    };
    let maps = maps.into_iter().map(measure).collect::<Result<_, Problem>>()?;
    let second =
        Early { format: 2, name, rules, practice, maps, attachments, state, log_chunks, log };
    pretty(&second, 4).map_err(|error| Problem::new(&source.path, error))
}
