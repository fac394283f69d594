//! The shared core, seen through this game: offers, undo and the players' view.

use super::*;
use crate::table::{Clock, ClockKind};

fn after_a_hit() -> Scene {
    let mut scene = Scene::with(&["Axe", "Dummy"], Pace::Brisk);
    scene.edit("Axe", |axe| axe.fabula_points.0 = 1).order(Order::BeginConflict);
    scene.pick("Heroes go first, Attack, Dummy").roll("6 5");
    scene
}

#[test]
fn play_runs_past_an_offer_and_taking_it_unmakes_the_first_result() {
    let mut scene = after_a_hit();
    assert_eq!((scene.hp("Dummy"), scene.acting().as_str()), (65 - 20, "Dummy"));
    assert_eq!(scene.table.view().offers[0].buttons[1].label, "Reroll the 5");
    scene.order(Order::TakeOffer(0, 1)).roll("10");
    assert_eq!(scene.hp("Dummy"), 65 - 24);
    assert_eq!(scene.table.view().log.iter().filter(|line| line.text.contains("takes")).count(), 1);
}

#[test]
fn carrying_on_declines_an_offer_and_undo_brings_it_back() {
    let mut scene = after_a_hit();
    assert_eq!(scene.pick("Attack").table.view().offers, []);
    assert_eq!((scene.hp("Dummy"), scene.sheet("Axe").fabula_points.0), (45, 1));
    assert_eq!(scene.order(Order::Undo).table.view().offers.len(), 1);
}

#[test]
fn undo_buys_no_reroll() {
    let mut scene = Scene::with(&[], Pace::Brisk);
    let roll = Order::FreeRoll { roll: "10d20".parse().unwrap(), secret: false };
    let first = scene.table.order(roll.clone()).unwrap();
    assert_eq!(scene.order(Order::Undo).table.order(roll.clone()).unwrap(), first);
    assert_ne!(scene.table.order(roll).unwrap(), first);
}

#[test]
fn the_players_view_is_the_same_with_and_without_secrets() {
    let mut scene = Scene::fight(&["Axe", "Dummy"], Side::Party);
    let before = scene.table.view().for_players();
    scene.order(Order::Add {
        entry: "Wick imp".into(),
        side: None,
        spot: Spot::Near(None),
        hidden: true,
    });
    let clock = Clock {
        name: "Ambush".into(),
        kind: ClockKind::Threat,
        sections: 4,
        filled: 1,
        secret: true,
    };
    scene.order(Order::SetClock(None, clock)).change("Axe", Change::Notes("a traitor".into()));
    scene.edit("Dummy", |dummy| (dummy.hit_points.0, dummy.turns_left.0) = (60, 3));
    assert_eq!(scene.table.view().for_players(), before);

    let harm = GmOrder::Affect(vec![scene.id("Wick imp")], Effect::damage(1, Default::default()));
    assert!(scene.table.order(crate::rules::fabula::order(harm)).unwrap()[1].secret);
    scene.pick("Study, Dummy").roll("5 5");
    assert_eq!(scene.table.view().for_players().figures[1].gauges[0].now, 60);
}

#[test]
fn all_state_is_registered() {
    let mut scene = after_a_hit();
    scene.change("Dummy", Change::Hide(true));
    assert_eq!(scene.table.unregistered(), Vec::<String>::new());
}
