//! Coasts, ranges and climate, from layers of noise.

use bevy::math::Vec2;

use crate::{
    dice::Generator,
    travel::{Biome, Ground, Hex},
};

/// The share of the world that is under water.
const SEA: f32 = 0.42;
const LATTICE: usize = 64;

/// Smooth hills from 0 to 1 high.
pub(super) struct Noise {
    lattice: Vec<f32>,
    /// Hexes between its broadest hills.
    breadth: f32,
}

impl Noise {
    pub(super) fn new(breadth: f32, generator: &mut Generator) -> Self {
        Self {
            lattice: (0..LATTICE * LATTICE).map(|_| generator.between(0.0, 1.0)).collect(),
            breadth,
        }
    }

    fn octave(&self, point: Vec2) -> f32 {
        let (corner, along) = (point.floor(), point.fract_gl());
        let height = |x: usize, y: usize| {
            self.lattice
                [(corner.y as usize + y) % LATTICE * LATTICE + (corner.x as usize + x) % LATTICE]
        };
        let ease = along * along * (3.0 - 2.0 * along);
        let row = |y| height(0, y) + (height(1, y) - height(0, y)) * ease.x;
        row(0) + (row(1) - row(0)) * ease.y
    }

    pub(super) fn at(&self, hex: Hex) -> f32 {
        let point = hex.centre() / self.breadth;
        let octaves = [(1.0, 0.5), (2.1, 0.27), (4.3, 0.15), (8.9, 0.08)];
        octaves.iter().map(|(scale, share)| share * self.octave((point + 7.0) * *scale)).sum()
    }
}

/// Each value's place among them all, from 0 up to 1, so that every world has the same shares.
fn ranks(values: Vec<f32>) -> Vec<f32> {
    let mut order: Vec<usize> = (0..values.len()).collect();
    order.sort_by(|a, b| values[*a].total_cmp(&values[*b]));
    let mut ranks = values;
    order
        .iter()
        .enumerate()
        .for_each(|(place, index)| ranks[*index] = place as f32 / order.len() as f32);
    ranks
}

fn country(rugged: f32, damp: f32, warmth: f32) -> Biome {
    match () {
        () if rugged > 0.92 => Biome::Mountains,
        () if rugged > 0.82 => Biome::Hills,
        () if warmth < 0.17 => Biome::Tundra,
        () if warmth > 0.62 && damp < 0.27 => Biome::Desert,
        () if warmth > 0.7 && damp > 0.7 => Biome::Jungle,
        () if damp > 0.76 && rugged < 0.4 => Biome::Swamp,
        () if damp > 0.82 => Biome::Deepwood,
        () if damp > 0.52 => Biome::Forest,
        () => Biome::Plains,
    }
}

/// The ground, and the height of each hex, row by row.
pub(super) fn raise(
    size: [i32; 2],
    generator: &mut Generator,
) -> Result<(Ground, Vec<f32>), String> {
    let mut ground = Ground::new(size, |_| Biome::Sea)?;
    let (bounds, hexes): (_, Vec<Hex>) = (ground.bounds(), ground.hexes().map(|it| it.0).collect());
    let span = bounds.size().min_element();
    let [shape, ridges, rain, heat] =
        [span / 2.6, (span / 2.5).min(30.0), (span / 3.5).min(18.0), span / 3.0]
            .map(|breadth| Noise::new(breadth, generator));
    let layer = |value: &dyn Fn(Hex) -> f32| ranks(hexes.iter().map(|hex| value(*hex)).collect());
    let height = layer(&|hex| {
        let out = ((hex.centre() - bounds.center()) / bounds.half_size()).abs();
        let edge = out.max_element();
        shape.at(hex) - 0.16 * out.length_squared() - 0.5 * (edge - 0.75).max(0.0) * edge * 2.0
    });
    let height_at = |hex: Hex| height[(hex.row * size[0] + hex.column) as usize];
    let rugged = layer(&|hex| 0.2 * height_at(hex) - (ridges.at(hex) - 0.5).abs() * 2.0);
    let damp = layer(&|hex| rain.at(hex));
    let warmth = layer(&|hex| hex.centre().y / bounds.height() + 0.45 * heat.at(hex));
    for (index, hex) in hexes.iter().enumerate().filter(|(index, _)| height[*index] >= SEA) {
        let biome = country(rugged[index], damp[index], warmth[index]);
        let erupts = biome == Biome::Mountains && generator.odds(0.012);
        ground.set(*hex, if erupts { Biome::Volcano } else { biome });
    }
    for hex in hexes.iter().copied().filter(|hex| height_at(*hex) < SEA) {
        if hex.neighbours().iter().any(|it| ground.is_dry(*it)) {
            ground.set(hex, Biome::Coast);
        }
    }
    Ok((ground, height.iter().zip(rugged).map(|(height, rugged)| height + 0.5 * rugged).collect()))
}
