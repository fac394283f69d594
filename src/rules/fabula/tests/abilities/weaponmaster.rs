//! The Weaponmaster's skills.

use super::*;

#[test]
fn bladestorm_gives_a_melee_attack_one_more_target_for_ten_mp_up_to_three() {
    let mut scene = Scene::crowd("Bladestorm, Iron Hammer");
    scene.pick("Attack, Bladestorm, Foe, Brute").roll("6 4");
    scene.is("Foe", "88 HP").is("Brute", "88 HP").is("Hero", "90 MP");
    scene.reforge(|hammer| hammer.multi = Some(2));
    scene.acts("Hero", "Attack, Bladestorm, Foe, Brute, Hound").roll("6 4").is("Hound", "38 HP");
    scene.reforge(|hammer| hammer.multi = Some(3)).acts("Hero", "Attack").omits("Bladestorm");
}

#[test]
fn bone_crusher_trades_melee_damage_for_dazed_weak_or_ten_mp_a_level() {
    for (instead, foe) in [("Dazed", "dazed"), ("Weak", "weak"), ("30 MP lost", "70 MP")] {
        let mut scene = Scene::brawl("Bone Crusher 3");
        scene.hits("Hero", "Foe").pick(&format!("{instead} instead"));
        scene.is("Foe", foe).is("Foe", "100 HP");
    }
    Scene::brawl("Bone Crusher 3, Shortbow").hits("Hero", "Foe").is("Foe", "86 HP");
}

#[test]
fn breach_breaks_a_shield_or_armor_on_a_harmless_hit_for_five_mp() {
    for (what, dice, left) in [
        ("a shield", "7 6", &["Travel Garb"][..]),
        ("armor", "7 6", &["Bronze Shield"]),
        ("armor", "7 5", &["Bronze Shield", "Travel Garb"]),
    ] {
        let mut scene = Scene::brawl("Breach, Iron Hammer");
        scene.give("Foe", "Bronze Shield, Travel Garb");
        scene.pick(&format!("Skill, A hit: breaks {what}, Go, Foe")).roll(dice);
        scene.holds("Foe", left).is("Foe", "100 HP").is("Hero", "95 MP");
    }
}

#[test]
fn breach_adds_two_a_level_to_all_damage_until_its_next_turn() {
    let mut scene = Scene::brawl("Breach 3, Iron Hammer");
    scene.pick("Skill, A hit: damage taken +6 until the user's turn, Go, Foe").roll("6 4");
    scene.hits("Friend", "Foe").took("Foe", "12 physical").loses_of_ten("Foe", Fire, 16);
    scene.hits("Hero", "Foe").took("Foe", "12 physical");
}

#[test]
fn breach_is_not_paid_for_without_a_melee_weapon() {
    Scene::brawl("Breach, Shortbow").bars("Skill", "Has no weapon for it.");
}

#[test]
fn counterattack_answers_an_even_melee_result_hit_or_miss_without_the_high_roll() {
    const ANSWER: &str = "Counterattack: Iron Hammer";
    let mut scene = Scene::brawl("Counterattack, Iron Hammer");
    scene.hits("Foe", "Hero").is("Hero", "89 HP").pick(ANSWER).roll("9 4").is("Foe", "94 HP");
    scene.acts("Foe", "Attack, Hero").roll("2 4").offers(ANSWER);
    scene.acts("Foe", "Attack, Hero").roll("7 4").omits(ANSWER);
    scene.acts("Foe", "Attack, Stone, Hero").roll("6 4").omits(ANSWER);
}

#[test]
fn melee_weapon_mastery_adds_its_level_to_melee_accuracy() {
    Scene::brawl("Melee Weapon Mastery 4, Iron Hammer").hits("Hero", "Foe").added(4);
    Scene::brawl("Melee Weapon Mastery 4, Shortbow").hits("Hero", "Foe").added(0);
}
