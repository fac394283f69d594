//! Telling one kind of file from another, and what the readers' tests share.

use bevy::math::Vec2;

use super::*;
use crate::map::{Look, Sight, area};

pub fn read_text(text: &str) -> Result<Import, String> {
    parse_map(&Source::decode("a.txt", text.as_bytes()).unwrap()).map_err(|it| it.to_string())
}

/// The area in sight while every door is shut.
pub fn seen_from(map: &Map, from: Vec2) -> f32 {
    let clear: Vec<bool> = map.portals.iter().map(|portal| portal.kind.is_clear()).collect();
    let look = Look { from, clear: &clear, range: f32::INFINITY, into_objects: false };
    area(&Sight::of(map).polygon(look))
}

#[test]
fn maps_are_told_from_creatures_by_their_keys_and_not_by_their_words() {
    for (text, wanted) in [
        (r#"{"title": "Species", "notes": [{"text": "lvl"}], "Rects" : []}"#, true),
        (r#"{"cells": [], "rooms": [{"species": "Rat"}]}"#, true),
        (r#"{"name": "Cells", "traits": "resolution", "lvl": 5}"#, false),
        (r#"[{"name": "Newt", "lvl": 5}]"#, false),
        ("/* Mine. */ Dungeon (", true),
        ("Mapmaker(name: \"F\", level: 5)", false),
        ("\t\tF\tDL", true),
    ] {
        assert_eq!(is_map(&Source::decode("a", text.as_bytes()).unwrap()), wanted, "{text}");
    }
}
