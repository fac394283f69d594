//! Pictures and texts to show on the TV.

use bevy_egui::egui::{self, Align, Layout, Ui};
use icondata_mdi as mdi;

use super::Desk;
use crate::{
    app::{
        attaching::Purpose,
        input::Shortcut,
        theme::{fields, widgets},
        tv::Spotlight,
    },
    named::has_words,
    table::{Handout, Order},
};

pub(super) fn ui(ui: &mut Ui, desk: &mut Desk) {
    list_ui(ui, desk, "", 320.0);
    for (shortcut, what) in [
        (Shortcut::ShowSheet, "The selected hero's sheet"),
        (Shortcut::ShowOptions, "The acting hero's options and costs"),
    ] {
        ui.label(widgets::muted(desk.settings.tip(shortcut, what)));
    }
}

/// Those that match the search, and the ways to add one.
pub(super) fn list_ui(ui: &mut Ui, desk: &mut Desk, search: &str, tallest: f32) {
    ui.label(widgets::caption("Handouts"));
    let mut handouts = desk.view.handouts.clone();
    if handouts.is_empty() {
        ui.label(widgets::muted("Add a picture or a text, then press Show."));
    }
    egui::ScrollArea::vertical().max_height(tallest).show(ui, |ui| {
        let mut index = 0;
        handouts.retain_mut(|handout| {
            index += 1;
            if !has_words(&format!("{} {}", handout.title, handout.text), search) {
                return true;
            }
            let is_kept = ui.push_id(index, |ui| handout_ui(ui, desk, handout)).inner;
            ui.separator();
            is_kept
        });
    });
    if ui.add(widgets::with_icon(ui, mdi::MdiText, "Add a text")).clicked() {
        handouts.push(Handout { title: "A note".into(), ..Handout::default() });
    }
    desk.attach_ui(ui, mdi::MdiImage, "Add a picture…", Purpose::Handout);
    if handouts != desk.view.handouts {
        desk.order(Order::Handouts(handouts));
    }
}

/// Returns whether to keep it.
pub(super) fn handout_ui(ui: &mut Ui, desk: &mut Desk, handout: &mut Handout) -> bool {
    let shown = desk.stagehand.spotlight == Some(Spotlight::Handout(handout.clone()));
    let row = ui.allocate_ui_with_layout(
        egui::vec2(ui.available_width(), 26.0),
        Layout::right_to_left(Align::Center),
        |ui| {
            let removed = widgets::icon_button(ui, mdi::MdiDelete, "Remove").clicked();
            let toggled =
                ui.add(widgets::chip(if shown { "Hide" } else { "Show" }, shown)).clicked();
            handout.title =
                fields::line(ui, "title", &handout.title).unwrap_or_else(|| handout.title.clone());
            (removed, toggled)
        },
    );
    handout.text = fields::prose(ui, "Words for the players", &handout.text)
        .unwrap_or_else(|| handout.text.clone());
    let (removed, toggled) = row.inner;
    if shown || toggled {
        desk.stagehand.spotlight =
            (shown != toggled && !removed).then(|| Spotlight::Handout(handout.clone()));
    }
    !removed
}
