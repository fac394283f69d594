//! The built-in content, and mistakes in a GM's own.

use super::*;

#[test]
fn every_hero_and_creature_can_attack() {
    let rules = games::find("fabula").unwrap().rules(&[]).unwrap();
    for entry in rules.entries() {
        assert_ne!(rules.entry(&entry.id).unwrap().1.json["attacks"], serde_json::json!([]));
    }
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
