//! The book's Combat Modifiers and Combat Assists.

use super::*;

#[test]
fn the_defensive_have_advantage_and_win_no_levels() {
    let mut scene = Scene::of("Fighter 5 5", "Rival 6 5");
    scene
        .declare("Fighter: Rival; Rival: Defend > Go")
        .wins("Fighter 0")
        .asks("Rival", "8d6", Advantage);
    assert_eq!((scene.wins("Rival 5").round(), scene.injuries("Fighter")), (Some(2), vec![]));

    let mut shot_at = Scene::of("Archer 1 5", "Rival 6 5");
    shot_at
        .declare("Archer: Rival; Rival: Defend > Go")
        .wins("Archer 0")
        .asks("Rival", "3d6", Advantage);
}

#[test]
fn defending_is_no_help_to_one_with_disadvantage() {
    let mut scene = Scene::of("Fighter 5 5", "Rival 6 5");
    scene.afflict("Rival", Condition::Staggered).declare("Fighter: Rival; Rival: Defend > Go");
    assert_eq!(scene.edges(), [Normal, Disadvantage]);
}

#[test]
fn one_who_dashes_can_only_evade() {
    let mut scene = Scene::of("Fighter 5 5", "Rival 6 5");
    scene
        .declare("Fighter: Rival; Rival: Dash > Go")
        .wins("Fighter 0")
        .asks("Rival", "3d6", Normal);
}

#[test]
fn stationary_shooting_helps_the_shot_and_hinders_evasion() {
    let mut scene = Scene::of("Slinger 3 5", "Archer 6 5");
    scene.declare("Archer: Stand still > Slinger").asks("Archer", "7d6", Advantage).edges();

    let mut scene = Scene::of("Slinger 3 5, Dummy 6 9", "Archer 6 5");
    scene.declare("Archer: Stand still > Dummy; Slinger: Archer").wins("Slinger 0");
    scene.asks("Archer", "3d6", Disadvantage);
}

#[test]
fn a_shot_has_disadvantage_within_reach_of_a_melee_attacker() {
    for course in ["Stay", "Stand still"] {
        let mut scene = Scene::of("Archer 5 5", "Rival 6 5");
        scene.declare(&format!("Archer: {course} > Rival; Rival: Archer"));
        assert_eq!(scene.edges(), [Disadvantage, Normal]);
    }
    assert_eq!(Scene::of("Archer 5 5", "Rival 6 5").declare("Archer: Rival").edge(), Normal);
}

#[test]
fn a_grapple_disarm_has_the_upper_hand_and_can_only_disarm() {
    let mut scene = Scene::of("Dummy 5 5", "Rogue 6 5");
    scene.afflict_by("Rogue", Condition::Grappled, "Dummy").afflict_by(
        "Dummy",
        Condition::Grappled,
        "Rogue",
    );
    scene.declare("Dummy: Grapple Disarm > Rogue; Rogue: Dummy");
    assert_eq!(scene.edge(), Disadvantage);
    scene.asks("Dummy", "7d6", Advantage).wins("Dummy 5");
    assert!(!scene.offers("Minor injury") && !scene.offers("Trip"));
    assert_eq!((scene.pick("Disarm").held("Rogue").len(), scene.round()), (0, Some(2)));
}

#[test]
fn a_sneak_attack_has_advantage_on_one_who_is_off_guard_and_gives_the_attacker_away() {
    let mut scene = Scene::duel();
    assert_eq!(
        scene.conceal("Fighter").declare("Fighter: Dummy").edges(),
        [Advantage, Disadvantage]
    );
    assert_eq!(scene.declare("Fighter: Dummy").edges(), [Normal, Normal]);
}

#[test]
fn a_long_weapon_has_disadvantage_in_a_confined_space() {
    let corridor = [[0.0, 5.0, 20.0, 5.0], [0.0, 6.0, 20.0, 6.0]];
    for (walls, edge) in [(&corridor[..], Disadvantage), (&corridor[..1], Normal)] {
        let mut scene = Scene::walled(walls, "Halberdier 4 5", "Dummy 6 5");
        assert_eq!(scene.declare("Halberdier: Dummy").edge(), edge);
    }
}

