//! Putting a battle together, for a game whose book has no guide to it.

use bevy_egui::egui::Ui;
use icondata_mdi as mdi;

use super::{Destination, Folio, forecast, form::*};
use crate::{
    app::theme::widgets,
    table::{Entry, EntryKind, Order, Ruleset, Spot},
};

const MOST_LISTED: usize = 80;

#[derive(Clone, Default)]
struct State {
    search: String,
    lineup: Vec<String>,
}

pub(super) fn ui(ui: &mut Ui, folio: &mut Folio) {
    remembered(ui, |ui, State { search, lineup }: &mut State| {
        let rules = folio.rules;
        lineup.retain(|name| rules.entries().iter().any(|entry| entry.name == *name));
        columns_ui(ui, 0.5, |ui, left| {
            if left {
                return card_ui(ui, "Creatures", |ui| {
                    draft_ui(ui, "Search: a name, a kind or a level", search);
                    creatures_ui(ui, rules, |entry| entry.matches(search), lineup);
                });
            }
            card_ui(ui, "The battle", |ui| {
                lineup_ui(ui, lineup, |name| {
                    rules.entry(name).map(|it| it.0.summary.clone()).unwrap_or_default()
                });
                if lineup.is_empty() {
                    note_ui(ui, "Add creatures from the left. Those on this scene count too.");
                } else {
                    ui.horizontal_wrapped(|ui| place_ui(ui, folio, lineup));
                }
            });
            forecast::ui(ui, folio, lineup);
        });
    });
}

/// The bestiary's creatures that suit, each with a button that adds it to the line-up.
pub fn creatures_ui(
    ui: &mut Ui,
    rules: &Ruleset,
    suits: impl Fn(&Entry) -> bool,
    lineup: &mut Vec<String>,
) {
    let mut entries = rules.entries();
    entries.retain(|entry| entry.kind == EntryKind::Creature && suits(entry));
    if entries.is_empty() {
        note_ui(ui, "Nothing matches.");
    }
    for entry in entries.iter().take(MOST_LISTED) {
        let about = [entry.summary.clone(), entry.tags.join(", ")].join("; ");
        row_ui(ui, &entry.name, about.trim_end_matches("; "), |ui| {
            if widgets::icon_button(ui, mdi::MdiPlus, &entry.text).clicked() {
                lineup.push(entry.name.clone());
            }
        });
    }
}

pub fn lineup_ui(ui: &mut Ui, lineup: &mut Vec<String>, about: impl Fn(&str) -> String) {
    lineup.retain(|name| {
        let mut removed = false;
        row_ui(ui, name, &about(name), |ui| {
            removed = widgets::icon_button(ui, mdi::MdiClose, "Take it out").clicked();
        });
        !removed
    });
}

pub(super) fn place_ui(ui: &mut Ui, folio: &mut Folio, lineup: &mut Vec<String>) {
    let (open, hidden) =
        (ui.add(widgets::primary("Put them on the scene")).clicked(), chip_ui(ui, "Hidden"));
    if open || hidden {
        let add = |entry| Order::Add { entry, side: None, spot: Spot::Near(None), hidden };
        folio.orders.extend(lineup.drain(..).map(add));
        folio.turn_to = Some(Destination::Map);
    }
}
