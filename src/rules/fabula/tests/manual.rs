//! Every example in the manual of content files is read by the program.

use serde::de::DeserializeOwned;

use super::*;
use crate::rules::fabula::{
    ability::{Cost, Targets},
    compendium::Compendium,
    effect::{Test, Trigger},
    passive::{Passive, Span},
};

const PAGE: &str = include_str!("../../../../docs/content.md");

#[test]
fn the_spell_and_the_creature_load_and_keep_to_the_budget() {
    let blocks = PAGE.split("```ron").skip(1).filter_map(|rest| rest.split("```").next());
    let rules = rules(&format!("[{}]", blocks.collect::<Vec<_>>().join(","))).unwrap();
    let (_, block) = rules.entry("moss hound").unwrap();
    assert_eq!(block.json["max_hp"], 70);
    assert_eq!(block.json["spells"][0]["text"], "10 MP each, up to 2 targets: HR + 10 earth");
    let designs = &rules.content().downcast_ref::<Compendium>().unwrap().designs;
    assert_eq!(designs.get("moss hound").unwrap().departures(), Vec::<String>::new());
}

/// Reads the code in the first column of the table whose heading starts with `heading`.
fn read_table<T: DeserializeOwned>(heading: &str) {
    let table = PAGE.lines().skip_while(|line| !line.starts_with(&format!("| {heading} |")));
    let cells = table.take_while(|line| !line.is_empty()).filter_map(|row| row.split('|').nth(1));
    let examples: Vec<&str> = cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).collect();
    assert!(examples.len() > 3, "{heading}");
    for example in examples {
        let read = Source::decode(example, example.as_bytes()).unwrap().parse::<T>();
        assert_eq!(read.err(), None);
    }
}

#[test]
fn every_word_in_the_tables_is_one_that_the_program_knows() {
    read_table::<Cost>("Cost");
    read_table::<Targets>("Targets");
    read_table::<Effect>("Effect");
    read_table::<Passive>("Passive");
    read_table::<Span>("Span");
    read_table::<Trigger>("Trigger");
    read_table::<Test>("Test");
}
