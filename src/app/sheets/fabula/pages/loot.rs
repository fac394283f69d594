//! The loot card, chests, and items added to them.

use bevy_egui::egui::Ui;

use super::{LOOT, Member, Scribe, any_heroes_ui, workbench};
use crate::{
    app::{
        sheets::{Destination, form::*},
        theme::{self, widgets},
    },
    rules::fabula::{
        gear::Ware,
        loot::{Claim, Loot, Spoils, portion, reward},
        trade::resale,
    },
};

pub(super) fn ui(ui: &mut Ui, scribe: &mut Scribe) {
    if any_heroes_ui(ui, scribe).is_none() {
        return;
    }
    columns_ui(ui, 0.52, |ui, left| {
        if !left {
            return card_ui(ui, "Add an item or an artifact", |ui| {
                let made = workbench::ui(ui, scribe.compendium, |ui, _| {
                    ui.add(widgets::primary("Add it to the loot")).clicked()
                });
                made.into_iter().for_each(|ware| scribe.give(Claim::Add(ware)));
            });
        }
        card_ui(ui, "Open a chest", |ui| {
            let (whole, cap) = reward(scribe.party_level(), scribe.party().len());
            let cap =
                if cap == u32::MAX { String::new() } else { format!(", and no item over {cap} z") };
            note_ui(ui, format!("This party should find about {whole} z a night{cap}."));
            ui.horizontal_wrapped(|ui| {
                for (name, share) in [("Small", 25), ("Large", 50), ("A hoard", 100)] {
                    if chip_ui(ui, format!("{name}, {} z", portion(whole, share))) {
                        scribe.give(Spoils::Chest(share));
                    }
                }
            });
        });
        card_ui(ui, "To share out", |ui| match &scribe.ledger.loot {
            Some(loot) => share_ui(ui, scribe, loot, false),
            None => note_ui(ui, "Win a fight, open a chest, or add an item."),
        });
    });
}

pub(super) fn share_ui(ui: &mut Ui, scribe: &mut Scribe, loot: &Loot, over_map: bool) {
    let party = scribe.party();
    let worth = loot.wares.iter().map(Ware::price).fold(loot.zenit, u32::saturating_add);
    ui.horizontal(|ui| {
        ui.label(widgets::strong("Loot", 15.0).color(theme::ACCENT));
        ui.label(widgets::muted(format!("{worth} z left, of a budget of {}", loot.budget)));
        if over_map && chip_ui(ui, "Change it") {
            scribe.folio.turn_to = Some(Destination::Page(LOOT));
        }
        if chip_ui(ui, "Leave it") {
            scribe.give(Claim::Leave);
        }
    });
    for (index, ware) in loot.wares.iter().enumerate() {
        ui.push_id(index, |ui| {
            row_ui(ui, ware.name(), &ware.describe(), |ui| {
                if widgets::icon_button(ui, icondata_mdi::MdiClose, "Take it out").clicked() {
                    scribe.give(Claim::Drop(index));
                }
                if resale(ware).is_some_and(|zenit| chip_ui(ui, format!("Sell for {zenit} z"))) {
                    scribe.give(Claim::Sell(index));
                }
                let taker = picker_ui(ui, "Give", party.iter().map(Member::option));
                taker.into_iter().for_each(|who| scribe.give(Claim::Give(index, who)));
            });
        });
    }
    ui.horizontal(|ui| {
        let mut zenit = loot.zenit.min(999_999) as i32;
        labelled_ui(ui, "Zenit", &mut zenit, 0..=999_999);
        if zenit as u32 != loot.zenit.min(999_999) {
            scribe.give(Claim::SetZenit(zenit as u32));
        }
        if loot.zenit > 0 && !party.is_empty() {
            if chip_ui(ui, format!("Split, {} z each", loot.zenit / party.len() as u32)) {
                scribe.give(Claim::Split(party.iter().map(|hero| hero.id).collect()));
            }
            let taker = picker_ui(ui, "All to one", party.iter().map(Member::option));
            taker.into_iter().for_each(|who| scribe.give(Claim::Split(vec![who])));
        }
    });
}
