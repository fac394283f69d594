//! Many fights at once, through the same rules as the windows play.

use std::{num::NonZero, sync::Arc};

use bevy::math::Vec2;

use super::{Ai, starts};
use crate::{
    dice::Generator,
    map::{Map, Site},
    table::{AnyTable, Conflict, Line, Order, Pace, Refusal, Ruleset, Side, Spot},
};

/// A fight that lasts longer is a draw.
const ROUND_LIMIT: u32 = 50;

pub struct Encounter {
    pub rules: Ruleset,
    pub(super) map: Arc<Map>,
    /// Where each side gathers.
    pub(super) starts: [Vec2; 2],
    /// Each side's entries, by id.
    pub party: Vec<String>,
    pub foes: Vec<String>,
    pub party_ai: Ai,
    pub foes_ai: Ai,
    pub seed: u64,
}

/// From the party's side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u64,
    pub losses: u64,
    pub draws: u64,
    pub rounds: u64,
}

impl std::ops::Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            wins: self.wins + other.wins,
            losses: self.losses + other.losses,
            draws: self.draws + other.draws,
            rounds: self.rounds + other.rounds,
        }
    }
}

impl Encounter {
    /// The demo's own fight, without whatever lies hidden in it.
    pub fn demo(rules: Ruleset, seed: u64) -> Result<Self, Refusal> {
        let mut table = rules.clone().new_table(Generator::seeded(seed), Pace::Batch);
        rules.demo().orders().try_for_each(|order| table.order(order).map(drop))?;
        let creatures = table.view().creatures;
        let placed = |side: Side| {
            let placed = rules.demo().cast.iter().zip(&creatures);
            placed.filter(move |(_, c)| c.side == side && !c.hidden).map(|(placed, _)| placed)
        };
        let [party, foes] = Side::ALL.map(|side| placed(side).map(|p| p.entry.clone()).collect());
        let starts = Side::ALL.map(|side| placed(side).next().map_or(Vec2::ZERO, |p| p.at));
        let (map, party_ai, foes_ai) = (rules.demo().map.clone(), Ai::Random, Ai::Random);
        Ok(Self { rules, map, starts, party, foes, party_ai, foes_ai, seed })
    }

    pub fn move_to(&mut self, map: Arc<Map>) {
        self.starts = starts::facing(&Site::new(map.clone()));
        self.map = map;
    }

    /// The orders that open the map and put both sides on it.
    pub(super) fn staging(&self) -> impl Iterator<Item = Order> {
        let sides = Side::ALL.into_iter().zip([&self.party, &self.foes]).zip(self.starts);
        let cast = sides.flat_map(|((side, entries), start)| {
            entries.iter().cloned().map(move |entry| Order::Add {
                entry,
                side: Some(side),
                spot: Spot::Beside(start),
                hidden: false,
            })
        });
        [Order::OpenMap(self.map.clone())].into_iter().chain(cast)
    }

    /// A table with both sides on it, before the conflict begins.
    fn set_up(&self, fight: u64, pace: Pace) -> Result<Box<dyn AnyTable>, Refusal> {
        let mut table = self.rules.clone().new_table(Generator::stream(self.seed, 2 * fight), pace);
        self.staging().try_for_each(|order| table.order(order).map(drop))?;
        Ok(table)
    }

    /// Plays one fight, whose dice depend only on the seed and its number. Unless the pace is
    /// `Batch`, each line of its log goes to `tell`.
    pub fn play(
        &self,
        fight: u64,
        pace: Pace,
        mut tell: impl FnMut(Line),
    ) -> Result<Tally, Refusal> {
        let mut table = self.set_up(fight, pace)?;
        let mut generator = Generator::stream(self.seed, 2 * fight + 1);
        let mut order = Order::BeginConflict;
        loop {
            table.order(order)?.into_iter().for_each(&mut tell);
            let (rounds, winner) = match table.conflict() {
                Conflict::Over { rounds, winner } => (rounds, winner),
                Conflict::Round(round) if round > ROUND_LIMIT => (ROUND_LIMIT, None),
                _ => {
                    let (side, buttons) =
                        table.decision().ok_or("The fight is waiting for nobody.")?;
                    let ai = if side == Side::Party { self.party_ai } else { self.foes_ai };
                    order = Order::Answer(
                        ai.choose(&buttons, &mut generator).ok_or("Nothing can be chosen.")?,
                    );
                    continue;
                }
            };
            let [wins, losses, draws] =
                [Some(Side::Party), Some(Side::Foes), None].map(|w| u64::from(winner == w));
            return Ok(Tally { wins, losses, draws, rounds: rounds.into() });
        }
    }

    pub fn play_many(&self, fights: u64, threads: NonZero<usize>) -> Result<Tally, Refusal> {
        let share = |first: usize| {
            let mut own = (first as u64..fights).step_by(threads.get());
            own.try_fold(Tally::default(), |sum, fight| {
                Ok(sum + self.play(fight, Pace::Batch, drop)?)
            })
        };
        std::thread::scope(|scope| {
            let workers: Vec<_> =
                (0..threads.get()).map(|first| scope.spawn(move || share(first))).collect();
            workers.into_iter().try_fold(Tally::default(), |sum, worker| {
                let tally: Result<Tally, Refusal> =
                    worker.join().map_err(|_| "A fight broke down.")?;
                Ok(sum + tally?)
            })
        })
    }
}
