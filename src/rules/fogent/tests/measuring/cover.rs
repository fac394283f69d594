//! Cover, height and light.

use super::*;

#[test]
fn half_cover_takes_one_level_and_three_quarters_three() {
    for (cover, level) in [(Cover::None, 4), (Cover::Half, 3), (Cover::ThreeQuarters, 1)] {
        assert_eq!(shot(archery().strip(8..=8, obstacle(cover)), "Stay > Dummy"), [level]);
    }
    assert_eq!(shot(archery().strip(2..=2, obstacle(Cover::Half)), "Stay > Dummy"), [4]);
}

#[test]
fn a_creature_is_half_cover_and_only_the_best_cover_counts() {
    let crowded = || Scene::of("Archer 1 5, Fighter 6 5", "Dummy 9 5");
    assert_eq!(
        crowded().until("Archer").button("Dummy").hint,
        "40 ft away, half cover (a creature)"
    );
    assert_eq!(shot(&mut crowded(), "Stay > Dummy"), [3]);
    assert_eq!(shot(crowded().strip(8..=8, obstacle(Cover::ThreeQuarters)), "Stay > Dummy"), [1]);
}

#[test]
fn a_wall_covers_as_much_as_it_hides_and_full_cover_cannot_be_shot_at() {
    let behind = |end| Scene::walled(&[[9.0, 0.0, 9.0, end]], "Archer 1 5", "Dummy 9 5");
    assert_eq!([5.0, 5.5, 5.75].map(|end| shot(&mut behind(end), "Stay > Dummy")), [[4], [3], [1]]);
    let mut scene = behind(12.0);
    assert_eq!(
        scene.until("Archer").pick("Stay").button("Dummy").hint,
        "40 ft away, full cover (a wall)"
    );
    assert_eq!(scene.pick("Dummy").round(), Some(2));
}

#[test]
fn high_ground_takes_more_height_for_a_shot_than_for_a_blade() {
    let raised = |height| Terrain { height, ..default() };
    assert_eq!(Scene::duel().strip(5..=5, raised(1)).declare("Fighter: Dummy").edge(), Advantage);
    assert_eq!(
        Scene::duel().strip(6..=6, raised(1)).declare("Fighter: Stay > Dummy").edge(),
        Normal
    );
    for (height, edge) in [(1, Normal), (2, Advantage)] {
        assert_eq!(archery().strip(0..=1, raised(height)).declare("Archer: Dummy").edge(), edge);
    }
}

#[test]
fn darkness_and_thick_fog_are_as_blindness_and_dim_light_is_not() {
    let edges = |scene: &mut Scene| scene.declare("Archer: Dummy").edges();
    let fog = |haze| Terrain { haze, ..default() };
    assert_eq!(edges(archery().light(Ambient::Dim)), [Normal, Normal]);
    assert_eq!(edges(archery().light(Ambient::Dark)), [Disadvantage, Disadvantage]);
    assert_eq!(edges(archery().strip(5..=5, fog(Haze::Thin))), [Normal, Normal]);
    assert_eq!(edges(archery().strip(5..=5, fog(Haze::Thick))), [Disadvantage, Disadvantage]);
}

#[test]
fn darkvision_blindsight_and_a_torch_each_serve_as_far_as_they_reach() {
    for (effect, edge) in [
        ("Darkvision(60)", Normal),
        ("Darkvision(30)", Disadvantage),
        ("Blindsight(40)", Normal),
        ("Blindsight(30)", Disadvantage),
    ] {
        let mut scene = archery();
        assert_eq!(
            scene.light(Ambient::Dark).grant("Archer", effect).declare("Archer: Dummy").edge(),
            edge,
            "{effect}"
        );
    }
    let mut scene = Scene::of("Archer 1 5", "Dummy 12 5");
    scene.light(Ambient::Dark).give("Dummy", "Torch", 1, Stowed::Held);
    assert_eq!(scene.declare("Archer: Dummy").edges(), [Normal, Disadvantage]);
}
