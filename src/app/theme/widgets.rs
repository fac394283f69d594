//! Buttons, cards and labels.

use bevy_egui::egui::{
    self, Align2, Button, Color32, Frame, Response, RichText, Sense, Ui, Vec2, vec2,
};

use super::{
    ACCENT, BODY, FAINT, HOVERED, MUTED, RAISED, ROUNDING, SMALL, TEXT, VOID, bold,
    icons::{self, Glyph},
    regular, shapes,
};

pub fn card(fill: Color32) -> Frame {
    Frame::new().fill(fill).corner_radius(ROUNDING + 2).inner_margin(egui::Margin::symmetric(10, 8))
}

pub fn strong(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(bold(size)).color(TEXT)
}

pub fn muted(text: impl Into<String>) -> RichText {
    RichText::new(text).font(regular(SMALL + 0.5)).color(MUTED)
}

/// The small capitals above a section.
pub fn caption(text: &str) -> RichText {
    RichText::new(text.to_uppercase()).font(bold(SMALL)).color(MUTED)
}

/// The one button that a newcomer should press.
pub fn primary(text: &str) -> Button<'static> {
    Button::new(RichText::new(text).font(bold(BODY)).color(VOID))
        .fill(ACCENT)
        .min_size(vec2(0.0, 30.0))
        .wrap_mode(egui::TextWrapMode::Extend)
}

/// Plain while it cannot be pressed, since faded amber is hard to read.
pub fn primary_if(ready: bool, text: &str) -> Button<'static> {
    if ready {
        primary(text)
    } else {
        Button::new(strong(text, BODY))
            .min_size(vec2(0.0, 30.0))
            .wrap_mode(egui::TextWrapMode::Extend)
    }
}

/// A chip that opens a list.
pub fn menu_chip(ui: &mut Ui, text: impl Into<String>) -> Response {
    let more = icons::image(ui.ctx(), icondata_mdi::MdiChevronDown, 12.0).tint(MUTED);
    let button = Button::new((RichText::new(text).font(regular(SMALL + 1.0)), more)).gap(0.0);
    ui.add(button.corner_radius(12).wrap_mode(egui::TextWrapMode::Extend))
}

pub fn with_icon(ui: &Ui, glyph: Glyph, text: &str) -> Button<'static> {
    Button::new((icons::image(ui.ctx(), glyph, 16.0).tint(TEXT), text.to_owned()))
}

/// A small button that may be switched on.
pub fn chip(text: impl Into<String>, on: bool) -> Button<'static> {
    let text = RichText::new(text).font(regular(SMALL + 1.0));
    let button = if on { Button::new(text.color(VOID)).fill(ACCENT) } else { Button::new(text) };
    button.corner_radius(12).wrap_mode(egui::TextWrapMode::Extend)
}

/// A chip with its key before the label and its odds after, each in its own ink.
pub fn choice(key: Option<u8>, label: &str, chance: Option<f64>, on: bool) -> Button<'static> {
    let mut job = egui::text::LayoutJob::default();
    let parts = [
        (key.map(|key| key.to_string()), regular(SMALL), MUTED),
        (Some(label.to_owned()), regular(SMALL + 1.0), TEXT),
        (chance.map(percent), bold(SMALL + 1.0), ACCENT),
    ];
    for (text, font, color) in parts {
        let format = egui::TextFormat::simple(font, if on { VOID } else { color });
        let gap = if job.is_empty() { 0.0 } else { 7.0 };
        text.into_iter().for_each(|text| job.append(&text, gap, format.clone()));
    }
    let button = Button::new(job).corner_radius(12).wrap_mode(egui::TextWrapMode::Extend);
    if on { button.fill(ACCENT) } else { button }
}

/// Chips for each of `options`; returns the one that was clicked.
pub fn pick<T: Copy + PartialEq>(
    ui: &mut Ui,
    chosen: Option<T>,
    options: impl IntoIterator<Item = T>,
    label: impl Fn(T) -> String,
) -> Option<T> {
    options
        .into_iter()
        .filter(|option| ui.add(chip(label(*option), chosen == Some(*option))).clicked())
        .last()
}

/// A box to tick.
pub fn check(ui: &mut Ui, value: &mut bool, label: &str) -> Response {
    let (glyph, ink) = if *value {
        (icondata_mdi::MdiCheckboxMarked, ACCENT)
    } else {
        (icondata_mdi::MdiCheckboxBlankOutline, MUTED)
    };
    let label = RichText::new(label).font(regular(SMALL + 1.0));
    let response =
        ui.add(Button::new((icons::image(ui.ctx(), glyph, 18.0).tint(ink), label)).frame(false));
    *value ^= response.clicked();
    response
}

