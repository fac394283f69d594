//! The editor of the danger and discovery tables. What it saves is a content file of the campaign.

mod entry;

use std::collections::BTreeMap;

use bevy_egui::egui::Ui;
pub(super) use entry::effect;
use icondata_mdi as mdi;

use crate::{
    app::{
        gm::Desk,
        library::{Chore, is_own_table},
        sheets::form::{
            button_ui, card_ui, chip_ui, columns_ui, note_ui, row_ui, submit_ui, word_ui,
        },
        theme::{self, widgets},
    },
    campaign::slug,
    named::sentence,
    travel::{Does, Lot, Tables, TravelTable},
};

#[derive(Default)]
pub(super) struct State {
    /// The name of the table in view.
    open: Option<String>,
    entry: Option<usize>,
    /// Those with changes that are not saved yet, by name.
    drafts: BTreeMap<String, TravelTable>,
    new_name: String,
}

pub(super) fn ui(ui: &mut Ui, desk: &mut Desk) {
    let (mut state, tables) =
        (std::mem::take(&mut desk.panels.world.tables), desk.session.campaign.rules.tables());
    state.drafts.retain(|name, draft| tables.get(name) != Some(draft));
    let name = state.open.clone().unwrap_or(Tables::ROOTS[0].into());
    let before = state.drafts.get(&name).or(tables.get(&name)).cloned();
    let mut table = before.clone();
    columns_ui(ui, 0.3, |ui, left| match &mut table {
        _ if left => list_ui(ui, tables, &mut state, &name),
        Some(table) => _ = ui.push_id(&name, |ui| table_ui(ui, desk, &mut state, table)),
        None => note_ui(ui, "Choose a table."),
    });
    if table != before {
        state.drafts.extend(table.map(|table| (name, table)));
    }
    desk.panels.world.tables = state;
}

fn list_ui(ui: &mut Ui, tables: &Tables, state: &mut State, open: &str) {
    card_ui(ui, "Tables", |ui| {
        note_ui(
            ui,
            "A danger is drawn from Dangers, and a discovery from Discoveries. An entry may draw from another table.",
        );
        let mut names: Vec<&String> =
            tables.all().map(|(table, _)| &table.name).chain(state.drafts.keys()).collect();
        names.sort_by_key(|name| (!Tables::ROOTS.contains(&name.as_str()), *name));
        names.dedup();
        let label = |name: &String| {
            format!("{name}{}", if state.drafts.contains_key(name) { ", not saved" } else { "" })
        };
        let chosen = names.iter().copied().find(|name| *name == open);
        let picked =
            ui.horizontal_wrapped(|ui| widgets::pick(ui, chosen, names.iter().copied(), label));
        let (mut picked, wanted) = (picked.inner.cloned(), slug(&state.new_name));
        let is_taken = names.iter().any(|name| slug(name) == wanted);
        ui.separator();
        ui.horizontal(|ui| {
            word_ui(ui, "Its name", &mut state.new_name);
            let obstacle = state
                .new_name
                .trim()
                .is_empty()
                .then_some("Name it first.")
                .or(is_taken.then_some("That name is taken."));
            if button_ui(ui, widgets::chip("New table", false), obstacle) {
                let name = picked.insert(std::mem::take(&mut state.new_name).trim().to_owned());
                state.drafts.insert(name.clone(), TravelTable::with(name.clone(), Vec::new()));
            }
        });
        if picked.is_some() {
            (state.open, state.entry) = (picked, None);
        }
    });
}

fn table_ui(ui: &mut Ui, desk: &mut Desk, state: &mut State, table: &mut TravelTable) {
    let rules = &desk.session.campaign.rules;
    let (tables, is_changed) = (rules.tables(), state.drafts.contains_key(&table.name));
    ui.horizontal_wrapped(|ui| {
        ui.label(widgets::strong(&table.name, 17.0));
        if ui.add(widgets::with_icon(ui, mdi::MdiPlus, "Add an entry")).clicked() {
            table.entries.insert(0, Lot::with("A new entry".into(), Does::Nothing));
            state.entry = Some(0);
        }
        let is_own = tables.all().any(|(it, file)| {
            it.name == table.name && is_own_table(&desk.session.folder, &it.name, file)
        });
        let faults =
            is_changed.then(|| tables.faults_with(table, |name| rules.entry(name).map(drop)));
        let obstacle =
            faults.map_or(Some("Nothing is changed.".into()), |all| all.first().map(sentence));
        if submit_ui(ui, "Save for this campaign", obstacle) {
            desk.chores.push(Chore::Table(table.name.clone(), Some(table.clone())));
        }
        if is_changed && chip_ui(ui, "Drop the changes") {
            state.drafts.remove(&table.name);
        } else if !is_changed && is_own && chip_ui(ui, "Remove this campaign's version") {
            desk.chores.push(Chore::Table(table.name.clone(), None));
        }
    });
    let mut removed = None;
    for (index, lot) in table.entries.iter_mut().enumerate() {
        let is_open = state.entry == Some(index);
        widgets::card(theme::PANEL)
            .stroke((1.0, if is_open { theme::ACCENT } else { theme::PANEL }))
            .show(ui, |ui| {
                ui.push_id(index, |ui| {
                    row_ui(ui, &lot.name, &entry::about(lot), |ui| {
                        removed = removed.or(widgets::icon_button(ui, mdi::MdiDelete, "Remove")
                            .clicked()
                            .then_some(index));
                        if ui
                            .add(widgets::chip(if is_open { "Close" } else { "Edit" }, is_open))
                            .clicked()
                        {
                            state.entry = (!is_open).then_some(index);
                        }
                        if let Does::Table(name) = &lot.does
                            && chip_ui(ui, "Open that table")
                        {
                            (state.open, state.entry) =
                                (tables.get(name).map(|it| it.name.clone()), None);
                        }
                    });
                    if is_open {
                        entry::ui(ui, desk, lot);
                    }
                });
            });
    }
    if let Some(index) = removed {
        table.entries.remove(index);
        state.entry = None;
    }
}
