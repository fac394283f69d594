//! The fields and rows that every game's sheet and pages are made of.

use std::ops::RangeInclusive;

use bevy_egui::egui::{self, Align2, Sense, Ui, vec2};

use crate::{
    app::theme::{self, fields, icons, widgets},
    table::{Icon, StatBlock, Temperament},
};

/// A number field over any integer type.
pub fn number_ui<N: Copy + Into<i32> + TryFrom<i32>>(
    ui: &mut Ui,
    salt: &str,
    value: &mut N,
    range: RangeInclusive<i32>,
) {
    let typed = fields::number(ui, salt, (*value).into(), range);
    *value = typed.and_then(|typed| N::try_from(typed).ok()).unwrap_or(*value);
}

pub fn labelled_ui<N: Copy + Into<i32> + TryFrom<i32>>(
    ui: &mut Ui,
    label: &str,
    value: &mut N,
    range: RangeInclusive<i32>,
) {
    ui.label(widgets::muted(label));
    number_ui(ui, label, value, range);
}

pub fn seed_ui(ui: &mut Ui, seed: &mut u64) {
    ui.label(widgets::muted("Seed"));
    let typed = fields::text(ui, "seed", &seed.to_string(), |draft| {
        egui::TextEdit::singleline(draft).desired_width(64.0)
    });
    *seed = typed.and_then(|typed| typed.trim().parse().ok()).unwrap_or(*seed);
}

/// A button that shows `value` and opens the list of `options`.
pub fn menu_ui<T: Copy + PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    options: impl IntoIterator<Item = T>,
    label: impl Fn(T) -> String,
) {
    let button = widgets::menu_chip(ui, label(*value));
    options_ui(&button, value, options, label);
}

pub fn options_ui<T: Copy + PartialEq>(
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
pub fn text_ui(ui: &mut Ui, value: &mut String) {
    if let Some(typed) = fields::line(ui, "text", value) {
        *value = typed;
    }
}

/// One block for each item, with a button to remove it beside its first line.
pub fn list_ui<T>(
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
pub fn section_ui(ui: &mut Ui, title: &str, add: Option<&str>) -> bool {
    ui.add_space(4.0);
    let row = ui.horizontal(|ui| {
        ui.label(widgets::caption(title));
        add.is_some_and(|tip| widgets::icon_button(ui, icondata_mdi::MdiPlus, tip).clicked())
    });
    row.inner
}

/// What a page remembers between frames. None of it is part of the game.
pub fn remembered<T: Clone + Default + Send + Sync + 'static>(
    ui: &mut Ui,
    page: impl FnOnce(&mut Ui, &mut T),
) {
    let mut state: T = ui.data_mut(|data| data.remove_temp(egui::Id::NULL)).unwrap_or_default();
    page(ui, &mut state);
    ui.data_mut(|data| data.insert_temp(egui::Id::NULL, state));
}

/// Two columns that scroll apart. `fill` is called for each, with whether it is the left one.
pub fn columns_ui(ui: &mut Ui, left_share: f32, mut fill: impl FnMut(&mut Ui, bool)) {
    let (left, right) = ui.available_rect_before_wrap().split_left_right_at_fraction(left_share);
    for (rect, is_left) in [
        (left.with_max_x(left.right() - 10.0), true),
        (right.with_min_x(right.left() + 10.0), false),
    ] {
        let mut column = ui.new_child(egui::UiBuilder::new().id_salt(is_left).max_rect(rect));
        egui::ScrollArea::vertical().auto_shrink(false).show(&mut column, |ui| {
            ui.set_max_width(rect.width() - 8.0);
            fill(ui, is_left);
        });
    }
}

/// A titled card that fills the width.
pub fn card_ui(ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui)) {
    widgets::card(theme::PANEL).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.label(widgets::caption(title));
        ui.push_id(title, contents);
    });
}

pub fn note_ui(ui: &mut Ui, text: impl Into<String>) {
    ui.add(egui::Label::new(widgets::muted(text)).wrap());
}

/// A field whose every keystroke changes `value`, for drafts that no undo step is made of.
pub fn draft_ui(ui: &mut Ui, hint: &str, value: &mut String) {
    ui.add(
        egui::TextEdit::singleline(value)
            .hint_text(hint)
            .desired_width(f32::INFINITY)
            .margin(5)
            .char_limit(300),
    );
}

/// A label, and chips of which one is `value`.
pub fn chips_ui<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: &str,
    value: &mut T,
    options: impl IntoIterator<Item = T>,
    label: impl Fn(T) -> String,
) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        if !name.is_empty() {
            ui.label(widgets::muted(name));
        }
        *value = widgets::pick(ui, Some(*value), options, label).unwrap_or(*value);
    });
}

