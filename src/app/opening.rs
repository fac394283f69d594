//! Opening, starting and closing campaigns, and reading maps into them.

use std::{path::PathBuf, sync::Arc};

use bevy::{prelude::*, tasks::IoTaskPool};

use super::{
    AppSystems, Screen,
    assets::Shelf,
    attaching::Purpose,
    jobs::{Inbox, Jobs},
    library::{self, Chore},
    notices::Notices,
    pilot::Pilot,
    playback::Playback,
    practice::Steward,
    session::{Give, Session},
    settings::Preferences,
    wake::Awake,
    workshop::{self, Workshop},
};
use crate::{
    campaign::{Campaign, Open, Saver, Start, folder_of, is_parcel},
    content::{Problem, Problems},
    formats::{self, Import},
    games::{GAMES, GameInfo},
    skirmish::practice::{Ground, Move, Plan},
    table::{Attachment, Order},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Request>()
        .init_resource::<Errands>()
        .insert_resource(NextGame(&GAMES[0]))
        .add_systems(
            Update,
            (gather, attach, run_errands, switch_campaign)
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

/// A file dialog that is open, and files that are being read.
#[derive(Resource, Default)]
pub struct Errands {
    dialog: Option<Inbox<Option<Request>>>,
    attachment: Option<Inbox<Result<Attached, Problem>>>,
    map: Option<Inbox<Result<Import, Problem>>>,
}

/// A file that has been read, with what it is for and where it came from.
type Attached = (Purpose, PathBuf, Attachment);

impl Errands {
    pub fn is_reading(&self) -> bool {
        self.map.is_some()
    }
}

fn gather(
    mut first: ResMut<FirstRequest>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut errands: ResMut<Errands>,
    (session, next_game): (Option<Res<Session>>, Res<NextGame>),
    (mut requests, mut give, mut chores): (
        MessageWriter<Request>,
        MessageWriter<Give>,
        MessageWriter<Chore>,
    ),
    mut notices: ResMut<Notices>,
    mut awake: ResMut<Awake>,
) {
    requests.write_batch(first.0.take());
    let dropped = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.clone()),
        _ => None,
    });
    let (content, others): (Vec<_>, Vec<_>) =
        dropped.partition(|path| session.is_some() && library::is_content(path));
    chores.write_batch((!content.is_empty()).then_some(Chore::Import(content)));
    requests.write_batch(others.into_iter().map(Request::Open));
    if let Some(picked) = errands.dialog.as_ref().and_then(Inbox::take) {
        errands.dialog = None;
        requests.write_batch(picked);
    }
    let Some(read) = errands.map.as_ref().and_then(Inbox::take) else { return };
    errands.map = None;
    awake.stir();
    match read {
        Err(problem) => notices.warn(problem),
        Ok(Import { dungeon, found, warnings }) => {
            notices.report(Some(found), &warnings);
            let dungeon = Arc::new(dungeon);
            if session.is_some() {
                give.write(Give::Order(Order::OpenDungeon { dungeon, source: None }));
            } else {
                requests.write(Request::New {
                    game: next_game.0,
                    start: Start::Dungeon(dungeon),
                    name: None,
                    seed: None,
                });
            }
        }
    }
}

fn run_errands(
    mut requests: MessageReader<Request>,
    mut errands: ResMut<Errands>,
    jobs: Jobs,
    mut notices: ResMut<Notices>,
    (session, mut give): (Option<Res<Session>>, MessageWriter<Give>),
    mut workshop: ResMut<Workshop>,
) {
    let practice = session.as_ref().and_then(|session| session.campaign.practice.as_ref());
    for request in requests.read() {
        match request {
            Request::Open(path) if is_parcel(path) => {}
            Request::Open(path)
                if folder_of(path).is_none() && session.is_some() && workshop.is_showing =>
            {
                let import =
                    workshop::errands::import(workshop.archive.clone(), Some(path.clone()));
                workshop.start(import);
            }
            Request::Open(path)
                if folder_of(path).is_none()
                    && let Some(practice) = practice =>
            {
                let ground = Ground::Own(std::path::absolute(path).unwrap_or(path.clone()));
                give.write(Give::Plan(Plan { ground, ..practice.plan.clone() }));
            }
            Request::Open(path) if folder_of(path).is_none() => {
                notices.clear();
                let path = path.clone();
                errands.map =
                    Some(jobs.spawn(move |outbox| _ = outbox.send(formats::read_map_fully(&path))));
            }
            Request::Attach(purpose, Some(path)) => {
                let (purpose, path) = (purpose.clone(), path.clone());
                errands.attachment = Some(jobs.spawn(move |outbox| {
                    outbox.send(purpose.read(&path).map(|file| (purpose, path, file)));
                }));
            }
            Request::BrowseForMap
            | Request::BrowseForCampaign
            | Request::BrowseForParcel
            | Request::Attach(_, None)
                if errands.dialog.is_none() =>
            {
                let (outbox, inbox) = jobs.channel();
                let request = request.clone();
                IoTaskPool::get().spawn(async move { outbox.send(browse(request).await) }).detach();
                errands.dialog = Some(inbox);
            }
            _ => {}
        }
    }
}

/// Asks for a file, and returns the request to use it.
async fn browse(request: Request) -> Option<Request> {
    let dialog = rfd::AsyncFileDialog::new();
    let of_kind = |extensions: &[&str]| {
        dialog.clone().add_filter("Usable files", extensions).add_filter("All files", &["*"])
    };
    Some(match request {
        Request::Attach(purpose, _) => {
            let file = of_kind(purpose.extensions()).pick_file().await?;
            Request::Attach(purpose, Some(file.into()))
        }
        Request::BrowseForParcel => {
            Request::Open(of_kind(&["zip"]).set_title("Open a campaign").pick_file().await?.into())
        }
        Request::BrowseForMap => Request::Open(
            of_kind(&formats::EXTENSIONS).set_title("Open a map").pick_file().await?.into(),
        ),
        _ => {
            Request::Open(dialog.set_title("Open a campaign's folder").pick_folder().await?.into())
        }
    })
}

fn attach(
    errands: Res<Errands>,
    playback: Option<Res<Playback>>,
    mut give: MessageWriter<Give>,
    mut notices: ResMut<Notices>,
) {
    match errands.attachment.as_ref().and_then(Inbox::take).zip(playback) {
        Some((Ok((purpose, path, file)), playback)) => {
            match purpose.orders(file, &path, &playback.shown) {
                Ok(orders) => _ = give.write_batch(orders.map(Give::Order)),
                Err(cause) => notices.warn(Problem::new(&path, cause)),
            }
        }
        Some((Err(problem), _)) => notices.warn(problem),
        None => {}
    }
}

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
