//! The Bard.

use super::*;

#[test]
fn cheap_shot_fells_on_nine_and_always_outside_combat() {
    fight("Cheap Shot")
        .act("Cheap Shot > Foe", "8")
        .deals(3)
        .wait(1)
        .act("Cheap Shot > Foe", "9")
        .is("Foe", Helpless);
    cast("Cheap Shot").gather().uses("Cheap Shot", "Foe", "").is("Foe", Helpless);
}

#[test]
fn improvise_succeeds_on_four_and_cannot_crit() {
    fight("Improvise").act("Improvise > Foe", "4").deals(1).act("Foe", "4").deals(0);
    fight("Improvise").set("Foe", 0, 5).act("Improvise > Foe", "10").has("Foe", 0, 4);
}

#[test]
fn inspire_changes_the_partys_rolls_next_turn_and_does_not_stack() {
    for (face, hits) in [("6", 3), ("10", 4), ("1", 1), ("5", 2)] {
        fight("Inspire")
            .act("Inspire", face)
            .turn("Ally: Foe", "7")
            .deals(hits)
            .turn("Ally: Foe", "7")
            .deals(2);
    }
    cast("Inspire")
        .ally("Inspire")
        .fight()
        .turn("Hero: Inspire; Ally: Inspire", "6, 6")
        .act("Foe", "7")
        .deals(3);
}

#[test]
fn smooth_talker_is_left_alone_until_the_target_is_hurt() {
    let mut scene = fight("Smooth Talker");
    assert!(!scene.act("Smooth Talker > Foe", "6").can("Foe", "Hero") && scene.offers("Ally"));
    assert!(scene.act("Foe", "6").can("Foe", "Hero"));
}

#[test]
fn terrify_fells_one_then_all_and_routs_on_a_critical() {
    fight("Terrify").act("Terrify > Foe", "8").is("Foe", Helpless).is("Other", Standing);
    fight("Terrify").act("Terrify > Foe", "9").is("Foe", Helpless).is("Other", Helpless);
    fight("Terrify").act("Terrify > Foe", "10").is("Foe", Fled).is("Other", Helpless);
}

#[test]
fn fast_moves_makes_an_action_instant_next_turn() {
    fight("Fast Moves").act("Fast Moves", "6").act("Foe > Foe", "7, 8").deals(2 + 3);
}

#[test]
fn mulligan_rolls_an_ordinary_failure_again() {
    let mut scene = fight("Mulligan");
    assert_eq!(
        scene
            .turn("Hero: Foe; Hero: Mulligan", "2, 8")
            .deals(3)
            .lost("Hero", 0)
            .recharge("Mulligan"),
        4
    );
    assert_eq!(fight("Mulligan").act("Foe", "1").is("Hero", Helpless).recharge("Mulligan"), 0);
}

#[test]
fn heroism_turns_failed_skills_into_hits_for_three_turns() {
    let mut scene = cast("Heroism").ally("Hot Irons").fight();
    scene.act("Heroism", "6");
    for hits in [1, 1, 1, 0] {
        scene.turn("Ally: Hot Irons > Foe > Confirm", "2").deals(hits);
    }
}

#[test]
fn chaos_turns_the_foes_on_each_other_for_two_turns() {
    let mut scene = fight("Chaos");
    scene
        .turn("Hero: Chaos; Foe: Hero", "6, 8")
        .lost("Hero", 0)
        .lost("Other", 3)
        .act("Foe", "4")
        .lost("Hero", 0);
    assert_eq!(scene.sheet("Foe").hits.0 + scene.sheet("Other").hits.0, 80 - 3 - 2);
    scene.turn("Foe: Hero", "8").lost("Hero", 3);
}
