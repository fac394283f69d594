//! Doors, windows and portcullises, as convex pieces that both the painter and the board can draw.

use std::f32::consts::TAU;

use bevy::math::Vec2;

use super::{
    canvas::Canvas,
    masonry::SHADOW_WAY,
    palette::{BLACK, SECRET, rgb, solid, wash},
    trace::{rings, shifted},
};
use crate::map::{Map, Outline, PortalKind, Rgb, Segment};

const OAK: Rgb = rgb(0xa86a32);
const IRON: Rgb = rgb(0x3c404b);
const STEEL: Rgb = rgb(0xb4bcc9);
const GLASS: Rgb = rgb(0xa5dcf2);
const JAMB: Rgb = rgb(0x8d93a6);
const SILL: Rgb = rgb(0xa79f90);
/// How far an open door stands from shut, in radians.
const SWING: f32 = 1.25;
const MOST_BARS: f32 = 60.0;

/// From `start` to `end` cells along a line, and `width` across.
fn plank(line: Segment, start: f32, end: f32, width: f32) -> Outline {
    let way = (line.1 - line.0).normalize_or(Vec2::X);
    let (from, to, half) = (line.0 + way * start, line.0 + way * end, way.perp() * width / 2.0);
    vec![from - half, to - half, to + half, from + half]
}

fn stud(centre: Vec2, radius: f32) -> Outline {
    (0..10_u8)
        .map(|side| centre + radius * Vec2::from_angle(TAU * f32::from(side) / 10.0))
        .collect()
}

/// The pieces from the bottom up, each with its colour and meant to have a dark edge.
pub fn joinery(kind: PortalKind, span: Segment, open: bool) -> Vec<(Outline, Rgb)> {
    let length = span.length();
    let jamb = (length / 4.0).min(0.1);
    let inside = |width: f32| plank(span, jamb, length - jamb, width);
    let mut pieces = Vec::new();
    match kind {
        PortalKind::Door | PortalKind::SecretDoor => {
            // The picture has wall where a secret door is, which its sill covers.
            let is_secret = kind == PortalKind::SecretDoor;
            pieces.extend((open && is_secret).then(|| (inside(0.4), SILL)));
            let color = match (is_secret, open) {
                (false, _) => OAK,
                (true, false) => SECRET,
                (true, true) => JAMB,
            };
            let hinges = [span.0.move_towards(span.1, jamb), span.1.move_towards(span.0, jamb)];
            let leaves = if length > 1.6 { 2 } else { 1 };
            let reach = (length - 2.0 * jamb) / leaves as f32;
            for (hinge, side) in hinges.into_iter().zip([1.0, -1.0]).take(leaves) {
                let turn = Vec2::from_angle(if open { side * SWING } else { 0.0 });
                let leaf = Segment(hinge, hinge + turn.rotate(span.1 - span.0) * side);
                pieces.push((plank(leaf, 0.0, reach, 0.18), color));
                let bands =
                    [0.2, 0.8].map(|at| plank(leaf, at * reach - 0.02, at * reach + 0.02, 0.2));
                pieces.extend(bands.map(|band| (band, IRON)).into_iter().filter(|_| !is_secret));
            }
        }
        PortalKind::Window => {
            pieces.push((inside(0.22), SILL));
            let pane = if open { 0.18 } else { 0.5 } * (length - 2.0 * jamb);
            let panes = [jamb, length - jamb - pane].map(|at| plank(span, at, at + pane, 0.09));
            pieces.extend(panes.map(|pane| (pane, GLASS)));
        }
        PortalKind::Portcullis => {
            // Raised, it leaves only the holes that its bars drop into.
            pieces.extend((!open).then(|| (inside(0.05), IRON)));
            let gaps = (length / 0.2).round().clamp(2.0, MOST_BARS);
            let bars = (1..gaps as u8).map(|bar| span.0.lerp(span.1, f32::from(bar) / gaps));
            let (radius, color) = if open { (0.028, IRON) } else { (0.058, STEEL) };
            pieces.extend(bars.map(|at| (stud(at, radius), color)));
        }
    }
    pieces.extend([-0.06, length - jamb].map(|at| (plank(span, at, at + jamb + 0.06, 0.32), JAMB)));
    pieces
}

/// All shut. A secret door is part of the wall.
pub fn paint(canvas: &mut Canvas, map: &Map) {
    let palette = canvas.palette;
    for portal in map.portals.iter().filter(|portal| portal.kind != PortalKind::SecretDoor) {
        if !canvas.shows(portal.span.middle(), portal.span.length() / 2.0 + 0.4) {
            continue;
        }
        let pieces = joinery(portal.kind, portal.span, false);
        if canvas.is_detailed() && !palette.is_ink() {
            let all = rings(pieces.iter().map(|(outline, _)| outline));
            canvas.fill(&shifted(&all, SHADOW_WAY * 0.06), &wash(BLACK, 0.3));
        }
        for (outline, color) in pieces {
            let (color, edge) = match (palette.is_ink(), color) {
                (false, JAMB) => (palette.wall, 0.028),
                (false, color) => (color, 0.028),
                (true, IRON) if portal.kind == PortalKind::Door => continue,
                (true, OAK | SILL) => (palette.floor[1], 0.04),
                (true, GLASS) => (palette.water[1], 0.016),
                (true, IRON) => (palette.floor[1], 0.016),
                (true, _) => (palette.wall, 0.016),
            };
            let piece = rings([outline]);
            canvas.fill(&piece, &solid(color));
            canvas.stroke(&piece, edge, &solid(palette.outline));
        }
    }
}
