use std::{collections::BTreeSet, sync::Arc};

use bevy::math::{IVec2, Rect, Vec2, vec2};

use super::*;
use crate::{dice::Generator, map::*};

fn room(x: f32, y: f32, width: f32, height: f32) -> Shape {
    Shape::Box { corner: vec2(x, y), size: vec2(width, height) }
}

fn with_floors(floors: Vec<Shape>) -> Map {
    Map { size: Vec2::splat(30.0), floors, ..Map::default() }
}

fn can_walk(map: &Map, open: bool, from: Vec2, to: Vec2) -> bool {
    let (site, open) = (Site::new(Arc::new(map.clone())), vec![open; map.portals.len()]);
    let (grid, diagonals, terrain) = (Grid::Square, Diagonals::True, &Terrains::new());
    Footing { site: &site, grid, diagonals, open: &open, terrain }.route(from, to).is_some()
}

fn with_door(mut map: Map, pointer: Vec2) -> Map {
    let doorway = Survey::of(&map).doorway(pointer, true).unwrap();
    map.floors.extend(doorway.passage);
    map.portals.push(Portal::new(PortalKind::Door, doorway.span));
    map
}

fn ends(map: &Map) -> [Vec2; 2] {
    let Segment(a, b) = map.portals[0].span;
    [a.min(b), a.max(b)].map(|end| (end * 1000.0).round() / 1000.0)
}

/// One of each kind of thing, all within the floor.
fn furnished() -> Map {
    let (at, span) = (vec2(4.5, 3.5), Segment(vec2(3.0, 3.0), vec2(4.0, 3.0)));
    Map {
        water: vec![Shape::Oval { centre: at, radii: vec2(1.0, 0.5) }],
        pillars: vec![room(5.0, 4.0, 1.0, 1.0)],
        features: vec![Feature { shape: room(2.0, 2.0, 2.0, 1.0), terrain: Terrain::default() }],
        walls: vec![span],
        objects: vec![span],
        portals: vec![Portal::new(PortalKind::Window, span)],
        lights: vec![Light { at, range: 4.0, bright: None, color: (9, 9, 9) }],
        props: vec![Prop::of(Furniture::Bed, vec2(2.5, 4.0))],
        stairs: vec![Stairs::with(at, Flight::Down)],
        labels: vec![Label::with(at, "Hall".into(), 0.5)],
        notes: vec![Note::with(at)],
        ambushes: vec![Ambush::with(at, Vec::new())],
        traps: vec![Trap::with(room(6.0, 2.0, 1.0, 2.0), "Pit".into())],
        treasures: vec![Treasure::with(at, "Purse".into())],
        ..with_floors(vec![room(2.0, 2.0, 5.0, 4.0)])
    }
}

#[test]
fn the_floor_is_whatever_the_last_shape_over_a_point_made_it() {
    let mut generator = Generator::seeded(1);
    for _ in 0..20 {
        let mut shapes = Vec::new();
        for turn in 0..12 {
            let mut point = || vec2(generator.between(0.0, 20.0), generator.between(0.0, 20.0));
            let line = [point(), point(), point(), point()];
            let shape = match turn % 4 {
                0 => Shape::of_rect(Rect::from_corners(line[0], line[1])),
                1 => Shape::polygon(&line),
                2 => Shape::corridor(&line, 2.0),
                _ => Shape::cave(&line, 1.5, &mut generator),
            };
            shapes.push(if generator.between(0.0, 1.0) < 0.4 { shape.carved() } else { shape });
        }
        let all = Rect::new(0.0, 0.0, 20.0, 20.0);
        let mut expected = Shape::of_rect(all).squares(all);
        expected
            .retain(|at| shapes.iter().rfind(|it| it.contains(*at)).is_some_and(|it| !it.carves()));
        assert_eq!(Shape::Polygon(outlines(&shapes)).squares(all), expected);
    }
}

#[test]
fn a_door_snaps_across_a_passage_and_to_its_mouth() {
    let hall = Shape::corridor(&[vec2(5.5, 3.5), vec2(12.5, 3.5)], 1.0);
    let map = with_floors(vec![room(1.0, 1.0, 6.0, 6.0), hall]);
    assert_eq!(ends(&with_door(map.clone(), vec2(9.4, 3.2))), [vec2(9.5, 3.0), vec2(9.5, 4.0)]);
    for pointer in [vec2(6.8, 3.5), vec2(7.1, 3.7)] {
        let map = with_door(map.clone(), pointer);
        assert_eq!(ends(&map), [vec2(7.0, 3.0), vec2(7.0, 4.0)]);
        assert_eq!(
            [true, false].map(|open| can_walk(&map, open, vec2(2.5, 2.5), vec2(11.5, 3.5))),
            [true, false]
        );
    }
    assert_eq!(Survey::of(&map).doorway(vec2(3.5, 4.5), true), None);
}

#[test]
fn a_free_wall_opens_for_a_door_and_closes_when_it_goes() {
    let walls = vec![Segment(vec2(4.0, 1.0), vec2(4.0, 7.0))];
    let mut map =
        with_door(Map { walls, ..with_floors(vec![room(1.0, 1.0, 6.0, 6.0)]) }, vec2(4.2, 2.9));
    assert_eq!(ends(&map), [vec2(4.0, 2.0), vec2(4.0, 3.0)]);
    assert!(can_walk(&map, true, vec2(1.5, 5.5), vec2(6.5, 5.5)));
    map.remove(&[Part { kind: PartKind::Portal, index: 0 }].into());
    assert!(!can_walk(&map, true, vec2(1.5, 5.5), vec2(6.5, 5.5)));
}

