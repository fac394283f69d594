//! The GM's own content, laid over the built-in content. A file with a mistake stays as it was when
//! it was last good.

use std::path::{Path, PathBuf};

use super::Home;
use crate::{
    content::{Problems, Source, child, read_folder},
    games::GameInfo,
    table::Ruleset,
};

pub struct Overlay {
    /// The user's, and then the campaign's, whose entries win.
    pub folders: Vec<PathBuf>,
    good: Vec<Source>,
}

impl Overlay {
    pub fn new(home: &Home, game: &GameInfo, campaign: Option<&Path>) -> Self {
        let folders = [home.content(game.id)]
            .into_iter()
            .chain(campaign.map(|folder| child(folder, super::layout::CONTENT)));
        Self { folders: folders.collect(), good: Vec::new() }
    }

    /// Reads the folders again. Returns new rules if the files in use have changed, and whatever
    /// is wrong with those that could not be used.
    pub fn refresh(
        &mut self,
        load: impl Fn(&[Source]) -> Result<Ruleset, Problems>,
    ) -> (Option<Ruleset>, Problems) {
        let mut problems = Problems::default();
        let last_good = |path: &String| self.good.iter().find(|old| old.path == *path).cloned();
        let mut sources = Vec::new();
        for read in self.folders.iter().flat_map(|folder| read_folder(folder)) {
            let fallback = read.as_ref().err().and_then(|problem| last_good(&problem.file));
            sources.extend(problems.note(read).or(fallback));
        }
        while sources != self.good {
            let found = match load(&sources) {
                Ok(rules) => {
                    self.good = sources;
                    return (Some(rules), problems);
                }
                Err(found) => found.0,
            };
            let is_faulty =
                |source: &Source| found.iter().any(|problem| problem.file == source.path);
            let mended = |source: &Source| {
                if is_faulty(source) { last_good(&source.path) } else { Some(source.clone()) }
            };
            let fewer: Vec<Source> = sources.iter().filter_map(mended).collect();
            // A mistake may show in a file that has not changed, and then none of the changes can stand.
            sources = if fewer == sources { self.good.clone() } else { fewer };
            problems.0.extend(found);
        }
        (None, problems)
    }

    /// The files in use.
    pub fn sources(&self) -> &[Source] {
        &self.good
    }
}

#[cfg(test)]
mod tests;
