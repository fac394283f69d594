//! The built-in content, and mistakes in a GM's own.

use super::*;
use crate::table::EntryKind;

#[test]
fn there_are_four_heroes_and_a_dozen_creatures_that_can_all_attack() {
    let rules = games::find("fabula").unwrap().rules(&[]).unwrap();
    let count = |kind| rules.entries().iter().filter(|entry| entry.kind == kind).count();
    assert_eq!(EntryKind::ALL.map(count), [9, 12]);
    for entry in rules.entries() {
        assert_ne!(rules.entry(&entry.id).unwrap().1.json["attacks"], serde_json::json!([]));
    }
}

#[test]
fn the_example_in_the_manual_loads() {
    let page = include_str!("../../../../docs/content.md");
    let example = page.split("```ron").nth(1).and_then(|rest| rest.split("```").next()).unwrap();
    assert_eq!(rules(example).unwrap().entry("moss hound").unwrap().1.json["max_hp"], 70);
}

#[test]
fn a_mistake_is_reported_with_its_line_and_a_mend() {
    let mistake = |rest: &str| {
        let start = "Creature(name: \"Imp\", icon: Devil, species: Demon,";
        rules(&format!("{start}\nattributes: (dex: d8, ins: d8, mig: d8, wlp: d8),\n{rest})"))
            .err()
            .unwrap()
    };
    assert_eq!(
        mistake("level: 5, spells: [\"Ignus\"]"),
        "test.ron:3: Imp: there is no spell \"Ignus\"; did you mean \"ignis\"?"
    );
    assert_eq!(
        mistake("level: 5, spell: []"),
        "test.ron:3: unknown key `spell`; did you mean `spells`?"
    );
    assert_eq!(mistake("level: 61"), "test.ron:1: Imp: the level is 61, outside 1 to 60");
    assert_eq!(
        mistake("level: 5, skills: [(\"Dodge\", 4)]"),
        "test.ron:3: Imp: Dodge has levels 1 to 3"
    );
}
