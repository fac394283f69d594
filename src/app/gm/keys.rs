//! The list of keys and buttons, where each can be rebound.

use bevy_egui::egui::{self, Ui};

use super::Desk;
use crate::app::{
    input::{Binding, Capture, Device},
    theme::widgets,
};

const WIDTH: f32 = 1040.0;
const COLUMNS: usize = 3;
const HINT: &str = "Click one, then press the key or button that you want. \
    The left stick moves the players' cursor. On a map, drag to pan and scroll to zoom; \
    Shift adds to the selection, and with the arrows moves the TV's view.";

pub(super) fn ui(ctx: &egui::Context, desk: &mut Desk, capture: &mut Option<Capture>) {
    let modal = egui::Modal::new("keys".into()).show(ctx, |ui| {
        ui.set_width(WIDTH);
        ui.horizontal(|ui| {
            ui.heading("Keys and buttons");
            if ui.button("Back to the usual ones").clicked() {
                (desk.settings.keys, desk.settings.buttons) = Default::default();
            }
            if ui.add(widgets::primary("Done")).clicked() {
                ui.close();
            }
        });
        ui.label(widgets::muted(HINT));
        ui.spacing_mut().scroll = egui::style::ScrollStyle::solid();
        let height = (ctx.viewport_rect().height() - 150.0).min(560.0);
        let bindings = desk.settings.bindings();
        let list = egui::ScrollArea::vertical().min_scrolled_height(height).max_height(height);
        list.show(ui, |ui| {
            ui.horizontal_top(|ui| {
                for column in bindings.chunks(bindings.len().div_ceil(COLUMNS)) {
                    let grid =
                        egui::Grid::new(column[0].shortcut).striped(true).spacing([6.0, 3.0]);
                    grid.show(ui, |ui| rows_ui(ui, column, capture));
                    ui.add_space(12.0);
                }
            });
        });
    });
    if modal.should_close() {
        (desk.panels.keys_open, *capture) = (false, None);
    }
}

fn rows_ui(ui: &mut Ui, bindings: &[Binding], capture: &mut Option<Capture>) {
    for binding in bindings {
        ui.label(&binding.what);
        let button = binding.button_name().filter(|_| cfg!(feature = "gamepad"));
        for (device, name) in
            [(Device::Keyboard, Some(binding.key_name())), (Device::Gamepad, button)]
        {
            let this = Some(Capture { shortcut: binding.shortcut, device });
            let waiting = *capture == this;
            let label = name.map(|name| if waiting { "Press it now".to_owned() } else { name });
            if label.is_some_and(|label| ui.add(widgets::chip(label, waiting)).clicked()) {
                *capture = this.filter(|_| !waiting);
            }
        }
        ui.end_row();
    }
}
