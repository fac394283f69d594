//! A small file of each kind that Lanthorn reads, with as many of its features as fit.

use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::json;

use crate::{
    content::{Source, built_in},
    formats::{DungeonFile, furnished},
};

pub fn png(width: u32, height: u32) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    let lined = |x, y| image::Luma([if x % 20 == 0 || y % 20 == 0 { 20_u8 } else { 200 }]);
    let picture = image::GrayImage::from_fn(width, height, lined);
    picture.write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
}

pub fn universal_vtt() -> String {
    let at = |x: f32, y: f32| json!({"x": x, "y": y});
    let file = json!({
        "format": 0.3,
        "resolution": {"map_origin": at(2.0, 1.0), "map_size": at(10.0, 8.0), "pixels_per_grid": 4},
        "line_of_sight": [[at(3.0, 2.0), at(9.0, 2.0), at(9.0, 7.5)], [at(0.0, 4.0), at(5.0, 4.0)]],
        "objects_line_of_sight": [[at(6.0, 5.0), at(7.0, 5.0), at(7.0, 6.0), at(6.0, 5.0)]],
        "portals": [{"bounds": [at(5.0, 4.0), at(6.0, 4.0)], "closed": true, "rotation": 0},
            {"bounds": [at(3.0, 2.0), at(3.0, 3.0)], "closed": false}],
        "environment": {"baked_lighting": true, "ambient_light": "ff808080"},
        "lights": [{"position": at(5.0, 5.0), "range": 3.5, "intensity": 1, "color": "ffFFEBBF"}],
        "image": BASE64_STANDARD.encode(png(40, 32)),
    });
    format!("{file:#}")
}

pub fn watabou() -> String {
    let door =
        |x, y, dx, dy, kind| json!({"x": x, "y": y, "dir": {"x": dx, "y": dy}, "type": kind});
    let file = json!({
        "title": "Часовня сов", "story": "Deep in the woods.",
        "rects": [{"x": -4, "y": -1, "w": 3, "h": 3}, {"x": -1, "y": 0, "w": 1, "h": 1},
            {"x": 0, "y": -2, "w": 5, "h": 5, "rotunda": true}, {"x": -3, "y": 2, "w": 1, "h": 1},
            {"x": 2, "y": 3, "w": 1, "h": 1}],
        "doors": [door(-1, 0, 1, 0, 6), door(-3, 2, 0, -1, 3), door(2, 3, 0, 1, 8)],
        "notes": [{"text": "A dry well.", "ref": "1", "pos": {"x": 2.5, "y": 0.5}}],
        "columns": [{"x": 1, "y": -1}], "water": [{"x": 2, "y": 0}, {"x": 3, "y": 0}],
    });
    format!("{file:#}")
}

pub fn donjon() -> String {
    let (first, second) = (2 | 1 << 6, 2 | 2 << 6);
    let room = [16, first, first, 16, second, second, 16, 0, 0];
    let door = json!({"row": 2, "col": 3, "desc": "Trapped and Locked Door", "trap": "Dart: DC 9"});
    let detail = json!({"monster": ["2 x Newt"], "room_features": "Damp.", "trap": ["Pit: deep"],
        "hidden_treasure": ["9 gp"]});
    let middle =
        [0x80_0004, first, first, 0x8_0004, second, second, 0x10_0004, 0x6100_0004, 0x40_0004];
    let file = json!({
        "cells": [vec![0; 9], room, middle, room, vec![0; 9]],
        "settings": {"name": "The Vats", "bleed": 0},
        "rooms": [null, {"id": 1, "row": 1, "col": 1, "contents": {"summary": "Newts", "detail": detail}},
            {"id": 2, "shape": "circle", "doors": {"west": [door]}}],
        "corridor_features": {"a": {"detail": "It smells", "marks": [{"row": 2, "col": 7}]}},
        "details": {"floor": "Sand"}, "wandering_monsters": {"1": "A rat"},
    });
    format!("{file:#}")
}

pub fn donjon_tsv() -> String {
    "\t\t\t\t\t\n\tF\tF\t\tF\t\nSU\tF\tF\tDL\tF\tSD\n\tDST\t\t\tDPB\t\n\tF\tF\tF\tF\t\n".into()
}

pub fn dungeon() -> String {
    DungeonFile::embedding(&furnished()).text().unwrap()
}

pub fn fultimator() -> String {
    let file = json!({
        "dataType": "npc", "name": "Mire Toad", "lvl": 10, "species": "Beast", "rank": "elite",
        "traits": "damp, patient", "description": "It waits.",
        "attributes": {"dexterity": 8, "insight": 6, "might": 10, "will": 8},
        "affinities": {"fire": "vu", "poison": "im"}, "immunities": {"poisoned": true},
        "extra": {"hp": 10, "mp": 0, "def": 1, "mDef": 2, "init": true, "precision": true},
        "armor": {"name": "Travel Garb", "def": 0, "defbonus": 1, "mdefbonus": 1, "init": -1},
        "attacks": [{"name": "Tongue", "range": "distance", "attr1": "dexterity", "attr2": "might",
            "type": "poison", "extraDamage": true, "special": ["The target suffers **slow**."]}],
        "weaponattacks": [{"name": "Club", "special": [], "weapon": {"name": "Iron Hammer",
            "att1": "might", "att2": "might", "prec": 0, "damage": 6, "type": "physical", "range": "melee"}}],
        "spells": [{"name": "Bog Breath", "type": "offensive", "attr1": "insight", "attr2": "will",
            "mp": "10 x T", "target": "Up to three creatures", "duration": "Instantaneous",
            "effect": "Each target suffers 【HR + 15】 poison damage."}],
        "actions": [{"name": "Sink", "effect": "It hides in the mud."}],
        "special": [{"name": "Flying", "effect": "See the book."}],
    });
    format!("{file:#}")
}

/// A game's built-in files, or the travel tables.
pub fn content(folder: &str) -> Vec<Source> {
    let own = built_in().into_iter().filter(|(path, _)| path.split('/').next() == Some(folder));
    let mut all: Vec<_> = own.map(|(path, bytes)| Source::decode(path, bytes).unwrap()).collect();
    all.sort_by(|a, b| a.path.cmp(&b.path));
    all
}
