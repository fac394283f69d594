//! The dice that stay on the table beside a creature.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy_egui::egui::{Align2, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::crowd;
use crate::{
    app::theme,
    dice::DieSize,
    table::{Counts, Figure, Hand, RestingDie},
};

/// Under a smaller token there is room only for the counts.
const SMALLEST_RADIUS_FOR_DICE: f32 = 11.0;
const SMALLEST_NUMBERED_DIE: f32 = 11.0;

/// The first letter of its name, and its wins.
fn brief(hand: &Hand) -> String {
    format!("{}{}", hand.label.chars().take(1).collect::<String>(), hand.wins)
}

/// A plate on a free side of each token, given with its middle and radius, and a row on it for each
/// hand. With no side free, or far out, there are only the counts. Of a crowd's hands, only the
/// acting creature's are shown.
pub fn paint(painter: &Painter, tokens: &[(&Figure, Pos2, f32)]) {
    let standing = || tokens.iter().filter(|(figure, ..)| figure.condition.is_standing());
    let holding = || standing().filter(|(figure, ..)| !figure.bearing.hands.is_empty());
    let are_few = holding().count() <= crowd::FEW;
    let body =
        |centre: Pos2, radius: f32| Rect::from_center_size(centre, Vec2::splat(radius * 1.9));
    let mut taken: Vec<Rect> =
        standing().map(|(_, centre, radius)| body(*centre, *radius)).collect();
    for &(figure, centre, radius) in holding().filter(|(figure, ..)| are_few || figure.acting) {
        let hands = &figure.bearing.hands;
        let text = (radius * 0.46).round().clamp(10.0, 26.0);
        let size = vec2((radius * 2.2).max(text * 3.8), text * 1.1 * hands.len() as f32);
        let sides = [
            (Align2::CENTER_TOP, Vec2::DOWN),
            (Align2::LEFT_CENTER, Vec2::RIGHT),
            (Align2::RIGHT_CENTER, Vec2::LEFT),
            (Align2::CENTER_BOTTOM, Vec2::UP),
        ];
        let free = sides
            .map(|(align, way)| align.anchor_size(centre + way * radius * 1.18, size))
            .into_iter()
            .find(|plate| taken.iter().all(|other| !other.intersects(*plate)));
        match free.filter(|_| radius >= SMALLEST_RADIUS_FOR_DICE) {
            Some(plate) => {
                taken.push(plate);
                rows(painter, plate, text, hands);
            }
            None => counts(painter, centre + vec2(0.0, radius * 1.15), text, hands),
        }
    }
}

fn counts(painter: &Painter, top: Pos2, text: f32, hands: &[Hand]) {
    let counts: Vec<String> = hands.iter().map(brief).collect();
    let counts = painter.layout_no_wrap(counts.join(" "), theme::bold(text), theme::TEXT);
    let rect = Align2::CENTER_TOP.anchor_size(top, vec2(counts.size().x + 4.0, text + 1.0));
    painter.rect_filled(rect, 3, theme::PANEL);
    painter.galley(rect.center() - counts.size() / 2.0, counts, theme::TEXT);
}

fn rows(painter: &Painter, whole: Rect, text: f32, hands: &[Hand]) {
    let row = whole.size() / vec2(1.0, hands.len() as f32);
    painter.rect_filled(whole, text * 0.3, theme::PANEL);
    for (hand, place) in hands.iter().zip(0u8..) {
        let rect = Rect::from_min_size(whole.min + vec2(0.0, row.y * f32::from(place)), row);
        let rect = rect.shrink2(vec2(text * 0.2, 0.0));
        let (at, font) = (rect.left_center(), theme::bold(text));
        let count = painter.text(at, Align2::LEFT_CENTER, brief(hand), font, theme::TEXT);
        dice(painter, rect.with_min_x(count.right() + text * 0.15), &hand.dice);
    }
}

/// As large as will fit in `rect`, on two lines if that makes them larger.
pub fn dice(painter: &Painter, rect: Rect, dice: &[RestingDie]) {
    let fit = |lines: usize| {
        let across = dice.len().div_ceil(lines).max(1);
        (lines, across, (rect.width() / across as f32).min(rect.height() / lines as f32))
    };
    let (lines, across, side) = if fit(2).2 > fit(1).2 { fit(2) } else { fit(1) };
    let first = rect.left_center() + vec2(side, side - side * lines as f32) / 2.0;
    for (index, resting) in dice.iter().enumerate() {
        let slot = vec2((index % across) as f32, (index / across) as f32);
        die(painter, first + slot * side, side, *resting);
    }
}

fn die(painter: &Painter, centre: Pos2, side: f32, RestingDie { size, value, counts }: RestingDie) {
    let (fill, ink) = match counts {
        Counts::Win => (theme::ACCENT, theme::VOID),
        Counts::Miss => (theme::FAINT, theme::TEXT),
        Counts::Lost => (theme::HOVERED, theme::MUTED),
    };
    let corners: u8 = match size {
        DieSize::D4 => 3,
        DieSize::D6 => 0,
        DieSize::D8 => 4,
        DieSize::D10 => 5,
        _ => 6,
    };
    if corners == 0 {
        let square = Rect::from_center_size(centre, Vec2::splat(side * 0.84));
        painter.rect_filled(square, side * 0.16, fill);
    } else {
        let angle = |corner| TAU * f32::from(corner) / f32::from(corners) - FRAC_PI_2;
        let rim = (0..corners).map(|corner| centre + Vec2::angled(angle(corner)) * side * 0.54);
        painter.add(Shape::convex_polygon(rim.collect(), fill, Stroke::NONE));
    }
    if let Some(value) = value.filter(|_| side >= SMALLEST_NUMBERED_DIE) {
        let font = theme::bold((side * 0.62).round());
        painter.text(centre, Align2::CENTER_CENTER, value.to_string(), font, ink);
    }
    if counts == Counts::Lost {
        let slash = vec2(0.45, -0.45) * side;
        painter.line_segment([centre - slash, centre + slash], ((side * 0.1).max(1.0), theme::FOE));
    }
}
