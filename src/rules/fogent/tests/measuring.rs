//! What the map works out: range, areas, cover, height, light and hiding, and the GM's last word.

use super::*;
use crate::{
    map::Haze,
    rules::fogent::measures::{Area, Range},
    table::{AnyTable, FogArea, Prompt, Role, SceneOrder, Sketch},
};

fn archery() -> Scene {
    Scene::of("Archer 1 5", "Dummy 9 5")
}

/// The injury that a shot leaves when it wins by four.
fn shot(scene: &mut Scene, picks: &str) -> Vec<u8> {
    scene
        .declare(&format!("Archer: {picks}"))
        .wins("Archer 4, Dummy 0")
        .pick("Go")
        .injuries("Dummy")
}

fn obstacle(cover: Cover) -> Terrain {
    Terrain { cover, ..default() }
}

#[test]
fn long_range_with_seven_dice() {
    assert_eq!(Range::Long.describe(7), "140 / 280 / 420 ft");
    let bands = [140.0, 141.0, 280.0, 281.0, 420.0, 421.0].map(|feet| Range::Long.band(7, feet));
    let [near, middle, far] = [Normal, Disadvantage, SuperDisadvantage].map(Some);
    assert_eq!(bands, [near, middle, middle, far, far, None]);
}

#[test]
fn every_range_of_the_book() {
    let feet = [0, 5, 10, 167, 334, 500, 750, 1000, 1500, 2000, 2500, 3000, 3500, 5000];
    assert_eq!(Range::ALL.map(|range| range.normal(100).round() as i32), feet);
}

#[test]
fn a_shot_takes_the_edge_of_its_band() {
    for (x, edge) in [
        (4, Normal),
        (5, Disadvantage),
        (7, Disadvantage),
        (8, SuperDisadvantage),
        (10, SuperDisadvantage),
    ] {
        let mut scene = Scene::of("Slinger 1 5", &format!("Dummy {x} 5"));
        assert_eq!(scene.declare("Slinger: Stay > Dummy").edge(), edge, "{x}");
    }
    let mut scene = Scene::of("Slinger 1 5", "Dummy 11 5");
    assert_eq!(scene.until("Slinger").pick("Stay").button("Dummy").chance, None);
    assert_eq!(scene.pick("Dummy").round(), Some(2));
}

#[test]
fn range_bands_are_drawn_as_rings_and_a_shooter_walks_into_the_best() {
    let mut scene = Scene::of("Slinger 1 5", "Dummy 8 5");
    let radius =
        |sketch| if let Sketch::Ring { radius, .. } = sketch { Some(radius) } else { None };
    let rings: Vec<f32> =
        scene.until("Slinger").button("Go").sketches.into_iter().filter_map(radius).collect();
    assert_eq!(rings, [3.0, 6.0, 9.0]);
    assert_eq!((scene.pick("Dummy").edge(), scene.at("Slinger")), (Normal, (5, 5)));
}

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

#[test]
fn the_gm_overrules_cover() {
    assert_eq!(shot(&mut archery(), "Three-quarters cover > Dummy"), [1]);
    let mut walled = Scene::walled(&[[5.0, 0.0, 5.0, 12.0]], "Archer 1 5", "Dummy 9 5");
    assert_eq!(shot(&mut walled, "Stay > No cover > Dummy"), [4]);
}

#[test]
fn the_gm_overrules_range() {
    let mut scene = Scene::of("Slinger 1 5", "Dummy 20 5");
    assert_eq!(
        (scene.declare("Slinger: In range > Dummy").edge(), scene.at("Slinger")),
        (Normal, (1, 5))
    );
    assert_eq!(
        archery().declare("Archer: Range/Super disadvantage > Dummy").edge(),
        SuperDisadvantage
    );
}

#[test]
fn the_gm_adds_an_edge_for_one_round() {
    for (label, edge) in [
        ("Super advantage", SuperAdvantage),
        ("Advantage", Advantage),
        ("Disadvantage", Disadvantage),
        ("Super disadvantage", SuperDisadvantage),
        ("Off Guard", Disadvantage),
    ] {
        let mut scene = archery();
        assert_eq!(scene.declare(&format!("Archer: Add/{label} > Dummy")).edges(), [edge, Normal]);
        assert_eq!(scene.pick("Everyone as last round").edge(), Normal, "{label}");
    }
}

#[test]
fn the_gm_ignores_a_reason() {
    let mut scene = archery();
    assert_eq!(
        scene.light(Ambient::Dark).declare("Archer: Ignore/Unseen foe > Dummy").edge(),
        Normal
    );
}

#[test]
fn the_gm_says_who_moves_first() {
    let mut scene = Scene::of("Archer 1 5", "Rival 6 5");
    assert_eq!(
        scene.declare("Archer: Rival; Rival: Moves first > Archer").edges(),
        [Disadvantage, Normal]
    );
}

fn odds(scene: &mut Scene, target: &str) -> f64 {
    scene.button(target).chance.unwrap().of_success
}

#[test]
fn the_odds_on_a_target_are_exact() {
    let d6 = |dice, wins_from| enumerate(&vec![6; dice], wins_from);
    assert_near(
        odds(Scene::duel().until("Fighter"), "Dummy"),
        chance_that(&d6(8, 4), &d6(3, 4), |a, b| a > b),
    );

    let mut duel = Scene::of("Fighter 2 5", "Rival 6 5");
    assert_near(
        odds(duel.fight().pick("Defend > Go"), "Rival"),
        chance_that(&d6(8, 4), &d6(8, 3), |a, b| a > b),
    );

    // Half cover and Defense 2, less penetration 1, leave nothing of the first two levels.
    let mut scene = archery();
    scene.strip(8..=8, obstacle(Cover::Half)).give("Dummy", "Leather Armor", 1, Stowed::Worn);
    scene.until("Archer").pick("Stand still");
    assert_near(odds(&mut scene, "Dummy"), chance_that(&d6(7, 3), &d6(3, 4), |a, b| a > b + 2));
}

#[test]
fn the_odds_count_an_assist_that_is_yet_to_be_rolled() {
    let mut scene = archery();
    scene.train("Archer", "Perception", 2).until("Archer").pick("Focused Shot");
    let hits = |wins_from| {
        chance_that(&enumerate(&[6; 7], wins_from), &enumerate(&[6; 3], 4), |a, b| a > b)
    };
    let by_assist = enumerate(&[6; 5], 4).into_iter().zip([5, 5, 5, 4, 3, 3]);
    assert_near(
        odds(&mut scene, "Dummy"),
        by_assist.map(|(chance, from)| chance * hits(from)).sum(),
    );
}
