//! What a game says of a creature at a glance, for both views.

use std::{any::Any, sync::Arc};

use bevy::prelude::*;

use super::{Bearing, Icon};

/// A game's summary of one creature.
#[derive(Clone)]
pub struct Card {
    pub icon: Icon,
    pub summary: String,
    /// The first is drawn under the token.
    pub gauges: Vec<Gauge>,
    pub marks: Vec<Mark>,
    pub condition: Condition,
    pub turns_left: u8,
    /// What the players may know of its sheet and of what it can do, each as a label and a text.
    pub facts: Vec<(String, String)>,
    pub abilities: Vec<(String, String)>,
    pub bearing: Bearing,
    /// The game's own `Creature`, for its sheet.
    pub sheet: Arc<dyn Any + Send + Sync>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Gauge {
    pub label: &'static str,
    pub kind: GaugeKind,
    pub now: i32,
    pub most: Option<i32>,
    /// Whether the players know it.
    pub public: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GaugeKind {
    Health,
    Mind,
    /// Few enough to draw one by one.
    Pips,
    /// The same, for what is slower to come back.
    GravePips,
    /// Counted rather than drawn as a bar.
    Points,
}

impl GaugeKind {
    pub fn has_pips(self) -> bool {
        matches!(self, Self::Pips | Self::GravePips)
    }
}

/// A status or an effect, which everyone can see.
#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub icon: Icon,
    pub label: String,
    pub helpful: bool,
    /// Turns until what it names can be used again, drawn in place of the icon.
    pub countdown: Option<u8>,
}

impl Mark {
    pub fn new(icon: Icon, label: impl Into<String>, helpful: bool) -> Self {
        Self { icon, label: label.into(), helpful, countdown: None }
    }
}

impl std::fmt::Display for Mark {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.label)?;
        self.countdown.iter().try_for_each(|turns| write!(f, " in {turns}"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    Fine,
    /// In trouble, under the game's word for it.
    Hurt(&'static str),
    /// Out of this conflict, back for the next.
    Down(&'static str),
    Out(&'static str),
}

impl Condition {
    pub fn is_standing(self) -> bool {
        matches!(self, Self::Fine | Self::Hurt(_))
    }

    pub fn word(self) -> Option<&'static str> {
        match self {
            Self::Fine => None,
            Self::Hurt(word) | Self::Down(word) | Self::Out(word) => Some(word),
        }
    }
}
