//! Exact line of sight. A wedge of view is passed from triangle to triangle and narrowed at each
//! corner, so a query costs what can be seen and not what is on the map.

mod mesh;
#[cfg(test)]
mod tests;
mod weld;

use bevy::math::{DVec2, Rect, Vec2};
use mesh::{Barrier, Mesh, next};
use weld::Material;

use super::{Map, Outline, Segment, outlines};

pub struct Sight {
    /// With none, nothing is seen from anywhere.
    mesh: Option<Mesh>,
    bounds: Rect,
}

#[derive(Clone, Copy)]
pub struct Look<'a> {
    pub from: Vec2,
    /// For each of the map's portals, whether it can be seen through.
    pub clear: &'a [bool],
    /// What lies farther than this may be left out.
    pub range: f32,
    /// See pillars and furniture themselves, rather than stopping at their outline.
    pub into_objects: bool,
}

/// The view through one side of a triangle, between two directions from the eye.
struct Wedge {
    side: u32,
    right: DVec2,
    left: DVec2,
    /// It has gone into an object, and will not come out.
    spent: bool,
}

impl Sight {
    pub fn of(map: &Map) -> Self {
        let sides =
            |shapes| outlines(shapes).into_iter().flat_map(|outline| Segment::around(&outline));
        let walls = sides(&map.floors).chain(map.free_walls()).map(|wall| (wall, Material::Wall));
        let objects = sides(&map.pillars)
            .chain(map.objects.iter().copied())
            .map(|side| (side, Material::Object));
        let portals = map
            .portals
            .iter()
            .zip(0..)
            .map(|(portal, index)| (portal.span, Material::Portal(index)));
        let pieces = weld::weld(map.bounds(), walls.chain(objects).chain(portals));
        Self { mesh: Mesh::new(map.bounds(), &pieces), bounds: map.bounds() }
    }

    /// An eye on a wall or a joint is moved a hair into one triangle, and sees from that side.
    fn eye(&self, from: Vec2) -> Option<(DVec2, u32)> {
        let point = self.bounds.contains(from).then(|| from.as_dvec2())?;
        let mesh = self.mesh.as_ref()?;
        let triangle = mesh.locate(point);
        if (0..3).all(|side| mesh.inside(3 * triangle + side, point) > 1e-9) {
            return Some((point, triangle));
        }
        let middle = mesh.corners(triangle).iter().sum::<DVec2>() / 3.0;
        Some((point.move_towards(middle, 2e-4), triangle))
    }

    /// What can be seen; nothing at all from outside the map.
    pub fn polygon(&self, look: Look) -> Outline {
        let (Some(mesh), Some((eye, triangle))) = (&self.mesh, self.eye(look.from)) else {
            return Vec::new();
        };
        let towards = |side: u32| mesh.side(side).from - eye;
        let range_squared = f64::from(look.range).powi(2);
        let mut polygon: Outline = Vec::with_capacity(64);
        let mut wedges = Vec::with_capacity(32);
        for side in (3 * triangle..3 * triangle + 3).rev() {
            wedges.push(Wedge {
                side,
                right: towards(side),
                left: towards(next(side)),
                spent: false,
            });
        }
        while let Some(Wedge { mut side, right, mut left, mut spent }) = wedges.pop() {
            while Self::passes(mesh, side, &look, &mut spent)
                && (look.range.is_infinite()
                    || is_within(towards(side), towards(next(side)), range_squared))
            {
                let right_side = next(mesh.side(side).twin);
                let left_side = next(right_side);
                let corner = towards(left_side);
                // A wedge with no width is dropped, so nothing slips through a joint.
                side = match (right.perp_dot(corner) > 0.0, corner.perp_dot(left) > 0.0) {
                    (true, true) => {
                        wedges.push(Wedge { side: left_side, right: corner, left, spent });
                        left = corner;
                        right_side
                    }
                    (true, false) => right_side,
                    (false, _) => left_side,
                };
            }
            let (start, along) = (towards(side), towards(next(side)) - towards(side));
            for direction in [right, left] {
                let share = start.perp_dot(direction) / direction.perp_dot(along);
                let point = (eye + start + along * if share > 0.0 { share.min(1.0) } else { 0.0 })
                    .as_vec2();
                if polygon.last() != Some(&point) {
                    polygon.push(point);
                }
            }
        }
        if polygon.first() == polygon.last() {
            polygon.pop();
        }
        polygon
    }

    fn passes(mesh: &Mesh, side: u32, look: &Look, spent: &mut bool) -> bool {
        match mesh.side(side).barrier {
            Barrier::None => true,
            Barrier::Wall => false,
            Barrier::Portals(set) => mesh.portal_sets[set as usize]
                .iter()
                .all(|portal| look.clear.get(*portal as usize) == Some(&true)),
            Barrier::Object if *spent || !look.into_objects => false,
            // Into an object, or out of the one that the eye stands on.
            Barrier::Object => {
                let [here, beyond] =
                    [side, mesh.side(side).twin].map(|side| mesh.solid[side as usize / 3]);
                *spent = beyond;
                here != beyond
            }
        }
    }

    /// The edges of the room around a point: all that can be reached without a door or a window.
    pub fn room(&self, at: Vec2) -> Vec<Segment> {
        let (Some(mesh), Some((_, start))) = (&self.mesh, self.eye(at)) else { return Vec::new() };
        let inside =
            mesh.flood(vec![start], |barrier| matches!(barrier, Barrier::None | Barrier::Object));
        let is_in = |side: u32| inside.get(side as usize / 3) == Some(&true);
        let edges = (0..mesh.sides.len() as u32)
            .filter(|side| is_in(*side) && !is_in(mesh.side(*side).twin));
        let corner = |side| mesh.side(side).from.as_vec2();
        edges.map(|side| Segment(corner(side), corner(next(side)))).collect()
    }
}

/// Whether any of the segment between two offsets from the eye is in range.
fn is_within(a: DVec2, b: DVec2, range_squared: f64) -> bool {
    let share = (-a.dot(b - a) / a.distance_squared(b)).clamp(0.0, 1.0);
    a.lerp(b, share).length_squared() < range_squared
}
