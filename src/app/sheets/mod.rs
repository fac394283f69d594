//! Each game's own panels and pages. They read the view and give orders.

pub mod encounter;
mod fabula;
mod femto;
mod fogent;
pub mod forecast;
pub mod form;
mod party;
mod scribe;
mod shelf;

use bevy_egui::egui::Ui;

pub use party::NEW_HERO;

use super::{forecaster::Forecaster, library::Chore, tv::Spotlight};
use crate::{
    games::GameInfo,
    named::named_enum,
    table::{CreatureId, CreatureView, Order, Ruleset, View},
};

pub struct Sheet {
    game: &'static str,
    /// The numbers that a turn needs.
    pub summary_ui: fn(&mut Ui, &CreatureView, &mut Vec<Order>),
    /// Harming, healing and testing any number of creatures.
    pub rulings_ui: fn(&mut Ui, &[&CreatureView], &mut Folio),
    /// Everything else.
    pub details_ui: fn(&mut Ui, &CreatureView, &mut Vec<Order>),
    /// Cards over the action bar, for whatever waits between conflicts.
    pub cards_ui: fn(&mut Ui, &mut Folio),
    pub pages: &'static [Page],
}

named_enum! {
    /// The modes of the GM's window that take the place of the battle map.
    Book { Party = "Party", Prep = "Prep", World = "World" }
}

pub struct Page {
    pub book: Book,
    pub name: &'static str,
    pub ui: fn(&mut Ui, &mut Folio),
}

/// Lists pages, each drawn by the `ui` of a module with the game's own `Scribe`.
macro_rules! pages {
    ($($book:ident $name:expr => $module:ident),+ $(,)?) => {
        &[$($crate::app::sheets::Page {
            book: $crate::app::sheets::Book::$book,
            name: $name,
            ui: |ui, folio| Scribe::run(folio, |scribe| $module::ui(ui, scribe)),
        }),+]
    };
}

use pages;

/// What a game's panel is handed, and what it asks for.
pub struct Folio<'a> {
    pub view: &'a View,
    pub rules: &'a Ruleset,
    pub forecaster: &'a mut Forecaster,
    pub selected: Vec<CreatureId>,
    pub orders: Vec<Order>,
    pub chores: Vec<Chore>,
    pub turn_to: Option<Destination>,
    pub show: Option<Spotlight>,
}

#[derive(Clone, Copy)]
pub enum Destination {
    Map,
    Page(&'static str),
}

static SHEETS: [Sheet; crate::games::GAMES.len()] = [fabula::SHEET, fogent::SHEET, femto::SHEET];

pub fn of(game: &GameInfo) -> &'static Sheet {
    SHEETS.iter().find(|sheet| sheet.game == game.id).unwrap_or(&SHEETS[0])
}
