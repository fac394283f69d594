//! The Tracker.

use super::*;

fn archer(skills: &str) -> Scene {
    cast(skills).weapon("[Ranged]").fight()
}

#[test]
fn marksman_shot_autocrits_with_a_ranged_weapon() {
    assert!(!fight("Marksman Shot").can("Hero", "Marksman Shot"));
    archer("Marksman Shot").act("Marksman Shot > Foe", "6").deals(5);
}

#[test]
fn survival_spots_at_three_more() {
    assert_eq!(cast("Survival").gather().least_for("Perception"), 3);
}

#[test]
fn nerves_of_steel_take_a_turn_off_every_recharge_but_the_last() {
    let mut scene = fight("Nerves of Steel, Quake, Slam");
    assert_eq!(scene.act("Quake > Confirm", "6").recharge("Quake"), 2);
    assert_eq!(scene.act("Slam > Foe", "6").recharge("Slam"), 1);
}

#[test]
fn custom_job_is_ranged_and_lets_attacks_take_trick_ammo() {
    let mut scene = fight("Custom Job, Trick Ammo");
    scene
        .run(GmOrder::Distant(vec![scene.id("Foe")], true))
        .act("Trick Ammo > Split > Confirm > Foe", "7")
        .deals(2)
        .lost("Other", 2);
    archer("Trick Ammo").act("Trick Ammo > Split > Confirm > Foe", "7").lost("Other", 0);
}

#[test]
fn trick_ammo_silences_for_two_turns_and_knocks_out_for_one() {
    let shoot = |ammo: &str| {
        let mut scene = cast("Trick Ammo, Repeating Fire")
            .weapon("[Ranged]")
            .foe("Magic Bolt", "hits: 40")
            .fight();
        scene.act(&format!("Trick Ammo > {ammo} > Confirm > Repeating Fire > Foe"), "7");
        scene
    };
    assert_eq!(
        [1, 2].map(|turns| shoot("Silence").wait(turns).can("Foe", "Magic Bolt")),
        [false, true]
    );
    shoot("Knockout").has("Foe", 0, 5).turn("Ally: Foe", "2").lost("Ally", 0).has("Foe", 38, 5);
}

#[test]
fn trap_fells_the_first_attacker_from_the_next_turn_on_for_two_turns() {
    let mut scene = fight("Trap");
    scene.turn("Hero: Trap; Foe: Hero", "6, 6").lost("Hero", 1);
    scene
        .turn("Foe: Hero; Other: Hero", "6")
        .lost("Hero", 1)
        .is("Foe", Helpless)
        .wait(1)
        .is("Foe", Standing);
}

#[test]
fn vantage_point_is_lost_by_a_failure_and_won_back_by_an_eight() {
    let mut scene = fight("Vantage Point");
    scene
        .act("Foe", "7")
        .deals(3)
        .act("Foe", "4")
        .act("Foe", "7")
        .deals(2)
        .act("Foe", "8")
        .deals(3)
        .act("Foe", "7")
        .deals(3);
}

#[test]
fn repeating_fire_gains_one_with_each_hit_until_it_fails() {
    let (mut scene, shot) = (archer("Repeating Fire"), "Repeating Fire > Foe");
    scene
        .act(shot, "6")
        .deals(1)
        .act(shot, "6")
        .deals(2)
        .act(shot, "6")
        .deals(3)
        .act(shot, "2")
        .deals(0);
    scene.wait(1).act(shot, "6").deals(1);
}

#[test]
fn reflex_shot_doubles_both_ways_and_works_from_the_ground() {
    archer("Reflex Shot")
        .act("Reflex Shot > Foe", "8")
        .deals(6)
        .wait(1)
        .act("Reflex Shot > Foe", "4")
        .lost("Hero", 4);
    assert_eq!(
        archer("Reflex Shot")
            .set("Hero", 0, 5)
            .act("Reflex Shot > Foe", "5")
            .recharge("Reflex Shot"),
        3
    );
}

#[test]
fn barrage_strikes_every_foe_even_the_hidden() {
    let mut scene = cast("Barrage").weapon("[Ranged]").foe("Stealth", "").fight();
    scene.turn("Foe: Stealth", "6").act("Barrage", "8").deals(3).lost("Other", 3);
}

#[test]
fn marked_for_death_autocrits_for_two_turns_or_marks_its_user() {
    let mut scene = fight("Marked for Death");
    scene
        .act("Marked for Death > Foe", "6")
        .turn("Ally: Foe", "6")
        .deals(5)
        .act("Foe", "6")
        .deals(5)
        .act("Foe", "6")
        .deals(1);
    fight("Marked for Death")
        .act("Marked for Death > Foe", "1")
        .set("Hero", 5, 5)
        .act("Foe", "5")
        .is("Hero", Helpless);
}
