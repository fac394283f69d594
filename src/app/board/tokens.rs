//! Tokens, with their bars and marks, and the numbers that rise from them.

use std::cmp::Reverse;

use bevy::math::Vec2;
use bevy_egui::egui::{self, Painter, Pos2, Rect, vec2};

use super::{Viewpoint, crowd};
use crate::{
    app::{
        playback::Float,
        theme::{self, icons, pips, shapes},
    },
    named::unnumbered,
    table::{Figure, Scale},
};

/// Between a token and the edge of its cells.
const GAP_IN_CELLS: f32 = 0.07;
/// A token stays large enough to read and to click however far out the view is.
const SMALLEST_RADIUS: f32 = 9.0;
const CELLS_PER_SECOND: f32 = 14.0;
const LONGEST_SLIDE_SECONDS: f32 = 1.2;
const MOST_MARKS: usize = 6;

pub struct Placed<'a> {
    pub figure: &'a Figure,
    pub centre: Pos2,
    pub radius: f32,
    pub opacity: f32,
}

/// For a token `size` cells across.
pub fn radius(viewpoint: Viewpoint, size: u8) -> f32 {
    (viewpoint.cell_in_points * (f32::from(size) / 2.0 - GAP_IN_CELLS)).max(SMALLEST_RADIUS)
}

/// Tokens are painted in this order, so that a rider lies on its mount and can be clicked.
pub fn layer(figure: &Figure) -> impl Ord + use<> {
    (figure.condition.is_standing(), Reverse(figure.size), figure.acting)
}

/// The part of a trail that is still to be walked by a token that was last at `from`.
fn way_from(trail: &[Vec2], from: Vec2, goal: Vec2) -> &[Vec2] {
    let (Some(first), true) = (trail.first(), from != goal && trail.last() == Some(&goal)) else {
        return &[];
    };
    match trail.iter().rposition(|point| point.distance(from) < 0.01) {
        Some(start) => &trail[start..],
        // Its beginning was out of sight.
        None if first.distance(from) < goal.distance(from) => trail,
        None => &[],
    }
}

/// Where the token is on its way along its trail. `slowness` is 1 at normal speed and 0 for none.
pub fn slide(ctx: &egui::Context, figure: &Figure, slowness: f32) -> Vec2 {
    walk(ctx, egui::Id::new(figure.id), figure.pos_in_cells, &figure.trail, slowness)
}

pub fn walk(ctx: &egui::Context, id: egui::Id, goal: Vec2, trail: &[Vec2], slowness: f32) -> Vec2 {
    let now = ctx.input(|input| input.time);
    let (from, _, began) = ctx.data_mut(|data| {
        let walk = data.get_temp_mut_or(id, (goal, goal, now));
        let (from, began) = if walk.1 == goal { (walk.0, walk.2) } else { (walk.1, now) };
        *walk = (if slowness > 0.0 { from } else { goal }, goal, began);
        *walk
    });
    // With no way to walk, as after an undo or a jump through a wall, it is simply there.
    let trail = way_from(trail, from, goal);
    let steps = || trail.windows(2).map(|pair| (pair[0], pair[1], pair[0].distance(pair[1])));
    let length: f32 = steps().map(|(.., length)| length).sum();
    let seconds = slowness * (0.15 + length / CELLS_PER_SECOND).min(LONGEST_SLIDE_SECONDS);
    let mut covered = length * (now - began) as f32 / seconds;
    for (start, end, length) in steps() {
        if covered < length {
            ctx.request_repaint();
            return start.move_towards(end, covered);
        }
        covered -= length;
    }
    goal
}

/// In the order of their layers.
pub fn paint(painter: &Painter, all: &[Placed], scale: Scale) {
    if all.len() > crowd::FEW {
        return crowd::paint(painter, all, scale);
    }
    for &Placed { figure, centre, radius, opacity } in all {
        let mut painter = painter.clone();
        painter.multiply_opacity(opacity);
        token(&painter, centre, radius, figure, scale);
    }
}

pub(super) fn strip(centre: Pos2, radius: f32) -> Rect {
    Rect::from_center_size(
        centre + vec2(0.0, radius * 1.02),
        vec2(radius * 1.7, (radius * 0.26).max(3.0)),
    )
}

