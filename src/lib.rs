//! Lanthorn, an offline tabletop for roleplaying games. `docs/architecture.md` explains the
//! layers; each module uses only those declared before it here.

#![cfg_attr(
    not(feature = "gui"),
    allow(dead_code, unused_imports, reason = "much of the core serves only the windows")
)]

mod named;

mod dice;

mod content;

mod map;

mod travel;

mod table;

mod rules;

mod skirmish;

mod print;

mod paint;

mod formats;

mod games;

mod campaign;

#[cfg(feature = "gui")]
mod app;

mod cli;

#[cfg(test)]
mod trials;

pub use cli::run;

/// For the benchmarks alone. None of it is promised to stay.
#[doc(hidden)]
pub mod internals {
    #[cfg(feature = "gui")]
    pub use crate::app::{Launch, Request, build};
    pub use crate::{
        campaign::{Campaign, Home, Open, SaveState, Saver, Start, pack},
        content::Source,
        dice::Generator,
        formats::{read_map, read_map_fully},
        games::GAMES,
        map::{
            Dungeon, Layout, Light, Look, Map, Portal, PortalKind, Recipe, Segment, Shape, Sight,
            area, generate,
        },
        paint::{Audience, Cartographer, Chart, Easel, Frame, Layers, Veil, backdrop},
        skirmish::{Batch, Encounter, Forecast, Progress, answer},
        table::{Ai, AnyTable, Change, EntryKind, Order, Pace, SceneOrder, Side, Spot},
        travel::{Aim, Hex, Land, Outfit, Survey, Transport, generate_land},
    };
}
