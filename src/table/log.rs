//! The log: typed events, and the lines that people read them as.

use std::{collections::BTreeMap, sync::Arc};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{CreatureId, Hidden, Name, Roster, StateValue, TableEvent};
use crate::dice::Face;

/// Entries are saved in chunks of this many, each written once.
const CHUNK: usize = 256;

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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct LogEntry<E> {
    pub(super) event: Happening<E>,
    /// Kept here because a creature can be renamed or removed later.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    names: BTreeMap<CreatureId, String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    names_the_hidden: bool,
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
        Self { event, names, names_the_hidden }
    }

    pub(super) fn line(&self) -> Line {
        let mut name = |id| self.names.get(&id).map_or("Someone", String::as_str).to_owned();
        let mut line = self.event.describe(&mut name);
        line.secret |= self.names_the_hidden;
        line
    }
}

pub(super) struct Log<E> {
    entries: Vec<LogEntry<E>>,
    /// The text of the full chunks so far, so that a save does not write the whole log again.
    sealed: Vec<Arc<str>>,
}

impl<E: StateValue> Log<E> {
    pub(super) fn new(entries: Vec<LogEntry<E>>) -> Self {
        Self { entries, sealed: Vec::new() }
    }

    pub(super) fn entries(&self) -> &[LogEntry<E>] {
        &self.entries
    }

    pub(super) fn extend(&mut self, entries: impl IntoIterator<Item = LogEntry<E>>) {
        self.entries.extend(entries);
    }

    /// Shortens the log to `length` and returns what was cut.
    pub(super) fn cut(&mut self, length: usize) -> Vec<LogEntry<E>> {
        self.sealed.truncate(length / CHUNK);
        self.entries.split_off(length.min(self.entries.len()))
    }

    /// The first `length` entries as RON: the full chunks, and the rest.
    pub(super) fn save(&mut self, length: usize) -> ron::Result<(Vec<Arc<str>>, String)> {
        let text = |entries: &[LogEntry<E>]| {
            let lines = entries.iter().map(|entry| Ok(format!("\n{},", ron::to_string(entry)?)));
            Ok::<_, ron::Error>(format!("[{}\n]", lines.collect::<ron::Result<String>>()?))
        };
        let chunks = self.entries[..length].chunks_exact(CHUNK);
        let rest = text(chunks.remainder())?;
        for chunk in chunks.skip(self.sealed.len()) {
            self.sealed.push(text(chunk)?.into());
        }
        Ok((self.sealed.clone(), rest))
    }
}
