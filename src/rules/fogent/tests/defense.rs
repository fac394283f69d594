//! From victory levels to an injury: Defense, resistance, weakness, and STR and INT points.

use super::*;
use crate::rules::fogent::terms::Switch;
use DamageType::*;

/// The injuries that these levels leave on a Dummy with these effects.
fn harmed(effects: &str, levels: u8, kind: DamageType) -> Vec<u8> {
    Scene::duel().grant("Dummy", effects).harm("Dummy", levels, kind).injuries("Dummy")
}

fn wearing(items: &[&str]) -> Scene {
    let mut scene = Scene::duel();
    scene.train("Dummy", "Lift", 5);
    for item in items {
        scene.give("Dummy", item, 1, Stowed::Worn);
    }
    scene
}

#[test]
fn each_of_the_eighteen_damage_types_meets_armor_endurance_or_will() {
    let book: [(&[DamageType], u8); 3] = [
        (&[Slash, Pierce, Bludgeon, Hew, Ballistic, Shockwave, Fire, Electric, Radiant, Acid], 3),
        (&[Cold, Silver, Poison, Necrotic, Bleed, Suffocation], 2),
        (&[Psychic, Spiritual], 1),
    ];
    assert_eq!(book.map(|(kinds, _)| kinds).concat(), DamageType::ALL);
    let mut scene = wearing(&["Gambeson Armor"]);
    scene.train("Dummy", "Endurance", 1).train("Dummy", "Will", 3);
    for (kinds, level) in book {
        for kind in kinds {
            assert_eq!(scene.harm("Dummy", 4, *kind).injuries("Dummy"), [level], "{kind}");
            scene.edit("Dummy", |it| it.injuries.0.clear());
        }
    }
}

#[test]
fn fatigue_is_suffocation() {
    assert_eq!(harmed("Resistance(Only(Fatigue), Minor)", 4, Suffocation), [2]);
}

#[test]
fn layers_are_added_and_then_rounded_down() {
    let cases: [(&[&str], u8); 4] = [
        (&["Gambeson Jacket"], 5),
        (&["Gambeson Jacket", "Chainmail Shirt"], 4),
        (&["Leather Cap", "Leather Cuirass", "Leather Greaves", "Leather Bracers"], 3),
        (&["Gambeson Armor", "Chainmail Armor"], 1),
    ];
    for (items, level) in cases {
        assert_eq!(wearing(items).harm("Dummy", 5, Slash).injuries("Dummy"), [level], "{items:?}");
    }
}

#[test]
fn armor_goes_two_layers_deep() {
    let layers = r#"worn: ["Gambeson Jacket", "Chainmail Shirt", "Breastplate"]"#;
    assert_eq!(build(1, layers, false).unwrap_err(), "at most 2 layers of armor go on the body");
}

#[test]
fn a_shield_counts_only_in_the_hand() {
    for (stowed, kind, level) in [
        (Stowed::Held, Slash, 1),
        (Stowed::Held, Fire, 2),
        (Stowed::Held, Ballistic, 3),
        (Stowed::Carried, Slash, 3),
    ] {
        let mut scene = Scene::duel();
        assert_eq!(
            scene
                .give("Dummy", "Medium Shield", 1, stowed)
                .harm("Dummy", 3, kind)
                .injuries("Dummy"),
            [level]
        );
    }
}

#[test]
fn penetration_lessens_defense_but_never_below_nothing() {
    for (penetration, injuries) in [(0, vec![]), (2, vec![2]), (9, vec![3])] {
        let mut scene = wearing(&["Chainmail Armor"]);
        scene.run(GmOrder::Harm {
            who: vec![scene.id("Dummy")],
            levels: 3,
            kind: Pierce,
            penetration,
        });
        assert_eq!(scene.injuries("Dummy"), injuries);
    }
}

#[test]
fn any_number_of_levels_go_on_one_injury_to_get_through_armor() {
    assert_eq!(wearing(&["Plate Armor"]).victory(8).pick("Go").injuries("Dummy"), [3]);
    assert_eq!(harmed("", 9, Slash), [5]);
}

#[test]
fn the_poison_example() {
    for (rolled, injuries) in
        [(None, vec![1]), (Some("Dummy 3"), vec![]), (Some("Dummy 1"), vec![2])]
    {
        let mut scene = Scene::duel();
        scene.hero("Dummy", 0).train("Dummy", "Endurance", 2).harm("Dummy", 3, Poison);
        match rolled {
            None => scene.pick("Go on"),
            Some(wins) => scene.pick("Roll Endurance in place of its static 2 wins").wins(wins),
        };
        assert_eq!(scene.injuries("Dummy"), injuries);
    }
}

