//! The floor, water, pillars and walls in one part of a map.

use bevy::math::{Rect, Vec2};

use super::trace::{corners, overlap};
use crate::map::{Map, Outline, PortalKind, Segment, Shape, bounds_of, outlines};

/// Walls this close together, in cells, are one wall.
const FLUSH: f32 = 0.025;

pub struct Plan {
    pub floor: Vec<Outline>,
    pub water: Vec<Outline>,
    pub pillars: Vec<Outline>,
    /// Where floor meets rock.
    pub edges: Vec<Segment>,
    /// The edges, free walls and secret doors, with nothing to tell which are doors.
    pub walls: Vec<Segment>,
    pub objects: Vec<Segment>,
}

/// Shapes with their outlines, which are worked out again only when the shapes change.
#[derive(Default)]
struct Joined {
    shapes: Vec<Shape>,
    rings: Vec<(Rect, Outline)>,
}

impl Joined {
    fn near(&mut self, shapes: &[Shape], area: Rect) -> Vec<Outline> {
        if self.shapes != shapes {
            let bounded = |ring: Outline| Some((bounds_of(ring.iter().copied())?, ring));
            self.rings = outlines(shapes).into_iter().filter_map(bounded).collect();
            self.shapes = shapes.to_vec();
        }
        let near = self.rings.iter().filter(|(bounds, _)| overlap(*bounds, area));
        near.map(|(_, ring)| ring.clone()).collect()
    }
}

#[derive(Default)]
pub struct Surveyor {
    floors: Joined,
    water: Joined,
    pillars: Joined,
}

impl Surveyor {
    pub fn plan(&mut self, map: &Map, area: Rect) -> Plan {
        let is_near = |side: &Segment| overlap(Rect::from_corners(side.0, side.1), area);
        let mut floor = self.floors.near(&map.floors, area);
        let edges: Vec<Segment> =
            floor.iter().flat_map(|ring| Segment::around(ring)).filter(is_near).collect();
        if map.floors.is_empty() {
            // Open ground, or an import with walls and no picture.
            floor.push(corners(map.bounds()).into());
        }
        let portals = map.portals.iter().copied().filter(|portal| is_near(&portal.span));
        let (secret, portals): (Vec<_>, _) =
            portals.partition(|portal| portal.kind == PortalKind::SecretDoor);
        let walls = map.walls.iter().copied().filter(is_near).collect();
        let mut free = Map { size: map.size, walls, portals, ..Map::default() }.free_walls();
        let is_walled = |Segment(from, to): &Segment| {
            [0.0, 0.25, 0.5, 0.75, 1.0]
                .map(|share| from.lerp(*to, share))
                .iter()
                .all(|point| free.iter().chain(&edges).any(|wall| wall.distance_to(*point) < FLUSH))
        };
        let disguises: Vec<Segment> =
            secret.iter().map(|door| door.span).filter(|span| !is_walled(span)).collect();
        free.extend(disguises);
        Plan {
            floor,
            water: self.water.near(&map.water, area),
            pillars: self.pillars.near(&map.pillars, area),
            walls: edges.iter().copied().chain(seamless(free)).collect(),
            edges,
            objects: map.objects.iter().copied().filter(is_near).collect(),
        }
    }
}

/// Walls that run on from one another become one, and all come in an order of their own.
fn seamless(walls: Vec<Segment>) -> Vec<Segment> {
    let way = |wall: &Segment| (wall.1 - wall.0).normalize_or_zero();
    let forwards = |wall: Segment| {
        if way(&wall).dot(Vec2::new(1.0, 0.01)) < 0.0 { Segment(wall.1, wall.0) } else { wall }
    };
    let mut walls: Vec<Segment> = walls.into_iter().map(forwards).collect();
    walls.sort_by_cached_key(|wall| {
        let way = way(wall);
        let [slope, across] = [way.to_angle() * 200.0, way.perp_dot(wall.0) * 20.0];
        [slope, across, way.dot(wall.0) * 1e3, way.dot(wall.1) * 1e3].map(|it| it.round() as i32)
    });
    walls.dedup_by(|next, kept| {
        let runs_on = kept.distance_to(next.0) < FLUSH && way(kept).dot(way(next)) > 0.99999;
        if runs_on && way(kept).dot(next.1 - kept.1) > 0.0 {
            kept.1 = next.1;
        }
        runs_on
    });
    walls
}
