//! Digging corridors through the rock between the rooms.

use bevy::math::{IRect, IVec2};
use pathfinding::prelude::astar;

use super::room::WAYS;

/// What a step costs, and what is added to it.
const DUG: i32 = 2;
const FRESH: i32 = 3;
const TURN: i32 = 4;
/// Two corridors side by side would be one wide one.
const ALONGSIDE: i32 = 6;

#[derive(Clone, Copy, PartialEq)]
enum Square {
    Solid,
    /// A room, its walls or the map's rim.
    Kept,
    Dug,
}

pub(super) struct Rock {
    size: IVec2,
    squares: Vec<Square>,
}

impl Rock {
    pub fn around(size: IVec2, plots: &[IRect]) -> Self {
        let mut rock = Self { size, squares: vec![Square::Kept; size.element_product() as usize] };
        rock.fill(IRect::from_corners(IVec2::ONE, size - 1), Square::Solid);
        plots.iter().for_each(|plot| rock.fill(plot.inflate(1), Square::Kept));
        rock
    }

    fn fill(&mut self, IRect { min, max }: IRect, with: Square) {
        for row in (min.y..max.y).map(|y| y * self.size.x) {
            self.squares[(row + min.x) as usize..(row + max.x) as usize].fill(with);
        }
    }

    /// Of a square that is on the map.
    fn at(&self, square: IVec2) -> Square {
        self.squares[(square.y * self.size.x + square.x) as usize]
    }

    /// The squares of a corridor between two ends, each a square and the way out of its room.
    pub fn dig(&mut self, [start, (goal, out)]: [(IVec2, IVec2); 2]) -> Option<Vec<IVec2>> {
        let steps = |&(here, heading): &(IVec2, IVec2)| {
            let rock = &*self;
            WAYS.into_iter().filter(move |way| *way != -heading).filter_map(move |way| {
                let next = here + way;
                let is_dug = |side: &IVec2| rock.at(next + side) == Square::Dug;
                let cost = match rock.at(next) {
                    Square::Kept => return None,
                    Square::Dug => DUG,
                    Square::Solid if [way.perp(), -way.perp()].iter().any(is_dug) => {
                        FRESH + ALONGSIDE
                    }
                    Square::Solid => FRESH,
                };
                let turns = i32::from(way != heading) + i32::from(next == goal && way != -out);
                Some(((next, way), cost + TURN * turns))
            })
        };
        let left = |(here, _): &(IVec2, IVec2)| DUG * (goal - here).abs().element_sum();
        let (way, _) = astar(&start, steps, left, |(here, _)| *here == goal)?;
        let way: Vec<IVec2> = way.into_iter().map(|(square, _)| square).collect();
        way.iter().for_each(|it| self.fill(IRect::from_corners(*it, it + 1), Square::Dug));
        Some(way)
    }
}