#[test]
fn the_wins_of_a_defending_skill_stand_for_the_round() {
    let mut scene = Scene::duel();
    scene.hero("Dummy", 0).fight().harm("Dummy", 3, Poison);
    scene
        .pick("Roll Endurance in place of its static 1 win")
        .wins("Dummy 3")
        .harm("Dummy", 3, Cold);
    assert_eq!(scene.mentions("Dummy is unharmed"), 2);
    assert_eq!(scene.declare("").harm("Dummy", 3, Cold).pick("Go on").injuries("Dummy"), [2]);
}

#[test]
fn resistance_takes_victory_levels_away() {
    for (degree, injuries) in [("Minor", 4), ("Medium", 3), ("Serious", 2), ("Fatal", 1)] {
        assert_eq!(harmed(&format!("Resistance(Only(Fire), {degree})"), 5, Fire), [injuries]);
    }
    assert!(harmed("Resistance(Only(Fire), Complete)", 30, Fire).is_empty());
    assert_eq!(harmed("Resistance(Only(Fire), Complete)", 2, Acid), [2]);

    let mut scene = Scene::duel();
    scene.grant("Dummy", "Resistance(Only(Slash), Minor)").victory(3);
    assert!(scene.offers("Grapple") && !scene.offers("Trip"));
}

#[test]
fn weakness_worsens_only_an_injury_that_gets_past_defense() {
    let effects = "Defense(Physical, 2), Weakness(Only(Fire), Medium)";
    assert_eq!([2, 3, 6].map(|levels| harmed(effects, levels, Fire)), [vec![], vec![3], vec![5]]);
}

/// A torch, which deals bludgeon or fire, wins three levels against Defense 2 from blows.
fn torched(averaging: bool) -> Scene {
    let mut scene = Scene::duel();
    scene
        .run(GmOrder::Switch(Switch::AverageDefense, averaging))
        .grant("Dummy", "Defense(Blows, 2)");
    scene.give("Fighter", "Torch", 1, Stowed::Held).declare("Fighter: Torch > Dummy");
    scene.wins("Fighter 3, Dummy 0");
    scene
}

#[test]
fn with_two_damage_types_the_attacker_picks_unless_defense_is_averaged() {
    torched(false).pick("Go").logged("Dummy: Serious injury (fire)");
    torched(false).pick("bludgeon > Go").logged("Dummy: Minor injury (bludgeon)");
    assert_eq!(torched(true).pick("Go").injuries("Dummy"), [2]);
}

#[test]
fn a_str_point_takes_off_a_level_once_in_a_fight() {
    let mut scene = Scene::duel();
    scene.hero("Dummy", 0).edit("Dummy", |it| it.attributes.str = 1);
    scene.victory(2).pick("Use a STR point (1 left) > Go").victory(2).pick("Go");
    assert_eq!(scene.injuries("Dummy"), [1, 2]);
    assert!(
        scene.order(Order::EndConflict).harm("Dummy", 1, Slash).offers("Use a STR point (1 left)")
    );
}

#[test]
fn outside_a_fight_points_work_on_every_injury() {
    let mut scene = Scene::duel();
    scene.edit("Dummy", |it| it.attributes.str = 1).harm("Dummy", 2, Slash).harm("Dummy", 2, Slash);
    assert_eq!(scene.injuries("Dummy"), [1, 1]);
}

#[test]
fn int_points_are_for_the_mind_and_str_points_for_the_body() {
    // Will is 2d6 to 4d6 here, and its static wins come off too.
    for (str, int, kind, level) in [
        (0, 1, Psychic, 1),
        (1, 0, Psychic, 3),
        (0, -1, Spiritual, 4),
        (0, 1, Slash, 4),
        (-1, 0, Slash, 5),
    ] {
        let mut scene = Scene::duel();
        scene.edit("Dummy", |it| (it.attributes.str, it.attributes.int) = (str, int));
        assert_eq!(scene.harm("Dummy", 4, kind).injuries("Dummy"), [level], "{str} {int} {kind}");
    }
}

#[test]
fn the_gm_may_add_a_level_for_a_heros_low_str_once_in_a_fight() {
    let mut scene = Scene::duel();
    scene.hero("Dummy", 0).edit("Dummy", |it| it.attributes.str = -1);
    scene.victory(1).pick("Add a level for its low STR > Go").victory(1).pick("Go");
    assert_eq!(scene.injuries("Dummy"), [2, 1]);
}
