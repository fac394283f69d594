//! The GM's own content, watched while a campaign is open.

mod chores;

use std::{
    path::{Path, PathBuf},
    sync::mpsc,
    time::Duration,
};

use bevy::prelude::*;
pub use chores::{Chore, is_own_table};
use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use super::{
    AppSystems, Screen,
    assets::Shelf,
    jobs::{Inbox, Jobs},
    notices::Notices,
    session::{Give, Session},
    settings::Preferences,
};
use crate::{
    campaign::{Overlay, folder_of, is_campaign},
    content::{Problems, Source},
    formats,
    table::{Order, Ruleset},
};

/// An editor may save a file in several steps.
const QUIET: Duration = Duration::from_millis(200);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Chore>()
        .add_systems(OnExit(Screen::Table), |mut commands: Commands| {
            commands.remove_resource::<Library>()
        })
        .add_systems(
            Update,
            (watch, (take_news, chores::do_chores).run_if(resource_exists::<Library>))
                .chain()
                .run_if(resource_exists::<Session>)
                .after(AppSystems::Open)
                .before(AppSystems::Obey),
        );
}

#[derive(Resource)]
struct Library {
    campaign: PathBuf,
    /// The user's own, for every campaign of this game.
    folder: PathBuf,
    _watcher: Option<RecommendedWatcher>,
    nudge: mpsc::Sender<()>,
    news: Inbox<(Option<Ruleset>, Problems, Vec<Source>)>,
    sources: Vec<Source>,
    complaint: String,
    dialog: Option<Inbox<Vec<PathBuf>>>,
}

fn watch(
    mut commands: Commands,
    (session, library): (Res<Session>, Option<Res<Library>>),
    (shelf, preferences, jobs): (Res<Shelf>, Res<Preferences>, Jobs),
    mut notices: ResMut<Notices>,
) {
    if library.is_some_and(|library| library.campaign == session.folder) {
        return;
    }
    let (game, shelf) = (session.campaign.game, shelf.clone());
    let mut overlay = Overlay::new(&preferences.home, game, Some(&session.folder));
    let (nudge, nudges) = mpsc::channel();
    let on_event = nudge.clone();
    // Reading the files is an event too.
    let watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        if !event.is_ok_and(|event| event.kind.is_access()) {
            _ = on_event.send(());
        }
    });
    let watcher = watcher.and_then(|mut watcher| {
        let folders =
            overlay.folders.iter().filter(|folder| std::fs::create_dir_all(folder).is_ok());
        folders
            .into_iter()
            .try_for_each(|folder| watcher.watch(folder, RecursiveMode::Recursive))?;
        Ok(watcher)
    });
    let watcher = watcher.map_err(|error| {
        notices.warn(format!(
            "Your content files cannot be watched ({error}); reopen the campaign to load changes."
        ));
    });
    let folder = preferences.home.content(game.id);
    let news = jobs.spawn(move |outbox| {
        loop {
            let (rules, problems) = overlay.refresh(|own| shelf.rules_with(game, own));
            if !outbox.send((rules, problems, overlay.sources().to_vec())) || nudges.recv().is_err()
            {
                return;
            }
            while nudges.recv_timeout(QUIET).is_ok() {}
        }
    });
    commands.insert_resource(Library {
        campaign: session.folder.clone(),
        folder,
        _watcher: watcher.ok(),
        nudge,
        news,
        sources: Vec::new(),
        complaint: String::new(),
        dialog: None,
    });
}

fn take_news(
    mut library: ResMut<Library>,
    (mut give, mut chores): (MessageWriter<Give>, MessageWriter<Chore>),
    mut notices: ResMut<Notices>,
) {
    while let Some((rules, problems, sources)) = library.news.take() {
        give.write_batch(rules.map(|rules| Give::Order(Order::UseRules(rules))));
        notices.forget(&library.complaint);
        (library.sources, library.complaint) =
            (sources, format!("{problems}\nThe last good version stays in use."));
        if !problems.0.is_empty() {
            notices.warn(&library.complaint);
        }
    }
    if let Some(paths) = library.dialog.as_ref().and_then(Inbox::take) {
        library.dialog = None;
        chores.write_batch((!paths.is_empty()).then_some(Chore::Import(paths)));
    }
}

/// Whether this is heroes and creatures, rather than a map or a campaign.
pub(super) fn is_content(path: &Path) -> bool {
    if path.is_dir() {
        return !is_campaign(path);
    }
    let is_text = path.extension().is_some_and(|ending| {
        ["json", "ron"].iter().any(|known| ending.eq_ignore_ascii_case(known))
    });
    is_text
        && folder_of(path).is_none()
        && Source::read_content(path).is_ok_and(|source| !formats::is_map(&source))
}
