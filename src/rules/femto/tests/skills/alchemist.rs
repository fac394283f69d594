//! The Alchemist.

use super::*;

#[test]
fn distill_life_brews_three_potions_of_three_hits() {
    let mut scene = fight("Distill Life");
    scene.act("Distill Life", "6").set("Hero", 1, 4).set("Ally", 1, 4);
    scene.turn(
        "Hero: Give a potion > Ally > Give a potion > Ally > Health Potion; Ally: Health Potion",
        "",
    );
    scene.logged("can hold only one").has("Hero", 4, 4).has("Ally", 4, 4);
    assert!(!scene.act("Health Potion", "").can("Hero", "Health Potion"));
    fight("Distill Life")
        .act("Distill Life", "10")
        .set("Hero", 1, 3)
        .act("Fine Health Potion", "")
        .has("Hero", 4, 4);
}

#[test]
fn dream_wine_makes_one_attack_crit_on_eight() {
    fight("Dream Wine").act("Dream Wine > Foe", "6, 8").deals(5).act("Foe", "8").deals(3);
}

#[test]
fn alchemist_fire_gives_one_more_against_its_target_next_turn() {
    let mut scene = fight("Alchemist Fire");
    scene.turn("Hero: Alchemist Fire > Foe; Ally: Foe", "7, 7").deals(2 + 2);
    scene.turn("Ally: Foe", "7").deals(3).turn("Ally: Foe", "7").deals(2);
}

#[test]
fn revolving_drum_makes_the_spell_after_a_critical_instant() {
    fight("Revolving Drum, Spring Brew")
        .act("Foe", "10")
        .act("Spring Brew > Foe > Foe", "7, 8")
        .deals(2 + 3);
}

#[test]
fn lightning_grease_acts_after_getting_up() {
    let mut scene = fight("Lightning Grease");
    scene.set("Hero", 0, 5).turn("Hero: Recover; Hero: Foe", "6, 8").deals(3).is("Hero", Standing);
}

#[test]
fn spring_brew_takes_a_turn_off_a_recharge() {
    let mut scene = fight("Spring Brew, Acid Spray");
    assert_eq!(
        scene.act("Acid Spray", "6").act("Spring Brew > Foe", "8").deals(3).recharge("Acid Spray"),
        4 - 1 - 1
    );
}

#[test]
fn acid_spray_used_early_loses_the_turns_that_were_left() {
    let mut scene = fight("Acid Spray");
    assert_eq!(
        scene.act("Acid Spray", "9").deals(4).lost("Other", 4).wait(2).recharge("Acid Spray"),
        2
    );
    assert_eq!(scene.act("Acid Spray", "9").deals(2).recharge("Acid Spray"), 4);
    scene.act("Acid Spray", "7").deals(1);
}

#[test]
fn phlogisticated_body_takes_two_off_the_attackers_damage_for_two_turns() {
    let mut scene = fight("Phlogisticated Body");
    scene.turn("Hero: Phlogisticated Body; Foe: Hero", "6, 6").lost("Hero", 1);
    scene
        .turn("Foe: Ally", "8")
        .lost("Ally", 1)
        .act("Foe", "3")
        .lost("Hero", 1)
        .turn("Foe: Ally", "8")
        .lost("Ally", 3);
}

#[test]
fn spellbound_alchemizing_keeps_three_single_uses() {
    let (mut scene, brew) = (
        fight("Spellbound Alchemizing"),
        "Spellbound Alchemizing > Choice/Earthen Strike > Confirm",
    );
    assert!(
        !scene
            .act(brew, "")
            .act("Earthen Strike > Foe", "8")
            .deals(5)
            .wait(1)
            .can("Hero", "Earthen Strike")
    );
    assert!(!scene.act(brew, "").act(brew, "").act(brew, "").can("Hero", "Spellbound Alchemizing"));
}

#[test]
fn great_banquet_gives_a_wound_and_a_skill_point_for_the_day() {
    let mut scene = fight("Great Banquet");
    scene
        .act("Great Banquet", "")
        .has("Ally", 5, 6)
        .order(Order::EndConflict)
        .order(Order::BeginConflict);
    assert!(!scene.can("Hero", "Great Banquet") && scene.sheet("Ally").stats().spare_points() == 1);
    scene
        .run(GmOrder::Rest(vec![scene.id("Hero"), scene.id("Ally")], Rest::Night))
        .has("Ally", 5, 5);
    assert!(scene.can("Hero", "Great Banquet") && scene.sheet("Ally").stats().spare_points() == 0);
}
