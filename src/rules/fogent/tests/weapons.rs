//! Uses per round, reloading, ammunition, throwing and changing weapons.

use super::*;
use crate::rules::fogent::measures::{Range, Rate};

fn armed(weapon: &str, ammunition: &str, skill: &str, level: i8) -> Scene {
    let mut scene = Scene::of("Mage 2 5", "Dummy 6 5");
    scene.train("Mage", skill, level).give("Mage", weapon, 1, Stowed::Held);
    scene.give("Mage", ammunition, 10, Stowed::Carried);
    scene
}

#[test]
fn uses_per_round_grow_with_the_pool() {
    assert_eq!(Rate::Quick.uses(7), 2);
    let rates = [Rate::Rapid, Rate::Swift, Rate::Quick, Rate::Steady, Rate::Paced, Rate::OneUse];
    assert_eq!(rates.map(|rate| rate.uses(12)), [12, 6, 4, 3, 2, 1]);
    assert_eq!([11, 12].map(|dice| Rate::Slow.uses(dice)), [1, 2]);
    assert_eq!([6, 7].map(|dice| Rate::SwiftPlus1.uses(dice)), [3, 4]);
    assert_eq!([6, 7].map(|dice| Rate::SwiftPlus2.uses(dice)), [4, 4]);
}

#[test]
fn less_than_one_use_takes_a_round_to_prepare_and_less_than_half_takes_two() {
    assert_eq!([8, 7, 4, 3].map(|dice| Rate::ExtremelySlow.reload(dice)), [0, 1, 1, 2]);
    assert_eq!([16, 8, 7].map(|dice| Rate::PainfullySlow.reload(dice)), [0, 1, 2]);
    assert_eq!(
        [Rate::OneRoundToReload, Rate::TwoRoundsToReload].map(|rate| rate.reload(9)),
        [1, 2]
    );
}

#[test]
fn one_roll_is_used_on_as_many_targets_as_it_has_uses() {
    let mut scene = Scene::of("Fighter 5 5", "Dummy 6 5, Dummy 4 5, Dummy 5 4, Dummy 5 6");
    scene.until("Fighter").pick("Up to 3 targets > Dummy > Dummy 2 > Dummy 3");
    assert!(!scene.offers("Dummy 4"));
    scene.pick("Declare").wins("Fighter 2, Dummy 0").pick("Go").wins("Dummy 2 1").pick("Go");
    scene.wins("Dummy 3 2");
    let injuries = ["Dummy", "Dummy 2", "Dummy 3"].map(|name| scene.injuries(name));
    assert_eq!((injuries, scene.round()), ([vec![2], vec![1], vec![]], Some(2)));
}

#[test]
fn a_heavy_crossbow_is_reloaded_off_guard() {
    for (level, rounds) in [(1, 1), (0, 2)] {
        let mut scene = armed("Heavy Crossbow", "Broadhead Heavy Bolt", "Heavy Crossbow", level);
        scene.declare("Mage: Stay > Dummy").edges();
        for _ in 0..rounds {
            assert_eq!(scene.mentions("ready again"), 0);
            scene.declare("Mage: Reload > Go; Dummy: Attack > Mage");
            assert_eq!(scene.edges(), [Normal, Disadvantage]);
        }
        scene.logged("Mage has the Heavy Crossbow ready again");
    }
}

#[test]
fn same_as_last_round_reloads_and_shoots_by_turns() {
    let mut scene = armed("Heavy Crossbow", "Broadhead Heavy Bolt", "Heavy Crossbow", 1);
    scene.declare("Mage: Dummy").edges();
    scene.pick("Everyone as last round").logged("Mage: Reload");
    scene.pick("Everyone as last round").asks("Mage", "6d6", Normal);
}

#[test]
fn each_use_spends_ammunition_until_there_is_none() {
    let mut scene = armed("9mm Automatic Pistol", "FMJ 9mm Round", "Small Guns", 3);
    scene.declare("Mage: Dummy").edges();
    assert_eq!(scene.sheet("Mage").gear.at_hand("FMJ 9mm Round"), 4);
    assert!(scene.sheet("Mage").stats().arms(None).iter().all(|arm| arm.is_fists()));
}

#[test]
fn the_kind_of_arrow_changes_the_roll() {
    let mut scene = Scene::of("Archer 1 5", "Dummy 6 5");
    scene.give("Archer", "Bodkin Light Arrow", 5, Stowed::Carried);
    scene
        .declare("Archer: Bodkin Light Arrow ×5 > Dummy")
        .asks("Archer", "6d6 + 1d4", Normal)
        .edges();
    let gear = scene.sheet("Archer").gear;
    assert_eq!(
        ["Bodkin Light Arrow", "Broadhead Light Arrow"].map(|kind| gear.at_hand(kind)),
        [4, 20]
    );
}

