//! Sight against the slow and obvious method: testing a ray against every wall.

use super::{weld::LOOSE_GAP, *};
use crate::{
    dice::Generator,
    map::{Portal, PortalKind, Shape, area, encloses},
};

const SIZE: Vec2 = Vec2::new(12.0, 10.0);

fn look(from: Vec2) -> Look<'static> {
    Look { from, clear: &[], range: f32::INFINITY, into_objects: false }
}

fn walled(walls: Vec<Segment>) -> Map {
    Map { size: SIZE, walls, ..Map::default() }
}

fn anywhere(generator: &mut Generator) -> Vec2 {
    Vec2::new(generator.between(0.0, SIZE.x), generator.between(0.0, SIZE.y))
}

/// Walls of every awkward kind, some reaching off the map.
fn tangle(generator: &mut Generator) -> Vec<Segment> {
    let mut walls = vec![Segment(Vec2::ONE, Vec2::new(5.0, 1.0))];
    for _ in 0..generator.between(3.0, 40.0) as usize {
        let (old, a, b) =
            (*generator.pick(&walls).unwrap(), anywhere(generator), anywhere(generator));
        let hair = (a - SIZE / 2.0) * *generator.pick(&[1e-7, 1e-5, 1e-4, 1e-3]).unwrap();
        let on_old = old.0.lerp(old.1, generator.between(0.0, 1.0));
        let kinds = [
            Segment(a, a.lerp(b, 0.4)),
            Segment(a.round(), a.lerp(b, 0.4).round()),
            Segment(a, a),
            Segment(old.1, old.0),
            Segment(old.0 + hair, old.1 - hair),
            Segment(on_old, b.round()),
            Segment(old.1 + hair, b),
            Segment(on_old, old.0.lerp(old.1, 1.5)),
            Segment(a, b * 2.0 - SIZE / 2.0),
        ];
        walls.push(*generator.pick(&kinds).unwrap());
    }
    walls
}

#[test]
fn sight_agrees_with_brute_force_on_tangled_walls_from_awkward_places() {
    let (mut seen, mut hidden) = (0, 0);
    for seed in 0..400 {
        let mut generator = Generator::seeded(seed);
        let walls = tangle(&mut generator);
        let sight = Sight::of(&walled(walls.clone()));
        let (wall, other) = (*generator.pick(&walls).unwrap(), *generator.pick(&walls).unwrap());
        let in_line = [wall.0.lerp(wall.1, 1.3), wall.0.lerp(other.1, -0.5)];
        let free = anywhere(&mut generator);
        for from in [free, free.round(), wall.middle(), wall.1, in_line[0], in_line[1], Vec2::ZERO]
        {
            let polygon = sight.polygon(look(from));
            let Some((eye, _)) = sight.eye(from) else {
                assert!(polygon.is_empty());
                continue;
            };
            assert!(
                eye.as_vec2().distance(from) < 1e-3
                    && polygon.iter().all(|point| point.is_finite())
            );
            for target in (0..60).map(|_| anywhere(&mut generator)) {
                let ray = Segment(from, target);
                // Crossed well away from the ends of both, or missed by more than a weld.
                let blocks = |wall: &Segment| {
                    let clear_of = |line: Segment, ends: Segment| {
                        [ends.0, ends.1].iter().all(|end| line.distance_to(*end) > 0.003)
                    };
                    ray.crossing(*wall).is_some() && clear_of(ray, *wall) && clear_of(*wall, ray)
                };
                let misses = |wall: &Segment| {
                    let gaps = [
                        ray.distance_to(wall.0),
                        ray.distance_to(wall.1),
                        wall.distance_to(from),
                        wall.distance_to(target),
                    ];
                    ray.crossing(*wall).is_none() && gaps.iter().all(|gap| *gap > LOOSE_GAP + 0.003)
                };
                if walls.iter().any(blocks) {
                    assert!(!encloses(&polygon, target), "seed {seed}: {from} sees {target}");
                    hidden += 1;
                } else if walls.iter().all(misses) && !is_on_rim(from) && !is_on_rim(target) {
                    assert!(encloses(&polygon, target), "seed {seed}: {from} misses {target}");
                    seen += 1;
                }
            }
        }
    }
    assert!(seen > 10_000 && hidden > 10_000, "{seen} seen, {hidden} hidden");
}

/// Loose ends are welded to the map's edge too.
fn is_on_rim(point: Vec2) -> bool {
    point.min(SIZE - point).min_element() < LOOSE_GAP
}

