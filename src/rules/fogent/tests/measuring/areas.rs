//! Areas, and whom they catch.

use super::*;

#[test]
fn a_cone_grows_with_the_pool() {
    assert_eq!(Area::Sphere(2.5, 2.5).describe(7), "20 ft sphere");
    let breath = r#"Roll(name: "Breath", skill: "Will", damage: [Fire], areas: [(Cone(2.5, 2.5), Normal)], grips: [(dice: 3)])"#;
    for (will, caught) in [(0, "Mage: Breath on Dummy"), (4, "Mage: Breath on Dummy, Rival")] {
        let mut scene = Scene::of("Mage 5 5", "Dummy 6 5, Rival 9 5, Slinger 5 7");
        scene
            .grant("Mage", breath)
            .train("Mage", "Will", will)
            .declare("Mage: Breath > Stay > @12 5 > Go");
        assert_eq!(scene.log.last().unwrap(), caught);
    }
}

/// A grenade is thrown 40 ft, to the end of the first band.
fn grenade(mut scene: Scene) -> Scene {
    scene.train("Mage", "Exotic Ranged", 5).give("Mage", "Grenade", 1, Stowed::Held);
    scene.declare("Mage: Grenade > Stay > @9 5 > Go");
    scene
}

#[test]
fn one_roll_is_read_afresh_for_each_ring_of_a_grenade() {
    let mut scene =
        grenade(Scene::of("Mage 1 5", "Dummy 9 6, Rival 12 5, Fighter 9 11, Slinger 17 5"));
    scene.logged("Mage: Grenade on Dummy, Rival, Fighter").faces("6 5 4 1 1 1 1 1 1 1 1 1");
    for (name, levels) in [("Dummy", 3), ("Rival", 2), ("Fighter", 1)] {
        scene.wins(&format!("{name} 0")).logged(&format!("Combat {levels} of 12"));
        if scene.offers("Nothing more") {
            scene.pick("Nothing more");
        }
    }
    assert_eq!((scene.round(), scene.sheet("Mage").gear.stacks.len()), (Some(2), 0));
}

#[test]
fn an_area_catches_friends_and_stops_at_walls() {
    let scene =
        Scene::walled(&[[11.0, 0.0, 11.0, 12.0]], "Mage 1 5, Fighter 9 4", "Dummy 9 6, Rival 11 5");
    assert_eq!(grenade(scene).log.last().unwrap(), "Mage: Grenade on Fighter, Dummy");
}

/// The grenade of [`grenade`], aimed but not yet declared.
fn aimed(party: &str, foes: &str) -> Scene {
    let mut scene = Scene::of(party, foes);
    scene.train("Mage", "Exotic Ranged", 5).give("Mage", "Grenade", 1, Stowed::Held);
    scene.until("Mage").pick("Grenade > Stay > @9 5");
    scene
}

#[test]
fn an_area_on_the_ground_shows_the_odds_on_each_before_it_is_declared() {
    let mut scene = aimed("Mage 1 5", "Dummy 9 5, Rival 6 6, Slinger 19 5");
    let odds = |scene: &Scene, name| {
        let (Prompt::Decide(menu), id) = (scene.prompt(), scene.id(name)) else {
            panic!("nothing is asked")
        };
        menu.buttons.into_iter().find(|it| it.role == Role::Target(id)).and_then(|it| it.chance)
    };
    let (centred, outer) = (odds(&scene, "Dummy").unwrap(), odds(&scene, "Rival").unwrap());
    assert_eq!(odds(&scene, "Slinger"), None);
    assert_eq!(scene.labels()[..3], ["Dummy", "Rival", "Declare"]);
    let inner = odds(scene.pick("@6 6"), "Rival").unwrap();
    assert!(inner.of_success > outer.of_success, "{inner:?} {outer:?}");
    assert_eq!(odds(scene.pick("Back"), "Dummy"), Some(centred));
    assert_eq!(scene.mentions("Grenade"), 0);
}

#[test]
fn the_players_cannot_tell_that_an_area_catches_a_foe_round_a_corner() {
    let [caught, clear] = [("Rival 9 8", true), ("Rival 20 11", false)].map(|(foe, is_caught)| {
        let mut scene = Scene::walled(&[[8.0, 6.0, 8.0, 12.0]], "Mage 1 5", foe);
        scene.train("Mage", "Exotic Ranged", 5);
        scene.give("Mage", "Grenade", 1, Stowed::Held).until("Mage").pick("Grenade > Stay > @9 5");
        assert_eq!(scene.offers("Area spares/Rival"), is_caught);
        let options = scene.table.view().for_players().options.into_iter();
        options.map(|it| (it.label, it.hint)).collect::<Vec<_>>()
    });
    assert!(!caught.is_empty());
    assert_eq!(caught, clear);
}

#[test]
fn the_gm_overrules_whom_an_area_catches() {
    for (picks, caught) in [
        ("Area spares/Fighter", "Dummy"),
        ("Area catches/Slinger", "Fighter, Dummy, Slinger"),
        ("Area spares/Dummy > Area spares/Dummy", "Fighter, Dummy"),
        ("Area spares/Dummy > Back > @9 5", "Fighter, Dummy"),
    ] {
        let mut scene = aimed("Mage 1 5, Fighter 9 4", "Dummy 9 6, Slinger 19 5");
        scene.declare(&format!("Mage: {picks} > Go"));
        assert_eq!(scene.log.last().unwrap(), &format!("Mage: Grenade on {caught}"));
    }
}

#[test]
fn the_preview_of_an_area_names_no_hiding_foe() {
    for is_hiding in [false, true] {
        let mut scene = Scene::of("Mage 1 5, Fighter 9 4", "Dummy 9 5, Rival 9 6");
        scene.light(Ambient::Dim).train("Mage", "Exotic Ranged", 5);
        scene.give("Mage", "Grenade", 1, Stowed::Held);
        if is_hiding {
            scene.conceal("Rival");
        }
        let hint = scene.until("Mage").pick("Grenade > Stay").button("Dummy").hint;
        assert_eq!(
            (hint.contains("Fighter"), hint.contains("Rival")),
            (true, !is_hiding),
            "{hint}"
        );
        assert_eq!(scene.pick("@9 5").offers("Rival"), !is_hiding);
    }
}

#[test]
fn one_who_sees_an_area_declared_can_be_out_of_it_first() {
    let mut scene = Scene::of("Rogue 5 5", "Mage 3 5");
    scene.give("Mage", "Fire Flask", 1, Stowed::Held).fight().pick("Fire Flask > Stay > @5 5 > Go");
    assert!(matches!(scene.seen("Mage").card.bearing.sketches[..], [Sketch::Area(_)]));
    scene.pick("Other > @9 5 > Go");
    assert_eq!((scene.round(), scene.mentions("Fire Flask on")), (Some(2), 0));
}

#[test]
fn a_throw_at_the_ground_is_made_from_where_it_was_aimed() {
    let mut scene = Scene::of("Mage 1 5", "Dummy 20 5");
    scene.give("Mage", "Fire Flask", 1, Stowed::Held).declare("Mage: Fire Flask > @3 5 > Go");
    assert_eq!(scene.logged("Mage: Fire Flask").at("Mage"), (1, 5));
}
