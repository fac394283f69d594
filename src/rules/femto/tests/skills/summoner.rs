//! The Summoner.

use super::*;

#[test]
fn conjure_minion_has_a_boost_by_the_die() {
    for (face, on_five, on_seven) in [("6", 1, 3), ("7", 1, 2), ("10", 1, 3)] {
        let (mut scene, attack) = (fight("Conjure Minion"), "Conjured minion: Foe");
        scene.act("Conjure Minion", face).has("Conjured minion", 3, 3);
        scene
            .turn(attack, "5")
            .deals(on_five)
            .turn(attack, "7")
            .deals(on_seven)
            .turn(attack, "4")
            .deals((face == "10").into());
    }
}

#[test]
fn rejuvenate_heals_and_is_easier_on_a_minion() {
    fight("Rejuvenate")
        .set("Ally", 1, 3)
        .act("Rejuvenate > Ally", "5")
        .has("Ally", 1, 3)
        .wait(1)
        .act("Rejuvenate > Ally", "6")
        .has("Ally", 5, 4);
    let mut scene = fight("Rejuvenate, Cavalier");
    scene.set("Steed", 1, 3).act("Rejuvenate > Steed", "4").has("Steed", 5, 4).wait(1);
    scene
        .act("Rejuvenate > Steed", "10")
        .turn("Steed: Foe", "7")
        .deals(3)
        .act("Rejuvenate > Steed", "1")
        .has("Steed", 5, 4);
}

#[test]
fn ethereal_claw_borrows_a_minions_bonuses() {
    let mut scene = fight("Ethereal Claw, Conjure Minion");
    assert!(!scene.can("Hero", "Ethereal Claw"));
    scene
        .act("Conjure Minion", "10")
        .act("Ethereal Claw > Foe", "4")
        .deals(1)
        .wait(1)
        .act("Ethereal Claw > Foe", "7")
        .deals(3);
}

#[test]
fn enhancement_gives_spells_a_weapon_type_for_three_turns() {
    let (mut scene, spell) =
        (fight("Enhancement, Alchemist Fire, Spring Brew"), "Spring Brew > Other");
    scene
        .act("Enhancement > Great > Hero", "6")
        .act("Foe", "9")
        .deals(4)
        .wait(1)
        .act(spell, "9")
        .lost("Other", 5);
    scene.act("Alchemist Fire > Foe", "9").deals(4);
}

#[test]
fn the_odds_of_a_spell_channelled_dual_count_both_dice() {
    let mut scene = fight("Enhancement, Alchemist Fire");
    scene.act("Enhancement > Choice/Dual > Hero", "6").until("Hero").pick("Alchemist Fire");
    // Neither die is a 1, and they are not both from 2 to 5.
    assert_eq!(scene.button("Foe").chance.unwrap().of_success, f64::from(9 * 9 - 4 * 4) / 100.0);
}

#[test]
fn horde_is_two_more_minions() {
    let mut scene = fight("Raise Dead, Horde");
    assert!(
        !scene
            .act("Raise Dead", "6")
            .act("Raise Dead", "6")
            .act("Raise Dead", "6")
            .can("Hero", "Raise Dead")
    );
}

#[test]
fn lingering_aura_adds_one_turn_or_two() {
    for (face, turns) in [("4", 1), ("10", 2)] {
        let mut scene = fight("Lingering Aura, Blind");
        scene
            .act("Blind > Foe", "6")
            .act("Lingering Aura > Foe", face)
            .wait(turns)
            .act("Foe", "6")
            .deals(3)
            .act("Foe", "6")
            .deals(1);
    }
}

#[test]
fn reflect_turns_the_next_success_back() {
    let mut scene = fight("Reflect");
    scene
        .turn("Hero: Reflect > Ally; Foe: Ally", "6, 5")
        .turn("Foe: Ally", "8")
        .deals(3)
        .lost("Ally", 0)
        .turn("Foe: Ally", "8")
        .lost("Ally", 3);
}

#[test]
fn boost_adds_its_roll_less_five_whatever_that_is() {
    fight("Boost")
        .turn("Hero: Boost > Ally; Ally: Foe", "8, 6")
        .deals(4)
        .turn("Ally: Foe", "6")
        .deals(1);
    fight("Boost").turn("Hero: Boost > Ally; Ally: Foe", "3, 9").deals(2);
}

#[test]
fn ethereal_jaunt_swaps_who_is_attacked() {
    let mut scene = fight("Ethereal Jaunt, Cavalier");
    scene
        .turn("Hero: Ethereal Jaunt > Steed > Ally; Foe: Ally; Other: Steed", "6, 9, 6")
        .lost("Steed", 4)
        .lost("Ally", 1);
}

#[test]
fn summon_esper_has_two_racials_and_a_skill() {
    let mut scene = fight("Summon Esper/Earth pony/Griffon/Slam");
    assert!(
        scene
            .act("Summon Esper", "6")
            .has("Esper", 6, 6)
            .turn("Esper: Slam > Foe", "9")
            .deals(5)
            .can("Esper", "Griffon Flight")
    );
}

#[test]
fn avatar_has_an_allys_skills_and_one_more_for_three_turns_and_then_nothing() {
    let mut scene = cast("Avatar, Quake").ally("Slam").fight();
    scene.act("Avatar > Ally", "6").wait(2).act("Slam > Foe", "7").deals(3);
    assert!(!scene.can("Hero", "Slam"));
    assert_eq!(["Quake", "Avatar"].map(|it| scene.recharge(it)), [3, 6]);
}
