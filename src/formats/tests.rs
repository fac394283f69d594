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

#[test]
fn what_is_past_a_limit_is_refused_before_the_rest_is_parsed() {
    use base64::Engine;

    let mut jpeg = std::io::Cursor::new(Vec::new());
    image::RgbImage::new(8, 8).write_to(&mut jpeg, image::ImageFormat::Jpeg).unwrap();
    let mut jpeg = jpeg.into_inner();
    let frame = jpeg.windows(2).position(|marker| marker == [0xFF, 0xC0]).unwrap();
    jpeg[frame + 5..frame + 9].fill(0x50);
    jpeg.resize(400_000, 0);
    assert!(Picture::refuse_huge(&jpeg).is_err() && Picture::refuse_huge(&jpeg[..9]).is_ok());
    let picture = base64::prelude::BASE64_STANDARD.encode(jpeg);
    for (text, cause) in [
        (format!("{{ no JSON \"{picture}\""), "limit of 250 megapixels"),
        (format!("{{ no JSON {}", "0,".repeat(2_000_000)), "limit of 2000000"),
        ("F\tF\n".repeat(1_100_000), "limit of 4 MB"),
        (format!("[{}]", "Spell(),".repeat(3_000_000)), "is not a map"),
    ] {
        let message = read_text(&text).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}
