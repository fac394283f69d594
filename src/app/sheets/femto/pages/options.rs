//! How enemies fight in this campaign, and its optional rules.

use bevy_egui::egui::Ui;

use super::Scribe;
use crate::{
    app::{sheets::form::*, theme::widgets},
    rules::femto::{
        arena::{Method, Switch},
        orders::GmOrder,
    },
};

pub(super) fn ui(ui: &mut Ui, scribe: &mut Scribe) {
    columns_ui(ui, 0.5, |ui, left| {
        if left {
            card_ui(ui, "How enemies hurt the heroes", |ui| methods_ui(ui, scribe));
            card_ui(ui, "At this table", |ui| {
                switches_ui(ui, scribe, &Switch::ALL[Switch::NoQuarter as usize..])
            });
        } else {
            card_ui(ui, "Optional rules", |ui| {
                switches_ui(ui, scribe, &Switch::ALL[..Switch::NoQuarter as usize])
            });
        }
    });
}

fn methods_ui(ui: &mut Ui, scribe: &mut Scribe) {
    for method in Method::ALL {
        let about = match method {
            Method::Both => "The hardest. The bundled enemies are made for it.",
            Method::Counterattacks => "The quickest: a hero is hurt only by failing a roll.",
            Method::Acting => "Enemies take turns of their own, and a miss costs nothing.",
        };
        let on = scribe.ledger.method == method;
        row_ui(ui, method.name(), about, |ui| {
            if ui.add(widgets::chip(if on { "In use" } else { "Use" }, on)).clicked() && !on {
                scribe.give(GmOrder::Method(method));
            }
        });
    }
}

fn switches_ui(ui: &mut Ui, scribe: &mut Scribe, switches: &[Switch]) {
    for &switch in switches {
        let about = match switch {
            Switch::Default => "With time to spare, a hero may succeed without rolling.",
            Switch::Supercrit => "A critical with a bonus, or two in a row, strikes harder.",
            Switch::PartialResult => "A roll that is one short of the DC just succeeds.",
            Switch::UnnaturalCrit => "Bonuses and penalties can make a roll critical.",
            Switch::NoQuarter => "Heroes on opposite sides can kill and control each other.",
            Switch::Outdoors => "Skills that draw on the wild are at work.",
        };
        let on = scribe.ledger.switches.contains(&switch);
        if switch_ui(ui, switch.name(), about, on) {
            scribe.give(GmOrder::Switch(switch, !on));
        }
    }
}
