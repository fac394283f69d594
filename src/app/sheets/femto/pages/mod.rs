//! The pages for everything between fights.

mod builder;
mod editor;
mod encounter;
mod heroes;
mod options;
mod rest;

use bevy_egui::egui::Ui;

use super::{Member, Scribe};
use crate::app::sheets::{
    Destination, Page, pages,
    party::{HEROES, NEW_HERO},
};

const EDITOR: &str = "Enemy editor";

pub(super) const PAGES: &[Page] = pages![
    Party HEROES => heroes,
    Party NEW_HERO => builder,
    Party "Rest" => rest,
    Prep "Encounter" => encounter,
    Prep EDITOR => editor,
    Prep "Options" => options,
];

/// Turns to the page on which this creature's sheet is changed.
pub(super) fn edit(ui: &mut Ui, scribe: &mut Scribe, who: Member) {
    scribe.folio.selected = vec![who.id];
    scribe.folio.turn_to = Some(Destination::Page(if who.is_hero() { HEROES } else { EDITOR }));
    if !who.is_hero() {
        editor::open(ui, who);
    }
}
