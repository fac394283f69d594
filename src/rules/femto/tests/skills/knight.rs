//! The Knight, and the steed.

use super::*;

#[test]
fn martial_defender_is_two_hits_and_a_slam_that_crits_on_eight() {
    fight("Martial Defender, Slam").has("Hero", 7, 5).act("Slam > Foe", "8").deals(5);
}

#[test]
fn sentry_makes_one_action_of_a_combat_automatic() {
    let mut scene = fight("Sentry");
    assert!(!scene.act("Sentry > Foe", "").deals(1).can("Hero", "Sentry"));
    scene.act("Foe", "5").deals(0);
}

#[test]
fn slam_crits_on_nine() {
    fight("Slam").act("Slam > Foe", "9").deals(5).wait(1).act("Slam > Foe", "8").deals(3);
}

#[test]
fn grapple_is_one_more_while_unarmed() {
    cast("Grapple").weapon("[Unarmed]").fight().act("Foe", "7").deals(3);
    assert_eq!(fight("Grapple").act("Foe", "7").deals(2).least_for("Wrestling"), 5);
}

#[test]
fn expansive_changes_the_weapons_type_for_the_battle() {
    let mut scene = fight("Expansive");
    assert!(
        !scene
            .act("Expansive > Great > Confirm > Foe", "9")
            .deals(5)
            .wait(5)
            .can("Hero", "Dual Wielding")
    );
    assert!(
        scene.order(Order::EndConflict).order(Order::BeginConflict).can("Hero", "Dual Wielding")
    );
}

#[test]
fn protect_takes_an_allys_damage_for_two_turns_and_falls_after() {
    let mut scene = fight("Protect");
    scene
        .turn("Hero: Protect > Ally; Foe: Ally", "10")
        .lost("Ally", 0)
        .has("Hero", 0, 5)
        .is("Hero", Standing);
    scene.turn("Foe: Ally", "10").lost("Ally", 0).has("Hero", 0, 4).is("Hero", Helpless);
    fight("Protect")
        .act("Protect > Ally", "")
        .wait(1)
        .turn("Foe: Ally", "7")
        .lost("Ally", 2)
        .lost("Hero", 0);
}

#[test]
fn suppress_holds_a_foe_down_while_the_knight_keeps_at_it() {
    let mut scene = fight("Suppress");
    scene
        .act("Suppress > Foe", "6")
        .has("Foe", 0, 4)
        .act("Keep pinned > Foe", "")
        .act("Keep pinned > Foe", "")
        .is("Foe", Helpless);
    assert_eq!(scene.wait(1).is("Foe", Standing).turns_until("Suppress"), 1);
}

#[test]
fn watchful_eye_replaces_the_allys_first_ordinary_failure() {
    let mut scene = fight("Watchful Eye");
    scene.act("Watchful Eye > Ally", "9").turn("Ally: Foe", "6").deals(1);
    scene.turn("Ally: Foe", "2").deals(4).lost("Ally", 0).turn("Ally: Foe", "5").lost("Ally", 1);
}

#[test]
fn quake_strikes_every_nearby_foe() {
    fight("Quake").act("Quake > Confirm", "8").deals(3).lost("Other", 3);
}

#[test]
fn guardian_shields_the_allies_for_three_turns_or_until_the_knight_falls() {
    let mut scene = fight("Guardian");
    scene.turn("Hero: Guardian; Foe: Ally; Other: Hero", "6, 9, 6").lost("Ally", 0).lost("Hero", 1);
    scene.wait(1).turn("Foe: Ally", "9").lost("Ally", 0).turn("Foe: Ally", "9").lost("Ally", 4);
    fight("Guardian").turn("Hero: Guardian; Foe: Hero; Other: Ally", "6, 10, 9").lost("Ally", 4);
}

#[test]
fn cavalier_has_one_steed_in_every_fight() {
    let mut scene = fight("Cavalier");
    scene
        .has("Steed", 5, 5)
        .turn("Steed: Foe", "8")
        .deals(3)
        .order(Order::EndConflict)
        .order(Order::BeginConflict);
    assert_eq!(scene.names()[4..], ["Steed"]);
}

#[test]
fn unbreakable_makes_a_critical_failure_four_hits_while_both_stand() {
    let mut scene = fight("Cavalier, Unbreakable");
    scene.turn("Hero: Foe; Steed: Foe", "1, 1").lost("Hero", 4).lost("Steed", 4);
    scene.set("Hero", 5, 5).set("Steed", 0, 5).act("Foe", "1").is("Hero", Helpless);
}

#[test]
fn horse_armor_dlc_splits_what_protect_takes() {
    fight("Protect, Cavalier, Horse Armor DLC")
        .turn("Hero: Protect > Ally; Foe: Ally", "9")
        .lost("Hero", 2)
        .lost("Steed", 2);
}

#[test]
fn charge_gives_the_steed_a_weapon_type() {
    fight("Cavalier, Charge/Great")
        .turn("Hero: Other; Steed: Foe", "9, 9")
        .deals(5)
        .lost("Other", 4);
}

#[test]
fn animal_husbandry_gives_the_steed_a_racial() {
    fight("Cavalier, Animal Husbandry/Earth pony").has("Steed", 6, 6).has("Hero", 5, 5);
}

#[test]
fn leverage_makes_a_felled_foe_need_two_successes() {
    let mut scene = against_a_basic_foe("Cavalier, Leverage");
    scene
        .turn("Steed: Foe", "10")
        .turn("Foe: Recover", "6")
        .is("Foe", Helpless)
        .turn("Foe: Recover", "6")
        .is("Foe", Standing);
}

#[test]
fn tactician_adds_the_number_of_the_chosen_turn() {
    let mut scene = fight("Cavalier, Tactician/3");
    for hits in [1, 1, 4, 1] {
        scene.turn("Steed: Foe", "6").deals(hits);
    }
}

#[test]
fn war_stomp_stops_the_turns_counterattacks() {
    let (mut scene, both) = (fight("Cavalier, War Stomp"), "Hero: Other; Steed: Foe");
    scene.turn(both, "4, 10").lost("Hero", 0).turn(both, "4, 9").lost("Hero", 2);
}
