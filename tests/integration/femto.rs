//! The subcommands with FEMTO RPG.

use std::fs;

use serde_json::json;

use crate::{fails, json};

#[test]
fn odds_keep_the_dc_the_bonus_and_the_criticals_apart() {
    for (roll, dc, success) in [("d10+1", "6", 0.6), ("d10+9", "6", 0.9), ("1D10-1", "12", 0.1)] {
        assert_eq!(
            json(&["odds", "femto", roll, "--vs", dc]),
            json!({"success": success, "critical": 0.1, "fumble": 0.1})
        );
    }
    fails(&["odds", "femto", "2d10", "--vs", "6"], 2, "one d10");
}

#[test]
fn a_file_is_shown_printed_and_checked_in_its_own_games_terms() {
    let folder = tempfile::tempdir().unwrap();
    let [file, pdf] =
        ["guard.ron", "guard.pdf"].map(|name| folder.path().join(name).display().to_string());
    let guard = r#"Enemy(name: "Guard", icon: Shield, hits: 4,
        skills: [(name: "Martial Defender")], weapons: [(name: "Door", types: [Shield])])"#;
    fs::write(&file, guard).unwrap();
    let shown = json(&["bestiary", "show", &file, "--rules", "femto", "--pdf", &pdf]);
    assert_eq!(json!([shown["hits"], shown["wounds"]]), json!([4 + 2 + 1, 5]));
    assert!(fs::read(pdf).unwrap().starts_with(b"%PDF"));
    fs::write(&file, guard.replace("Martial", "Marital")).unwrap();
    fails(&["check", &file], 1, "guard.ron:2: Guard: there is no skill \"Marital Defender\"");
}

#[test]
fn check_names_the_narrative_skills() {
    let report = json(&["check", "--rules", "femto"]);
    let narrative = report[0]["narrative"].as_array().unwrap();
    assert!(narrative.contains(&json!("Hat Magic")) && !narrative.contains(&json!("Magic Bolt")));
}

#[test]
fn sim_tells_strong_from_weak() {
    let sim = |party, foes| {
        json(&["sim", "--rules", "femto", "--fights", "10", "--party", party, "--foes", foes])
    };
    assert_eq!(sim("barley*3", "granary rat")["wins"], 10);
    assert_eq!(sim("granary rat", "barley*3")["losses"], 10);
}
