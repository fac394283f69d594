//! The grid, doors and walls, painted over the map's picture.

use bevy::math::Vec2;
use bevy_egui::egui::{Color32, Painter, Shape, Stroke};

use super::Viewpoint;
use crate::{
    app::theme::{self, icons},
    map::{Map, Portal, PortalKind, Segment},
};

const SMALLEST_GRID_IN_POINTS: f32 = 8.0;

pub fn grid(painter: &Painter, viewpoint: Viewpoint, size: Vec2) {
    if viewpoint.cell_in_points < SMALLEST_GRID_IN_POINTS {
        return;
    }
    let stroke = Stroke::new(1.0, Color32::from_black_alpha(95));
    let far = viewpoint.screen_from_map(size);
    for column in (1..size.x.ceil() as u16).map(f32::from) {
        painter.vline(
            viewpoint.screen_from_map(Vec2::X * column).x,
            viewpoint.origin.y..=far.y,
            stroke,
        );
    }
    for row in (1..size.y.ceil() as u16).map(f32::from) {
        painter.hline(
            viewpoint.origin.x..=far.x,
            viewpoint.screen_from_map(Vec2::Y * row).y,
            stroke,
        );
    }
}

fn line(painter: &Painter, viewpoint: Viewpoint, segment: Segment, stroke: impl Into<Stroke>) {
    painter.line_segment([segment.0, segment.1].map(|end| viewpoint.screen_from_map(end)), stroke);
}

/// An open door stands swung on its hinge.
pub fn portal(painter: &Painter, viewpoint: Viewpoint, Portal { kind, span }: Portal, open: bool) {
    let cell = viewpoint.cell_in_points;
    let leaf = if open {
        Segment(span.0, span.0 + Vec2::from_angle(1.2).rotate(span.1 - span.0))
    } else {
        span
    };
    let (width, color) = match kind {
        PortalKind::Door => (0.17, theme::WOOD),
        PortalKind::SecretDoor => (0.17, theme::MIND),
        PortalKind::Window => (0.07, theme::HERO),
    };
    line(painter, viewpoint, leaf, (cell * (width + 0.05), theme::VOID));
    line(painter, viewpoint, leaf, (cell * width, color));
    if kind == PortalKind::SecretDoor && !open {
        icons::paint(
            painter,
            icondata_mdi::MdiEyeOff,
            viewpoint.screen_from_map(span.middle()),
            cell * 0.4,
            theme::TEXT,
        );
    }
}

/// What the map file says about walls and lights, for the GM to compare with its picture.
pub fn workings(painter: &Painter, viewpoint: Viewpoint, map: &Map) {
    map.all_walls()
        .into_iter()
        .for_each(|wall| line(painter, viewpoint, wall, (2.0, theme::ACCENT)));
    map.objects.iter().for_each(|side| line(painter, viewpoint, *side, (1.5, theme::HEALTH)));
    for light in &map.lights {
        let (centre, (red, green, blue)) = (viewpoint.screen_from_map(light.at), light.color);
        let color = Color32::from_rgb(red, green, blue);
        painter.add(Shape::circle_stroke(
            centre,
            light.range * viewpoint.cell_in_points,
            (1.0, color),
        ));
        painter.circle_filled(centre, 10.0, theme::PANEL);
        icons::paint(painter, icondata_mdi::MdiLightbulb, centre, 14.0, color);
    }
}
