//! Damage, Affinities, lasting effects and 0 Hit Points.

use super::*;
use crate::rules::fabula::{
    camp::{Camp, Lodging},
    creature::Fate,
    passive::{Passive, Span},
    terms::{Affinity, DamageType, Pool, Status},
};

#[test]
fn a_waraxe_on_six_and_nine_deals_23() {
    let mut scene = Scene::fight(&["Axe", "Dummy"], Side::Party);
    let odds = scene.pick("Attack").button("Dummy").chance.unwrap();
    // 55 of the 100 pairs reach 11, and the lowest High Roll among them is 6.
    assert_eq!((odds.of_success, odds.effect.as_str()), (0.55, "20 to 24 physical damage"));
    scene.pick("Dummy").roll("6 9").logged("6 + 9 = 15 against 11. Hit");
    assert_eq!(scene.hp("Dummy"), 65 - 23);
}

#[test]
fn each_affinity_changes_each_type_of_damage_and_no_other() {
    use Affinity::{Absorbs, Immune, Resistant, Vulnerable};
    let mut scene = Scene::with(&["Dummy"], Pace::Stepwise);
    for kind in DamageType::TYPED {
        let other = if kind == DamageType::Ice { DamageType::Air } else { DamageType::Ice };
        for (affinity, left) in [(Vulnerable, 22), (Resistant, 36), (Immune, 40), (Absorbs, 49)] {
            scene.edit("Dummy", |d| {
                (d.affinities.0, d.hit_points.0) = ([(kind, affinity)].into(), 40)
            });
            assert_eq!(scene.affect("Dummy", Effect::damage(9, kind)).hp("Dummy"), left);
            assert_eq!(scene.affect("Dummy", Effect::damage(9, other)).hp("Dummy"), left - 9);
        }
    }
}

#[test]
fn resistance_cancels_vulnerability_and_piercing_ignores_it() {
    let mut scene = Scene::fight(&["Mage", "Dummy"], Side::Foes);
    scene.edit("Dummy", |dummy| {
        _ = dummy.affinities.0.insert(DamageType::Fire, Affinity::Vulnerable)
    });
    scene.pick("Guard, Guard alone").affect("Dummy", Effect::damage(3, DamageType::Fire));
    assert_eq!(scene.hp("Dummy"), 62);
    assert_eq!(scene.pick("Spell, Flare, Dummy").roll("5 4").hp("Dummy"), 2);
}

#[test]
fn aura_and_barrier_are_a_floor_never_a_cap_and_end_with_the_caster() {
    let mut scene = Scene::fight(&["Mage", "Axe", "Tam", "Dummy"], Side::Party);
    scene.pick("Spell, Barrier, Axe, Tam, Go ahead with 2");
    assert_eq!(["Axe", "Tam"].map(|name| scene.score(name, Score::Defense)), [12, 13]);
    assert_eq!(scene.sheet("Mage").mind_points.0, 50);
    scene.order(Order::Withdraw(vec![scene.id("Mage")]));
    assert_eq!(scene.score("Axe", Score::Defense), 8);

    let mut scene = Scene::fight(&["Mage", "Axe", "Dummy"], Side::Party);
    scene.edit("Mage", |mage| _ = mage.adjustments.0.insert(Score::MagicDefense, 2));
    scene.pick("Spell, Aura, Axe, Mage");
    assert_eq!(["Axe", "Mage"].map(|name| scene.score(name, Score::MagicDefense)), [12, 14]);
    assert_eq!(scene.order(Order::EndConflict).score("Axe", Score::MagicDefense), 8);
}

#[test]
fn mind_point_loss_is_limited_by_mind_points_alone_and_ignores_affinities() {
    for (mind, lost) in [(45, 20), (7, 7)] {
        let mut scene = Scene::fight(&["Mage", "Dummy"], Side::Foes);
        scene.edit("Dummy", |dummy| {
            (dummy.hit_points.0, dummy.mind_points.0) = (1, mind);
            dummy.affinities.0 = DamageType::ALL.map(|kind| (kind, Affinity::Immune)).into();
        });
        scene.edit("Mage", |mage| mage.mind_points.0 = 5);
        scene.pick("Guard, Guard alone, Spell, Drain Spirit, Dummy").roll("5 4");
        assert_eq!(
            ["Dummy", "Mage"].map(|n| scene.sheet(n).mind_points.0),
            [mind - lost, lost / 2]
        );
    }
}

