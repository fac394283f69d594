//! One suite of random play, which every game in the list inherits.

use std::sync::{Arc, LazyLock};

use bevy::math::Vec2;

use super::{Encounter, answer, monkey::any_answer};
use crate::{
    dice::Generator,
    games::GAMES,
    map::Map,
    table::{
        Ai, AnyTable, Change, Conflict, EntryKind, Order, Pace, Ruleset, Saved, SceneOrder, Setup,
    },
};

const MOST_ORDERS: usize = 20_000;
/// How often the ladder's long fights are undone and reloaded, in orders.
const CHECK_EVERY: usize = 25;

/// An encounter, and random heroes who join its party.
struct Bout {
    encounter: Encounter,
    recruits: Vec<Order>,
}

impl Bout {
    /// Even seeds are played on open ground, and odd ones in a walled dungeon.
    fn new(mut encounter: Encounter, recruits: Vec<Order>) -> Self {
        let open = Map { size: Vec2::new(12.0, 7.0), ..Map::default() };
        let dungeon = || ron::from_str(include_str!("dungeon.ron")).unwrap();
        encounter.move_to(Arc::new(if encounter.seed.is_multiple_of(2) {
            open
        } else {
            dungeon()
        }));
        Self { encounter, recruits }
    }

    fn set_up(&self, pace: Pace) -> Box<dyn AnyTable> {
        let Encounter { rules, seed, .. } = &self.encounter;
        let mut table = rules.clone().new_table(Generator::stream(*seed, 0), pace);
        let mut staging = self.encounter.staging();
        // Working out what the party sees would take most of the suite's time.
        let unseeing =
            Order::Scene(SceneOrder::Configure(Setup { fog_by_hand: true, ..Setup::default() }));
        let orders = staging.next().into_iter().chain([unseeing]).chain(staging);
        orders.chain(self.recruits.iter().cloned()).for_each(|order| plainly(&mut table, order));
        table
    }
}

static RULES: LazyLock<Vec<Ruleset>> =
    LazyLock::new(|| GAMES.iter().map(|game| game.rules(&[]).unwrap()).collect());

/// Each game's demo, then random line-ups from its whole bestiary, each with a random hero.
fn bouts(count: u64) -> impl Iterator<Item = Bout> {
    static HEROES: LazyLock<Vec<Vec<Order>>> = LazyLock::new(|| {
        RULES.iter().map(|rules| rules.random_heroes(&mut Generator::seeded(0))).collect()
    });
    RULES.iter().zip(&*HEROES).flat_map(move |(rules, heroes)| {
        (0..count).map(move |seed| {
            let mut encounter = Encounter::demo(rules.clone(), seed).unwrap();
            let (entries, mut generator) = (rules.entries(), Generator::seeded(seed));
            let mut draw =
                |n| (0..n).map(|_| generator.pick(&entries).unwrap().id.clone()).collect();
            if seed > 0 {
                (encounter.party, encounter.foes) = (draw(seed % 3), draw(1 + seed % 2));
            }
            let recruits = generator.pick(heroes).filter(|_| seed > 0).into_iter().cloned();
            Bout::new(encounter, recruits.collect())
        })
    })
}

/// A hero of every level, two by two, against the whole bestiary in order of level.
fn ladder(rules: &Ruleset, seed: u64) -> Vec<Bout> {
    let heroes = rules.random_heroes(&mut Generator::seeded(seed));
    let mut creatures = rules.entries();
    creatures.retain(|entry| entry.kind == EntryKind::Creature);
    let rungs = heroes.len().div_ceil(2);
    let bout = |(rung, pair): (usize, &[Order])| {
        let [first, next] = [rung, rung + 1].map(|rung| rung * creatures.len() / rungs);
        let foes = creatures[first..next.max(first + 1)].iter().map(|entry| entry.id.clone());
        let demo = Encounter::demo(rules.clone(), 100 * seed + rung as u64).unwrap();
        let encounter = Encounter { party: Vec::new(), foes: foes.collect(), ..demo };
        Bout::new(encounter, pair.to_vec())
    };
    heroes.chunks(2).enumerate().map(bout).collect()
}

/// Plays a fight to its end. `give` is handed each order, and must carry it out.
fn play(bout: &Bout, pace: Pace, mut give: impl FnMut(&mut Box<dyn AnyTable>, Order)) -> Saved {
    let (mut table, encounter) = (bout.set_up(pace), &bout.encounter);
    let mut generator = Generator::seeded(encounter.seed);
    let first = table.view().creatures[0].id;
    table.order(Order::Change(vec![(first, Change::OwnDice(true))])).unwrap();
    give(&mut table, Order::BeginConflict);
    for _ in 0..MOST_ORDERS {
        let Some(order) = any_answer(&*table, &mut generator) else { break };
        give(&mut table, order);
    }
    assert!(
        matches!(table.conflict(), Conflict::Over { .. }),
        "seed {} never ends",
        encounter.seed
    );
    table.save().unwrap()
}

