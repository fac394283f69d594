//! The outline of several shapes together.

use bevy::math::{Rect, Vec2};
use i_overlay::{
    core::{fill_rule::FillRule, overlay_rule::OverlayRule},
    float::{simplify::SimplifyShape, single::SingleFloatOverlay},
};

use super::Shape;

/// A closed ring of points. A hole winds the other way from the ring around it.
pub type Outline = Vec<Vec2>;

/// The edge of the ground that these shapes cover, each drawn over those before it.
pub fn outlines(shapes: &[Shape]) -> Vec<Outline> {
    // Each shape is cut by the few carves that touch it, so that the whole is joined only once.
    let mut carves: Vec<(Rect, Vec<Outline>)> = Vec::new();
    let mut rings = Vec::new();
    for shape in shapes.iter().rev() {
        let bounds = shape.bounds();
        if shape.carves() {
            carves.push((bounds, shape.rings()));
            continue;
        }
        let touching = carves.iter().filter(|(other, _)| !other.intersect(bounds).is_empty());
        let cuts: Vec<Outline> = touching.flat_map(|(_, rings)| rings.clone()).collect();
        if cuts.is_empty() {
            rings.extend(shape.rings());
        } else {
            rings.extend(overlaid(&shape.rings(), &cuts, OverlayRule::Difference));
        }
    }
    joined(&rings, FillRule::NonZero)
}

pub(super) fn joined(rings: &[Outline], rule: FillRule) -> Vec<Outline> {
    if rings.iter().all(Vec::is_empty) {
        Vec::new()
    } else {
        flat(plain(rings).simplify_shape(rule))
    }
}

pub(super) fn overlaid(under: &[Outline], over: &[Outline], rule: OverlayRule) -> Vec<Outline> {
    flat(plain(under).overlay(&plain(over), rule, FillRule::NonZero))
}

type Ring = Vec<[f32; 2]>;

fn plain(rings: &[Outline]) -> Vec<Ring> {
    rings.iter().map(|ring| ring.iter().map(Vec2::to_array).collect()).collect()
}

fn flat(shapes: Vec<Vec<Ring>>) -> Vec<Outline> {
    shapes.into_iter().flatten().map(|ring| ring.into_iter().map(Vec2::from).collect()).collect()
}

pub(super) fn signed_area(outline: &[Vec2]) -> f64 {
    let sides = outline.iter().zip(outline.iter().cycle().skip(1));
    sides.map(|(a, b)| a.as_dvec2().perp_dot(b.as_dvec2())).sum::<f64>() / 2.0
}

pub fn area(outline: &[Vec2]) -> f32 {
    signed_area(outline).abs() as f32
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
