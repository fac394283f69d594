//! The Shaman.

use super::*;

#[test]
fn child_of_gaia_is_one_more_in_natural_surroundings() {
    fight("Child of Gaia")
        .act("Foe", "7")
        .deals(2)
        .switch(Switch::Outdoors)
        .act("Foe", "7")
        .deals(3);
}

#[test]
fn natural_remedy_has_wider_critical_ranges() {
    for (face, hits, wounds) in [("8", 5, 3), ("9", 5, 4), ("3", 1, 2), ("2", 1, 1)] {
        fight("Natural Remedy")
            .set("Ally", 1, 2)
            .act("Natural Remedy > Ally", face)
            .has("Ally", hits, wounds);
    }
}

#[test]
fn earthen_strike_crits_on_eight_and_fails_critically_on_three() {
    fight("Earthen Strike")
        .act("Earthen Strike > Foe", "8")
        .deals(5)
        .wait(1)
        .act("Earthen Strike > Foe", "3")
        .is("Hero", Helpless);
}

#[test]
fn return_to_earth_banishes_or_weakens() {
    against_kind("Return to Earth", "demon").act("Return to Earth > Foe", "6").is("Foe", Fled);
    let mut scene =
        cast("Return to Earth").foe("", r#"hits: 40, wounds: 6, kinds: ["spirit"]"#).fight();
    scene
        .act("Return to Earth > Foe", "6")
        .act("Foe", "7")
        .deals(3)
        .turn("Ally: Foe", "7")
        .deals(2);
}

#[test]
fn animal_mastery_has_an_animal_for_five_turns_and_then_recharges() {
    let mut scene = fight("Animal Mastery");
    scene.act("Animal Mastery", "6").wait(4).turn("Animal friend: Foe", "8").deals(3);
    assert_eq!((scene.names().len(), scene.turns_until("Animal Mastery")), (4, 3));
}

#[test]
fn earthen_grasp_fells_all_but_the_large() {
    fight("Earthen Grasp").act("Earthen Grasp > Foe", "6").is("Foe", Helpless);
    against_kind("Earthen Grasp", "large")
        .act("Earthen Grasp > Foe", "6")
        .is("Foe", Standing)
        .act("Foe", "2")
        .lost("Hero", 0);
}

#[test]
fn shapeshift_has_another_racial_for_three_turns() {
    let mut scene = fight("Shapeshift");
    scene.act("Shapeshift > Earth pony > Confirm", "6");
    assert_eq!([2, 1].map(|turns| scene.wait(turns).sheet("Hero").stats().most_hits()), [6, 5]);
}

#[test]
fn animal_swarm_bites_each_turn_and_moves_on() {
    let mut scene = fight("Animal Swarm");
    scene
        .set("Foe", 2, 5)
        .act("Animal Swarm > Foe", "6")
        .deals(1)
        .wait(1)
        .is("Foe", Helpless)
        .wait(1)
        .lost("Other", 1);
}

#[test]
fn nature_elemental_has_three_forms_for_four_turns() {
    let form = |name: &str| {
        let mut scene = fight("Nature Elemental");
        scene.act(&format!("Nature Elemental > {name} > Confirm"), "");
        scene
    };
    form("Decay").wait(3).act("Foe", "8").deals(5).act("Foe", "8").deals(3);
    form("Earth").has("Hero", 7, 5).turn("Foe: Hero", "8").lost("Hero", 2);
    form("Life")
        .set("Hero", 1, 5)
        .set("Ally", 3, 3)
        .wait(1)
        .has("Ally", 5, 3)
        .wait(1)
        .has("Ally", 5, 4)
        .has("Hero", 1, 5);
}

#[test]
fn moment_of_peace_cancels_the_turn_and_ends_the_combat() {
    let mut scene = fight("Moment of Peace");
    assert_eq!(
        scene
            .turn("Hero: Moment of Peace; Ally: Foe; Foe: Hero", "6")
            .deals(0)
            .lost("Hero", 0)
            .round(),
        None
    );
}
