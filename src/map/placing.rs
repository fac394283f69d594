//! Where a token may stand.

use std::collections::{BTreeSet, VecDeque};

use bevy::math::{IVec2, Rect, Vec2};

use super::Segment;

const CELLS_SEARCHED: usize = 600;

/// The centre of the cell of `bounds` nearest to `pos_in_cells`.
pub fn snap(pos_in_cells: Vec2, bounds: Rect) -> Vec2 {
    // `max` before `min` also turns a NaN into a corner.
    pos_in_cells.floor().max(bounds.min).min(bounds.max.ceil() - 1.0) + 0.5
}

/// The nearest empty cell that can be walked to from `wanted`, or its own cell if all are taken.
pub fn free_cell_near(wanted: Vec2, bounds: Rect, walls: &[Segment], taken: &[Vec2]) -> Vec2 {
    let start = snap(wanted, bounds);
    let mut seen = BTreeSet::from([start.as_ivec2().to_array()]);
    let mut queue = VecDeque::from([start]);
    while let Some(cell) = queue.pop_front().filter(|_| seen.len() < CELLS_SEARCHED) {
        if !taken.contains(&cell) {
            return cell;
        }
        for step in [IVec2::Y, IVec2::NEG_Y, IVec2::NEG_X, IVec2::X] {
            let next = cell + step.as_vec2();
            let blocked = || walls.iter().any(|wall| Segment(cell, next).crossing(*wall).is_some());
            if bounds.contains(next) && !blocked() && seen.insert(next.as_ivec2().to_array()) {
                queue.push_back(next);
            }
        }
    }
    start
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOUNDS: Rect = Rect { min: Vec2::ZERO, max: Vec2::new(4.0, 1.0) };

    #[test]
    fn tokens_snap_to_a_cell_of_the_map() {
        assert_eq!(snap(Vec2::new(2.9, 0.1), BOUNDS), Vec2::new(2.5, 0.5));
        assert_eq!(snap(Vec2::new(70.0, -3.0), BOUNDS), Vec2::new(3.5, 0.5));
        assert_eq!(snap(Vec2::NAN, BOUNDS), Vec2::splat(0.5));
    }

    #[test]
    fn a_newcomer_is_not_put_through_a_wall() {
        let taken = [Vec2::new(1.5, 0.5), Vec2::new(2.5, 0.5)];
        let wall = Segment(Vec2::new(1.0, 0.0), Vec2::new(1.0, 1.0));
        assert_eq!(free_cell_near(taken[0], BOUNDS, &[], &taken), Vec2::new(0.5, 0.5));
        assert_eq!(free_cell_near(taken[0], BOUNDS, &[wall], &taken), Vec2::new(3.5, 0.5));
    }
}
