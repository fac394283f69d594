//! The Sharpshooter's skills.

use super::*;

#[test]
fn barrage_gives_a_ranged_attack_a_second_target_for_ten_mp() {
    let mut scene = Scene::crowd("Barrage, Shortbow");
    scene.pick("Attack, Barrage, Foe, Brute").roll("6 4");
    scene.is("Foe", "86 HP").is("Brute", "86 HP").is("Hero", "90 MP");
    Scene::brawl("Barrage, Iron Hammer").pick("Attack").omits("Barrage").omits("Bladestorm");
}

#[test]
fn crossfire_spoils_a_ranged_attack_for_its_result_in_mp() {
    let mut scene = Scene::brawl("Crossfire, Shortbow");
    scene.acts("Foe", "Attack, Stone, Friend").roll("7 6").pick("Crossfire");
    scene.is("Hero", "87 MP").is("Friend", "100 HP");
}

#[test]
fn crossfire_needs_a_ranged_weapon_and_cannot_stop_a_critical_or_a_melee_attack() {
    for (held, attack, dice) in
        [("Staff", "Stone", "7 6"), ("Shortbow", "Stone", "7 7"), ("Shortbow", "Club", "7 6")]
    {
        let mut scene = Scene::brawl(&format!("Crossfire, {held}"));
        scene.acts("Foe", "Attack").pick(attack).pick("Friend").roll(dice).is("Friend", "88 HP");
    }
}

#[test]
fn hawkeye_adds_two_a_level_to_the_next_shot_or_shoots_now_without_the_high_roll() {
    let mut scene = Scene::brawl("Hawkeye 3, Shortbow");
    scene.pick("Guard, Guard alone, Next ranged attack deals 6 more");
    scene.hits("Hero", "Foe").took("Foe", "20 physical");
    scene.hits("Hero", "Foe").took("Foe", "14 physical");
    scene.acts("Hero", "Guard, Guard alone, Shoot now, Foe").roll("6 4").took("Foe", "8 physical");
    scene.acts("Hero", "Guard, Friend").awaits("Foe");
    Scene::brawl("Hawkeye, Shuriken").pick("Guard, Guard alone").omits("Shoot now");
}

#[test]
fn ranged_weapon_mastery_adds_its_level_to_ranged_accuracy() {
    Scene::brawl("Ranged Weapon Mastery 4, Shortbow").hits("Hero", "Foe").added(4);
    Scene::brawl("Ranged Weapon Mastery 4, Iron Hammer").hits("Hero", "Foe").added(0);
}

#[test]
fn warning_shot_trades_ranged_damage_for_shaken_slow_or_ten_mp_a_level() {
    for (instead, foe) in [("Shaken", "shaken"), ("Slow", "slow"), ("20 MP lost", "80 MP")] {
        let mut scene = Scene::brawl("Warning Shot 2, Shortbow");
        scene.hits("Hero", "Foe").pick(&format!("{instead} instead"));
        scene.is("Foe", foe).is("Foe", "100 HP");
    }
    Scene::brawl("Warning Shot 2, Iron Hammer").hits("Hero", "Foe").is("Foe", "88 HP");
}
