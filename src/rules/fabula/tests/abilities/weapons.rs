//! Two-weapon fighting, multi, free attacks and changes of damage type.

use super::*;

#[test]
fn two_weapons_of_one_category_attack_in_either_order_without_their_high_rolls() {
    let mut scene = Scene::brawl("Iron Hammer, Broadaxe");
    scene.pick("Attack, Broadaxe, Two weapons, Foe").roll("9 4").took("Foe", "10 physical");
    scene.pick("Brute").roll("9 4").took("Brute", "6 physical").awaits("Foe");
    Scene::brawl("Iron Hammer, Rapier").pick("Attack").omits("Two weapons");
    Scene::brawl("Waraxe").pick("Attack").omits("Two weapons");
}

#[test]
fn an_empty_hand_is_a_brawling_weapon() {
    let mut scene = Scene::brawl("Powerful Strike");
    scene.pick("Attack, Two weapons, Foe").roll("6 4").pick("Foe").roll("6 4").is("Foe", "90 HP");
    scene.give("Hero", "Bronze Shield").acts("Hero", "Attack").omits("Two weapons");
}

#[test]
fn two_weapons_lose_multi_and_cannot_gain_it() {
    let mut scene = Scene::brawl("Iron Hammer, Broadaxe, Bladestorm");
    scene.reforge(|hammer| hammer.multi = Some(2)).pick("Attack, Two weapons").omits("Bladestorm");
    scene.pick("Foe").roll("6 4").omits("Bladestorm").pick("Foe").roll("6 4").is("Foe", "84 HP");
}

#[test]
fn a_second_weapon_still_strikes_after_the_first_has_broken() {
    let mut scene = Scene::brawl("Improvised Club, Iron Knuckle");
    scene.pick("Attack, Two weapons, Foe").roll("6 4").holds("Hero", &["Iron Knuckle"]);
    scene.pick("Foe").roll("6 4").is("Foe", "92 HP");
}

#[test]
fn a_free_attack_is_never_made_with_two_weapons_but_may_gain_multi() {
    let mut scene = Scene::brawl("Soaring Strike, Iron Hammer, Broadaxe, Bladestorm");
    scene.pick("Spell, Go").omits("Two weapons").pick("Bladestorm, Foe, Brute").roll("6 4");
    scene.is("Foe", "88 HP").is("Brute", "88 HP").is("Hero", "80 MP");
}

#[test]
fn multi_compares_one_check_with_each_target() {
    for (dice, left) in [("6 4", [88, 100]), ("6 6", [88, 88]), ("1 1", [100, 100])] {
        let mut scene = Scene::brawl("Iron Hammer");
        scene.reforge(|hammer| hammer.multi = Some(2)).give("Brute", "Steel Plate, Bronze Shield");
        scene.pick("Attack, Foe, Brute").roll(dice);
        assert_eq!([scene.hp("Foe"), scene.hp("Brute")], left);
    }
}

#[test]
fn every_skill_that_attacks_keeps_its_weapons_target_defense() {
    for (kit, labels) in [
        ("Iron Hammer, Soaring Strike", "Spell, Go"),
        ("Iron Hammer, Soul Weapon", "Spell, Hero"),
        ("Iron Hammer, Breach", "Skill, Go"),
        ("Iron Hammer, High Speed", "High Speed, Attack"),
        ("Iron Hammer, Shadow Strike", "Skill, Go"),
        ("Shortbow, Hawkeye", "Guard, Guard alone, Shoot now"),
    ] {
        for (magical, defense) in [(false, 12), (true, 10)] {
            let mut scene = Scene::brawl(kit);
            scene.reforge(|weapon| weapon.magical = magical).give("Foe", "Bronze Shield");
            scene.pick(labels);
            if kit.ends_with("Shadow Strike") {
                scene.roll("1");
            }
            let log = scene.pick("Foe").roll("2 3").table.view().log;
            let miss = format!("against {defense}. Miss");
            assert!(log.iter().any(|line| line.text.ends_with(&miss)), "{kit}");
        }
    }
}

#[test]
fn the_latest_change_of_damage_type_wins_and_the_earlier_returns_after_it() {
    let mut scene = Scene::brawl("Iron Hammer, Dark Weapon, Soul Weapon, Advanced Infusions");
    scene.pick("Spell, Dark Weapon, Hero, Forgo it");
    scene.acts("Hero", "Spell, Soul Weapon, Hero, Foe").roll("6 4");
    scene.pick("Infuse air").took("Foe", "17 air");
    scene.hits("Hero", "Foe").pick("Just hit").took("Foe", "12 light");
}
