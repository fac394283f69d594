//! The Cleric.

use super::*;

#[test]
fn bolster_makes_one_recovery_succeed_and_then_recharges() {
    let mut scene = fight("Bolster");
    scene
        .act("Bolster > Ally", "")
        .wait(2)
        .set("Ally", 0, 5)
        .turn("Ally: Recover", "")
        .is("Ally", Standing);
    assert_eq!(scene.turns_until("Bolster"), 4);
}

#[test]
fn compassion_persuades_on_three_less() {
    assert_eq!(cast("Compassion").gather().least_for("Persuasion"), 3);
}

#[test]
fn heal_gives_hits_and_wounds_or_cures_status_effects() {
    for (face, hits, wounds) in [("6", 5, 3), ("10", 5, 4), ("5", 1, 2), ("1", 1, 1)] {
        fight("Heal").set("Ally", 1, 2).act("Heal > Ally", face).has("Ally", hits, wounds);
    }
    let mut scene = cast("Heal").foe("Animal Swarm", "").fight();
    scene
        .turn("Foe: Animal Swarm > Ally", "6")
        .lost("Ally", 1)
        .act("Heal > Cure > Ally", "6")
        .lost("Ally", 0);
}

#[test]
fn mend_cures_afflictions_and_not_status_effects() {
    let mut scene = cast("Mend").foe("Blind, Animal Swarm", "").fight();
    scene
        .turn("Foe: Blind > Ally", "6")
        .turn("Hero: Mend > Ally; Foe: Ally", "6, 7")
        .lost("Ally", 2);
    scene.turn("Foe: Animal Swarm > Ally", "6").act("Mend > Ally", "6").lost("Ally", 1);
}

#[test]
fn inure_stops_one_element_for_three_turns() {
    let mut scene = cast("Inure")
        .foe("", r#"weapons: [(name: "Torch", types: [Dual], element: Fire)]"#)
        .fight();
    scene.turn("Hero: Inure > Fire > Ally; Foe: Ally; Other: Ally", "6, 9, 6").lost("Ally", 1);
    scene.wait(1).turn("Foe: Ally", "8").lost("Ally", 0).turn("Foe: Ally", "8").lost("Ally", 3);
}

#[test]
fn wrath_cows_fells_on_nine_and_kills_the_weak_on_a_critical() {
    let mut scene = fight("Wrath");
    assert!(!scene.act("Wrath > Confirm", "8").deals(3).lost("Other", 3).can("Foe", "Hero"));
    assert!(scene.wait(1).can("Foe", "Hero"));
    fight("Wrath").act("Wrath > Confirm", "9").is("Foe", Helpless);
    fight("Wrath")
        .set("Foe", 40, 2)
        .act("Wrath > Confirm", "10")
        .is("Foe", Dead)
        .is("Other", Helpless);
}

#[test]
fn slow_counterattacks_only_the_worst_failure_for_two_turns() {
    let (mut scene, both) = (fight("Slow"), "Hero: Foe; Ally: Foe");
    scene
        .act("Slow > Foe", "6")
        .turn(both, "5, 4")
        .lost("Hero", 0)
        .lost("Ally", 2)
        .turn(both, "5, 4")
        .lost("Hero", 1);
}

#[test]
fn healing_bonds_heal_several_at_once() {
    let mut scene = fight("Healing Bonds");
    scene
        .set("Hero", 1, 3)
        .set("Ally", 0, 2)
        .act("Healing Bonds > Hero > Ally > Confirm", "6")
        .has("Hero", 5, 4)
        .has("Ally", 5, 3);
}

#[test]
fn prayer_of_healing_restores_all_and_fells_the_cleric() {
    fight("Prayer of Healing")
        .set("Ally", 0, 1)
        .act("Prayer of Healing", "6")
        .has("Ally", 5, 5)
        .has("Hero", 0, 4);
}

#[test]
fn guilt_trip_raises_the_dc_by_two_or_by_one_for_a_counterattack() {
    let mut scene = fight("Guilt Trip");
    scene
        .turn("Foe: Hero", "6")
        .turn("Foe: Ally", "7")
        .lost("Ally", 0)
        .turn("Foe: Ally", "8")
        .lost("Ally", 3);
    scene.turn("Foe: Ally", "6").lost("Ally", 1);
    fight("Guilt Trip")
        .act("Foe", "5")
        .turn("Foe: Ally", "6")
        .lost("Ally", 0)
        .turn("Foe: Ally", "7")
        .lost("Ally", 2);
}
