//! The Fabula Ultima sheet.

mod abilities;
mod details;
mod rulings;
mod summary;

use std::{ops::RangeInclusive, sync::Arc};

use bevy_egui::egui::{self, Ui};

use super::Sheet;
use crate::{
    app::theme::{fields, widgets},
    rules::fabula::{creature::Creature, orders::GmOrder, terms::Score},
    table::{CreatureView, Order},
};

pub(super) const SHEET: Sheet = Sheet {
    game: "fabula",
    summary_ui: |ui, view, orders| edit(view, orders, |creature| summary::ui(ui, view, creature)),
    rulings_ui: rulings::ui,
    details_ui: |ui, view, orders| edit(view, orders, |creature| details::ui(ui, creature)),
};

fn order(order: GmOrder) -> Order {
    Order::Game(Arc::new(order))
}

fn creature(view: &CreatureView) -> Option<&Creature> {
    view.card.sheet.downcast_ref()
}

/// Lets `panel` change a copy of the sheet, and orders the change if it made one.
fn edit(view: &CreatureView, orders: &mut Vec<Order>, panel: impl FnOnce(&mut Creature)) {
    let Some(before) = creature(view) else { return };
    let mut after = before.clone();
    panel(&mut after);
    if after != *before {
        orders.push(order(GmOrder::Rewrite(view.id, Box::new(after))));
    }
}

/// A number field over any integer type.
fn number_ui<N: Copy + Into<i32> + TryFrom<i32>>(
    ui: &mut Ui,
    salt: &str,
    value: &mut N,
    range: RangeInclusive<i32>,
) {
    let typed = fields::number(ui, salt, (*value).into(), range);
    *value = typed.and_then(|typed| N::try_from(typed).ok()).unwrap_or(*value);
}

fn labelled_ui<N: Copy + Into<i32> + TryFrom<i32>>(
    ui: &mut Ui,
    label: &str,
    value: &mut N,
    range: RangeInclusive<i32>,
) {
    ui.label(widgets::muted(label));
    number_ui(ui, label, value, range);
}

/// A worked-out score. Typing over it keeps the difference as an adjustment.
fn score_ui(ui: &mut Ui, creature: &mut Creature, score: Score) {
    let least = if score == Score::Initiative { -99 } else { 0 };
    let Some(typed) = fields::number(ui, score.name(), creature.stats().score(score), least..=9999)
    else {
        return;
    };
    let difference = i16::try_from(typed - creature.stats().by_the_book(score)).unwrap_or(0);
    creature.adjustments.0.insert(score, difference);
    creature.adjustments.0.retain(|_, by| *by != 0);
}

/// A button that shows `value` and opens the list of `options`.
fn menu_ui<T: Copy + PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    options: impl IntoIterator<Item = T>,
    label: impl Fn(T) -> String,
) {
    let button = ui.add(widgets::chip(label(*value), false));
    options_ui(&button, value, options, label);
}

fn options_ui<T: Copy + PartialEq>(
    button: &egui::Response,
    value: &mut T,
    options: impl IntoIterator<Item = T>,
    label: impl Fn(T) -> String,
) {
    widgets::popup(button, 210.0, |ui| {
        if let Some(picked) =
            ui.horizontal_wrapped(|ui| widgets::pick(ui, Some(*value), options, label)).inner
        {
            *value = picked;
            ui.close();
        }
    });
}

/// A text field over `value`.
fn text_ui(ui: &mut Ui, value: &mut String) {
    if let Some(typed) = fields::line(ui, "text", value) {
        *value = typed;
    }
}

/// One block for each item, with a button to remove it beside its first line.
fn list_ui<T>(
    ui: &mut Ui,
    salt: &str,
    items: &mut Vec<T>,
    name: fn(&mut T) -> &mut String,
    mut rest_ui: impl FnMut(&mut Ui, &mut T),
) {
    let mut index = 0;
    items.retain_mut(|item| {
        index += 1;
        let block = ui.push_id((salt, index), |ui| {
            let row = egui::vec2(ui.available_width(), 24.0);
            let first = ui.allocate_ui_with_layout(
                row,
                egui::Layout::right_to_left(egui::Align::Center),
                |ui| {
                    let removed =
                        widgets::icon_button(ui, icondata_mdi::MdiClose, "Remove").clicked();
                    text_ui(ui, name(item));
                    removed
                },
            );
            rest_ui(ui, item);
            first.inner
        });
        !block.inner
    });
}

/// A section's title. With `add`, it has a button, and returns whether that was clicked.
fn section_ui(ui: &mut Ui, title: &str, add: Option<&str>) -> bool {
    ui.add_space(4.0);
    let row = ui.horizontal(|ui| {
        ui.label(widgets::caption(title));
        add.is_some_and(|tip| widgets::icon_button(ui, icondata_mdi::MdiPlus, tip).clicked())
    });
    row.inner
}
