//! The tricks of the beasts.

use super::*;

#[test]
fn thicket_hog_lowers_its_defense_and_then_charges_for_ten_more() {
    let mut scene = versus("Thicket hog");
    scene.does("Go").is("It", "5 Defense");
    scene.does("Hero").took("Hero", "26 physical").is("It", "8 Defense");
}

#[test]
fn belfry_bat_dazes_through_armor_and_drinks_half_of_a_nip() {
    let mut scene = versus("Belfry bat");
    scene.give("Friend", "Steel Plate").is("Friend", "12 Defense");
    scene.does("Attack, Peal, Friend").is("Friend", "89 HP, dazed");
    scene.give("It", "20 HP").does("Attack, Nip, Hero").is("It", "25 HP");
    scene.blasts().took("It", "70 bolt").is("It", "Defeated");
}

#[test]
fn tallow_rat_is_healed_by_fire_and_by_itself_and_snuffed_by_ice() {
    let mut scene = versus("Tallow rat");
    scene.give("It", "10 HP").loses_of_ten("It", Fire, -10);
    scene.does("Spell, Go").is("It", "40 HP").loses_of_ten("It", Ice, 20);
}

#[test]
fn crypt_weaver_lowers_the_defense_of_two_for_its_fangs_but_not_in_martial_armor() {
    let mut scene = versus("Crypt weaver");
    scene.give("Friend", "Brigandine").does("Attack, Shroud web, Hero, Friend");
    scene.is("Hero", "slow, 8 Defense").is("Friend", "slow, 10 Defense");
    scene.acts("It", "Attack, Fangs, Hero").roll("4 3").took("Hero", "14 poison");
}

#[test]
fn mirage_hare_dazes_whoever_misses_it_and_kicks_the_dazed_for_ten_more() {
    let mut scene = versus("Mirage hare");
    scene.pick("Attack, It").roll("2 3").is("Hero", "dazed");
    scene.does("Attack, Hero").is("Hero", "79 HP").does("Attack, Friend").is("Friend", "89 HP");
}

#[test]
fn cornice_ram_slows_and_then_costs_the_slow_a_turn() {
    let mut scene = versus("Cornice ram");
    scene.does("Attack, Horns, Hero").turn("Hero").offers("Attack");
    scene.does("Attack, Snowslide, Hero, Go").is("Hero", "slow, 8 Defense");
    scene.does("Attack, Horns, Hero").loses_a_turn("Hero");
}

#[test]
fn cairnback_tortoise_halves_all_damage_from_a_melee_hit_until_its_turn() {
    let mut scene = versus("Cairnback tortoise");
    scene.strikes("Friend").loses_of_ten("It", Light, 10);
    scene.strikes("Hero").took("It", "16 physical").loses_of_ten("It", Light, 5);
    scene.does("Other").loses_of_ten("It", Light, 10);
}

#[test]
fn gale_condor_is_hard_to_reach_until_bolt_or_crisis_brings_it_down() {
    let mut scene = versus("Gale condor");
    scene.pick("Attack").bars("It", FLYING).pick("Back");
    scene.acts("Friend", "Attack, It").roll("8 6").logged("8 + 6 = 14 against 15. Miss");
    scene.loses_of_ten("It", Bolt, 20).strikes("Hero").took("It", "16 physical");
    scene.does("Attack, Hero").took("Hero", "26 physical").give("It", "65 HP");
    scene.does("Attack, Hero").took("Hero", "36 physical").strikes("Hero").is("It", "49 HP");
}

#[test]
fn rime_matriarch_steps_in_for_her_herd_and_avenges_it_with_two_harder_blows() {
    let mut scene = escorted("Rime matriarch");
    scene.pick("Attack, Foe").roll("10 9").pick("Protect Foe").took("It", "8 physical");
    scene.is("Foe", "100 HP").knock_out("Foe");
    scene.does("Attack, Hero, Go").awaits("It").does("Attack, Hero, Go").is("Hero", "38 HP");
}

#[test]
fn grandfather_thunderhide_charges_for_ten_more_and_then_stands_open() {
    let mut scene = versus("Grandfather Thunderhide");
    scene.does("Hero").took("Hero", "21 bolt");
    scene.does("Go").does("Hero, Friend").took("Friend", "26 physical");
    scene.loses_of_ten("It", Physical, 10).does("Go").loses_of_ten("It", Physical, 20);
    scene.loses_of_ten("It", Earth, 20).loses_a_turn("It");
}
