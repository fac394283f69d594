//! The ground that a creature can reach.

use std::collections::BTreeMap;

use bevy::math::Vec2;
use bevy_egui::egui::{Color32, Mesh, Shape};

use super::{Canvas, overlay};
use crate::{app::theme, table::Foothold};

fn color(far: bool) -> Color32 {
    if far { theme::ACCENT } else { theme::HERO }
}

/// Far cells are dotted as well as tinted.
pub fn paint(canvas: Canvas, footholds: &[Foothold]) {
    // A large creature's footholds are corners, which belong to the cell just past them.
    let key = |at: Vec2| canvas.grid.cell(at + 0.01);
    let is_far: BTreeMap<_, _> = footholds.iter().map(|f| (key(f.at), f.far)).collect();
    let shown = || footholds.iter().filter(|foothold| canvas.shows(foothold.at));
    let mut tints = Mesh::default();
    for Foothold { at, far, .. } in shown() {
        canvas.fill(&mut tints, *at, theme::wash(color(*far), if *far { 0.05 } else { 0.2 }));
    }
    canvas.painter.add(tints);
    let width = (canvas.cell() * 0.04).max(1.5);
    for Foothold { at, far, .. } in shown() {
        let ink = Color32::BLACK.lerp_to_gamma(color(*far), 0.75);
        for (side, beyond) in canvas.sides(*at) {
            if is_far.get(&key(beyond)).is_none_or(|other| *other && !far) {
                canvas.line(side, (width, ink));
            }
        }
        far.then(|| canvas.painter.circle_filled(canvas.at(*at), width, ink));
    }
}

/// The one that is pointed at, and what it costs.
pub fn pointed(canvas: Canvas, Foothold { at, far, note }: &Foothold) {
    let corners = canvas.grid.corners(*at).into_iter().map(|corner| canvas.at(corner));
    let edge = ((canvas.cell() * 0.05).max(2.0), theme::TEXT);
    let fill = theme::wash(color(*far), 0.6);
    canvas.painter.add(Shape::convex_polygon(corners.collect(), fill, edge));
    if !note.is_empty() {
        overlay::label(canvas.painter, canvas.viewpoint, canvas.at(*at), note, canvas.text);
    }
}
