//! The GM's dungeons, shared by every campaign. Each has a folder, in which its pictures are
//! named by their contents and written once, so that saving a change rewrites only its text.

#[cfg(test)]
mod tests;

use std::{
    fs,
    io::{self, Cursor},
    path::{Path, PathBuf},
    time::SystemTime,
};

use super::{home::slug, unused_path};
use crate::{
    content::{Problem, Source, entries_of, fingerprint, key, read_file, write_atomically},
    formats::{DungeonFile, pictures_of},
    map::Dungeon,
    paint,
    table::Attachment,
};

const FILE: &str = "dungeon.ron";
const THUMBNAIL: &str = "thumbnail.png";
const REMOVED: &str = ".removed";

#[derive(Clone, Debug)]
pub struct Archive(pub(super) PathBuf);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Listing {
    pub id: String,
    pub name: String,
    pub levels: usize,
    /// Those of the key.
    pub rooms: usize,
    pub thumbnail: Option<Attachment>,
    /// Why it cannot be opened, if it cannot.
    pub fault: Option<String>,
    saved: Option<SystemTime>,
    /// All that a search looks through.
    words: String,
}

impl Listing {
    /// Whether each word of `search` is somewhere in its names, concept, notes or stock.
    pub fn matches(&self, search: &str) -> bool {
        key(search).split('-').all(|word| self.words.contains(word))
    }
}

impl Archive {
    /// The newest first.
    pub fn list(&self) -> Vec<Listing> {
        let ids = entries_of(&self.0).filter_map(|it| Some(it.file_name()?.to_str()?.to_owned()));
        let mut all: Vec<Listing> = ids.filter_map(|id| self.listing(id)).collect();
        all.sort_by(|a, b| b.saved.cmp(&a.saved).then_with(|| a.id.cmp(&b.id)));
        all
    }

    fn listing(&self, id: String) -> Option<Listing> {
        let folder = self.folder(&id).ok()?;
        let saved = fs::metadata(folder.join(FILE)).ok()?.modified().ok();
        let thumbnail = read_file(&folder.join(THUMBNAIL)).ok().map(|bytes| Attachment {
            name: format!("{}.png", fingerprint(&bytes)),
            bytes: bytes.into(),
        });
        let (name, words) = (id.clone(), key(&id));
        let bare = Listing { id, name, words, thumbnail, saved, ..Listing::default() };
        Some(match text_in(&folder) {
            Err(problem) => Listing { fault: Some(problem.to_string()), ..bare },
            Ok(file) => Listing {
                levels: file.levels.len(),
                rooms: file.levels.iter().map(|map| map.notes.len()).sum(),
                words: words_of(&file),
                name: file.name,
                ..bare
            },
        })
    }

    pub fn read(&self, id: &str) -> Result<Dungeon, Problem> {
        let folder = self.folder(id)?;
        Ok(text_in(&folder)?.open_with_placeholders(&folder.join(FILE))?.dungeon)
    }

    /// An id that no dungeon has had. Campaigns remember ids and move between machines, so the name
    /// alone would not do.
    pub fn fresh_id(name: &str) -> String {
        format!("{}-{:012x}", slug(name), rand::random::<u64>() >> 16)
    }

    pub fn write(&self, id: &str, dungeon: &Dungeon) -> Result<(), Problem> {
        let folder = self.folder(id)?;
        let path = folder.join(FILE);
        let failed = |cause: String| Problem::new(&path, format!("could not be saved: {cause}"));
        dungeon.fault().map_or(Ok(()), |fault| Err(failed(fault)))?;
        if path.exists()
            && let Err(Problem { message, .. }) = text_in(&folder)
        {
            return Err(failed(format!("the file there is damaged, and is kept ({message})")));
        }
        let text = DungeonFile::naming(dungeon).text().map_err(failed)?;
        let pictures = dungeon.levels.iter().flat_map(pictures_of).filter(|it| !it.is_lost());
        let files = pictures.map(|it| (folder.join(it.file_name()), &it.bytes()[..]));
        let mut files =
            files.filter(|(path, _)| !path.exists()).chain([(path.clone(), text.as_bytes())]);
        files
            .try_for_each(|(path, bytes)| write_atomically(&path, bytes))
            .map_err(|error| failed(error.to_string()))
    }

    /// Paints the first level, which takes far longer than [`Self::write`].
    pub fn write_thumbnail(&self, id: &str, dungeon: &Dungeon) -> Result<(), Problem> {
        let path = self.folder(id)?.join(THUMBNAIL);
        let failed = |cause: String| Problem::new(&path, format!("could not be saved: {cause}"));
        let Some(map) = dungeon.levels.first() else { return Ok(()) };
        let mut png = Cursor::new(Vec::new());
        let picture = paint::thumbnail(map).map_err(failed)?;
        picture.write_to(&mut png, image::ImageFormat::Png).map_err(|it| failed(it.to_string()))?;
        write_atomically(&path, png.get_ref()).map_err(|error| failed(error.to_string()))
    }

    /// Moves it aside, where [`Self::restore`] finds it.
    pub fn remove(&self, id: &str) -> Result<(), Problem> {
        let (folder, bin) = (self.folder(id)?, self.0.join(REMOVED));
        let moved = || -> io::Result<()> {
            fs::metadata(folder.join(FILE))?;
            fs::create_dir_all(&bin)?;
            if bin.join(id).exists() {
                fs::rename(bin.join(id), unused_path(&bin, id, ".older"))?;
            }
            fs::rename(&folder, bin.join(id))
        };
        moved().map_err(|error| Problem::new(&folder, format!("could not be removed: {error}")))
    }

    pub fn restore(&self, id: &str) -> Result<(), Problem> {
        let folder = self.folder(id)?;
        let moved = || -> io::Result<()> {
            if folder.join(FILE).exists() {
                return Err(io::Error::other("another dungeon has taken its place"));
            }
            fs::rename(self.0.join(REMOVED).join(id), &folder)
        };
        moved().map_err(|error| Problem::new(&folder, format!("could not be restored: {error}")))
    }

    /// An id may come from someone else's campaign, so it must not lead out of the archive.
    fn folder(&self, id: &str) -> Result<PathBuf, Problem> {
        let plain =
            Path::new(id).file_name().is_some_and(|name| name == id) && !id.starts_with('.');
        let refusal = || Problem::new(&self.0, format!("has no dungeon \"{id}\""));
        plain.then(|| self.0.join(id)).ok_or_else(refusal)
    }
}

fn text_in(folder: &Path) -> Result<DungeonFile, Problem> {
    DungeonFile::parse(&Source::read(&folder.join(FILE))?)
}

fn words_of(file: &DungeonFile) -> String {
    let mut texts = vec![&file.name, &file.concept];
    for map in &file.levels {
        texts.push(&map.name);
        texts.extend(map.labels.iter().map(|it| &it.text));
        texts.extend(map.notes.iter().flat_map(|it| [&it.title, &it.text, &it.read_aloud]));
        texts.extend(map.ambushes.iter().flat_map(|it| it.foes.iter().chain([&it.name])));
        texts.extend(map.traps.iter().map(|it| &it.name));
        texts.extend(map.treasures.iter().map(|it| &it.name));
        texts.extend(map.dangers.iter().map(|it| &it.name));
    }
    texts.into_iter().map(|text| key(text)).collect::<Vec<_>>().join(" ")
}
