//! A campaign: a folder that holds one table, saved after every change.

mod archive;
mod home;
mod manifest;
mod overlay;
mod store;
#[cfg(test)]
mod tests;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

pub use archive::{Archive, Listing};
pub use home::{Home, slug, unused_path};
pub use manifest::{FILE as MANIFEST, Heading};
pub use overlay::Overlay;
pub use store::{Store, checkpoints};

use crate::{
    content::{Problem, Problems},
    dice::Generator,
    games::{self, GameInfo},
    map::Dungeon,
    skirmish::practice::Practice,
    table::{AnyTable, Order, Pace, Ruleset, View},
};

pub struct Campaign {
    pub name: String,
    pub game: &'static GameInfo,
    pub rules: Ruleset,
    pub table: Box<dyn AnyTable>,
    /// Its being here makes this a table for solo practice.
    pub practice: Option<Practice>,
}

/// What a new campaign starts with.
#[derive(Clone)]
pub enum Start {
    Empty,
    Demo,
    Dungeon(Arc<Dungeon>),
}

impl Campaign {
    /// A campaign in memory. The name defaults to that of the demo or the map.
    pub fn new(
        game: &'static GameInfo,
        rules: Ruleset,
        start: &Start,
        seed: u64,
    ) -> Result<Self, Problem> {
        let (name, orders) = match start {
            Start::Empty => ("New campaign".to_owned(), Vec::new()),
            Start::Demo => (
                rules.demo().name.clone(),
                rules.demo().orders().chain(rules.demo().surroundings()).collect(),
            ),
            Start::Dungeon(dungeon) => {
                let order = Order::OpenDungeon { dungeon: dungeon.clone(), source: None };
                (crate::named::capitalised(&dungeon.name), vec![order])
            }
        };
        let mut table = rules.clone().new_table(Generator::seeded(seed), Pace::Brisk);
        for order in orders {
            table.order(order).map_err(|refusal| Problem::new(&name, refusal))?;
        }
        table.forget_history();
        Ok(Self { name, game, rules, table, practice: None })
    }

    /// Reads a campaign and changes nothing on disk.
    pub fn read(
        folder: &Path,
        rules_of: impl FnOnce(&'static GameInfo) -> Result<Ruleset, Problems>,
    ) -> Result<Self, Problems> {
        Self::read_from(folder, &folder.join(manifest::FILE), rules_of)
    }

    /// The campaign as its manifest, or one of its checkpoints, has it.
    pub fn read_from(
        folder: &Path,
        file: &Path,
        rules_of: impl FnOnce(&'static GameInfo) -> Result<Ruleset, Problems>,
    ) -> Result<Self, Problems> {
        let (heading, saved) = store::read(folder, file)?;
        let problem = |cause: String| Problem::new(file, cause);
        let game = games::find(&heading.rules).map_err(|miss| problem(miss.to_string()))?;
        let rules = rules_of(game)?;
        let table = rules.clone().load_table(&saved, Pace::Brisk).map_err(problem)?;
        Ok(Self { name: heading.name, game, rules, table, practice: heading.practice })
    }

    /// Writes the campaign to a folder that holds none yet.
    pub fn create(&mut self, folder: &Path) -> Result<Store, Problem> {
        if folder.join(manifest::FILE).exists() {
            return Err(Problem::new(folder, "already holds a campaign; choose another folder"));
        }
        std::fs::create_dir_all(folder)
            .map_err(|error| Problem::new(folder, format!("cannot be made: {error}")))?;
        let store = Store::lock(folder)?;
        let saved = self.table.save().map_err(|cause| Problem::new(folder, cause))?;
        store.write(&self.heading(), &saved)?;
        Ok(store)
    }

    /// A game's table for solo practice, which is made the first time that it is asked for.
    pub fn for_practice(
        home: &Home,
        game: &'static GameInfo,
        rules: Ruleset,
    ) -> Result<(Self, Store), Problems> {
        let folder = home.practice(game.id);
        if folder.join(manifest::FILE).exists() {
            return Ok((Self::read(&folder, |_| Ok(rules))?, Store::lock(&folder)?));
        }
        let mut campaign = Self {
            name: "Skirmish".into(),
            practice: Some(Practice::default()),
            ..Self::new(game, rules, &Start::Empty, 0)?
        };
        let store = campaign.create(&folder)?;
        Ok((campaign, store))
    }

    /// What its main window may show.
    pub fn view(&self) -> View {
        match self.practice.as_ref().filter(|practice| practice.bout.is_some()) {
            Some(practice) => self.table.view().for_solo(|foe| practice.knows(foe)),
            None => self.table.view(),
        }
    }

    pub fn heading(&self) -> Heading {
        Heading {
            format: manifest::FORMAT,
            name: self.name.clone(),
            rules: self.game.id.to_owned(),
            practice: self.practice.clone(),
        }
    }
}

/// The campaign folder that `path` means, if it is a folder or a campaign's manifest.
pub fn folder_of(path: &Path) -> Option<PathBuf> {
    let is_manifest =
        path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(manifest::FILE));
    let folder = if is_manifest {
        std::path::absolute(path).ok()?.parent()?.to_owned()
    } else {
        path.to_owned()
    };
    folder.is_dir().then_some(folder)
}
