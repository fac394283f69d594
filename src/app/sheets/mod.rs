//! Each game's own panels for a creature. They read the view and give orders.

mod fabula;

use bevy_egui::egui::Ui;

use crate::{
    games::GameInfo,
    table::{CreatureView, Order},
};

pub struct Sheet {
    game: &'static str,
    /// The numbers that a turn needs.
    pub summary_ui: fn(&mut Ui, &CreatureView, &mut Vec<Order>),
    /// Harming, healing and marking any number of creatures.
    pub rulings_ui: fn(&mut Ui, &[&CreatureView], &mut Vec<Order>),
    /// Everything else.
    pub details_ui: fn(&mut Ui, &CreatureView, &mut Vec<Order>),
}

static SHEETS: [Sheet; crate::games::GAMES.len()] = [fabula::SHEET];

pub fn of(game: &GameInfo) -> &'static Sheet {
    SHEETS.iter().find(|sheet| sheet.game == game.id).unwrap_or(&SHEETS[0])
}
