//! Range bands.

use super::*;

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
