//! Flagstones, water, walls and the hatched rock around them.

use std::f32::consts::PI;

use bevy::math::Vec2;
use tiny_skia::{Color, FillRule, LineCap, LineJoin, Mask, Paint, Path, PathBuilder, Rect, Stroke};

use super::{Canvas, ink, lines, rings};
use crate::{
    dice::Generator,
    map::{Map, Outline, PortalKind, Segment, outlines},
};

const WALL_WIDTH: f32 = 0.2;

impl Canvas {
    fn fill(&mut self, path: Option<&Path>, paint: &Paint, mask: Option<&Mask>) {
        if let Some(path) = path {
            self.pixmap.fill_path(path, paint, FillRule::EvenOdd, self.pixels_from_cells, mask);
        }
    }

    fn stroke(&mut self, path: Option<&Path>, width: f32, paint: &Paint, mask: Option<&Mask>) {
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some(path) = path {
            self.pixmap.stroke_path(path, paint, &stroke, self.pixels_from_cells, mask);
        }
    }
}

pub(super) fn draw(canvas: &mut Canvas, map: &Map) -> Option<()> {
    // Seeded, so that a map always looks the same.
    let mut generator = Generator::seeded(0);
    let mut floor = outlines(&map.floors);
    canvas.pixmap.fill(Color::from_rgba8(0x0b, 0x0c, 0x10, 255));
    canvas.stroke(hatching(&floor, &mut generator).as_ref(), 0.022, &ink(156, 164, 196, 255), None);
    let edges = floor.iter().flat_map(|outline| Segment::around(outline));
    let secret = map.portals.iter().filter(|portal| portal.kind == PortalKind::SecretDoor);
    let free = map
        .free_walls()
        .into_iter()
        .chain(map.objects.iter().copied())
        .chain(secret.map(|portal| portal.span));
    let walls = lines(edges.chain(free));
    if floor.is_empty() {
        // An import with walls and no picture does not say where its floor is.
        floor.push(vec![Vec2::ZERO, map.size.with_y(0.0), map.size, map.size.with_x(0.0)]);
    }
    let mut on_floor = Mask::new(canvas.pixmap.width(), canvas.pixmap.height())?;
    on_floor.fill_path(&rings(&floor)?, FillRule::EvenOdd, true, canvas.pixels_from_cells);

    canvas.fill(rings(&floor).as_ref(), &ink(128, 118, 102, 255), None);
    flagstones(canvas, map.size, &on_floor, &mut generator);
    let water = rings(&outlines(&map.water));
    canvas.fill(water.as_ref(), &ink(58, 128, 160, 185), Some(&on_floor));
    canvas.stroke(water.as_ref(), 0.05, &ink(170, 215, 230, 150), Some(&on_floor));

    let pillars = rings(&outlines(&map.pillars));
    for width in [0.42, 0.62, 0.9] {
        canvas.stroke(walls.as_ref(), width, &ink(0, 0, 0, 26), Some(&on_floor));
    }
    canvas.stroke(pillars.as_ref(), 0.2, &ink(0, 0, 0, 50), None);
    canvas.stroke(walls.as_ref(), WALL_WIDTH + 0.05, &ink(30, 33, 43, 255), None);
    canvas.stroke(walls.as_ref(), WALL_WIDTH, &ink(124, 134, 170, 255), None);
    canvas.fill(pillars.as_ref(), &ink(124, 134, 170, 255), None);
    canvas.stroke(pillars.as_ref(), 0.04, &ink(30, 33, 43, 255), None);
    Some(())
}

/// One slab to a cell, each its own shade, with specks and now and then a crack.
fn flagstones(canvas: &mut Canvas, size: Vec2, on_floor: &Mask, generator: &mut Generator) {
    let fine_enough_for_wear = canvas.pixels_from_cells.sx > 24.0;
    let cells = size.ceil().as_uvec2();
    for corner in
        (0..cells.x).flat_map(|x| (0..cells.y).map(move |y| Vec2::new(x as f32, y as f32)))
    {
        let shade = generator.between(0.0, 18.0) as u8;
        let slab = Rect::from_xywh(corner.x + 0.02, corner.y + 0.02, 0.96, 0.96)
            .map(PathBuilder::from_rect);
        canvas.fill(
            slab.as_ref(),
            &ink(184 + shade, 174 + shade, 154 + shade, 255),
            Some(on_floor),
        );
        if !fine_enough_for_wear {
            continue;
        }
        let cracked = generator.between(0.0, 1.0) < 0.14;
        let mut spot =
            || corner + Vec2::new(generator.between(0.08, 0.92), generator.between(0.08, 0.92));
        let specks = lines((0..9).map(|_| spot()).map(|at| Segment(at, at + 0.012)));
        canvas.stroke(specks.as_ref(), 0.03, &ink(90, 80, 66, 48), Some(on_floor));
        if cracked {
            let (start, end) = (spot().with_y(corner.y), spot());
            let bend = start.midpoint(end).lerp(spot(), 0.25);
            let crack = lines([Segment(start, bend), Segment(bend, end)]);
            canvas.stroke(crack.as_ref(), 0.016, &ink(70, 62, 52, 120), Some(on_floor));
        }
    }
}

/// Bundles of three strokes along both sides of every wall. The floor covers the inner ones.
fn hatching(floor: &[Outline], generator: &mut Generator) -> Option<Path> {
    const SPACING: f32 = 0.36;
    let mut strokes = Vec::new();
    for outline in floor {
        let mut along = 0.0;
        for side in Segment::around(outline) {
            let direction = (side.1 - side.0).normalize_or_zero();
            while along < side.length() {
                for outward in [direction.perp(), -direction.perp()] {
                    let centre =
                        side.0 + direction * along + outward * generator.between(0.26, 0.4);
                    let slant = Vec2::from_angle(generator.between(0.0, PI));
                    strokes.extend([-0.1, 0.0, 0.1].map(|offset| {
                        let middle = centre + slant.perp() * offset;
                        Segment(middle - slant * 0.17, middle + slant * 0.17)
                    }));
                }
                along += SPACING;
            }
            along -= side.length();
        }
    }
    lines(strokes)
}
