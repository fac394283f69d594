//! The races' skills.

use super::*;

#[test]
fn crystal_emotions_give_one_more_in_the_turn_after_a_critical() {
    fight("Crystal Emotions")
        .act("Foe", "10")
        .deals(5)
        .act("Foe", "7")
        .deals(3)
        .act("Foe", "7")
        .deals(2);
}

#[test]
fn tough_is_a_hit_and_a_wound_more() {
    cast("").hero(|it| it.race = Some("Earth pony".into())).fight().has("Hero", 6, 6);
}

#[test]
fn pegasus_flight_is_out_of_reach_and_dodges_at_one_more() {
    let mut scene = cast("Pegasus Flight").foe("Alchemist Fire", "").fight();
    assert!(!scene.act("Pegasus Flight > Confirm", "").can("Foe", "Hero"));
    scene.turn("Hero: Dodge; Foe: Alchemist Fire > Hero", "7, 7").lost("Hero", 0);
    assert!(scene.act("Foe", "6").can("Foe", "Hero"));
}

#[test]
fn unicorn_catalyst_casts_with_nothing_in_hand() {
    cast("Unicorn Catalyst, Spring Brew")
        .hero(|it| it.catalyst = None)
        .fight()
        .act("Spring Brew > Foe", "7")
        .deals(2);
}

#[test]
fn breezie_flight_takes_no_effort() {
    let mut scene = cast("Breezie Flight").weapon("[Ranged]").fight();
    assert!(!scene.act("Breezie Flight > Confirm > Foe", "7").deals(2).can("Foe", "Hero"));
}

#[test]
fn tiny_hides_on_one_less() {
    assert_eq!(
        ["Hiding", "Sneaking", "Climbing"].map(|it| cast("Tiny").gather().least_for(it)),
        [5, 5, 6]
    );
}

#[test]
fn huge_rolls_to_stay_at_one_hit() {
    let mut scene = fight("Huge");
    assert_eq!(scene.turn("Foe: Hero", "10, 6").has("Hero", 1, 5).recharge("Huge"), 4);
    scene.turn("Foe: Hero", "6").is("Hero", Helpless);
    fight("Huge").turn("Foe: Hero", "10, 5").is("Hero", Helpless);
}

#[test]
fn changeling_flight_is_out_of_reach_until_it_lands() {
    let mut scene = fight("Changeling Flight");
    assert!(!scene.act("Changeling Flight > Confirm", "").can("Foe", "Hero"));
    assert!(scene.act("Changeling Flight > Land > Confirm", "").can("Foe", "Hero"));
}

#[test]
fn unbreakable_will_is_not_frightened() {
    let frighten = |skills| {
        cast(skills).foe("Terrify", "").fight().turn("Foe: Terrify > Hero", "8").sheet("Hero").fate
    };
    assert_eq!(["Unbreakable Will", ""].map(frighten), [Standing, Helpless]);
}

#[test]
fn chromatic_scales_stop_the_side_effect_three_times_a_combat() {
    let dragon = cast("Chromatic Scales")
        .hero(|it| it.scales = Some(crate::rules::femto::gear::Element::Ice));
    let mut scene =
        dragon.foe("", r#"weapons: [(name: "Icicle", types: [Dual], element: Ice)]"#).fight();
    for _ in 0..3 {
        scene.set("Hero", 5, 5).turn("Hero: Chromatic Scales; Foe: Hero", "9").lost("Hero", 4);
    }
    assert!(!scene.can("Hero", "Chromatic Scales"));
    scene
        .wait(1)
        .set("Hero", 5, 5)
        .turn("Foe: Hero", "9")
        .set("Hero", 5, 5)
        .turn("Foe: Hero", "9")
        .is("Hero", Helpless);
}

#[test]
fn goatcraft_climbs_on_one_less() {
    assert_eq!(
        ["Climbing", "Agility", "Hiding"].map(|it| cast("Goatcraft").gather().least_for(it)),
        [5, 5, 6]
    );
}

#[test]
fn griffon_flight_dives_at_one_more_and_lands() {
    fight("Griffon Flight")
        .act("Griffon Flight > Confirm", "")
        .act("Foe", "7")
        .deals(3)
        .act("Foe", "7")
        .deals(2);
}

#[test]
fn show_them_you_rock_makes_a_spoken_skill_succeed() {
    let mut scene = fight("Show Them You Rock, Terrify");
    scene.act("Show Them You Rock > Terrify > Foe", "").is("Foe", Helpless);
    assert_eq!(scene.recharge("Show Them You Rock"), 5);
}

#[test]
fn heightened_senses_perceive_at_one_more() {
    assert_eq!(
        ["Perception", "Searching"].map(|it| cast("Heightened Senses").gather().least_for(it)),
        [5, 5]
    );
}
