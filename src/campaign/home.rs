//! The folder for settings and for campaigns that were not put anywhere else.

use std::path::PathBuf;

use directories::ProjectDirs;

use crate::content::Problem;

#[derive(Clone, Debug)]
pub struct Home(PathBuf);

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

    pub fn campaigns(&self) -> Vec<PathBuf> {
        let entries = std::fs::read_dir(self.0.join("campaigns")).into_iter().flatten().flatten();
        entries.map(|entry| entry.path()).collect()
    }

    /// A folder that does not exist yet, named after the campaign.
    pub fn fresh_folder(&self, name: &str) -> PathBuf {
        let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let slug: String =
            words.collect::<Vec<_>>().join("-").to_lowercase().chars().take(60).collect();
        let slug = if slug.is_empty() { "campaign" } else { &slug };
        let mut folder = self.0.join("campaigns").join(slug);
        for number in 2.. {
            if !folder.exists() {
                break;
            }
            folder.set_file_name(format!("{slug}-{number}"));
        }
        folder
    }
}
