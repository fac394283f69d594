//! Speeds, the ground, who closes first, and mounts.

use super::*;
use crate::{map::Diagonals, table::Setup};

fn walker() -> Scene {
    Scene::of("Fighter 2 5", "Dummy 25 11")
}

fn costs<const N: usize>(scene: &mut Scene, cells: [&str; N]) -> [String; N] {
    scene.until("Fighter");
    cells.map(|cell| scene.cost(cell))
}

#[test]
fn speeds_come_from_dexterity_and_athletics() {
    let creature = sheet(
        r#"skills: [("Dexterity", 1), ("Athletics", 2)],
        traits: [(name: "Gift", effects: [Moves(Flight), Moves(Aquatic)])]"#,
    );
    let speeds =
        Gait::ALL.map(|gait| creature.stats().speed(gait, None).map(|s| (s.dexterity, s.total)));
    assert_eq!(
        speeds,
        [(10.0, 47.5), (10.0, 35.0), (10.0, 35.0), (20.0, 70.0), (10.0, 47.5)].map(Some)
    );
    assert_eq!(sheet("").stats().speed(Gait::Flight, None), None);
}

#[test]
fn a_creature_reaches_its_speed_and_twice_that_with_a_dash() {
    let mut scene = walker();
    assert_eq!(
        costs(&mut scene, ["8 5", "9 5", "14 5", "15 5"]),
        ["30 ft of 30 ft", "Dash: 35 ft of 60 ft", "Dash: 60 ft of 60 ft", "out of reach"]
    );
    assert_eq!(scene.pick("@14 5 > Go").logged("Fighter: Dash").at("Fighter"), (14, 5));
}

#[test]
fn an_injury_slows_a_move_that_is_already_declared() {
    let mut scene = Scene::of("Archer 1 1", "Dummy 5 5");
    scene.declare("Dummy: Other > @11 5 > Go; Archer: Dummy").wins("Archer 1, Dummy 0").pick("Go");
    assert_eq!(scene.at("Dummy"), (9, 5));
}

#[test]
fn difficult_ground_costs_double() {
    let mut scene = walker();
    scene.strip(3..=4, Terrain { rough: true, ..default() });
    assert_eq!(costs(&mut scene, ["4 5", "6 5"]), ["20 ft of 30 ft", "30 ft of 30 ft"]);
}

#[test]
fn water_is_crossed_at_swimming_speed() {
    let water = Terrain { water: true, ..default() };
    // 15 ft at 22.5 is two thirds of the round.
    assert_eq!(costs(walker().strip(3..=5, water), ["5 5"]), ["20 ft of 30 ft"]);
    assert_eq!(
        costs(walker().strip(3..=5, water).grant("Fighter", "Moves(Aquatic)"), ["5 5"]),
        ["15 ft of 30 ft"]
    );
}

#[test]
fn half_a_round_of_walking_leaves_half_a_round_of_climbing() {
    // Of the 7.5 ft that are left at speed 15, a ledge of 5 ft fits and one of 10 ft does not.
    for (height, cost) in [(1, "25 ft of 30 ft"), (2, "Dash: 35 ft of 60 ft")] {
        let mut scene = walker();
        scene.grant("Fighter", "Speed(gait: Climb, base: 15, dexterity: 0, athletics: 0)");
        assert_eq!(costs(scene.strip(5..=9, Terrain { height, ..default() }), ["5 5"]), [cost]);
    }
}

#[test]
fn a_flier_ignores_the_ground_and_is_out_of_melee_reach() {
    let mut scene = walker();
    scene
        .grant("Fighter", "Moves(Flight)")
        .strip(3..=20, Terrain { rough: true, water: true, ..default() });
    assert_eq!(costs(&mut scene, ["11 5"]), ["45 ft of 45 ft"]);

    let mut scene = Scene::duel();
    scene
        .grant("Dummy", "Moves(Flight)")
        .declare("Dummy: Other > 20 ft > Go")
        .declare("Fighter: Attack > Dummy");
    assert_eq!(
        (scene.seen("Dummy").body.elevation, scene.round(), scene.mentions("Blade on")),
        (4, Some(3), 0)
    );
}

