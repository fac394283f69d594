//! What every generated map promises.

use bevy::math::Vec2;

use super::*;
use crate::{
    content::{fingerprint, to_ron},
    map::{
        Cover, Diagonals, Flight, Footing, Grid, PortalKind, Shape, Style, floor::signed_area,
        is_dark, outlines,
    },
};

fn made(layout: Layout, width: u32, height: u32, seed: u64) -> Map {
    generate(&Recipe { layout, size: UVec2::new(width, height), seed }).unwrap().levels.remove(0)
}

/// Many of the smallest and the thinnest, and a few of a usual size.
fn samples(layout: Layout) -> impl Iterator<Item = (String, Map)> {
    let sizes = [(12, 12, 40), (13, 16, 20), (60, 12, 8), (12, 41, 8), (22, 22, 16), (44, 32, 6)];
    sizes.into_iter().flat_map(move |(width, height, seeds)| {
        (0..seeds).map(move |seed| {
            let map = made(layout, width, height, seed);
            assert_eq!(map.size, UVec2::new(width, height).as_vec2());
            (format!("{layout} {width}x{height}, seed {seed}"), map)
        })
    })
}

#[test]
fn a_token_can_walk_to_every_room_without_a_secret_door() {
    for (which, map) in Layout::ALL.into_iter().flat_map(samples) {
        assert_eq!(map.fault(), None, "{which}");
        let floor = outlines(&map.floors);
        assert_eq!(floor.iter().filter(|ring| signed_area(ring) > 0.0).count(), 1, "{which}");
        let inner = map.bounds().inflate(-0.4);
        assert!(floor.iter().flatten().all(|point| inner.contains(*point)), "{which}");
        let open: Vec<_> = map.portals.iter().map(|it| it.kind != PortalKind::SecretDoor).collect();
        let (terrain, site) = (&map.terrain(), &Site::new(map.clone().into()));
        let footing =
            Footing { site, grid: Grid::Square, diagonals: Diagonals::True, open: &open, terrain };
        assert!(map.notes.len() >= 2 && map.stairs[0].flight == Flight::Up, "{which}");
        let stops: Vec<_> =
            [map.entrance()].into_iter().chain(map.notes.iter().map(|it| it.at)).collect();
        assert!(stops.windows(2).all(|leg| footing.route(leg[0], leg[1]).is_some()), "{which}");
        if map.style == Style::Stone {
            let (paces, pillars) = (Paces::new(site, &open, map.entrance()), &map.pillars);
            let squares = Shape::Polygon(floor).squares(map.bounds());
            let is_by_a_wall = |at: &Vec2| site.blocks(crate::map::Segment(*at, *at), &open);
            let lost = squares.iter().find(|at| paces.to(**at).is_none() && !is_by_a_wall(at));
            assert_eq!(lost, None, "{which}: {pillars:?}");
        }
    }
}

#[test]
fn doors_span_their_doorways_and_nothing_stands_before_them() {
    for (which, map) in samples(Layout::Rooms) {
        let walls = map.all_walls();
        for span in map.portals.iter().map(|portal| portal.span) {
            let is_walled = |end: Vec2| walls.iter().any(|wall| wall.distance_to(end) < 0.01);
            assert!(is_walled(span.0) && is_walled(span.1), "{which}");
            assert!(map.props.iter().all(|it| it.at.distance(span.middle()) > 1.4), "{which}");
        }
    }
}

#[test]
fn a_large_map_has_loops_and_some_of_everything() {
    for layout in Layout::ALL {
        let map = made(layout, 70, 60, 1);
        let loops = outlines(&map.floors).iter().filter(|it| signed_area(it) < -12.0).count();
        assert!(loops >= 3 && map.notes.len() >= 15, "{loops} {}", map.notes.len());
        assert!(map.lights.len() > map.notes.len() / 2 && !is_dark(map.ambient.unwrap()));
        let ground: Vec<_> = map.terrain().into_values().collect();
        assert!(ground.iter().any(|it| it.rough) && ground.iter().any(|it| it.height > 0));
        assert!(ground.iter().any(|it| it.cover != Cover::None) && !map.water.is_empty());
        let paces = Paces::new(&Site::new(map.clone().into()), &map.known_ways(), map.entrance());
        let away: Vec<_> = map.notes.iter().map(|note| paces.to(note.at).unwrap()).collect();
        assert!(away.is_sorted_by(|a, b| *a <= b + 6.0), "{away:?}");
    }
    let map = made(Layout::Rooms, 70, 60, 1);
    let has = |kind| map.portals.iter().any(|it| it.kind == kind);
    assert!(has(PortalKind::SecretDoor) && has(PortalKind::Portcullis));
    assert!(map.portals.iter().any(|it| it.locked) && !map.pillars.is_empty());
    assert!(map.floors.iter().any(|it| matches!(it, Shape::Oval { .. })));
}

/// The fingerprints were taken on one machine, and are to hold on every other.
#[test]
fn a_seed_gives_one_map() {
    let print = |layout, seed| {
        let Map { floors, portals, props, notes, water, .. } = made(layout, 30, 24, seed);
        let places: Vec<_> =
            props.iter().map(|it| it.at).chain(notes.iter().map(|it| it.at)).collect();
        let spans: Vec<_> = portals.iter().map(|it| it.span).collect();
        fingerprint(to_ron(&(floors, water, spans, places)).unwrap().as_bytes())
    };
    assert_eq!(
        Layout::ALL.map(|layout| print(layout, 7)),
        ["a510ef249e12c72b0c38", "10f1cde57b36ce50bd57"]
    );
    assert_ne!(print(Layout::Rooms, 8), print(Layout::Rooms, 7));
}

#[test]
fn a_size_out_of_range_is_refused() {
    for size in [UVec2::new(11, 40), UVec2::new(40, 301), UVec2::MAX] {
        let refusal = generate(&Recipe { layout: Layout::Caves, size, seed: 0 }).unwrap_err();
        assert!(refusal.contains("from 12 to 300"), "{refusal}");
    }
}
