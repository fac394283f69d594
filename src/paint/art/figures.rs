//! Outlines to draw with, in hundredths of a cell from the middle of a drawing.

use std::f32::consts::TAU;

use bevy::math::{IVec2, Vec2};
use tiny_skia::{PathBuilder, Transform};

use crate::paint::{
    luck::Luck,
    trace::{Trace, rings, strands},
};

pub type Spot = (i32, i32);

fn points(spots: &[Spot]) -> Vec<Vec2> {
    spots.iter().map(|spot| IVec2::from(*spot).as_vec2()).collect()
}

/// A box around a middle, with corners rounded to `radius`.
pub fn slab(middle: Spot, size: Spot, radius: i32) -> Trace {
    let (middle, half) = (IVec2::from(middle).as_vec2(), IVec2::from(size).as_vec2() / 2.0);
    let mut path = PathBuilder::new();
    for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let corner = middle + half * (way - way.perp());
        let (from, to) = (corner - way * radius as f32, corner + way.perp() * radius as f32);
        if path.is_empty() {
            path.move_to(from.x, from.y)
        } else {
            path.line_to(from.x, from.y)
        }
        path.quad_to(corner.x, corner.y, to.x, to.y);
    }
    path.close();
    path.finish()
}

pub fn oval((x, y): Spot, (across, down): Spot) -> Trace {
    let [left, top, right, bottom] =
        [x - across, y - down, x + across, y + down].map(|it| it as f32);
    PathBuilder::from_oval(tiny_skia::Rect::from_ltrb(left, top, right, bottom)?)
}

pub fn disc(middle: Spot, radius: i32) -> Trace {
    oval(middle, (radius, radius))
}

pub fn polygon(corners: &[Spot]) -> Trace {
    rings([points(corners)])
}

pub fn line(through: &[Spot]) -> Trace {
    strands([points(through)])
}

/// A polygon with its corners smoothed away.
pub fn blob(corners: &[Spot]) -> Trace {
    let corners = points(corners);
    let (mut path, start) = (PathBuilder::new(), corners.last()?.midpoint(corners[0]));
    path.move_to(start.x, start.y);
    for (corner, next) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let to = corner.midpoint(*next);
        path.quad_to(corner.x, corner.y, to.x, to.y);
    }
    path.close();
    path.finish()
}

/// A line that bends towards its second point.
pub fn bow(from: Spot, by: Spot, to: Spot) -> Trace {
    let mut path = PathBuilder::new();
    path.move_to(from.0 as f32, from.1 as f32);
    path.quad_to(by.0 as f32, by.1 as f32, to.0 as f32, to.1 as f32);
    path.finish()
}

pub fn star(middle: Spot, tips: u8, outer: i32, inner: i32) -> Trace {
    let corner = |corner: u8| {
        let way =
            Vec2::from_angle(TAU * f32::from(corner) / f32::from(2 * tips)).rotate(Vec2::NEG_Y);
        IVec2::from(middle).as_vec2() + way * [outer, inner][usize::from(corner % 2)] as f32
    };
    rings([(0..2 * tips).map(corner).collect::<Vec<_>>()])
}

/// A rough stone. Those with the same `seed` have the same shape.
pub fn lump(middle: Spot, radius: i32, seed: i32) -> Trace {
    rings([Luck::at(IVec2::splat(seed), 0).lump(IVec2::from(middle).as_vec2(), radius as f32)])
}

/// Clockwise, about the middle of the drawing.
pub fn turned(trace: Trace, degrees: i32) -> Trace {
    trace?.transform(Transform::from_rotate(degrees as f32))
}

/// Several outlines as one.
pub fn group(parts: impl IntoIterator<Item = Trace>) -> Trace {
    let mut path = PathBuilder::new();
    parts.into_iter().flatten().for_each(|part| path.push_path(&part));
    path.finish()
}
