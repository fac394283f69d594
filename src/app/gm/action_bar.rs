//! The bar under the map: the pending decision, and above it any offer on the last result.

use bevy_egui::egui::{self, Align, Align2, Layout, Rect, Response, RichText, Ui, vec2};

use super::{Desk, real_dice, scenes};
use crate::{
    app::{
        input::Shortcut,
        sheets,
        theme::{self, icons, widgets},
    },
    named::listed,
    table::{Button, CreatureId, CreatureView, Menu, Order, Prompt, Role},
};

const WIDEST: f32 = 740.0;
/// The height that the map leaves free for the bar at its usual size.
pub(super) const USUAL_HEIGHT: f32 = 150.0;

pub(super) fn ui(ctx: &egui::Context, board: Rect, desk: &mut Desk) {
    let id = egui::Id::new("action bar");
    let area = egui::Area::new(id)
        .pivot(Align2::CENTER_BOTTOM)
        .fixed_pos(board.center_bottom() - vec2(0.0, 12.0));
    let before = ctx.memory(|memory| memory.area_rect(id));
    let width = (board.width() - 44.0).min(WIDEST);
    let card = |ui: &mut Ui, edge, contents: &mut dyn FnMut(&mut Ui)| {
        widgets::card(theme::PANEL).stroke((1.0, edge)).show(ui, |ui| {
            ui.set_width(width);
            contents(ui);
        });
    };
    let shown = area.fade_in(false).show(ctx, |ui| {
        if desk.playback.is_behind() {
            return card(ui, theme::RAISED, &mut |ui| {
                _ = ui.label(widgets::muted("Rolling. Click or press a key to skip."))
            });
        }
        if !desk.view.is_viewing_live() {
            return card(ui, theme::HERO, &mut |ui| scenes::elsewhere_ui(ui, desk));
        }
        ui.set_max_width(
            width + widgets::card(theme::PANEL).stroke((1.0, theme::ACCENT)).total_margin().sum().x,
        );
        let cards_ui = sheets::of(desk.session.campaign.game).cards_ui;
        desk.lend(|folio| cards_ui(ui, folio));
        if !desk.view.offers.is_empty() {
            card(ui, theme::ACCENT, &mut |ui| {
                (0..desk.view.offers.len()).for_each(|offer| offer_ui(ui, desk, offer))
            });
        }
        card(ui, theme::RAISED, &mut |ui| match &desk.view.prompt {
            Prompt::Nothing => start_ui(ui, desk),
            Prompt::Decide(menu) => menu_ui(ui, desk, menu),
            Prompt::Roll(request) | Prompt::Count(request, _) => real_dice::ui(ui, desk, request),
        });
    });
    // An area is placed by the size it had before, so a bar that has changed would flicker.
    if before.is_none_or(|before| (before.size() - shown.response.rect.size()).length() > 1.0) {
        ctx.request_discard("the action bar changed size");
    }
}

/// The button that clicking this creature presses.
pub(super) fn answer_for<'a>(desk: &Desk<'a>, id: CreatureId) -> Option<(usize, &'a Button)> {
    let buttons = desk.view.menu().filter(|_| !desk.playback.is_behind())?.buttons.iter();
    buttons.enumerate().find(|(_, b)| b.role == Role::Target(id) || b.role == Role::Switch(id))
}

/// A creature's tooltip: the odds against it while it is a target, and otherwise how it is doing.
pub(super) fn about_ui(ui: &mut Ui, desk: &Desk, creature: &CreatureView) {
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
    ui.label(widgets::strong(&creature.name, theme::BODY));
    match answer_for(desk, creature.id) {
        Some((_, button)) if matches!(button.role, Role::Target(_)) => explanation_ui(ui, button),
        switch => {
            let marks = creature.card.marks.iter().map(|mark| mark.label.as_str());
            let state = listed(creature.card.condition.word().into_iter().chain(marks));
            ui.label(widgets::muted(if state.is_empty() {
                &creature.card.summary
            } else {
                &state
            }));
            switch.map(|_| ui.label(widgets::muted("Click to act now; right-click only to look.")));
        }
    }
}

fn explanation_ui(ui: &mut Ui, button: &Button) {
    if let Some(reason) = &button.barred {
        ui.label(reason);
        return;
    }
    if let Some(chance) = &button.chance {
        let odds = format!("{} {}", widgets::percent(chance.of_success), chance.of_what);
        ui.label(widgets::strong(odds, 15.0).color(theme::ACCENT));
    }
    let effect = button.chance.as_ref().map_or("", |chance| &chance.effect);
    [effect, &button.hint]
        .into_iter()
        .filter(|text| !text.is_empty())
        .for_each(|text| _ = ui.label(text));
}

fn explained(response: Response, button: &Button) -> Response {
    if button.barred.is_none() && button.chance.is_none() && button.hint.is_empty() {
        return response;
    }
    response
        .on_hover_ui(|ui| explanation_ui(ui, button))
        .on_disabled_hover_ui(|ui| explanation_ui(ui, button))
}

fn chip_ui(ui: &mut Ui, button: &Button, number: Option<u8>) -> bool {
    let chance =
        button.chance.as_ref().map(|chance| chance.of_success).filter(|_| button.barred.is_none());
    let chip = widgets::choice(number, &button.label, chance, button.on);
    let widget = match button.role {
        Role::Confirm | Role::Decline => {
            let odds = chance.map(|chance| format!(", {}", widgets::percent(chance)));
            widgets::primary(&format!("{}{} (Enter)", button.label, odds.unwrap_or_default()))
        }
        Role::Target(_) | Role::Answer => {
            chip.corner_radius(theme::ROUNDING).min_size(vec2(0.0, 30.0))
        }
        _ => chip,
    };
    explained(ui.add_enabled(button.barred.is_none(), widget), button).clicked()
}

