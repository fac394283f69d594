//! Buying, selling and improving gear.

use bevy_egui::egui::Ui;

use super::{Member, Scribe, hero_ui, workbench};
use crate::{
    app::{sheets::form::*, theme::widgets},
    named::named_enum,
    rules::fabula::{
        gear::{Slot, Ware},
        quality::Quality,
        terms::Score,
        trade::{DEAREST_IMPROVEMENT, Deal, IP_PRICE, Trade, resale},
    },
};

named_enum! {
    #[derive(Default)]
    Counter {
        #[default]
        Weapons = "Weapons",
        Armor = "Armor",
        Rare = "Rare",
        Smith = "Smith",
    }
}

pub(super) fn ui(ui: &mut Ui, scribe: &mut Scribe) {
    let Some(hero) = hero_ui(ui, scribe) else { return };
    columns_ui(ui, 0.58, |ui, left| {
        if left {
            return card_ui(ui, "For sale", |ui| {
                remembered(ui, |ui, counter| counter_ui(ui, scribe, hero, counter))
            });
        }
        card_ui(ui, &format!("{} has {} z", hero.name, hero.sheet.career.zenit), |ui| {
            let (has, most) =
                (hero.sheet.inventory_points.0, hero.sheet.stats().score(Score::MaxIp));
            row_ui(ui, "Inventory Points", &format!("{has} of {most}"), |ui| {
                let room = (most - has).max(0) as u32;
                deal_ui(
                    ui,
                    scribe,
                    hero,
                    &format!("Fill, {} z", room * IP_PRICE),
                    Deal::Refill(room),
                );
                deal_ui(ui, scribe, hero, "+1", Deal::Refill(1));
            });
            ui.separator();
            for (index, ware) in hero.sheet.gear.carried.iter().enumerate() {
                let place =
                    hero.sheet.gear.place_of(index).map_or("Backpack", |place| place.name());
                let label =
                    resale(ware).map_or("Sell".into(), |zenit| format!("Sell for {zenit} z"));
                row_ui(ui, ware.name(), place, |ui| {
                    deal_ui(ui, scribe, hero, &label, Deal::Sell(index))
                });
            }
            if hero.sheet.gear.carried.is_empty() {
                note_ui(
                    ui,
                    "Nothing to sell. What is bought goes to a free hand, or to the backpack.",
                );
            }
        });
    });
}

/// A button for the deal, which says why if it cannot be made.
fn deal_ui(ui: &mut Ui, scribe: &mut Scribe, hero: Member, label: &str, deal: Deal) {
    let obstacle = deal.make(&mut hero.sheet.clone(), &scribe.ledger.switches).err();
    if button_ui(ui, widgets::chip(label, false), obstacle) {
        scribe.give(Trade::Deal(hero.id, deal));
    }
}

fn counter_ui(ui: &mut Ui, scribe: &mut Scribe, hero: Member, counter: &mut Counter) {
    chips_ui(ui, "", counter, Counter::ALL, |counter| counter.to_string());
    let compendium = scribe.compendium;
    let mut offer_ui = |ui: &mut Ui, ware: &Ware| {
        let untrained = hero.sheet.stats().cannot_equip(ware).map(|reason| format!("\n{reason}"));
        row_ui(ui, ware.name(), &(ware.describe() + &untrained.unwrap_or_default()), |ui| {
            deal_ui(ui, scribe, hero, &format!("{} z", ware.price()), Deal::Buy(ware.clone()));
        });
    };
    match counter {
        Counter::Weapons | Counter::Armor => {
            let wanted = |ware: &&Ware| {
                ware.price() > 0 && (ware.slot() == Slot::Weapon) == (*counter == Counter::Weapons)
            };
            compendium.wares.values().filter(wanted).for_each(|ware| offer_ui(ui, ware));
        }
        Counter::Rare => {
            workbench::ui(ui, compendium, |ui, ware| {
                deal_ui(
                    ui,
                    scribe,
                    hero,
                    &format!("Buy it for {} z", ware.price()),
                    Deal::Buy(ware.clone()),
                );
                false
            });
        }
        Counter::Smith => remembered(ui, |ui, quality: &mut Option<Quality>| {
            note_ui(
                ui,
                "A new Quality costs twice its price. It takes the Buying Qualities rule, or Upgrade once a rest.",
            );
            workbench::quality_ui(ui, quality, |quality| {
                quality.price() <= DEAREST_IMPROVEMENT
                    && [Slot::Weapon, Slot::Armor].iter().any(|slot| quality.fits(*slot))
            });
            let Some(quality) = *quality else { return };
            for (index, ware) in hero
                .sheet
                .gear
                .carried
                .iter()
                .enumerate()
                .filter(|(_, ware)| ware.slot() < Slot::Accessory)
            {
                let label = format!("{} z", quality.smiths_price());
                row_ui(ui, ware.name(), &ware.describe(), |ui| {
                    deal_ui(ui, scribe, hero, &label, Deal::Improve(index, quality))
                });
            }
        }),
    }
}
