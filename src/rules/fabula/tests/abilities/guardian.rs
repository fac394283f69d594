//! The Guardian's skills.

use super::*;
use crate::rules::fabula::battlefield::{Hazard, Terrain};

#[test]
fn bodyguard_gives_whoever_it_covers_every_resistance_until_its_next_turn() {
    let mut scene = Scene::brawl("Bodyguard");
    scene.pick("Guard, Friend");
    for kind in DamageType::TYPED {
        scene.loses_of_ten("Friend", kind, 5);
    }
    scene.acts("Hero", "Other").loses_of_ten("Friend", Fire, 10);
}

#[test]
fn defensive_mastery_takes_its_level_off_before_affinities_with_a_shield_or_martial_armor() {
    for (gear, loss) in [("Bronze Shield", 7), ("Brigandine", 7), ("Sage Robe", 10)] {
        let mut scene = Scene::brawl(&format!("Defensive Mastery 3, {gear}, fire: vulnerable"));
        scene.loses_of_ten("Hero", Ice, loss).loses_of_ten("Hero", Fire, 2 * loss);
    }
}

#[test]
fn dual_shieldbearer_holds_two_shields_that_strike_for_five_and_defensive_mastery() {
    let mut scene =
        Scene::brawl("Dual Shieldbearer, Defensive Mastery 2, Bronze Shield, Runic Shield");
    scene.is("Hero", "14 Defense, 12 Magic Defense").pick("Attack, Foe");
    scene.roll_on("MIG + MIG", "6 4").took("Foe", "13 physical");
    Scene::brawl("Bronze Shield, Runic Shield").holds("Hero", &["Bronze Shield"]);
}

#[test]
fn fortress_adds_three_hit_points_a_level() {
    Scene::calm("Fortress 4").is("Hero", "112 Max HP");
}

#[test]
fn protect_takes_one_blow_between_turns_against_its_own_defense() {
    let mut scene = Scene::brawl("Protect");
    scene.hits("Foe", "Friend").pick("Protect Friend").is("Hero", "89 HP").is("Friend", "100 HP");
    scene.hits("Brute", "Friend").is("Friend", "89 HP").give("Hero", "Bronze Shield");
    scene.hits("Foe", "Friend").pick("Protect Friend").is("Hero", "89 HP").is("Friend", "89 HP");
}

#[test]
fn protect_suffers_twice_from_a_spell_that_was_aimed_at_both() {
    let mut scene = Scene::brawl("Protect");
    scene.give("Foe", "Ignis").acts("Foe", "Spell, Hero, Friend").roll("6 4");
    scene.pick("Protect Friend").is("Hero", "58 HP").is("Friend", "100 HP");
}

#[test]
fn protect_takes_a_hazard_or_a_hindrance_in_anothers_place() {
    let mut scene = Scene::brawl("Protect");
    let effect = Effect::damage(10, DamageType::Fire);
    scene.run(Terrain::Strike(Hazard::Wave(Vec::new()), effect, Some(Side::Party)));
    scene.pick("Protect Friend").is("Hero", "80 HP").is("Friend", "100 HP");

    let mut scene = Scene::brawl("Protect");
    scene.acts("Foe", "Hinder, Friend").roll("6 5").pick("Protect Friend");
    assert_eq!(["Hero", "Friend"].map(|name| scene.sheet(name).statuses.0.len()), [1, 0]);
}

#[test]
fn protect_is_one_offer_with_one_limit_whatever_the_danger() {
    for [first, second] in [["Attack", "Hinder"], ["Hinder", "Attack"]] {
        let mut scene = Scene::brawl("Protect");
        scene.acts("Foe", first).pick("Friend").roll("6 5");
        assert_eq!(scene.asked(), r#""Hero may step in" ["Protect Friend", "Let it pass"]"#);
        scene.pick("Protect Friend").acts("Brute", second).pick("Friend").roll("6 5");
        scene.omits("Protect Friend");
    }
}
