//! The pending decision in the action bar: its settings, its answers and its actions.

use bevy_egui::egui::{self, Align, Layout, Response, Ui, vec2};

use super::{Desk, explanation::explained};
use crate::{
    app::{
        input::Shortcut,
        theme::{self, icons, widgets},
    },
    table::{Button, Menu, Role},
};

/// With more answers than this, they are set closer and barred targets are left to their tokens.
const FEW_ANSWERS: usize = 6;
/// More creatures than this would bury the map in buttons, and are left to their tokens and rows.
const MOST_CREATURES: usize = 20;
const NUMBER_KEYS: u8 = 10;
const TILE_HEIGHT: f32 = 48.0;
const LOW_TILE_HEIGHT: f32 = 28.0;
/// Between rows of settings that share a line.
const ROW_GAP: f32 = 6.0;

/// Which folded rows are open.
#[derive(Default)]
pub(super) struct State {
    more: bool,
    overrule: bool,
}

/// A button with the index that answers it.
type Indexed<'a> = (usize, &'a Button);

fn with(menu: &Menu, wanted: fn(Role) -> bool) -> Vec<Indexed<'_>> {
    menu.buttons.iter().enumerate().filter(|(_, button)| wanted(button.role)).collect()
}

/// A decision that is made on the map keeps the bar low.
fn is_low(menu: &Menu) -> bool {
    menu.buttons.iter().any(|button| button.role == Role::Ground)
}

fn goes_on(role: Role) -> bool {
    matches!(role, Role::Confirm | Role::Decline)
}

/// The button that Enter presses.
fn entered(menu: &Menu) -> Option<Indexed<'_>> {
    with(menu, goes_on).into_iter().min_by_key(|(_, button)| button.barred.is_some())
}

fn enter_ui(ui: &mut Ui, desk: &mut Desk, (index, button): Indexed, height: f32) {
    let odds = chance_of(button).map(|chance| format!(", {}", widgets::percent(chance)));
    let words = format!("{}{} (Enter)", button.label, odds.unwrap_or_default());
    let widget = widgets::primary_if(button.barred.is_none(), &words).min_size(vec2(0.0, height));
    heed(desk, index, &add(ui, widget, button), Some(Shortcut::Confirm));
}

pub(super) fn ui(ui: &mut Ui, desk: &mut Desk, menu: &Menu) {
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| heading_ui(ui, desk, menu));
    });
    settings_ui(ui, desk, menu);
    // The number keys belong to the actions if there are any, and otherwise to the answers.
    let actions = with(menu, |role| matches!(role, Role::Action(_)));
    answers_ui(ui, desk, menu, actions.is_empty());
    if !actions.is_empty() {
        ui.horizontal(|ui| actions_ui(ui, desk, &actions, is_low(menu)));
    }
}

/// Answers if the button is clicked or its key pressed, and notes whether it is pointed at. A
/// barred button's key is passed on, so that the refusal says why.
fn heed(desk: &mut Desk, index: usize, response: &Response, key: Option<Shortcut>) {
    if response.contains_pointer() {
        desk.pointed = Some(index);
    }
    if response.clicked() || key.is_some_and(|key| desk.pressed(key)) {
        desk.answer(index);
    }
}

impl Desk<'_> {
    /// They are for fights against the AI.
    pub(super) fn has_hints(&self) -> bool {
        self.view.conflict.round().is_some()
            && (self.is_solo() || self.view.creatures.iter().any(|it| it.ai.is_some()))
    }
}

fn heading_ui(ui: &mut Ui, desk: &mut Desk, menu: &Menu) {
    if let Some(button) = entered(menu).filter(|_| is_low(menu)) {
        enter_ui(ui, desk, button, 24.0);
    }
    if let Some((index, _)) = with(menu, |role| role == Role::Back).first() {
        let back = egui::Button::new(widgets::muted("Esc to go back")).frame_when_inactive(false);
        heed(desk, *index, &ui.add(back), Some(Shortcut::Back));
    }
    if desk.has_hints() {
        let hint = ui.add(widgets::chip("Hint", !desk.pilot.hints.is_empty()));
        desk.pilot.wants_hint |=
            desk.triggered(hint, Shortcut::Hint, "The best options, with their odds");
    }
    let is_gm = !desk.is_solo();
    let State { more, overrule } = &mut desk.panels.menu;
    for (label, open, rows) in [
        ("Overrule", overrule, with(menu, |role| matches!(role, Role::Overrule(_)))),
        ("More", more, with(menu, |role| matches!(role, Role::Fine(_)))),
    ] {
        let rows = rows.iter().any(|(_, it)| is_gm || matches!(it.role, Role::Fine(_)));
        *open ^= rows && ui.add(widgets::chip(label, *open)).clicked();
    }
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        ui.add(egui::Label::new(widgets::strong(&menu.prompt, theme::BODY)).truncate());
        for (_, button) in with(menu, |role| role == Role::Ground) {
            let glyph = icons::image(ui.ctx(), icondata_mdi::MdiCursorDefaultClick, 14.0);
            ui.add(glyph.tint(theme::HERO));
            let words = widgets::muted(button.barred.as_ref().unwrap_or(&button.label));
            explained(ui.add(egui::Label::new(words).truncate()), button);
        }
    });
}

