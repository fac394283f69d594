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

mod table;

mod rules;

mod skirmish;

mod paint;

mod formats;

mod games;

mod campaign;

#[cfg(feature = "gui")]
mod app;

mod cli;

pub use cli::run;
