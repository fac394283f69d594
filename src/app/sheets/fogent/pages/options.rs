//! The campaign's optional rules.

use bevy_egui::egui::Ui;

use super::Scribe;
use crate::{
    app::{sheets::form::*, theme::widgets},
    rules::fogent::{orders::GmOrder, terms::Switch},
};

pub(super) fn ui(ui: &mut Ui, scribe: &mut Scribe) {
    ui.set_max_width(560.0);
    card_ui(ui, "For this campaign", |ui| {
        for switch in Switch::ALL {
            let on = scribe.ledger.switches.contains(&switch);
            row_ui(ui, switch.name(), "", |ui| {
                if ui.add(widgets::chip(if on { "On" } else { "Off" }, on)).clicked() {
                    scribe.give(GmOrder::Switch(switch, !on));
                }
            });
        }
    });
}
