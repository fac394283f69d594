//! Mud, water, obstacles, platforms and fog, painted over the map's picture.

use std::{collections::BTreeSet, f32::consts::TAU};

use bevy::math::Vec2;
use bevy_egui::egui::{
    Align2, Color32, Mesh, Rect, Shape, Stroke, StrokeKind, epaint::RectShape, vec2,
};

use super::Canvas;
use crate::{
    app::theme::{self, shapes},
    map::{Cover, Haze, Segment, Terrain, Terrains},
    table::Scale,
};

/// Smaller cells are only tinted.
const SMALLEST_DETAILED_CELL: f32 = 12.0;
const SMALLEST_LABELLED_CELL: f32 = 22.0;
const PUFF_RINGS: u32 = 6;
const PUFF_SPOKES: u32 = 12;

/// What a cell is, in words; nothing for plain floor.
pub fn describe(terrain: Terrain, scale: Scale) -> Vec<String> {
    let Terrain { rough, water, cover, haze, height } = terrain;
    let way = if height > 0 { "up" } else { "down" };
    [
        rough.then(|| "Rough ground".to_owned()),
        water.then(|| "Deep water".to_owned()),
        (cover != Cover::None).then(|| cover.to_string()),
        (haze != Haze::None).then(|| haze.to_string()),
        (height != 0).then(|| format!("{} {way}", scale.length(f32::from(height).abs()))),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// `light` is how brightly the ground at a point is shown, from 0 to 1.
pub fn paint(canvas: Canvas, terrains: &Terrains, light: impl Fn(Vec2) -> f32) {
    let of = |point: Vec2| terrains.get(&canvas.grid.cell(point)).copied().unwrap_or_default();
    let cells: Vec<Cell> = terrains
        .iter()
        .map(|(cell, terrain)| (canvas.grid.centre(*cell), *terrain))
        .filter(|(centre, _)| canvas.shows(*centre))
        .map(|(centre, terrain)| Cell { canvas, centre, terrain, light: light(centre), of: &of })
        .collect();
    let mut tints = Mesh::default();
    cells.iter().for_each(|cell| cell.tint(&mut tints));
    canvas.painter.add(tints);
    if canvas.cell() >= SMALLEST_DETAILED_CELL {
        cells.iter().filter(|cell| cell.terrain.rough).for_each(Cell::mud);
        cells.iter().filter(|cell| cell.terrain.water).for_each(Cell::water);
    }
    cells.iter().for_each(Cell::ledges);
    cells.iter().for_each(Cell::obstacle);
    cells.iter().for_each(Cell::fog);
    if canvas.cell() >= SMALLEST_LABELLED_CELL {
        label_heights(canvas, &cells, terrains);
    }
}

/// One label for each stretch of ground of one height.
fn label_heights(canvas: Canvas, cells: &[Cell], terrains: &Terrains) {
    let mut labelled = BTreeSet::new();
    for Cell { centre, terrain, .. } in cells.iter().filter(|cell| cell.terrain.height != 0) {
        let mut waiting = vec![canvas.grid.cell(*centre)];
        if labelled.contains(&waiting[0]) {
            continue;
        }
        while let Some(cell) = waiting.pop() {
            let level = terrains.get(&cell).is_some_and(|other| other.height == terrain.height);
            if level && labelled.insert(cell) {
                waiting.extend(canvas.grid.neighbours(cell));
            }
        }
        let font = theme::bold((canvas.cell() * 0.27).round().clamp(9.0, canvas.text));
        let words = canvas.scale.height(terrain.height.into());
        shapes::pill(
            canvas.painter,
            canvas.at(*centre),
            Align2::CENTER_CENTER,
            &words,
            font,
            theme::TEXT,
        );
    }
}

struct Cell<'a> {
    canvas: Canvas<'a>,
    centre: Vec2,
    terrain: Terrain,
    light: f32,
    of: &'a dyn Fn(Vec2) -> Terrain,
}

impl Cell<'_> {
    fn ink(&self, color: Color32, opacity: f32) -> Color32 {
        theme::wash(Color32::BLACK.lerp_to_gamma(color, self.light), opacity)
    }

    /// From -1 to 1, and always the same for this cell and `salt`.
    fn scatter(&self, salt: u8) -> f32 {
        let seed = self.centre.dot(Vec2::new(12.9898, 78.233)) + f32::from(salt) * 37.719;
        (seed.sin() * 4375.85).fract()
    }

    fn tint(&self, mesh: &mut Mesh) {
        let Terrain { rough, water, height, .. } = self.terrain;
        let depth = (0.12 + 0.08 * f32::from(height).abs()).min(0.45);
        let tints = [
            (height > 0, self.ink(theme::TEXT, 0.5 * depth)),
            (height < 0, theme::VOID.gamma_multiply(2.0 * depth)),
            (rough, self.ink(theme::MUD, 0.5)),
            (water, self.ink(theme::WATER, 0.55)),
        ];
        for (_, color) in tints.into_iter().filter(|(has, _)| *has) {
            self.canvas.fill(mesh, self.centre, color);
        }
    }

    fn mud(&self) {
        let (canvas, cell) = (self.canvas, self.canvas.cell());
        for (spot, salt) in [(-0.22, -0.2), (0.24, -0.04), (-0.06, 0.26)].into_iter().zip(0u8..) {
            let nudge = Vec2::new(self.scatter(salt), self.scatter(salt + 3)) * 0.06;
            let (middle, along) = (
                self.centre + Vec2::from(spot) + nudge,
                Vec2::from_angle(-0.8 + 0.5 * self.scatter(salt + 6)),
            );
            for (across, half) in [(-0.07, 0.07), (0.0, 0.12), (0.07, 0.07)] {
                let middle = middle + along.perp() * across;
                let stroke = ((cell * 0.025).max(1.0), Color32::from_black_alpha(150));
                canvas.line(Segment(middle - along * half, middle + along * half), stroke);
            }
        }
    }

    fn water(&self) {
        let canvas = self.canvas;
        let foam = Stroke::new((canvas.cell() * 0.03).max(1.0), self.ink(theme::MIST, 0.3));
        for (down, salt) in [(-0.2, 0), (0.22, 1)] {
            let start = self.centre + Vec2::new(0.14 * self.scatter(salt) - 0.24, down);
            let ripple = (0..=12u8)
                .map(f32::from)
                .map(|step| canvas.at(start + Vec2::new(step * 0.04, 0.03 * (step * 1.05).sin())));
            canvas.painter.add(Shape::line(ripple.collect(), foam));
        }
        for (side, _) in canvas.sides(self.centre).filter(|(_, beyond)| !(self.of)(*beyond).water) {
            canvas.line(side, foam);
        }
    }

    /// Where the ground drops: a lit lip, and a shadow with hachures on the lower side.
    fn ledges(&self) {
        let (canvas, height) = (self.canvas, self.terrain.height);
        for (side, beyond) in canvas.sides(self.centre).filter(|_| height != 0) {
            let other = (self.of)(beyond).height;
            // Plain floor is not painted, so a pit draws its own rim.
            if height <= other && other != 0 {
                continue;
            }
            let down = (beyond - self.centre) * if height > other { 0.34 } else { -0.34 };
            let mut shadow = Mesh::default();
            for end in [side.0, side.1] {
                shadow.colored_vertex(canvas.at(end), Color32::from_black_alpha(220));
                shadow.colored_vertex(canvas.at(end + down), Color32::TRANSPARENT);
            }
            shadow.add_triangle(0, 1, 2);
            shadow.add_triangle(1, 2, 3);
            canvas.painter.add(shadow);
            for (along, length) in [(0.125, 0.7), (0.375, 0.4), (0.625, 0.7), (0.875, 0.4)] {
                let top = side.0.lerp(side.1, along);
                canvas
                    .line(Segment(top, top + down * length), (1.0, Color32::from_black_alpha(200)));
            }
            canvas.line(side, ((canvas.cell() * 0.05).max(1.0), self.ink(theme::TEXT, 1.0)));
        }
    }

    /// A crate for half cover, and for more a block of masonry with a longer shadow.
    fn obstacle(&self) {
        let (painter, cell) = (self.canvas.painter, self.canvas.cell());
        let (side, tall, color) = match self.terrain.cover {
            Cover::None => return,
            Cover::Half => (0.74 + 0.05 * self.scatter(0), 0.06, theme::CRATE),
            Cover::ThreeQuarters => (0.92, 0.13, theme::STONE),
            Cover::Full => (1.0, 0.18, theme::FAINT),
        };
        let top = Rect::from_center_size(self.canvas.at(self.centre), vec2(side, side) * cell);
        let shadow = top.translate(vec2(0.6, 1.0) * tall * cell);
        painter.add(
            RectShape::filled(shadow, cell * 0.06, Color32::from_black_alpha(200))
                .with_blur_width(cell * 0.16),
        );
        let joint = Stroke::new((cell * 0.03).max(1.0), Color32::from_black_alpha(140));
        painter.rect(top, cell * 0.05, self.ink(color, 1.0), joint, StrokeKind::Inside);
        if cell < SMALLEST_DETAILED_CELL {
            return;
        }
        let line = |rect: Rect, [x, y, to_x, to_y]: [f32; 4], stroke: Stroke| {
            let ends = [vec2(x, y), vec2(to_x, to_y)].map(|end| rect.lerp_inside(end));
            painter.line_segment(ends, stroke);
        };
        if self.terrain.cover == Cover::Half {
            let lid = top.shrink(cell * 0.1);
            painter.rect(lid, 0, Color32::from_black_alpha(50), joint, StrokeKind::Middle);
            [1.0 / 3.0, 2.0 / 3.0].into_iter().for_each(|x| line(lid, [x, 0.0, x, 1.0], joint));
            let from = f32::from(self.scatter(1) > 0.0);
            for brace in [(cell * 0.14, joint.color), (cell * 0.09, self.ink(color, 1.0))] {
                line(lid.shrink(cell * 0.02), [from, 0.0, 1.0 - from, 1.0], brace.into());
            }
        } else {
            let joints = [
                [0.0, 0.33, 1.0, 0.33],
                [0.0, 0.67, 1.0, 0.67],
                [0.6, 0.0, 0.6, 0.33],
                [0.33, 0.33, 0.33, 0.67],
                [0.68, 0.67, 0.68, 1.0],
            ];
            joints.into_iter().for_each(|ends| line(top, ends, joint));
        }
        line(top, [0.06, 0.06, 0.94, 0.06], Stroke::new(joint.width, self.ink(theme::TEXT, 0.3)));
    }

    /// A puff that thins towards its rim, and so runs into its neighbours.
    fn fog(&self) {
        let opacity = match self.terrain.haze {
            Haze::None => return,
            Haze::Thin => 0.4,
            Haze::Thick => 0.85,
        };
        let middle = self.centre + Vec2::new(self.scatter(0), self.scatter(1)) * 0.16;
        let mut puff = Mesh::default();
        for ring in 0..=PUFF_RINGS {
            let out = ring as f32 / PUFF_RINGS as f32;
            let color = self.ink(theme::MIST, opacity * (1.0 - out * out).powi(2));
            for spoke in 0..PUFF_SPOKES {
                let way = Vec2::from_angle(TAU * spoke as f32 / PUFF_SPOKES as f32);
                puff.colored_vertex(self.canvas.at(middle + way * out * 1.05), color);
                if let Some(inner) = ring.checked_sub(1) {
                    let [a, b] =
                        [spoke, (spoke + 1) % PUFF_SPOKES].map(|s| inner * PUFF_SPOKES + s);
                    puff.add_triangle(a, b, a + PUFF_SPOKES);
                    puff.add_triangle(b, a + PUFF_SPOKES, b + PUFF_SPOKES);
                }
            }
        }
        self.canvas.painter.add(puff);
    }
}
