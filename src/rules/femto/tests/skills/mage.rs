//! The Mage.

use super::*;

#[test]
fn elementalist_fire_makes_getting_up_one_harder() {
    let mut scene = against_a_basic_foe("Elementalist/Fire, Spring Brew");
    scene
        .act("Spring Brew > Foe", "10")
        .turn("Foe: Recover", "6")
        .is("Foe", Helpless)
        .turn("Foe: Recover", "7")
        .has("Foe", 5, 4);
    let mut scene =
        cast("Elementalist/Fire, Spring Brew").foe("", r#"kinds: ["flammable"]"#).fight();
    scene.act("Spring Brew > Foe", "10").has("Foe", 0, 3).wait(1).has("Foe", 0, 2);
}

#[test]
fn elementalist_ice_widens_the_critical_range_next_turn() {
    fight("Elementalist/Ice, Spring Brew")
        .act("Spring Brew > Foe", "6")
        .act("Foe", "9")
        .deals(5)
        .act("Foe", "9")
        .deals(4);
}

#[test]
fn elementalist_lightning_fells_for_a_turn_on_a_critical() {
    let mut scene = fight("Elementalist/Lightning, Spring Brew");
    scene.act("Spring Brew > Foe", "10").is("Foe", Helpless).wait(1).is("Foe", Standing);
}

#[test]
fn magic_bolt_takes_the_higher_die_unless_either_is_a_one() {
    fight("Magic Bolt").act("Magic Bolt > Foe", "2 8").deals(3);
    fight("Magic Bolt").act("Magic Bolt > Foe", "10 1").deals(0).is("Hero", Helpless);
}

#[test]
fn spell_resonance_repeats_a_spell_that_has_succeeded() {
    let mut scene = fight("Spell Resonance, Alchemist Fire");
    scene
        .act("Spell Resonance > Alchemist Fire > Foe", "8")
        .deals(3)
        .wait(1)
        .act("Alchemist Fire > Foe", "")
        .deals(1);
}

#[test]
fn homing_magic_has_a_projectile_for_each_point_over_the_dc() {
    let mut scene = fight("Homing Magic");
    assert!(
        !scene
            .act("Homing Magic", "8")
            .until("Hero")
            .pick("Launch projectiles")
            .offers("Attacks/4")
    );
    scene.act("Attacks/3 > Foe > Other", "6, 7, 8, 9").deals(1 + 2 + 3).lost("Other", 4);
    assert_eq!(scene.turns_until("Homing Magic"), 2);
    assert!(
        scene
            .act("Homing Magic", "10")
            .until("Hero")
            .pick("Launch projectiles")
            .offers("Attacks/5")
    );
}

#[test]
fn three_projectiles_are_declared_as_three_single_attacks() {
    let mut scene = fight("Homing Magic");
    scene.act("Homing Magic", "8").until("Hero").pick("Launch projectiles > Attacks/3 > Foe");
    let counts: Vec<u8> = scene.sheet("Hero").turn.actions.iter().map(|it| it.count).collect();
    assert_eq!(counts, [1, 1, 1]);
}

#[test]
fn chain_magic_leaps_twice_for_half_damage() {
    let chain = || cast("Chain Magic").and_enemy("Third", "").and_enemy("Fourth", "").fight();
    chain()
        .act("Chain Magic > Foe", "9, 9, 7")
        .deals(4)
        .lost("Other", 2)
        .lost("Third", 1)
        .lost("Fourth", 0);
    chain().act("Chain Magic > Foe", "9, 5").lost("Other", 0);
}

#[test]
fn storm_bolt_risks_a_critical_failure_for_each_attack() {
    fight("Storm Bolt").act("Storm Bolt > Attacks/5 > Foe", "7").deals(5 * 2);
    fight("Storm Bolt").act("Storm Bolt > Attacks/5 > Foe", "5").is("Hero", Helpless);
}

#[test]
fn haste_gives_a_second_action_for_two_turns() {
    let mut scene = fight("Haste");
    scene
        .act("Haste", "6")
        .turn("Ally: Foe > Foe", "7, 7")
        .deals(4)
        .act("Foe > Foe", "6, 6")
        .deals(2);
    assert!(!scene.until("Hero").pick("Foe").offers("Done"));
}

#[test]
fn orbital_strike_deals_its_roll_for_each_turn_of_its_fall() {
    fight("Orbital Strike")
        .act("Orbital Strike > Foe", "7, 6")
        .wait(2)
        .has("Foe", 40, 5)
        .wait(1)
        .deals(7 * 3);
    fight("Orbital Strike")
        .run(GmOrder::Method(Method::Acting))
        .act("Orbital Strike > Foe", "1, 4")
        .wait(2)
        .lost("Hero", 2);
}
