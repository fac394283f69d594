//! The log: typed events, and the lines that people read them as.

use std::{
    collections::BTreeMap,
    sync::{Arc, OnceLock},
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{CreatureId, Hidden, Name, Roster, StateValue, TableEvent};
use crate::{content::fingerprint, dice::Face};

/// Entries are saved in chunks of this many, each written once.
const CHUNK: usize = 256;
/// The latest so many lines are shown, of the latest so many chunks.
const LINES_SHOWN: usize = 200;
const CHUNKS_SHOWN: usize = 8;

/// Gives a creature's name as it was when the event happened.
pub type Namer<'a> = &'a mut dyn FnMut(CreatureId) -> String;

pub trait Describe {
    fn describe(&self, name: Namer) -> Line;
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub weight: Weight,
    pub tone: Tone,
    pub text: String,
    pub throw: Option<Throw>,
    /// A word or number that rises from a creature's token.
    pub float: Option<(CreatureId, String)>,
    /// Something struck home, and should be heard.
    pub blow: bool,
    /// The AI says why it acts.
    pub reason: bool,
    /// The players have learned more about this creature.
    pub reveals: Option<CreatureId>,
    /// Not for the players. Any line that names a hidden creature is.
    pub secret: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    /// Marks a round, or the start or end of a conflict.
    Chapter,
    /// Starts a card in the log.
    Heading,
    /// Belongs to the heading before it.
    Detail,
    /// Kept and undoable, but not worth reading.
    Quiet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
    Special,
}

/// Dice to show, with a caption that gives nothing secret away.
#[derive(Clone, Debug, PartialEq)]
pub struct Throw {
    pub who: Option<CreatureId>,
    pub faces: Vec<Face>,
    /// "16 · Hit".
    pub verdict: String,
    /// "6 + 9 + 1".
    pub working: String,
}

impl Line {
    pub fn new(weight: Weight, text: impl Into<String>) -> Self {
        Self {
            weight,
            tone: Tone::Plain,
            text: text.into(),
            throw: None,
            float: None,
            blow: false,
            reason: false,
            reveals: None,
            secret: false,
        }
    }

    pub fn heading(text: impl Into<String>) -> Self {
        Self::new(Weight::Heading, text)
    }

    pub fn detail(text: impl Into<String>) -> Self {
        Self::new(Weight::Detail, text)
    }

    pub fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub fn throw(self, throw: Throw) -> Self {
        Self { throw: Some(throw), ..self }
    }

    pub fn float(self, over: CreatureId, text: impl Into<String>) -> Self {
        Self { float: Some((over, text.into())), ..self }
    }

    pub fn secret(self, secret: bool) -> Self {
        Self { secret, ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Happening<E> {
    Table(TableEvent),
    Game(E),
}

impl<E: Describe> Describe for Happening<E> {
    fn describe(&self, name: Namer) -> Line {
        match self {
            Self::Table(event) => event.describe(name),
            Self::Game(event) => event.describe(name),
        }
    }
}

/// Where systems put events. The table moves them to the log after each step.
#[derive(Resource)]
pub struct Chronicle<E: Send + Sync + 'static>(pub(super) Vec<Happening<E>>);

impl<E: Send + Sync> Chronicle<E> {
    pub fn tell(&mut self, event: E) {
        self.0.push(Happening::Game(event));
    }

    pub fn tell_table(&mut self, event: TableEvent) {
        self.0.push(Happening::Table(event));
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct LogEntry<E> {
    pub(super) event: Happening<E>,
    /// Kept here because a creature can be renamed or removed later.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    names: BTreeMap<CreatureId, String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    names_the_hidden: bool,
    #[serde(skip)]
    line: OnceLock<Arc<Line>>,
}

impl<E: Describe> LogEntry<E> {
    pub(super) fn new(event: Happening<E>, world: &World) -> Self {
        let (mut names, mut names_the_hidden) = (BTreeMap::new(), false);
        event.describe(&mut |id| {
            let entity = world.resource::<Roster>().entity(id).map(|entity| world.entity(entity));
            if let Some(entity) = entity
                && let Some(Name(name)) = entity.get()
            {
                names.insert(id, name.clone());
                names_the_hidden |= entity.contains::<Hidden>();
            }
            String::new()
        });
        Self { event, names, names_the_hidden, line: OnceLock::new() }
    }

    pub(super) fn line(&self) -> &Arc<Line> {
        self.line.get_or_init(|| {
            let mut name = |id| self.names.get(&id).map_or("Someone", String::as_str).to_owned();
            let mut line = self.event.describe(&mut name);
            line.secret |= self.names_the_hidden;
            line.into()
        })
    }
}

/// A RON list of entries, which never changes.
#[derive(Clone, Debug, PartialEq)]
pub struct LogChunk {
    /// Of its file, after its contents.
    pub name: Arc<str>,
    /// `None` if that file is lost.
    pub text: Option<Arc<str>>,
}

impl LogChunk {
    pub fn of(text: String) -> Self {
        Self {
            name: format!("{}.ron", fingerprint(text.as_bytes())).into(),
            text: Some(text.into()),
        }
    }
}

pub(super) type Entries<E> = Vec<Arc<LogEntry<E>>>;

pub(super) struct Log<E> {
    /// Those before `entries`. Neither undo nor the windows go so far back, so they are not parsed.
    earlier: Arc<[LogChunk]>,
    entries: Entries<E>,
    /// The full chunks of `entries` so far, so that a save does not write them again.
    sealed: Vec<LogChunk>,
}

impl<E> Default for Log<E> {
    fn default() -> Self {
        Self { earlier: Arc::default(), entries: Vec::new(), sealed: Vec::new() }
    }
}

impl<E: StateValue> Log<E> {
    pub(super) fn read(chunks: &[LogChunk], rest: &str) -> Result<Self, String> {
        let parse = |text| ron::from_str::<Entries<E>>(text);
        let mut entries = parse(rest).map_err(|it| format!("the log is damaged: {}", it.code))?;
        let mut unread = chunks.len();
        for chunk in chunks.iter().rev().take(CHUNKS_SHOWN) {
            let full = chunk.text.as_deref().and_then(|text| parse(text).ok());
            let Some(full) = full.filter(|it| it.len() == CHUNK) else { break };
            entries.splice(..0, full);
            unread -= 1;
        }
        Ok(Self { earlier: chunks[..unread].into(), entries, sealed: chunks[unread..].into() })
    }

    pub(super) fn entries(&self) -> &[Arc<LogEntry<E>>] {
        &self.entries
    }

    /// Oldest first.
    pub(super) fn shown(&self) -> Vec<Arc<Line>>
    where
        E: Describe,
    {
        let lines = self.entries.iter().rev().take(CHUNKS_SHOWN * CHUNK).map(|entry| entry.line());
        let lines = lines.filter(|line| line.weight != Weight::Quiet).take(LINES_SHOWN);
        let mut lines: Vec<_> = lines.cloned().collect();
        lines.reverse();
        lines
    }

    pub(super) fn extend(&mut self, entries: impl IntoIterator<Item: Into<Arc<LogEntry<E>>>>) {
        self.entries.extend(entries.into_iter().map(Into::into));
    }

    /// Shortens the log to `length` and returns what was cut.
    pub(super) fn cut(&mut self, length: usize) -> Entries<E> {
        self.sealed.truncate(length / CHUNK);
        self.entries.split_off(length.min(self.entries.len()))
    }

    /// The log as it was when it had `length` entries.
    pub(super) fn hold(&mut self, length: usize) -> ron::Result<HeldLog<E>> {
        let chunks = self.entries[..length].chunks_exact(CHUNK);
        let rest = chunks.remainder().to_vec();
        for chunk in chunks.skip(self.sealed.len()) {
            self.sealed.push(LogChunk::of(text_of(chunk)?));
        }
        Ok(HeldLog { earlier: self.earlier.clone(), sealed: self.sealed.clone(), rest })
    }
}

pub(super) struct HeldLog<E> {
    earlier: Arc<[LogChunk]>,
    sealed: Vec<LogChunk>,
    rest: Entries<E>,
}

impl<E: StateValue> HeldLog<E> {
    /// The full chunks, and the rest as RON.
    pub(super) fn write(self) -> ron::Result<(Vec<LogChunk>, String)> {
        Ok(([&self.earlier[..], &self.sealed].concat(), text_of(&self.rest)?))
    }
}

fn text_of<E: StateValue>(entries: &[Arc<LogEntry<E>>]) -> ron::Result<String> {
    let lines = entries.iter().map(|entry| Ok(format!("\n{},", ron::to_string(entry)?)));
    Ok(format!("[{}\n]", lines.collect::<ron::Result<String>>()?))
}
