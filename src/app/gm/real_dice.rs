//! Typing in the dice that were rolled on the real table.

use bevy_egui::egui::{self, TextEdit, Ui};

use super::Desk;
use crate::{
    app::theme::{self, fields, widgets},
    dice::{DieSize, read_faces},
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

/// "1d8 + 6d6".
fn pool(dice: &[DieSize]) -> String {
    let alike = dice.chunk_by(PartialEq::eq).map(|run| format!("{}{}", run.len(), run[0]));
    alike.collect::<Vec<_>>().join(" + ")
}

/// If the roll is `counted`, a lone number is its wins, unless it can only be the face of its one die.
fn read(text: &str, dice: &[DieSize], counted: bool) -> Result<Order, String> {
    match text.trim().parse::<u8>() {
        Ok(wins) if counted && usize::from(wins) <= dice.len() => Ok(Order::Count(wins)),
        Ok(_) if counted && dice.len() > 1 => Err(format!("There are only {} dice.", dice.len())),
        _ if counted && text.trim().is_empty() => Err("Type the number of wins, even if 0.".into()),
        _ => match read_faces(text, dice) {
            Ok(faces) => Ok(Order::Dice(Some(faces))),
            Err(fault) => Err(fault.to_string()),
        },
    }
}

/// With `wins_from`, it is enough to type how many dice show that or more.
pub(super) fn ui(ui: &mut Ui, desk: &mut Desk, request: &RollRequest, wins_from: Option<u8>) {
    let name = desk.view.creature(request.who).map_or("Someone", |creature| &creature.name);
    let each: Vec<String> = request.dice.iter().map(ToString::to_string).collect();
    let few = each.len() <= 2 && wins_from.is_none();
    let dice = if few { each.join(" and ") } else { pool(&request.dice) };
    ui.label(widgets::strong(format!("{name}: roll {dice} for {}", request.why), theme::BODY));
    let (blank, advice) = match wins_from {
        Some(least) => {
            ("Wins".into(), format!("Type how many show {least} or more, or every face."))
        }
        None => (
            if few { each.join(" ") } else { "Faces".into() },
            "Type the numbers in this order, then Enter.".into(),
        ),
    };
    let state = &mut desk.panels.real_dice;
    let mut order = None;
    ui.horizontal(|ui| {
        let field = TextEdit::singleline(&mut state.text)
            .id(field_id())
            .font(theme::bold(20.0))
            .margin(7)
            .vertical_align(egui::Align::Center);
        let field = ui.add(field.hint_text(blank).desired_width(if few { 150.0 } else { 220.0 }));
        if fields::entered(&field) {
            match read(&std::mem::take(&mut state.text), &request.dice, wins_from.is_some()) {
                Ok(typed) => order = Some(typed),
                Err(fault) => state.fault = Some(fault),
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
        let words = match &state.fault {
            Some(fault) => widgets::muted(fault).color(theme::FOE),
            None => widgets::muted(advice),
        };
        ui.add(egui::Label::new(words).wrap());
    });
    if let Some(order) = order {
        *state = State::default();
        desk.order(order);
    }
}

#[cfg(test)]
mod tests {
    use super::{DieSize::*, *};

    #[test]
    fn a_pool_is_answered_by_its_wins_or_by_every_face() {
        let dice = [D8, D6, D6];
        assert_eq!(pool(&dice), "1d8 + 2d6");
        assert!(matches!(read("2", &dice, true), Ok(Order::Count(2))));
        assert!(matches!(read("7 1 4", &dice, true), Ok(Order::Dice(Some(_)))));
        assert!(matches!(read("5", &[D6], true), Ok(Order::Dice(Some(_)))));
        assert!(read("4", &dice, true).is_err() && read("2", &dice, false).is_err());
    }
}
