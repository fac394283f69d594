//! The dungeon that is being prepared, and the slow work on it. None of it is part of the table,
//! so undoing a stroke never rewinds play.

mod clerk;
pub mod errands;
pub mod world_errands;

use std::sync::Arc;

use bevy::prelude::*;
pub use clerk::Clerk;

use super::{
    AppSystems,
    jobs::{Inbox, Jobs},
    notices::Notices,
    painter::Painter,
    session::Give,
    settings::Preferences,
    wake::Awake,
};
use crate::{
    campaign::{Archive, SaveState},
    map::{Dungeon, Map, Picture, edit::Draft},
    paint::Layers,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, set_up)
        .add_systems(Update, tend.after(AppSystems::Open).before(AppSystems::Obey));
}

#[derive(Resource)]
pub struct Workshop {
    pub archive: Archive,
    pub clerk: Clerk,
    pub painter: Painter<(Map, Layers)>,
    pub open: Option<Opened>,
    /// A picture that has just been read, for the prop tool to take up.
    pub new_prop: Option<Picture>,
    /// It fills the GM's window, so a dropped file is meant for it.
    pub is_showing: bool,
    pub refusal: Option<String>,
    wanted: Option<Errand>,
    running: Option<(&'static str, Inbox<Result<Done, String>>)>,
}

pub struct Opened {
    /// In the archive.
    pub id: String,
    pub draft: Draft,
    /// Until the drawing board has taken it up.
    pub is_new: bool,
    /// What the clerk was last given.
    filed: Arc<Dungeon>,
}

/// Work for another thread. The drawing board waits for it, so its result is never stale.
pub struct Errand {
    doing: &'static str,
    work: Box<dyn FnOnce() -> Result<Done, String> + Send + Sync>,
}

#[derive(Default)]
struct Done {
    /// A dungeon that is in the archive under this id, and the level to show.
    opened: Option<(String, Dungeon, usize)>,
    /// The open one, changed.
    revised: Option<Dungeon>,
    prop: Option<Picture>,
    given: Vec<Give>,
    news: Option<String>,
    warnings: Vec<String>,
}

impl Workshop {
    pub fn start(&mut self, errand: Errand) {
        match self.doing() {
            Some(doing) => self.refusal = Some(format!("{doing} Wait for that, then try again.")),
            None => self.wanted = Some(errand),
        }
    }

    /// What it is waiting for.
    pub fn doing(&self) -> Option<&'static str> {
        self.running.as_ref().map(|(doing, _)| *doing).or(self.wanted.as_ref().map(|it| it.doing))
    }

    /// Closing the open dungeon would lose work.
    pub fn is_unsaved(&self) -> bool {
        self.open.is_some() && matches!(self.clerk.state, SaveState::Failed(_))
    }

    /// Goes back to the list of maps.
    pub fn close(&mut self) {
        self.file();
        self.open = None;
        self.painter.forget();
        self.clerk.list();
    }

    fn file(&mut self) {
        if let Some(Opened { id, draft, filed, .. }) = &mut self.open
            && !Arc::ptr_eq(filed, draft.finished())
        {
            *filed = draft.finished().clone();
            self.clerk.write(id.clone(), filed.clone());
        }
    }

    fn take_in(&mut self, done: &mut Done) -> Result<(), String> {
        if let Some((id, dungeon, level)) = done.opened.take() {
            self.close();
            let mut draft = Draft::new(dungeon);
            draft.turn_to(level);
            self.clerk.portray(id.clone(), draft.finished().clone());
            self.open = Some(Opened { id, filed: draft.finished().clone(), draft, is_new: true });
        }
        self.new_prop = done.prop.take();
        let revised = done.revised.take().zip(self.open.as_mut());
        revised.map_or(Ok(()), |(dungeon, open)| open.draft.revise(&dungeon))
    }
}

/// The last stroke before the window closes is kept too.
impl Drop for Workshop {
    fn drop(&mut self) {
        self.file();
    }
}

fn set_up(mut commands: Commands, preferences: Res<Preferences>, jobs: Jobs) {
    let archive = preferences.home.archive();
    commands.insert_resource(Workshop {
        clerk: Clerk::new(archive.clone(), &jobs),
        painter: Painter::new(&jobs),
        archive,
        open: None,
        new_prop: None,
        is_showing: false,
        refusal: None,
        wanted: None,
        running: None,
    });
}

fn tend(
    mut workshop: ResMut<Workshop>,
    jobs: Jobs,
    mut give: MessageWriter<Give>,
    (mut notices, mut awake): (ResMut<Notices>, ResMut<Awake>),
    mut was_open: Local<bool>,
) {
    // What was said of one dungeon would cover the list of the others.
    if std::mem::replace(&mut *was_open, workshop.open.is_some()) && workshop.open.is_none() {
        notices.clear();
    }
    workshop.file();
    for trouble in workshop.clerk.poll().into_iter().chain(workshop.refusal.take()) {
        notices.warn(trouble);
    }
    if let Some(Errand { doing, work }) = workshop.wanted.take() {
        notices.clear();
        workshop.running = Some((doing, jobs.spawn(move |outbox| _ = outbox.send(work()))));
    }
    let Some(result) = workshop.running.as_ref().and_then(|(_, inbox)| inbox.take()) else {
        return;
    };
    workshop.running = None;
    awake.stir();
    match result.and_then(|mut done| workshop.take_in(&mut done).map(|()| done)) {
        Err(trouble) => notices.warn(trouble),
        Ok(Done { given, news, warnings, .. }) => {
            give.write_batch(given);
            notices.report(news, &warnings);
        }
    }
}
