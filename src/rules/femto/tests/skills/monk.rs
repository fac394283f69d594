//! The Monk.

use super::*;

#[test]
fn stances_change_hits_attacks_and_the_price_of_falling() {
    let mut scene = fight("Stances");
    assert_eq!(scene.act("Stances > Bear > Confirm", "").sheet("Hero").stats().most_hits(), 5 + 2);
    cast("Stances")
        .weapon("[Great]")
        .fight()
        .act("Stances > Tiger > Confirm > Foe", "7")
        .deals(3)
        .act("Foe", "2")
        .lost("Hero", 3);
    fight("Stances, Tackle").act("Stances > Cross > Confirm > Tackle > Foe", "6").has("Hero", 0, 5);
}

#[test]
fn tumble_strikes_from_the_ground_and_gets_up() {
    fight("Tumble").set("Hero", 0, 5).act("Tumble > Foe", "8").deals(3).has("Hero", 5, 5);
}

#[test]
fn tackle_fells_both() {
    fight("Tackle").act("Tackle > Foe", "6").has("Foe", 0, 4).has("Hero", 0, 4);
}

#[test]
fn misogi_is_one_more_while_helpless() {
    fight("Misogi")
        .set("Hero", 0, 5)
        .act("Recover", "5")
        .is("Hero", Standing)
        .act("Foe", "5")
        .deals(0);
}

#[test]
fn phase_aura_reveals_for_the_roll_less_five_turns() {
    let mut scene = cast("Phase Aura").foe("Stealth", "").fight();
    assert!(!scene.turn("Foe: Stealth", "6").can("Hero", "Foe"));
    scene.act("Phase Aura", "7").wait(1).turn("Foe: Stealth", "6").logged("nowhere to hide");
    assert!(!scene.turn("Foe: Stealth", "6").can("Hero", "Foe"));
}

#[test]
fn soul_punch_trades_hits_for_a_bonus() {
    fight("Soul Punch")
        .act("Soul Punch > 3 hits > Confirm > Foe", "6")
        .deals(4)
        .lost("Hero", 3)
        .act("Foe", "6")
        .deals(1);
}

#[test]
fn dynamic_duo_makes_the_next_attack_on_the_partners_foe_instant() {
    let mut scene = fight("Dynamic Duo");
    scene
        .turn("Hero: Dynamic Duo > Ally; Ally: Foe", "6")
        .act("Foe > Other", "7, 8")
        .deals(2)
        .lost("Other", 3);
}

#[test]
fn self_sacrifice_shares_the_most_hits_and_two() {
    let mut scene = cast("Self Sacrifice").ally("Martial Defender, Defense Mastery").fight();
    scene.set("Ally", 0, 5).act("Self Sacrifice", "").has("Ally", 7, 5).has("Hero", 0, 4);
}

#[test]
fn balance_gets_an_ally_up_when_a_foe_falls() {
    against_a_basic_foe("Balance")
        .set("Ally", 0, 5)
        .act("Foe", "9")
        .is("Ally", Helpless)
        .act("Foe", "6")
        .has("Ally", 5, 5);
}

#[test]
fn mountain_spring_style_regains_a_hit_each_turn_while_standing() {
    fight("Mountain Spring Style")
        .set("Hero", 1, 5)
        .wait(2)
        .has("Hero", 3, 5)
        .set("Hero", 0, 5)
        .wait(1)
        .has("Hero", 0, 5);
}

#[test]
fn qi_reversal_turns_everybody_over_and_wounds_only_foes() {
    let mut scene = fight("Qi Reversal");
    scene.set("Ally", 0, 5).set("Other", 0, 5).act("Qi Reversal", "6");
    scene.has("Hero", 0, 5).has("Ally", 5, 5).has("Foe", 0, 4).has("Other", 40, 5);
}
