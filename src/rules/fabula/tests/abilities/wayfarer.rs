//! The Wayfarer's skills.

use super::*;
use crate::{
    dice::DieSize,
    dice::DieSize::{D6, D8, D12},
    table::TravelOrder,
    travel::{Aim, Biome, Hex, Land, Threat, Transport},
};

impl Scene {
    /// A day at this threat, for which only the right die is taken.
    fn travels(&mut self, threat: Threat, die: DieSize, roll: u8) -> &mut Self {
        let (stops, transport) = (vec![Hex::new(0, 0)], Transport::Foot);
        let orders = [
            TravelOrder::Create(Land::blank([9, 9], Biome::Plains).unwrap().into()),
            TravelOrder::SetOut { stops, transport, aim: Aim::Fastest, is_free: false },
            TravelOrder::Day { roll: die.face(roll), threat: Some(threat) },
        ];
        orders.into_iter().fold(self, |scene, order| scene.order(Order::Travel(order)))
    }
}

/// The hound has a d8 for every Attribute.
fn with_hound(kit: &str) -> Scene {
    let mut scene = Scene::calm(kit);
    scene.run(GmOrder::Adopt(scene.id("Hero"), "Hound".into()));
    scene
        .change("Hound", Change::OwnDice(true))
        .order(Order::BeginConflict)
        .pick("Heroes go first");
    scene
}

#[test]
fn faithful_companion_has_its_level_times_might_in_hp_and_acts_for_its_heros_action() {
    let mut scene = with_hound("Faithful Companion 3");
    scene.is("Hound", "26 HP").omits("Hound").pick("Skill, Go").awaits("Hound");
    scene.pick("Attack, Foe").roll("4 3").added(3).took("Foe", "9 physical").awaits("Foe");
}

#[test]
fn faithful_companion_acts_once_a_turn() {
    let mut scene = with_hound("Faithful Companion, Acceleration");
    scene.pick("Spell, Hero").acts("Hero", "Skill, Go, Other").awaits("Hero");
    scene.bars("Skill", "Must be with a companion that has not acted this turn.");
}

#[test]
fn faithful_companion_flees_at_zero_and_is_back_in_crisis_and_leaves_with_its_hero() {
    let mut scene = with_hound("Faithful Companion 3");
    scene.affect("Hound", Effect::damage(26, Physical)).is("Hound", "Gone");
    scene.order(Order::EndConflict).order(Order::BeginConflict).is("Hound", "Standing, 13 HP");
    scene.affect("Hero", Effect::damage(100, Physical)).is("Hound", "Gone");
}

#[test]
fn heroic_companion_adds_ten_hit_points_and_one_die_size() {
    for (pick, hound) in [
        ("Nimble Companion", "d10 DEX, 36 Max HP"),
        ("Keen Companion", "d10 INS, 36 Max HP"),
        ("Mighty Companion", "d10 MIG, 42 Max HP"),
        ("Steadfast Companion", "d10 WLP, 36 Max HP"),
    ] {
        let mut scene = with_hound("Faithful Companion 3, Heroic Companion");
        scene.tries_picks("Heroic Companion", pick).is("Hound", hound);
    }
}

#[test]
fn resourceful_restores_one_ip_a_level_on_each_travel_roll() {
    let mut scene = Scene::calm("Resourceful 3, 1 IP");
    scene.travels(Threat::Low, D8, 3).is("Hero", "4 IP");
}

#[test]
fn treasure_hunter_discovers_up_to_its_level_and_one() {
    for (die, news) in [(3, "a discovery"), (4, "a quiet day")] {
        let line = format!("Day 1, through the plains, low threat: {die} on the d8, {news}");
        Scene::calm("Treasure Hunter 2").travels(Threat::Low, D8, die).logged(&line);
    }
}

#[test]
fn well_traveled_lowers_the_travel_die_once_and_no_further_than_a_d6() {
    for (threat, die) in [(Threat::VeryHigh, D12), (Threat::Medium, D8), (Threat::Minimal, D6)] {
        let mut scene = Scene::calm("Well-Traveled");
        scene.give("Friend", "Well-Traveled").travels(threat, die, 4);
        let threat = threat.name().to_lowercase();
        scene.logged(&format!(
            "Day 1, through the plains, {threat} threat: 4 on the {die}, a quiet day"
        ));
    }
}

#[test]
fn heroic_companion_gives_one_skill_and_another_at_level_forty() {
    let mut scene = with_hound("Faithful Companion 3, Heroic Companion");
    scene.tries_picks("Heroic Companion", "Keen Companion");
    let drill = GmOrder::Drill(scene.id("Hound"), Some("Improved Hit Points".into()));
    scene.run(drill.clone()).run(drill.clone()).is("Hound", "46 Max HP");
    // Three times its d8 of Might, half its hero's level, and 10 three times over.
    scene
        .edit("Hero", |hero| hero.profile.level = 40)
        .run(drill.clone())
        .run(drill)
        .is("Hound", "74 Max HP");
}