#[test]
fn a_door_in_thin_rock_brings_its_own_passage() {
    let round = Shape::Oval { centre: vec2(11.5, 3.5), radii: Vec2::splat(3.5) };
    let slanted =
        Shape::polygon(&[vec2(7.5, 1.0), vec2(14.0, 1.0), vec2(14.0, 7.0), vec2(8.7, 7.0)]);
    for other in [room(8.0, 1.0, 6.0, 6.0), round, slanted] {
        for pointer in [vec2(7.3, 3.4), vec2(6.9, 3.6), vec2(7.8, 3.5)] {
            let map =
                with_door(with_floors(vec![room(1.0, 1.0, 6.0, 6.0), other.clone()]), pointer);
            let walks =
                [true, false].map(|open| can_walk(&map, open, vec2(2.5, 2.5), vec2(11.5, 3.5)));
            assert_eq!(walks, [true, false], "{other:?} from {pointer}");
            assert_eq!(ends(&map).map(|end| end.y), [3.0, 4.0]);
        }
    }
}

#[test]
fn four_quarter_turns_keep_to_the_grid_and_come_back() {
    let mut map = furnished();
    let all: BTreeSet<Part> = map.parts().collect();
    assert_eq!(all.len(), PartKind::ALL.len());
    for turn in 1..=4 {
        map.travel(all.clone(), Motion::turn(90.0, map.bounds_of(all.clone()).unwrap()));
        assert_eq!(map.floors[0].bounds().min.fract(), Vec2::ZERO);
        assert_eq!(map == furnished(), turn == 4);
        if turn == 1 {
            assert_eq!(
                (map.floors[0].bounds().size(), map.props[0].degrees),
                (vec2(4.0, 5.0), 90.0)
            );
            // The bed stood against the west wall, and now stands against the north.
            assert_eq!(map.props[0].at.y - map.floors[0].bounds().min.y, 0.5);
        }
    }
}

#[test]
fn a_pasted_room_brings_all_that_is_in_it_and_can_be_removed_again() {
    let mut map = furnished();
    let mut clipping = map.clipping(&map.parts_within(map.floors[0].bounds()));
    clipping.shift(vec2(10.0, 0.0));
    let pasted = map.paste(&clipping);
    assert_eq!((pasted.len(), map.treasures[1].at), (PartKind::ALL.len(), vec2(14.5, 3.5)));
    assert_eq!(
        map.parts_at(vec2(14.5, 3.5), 0.1).next(),
        Some(Part { kind: PartKind::Note, index: 1 })
    );
    map.remove(&pasted);
    assert_eq!(map, furnished());
}

#[test]
fn drawing_past_the_corner_grows_the_map_and_is_undone() {
    let mut draft = Draft::new(furnished().into());
    draft.edit(|it| it.levels[0].floors.push(room(-6.0, -3.0, 2.0, 2.0))).unwrap();
    let grown = draft.finished().levels[0].clone();
    assert_eq!((grown.origin, grown.size), (IVec2::new(-7, -4), vec2(15.0, 11.0)));
    assert_eq!(grown.notes[0].at, vec2(11.5, 7.5));
    assert_eq!(Draft::new(grown.clone().into()).sheet().levels[0].notes[0].at, vec2(4.5, 3.5));

    let refusal = draft.edit(|it| it.levels[0].floors.push(room(1200.0, 0.0, 1.0, 1.0)));
    assert!(refusal.unwrap_err().contains("from 1 to 1000"));
    draft.edit(|_| ()).unwrap();
    draft.undo();
    assert_eq!((&draft.finished().levels[0], draft.can_undo()), (&furnished(), false));
    draft.redo();
    assert_eq!(draft.finished().levels[0], grown);
}

#[test]
fn stairs_to_a_new_level_come_out_on_floor_and_forget_a_level_that_is_removed() {
    let mut draft = Draft::new(furnished().into());
    assert_eq!(draft.edit(|it| it.lead(0, 0, Landing::NewLevel)), Ok(Some(1)));
    let dungeon = draft.finished().clone();
    let (level, foot) = dungeon.beyond(0, &dungeon.levels[0].stairs[0]).unwrap();
    assert!(
        level == 1 && foot.flight == Flight::Up && dungeon.levels[1].floors[0].contains(foot.at)
    );
    draft.edit(|it| it.levels.pop()).unwrap();
    assert_eq!(draft.finished().levels[0].stairs[0].link, None);
}

#[test]
fn a_level_follows_the_dungeons_name_only_where_that_is_a_whole_word_of_its_own() {
    let mut dungeon = Dungeon::blank("Crypt");
    dungeon.add_level();
    dungeon.levels.push(Map { name: "Cryptic halls".into(), ..Map::default() });
    dungeon.rename("Tomb");
    let names: Vec<&str> = dungeon.levels.iter().map(|level| level.name.as_str()).collect();
    assert_eq!(names, ["Tomb", "Tomb, level 2", "Cryptic halls"]);
}
