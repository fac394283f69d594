//! A stocked dungeon with no GM, in which each check is one typed die.

use crate::{
    map::{Map, PortalKind},
    table::{Ai, Cellar, Change, Conflict, Order, SceneOrder, Side, cell},
};

const NO_WAY: &str = "There is no known way there on foot.";

/// With no trap. A check passes on 6 or more.
fn delve(edit: impl FnOnce(&mut Vec<Map>)) -> Cellar {
    let mut cellar = Cellar::of("femto");
    cellar.edit(|levels| levels[0].traps.clear()).edit(edit).without_gm().real_dice();
    cellar
}

fn march(cellar: &Cellar, x: i32, y: i32) -> Order {
    Order::March(cellar.party()[0], cell(x, y))
}

#[test]
fn the_party_walks_only_over_ground_that_it_knows() {
    let mut cellar = delve(|_| {});
    // Rock, an unseen room, and the closet behind the secret door.
    for (x, y) in [(8, 1), (14, 3), (5, 6)] {
        assert_eq!(cellar.refusal(march(&cellar, x, y)), NO_WAY);
    }
    cellar.order(Order::Change(vec![(cellar.party()[0], Change::Move(cell(14, 3)))]));
    assert_eq!(cellar.cells(Side::Party)[0], [1, 3]);
    assert_eq!(cellar.refusal(Order::Scene(SceneOrder::Swing(2))), "There is no shut door there.");
    assert_eq!(cellar.march(10, 3).cells(Side::Party), [[10, 3], [9, 3], [8, 3]]);
    assert_eq!(cellar.open_doors(), [false; 3]);
}

#[test]
fn a_door_is_walked_to_and_opened_and_the_encounter_behind_it_springs() {
    for by_marching in [false, true] {
        let mut cellar = delve(|_| {});
        let swing = Order::Scene(SceneOrder::Swing(0));
        cellar.order(if by_marching { march(&cellar, 11, 3) } else { swing });
        assert_eq!((cellar.cells(Side::Party)[0], cellar.open_doors()[0]), ([10, 3], true));
        let view = cellar.view();
        let foes = view.creatures.iter().filter(|it| it.side == Side::Foes);
        assert!(foes.map(|it| it.ai).eq([Some(Ai::Plain); 2]) && view.conflict.round().is_some());
        assert_eq!(cellar.refusal(march(&cellar, 3, 3)), "Finish the fight first.");
    }
}

#[test]
fn an_encounter_waits_behind_bars_and_halts_a_march_where_it_comes_into_sight() {
    let mut cellar = delve(|levels| levels[0].portals[0].kind = PortalKind::Portcullis);
    assert!(cellar.march(9, 3).view().for_players().ground.is_explored(cell(14, 3)));
    assert_eq!(cellar.table.conflict(), Conflict::None);
    assert_eq!(cellar.march(13, 3).cells(Side::Party)[0], [10, 3]);
    assert!(cellar.table.conflict().round().is_some());

    let mut cellar = delve(|levels| levels[0].ambushes[0].at = cell(11, 1));
    assert_eq!(cellar.march(11, 3).table.conflict(), Conflict::None);
    assert_eq!(cellar.march(15, 3).cells(Side::Party)[0], [11, 3]);
    assert!(cellar.table.conflict().round().is_some());
}

#[test]
fn a_lock_gives_either_way_but_a_failure_fills_the_danger_clock() {
    for (die, danger) in [("6", 0), ("5", 1)] {
        let mut cellar = delve(|_| {});
        assert!(!cellar.scene(SceneOrder::Swing(1)).open_doors()[1]);
        assert!(cellar.roll(die).carry_on().open_doors()[1]);
        assert_eq!((cellar.danger(), cellar.mentions("Locket")), (danger, 0));
        assert_eq!(cellar.march(2, 6).march(2, 7).mentions("Treasure: Locket"), 1);
    }
}

#[test]
fn a_search_finds_secret_doors_and_traps_and_always_takes_time() {
    let mut cellar = Cellar::of("femto");
    cellar.without_gm().real_dice().march(5, 3).order(Order::Search).roll("2").carry_on();
    assert_eq!(
        (cellar.open_doors()[2], cellar.progress().traps.len(), cellar.danger()),
        (false, 0, 1)
    );
    cellar.order(Order::Search).roll("8");
    assert_eq!(
        (cellar.open_doors()[2], cellar.progress().traps.len(), cellar.danger()),
        (true, 1, 2)
    );
    assert_eq!(cellar.march(10, 3).cells(Side::Party)[0], [10, 3]);
}

#[test]
fn a_full_danger_clock_strikes_every_hero_and_ends_resting() {
    let mut cellar = delve(|_| {});
    let rest = Order::Rest(cellar.party());
    assert_eq!(cellar.order(rest.clone()).view().for_players().clocks[0].filled, 2);
    assert_eq!(cellar.order(rest.clone()).mentions("the water comes in"), 1);
    for die in ["8", "4", "4"] {
        cellar.roll(die).carry_on();
    }
    assert_eq!((cellar.mentions("against 8+"), cellar.mentions("takes 2 hits")), (3, 2));
    assert!(cellar.refusal(rest).starts_with("The danger clock is full"));
}

#[test]
fn a_party_in_the_dark_lights_a_torch() {
    let cellar = delve(|levels| {
        levels[0].ambient = Some((0, 0, 0));
        levels[0].lights[0].at = cell(14, 4);
    });
    assert!(cellar.view().for_players().ground.is_explored(cell(5, 3)));
}
