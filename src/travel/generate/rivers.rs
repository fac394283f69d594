//! Rivers, which rise in high ground and always reach the sea.

use std::{cmp::Reverse, collections::BinaryHeap};

use crate::{
    dice::Generator,
    travel::{Biome, Ground, Hex, Patch, Way},
};

/// Hexes of the world to each river.
const CATCHMENT: usize = 260;
const SHORTEST: usize = 5;

/// For each hex of land, the neighbour that it drains into, found by flooding inland.
fn drainage(ground: &Ground, heights: &[f32], generator: &mut Generator) -> Vec<Option<Hex>> {
    let shore = ground.hexes().filter(|(_, biome)| *biome == Biome::Coast);
    let mut flood: BinaryHeap<_> = shore.map(|(hex, _)| Reverse((0, hex))).collect();
    let mut below = vec![None; heights.len()];
    while let Some(Reverse((_, hex))) = flood.pop() {
        for next in hex.neighbours() {
            let is_dry = ground.is_dry(next);
            if let Some(index) = ground.index(next).filter(|it| is_dry && below[*it].is_none()) {
                below[index] = Some(hex);
                flood.push(Reverse((
                    (1e4 * (heights[index] + generator.between(0.0, 0.1))) as u32,
                    next,
                )));
            }
        }
    }
    below
}

pub(super) fn run(ground: &Ground, heights: &[f32], generator: &mut Generator) -> Vec<Way> {
    let below = drainage(ground, heights, generator);
    let springs: Vec<Hex> =
        ground.hexes().filter(|it| it.1 == Biome::Hills).map(|it| it.0).collect();
    let (mut rivers, mut wet, wanted) =
        (Vec::new(), Patch::default(), 1 + heights.len() / CATCHMENT);
    for _ in 0..wanted * 12 {
        let Some(&spring) = generator.pick(&springs).filter(|_| rivers.len() < wanted) else {
            break;
        };
        let downstream = |hex: &Hex| {
            let joined = hex.neighbours().into_iter().find(|it| wet.contains(*it));
            let is_over = wet.contains(*hex) || ground.get(*hex)?.is_water();
            joined.or(below[ground.index(*hex)?]).filter(|_| !is_over)
        };
        let way: Vec<Hex> = std::iter::successors(Some(spring), downstream).collect();
        if way.len() >= SHORTEST {
            wet.extend(way.iter().copied());
            rivers.push(way.into());
        }
    }
    rivers
}
