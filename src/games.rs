//! The one list of games.

use crate::{
    content::{Miss, Problems, Source, built_in, key},
    rules::{fabula::Fabula, femto::Femto, fogent::Fogent},
    table::{Ruleset, load_rules},
};

/// Under `assets`: the travel tables, which every game shares.
const TABLES_FOLDER: &str = "travel";

#[derive(Debug)]
pub struct GameInfo {
    /// Its name on the command line, in saves, and as a folder under `assets`.
    pub id: &'static str,
    pub name: &'static str,
    pub credit: &'static str,
    load: fn(&[Source]) -> Result<Ruleset, Problems>,
}

pub static GAMES: [GameInfo; 3] = [
    GameInfo {
        id: "fabula",
        name: "Fabula Ultima",
        credit: "Fabula Ultima is by Emanuele Galletto, © Need Games and Rooster Games. Lanthorn is \
             independent and not affiliated with them, and playing needs the Core Rulebook. See \
             their Third-Party Tabletop License at need.games.",
        load: load_rules::<Fabula>,
    },
    GameInfo {
        id: "fogent",
        name: "Fogent Roleplay",
        credit: "Fogent Roleplay is by Javk Wick (github.com/CogentRoleplayCommunity/FogentRoleplay), \
             built on Cogent Roleplay (cogentroleplay.com) under the Cogent Roleplay Open License.",
        load: load_rules::<Fogent>,
    },
    GameInfo {
        id: "femto",
        name: "FEMTO RPG",
        credit: "FEMTO RPG, second edition 2.5, is a free fan-made game.",
        load: load_rules::<Femto>,
    },
];

pub fn find(name: &str) -> Result<&'static GameInfo, Miss> {
    let is_it = |game: &&GameInfo| [key(game.id), key(game.name)].contains(&key(name));
    GAMES
        .iter()
        .find(is_it)
        .ok_or_else(|| Miss::new("game", name, GAMES.iter().map(|game| game.id)))
}

impl GameInfo {
    /// Picks this game's files out of `assets`, and lays `extra` over them.
    pub fn rules_from(&self, assets: &[Source], extra: &[Source]) -> Result<Ruleset, Problems> {
        let folders = [Some(self.id), Some(TABLES_FOLDER)];
        let own = assets.iter().filter(|it| folders.contains(&it.path.split(['/', '\\']).next()));
        let mut sources: Vec<Source> = own.cloned().collect();
        sources.sort_by(|a, b| a.path.cmp(&b.path));
        sources.extend_from_slice(extra);
        (self.load)(&sources)
    }

    /// The rules with the built-in content read directly, as the command line does.
    pub fn rules(&self, extra: &[Source]) -> Result<Ruleset, Problems> {
        let assets = built_in().into_iter().map(|(path, bytes)| Source::decode(path, bytes));
        self.rules_from(&assets.collect::<Result<Vec<_>, _>>()?, extra)
    }
}
