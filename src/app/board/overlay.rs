//! The grid, doors and markings, painted over the map's picture.

use bevy::math::{Rect, Vec2};
use bevy_egui::egui::{self, Align2, Color32, Painter, Shape, Stroke};

use super::{Canvas, Viewpoint};
use crate::{
    app::theme::{self, icons, shapes},
    map::{Grid, Map, PortalKind, Route, Segment},
    paint::joinery,
    table::PortalState,
};

const SMALLEST_GRID_IN_POINTS: f32 = 12.0;
pub const PING_SECONDS: f32 = 1.8;

/// The grid's lines over the part of a map of this `size` that is in `area`, where it is `known`.
pub fn grid(
    painter: &Painter,
    viewpoint: Viewpoint,
    area: egui::Rect,
    (grid, size): (Grid, Vec2),
    known: impl Fn(Vec2) -> bool,
) {
    let shown = viewpoint.cells_in(area).intersect(Rect::from_corners(Vec2::ZERO, size));
    if viewpoint.cell_in_points < SMALLEST_GRID_IN_POINTS || shown.is_empty() {
        return;
    }
    let stroke = (1.0, Color32::from_black_alpha(if grid == Grid::Hex { 170 } else { 100 }));
    for Segment(from, to) in grid.lines(shown) {
        let pieces = (from.distance(to) * 2.0).ceil();
        let at = |piece: f32| from.lerp(to, piece / pieces);
        let is_known: Vec<bool> =
            (0..pieces as u16).map(|piece| known(at(f32::from(piece) + 0.5))).collect();
        let mut start = 0.0;
        for run in is_known.chunk_by(PartialEq::eq) {
            let end = start + run.len() as f32;
            run[0].then(|| line(painter, viewpoint, Segment(at(start), at(end)), stroke));
            start = end;
        }
    }
}

fn line(painter: &Painter, viewpoint: Viewpoint, segment: Segment, stroke: impl Into<Stroke>) {
    painter.line_segment([segment.0, segment.1].map(|end| viewpoint.screen_from_map(end)), stroke);
}

/// An open door stands swung on its hinge.
pub fn portal(
    painter: &Painter,
    viewpoint: Viewpoint,
    span: Segment,
    PortalState { kind, open, locked }: PortalState,
) {
    let cell = viewpoint.cell_in_points;
    let middle = viewpoint.screen_from_map(span.middle());
    if !painter.clip_rect().expand(2.0 * cell * (span.length() + 0.5)).contains(middle) {
        return;
    }
    let edge = Stroke::new((cell * 0.028).max(0.6), theme::VOID);
    for (outline, (red, green, blue)) in joinery(kind, span, open) {
        let corners = outline.into_iter().map(|corner| viewpoint.screen_from_map(corner)).collect();
        painter.add(Shape::convex_polygon(corners, Color32::from_rgb(red, green, blue), edge));
    }
    let secret = (kind == PortalKind::SecretDoor).then_some(icondata_mdi::MdiEyeOff);
    if let Some(glyph) = locked.then_some(icondata_mdi::MdiLock).or(secret).filter(|_| !open) {
        let side = (cell * 0.36).max(11.0);
        painter.circle_filled(middle, side * 0.7, theme::PANEL);
        icons::paint(painter, glyph, middle, side, theme::TEXT);
    }
}

/// What the map file says about walls, for the GM to compare with its picture.
pub fn walls(painter: &Painter, viewpoint: Viewpoint, map: &Map) {
    map.all_walls()
        .into_iter()
        .for_each(|wall| line(painter, viewpoint, wall, (2.0, theme::ACCENT)));
    map.objects.iter().for_each(|side| line(painter, viewpoint, *side, (1.5, theme::HEALTH)));
}

pub fn drawing(painter: &Painter, viewpoint: Viewpoint, stroke: &[Vec2]) {
    let points: Vec<egui::Pos2> =
        stroke.iter().map(|point| viewpoint.screen_from_map(*point)).collect();
    let width = (viewpoint.cell_in_points * 0.07).max(2.0);
    painter.add(Shape::line(points.clone(), (width + 2.0, theme::VOID)));
    painter.add(Shape::line(points, (width, theme::TEXT)));
}

/// A way across the map, with its length at the end.
pub fn route(canvas: Canvas, route: &Route) {
    let Canvas { painter, viewpoint, scale, text: text_size, .. } = canvas;
    let points: Vec<egui::Pos2> =
        route.points.iter().map(|point| viewpoint.screen_from_map(*point)).collect();
    let Some(&end) = points.last() else { return };
    let width = text_size * 0.2;
    painter.add(Shape::line(points.clone(), (width + 3.0, theme::VOID)));
    painter.add(Shape::line(points, (width, theme::ACCENT)));
    painter.circle_filled(end, width * 1.5, theme::ACCENT);
    label(painter, viewpoint, end, &scale.length(route.cost_in_cells), text_size);
}

/// A few words just above the cell at `point`.
pub fn label(
    painter: &Painter,
    viewpoint: Viewpoint,
    point: egui::Pos2,
    text: &str,
    text_size: f32,
) {
    let above = point - egui::vec2(0.0, viewpoint.cell_in_points * 0.55 + 4.0);
    shapes::pill(
        painter,
        above,
        Align2::CENTER_BOTTOM,
        text,
        theme::bold(text_size),
        theme::ACCENT,
    );
}

/// Rings that spread from a point as `progress` goes from 0 to 1.
pub fn ping(painter: &Painter, viewpoint: Viewpoint, at: Vec2, progress: f32) {
    let (centre, reach) = (viewpoint.screen_from_map(at), viewpoint.cell_in_points.max(30.0) * 1.3);
    for phase in [0.0, 0.5] {
        let spread = (progress * 2.5 + phase).fract();
        // Edged in black, or it would be lost on a torchlit floor.
        for (width, color) in [(0.15, theme::VOID), (0.08, theme::ACCENT)] {
            let stroke = (reach * width, color.gamma_multiply(1.0 - spread.powi(3)));
            painter.circle_stroke(centre, reach * (spread - width / 2.0).max(0.0), stroke);
        }
    }
    painter.circle(centre, reach * 0.1, theme::ACCENT, (2.0, theme::VOID));
}
