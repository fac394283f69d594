//! `lanthorn` with no subcommand: the windows.

use std::path::PathBuf;

use super::{Failure, Outcome};
use crate::games::GameInfo;

#[derive(clap::Args)]
pub struct Args {
    /// A campaign folder or zip to open, or a map or picture to start a new campaign on
    path: Option<PathBuf>,
    /// Open a fresh copy of a game's demo
    #[arg(long, value_name = "RULES", value_parser = super::game, conflicts_with = "path")]
    demo: Option<Option<&'static GameInfo>>,
    /// The game for a new campaign
    #[arg(long, value_parser = super::game)]
    rules: Option<&'static GameInfo>,
    /// Open the TV window too
    #[arg(long)]
    tv: bool,
    /// Seed a new campaign's dice, so that they repeat
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Args {
    pub fn is_given(&self) -> bool {
        let Self { path, demo, rules, tv, seed } = self;
        path.is_some() || demo.is_some() || rules.is_some() || *tv || seed.is_some()
    }
}

#[cfg(not(feature = "gui"))]
pub fn run(_: Args) -> Outcome {
    Err(Failure::Usage("this build has no windows; `lanthorn --help` lists what it can do".into()))
}

#[cfg(feature = "gui")]
pub fn run(args: Args) -> Outcome {
    use crate::{
        app::{self, Launch, Request},
        campaign::{Heading, Home, Start, folder_of, is_parcel},
        formats,
        games::GAMES,
    };

    let game = args.demo.flatten().or(args.rules).unwrap_or(&GAMES[0]);
    let new = |start| Request::New { game, start, name: None, seed: args.seed };
    // A bad file is reported here, with an exit status, before any window opens.
    let request = match args.path.as_deref().map(|path| (path, folder_of(path))) {
        None => args.demo.map(|_| new(Start::Demo)),
        Some((_, Some(folder))) => {
            Heading::check(&folder)?;
            Some(Request::Open(folder))
        }
        Some((path, None)) if is_parcel(path) => Some(Request::Open(path.into())),
        Some((path, None)) => {
            let import = formats::read_map_fully(path)?;
            super::output::warn(&import.warnings);
            Some(new(Start::Dungeon(import.dungeon.into())))
        }
    };
    app::run(Launch { home: Home::find()?, request, tv: args.tv }).map_err(Failure::Input)
}
