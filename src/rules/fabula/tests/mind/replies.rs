//! Decisions other than an action, which both AIs make.

use super::*;
use crate::{
    rules::fabula::creature::Fate,
    table::{Conflict, Game},
};

const BOTH: [Ai; 2] = [Ai::Plain, Ai::Cunning];

#[test]
fn the_quickest_leads_the_initiative() {
    for ai in BOTH {
        let mut scene = Scene::calm("");
        scene.edit("Friend", |it| it.attributes.dex = crate::dice::DieSize::D12);
        scene.order(Order::BeginConflict).advises(ai, "Friend");
    }
}

#[test]
fn a_fabula_point_goes_on_a_miss_that_it_can_mend() {
    for ai in BOTH {
        let attack = |roll| {
            let mut scene = Scene::duel("Waraxe, 3 FP");
            scene.bond("Hero", "Friend", 1).pick("Attack, Foe").roll(roll);
            scene
        };
        attack("6 4").advises(ai, "Keep the roll");
        attack("7 1").advises(ai, "Reroll the 1: the roll fell short");
        attack("2 1").advises(ai, "Reroll both");
    }
}

#[test]
fn a_villain_recovers_rerolls_and_keeps_its_last_point_to_escape() {
    for ai in BOTH {
        let mut scene = Scene::brawl("");
        scene
            .give("Foe", "villain, Flare, 0 MP, weak, shaken")
            .alone("Foe")
            .advises(ai, "Recovery");
        scene.give("Foe", "20 MP").pick("Spell, Hero").roll("1 2").advises(ai, "Reroll both");
        scene.edit("Foe", |foe| foe.part.ultima_points = 1).advises(ai, "Keep the roll").heed(ai);
        scene.knock_out("Foe").heed(ai);
        assert_eq!(scene.sheet("Foe").fate, Fate::Gone);
    }
}

#[test]
fn a_hero_surrenders_and_is_never_sacrificed() {
    for ai in BOTH {
        Scene::brawl("").knock_out("Hero").advises(ai, "Surrender");
    }
}

#[test]
fn a_protector_steps_in_only_for_one_who_would_fare_worse() {
    for ai in BOTH {
        let struck = |own, friends| {
            let mut scene = Scene::brawl("Protect");
            scene.give("Hero", own).give("Friend", friends);
            scene.acts("Brute", "Attack, Friend").roll("6 4");
            scene
        };
        struck("100 HP", "5 HP").advises(ai, "Protect Friend");
        struck("5 HP", "100 HP").advises(ai, "Let it pass");
    }
}

#[test]
fn a_counterattack_and_an_opportunity_are_taken() {
    for ai in BOTH {
        let mut scene = Scene::brawl("Waraxe, Counterattack");
        scene.acts("Brute", "Attack, Hero").roll("6 4").advises(ai, "Counterattack: Waraxe");
        let mut scene = Scene::duel("Waraxe");
        scene.pick("Attack, Foe").roll("7 7").advises(ai, "Affliction on Foe (weak)");
    }
}

#[test]
fn a_rest_between_fights_is_free_and_whole_and_asks_nothing() {
    let mut scene = Scene::brawl("3 MP, 0 IP, 1 FP, slow");
    let hero = scene.id("Hero");
    scene.knock_out("Hero").pick("Surrender").knock_out("Foe").knock_out("Brute");
    assert!(matches!(scene.table.conflict(), Conflict::Over { .. }));
    assert!(scene.table.vitals(hero).unwrap().dropped);
    let vitals = scene.run(Fabula::rest(vec![hero]).unwrap()).table.vitals(hero).unwrap();
    assert_eq!(vitals.reserves, [("HP", 100), ("MP", 100), ("IP", 6), ("FP", 3)]);
    assert!(!vitals.dropped && scene.sheet("Hero").statuses.0.is_empty());
    assert!(matches!(scene.table.view().prompt, Prompt::Nothing));
}