pub(super) fn font(radius: f32) -> egui::FontId {
    theme::bold((radius * 0.62).round().clamp(9.0, 40.0))
}

/// It tells apart creatures that share a picture.
pub(super) fn number(figure: &Figure) -> Option<&str> {
    unnumbered(&figure.name).1
}

fn token(painter: &Painter, centre: Pos2, radius: f32, figure: &Figure, scale: Scale) {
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
    shapes::likeness(painter, centre, radius, figure, standing);
    if !standing {
        return badges(painter, centre, radius, figure, scale);
    }
    let strip = strip(centre, radius);
    match figure.gauges.first() {
        Some(gauge) if gauge.kind.has_pips() => pip_rows(painter, strip, figure),
        Some(gauge) => {
            painter.rect_filled(strip.expand(1.0), strip.height(), theme::VOID);
            shapes::bar(painter, strip, gauge, theme::of_gauge(gauge.kind, figure.condition));
        }
        None => {}
    }
    badges(painter, centre, radius, figure, scale);
    place(painter, centre, radius, figure);
    if let Some(number) = number(figure) {
        let at = centre + vec2(-0.78, 0.5) * radius;
        shapes::outlined_text(painter, at, number, font(radius), theme::TEXT);
    }
}

/// Whatever only some tokens have.
pub(super) fn badges(painter: &Painter, centre: Pos2, radius: f32, figure: &Figure, scale: Scale) {
    if !figure.condition.is_standing() {
        return icons::paint(painter, icondata_mdi::MdiClose, centre, radius * 2.0, theme::FOE);
    }
    // Everyone can see that a creature is in trouble, even if nobody knows its numbers.
    if figure.gauges.is_empty() && figure.condition.word().is_some() {
        let at = strip(centre, radius).center();
        painter.circle_filled(at, radius * 0.34, theme::VOID);
        icons::paint(painter, icondata_mdi::MdiHeartBroken, at, radius * 0.5, theme::ACCENT);
    }
    for (mark, place) in figure.marks.iter().take(MOST_MARKS).zip(0u8..) {
        let around = egui::Vec2::angled(-0.15 - 0.62 * f32::from(place));
        shapes::mark(painter, centre + around * radius * 1.02, (radius * 0.32).max(5.0), mark);
    }
    if figure.elevation != 0 {
        let height = scale.height(figure.elevation);
        shapes::outlined_text(
            painter,
            centre + vec2(-0.8, if figure.bearing.place.is_some() { -1.5 } else { -0.8 }) * radius,
            &height,
            font(radius),
            theme::HERO,
        );
    }
}

pub(super) fn place(painter: &Painter, centre: Pos2, radius: f32, figure: &Figure) {
    if let Some(place) = figure.bearing.place.filter(|_| figure.condition.is_standing()) {
        let badge = (radius * 0.33).clamp(6.5, 20.0);
        shapes::place(painter, centre + vec2(-0.76, -0.76) * radius, badge, place);
    }
}

/// One row for each gauge, centred on the bar's place and going down from it.
fn pip_rows(painter: &Painter, bar: Rect, figure: &Figure) {
    let mut room = Rect::from_center_size(bar.center(), bar.size() * 1.15);
    for gauge in pips::of(&figure.gauges) {
        let (_, width) = pips::measure(room, &[gauge]);
        let row = Rect::from_center_size(room.center(), vec2(width, room.height()));
        painter.rect_filled(row.expand(1.0), row.height() / 2.0, theme::VOID);
        pips::line(painter, row, &[gauge], figure.condition);
        room = room.translate(vec2(0.0, room.height() + 1.5));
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_walks_only_the_part_of_its_trail_that_is_new() {
        let trail = [0.0, 1.0, 2.0, 3.0].map(|x| Vec2::new(x, 0.0));
        assert_eq!(way_from(&trail, trail[2], trail[3]), &trail[2..]);
        // An undo brings it back from beyond the end.
        assert!(way_from(&trail, Vec2::new(5.0, 0.0), trail[3]).is_empty());
    }
}
