//! The exact odds of a check, by High Roll.

use crate::rules::fabula::check::Roll;

/// The chance of succeeding with each High Roll.
#[derive(Clone, Copy)]
pub struct Spread([f32; 13]);

impl Spread {
    pub fn of(rolls: impl Iterator<Item = Roll>, difficulty: i32) -> Self {
        let (mut counts, mut all) = ([0_u16; 13], 0_u16);
        rolls.for_each(|roll| {
            counts[roll.high_roll().clamp(0, 12) as usize] += u16::from(roll.beats(difficulty));
            all += 1;
        });
        Self(counts.map(|count| f32::from(count) / f32::from(all.max(1))))
    }

    /// A chance that adds no High Roll.
    pub fn flat(chance: f32) -> Self {
        let mut chances = [0.0; 13];
        chances[0] = chance;
        Self(chances)
    }

    pub fn chance(&self) -> f32 {
        self.0.iter().sum()
    }

    /// A failure counts as 0.
    pub fn mean(&self, of_high_roll: impl Fn(i32) -> f32) -> f32 {
        let possible = (0..).zip(self.0).filter(|(_, chance)| *chance > 0.0);
        possible.map(|(high_roll, chance)| chance * of_high_roll(high_roll)).sum()
    }
}
