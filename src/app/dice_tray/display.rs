//! A tray in a window: shadows, the picture of the dice, and the result beneath.

use bevy_egui::egui::{self, Align2, Color32, Painter, Pos2, Rect, pos2, vec2};

use super::TILT;
use crate::app::{
    playback::Showing,
    theme::{self, shapes},
};

/// A few dice are large, and many are smaller, so that at rest they are never much wider.
fn points_per_unit(showing: &Showing, text: f32) -> f32 {
    text * 2.7_f32.min(6.5 / showing.tumble.floor.max.x)
}

/// The tray's height above its caption.
pub fn height(showing: &Showing, text: f32) -> f32 {
    showing.tumble.floor.height() * points_per_unit(showing, text)
}

/// Paints the tray up and to the left of `corner`, and its caption below that. `text` is the size
/// of the smallest writing, which everything else is scaled to.
pub fn paint(
    painter: &Painter,
    picture: egui::TextureId,
    showing: &Showing,
    roller: Option<&str>,
    corner: Pos2,
    text: f32,
) {
    let floor = showing.tumble.floor;
    let points_per_unit = points_per_unit(showing, text);
    let size = vec2(floor.width(), floor.height()) * points_per_unit;
    let rect = Rect::from_min_size(corner - size, size);
    let on_screen = |x: f32, y: f32| {
        rect.left_bottom() + vec2(x - floor.min.x, floor.min.y - y) * points_per_unit
    };
    let fade = (showing.progress * 12.0).min(1.0);
    for die in &showing.tumble.dice {
        let at = die.pose(showing.progress).translation;
        let shadow = Rect::from_center_size(
            on_screen(at.x + 0.15 * at.z, at.y * TILT.cos()),
            vec2(1.6, 1.5) * points_per_unit,
        );
        let ink = Color32::from_black_alpha((190.0 * fade / at.z.max(1.0)) as u8);
        painter.add(
            egui::epaint::RectShape::filled(shadow, shadow.height() / 2.0, ink)
                .with_blur_width(0.6 * points_per_unit),
        );
    }
    painter.image(
        picture,
        rect,
        Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)),
        Color32::WHITE.gamma_multiply(fade),
    );
    if showing.progress >= 1.0 {
        caption(
            painter,
            showing,
            roller,
            pos2(on_screen(0.0, 0.0).x, corner.y + text * 0.3),
            text,
            corner.x,
        );
    }
}

fn caption(
    painter: &Painter,
    showing: &Showing,
    roller: Option<&str>,
    top: Pos2,
    text: f32,
    right: f32,
) {
    let by = roller.map(|name| format!("{name}: ")).unwrap_or_default();
    let working = format!("{by}{}", showing.throw.working);
    let fonts = [theme::bold(text * 1.6), theme::regular(text)];
    let widths = [&showing.throw.verdict, &working].into_iter().zip(&fonts).map(|(line, font)| {
        painter.layout_no_wrap(line.clone(), font.clone(), theme::TEXT).size().x
    });
    let width = widths.fold(text * 8.0, f32::max).min(text * 20.0) + text * 1.6;
    let centre = top.x.min(right - width / 2.0);
    let plate = Rect::from_min_size(pos2(centre - width / 2.0, top.y), vec2(width, text * 4.4));
    painter.rect_filled(plate, text * 0.5, theme::PANEL);
    let [large, small] = fonts;
    let line = |down: f32, words: &str, font, color| {
        shapes::clipped_text(
            painter,
            pos2(centre, top.y + text * down),
            Align2::CENTER_CENTER,
            words,
            font,
            color,
            width - text,
        );
    };
    line(1.45, &showing.throw.verdict, large, theme::of_tone(showing.tone, theme::ACCENT));
    line(3.25, &working, small, theme::MUTED);
}
