//! Undo and redo, as moments to go back to.

use std::collections::VecDeque;

use super::{
    StateValue,
    log::{Log, LogEntry},
    state::Snapshot,
};

const MOST_UNDOS: usize = 500;

pub(super) struct Moment {
    pub(super) state: Snapshot,
    pub(super) log_length: usize,
}

pub(super) struct History<E> {
    past: VecDeque<Moment>,
    pub(super) present: Moment,
    /// Each with the entries that lead up to it.
    future: Vec<(Moment, Vec<LogEntry<E>>)>,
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
