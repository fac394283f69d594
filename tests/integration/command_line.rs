//! The subcommands, their JSON and their exit statuses.

use std::{fs, process::Stdio};

use serde_json::json;

use crate::{fails, json, lanthorn, run};

const OGRE: &str = r#"Creature(name: "Огр", icon: Paw, level: 20, species: Monster, rank: Elite,
    attributes: (dex: d8, ins: d6, mig: d12, wlp: d8),
    attacks: [(name: "Fist", accuracy: (Mig, Mig), damage: 5)])"#;

#[test]
fn odds_are_those_of_counting_all_eighty_rolls() {
    // 28 pairs total 8 or less; the doubles 6, 7 and 8 are critical.
    let odds = json(&["odds", "Fabula", "D8 + d10 + 1", "--vs", "10"]);
    assert_eq!(odds, json!({"success": 52.0 / 80.0, "critical": 3.0 / 80.0, "fumble": 1.0 / 80.0}));
    assert_eq!(json(&["odds", "fabula", "2d6+20", "--vs", "-3"])["success"], 35.0 / 36.0);
    assert_eq!(json(&["odds", "fabula", "2d6", "--vs", "99"])["success"], 1.0 / 36.0);
}

#[test]
fn bad_usage_exits_with_two_and_says_what_was_meant() {
    fails(&["odds", "fabula", "3d6", "--vs", "10"], 2, "two dice");
    fails(&["odds", "fabula", "2d7", "--vs", "10"], 2, "There is no d7");
    fails(&["bestiary", "list", "--rules", "fabla"], 2, "did you mean \"fabula\"");
    fails(&["sim", "--rules", "fabula", "--foes", "tam*0"], 2, "1 to 100");
    fails(&["sim", "--rules", "fabula", "--fights", "0"], 2, "--fights");
}

#[test]
fn content_past_its_limit_is_not_taken_for_a_map() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("spells.ron");
    fs::write(&file, format!("[{}]", "Spell(),".repeat(3_000_000))).unwrap();
    fails(&["check", file.to_str().unwrap()], 1, "is over the limit of 20 MB");
}

#[test]
fn the_bestiary_lists_and_shows_entries_and_files() {
    let list = json(&["bestiary", "list", "--rules", "fabula"]);
    assert_eq!(list[0], json!({"id": "ilse", "name": "Ilse", "level": 5, "kind": "hero"}));
    assert_eq!(json(&["bestiary", "show", "CRYPT Weaver", "--rules", "fabula"])["max_hp"], 60);
    fails(&["bestiary", "show", "crypt-wever", "--rules", "fabula"], 1, "\"crypt-weaver\"?");

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("my ogre.RON");
    fs::write(&file, format!("\u{FEFF}{}", OGRE.replace('\n', "\r\n"))).unwrap();
    let ogre = json(&["bestiary", "show", file.to_str().unwrap(), "--rules", "fabula"]);
    let scores =
        ["max_hp", "max_mp", "initiative", "defense", "magic_defense"].map(|key| &ogre[key]);
    assert_eq!(json!([ogre["name"], scores]), json!(["Огр", [200, 60, 9, 8, 6]]));
}

#[test]
fn sim_repeats_on_any_number_of_threads_and_tells_strong_from_weak() {
    let sim = |extra: &[&str]| {
        let mut result = json(&[&["sim", "--rules", "fabula", "--fights", "20"], extra].concat());
        assert!(result["fights_per_second"].take().as_f64().unwrap() > 0.0);
        result
    };
    let result = sim(&["--threads", "1"]);
    assert_eq!(result, sim(&["--threads", "3"]));
    assert_eq!(result, sim(&["--log"]));
    assert_ne!(result, sim(&["--seed", "1"]));
    let count = |key: &str| result[key].as_f64().unwrap();
    assert_eq!(count("wins") + count("losses") + count("draws"), 20.0);
    assert_eq!(count("win_rate"), count("wins") / 20.0);
    assert_eq!(sim(&["--party", "lantern-eel*3", "--foes", "oriel"])["wins"], 20);
    assert_eq!(sim(&["--party", "oriel", "--foes", "lantern-eel*3"])["losses"], 20);
}

#[test]
fn a_closed_pipe_is_not_an_error() {
    let mut command = lanthorn();
    command.args(["sim", "--rules", "fabula", "--fights", "3", "--log"]);
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    assert!(child.wait().unwrap().success());
}

#[test]
fn new_writes_a_campaign_that_check_accepts_and_never_overwrites_one() {
    let folder = tempfile::tempdir().unwrap();
    let campaign = folder.path().join("Склеп 1");
    let campaign = campaign.to_str().unwrap();
    assert!(run(&["new", campaign, "--rules", "fabula", "--demo"]).status.success());
    assert_eq!(json(&["check", campaign])[0]["kind"], "campaign");
    fails(&["new", campaign, "--rules", "fabula"], 1, "already holds a campaign");
    fails(&["check", folder.path().to_str().unwrap()], 1, "is not a campaign");
}

