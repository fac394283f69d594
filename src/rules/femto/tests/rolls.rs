//! One d10: its DC, its bonus, its critical ranges, and the optional rules.

use super::*;
use crate::rules::femto::{
    declare::Declare,
    roll::{Grade, Terms},
    schema::{Talent, TalentKind},
};

fn plus(bonus: i32) -> Terms {
    Terms { bonus, ..Terms::default() }
}

#[test]
fn a_bonus_counts_towards_the_dc_and_not_towards_a_critical() {
    assert_eq!([0, 1].map(|bonus| plus(bonus).judge(5).grade), [Grade::Failure, Grade::Success]);
    assert_eq!(plus(9).judge(1).grade, Grade::Fumble);
    assert_eq!(plus(3).judge(7).grade, Grade::Success);
    assert_eq!(plus(-9).judge(10).grade, Grade::Crit);
    assert_eq!(plus(-3).judge(3).grade, Grade::Failure);
}

#[test]
fn unnatural_crit_lets_modifiers_reach_both_critical_ranges() {
    let unnatural = |bonus, face| Terms { unnatural: true, ..plus(bonus) }.judge(face).grade;
    assert_eq!(unnatural(3, 7), Grade::Crit);
    assert_eq!([unnatural(9, 1), unnatural(-2, 3)], [Grade::Fumble; 2]);
    let mut scene = fight("");
    scene.act("Bonus/+3 > Foe", "7").logged(": success");
    scene.switch(Switch::UnnaturalCrit).act("Bonus/+3 > Foe", "7").logged("critical success");
}

#[test]
fn damage_follows_the_roll() {
    let damage = |total: i32| plus(total - 6).judge(6).damage();
    assert_eq!([6, 7, 8, 9, 10, 11, 12].map(damage), [1, 2, 3, 4, 5, 7, 9]);
    assert_eq!([3, 4, 5].map(|face| Terms { dc: 3, ..plus(0) }.judge(face).damage()), [1; 3]);
    assert_eq!(Terms { autocrit: true, ..plus(0) }.judge(6).damage(), 5);
    assert_eq!([plus(-3), plus(2)].map(|terms| terms.judge(10).damage()), [5, 9]);
}

#[test]
fn a_lower_dc_adds_no_damage_and_a_bonus_does() {
    let mut scene = fight("");
    scene.act("DC/Easy −2 > Foe", "4").deals(1).act("DC/Easy −2 > Foe", "8").deals(3);
    scene.act("Bonus/+2 > Foe", "8").deals(5);
}

#[test]
fn the_odds_are_shown_before_the_choice() {
    let mut scene = cast("Magic Bolt").weapon("[Single]").fight();
    let chance = |scene: &Scene| scene.button("Foe").chance.unwrap().of_success;
    assert_eq!(chance(scene.until("Hero")), 0.6);
    // Neither die is a 1, and they are not both from 2 to 5.
    assert_eq!(chance(scene.pick("Magic Bolt")), f64::from(9 * 9 - 4 * 4) / 100.0);
}

#[test]
fn default_takes_the_dc_or_a_critical_and_only_outside_combat() {
    let climb = |scene: &mut Scene| _ = scene.run(Declare::check(scene.id("Hero"), "Climbing"));
    let mut scene = cast("").gather();
    climb(&mut scene);
    assert!(!scene.offers("Take the DC"));
    scene.pick("Cancel").switch(Switch::Default);
    climb(&mut scene);
    scene.pick("Take a critical, slowly > Roll").logged("Climbing, a critical success");
    let mut scene = fight("");
    climb(scene.switch(Switch::Default));
    assert!(scene.offers("Roll") && !scene.offers("Take the DC"));
}

#[test]
fn supercrit_strengthens_a_second_critical_and_one_with_a_bonus() {
    fight("").act("Foe", "10").act("Foe", "10").deals(5);
    let mut scene = fight("");
    scene.switch(Switch::Supercrit).act("Foe", "10").deals(5).act("Foe", "10").deals(7);
    scene.act("Foe", "6").act("Bonus/+1 > Foe", "10").deals(9);
    scene.act("Foe", "1").has("Hero", 0, 4).set("Hero", 5, 5).act("Foe", "1").has("Hero", 0, 3);
}

#[test]
fn partial_result_lets_a_near_miss_through_at_its_usual_price() {
    let mut scene = fight("");
    scene.act("Foe", "5").deals(0).switch(Switch::PartialResult);
    scene.act("Foe", "5").deals(1).lost("Hero", 1).act("Foe", "4").deals(0);
}

#[test]
fn the_special_talent_counts_only_outside_combat() {
    let baker = || cast("").hero(|hero| hero.special = "Baking".into());
    assert_eq!(["baking", "Sailing"].map(|check| baker().gather().least_for(check)), [4, 6]);
    assert_eq!(baker().fight().least_for("Baking"), 6);
}

#[test]
fn the_trained_talent_gives_a_bonus_or_a_wider_critical() {
    let trained = |kind| {
        cast("Slam").hero(|it| it.trained = Some(Talent { kind, on: "Slam".into() })).fight()
    };
    trained(TalentKind::Bonus).act("Slam > Foe", "6").deals(3).act("Foe", "6").deals(1);
    trained(TalentKind::Keen).act("Slam > Foe", "8").deals(5).act("Foe", "9").deals(4);
    trained(TalentKind::Weapons).act("Slam > Foe", "6").deals(1).act("Foe", "6").deals(2);
}
