//! Text fields that report a value once, when the typing is done, so that an edit is one undo step.

use std::{hash::Hash, ops::RangeInclusive, path::PathBuf};

use bevy_egui::egui::{
    self, Response, TextEdit, Ui,
    text::{CCursor, CCursorRange},
};

use crate::table::Scale;

/// A field that shows `value`. Returns what was typed, on leaving it with something new.
pub fn text(
    ui: &mut Ui,
    salt: impl Hash + std::fmt::Debug,
    value: &str,
    make: impl FnOnce(&mut String) -> TextEdit<'_>,
) -> Option<String> {
    field(ui, salt, value, false, make)
}

/// Gives the keyboard to the field of this `salt`, so that typing replaces `value`.
pub fn focus(ui: &Ui, salt: impl Hash + std::fmt::Debug, value: &str) {
    let id = ui.make_persistent_id(salt);
    let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    let ends = [0, value.chars().count()].map(CCursor::new);
    state.cursor.set_char_range(Some(CCursorRange::two(ends[0], ends[1])));
    state.store(ui.ctx(), id);
    ui.memory_mut(|memory| memory.request_focus(id));
}

/// A one-line field that fills the width.
pub fn line(ui: &mut Ui, salt: impl Hash + std::fmt::Debug, value: &str) -> Option<String> {
    text(ui, salt, value, |draft| TextEdit::singleline(draft).desired_width(f32::INFINITY))
}

/// A field of a few lines that fills the width.
pub fn prose(ui: &mut Ui, hint: &str, value: &str) -> Option<String> {
    text(ui, hint, value, |draft| {
        TextEdit::multiline(draft).hint_text(hint).desired_rows(2).desired_width(f32::INFINITY)
    })
}

/// A whole number. In a range with no negatives, `+5` and `-5` change the value by that much.
pub fn number(
    ui: &mut Ui,
    salt: impl Hash + std::fmt::Debug,
    value: i32,
    range: RangeInclusive<i32>,
) -> Option<i32> {
    let typed = field(ui, salt, &value.to_string(), true, |draft| {
        TextEdit::singleline(draft).desired_width(38.0).horizontal_align(egui::Align::Center)
    })?;
    let typed = typed.trim();
    let relative = typed.starts_with(['+', '-']) && *range.start() >= 0;
    let number = typed.parse::<i32>().ok()?.saturating_add(if relative { value } else { 0 });
    Some(number.clamp(*range.start(), *range.end()))
}

/// A whole number of cells, typed in the game's own unit.
pub fn length(
    ui: &mut Ui,
    salt: &str,
    cells: i32,
    range: RangeInclusive<i32>,
    scale: Scale,
) -> Option<i32> {
    let in_units = |cells: i32| (cells as f32 * scale.per_cell()).round() as i32;
    let range = in_units(*range.start())..=in_units(*range.end());
    Some((number(ui, salt, in_units(cells), range)? as f32 / scale.per_cell()).round() as i32)
}

fn field(
    ui: &mut Ui,
    salt: impl Hash + std::fmt::Debug,
    value: &str,
    select_all: bool,
    make: impl FnOnce(&mut String) -> TextEdit<'_>,
) -> Option<String> {
    let id = ui.make_persistent_id(salt);
    let draft_id = id.with("draft");
    let mut draft =
        ui.data(|data| data.get_temp::<String>(draft_id)).unwrap_or_else(|| value.to_owned());
    let mut output = make(&mut draft).id(id).show(ui);
    if select_all && (output.response.gained_focus() || output.response.clicked()) {
        output.state.cursor.set_char_range(Some(CCursorRange::select_all(&output.galley)));
        output.state.store(ui.ctx(), id);
    }
    if ui.memory(|memory| memory.has_focus(id)) {
        ui.data_mut(|data| data.insert_temp(draft_id, draft));
        return None;
    }
    ui.data_mut(|data| data.remove::<String>(draft_id));
    let cancelled = ui.input(|input| input.key_pressed(egui::Key::Escape));
    (draft != value && !cancelled).then_some(draft)
}

/// Whether Enter was pressed in this field.
pub fn entered(response: &Response) -> bool {
    response.lost_focus() && response.ctx.input(|input| input.key_pressed(egui::Key::Enter))
}

/// For desktops with no file dialog. Returns the path when Enter is pressed.
pub fn path(ui: &mut Ui, salt: &str) -> Option<PathBuf> {
    let id = ui.make_persistent_id(salt);
    let mut draft: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let field = TextEdit::singleline(&mut draft).hint_text("Or paste a path, then Enter");
    let entered =
        entered(&ui.add(field.id(id.with("field")).desired_width(f32::INFINITY).margin(6)));
    // File managers copy paths in quotes.
    let path = Some(draft.trim().trim_matches(['"', '\'']))
        .filter(|path| entered && !path.is_empty())
        .map(PathBuf::from);
    ui.data_mut(|data| data.insert_temp(id, if entered { String::new() } else { draft }));
    path
}