#[test]
fn a_flier_that_is_tripped_falls() {
    let mut scene = Scene::duel();
    scene.drop_from("Dummy", 6).logged("Dummy falls 30 ft");
    assert_eq!((scene.injuries("Dummy"), scene.seen("Dummy").body.elevation), (vec![3], 0));
}

#[test]
fn a_diagonal_is_its_true_length_unless_the_gm_chooses_otherwise() {
    assert_eq!(costs(&mut walker(), ["5 8"]), ["21.2 ft of 30 ft"]);
    for (diagonals, expected) in [
        (Diagonals::Even, ["5 ft of 30 ft", "10 ft of 30 ft", "15 ft of 30 ft", "20 ft of 30 ft"]),
        (
            Diagonals::Alternating,
            ["5 ft of 30 ft", "15 ft of 30 ft", "20 ft of 30 ft", "30 ft of 30 ft"],
        ),
    ] {
        let mut scene = walker();
        assert_eq!(
            costs(scene.configure(Setup { diagonals, ..default() }), ["3 6", "4 7", "5 8", "6 9"]),
            expected
        );
    }
}

#[test]
fn a_wall_is_walked_round_and_a_foe_holds_a_corridor() {
    let mut scene = Scene::walled(&[[3.0, 0.0, 3.0, 12.0]], "Fighter 2 5", "Dummy 25 11");
    assert_eq!(costs(&mut scene, ["3 5"]), ["out of reach"]);

    let mut scene = Scene::walled(&[[4.0, 3.0, 4.0, 8.0]], "Fighter 3 5", "Dummy 4 5");
    scene.declare("Fighter: Dummy").asks("Fighter", "8d6", Normal);
    assert!(scene.at("Fighter").0 >= 4);

    let corridor = [[0.0, 5.0, 26.0, 5.0], [0.0, 6.0, 26.0, 6.0]];
    assert_eq!(
        costs(&mut Scene::walled(&corridor, "Fighter 2 5", "Dummy 4 5"), ["5 5"]),
        ["out of reach"]
    );
    assert_eq!(
        costs(&mut Scene::walled(&corridor, "Fighter 2 5, Mage 4 5", "Dummy 20 5"), ["5 5"]),
        ["15 ft of 30 ft"]
    );
}

#[test]
fn an_attacker_closes_in_and_falls_short_of_what_is_too_far() {
    let mut scene = Scene::of("Fighter 2 5", "Dummy 10 5");
    assert_eq!((scene.declare("Fighter: Dummy").at("Fighter").0, scene.round()), (8, Some(2)));
    scene.declare("Fighter: Dummy").asks("Fighter", "8d6", Normal).wins("Fighter 0, Dummy 0");
    assert_eq!((scene.round(), scene.mentions("Nobody was in reach of Fighter")), (Some(3), 1));
}

/// Dexterity speeds of 15 and 10 ft, as in the book's examples.
fn rogue_and_archer(rogue: &str) -> Scene {
    let mut scene = Scene::of(rogue, "Archer 8 5");
    scene.train("Archer", "Dexterity", 1).declare("Archer: Keep away > Rogue; Rogue: Archer");
    scene
}

#[test]
fn from_five_feet_the_knife_closes_first() {
    for rogue in ["Rogue 7 5", "Rogue 6 5"] {
        let mut scene = rogue_and_archer(rogue);
        assert_eq!([scene.at("Rogue"), scene.at("Archer")], [(7, 5), (8, 5)]);
        scene.wins("Rogue 0").asks("Archer", "7d6", Disadvantage).wins("Archer 0");
        let [rogue, archer] = [scene.at("Rogue"), scene.at("Archer")];
        assert_eq!(
            (rogue.0 - archer.0).abs().max((rogue.1 - archer.1).abs()),
            1,
            "it stays on the archer"
        );
    }
}

#[test]
fn from_fifteen_feet_the_arrow_flies_first_at_ten() {
    let mut scene = rogue_and_archer("Rogue 5 5");
    assert_eq!([scene.at("Rogue"), scene.at("Archer")], [(6, 5), (8, 5)]);
    scene
        .asks("Archer", "7d6", Normal)
        .wins("Archer 1")
        .asks("Rogue", "6d6", Normal)
        .wins("Rogue 0");
    assert_eq!((scene.pick("Go").round(), scene.mentions("on Archer")), (Some(2), 0));
}

