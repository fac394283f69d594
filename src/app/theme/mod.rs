//! Colours, type and spacing, defined once for both windows.

pub mod fields;
pub mod icons;
pub mod pictures;
pub mod pips;
pub mod shapes;
pub mod widgets;

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiPreUpdateSet,
    egui::{self, Color32, FontFamily, FontId, Stroke, TextStyle},
};

use crate::table::{Condition, GaugeKind, Side, Tone};

pub const VOID: Color32 = Color32::from_rgb(0x0b, 0x0c, 0x10);
pub const WELL: Color32 = Color32::from_rgb(0x12, 0x14, 0x1a);
pub const PANEL: Color32 = Color32::from_rgb(0x1b, 0x1e, 0x27);
pub const RAISED: Color32 = Color32::from_rgb(0x28, 0x2d, 0x3a);
pub const HOVERED: Color32 = Color32::from_rgb(0x38, 0x3f, 0x51);
pub const TEXT: Color32 = Color32::from_rgb(0xec, 0xe6, 0xd8);
pub const MUTED: Color32 = Color32::from_rgb(0x9a, 0xa0, 0xad);
pub const FAINT: Color32 = Color32::from_rgb(0x62, 0x68, 0x77);
pub const ACCENT: Color32 = Color32::from_rgb(0xe8, 0xb0, 0x4a);
pub const HERO: Color32 = Color32::from_rgb(0x5a, 0xa9, 0xe6);
pub const FOE: Color32 = Color32::from_rgb(0xe0, 0x60, 0x5a);
pub const HEALTH: Color32 = Color32::from_rgb(0x6c, 0xc0, 0x8b);
pub const MIND: Color32 = Color32::from_rgb(0x9b, 0x8c, 0xf0);
pub const CRATE: Color32 = Color32::from_rgb(0x8c, 0x66, 0x3e);
pub const STONE: Color32 = Color32::from_rgb(0x7c, 0x7e, 0x86);
pub const MUD: Color32 = Color32::from_rgb(0x4a, 0x34, 0x1c);
pub const WATER: Color32 = Color32::from_rgb(0x2c, 0x64, 0x84);
pub const MIST: Color32 = Color32::from_rgb(0xd4, 0xdc, 0xe4);

pub const SMALL: f32 = 12.0;
pub const BODY: f32 = 14.0;
pub const ROUNDING: u8 = 7;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        dress.after(EguiPreUpdateSet::InitContexts).before(EguiPreUpdateSet::BeginPass),
    );
}

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, bold_family())
}

fn bold_family() -> FontFamily {
    FontFamily::Name("bold".into())
}

pub fn of_side(side: Side) -> Color32 {
    if side == Side::Party { HERO } else { FOE }
}

pub fn of_tone(tone: Tone, plain: Color32) -> Color32 {
    match tone {
        Tone::Plain => plain,
        Tone::Good => HEALTH,
        Tone::Bad => FOE,
        Tone::Special => ACCENT,
    }
}

pub fn of_gauge(kind: GaugeKind, condition: Condition) -> Color32 {
    match (kind, condition) {
        (GaugeKind::Health | GaugeKind::Pips, Condition::Fine) => HEALTH,
        (GaugeKind::Health | GaugeKind::Pips, _) => ACCENT,
        (GaugeKind::GravePips, _) => FOE,
        (GaugeKind::Mind | GaugeKind::Points, _) => MIND,
    }
}

/// A see-through colour. The windows blend in linear light, where `gamma_multiply` would leave it
/// nearly black.
pub fn wash(color: Color32, opacity: f32) -> Color32 {
    let [red, green, blue, _] = egui::Rgba::from(color).multiply(opacity).to_array();
    let [red, green, blue] = [red, green, blue].map(egui::ecolor::gamma_u8_from_linear_f32);
    Color32::from_rgba_premultiplied(red, green, blue, (opacity * 255.0).round() as u8)
}

pub fn to_bevy(color: Color32) -> Color {
    Color::srgb_u8(color.r(), color.g(), color.b())
}

