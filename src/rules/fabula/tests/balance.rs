//! Each bundled creature in a normal battle against random heroes of its own level.

use std::{num::NonZero, sync::Arc};

use super::kit::compendium;
use crate::{
    dice::Generator,
    games::GAMES,
    rules::fabula::night::HIGHEST_LEVEL,
    skirmish::{Batch, Progress, line_up},
    table::{Ai, Entry, EntryKind, Order, Pace, Ruleset},
};

const PARTIES: u64 = 10;
const FIGHTS_EACH: u64 = 2;
const USUAL_PARTY: u8 = 4;

/// The share of fights that the heroes win, of their Hit Points that they lose, and the rounds.
fn trial(rules: &Ruleset, name: &str) -> [f64; 3] {
    let stats = compendium().creatures.get(name).unwrap().stats();
    let (level, soldiers) = (stats.profile.level.min(HIGHEST_LEVEL), stats.rank().soldiers());
    // One with phases is a whole battle by itself.
    let soldiers = if stats.part.phases.is_empty() { soldiers } else { USUAL_PARTY };
    let foes = vec![name.to_owned(); (USUAL_PARTY / soldiers).max(1).into()];
    let mut sums = [0.0; 3];
    for seed in 0..PARTIES {
        let mut generator = Generator::seeded(seed);
        let mut table = rules.clone().new_table(Generator::seeded(seed), Pace::Batch);
        for _ in 0..foes.len() * usize::from(soldiers) {
            let draft = compendium().random_draft(level, &mut generator);
            let hero = Arc::new(compendium().drafted(&draft));
            table.order(Order::Enlist(draft.name, hero)).unwrap();
        }
        line_up(&mut *table, &foes).unwrap();
        let batch = Batch::new(&*table, [Ai::Plain; 2], seed);
        let all =
            batch.play_many(FIGHTS_EACH, NonZero::<usize>::MIN, &Progress::default()).unwrap();
        let health = all.party.iter().flat_map(|it| &it.spent).filter(|(what, ..)| *what == "HP");
        let (had, lost) = health.fold((0, 0), |sum, it| (sum.0 + it.1, sum.1 + it.2));
        let found =
            [all.win_rate(), all.per_fight(lost as f64) / f64::from(had), all.mean_rounds()];
        sums.iter_mut().zip(found).for_each(|(sum, one)| *sum += one / PARTIES as f64);
    }
    sums
}

/// Random heroes have only starting equipment, so the bounds are wide. Creatures above the heroes'
/// highest level are meant to outmatch them.
#[test]
fn no_creature_is_far_off_its_level() {
    let rules = GAMES[0].rules(&[]).unwrap();
    let mut entries = rules.entries();
    entries.retain(|it| it.kind == EntryKind::Creature);
    let misfit = |entry: &&Entry| {
        let [wins, hurt, rounds] = trial(&rules, &entry.name);
        let is_too_strong = (wins < 0.35 || rounds > 15.0) && entry.level <= HIGHEST_LEVEL;
        (is_too_strong || hurt < 0.08).then(|| {
            format!("{}: {wins:.2} won, {hurt:.2} of HP lost, {rounds:.1} rounds", entry.name)
        })
    };
    assert_eq!(entries.iter().filter_map(misfit).collect::<Vec<_>>(), [""; 0]);
}
