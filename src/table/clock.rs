//! Clocks: circles that fill as a goal or a threat draws near.

use std::{collections::BTreeMap, ops::RangeInclusive};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{IdsIssued, TableEvent};
use crate::named::named_enum;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ClockId(pub(super) u32);

named_enum! {
    /// A goal fills on successes, a threat on failures.
    ClockKind { Goal = "Goal", Threat = "Threat" }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clock {
    pub name: String,
    pub kind: ClockKind,
    pub sections: u8,
    #[serde(default)]
    pub filled: u8,
    #[serde(default)]
    pub secret: bool,
}

impl Clock {
    pub const SECTIONS: RangeInclusive<u8> = 2..=20;

    pub fn is_full(&self) -> bool {
        self.filled >= self.sections
    }

    pub(super) fn in_range(mut self) -> Self {
        self.sections = self.sections.clamp(*Self::SECTIONS.start(), *Self::SECTIONS.end());
        self.filled = self.filled.min(self.sections);
        self
    }
}

#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Clocks(pub(super) BTreeMap<ClockId, Clock>);

impl Clocks {
    pub fn iter(&self) -> impl Iterator<Item = (ClockId, &Clock)> {
        self.0.iter().map(|(id, clock)| (*id, clock))
    }

    pub fn get(&self, id: ClockId) -> Option<&Clock> {
        self.0.get(&id)
    }

    pub fn open(&mut self, ids: &mut IdsIssued, clock: Clock) -> ClockId {
        let id = ClockId(ids.issue());
        self.0.insert(id, clock.in_range());
        id
    }

    pub fn close(&mut self, id: ClockId) {
        self.0.remove(&id);
    }

    /// Fills sections, or erases them if `sections` is negative.
    pub fn advance(&mut self, id: ClockId, sections: i8) -> Option<TableEvent> {
        let clock = self.0.get_mut(&id)?;
        clock.filled = clock.filled.saturating_add_signed(sections).min(clock.sections);
        Some(TableEvent::ClockSet(clock.clone()))
    }
}
