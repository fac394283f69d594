//! A light's reach and colour, whether it is fixed or carried.

use bevy::math::Vec2;
use bevy_egui::egui::{Color32, Painter, Sense, Ui, vec2};

use crate::{
    app::{
        board::Viewpoint,
        theme::{self, fields, icons, widgets},
    },
    map::{Light, Rgb},
    table::Scale,
};

const COLORS: [(&str, Rgb); 6] = [
    ("Flame", (255, 200, 125)),
    ("White", (255, 250, 240)),
    ("Blue", (110, 170, 255)),
    ("Green", (120, 240, 150)),
    ("Red", (255, 90, 70)),
    ("Violet", (190, 130, 255)),
];

pub(super) fn torch(at: Vec2) -> Light {
    Light { at, range: 8.0, bright: Some(4.0), color: COLORS[0].1 }
}

/// Marks where a fixed light is. `radius` is in points.
pub(super) fn bulb(painter: &Painter, viewpoint: Viewpoint, light: &Light, radius: f32) {
    let (centre, (red, green, blue)) = (viewpoint.screen_from_map(light.at), light.color);
    painter.circle_filled(centre, radius, theme::PANEL);
    let color = Color32::from_rgb(red, green, blue);
    icons::paint(painter, icondata_mdi::MdiLightbulb, centre, radius * 4.0 / 3.0, color);
}

pub(super) fn ui(ui: &mut Ui, light: &mut Light, scale: Scale) {
    ui.horizontal_wrapped(|ui| {
        let mut cells_ui = |label: &str, cells: f32| {
            ui.label(widgets::muted(label));
            fields::length(ui, label, cells.round() as i32, 0..=99, scale).map(|cells| cells as f32)
        };
        let (bright, dim) =
            (cells_ui("Bright to", light.bright_range()), cells_ui("Dim to", light.range));
        light.bright = bright.or(light.bright);
        light.range = dim.unwrap_or(light.range.max(bright.unwrap_or(0.0)));
        ui.label(widgets::muted(scale.unit()));
    });
    ui.horizontal(|ui| {
        for (name, color @ (red, green, blue)) in COLORS {
            let (rect, swatch) = ui.allocate_exact_size(vec2(24.0, 24.0), Sense::CLICK);
            let ring = if light.color == color { theme::TEXT } else { theme::PANEL };
            ui.painter().circle(
                rect.center(),
                9.0,
                Color32::from_rgb(red, green, blue),
                (2.5, ring),
            );
            if swatch.on_hover_text(name).clicked() {
                light.color = color;
            }
        }
    });
}
