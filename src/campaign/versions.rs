//! Earlier copies of the manifest: backups, which are thinned out, and checkpoints, which stay.
//! The files that they name never change, so each is a whole campaign.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::{Path, PathBuf},
};

use jiff::{Timestamp, civil::DateTime, tz::TimeZone};

use super::{
    layout::{BACKUPS, CHECKPOINTS},
    unused_path,
};
use crate::{
    content::{child, ends_in_litter, entries_of, write_atomically},
    named::capitalised,
};

/// In UTC, at the start of a file's name, since copying a folder loses its files' own times.
const STAMP: &str = "%Y-%m-%d-%H%M%S";
const STAMP_LENGTH: usize = 17;
const LONGEST_NAME: usize = 100;
/// The last backup is kept of each of so many spans, of so many seconds. Spans with no play do not
/// count, so a long pause costs none.
const KEPT: [(usize, i64); 3] = [(10, 1), (24, 3600), (30, 86_400)];

#[derive(Clone, Debug, PartialEq)]
pub struct Version {
    pub file: PathBuf,
    pub time: Timestamp,
    /// A backup has none.
    pub name: Option<String>,
}

impl Version {
    /// In local time.
    pub fn when(&self) -> String {
        TimeZone::system().to_datetime(self.time).strftime("%a %-d %b %Y, %H:%M").to_string()
    }
}

/// Checkpoints and backups together, newest first.
pub fn versions(folder: &Path) -> Vec<Version> {
    let mut all = [checkpoints(folder), backups(folder)].concat();
    all.sort_by_key(|version| std::cmp::Reverse(version.time));
    all
}

pub(super) fn backups(folder: &Path) -> Vec<Version> {
    let dated = |file: PathBuf| Some(Version { time: stamp_of(&file)?, name: None, file });
    listed(&child(folder, BACKUPS), dated)
}

fn checkpoints(folder: &Path) -> Vec<Version> {
    listed(&child(folder, CHECKPOINTS), |file| {
        let changed = || file.metadata().ok()?.modified().ok()?.try_into().ok();
        let words =
            || capitalised(file.file_stem().unwrap_or_default().display()).replace('-', " ");
        let name = Some(name_in(&file).unwrap_or_else(words));
        Some(Version { time: stamp_of(&file).or_else(changed)?, name, file })
    })
}

fn listed(folder: &Path, version: impl Fn(PathBuf) -> Option<Version>) -> Vec<Version> {
    let is_one = |file: &PathBuf| {
        file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ron"))
            && !ends_in_litter(file)
    };
    let mut all: Vec<Version> = entries_of(folder).filter(is_one).filter_map(version).collect();
    // Of those of one second, the later have a number.
    all.sort_by_key(|it| std::cmp::Reverse((it.time, it.file.as_os_str().len(), it.file.clone())));
    all
}

fn stamp_of(file: &Path) -> Option<Timestamp> {
    let stamp = file.file_name()?.to_str()?.get(..STAMP_LENGTH)?;
    TimeZone::UTC.to_timestamp(DateTime::strptime(STAMP, stamp).ok()?).ok()
}

/// A checkpoint's name is a comment on its first line.
fn name_in(file: &Path) -> Option<String> {
    let mut line = String::new();
    BufReader::new(File::open(file).ok()?.take(8 * LONGEST_NAME as u64))
        .read_line(&mut line)
        .ok()?;
    Some(line.strip_prefix("//")?.trim().to_owned())
}

pub(super) fn keep_checkpoint(
    folder: &Path,
    name: &str,
    manifest: &str,
    now: Timestamp,
) -> io::Result<()> {
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    let name: String = name.chars().take(LONGEST_NAME).collect();
    let stem = format!("{} {name}", now.strftime(STAMP));
    let file = unused_path(&child(folder, CHECKPOINTS), &stem, ".ron");
    write_atomically(&file, format!("// {name}\n{manifest}").as_bytes())
}

