//! Lanthorn's own dungeon file.

#[cfg(test)]
pub mod tests;

use std::{collections::BTreeMap, path::Path};

use base64::{Engine, prelude::BASE64_STANDARD};
use serde::{Deserialize, Serialize};

use super::{Import, enclosure};
use crate::{
    content::{Blob, Problem, Source, is_default, to_nested_ron},
    map::{Art, Dungeon, Map, Picture},
};

const FORMAT: u32 = 1;

/// A dungeon that knows its pictures only by name.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Dungeon", deny_unknown_fields)]
pub struct DungeonFile {
    format: u32,
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub concept: String,
    pub levels: Vec<Map>,
    /// The picture of each level that has one, by the level's number from 1.
    #[serde(default, skip_serializing_if = "is_default")]
    level_pictures: BTreeMap<usize, String>,
    /// Pictures by name, in base64. Any other name is a file beside this one.
    #[serde(default, skip_serializing_if = "is_default")]
    embedded: BTreeMap<String, String>,
}

/// What a dungeon file has in every format.
#[derive(Deserialize)]
#[serde(rename = "Dungeon")]
struct Heading {
    format: u32,
}

fn first_word(source: &Source) -> Option<&str> {
    source.body().split(|letter: char| !letter.is_alphanumeric()).next()
}

pub fn is_one(source: &Source) -> bool {
    let opens = |word: &str| source.body()[word.len()..].trim_start().starts_with(['(', '/']);
    let is_ours = |word: &str| ["Dungeon", "Map"].iter().any(|it| it.eq_ignore_ascii_case(word));
    first_word(source).is_some_and(|word| is_ours(word) && opens(word))
}

/// The map's own picture, and those that its props show.
pub fn pictures_of(map: &Map) -> impl Iterator<Item = &Picture> {
    let shown =
        |name: &str| map.props.iter().any(|it| matches!(&it.art, Art::Own(own) if own == name));
    let of_props = map.prop_pictures.iter().filter(move |(name, _)| shown(name));
    map.picture.iter().chain(of_props.map(|(_, picture)| picture))
}

impl DungeonFile {
    /// Whoever writes this must put each of [`pictures_of`] beside it, under its `file_name`.
    pub fn naming(dungeon: &Dungeon) -> Self {
        let Dungeon { name, concept, levels } = dungeon.clone();
        let named = |(number, map): (usize, &Map)| {
            Some((number, map.picture.as_ref()?.file_name().to_owned()))
        };
        let level_pictures = (1..).zip(&levels).filter_map(named).collect();
        Self { format: FORMAT, name, concept, levels, level_pictures, embedded: BTreeMap::new() }
    }

    /// One file that needs no other.
    pub fn embedding(dungeon: &Dungeon) -> Self {
        let pictures = dungeon.levels.iter().flat_map(pictures_of);
        let encoded =
            |it: &Picture| (it.file_name().to_owned(), BASE64_STANDARD.encode(it.bytes()));
        Self { embedded: pictures.map(encoded).collect(), ..Self::naming(dungeon) }
    }

    pub fn text(&self) -> Result<String, String> {
        to_nested_ron(self, 4).map(|text| format!("Dungeon{text}")).map_err(|it| it.to_string())
    }

    pub fn parse(source: &Source) -> Result<Self, Problem> {
        let file = if first_word(source).is_some_and(|word| word.eq_ignore_ascii_case("Map")) {
            source.parse::<Map>().map(|map| Self::naming(&map.into()))
        } else {
            source.parse::<Self>()
        };
        // A newer format need not parse as this one does.
        let format = match &file {
            Ok(file) => file.format,
            Err(_) => source.parse::<Heading>().map_or(FORMAT, |heading| heading.format),
        };
        if format != FORMAT {
            let message =
                format!("is in format {format}, and this Lanthorn reads {FORMAT}; update Lanthorn");
            return Err(Problem::new(&source.path, message));
        }
        let mut file = file?;
        let dungeon = Dungeon { levels: file.levels, ..Dungeon::default() };
        dungeon.fault().map_or(Ok(()), |fault| Err(Problem::new(&source.path, fault)))?;
        file.levels = dungeon.levels;
        Ok(file)
    }

    /// Fetches the pictures, given the `path` that this was read from. Each level's must be there.
    pub fn open(self, path: &Path) -> Result<Import, Problem> {
        let mut outside =
            self.level_pictures.values().filter(|it| !self.embedded.contains_key(*it));
        if let Some(name) = outside.find(|name| enclosure::find(path, name).is_none()) {
            return Err(Problem::new(path, format!("its picture \"{name}\" is not beside it")));
        }
        self.open_with_placeholders(path)
    }

    /// A level whose picture has gone keeps its name.
    pub fn open_with_placeholders(self, path: &Path) -> Result<Import, Problem> {
        let Self { name, concept, mut levels, level_pictures, embedded, .. } = self;
        let refuse = |message: String| Problem::new(path, message);
        let mut fetched: BTreeMap<String, Option<Picture>> = BTreeMap::new();
        let mut fetch = |name: &str| -> Result<Option<Picture>, Problem> {
            if !fetched.contains_key(name) {
                let picture = match embedded.get(name) {
                    Some(base64) => enclosure::embedded(base64).map(Some),
                    None => enclosure::beside(path, name),
                };
                fetched.insert(name.to_owned(), picture.map_err(refuse)?);
            }
            Ok(fetched.get(name).cloned().flatten())
        };
        for (number, name) in &level_pictures {
            let level = number.checked_sub(1).and_then(|index| levels.get_mut(index));
            let level =
                level.ok_or_else(|| refuse(format!("has a picture for no level: {number}")))?;
            level.picture = fetch(name)?.or_else(|| Some(Picture::filed(name, Blob::default())));
        }
        for Map { props, prop_pictures, .. } in &mut levels {
            for prop in props {
                if let Art::Own(name) = &mut prop.art
                    && let Some(picture) = fetch(name)?
                {
                    picture.file_name().clone_into(name);
                    prop_pictures.insert(name.clone(), picture);
                }
            }
        }
        let missing = fetched.iter().filter(|(_, picture)| picture.is_none());
        let warnings = missing
            .map(|(name, _)| format!("The picture \"{name}\" of a prop is not beside the map."));
        let dungeon = Dungeon { name, concept, levels };
        Ok(Import::new("A Lanthorn dungeon", dungeon, warnings.collect()))
    }
}
