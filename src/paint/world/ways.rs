//! Rivers and roads.

use bevy::math::Vec2;
use tiny_skia::{LineCap, Stroke, StrokeDash};

use super::outline::warped;
use crate::{
    map::Outline,
    paint::{
        canvas::Canvas,
        palette::{rgb, solid, wash},
        trace::strands,
    },
    travel::{Hex, Land},
};

const POINTS_TO_A_HEX: u8 = 5;

/// A Catmull-Rom curve. It passes through every hex's centre, so ways that meet there join.
fn curve(way: &[Hex]) -> Outline {
    let point = |index: usize| way[index.min(way.len() - 1)].centre();
    let stretch = |index: usize| {
        let [before, from, to, after] =
            [index.saturating_sub(1), index, index + 1, index + 2].map(point);
        let (out, into) = ((to - before) / 2.0, (after - from) / 2.0);
        (0..POINTS_TO_A_HEX).map(move |step| {
            let t = f32::from(step) / f32::from(POINTS_TO_A_HEX);
            from.lerp(to, t * t * (3.0 - 2.0 * t)) + t * (1.0 - t) * ((1.0 - t) * out - t * into)
        })
    };
    (0..way.len().saturating_sub(1))
        .flat_map(stretch)
        .chain(way.last().map(|it| it.centre()))
        .collect()
}

fn is_in_view(canvas: &Canvas, way: &[Hex]) -> bool {
    way.iter().any(|hex| canvas.shows(hex.centre(), 1.5))
}

/// Each widens from its spring.
pub fn rivers(canvas: &mut Canvas, land: &Land) {
    let seen = land.rivers.iter().filter(|way| is_in_view(canvas, way));
    let winding = |point: Vec2| warped(point, 0.6, 0.13);
    let courses: Vec<Outline> =
        seen.map(|way| curve(way).into_iter().map(winding).collect()).collect();
    for (bank, color) in [(0.05, rgb(0x34566a)), (0.0, rgb(0x6ab0cc))] {
        for (from, width) in [(0, 0.05), (5, 0.08), (14, 0.11), (28, 0.15)] {
            let reaches = strands(courses.iter().filter_map(|it| it.get(from..)));
            canvas.stroke(&reaches, canvas.pixels(1.0).max(width + bank), &solid(color));
        }
    }
}

pub fn roads(canvas: &mut Canvas, land: &Land) {
    let seen = land.roads.iter().filter(|road| is_in_view(canvas, &road.way));
    let (roads, ink) = (strands(seen.map(|road| curve(&road.way))), solid(rgb(0x6a4424)));
    if !canvas.is_detailed() {
        return canvas.stroke(&roads, canvas.pixels(1.2), &ink);
    }
    canvas.stroke(&roads, 0.2, &wash(rgb(0x5a4428), 0.35));
    canvas.stroke(&roads, 0.15, &solid(rgb(0xeadaa8)));
    let (width, dash) = (canvas.pixels(1.1).max(0.045), StrokeDash::new(vec![0.13, 0.13], 0.0));
    canvas.stroke_with(
        &roads,
        &Stroke { width, dash, line_cap: LineCap::Round, ..Stroke::default() },
        &ink,
    );
}
