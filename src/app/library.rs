//! The GM's own content while a campaign is open: watching it, adding to it, and printing sheets.

use std::{
    path::{Path, PathBuf},
    sync::mpsc,
    time::Duration,
};

use bevy::{prelude::*, tasks::IoTaskPool};
use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use super::{
    AppSystems, Screen,
    assets::Shelf,
    jobs::{Inbox, Jobs},
    notices::Notices,
    playback::Playback,
    session::{Give, Session},
    settings::Preferences,
    wake::Awake,
};
use crate::{
    campaign::{Overlay, folder_of, is_campaign, slug, unused_path},
    content::{Problem, Problems, Source, read_folder, write_file},
    formats,
    named::listed,
    print,
    table::{CreatureId, Order, Ruleset},
    travel::TravelTable,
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
            (watch, (take_news, do_chores).run_if(resource_exists::<Library>))
                .chain()
                .run_if(resource_exists::<Session>)
                .after(AppSystems::Open)
                .before(AppSystems::Obey),
        );
}

#[derive(Message, Clone)]
pub enum Chore {
    /// Writes RON to the user's content, under this entry's name.
    Keep {
        name: String,
        text: String,
    },
    /// Copies files, or the files in folders, to the user's content. With none, asks for some.
    Import(Vec<PathBuf>),
    /// Saves the campaign's own version of the table of this name, or removes it.
    Table(String, Option<TravelTable>),
    Print(CreatureId),
    ExportJournal,
    Checkpoint(String),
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

fn do_chores(
    mut chores: MessageReader<Chore>,
    mut library: ResMut<Library>,
    (session, playback, shelf, jobs): (Res<Session>, Res<Playback>, Res<Shelf>, Jobs),
    (mut notices, mut give, mut awake): (ResMut<Notices>, MessageWriter<Give>, ResMut<Awake>),
) {
    for chore in chores.read() {
        awake.stir();
        let done = match chore {
            Chore::Keep { name, text } => {
                let path = library.folder.join(format!("{}.ron", slug(name)));
                keep(&path, text)
                    .map(|()| format!("{name} is in the bestiary, and in {}", path.display()))
            }
            Chore::Import(paths) if paths.is_empty() => {
                let (outbox, inbox) = jobs.channel();
                let dialog = rfd::AsyncFileDialog::new().add_filter("Creatures", &["json", "ron"]);
                let pick = async move {
                    let files = dialog.pick_files().await.unwrap_or_default();
                    outbox.send(files.into_iter().map(PathBuf::from).collect())
                };
                IoTaskPool::get().spawn(pick).detach();
                library.dialog = Some(inbox);
                continue;
            }
            Chore::Import(paths) => {
                let read = |path: &PathBuf| {
                    if path.is_dir() { read_folder(path) } else { vec![Source::read_content(path)] }
                };
                let (mut problems, mut names, mut by_hand) = (Problems::default(), Vec::new(), 0);
                for source in paths.iter().flat_map(read) {
                    let Some(source) = problems.note(source) else { continue };
                    let all = [&library.sources[..], std::slice::from_ref(&source)].concat();
                    let rules = shelf.rules_with(session.campaign.game, &all);
                    let Ok(rules) = rules.map_err(|found| problems.0.extend(found.0)) else {
                        continue;
                    };
                    if problems.note(copy_in(&library.folder, &source)).is_some() {
                        let own =
                            rules.entries().into_iter().filter(|entry| entry.file == source.path);
                        own.for_each(|entry| {
                            names.push(entry.name.clone());
                            by_hand += entry.unautomated.len();
                        });
                    }
                }
                if names.is_empty() && problems.0.is_empty() {
                    notices.warn("There is no hero or creature there to import.");
                }
                problems.or(()).unwrap_or_else(|problems| notices.warn(problems));
                if names.is_empty() {
                    continue;
                }
                Ok(format!(
                    "Imported {}. Rules that are not automated: {by_hand}, each under \"By hand\" on its sheet.",
                    listed(names)
                ))
            }
            Chore::Print(id) => {
                let Some(creature) = playback.shown.creature(*id) else { continue };
                let Some(block) = session.campaign.rules.stat_block(&creature.card) else {
                    continue;
                };
                let path =
                    session.folder.join("sheets").join(format!("{}.pdf", slug(&creature.name)));
                let bytes = print::sheet(&creature.name, &creature.card, &block)
                    .map_err(|cause| Problem::new(&path, cause));
                bytes
                    .and_then(|bytes| write_file(&path, &bytes))
                    .map(|()| format!("The sheet is in {}", path.display()))
            }
            Chore::Table(name, table) => {
                let path = table_path(&session.folder, name);
                let load = |own: &[Source]| shelf.rules_with(session.campaign.game, own);
                match keep_table(&path, table.as_ref(), &library.sources, load) {
                    Err(problems) => {
                        notices.warn(problems);
                        continue;
                    }
                    Ok(()) if table.is_some() => Ok(format!("{name} is in {}", path.display())),
                    Ok(()) => Ok(format!("This campaign's version of {name} is removed.")),
                }
            }
            Chore::ExportJournal => {
                let (trek, name) = (&playback.shown.travel.trek, &session.campaign.name);
                let path = unused_path(&session.folder, "journal", ".md");
                write_file(&path, trek.journal.markdown(name, &trek.calendar()).as_bytes())
                    .map(|()| format!("The journal is in {}", path.display()))
            }
            Chore::Checkpoint(name) => {
                give.write(Give::Checkpoint(name.clone()));
                continue;
            }
        };
        _ = library.nudge.send(());
        match done {
            Ok(news) => notices.tell(news),
            Err(problem) => notices.warn(problem),
        }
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

/// A file that is in the way may be the GM's own work, so it is kept beside the new one.
fn set_aside(path: &Path) -> Result<(), Problem> {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let copy = || unused_path(&path.with_file_name(".replaced"), &name, ".ron");
    std::fs::read(path).map_or(Ok(()), |old| write_file(&copy(), &old))
}

fn keep(path: &Path, text: &str) -> Result<(), Problem> {
    set_aside(path).and_then(|()| write_file(path, text.as_bytes()))
}

fn table_path(campaign: &Path, name: &str) -> PathBuf {
    campaign.join("content").join("tables").join(format!("{}.ron", slug(name)))
}

/// Whether a table that was read from `file` is one that the editor saved.
pub fn is_own_table(campaign: &Path, name: &str, file: &str) -> bool {
    table_path(campaign, name) == Path::new(file)
}

/// Nothing is changed unless the rules would still load.
fn keep_table(
    path: &Path,
    table: Option<&TravelTable>,
    own: &[Source],
    load: impl Fn(&[Source]) -> Result<Ruleset, Problems>,
) -> Result<(), Problems> {
    let text =
        table.map(TravelTable::to_ron).transpose().map_err(|cause| Problem::new(path, cause))?;
    let others = own.iter().filter(|source| Path::new(&source.path) != path).cloned();
    let fresh = text.clone().map(|text| Source { path: path.display().to_string(), text });
    load(&others.chain(fresh).collect::<Vec<_>>())?;
    match text {
        Some(text) => keep(path, &text)?,
        None => set_aside(path)
            .and_then(|()| std::fs::remove_file(path).map_err(|it| Problem::new(path, it)))?,
    }
    Ok(())
}

/// Importing the same file twice makes one copy.
fn copy_in(folder: &Path, source: &Source) -> Result<(), Problem> {
    if read_folder(folder).iter().flatten().any(|own| own.text == source.text) {
        return Ok(());
    }
    let stem = Path::new(&source.path).file_stem().unwrap_or_default().to_string_lossy();
    let ending = if source.is_json() { ".json" } else { ".ron" };
    write_file(&unused_path(&folder.join("imported"), &stem, ending), source.text.as_bytes())
}
