//! Gauges that are drawn point by point: discs, or hearts for what is slow to come back.

use bevy_egui::egui::{Color32, Painter, Rect, Vec2, vec2};

use super::{FAINT, HOVERED, icons};
use crate::table::{Condition, Gauge, GaugeKind};

/// From one pip to the next, as a share of their height.
const PITCH: f32 = 1.2;
/// Between two gauges in a line, in pips.
const GAP: f32 = 0.6;
/// Below this many points, an outline or a heart is only a smudge.
const SMALLEST_SHAPE: f32 = 7.0;

fn count(gauge: &Gauge) -> i32 {
    gauge.most.unwrap_or(gauge.now).max(1)
}

/// Those of the gauges that have pips.
pub fn of(gauges: &[Gauge]) -> Vec<&Gauge> {
    gauges.iter().filter(|gauge| gauge.kind.has_pips()).collect()
}

/// How far apart a line of pips is set in `rect`, and its whole width.
pub fn measure(rect: Rect, gauges: &[&Gauge]) -> (f32, f32) {
    let places = gauges.iter().map(|gauge| count(gauge) as f32 + GAP).sum::<f32>() - GAP;
    let pitch = (rect.width() / places).min(rect.height() * PITCH);
    (pitch, pitch * places)
}

/// The gauges side by side, from the left of `rect`. Returns the part of it that they fill.
pub fn line(painter: &Painter, rect: Rect, gauges: &[&Gauge], condition: Condition) -> Rect {
    let (pitch, width) = measure(rect, gauges);
    let mut centre = rect.left_center() + vec2(pitch / 2.0, 0.0);
    for gauge in gauges {
        let color = super::of_gauge(gauge.kind, condition);
        for index in 0..count(gauge) {
            let cell = Rect::from_center_size(centre, vec2(pitch / PITCH, rect.height()));
            pip(painter, cell, gauge.kind, (index < gauge.now).then_some(color));
            centre.x += pitch;
        }
        centre.x += pitch * GAP;
    }
    rect.with_max_x(rect.left() + width)
}

/// Without a colour, it is one that has been lost.
fn pip(painter: &Painter, cell: Rect, kind: GaugeKind, color: Option<Color32>) {
    let (centre, side) = (cell.center(), cell.width());
    match (kind, color) {
        _ if side < SMALLEST_SHAPE || side < cell.height() / 2.0 => {
            let rounding = if kind == GaugeKind::GravePips { 0.0 } else { side / 2.0 };
            let size = Vec2::new(side, cell.height().min(2.0 * side.max(3.0)));
            let cell = Rect::from_center_size(centre, size);
            painter.rect_filled(cell, rounding, color.unwrap_or(HOVERED));
        }
        (GaugeKind::GravePips, _) => {
            let glyph = color.map_or(icondata_mdi::MdiHeartOutline, |_| icondata_mdi::MdiHeart);
            icons::paint(painter, glyph, centre, (side * PITCH).round(), color.unwrap_or(FAINT));
        }
        (_, Some(color)) => _ = painter.circle_filled(centre, side * 0.47, color),
        (_, None) => _ = painter.circle_stroke(centre, side * 0.42, (side * 0.1, FAINT)),
    }
}
