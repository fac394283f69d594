//! Opening a campaign: the last good version of it, with whatever is damaged put aside.

use std::path::{Path, PathBuf};

use super::{
    Campaign, Store, Version,
    layout::{self, MANIFEST},
    manifest::{FORMAT, Heading, Manifest, Unreadable},
    reading::{self, Flaw},
    versions,
};
use crate::{
    content::{Problem, Problems, Source},
    games::{self, GameInfo},
    table::{Pace, Ruleset},
};

pub type RulesOf<'a> = &'a dyn Fn(&'static GameInfo) -> Result<Ruleset, Problems>;

/// A campaign that may be written to.
pub struct Open {
    pub campaign: Campaign,
    pub store: Store,
    /// What had to be mended, for the GM to read.
    pub news: Vec<String>,
}

struct Found {
    campaign: Campaign,
    format: u32,
    flaws: Vec<Flaw>,
}

fn read_version(folder: &Path, file: &Path, rules_of: RulesOf) -> Result<Found, Unreadable> {
    let (manifest, format) = Manifest::read(folder, file)?;
    let unknown = |miss| Unreadable::Refused(Problem::new(file, miss).into());
    let game = games::find(&manifest.rules).map_err(unknown)?;
    let rules = rules_of(game).map_err(Unreadable::Refused)?;
    let (Heading { name, practice, .. }, saved, flaws) = reading::read(folder, manifest)?;
    let table =
        rules.clone().load_table(&saved, Pace::Brisk).map_err(|it| Problem::new(file, it))?;
    Ok(Found { campaign: Campaign { name, game, rules, table, practice }, format, flaws })
}

/// The manifest, its spare, and then every earlier version.
fn candidates(folder: &Path) -> impl Iterator<Item = (PathBuf, Option<Version>)> {
    let earlier = std::iter::once_with(|| versions(folder)).flatten();
    let current = [layout::manifest(folder), layout::latest(folder)].map(|file| (file, None));
    current.into_iter().chain(earlier.map(|version| (version.file.clone(), Some(version))))
}

impl Heading {
    /// From the newest file that has one.
    pub fn read(folder: &Path) -> Result<Self, Problem> {
        if !layout::is_campaign(folder) {
            return Err(Problem::new(folder, format!("is not a campaign: it has no {MANIFEST}")));
        }
        let read = |file: &Path| Self::of(&Source::read(file)?);
        let other = || candidates(folder).find_map(|(file, _)| read(&file).ok());
        read(&layout::manifest(folder)).or_else(|problem| other().ok_or(problem))
    }

    /// Whatever can be told at a glance to keep the campaign from opening.
    pub fn check(folder: &Path) -> Result<(), Problem> {
        Self::read(folder)?.refuse_newer(&layout::manifest(folder))
    }
}

impl Campaign {
    /// Changes nothing on disk, and refuses a campaign that would need mending.
    pub fn read(folder: &Path, rules_of: RulesOf) -> Result<Self, Problems> {
        Heading::check(folder)?;
        let found = read_version(folder, &layout::manifest(folder), rules_of)?;
        Problems(found.flaws.into_iter().map(|flaw| flaw.problem).collect()).or(found.campaign)
    }

    /// What [`Self::open`] would find, with nothing changed on disk.
    pub fn peek(folder: &Path, rules_of: RulesOf) -> Result<Self, Problems> {
        Heading::check(folder)?;
        Ok(last_good(folder, rules_of)?.campaign)
    }

    /// The campaign as a backup or a checkpoint has it.
    pub fn read_version(folder: &Path, file: &Path, rules_of: RulesOf) -> Result<Self, Problems> {
        Ok(read_version(folder, file, rules_of)?.campaign)
    }

    pub fn open(folder: &Path, rules_of: RulesOf) -> Result<Open, Problems> {
        Heading::check(folder)?;
        let mut store = Store::lock(folder)?;
        let Found { mut campaign, format, flaws } = last_good(folder, rules_of)?;
        store.sweep();
        let manifest = layout::manifest(folder);
        let news = flaws.iter().map(|flaw| put_aside(flaw, &store)).collect();
        // Whatever is not adopted is kept before it is written over.
        let is_whole = flaws.iter().all(|flaw| flaw.file != manifest);
        let is_old = format < FORMAT;
        if is_whole
            && (!is_old || store.keep_checkpoint(&format!("As format {format} had it")).is_ok())
        {
            store.adopt();
        }
        if is_old || !flaws.is_empty() {
            // If this fails, so will the next save, and say why.
            _ = campaign.table.save().map(|saved| store.write(&campaign.heading(), &saved));
        }
        Ok(Open { campaign, store, news })
    }

    /// Opens it as a backup or a checkpoint has it. What is left behind becomes a checkpoint.
    pub fn restore(folder: &Path, file: &Path, rules_of: RulesOf) -> Result<Open, Problems> {
        Heading::check(folder)?;
        let mut store = Store::lock(folder)?;
        let mut campaign = Self::read_version(folder, file, rules_of)?;
        if Manifest::read(folder, &layout::manifest(folder)).is_ok() {
            store.keep_checkpoint(BEFORE_GOING_BACK)?;
            store.adopt();
        }
        let saved = campaign.table.save().map_err(|cause| Problem::new(file, cause))?;
        store.write(&campaign.heading(), &saved)?;
        Ok(Open { campaign, store, news: Vec::new() })
    }
}

pub const BEFORE_GOING_BACK: &str = "Before going back";

/// Returns what to tell the GM.
fn put_aside(Flaw { file, problem, remedy }: &Flaw, store: &Store) -> String {
    let short =
        |path: &Path| path.strip_prefix(store.folder()).unwrap_or(path).display().to_string();
    let what = match std::fs::File::open(file).map(drop) {
        Err(_) if !file.exists() => "is missing".into(),
        // It may be whole, so it stays.
        Err(_) => problem.message.clone(),
        Ok(()) => match store.set_aside(file) {
            Ok(aside) => {
                format!("is damaged ({}), and is kept as {}", problem.message, short(&aside))
            }
            Err(_) => format!("is damaged ({})", problem.message),
        },
    };
    format!("The campaign's {} {what}. {remedy}", short(file)).trim().into()
}

fn last_good(folder: &Path, rules_of: RulesOf) -> Result<Found, Problems> {
    let mut passed_over: Vec<Flaw> = Vec::new();
    for (file, version) in candidates(folder) {
        match read_version(folder, &file, rules_of) {
            Err(Unreadable::Refused(problems)) => return Err(problems),
            Err(Unreadable::Damaged(problem)) if version.is_none() => {
                passed_over.push(Flaw { file, problem, remedy: String::new() });
            }
            Err(Unreadable::Damaged(_)) => {}
            Ok(mut found) => {
                passed_over
                    .retain(|flaw| flaw.file.exists() || flaw.file == layout::manifest(folder));
                if let Some(last) = passed_over.last_mut() {
                    last.remedy = match version {
                        None => "Its copy from the last save has been opened.".into(),
                        Some(it) => format!("Play is back at the backup of {}.", it.when()),
                    };
                }
                found.flaws.splice(..0, passed_over);
                return Ok(found);
            }
        }
    }
    let first = passed_over.into_iter().take(1).map(|Flaw { problem, .. }| Problem {
        message: format!("{}; no backup of it can be opened either", problem.message),
        ..problem
    });
    Err(Problems(first.collect()))
}
