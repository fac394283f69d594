//! Drawn shapes, and the outline of several joined together.

use std::f32::consts::TAU;

use bevy::math::{Rect, Vec2};
use i_overlay::{core::fill_rule::FillRule, float::simplify::SimplifyShape};
use serde::{Deserialize, Serialize};

/// A closed ring of points. A hole winds the other way from the ring around it.
pub type Outline = Vec<Vec2>;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Shape {
    Box { corner: Vec2, size: Vec2 },
    Oval { centre: Vec2, radii: Vec2 },
}

impl Shape {
    pub(super) fn corners(&self) -> [Vec2; 2] {
        let (a, b) = match *self {
            Self::Box { corner, size } => (corner, corner + size),
            Self::Oval { centre, radii } => (centre - radii, centre + radii),
        };
        // `min` and `max` would hide a NaN.
        if a.is_finite() && b.is_finite() { [a.min(b), a.max(b)] } else { [a, b] }
    }

    /// The middle of each square within `bounds` whose middle it covers.
    pub fn squares(self, bounds: Rect) -> impl Iterator<Item = Vec2> {
        let [low, high] = self.corners().map(|corner| corner.clamp(bounds.min, bounds.max));
        let (first, last) = ((low - 0.5).ceil().as_ivec2(), (high - 0.5).floor().as_ivec2());
        let rows = (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| (x, y)));
        rows.map(|(x, y)| Vec2::new(x as f32, y as f32) + 0.5).filter(move |middle| match self {
            Self::Box { .. } => true,
            Self::Oval { centre, radii } => ((*middle - centre) / radii).length() <= 1.0,
        })
    }

    fn ring(&self) -> Vec<[f32; 2]> {
        let [low, high] = self.corners();
        let Self::Oval { centre, radii } = *self else {
            return vec![[low.x, low.y], [high.x, low.y], [high.x, high.y], [low.x, high.y]];
        };
        let sides: u8 = if radii.abs().max_element() < 1.0 { 16 } else { 48 };
        let angle = |side| TAU * f32::from(side) / f32::from(sides);
        (0..sides)
            .map(|side| (centre + radii.abs() * Vec2::from_angle(angle(side))).into())
            .collect()
    }
}

pub fn outlines(shapes: &[Shape]) -> Vec<Outline> {
    if shapes.is_empty() {
        return Vec::new();
    }
    let rings: Vec<Vec<[f32; 2]>> = shapes.iter().map(Shape::ring).collect();
    let joined = rings.simplify_shape(FillRule::NonZero);
    joined.into_iter().flatten().map(|ring| ring.into_iter().map(Vec2::from).collect()).collect()
}

pub fn area(outline: &[Vec2]) -> f32 {
    let sides = outline.iter().zip(outline.iter().cycle().skip(1));
    (sides.map(|(a, b)| a.as_dvec2().perp_dot(b.as_dvec2())).sum::<f64>() / 2.0).abs() as f32
}

pub fn encloses(outline: &[Vec2], point: Vec2) -> bool {
    let sides = outline.iter().zip(outline.iter().cycle().skip(1));
    let level = sides.filter(|(a, b)| (a.y > point.y) != (b.y > point.y));
    level.filter(|(a, b)| point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)).count() % 2
        == 1
}

pub fn bounds_of(points: impl Iterator<Item = Vec2>) -> Option<Rect> {
    points.map(|point| Rect::from_corners(point, point)).reduce(|all, one| all.union(one))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::Segment;

    #[test]
    fn touching_rooms_share_no_wall() {
        let room = |x, size| Shape::Box { corner: Vec2::new(x, 0.0), size };
        let joined = outlines(&[room(0.0, Vec2::splat(4.0)), room(4.0, Vec2::new(2.0, 1.0))]);
        assert_eq!(joined.len(), 1);
        let length: f32 = Segment::around(&joined[0]).into_iter().map(Segment::length).sum();
        assert!((length - 20.0).abs() < 1e-3, "{length}");
    }
}
