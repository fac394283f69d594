//! The cells that tokens stand in.

use bevy::math::{IVec2, Rect, Vec2};
use hexx::HexLayout;

use super::Segment;
use crate::named::named_enum;

named_enum! {
    #[derive(Default)]
    Grid {
        #[default]
        Square = "Squares",
        Hex = "Hexes",
        None = "No grid",
    }
}

named_enum! {
    /// What a step from corner to corner of a square costs.
    #[derive(Default)]
    Diagonals {
        #[default]
        True = "True length",
        Even = "One cell",
        Alternating = "One, then two",
    }
}

/// Hexes one cell across the flats.
fn hexes() -> HexLayout {
    HexLayout::pointy().with_hex_size(3.0_f32.sqrt().recip()).with_origin(Vec2::splat(0.5))
}

impl Grid {
    /// Where a token `size` cells across comes to rest when dropped at `pos_in_cells`.
    pub fn snap(self, pos_in_cells: Vec2, size: u8, bounds: Rect) -> Vec2 {
        // `max` before `min` also turns a NaN into a corner.
        let inside = |point: Vec2| point.max(bounds.min + 0.25).min(bounds.max - 0.25);
        let point = inside(pos_in_cells);
        inside(match self {
            Self::Square if size.is_multiple_of(2) => point.round(),
            Self::Square => point.floor() + 0.5,
            Self::Hex => hexes().hex_to_world_pos(hexes().world_pos_to_hex(point)),
            Self::None => point,
        })
    }

    /// Names the cell that a point is in. With no grid, squares stand in.
    pub fn cell(self, point: Vec2) -> [i32; 2] {
        if self == Self::Hex {
            hexes().world_pos_to_hex(point).to_array()
        } else {
            point.floor().as_ivec2().to_array()
        }
    }

    pub fn centre(self, cell: [i32; 2]) -> Vec2 {
        if self == Self::Hex {
            hexes().hex_to_world_pos(cell.into())
        } else {
            IVec2::from(cell).as_vec2() + 0.5
        }
    }

    /// The outline of a cell with this middle.
    pub fn corners(self, centre: Vec2) -> Vec<Vec2> {
        if self == Self::Hex {
            hexes().center_aligned_hex_corners().map(|corner| centre + corner).into()
        } else {
            let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
            corners.map(|corner| centre + Vec2::from(corner)).into()
        }
    }

    /// The cells that share a side with this one.
    pub fn neighbours(self, [x, y]: [i32; 2]) -> impl Iterator<Item = [i32; 2]> {
        let steps = [[0, 1], [0, -1], [-1, 0], [1, 0], [1, -1], [-1, 1]];
        steps
            .into_iter()
            .take(if self == Self::Hex { 6 } else { 4 })
            .map(move |[dx, dy]| [x + dx, y + dy])
    }

    /// The grid's lines within `area`.
    pub fn lines(self, area: Rect) -> Vec<Segment> {
        let (low, high) = (area.min.floor().as_ivec2(), area.max.ceil().as_ivec2());
        let lines: Vec<Segment> = match self {
            Self::None => Vec::new(),
            Self::Square => {
                let down = (low.x..high.x)
                    .map(|x| Segment(area.min.with_x(x as f32), area.max.with_x(x as f32)));
                down.chain(
                    (low.y..high.y)
                        .map(|y| Segment(area.min.with_y(y as f32), area.max.with_y(y as f32))),
                )
                .collect()
            }
            Self::Hex => {
                let rows = self.cell(area.min)[1] - 1..=self.cell(area.max)[1] + 1;
                let cells =
                    rows.flat_map(|row| (low.x - 2..=high.x + 1).map(move |x| [x - row / 2, row]));
                // Three sides of each; its neighbours draw the rest.
                let corners = cells.map(|cell| hexes().hex_corners(cell.into()));
                corners
                    .flat_map(|corners| {
                        [0, 1, 2].map(|side| Segment(corners[side], corners[side + 1]))
                    })
                    .collect()
            }
        };
        lines.into_iter().filter_map(|line| line.clipped(area)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOUNDS: Rect = Rect { min: Vec2::ZERO, max: Vec2::new(8.0, 6.0) };

    #[test]
    fn tokens_snap_to_cells_and_large_ones_to_corners_within_the_map() {
        assert_eq!(Grid::Square.snap(Vec2::new(2.9, 0.1), 1, BOUNDS), Vec2::new(2.5, 0.5));
        assert_eq!(Grid::Square.snap(Vec2::new(2.9, 1.2), 2, BOUNDS), Vec2::new(3.0, 1.0));
        assert_eq!(Grid::Square.snap(Vec2::new(70.0, -3.0), 1, BOUNDS), Vec2::new(7.5, 0.5));
        assert_eq!(Grid::Square.snap(Vec2::NAN, 1, BOUNDS), Vec2::splat(0.5));
        assert_eq!(Grid::None.snap(Vec2::new(2.9, 1.2), 1, BOUNDS), Vec2::new(2.9, 1.2));
    }

    #[test]
    fn each_of_a_hexs_six_neighbours_is_one_cell_away() {
        let centre = Grid::Hex.snap(Vec2::new(3.3, 3.1), 1, BOUNDS);
        let around =
            Grid::Hex.neighbours(Grid::Hex.cell(centre)).map(|cell| Grid::Hex.centre(cell));
        assert_eq!(around.filter(|other| (other.distance(centre) - 1.0).abs() < 1e-4).count(), 6);
    }
}
