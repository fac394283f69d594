//! The course of a road or a river.

use serde::{Deserialize, Serialize};

use super::Hex;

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
    fn a_way_is_filled_in_and_stays_inside_along_an_edge() {
        for stops in [[(0, 0), (0, 9)], [(7, 1), (7, 9)], [(9, 2), (1, 7)]] {
            let way = Way::from(stops.map(|(x, y)| Hex::new(x, y)).to_vec());
            assert!(way.windows(2).all(|pair| pair[0].distance(pair[1]) == 1), "{way:?}");
            assert!(way.iter().all(|hex| (0..=stops[0].0).contains(&hex.column)));
        }
    }
}