#[test]
fn check_names_the_file_the_line_and_the_mend() {
    assert_eq!(json(&["check"])[0]["ok"], true);
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("ogre.ron");
    fs::write(&file, OGRE.replace("attacks", "atacks")).unwrap();
    fails(
        &["check", file.to_str().unwrap()],
        1,
        "ogre.ron:3: unknown key `atacks`; did you mean `attacks`?",
    );
    fails(&["check", "no-such.dd2vtt"], 1, "no-such.dd2vtt: there is no such file");
}

#[test]
fn check_counts_the_automated_abilities_and_names_the_narrative_ones() {
    let found = &json(&["check"])[0];
    let (automated, narrative) = (found["automated"].as_u64().unwrap(), &found["narrative"]);
    let names: Vec<&str> =
        narrative.as_array().unwrap().iter().map(|n| n.as_str().unwrap()).collect();
    assert!(names.contains(&"Feral Speech") && !names.contains(&"Counterattack"), "{names:?}");
    // 75 skills, 31 heroic skills, 36 class spells, 15 creature spells and 9 Arcana.
    let all = automated as usize + names.len();
    assert!(all >= 166 && names.len() < 20, "{automated} and {names:?}");
    let printed = String::from_utf8(run(&["check"]).stdout).unwrap();
    assert!(printed.contains(&format!("automated abilities: {automated} of {all}\n")), "{printed}");
    assert!(printed.contains(&format!("narrative: {}\n", names.join(", "))), "{printed}");
}

fn newt(name: &str) -> serde_json::Value {
    json!({"name": name, "lvl": 5, "species": "Beast", "special": [{"name": "Wet", "effect": "Drips."}],
        "attributes": {"dexterity": 8, "insight": 8, "might": 8, "will": 8}})
}

#[test]
fn fultimator_files_are_checked_and_shown_alone_in_a_list_or_in_a_folder() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: String| {
        fs::write(folder.path().join(name), text).unwrap();
        folder.path().join(name).to_str().unwrap().to_owned()
    };
    let one = write("one.json", newt("Newt").to_string());
    let two = write("two.JSON", json!([newt("Eft"), newt("Olm")]).to_string());
    let checked = &json(&["check", &one])[0];
    assert_eq!(
        json!([checked["kind"], checked["not_automated"]]),
        json!(["content", ["Newt: Wet: Drips."]])
    );
    assert_eq!(json(&["check", folder.path().to_str().unwrap()])[1]["path"], two);
    assert_eq!(json(&["bestiary", "show", &one, "--rules", "fabula"])["max_hp"], 50);
    assert_eq!(json(&["bestiary", "show", &two, "--rules", "fabula"])[1]["name"], "Olm");

    fails(&["bestiary", "show", &two, "--rules", "fabula", "--pdf", &one], 2, "--pdf prints one");
    fails(&["map", "info", &one], 1, "holds a creature, not a map");
    fails(&["check", &write("cut.json", newt("Newt").to_string()[..40].into())], 1, "cut off");
    fails(&["check", &write("npcs.zip", "PK\u{3}\u{4}".into())], 1, "is a zip archive");
}

#[test]
fn the_users_own_content_is_listed_and_an_edited_import_is_the_edited_one() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("content/fabula");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("a.ron"), OGRE).unwrap();
    fs::write(folder.join("z.json"), json!([newt("Огр"), newt("Newt")]).to_string()).unwrap();
    let mut command = lanthorn();
    command
        .env("LANTHORN_HOME", home.path())
        .args(["bestiary", "list", "--rules", "fabula", "--json"]);
    let list: Vec<serde_json::Value> =
        serde_json::from_slice(&command.output().unwrap().stdout).unwrap();
    let level = |id: &str| list.iter().find(|entry| entry["id"] == id).map(|entry| &entry["level"]);
    assert_eq!(json!(["newt", "огр", "огр-(2)"].map(level)), json!([5, 20, null]));
}

#[test]
fn a_sheet_prints_to_pdf() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("abbot.pdf");
    json(&[
        "bestiary",
        "show",
        "the tide abbot",
        "--rules",
        "fabula",
        "--pdf",
        file.to_str().unwrap(),
    ]);
    assert!(fs::read(file).unwrap().starts_with(b"%PDF-"));
}

#[cfg(all(feature = "gui", target_os = "linux"))]
#[test]
fn opening_reports_a_bad_file_or_a_missing_display_plainly() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("cut.dd2vtt");
    fs::write(&file, "{\"resolution\": {").unwrap();
    fails(&[file.to_str().unwrap()], 1, "cut off");
    fails(&["--demo"], 1, "no display");
}

#[test]
fn sight_stops_at_walls_and_shut_doors_and_passes_windows() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("hall.ron");
    let map = "Map(name: \"Hall\", size: (9, 4), portals: [
        (kind: Window, span: ((3, 0), (3, 4))), (kind: Door, span: ((6, 0), (6, 4)))])";
    fs::write(&file, map).unwrap();
    let file = file.to_str().unwrap();
    let seen = json(&["map", "sight", file, "--from", "1,1", "--from", "7.5, 2"]);
    assert_eq!(json!([seen[0]["area"], seen[1]["area"]]), json!([24.0, 12.0]));
    assert!(seen[1]["polygon"].as_array().unwrap().contains(&json!([6.0, 4.0])));
    fails(&["map", "sight", file, "--from", "10,1"], 2, "off the map, which is 9 by 4");
}
