//! The skills that any class can take.

use super::*;

#[test]
fn defense_mastery_is_a_hit_more() {
    fight("Defense Mastery").turn("Foe: Hero", "10").has("Hero", 1, 5);
}

#[test]
fn energetic_takes_a_turn_off_one_recharge_but_not_the_last() {
    let mut scene = fight("Quake, Terrify, Energetic/Quake");
    assert_eq!(scene.act("Quake > Confirm", "6").recharge("Quake"), 2);
    assert_eq!(scene.act("Terrify > Foe", "6").recharge("Terrify"), 2);
    assert_eq!(fight("Slam, Energetic/Slam").act("Slam > Foe", "6").recharge("Slam"), 1);
}

#[test]
fn pet_mastery_is_one_more_minion_each_time() {
    let mut scene = fight("Raise Dead, Pet Mastery, Pet Mastery");
    assert!(
        !scene
            .act("Raise Dead", "6")
            .act("Raise Dead", "6")
            .act("Raise Dead", "6")
            .can("Hero", "Raise Dead")
    );
}

#[test]
fn unorthodox_changes_or_removes_a_tag() {
    cast("Slam, Unorthodox/Slam/Weapon")
        .weapon("[Dual], quality: 2")
        .fight()
        .act("Slam > Foe", "6")
        .deals(3);
    let unequipped = cast("Spring Brew, Unorthodox/Spring Brew/None").hero(|it| it.catalyst = None);
    unequipped.fight().act("Spring Brew > Foe", "7").deals(2);
}
