//! What holds for all pets and minions.

use super::*;
use crate::table::Order;

#[test]
fn a_minion_acts_from_the_next_turn_and_is_counterattacked() {
    let mut scene = fight("Raise Dead");
    scene.act("Raise Dead", "6").turn("Hero: Other; Undead: Foe", "6, 8").deals(3);
    scene.turn("Undead: Foe", "4").lost("Undead", 2);
}

#[test]
fn a_hero_leads_one_minion() {
    let mut scene = fight("Raise Dead");
    assert!(!scene.act("Raise Dead", "6").can("Hero", "Raise Dead"));
    assert!(scene.set("Undead", 0, 0).can("Hero", "Raise Dead"));
}

#[test]
fn minions_roll_singly_or_together() {
    let mut scene = fight("Raise Dead, Horde");
    scene.act("Raise Dead", "6").act("Raise Dead", "6");
    let first = scene.names()[4].clone();
    scene.turn(&format!("{first}: Foe"), "6, 8").deals(1 + 3);
    scene.turn(&format!("{first}: One for all minions > Foe"), "8").deals(3 + 3);
    scene.turn(&format!("{first}: This one > Foe"), "7").deals(2);
}

#[test]
fn the_raised_stay_after_a_fight_and_the_conjured_go() {
    let mut scene = fight("Raise Dead, Conjure Minion, Horde");
    scene.act("Raise Dead", "6").act("Conjure Minion", "6");
    assert_eq!(scene.names()[4..], ["Undead", "Conjured minion"]);
    assert_eq!(scene.order(Order::EndConflict).names()[4..], ["Undead"]);
}
