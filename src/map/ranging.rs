//! Where a creature can get to, when each step costs what a game says that it does.

use std::cell::Cell;

use bevy::{
    math::{IVec2, Vec2},
    platform::collections::HashMap,
};
use pathfinding::prelude::{astar, dijkstra_reach};

use super::{Footing, Grid, Segment, Terrain};

/// Beyond this many places looked at, the search gives up.
const MOST_LOOKED_AT: usize = 8000;
/// Tolls are added up as whole numbers of these.
const PARTS: f32 = 100_000.0;

/// One step between neighbouring cells.
#[derive(Clone, Copy)]
pub struct Stride {
    pub step: Segment,
    pub length_in_cells: f32,
    pub from: Terrain,
    pub to: Terrain,
}

/// Places, each with the tolls paid to get there.
pub type Way = Vec<(Vec2, f32)>;

/// The terrain that a search has looked up so far.
type Grounds = HashMap<[i32; 2], Terrain>;

impl Footing<'_> {
    /// Places are counted from where the search starts, so that a large token keeps to corners.
    fn offset(&self, start: Vec2, node: [i32; 2]) -> Vec2 {
        match self.grid {
            Grid::Hex => start + self.grid.centre(node) - self.grid.centre([0, 0]),
            Grid::Square | Grid::None => start + IVec2::from(node).as_vec2(),
        }
    }

    fn strides(
        &self,
        start: Vec2,
        [x, y]: [i32; 2],
        toll: &impl Fn(Stride) -> Option<f32>,
        grounds: &mut Grounds,
    ) -> Vec<([i32; 2], u32)> {
        let here = self.offset(start, [x, y]);
        let from = *grounds.entry([x, y]).or_insert_with(|| self.terrain_at(here));
        let is_walled = self.site.is_near_a_wall(Segment(here, here), 1.0);
        let corners = [[x + 1, y + 1], [x + 1, y - 1], [x - 1, y + 1], [x - 1, y - 1]];
        let corners = corners.into_iter().filter(|_| self.grid != Grid::Hex);
        let stride = |node| {
            let step = Segment(here, self.offset(start, node));
            let to = *grounds.entry(node).or_insert_with(|| self.terrain_at(step.1));
            let toll = toll(Stride { step, length_in_cells: self.length(step), from, to })?;
            let is_open =
                if is_walled { self.allows(step) } else { self.site.map.bounds().contains(step.1) };
            // The odd part makes a straight way win among equals.
            let bend = u32::from(step.length() > 1.1);
            is_open.then_some((node, (toll.min(4.0) * PARTS) as u32 + bend))
        };
        let mut all = Vec::with_capacity(8);
        all.extend(self.grid.neighbours([x, y]).chain(corners).filter_map(stride));
        all
    }

    /// Every place that costs at most `most`, cheapest first. A stride with no toll is barred.
    pub fn spread(&self, start: Vec2, most: f32, toll: impl Fn(Stride) -> Option<f32>) -> Way {
        let mut grounds = Grounds::default();
        dijkstra_reach(&[0, 0], |node| self.strides(start, *node, &toll, &mut grounds))
            .take(MOST_LOOKED_AT)
            .map(|place| (self.offset(start, place.node), place.total_cost as f32 / PARTS))
            .take_while(|(_, paid)| *paid <= most)
            .collect()
    }

    /// The cheapest way to a goal. `least` must never overstate what is left to pay from a place.
    pub fn seek(
        &self,
        start: Vec2,
        toll: impl Fn(Stride) -> Option<f32>,
        least: impl Fn(Vec2) -> f32,
        is_goal: impl Fn(Vec2) -> bool,
    ) -> Option<Way> {
        let (looked_at, mut grounds) = (Cell::new(0), Grounds::default());
        let onward = |node: &[i32; 2]| {
            let gives_up = looked_at.replace(looked_at.get() + 1) >= MOST_LOOKED_AT;
            if gives_up { Vec::new() } else { self.strides(start, *node, &toll, &mut grounds) }
        };
        let (nodes, _) = astar(
            &[0, 0],
            onward,
            |node| (least(self.offset(start, *node)).clamp(0.0, 1000.0) * PARTS) as u32,
            |node| is_goal(self.offset(start, *node)),
        )?;
        let mut way = vec![(start, 0.0)];
        for node in &nodes[1..] {
            let (&(here, paid), there) = (way.last()?, self.offset(start, *node));
            let step = Segment(here, there);
            let [from, to] = [here, there].map(|point| self.terrain_at(point));
            let stride = Stride { step, length_in_cells: self.length(step), from, to };
            way.push((there, paid + toll(stride)?));
        }
        Some(way)
    }
}
