//! The tricks of the monsters.

use super::*;

#[test]
fn gutter_dollop_heals_its_allies_fifteen_as_it_bursts() {
    let mut scene = escorted("Gutter dollop");
    scene.give("Foe", "50 HP").knock_out("It").is("Foe", "65 HP");
}

#[test]
fn gutter_jelly_is_split_by_blades_and_never_by_fire() {
    let mut scene = versus("Gutter jelly");
    scene.loses_of_ten("It", Fire, 20).musters("Gutter dollop", 0);
    for _ in 0..2 {
        scene.loses_of_ten("It", Physical, 10).musters("Gutter dollop", 1);
    }
}

#[test]
fn lantern_eel_dazes_so_that_an_eight_hits_and_heals_by_half_a_gulp() {
    let mut scene = versus("Lantern eel");
    scene.does("Spell, Hero, Go").is("Hero", "dazed, 8 Magic Defense");
    scene.acts("It", "Attack, False dawn, Hero").roll("1 2").added(5).took("Hero", "12 light");
    scene.give("It", "100 HP").does("Attack, Gulp, Friend").is("Friend", "79 HP");
    scene.is("It", "110 HP").loses_of_ten("It", Dark, 20);
}

#[test]
fn verdigris_moth_dulls_a_blade_by_five_and_armor_by_two_until_it_falls() {
    let mut scene = escorted("Verdigris moth");
    scene.pick("Attack").bars("It", FLYING).loses_of_ten("It", Fire, 20).strikes("Hero");
    scene.does("Attack, Green dust, Hero, Friend").is("Hero", "8 Defense");
    scene.acts("Hero", "Attack, Foe").roll("10 9").took("Foe", "11 physical").knock_out("It");
    scene
        .acts("Hero", "Attack, Foe")
        .roll("10 9")
        .took("Foe", "16 physical")
        .is("Hero", "10 Defense");
}

#[test]
fn quarrel_wyrm_is_open_to_the_other_heads_element_and_bites_itself_while_enraged() {
    let mut scene = versus("Quarrel wyrm");
    scene.does("Hero, Friend").loses_of_ten("It", Ice, 20).loses_of_ten("It", Fire, 10);
    scene.does("Hero, Friend").loses_of_ten("It", Ice, 10).loses_of_ten("It", Fire, 20);
    scene.is("It", "200 HP").give("It", "enraged").idle_round().is("It", "170 HP");
}

#[test]
fn pincushion_lynx_wounds_whoever_hits_it_until_it_throws_its_quills_in_crisis() {
    let mut scene = versus("Pincushion lynx");
    scene.strikes("Hero").is("Hero", "90 HP").give("It", "65 HP").loses_of_ten("It", Physical, 10);
    scene.is("Hero", "70 HP").is("Friend", "80 HP").is("It", "8 Defense");
    scene.strikes("Hero").is("It", "39 HP").is("Hero", "70 HP");
}

#[test]
fn saltpan_starer_slows_then_weakens_then_costs_a_turn_and_blinks_in_the_light() {
    let mut scene = versus("Saltpan starer");
    scene.does("Attack, Hero").added(7).is("Hero", "slow, not weak");
    scene.does("Attack, Hero").is("Hero", "slow, weak").turn("Hero").offers("Attack");
    scene.does("Attack, Hero").loses_a_turn("Hero");
    scene.loses_of_ten("It", Light, 20).does("Attack, Friend").added(1);
}

#[test]
fn harbor_swallower_leaves_a_hero_open_for_a_turn_and_retches_at_poison() {
    let mut scene = versus("Harbor swallower");
    scene.does("Attack, Hero").loses_of_ten("Hero", Physical, 20);
    scene.turn("Hero").bars("Guard", FORBIDDEN).bars("Item", FORBIDDEN);
    scene.loses_of_ten("It", Poison, 10).loses_a_turn("It").loses_of_ten("Hero", Physical, 10);
}
