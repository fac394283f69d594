//! A rest for the whole party.

use bevy_egui::egui::Ui;

use super::Scribe;
use crate::{
    app::sheets::{
        femto::{ids, rulings::rests_ui, summary},
        form::*,
        party::any_heroes_ui,
    },
    rules::femto::creature::Creature,
    table::Side,
};

pub(super) fn ui(ui: &mut Ui, scribe: &mut Scribe) {
    let party = scribe.folio.members(|view, _: &Creature| view.side == Side::Party);
    let Some(party) = any_heroes_ui(ui, party, scribe.folio) else { return };
    columns_ui(ui, 0.5, |ui, left| {
        if left {
            return card_ui(ui, "The whole party", |ui| {
                rests_ui(ui, scribe, &ids(&party));
                ui.separator();
                note_ui(ui, "To rest only some, select them and press Rest at the right.");
            });
        }
        for &member in &party {
            ui.push_id(member.id, |ui| {
                card_ui(ui, member.name, |ui| summary::ui(ui, member, &mut scribe.folio.orders));
            });
        }
    });
}
