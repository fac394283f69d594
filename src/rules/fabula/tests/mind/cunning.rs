//! The cunning AI's habits.

use super::*;
use crate::{rules::fabula::terms::DamageType, table::Ai::Cunning};

#[test]
fn it_focuses_on_the_wounded_and_on_the_dangerous() {
    let mut scene = Scene::brawl("Waraxe");
    scene.alone("Hero").give("Brute", "weak").edit("Brute", |it| it.attacks.0[0].damage = 30);
    scene.advises(Cunning, "Waraxe on Brute: Brute looks the most dangerous");
    let mut scene = Scene::brawl("Waraxe");
    scene.alone("Hero").give("Brute", "60 HP").advises(Cunning, "Waraxe on Brute");
    scene.give("Foe", "14 HP").advises(Cunning, "Waraxe on Foe: Foe is nearly down");
}

#[test]
fn it_exploits_a_weakness_only_once_the_party_knows_of_it() {
    let scene = || {
        let mut scene = Scene::duel("Ignis, Glacies");
        scene.give("Foe", "ice: vulnerable, fire: absorbs").alone("Hero");
        let hint = scene.advises(Cunning, "Ignis on Foe").advice(Cunning, 0).remove(0);
        assert_eq!(hint.chance.unwrap().effect, "");
        scene
    };
    let known = "Glacies on Foe: Foe is weak to ice";
    scene().edit("Foe", |foe| foe.studied.tier = 2).advises(Cunning, known);
    scene().affect("Foe", Effect::damage(1, DamageType::Ice)).advises(Cunning, known);
    scene().affect("Foe", Effect::damage(1, DamageType::Fire)).advises(Cunning, "Glacies on Foe");
    let scanned = |foe: &mut Creature| _ = foe.studied.facts.insert("ice: vulnerable".into());
    scene().edit("Foe", scanned).advises(Cunning, known);
}

#[test]
fn it_hinders_a_hard_hitter_where_it_hurts() {
    let mut scene = Scene::brawl("");
    scene.alone("Hero").edit("Brute", |it| it.attacks.0[0].damage = 30);
    scene.advises(Cunning, "Hinder Brute (weak)");
}

#[test]
fn foes_read_the_heroes_sheets() {
    Scene::brawl("")
        .give("Friend", "physical: vulnerable")
        .alone("Brute")
        .advises(Cunning, "Club on Friend: Friend is weak to physical");
}

#[test]
fn it_studies_a_great_foe_when_the_party_has_many_types_to_choose_from() {
    let mut scene = Scene::duel("0 IP");
    scene.give("Friend", "Ignis, Glacies, Fulgur, Lux").alone("Hero").edit("Foe", |foe| {
        foe.adjustments.0.insert(Score::MaxHp, 300);
        foe.rest();
    });
    scene.advises(Cunning, "Study Foe: its weaknesses are unknown");
}

#[test]
fn it_heals_before_crisis_only_if_a_heavy_blow_is_coming() {
    let mut scene = Scene::duel("Flare, Heal, 0 IP");
    scene.give("Friend", "55 HP").alone("Hero").advises(Cunning, "Flare on Foe");
    scene.edit("Foe", |foe| foe.attacks.0[0].damage = 100).give("Hero", "physical: immune");
    scene.give("Friend", "Waraxe, Ignis");
    scene.advises(Cunning, "Heal on Friend: Friend is hurt, and more is coming");
}

#[test]
fn it_guards_when_that_will_keep_it_standing_but_not_twice_running() {
    let mut scene = Scene::brawl("0 IP");
    scene.alone("Hero");
    assert!(!scene.advice(Cunning, 0)[0].what.starts_with("Guard"));
    for foe in ["Foe", "Brute"] {
        scene.give(foe, "weak").edit(foe, |it| it.attacks.0[0].damage = 45);
    }
    scene.give("Hero", "40 HP, weak, slow").give("Friend", "Flare, physical: immune");
    scene.advises(Cunning, "Guard: heavy blows are coming").heed(Cunning).turn("Hero");
    assert!(!scene.advice(Cunning, 0)[0].what.starts_with("Guard"));
}

#[test]
fn a_hint_ranks_three_options_with_the_odds_that_the_menus_show() {
    let mut scene = Scene::brawl("Waraxe");
    let hints = scene.edit("Foe", |foe| foe.studied.tier = 2).alone("Hero").advice(Cunning, 0);
    assert_eq!(hints.len(), 3);
    assert_eq!([&hints[0].what, &hints[1].what], ["Waraxe on Foe", "Waraxe on Brute"]);
    assert_eq!(hints[0].chance, scene.pick("Attack").button("Foe").chance);
    assert_eq!(scene.pick("Guard").advice(Cunning, 0), hints);
}
