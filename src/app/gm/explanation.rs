//! Tooltips for choices and for creatures.

use bevy_egui::egui::{self, Color32, Response, Sense, Ui, vec2};

use super::{Desk, action_bar};
use crate::{
    app::{
        board::hands,
        theme::{self, widgets},
    },
    named::listed,
    table::{Button, CreatureView, Hand, Role},
};

const WIDEST_LINE: f32 = 380.0;
const DIE_SIDE: f32 = 19.0;

/// A creature's tooltip: the odds against it while it is a target, and otherwise how it is doing.
pub(super) fn creature_ui(ui: &mut Ui, desk: &Desk, creature: &CreatureView) {
    let card = &creature.card;
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
    ui.label(widgets::strong(&creature.name, theme::BODY));
    match action_bar::answer_for(desk, creature.id) {
        Some((_, button)) if matches!(button.role, Role::Target(_)) => button_ui(ui, button),
        switch => {
            let marks = card.marks.iter().map(ToString::to_string);
            let word = card
                .condition
                .word()
                .filter(|word| card.marks.iter().all(|mark| mark.label != *word));
            let state = listed(word.map(str::to_owned).into_iter().chain(marks));
            lines_ui(ui, if state.is_empty() { &card.summary } else { &state }, theme::MUTED);
            switch.map(|_| ui.label(widgets::muted("Click to act now; right-click only to look.")));
        }
    }
    if card.bearing.concealed {
        ui.label(widgets::muted("The other side does not know where it is."));
    }
    if let Some(intent) = &card.bearing.intent {
        lines_ui(ui, intent, theme::of_side(creature.side));
    }
    card.bearing.hands.iter().for_each(|hand| hand_ui(ui, hand));
}

fn hand_ui(ui: &mut Ui, hand: &Hand) {
    ui.horizontal(|ui| {
        ui.label(widgets::strong(format!("{} {}", hand.label, hand.wins), theme::SMALL + 1.0));
        let width = (DIE_SIDE * hand.dice.len() as f32).min(WIDEST_LINE);
        let (rect, _) = ui.allocate_exact_size(vec2(width, DIE_SIDE), Sense::hover());
        hands::dice(ui.painter(), rect, &hand.dice);
    });
}

/// Wrapped at a width of its own, since a tooltip would keep the one that it had last.
fn lines_ui(ui: &mut Ui, text: &str, color: Color32) {
    if !text.is_empty() {
        let font = theme::regular(theme::SMALL + 1.0);
        ui.label(ui.painter().layout(text.trim_end().to_owned(), font, color, WIDEST_LINE));
    }
}

fn button_ui(ui: &mut Ui, button: &Button) {
    if let Some(reason) = &button.barred {
        return lines_ui(ui, reason, theme::TEXT);
    }
    if let Some(chance) = &button.chance {
        let odds = format!("{} {}", widgets::percent(chance.of_success), chance.of_what);
        ui.add(egui::Label::new(widgets::strong(odds, 15.0).color(theme::ACCENT)).extend());
        lines_ui(ui, &chance.effect, theme::TEXT);
    }
    lines_ui(ui, &button.hint, theme::TEXT);
}

pub(super) fn explained(response: Response, button: &Button) -> Response {
    if button.barred.is_none() && button.chance.is_none() && button.hint.is_empty() {
        return response;
    }
    response
        .on_hover_ui(|ui| button_ui(ui, button))
        .on_disabled_hover_ui(|ui| button_ui(ui, button))
}