fn settings_ui(ui: &mut Ui, desk: &mut Desk, menu: &Menu) {
    let (State { more, overrule }, is_gm) = (&desk.panels.menu, !desk.is_solo());
    let (more, overrule) = (*more, *overrule);
    let is_throng = with(menu, |role| matches!(role, Role::Switch(_))).len() > MOST_CREATURES;
    let row_of = |button: &Button| match button.role {
        Role::Setting(row) => Some(row),
        Role::Fine(row) if more || button.on => Some(row),
        Role::Overrule(row) if is_gm && (overrule || button.on) => Some(row),
        Role::Switch(_) if !is_throng => Some("Or let act"),
        _ => None,
    };
    let settings: Vec<_> =
        menu.buttons.iter().enumerate().filter_map(|(i, b)| Some((row_of(b)?, i, b))).collect();
    if settings.is_empty() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding = vec2(7.0, 2.0);
        ui.set_row_height(24.0);
        for row in settings.chunk_by(|a, b| a.0 == b.0) {
            // A row starts on a fresh line unless this many of its chips fit.
            let may_break = is_low(menu) && !matches!(row[0].2.role, Role::Overrule(_));
            let together = if may_break { 2 } else { row.len() };
            let chips: f32 =
                row.iter().take(together).map(|(.., b)| width_of(ui, &b.label, 13.0) + 18.0).sum();
            let indent = ui.cursor().left() - ui.max_rect().left();
            let needed = ROW_GAP + width_of(ui, row[0].0, 13.0) + chips;
            match indent > 1.0 {
                true if needed > ui.available_size_before_wrap().x => ui.end_row(),
                true => ui.add_space(ROW_GAP),
                false => {}
            }
            ui.add_sized(
                [width_of(ui, row[0].0, 12.5), 24.0],
                egui::Label::new(widgets::muted(row[0].0)).extend(),
            );
            for (_, index, button) in row {
                heed(desk, *index, &chip_ui(ui, button), None);
            }
        }
    });
}

fn width_of(ui: &Ui, text: &str, size: f32) -> f32 {
    ui.painter().layout_no_wrap(text.to_owned(), theme::regular(size), theme::TEXT).size().x
}

fn chance_of(button: &Button) -> Option<f64> {
    button.chance.as_ref().map(|chance| chance.of_success).filter(|_| button.barred.is_none())
}

fn add(ui: &mut Ui, widget: egui::Button, button: &Button) -> Response {
    explained(ui.add_enabled(button.barred.is_none(), widget), button)
}

pub(super) fn chip_ui(ui: &mut Ui, button: &Button) -> Response {
    add(ui, widgets::choice(None, &button.label, chance_of(button), button.on), button)
}

fn answers_ui(ui: &mut Ui, desk: &mut Desk, menu: &Menu, numbered: bool) {
    let mut answers = with(menu, |role| {
        matches!(
            role,
            Role::Target(_) | Role::Answer | Role::Ruling | Role::Confirm | Role::Decline
        )
    });
    let entered = entered(menu).map(|(index, _)| index);
    answers.retain(|(index, _)| !(is_low(menu) && Some(*index) == entered));
    answers.retain(|(_, button)| button.role != Role::Ruling || !desk.is_solo());
    let crowded = answers.len() > FEW_ANSWERS;
    answers.retain(|(_, b)| !(crowded && matches!(b.role, Role::Target(_)) && b.barred.is_some()));
    let is_target = |button: &Button| matches!(button.role, Role::Target(_));
    if answers.iter().filter(|(_, button)| is_target(button)).count() > MOST_CREATURES {
        answers.retain(|(_, button)| !is_target(button));
        ui.label(widgets::muted("Click a creature on the map or in the list."));
    }
    if answers.is_empty() {
        return;
    }
    let height = if crowded || is_low(menu) { 26.0 } else { 30.0 };
    let mut numbers = (1..=NUMBER_KEYS).filter(|_| numbered);
    ui.horizontal_wrapped(|ui| {
        ui.set_row_height(height);
        if crowded {
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.spacing_mut().button_padding.x = 7.0;
        }
        for (index, button) in answers {
            if Some(index) == entered {
                enter_ui(ui, desk, (index, button), height);
                continue;
            }
            let number = if goes_on(button.role) { None } else { numbers.next() };
            let key = number.map(|number| number % NUMBER_KEYS);
            let chip = widgets::choice(key, &button.label, chance_of(button), button.on)
                .corner_radius(if button.role == Role::Ruling { 12 } else { theme::ROUNDING })
                .min_size(vec2(0.0, height));
            heed(desk, index, &add(ui, chip, button), number.map(Shortcut::Choose));
        }
    });
}

/// The tiles are all of one width, unless a label would then be cut short.
fn actions_ui(ui: &mut Ui, desk: &mut Desk, actions: &[Indexed], low: bool) {
    let (height, beside) = if low { (LOW_TILE_HEIGHT, 24.0) } else { (TILE_HEIGHT, 4.0) };
    let keys = (1..=NUMBER_KEYS).map(Some).chain(std::iter::repeat(None));
    let tiles = actions.iter().zip(keys).map(|((index, button), key)| {
        let number = key.map(|key| format!("{} ", key % NUMBER_KEYS)).unwrap_or_default();
        let label = number + &button.label;
        (*index, *button, key, width_of(ui, &label, theme::SMALL + 1.0) + beside, label)
    });
    let tiles: Vec<_> = tiles.collect();
    let count = tiles.len() as f32;
    let room = ui.available_width() - ui.spacing().item_spacing.x * (count - 1.0);
    let needed: f32 = tiles.iter().map(|tile| tile.3).sum();
    let even = tiles.iter().all(|tile| tile.3 <= room / count);
    for (index, button, key, width, label) in tiles {
        let Role::Action(icon) = button.role else { continue };
        let width = match (even, needed < room) {
            (true, _) => room / count,
            (_, true) => width + (room - needed) / count,
            _ => width * room / needed,
        };
        let (size, usable) = (vec2(width.floor(), height), button.barred.is_none());
        let tile = widgets::tile(ui, size, icons::of(icon), &label, button.on, usable);
        heed(desk, index, &explained(tile, button), key.map(Shortcut::Choose));
    }
}
