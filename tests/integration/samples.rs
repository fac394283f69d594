//! Files that other programs wrote. They are not part of the project; `build.rs` looks for them.

use std::fs;

use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::{Value, json};

use crate::json;

fn map(name: &str) -> String {
    format!("{}/maps/{name}.dd2vtt", option_env!("LANTHORN_SAMPLES").unwrap_or_default())
}

#[test]
#[cfg_attr(not(samples), ignore = "the sample files are not here")]
fn universal_vtt_files_give_their_known_counts() {
    for (name, expected) in [
        ("tomb", json!([48, 27, 168, 5, 0, 2, [6144, 3456]])),
        ("room-offset-origin", json!([10, 10, 7, 1, 1, 2, [2560, 2560]])),
        ("picture-only", json!([8, 8, 0, 0, 0, 0, [2048, 2048]])),
        ("rooms-no-picture", json!([21, 14, 37, 6, 13, 6, null])),
    ] {
        let info = json(&["map", "info", &map(name)]);
        let keys = ["width", "height", "walls", "doors", "windows", "lights", "picture"];
        assert_eq!(json!(keys.map(|key| &info[key])), expected, "{name}");
        assert_eq!(json(&["check", &map(name)])[0]["ok"], true);
    }
}

#[test]
#[cfg_attr(not(samples), ignore = "the sample files are not here")]
fn a_crop_keeps_only_what_lies_inside_it() {
    let info = json(&["map", "info", &map("tower-cropped")]);
    assert_eq!(json!([info["width"], info["height"], info["doors"]]), json!([10, 12, 41 - 37]));
    assert!((1..441).contains(&info["walls"].as_u64().unwrap()));
}

#[test]
#[cfg_attr(not(samples), ignore = "the sample files are not here")]
fn watabou_and_donjon_files_give_their_known_counts() {
    for (name, expected) in [
        ("watabou-chapel", [16, 15, 1, 0, 2, 1]),
        ("watabou-shrine", [37, 34, 14, 1, 6, 3]),
        ("watabou-abbey", [47, 32, 17, 4, 9, 2]),
        ("donjon-padded", [95, 125, 39, 14, 30, 2]),
    ] {
        let file = map(name).replace(".dd2vtt", ".json");
        let info = json(&["map", "info", &file]);
        let keys = ["width", "height", "doors", "secret_doors", "notes", "stairs"];
        assert_eq!(json!(keys.map(|key| &info[key])), json!(expected), "{name}");
        assert_eq!(json(&["check", &file])[0]["kind"], "map");
    }
}

#[test]
#[cfg_attr(not(samples), ignore = "the sample files are not here")]
fn universal_vtt_files_come_through_an_export_unchanged() {
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("copy.uvtt");
    let copy = copy.to_str().unwrap();
    for name in ["tower-cropped", "room-offset-origin"] {
        json(&["map", "convert", &map(name), copy]);
        for command in [&["map", "info"][..], &["map", "sight", "--from=4.5,4.5"]] {
            let of = |file| json(&[command, &[file]].concat());
            assert_eq!(of(copy), of(&map(name)), "{name}");
        }
    }
}

#[test]
#[cfg_attr(not(samples), ignore = "the sample files are not here")]
fn the_grid_is_found_in_the_bare_pictures_of_universal_vtt_files() {
    let folder = tempfile::tempdir().unwrap();
    let bare = folder.path().join("bare");
    for (name, expected) in
        [("tomb", [48, 27]), ("tower-cropped", [10, 12]), ("picture-only", [8, 8])]
    {
        let file: Value = serde_json::from_slice(&fs::read(map(name)).unwrap()).unwrap();
        fs::write(&bare, BASE64_STANDARD.decode(file["image"].as_str().unwrap()).unwrap()).unwrap();
        let info = json(&["map", "info", bare.to_str().unwrap()]);
        assert_eq!(
            json!([[info["width"], info["height"]], info["picture_at"]]),
            json!([expected, null]),
            "{name}"
        );
    }
}

fn npc(name: &str) -> String {
    format!("{}/npcs/{name}.json", option_env!("LANTHORN_SAMPLES").unwrap_or_default())
}

#[test]
#[cfg_attr(not(samples), ignore = "the sample files are not here")]
fn fultimator_npcs_give_their_known_scores_and_can_fight() {
    for (name, expected) in [
        ("humanoid-10-unranked", [60, 50, 10, 13, 9]),
        ("elemental-20-soldier", [70, 50, 9, 10, 8]),
        ("plant-20-unranked", [80, 70, 9, 10, 8]),
        ("beast-10-champion4", [320, 80, 11, 11, 9]),
        ("demon-5-elite", [80, 35, 12, 12, 8]),
        ("humanoid-10-unranked-b", [60, 60, 4, 16, 11]),
        ("beast-5-companion", [10, 35, 9, 11, 10]),
    ] {
        let file = npc(name);
        let block = json(&["bestiary", "show", &file, "--rules", "fabula"]);
        let keys = ["max_hp", "max_mp", "initiative", "defense", "magic_defense"];
        assert_eq!(json!(keys.map(|key| &block[key])), json!(expected), "{name}");
        assert_ne!(json(&["check", &file])[0]["not_automated"], json!([]), "{name}");
        // A dozen of anything that can deal damage will beat one hero.
        let foes = format!("{file}*12");
        let sides = ["--party", "oriel", "--foes", &foes];
        let tally = json(&[&["sim", "--rules", "fabula", "--fights", "2"][..], &sides].concat());
        assert_eq!(tally["losses"], 2, "{name}");
    }
}

#[test]
#[cfg_attr(not(samples), ignore = "the sample files are not here")]
fn a_spells_damage_is_taken_from_its_text() {
    let block = json(&["bestiary", "show", &npc("elemental-20-soldier"), "--rules", "fabula"]);
    assert_eq!(block["spells"][0]["text"], "10 MP each, up to 3 targets: HR + 15 physical");
}
