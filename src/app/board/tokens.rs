//! Tokens, with their bars and marks, and the numbers that rise from them.

use bevy::math::Vec2;
use bevy_egui::egui::{self, Painter, Pos2, Rect, vec2};

use super::Viewpoint;
use crate::{
    app::{
        playback::Float,
        theme::{self, icons, shapes},
    },
    table::Figure,
};

const RADIUS_IN_CELLS: f32 = 0.43;
/// A token stays large enough to read and to click however far out the view is.
const SMALLEST_RADIUS: f32 = 9.0;
pub const SLIDE_SECONDS: f32 = 0.3;
const MOST_MARKS: usize = 6;

pub fn radius(viewpoint: Viewpoint) -> f32 {
    (viewpoint.cell_in_points * RADIUS_IN_CELLS).max(SMALLEST_RADIUS)
}

/// Where the token is on its way to `figure`'s position.
pub fn slide(ctx: &egui::Context, figure: &Figure, seconds: f32) -> Vec2 {
    let axis = |axis: usize| {
        ctx.animate_value_with_time(
            egui::Id::new((figure.id, axis)),
            figure.pos_in_cells[axis],
            seconds,
        )
    };
    let eased = Vec2::new(axis(0), axis(1));
    if seconds > 0.0 { eased } else { figure.pos_in_cells }
}

pub fn token(painter: &Painter, centre: Pos2, radius: f32, figure: &Figure) {
    let standing = figure.condition.is_standing();
    if figure.acting {
        painter.circle_filled(centre, radius * 1.24, theme::ACCENT);
    } else {
        painter.circle_filled(
            centre + vec2(0.06, 0.12) * radius,
            radius * 1.04,
            egui::Color32::from_black_alpha(130),
        );
    }
    shapes::portrait(painter, centre, radius, figure.icon, figure.side, standing);
    if !standing {
        icons::paint(painter, icondata_mdi::MdiClose, centre, radius * 2.0, theme::FOE);
        return;
    }
    let strip = Rect::from_center_size(
        centre + vec2(0.0, radius * 1.02),
        vec2(radius * 1.7, (radius * 0.26).max(3.0)),
    );
    match figure.gauges.first() {
        Some(gauge) => {
            painter.rect_filled(strip.expand(1.0), strip.height(), theme::VOID);
            shapes::bar(painter, strip, gauge, theme::of_gauge(gauge.kind, figure.condition));
        }
        // Everyone can see that a creature is in trouble, even if nobody knows its numbers.
        None if figure.condition.word().is_some() => {
            painter.circle_filled(strip.center(), radius * 0.34, theme::VOID);
            icons::paint(
                painter,
                icondata_mdi::MdiHeartBroken,
                strip.center(),
                radius * 0.5,
                theme::ACCENT,
            );
        }
        None => {}
    }
    for (mark, place) in figure.marks.iter().take(MOST_MARKS).zip(0u8..) {
        let around = egui::Vec2::angled(-0.15 - 0.62 * f32::from(place));
        shapes::mark(painter, centre + around * radius * 1.02, (radius * 0.32).max(5.0), mark);
    }
    // A number tells apart creatures that share a picture.
    if let Some(number) = figure
        .name
        .rsplit_once(' ')
        .map(|(_, last)| last)
        .filter(|last| last.parse::<u16>().is_ok())
    {
        let font = theme::bold((radius * 0.62).round().clamp(9.0, 60.0));
        shapes::outlined_text(
            painter,
            centre + vec2(-0.78, 0.5) * radius,
            number,
            font,
            theme::TEXT,
        );
    }
}

pub fn float(painter: &Painter, over: Pos2, radius: f32, float: &Float, text_size: f32) {
    if float.progress < 0.0 {
        return;
    }
    let at = over - vec2(0.0, radius + text_size * (0.6 + 3.2 * float.progress));
    let color = theme::of_tone(float.tone, egui::Color32::WHITE)
        .gamma_multiply(((1.0 - float.progress) * 4.0).min(1.0));
    shapes::outlined_text(painter, at, &float.text, theme::bold(text_size), color);
}
