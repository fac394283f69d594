//! Hiding and searching.

use super::*;

#[test]
fn nobody_hides_in_plain_view() {
    archery().declare("Archer: Hide > Go").logged("Archer gives up hiding: Dummy has a clear view");
}

#[test]
fn hiding_in_dim_light_must_beat_perception() {
    for (wins, hides) in [(2, false), (3, true)] {
        let mut scene = archery();
        scene.light(Ambient::Dim).declare("Archer: Hide > Go").asks("Dummy", "3d6", Disadvantage);
        assert_eq!(
            scene.wins(&format!("Dummy 2, Archer {wins}")).sheet("Archer").posture.hiding,
            hides
        );
    }
}

#[test]
fn the_odds_of_hiding_are_those_of_the_place_that_it_goes_to() {
    let d6 = |wins_from| enumerate(&[6; 3], wins_from);
    let mut scene = archery();
    scene.hero("Archer", 1).order(Order::Scene(SceneOrder::Terrain(
        vec![[1, 8]],
        Some(Terrain { haze: Haze::Thin, ..default() }),
    )));
    let exposed = scene.until("Archer").pick("Hide").button("Go").chance.unwrap();
    assert_eq!((exposed.of_success, &*exposed.effect), (0.0, "Dummy has a clear view"));
    assert_near(odds(scene.pick("@1 8"), "Go"), chance_that(&d6(4), &d6(5), |a, b| a > b));
    assert_near(odds(scene.pick("Destiny (1)"), "Go"), chance_that(&d6(3), &d6(5), |a, b| a > b));
    assert_eq!(scene.pick("Go").edges(), [Disadvantage, Advantage]);
}

#[test]
fn the_odds_of_a_search_are_exact() {
    let mut scene = archery();
    scene.light(Ambient::Dim).train("Dummy", "Stealth", 1).conceal("Dummy").until("Archer");
    let expected = chance_that(&enumerate(&[6; 3], 5), &enumerate(&[6; 4], 4), |a, b| a > b);
    assert_near(odds(&mut scene, "Go"), expected);
}

#[test]
fn the_gm_lets_one_hide_in_plain_view() {
    let mut scene = archery();
    scene.declare("Archer: Hide > Add/Out of view > Add/Advantage > Go").wins("Dummy 0");
    assert!(scene.asks("Archer", "3d6", Advantage).wins("Archer 1").sheet("Archer").posture.hiding);
}

#[test]
fn a_hiding_foe_leaves_no_gap_in_the_reachable_ground_but_is_not_walked_onto() {
    let mut scene = Scene::of("Archer 5 5", "Dummy 8 5");
    scene.light(Ambient::Dim).conceal("Dummy").until("Archer");
    assert_eq!(["8 5", "9 5"].map(|to| scene.cost(to)), ["15 ft of 30 ft", "20 ft of 30 ft"]);
    assert_eq!(scene.pick("Other > @8 5 > Go").round(), Some(2));
    assert_eq!([scene.at("Archer"), scene.at("Dummy")], [(7, 5), (8, 5)]);
}

#[test]
fn a_search_must_beat_stealth_and_then_attacks() {
    for (wins, attacks) in [(2, 0), (3, 1)] {
        let mut scene = archery();
        assert!(
            !scene
                .strip(8..=8, obstacle(Cover::Half))
                .conceal("Dummy")
                .until("Archer")
                .offers("Dummy")
        );
        scene.pick("Search").wins(&format!("Dummy 2, Archer {wins}"));
        assert_eq!(
            (scene.mentions("Light Bow on Dummy"), scene.sheet("Dummy").posture.hiding),
            (attacks, attacks == 0)
        );
    }
}

#[test]
fn a_hiding_foe_is_absent_from_the_players_view() {
    let mut scene = archery();
    scene
        .light(Ambient::Dim)
        .order(Order::Scene(SceneOrder::Fog { area: FogArea::Everything, reveal: true }));
    let figures = |scene: &Scene| {
        scene.table.view().for_players().figures.into_iter().map(|it| it.name).collect::<Vec<_>>()
    };
    assert_eq!(figures(&scene), ["Archer", "Dummy"]);
    scene.conceal("Dummy").conceal("Archer").until("Archer");
    assert_eq!(figures(&scene), ["Archer"]);
    assert!(!format!("{:?}", scene.table.view().for_players()).contains("Dummy"));
}
