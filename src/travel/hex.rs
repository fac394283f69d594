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

/// Hexes of which each touches the next. Gaps in a list are filled by straight lines.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stops", into = "Vec<Hex>")]
pub struct Way(Vec<Hex>);

/// A way as a file has it.
#[derive(Deserialize)]
#[serde(transparent)]
struct Stops(Vec<Hex>);

impl TryFrom<Stops> for Way {
    type Error = String;

    fn try_from(Stops(stops): Stops) -> Result<Self, String> {
        const MOST_FILLED_IN: u32 = 1000;
        let gaps = stops.windows(2).map(|pair| pair[0].distance(pair[1]).saturating_sub(1));
        if gaps.fold(0, u32::saturating_add) > MOST_FILLED_IN {
            return Err(format!("a road or river leaves out over {MOST_FILLED_IN} of its hexes"));
        }
        Ok(stops.into())
    }
}

impl From<Vec<Hex>> for Way {
    fn from(stops: Vec<Hex>) -> Self {
        let mut hexes: Vec<Hex> = stops.first().copied().into_iter().collect();
        for pair in stops.windows(2) {
            let line = pair[0].axial().line_to(pair[1].axial()).skip(1).map(Hex::from_axial);
            // Along the edge, a line may step outside.
            let last = pair[0].column.max(pair[1].column);
            hexes.extend(line.map(|hex| Hex { column: hex.column.clamp(0, last), ..hex }));
        }
        hexes.dedup();
        Self(hexes)
    }
}

impl From<Way> for Vec<Hex> {
    fn from(way: Way) -> Self {
        way.0
    }
}

impl std::ops::Deref for Way {
    type Target = [Hex];

    fn deref(&self) -> &[Hex] {
        &self.0
    }
}

impl Way {
    /// The stretches that are left when some hexes are taken out.
    pub fn without(&self, is_gone: impl Fn(Hex) -> bool) -> Vec<Self> {
        let stretches = self.0.split(|hex| is_gone(*hex)).filter(|it| it.len() > 1);
        stretches.map(|it| Self(it.to_vec())).collect()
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

    #[test]
    fn a_way_is_filled_in_and_stays_inside_along_an_edge() {
        for stops in [[(0, 0), (0, 9)], [(7, 1), (7, 9)], [(9, 2), (1, 7)]] {
            let way = Way::from(stops.map(|(x, y)| Hex::new(x, y)).to_vec());
            assert!(way.windows(2).all(|pair| pair[0].distance(pair[1]) == 1), "{way:?}");
            assert!(way.iter().all(|hex| (0..=stops[0].0).contains(&hex.column)));
        }
    }
}
