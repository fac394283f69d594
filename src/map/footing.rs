//! The ground underfoot: what it is like, how it is measured, and where there is room to stand.

use bevy::math::Vec2;
use pathfinding::prelude::bfs_reach;

use super::{Diagonals, Grid, Segment, Site, Stand, Terrain, Terrains};

const CELLS_SEARCHED_FOR_ROOM: usize = 600;

/// The ground as it is now.
#[derive(Clone, Copy)]
pub struct Footing<'a> {
    pub site: &'a Site,
    pub grid: Grid,
    pub diagonals: Diagonals,
    /// For each portal, whether it can be walked through.
    pub open: &'a [bool],
    pub terrain: &'a Terrains,
}

impl Footing<'_> {
    /// Without the map's drawn water.
    pub fn painted_at(&self, point: Vec2) -> Terrain {
        self.terrain.get(&self.grid.cell(point)).copied().unwrap_or_default()
    }

    pub fn terrain_at(&self, point: Vec2) -> Terrain {
        let painted = self.painted_at(point);
        Terrain { water: painted.water || self.site.is_flooded(point), ..painted }
    }

    /// A straight step as the scene counts it. Alternating diagonals count a cell and a half each.
    pub fn length(&self, step: Segment) -> f32 {
        let span = (step.1 - step.0).abs();
        match (self.grid, self.diagonals) {
            (Grid::Square, Diagonals::Even) => span.max_element(),
            (Grid::Square, Diagonals::Alternating) => span.max_element() + span.min_element() / 2.0,
            _ => span.length(),
        }
    }

    /// How much of a sum of lengths is forgiven: the first of two alternating diagonals costs one.
    pub fn slack(&self) -> f32 {
        if (self.grid, self.diagonals) == (Grid::Square, Diagonals::Alternating) {
            0.5
        } else {
            0.0
        }
    }

    /// A sum of lengths as it is told.
    pub fn total(&self, cells: f32) -> f32 {
        if self.slack() > 0.0 { (cells + 0.01).floor() } else { cells }
    }

    pub fn allows(&self, step: Segment) -> bool {
        self.site.map.bounds().contains(step.1) && !self.site.blocks(step, self.open)
    }

    /// The nearest empty cell that can be walked to from `wanted`, or its own if all are taken.
    pub fn free_cell_near(&self, wanted: Vec2, taken: &[Vec2]) -> Vec2 {
        let own = || self.grid.snap(wanted, 1, self.site.map.bounds());
        self.room_near(wanted, 1, taken).unwrap_or_else(own)
    }

    /// The nearest place where a token `size` cells across has no wall or `taken` cell under it.
    pub fn room_near(&self, wanted: Vec2, size: u8, taken: &[Vec2]) -> Option<Vec2> {
        let (grid, bounds) = (self.grid, self.site.map.bounds());
        let around = |cell: &[i32; 2]| {
            let here = grid.centre(*cell);
            grid.neighbours(*cell)
                .filter(move |next| self.allows(Segment(here, grid.centre(*next))))
        };
        let start = grid.snap(wanted, 1, bounds);
        let cells = bfs_reach(grid.cell(start), around).take(CELLS_SEARCHED_FOR_ROOM);
        cells.map(|cell| grid.centre(cell)).find_map(|cell| {
            let at = if size > 1 { grid.snap(cell, size, bounds) } else { cell };
            let is_free = |part: Vec2| {
                taken.iter().all(|other| other.distance(part) > 0.75)
                    && (part == cell || self.allows(Segment(cell, part)))
            };
            Stand { at, size, height: 0 }.cells().all(is_free).then_some(at)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::Map;

    /// A wall down x = 3.
    fn site() -> Site {
        let walls = vec![Segment(Vec2::new(3.0, 0.0), Vec2::new(3.0, 8.0))];
        Site::new(Map { size: Vec2::new(12.0, 8.0), walls, ..Map::default() }.into())
    }

    #[test]
    fn a_newcomer_is_not_put_through_a_wall() {
        let (grid, diagonals, terrain) = (Grid::Square, Diagonals::True, &Terrains::new());
        let footing = Footing { site: &site(), grid, diagonals, open: &[], terrain };
        let taken = [(2.5, 0.5), (2.5, 1.5), (1.5, 0.5)].map(Vec2::from);
        assert_eq!(footing.free_cell_near(taken[0], &taken), Vec2::new(2.5, 2.5));
    }

    #[test]
    fn a_large_newcomer_lies_over_no_wall_and_nobody() {
        let (grid, diagonals, terrain) = (Grid::Square, Diagonals::True, &Terrains::new());
        let footing = Footing { site: &site(), grid, diagonals, open: &[], terrain };
        let taken = [Vec2::new(2.5, 0.5)];
        assert_eq!(footing.room_near(taken[0], 3, &taken), Some(Vec2::new(1.5, 2.5)));
        assert_eq!(footing.room_near(taken[0], 4, &taken), None);
    }
}