#[test]
fn a_focused_shot_is_assisted_by_perception_and_has_one_use() {
    for (wins, edge) in [(4, Advantage), (3, Normal), (2, Disadvantage)] {
        let mut scene = Scene::of("Archer 1 5", "Dummy 6 5");
        assert!(scene.train("Archer", "Perception", 2).until("Archer").offers("Up to 3 targets"));
        assert!(!scene.pick("Focused Shot").offers("Up to 3 targets"));
        scene.pick("Dummy").asks("Archer", "5d6", Normal).wins(&format!("Archer {wins}"));
        assert_eq!(scene.edge(), edge);
    }
}

#[test]
fn a_charge_needs_a_run_of_ten_feet() {
    for (foe, can) in [("Dummy 7 5", false), ("Dummy 8 5", true)] {
        assert_eq!(Scene::of("Fighter 5 5", foe).until("Fighter").offers("Charge"), can);
    }
}

#[test]
fn a_charge_is_assisted_by_athletics_and_hinders_evasion() {
    let mut scene = Scene::of("Fighter 5 5", "Dummy 9 5, Archer 8 11");
    scene.train("Fighter", "Athletics", 2).declare("Fighter: Charge > Dummy; Archer: Fighter");
    scene.asks("Fighter", "5d6", Normal).wins("Fighter 4");
    assert_eq!([scene.edges(), scene.edges()], [[Advantage, Normal], [Normal, Disadvantage]]);
}

#[test]
fn a_brace_turns_a_charge() {
    for (lift, edges) in [(4, [Normal, Advantage]), (3, [Advantage, Normal])] {
        let mut scene = Scene::of("Fighter 5 5", "Rival 9 5");
        scene.train("Fighter", "Athletics", 1).train("Rival", "Lift", 1);
        scene.declare("Fighter: Charge > Rival; Rival: Brace > Fighter");
        assert_eq!(scene.wins(&format!("Fighter 4, Rival {lift}")).edges(), edges);
        assert_eq!(scene.at("Rival"), (9, 5));
    }
}

#[test]
fn pack_tactics_is_a_collaboration_that_needs_one_attacker_beside_the_foe() {
    for (party, rolls, edge) in [
        ("Archer 1 5, Fighter 7 5", "Archer 5, Fighter 3", Advantage),
        ("Archer 1 5, Fighter 7 5", "Archer 2, Fighter 3", Disadvantage),
        ("Archer 1 5, Fighter 20 5", "Archer 5, Fighter 3", Normal),
    ] {
        let mut scene = Scene::of(party, "Dummy 6 5");
        scene.train("Archer", "Teamwork", 2);
        scene.declare("Archer: Pack Tactics > Dummy; Fighter: Pack Tactics > Dummy");
        scene.wins(rolls).asks("Archer", "7d6", edge);
    }
}

#[test]
fn a_formation_helps_those_who_stand_side_by_side() {
    for (party, edge) in [("Fighter 5 5, Rival 5 6", Advantage), ("Fighter 5 5, Rival 7 5", Normal)]
    {
        let mut scene = Scene::of(party, "Dummy 6 5");
        scene
            .train("Fighter", "Teamwork", 2)
            .declare("Fighter: Formation > Dummy; Rival: Formation > Dummy");
        assert_eq!(scene.wins("Fighter 5, Rival 3").edges(), [edge, Normal]);
        scene.asks("Rival", "8d6", edge);
    }
}

#[test]
fn footwork_cancels_slippery_ground_as_in_the_oil_example() {
    let mut scene = Scene::of("Rogue 5 5", "Dummy 6 5");
    scene.declare("Rogue: Add/Disadvantage > Footwork > Dummy").wins("Rogue 4");
    assert_eq!(scene.edge(), Normal);
    scene.logged("(assist cancels the GM)");
}

#[test]
fn athletics_assists_evasion() {
    let mut scene = Scene::duel();
    scene.train("Dummy", "Athletics", 1).declare("Fighter: Dummy; Dummy: Other > Sprint > Go");
    assert_eq!(scene.wins("Dummy 4").edges(), [Normal, Advantage]);
}
