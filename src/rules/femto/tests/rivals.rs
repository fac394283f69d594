//! Player against player.

use super::*;

#[test]
fn the_higher_roll_deals_the_difference_up_to_five() {
    let mut scene = cast("Martial Defender, Defense Mastery").feud().fight();
    scene.turn("Hero: Ally; Ally: Hero", "4, 2").lost("Ally", 2).lost("Hero", 0);
    scene.turn("Hero: Ally; Ally: Hero", "7, 7").lost("Ally", 0).lost("Hero", 0);
    scene.turn("Hero: Ally; Ally: Hero", "1, 9").lost("Hero", 5);
}

#[test]
fn it_ends_at_the_third_fall_or_at_two_wounds() {
    let mut scene = cast("").feud().fight();
    for _ in 0..2 {
        scene.act("Ally", "9, 2").is("Ally", Helpless).set("Ally", 5, 5);
    }
    assert_eq!(scene.act("Ally", "9, 2").is("Ally", Yielded).round(), None);
    cast("").feud().fight().set("Ally", 1, 3).act("Ally", "3, 2").is("Ally", Yielded);
}

#[test]
fn coercion_and_instant_death_are_ignored_unless_both_agree() {
    let feud = || cast("Terrify, Backstab").feud().fight();
    feud().act("Terrify > Ally", "8, 2").is("Ally", Standing);
    feud().switch(Switch::NoQuarter).act("Terrify > Ally", "8, 2").is("Ally", Helpless);
    feud().set("Ally", 0, 5).act("Backstab > Ally", "6").has("Ally", 0, 4);
    feud().switch(Switch::NoQuarter).set("Ally", 0, 5).act("Backstab > Ally", "6").is("Ally", Dead);
}
