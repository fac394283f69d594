//! Falling, lying and getting up.

use super::*;

/// The Hero fell in the first turn, and has 4 wounds.
fn fallen(skills: &str) -> Scene {
    let mut scene = cast("").ally(skills).fight();
    scene.turn("Foe: Hero", "10").is("Hero", Helpless).has("Hero", 0, 4);
    scene
}

#[test]
fn a_hit_on_the_helpless_is_a_wound_and_a_critical_two() {
    let mut scene = fallen("");
    scene.turn("Foe: Hero", "9").has("Hero", 0, 3).turn("Foe: Hero", "10").has("Hero", 0, 1);
    scene.turn("Foe: Hero", "6").is("Hero", Dead);
}

#[test]
fn recovering_gives_back_every_hit() {
    let mut scene = fallen("");
    assert!(!scene.can("Hero", "Attack"));
    scene.act("Recover", "5").has("Hero", 0, 4).act("Recover", "6").has("Hero", 5, 4);
}

#[test]
fn the_range_of_a_critical_failure_widens_with_each_turn_on_the_ground() {
    for waited in 0..3 {
        fallen("").wait(waited).act("Recover", &(waited + 1).to_string()).has("Hero", 0, 3);
        fallen("").wait(waited).act("Recover", &(waited + 2).to_string()).has("Hero", 0, 4);
    }
    // The fourth turn has a range of 4, and staying down past it costs a wound by itself.
    fallen("").wait(3).act("Recover", "4").has("Hero", 0, 2);
    fallen("").wait(3).act("Recover", "5").has("Hero", 0, 3);
}

#[test]
fn lying_too_long_costs_wounds_but_never_the_last() {
    let mut scene = fallen("");
    scene.wait(3).has("Hero", 0, 4).wait(1).has("Hero", 0, 3).wait(4).has("Hero", 0, 1);
}

#[test]
fn at_the_last_wound_only_an_ally_can_get_one_up_and_cannot_kill() {
    let mut scene = fallen("Heal");
    assert!(!scene.set("Hero", 0, 1).is_asked("Hero"));
    scene.turn("Ally: Help up > Hero", "1").turn("Ally: Heal > Hero", "1").has("Hero", 0, 1);
    scene.turn("Ally: Help up > Hero", "6").has("Hero", 5, 1);
}

#[test]
fn help_never_harms() {
    fallen("").turn("Ally: Help up > Hero", "1").has("Hero", 0, 4);
}

#[test]
fn any_healing_gets_one_up_with_just_that_many_hits() {
    let mut scene = fallen("");
    scene.run(GmOrder::Heal(vec![scene.id("Hero")], 1)).is("Hero", Standing).has("Hero", 1, 4);
}
