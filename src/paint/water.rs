//! Pools, which darken away from the shore.

use std::f32::consts::TAU;

use bevy::math::Vec2;
use tiny_skia::{BlendMode, Paint};

use super::{
    canvas::Canvas,
    ground::squares_of,
    palette::{BLACK, solid, wash},
    trace::{Trace, strands},
};
use crate::map::Outline;

pub fn paint(canvas: &mut Canvas, pools: &Trace) {
    let palette = canvas.palette;
    let [shallow, deep] = palette.water;
    let Some(mut depths) = canvas.coarse(4.0).filter(|_| pools.is_some()) else { return };
    if !palette.is_ink() {
        canvas.stroke(pools, 0.2, &wash(BLACK, 0.14));
    }
    canvas.fill(pools, &wash(shallow, 0.72));
    depths.fill(pools, &solid(BLACK));
    let eraser = Paint { blend_mode: BlendMode::Clear, ..solid(BLACK) };
    depths.stroke(pools, 0.9, &eraser);
    depths.soften(deep, 0.72);
    canvas.fill(pools, &depths.stretched());
    if canvas.is_detailed() {
        let ripples = strands(squares_of(canvas, pools).iter().flat_map(|it| ripples(canvas, *it)));
        canvas.within(pools, |canvas| {
            canvas.stroke(&ripples, 0.022, &wash(palette.ripple, 0.45));
            canvas.stroke(pools, 0.24, &wash(palette.ripple, 0.14));
        });
    }
    canvas.stroke(pools, 0.035, &wash(palette.ripple, 0.8));
}

/// A long wave over a short one, in some squares.
fn ripples(canvas: &Canvas, corner: Vec2) -> Vec<Outline> {
    let mut luck = canvas.luck(corner, 6);
    let start = corner + Vec2::new(0.25, 0.45) + luck.offset(0.25);
    let wave = |(start, steps): (Vec2, u8)| {
        let point = |step: f32| start + Vec2::new(step * 0.04, 0.022 * (step * TAU / 6.0).sin());
        (0..=steps).map(f32::from).map(point).collect()
    };
    let waves = [(start, 12), (start + Vec2::new(0.14, 0.11), 6)];
    waves.into_iter().take(luck.below(3)).map(wave).collect()
}
