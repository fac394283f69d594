//! Converting and generating maps.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{fails, json, run};

const KEEP: &str = r#"Dungeon(format: 1, name: "Keep", concept: "A cult meets here", levels: [
    (name: "Hall", size: (6, 4), floors: [Box(corner: (1, 1), size: (4, 2))],
        walls: [((3, 1), (3, 2))], portals: [(kind: SecretDoor, span: ((3, 2), (3, 3)))],
        lights: [(at: (2, 2), range: 3, color: (255, 200, 100))],
        notes: [(at: (2, 2), text: "A cultist sleeps")]),
    (name: "Cellar", size: (3, 3), floors: [Box(corner: (1, 1), size: (1, 1))])])"#;

fn path(folder: &TempDir, name: &str) -> String {
    folder.path().join(name).to_str().unwrap().to_owned()
}

fn keep() -> (TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    let file = path(&folder, "keep-2.uvtt");
    fs::write(&file, KEEP).unwrap();
    (folder, file)
}

fn counts(file: &str, keys: &[&str]) -> Value {
    let info = json(&["map", "info", file]);
    keys.iter().map(|key| info[key].clone()).collect()
}

#[test]
fn a_level_is_chosen_by_its_number() {
    let (_folder, keep) = keep();
    assert_eq!(counts(&keep, &["width", "secret_doors", "levels"]), json!([6, 1, 2]));
    assert_eq!(json(&["map", "sight", &keep, "--level", "2", "--from", "1.5,1.5"])[0]["area"], 1.0);
    fails(&["map", "info", &keep, "--level", "3"], 2, "has no level 3; its last is 2");
}

#[test]
fn convert_writes_a_file_to_a_level_and_warns_of_what_is_lost() {
    let (folder, keep) = keep();
    let done = json(&["map", "convert", &keep, &path(&folder, "out/Замок.dd2vtt")]);
    let files = ["out/Замок-1.dd2vtt", "out/Замок-2.dd2vtt"].map(|name| path(&folder, name));
    assert_eq!(done["files"], json!(files));
    assert!(done["warnings"][0].as_str().unwrap().contains("1 secret door"));
    assert_eq!(
        counts(&files[0], &["walls", "doors", "lights", "picture"]),
        json!([5, 1, 1, [600, 400]])
    );

    let pdf = path(&folder, "keep.pdf");
    let printed = run(&["map", "convert", &keep, &pdf, "--paper", "Letter"]).stdout;
    assert!(String::from_utf8(printed).unwrap().ends_with(&format!("wrote  {pdf}\n")));
    assert!(fs::read(pdf).unwrap().starts_with(b"%PDF-"));
}

#[test]
fn the_players_copy_has_no_secret_and_the_same_sight() {
    let (folder, keep) = keep();
    let copy = path(&folder, "players.ron");
    json(&["map", "convert", &keep, &copy, "--players"]);
    assert!(!fs::read_to_string(&copy).unwrap().contains("cult"));
    assert_eq!(counts(&copy, &["doors", "secret_doors", "notes"]), json!([0, 0, 0]));
    assert_eq!(json(&["map", "sight", &copy, "--from", "2,2.5"])[0]["area"], 4.0);
}

#[test]
fn convert_never_writes_over_what_it_reads() {
    let (folder, keep) = keep();
    fails(&["map", "convert", &keep, &path(&folder, "./keep.uvtt")], 2, "is the file being read");
    fails(&["map", "convert", &keep, &path(&folder, "keep.gif")], 2, "must end in .ron");
    fails(&["map", "convert", &keep, "a.pdf", "--paper", "leter"], 2, "did you mean \"letter\"");
    fails(&["map", "convert", &keep, &format!("{keep}/a.ron")], 1, "cannot be written");
    assert_eq!(fs::read_to_string(keep).unwrap(), KEEP);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_picture_is_a_map_whatever_it_is_called() {
    let folder = tempfile::tempdir().unwrap();
    let file = path(&folder, "Inn [6x4].json");
    image::GrayImage::new(120, 80).save_with_format(&file, image::ImageFormat::Png).unwrap();
    assert_eq!(counts(&file, &["width", "height", "picture"]), json!([6, 4, [120, 80]]));
    assert_eq!(json(&["check", &file])[0]["kind"], "map");
    fs::write(&file, &fs::read(&file).unwrap()[..60]).unwrap();
    fails(&["check", &file], 1, "the picture is damaged");
}

#[test]
fn generate_repeats_from_its_seed() {
    let folder = tempfile::tempdir().unwrap();
    let file = path(&folder, "new.ron");
    let text = |more: &[&str]| {
        let done = json(&[&["map", "generate", &file, "--size", "24x18"], more].concat());
        (done["seed"].to_string(), fs::read_to_string(&file).unwrap())
    };
    let (seed, first) = text(&[]);
    assert_eq!(text(&["--seed", &seed]).1, first);
    assert_ne!(text(&["--seed", "1"]).1, text(&["--seed", "2"]).1);
    assert!(text(&["--style", "CAVES"]).1.contains("style: Cave"));
    assert_eq!(counts(&file, &["width", "height", "encounters"]), json!([24, 18, 0]));
    fails(&["map", "generate", &file, "--size", "5x9000"], 2, "each side from");
    fails(&["map", "generate", &file, "--style", "cave"], 2, "did you mean \"caves\"");
}

#[test]
fn generate_stocks_for_a_party_and_can_leave_out_the_key() {
    let folder = tempfile::tempdir().unwrap();
    let file = path(&folder, "new.ron");
    let generate = ["map", "generate", &file, "--seed", "3", "--rules", "fabula", "--party"];
    json(&[&generate[..], &["oriel"]].concat());
    assert!(json(&["map", "info", &file])["encounters"].as_u64().unwrap() >= 2);
    fails(&[&generate[..], &["orial"]].concat(), 1, "did you mean \"oriel\"");
    json(&["map", "generate", &file, "--seed", "3", "--players"]);
    assert_eq!(counts(&file, &["notes", "secret_doors"]), json!([0, 0]));
}