#[test]
fn a_drain_heals_half_of_what_was_really_lost_and_undo_returns_exactly_that() {
    let mut scene = Scene::fight(&["Mage", "Dummy", "Dummy"], Side::Party);
    scene.edit("Dummy", |dummy| dummy.hit_points.0 = 9).edit("Mage", |mage| mage.hit_points.0 = 10);
    scene.pick("Spell, Drain Vigor, Dummy").roll("9 8");
    assert_eq!([scene.hp("Dummy"), scene.hp("Mage")], [0, 14]);
    scene.order(Order::Undo);
    assert_eq!([scene.hp("Dummy"), scene.hp("Mage")], [9, 10]);
}

#[test]
fn an_effect_for_the_round_ends_with_the_round() {
    let mut scene = Scene::fight(&["Axe", "Dummy"], Side::Foes);
    let oiled = Effect::Lasting(Passive::Exposed(DamageType::Fire, 5), Span::Round);
    scene.edit("Dummy", |dummy| dummy.attacks.0[0].on_hit.push(oiled));
    scene.pick("Attack, Axe").roll("5 4");
    assert!(scene.sheet("Axe").stats().has(Passive::Exposed(DamageType::Fire, 5)));
    scene.affect("Axe", Effect::damage(1, DamageType::Fire)).logged("Axe takes 6 fire (1 dealt)");
    scene.pick("Other").logged("Round 2");
    assert_eq!(scene.sheet("Axe").boons.0, []);
}

#[test]
fn the_immune_take_no_status() {
    let mut scene = Scene::with(&["Bone warden", "Crypt weaver"], Pace::Stepwise);
    scene
        .affect("Bone warden", Effect::Inflict(Status::Poisoned))
        .logged("Bone warden cannot be poisoned");
    assert!(
        scene
            .affect("Crypt weaver", Effect::Inflict(Status::Slow))
            .sheet("Crypt weaver")
            .statuses
            .0
            .is_empty()
    );
}

#[test]
fn a_hero_at_zero_surrenders_sits_out_the_scene_and_returns_in_crisis() {
    let mut scene = Scene::fight(&["Axe", "Mage", "Dummy"], Side::Party);
    scene.affect("Axe", Effect::damage(99, DamageType::Air)).pick("Surrender");
    assert_eq!((scene.hp("Axe"), scene.sheet("Axe").fabula_points.0), (0, 2));
    scene.affect("Axe", Effect::restore(Pool::Hp, 5));
    assert!(scene.acting() == "Mage" && scene.find("Axe").is_none());
    scene.order(Order::EndConflict).order(Order::BeginConflict);
    assert_eq!((scene.sheet("Axe").fate, scene.hp("Axe")), (Fate::Standing, 30));
}

#[test]
fn a_hero_may_choose_sacrifice_and_does_not_return() {
    let mut scene = Scene::fight(&["Axe", "Dummy"], Side::Party);
    scene.affect("Axe", Effect::damage(99, DamageType::Air)).pick("Sacrifice instead");
    scene.logged("The heroes are defeated");
    assert_eq!(
        (scene.sheet("Axe").fate, scene.sheet("Axe").fabula_points.0),
        (Fate::Sacrificed, 0)
    );
    scene.run(Camp::Rest(vec![scene.id("Axe")], Lodging::Safe));
    assert!(scene.table.order(Order::BeginConflict).is_err());
}

#[test]
fn healing_is_logged_only_for_those_who_regain_something() {
    let mut scene = Scene::brawl("Heal, 90 HP");
    let log = scene.pick("Spell, Hero, Friend").table.view().log;
    let gains = log.iter().map(|line| &line.text).filter(|text| text.contains("regains"));
    assert_eq!(gains.collect::<Vec<_>>(), ["Hero regains 10 HP"]);
}
