//! A map together with what is worked out from it once.

use std::{
    collections::BTreeSet,
    sync::{Arc, OnceLock},
};

use bevy::math::Vec2;

use super::{Grid, Map, Segment, Shape, Sight, buckets::Buckets, outlines};

pub struct Site {
    pub map: Arc<Map>,
    sight: OnceLock<Sight>,
    /// The portals first, then every wall and object.
    obstacles: OnceLock<(Vec<Segment>, Buckets)>,
    /// The squares under drawn water.
    flooded: OnceLock<BTreeSet<[i32; 2]>>,
}

impl Site {
    pub fn new(map: Arc<Map>) -> Self {
        Self { map, sight: OnceLock::new(), obstacles: OnceLock::new(), flooded: OnceLock::new() }
    }

    pub fn sight(&self) -> &Sight {
        self.sight.get_or_init(|| Sight::of(&self.map))
    }

    pub fn is_flooded(&self, point: Vec2) -> bool {
        let flooded = self.flooded.get_or_init(|| {
            let squares = Shape::Polygon(outlines(&self.map.water)).squares(self.map.bounds());
            squares.into_iter().map(|middle| Grid::Square.cell(middle)).collect()
        });
        !flooded.is_empty() && flooded.contains(&Grid::Square.cell(point))
    }

    fn obstacles(&self) -> &(Vec<Segment>, Buckets) {
        self.obstacles.get_or_init(|| {
            let portals = self.map.portals.iter().map(|portal| portal.span);
            let all: Vec<Segment> =
                portals.chain(self.map.all_walls()).chain(self.map.objects.clone()).collect();
            let buckets = Buckets::new(self.map.bounds(), all.iter().copied());
            (all, buckets)
        })
    }

    /// Whether `holds` for an obstacle, of those that may be within `margin` of a line.
    fn any_near(&self, line: Segment, margin: f32, holds: impl Fn(usize, Segment) -> bool) -> bool {
        let (obstacles, buckets) = self.obstacles();
        let (low, high) = (line.0.min(line.1) - margin - 0.01, line.0.max(line.1) + margin + 0.01);
        buckets.near(line, margin).any(|index| {
            let it @ Segment(a, b) = obstacles[index];
            a.max(b).cmpge(low).all() && a.min(b).cmple(high).all() && holds(index, it)
        })
    }

    /// If not, nothing blocks any step that keeps within `margin` of this line.
    pub(super) fn is_near_a_wall(&self, line: Segment, margin: f32) -> bool {
        self.any_near(line, margin + CLEARANCE, |_, _| true)
    }

    /// Whether a step touches a wall, an object, or a portal that `open` does not mark as open.
    pub fn blocks(&self, step: Segment, open: &[bool]) -> bool {
        self.any_near(step, CLEARANCE, |index, it @ Segment(a, b)| {
            open.get(index) != Some(&true)
                && (step.crossing(it).is_some()
                    || step.distance_to(a).min(step.distance_to(b)) < CLEARANCE)
        })
    }
}

/// A step keeps this far, in cells, from the end of a wall, and so cannot slip through a crack.
const CLEARANCE: f32 = 0.05;
