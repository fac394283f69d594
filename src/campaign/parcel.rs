//! A campaign as one zip file, to take to another machine.

use std::{
    error::Error,
    fs::{self, File},
    io::{self, BufReader, Read, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;
use zip::{CompressionMethod, ZipArchive, ZipWriter, write::SimpleFileOptions};

use super::{
    Campaign, Heading, Home, RulesOf,
    layout::{self, CHECKPOINTS, CONTENT, MANIFEST, Shelf},
    manifest::Manifest,
};
use crate::{
    content::{Problem, Problems, child, entries_of, files_in, is_litter, read_file},
    games,
};

const MOST_FILES: usize = 100_000;
const MOST_GIGABYTES: u64 = 20;
/// Text packs to about a tenth. Deflate can reach a thousandth, which only an attack needs.
const MOST_GROWTH: u64 = 200;
/// The user's own content goes along in this folder, which sorts before the campaign's own files.
const CARRIED: &str = "(carried)";

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

pub fn is_parcel(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"))
}

/// With its checkpoints and its content, and without its backups. It may be open meanwhile.
pub fn pack(folder: &Path, home: Option<&Home>, out: &Path) -> Result<(), Problems> {
    if !is_parcel(out) {
        return Err(Problem::new(out, "must end in .zip").into());
    }
    Heading::check(folder)?;
    let file = layout::manifest(folder);
    // Whatever this names was written before it.
    let manifest = read_file(&file)?;
    let rules = Manifest::read(folder, &file)?.0.rules;

    let mut files: Vec<(String, PathBuf)> = Vec::new();
    for name in Shelf::ALL.map(Shelf::name).into_iter().chain([CHECKPOINTS]) {
        let root = child(folder, name);
        files.extend(entries_of(&root).filter_map(|file| entry(name, &root, file)));
    }
    let own = home.zip(games::find(&rules).ok()).map(|(home, game)| home.content(game.id));
    let own = own.map(|root| (format!("{CONTENT}/{CARRIED}"), root));
    for (name, root) in own.into_iter().chain([(CONTENT.into(), child(folder, CONTENT))]) {
        files.extend(files_in(&root)?.into_iter().filter_map(|file| entry(&name, &root, file)));
    }
    files.sort_by(|a, b| a.0.cmp(&b.0));
    files.dedup_by(|later, earlier| later.0 == earlier.0);
    write_zip(out, &manifest, &files)
        .map_err(|error| Problem::new(out, format!("cannot be written: {error}")).into())
}

fn entry(name: &str, root: &Path, file: PathBuf) -> Option<(String, PathBuf)> {
    let steps: Vec<_> =
        file.strip_prefix(root).ok()?.iter().map(|it| it.to_string_lossy()).collect();
    let name = format!("{name}/{}", steps.join("/").replace([':', '\\'], "-"));
    (file.is_file() && !steps.iter().any(|step| is_litter(step))).then(|| (name, file.clone()))
}

fn write_zip(out: &Path, manifest: &[u8], files: &[(String, PathBuf)]) -> Outcome {
    out.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut zip = ZipWriter::new(AtomicWriteFile::open(out)?);
    let packed = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
    zip.start_file(MANIFEST, packed)?;
    zip.write_all(manifest)?;
    for (name, file) in files {
        let is_text = name.ends_with(".ron") || name.ends_with(".json");
        let stored = packed.compression_method(CompressionMethod::Stored);
        zip.start_file(name, if is_text { packed } else { stored })?;
        io::copy(&mut File::open(file)?, &mut zip)?;
    }
    Ok(zip.finish()?.commit()?)
}

/// Makes `folder`, which appears only once all of it is there and it is known to open.
pub fn unpack(
    parcel: &Path,
    folder: &Path,
    home: Option<&Home>,
    rules_of: RulesOf,
) -> Result<(), Problems> {
    if folder.is_file() || entries_of(folder).next().is_some() {
        return Err(Problem::new(folder, "is not empty; choose another folder").into());
    }
    let failed = |error: Box<dyn Error>| Problem::new(parcel, error);
    let whole = std::path::absolute(folder).map_err(|it| failed(it.into()))?;
    let staging = whole.with_file_name(format!(".unpacking-{:08x}", rand::random::<u32>()));
    let finish = || -> Result<(), Problems> {
        extract(parcel, &staging).map_err(failed)?;
        let campaign = Campaign::peek(&staging, rules_of).map_err(|Problems(all)| {
            let (inner, outer) = (staging.display().to_string(), parcel.display().to_string());
            let moved = |it: Problem| Problem { file: it.file.replace(&inner, &outer), ..it };
            Problems(all.into_iter().map(moved).collect())
        })?;
        home.inspect(|home| drop_doubles(&staging, &home.content(campaign.game.id)));
        _ = fs::remove_dir(&whole);
        Ok(fs::rename(&staging, &whole).map_err(|it| Problem::new(folder, it))?)
    };
    finish().inspect_err(|_| _ = fs::remove_dir_all(&staging))
}

/// A carried copy of a file that this user has would hide every later change to it.
fn drop_doubles(folder: &Path, own: &Path) {
    let carried = folder.join(CONTENT).join(CARRIED);
    for file in files_in(&carried).unwrap_or_default() {
        let twin = file.strip_prefix(&carried).ok().and_then(|it| fs::read(own.join(it)).ok());
        if twin.is_some() && twin == fs::read(&file).ok() {
            _ = fs::remove_file(file);
        }
    }
}

fn extract(parcel: &Path, into: &Path) -> Outcome {
    let file = File::open(parcel).map_err(|error| format!("cannot be read: {error}"))?;
    let most = (MOST_GROWTH * file.metadata()?.len()).min(MOST_GIGABYTES * 1_000_000_000);
    let mut zip = ZipArchive::new(BufReader::new(file))
        .map_err(|error| format!("is not a zip archive, or is cut off: {error}"))?;
    if zip.len() > MOST_FILES {
        return Err(format!("holds over the limit of {MOST_FILES} files").into());
    }
    let (mut wanted, mut total) = (Vec::new(), 0_u64);
    for index in 0..zip.len() {
        let entry = zip.by_index_raw(index)?;
        let name = entry.name()?.replace('\\', "/");
        let steps = name.trim_end_matches('/').split('/').filter(|step| *step != ".");
        let steps: Vec<String> = steps.map(str::to_owned).collect();
        if entry.is_symlink() || !steps.iter().all(|step| layout::is_plain(step)) {
            return Err(format!("holds \"{name}\", which could lead out of its folder").into());
        }
        if !name.ends_with('/') && !steps.is_empty() && !steps.iter().any(|it| is_litter(it)) {
            total = total.saturating_add(entry.size());
            wanted.push((index, steps));
        }
    }
    if total > most {
        let limit = format!("{MOST_GIGABYTES} GB, or {MOST_GROWTH} times its own size");
        return Err(format!("would unpack to over the limit of {limit}").into());
    }
    // People zip the folder as often as its contents.
    let manifests = wanted.iter().filter_map(|(_, steps)| {
        steps.split_last().filter(|it| it.0.eq_ignore_ascii_case(MANIFEST)).map(|it| it.1)
    });
    let depth = manifests.clone().map(<[String]>::len).min();
    let mut roots = manifests.filter(|root| Some(root.len()) == depth);
    let root = roots.next().ok_or(format!("holds no campaign: it has no {MANIFEST}"))?;
    if roots.any(|other| other != root) {
        return Err("holds several campaigns; unpack it and open one of them".into());
    }
    for (index, steps) in &wanted {
        let Some(inside) = steps.strip_prefix(root) else { continue };
        let path = into.join(inside.iter().collect::<PathBuf>());
        let mut copy = || -> Outcome {
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            let entry = zip.by_index(*index)?;
            let (size, mut out) = (entry.size(), File::create_new(&path)?);
            if io::copy(&mut entry.take(size + 1), &mut out)? != size {
                return Err("it is not as long as it says".into());
            }
            Ok(out.sync_all()?)
        };
        copy().map_err(|error| format!("\"{}\" cannot be unpacked: {error}", steps.join("/")))?;
    }
    Ok(())
}
