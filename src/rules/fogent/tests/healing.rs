//! Heals, remedies and rest.

use super::*;
use crate::rules::fogent::{declare::Declare, injury::Rest, plan::Power};
use Severity::*;

fn injured(severity: Severity) -> Scene {
    let mut scene = Scene::duel();
    scene.injure("Dummy", severity);
    scene
}

/// The Dummy's injuries afterwards, and the dice that they take.
fn heal(scene: &mut Scene, tier: Severity) -> (Vec<u8>, i32) {
    scene.run(GmOrder::Heal(vec![scene.id("Dummy")], tier));
    (scene.injuries("Dummy"), scene.sheet("Dummy").stats().injury_penalty())
}

fn rest(scene: &mut Scene, rest: Rest, times: u8) -> Vec<u8> {
    scene.run(GmOrder::Rest(vec![scene.id("Dummy")], rest, times)).injuries("Dummy")
}

fn take(scene: &mut Scene, remedy: &str) {
    let using = Declare::casual(scene.id("Dummy"), Power::with(remedy.into()));
    scene.give("Dummy", remedy, 1, Stowed::Carried).run(using).pick("Dummy");
}

#[test]
fn a_heal_removes_an_injury_of_its_tier_and_eases_a_worse_one_once() {
    let tiers = [(Minor, 1), (Medium, 2), (Serious, 3), (Fatal, 4)];
    for (tier, dice) in tiers {
        for (severity, level) in tiers {
            let expected =
                if level <= dice { (vec![], 0) } else { (vec![level as u8], level - dice) };
            let mut scene = injured(severity);
            assert_eq!(heal(&mut scene, tier), expected, "{tier} on {severity}");
            assert_eq!(heal(&mut scene, tier), expected, "{tier} twice on {severity}");
        }
    }
}

#[test]
fn a_heal_mends_one_injury() {
    assert_eq!(heal(injured(Minor).injure("Dummy", Medium), Medium), (vec![1], 1));
}

#[test]
fn a_fatal_heal_gets_the_dying_up_and_reattaches_a_limb() {
    let mut scene = injured(Fatal);
    heal(&mut scene, Serious);
    assert_eq!(scene.sheet("Dummy").fate, Fate::Dying);
    heal(&mut scene, Fatal);
    assert_eq!(scene.sheet("Dummy").fate, Fate::Standing);

    scene.victory(4).pick("Sever an arm");
    assert_eq!((heal(&mut scene, Serious).1, scene.sheet("Dummy").stats().hands()), (0, 1));
    assert_eq!((heal(&mut scene, Fatal).1, scene.sheet("Dummy").stats().hands()), (0, 2));
}

#[test]
fn only_revival_raises_the_dead_and_it_makes_the_living_whole() {
    let mut scene = injured(Complete);
    assert_eq!(heal(&mut scene, Fatal), (vec![5], 5));
    assert_eq!(heal(&mut scene, Complete), (vec![3], 3));
    assert_eq!(heal(scene.injure("Dummy", Minor), Complete), (vec![], 0));
}

#[test]
fn untreated_injuries_take_days_or_weeks_and_a_serious_one_needs_care() {
    let mut minor = injured(Minor);
    assert_eq!([rest(&mut minor, Rest::Short, 9), rest(&mut minor, Rest::Day, 1)], [[1], [1]]);
    assert!(rest(&mut minor, Rest::Day, 4).is_empty());

    let mut medium = injured(Medium);
    assert_eq!(rest(&mut medium, Rest::Day, 7), [2]);
    assert!(rest(&mut medium, Rest::Day, 21).is_empty());

    let mut serious = injured(Serious);
    assert_eq!(rest(&mut serious, Rest::Day, 90), [3]);
    serious.run(GmOrder::Stabilize(vec![serious.id("Dummy")]));
    assert!(rest(&mut serious, Rest::Day, 90).is_empty());
}

