//! One suite of random play, which every game in the list inherits.

use bevy::math::Vec2;

use super::{Ai, Encounter};
use crate::{
    dice::Generator,
    games::GAMES,
    table::{AnyTable, Change, Conflict, Order, Pace, Prompt, Saved, Side, Spot},
};

const MOST_ORDERS: usize = 20_000;

/// Each game's demo, then random line-ups from its whole bestiary.
fn encounters(count: u64) -> impl Iterator<Item = Encounter> {
    GAMES.iter().flat_map(move |game| {
        let rules = game.rules(&[]).unwrap();
        (0..count).map(move |seed| {
            let mut encounter = Encounter::demo(rules.clone(), seed).unwrap();
            let (entries, mut generator) = (rules.entries(), Generator::seeded(seed));
            let mut draw =
                |n| (0..n).map(|_| generator.pick(&entries).unwrap().id.clone()).collect();
            if seed > 0 {
                (encounter.party, encounter.foes) = (draw(1 + seed % 4), draw(1 + seed % 3));
            }
            encounter
        })
    })
}

/// What a player might do next; `None` once nothing is asked.
fn next_order(table: &dyn AnyTable, generator: &mut Generator) -> Option<Order> {
    let view = table.view();
    let mut answer = |buttons: &[_]| {
        let index = Ai::Random.choose(&buttons.iter().collect::<Vec<_>>(), generator);
        (index.expect("a decision always has an option"), generator.between(0.0, 1.0) < 0.3)
    };
    for (offer, menu) in view.offers.iter().enumerate() {
        if let (index, true) = answer(&menu.buttons) {
            return Some(Order::TakeOffer(offer, index));
        }
    }
    match view.prompt {
        Prompt::Nothing => None,
        Prompt::Decide(menu) => Some(Order::Answer(answer(&menu.buttons).0)),
        Prompt::Roll(roll) => {
            Some(Order::Dice(Some(roll.dice.iter().map(|d| generator.roll(*d)).collect())))
        }
    }
}

/// Plays a fight to its end. `give` is handed each order, and must carry it out.
fn play(
    encounter: &Encounter,
    pace: Pace,
    mut give: impl FnMut(&mut Box<dyn AnyTable>, Order),
) -> Saved {
    let mut table = encounter.set_up(0, pace).unwrap();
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
    for encounter in encounters(24) {
        play(&encounter, Pace::Stepwise, |table, order| {
            plainly(table, order);
            assert_eq!(table.faults(), Vec::<String>::new(), "seed {}", encounter.seed);
        });
    }
}

#[test]
fn a_seed_repeats_and_another_seed_differs() {
    for mut encounter in encounters(3) {
        let first = play(&encounter, Pace::Brisk, plainly);
        assert!(first == play(&encounter, Pace::Brisk, plainly));
        encounter.seed += 100;
        assert!(first != play(&encounter, Pace::Brisk, plainly));
    }
}

#[test]
fn undo_and_redo_restore_everything() {
    for (encounter, pace) in encounters(4).zip([Pace::Brisk, Pace::Stepwise].into_iter().cycle()) {
        let mut undone = 0;
        let ending = play(&encounter, pace, |table, order| {
            let (before, prompt_before) = (table.save().unwrap(), table.view().prompt);
            plainly(table, order);
            let after = table.save().unwrap();
            // Moving about in a menu logs nothing, and is not a step to undo.
            if (&before.log_chunks, &before.log_rest) != (&after.log_chunks, &after.log_rest) {
                plainly(table, Order::Undo);
                assert!(table.save().unwrap() == before && table.view().prompt == prompt_before);
                plainly(table, Order::Redo);
                assert!(table.save().unwrap() == after);
                undone += 1;
            }
        });
        assert!(undone > 3 && ending == play(&encounter, pace, plainly));
    }
}

#[test]
fn saving_and_loading_at_every_decision_changes_nothing() {
    for (encounter, pace) in encounters(4).zip([Pace::Brisk, Pace::Stepwise].into_iter().cycle()) {
        let ending = play(&encounter, pace, |table, order| {
            plainly(table, order);
            let before = table.view();
            *table = encounter.rules.clone().load_table(&table.save().unwrap(), pace).unwrap();
            let after = table.view();
            assert_eq!(
                (after.prompt, after.offers, after.log),
                (before.prompt, before.offers, before.log)
            );
        });
        assert!(ending == play(&encounter, pace, plainly));
    }
}

#[test]
fn a_batch_plays_the_same_fight_as_the_windows_on_any_number_of_threads() {
    for encounter in encounters(3) {
        let logged = (0..4).map(|fight| encounter.play(fight, Pace::Stepwise, drop).unwrap());
        let logged = logged.reduce(|a, b| a + b).unwrap();
        for threads in [1, 3] {
            assert_eq!(encounter.play_many(4, threads.try_into().unwrap()), Ok(logged));
        }
    }
}

#[test]
fn the_gm_can_step_in_at_any_moment() {
    for encounter in encounters(8) {
        let mut table = encounter.set_up(0, Pace::Brisk).unwrap();
        let mut generator = Generator::seeded(encounter.seed);
        let mut obeyed = 0;
        for _ in 0..1200 {
            let view = table.view();
            let entry = generator.pick(&encounter.rules.entries()).unwrap().id.clone();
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
                    [Order::Withdraw, Order::Remove, Order::SpendTurn]
                        .map(|order| order(vec![who.id])),
                );
                let spot = Vec2::new(generator.between(0.0, 26.0), generator.between(0.0, 15.0));
                meddling.extend([Order::March(who.id, spot), Order::Duplicate(vec![who.id])]);
                meddling.push(Order::Return(who.id, Spot::At(Vec2::splat(-9.0))));
            }
            let order = match next_order(&*table, &mut generator) {
                Some(order) if generator.between(0.0, 1.0) < 0.9 => order,
                None if view.cannot_begin.is_none() => Order::BeginConflict,
                _ => generator.pick(&meddling).unwrap().clone(),
            };
            obeyed += usize::from(table.order(order).is_ok());
            assert_eq!(table.faults(), Vec::<String>::new());
            let waiting = table.view().prompt != Prompt::Nothing;
            assert!(waiting || table.conflict().round().is_none(), "a conflict is stuck");
        }
        assert!(obeyed > 900, "only {obeyed} orders were obeyed");
    }
}