#[test]
fn the_quicker_slips_away_and_the_faster_runs_it_down() {
    for (athletics, attacks) in [(0, 0), (5, 1)] {
        let mut scene = Scene::of("Rogue 6 5", "Fighter 5 5");
        scene
            .train("Fighter", "Athletics", athletics)
            .declare("Fighter: Rogue; Rogue: Other > @13 5 > Go");
        assert_eq!((scene.at("Rogue"), scene.mentions("Blade on Rogue")), ((13, 5), attacks));
    }
}

#[test]
fn reach_strikes_first_at_one_who_closes_in() {
    let mut scene = Scene::of("Fighter 2 5", "Halberdier 7 5");
    scene.declare("Fighter: Halberdier; Halberdier: Stay > Fighter");
    assert_eq!(scene.at("Fighter").0, 5);
    scene.wins("Halberdier 2").asks("Fighter", "3d6", Normal).wins("Fighter 2");
    assert_eq!(scene.asks("Fighter", "8d6", Normal).at("Fighter").0, 6);
}

#[test]
fn the_quicker_catches_the_knight_before_it_leaves_the_mud() {
    let mut scene = Scene::of("Rogue 4 5", "Rival 6 5");
    scene.strip(6..=7, Terrain { rough: true, ..default() });
    scene.declare("Rival: @5 5 > Rogue; Rogue: Rival").asks("Rogue", "6d6", Normal);
    assert_eq!([scene.at("Rogue").0, scene.at("Rival").0], [5, 6]);
}

#[test]
fn a_blade_reaches_across_a_corner() {
    Scene::of("Fighter 5 5", "Dummy 6 6")
        .declare("Fighter: Stay > Dummy")
        .asks("Fighter", "8d6", Normal);
}

fn mounted() -> Scene {
    let mut scene = Scene::of("Rogue 2 5, Steed 3 5", "Dummy 10 5");
    scene.run(GmOrder::Mount(scene.id("Rogue"), Some(scene.id("Steed"))));
    scene
}

#[test]
fn a_mount_moves_with_its_riders_dexterity_and_gives_high_ground() {
    let mut scene = mounted();
    // Six dice of the rider's Dexterity, and six of the mount's Athletics.
    assert!(scene.until("Rogue").cost("7 8").ends_with("of 60 ft"));
    assert_eq!(scene.pick("Dummy").edge(), Advantage);
    assert_eq!(scene.at("Rogue"), scene.at("Steed"));
}

#[test]
fn an_injury_to_rider_or_mount_takes_a_check_of_its_level_to_stay_on() {
    for (injured, wins, stays) in [("Rogue", 2, true), ("Rogue", 1, false), ("Steed", 1, false)] {
        let mut scene = mounted();
        scene.harm(injured, 2, DamageType::Slash).wins(&format!("Rogue {wins}"));
        assert_eq!(
            [scene.sheet("Rogue").posture.mount.is_some(), scene.is("Rogue", Condition::Prone)],
            [stays, !stays]
        );
    }
    mounted()
        .train("Rogue", "Riding", 5)
        .harm("Steed", 1, DamageType::Slash)
        .asks("Rogue", "8d6", Normal);
}

#[test]
fn mounting_and_dismounting_are_declared() {
    let mut scene = Scene::of("Rogue 2 5, Steed 3 5", "Dummy 20 5");
    scene.order(Order::Change(vec![(
        scene.id("Steed"),
        crate::table::Change::Move(Vec2::new(4.0, 6.0)),
    )]));
    scene.declare("Rogue: Other > Mount Steed > Go").logged("Rogue mounts Steed");
    scene.declare("Rogue: Other > Dismount > Go").logged("Rogue is on foot");
    let (x, y) = scene.at("Rogue");
    assert!(
        !((3..=4).contains(&x) && (5..=6).contains(&y)),
        "it is beside its mount, not under it"
    );
}

#[test]
fn a_lost_leg_halves_walking_speed() {
    let walking = |prize| {
        let mut scene = Scene::duel();
        scene.train("Dummy", "Athletics", 5).victory(4).pick(prize);
        scene.sheet("Dummy").stats().speed(Gait::Terrestrial, None).unwrap().total
    };
    assert_eq!(["Sever an arm", "Sever a leg"].map(walking), [37.5, 18.75]);
}
