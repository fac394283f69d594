//! A map together with what is worked out from it once.

use std::{
    collections::BTreeSet,
    sync::{Arc, OnceLock},
};

use bevy::math::Vec2;

use super::{Grid, Map, Segment, Sight, buckets::Buckets};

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
            let squares = self.map.water.iter().flat_map(|pool| pool.squares(self.map.bounds()));
            squares.map(|middle| Grid::Square.cell(middle)).collect()
        });
        flooded.contains(&Grid::Square.cell(point))
    }

    /// Whether a step touches a wall, an object, or a portal that `open` does not mark as open.
    pub fn blocks(&self, step: Segment, open: &[bool]) -> bool {
        let (obstacles, buckets) = self.obstacles.get_or_init(|| {
            let portals = self.map.portals.iter().map(|portal| portal.span);
            let all: Vec<Segment> =
                portals.chain(self.map.all_walls()).chain(self.map.objects.clone()).collect();
            let buckets = Buckets::new(self.map.bounds(), all.iter().copied());
            (all, buckets)
        });
        let mut near =
            buckets.near(step, CLEARANCE).filter(|index| open.get(*index) != Some(&true));
        near.any(|index| {
            let Segment(a, b) = obstacles[index];
            step.crossing(obstacles[index]).is_some()
                || step.distance_to(a).min(step.distance_to(b)) < CLEARANCE
        })
    }
}

/// A step keeps this far, in cells, from the end of a wall, and so cannot slip through a crack.
const CLEARANCE: f32 = 0.05;
