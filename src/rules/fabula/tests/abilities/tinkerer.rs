//! The Tinkerer's skills, but for its gadgets.

use super::*;
use crate::rules::fabula::project::{Project, Work};

#[test]
fn emergency_item_gives_one_more_inventory_action_a_conflict_in_crisis() {
    let mut scene = Scene::brawl("Emergency Item, 51 HP");
    scene.pick("Other").awaits("Foe").give("Hero", "30 HP").acts("Hero", "Other, Emergency Item");
    scene.omits("Attack").pick("Remedy, Hero").is("Hero", "80 HP, 3 IP");
    scene.give("Hero", "30 HP").acts("Hero", "Other").awaits("Foe");
}

#[test]
fn potion_rain_shares_half_a_potion_with_one_more_a_level() {
    let mut scene = on_three_allies("Potion Rain 2, 10 HP", "Item, Remedy");
    scene.is("Hero", "35 HP, 3 IP").is("Friend", "35 HP");
    scene.acts("Hero", "Item, Remedy, Friend, Go").is("Friend", "85 HP");
}

#[test]
fn secret_formula_adds_five_a_level_to_what_items_restore_and_one_to_what_they_deal() {
    let mut scene = Scene::brawl("Secret Formula 2, 10 HP");
    scene.pick("Item, Remedy, Hero").is("Hero", "70 HP");
    scene.acts("Hero", "Item, Elemental Shard, Foe").took("Foe", "12 air");
    scene.give("Hero", "6 IP, Basic Alchemy").acts("Hero", "Item, Basic Mix, Go").roll("17 3");
    scene.pick("17: every enemy, 3: 22 air").took("Foe", "22 air");
    scene.give("Hero", "Magispheres, Heal, 10 HP").acts("Hero", "Item, Heal sphere, Hero, Go");
    scene.is("Hero", "60 HP");
}

#[test]
fn visionary_pays_a_hundred_zenit_and_adds_one_progress_a_day_for_each_level() {
    let mut scene = Scene::calm("Visionary 3");
    scene.edit("Hero", |hero| {
        hero.set_class(compendium().classes.get("Tinkerer").unwrap(), 3);
        hero.career.zenit = 1000;
    });
    // An extreme invention costs 800 z and takes 8 progress; a Tinkerer makes 2 a day.
    let (name, workers) = ("Engine".into(), vec![scene.id("Hero")]);
    scene.run(Work::Start(Project {
        name,
        workers,
        potency: Potency::Extreme,
        ..Project::default()
    }));
    assert_eq!(scene.sheet("Hero").career.zenit, 500);
    scene.run(Work::Day(0)).logged("Engine: 5 of 8");
}
