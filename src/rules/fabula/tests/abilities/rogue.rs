//! The Rogue's skills.

use super::*;

#[test]
fn cheap_shot_adds_its_level_and_the_statuses_of_a_lone_target() {
    let mut scene = Scene::brawl("Cheap Shot 3, Iron Hammer, Bladestorm");
    scene.give("Foe", "shaken, weak").hits("Hero", "Foe").took("Foe", "17 physical");
    scene.hits("Hero", "Brute").took("Brute", "12 physical");
    scene.acts("Hero", "Attack, Bladestorm, Foe, Brute").roll("6 4").took("Foe", "12 physical");
}

#[test]
fn dodge_adds_its_level_to_defense_without_a_shield_or_martial_armor() {
    let mut scene = Scene::brawl("Dodge 3");
    scene.acts("Foe", "Attack, Hero").roll("7 5").logged("7 + 5 = 12 against 13. Miss");
    Scene::calm("Dodge 3, Bronze Shield").is("Hero", "12 Defense");
    Scene::calm("Dodge 3, Brigandine").is("Hero", "10 Defense");
}

#[test]
fn high_speed_acts_before_the_first_round_for_ten_mp_at_one_a_level() {
    for (action, foe) in [("Attack, Foe", "95 HP"), ("Hinder, Slow, Foe", "slow")] {
        let mut scene = Scene::brawl("High Speed 2");
        scene.pick("High Speed").offers("Objective").omits("Item").pick(action).roll("5 3");
        scene.is("Foe", foe).is("Hero", "90 MP").awaits("Hero").hits("Hero", "Brute").added(0);
    }
}

#[test]
fn see_you_later_leaves_for_a_fabula_point_and_returns_as_it_left() {
    let mut scene = Scene::brawl("See You Later, 1 FP, 30 HP");
    scene.pick("Skill, Go").is("Hero", "Gone, 0 FP").acts("Foe", "Attack").omits("Hero");
    scene.order(Order::EndConflict).order(Order::BeginConflict).is("Hero", "Standing, 30 HP");
}

#[test]
fn soul_steal_at_one_a_level_takes_that_many_ip_from_a_soldier_once() {
    let mut scene = Scene::brawl("Soul Steal 3, 0 IP");
    scene.give("Foe", "Bronze Shield").pick("Skill, Foe").roll("4 2").is("Hero", "0 IP");
    scene.acts("Hero", "Skill, Foe").roll_on("DEX + WLP", "4 3").is("Hero", "3 IP");
    scene.acts("Hero", "Skill").bars("Foe", "They have been robbed already.").offers("Brute");
}

#[test]
fn soul_steal_takes_thirty_zenit_a_level_from_an_elite_and_fifty_from_a_villain() {
    for (foe, price) in [("elite, level 10", 300), ("elite, level 10, villain", 500)] {
        let mut scene = Scene::brawl("Soul Steal, 0 IP");
        scene.give("Foe", foe).pick("Skill, Foe").roll("6 4").is("Hero", "0 IP");
        assert_eq!(scene.sheet("Hero").gear.carried[0].price(), price);
    }
}
