//! What only the GM may see: room numbers, encounters, traps, treasure, secret doors and locks.

use bevy::math::Vec2;
use tiny_skia::{Stroke, StrokeDash};

use super::{
    art::signs,
    canvas::Canvas,
    lettering,
    palette::{BLACK, SECRET, VOID, WHITE, rgb, solid, wash},
    trace::{Trace, discs, lines, overlap, placed, rings},
};
use crate::map::{Map, PortalKind, Rgb};

const RED: Rgb = rgb(0xe0605a);
const GOLD: Rgb = rgb(0xe8b04a);
const PALE: Rgb = rgb(0xece6d8);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Badge {
    Room(usize),
    Encounter,
    /// The encounter that the dungeon is about.
    Focus,
    Trap,
    Treasure,
    SecretDoor,
    Lock,
}

impl Badge {
    pub fn paint(self, canvas: &mut Canvas, at: Vec2, radius: f32) {
        if !canvas.shows(at, 1.5 * radius) {
            return;
        }
        let color = match self {
            Self::Room(_) | Self::SecretDoor => SECRET,
            Self::Encounter | Self::Focus | Self::Trap => RED,
            Self::Treasure => GOLD,
            Self::Lock => PALE,
        };
        let (ground, ink, edge) = match (canvas.palette.printed, self) {
            (true, Self::Room(_) | Self::Focus) => (BLACK, WHITE, WHITE),
            (true, _) => (WHITE, BLACK, BLACK),
            (false, Self::Room(_) | Self::Focus) => (color, VOID, VOID),
            (false, _) => (rgb(0x1b1e27), color, color),
        };
        let disc = discs([(at, radius)]);
        canvas.fill(&disc, &solid(ground));
        canvas.stroke(&disc, radius * 0.12, &solid(edge));
        let sized = |size: f32| placed(at, 0.0, Vec2::splat(radius * size));
        let sign = |sign: Trace| sign?.transform(sized(0.01));
        let face = match self {
            Self::Room(number @ ..10) => lettering::outline(&number.to_string(), sized(1.45)),
            Self::Room(number @ ..100) => lettering::outline(&number.to_string(), sized(1.25)),
            Self::Room(number) => lettering::outline(&number.to_string(), sized(0.95)),
            Self::SecretDoor => lettering::outline("S", sized(1.5)),
            Self::Encounter | Self::Focus => sign(signs::swords()),
            Self::Trap => sign(signs::warning()),
            Self::Treasure => sign(signs::gem()),
            Self::Lock => sign(signs::padlock()),
        };
        canvas.fill(&face, &solid(ink));
    }
}

pub fn paint(canvas: &mut Canvas, map: &Map) {
    let printed = canvas.palette.printed;
    // However far out the view is, a number can be read.
    let radius = canvas.pixels(if printed { 20.0 } else { 8.0 }).max(0.36);
    let small = if canvas.is_detailed() { 0.85 } else { 0.6 } * radius;
    let view = canvas.cells.inflate(radius);
    for trap in map.traps.iter().filter(|trap| overlap(trap.shape.bounds(), view)) {
        let (area, color) = (rings(trap.shape.rings()), if printed { BLACK } else { RED });
        let width = canvas.pixels(1.2).max(0.05);
        let dash = StrokeDash::new(vec![3.0 * width, 2.0 * width], 0.0);
        canvas.fill(&area, &wash(color, if printed { 0.08 } else { 0.22 }));
        canvas.stroke_with(&area, &Stroke { width, dash, ..Stroke::default() }, &solid(color));
        Badge::Trap.paint(canvas, map.mark_of(trap), small);
    }
    for portal in &map.portals {
        let (span, is_secret) = (portal.span, portal.kind == PortalKind::SecretDoor);
        let mut at = span.middle();
        if is_secret && canvas.shows(at, span.length() + radius) {
            canvas.stroke(&lines([span]), 0.1, &solid(if printed { WHITE } else { SECRET }));
            Badge::SecretDoor.paint(canvas, at, 0.85 * small);
            at += (span.1 - span.0).normalize_or_zero() * 1.3 * small;
        }
        if portal.locked {
            Badge::Lock.paint(canvas, at, 0.7 * small);
        }
    }
    map.treasures.iter().for_each(|treasure| Badge::Treasure.paint(canvas, treasure.at, small));
    for ambush in &map.ambushes {
        let badge = if ambush.focal { Badge::Focus } else { Badge::Encounter };
        badge.paint(canvas, ambush.at, small);
    }
    for (note, number) in map.notes.iter().zip(1..) {
        Badge::Room(number).paint(canvas, note.at, radius);
    }
}