fn plainly(table: &mut Box<dyn AnyTable>, order: Order) {
    table.order(order).unwrap();
}

#[test]
fn fights_end_with_every_value_in_range() {
    for bout in bouts(6) {
        play(&bout, Pace::Stepwise, |table, order| {
            plainly(table, order);
            assert_eq!(table.faults(), Vec::<String>::new(), "seed {}", bout.encounter.seed);
        });
    }
}

/// Gives an order, and checks that undo and redo restore everything. False if there was nothing to
/// undo: moving about in a menu logs nothing.
fn there_and_back(table: &mut Box<dyn AnyTable>, order: Order) -> bool {
    let (before, prompt_before) = (table.save().unwrap(), table.questions());
    plainly(table, order);
    let after = table.save().unwrap();
    let logged = (&before.log_chunks, &before.log_rest) != (&after.log_chunks, &after.log_rest);
    if logged {
        plainly(table, Order::Undo);
        assert!(table.save().unwrap() == before && table.questions() == prompt_before);
        plainly(table, Order::Redo);
        assert!(table.save().unwrap() == after);
    }
    logged
}

fn reload(table: &mut Box<dyn AnyTable>, rules: &Ruleset, pace: Pace) {
    let before = table.view();
    *table = rules.clone().load_table(&table.save().unwrap(), pace).unwrap();
    let after = table.view();
    assert_eq!((after.prompt, after.offers, after.log), (before.prompt, before.offers, before.log));
}

/// Each fight is played twice, and must end the same way: once plainly, and once with undo and a
/// reload on the way. `LANTHORN_LADDERS=20` plays twenty sets of heroes in place of one, and makes
/// those checks at every order.
#[test]
fn random_heroes_of_every_level_fight_the_whole_bestiary() {
    let asked: Option<u64> = std::env::var("LANTHORN_LADDERS").ok().map(|n| n.parse().unwrap());
    let (seeds, every) = asked.map_or((1, CHECK_EVERY), |seeds| (seeds, 1));
    let bouts = RULES.iter().flat_map(|rules| (1..=seeds).flat_map(|seed| ladder(rules, seed)));
    for (bout, pace) in bouts.zip([Pace::Brisk, Pace::Stepwise, Pace::Stepwise].into_iter().cycle())
    {
        let mut given = 0;
        let ending = play(&bout, pace, |table, order| {
            given += 1;
            if given % every == 0 {
                there_and_back(table, order);
                reload(table, &bout.encounter.rules, pace);
            } else {
                plainly(table, order);
            }
            assert_eq!(table.faults(), Vec::<String>::new(), "seed {}", bout.encounter.seed);
        });
        assert!(ending == play(&bout, pace, plainly), "seed {}", bout.encounter.seed);
    }
}

#[test]
fn a_seed_repeats_and_another_seed_differs() {
    for mut bout in bouts(2) {
        let first = play(&bout, Pace::Brisk, plainly);
        assert!(first == play(&bout, Pace::Brisk, plainly));
        bout.encounter.seed += 100;
        assert!(first != play(&bout, Pace::Brisk, plainly));
    }
}

#[test]
fn undo_and_redo_restore_everything() {
    for (bout, pace) in bouts(3).zip([Pace::Brisk, Pace::Stepwise].into_iter().cycle()) {
        let mut undone = 0;
        let ending =
            play(&bout, pace, |table, order| undone += u32::from(there_and_back(table, order)));
        assert!(undone > 3 && ending == play(&bout, pace, plainly));
    }
}

#[test]
fn saving_and_loading_at_every_decision_changes_nothing() {
    for (bout, pace) in bouts(3).zip([Pace::Brisk, Pace::Stepwise].into_iter().cycle()) {
        let ending = play(&bout, pace, |table, order| {
            plainly(table, order);
            reload(table, &bout.encounter.rules, pace);
        });
        assert!(ending == play(&bout, pace, plainly));
    }
}

#[test]
fn the_ai_finishes_any_fight_and_takes_over_at_any_moment() {
    let ladders = RULES.iter().flat_map(|rules| ladder(rules, 0).into_iter().step_by(3));
    for bout in bouts(4).chain(ladders) {
        let mut generator = Generator::seeded(bout.encounter.seed);
        play(&bout, Pace::Stepwise, |table, order| {
            let ai = *generator.pick(&Ai::ALL).unwrap();
            let advised = answer(ai, &mut **table, &mut generator).filter(|_| ai != Ai::Random);
            plainly(table, advised.unwrap_or(order));
            assert_eq!(table.faults(), Vec::<String>::new(), "seed {}", bout.encounter.seed);
        });
    }
}
