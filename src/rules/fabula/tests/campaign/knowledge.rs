//! What Study shows the players, and what they keep.

use super::*;
use crate::table::{Change, Figure};

fn figure(scene: &Scene, name: &str) -> Figure {
    scene.table.view().for_players().figures.into_iter().find(|figure| figure.name == name).unwrap()
}

/// The labels of all that the TV can show of a creature.
fn shown(scene: &Scene, name: &str) -> String {
    let Figure { gauges, facts, abilities, .. } = figure(scene, name);
    let labels = facts.iter().chain(&abilities).map(|(label, _)| label.as_str());
    crate::named::listed(gauges.iter().map(|gauge| gauge.label).chain(labels))
}

const FIRST: &str = "HP, MP, Kind, Max HP, Max MP";
const SECOND: &str = "Traits, Attributes, Defense, Magic Defense, Affinities";

#[test]
fn the_tv_shows_each_tier_that_study_has_reached_and_nothing_beyond() {
    for (dice, labels) in [
        ("4 5", String::new()),
        ("4 6", FIRST.to_owned()),
        ("5 7", FIRST.to_owned()),
        ("6 7", format!("{FIRST}, {SECOND}")),
        ("7 8", format!("{FIRST}, {SECOND}")),
        ("7 9", format!("{FIRST}, {SECOND}, Fist")),
        ("6 6", format!("{FIRST}, {SECOND}, Fist")),
    ] {
        let mut scene = battle(&["Mage", "Grunt"]);
        assert_eq!(shown(scene.pick("Study, Grunt").roll(dice), "Grunt"), labels, "{dice}");
    }
}

#[test]
fn knowledge_is_of_the_kind_and_outlasts_the_creature_a_worse_roll_and_a_save() {
    let mut scene = battle(&["Mage", "Grunt", "Grunt", "Brute"]);
    let known = format!("{FIRST}, {SECOND}");
    scene.pick("Study, Grunt").roll("6 7").idle_round().pick("Study, Grunt 2").roll("4 6");
    assert_eq!([shown(&scene, "Grunt 2"), shown(&scene, "Brute")], [known.as_str(), ""]);

    let grunts = vec![scene.id("Grunt"), scene.id("Grunt 2")];
    let saved = scene.order(Order::EndConflict).order(Order::Remove(grunts)).table.save().unwrap();
    let table: Box<dyn Any> = RULES.clone().load_table(&saved, Pace::Stepwise).unwrap();
    scene.table = table.downcast().unwrap();
    assert_eq!(shown(scene.add("Grunt"), "Grunt"), known);
    assert!(figure(&scene, "Grunt").facts.contains(&("Max HP".into(), "50".into())));
}

#[test]
fn undo_takes_knowledge_back() {
    let mut scene = battle(&["Mage", "Grunt"]);
    scene.pick("Study, Grunt").roll("7 9").order(Order::Undo);
    assert_eq!((shown(&scene, "Grunt").as_str(), scene.books().lore.len()), ("", 0));
}

#[test]
fn a_scanned_fact_is_kept_alone() {
    let mut scene = battle(&["Mage", "Grunt"]);
    scene.pick("Hinder, Grunt").roll("6 6").pick("Scan, Grunt, Surly").add("Grunt");
    assert_eq!(figure(&scene, "Grunt 2").facts, [("Learned".into(), "surly".into())]);
}

#[test]
fn a_new_phase_is_unknown() {
    let mut scene = battle(&["Mage", "Pupa"]);
    scene.pick("Study, Pupa").roll("7 9").pick("Keep the roll").knock_out("Pupa");
    assert_eq!(shown(&scene, "Imago"), "");
}

#[test]
fn a_heros_sheet_is_shown_unless_it_stands_among_the_foes() {
    let mut scene = camp(&["Axe", "Mage"]);
    assert!(shown(&scene, "Mage").contains("Ignis"));
    assert_eq!(shown(scene.change("Mage", Change::Side(Side::Foes)), "Mage"), "");
}