/// The context, once it has the theme's fonts. Without them, bold text would panic.
pub fn ready(context: &mut EguiContext) -> Option<egui::Context> {
    let ctx = context.get_mut();
    ctx.fonts(|fonts| fonts.definitions().families.contains_key(&bold_family()))
        .then(|| ctx.clone())
}

/// `value`, reached smoothly over `seconds` whenever it changes.
pub fn eased(ctx: &egui::Context, id: egui::Id, value: f32, seconds: f32) -> f32 {
    let eased = ctx.animate_value_with_time(id, value, seconds);
    if seconds > 0.0 { eased } else { value }
}

/// A `Ui` that covers the whole window, to put panels in.
pub fn window_ui(ctx: &egui::Context) -> egui::Ui {
    let whole =
        egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(ctx.viewport_rect());
    egui::Ui::new(ctx.clone(), "window".into(), whole)
}

fn dress(contexts: Query<&mut EguiContext, Added<EguiContext>>) {
    for mut context in contexts {
        let ctx = context.get_mut();
        ctx.set_fonts(fonts());
        ctx.set_theme(egui::Theme::Dark);
        ctx.all_styles_mut(style);
        ctx.options_mut(|options| {
            options.zoom_with_keyboard = false;
            // A slow frame must not turn a click into a long press.
            options.input_options.max_click_duration = f64::INFINITY;
        });
    }
}

fn fonts() -> egui::FontDefinitions {
    let mut fonts = egui::FontDefinitions::empty();
    for (name, bytes) in [("regular", notosans::REGULAR_TTF), ("bold", notosans::BOLD_TTF)] {
        fonts.font_data.insert(name.into(), Arc::new(egui::FontData::from_static(bytes)));
    }
    let families = [
        (FontFamily::Proportional, "regular"),
        (FontFamily::Monospace, "regular"),
        (bold_family(), "bold"),
    ];
    fonts.families = families.map(|(family, name)| (family, vec![name.to_owned()])).into();
    fonts
}

fn style(style: &mut egui::Style) {
    style.text_styles = [
        (TextStyle::Small, regular(SMALL)),
        (TextStyle::Body, regular(BODY)),
        (TextStyle::Button, regular(BODY)),
        (TextStyle::Monospace, regular(BODY)),
        (TextStyle::Heading, bold(18.0)),
    ]
    .into();
    style.animation_time = 0.0;
    style.interaction.selectable_labels = false;
    style.spacing.item_spacing = egui::vec2(6.0, 6.0);
    style.spacing.button_padding = egui::vec2(10.0, 4.0);
    style.spacing.interact_size = egui::vec2(24.0, 24.0);
    style.spacing.menu_margin = 10.into();
    style.spacing.tooltip_width = 340.0;
    let scroll = &mut style.spacing.scroll;
    (scroll.active_handle_opacity, scroll.interact_handle_opacity) = (0.3, 0.4);

    let visuals = &mut style.visuals;
    (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) = (PANEL, PANEL, WELL);
    visuals.window_stroke = Stroke::new(1.0, HOVERED);
    (visuals.window_corner_radius, visuals.menu_corner_radius) = (ROUNDING.into(), ROUNDING.into());
    visuals.weak_text_color = Some(MUTED);
    visuals.selection.bg_fill = Color32::from_rgb(0x55, 0x44, 0x24);
    visuals.selection.stroke = Stroke::new(1.0, ACCENT);
    // A blinking cursor would keep the program from ever going idle.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke = Stroke::new(1.5, ACCENT);
    let widgets = &mut visuals.widgets;
    for (state, fill) in [
        (&mut widgets.noninteractive, PANEL),
        (&mut widgets.inactive, RAISED),
        (&mut widgets.hovered, HOVERED),
        (&mut widgets.active, HOVERED),
        (&mut widgets.open, HOVERED),
    ] {
        (state.bg_fill, state.weak_bg_fill, state.expansion) = (fill, fill, 0.0);
        (state.fg_stroke, state.bg_stroke) = (Stroke::new(1.0, TEXT), Stroke::NONE);
        state.corner_radius = ROUNDING.into();
    }
    widgets.noninteractive.bg_stroke = Stroke::new(1.0, RAISED);
}