/// Does nothing if the newest backup is the same.
pub(super) fn keep_backup(folder: &Path, manifest: &str, now: Timestamp) -> io::Result<()> {
    // Any from the future, of a clock that was wrong, neither go nor push others out.
    let past = || backups(folder).into_iter().filter(|it| it.time <= now).collect::<Vec<_>>();
    let is_same =
        |it: &Version| std::fs::read(&it.file).is_ok_and(|old| old == manifest.as_bytes());
    if past().first().is_some_and(is_same) {
        return Ok(());
    }
    let file = unused_path(&child(folder, BACKUPS), &now.strftime(STAMP).to_string(), ".ron");
    write_atomically(&file, manifest.as_bytes())?;
    let all = past();
    let kept = KEPT.into_iter().flat_map(|(count, seconds)| {
        let span = move |it: &Version| it.time.as_second().div_euclid(seconds);
        all.chunk_by(move |a, b| seconds > 1 && span(a) == span(b)).take(count).map(|it| &it[0])
    });
    let kept: Vec<&Version> = kept.collect();
    all.iter().filter(|it| !kept.contains(it)).try_for_each(|it| std::fs::remove_file(&it.file))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Seconds after midnight at the start of 2027.
    fn at(seconds: i64) -> Timestamp {
        Timestamp::from_second(1_798_761_600 + seconds).unwrap()
    }

    #[test]
    fn a_year_of_evenings_leaves_the_last_minutes_hours_and_days() {
        let folder = tempfile::tempdir().unwrap();
        let (minute, hour, week) = (60, 3600, 7 * 86_400);
        // From 19:00 to 22:40, every twenty minutes.
        let times =
            (0..40).flat_map(|n| (0..12).map(move |m| n * week + 19 * hour + m * 20 * minute));
        times.for_each(|it| keep_backup(folder.path(), &it.to_string(), at(it)).unwrap());

        let evening = |n: i64, minutes: Vec<i64>| {
            minutes.into_iter().map(move |it| at(n * week + 19 * hour + it * minute))
        };
        let recent = evening(39, (2..12).rev().map(|it| 20 * it).collect());
        let hourly = (34..39).rev().flat_map(|n| evening(n, vec![220, 160, 100, 40]));
        let daily = (10..34).rev().flat_map(|n| evening(n, vec![220]));
        let expected: Vec<Timestamp> = recent.chain(hourly).chain(daily).collect();
        assert_eq!(backups(folder.path()).iter().map(|it| it.time).collect::<Vec<_>>(), expected);
    }

    #[test]
    fn an_unchanged_campaign_and_a_clock_that_was_wrong_push_nothing_out() {
        let folder = tempfile::tempdir().unwrap();
        let keep = |text: &str, second| keep_backup(folder.path(), text, at(second)).unwrap();
        (0..10).for_each(|n| keep(&n.to_string(), 900_000_000 + n));
        keep("first", 0);
        (1..30).for_each(|second| keep("second", second));
        let past: Vec<_> = backups(folder.path()).iter().skip(10).map(|it| it.time).collect();
        assert_eq!(past, [at(1), at(0)]);
    }

    #[test]
    fn a_checkpoints_name_is_kept_as_typed_and_neither_overwrites_nor_leaves_the_folder() {
        let folder = tempfile::tempdir().unwrap();
        let names = ["Ночь 1: Tam's fall", "Ночь 1: Tam's fall", "../campaign\n)"];
        for (name, second) in names.into_iter().zip([0, 0, 5]) {
            keep_checkpoint(folder.path(), name, "()", at(second)).unwrap();
        }
        std::fs::write(folder.path().join("checkpoints/notes.txt"), "not a checkpoint").unwrap();
        let all = versions(folder.path());
        assert!(all.iter().filter_map(|it| it.name.as_ref()).eq([
            "../campaign )",
            names[0],
            names[0]
        ]));
        assert!(all[1].file.ends_with("checkpoints/2027-01-01-000000-ночь-1-tam-s-fall-2.ron"));
    }
}
