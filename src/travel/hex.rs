//! Hexes with their points up, one unit across the flats. Odd rows are set half a hex to the right.

use bevy::math::Vec2;
use hexx::{HexLayout, HexOrientation, OffsetHexMode};
use serde::{Deserialize, Serialize};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(try_from = "(i32, i32)", into = "(i32, i32)")]
pub struct Hex {
    pub column: i32,
    pub row: i32,
}

fn layout() -> HexLayout {
    HexLayout::pointy().with_hex_size(3.0_f32.sqrt().recip())
}

impl Hex {
    /// How many there can be along a side of a world.
    pub const MOST_ACROSS: i32 = 400;
    pub const ROW_HEIGHT: f32 = 0.866_025_4;

    pub const fn new(column: i32, row: i32) -> Self {
        Self { column, row }
    }

    pub fn at(point: Vec2) -> Self {
        Self::from_axial(layout().world_pos_to_hex(point))
    }

    pub(super) fn axial(self) -> hexx::Hex {
        let offset = [self.column, self.row];
        hexx::Hex::from_offset_coordinates(offset, OffsetHexMode::Odd, HexOrientation::Pointy)
    }

    pub(super) fn from_axial(hex: hexx::Hex) -> Self {
        let [column, row] = hex.to_offset_coordinates(OffsetHexMode::Odd, HexOrientation::Pointy);
        Self { column, row }
    }

    pub fn centre(self) -> Vec2 {
        let shift = (self.row & 1) as f32 / 2.0;
        Vec2::new(self.column as f32 + shift, self.row as f32 * Self::ROW_HEIGHT)
    }

    pub fn corners(self) -> [Vec2; 6] {
        layout().center_aligned_hex_corners().map(|corner| self.centre() + corner)
    }

    pub fn neighbours(self) -> [Self; 6] {
        self.axial().all_neighbors().map(Self::from_axial)
    }

    pub fn distance(self, other: Self) -> u32 {
        self.axial().unsigned_distance_to(other.axial())
    }

    /// Itself, and all up to this many steps away.
    pub fn around(self, steps: u32) -> impl Iterator<Item = Self> {
        self.axial().range(steps).map(Self::from_axial)
    }
}

impl TryFrom<(i32, i32)> for Hex {
    type Error = String;

    fn try_from((column, row): (i32, i32)) -> Result<Self, String> {
        let is_near = [column, row].iter().all(|it| (0..Self::MOST_ACROSS).contains(it));
        let fault = || format!("the hex ({column}, {row}) is outside any world");
        is_near.then_some(Self { column, row }).ok_or_else(fault)
    }
}

impl From<Hex> for (i32, i32) {
    fn from(hex: Hex) -> Self {
        (hex.column, hex.row)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hex_is_found_at_its_centre_and_its_neighbours_are_one_unit_away() {
        for hex in Hex::new(5, 6).around(3) {
            assert_eq!(Hex::at(hex.centre() + 0.3), hex);
            let apart = hex.neighbours().map(|other| other.centre().distance(hex.centre()));
            assert!(apart.iter().all(|it| (it - 1.0).abs() < 1e-4), "{hex:?}");
        }
    }
}
