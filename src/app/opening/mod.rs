//! Opening, starting and closing campaigns.

mod errands;

use std::path::PathBuf;

use bevy::prelude::*;
pub use errands::Errands;

use super::{
    AppSystems, Screen, assets::Shelf, attaching::Purpose, jobs::Jobs, notices::Notices,
    pilot::Pilot, playback::Playback, practice::Steward, session::Session, settings::Preferences,
    wake::Awake,
};
use crate::{
    campaign::{Campaign, Open, Saver, Start, folder_of},
    content::Problems,
    games::{GAMES, GameInfo},
    skirmish::practice::Move,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Request>()
        .init_resource::<Errands>()
        .insert_resource(NextGame(&GAMES[0]))
        .add_systems(
            Update,
            (errands::gather, errands::attach, errands::run_errands, switch_campaign)
                .chain()
                .in_set(AppSystems::Open)
                .run_if(not(in_state(Screen::Loading))),
        );
}

#[derive(Message, Clone)]
pub enum Request {
    New {
        game: &'static GameInfo,
        start: Start,
        name: Option<String>,
        seed: Option<u64>,
    },
    /// Its table for solo practice. With `quick`, a fight begins unless one is under way.
    Practice {
        game: &'static GameInfo,
        quick: bool,
    },
    /// A campaign, its zip, or a map. A map goes into the open campaign, or else starts a new one.
    Open(PathBuf),
    BrowseForMap,
    BrowseForCampaign,
    BrowseForParcel,
    /// Opens the campaign in a folder as a backup or a checkpoint has it.
    Restore {
        folder: PathBuf,
        file: PathBuf,
    },
    /// Packs the campaign in this folder.
    Export(PathBuf),
    /// Without a path, asks for one.
    Attach(Purpose, Option<PathBuf>),
    Close,
}

/// What the command line asked for.
#[derive(Resource)]
pub struct FirstRequest(pub Option<Request>);

/// The game that is picked on the home screen, which a new campaign will play. At first it is the last one played.
#[derive(Resource)]
pub struct NextGame(pub &'static GameInfo);

/// A campaign that fails to open leaves the one that is open as it was.
fn switch_campaign(
    mut requests: MessageReader<Request>,
    mut commands: Commands,
    (shelf, jobs): (Res<Shelf>, Jobs),
    (mut preferences, mut steward): (ResMut<Preferences>, ResMut<Steward>),
    mut next_game: ResMut<NextGame>,
    (mut screen, mut session): (ResMut<NextState<Screen>>, Option<ResMut<Session>>),
    (mut notices, mut awake): (ResMut<Notices>, ResMut<Awake>),
) {
    for request in requests.read() {
        awake.stir();
        let leaves = match request {
            Request::Open(path) => folder_of(path).is_some(),
            other => matches!(other, Request::Close),
        };
        if leaves && session.as_mut().is_some_and(|it| !it.may_close(&mut notices)) {
            continue;
        }
        match open(request, &shelf, &preferences) {
            Ok(Some(Open { mut campaign, store, news })) => {
                notices.report(None, &news);
                next_game.0 = campaign.game;
                let folder = store.folder().to_owned();
                if campaign.practice.is_none() {
                    preferences.remember(&folder);
                }
                let is_quick = matches!(request, Request::Practice { quick: true, .. });
                let is_free = campaign.table.conflict().round().is_none();
                *steward = default();
                steward.wanted = (is_quick && is_free).then_some(Move::Quick);
                commands.insert_resource(Pilot::default());
                commands.insert_resource(Playback::new(campaign.view()));
                // This backs it up, and finds out at once if it cannot be saved.
                let mut saver = Saver::new(store, Some(preferences.home.clone()), jobs.waker());
                saver.save(&mut campaign, None);
                commands.insert_resource(Session {
                    campaign,
                    folder,
                    saver,
                    is_warned: false,
                    revision: 0,
                    had_news: true,
                    aside: None,
                });
                screen.set(Screen::Table);
            }
            Ok(None) if matches!(request, Request::Close) => {
                commands.remove_resource::<Session>();
                commands.remove_resource::<Playback>();
                screen.set(Screen::Home);
            }
            Ok(None) => {}
            Err(problems) => notices.warn(problems),
        }
    }
}

fn open(
    request: &Request,
    shelf: &Shelf,
    preferences: &Preferences,
) -> Result<Option<Open>, Problems> {
    match request {
        Request::New { game, start, name, seed } => {
            let mut campaign =
                Campaign::new(game, shelf.rules(game)?, start, seed.unwrap_or_else(rand::random))?;
            campaign.name = name.clone().unwrap_or(campaign.name);
            let store = campaign.create(&preferences.home.fresh_folder(&campaign.name))?;
            Ok(Some(Open { campaign, store, news: Vec::new() }))
        }
        Request::Practice { game, .. } => {
            Ok(Some(Campaign::for_practice(&preferences.home, game, shelf.rules(game)?)?))
        }
        Request::Open(path) if let Some(folder) = folder_of(path) => {
            Campaign::open(&folder, &|game| shelf.rules(game)).map(Some)
        }
        Request::Restore { folder, file } => {
            Campaign::restore(folder, file, &|game| shelf.rules(game)).map(Some)
        }
        _ => Ok(None),
    }
}
