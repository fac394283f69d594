//! The box for free rolls.

use bevy_egui::egui::{Align, Layout, TextEdit, Ui};
use icondata_mdi as mdi;

use super::Desk;
use crate::{
    app::{
        input::Shortcut,
        theme::{self, fields, widgets},
    },
    dice::Expression,
    table::Order,
};

#[derive(Default)]
pub(super) struct State {
    text: String,
    secret: bool,
    fault: Option<String>,
}

pub(super) fn height(desk: &Desk) -> f32 {
    if desk.panels.roll.fault.is_some() { 82.0 } else { 40.0 }
}

pub(super) fn ui(ui: &mut Ui, desk: &mut Desk) {
    let wanted = desk.pressed(Shortcut::Roll);
    let (state, settings) = (&mut desk.panels.roll, &*desk.settings);
    let mut order = None;
    ui.add_space(6.0);
    state.fault.iter().for_each(|fault| {
        _ = ui.add_sized(
            [ui.available_width(), 36.0],
            bevy_egui::egui::Label::new(widgets::muted(fault).color(theme::FOE)),
        )
    });
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let (glyph, tip, hint) = if state.secret {
            (mdi::MdiEyeOff, "Secret: only you see these rolls", "Roll in secret: 2d6+1")
        } else {
            (mdi::MdiEye, "Open: the TV shows these rolls", "Roll: 2d6+1")
        };
        state.secret ^= widgets::tool(ui, glyph, tip, 32.0, state.secret).clicked();
        let field = TextEdit::singleline(&mut state.text)
            .hint_text(hint)
            .desired_width(f32::INFINITY)
            .margin(7);
        let field = ui.add(field).on_hover_ui(|ui| {
            _ = ui.label(settings.tip(Shortcut::Roll, "Type a roll and press Enter"))
        });
        if field.changed() {
            state.fault = None;
        }
        if fields::entered(&field) && !state.text.trim().is_empty() {
            match state.text.parse::<Expression>() {
                Ok(roll) => {
                    order = Some(Order::FreeRoll { roll, secret: state.secret });
                    state.text.clear();
                }
                Err(fault) => state.fault = Some(fault.to_string()),
            }
        }
        if wanted || (fields::entered(&field) && state.fault.is_some()) {
            field.request_focus();
        }
    });
    order.into_iter().for_each(|order| desk.order(order));
}