/// A labelled row of chips, one of which is `value`.
pub fn setting<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: &str,
    value: &mut T,
    options: impl IntoIterator<Item = T>,
    label: impl Fn(T) -> String,
) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        if !name.is_empty() {
            let (rect, _) = ui.allocate_exact_size(vec2(44.0, 24.0), Sense::hover());
            ui.painter().text(
                rect.left_center(),
                Align2::LEFT_CENTER,
                name,
                regular(SMALL + 0.5),
                MUTED,
            );
        }
        *value = pick(ui, Some(*value), options, label).unwrap_or(*value);
    });
}

pub fn icon_button(ui: &mut Ui, glyph: Glyph, tip: &str) -> Response {
    tool(ui, glyph, tip, 24.0, false)
}

pub fn tool(ui: &mut Ui, glyph: Glyph, tip: &str, side: f32, on: bool) -> Response {
    bare_tool(ui, glyph, side, on).on_hover_text(tip).on_disabled_hover_text(tip)
}

pub fn bare_tool(ui: &mut Ui, glyph: Glyph, side: f32, on: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::CLICK);
    if on || response.hovered() {
        ui.painter().rect_filled(rect, ROUNDING, if response.hovered() { HOVERED } else { RAISED });
    }
    let color = if on {
        ACCENT
    } else if ui.is_enabled() {
        MUTED
    } else {
        FAINT
    };
    icons::paint(ui.painter(), glyph, rect.center(), (side * 0.36).round().min(10.0) * 2.0, color);
    response
}

/// A large button with an icon over its label, or beside it if the tile is low.
pub fn tile(
    ui: &mut Ui,
    size: Vec2,
    glyph: Glyph,
    label: &str,
    on: bool,
    usable: bool,
) -> Response {
    let (rect, response) =
        ui.allocate_exact_size(size, if usable { Sense::CLICK } else { Sense::hover() });
    let (fill, ink) = match (on, usable) {
        (true, _) => (ACCENT, VOID),
        (_, true) => (if response.hovered() { HOVERED } else { RAISED }, TEXT),
        _ => (super::WELL, FAINT),
    };
    ui.painter().rect_filled(rect, ROUNDING, fill);
    let font = if on { bold(SMALL) } else { regular(SMALL) };
    if size.y < 40.0 {
        let (at, width) = (rect.center() + vec2(10.0, 0.0), size.x - 24.0);
        let words =
            shapes::clipped_text(ui.painter(), at, Align2::CENTER_CENTER, label, font, ink, width);
        icons::paint(ui.painter(), glyph, words.left_center() - vec2(12.0, 0.0), 16.0, ink);
        return response;
    }
    icons::paint(ui.painter(), glyph, rect.center_top() + vec2(0.0, 17.0), 20.0, ink);
    let at = rect.center_bottom() - vec2(0.0, 4.0);
    shapes::clipped_text(ui.painter(), at, Align2::CENTER_BOTTOM, label, font, ink, size.x - 2.0);
    response
}

/// A panel that opens under `button` and stays until a click elsewhere or `ui.close()`.
pub fn popup(button: &Response, width: f32, contents: impl FnOnce(&mut Ui)) {
    known_popup(egui::Popup::default_response_id(button), button, width, contents);
}

/// One that can also be opened from elsewhere, by its `id`.
pub fn known_popup(id: egui::Id, button: &Response, width: f32, contents: impl FnOnce(&mut Ui)) {
    let popup = egui::Popup::from_toggle_button_response(button).id(id).gap(4.0);
    popup.close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        ui.set_width(width);
        contents(ui);
    });
}

/// Labels, each with its value beside it.
pub fn facts(ui: &mut Ui, rows: &[(String, String)]) {
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 0.0;
        ui.spacing_mut().item_spacing.y = 3.0;
        let width = (ui.available_width() / 4.0).clamp(88.0, 150.0);
        for (label, value) in rows {
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| {
                    ui.set_width(width);
                    ui.label(muted(label));
                });
                ui.add(egui::Label::new(RichText::new(value).size(13.0)).wrap());
            });
        }
    });
}

pub fn percent(chance: f64) -> String {
    match (chance * 100.0).round() {
        0.0 if chance > 0.0 => "<1%".into(),
        100.0 if chance < 1.0 => ">99%".into(),
        whole => format!("{whole}%"),
    }
}
