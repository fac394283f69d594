//! What a map is stocked with, as the GM alone sees it.

use bevy::math::Vec2;
use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Shape};
use icondata_mdi as mdi;

use super::Viewpoint;
use crate::{
    app::theme::{
        self,
        icons::{self, Glyph},
    },
    map::{Ambush, Flight, Stairs, Trap, Treasure},
};

/// Of every marker, in points.
pub fn radius(viewpoint: Viewpoint) -> f32 {
    (viewpoint.cell_in_points * 0.36).clamp(8.0, 15.0)
}

pub fn note(painter: &Painter, viewpoint: Viewpoint, at: Vec2, number: usize) {
    let (centre, radius) = (viewpoint.screen_from_map(at), radius(viewpoint));
    painter.circle(centre, radius, theme::MIND, (1.5, theme::VOID));
    let font = theme::bold((radius * if number < 100 { 1.25 } else { 0.95 }).round());
    painter.text(centre, Align2::CENTER_CENTER, number.to_string(), font, theme::VOID);
}

pub fn ambush(painter: &Painter, viewpoint: Viewpoint, ambush: &Ambush, spent: bool) {
    let glyph = if ambush.focal { mdi::MdiCrown } else { mdi::MdiSwordCross };
    badge(painter, viewpoint, ambush.at, glyph, theme::FOE, spent);
}

/// `mark` is from `Map::mark_of`.
pub fn trap(painter: &Painter, viewpoint: Viewpoint, trap: &Trap, mark: Vec2, spent: bool) {
    let ink = if spent { theme::FAINT } else { theme::FOE };
    for ring in trap.shape.rings() {
        let closed = ring.iter().chain(ring.first());
        let points: Vec<Pos2> = closed.map(|point| viewpoint.screen_from_map(*point)).collect();
        painter.add(Shape::line(points.clone(), (3.5, theme::wash(theme::VOID, 0.7))));
        let dash = (viewpoint.cell_in_points * 0.16).max(4.0);
        painter.extend(Shape::dashed_line(&points, (2.0, ink), dash, dash * 0.7));
    }
    badge(painter, viewpoint, mark, mdi::MdiAlert, theme::FOE, spent);
}

pub fn treasure(painter: &Painter, viewpoint: Viewpoint, treasure: &Treasure, spent: bool) {
    badge(painter, viewpoint, treasure.at, mdi::MdiTreasureChest, theme::ACCENT, spent);
}

pub fn stairs(painter: &Painter, viewpoint: Viewpoint, stairs: &Stairs) {
    let glyph = if stairs.flight == Flight::Up { mdi::MdiStairsUp } else { mdi::MdiStairsDown };
    badge(painter, viewpoint, stairs.at, glyph, theme::HERO, false);
}

/// One that is spent is hollow as well as grey.
fn badge(
    painter: &Painter,
    viewpoint: Viewpoint,
    at: Vec2,
    glyph: Glyph,
    color: Color32,
    spent: bool,
) {
    let (centre, radius) = (viewpoint.screen_from_map(at), radius(viewpoint));
    let (fill, edge, ink) = if spent {
        (theme::PANEL, theme::FAINT, theme::FAINT)
    } else {
        (color, theme::VOID, theme::VOID)
    };
    painter.circle(centre, radius, fill, (1.5, edge));
    icons::paint(painter, glyph, centre, (radius * 1.4).round(), ink);
}
