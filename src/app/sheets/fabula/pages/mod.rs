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

use super::{
    Member, Scribe,
    form::{chip_ui, chips_ui, note_ui},
};
use crate::{
    app::{
        sheets::{Book, Destination, Page},
        theme::{self, widgets},
    },
    table::{Prompt, StatBlock},
};

const HEROES: &str = "Heroes";
const NEW_HERO: &str = "New hero";
const LOOT: &str = "Loot";

macro_rules! pages {
    ($($book:ident $name:expr => $module:ident),+ $(,)?) => {
        &[$(Page {
            book: Book::$book,
            name: $name,
            ui: |ui, folio| Scribe::run(folio, |scribe| $module::ui(ui, scribe)),
        }),+]
    };
}

pub(super) const PAGES: &[Page] = pages![
    Party "Game night" => night,
    Party HEROES => heroes,
    Party NEW_HERO => builder,
    Party "Rest and travel" => rest,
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

/// Chips that select a hero. With no hero, says how to get one.
fn hero_ui<'a>(ui: &mut Ui, scribe: &mut Scribe<'a, '_>) -> Option<Member<'a>> {
    let heroes = any_heroes_ui(ui, scribe)?;
    let selected = heroes.iter().position(|hero| scribe.folio.selected.contains(&hero.id));
    let mut index = selected.unwrap_or(0);
    chips_ui(ui, "", &mut index, 0..heroes.len(), |index| heroes[index].name.to_owned());
    if Some(index) != selected {
        scribe.folio.selected = vec![heroes[index].id];
    }
    Some(heroes[index])
}

fn any_heroes_ui<'a>(ui: &mut Ui, scribe: &mut Scribe<'a, '_>) -> Option<Vec<Member<'a>>> {
    let heroes = scribe.heroes();
    if heroes.is_empty() {
        note_ui(
            ui,
            "There are no heroes yet. Build one, or add a ready-made one from the bestiary.",
        );
        if ui.add(widgets::primary("Build a hero")).clicked() {
            scribe.folio.turn_to = Some(Destination::Page(NEW_HERO));
        }
    }
    Some(heroes).filter(|heroes| !heroes.is_empty())
}

/// The first two sections: the numbers, and what it can do.
fn preview_ui(ui: &mut Ui, block: &StatBlock) {
    for (_, rows) in block.sections.iter().take(2) {
        let is_filled = |(_, value): &&(String, String)| value.contains(char::is_alphanumeric);
        widgets::facts(ui, &rows.iter().filter(is_filled).cloned().collect::<Vec<_>>());
    }
}
