//! The ground that a lamp lights.

use std::f32::consts::TAU;

use bevy::math::Vec2;

use super::{Outline, Segment};

const RIM_RAYS: u8 = 64;
/// Rays pass this many radians either side of a wall's end, to find the edge of its shadow.
const GRAZE: f32 = 1e-3;

/// What lies within `range` of `from` with no wall in between.
pub fn reach(from: Vec2, range: f32, walls: &[Segment]) -> Outline {
    let near: Vec<Segment> =
        walls.iter().copied().filter(|wall| wall.distance_to(from) < range).collect();
    let corners = near.iter().flat_map(|wall| [wall.0, wall.1]).map(|end| (end - from).to_angle());
    let rim = (0..RIM_RAYS).map(|ray| TAU * (f32::from(ray) / f32::from(RIM_RAYS) - 0.5));
    let mut angles: Vec<f32> =
        corners.flat_map(|angle| [angle - GRAZE, angle + GRAZE]).chain(rim).collect();
    angles.sort_by(f32::total_cmp);
    angles.dedup();
    let cast = |angle| {
        let ray = Segment(from, from + range * Vec2::from_angle(angle));
        from.lerp(ray.1, near.iter().filter_map(|wall| ray.crossing(*wall)).fold(1.0, f32::min))
    };
    angles.into_iter().map(cast).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lamp_fills_its_room_and_no_more() {
        let room = [(0.0, 0.0), (4.0, 0.0), (4.0, 3.0), (0.0, 3.0)].map(Vec2::from);
        let lit = reach(Vec2::ONE, 20.0, &Segment::around(&room));
        let area: f32 = Segment::around(&lit).iter().map(|s| s.0.perp_dot(s.1) / 2.0).sum();
        assert!((area - 12.0).abs() < 0.01, "{area}");
    }
}
