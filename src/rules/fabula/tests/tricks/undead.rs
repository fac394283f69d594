//! The tricks of the undead.

use super::*;

#[test]
fn bone_warden_shakes_whoever_it_hits_and_loses_half_of_any_healing() {
    let mut scene = versus("Bone warden");
    scene.does("Attack, Hero").is("Hero", "84 HP, shaken, d8 WLP");
    scene.give("Hero", "Heal").acts("Hero", "Spell, Either side, It, Go").is("It", "40 HP");
}

#[test]
fn drowned_chorister_drinks_mind_points_and_fears_bolt_and_light_more_than_blades() {
    let mut scene = versus("Drowned chorister");
    scene.give("It", "30 MP").does("Spell, Hero").is("Hero", "79 MP").is("It", "35 MP");
    scene
        .loses_of_ten("It", Physical, 5)
        .loses_of_ten("It", Bolt, 20)
        .loses_of_ten("It", Light, 20);
}

#[test]
fn the_tide_abbot_drains_on_each_of_three_turns_while_his_mind_points_last() {
    let mut scene = versus("The Tide Abbot");
    scene.give("It", "100 HP, 30 MP").does("Spell, Hero").does("Spell, Hero").does("Spell, Hero");
    scene.is("Hero", "37 HP").is("It", "130 HP");
    assert_eq!(scene.table.conflict().round(), Some(2));
    scene.turn("It").bars("Spell", "Needs 10 MP; has 0.");
}

#[test]
fn gallows_fiddler_hurries_an_ally_and_forbids_a_guard_until_air_takes_the_tune() {
    let mut scene = escorted("Gallows fiddler");
    scene.does("Skill, Foe").acts("Foe", "Attack, Hero").roll("6 5").awaits("Foe");
    scene.pick("Attack, Hero").roll("6 5").is("Hero", "78 HP");
    scene.does("Attack, Hero").turn("Hero").bars("Guard", FORBIDDEN);
    scene.loses_of_ten("It", Air, 20).loses_a_turn("It");
}

#[test]
fn six_pallbearers_drop_the_coffin_and_the_fight_goes_on() {
    let mut scene = versus("Six pallbearers");
    scene.knock_out("It").is("Drowned chorister", "50 HP").is("Hero", "shaken, d8 WLP");
    assert_eq!(scene.table.conflict().round(), Some(1));
}

#[test]
fn snowblind_pilgrim_drains_and_thaws_and_outlasts_one_killing_blow() {
    let mut scene = versus("Snowblind pilgrim");
    scene.give("It", "60 HP").does("Attack, Hero").took("Hero", "26 ice").is("It", "73 HP");
    scene.loses_of_ten("It", Fire, 10).loses_of_ten("It", Physical, 20);
    scene.idle_round().loses_of_ten("It", Physical, 10);
    scene.knock_out("It").is("It", "1 HP, Standing").knock_out("It").is("It", "Defeated");
}

#[test]
fn overdue_archivist_fines_a_caster_twenty_mp_and_hushes_two() {
    let mut scene = versus("Overdue archivist");
    scene.give("It", "50 MP").blasts().is("Hero", "60 MP").is("It", "60 MP");
    scene.give("Friend", "Flare").does("Attack, Hero, Friend");
    scene.turn("Friend").bars("Spell", FORBIDDEN).turn("Hero").bars("Spell", FORBIDDEN);
}
