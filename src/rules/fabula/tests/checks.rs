//! Checks, Fabula Points and opportunities.

use super::*;
use crate::{
    dice::DieSize::{self, D8, D10, D12},
    rules::fabula::{
        check::Roll,
        event::{Event, Verdict},
        terms::{Emotion, Status},
    },
};

fn roll(dice: [(DieSize, u8); 2], modifier: i32) -> Roll {
    Roll::new(dice.map(|(size, value)| size.face(value).unwrap()), modifier)
}

fn with_points(cast: &[&str], points: i32) -> Scene {
    let mut scene = Scene::fight(cast, Side::Party);
    scene.edit(cast[0], |hero| hero.fabula_points.0 = points);
    scene
}

#[test]
fn six_and_nine_make_fifteen_with_a_high_roll_of_nine() {
    let roll = roll([(D8, 6), (D10, 9)], 0);
    assert_eq!((roll.result(), roll.high_roll()), (15, 9));
}

#[test]
fn a_double_six_is_critical_a_double_five_is_not_and_a_double_one_always_fails() {
    let double = |value, modifier| roll([(D8, value), (D10, value)], modifier);
    assert!(double(6, 0).is_critical() && double(6, 0).beats(13));
    assert!(!double(5, 0).is_critical() && !double(5, 0).beats(13));
    assert!(double(1, 20).is_fumble() && !double(1, 20).beats(13));
}

#[test]
fn a_double_eight_wins_an_opposed_check_against_nine_and_twelve() {
    let knight = roll([(D8, 8), (D10, 8)], 0);
    assert!(knight.against(roll([(D12, 9), (D12, 12)], 0)).is_gt());
    assert!(knight.against(roll([(D12, 12), (D12, 12)], 0)).is_eq());
}

#[test]
fn a_fumble_earns_a_point_allows_no_reroll_and_hands_the_foes_an_opportunity() {
    let mut scene = with_points(&["Axe", "Dummy"], 2);
    scene.pick("Attack, Dummy").roll("1 1");
    assert_eq!((scene.sheet("Axe").fabula_points.0, scene.hp("Dummy")), (3, 65));
    assert_eq!(scene.table.view().menu().unwrap().side, Side::Foes);
    assert!(scene.find("Reroll both").is_none());
    scene.pick("Affliction, Weak, Axe");
    assert!(scene.sheet("Axe").statuses.0.contains(&Status::Weak));
}

#[test]
fn a_reroll_can_make_a_critical_and_is_compared_afresh_with_every_target() {
    let mut scene = with_points(&["Mage", "Dummy", "Dummy"], 1);
    scene.edit("Dummy 2", |dummy| _ = dummy.adjustments.0.insert(Score::MagicDefense, 20));
    scene.pick("Spell, Dummy, Dummy 2").roll("6 2").logged("6 + 2 = 8 against 9, 29. Miss");
    assert_eq!(scene.button("Reroll the 2").chance.unwrap().of_success, 0.8);
    scene.pick("Reroll the 2").roll("6").logged("6 + 6 = 12 against 9, 29. Critical");
    assert_eq!([scene.hp("Dummy"), scene.hp("Dummy 2")], [65 - 21; 2]);
    assert_eq!(scene.sheet("Mage").fabula_points.0, 0);

    scene.pick("Shaken on each target");
    assert!(
        ["Dummy", "Dummy 2"].iter().all(|name| scene
            .sheet(name)
            .statuses
            .0
            .contains(&Status::Shaken))
    );
}

#[test]
fn each_reroll_costs_a_point_and_a_bond_adds_its_strength_once() {
    let mut scene = with_points(&["Axe", "Dummy"], 4);
    scene.pick("Attack, Dummy").roll("2 3").pick("Mage +2");
    assert!(scene.find("Mage +2").is_none());
    scene
        .pick("Reroll both")
        .roll("4 5")
        .pick("Keep the roll")
        .logged("4 + 5 + 2 = 11 against 11. Hit");
    assert_eq!((scene.sheet("Axe").fabula_points.0, scene.hp("Dummy")), (2, 65 - 19));
}

#[test]
fn advantage_adds_four_to_the_sides_next_check_only() {
    let mut scene = Scene::fight(&["Axe", "Mage", "Dummy"], Side::Party);
    scene.pick("Attack, Dummy").roll("6 6").pick("Advantage, Attack, Axe").roll("2 3");
    scene.logged("2 + 3 = 5 against 8. Miss");
    scene.pick("Study, Dummy").roll("2 3").logged("2 + 3 + 4 = 9 against 10. Failure");
    scene.pick("Attack, Dummy").roll("2 4").logged("2 + 4 = 6 against 11. Miss");
}

#[test]
fn bonding_makes_a_bond_or_swaps_an_emotion_and_scan_finds_a_weakness() {
    let critical = || {
        let mut scene = Scene::fight(&["Axe", "Mage", "Crypt weaver"], Side::Party);
        scene.pick("Hinder, Crypt weaver").roll("7 7");
        scene
    };
    let bonds = critical().pick("Bonding, Hatred, Mage").sheet("Axe").bonds.0;
    assert_eq!(bonds[0].emotions, [Emotion::Loyalty, Emotion::Hatred].into());
    assert_eq!(critical().pick("Bonding, Crypt weaver").sheet("Axe").bonds.0.len(), 2);
    critical()
        .pick("Scan, Crypt weaver, Fire: vulnerable")
        .logged("Crypt weaver: fire: vulnerable");
}

#[test]
fn two_supporters_one_with_a_bond_of_two_give_the_leader_four() {
    let mut scene = Scene::with(&["Mage", "Axe", "Tam", "Maren", "Dummy"], Pace::Stepwise);
    // Maren fails, so her Bond counts for nothing.
    scene.edit("Maren", |maren| {
        maren.bonds.0[0].towards = "Mage".into();
        maren.bonds.0[0].emotions.extend([Emotion::Admiration, Emotion::Affection]);
    });
    scene.order(Order::BeginConflict).pick("Mage").roll("6 6").roll("5 5").roll("1 1").roll("3 4");
    // The sage robe costs 2.
    scene.logged("3 + 4 + 2 = 9 against 9. Success").logged("Heroes go first");
    assert_eq!(scene.acting(), "Mage");
    let verdicts = scene.table.events().filter_map(|event| match event {
        Event::Rolled { verdict, .. } => Some(*verdict),
        _ => None,
    });
    assert!(verdicts.eq([Verdict::Success, Verdict::Success, Verdict::Failure, Verdict::Success]));
}

#[test]
fn the_odds_of_initiative_are_those_of_counting_every_roll() {
    let mut scene = Scene::with(&["Mage", "Axe", "Dummy"], Pace::Stepwise);
    let pairs = |a: i32, b: i32| (1..=a).flat_map(move |x| (1..=b).map(move |y| (x, y)));
    let passes =
        |(x, y), bonus: i32, dl| (x == y && x >= 6) || ((x, y) != (1, 1) && x + y + bonus >= dl);
    let wins: usize = pairs(8, 8)
        .map(|support| if passes(support, 0, 10) { 3 } else { 0 })
        .map(|bonus| pairs(8, 10).filter(|lead| passes(*lead, bonus - 2, 9)).count())
        .sum();
    let shown = scene.order(Order::BeginConflict).button("Mage").chance.unwrap().of_success;
    assert!((shown - wins as f64 / (64.0 * 80.0)).abs() < 1e-12);
}
