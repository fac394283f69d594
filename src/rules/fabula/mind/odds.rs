//! The exact odds of a check, by High Roll.

use crate::{dice::DieSize, rules::fabula::check::Roll};

/// A check that is yet to be rolled.
#[derive(Clone, Copy)]
pub struct Throw {
    pub dice: [DieSize; 2],
    pub modifier: i32,
    pub frenzy: bool,
}

impl Throw {
    /// What `Spread::of` makes of all its rolls, without going through them.
    pub fn against(self, difficulty: i32) -> Spread {
        let ([first, second], need) =
            (self.dice.map(|it| i32::from(it.sides())), difficulty - self.modifier);
        let (mut chances, each) = ([0.0; 13], 1.0 / (first * second) as f32);
        for high in 2..=first.max(second).min(12) {
            let least = (need - high).max(1);
            let below = |own: i32, other: i32| {
                if high <= own { (other.min(high - 1) - least + 1).max(0) } else { 0 }
            };
            let double =
                high <= first.min(second) && (self.frenzy || high >= 6 || 2 * high >= need);
            chances[high as usize] =
                each * (below(first, second) + below(second, first) + i32::from(double)) as f32;
        }
        Spread(chances)
    }
}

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
        let mut mean = 0.0;
        for (high_roll, chance) in self.0.iter().enumerate() {
            if *chance > 0.0 {
                mean += chance * of_high_roll(high_roll as i32);
            }
        }
        mean
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::fabula::{check::Twists, creature::Attributes};

    #[test]
    fn the_short_way_gives_the_odds_of_every_roll() {
        let pairs = Attributes::SIZES.into_iter().flat_map(|a| Attributes::SIZES.map(|b| [a, b]));
        for (dice, frenzy) in pairs.flat_map(|dice| [(dice, false), (dice, true)]) {
            for difficulty in 0..30 {
                let twists = Twists { frenzy, ..Twists::default() };
                let long =
                    Spread::of(Roll::all(dice, 2).map(|it| Roll { twists, ..it }), difficulty);
                let short = Throw { dice, modifier: 2, frenzy }.against(difficulty);
                assert!(long.0.iter().zip(short.0).all(|(a, b)| (a - b).abs() < 1e-6));
            }
        }
    }
}
