//! The folders for settings, and for campaigns that were not put anywhere else.

use std::path::{Path, PathBuf};

use directories::ProjectDirs;

use super::{Archive, Heading, is_campaign};
use crate::content::{Problem, ends_in_litter, entries_of};

/// No file on Windows can have one of these names, with or without a digit after it.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

#[derive(Clone, Debug)]
pub struct Home {
    data: PathBuf,
    settings: PathBuf,
}

impl Home {
    pub fn at(folder: PathBuf) -> Self {
        Self { settings: folder.clone(), data: folder }
    }

    pub fn find() -> Result<Self, Problem> {
        let chosen = std::env::var_os("LANTHORN_HOME").filter(|path| !path.is_empty());
        let usual = || {
            let folders = ProjectDirs::from("", "", "Lanthorn")?;
            Some(Self { data: folders.data_dir().into(), settings: folders.config_dir().into() })
        };
        chosen.map(|folder| Self::at(folder.into())).or_else(usual).ok_or_else(|| {
            Problem::new("LANTHORN_HOME", "must be set: this user has no home folder")
        })
    }

    pub fn settings_file(&self) -> PathBuf {
        self.settings.join("settings.ron")
    }

    /// The `recent` campaigns that are still there, and then any others in this folder.
    /// One that is too damaged to have a heading is listed without.
    pub fn listed(&self, recent: &[PathBuf]) -> Vec<(PathBuf, Option<Heading>)> {
        let entries = entries_of(&self.data.join("campaigns")).filter(|it| !ends_in_litter(it));
        let mut others: Vec<_> = entries.filter_map(|it| it.canonicalize().ok()).collect();
        others.retain(|folder| !recent.contains(folder));
        others.sort();
        let folders = recent.iter().cloned().chain(others).filter(|folder| is_campaign(folder));
        folders.map(|folder| (folder.clone(), Heading::read(&folder).ok())).collect()
    }

    pub fn archive(&self) -> Archive {
        Archive(self.data.join("archive"))
    }

    pub fn practice(&self, game: &str) -> PathBuf {
        self.data.join("practice").join(game)
    }

    pub fn content(&self, game: &str) -> PathBuf {
        self.data.join("content").join(game)
    }

    pub(super) fn reports(&self) -> PathBuf {
        self.data.join("crashes")
    }

    /// A zip file that does not exist yet, named after the campaign.
    pub fn fresh_parcel(&self, name: &str) -> PathBuf {
        unused_path(&self.data.join("exports"), name, ".zip")
    }

    /// A folder that does not exist yet, named after the campaign.
    pub fn fresh_folder(&self, name: &str) -> PathBuf {
        unused_path(&self.data.join("campaigns"), name, "")
    }
}

/// The name as any system takes it for a file.
pub fn slug(name: &str) -> String {
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let slug: String =
        words.collect::<Vec<_>>().join("-").to_lowercase().chars().take(60).collect();
    match slug.strip_suffix(|c: char| c.is_ascii_digit()).unwrap_or(&slug) {
        _ if slug.is_empty() => "unnamed".into(),
        stem if DEVICES.contains(&stem) => slug + "_",
        _ => slug,
    }
}

/// A path in `folder` that is named after `name`, and numbered if that is taken.
pub fn unused_path(folder: &Path, name: &str, ending: &str) -> PathBuf {
    let slug = slug(name);
    let mut path = folder.join(format!("{slug}{ending}"));
    for number in 2.. {
        if !path.exists() {
            break;
        }
        path.set_file_name(format!("{slug}-{number}{ending}"));
    }
    path
}
