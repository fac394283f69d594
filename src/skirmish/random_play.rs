//! One suite of random play, which every game in the list inherits.

use std::sync::{Arc, LazyLock};

use bevy::math::Vec2;

use super::{Encounter, ai::any_option, answer};
use crate::{
    dice::Generator,
    games::GAMES,
    map::Map,
    table::{
        Ai, AnyTable, Change, Conflict, EntryKind, Field, Order, Pace, Prompt, Ruleset, Saved,
        SceneOrder, Setup, Side, Spot,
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

fn somewhere(field: &Field, generator: &mut Generator) -> Option<Vec2> {
    match field {
        Field::Footholds(all) => generator.pick(all).map(|foothold| foothold.at),
        Field::Aiming(_) => Some(Vec2::from([(); 2].map(|()| generator.between(-1.0, 13.0)))),
    }
}

/// What a player might do next; `None` once nothing is asked.
fn next_order(table: &dyn AnyTable, generator: &mut Generator) -> Option<Order> {
    let (prompt, offers) = table.questions();
    let mut answer = |buttons: &[_]| {
        let index = any_option(&buttons.iter().collect::<Vec<_>>(), generator);
        (index.expect("a decision always has an option"), generator.between(0.0, 1.0) < 0.3)
    };
    for (offer, menu) in offers.iter().enumerate() {
        if let (index, true) = answer(&menu.buttons) {
            return Some(Order::TakeOffer(offer, index));
        }
    }
    match prompt {
        Prompt::Nothing => None,
        Prompt::Decide(menu) => {
            let (index, points) = answer(&menu.buttons);
            let field = menu.buttons.iter().find_map(|button| button.field.as_deref());
            let at = field.filter(|_| points).and_then(|field| somewhere(field, generator));
            Some(at.map_or(Order::Answer(index), Order::Point))
        }
        Prompt::Count(roll, _) if generator.between(0.0, 1.0) < 0.7 => {
            Some(Order::Count(generator.between(0.0, roll.dice.len() as f32 + 0.9) as u8))
        }
        Prompt::Roll(roll) | Prompt::Count(roll, _) => {
            Some(Order::Dice(Some(roll.dice.iter().map(|d| generator.roll(*d)).collect())))
        }
    }
}

/// Plays a fight to its end. `give` is handed each order, and must carry it out.
fn play(bout: &Bout, pace: Pace, mut give: impl FnMut(&mut Box<dyn AnyTable>, Order)) -> Saved {
    let (mut table, encounter) = (bout.set_up(pace), &bout.encounter);
    let mut generator = Generator::seeded(encounter.seed);
    let first = table.view().creatures[0].id;
    table.order(Order::Change(vec![(first, Change::OwnDice(true))])).unwrap();
    give(&mut table, Order::BeginConflict);
    for _ in 0..MOST_ORDERS {
        let Some(order) = next_order(&*table, &mut generator) else { break };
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

/// What a GM might do next.
fn meddle(table: &dyn AnyTable, rules: &Ruleset, generator: &mut Generator) -> Order {
    let view = table.view();
    if view.cannot_begin.is_none() && view.prompt == Prompt::Nothing {
        return Order::BeginConflict;
    }
    let entry = generator.pick(&rules.entries()).unwrap().id.clone();
    let side = generator.pick(&Side::ALL).copied();
    let mut meddling = vec![Order::Undo, Order::Redo, Order::Skip, Order::EndConflict];
    meddling.push(Order::Add { entry, side, spot: Spot::Near(None), hidden: false });
    if let Some(who) = generator.pick(&view.creatures) {
        let changes = [
            Change::Hide(!who.hidden),
            Change::OwnDice(!who.own_dice),
            Change::Side(who.side.other()),
        ];
        meddling.extend(changes.map(|change| Order::Change(vec![(who.id, change)])));
        meddling.extend(
            [Order::Withdraw, Order::Remove, Order::SpendTurn].map(|order| order(vec![who.id])),
        );
        let spot = Vec2::new(generator.between(0.0, 14.0), generator.between(0.0, 9.0));
        meddling.extend([Order::March(who.id, spot), Order::Duplicate(vec![who.id])]);
        meddling.push(Order::Return(who.id, Spot::At(Vec2::splat(-9.0))));
    }
    generator.pick(&meddling).unwrap().clone()
}

#[test]
fn the_gm_can_step_in_at_any_moment() {
    for bout in bouts(4) {
        let (mut table, encounter) = (bout.set_up(Pace::Brisk), &bout.encounter);
        let mut generator = Generator::seeded(encounter.seed);
        if encounter.seed == 0 {
            plainly(&mut table, Order::Scene(SceneOrder::Configure(Setup::default())));
        }
        let mut obeyed = 0;
        for _ in 0..600 {
            let playing =
                next_order(&*table, &mut generator).filter(|_| generator.between(0.0, 1.0) < 0.85);
            let order =
                playing.unwrap_or_else(|| meddle(&*table, &encounter.rules, &mut generator));

            obeyed += usize::from(table.order(order).is_ok());
            assert_eq!(table.faults(), Vec::<String>::new());
            let waiting = table.questions().0 != Prompt::Nothing;
            assert!(waiting || table.conflict().round().is_none(), "a conflict is stuck");
        }
        assert!(obeyed > 450, "only {obeyed} orders were obeyed");
    }
}
