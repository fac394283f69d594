//! The campaign's optional rules.

use bevy_egui::egui::Ui;

use super::Scribe;
use crate::{
    app::sheets::form::*,
    rules::fabula::{orders::GmOrder, terms::Switch},
};

pub(super) fn ui(ui: &mut Ui, scribe: &mut Scribe) {
    let (play, growth) = Switch::ALL.split_at(Switch::Blitz as usize);
    columns_ui(ui, 0.5, |ui, left| {
        card_ui(ui, if left { "In play" } else { "Growing" }, |ui| {
            for &switch in if left { play } else { growth } {
                let on = scribe.ledger.switches.contains(&switch);
                if switch_ui(ui, switch.name(), switch.describe(), on) {
                    scribe.give(GmOrder::Switch(switch, !on));
                }
            }
        });
    });
}
