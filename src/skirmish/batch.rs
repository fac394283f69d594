//! One fight played many times, through the same rules as the windows play.

use std::{
    num::NonZero,
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
};

use super::{Forecast, answer};
use crate::{
    dice::Generator,
    table::{Ai, AnyTable, Conflict, CreatureId, Line, Order, Pace, Refusal, Side, Vitals},
};

/// A fight that lasts longer is a draw.
pub const ROUND_LIMIT: u32 = 50;
/// So is one in which a round takes more answers than this for each creature.
const ANSWERS_A_ROUND: usize = 1000;

pub struct Batch {
    start: Box<dyn AnyTable>,
    party: Vec<(CreatureId, String, Vitals)>,
    creatures: usize,
    /// The party's and the foes'.
    pub ais: [Ai; 2],
    pub seed: u64,
}

/// What the threads have found so far, for whoever watches them.
#[derive(Default)]
pub struct Progress {
    begun: AtomicU64,
    cancelled: AtomicBool,
    found: Mutex<Forecast>,
}

impl Progress {
    /// The fights under way are finished, and no more are begun.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub fn so_far(&self) -> Forecast {
        self.found.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

impl Batch {
    /// Fights from where this table stands. It is copied, and so never changed.
    pub fn new(table: &dyn AnyTable, ais: [Ai; 2], seed: u64) -> Self {
        let start = table.fork(Generator::seeded(seed), Pace::Batch);
        let mut all = start.view().creatures;
        all.retain(|it| it.in_play);
        let creatures = all.len();
        let party = all.into_iter().filter(|it| it.side == Side::Party);
        let party = party.filter_map(|it| Some((it.id, it.name, start.vitals(it.id)?))).collect();
        Self { start, party, creatures, ais, seed }
    }

    /// A table for `play`.
    pub fn table(&self, pace: Pace) -> Box<dyn AnyTable> {
        self.start.fork(Generator::seeded(self.seed), pace)
    }

    /// Plays one fight, whose dice depend only on the seed and its number, and returns its rounds
    /// and its winner. A table at the pace of a batch can be used again; any other sends each line
    /// of its log to `tell`. `decide` gets each AI's answer, and is usually [`answer`].
    pub fn play_with(
        &self,
        table: &mut dyn AnyTable,
        fight: u64,
        mut decide: impl FnMut(Ai, &mut dyn AnyTable, &mut Generator) -> Option<Order>,
        mut tell: impl FnMut(Line),
    ) -> Result<(u32, Option<Side>), Refusal> {
        table.restart(Generator::stream(self.seed, 2 * fight), self.ais.map(|ai| ai != Ai::Random));
        let mut generator = Generator::stream(self.seed, 2 * fight + 1);
        if self.start.conflict().round().is_none() {
            table.order(Order::BeginConflict)?.into_iter().for_each(&mut tell);
        }
        let (mut latest, mut answers) = (0, 0);
        loop {
            let round = match table.conflict() {
                Conflict::Over { rounds, winner } => return Ok((rounds.min(ROUND_LIMIT), winner)),
                conflict => conflict.round().unwrap_or(0),
            };
            (latest, answers) = (round, if round == latest { answers + 1 } else { 0 });
            if round > ROUND_LIMIT || answers > ANSWERS_A_ROUND * self.creatures {
                return Ok((round.min(ROUND_LIMIT), None));
            }
            let side = table.deciding().ok_or("The fight is waiting for nobody.")?;
            let order = decide(self.ais[side as usize], table, &mut generator);
            table.order(order.ok_or("Nothing can be chosen.")?)?.into_iter().for_each(&mut tell);
        }
    }

    /// Plays one fight, and adds it to `progress`.
    pub fn play(
        &self,
        table: &mut dyn AnyTable,
        fight: u64,
        progress: &Progress,
        tell: impl FnMut(Line),
    ) -> Result<(), Refusal> {
        let (rounds, winner) = self.play_with(table, fight, answer, tell)?;
        let ends: Vec<_> = self.party.iter().map(|(id, ..)| table.vitals(*id)).collect();
        let party = self.party.iter().zip(&ends);
        let party = party.map(|((_, name, before), after)| (&name[..], before, after.as_ref()));
        progress.found.lock().unwrap_or_else(PoisonError::into_inner).add(rounds, winner, party);
        Ok(())
    }

    /// The result does not depend on the number of threads.
    pub fn play_many(
        &self,
        fights: u64,
        threads: NonZero<usize>,
        progress: &Progress,
    ) -> Result<Forecast, Refusal> {
        let work = || {
            let mut table = self.table(Pace::Batch);
            let next = || Some(progress.begun.fetch_add(1, Relaxed)).filter(|it| *it < fights);
            std::iter::from_fn(next)
                .take_while(|_| !progress.cancelled.load(Relaxed))
                .try_for_each(|fight| self.play(&mut *table, fight, progress, drop))
        };
        on_threads(threads, work)?;
        Ok(progress.so_far())
    }
}

pub(super) fn on_threads(
    threads: NonZero<usize>,
    work: impl Fn() -> Result<(), Refusal> + Sync,
) -> Result<(), Refusal> {
    std::thread::scope(|scope| {
        let workers: Vec<_> = (0..threads.get()).map(|_| scope.spawn(&work)).collect();
        // All are joined first, since the scope passes on the panic of any that is not.
        let ends: Vec<_> = workers.into_iter().map(|it| it.join()).collect();
        ends.into_iter().try_for_each(|end| end.map_err(|_| "A fight broke down.")?)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_on_every_thread_is_one_refusal() {
        let end = on_threads(NonZero::new(3).unwrap(), || panic!("a broken rule"));
        assert_eq!(end, Err("A fight broke down.".into()));
    }
}
