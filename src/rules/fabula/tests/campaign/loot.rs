//! Rewards, and sharing them out.

use super::*;
use crate::rules::fabula::{
    camp::{Camp, Lodging},
    gear::Keepsake,
    loot::{Claim, Loot, Spoils, reward},
};

fn worth(loot: &Loot) -> u32 {
    loot.zenit + loot.wares.iter().map(Ware::price).sum::<u32>()
}

#[test]
fn the_reward_table_is_the_books() {
    for (levels, cap, by_party) in [
        ([5, 9], 500, [500, 750, 1000]),
        ([10, 19], 1000, [800, 1200, 1600]),
        ([20, 29], 1500, [1000, 1500, 2000]),
        ([30, 39], 2000, [1600, 2400, 3200]),
        ([40, 50], u32::MAX, [2000, 3000, 4000]),
    ] {
        for level in levels {
            assert_eq!([2, 3, 4].map(|heroes| reward(level, heroes)), by_party.map(|z| (z, cap)));
            assert_eq!([1, 6].map(|heroes| reward(level, heroes).0), [by_party[0], by_party[2]]);
        }
    }
}

#[test]
fn a_chest_is_worth_its_budget_by_the_highest_level_and_no_item_passes_the_cap() {
    for (level, whole, cap) in [(5, 750, 500), (20, 1500, 1500), (30, 2400, 2000)] {
        let mut scene = camp(&["Axe", "Mage", "Tinker"]);
        scene.edit("Mage", |mage| mage.profile.level = level);
        let mut rare = 0;
        for _ in 0..20 {
            let loot = scene.run(Claim::Leave).run(Spoils::Chest(100)).books().loot.unwrap();
            assert_eq!((loot.budget, worth(&loot)), (whole, whole));
            assert!(loot.wares.iter().all(|ware| (1..=cap).contains(&ware.price())));
            rare += loot.wares.iter().filter(|ware| ware.quality().is_some()).count();
        }
        assert!(rare > 0, "nothing rare at level {level}");
    }
}

#[test]
fn a_normal_battle_gives_half_a_nights_reward_and_no_foe_is_looted_twice() {
    let mut scene = battle(&["Axe", "Mage", "Brute"]);
    assert_eq!(scene.knock_out("Brute").books().loot.as_ref().map(worth), Some(250));
    scene.run(Claim::Leave).add("Grunt").begin_battle().knock_out("Grunt");
    assert_eq!(scene.books().loot.as_ref().map(worth), Some(120));

    scene.run(Camp::Rest(vec![scene.id("Brute")], Lodging::Safe)).run(Claim::Leave);
    assert_eq!(scene.begin_battle().knock_out("Brute").books().loot.as_ref().map(worth), Some(250));
}

#[test]
fn a_lost_or_abandoned_battle_gives_nothing() {
    assert_eq!(battle(&["Axe", "Grunt"]).knock_out("Axe").pick("Surrender").books().loot, None);
    let mut abandoned = battle(&["Axe", "Grunt", "Brute"]);
    assert_eq!(abandoned.knock_out("Grunt").order(Order::EndConflict).books().loot, None);
}

#[test]
fn loot_is_given_sold_and_split_to_the_last_zenit() {
    let mut scene = camp(&["Axe", "Mage", "Tinker"]);
    let heroes = ["Axe", "Mage", "Tinker"].map(|name| scene.id(name));
    let crown = Keepsake { artifact: true, text: "Hums.".into(), ..Keepsake::with("Crown".into()) };
    for found in [Ware::Keepsake(crown), ware("Katana"), ware("Staff")] {
        scene.run(Claim::Add(found));
    }
    scene.run(Claim::SetZenit(100)).run(Claim::Sell(0)).run(Claim::Sell(1)).run(Claim::Drop(1));
    scene.run(Claim::Split(heroes.into()));
    assert_eq!(["Axe", "Mage", "Tinker"].map(|name| scene.purse(name)), [67, 67, 66]);
    assert_eq!(scene.run(Claim::Give(0, heroes[2])).backpack_of("Tinker"), ["Crown"]);
    assert_eq!(scene.books().loot, None);
    assert_eq!(scene.order(Order::Undo).books().loot.unwrap().wares.len(), 1);
}
