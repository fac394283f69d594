//! Foes for a difficulty. The bestiary is a ladder of line-ups, and trial fights find the rung.

use std::{cmp::Ordering, num::NonZero};

use super::Difficulty;
use crate::{
    content::same_key,
    dice::Generator,
    skirmish::{Batch, Forecast, Progress, line_up},
    table::{Ai, AnyTable, Entry, EntryKind, Pace, Refusal, Ruleset},
};

const LINEUPS_TRIED: u64 = 9;
const TRIAL_FIGHTS: u64 = 20;
/// A line-up takes its creatures from this many neighbours in the bestiary.
const SPREAD: usize = 4;
/// A line-up is on the mark if it misses by no more than this share of wins, about one trial fight.
const NEAR_ENOUGH: f64 = 0.06;
/// A creature of the sea that lives in none of these cannot be met on dry ground.
const INLAND: [&str; 10] = [
    "plains",
    "forest",
    "hills",
    "mountains",
    "desert",
    "swamp",
    "tundra",
    "town",
    "ruins",
    "caves",
];

/// How a line-up did in some fights.
pub struct Trial {
    /// How much better than is wanted the party did, as a share of wins.
    pub surplus: f64,
    pub mean_rounds: f64,
}

struct Kind {
    name: String,
    is_unique: bool,
}

pub struct Ladder {
    /// By level.
    creatures: Vec<Kind>,
    /// How many foes most line-ups have.
    band: usize,
}

impl Ladder {
    /// For a fight on dry ground.
    pub fn new(rules: &Ruleset, heroes: usize) -> Self {
        let mut all = rules.entries();
        all.retain(|entry| {
            let lives_in = |habitat| entry.tags.iter().any(|tag| same_key(tag, habitat));
            let is_ashore = !lives_in("sea") || INLAND.into_iter().any(lives_in);
            entry.kind == EntryKind::Creature && is_ashore
        });
        Self::among(all, heroes)
    }

    pub fn among(mut entries: Vec<&Entry>, heroes: usize) -> Self {
        entries.sort_by_key(|entry| entry.level);
        let all = entries.iter().map(|it| Kind { name: it.name.clone(), is_unique: it.is_unique });
        Self { creatures: all.collect(), band: heroes.max(1) }
    }

    /// The lowest rungs are ever more of the weakest creatures, the middle ones a band of ever
    /// stronger creatures, and the highest ever more of the strongest.
    pub fn lineup(&self, rung: usize, generator: &mut Generator) -> Vec<String> {
        let (foot, kinds) = (self.band - 1, self.creatures.len());
        let top = (rung.saturating_sub(foot) + 1).min(kinds);
        let count = (rung + 1).min(self.band) + (rung + 1).saturating_sub(foot + kinds);
        let near = &self.creatures[top.saturating_sub(SPREAD)..top];
        let pair: Vec<_> = (0..2).filter_map(|_| generator.pick(near)).collect();
        let follower = self.creatures[..top].iter().rfind(|it| !it.is_unique);
        let mut foes = Vec::new();
        for kind in pair.into_iter().cycle().take(count) {
            let is_taken = kind.is_unique && foes.contains(&kind.name);
            foes.extend(if is_taken { follower } else { Some(kind) }.map(|it| it.name.clone()));
        }
        foes.sort();
        foes
    }

    /// The line-up that came nearest, and its rung.
    pub fn draw(
        &self,
        table: &dyn AnyTable,
        difficulty: Difficulty,
        generator: &mut Generator,
    ) -> Result<(usize, Vec<String>), Refusal> {
        self.draw_for(table, |forecast| forecast.win_rate() - difficulty.win_rate(), generator)
    }

    /// `surplus` says how much better than is wanted the party does in some trial fights.
    pub fn draw_for(
        &self,
        table: &dyn AnyTable,
        surplus: impl Fn(&Forecast) -> f64,
        generator: &mut Generator,
    ) -> Result<(usize, Vec<String>), Refusal> {
        let trial = |foes: &[String], seed| {
            let forecast = try_out(table, foes, seed)?;
            Ok(Trial { surplus: surplus(&forecast), mean_rounds: forecast.mean_rounds() })
        };
        self.search(trial, generator)
    }

    /// The same, for trials of the caller's own. Each is given a seed.
    pub fn search(
        &self,
        trial: impl Fn(&[String], u64) -> Result<Trial, Refusal>,
        generator: &mut Generator,
    ) -> Result<(usize, Vec<String>), Refusal> {
        let (mut low, mut high) = (0, self.creatures.len() + 2 * self.band);
        let mut tried = Vec::new();
        for seed in 0..LINEUPS_TRIED {
            let rung = (low + high) / 2;
            let foes = self.lineup(rung, generator);
            let result = trial(&foes, seed)?;
            // Neighbouring rungs differ by luck as much as by level, so the range never closes.
            if result.surplus > 0.0 {
                (low, high) = (rung, high.max(rung + 2));
            } else {
                (low, high) = (low.min(rung.saturating_sub(2)), rung);
            }
            tried.push((result, (rung, foes)));
        }
        Ok(best(tried).unwrap_or_default())
    }
}

/// Of those on the mark, the one whose fights are shortest. With none, the nearest; and of equals
/// the last, since the search was still moving towards the mark.
fn best<T>(tried: Vec<(Trial, T)>) -> Option<T> {
    let faults = |it: &Trial| match it.surplus.abs() {
        ..=NEAR_ENOUGH => (0.0, it.mean_rounds),
        miss => (miss, 0.0),
    };
    let order = |a: &Trial, b: &Trial| faults(a).partial_cmp(&faults(b)).unwrap_or(Ordering::Equal);
    tried.into_iter().rev().min_by(|a, b| order(&a.0, &b.0)).map(|(_, lineup)| lineup)
}

pub fn try_out(table: &dyn AnyTable, foes: &[String], seed: u64) -> Result<Forecast, Refusal> {
    let mut trial = table.fork(Generator::seeded(seed), Pace::Batch);
    line_up(&mut *trial, foes)?;
    let threads = std::thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
    let batch = Batch::new(&*trial, [Ai::Plain; 2], seed);
    batch.play_many(TRIAL_FIGHTS, threads, &Progress::default())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_shark_is_drawn_for_dry_ground() {
        let rules =
            crate::games::GAMES.iter().find(|it| it.id == "fogent").unwrap().rules(&[]).unwrap();
        let ladder = Ladder::new(&rules, 4);
        let is_drawn = |name| ladder.creatures.iter().any(|it| it.name == name);
        assert!(rules.entry("Saw-tooth shark").is_ok());
        assert_eq!(["Saw-tooth shark", "Goblin"].map(is_drawn), [false, true]);
    }

    #[test]
    fn a_brisk_fight_is_preferred_to_a_grind_but_a_walkover_to_neither() {
        let pick = |tried: [(f64, f64); 3]| {
            let trials = tried.map(|(surplus, mean_rounds)| Trial { surplus, mean_rounds });
            best(trials.into_iter().zip(0..).collect())
        };
        assert_eq!(pick([(0.0, 16.0), (-0.05, 9.0), (0.2, 1.0)]), Some(1));
        assert_eq!(pick([(0.15, 16.0), (-0.5, 9.0), (0.2, 1.0)]), Some(0));
        assert_eq!(pick([(0.2, 1.0), (0.2, 2.0), (0.2, 4.0)]), Some(2));
    }
}
