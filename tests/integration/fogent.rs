//! The subcommands with Fogent Roleplay.

use std::fs;

use serde_json::json;

use crate::{fails, json};

#[test]
fn odds_are_those_of_counting_every_roll() {
    // Of the 48 rolls of a d8 and a d6: both win, and the wins in all of them.
    for (edge, both, wins) in [
        ("normal", 5.0 * 3.0, 5.0 * 6.0 + 3.0 * 8.0),
        ("Advantage", 6.0 * 4.0, 6.0 * 6.0 + 4.0 * 8.0),
        ("super-disadvantage", 3.0, 3.0 * 6.0 + 8.0),
    ] {
        let odds = json(&["odds", "fogent", "1d8+1d6", "--vs", "2", "--edge", edge]);
        for (key, count) in [("success", both), ("mean_wins", wins)] {
            assert!((odds[key].as_f64().unwrap() - count / 48.0).abs() < 1e-12, "{edge} {key}");
        }
    }
    assert_eq!(
        json(&["odds", "fogent", "2d6", "--vs", "3"]),
        json!({"success": 0.0, "mean_wins": 1.0})
    );
    fails(&["odds", "fogent", "3d6+1", "--vs", "2"], 2, "dice alone");
    fails(&["odds", "fogent", "3d6", "--vs", "2", "--edge", "advantge"], 2, "\"advantage\"?");
    fails(&["odds", "fabula", "2d6", "--vs", "2", "--edge", "advantage"], 2, "no edge");
}

#[test]
fn a_file_is_shown_printed_and_checked_in_its_own_games_terms() {
    let folder = tempfile::tempdir().unwrap();
    let [file, pdf] =
        ["guard.ron", "guard.pdf"].map(|name| folder.path().join(name).display().to_string());
    let guard = r#"Creature(name: "Guard", icon: Shield, level: 2, attributes: (str: 1),
        skills: [("Medium Melee", 1)], held: ["Mace"])"#;
    fs::write(&file, guard).unwrap();
    let shown = json(&["bestiary", "show", &file, "--rules", "fogent", "--pdf", &pdf]);
    assert_eq!(
        json!([shown["combat_rolls"][0]["pool"], shown["speed"]]),
        json!(["5d6 + 1d4", 37.5])
    );
    assert!(fs::read(pdf).unwrap().starts_with(b"%PDF"));
    fs::write(&file, guard.replace("Mace", "Maec")).unwrap();
    fails(
        &["check", &file],
        1,
        "guard.ron:2: Guard: there is no item \"Maec\"; did you mean \"mace\"?",
    );
}

#[test]
fn sim_tells_strong_from_weak() {
    let sim = |party, foes| {
        json(&["sim", "--rules", "fogent", "--fights", "10", "--party", party, "--foes", foes])
    };
    assert_eq!(sim("brannoch*3", "rat")["wins"], 10);
    assert_eq!(sim("rat", "brannoch*3")["losses"], 10);
}
