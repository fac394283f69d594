//! What holds for the AI of every game.

use std::{num::NonZero, sync::LazyLock};

use super::*;
use crate::{
    dice::Generator,
    games::GAMES,
    table::{
        Ai, AnyTable, Change, Conflict, Order, Pace, Role, Ruleset, SceneOrder, Setup, Side, Spot,
        Words,
    },
};

static RULES: LazyLock<Vec<Ruleset>> =
    LazyLock::new(|| GAMES.iter().map(|game| game.rules(&[]).unwrap()).collect());

/// The demo's fight, without sight, which would take most of the time.
fn demo(rules: &Ruleset, pace: Pace) -> Box<dyn AnyTable> {
    let mut table = Encounter::demo(rules.clone(), 0).unwrap().table().unwrap();
    let unseeing = Setup { fog_by_hand: true, ..Setup::default() };
    table.order(Order::Scene(SceneOrder::Configure(unseeing))).unwrap();
    table.fork(Generator::seeded(1), pace)
}

fn hand_over(table: &mut dyn AnyTable, side: Side, ai: Option<Ai>) {
    let all = table.view().creatures.into_iter().filter(|it| it.side == side);
    table.order(Order::Change(all.map(|it| (it.id, Change::Ai(ai))).collect())).unwrap();
}

fn words(table: &mut dyn AnyTable, ai: Ai) -> Vec<Option<Words>> {
    table.advise(ai, 3, &mut Generator::seeded(0)).into_iter().map(|it| it.words).collect()
}

#[test]
fn advice_changes_nothing_and_knows_no_future_roll_or_hidden_foe() {
    for (rules, ai) in RULES.iter().flat_map(|it| [(it, Ai::Plain), (it, Ai::Cunning)]) {
        let (mut table, mut generator) = (demo(rules, Pace::Stepwise), Generator::seeded(0));
        table.order(Order::BeginConflict).unwrap();
        for turn in 0..25 {
            let Some(side) = table.deciding() else { break };
            let before = table.save().unwrap();
            let advised = words(&mut *table, ai);
            assert!(table.save().unwrap() == before);
            let mut other = table.fork(Generator::seeded(100 + turn), Pace::Stepwise);
            let entry = rules.entries().last().unwrap().id.clone();
            let (side, spot) = (Some(side.other()), Spot::Near(None));
            other.order(Order::Add { entry, side, spot, hidden: true }).unwrap();
            assert_eq!(words(&mut *other, ai), advised);
            let order = answer(ai, &mut *table, &mut generator).unwrap();
            table.order(order).unwrap();
        }
    }
}

#[test]
fn a_fight_in_which_nobody_strikes_is_a_draw_at_the_round_limit() {
    let rules = crate::games::find("fogent").unwrap().rules(&[]).unwrap();
    let batch = Batch::new(&*demo(&rules, Pace::Batch), [Ai::Random; 2], 0);
    let idle = |_, table: &mut dyn AnyTable, _: &mut Generator| {
        let buttons = table.decision()?.1;
        let other = buttons.iter().position(|it| it.label == "Other" && !it.on);
        let onward =
            || buttons.iter().position(|it| matches!(it.role, Role::Confirm | Role::Decline));
        other.or_else(onward).map(Order::Answer)
    };
    let mut table = batch.table(Pace::Batch);
    assert_eq!(batch.play_with(&mut *table, 0, idle, drop), Ok((ROUND_LIMIT, None)));
}

#[test]
fn a_batch_plays_the_same_fights_as_the_windows_on_any_number_of_threads() {
    for rules in &*RULES {
        for ais in [[Ai::Random, Ai::Plain], [Ai::Plain, Ai::Cunning]] {
            let (batch, logged) =
                (Batch::new(&*demo(rules, Pace::Batch), ais, 7), Progress::default());
            for fight in 0..2 {
                let mut table = batch.table(Pace::Stepwise);
                batch.play(&mut *table, fight, &logged, drop).unwrap();
                assert_eq!(table.faults(), Vec::<String>::new());
            }
            for threads in [1, 2].map(|threads| NonZero::new(threads).unwrap()) {
                assert_eq!(batch.play_many(2, threads, &Progress::default()), Ok(logged.so_far()));
            }
        }
    }
}

#[test]
fn a_forecast_leaves_the_table_alone_and_can_be_cancelled() {
    let mut table = demo(&RULES[0], Pace::Brisk);
    let before = table.save().unwrap();
    let (batch, progress) = (Batch::new(&*table, [Ai::Plain; 2], 0), Progress::default());
    let forecast = batch.play_many(5, NonZero::<usize>::MIN, &progress).unwrap();
    assert!(forecast.party.iter().any(|toll| toll.spent.iter().any(|(.., spent)| *spent > 0)));
    progress.cancel();
    assert_eq!(batch.play_many(u64::MAX, NonZero::<usize>::MIN, &progress), Ok(forecast));
    assert!(table.save().unwrap() == before);
}

#[test]
fn a_side_is_handed_to_the_ai_says_why_it_acts_and_is_taken_back() {
    for rules in &*RULES {
        let (mut table, mut generator) = (demo(rules, Pace::Brisk), Generator::seeded(0));
        hand_over(&mut *table, Side::Foes, Some(Ai::Plain));
        table.order(Order::BeginConflict).unwrap();
        let mut reasons = 0;
        while reasons < 3 || table.view().controller.is_none() {
            let view = table.view();
            assert_eq!(view.controller.is_some(), table.deciding().unwrap() == Side::Foes);
            assert!(view.offers.iter().all(|offer| offer.side == Side::Party));
            let advice = table.advise(Ai::Plain, 1, &mut generator).remove(0);
            let order =
                if view.controller.is_some() { Order::Heed(advice) } else { advice.unexplained() };
            reasons += table.order(order).unwrap().iter().filter(|line| line.reason).count();
            assert!(matches!(table.conflict(), Conflict::Round(_)));
        }
        hand_over(&mut *table, Side::Foes, None);
        assert_eq!(table.view().controller, None);
    }
}
