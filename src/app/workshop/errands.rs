//! The workshop's slow work: reading, generating, stocking, exporting and trying a dungeon.

use std::{
    fmt::Display,
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::tasks::block_on;

use super::{Done, Errand};
use crate::{
    app::{attaching, session::Give},
    campaign::{Archive, Campaign},
    formats::{self, Import},
    map::{Dungeon, Picture, Recipe, generate},
    named::listed,
    paint::{Audience, Paper},
    skirmish::{
        self,
        practice::{Difficulty, Practice, copies},
    },
    table::{Order, Ruleset, SceneOrder},
};

const PROP_SIDE: u32 = 512;

/// Whom a dungeon is stocked for and tried with.
#[derive(Clone)]
pub struct Party {
    pub(super) rules: Ruleset,
    pub(super) heroes: Vec<Order>,
}

impl Party {
    pub fn of(campaign: &Campaign) -> Self {
        let rules = campaign.rules.clone();
        Self { heroes: copies(&campaign.table.view(), &rules), rules }
    }
}

pub(super) fn errand(
    doing: &'static str,
    work: impl FnOnce() -> Result<Done, String> + Send + Sync + 'static,
) -> Errand {
    Errand { doing, work: Box::new(work) }
}

pub(super) fn told(cause: impl Display) -> String {
    cause.to_string()
}

/// Without a path, asks for one.
fn or_ask(path: Option<PathBuf>, extensions: &[&str]) -> Option<PathBuf> {
    let dialog = rfd::AsyncFileDialog::new().add_filter("Usable files", extensions);
    path.or_else(|| Some(block_on(dialog.add_filter("All files", &["*"]).pick_file())?.into()))
}

fn filed(archive: &Archive, dungeon: Dungeon, level: usize) -> Result<Done, String> {
    let id = Archive::fresh_id(&dungeon.name);
    archive.write(&id, &dungeon).map_err(told)?;
    Ok(Done { opened: Some((id, dungeon, level)), ..Done::default() })
}

pub fn begin(archive: Archive) -> Errand {
    errand("Opening the map…", move || filed(&archive, Dungeon::blank("New dungeon"), 0))
}

pub fn open(archive: Archive, id: String) -> Errand {
    errand("Opening the map…", move || {
        let dungeon = archive.read(&id).map_err(told)?;
        Ok(Done { opened: Some((id, dungeon, 0)), ..Done::default() })
    })
}

pub fn duplicate(archive: Archive, id: String) -> Errand {
    errand("Copying the map…", move || {
        let mut dungeon = archive.read(&id).map_err(told)?;
        dungeon.rename(&format!("{} (copy)", dungeon.name));
        filed(&archive, dungeon, 0)
    })
}

/// Opens the dungeon that a scene came from. If the archive lacks it, the table's copy is filed.
pub fn reopen(
    archive: Archive,
    (dungeon, source, level): (Dungeon, Option<String>, usize),
) -> Errand {
    errand("Opening the map…", move || {
        if let Some((id, own)) = source.and_then(|id| archive.read(&id).ok().map(|own| (id, own))) {
            return Ok(Done { opened: Some((id, own, level)), ..Done::default() });
        }
        let done = filed(&archive, dungeon, level)?;
        let ids = done.opened.iter().map(|(id, ..)| SceneOrder::Source(id.clone()));
        Ok(Done { given: ids.map(|order| Give::Order(Order::Scene(order))).collect(), ..done })
    })
}

pub fn import(archive: Archive, path: Option<PathBuf>) -> Errand {
    errand("Reading the map…", move || {
        let Some(path) = or_ask(path, &formats::EXTENSIONS) else { return Ok(Done::default()) };
        let Import { dungeon, found, warnings } = formats::read_map_fully(&path).map_err(told)?;
        Ok(Done { news: Some(found), warnings, ..filed(&archive, dungeon, 0)? })
    })
}

pub fn conjure(archive: Archive, recipe: Recipe, party: Option<Party>) -> Errand {
    errand("Digging the dungeon…", move || {
        let mut dungeon = generate(&recipe)?;
        if let Some(Party { rules, heroes }) = party {
            skirmish::stock(&mut dungeon, &rules, &heroes, recipe.seed).map_err(told)?;
        }
        filed(&archive, dungeon, 0)
    })
}

pub fn stock(dungeon: Arc<Dungeon>, Party { rules, heroes }: Party) -> Errand {
    errand("Stocking the rooms…", move || {
        let mut dungeon = Arc::unwrap_or_clone(dungeon);
        skirmish::stock(&mut dungeon, &rules, &heroes, rand::random()).map_err(told)?;
        Ok(Done { revised: Some(dungeon), ..Done::default() })
    })
}

pub fn draw_foes(
    dungeon: Arc<Dungeon>,
    (level, ambush): (usize, usize),
    difficulty: Difficulty,
    Party { rules, heroes }: Party,
) -> Errand {
    errand("Finding worthy foes…", move || {
        let mut dungeon = Arc::unwrap_or_clone(dungeon);
        let foes =
            skirmish::draw_foes(&rules, &heroes, difficulty, rand::random()).map_err(told)?;
        let ambush = dungeon.levels.get_mut(level).and_then(|map| map.ambushes.get_mut(ambush));
        ambush.ok_or("That encounter is gone.")?.foes = foes;
        Ok(Done { revised: Some(dungeon), ..Done::default() })
    })
}

pub fn read_prop(path: Option<PathBuf>) -> Errand {
    errand("Reading the picture…", move || {
        let Some(path) = or_ask(path, &attaching::PICTURES) else { return Ok(Done::default()) };
        let bytes = attaching::read_picture(&path, PROP_SIDE).map_err(told)?;
        Ok(Done { prop: Some(Picture::new(bytes).map_err(told)?), ..Done::default() })
    })
}

/// With `ask`, a dialog offers `path` and may choose another.
pub fn export(dungeon: Arc<Dungeon>, path: PathBuf, ask: bool, how: (Audience, Paper)) -> Errand {
    errand("Exporting…", move || {
        let Some(path) = (if ask { ask_where(&path) } else { Some(path) }) else {
            return Ok(Done::default());
        };
        let exported = formats::export(&dungeon, &path, how.0, how.1).map_err(told)?;
        let news = format!("Wrote {}", listed(exported.files.iter().map(|file| file.display())));
        Ok(Done { news: Some(news), warnings: exported.warnings, ..Done::default() })
    })
}

fn ask_where(usual: &Path) -> Option<PathBuf> {
    let dialog = rfd::AsyncFileDialog::new().set_file_name(usual.file_name()?.to_string_lossy());
    let mut path = PathBuf::from(block_on(dialog.save_file())?);
    if path.extension().is_none() {
        path.set_extension(usual.extension()?);
    }
    Some(path)
}

/// With a copy of the party; if `alone`, with no GM.
pub fn try_out(dungeon: Arc<Dungeon>, Party { rules, heroes }: Party, alone: bool) -> Errand {
    errand("Gathering the party…", move || {
        let seed = rand::random();
        let trial = if alone {
            let (practice, table) =
                Practice::delve(&rules, &heroes, dungeon, seed).map_err(told)?;
            Give::Trial(Some(Box::new(practice)), table)
        } else {
            Give::Trial(None, skirmish::rehearsal(&rules, &heroes, dungeon, seed).map_err(told)?)
        };
        Ok(Done { given: vec![trial], ..Done::default() })
    })
}