/// A label, and chips of which any are in `chosen`.
pub fn toggles_ui<T: Clone + PartialEq>(
    ui: &mut Ui,
    name: &str,
    chosen: &mut Vec<T>,
    options: impl IntoIterator<Item = (T, String)>,
) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.label(widgets::muted(name));
        for (option, label) in options {
            let on = chosen.contains(&option);
            if ui.add(widgets::chip(label, on)).clicked() {
                chosen.retain(|other| *other != option);
                chosen.extend((!on).then_some(option));
            }
        }
    });
}

/// Whether it was clicked. With an obstacle it is disabled, and says why.
pub fn button_ui(ui: &mut Ui, button: egui::Button, obstacle: Option<impl AsRef<str>>) -> bool {
    let response = ui.add_enabled(obstacle.is_none(), button);
    response.on_disabled_hover_text(obstacle.as_ref().map_or("", AsRef::as_ref)).clicked()
}

pub fn chip_ui(ui: &mut Ui, label: impl Into<String>) -> bool {
    ui.add(widgets::chip(label, false)).clicked()
}

/// A page's main button, with any obstacle written beside it.
pub fn submit_ui(ui: &mut Ui, label: &str, obstacle: Option<impl AsRef<str>>) -> bool {
    let row = ui.horizontal_wrapped(|ui| {
        let clicked =
            button_ui(ui, widgets::primary_if(obstacle.is_none(), label), obstacle.as_ref());
        obstacle.into_iter().for_each(|obstacle| note_ui(ui, obstacle.as_ref()));
        clicked
    });
    row.inner
}

/// A name over a line about it, with buttons at the right.
pub fn row_ui(ui: &mut Ui, name: &str, about: &str, buttons: impl FnOnce(&mut Ui)) {
    let size = egui::vec2(ui.available_width(), 26.0);
    ui.allocate_ui_with_layout(size, egui::Layout::right_to_left(egui::Align::Min), |ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        buttons(ui);
        ui.with_layout(egui::Layout::top_down(egui::Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            if !name.is_empty() {
                ui.add(egui::Label::new(widgets::strong(name, 13.5)).truncate());
            }
            if !about.is_empty() {
                note_ui(ui, about);
            }
        });
    });
}

/// A chip that opens a list. Returns what was picked from it.
pub fn picker_ui<T>(
    ui: &mut Ui,
    label: &str,
    options: impl IntoIterator<Item = (T, String)>,
) -> Option<T> {
    let mut picked = None;
    widgets::popup(&widgets::menu_chip(ui, label), 330.0, |ui| {
        egui::ScrollArea::vertical().max_height(336.0).show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                for (option, label) in options {
                    if chip_ui(ui, label) {
                        picked = Some(option);
                        ui.close();
                    }
                }
            });
        });
    });
    picked
}

/// Returns the icon that was picked, if one was.
pub fn icon_ui(ui: &mut Ui, now: Option<Icon>) -> Option<Icon> {
    let mut picked = None;
    let button = ui.add(widgets::with_icon(ui, icons::of(now.unwrap_or(Icon::Dots)), "Icon"));
    widgets::popup(&button, 400.0, |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = [2.0, 2.0].into();
            let clicked = |icon: &Icon| {
                widgets::tool(ui, icons::of(*icon), icon.name(), 30.0, now == Some(*icon)).clicked()
            };
            picked = Icon::ALL.into_iter().filter(clicked).last();
        });
        picked.inspect(|_| ui.close());
    });
    picked
}

/// The first two sections: the numbers, and what it can do.
pub fn preview_ui(ui: &mut Ui, block: &StatBlock) {
    for (_, rows) in block.sections.iter().take(2) {
        let is_filled = |(_, value): &&(String, String)| value.contains(char::is_alphanumeric);
        widgets::facts(ui, &rows.iter().filter(is_filled).cloned().collect::<Vec<_>>());
    }
}

/// A box with a label at its top, for a value to be drawn in.
pub fn tile_ui(ui: &mut Ui, label: &str, width: f32, sense: Sense) -> egui::Response {
    let (rect, response) = ui.allocate_exact_size(vec2(width, 44.0), sense);
    let lit = response.hovered() && sense.senses_click();
    ui.painter().rect_filled(
        rect,
        theme::ROUNDING,
        if lit { theme::HOVERED } else { theme::RAISED },
    );
    ui.painter().text(
        rect.center_top() + vec2(0.0, 4.0),
        Align2::CENTER_TOP,
        label,
        theme::regular(10.5),
        theme::MUTED,
    );
    response
}