fn start_ui(ui: &mut Ui, desk: &mut Desk) {
    let obstacle = desk.view.cannot_begin;
    ui.horizontal(|ui| {
        let start = ui.add_enabled(
            obstacle.is_none(),
            widgets::primary_if(obstacle.is_none(), "Start a conflict"),
        );
        if desk.triggered(start, Shortcut::Confirm, "Roll for initiative") {
            desk.panels.bestiary.close();
            desk.order(Order::BeginConflict);
        }
        if obstacle.is_some() && !desk.panels.bestiary.open {
            desk.panels.bestiary.open = ui.add(widgets::primary("Open the bestiary")).clicked();
        }
        ui.label(widgets::muted(
            obstacle.unwrap_or("Everyone on the map who is not hidden takes part."),
        ));
    });
}

/// Carrying on declines an offer, so it has no button for that.
fn offer_ui(ui: &mut Ui, desk: &mut Desk, offer: usize) {
    let menu = &desk.view.offers[offer];
    ui.horizontal_wrapped(|ui| {
        ui.add(
            egui::Label::new(RichText::new(&menu.prompt).size(13.0).color(theme::ACCENT)).extend(),
        );
        for (index, button) in
            menu.buttons.iter().enumerate().filter(|(_, b)| b.role != Role::Decline)
        {
            if chip_ui(ui, &Button { role: Role::Ruling, ..button.clone() }, None) {
                desk.order(Order::TakeOffer(offer, index));
            }
        }
    });
}

fn menu_ui(ui: &mut Ui, desk: &mut Desk, menu: &Menu) {
    let with = |wanted: fn(Role) -> bool| {
        menu.buttons.iter().enumerate().filter(move |(_, b)| wanted(b.role))
    };
    let mut answer = None;
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if let Some((index, _)) = with(|role| role == Role::Back).next() {
                let back = ui.add(
                    egui::Button::new(widgets::muted("Esc to go back")).frame_when_inactive(false),
                );
                answer = (back.clicked() || desk.pressed(Shortcut::Back)).then_some(index);
            }
            if with(|role| matches!(role, Role::Fine(_))).next().is_some() {
                desk.panels.fine_settings ^=
                    ui.add(widgets::chip("Teamwork and more", desk.panels.fine_settings)).clicked();
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(egui::Label::new(widgets::strong(&menu.prompt, theme::BODY)).truncate());
            });
        });
    });

    let row_of = |button: &Button| match button.role {
        Role::Setting(row) => Some(row),
        Role::Fine(row) if desk.panels.fine_settings || button.on => Some(row),
        Role::Switch(_) => Some("Or let act"),
        _ => None,
    };
    let settings: Vec<_> =
        menu.buttons.iter().enumerate().filter_map(|(i, b)| Some((row_of(b)?, i, b))).collect();
    if !settings.is_empty() {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for row in settings.chunk_by(|a, b| a.0 == b.0) {
                let chips: usize =
                    row.iter().map(|(.., button)| button.label.chars().count() * 7 + 26).sum();
                let indent = ui.cursor().left() - ui.max_rect().left();
                if indent > 1.0
                    && (chips + row[0].0.len() * 7) as f32 > ui.available_size_before_wrap().x
                {
                    ui.end_row();
                }
                ui.add(egui::Label::new(widgets::muted(row[0].0)).extend());
                answer = row
                    .iter()
                    .filter(|(.., button)| chip_ui(ui, button, None))
                    .map(|(_, index, _)| *index)
                    .last()
                    .or(answer);
                ui.add_space(6.0);
            }
        });
    }

    // The number keys belong to the actions if there are any, and otherwise to the answers.
    let actions: Vec<_> = with(|role| matches!(role, Role::Action(_))).collect();
    let answers: Vec<_> = with(|role| {
        matches!(
            role,
            Role::Target(_) | Role::Answer | Role::Ruling | Role::Confirm | Role::Decline
        )
    })
    .collect();
    if !answers.is_empty() {
        ui.horizontal_wrapped(|ui| {
            ui.set_row_height(30.0);
            for ((index, button), place) in answers.into_iter().zip(1..=u8::MAX) {
                let goes_on = matches!(button.role, Role::Confirm | Role::Decline);
                let number = (actions.is_empty() && !goes_on && place <= 9).then_some(place);
                let key =
                    if goes_on { Some(Shortcut::Confirm) } else { number.map(Shortcut::Choose) };
                if chip_ui(ui, button, number) || key.is_some_and(|key| desk.pressed(key)) {
                    answer = Some(index);
                }
            }
        });
    }
    if !actions.is_empty() {
        answer = ui.horizontal(|ui| actions_ui(ui, desk, &actions)).inner.or(answer);
    }
    answer.into_iter().for_each(|index| desk.answer(index));
}

fn actions_ui(ui: &mut Ui, desk: &Desk, actions: &[(usize, &Button)]) -> Option<usize> {
    let gaps = ui.spacing().item_spacing.x * (actions.len() - 1) as f32;
    let size = vec2(((ui.available_width() - gaps) / actions.len() as f32).floor(), 50.0);
    let mut answer = None;
    for ((index, button), number) in actions.iter().zip(1..) {
        let Role::Action(icon) = button.role else { continue };
        let label = format!("{} {}", number % 10, button.label);
        let tile =
            widgets::tile(ui, size, icons::of(icon), &label, button.on, button.barred.is_none());
        // A barred action's key is passed on, so that the refusal says why.
        if explained(tile, button).clicked() || desk.pressed(Shortcut::Choose(number)) {
            answer = Some(*index);
        }
    }
    answer
}
