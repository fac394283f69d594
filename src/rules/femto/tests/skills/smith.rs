//! The Smith, and the masterwork weapon.

use super::*;

#[test]
fn sharpen_is_one_more_for_the_battle() {
    fight("Sharpen").act("Sharpen > Ally", "6").wait(4).turn("Ally: Foe", "7").deals(3);
}

#[test]
fn fortify_takes_one_or_two_off_the_next_counterattack() {
    fight("Fortify")
        .act("Fortify > Hero > Foe", "6, 4")
        .lost("Hero", 1)
        .act("Foe", "4")
        .lost("Hero", 2);
    fight("Fortify").act("Fortify > Hero > Foe", "10, 3").lost("Hero", 1);
}

#[test]
fn tinker_puts_a_poor_weapon_right() {
    cast("Tinker")
        .weapon("[Dual], quality: -2")
        .fight()
        .act("Tinker > Hero", "6")
        .act("Foe", "7")
        .deals(2);
}

#[test]
fn appraise_shows_a_foes_hits_and_wounds_to_the_table() {
    let mut scene = fight("Appraise");
    scene.act("Appraise > Foe", "6");
    assert_eq!(
        ["Foe", "Other"].map(|it| scene.seen(it).card.gauges.iter().all(|it| it.public)),
        [true, false]
    );
}

#[test]
fn hot_irons_fails_critically_below_the_number_of_targets() {
    let cleave = "Hot Irons > Foe > Other > Third > Fourth > Confirm";
    let smith = |weapon| {
        cast("Hot Irons").weapon(weapon).and_enemy("Third", "").and_enemy("Fourth", "").fight()
    };
    smith("[Dual]").act(cleave, "7").deals(2).lost("Fourth", 2).act(cleave, "4").lost("Hero", 2);
    smith("[Dual]").act(cleave, "3").is("Hero", Helpless);
    smith("[Great]").act(cleave, "3").lost("Hero", 3);
}

#[test]
fn innervate_takes_the_roll_less_five_off_a_recharge() {
    let mut scene = cast("Dance of Blades, Barrage").weapon("[Ranged]").ally("Innervate").fight();
    assert_eq!(
        scene.turn("Hero: Barrage; Ally: Innervate > Hero", "6, 8").recharge("Barrage"),
        5 - 3
    );
}

#[test]
fn curse_of_iron_burns_for_weapon_and_armor_for_two_turns() {
    let knight = r#"hits: 40, kinds: ["armored"], weapons: [(name: "Axe", types: [Single])]"#;
    let mut scene = cast("Curse of Iron").foe("", knight).fight();
    scene
        .act("Curse of Iron > Foe", "6")
        .deals(5)
        .wait(1)
        .deals(2)
        .wait(1)
        .deals(2)
        .wait(1)
        .deals(0);
    fight("Curse of Iron").act("Curse of Iron > Foe", "6").deals(0).wait(1).deals(0);
}

#[test]
fn mechanical_minion_has_its_owners_skills_and_only_repairs_heal_it() {
    let (mut scene, it) =
        (cast("Mechanical Minion/Slam, Sharpen").ally("Heal").fight(), "Mechanical minion");
    assert!(
        scene.has(it, 5, 5).turn("Mechanical minion: Slam > Foe", "9").deals(5).can(it, "Sharpen")
    );
    scene.wait(1).set(it, 1, 3).turn("Ally: Heal > Mechanical minion", "6").has(it, 1, 3);
    scene
        .act("Repair > Mechanical minion", "")
        .has(it, 5, 4)
        .set(it, 0, 0)
        .order(Order::EndConflict);
    scene.uses("Rebuild", it, "6").has(it, 5, 5);
}

#[test]
fn masterwork_weapon_is_one_more() {
    fight("Masterwork Weapon").act("Foe", "7").deals(3);
}

#[test]
fn extra_weapon_type_counts_beside_the_first() {
    assert!(
        fight("Masterwork Weapon, Extra Weapon Type/Shield")
            .has("Hero", 6, 5)
            .can("Hero", "Dual Wielding")
    );
}

#[test]
fn weapon_catalyst_casts_with_the_weapons_bonus() {
    let smith =
        cast("Masterwork Weapon, Weapon Catalyst, Spring Brew").hero(|it| it.catalyst = None);
    smith.fight().act("Spring Brew > Foe", "7").deals(3);
}

#[test]
fn elemental_weapon_has_the_side_effect() {
    fight("Masterwork Weapon, Elemental Weapon/Lightning").act("Foe", "10").is("Foe", Helpless);
}

#[test]
fn poison_makes_this_turns_attack_wound() {
    fight("Masterwork Weapon, Poison")
        .act("Poison > Foe", "6, 7")
        .has("Foe", 40, 4)
        .act("Foe", "7")
        .deals(3);
}

#[test]
fn favored_enemy_autocrits_one_kind() {
    against_kind("Masterwork Weapon, Favored Enemy/giant", "giant")
        .act("Foe", "6")
        .deals(5)
        .act("Other", "6")
        .lost("Other", 2);
}

#[test]
fn double_strike_takes_the_higher_die() {
    fight("Masterwork Weapon, Double Strike")
        .act("Double Strike > Foe", "2 7")
        .deals(3)
        .lost("Hero", 0);
}
