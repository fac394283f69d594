//! The Darkblade's skills.

use super::*;

#[test]
fn agony_restores_two_hp_and_mp_a_level_on_wounding_a_bond() {
    let mut scene = Scene::brawl("Agony 3, 60 HP, 60 MP");
    scene.bond("Hero", "Foe", 1).hits("Hero", "Brute").is("Hero", "60 HP, 60 MP");
    scene.hits("Hero", "Foe").is("Hero", "66 HP, 66 MP");
}

#[test]
fn dark_blood_resists_dark_and_poison_in_crisis() {
    let mut scene = Scene::brawl("Dark Blood, 51 HP");
    scene.loses_of_ten("Hero", Dark, 10).loses_of_ten("Hero", Dark, 5);
    scene.loses_of_ten("Hero", Poison, 5).loses_of_ten("Hero", Fire, 10);
}

#[test]
fn heart_of_darkness_makes_one_new_bond_of_hatred_a_scene_on_entering_crisis() {
    let mut scene = Scene::brawl("Heart of Darkness, 61 HP");
    scene.bond("Hero", "Friend", 1).hits("Foe", "Hero").omits("Hate Friend").pick("Hate Foe");
    assert_eq!(scene.sheet("Hero").bonds.0[1].to_string(), "Foe (hatred)");
    scene.give("Hero", "61 HP").hits("Brute", "Hero").omits("Hate Brute");
}

#[test]
fn painful_lesson_studies_whoever_wounds_it_at_one_a_level() {
    let mut scene = Scene::brawl("Painful Lesson 3");
    scene.hits("Foe", "Hero").pick("Study Foe").omits("Brute").pick("Foe").roll("6 4");
    assert_eq!(scene.added(3).awaits("Friend").sheet("Foe").studied.tier, 2);
}

#[test]
fn shadow_strike_bleeds_for_a_might_die_and_adds_that_and_its_level_as_dark() {
    let mut scene = Scene::brawl("Shadow Strike 2, Iron Hammer, Gadgets, Basic Infusions");
    scene.pick("Skill, Go").roll("7").is("Hero", "93 HP").pick("Foe").roll("6 4");
    scene.pick("Just hit").took("Foe", "21 dark");
    scene.acts("Hero", "Skill, Go").roll("1").pick("Foe").roll("6 4");
    scene.pick("Infuse ice").took("Foe", "20 dark");
}

#[test]
fn shadow_strike_makes_no_attack_from_zero_hit_points() {
    let mut scene = Scene::brawl("Shadow Strike, 7 HP");
    scene.pick("Skill, Go").roll("7").pick("Surrender").awaits("Foe");
}
