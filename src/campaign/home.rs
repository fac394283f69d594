//! The folder for settings and for campaigns that were not put anywhere else.

use std::path::{Path, PathBuf};

use directories::ProjectDirs;

use super::{Archive, Heading};
use crate::content::Problem;

#[derive(Clone, Debug)]
pub struct Home(pub(super) PathBuf);

impl Home {
    pub fn find() -> Result<Self, Problem> {
        let chosen = std::env::var_os("LANTHORN_HOME").filter(|path| !path.is_empty());
        let usual = || Some(ProjectDirs::from("", "", "Lanthorn")?.data_dir().to_owned());
        let folder = chosen.map(PathBuf::from).or_else(usual);
        folder.map(Self).ok_or_else(|| {
            Problem::new("LANTHORN_HOME", "must be set: this user has no home folder")
        })
    }

    pub fn settings_file(&self) -> PathBuf {
        self.0.join("settings.ron")
    }

    /// The `recent` campaigns that are still there, and then any others in this folder.
    pub fn listed(&self, recent: &[PathBuf]) -> Vec<(PathBuf, Heading)> {
        let entries = std::fs::read_dir(self.0.join("campaigns")).into_iter().flatten().flatten();
        let mut others: Vec<_> = entries.filter_map(|it| it.path().canonicalize().ok()).collect();
        others.retain(|folder| !recent.contains(folder));
        others.sort();
        let folders = recent.iter().cloned().chain(others);
        folders.filter_map(|folder| Heading::read(&folder).ok().map(|it| (folder, it))).collect()
    }

    pub fn archive(&self) -> Archive {
        Archive(self.0.join("archive"))
    }

    pub fn practice(&self, game: &str) -> PathBuf {
        self.0.join("practice").join(game)
    }

    pub fn content(&self, game: &str) -> PathBuf {
        self.0.join("content").join(game)
    }

    /// A folder that does not exist yet, named after the campaign.
    pub fn fresh_folder(&self, name: &str) -> PathBuf {
        unused_path(&self.0.join("campaigns"), name, "")
    }
}

/// The name as any system takes it for a file.
pub fn slug(name: &str) -> String {
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let slug: String =
        words.collect::<Vec<_>>().join("-").to_lowercase().chars().take(60).collect();
    if slug.is_empty() { "unnamed".into() } else { slug }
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
