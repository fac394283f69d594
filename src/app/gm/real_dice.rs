//! Typing in the dice that were rolled on the real table.

use bevy_egui::egui::{self, TextEdit, Ui};

use super::Desk;
use crate::{
    app::theme::{self, fields, widgets},
    dice::read_faces,
    table::{Order, RollRequest},
};

#[derive(Default)]
pub(super) struct State {
    text: String,
    fault: Option<String>,
}

pub(super) fn field_id() -> egui::Id {
    egui::Id::new("real dice")
}

pub(super) fn ui(ui: &mut Ui, desk: &mut Desk, request: &RollRequest) {
    let name = desk.view.creature(request.who).map_or("Someone", |creature| &creature.name);
    let dice: Vec<String> = request.dice.iter().map(ToString::to_string).collect();
    ui.label(widgets::strong(
        format!("{name}: roll {} for {}", dice.join(" and "), request.why),
        theme::BODY,
    ));
    let state = &mut desk.panels.real_dice;
    let mut order = None;
    ui.horizontal(|ui| {
        let field =
            TextEdit::singleline(&mut state.text).id(field_id()).font(theme::bold(20.0)).margin(7);
        let field = ui.add(field.hint_text(dice.join(" ")).desired_width(150.0));
        if fields::entered(&field) {
            match read_faces(&std::mem::take(&mut state.text), &request.dice) {
                Ok(faces) => order = Some(Order::Dice(Some(faces))),
                Err(fault) => state.fault = Some(fault.to_string()),
            }
        }
        // It takes the keyboard whenever no other field has it.
        if ui.memory(egui::Memory::focused).is_none() {
            field.request_focus();
            ui.ctx().request_repaint();
        }
        if ui.button("Roll for me").clicked() {
            order = Some(Order::Dice(None));
        }
        if ui.button("Skip the roll").on_hover_text("Nothing comes of it").clicked() {
            order = Some(Order::Skip);
        }
        match &state.fault {
            Some(fault) => ui.colored_label(theme::FOE, fault),
            None => ui.label(widgets::muted("Type the numbers in this order, then Enter.")),
        };
    });
    if let Some(order) = order {
        *state = State::default();
        desk.order(order);
    }
}
