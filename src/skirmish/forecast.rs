//! What many fights add up to, in the same memory however many they are.

use crate::table::{Side, Vitals};

/// Standard deviations either side of the mean that hold 95%.
const Z: f64 = 1.959_964;

/// From the party's side. Every figure is a whole count, so the order of the fights cannot matter.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Forecast {
    pub wins: u64,
    pub losses: u64,
    pub draws: u64,
    /// How many fights lasted each number of rounds, from 0.
    pub rounds: Vec<u64>,
    pub party: Vec<Toll>,
}

/// What the fights cost one member of the party.
#[derive(Clone, Debug, PartialEq)]
pub struct Toll {
    pub name: String,
    pub drops: u64,
    /// Of each reserve: its name, what there was of it, and what all the fights took.
    pub spent: Vec<(&'static str, i32, i64)>,
}

impl Forecast {
    /// `party` is each member's name, with its vitals before the fight and, unless it has gone, after.
    pub(super) fn add<'a>(
        &mut self,
        rounds: u32,
        winner: Option<Side>,
        party: impl Iterator<Item = (&'a str, &'a Vitals, Option<&'a Vitals>)>,
    ) {
        *match winner {
            Some(Side::Party) => &mut self.wins,
            Some(Side::Foes) => &mut self.losses,
            None => &mut self.draws,
        } += 1;
        self.rounds.resize(self.rounds.len().max(rounds as usize + 1), 0);
        self.rounds[rounds as usize] += 1;
        for (index, (name, before, after)) in party.enumerate() {
            if index == self.party.len() {
                let spent = before.reserves.iter().map(|&(what, had)| (what, had, 0)).collect();
                self.party.push(Toll { name: name.into(), drops: 0, spent });
            }
            let (toll, Some(after)) = (&mut self.party[index], after) else { continue };
            toll.drops += u64::from(after.dropped);
            for (what, had, spent) in &mut toll.spent {
                let left = after.reserves.iter().find(|(own, _)| own == what);
                *spent += left.map_or(0, |(_, left)| i64::from(*had - left));
            }
        }
    }

    pub fn fights(&self) -> u64 {
        self.wins + self.losses + self.draws
    }

    pub fn per_fight(&self, total: f64) -> f64 {
        total / self.fights().max(1) as f64
    }

    pub fn win_rate(&self) -> f64 {
        self.per_fight(self.wins as f64)
    }

    /// Wilson's 95% interval, which stays honest near 0 and 1.
    pub fn win_interval(&self) -> [f64; 2] {
        let (wins, fights) = (self.wins as f64, self.fights() as f64);
        let spread = Z * (wins * (1.0 - self.win_rate()) + Z * Z / 4.0).sqrt();
        let [low, high] = [-spread, spread]
            .map(|off| ((wins + Z * Z / 2.0 + off) / (fights + Z * Z)).clamp(0.0, 1.0));
        // Rounding must not leave a certainty outside it.
        [low.min(self.win_rate()), high.max(self.win_rate())]
    }

    pub fn mean_rounds(&self) -> f64 {
        self.per_fight(self.rounds.iter().zip(0..).map(|(n, rounds)| n * rounds).sum::<u64>() as f64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        // Worked examples from Newcombe, Statistics in Medicine 17 (1998).
        for (wins, of, ends) in [(81, 263, [0.2553, 0.3662]), (0, 20, [0.0, 0.1611])] {
            let found = Forecast { wins, losses: of - wins, ..Forecast::default() }.win_interval();
            assert!(found.iter().zip(ends).all(|(a, b)| (a - b).abs() < 1e-4), "{found:?}");
        }
    }

    #[test]
    fn fights_add_up() {
        let vitals = |dropped, left| Vitals { dropped, reserves: vec![("HP", left)] };
        let (mut forecast, whole) = (Forecast::default(), vitals(false, 10));
        forecast.add(2, Some(Side::Party), [("Ana", &whole, Some(&vitals(false, 7)))].into_iter());
        forecast.add(5, Some(Side::Foes), [("Ana", &whole, Some(&vitals(true, 0)))].into_iter());
        assert_eq!((forecast.win_rate(), forecast.mean_rounds()), (0.5, 3.5));
        assert_eq!(
            forecast.party,
            [Toll { name: "Ana".into(), drops: 1, spent: vec![("HP", 10, 13)] }]
        );
    }
}