/// A menu over a value that may be absent, which is shown as `none`.
pub fn maybe_ui<T: Copy + PartialEq>(
    ui: &mut Ui,
    value: &mut Option<T>,
    none: &str,
    options: impl IntoIterator<Item = T>,
    label: impl Fn(T) -> String,
) {
    let options = [None].into_iter().chain(options.into_iter().map(Some));
    menu_ui(ui, value, options, |option| option.map_or_else(|| none.to_owned(), &label));
}

/// A label, and a field for a number from 0 to `most` that need not be whole.
pub fn decimal_ui(ui: &mut Ui, label: &str, value: &mut f32, most: f32) {
    ui.label(widgets::muted(label));
    let typed = fields::text(ui, label, &value.to_string(), |draft| {
        egui::TextEdit::singleline(draft).desired_width(44.0).horizontal_align(egui::Align::Center)
    });
    let typed = typed.and_then(|typed| typed.trim().parse::<f32>().ok());
    *value = typed.filter(|typed| typed.is_finite()).map_or(*value, |typed| typed.clamp(0.0, most));
}

/// One block for each item, with a button to remove it at its left.
pub fn rows_ui<T>(
    ui: &mut Ui,
    salt: &str,
    items: &mut Vec<T>,
    mut item_ui: impl FnMut(&mut Ui, &mut T),
) {
    let mut index = 0;
    items.retain_mut(|item| {
        index += 1;
        let row = |ui: &mut Ui| {
            let removed = widgets::icon_button(ui, icondata_mdi::MdiClose, "Remove").clicked();
            ui.vertical(|ui| item_ui(ui, item));
            removed
        };
        !ui.push_id((salt, index), |ui| ui.horizontal_top(row).inner).inner
    });
}

/// A chip for something that has been chosen. Returns whether to take it away.
pub fn removable_ui(ui: &mut Ui, label: impl std::fmt::Display) -> bool {
    chip_ui(ui, format!("{label}  ×"))
}

/// A chip that opens a panel.
pub fn popup_ui(ui: &mut Ui, label: &str, width: f32, contents: impl FnOnce(&mut Ui)) {
    widgets::popup(&ui.add(widgets::chip(label, false)), width, contents);
}

/// A short field for a word or two, in a row.
pub fn word_ui(ui: &mut Ui, hint: &str, value: &mut String) {
    ui.add(egui::TextEdit::singleline(value).hint_text(hint).desired_width(130.0).char_limit(60));
}

/// A field for a list, which is typed with commas.
pub fn words_ui(ui: &mut Ui, hint: &str, words: &mut Vec<String>) {
    let typed = fields::text(ui, hint, &words.join(", "), |draft| {
        egui::TextEdit::singleline(draft).hint_text(hint).desired_width(f32::INFINITY).margin(5)
    });
    if let Some(typed) = typed {
        let each = typed.split(',').map(str::trim).filter(|word| !word.is_empty());
        *words = each.map(str::to_owned).collect();
    }
}

/// A campaign's optional rule. Returns whether it is to be switched over.
pub fn switch_ui(ui: &mut Ui, name: &str, about: &str, on: bool) -> bool {
    let mut clicked = false;
    row_ui(ui, name, about, |ui| {
        clicked = ui.add(widgets::chip(if on { "On" } else { "Off" }, on)).clicked();
    });
    clicked
}

/// A whole stat block.
pub fn sections_ui(ui: &mut Ui, block: &StatBlock) {
    for (title, rows) in block.sections.iter().filter(|(_, rows)| !rows.is_empty()) {
        ui.separator();
        ui.label(widgets::caption(title));
        widgets::facts(ui, rows);
    }
}

/// How the plain AI plays a creature; `None` is as its sheet suggests.
pub fn temperament_ui(ui: &mut Ui, value: &mut Option<Temperament>) {
    let routine = value.clone().filter(|it| matches!(it, Temperament::Routine(_)));
    let routine = routine.unwrap_or(Temperament::Routine(Vec::new()));
    let all: Vec<_> = [None]
        .into_iter()
        .chain(Temperament::SIMPLE.into_iter().chain([routine]).map(Some))
        .collect();
    let mut picked = &*value;
    chips_ui(ui, "Temperament", &mut picked, &all, |it| {
        it.as_ref().map_or("From its sheet", Temperament::name).into()
    });
    *value = picked.clone();
    if let Some(Temperament::Routine(names)) = value {
        words_ui(ui, "What it uses, in order, with commas between", names);
    }
}
