//! Files that the panels ask to have written: creatures, tables, sheets and the journal.

use super::Library;
use crate::app::{
    assets::Shelf,
    jobs::Jobs,
    notices::Notices,
    playback::Playback,
    session::{Give, Session},
    wake::Awake,
};
use crate::{
    campaign::{slug, unused_path},
    content::{Problem, Problems, Source, read_folder, write_file},
    named::listed,
    print,
    table::{CreatureId, Ruleset},
    travel::TravelTable,
};
use bevy::{prelude::*, tasks::IoTaskPool};
use std::path::{Path, PathBuf};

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

pub(super) fn do_chores(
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
