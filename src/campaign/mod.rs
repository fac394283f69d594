//! A campaign: a folder that holds one table, saved after every change.

mod archive;
mod crash;
mod home;
mod layout;
mod manifest;
mod migration;
mod opening;
mod overlay;
mod parcel;
mod reading;
mod saver;
mod store;
#[cfg(test)]
mod tests;
mod versions;

use std::{path::Path, sync::Arc};

pub use archive::{Archive, Listing};
pub use home::{Home, slug, unused_path};
pub use layout::{folder_of, is_campaign};
pub use manifest::Heading;
pub use opening::{BEFORE_GOING_BACK, Open, RulesOf};
pub use overlay::Overlay;
pub use parcel::{is_parcel, pack, unpack};
pub use saver::{SaveState, Saver};
pub use store::Store;
pub use versions::{Version, versions};

use crate::{
    content::{Problem, Problems},
    dice::Generator,
    games::GameInfo,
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

    /// Writes the campaign to a folder that holds none yet.
    pub fn create(&mut self, folder: &Path) -> Result<Store, Problem> {
        let saved = self.table.save().map_err(|cause| Problem::new(folder, cause))?;
        Store::create(folder, &self.heading(), &saved)
    }

    /// A game's table for solo practice, which is made the first time that it is asked for.
    pub fn for_practice(
        home: &Home,
        game: &'static GameInfo,
        rules: Ruleset,
    ) -> Result<Open, Problems> {
        let folder = home.practice(game.id);
        if is_campaign(&folder) {
            return Self::open(&folder, &|_| Ok(rules.clone()));
        }
        let mut campaign = Self {
            name: "Skirmish".into(),
            practice: Some(Practice::default()),
            ..Self::new(game, rules, &Start::Empty, 0)?
        };
        Ok(Open { store: campaign.create(&folder)?, campaign, news: Vec::new() })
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
