//! The pages for everything between conflicts.

mod battlefield;
mod builder;
mod designer;
mod encounter;
mod heroes;
mod lessons;
mod loot;
mod night;
mod options;
mod projects;
mod rest;
mod shop;
mod workbench;

use bevy_egui::egui::{self, Ui};

use super::{Member, Scribe};
use crate::{
    app::{
        sheets::{
            Destination, Page,
            form::chip_ui,
            pages,
            party::{self, HEROES, NEW_HERO},
        },
        theme::{self, widgets},
    },
    table::Prompt,
};

const LOOT: &str = "Loot";

pub(super) const PAGES: &[Page] = pages![
    Party "Game night" => night,
    Party HEROES => heroes,
    Party NEW_HERO => builder,
    Party "Rest" => rest,
    Party "Shop" => shop,
    Party LOOT => loot,
    Party "Projects" => projects,
    Party "Optional rules" => options,
    Prep "Encounter" => encounter,
    Prep "Battlefield" => battlefield,
    Prep "Creature designer" => designer,
];

/// The loot card, and a reminder for each hero with a choice to make.
pub(super) fn cards_ui(ui: &mut Ui, scribe: &mut Scribe) {
    if scribe.in_conflict() || scribe.folio.view.prompt != Prompt::Nothing {
        return;
    }
    let card = widgets::card(theme::PANEL).stroke((1.0, theme::ACCENT));
    let width = ui.available_width() - card.total_margin().sum().x;
    if let Some(found) = &scribe.ledger.loot {
        card.show(ui, |ui| {
            ui.set_width(width);
            egui::ScrollArea::vertical()
                .max_height(220.0)
                .show(ui, |ui| loot::share_ui(ui, scribe, found, true));
        });
    }
    let mut learners = scribe.heroes();
    learners.retain(|hero| scribe.compendium.question(hero.sheet.stats()).is_some());
    if !learners.is_empty() {
        card.show(ui, |ui| {
            ui.set_width(width);
            ui.horizontal_wrapped(|ui| {
                ui.label(widgets::strong("A new level to spend:", theme::BODY));
                for hero in learners.into_iter().filter(|hero| chip_ui(ui, hero.name)) {
                    (scribe.folio.selected, scribe.folio.turn_to) =
                        (vec![hero.id], Some(Destination::Page(HEROES)));
                }
            });
        });
    }
}

fn hero_ui<'a>(ui: &mut Ui, scribe: &mut Scribe<'a, '_>) -> Option<Member<'a>> {
    party::hero_ui(ui, scribe.heroes(), scribe.folio)
}

fn any_heroes_ui<'a>(ui: &mut Ui, scribe: &mut Scribe<'a, '_>) -> Option<Vec<Member<'a>>> {
    party::any_heroes_ui(ui, scribe.heroes(), scribe.folio)
}
