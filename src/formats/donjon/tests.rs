//! Small dungeons in donjon's two forms.

use bevy::math::{Vec2, vec2};
use serde_json::{Value, json};

use super::*;
use crate::{
    formats::tests::{read_text, seen_from},
    map::{Segment, Shape},
};

/// Padded by one cell. `a` is a corridor with a label, which sets the mask's top bits.
const PICTURE: [&str; 5] =
    ["             ", "  111 222    ", "U,111S222T,aV", "  111 222    ", "  P          "];

fn file() -> Value {
    let mask = |letter| match letter {
        '1' | '2' => 2 | (letter as u32 - '0' as u32) << 6,
        ',' => 4,
        'a' => 0xE100_0004,
        'S' => 0x10_0004,
        'T' => 0x8_0004,
        'P' => 0x20_0004,
        'U' => 0x80_0004,
        'V' => 0x40_0004,
        _ => 16,
    };
    let cells = PICTURE.map(|row| row.chars().map(mask).collect::<Vec<u32>>());
    let east = json!({"row": 1, "col": 8, "desc": "Trapped and Locked Iron Door", "trap": "Dart: DC 9;\n  ouch"});
    let west =
        json!({"row": 1, "col": 4, "desc": "Secret Unlocked Door", "secret": "Behind a vat"});
    let detail = json!({"monster": ["2 x Newt", "--", "Small"], "room_features": "Damp.",
        "trap": ["Pit: deep"], "hidden_treasure": ["9 gp"]});
    json!({
        "cells": cells,
        "settings": {"name": "The Vats", "bleed": "1", "grid": "Hex"},
        "rooms": [null, {"id": "1", "shape": "polygon", "contents": {"summary": "Newts", "detail": detail}},
            {"id": "2", "shape": "circle", "doors": {"east": [east], "west": [west]}}],
        "corridor_features": {
            "a": {"detail": "It smells", "marks": [{"row": 2, "col": 11}]},
            "c": {"detail": "Blade: DC 12", "marks": [{"row": 2, "col": 1}]}},
        "details": {"floor": "Sand", "special": null},
        "wandering_monsters": {"1": "A rat", "2": "Two rats"},
    })
}

#[test]
fn doors_take_their_locks_and_traps_from_lists_that_ignore_the_padding() {
    use PortalKind::*;
    let map = read_text(&file().to_string()).unwrap().first_level();
    let doors = map.portals.iter().map(|it| (it.kind, it.locked));
    assert!(doors.eq([(SecretDoor, false), (Door, true), (Portcullis, false)]));
    assert_eq!(map.portals[1].span, Segment(vec2(10.5, 2.0), vec2(10.5, 3.0)));
    let traps = map.traps.iter().map(|it| (it.name.as_str(), it.shape.bounds().min));
    assert!(traps.eq([
        ("Pit", vec2(4.0, 1.0)),
        ("Blade", vec2(2.0, 2.0)),
        ("Dart", vec2(10.0, 2.0))
    ]));
    assert_eq!(map.traps[2].text, "DC 9; ouch");
    let stairs = map.stairs.iter().map(|it| (it.flight, it.at, it.degrees));
    assert!(
        stairs.eq([(Flight::Up, vec2(1.5, 2.5), 270.0), (Flight::Down, vec2(13.5, 2.5), 90.0)])
    );
}

#[test]
fn rooms_are_shapes_with_numbered_notes_and_what_is_left_out_is_told() {
    let Import { dungeon, warnings, .. } = read_text(&file().to_string()).unwrap();
    assert_eq!(dungeon.concept, "Floor: Sand\nWandering monsters (d2):\n1: A rat\n2: Two rats");
    let map = &dungeon.levels[0];
    let square = Shape::Box { corner: vec2(3.0, 1.0), size: Vec2::splat(3.0) };
    let round = Shape::Oval { centre: vec2(8.5, 2.5), radii: Vec2::splat(1.5) };
    assert!(map.floors.ends_with(&[square, round]));
    let [first, second] = &map.notes[..] else { panic!() };
    assert_eq!((first.at, &*first.title, &*first.read_aloud), (vec2(4.5, 2.5), "Newts", "Damp."));
    assert!(first.text.starts_with("Monster: 2 x Newt\nSmall\nTrap: Pit"), "{}", first.text);
    assert!(second.text.ends_with("Door. Behind a vat\nCorridor to the east: It smells"));
    assert_eq!((&*dungeon.name, &*map.treasures[0].text), ("The Vats", "9 gp"));
    for (warning, word) in warnings.iter().zip(["hex", "1 many-sided room", "monsters of 1 room"]) {
        assert!(warning.contains(word), "{warning}");
    }
    assert_eq!(warnings.len(), 3);
}

#[test]
fn a_cave_needs_no_lists_and_may_name_its_own_bits() {
    let file = json!({"cell_bit": {"corridor": 8}, "cells": [[8, null, 8], [8, 8, 8]],
        "settings": {"dungeon_layout": "Cavernous"}});
    let map = read_text(&file.to_string()).unwrap().first_level();
    assert_eq!((map.style, map.size, map.all_walls().len()), (Style::Cave, vec2(5.0, 4.0), 8));
}

#[test]
fn a_grid_of_codes_gives_rooms_doors_and_stairs_however_it_is_separated() {
    let grid = "\n\tF\tF\t\t\t\t\n\tF\tF\tDSR\tF\tSD\tSDD\n\tDPB\t\t\t\tZ\n\tSU";
    for text in [grid.into(), grid.replace('\t', ";").to_lowercase(), grid.replace('F', "\"F\"")] {
        let import = read_text(&text).unwrap();
        assert!(import.warnings[0].ends_with("on line 4, column 6."), "{:?}", import.warnings);
        let map = import.first_level();
        assert_eq!(
            map.floors.last(),
            Some(&Shape::Box { corner: Vec2::ONE, size: vec2(2.0, 2.0) })
        );
        assert!(
            map.portals
                .iter()
                .map(|it| it.kind)
                .eq([PortalKind::SecretDoor, PortalKind::Portcullis])
        );
        let stairs = map.stairs.iter().map(|it| (it.flight, it.at));
        assert!(stairs.eq([(Flight::Down, vec2(6.5, 2.5)), (Flight::Up, vec2(1.5, 4.5))]));
        assert_eq!(seen_from(&map, vec2(1.5, 1.5)), 6.0);
    }
    assert!(read_text("name\tsex\nAda\tF\n").unwrap_err().contains("is not a map"));
}
