//! `lanthorn travel`, and `lanthorn check` on travel tables.

use std::{collections::BTreeSet, fs};

use crate::{fails, json, run};

#[test]
fn over_many_days_the_rates_match_the_die_at_every_threat() {
    const DAYS: f64 = 6000.0;
    for (threat, sides) in
        [("minimal", 6), ("low", 8), ("medium", 10), ("high", 12), ("very-high", 20)]
    {
        let days = json(&["travel", "--threat", threat, "--days", "6000", "--seed", "3"]);
        let days = days.as_array().unwrap();
        let rolls: BTreeSet<_> = days.iter().map(|day| day["roll"].as_u64().unwrap()).collect();
        assert_eq!(rolls, (1..=sides).collect());
        for (outcome, faces) in [("discovery", 1), ("quiet", 4), ("danger", sides - 5)] {
            let (chance, count) = (
                faces as f64 / sides as f64,
                days.iter().filter(|it| it["outcome"] == outcome).count(),
            );
            let deviation = (DAYS * chance * (1.0 - chance)).sqrt();
            assert!(
                (count as f64 - DAYS * chance).abs() < 4.0 * deviation,
                "{threat}: {count} of {outcome}"
            );
        }
        assert!(days.iter().all(|day| day["entry"].is_null() == (day["outcome"] == "quiet")));
    }
}

#[test]
fn a_seed_repeats_and_each_terrain_has_its_own_die_and_entries() {
    let travel = |terrain| {
        json(&["travel", "--terrain", terrain, "--days", "300", "--seed", "1", "--rules", "FEMTO"])
    };
    let [forest, sea] = ["Forest", "sea"].map(travel);
    assert_eq!(forest, travel("forest"));
    let [forest, sea] = [&forest, &sea].map(|days| {
        let days = days.as_array().unwrap().iter();
        let entries: BTreeSet<_> = days.clone().filter_map(|day| day["entry"].as_str()).collect();
        (days.filter_map(|day| day["roll"].as_u64()).max(), entries)
    });
    assert_eq!([forest.0, sea.0], [Some(10), Some(12)]);
    assert!(forest.1.difference(&sea.1).count() >= 10 && sea.1.difference(&forest.1).count() >= 10);
    fails(&["travel", "--terrain", "forrest", "--days", "1"], 2, "did you mean \"forest\"");
    fails(&["travel", "--threat", "low", "--days", "0"], 2, "--days");
}

#[test]
fn check_reports_a_table_that_is_empty_loops_or_names_a_missing_creature() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("tables.ron");
    let check = ["check", file.to_str().unwrap(), "--rules", "fabula"];
    let write = |entries: &str| {
        fs::write(&file, format!("Table(name: \"Moor\", entries: [{entries}])")).unwrap()
    };
    for (entries, complaint) in [
        ("", "\"Moor\" is empty"),
        ("(name: \"Again\", does: Table(\"moor\"))", "loops: Moor, then Moor"),
        (
            "(name: \"Eels\", does: Foes(creatures: [\"Lantern Eal\"]))",
            "did you mean \"lantern-eel\"",
        ),
    ] {
        write(entries);
        fails(&check, 1, complaint);
    }
    write("(name: \"Eels\", does: Foes(creatures: [\"Lantern Eel\"]))");
    assert!(String::from_utf8_lossy(&run(&check).stdout).contains("travel tables: 1"));
}
