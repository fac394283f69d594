//! Small dungeons in Watabou's form. The map's corner is one cell above and left of the floor.

use std::f32::consts::PI;

use bevy::math::vec2;
use serde_json::{Value, json};

use super::*;
use crate::{
    formats::tests::{read_text, seen_from},
    map::{Map, Segment, area, outlines},
};

fn door(x: i32, y: i32, way: [i32; 2], kind: u8) -> Value {
    json!({"x": x, "y": y, "dir": {"x": way[0], "y": way[1]}, "type": kind})
}

/// A room 3 by 3, a door's cell at (-1, 0), and a room 5 by 5 that may be round.
fn two_rooms(round: bool, door: Value) -> Value {
    json!({"title": "Owl Chapel", "story": "Deep in the woods.", "doors": [door], "rects": [
        {"x": -4, "y": -1, "w": 3, "h": 3}, {"x": -1, "y": 0, "w": 1, "h": 1},
        {"x": 0, "y": -2, "w": "5", "h": 5, "rotunda": round}]})
}

fn map_of(file: &Value) -> Map {
    read_text(&file.to_string()).unwrap().first_level()
}

#[test]
fn each_room_is_a_shape_of_its_own_and_the_story_is_the_concept() {
    let import = read_text(&two_rooms(false, door(-1, 0, [1, 0], 1)).to_string()).unwrap();
    assert_eq!(import.found, "A One Page Dungeon: 11 x 7 cells with 1 door.");
    let Dungeon { name, concept, levels } = import.dungeon;
    assert_eq!([name, concept], ["Owl Chapel", "Deep in the woods."]);
    let boxed = |x, y, side| Shape::Box { corner: vec2(x, y), size: Vec2::splat(side) };
    assert_eq!(
        levels[0].floors,
        [boxed(4.0, 3.0, 1.0), boxed(1.0, 2.0, 3.0), boxed(5.0, 1.0, 5.0)]
    );
    assert_eq!(levels[0].portals[0].span, Segment(vec2(4.5, 3.0), vec2(4.5, 4.0)));
}

#[test]
fn every_type_of_door_is_known() {
    use PortalKind::*;
    let of_type = |kind| map_of(&two_rooms(false, door(-1, 0, [1, 0], kind)));
    let portals = (0..=10).map(|kind| of_type(kind).portals.first().map(|it| (it.kind, it.locked)));
    let (plain, locked) = (Some((Door, false)), Some((Door, true)));
    let (bars, secret) = (Some((Portcullis, true)), Some((SecretDoor, false)));
    assert!(portals.eq([None, plain, None, None, bars, locked, secret, locked, None, None, plain]));
    let stairs = [3, 8].map(|kind| of_type(kind).stairs[0]).map(|it| (it.flight, it.degrees));
    assert_eq!(stairs, [(Flight::Up, 270.0), (Flight::Down, 90.0)]);
}

#[test]
fn a_round_room_is_round_and_open_to_its_door() {
    let map = map_of(&two_rooms(true, door(-1, 0, [1, 0], 1)));
    assert_eq!(outlines(&map.floors).len(), 1);
    let seen = seen_from(&map, vec2(7.5, 3.5));
    assert!((seen - (PI * 2.5 * 2.5 + 0.5)).abs() < 0.1, "{seen}");
}

#[test]
fn a_secret_door_leaves_no_niche_on_the_side_that_it_is_hidden_from() {
    let seen =
        |round, way, x| seen_from(&map_of(&two_rooms(round, door(-1, 0, way, 6))), vec2(x, 3.5));
    assert_eq!([seen(false, [1, 0], 2.5), seen(false, [1, 0], 7.5)], [9.0, 26.0]);
    assert!((seen(true, [-1, 0], 7.5) - PI * 2.5 * 2.5).abs() < 0.1);
}

#[test]
fn water_is_cut_to_the_floor_and_columns_stand_where_they_are_put() {
    let mut file = two_rooms(true, door(-1, 0, [1, 0], 0));
    let flood = cells_of(IRect::new(0, -9, 9, 9)).map(|it| json!({"x": it.x, "y": it.y}));
    file["water"] = flood.collect();
    file["columns"] = json!([{"x": -3, "y": 0}]);
    let map = map_of(&file);
    let wet: f32 = outlines(&map.water).iter().map(|ring| area(ring)).sum();
    assert!((wet - PI * 2.5 * 2.5).abs() < 0.1, "{wet}");
    assert_eq!(map.pillars[0].bounds().center(), vec2(2.0, 3.0));
}

#[test]
fn notes_are_numbered_as_their_labels_run() {
    let mut file = two_rooms(false, door(-1, 0, [1, 0], 0));
    let note = |label: Value| json!({"text": label, "ref": label, "pos": {"x": -2.5, "y": 0}});
    file["notes"] = [json!("10"), json!("B"), json!(2), json!("1")].map(note).into();
    let notes = map_of(&file).notes;
    assert!(notes.iter().map(|it| &it.text).eq(["1", "2", "10", "B"]));
    assert!(notes.iter().map(|it| &it.title).eq(["", "", "10", "B"]));
    assert_eq!(notes[0].at, vec2(2.5, 3.0));
}

#[test]
fn an_unusable_file_names_the_cause() {
    let rect = |x, side| json!({"x": x, "y": 0, "w": side, "h": side});
    for (file, cause) in [
        (json!({"rects": []}), "has no floor"),
        (json!({"rects": [rect(0, 9000)]}), "over 250000 cells"),
        (json!({"rects": [rect(0, 1), rect(5000, 1)]}), "from 1 to 1000"),
        (json!({"rects": [rect(0, 0)]}), "`rects[0].w` should be a whole number"),
        (two_rooms(false, door(-1, 0, [1, 1], 1)), "`doors[0].dir` should be one step"),
    ] {
        let message = read_text(&file.to_string()).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}
