//! The tricks of the plants.

use super::*;

#[test]
fn sextons_cap_poisons_three_and_cannot_be_dazed() {
    let mut scene = versus("Sexton's cap");
    scene.pick("Hinder, It").roll("6 5").is("It", "not dazed").add("Friend");
    scene.does("Spell, Hero, Friend, Friend 2").is("It", "25 MP").loses_of_ten("It", Fire, 20);
    scene.is("Hero", "d8 MIG, d8 WLP").is("Friend", "poisoned").is("Friend 2", "poisoned");
}

#[test]
fn burr_tumbler_slows_whoever_hits_it_in_melee_for_five_hp_a_round() {
    let mut scene = versus("Burr tumbler");
    scene.strikes("Hero").strikes("Friend").is("Hero", "slow, 95 HP");
    scene.idle_round().is("Hero", "90 HP").is("Friend", "not slow, 100 HP");
}

#[test]
fn nodding_poppy_dazes_and_puts_the_dazed_to_sleep_until_air_clears_the_scent() {
    let mut scene = versus("Nodding poppy");
    scene.does("Attack, Hero").idle_round().is("Friend", "dazed, 8 Magic Defense").offers("Attack");
    scene.does("Attack, Hero").loses_a_turn("Hero").loses_of_ten("It", Fire, 10);
    scene.is("Hero", "dazed, slow").loses_of_ten("It", Air, 20).is("Hero", "not dazed");
}

#[test]
fn windfall_orchard_feeds_its_allies_unless_poisoned_and_drops_an_apple_when_hit() {
    let mut scene = escorted("Windfall orchard");
    scene.give("Foe", "50 HP").idle_round().is("Foe", "65 HP");
    scene.give("It", "poisoned").idle_round().is("Foe", "65 HP");
    scene.give("Hero", "50 HP").strikes("Hero").is("Hero", "55 HP");
}

#[test]
fn hangmans_ivy_squeezes_the_weak_for_twenty_until_fire_makes_it_let_go() {
    let mut scene = versus("Hangman's ivy");
    scene.does("Attack, Hero, Go").is("Hero", "weak, 84 HP");
    scene.idle_round().is("Hero", "64 HP").is("Friend", "100 HP");
    scene.loses_of_ten("It", Fire, 20).idle_round().is("Hero", "not weak, 64 HP");
}

#[test]
fn burning_glass_lily_focuses_to_burn_three_for_fifteen_more_unless_dark_clouds_it() {
    let mut scene = versus("Burning-glass lily");
    scene.add("Friend").does("Go").does("Hero, Friend, Friend 2").added(7);
    scene.is("Hero", "64 HP").is("Friend", "64 HP").took("Friend 2", "36 light");
    scene.loses_of_ten("It", Dark, 10).loses_a_turn("It").loses_of_ten("It", Light, -10);
}

#[test]
fn mother_of_rings_grows_two_caps_whose_fall_poisons_the_party() {
    let mut scene = versus("Mother of rings");
    for caps in [1, 2, 2] {
        scene.idle_round().musters("Sexton's cap", caps);
    }
    scene.is("Hero", "d10 MIG").knock_out("Sexton's cap").is("Hero", "poisoned, d8 MIG");
}

#[test]
fn the_briar_regent_pricks_and_grows_back_fifteen_unless_fire_has_weakened_it() {
    let mut scene = versus("The Briar Regent");
    scene.strikes("Hero").is("Hero", "95 HP").is("It", "224 HP").idle_round().is("It", "239 HP");
    scene.loses_of_ten("It", Fire, 20).idle_round().is("It", "219 HP");
    scene.idle_round().is("It", "234 HP").knock_out("It").is("The Regent in Bloom", "330 HP");
}

#[test]
fn the_regent_in_bloom_fears_frost_and_drinks_fifteen_from_the_enraged() {
    let mut scene = versus("The Regent in Bloom");
    scene.loses_of_ten("It", Fire, 5).loses_of_ten("It", Ice, 20).is("It", "305 HP");
    scene.does("Hero, Go").does("Hero").is("It", "320 HP");
    scene.does("Attack, Kiss of thorns, Friend").is("Friend", "79 HP").is("It", "320 HP");
}
