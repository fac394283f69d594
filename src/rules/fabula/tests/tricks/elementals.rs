//! The tricks of the elementals.

use super::*;

#[test]
fn hearth_mote_heals_allies_in_crisis_five_a_round_until_it_is_out() {
    let mut scene = escorted("Hearth mote");
    scene.give("Foe", "50 HP").idle_round().is("Foe", "55 HP").idle_round().is("Foe", "55 HP");
    scene.give("Foe", "20 HP").knock_out("It").idle_round().is("Foe", "20 HP");
}

#[test]
fn chaff_dervish_cannot_be_targeted_by_whoever_it_hit_until_its_turn() {
    let mut scene = versus("Chaff dervish");
    scene.does("Attack, Hero").acts("Hero", "Attack").bars("It", UNSEEN).pick("Back");
    scene.strikes("Friend").strikes("Hero").is("It", "26 HP");
}

#[test]
fn steeple_spark_dazes_two_and_is_fed_by_bolt_and_grounded_by_earth() {
    let mut scene = versus("Steeple spark");
    scene.does("Attack, Hero, Friend").is("Hero", "89 HP, dazed").is("Friend", "89 HP, dazed");
    scene.is("It", "12 Defense").loses_of_ten("It", Earth, 20).loses_of_ten("It", Bolt, -10);
}

#[test]
fn brine_widow_is_stiffened_by_ice_for_a_round_and_passes_bolt_on() {
    let mut scene = versus("Brine widow");
    scene.loses_of_ten("It", Physical, 5).loses_of_ten("It", Ice, 10);
    scene.loses_of_ten("It", Physical, 10).idle_round().loses_of_ten("It", Physical, 5);
    scene.loses_of_ten("It", Bolt, 20).is("Hero", "90 HP").is("Friend", "90 HP");
}

#[test]
fn scree_shambler_slides_onto_the_party_in_crisis_and_leaves_a_quick_soft_core() {
    let mut scene = versus("Scree shambler");
    scene.pick("Guard, Guard alone").give("It", "70 HP").is("It", "6 Defense");
    scene.loses_of_ten("It", Physical, 5).is("Hero", "90 HP").is("Friend", "80 HP");
    scene.is("It", "11 Defense").loses_of_ten("It", Physical, 10);
}

#[test]
fn aurora_veil_floats_and_turns_back_the_spell_after_one_that_hurt_it() {
    let mut scene = versus("Aurora veil");
    scene.pick("Attack").bars("It", FLYING).blasts().is("It", "95 HP");
    scene.blasts().is("It", "95 HP").is("Hero", "65 HP").blasts().is("It", "60 HP");
}

#[test]
fn caldera_heart_erupts_only_in_a_round_when_nobody_has_chilled_it() {
    let mut scene = versus("Caldera heart");
    scene.loses_of_ten("It", Ice, 20).idle_round().is("Hero", "100 HP");
    scene.idle_round().is("Hero", "70 HP").is("Friend", "70 HP");
}

#[test]
fn vesper_the_last_dusk_burns_and_fears_the_dark_and_must_be_beaten_three_times() {
    let mut scene = versus("Vesper the Last Dusk");
    scene.does("Hero").took("Hero", "31 light").does("Hero, Friend").took("Friend", "36 fire");
    scene.loses_of_ten("It", Dark, 20).loses_of_ten("It", Light, -10);
    scene.knock_out("It").is("Vesper in Twilight", "540 HP");
    scene.knock_out("Vesper in Twilight").is("Vesper at Midnight", "800 HP");
    scene.knock_out("Vesper at Midnight").is("Vesper at Midnight", "Defeated");
}

#[test]
fn vesper_in_twilight_floats_until_fire_brings_her_down_and_hides_from_those_she_touches() {
    let mut scene = versus("Vesper in Twilight");
    scene.pick("Attack").bars("It", FLYING).loses_of_ten("It", Fire, 20);
    scene.strikes("Hero").took("It", "16 physical").does("Hero, Friend").took("Friend", "26 air");
    scene.acts("Friend", "Attack").bars("It", UNSEEN);
}

#[test]
fn vesper_at_midnight_ends_each_round_in_darkness_while_she_can_pay() {
    let mut scene = versus("Vesper at Midnight");
    scene.does("Other").does("Other").does("Other").does("Go").is("Hero", "55 HP, 90 MP");
    scene.is("It", "210 MP").give("It", "29 MP").does("Other").does("Other").does("Other");
    scene.acts("It", "Spell").bars("Lights out", "Needs 30 MP; has 29.");
}

#[test]
fn vesper_in_twilight_gives_way_in_the_middle_of_a_round_that_still_ends_in_darkness() {
    let mut scene = versus("Vesper in Twilight");
    scene.does("Other").knock_out("It").change("Vesper at Midnight", Change::Name("It".into()));
    scene.does("Hero").took("Hero", "31 physical").does("Go").took("Friend", "45 dark");
}
