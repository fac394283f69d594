//! What victory levels buy.

use super::*;
use crate::rules::fogent::terms::{Limb, Size};

fn armed_dummy() -> Scene {
    let mut scene = Scene::duel();
    scene.give("Dummy", "Small Shield", 1, Stowed::Held).give("Dummy", "Mace", 1, Stowed::Held);
    scene
}

/// Shoves the Dummy straight back, with this many wins of Lift.
fn shove(scene: &mut Scene, wins: u8) -> (i32, i32) {
    scene.victory(1).pick("Shove > Roll Lift for the distance").wins(&format!("Fighter {wins}"));
    scene.pick("Straight back").at("Dummy")
}

#[test]
fn each_outcome_costs_what_the_book_says() {
    let mut scene = Scene::duel();
    scene.give("Dummy", "Dagger", 2, Stowed::Held).victory(5);
    let costs = [
        "Minor injury · 1, Stagger · 1, Shove · 1, Contested grapple · 1",
        "Medium injury · 2, Disarm · 2, Grapple · 2",
        "Serious injury · 3, Double disarm · 3, Trip · 3",
        "Fatal injury · 4, Sever an arm · 4, Sever a leg · 4, Knock out · 4",
        "Death blow · 5",
    ];
    let mut expected: Vec<&str> = costs.iter().flat_map(|row| row.split(", ")).collect();
    let mut offered: Vec<String> =
        scene.labels().into_iter().filter(|label| label.contains('·')).collect();
    expected.sort_unstable();
    offered.sort();
    assert_eq!(offered, expected);
}

#[test]
fn the_best_injury_is_the_default() {
    let fates = [Fate::Standing, Fate::Standing, Fate::Standing, Fate::Dying, Fate::Dead];
    for (levels, fate) in (1..).zip(fates) {
        let mut scene = Scene::duel();
        let dummy = scene.victory(levels).pick("Go").sheet("Dummy");
        assert_eq!((scene.injuries("Dummy"), dummy.fate), (vec![levels], fate));
        assert_eq!(dummy.stats().pool(&"Close Melee".into()).size(), 8 - levels);
    }
}

#[test]
fn levels_are_spent_on_any_mix_that_they_cover() {
    let mut scene = Scene::duel();
    scene.victory(3).pick("Stagger > Minor injury");
    assert!(!scene.offers("Medium injury") && !scene.offers("Trip"));
    assert_eq!(scene.pick("Minor injury").injuries("Dummy"), [1, 1]);
    assert_eq!((scene.is("Dummy", Condition::Staggered), scene.round()), (true, Some(2)));
}

#[test]
fn a_stagger_lasts_to_the_end_of_the_next_round() {
    let mut scene = Scene::duel();
    assert!(scene.victory(1).pick("Stagger").is("Dummy", Condition::Staggered));
    assert!(!scene.declare("").is("Dummy", Condition::Staggered));
}

#[test]
fn a_shove_goes_five_feet_for_each_win_of_lift_rolled_or_average() {
    assert_eq!(shove(&mut Scene::duel(), 3), (9, 5));
    let mut scene = Scene::duel();
    scene.train("Fighter", "Lift", 2).victory(1).pick("Shove > @6 0");
    assert_eq!((scene.at("Dummy"), scene.at("Fighter")), ((6, 3), (5, 5)));
}

#[test]
fn a_shove_is_doubled_or_halved_by_each_step_of_size() {
    for (name, size, cell) in
        [("Dummy", Size::Small, 10), ("Dummy", Size::Tiny, 14), ("Fighter", Size::Small, 7)]
    {
        assert_eq!(shove(Scene::duel().edit(name, |it| it.profile.size = size), 2), (cell, 5));
    }
}

#[test]
fn a_shove_stops_at_a_wall_a_creature_or_the_edge_of_the_map() {
    let mut walled = Scene::walled(&[[8.0, 0.0, 8.0, 12.0]], "Fighter 5 5", "Dummy 6 5");
    assert_eq!(shove(&mut walled, 3), (7, 5));
    walled.logged("Dummy is shoved 5 ft, and can go no farther");
    assert_eq!(shove(&mut Scene::of("Fighter 5 5", "Dummy 6 5, Mage 9 5"), 3), (8, 5));
    assert_eq!(shove(&mut Scene::of("Fighter 2 5", "Dummy 1 5"), 3), (0, 5));
}

#[test]
fn a_shove_over_a_ledge_is_a_level_of_injury_for_each_ten_feet() {
    let mut scene = Scene::duel();
    scene.strip(0..=6, Terrain { height: 4, ..default() });
    assert_eq!(shove(&mut scene, 1), (7, 5));
    assert_eq!((scene.injuries("Dummy"), scene.is("Dummy", Condition::Prone)), (vec![2], true));
}

