//! The Paladin.

use super::*;

#[test]
fn blast_autocrits_its_kind_and_then_strikes_all() {
    against_kind("Blast/undead", "undead").act("Blast > Foe", "6").deals(5).lost("Other", 5);
    against_kind("Blast/undead", "demon").act("Blast > Foe", "6").deals(1).lost("Other", 0);
}

#[test]
fn spellbreaker_ends_a_spell() {
    let mut scene = cast("Spellbreaker").foe("Animal Swarm", "").fight();
    scene
        .turn("Foe: Animal Swarm > Ally", "6")
        .lost("Ally", 1)
        .act("Spellbreaker > Ally", "6")
        .lost("Ally", 0);
}

#[test]
fn word_of_power_stops_one_attack_and_fells_on_a_critical() {
    fight("Word of Power")
        .turn("Hero: Word of Power > Foe; Foe: Hero", "6")
        .lost("Hero", 0)
        .turn("Foe: Hero", "7")
        .lost("Hero", 2);
    fight("Word of Power").act("Word of Power > Foe", "10").is("Foe", Helpless);
}

#[test]
fn leap_of_faith_hits_on_three() {
    fight("Leap of Faith").act("Leap of Faith > Foe", "3").deals(1);
}

#[test]
fn retaliate_gives_back_three_turns_of_lost_hits_or_fewer_at_a_fall() {
    let (mut scene, start) = (fight("Retaliate"), "Hero: Retaliate > Other; Foe: Hero");
    scene
        .turn(start, "6, 7")
        .turn("Foe: Hero", "6")
        .lost("Other", 0)
        .turn("Foe: Hero", "6")
        .lost("Other", 4);
    fight("Retaliate").turn(start, "6, 7").act("Foe", "1").lost("Other", 2);
}

#[test]
fn fervor_autocrits_twice_and_then_fells() {
    fight("Fervor")
        .act("Fervor > Foe", "6")
        .deals(5)
        .is("Hero", Standing)
        .act("Foe", "6")
        .deals(5)
        .has("Hero", 0, 4);
}

#[test]
fn shatter_makes_attacks_crit_on_eight_for_two_turns() {
    fight("Shatter")
        .act("Shatter > Foe", "6")
        .act("Foe", "8")
        .deals(5)
        .act("Foe", "8")
        .deals(5)
        .act("Foe", "8")
        .deals(3);
}

#[test]
fn master_of_arms_has_two_weapon_types_at_once() {
    cast("Master of Arms/Great")
        .weapon("[Single]")
        .fight()
        .act("Foe", "5")
        .deals(1)
        .act("Foe", "9")
        .deals(5);
}

#[test]
fn all_or_nothing_is_always_critical_and_works_from_the_ground() {
    fight("All Or Nothing").set("Hero", 0, 5).act("All Or Nothing > Foe", "6").deals(5);
    fight("All Or Nothing").act("All Or Nothing > Foe", "5").is("Hero", Helpless);
}

#[test]
fn heroic_fortitude_stands_for_three_turns_and_then_falls() {
    let mut scene = fight("Heroic Fortitude");
    scene
        .turn("Hero: Heroic Fortitude; Foe: Hero", "10")
        .turn("Foe: Hero", "10")
        .is("Hero", Standing)
        .has("Hero", 0, 5);
    scene
        .wait(1)
        .is("Hero", Helpless)
        .act("Recover", "6")
        .is("Hero", Helpless)
        .act("Recover", "7")
        .is("Hero", Standing);
    fight("Heroic Fortitude")
        .act("Heroic Fortitude", "")
        .wait(2)
        .is("Hero", Helpless)
        .act("Recover", "6")
        .is("Hero", Standing);
}

#[test]
fn champions_fury_is_two_more_at_two_wounds() {
    fight("Champion's Fury")
        .set("Hero", 5, 3)
        .act("Foe", "6")
        .deals(1)
        .set("Hero", 5, 2)
        .act("Foe", "6")
        .deals(3);
}
