//! Undo and redo, as moments to go back to.

use std::collections::VecDeque;

use super::{
    Describe, StateValue, TableEvent, Weight,
    log::{Entries, Happening, Log},
    state::Snapshot,
};

const MOST_UNDOS: usize = 500;

pub(super) struct Moment {
    pub(super) state: Snapshot,
    pub(super) log_length: usize,
}

/// A moment to rewind to, named by what happened next.
#[derive(Clone, Debug, PartialEq)]
pub struct PastTurn {
    pub undos: usize,
    pub round: u32,
    pub what: String,
}

pub(super) struct History<E> {
    past: VecDeque<Moment>,
    pub(super) present: Moment,
    /// Each with the entries that lead up to it.
    future: Vec<(Moment, Entries<E>)>,
}

impl<E: StateValue> History<E> {
    pub(super) fn new(present: Moment) -> Self {
        Self { past: VecDeque::new(), present, future: Vec::new() }
    }

    /// A change that logged nothing, such as opening a menu, is not a step to undo.
    pub(super) fn record(&mut self, moment: Moment) {
        let before = std::mem::replace(&mut self.present, moment);
        if before.log_length == self.present.log_length {
            return;
        }
        self.future.clear();
        self.past.push_back(before);
        if self.past.len() > MOST_UNDOS {
            self.past.pop_front();
        }
    }

    /// The latest first.
    pub(super) fn turns(&self, log: &Log<E>) -> Vec<PastTurn>
    where
        E: Describe,
    {
        let ends = self.past.iter().skip(1).chain([&self.present]).map(|it| it.log_length);
        let (mut turns, mut round, mut read) = (Vec::new(), 0, 0);
        for ((moment, end), undos) in self.past.iter().zip(ends).zip((1..=self.past.len()).rev()) {
            for entry in &log.entries()[std::mem::replace(&mut read, moment.log_length)..read] {
                if let Happening::Table(TableEvent::RoundBegan(began)) = entry.event {
                    round = began;
                }
            }
            let lines = log.entries()[read..end].iter().map(|entry| entry.line());
            let told = lines
                .filter(|line| line.reason || (!line.secret && line.weight != Weight::Chapter));
            turns.extend(told.take(1).map(|line| PastTurn {
                undos,
                round,
                what: line.text.clone(),
            }));
        }
        turns.reverse();
        turns
    }

    pub(super) fn states(&self) -> impl Iterator<Item = &Snapshot> {
        let future = self.future.iter().map(|(moment, _)| moment);
        self.past.iter().chain([&self.present]).chain(future).map(|moment| &moment.state)
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub(super) fn undo(&mut self, log: &mut Log<E>) -> Option<()> {
        let undone = std::mem::replace(&mut self.present, self.past.pop_back()?);
        log.cut(undone.log_length);
        self.future.push((undone, log.cut(self.present.log_length)));
        Some(())
    }

    pub(super) fn redo(&mut self, log: &mut Log<E>) -> Option<()> {
        let (moment, entries) = self.future.pop()?;
        log.cut(self.present.log_length);
        log.extend(entries);
        self.past.push_back(std::mem::replace(&mut self.present, moment));
        Some(())
    }
}
