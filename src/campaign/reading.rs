//! Reading the files that a manifest names, and making do without any that are damaged or missing.
//! Nothing here changes the disk.

use std::{
    fs::File,
    io::{Read, Seek, SeekFrom},
    path::{Path, PathBuf},
    sync::Arc,
};

use serde::de::IgnoredAny;

use super::{
    layout::{self, Shelf},
    manifest::{Heading, Manifest, MapEntry},
};
use crate::{
    content::{Blob, Problem, Source, is_fingerprinted, read_file},
    map::{Art, Map, Picture},
    table::{Attachment, LogChunk, MapKey, Saved},
};

/// A file that could not be used.
pub(super) struct Flaw {
    pub(super) file: PathBuf,
    pub(super) problem: Problem,
    /// What was done without it, as a sentence.
    pub(super) remedy: String,
}

const SPARE: &str = "Its backup has taken its place, and nothing is lost.";

struct Reader<'a> {
    folder: &'a Path,
    flaws: Vec<Flaw>,
}

pub(super) fn read(
    folder: &Path,
    manifest: Manifest,
) -> Result<(Heading, Saved, Vec<Flaw>), Problem> {
    let Manifest { format, name, rules, practice, maps, attachments, state, log_chunks, log } =
        manifest;
    let mut reader = Reader { folder, flaws: Vec::new() };
    let maps =
        maps.into_iter().map(|(key, entry)| Ok((key.clone(), reader.map(&key, entry)?.into())));
    let maps = maps.collect::<Result<_, Problem>>()?;
    let attachments = attachments.into_iter().map(|name| {
        Ok((name.clone(), Attachment { bytes: reader.blob(Shelf::Attachments, &name)?, name }))
    });
    let attachments = Arc::new(attachments.collect::<Result<_, Problem>>()?);
    let log_chunks = log_chunks.iter().map(|name| reader.chunk(name)).collect::<Result<_, _>>()?;
    let saved =
        Saved { state, log_chunks, log_rest: log.trim().get_ron().into(), attachments, maps };
    Ok((Heading { format, name, rules, practice }, saved, reader.flaws))
}

impl Reader<'_> {
    /// The file or else its spare. `remedy` is for when neither will do.
    fn text<T>(
        &mut self,
        (shelf, name): (Shelf, &str),
        remedy: &'static str,
        parse: impl Fn(Source) -> Result<T, Problem>,
    ) -> Result<Option<T>, Problem> {
        let file = shelf.file(self.folder, name)?;
        let problem = match Source::read(&file).and_then(&parse) {
            Ok(value) => return Ok(Some(value)),
            Err(problem) => problem,
        };
        let spare = Source::read(&shelf.file(&layout::spares(self.folder), name)?).and_then(parse);
        let remedy = if spare.is_ok() { SPARE } else { remedy }.into();
        self.flaws.push(Flaw { file, problem, remedy });
        Ok(spare.ok())
    }

    fn map(&mut self, key: &MapKey, MapEntry { size, picture }: MapEntry) -> Result<Map, Problem> {
        let checked = |map: Map, file: &Path| {
            map.fault().map_or(Ok(map), |fault| Err(Problem::new(file, fault)))
        };
        let remedy =
            "Its scene keeps its creatures and fog, and has no walls until the file is back.";
        let name = format!("{}.ron", key.0);
        let parse = |source: Source| checked(source.parse_saved()?, Path::new(&source.path));
        let mut map = match self.text((Shelf::Maps, &name), remedy, parse)? {
            Some(map) => map,
            None => {
                let blank = Map { size, is_placeholder: true, ..Map::default() };
                checked(blank, &layout::manifest(self.folder))?
            }
        };
        if let Some(name) = picture {
            map.picture = Some(Picture::filed(&name, self.blob(Shelf::Pictures, &name)?));
        }
        for prop in &map.props {
            // One that came without its picture still has the name that its author gave.
            if let Art::Own(name) = &prop.art
                && !map.prop_pictures.contains_key(name)
                && is_fingerprinted(name)
            {
                let picture = Picture::filed(name, self.blob(Shelf::Pictures, name)?);
                map.prop_pictures.insert(name.clone(), picture);
            }
        }
        Ok(map)
    }

    fn chunk(&mut self, name: &str) -> Result<LogChunk, Problem> {
        let parse = |source: Source| {
            let chunk = LogChunk::of(source.text.clone());
            if *chunk.name != *name {
                source.parse_saved::<Vec<IgnoredAny>>()?;
            }
            Ok(chunk.text)
        };
        let text = self.text((Shelf::Log, name), "That part of the log is left out.", parse)?;
        Ok(LogChunk { name: name.into(), text: text.flatten() })
    }

    fn blob(&mut self, shelf: Shelf, name: &str) -> Result<Blob, Problem> {
        let file = shelf.file(self.folder, name)?;
        let is_picture = image::ImageFormat::from_path(&file).is_ok();
        let problem = if !file.exists() {
            Some(Problem::new(&file, "is missing"))
        } else if is_picture && ends_as_a_picture(&file).is_none() {
            let decode = |bytes| Picture::new(bytes).and_then(|picture| picture.decode());
            read_file(&file).ok().and_then(|it| decode(it).err()).map(|it| Problem::new(&file, it))
        } else {
            None
        };
        if let Some(problem) = problem.filter(|_| self.flaws.iter().all(|it| it.file != file)) {
            let remedy = "A placeholder stands for it until the file is back.".into();
            self.flaws.push(Flaw { file: file.clone(), problem, remedy });
        }
        Ok(Blob::filed(file))
    }
}

/// Pictures are too large to read until they are shown, but one that is cut off lacks its ending.
fn ends_as_a_picture(path: &Path) -> Option<()> {
    let (mut file, mut head, mut tail) = (File::open(path).ok()?, [0; 8], [0; 8]);
    file.read_exact(&mut head).ok()?;
    let before_tail = file.seek(SeekFrom::End(-8)).ok()?;
    file.read_exact(&mut tail).ok()?;
    match (head, tail) {
        ([b'R', b'I', b'F', b'F', length @ ..], _) => {
            (u64::from(u32::from_le_bytes(length)) == before_tail).then_some(())
        }
        ([0x89, b'P', ..], [b'I', b'E', b'N', b'D', ..]) | ([0xFF, 0xD8, ..], [.., 0xFF, 0xD9]) => {
            Some(())
        }
        _ => None,
    }
}
