//! The GM's last word.

use super::*;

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
