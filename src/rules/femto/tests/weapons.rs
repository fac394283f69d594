//! The six weapon types, the properties, and catalysts.

use super::*;
use crate::rules::femto::gear::{Weapon, WeaponType};

fn armed(fields: &str) -> Scene {
    cast("").weapon(fields).fight()
}

#[test]
fn a_single_weapon_lowers_the_dc_of_normal_attacks_alone() {
    let mut scene = cast("Rupture").weapon("[Single]").fight();
    scene.act("Foe", "5").deals(1).act("Rupture > Foe", "5").deals(0);
}

#[test]
fn dual_weapons_attack_twice_unless_either_die_fails_critically() {
    let mut scene = armed("[Dual]");
    scene.act("Dual Wielding > Foe", "7 8").deals(2 + 3);
    scene.act("Dual Wielding > Foe", "5 9").deals(4).lost("Hero", 1);
    scene.act("Dual Wielding > Foe", "10 1").deals(0).is("Hero", Helpless);
    assert!(!armed("[Single]").can("Hero", "Dual Wielding"));
}

#[test]
fn a_great_weapon_widens_both_critical_ranges_and_cleaves() {
    armed("[Great]").act("Foe", "9").deals(5).act("Foe", "2").is("Hero", Helpless);
    let cleave = |face| {
        let mut scene = cast("").weapon("[Great]").and_enemy("Third", "").fight();
        scene.act("Cleave > Foe > Other > Third > Confirm", face);
        scene
    };
    cleave("7").deals(2).lost("Other", 2).lost("Third", 2);
    cleave("4").lost("Hero", 2);
    cleave("3").is("Hero", Helpless);
}

#[test]
fn a_ranged_weapon_reaches_the_distant() {
    let mut scene = armed("[Ranged]");
    scene.run(GmOrder::Distant(vec![scene.id("Foe")], true)).act("Foe", "7").deals(2);
}

#[test]
fn a_shield_raises_the_most_hits_and_gives_none() {
    let mut scene = cast("").hero(|it| it.weapons.push(Weapon::plain(WeaponType::Shield))).fight();
    scene.set("Hero", 4, 5).act("Switch weapon > Confirm", "").has("Hero", 4, 5);
    assert_eq!(scene.sheet("Hero").stats().most_hits(), 6);
    scene.set("Hero", 6, 5).act("Switch weapon > Confirm", "").has("Hero", 5, 5);
}

#[test]
fn the_unarmed_deal_no_wounds_and_use_no_weapon_skills() {
    let mut scene = cast("Rupture").weapon("[Unarmed]").fight();
    assert!(!scene.can("Hero", "Rupture"));
    scene.act("Foe", "8").deals(3).set("Foe", 0, 5).act("Foe", "10").has("Foe", 0, 5);
}

#[test]
fn only_one_of_a_weapons_types_is_active() {
    armed("[Dual, Single]").act("Foe", "5").deals(0);
}

#[test]
fn a_spell_needs_a_catalyst_and_a_catalyst_weapon_lends_it_its_quality_but_not_its_type() {
    let mage = |weapon| cast("Spring Brew").hero(|it| it.catalyst = None).weapon(weapon).fight();
    assert!(!mage("[Great], quality: 1").can("Hero", "Spring Brew"));
    mage("[Great], quality: 1, catalyst: true").act("Spring Brew > Foe", "7").deals(3);
    mage("[Great], catalyst: true").act("Spring Brew > Foe", "9").deals(4);
}

#[test]
fn quality_is_a_bonus_for_the_weapons_rolls_alone() {
    let mut scene = cast("Slam, Rupture").weapon("[Dual], quality: 2").fight();
    scene.act("Foe", "6").deals(3).act("Slam > Foe", "6").deals(1);
    scene.act("Rupture > Foe", "4").deals(1);
    armed("[Dual], quality: -2").act("Foe", "7").deals(0).lost("Hero", 1);
}

#[test]
fn an_infused_weapon_has_its_elements_side_effect() {
    armed("[Dual], element: Ice").act("Foe", "9").deals(4).act("Foe", "9").deals(5);
}

#[test]
fn a_poisoned_weapon_wounds_its_target_or_its_user() {
    let mut scene = armed("[Dual], poisoned: true");
    scene.act("Foe", "8").has("Foe", 40, 4).act("Foe", "1").has("Hero", 0, 3);
}

#[test]
fn a_bound_spell_has_twice_the_recharge_even_after_a_failure() {
    for faces in ["7 7", "5 5"] {
        let mut scene = armed(r#"[Dual], bound: "Magic Bolt""#);
        assert_eq!(scene.act("Magic Bolt > Foe", faces).turns_until("Magic Bolt"), 4);
    }
}

#[test]
fn a_spellbound_weapon_casts_without_a_catalyst() {
    let cast = cast("").hero(|it| it.catalyst = None).weapon(r#"[Dual], bound: "Magic Bolt""#);
    cast.fight().act("Magic Bolt > Foe", "7 7").deals(2);
}
