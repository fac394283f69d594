//! Walking: the way round walls and shut doors.

use std::cell::Cell;

use bevy::math::{IVec2, Vec2};
use pathfinding::prelude::astar;

use super::{Footing, Grid, Segment};

/// Beyond this many places looked at, there is taken to be no way.
const MOST_LOOKED_AT: usize = 40_000;
/// Costs are whole numbers of these.
const PER_CELL: f32 = 1000.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    pub points: Vec<Vec2>,
    pub cost_in_cells: f32,
}

impl Footing<'_> {
    fn cost(&self, step: Segment) -> f32 {
        let pieces = (step.length() * 4.0).ceil().max(1.0);
        let spots =
            (0..pieces as u32).map(|piece| step.0.lerp(step.1, (piece as f32 + 0.5) / pieces));
        let rough = spots.filter(|spot| self.terrain_at(*spot).is_difficult()).count();
        self.length(step) * (1.0 + rough as f32 / pieces)
    }

    pub fn route(&self, from: Vec2, to: Vec2) -> Option<Route> {
        let grid = self.grid;
        let by_cells = |diagonals: bool| {
            let around = move |cell: [i32; 2]| {
                let corners =
                    [[1, 1], [1, -1], [-1, 1], [-1, -1]].map(|[x, y]| [cell[0] + x, cell[1] + y]);
                grid.neighbours(cell)
                    .chain(corners.into_iter().filter(move |_| diagonals))
                    .collect()
            };
            self.search(from, to, |point| grid.cell(point), |cell| grid.centre(cell), around)
        };
        // Imported doors often lie between two cells, where only half steps get through.
        let by_halves = || {
            let around = |[x, y]: [i32; 2]| {
                (0..9).filter(|i| *i != 4).map(|i| [x + i % 3 - 1, y + i / 3 - 1]).collect()
            };
            let node = |point: Vec2| (point * 2.0).round().as_ivec2().to_array();
            self.search(from, to, node, |node| IVec2::from(node).as_vec2() / 2.0, around)
        };
        let on_centres =
            [from, to].iter().all(|end| grid.centre(grid.cell(*end)).distance(*end) < 0.01);
        let whole =
            (grid != Grid::None && on_centres).then(|| by_cells(grid == Grid::Square)).flatten();
        let halves = by_halves()
            .map(|route| if grid == Grid::None { self.straightened(route) } else { route });
        // Whole cells are easier to count, so they win unless they are a long way round.
        match (whole, halves) {
            (Some(whole), Some(halves))
                if whole.cost_in_cells > halves.cost_in_cells * 1.2 + 1.5 =>
            {
                Some(halves)
            }
            (whole, halves) => whole.or(halves),
        }
    }

    fn search(
        &self,
        from: Vec2,
        to: Vec2,
        node: impl Fn(Vec2) -> [i32; 2],
        point: impl Fn([i32; 2]) -> Vec2,
        around: impl Fn([i32; 2]) -> Vec<[i32; 2]>,
    ) -> Option<Route> {
        let (start, goal, looked_at) = (node(from), node(to), Cell::new(0));
        let point = |node| {
            if node == start {
                from
            } else if node == goal {
                to
            } else {
                point(node)
            }
        };
        let steps = |here: &[i32; 2]| {
            let nodes = if looked_at.replace(looked_at.get() + 1) < MOST_LOOKED_AT {
                around(*here)
            } else {
                Vec::new()
            };
            let steps = nodes.into_iter().map(|next| (next, Segment(point(*here), point(next))));
            // Among equal ways, a slight pull towards the straight line picks the natural one.
            let stray = |step: Segment| (Segment(from, to).distance_to(step.1) * 2.0).min(9.0);
            let open = steps.filter(|(_, step)| self.allows(*step));
            open.map(|(next, step)| (next, (self.cost(step) * PER_CELL + stray(step)) as u32))
                .collect::<Vec<_>>()
        };
        let (nodes, _) = astar(
            &start,
            steps,
            |node| (self.length(Segment(point(*node), to)) * PER_CELL) as u32,
            |node| *node == goal,
        )?;
        let mut points: Vec<Vec2> = nodes.into_iter().map(point).collect();
        if start == goal {
            points.push(self.allows(Segment(from, to)).then_some(to)?);
        }
        Some(self.measured(points))
    }

    fn measured(&self, points: Vec<Vec2>) -> Route {
        let cost = points.windows(2).map(|pair| self.cost(Segment(pair[0], pair[1]))).sum();
        Route { cost_in_cells: self.total(cost), points }
    }

    /// Cuts every corner that can be cut at no extra cost.
    fn straightened(&self, route: Route) -> Route {
        let mut points: Vec<Vec2> = Vec::new();
        for point in route.points {
            if let [.., a, b] = points[..]
                && self.allows(Segment(a, point))
                && self.cost(Segment(a, point))
                    <= self.cost(Segment(a, b)) + self.cost(Segment(b, point)) + 1e-3
            {
                points.pop();
            }
            points.push(point);
        }
        self.measured(points)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::{Diagonals, Map, Portal, PortalKind, Site, Terrain, Terrains};

    /// A wall down x = 3, with a door that straddles two cells.
    fn site() -> Site {
        let at = |y| Vec2::new(3.0, y);
        let door = Portal::new(PortalKind::Door, Segment(at(3.5), at(4.5)));
        let walls = vec![Segment(at(0.0), at(3.5)), Segment(at(4.5), at(8.0))];
        Site::new(
            Map { size: Vec2::new(12.0, 8.0), walls, portals: vec![door], ..Map::default() }.into(),
        )
    }

    fn cost(
        grid: Grid,
        open: bool,
        rough: &[[i32; 2]],
        from: (f32, f32),
        to: (f32, f32),
    ) -> Option<f32> {
        let mud = Terrain { rough: true, ..Terrain::default() };
        let terrain = &rough.iter().map(|cell| (*cell, mud)).collect();
        let footing =
            Footing { site: &site(), grid, diagonals: Diagonals::True, open: &[open], terrain };
        let route = footing.route(from.into(), to.into())?;
        assert_eq!((route.points[0], *route.points.last().unwrap()), (from.into(), to.into()));
        Some((route.cost_in_cells * 100.0).round() / 100.0)
    }

    #[test]
    fn a_route_goes_round_by_an_open_door_and_never_through_a_shut_one() {
        // Three cells down, one diagonal through the doorway, and four up.
        assert_eq!(cost(Grid::Square, true, &[], (2.5, 0.5), (3.5, 0.5)), Some(8.41));
        for grid in Grid::ALL {
            assert_eq!(cost(grid, false, &[], (2.5, 0.5), (3.5, 0.5)), None);
        }
    }

    #[test]
    fn each_grid_measures_in_its_own_way() {
        assert_eq!(cost(Grid::Square, false, &[], (4.5, 0.5), (8.5, 3.5)), Some(5.24));
        assert_eq!(cost(Grid::None, false, &[], (4.5, 0.5), (8.5, 3.5)), Some(5.0));
        let [from, to] = [[5, 1], [7, 4]].map(|cell| Grid::Hex.centre(cell).into());
        assert_eq!(cost(Grid::Hex, false, &[], from, to), Some(5.0));
    }

    #[test]
    fn rough_ground_costs_double_and_is_skirted_when_that_is_cheaper() {
        let band: Vec<[i32; 2]> = (0..8).map(|y| [6, y]).collect();
        assert_eq!(cost(Grid::Square, false, &band, (4.5, 2.5), (8.5, 2.5)), Some(5.0));
        assert_eq!(cost(Grid::Square, false, &[[6, 2]], (4.5, 2.5), (8.5, 2.5)), Some(4.83));
    }

    #[test]
    fn three_diagonals_cost_what_the_scene_says() {
        for (diagonals, cost) in Diagonals::ALL.into_iter().zip([4.24, 3.0, 4.0]) {
            let (grid, terrain) = (Grid::Square, &Terrains::new());
            let footing = Footing { site: &site(), grid, diagonals, open: &[], terrain };
            let route = footing.route(Vec2::new(4.5, 0.5), Vec2::new(7.5, 3.5)).unwrap();
            assert!((route.cost_in_cells - cost).abs() < 0.01, "{diagonals}");
        }
    }
}
