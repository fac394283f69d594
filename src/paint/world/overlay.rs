//! What is ruled and washed over the world: hexes, borders, and the GM's tints.

use std::collections::BTreeMap;

use bevy::math::Rect;
use tiny_skia::{Stroke, StrokeDash};

use super::{
    Chart, hexes_in,
    outline::{rings_round, worn},
    shores::color_of,
};
use crate::{
    map::Rgb,
    paint::{
        canvas::Canvas,
        palette::{VOID, rgb, solid, wash},
        trace::{corners, rings, strands},
    },
    travel::{Hex, Survey, Threat},
};

/// With fewer pixels to a hex, they are not ruled.
const LEAST_FOR_HEXES: f32 = 20.0;
const REALMS: [u32; 6] = [0xc8404c, 0x4060d0, 0xd89020, 0x9048c0, 0x18a0a0, 0xe060a8];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    None,
    /// Only over a picture, which hides it otherwise.
    Terrain,
    Threat,
    Regions,
}

pub fn threat_color(threat: Threat) -> Rgb {
    rgb([0x6cb8e6, 0x6cc08b, 0xe8d04a, 0xec8c3c, 0xe0484a][threat as usize])
}

pub fn tint(canvas: &mut Canvas, chart: &Chart, survey: &Survey) {
    let land = &chart.land;
    let color = |hex: Hex| match chart.tint {
        Tint::None => None,
        Tint::Terrain => land.ground.get(hex).filter(|_| chart.picture.is_some()).map(color_of),
        Tint::Threat => survey.threat(hex).map(|(threat, _)| threat_color(threat)),
        Tint::Regions => land
            .regions
            .iter()
            .position(|it| it.hexes.contains(hex))
            .map(|it| rgb(REALMS[it % REALMS.len()])),
    };
    let mut alike = BTreeMap::<Rgb, Vec<Hex>>::new();
    for hex in hexes_in(canvas.cells, land).filter(|_| chart.tint != Tint::None) {
        color(hex).into_iter().for_each(|color| alike.entry(color).or_default().push(hex));
    }
    for (color, hexes) in alike {
        let opacity = if chart.tint == Tint::Regions { 0.35 } else { 0.55 };
        canvas.fill(&rings(rings_round(hexes.into_iter(), |_| true)), &wash(color, opacity));
    }
}

pub fn lines(canvas: &mut Canvas, chart: &Chart) {
    let land = &chart.land;
    let hexes = hexes_in(canvas.cells, land);
    if canvas.scale >= LEAST_FOR_HEXES {
        let halves = strands(hexes.clone().map(|hex| hex.corners()[..4].to_vec()));
        let opacity = if chart.picture.is_some() { 0.2 } else { 0.11 };
        canvas.stroke(&halves, canvas.pixels(1.0), &wash(rgb(0x20242c), opacity));
    }
    // A border that is the coast, or another region's, needs no second line.
    let mut bordered = Vec::new();
    for (index, region) in land.regions.iter().enumerate() {
        let is_foreign = |hex: Hex| {
            land.ground.is_dry(hex)
                && !land.regions[..=index].iter().any(|it| it.hexes.contains(hex))
        };
        for ring in rings_round(hexes.clone(), |hex| region.hexes.contains(hex)) {
            let line = worn(&ring, false);
            let is_drawn = |point: &bevy::math::Vec2| {
                Hex::at(*point)
                    .around(1)
                    .any(|it| is_foreign(it) && it.centre().distance(*point) < 0.85)
            };
            bordered.extend(
                line.split(|point| !is_drawn(point)).filter(|it| it.len() > 2).map(<[_]>::to_vec),
            );
        }
    }
    let (width, gap) = (canvas.pixels(1.3).max(0.05), canvas.pixels(3.0).max(0.1));
    let stroke = Stroke {
        width,
        dash: StrokeDash::new(vec![2.0 * gap, gap, gap / 2.0, gap], 0.0),
        ..Stroke::default()
    };
    let is_known = !matches!(chart.fog, super::Fog::Thick(_));
    canvas.stroke_with(&strands(bordered).filter(|_| is_known), &stroke, &wash(rgb(0x8a2c3c), 0.7));
}

/// Cuts off whatever has spilled past the edge of the world.
pub fn frame(canvas: &mut Canvas, bounds: Rect) {
    let mut hole = corners(bounds);
    hole.reverse();
    canvas.fill(&rings([corners(canvas.cells.union(bounds).inflate(1.0)), hole]), &solid(VOID));
    canvas.stroke(&rings([hole]), canvas.pixels(3.0), &solid(rgb(0x8c7448)));
}
