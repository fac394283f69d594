//! The campaign's optional rules.

use bevy_egui::egui::Ui;

use super::Scribe;
use crate::{
    app::sheets::form::*,
    rules::fogent::{orders::GmOrder, terms::Switch},
};

pub(super) fn ui(ui: &mut Ui, scribe: &mut Scribe) {
    ui.set_max_width(560.0);
    card_ui(ui, "For this campaign", |ui| {
        for switch in Switch::ALL {
            let on = scribe.ledger.switches.contains(&switch);
            if switch_ui(ui, switch.name(), "", on) {
                scribe.give(GmOrder::Switch(switch, !on));
            }
        }
    });
}