#[test]
fn care_for_a_serious_injury_takes_months_from_when_it_starts() {
    let mut scene = injured(Serious);
    rest(&mut scene, Rest::Day, 90);
    scene.run(GmOrder::Stabilize(vec![scene.id("Dummy")]));
    assert_eq!(rest(&mut scene, Rest::Day, 1), [3]);
}

#[test]
fn gradual_healing_mends_a_minor_injury_in_a_day_and_downgrades_others() {
    let mut scene = injured(Minor);
    scene.injure("Dummy", Medium).grant("Dummy", "Healing(Gradual)");
    assert_eq!([1, 1, 1].map(|days| rest(&mut scene, Rest::Day, days)), [vec![2], vec![1], vec![]]);
}

#[test]
fn a_healing_factor_mends_more_the_longer_the_rest() {
    let mut scene = injured(Minor);
    scene
        .injure("Dummy", Medium)
        .injure("Dummy", Serious)
        .injure("Dummy", Fatal)
        .grant("Dummy", "Healing(Factor)");
    assert_eq!(rest(&mut scene, Rest::Short, 1), [2, 3, 4]);
    assert_eq!(rest(&mut scene, Rest::Long, 1), [3, 4]);
    assert_eq!(rest(&mut scene, Rest::Day, 1), [3, 4]);
    scene.run(GmOrder::Stabilize(vec![scene.id("Dummy")]));
    assert_eq!(rest(&mut scene, Rest::Day, 1), [4]);
}

#[test]
fn a_long_rest_refills_mana() {
    let mut scene = Scene::duel();
    scene.train("Dummy", "Wizard", 1).edit("Dummy", |it| it.points.draw("Mana", 3));
    for (length, mana) in [(Rest::Short, 1), (Rest::Long, 4)] {
        rest(&mut scene, length, 1);
        assert_eq!(scene.sheet("Dummy").stats().reserve("Mana"), mana);
    }
}

#[test]
fn each_remedy_heals_and_is_used_up() {
    for (remedy, severity, left) in [
        ("Vial of Healing Blood", Minor, vec![]),
        ("Knitbone Salve", Medium, vec![]),
        ("Surgeon's Cordial", Serious, vec![]),
        ("Surgeon's Cordial", Fatal, vec![4]),
        ("Last-Breath Elixir", Fatal, vec![]),
        ("Ember of Return", Complete, vec![3]),
    ] {
        let mut scene = Scene::of("Fighter 5 5, Dummy 6 5", "Rival 20 5");
        let using = Declare::casual(scene.id("Fighter"), Power::with(remedy.into()));
        scene
            .injure("Dummy", severity)
            .give("Fighter", remedy, 2, Stowed::Carried)
            .run(using)
            .pick("Dummy");
        assert_eq!(
            (scene.injuries("Dummy"), scene.sheet("Fighter").gear.at_hand(remedy)),
            (left, 1),
            "{remedy}"
        );
    }
}

#[test]
fn bandages_and_healing_blood_work_for_a_day() {
    for (remedy, length) in
        [("Bandages", Rest::Day), ("Vial of Minor Healing Factor Blood", Rest::Short)]
    {
        let mut scene = injured(Minor);
        take(&mut scene, remedy);
        assert!(rest(&mut scene, length, 1).is_empty(), "{remedy}");
        rest(&mut scene, Rest::Day, 1);
        assert_eq!(rest(scene.injure("Dummy", Minor), length, 1), [1], "{remedy}");
    }
}

#[test]
fn in_a_fight_a_remedy_is_carried_to_the_fallen() {
    let mut scene = Scene::of("Fighter 2 5, Dummy 6 5", "Rival 20 5");
    scene.injure("Dummy", Fatal).give("Fighter", "Last-Breath Elixir", 1, Stowed::Carried);
    scene.declare("Fighter: Item > Dummy");
    assert_eq!((scene.at("Fighter"), scene.sheet("Dummy").fate), ((5, 5), Fate::Standing));
}
