//! The tricks of the constructs.

use super::*;

#[test]
fn tin_page_takes_one_blow_for_another_between_its_turns() {
    let mut scene = escorted("Tin page");
    scene.pick("Attack, Foe").roll("6 4").pick("Protect Foe").took("It", "12 physical");
    scene.acts("Foe", "Other").acts("Friend", "Attack, Foe").roll("10 9").is("Foe", "82 HP");
}

#[test]
fn sluice_automaton_halves_weapons_until_its_shell_is_dispelled_and_acts_twice() {
    let mut scene = versus("Sluice automaton");
    scene.does("Spell, Go").loses_of_ten("It", Physical, 5).loses_of_ten("It", Bolt, 20);
    scene.give("Friend", "Dispel").acts("Friend", "Spell, It").loses_of_ten("It", Physical, 10);
    scene.awaits("It");
}

#[test]
fn harvest_engine_winds_up_to_mow_three_unless_bolt_jams_it() {
    let mut scene = versus("Harvest engine");
    scene.add("Friend").does("Go").does("Hero, Friend, Friend 2");
    scene.is("Hero", "79 HP").is("Friend", "79 HP").took("Friend 2", "21 physical");
    scene.does("Go").loses_of_ten("It", Bolt, 20).loses_a_turn("It");
}

#[test]
fn customs_scales_charges_ten_mp_for_an_attack_or_an_item_while_it_stands() {
    let mut scene = escorted("Customs scales");
    scene.does("Attack, Duty stamp, Hero").give("Hero", "15 MP").strikes("Hero").turn("Hero");
    scene.bars("Attack", "Needs 10 MP; has 5.").bars("Item", "Needs 10 MP; has 5.");
    scene.knock_out("It").offers("Attack");
}

#[test]
fn looking_glass_sentry_turns_one_spell_back_and_breaks_under_a_hammer() {
    let mut scene = versus("Looking-glass sentry");
    scene.idle_round().blasts().is("Hero", "65 HP").is("It", "100 HP");
    scene.strikes("Hero").took("It", "32 physical").knock_out("It").took("Friend", "20 physical");
}

#[test]
fn walking_gatehouse_turns_arrows_and_pays_for_a_page_to_take_its_blows() {
    let mut scene = versus("Walking gatehouse");
    scene.acts("Friend", "Attack, It").roll("7 6").logged("7 + 6 = 13 against 14. Miss");
    scene.does("Skill, Go").is("It", "55 MP");
    scene.strikes("Hero").pick("Protect It").took("Tin page", "16 physical");
    scene.give("It", "15 MP").turn("It").bars("Skill", "Needs 20 MP; has 15.");
}

#[test]
fn kiln_strider_is_cracked_by_ice_and_stoked_by_fire() {
    let mut scene = versus("Kiln strider");
    scene.loses_of_ten("It", Physical, 5).loses_of_ten("It", Ice, 10);
    scene.loses_of_ten("It", Physical, 10).loses_of_ten("It", Fire, -10);
    scene.does("Attack, Hero").awaits("It").does("Attack, Hero").is("Hero", "48 HP");
}

#[test]
fn orrery_colossus_drinks_fire_by_day_and_ice_by_night() {
    let mut scene = versus("Orrery colossus");
    scene.does("Go").took("Hero", "20 light").loses_of_ten("It", Ice, 20);
    scene.loses_of_ten("It", Fire, -10).loses_of_ten("It", Light, -10).does("Hero, Friend");
    scene.does("Go").took("Hero", "20 dark").loses_of_ten("It", Fire, 20);
    scene.loses_of_ten("It", Ice, -10).loses_of_ten("It", Dark, -10);
}

#[test]
fn provost_escapement_stops_strikes_hurries_and_strikes_before_its_spring_runs_wild() {
    let mut scene = versus("Provost Escapement");
    scene.does("Hero").does("Friend").took("Friend", "26 physical").loses_a_turn("Hero");
    scene.does("It").does("Friend").awaits("It").does("Attack, Friend").is("Friend", "22 HP");
    scene.knock_out("It").is("The Mainspring", "510 HP");
}

#[test]
fn the_mainspring_lashes_whoever_comes_close_and_unwinds_by_forty_a_round() {
    let mut scene = versus("The Mainspring");
    scene.strikes("Hero").is("Hero", "90 HP").is("It", "494 HP").idle_round().is("It", "454 HP");
    scene.strikes("Friend").is("Friend", "100 HP");
}