#[test]
fn only_the_grappled_are_dragged_and_ten_feet_for_each_win() {
    let mut scene = Scene::duel();
    assert!(!scene.victory(3).offers("Drag"));
    scene.pick("Grapple > Drag > Backwards");
    assert_eq!([scene.at("Fighter"), scene.at("Dummy")], [(3, 5), (4, 5)]);
    assert!(scene.is("Dummy", Condition::Grappled) && !scene.is("Fighter", Condition::Grappled));
}

#[test]
fn a_drag_stops_at_a_wall() {
    let mut scene = Scene::walled(&[[4.0, 0.0, 4.0, 12.0]], "Fighter 5 5", "Dummy 6 5");
    scene.victory(3).pick("Grapple > Drag > Backwards");
    assert_eq!([scene.at("Fighter"), scene.at("Dummy")], [(4, 5), (5, 5)]);
}

#[test]
fn a_drag_goes_no_farther_than_the_movement_that_is_left() {
    let mut scene = Scene::of("Fighter 14 5", "Dummy 19 5");
    scene.declare("Fighter: Dummy").wins("Fighter 3, Dummy 0");
    scene.pick("Grapple > Drag > Roll Lift for the distance").wins("Fighter 3").pick("Backwards");
    assert_eq!([scene.at("Fighter"), scene.at("Dummy")], [(16, 5), (17, 5)]);
}

#[test]
fn the_loser_of_a_contested_grapple_may_grapple_back() {
    for (answer, is_mutual) in [("Grapple back", true), ("Only struggle", false)] {
        let mut scene = Scene::duel();
        scene.victory(1).pick("Contested grapple").pick(answer);
        assert_eq!(
            ["Dummy", "Fighter"].map(|name| scene.is(name, Condition::Grappled)),
            [true, is_mutual]
        );
    }
}

#[test]
fn a_grapple_is_broken_by_a_combat_roll_or_by_evasion() {
    let mut scene = Scene::duel();
    scene.afflict_by("Fighter", Condition::Grappled, "Dummy").victory(1).pick("Break the grapple");
    assert!(!scene.is("Fighter", Condition::Grappled));

    scene.afflict_by("Dummy", Condition::Grappled, "Fighter");
    scene.declare("Fighter: Dummy").wins("Fighter 0, Dummy 3");
    assert_eq!(
        (scene.is("Dummy", Condition::Grappled), scene.injuries("Fighter")),
        (false, vec![])
    );
}

#[test]
fn a_disarm_takes_the_weapon_and_a_double_disarm_the_shield_too() {
    assert_eq!(armed_dummy().victory(2).pick("Disarm").held("Dummy"), ["Small Shield"]);
    assert!(armed_dummy().victory(3).pick("Double disarm").held("Dummy").is_empty());
}

#[test]
fn the_tripped_spend_a_round_getting_up() {
    let mut scene = Scene::duel();
    scene.victory(3).pick("Trip").declare("Dummy: Other > Get up > Go; Fighter: Attack > Dummy");
    assert!(scene.is("Dummy", Condition::Prone));
    assert_eq!(scene.edges(), [Advantage, Disadvantage]);
    assert!(!scene.is("Dummy", Condition::Prone));
}

#[test]
fn dismembering_is_a_serious_injury_and_costs_a_limb() {
    let mut scene = armed_dummy();
    let dummy = scene.victory(5).pick("Sever an arm").sheet("Dummy");
    assert_eq!(
        (scene.injuries("Dummy"), dummy.stats().hands(), scene.held("Dummy").len()),
        (vec![3], 1, 1)
    );
    assert_eq!(
        Scene::duel().victory(4).pick("Sever a leg").sheet("Dummy").stats().lost(Limb::Leg),
        1
    );
}

#[test]
fn a_knock_out_is_a_medium_injury() {
    let mut scene = Scene::duel();
    assert!(scene.victory(4).pick("Knock out").is("Dummy", Condition::Unconscious));
    assert_eq!((scene.injuries("Dummy"), scene.round()), (vec![2], None));
}

#[test]
fn armor_stands_in_the_way_of_maiming_but_not_of_a_trip() {
    let mut scene = Scene::duel();
    scene.give("Dummy", "Leather Armor", 1, Stowed::Worn).victory(6);
    for label in ["Fatal injury · 6", "Sever an arm · 6", "Knock out · 6", "Trip · 3"] {
        assert!(scene.offers(label), "{label}");
    }
}

#[test]
fn an_arrow_neither_dismembers_nor_grapples() {
    let mut scene = Scene::of("Archer 1 5", "Dummy 6 5");
    scene.declare("Archer: Dummy").wins("Archer 5, Dummy 0");
    let offered = ["Trip", "Sever an arm", "Grapple", "Shove"].map(|label| scene.offers(label));
    assert_eq!(offered, [true, false, false, false]);
}

#[test]
fn magic_shoves_with_its_own_skill() {
    let mut scene = Scene::of("Mage 2 5", "Dummy 6 5");
    scene
        .train("Mage", "Air Magic", 3)
        .declare("Mage: Air Magic > Stay > Dummy")
        .wins("Mage 1, Dummy 0");
    assert_eq!(scene.pick("Shove > Straight back").at("Dummy"), (9, 5));
}