#[test]
fn heavy_bolts_are_their_own_ammunition_and_a_heavy_bow_needs_strength() {
    let arms = |fields: &str| {
        sheet(fields).stats().arms(None).iter().filter(|arm| !arm.is_fists()).count()
    };
    assert_eq!(arms(r#"held: ["Heavy Crossbow"], carried: [("Broadhead Light Bolt", 5)]"#), 0);
    assert_eq!(arms(r#"held: ["Heavy Crossbow"], carried: [("Broadhead Heavy Bolt", 5)]"#), 1);
    let bow = r#"held: ["Heavy Bow"], carried: [("Broadhead Heavy Arrow", 5)]"#;
    assert_eq!([arms(bow), arms(&format!("attributes: (str: 1), {bow}"))], [0, 1]);
}

#[test]
fn a_thrown_weapon_lies_by_its_target_until_the_fight_ends() {
    let mut scene = Scene::of("Rogue 2 5", "Dummy 6 5");
    scene.declare("Rogue: Dagger, thrown > Stay > Dummy").asks("Rogue", "6d6", Normal).edges();
    assert_eq!(scene.sheet("Rogue").gear.stacks[0].stowed, Stowed::Dropped(Vec2::new(6.5, 5.5)));
    assert_eq!(scene.order(Order::EndConflict).held("Rogue"), ["Dagger"]);
}

#[test]
fn changing_weapons_takes_a_dexterity_check_or_leaves_one_off_guard() {
    for (wins, edge) in [(2, Normal), (1, Disadvantage)] {
        let mut scene = Scene::of("Archer 5 5", "Dummy 6 5");
        scene
            .give("Archer", "Maul", 1, Stowed::Carried)
            .declare("Archer: Maul > Two-handed > Dummy");
        scene.asks("Archer", "3d6", Normal).wins(&format!("Archer {wins}"));
        assert_eq!(scene.asks("Archer", "4d6 + 1d4", edge).held("Archer"), ["Maul"]);
    }
}

#[test]
fn a_weapon_is_drawn_into_a_free_hand_with_no_check() {
    let mut scene = Scene::duel();
    scene.give("Fighter", "Mace", 1, Stowed::Carried).declare("Fighter: Mace > One-handed > Dummy");
    assert_eq!(scene.asks("Fighter", "6d6 + 1d4", Normal).held("Fighter"), ["Blade", "Mace"]);
}

#[test]
fn a_magic_combat_roll_is_one_die_more_at_mediocre_range_and_is_free() {
    let mut scene = Scene::of("Mage 2 5", "Dummy 6 5");
    let mage = scene.train("Mage", "Fire Magic", 3).sheet("Mage");
    let arm = mage.stats().arms(None).into_iter().find(|arm| arm.weapon() == "Fire Magic").unwrap();
    assert_eq!((arm.range(), arm.penetration(), arm.uses()), (Range::Mediocre, 0, 2));
    scene.declare("Mage: Fire Magic > Dummy").asks("Mage", "7d6", Normal).wins("Mage 1, Dummy 0");
    scene.pick("Go").logged("Dummy: Minor injury (fire)");
    assert_eq!(scene.sheet("Mage").stats().reserve("Mana"), 40);
}

fn spitter(terms: &str) -> Scene {
    let spit = format!(
        r#"Roll(name: "Spit", skill: "Will", damage: [Acid], range: Far, grips: [(dice: 3)], {terms})"#
    );
    let mut scene = Scene::of("Mage 2 5", "Dummy 6 5");
    scene.grant("Mage", &spit);
    scene
}

#[test]
fn a_roll_with_a_cost_is_paid_for_with_each_use_while_it_can_be() {
    let mut scene = spitter(r#"cost: ("Mana", 25)"#);
    scene.declare("Mage: Spit > Dummy").edges();
    assert_eq!(scene.sheet("Mage").stats().reserve("Mana"), 15);
    assert!(!scene.until("Mage").offers("Spit"));
}

#[test]
fn a_condition_rides_only_on_an_injury() {
    for (prize, is_blinded) in [("Minor injury", true), ("Stagger", false)] {
        let mut scene = spitter("inflicts: [Blinded]");
        scene.declare("Mage: Spit > Dummy").wins("Mage 1, Dummy 0").pick(prize);
        assert_eq!(scene.is("Dummy", Condition::Blinded), is_blinded);
    }
}

#[test]
fn a_natural_weapon_comes_back_in_a_round_with_no_reloading() {
    let mut scene = spitter("rate: OneRoundToReload");
    scene.declare("Mage: Spit > Dummy").edges();
    assert!(!scene.until("Mage").offers("Spit") && !scene.offers("Reload"));
    assert!(scene.declare("").until("Mage").offers("Spit"));
}
