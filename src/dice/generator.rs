//! The seeded generator behind every roll.

use std::ops::RangeInclusive;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

use super::{DieSize, Face};

/// Gives the same rolls from the same seed on every machine, which `StdRng` does not promise.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Generator(Xoshiro256PlusPlus);

impl Generator {
    pub fn seeded(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// One of many unrelated generators from one seed.
    pub fn stream(seed: u64, stream: u64) -> Self {
        let key = [seed.to_le_bytes(), stream.to_le_bytes()];
        Self(Xoshiro256PlusPlus::from_seed(blake3::hash(key.as_flattened()).into()))
    }

    pub fn roll(&mut self, size: DieSize) -> Face {
        size.clamped(self.0.random_range(1..=size.sides()))
    }

    /// For a generator of its own.
    pub fn seed(&mut self) -> u64 {
        self.0.random()
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        let count = u32::try_from(items.len()).ok().filter(|count| *count > 0)?;
        items.get(self.0.random_range(0..count) as usize)
    }

    /// The start of a range that is empty.
    pub fn whole(&mut self, range: RangeInclusive<i32>) -> i32 {
        if range.is_empty() { *range.start() } else { self.0.random_range(range) }
    }

    /// True this share of the time.
    pub fn odds(&mut self, share: f32) -> bool {
        self.between(0.0, 1.0) < share
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.random::<f32>()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_face_comes_up_about_equally_often() {
        let mut generator = Generator::seeded(1);
        for size in DieSize::ALL {
            let mut counts = vec![0; usize::from(size.sides())];
            for _ in 0..counts.len() * 2000 {
                counts[generator.roll(size).value() as usize - 1] += 1;
            }
            // Five standard deviations either way.
            assert!(counts.iter().all(|count| (1780..2220).contains(count)), "{size}: {counts:?}");
        }
    }
}
