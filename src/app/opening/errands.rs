//! Files that are dropped, picked or named, read off the main thread.

use super::{FirstRequest, NextGame, Request};
use crate::app::{
    attaching::Purpose,
    jobs::{Inbox, Jobs},
    library::{self, Chore},
    notices::Notices,
    playback::Playback,
    session::{Give, Session},
    wake::Awake,
    workshop::{self, Workshop},
};
use crate::{
    campaign::{Start, folder_of, is_parcel},
    content::Problem,
    formats::{self, Import},
    skirmish::practice::{Ground, Plan},
    table::{Attachment, Order},
};
use bevy::{prelude::*, tasks::IoTaskPool};
use std::{path::PathBuf, sync::Arc};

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

pub(super) fn gather(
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

pub(super) fn run_errands(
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

pub(super) fn attach(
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