#[test]
fn a_room_whose_walls_only_nearly_meet_does_not_leak() {
    for seed in 0..300 {
        let mut generator = Generator::seeded(seed);
        let slack = *generator.pick(&[0.0, 1e-6, 1e-4, 0.004, 0.02]).unwrap();
        let mut near = |point: Vec2| {
            point + Vec2::new(generator.between(-slack, slack), generator.between(-slack, slack))
        };
        let corners = [(2.0, 2.0), (5.0, 2.0), (8.0, 2.0), (8.0, 7.0), (2.0, 7.0)].map(Vec2::from);
        let walls =
            Segment::around(&corners).into_iter().map(|wall| Segment(near(wall.0), near(wall.1)));
        let sight = Sight::of(&walled(walls.collect()));
        let room = Rect::new(2.0, 2.0, 8.0, 7.0).inflate(0.03);
        // In line with the joints, and as near to them as can be.
        for from in [(5.0, 4.0), (3.0, 3.0), (7.0, 6.0), (2.1, 2.1), (5.0, 2.05)].map(Vec2::from) {
            let polygon = sight.polygon(look(from));
            assert!(
                polygon.iter().all(|point| room.contains(*point)),
                "seed {seed} leaks from {from}"
            );
            assert!((area(&polygon) - 30.0).abs() < 0.5);
        }
    }
}

#[test]
fn an_eye_on_a_wall_sees_one_side_of_it_only() {
    let sight = Sight::of(&walled(vec![
        Segment(Vec2::new(4.0, 0.0), Vec2::new(4.0, 5.0)),
        Segment(Vec2::new(4.0, 5.0), Vec2::new(4.0, 10.0)),
    ]));
    for y in [0.0, 2.5, 5.0, 10.0] {
        let seen = area(&sight.polygon(look(Vec2::new(4.0, y))));
        assert!((seen - 40.0).abs() < 0.01 || (seen - 80.0).abs() < 0.01, "{seen}");
    }
}

#[test]
fn a_door_blocks_until_every_copy_of_it_is_clear_and_always_ends_a_room() {
    let at = |y| Vec2::new(4.0, y);
    let door = Portal::new(PortalKind::Door, Segment(at(4.0), at(6.0)));
    let walls = vec![Segment(at(0.0), at(4.0)), Segment(at(6.0), at(10.0))];
    let sight = Sight::of(&Map { portals: vec![door; 2], ..walled(walls) });
    let seen =
        |clear: &[bool]| area(&sight.polygon(Look { clear, ..look(Vec2::new(0.0, 5.0)) })).round();
    // Through the door, a trapezium 2 wide at the door and 6 wide eight cells on.
    assert_eq!(
        [seen(&[false, false]), seen(&[true, false]), seen(&[true, true])],
        [40.0, 40.0, 72.0]
    );
    let room: f32 = sight.room(Vec2::ONE).iter().map(|edge| edge.0.perp_dot(edge.1) / 2.0).sum();
    assert_eq!(room, 40.0);
}

#[test]
fn an_object_can_be_seen_but_hides_what_is_behind_it() {
    let table = Shape::Box { corner: Vec2::new(4.0, 4.0), size: Vec2::splat(2.0) };
    let screen = Segment(Vec2::new(1.0, 8.0), Vec2::new(3.0, 8.0));
    let sight =
        Sight::of(&Map { pillars: vec![table], objects: vec![screen], ..walled(Vec::new()) });
    let sees = |from: (f32, f32), into_objects| {
        let polygon = sight.polygon(Look { into_objects, ..look(from.into()) });
        [(5.0, 5.0), (8.0, 5.0), (2.0, 9.0)].map(|spot| encloses(&polygon, spot.into()))
    };
    assert_eq!(sees((2.0, 5.0), false), [false, false, false]);
    assert_eq!(sees((2.0, 5.0), true), [true, false, false]);
    assert_eq!(sees((4.5, 4.5), true), [true, true, false]);
}

#[test]
fn a_range_leaves_out_nothing_within_it() {
    for seed in 0..50 {
        let mut generator = Generator::seeded(seed);
        let (sight, from) = (Sight::of(&walled(tangle(&mut generator))), anywhere(&mut generator));
        let [whole, near] =
            [f32::INFINITY, 3.0].map(|range| sight.polygon(Look { range, ..look(from) }));
        for spot in
            (0..300).map(|_| anywhere(&mut generator)).filter(|spot| spot.distance(from) < 3.0)
        {
            assert_eq!(encloses(&near, spot), encloses(&whole, spot), "seed {seed}");
        }
    }
}

#[test]
fn nothing_is_seen_on_a_map_with_no_area() {
    for size in [Vec2::ZERO, Vec2::new(5.0, 0.0)] {
        let sight = Sight::of(&Map { size, ..Map::default() });
        assert!(sight.polygon(look(Vec2::ZERO)).is_empty() && sight.room(Vec2::ZERO).is_empty());
    }
}
