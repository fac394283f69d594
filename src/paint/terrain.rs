//! Rough ground, cover, heights and haze, square by square as the rules count them.

use bevy::math::{IVec2, Rect, Vec2};

use super::{
    art,
    canvas::Canvas,
    lettering,
    masonry::SHADOW_WAY,
    palette::{BLACK, WHITE, rgb, solid, wash},
    trace::{Trace, corners, discs, lines, overlap, placed, rings, shifted},
    water,
};
use crate::map::{Grid, Haze, Label, Map, Segment, Shape, Terrain, Terrains};

pub fn paint(canvas: &mut Canvas, map: &Map) {
    let view = canvas.cells.inflate(2.0);
    let near = map.features.iter().filter(|it| overlap(it.shape.bounds(), view)).cloned().collect();
    let near = Map { size: map.size, features: near, ..Map::default() };
    let mut terrains = near.terrain();
    terrains.retain(|cell, _| view.contains(Grid::Square.centre(*cell)));
    if terrains.is_empty() {
        return;
    }
    let cells = |has: fn(&Terrain) -> bool| -> Vec<[i32; 2]> {
        terrains.iter().filter(|(_, terrain)| has(terrain)).map(|(cell, _)| *cell).collect()
    };
    let lift = if canvas.palette.is_ink() { 0.4 } else { 0.2 };
    canvas.fill(&squares(&cells(|it| it.height > 0)), &wash(WHITE, lift));
    canvas.fill(&squares(&cells(|it| it.height < 0)), &wash(BLACK, 0.3));
    rough(canvas, &cells(|it| it.rough));
    water::paint(canvas, &rings(Shape::of_cells(cells(|it| it.water)).rings()));
    ledges(canvas, &terrains);
    for (cell, terrain) in &terrains {
        if let Some(obstacle) = art::obstacle(terrain.cover) {
            obstacle.paint(canvas, placed(Grid::Square.centre(*cell), 0.0, Vec2::ONE));
        }
    }
    haze(canvas, &cells(|it| it.haze == Haze::Thin), 0.42);
    haze(canvas, &cells(|it| it.haze == Haze::Thick), 0.78);
    if canvas.is_detailed() {
        heights(canvas, &near, &terrains);
    }
}

fn squares(cells: &[[i32; 2]]) -> Trace {
    rings(
        cells.iter().map(|it| corners(Rect::from_center_size(Grid::Square.centre(*it), Vec2::ONE))),
    )
}

/// Mud, and tufts of three strokes.
fn rough(canvas: &mut Canvas, cells: &[[i32; 2]]) {
    let palette = canvas.palette;
    canvas.fill(&squares(cells), &wash(rgb(0x4a341c), if palette.is_ink() { 0.1 } else { 0.36 }));
    let mut strokes = Vec::new();
    for middle in cells.iter().map(|it| Grid::Square.centre(*it)).filter(|_| canvas.is_detailed()) {
        let mut luck = canvas.luck(middle, 8);
        for spot in [(-0.22, -0.2), (0.24, -0.04), (-0.06, 0.26)] {
            let at = middle + Vec2::from(spot) + luck.offset(0.06);
            let way = Vec2::from_angle(luck.between(-1.3, -0.3));
            strokes.extend([(-0.07, 0.07), (0.0, 0.12), (0.07, 0.07)].map(|(across, half)| {
                let at = at + way.perp() * across;
                Segment(at - way * half, at + way * half)
            }));
        }
    }
    canvas.stroke(&lines(strokes), 0.025, &wash(palette.outline, 0.65));
}

/// Where the ground drops: a lip, with hachures on the lower side.
fn ledges(canvas: &mut Canvas, terrains: &Terrains) {
    let (mut lips, mut hachures) = (Vec::new(), Vec::new());
    for (cell, terrain) in terrains.iter().filter(|(_, terrain)| terrain.height != 0) {
        for other in Grid::Square.neighbours(*cell) {
            let beyond = terrains.get(&other).map_or(0, |it| it.height);
            // Plain floor is not listed, so a pit draws its own rim.
            if terrain.height <= beyond && beyond != 0 {
                continue;
            }
            let out = (IVec2::from(other) - IVec2::from(*cell)).as_vec2();
            let (middle, half) = (Grid::Square.centre(*cell) + out / 2.0, out.perp() / 2.0);
            let down = if terrain.height > beyond { out } else { -out };
            lips.push(Segment(middle - half, middle + half));
            hachures.extend([(-0.75, 0.26), (-0.25, 0.14), (0.25, 0.26), (0.75, 0.14)].map(
                |(along, length)| {
                    Segment(middle + half * along, middle + half * along + down * length)
                },
            ));
        }
    }
    let (outline, lips) = (canvas.palette.outline, lines(lips));
    canvas.stroke(&shifted(&lips, SHADOW_WAY * 0.04), 0.12, &wash(BLACK, 0.16));
    canvas.stroke(&lines(hachures), 0.025, &wash(outline, 0.8));
    canvas.stroke(&lips, 0.05, &solid(outline));
}

fn haze(canvas: &mut Canvas, cells: &[[i32; 2]], opacity: f32) {
    let Some(mut cloud) = canvas.coarse(4.0).filter(|_| !cells.is_empty()) else { return };
    let puffs = cells.iter().map(|cell| Grid::Square.centre(*cell)).map(|middle| {
        let mut luck = canvas.luck(middle, 9);
        (middle + luck.offset(0.16), luck.between(0.5, 0.75))
    });
    cloud.fill(&discs(puffs), &solid(BLACK));
    // White would not show on paper.
    cloud.soften(if canvas.palette.is_ink() { rgb(0xa9b0b8) } else { rgb(0xe4eaf0) }, opacity);
    canvas.fill(&canvas.everywhere(), &cloud.stretched());
}

/// One number for each raised or sunken shape, in a corner, where a prop is least likely to be.
fn heights(canvas: &mut Canvas, map: &Map, terrains: &Terrains) {
    for feature in map.features.iter().filter(|it| it.terrain.height != 0 && !it.shape.carves()) {
        let height = feature.terrain.height;
        let is_on_top =
            |at: &Vec2| terrains.get(&Grid::Square.cell(*at)).is_some_and(|it| it.height == height);
        if let Some(at) = feature.shape.squares(map.bounds()).pop().filter(is_on_top) {
            lettering::label(canvas, &Label::with(at, format!("{height:+}"), 0.42));
        }
    }
}
