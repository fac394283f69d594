//! Things painted the same way in lists, on the map and on the TV.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy_egui::egui::{
    self, Align2, Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2,
};

use super::{ACCENT, FAINT, FOE, HERO, MIND, PANEL, RAISED, TEXT, VOID, icons};
use crate::table::{Attachment, Clock, ClockKind, Figure, Gauge, Icon, Mark, Side};

/// A creature's icon in a ring of its side's colour. A foe's ring is also notched.
pub fn portrait(
    painter: &Painter,
    centre: Pos2,
    radius: f32,
    icon: Icon,
    side: Side,
    standing: bool,
) {
    let (ring, ink) = if standing { (super::of_side(side), TEXT) } else { (FAINT, FAINT) };
    let width = (radius * 0.13).max(1.5);
    if side == Side::Foes {
        for corner in [1.0, 3.0, 5.0, 7.0].map(|eighth| Vec2::angled(TAU * eighth / 8.0)) {
            let (base, across) = (centre + corner * radius * 0.92, corner.rot90() * radius * 0.2);
            let spike = vec![base + across, centre + corner * radius * 1.2, base - across];
            painter.add(Shape::convex_polygon(spike, ring, Stroke::NONE));
        }
    }
    painter.circle_filled(centre, radius, ring);
    painter.circle_filled(centre, radius - width, PANEL);
    icons::paint(painter, icons::of(icon), centre, radius * 1.15, ink);
}

/// A portrait with the creature's own picture, if it has one.
pub fn likeness(painter: &Painter, centre: Pos2, radius: f32, figure: &Figure, standing: bool) {
    portrait(painter, centre, radius, figure.icon, figure.side, standing);
    own_picture(painter, centre, radius, figure.picture.as_ref(), standing);
}

/// Laid over a portrait, inside its ring.
pub fn own_picture(
    painter: &Painter,
    centre: Pos2,
    radius: f32,
    picture: Option<&Attachment>,
    standing: bool,
) {
    let tint = if standing { Color32::WHITE } else { FAINT };
    if let Some(picture) = picture {
        painter.circle_filled(centre, radius * 0.87, PANEL);
        super::pictures::disc(painter, centre, radius * 0.87, picture, tint);
    }
}

pub fn bar(painter: &Painter, rect: Rect, gauge: &Gauge, color: Color32) {
    let share = gauge.now as f32 / gauge.most.unwrap_or(1).max(1) as f32;
    painter.rect_filled(rect, rect.height() / 2.0, VOID);
    if gauge.now > 0 {
        let width = (rect.width() * share.min(1.0)).max(rect.height());
        painter.rect_filled(rect.with_max_x(rect.left() + width), rect.height() / 2.0, color);
    }
}

pub fn mark(painter: &Painter, centre: Pos2, radius: f32, mark: &Mark) {
    if let Some(turns) = mark.countdown {
        return countdown(painter, centre, radius, turns);
    }
    painter.circle(centre, radius, if mark.helpful { HERO } else { ACCENT }, (radius * 0.12, VOID));
    icons::paint(painter, icons::of(mark.icon), centre, radius * 1.45, VOID);
}

/// The turns until something can be used again. A ring, since a map's notes are discs.
pub fn countdown(painter: &Painter, centre: Pos2, radius: f32, turns: u8) {
    painter.circle(centre, radius * 0.9, VOID, (radius * 0.2, MIND));
    number(painter, centre, radius * 0.92, turns.into(), TEXT);
}

/// A creature's place in the turn order.
pub fn place(painter: &Painter, centre: Pos2, radius: f32, place: u16) {
    painter.circle(centre, radius, TEXT, (radius * 0.14, VOID));
    number(painter, centre, radius, place, VOID);
}

fn number(painter: &Painter, centre: Pos2, radius: f32, number: u16, ink: Color32) {
    let font = super::bold(
        (radius
            * match number {
                ..10 => 1.55,
                10..100 => 1.25,
                _ => 0.95,
            })
        .round(),
    );
    painter.text(centre, Align2::CENTER_CENTER, number.to_string(), font, ink);
}

pub fn clock(painter: &Painter, centre: Pos2, radius: f32, clock: &Clock) {
    let sections = f32::from(clock.sections);
    let rim = |section: f32| centre + radius * Vec2::angled(TAU * section / sections - FRAC_PI_2);
    let filled = if clock.kind == ClockKind::Threat { FOE } else { ACCENT };
    for section in 0..clock.sections {
        let arc = (0..=8u8).map(|step| rim(f32::from(section) + f32::from(step) / 8.0));
        let color = if section < clock.filled { filled } else { super::HOVERED };
        painter.add(Shape::convex_polygon(
            [centre].into_iter().chain(arc).collect(),
            color,
            Stroke::NONE,
        ));
    }
    for section in 0..clock.sections {
        painter.line_segment([centre, rim(section.into())], (radius * 0.08, VOID));
    }
    painter.circle_stroke(centre, radius, (radius * 0.08, RAISED));
}

/// One line of text, cut short with an ellipsis at `width`.
pub fn clipped_text(
    painter: &Painter,
    at: Pos2,
    align: Align2,
    text: &str,
    font: FontId,
    color: Color32,
    width: f32,
) -> Rect {
    let mut job = egui::text::LayoutJob::simple_singleline(text.to_owned(), font, color);
    job.wrap = egui::text::TextWrapping::truncate_at_width(width.max(1.0));
    let galley = painter.layout_job(job);
    let rect = align.anchor_size(at, galley.size());
    painter.galley(rect.min, galley, color);
    rect
}

/// Text with a dark edge, to be read over any map.
pub fn outlined_text(painter: &Painter, centre: Pos2, text: &str, font: FontId, color: Color32) {
    let edge = font.size * 0.07;
    let galley = painter.layout_no_wrap(text.to_owned(), font, Color32::PLACEHOLDER);
    let corner = centre - galley.size() / 2.0;
    for step in 0..12u8 {
        let offset = edge * Vec2::angled(TAU * f32::from(step) / 12.0);
        painter.galley(corner + offset, galley.clone(), Color32::from_black_alpha(color.a()));
    }
    painter.galley(corner, galley, color);
}

/// A few words on a rounded plate.
pub fn pill(
    painter: &Painter,
    at: Pos2,
    align: Align2,
    text: &str,
    font: FontId,
    color: Color32,
) -> Rect {
    let padding = vec2(font.size * 0.45, font.size * 0.05);
    let galley = painter.layout_no_wrap(text.to_owned(), font, color);
    let rect = align.anchor_size(at, galley.size() + 2.0 * padding);
    painter.rect_filled(rect, rect.height() / 2.0, PANEL);
    painter.galley(rect.min + padding, galley, color);
    rect
}
