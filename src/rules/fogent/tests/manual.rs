//! Every example in the manual of content files is read by the program.

use serde::de::DeserializeOwned;

use super::*;
use crate::rules::fogent::{effect::Effect, spell::Outcome};

const PAGE: &str = include_str!("../../../../docs/fogent-content.md");

#[test]
fn the_records_load_and_the_lizard_breathes_as_its_pool_says() {
    let blocks = PAGE.split("```ron").skip(1).filter_map(|rest| rest.split("```").next());
    let rules = rules(&format!("[{}]", blocks.collect::<Vec<_>>().join(","))).unwrap();
    // 3 Base Dice, 2 for the skill, 2 for STR, -1 for INT and 1 for the breath.
    assert_eq!(rules.entry("kiln lizard").unwrap().1.json["combat_rolls"][0]["pool"], "7d6");
}

/// How many examples the first column of a table has. Each must be a `T`.
fn examples<T: DeserializeOwned>(heading: &str) -> usize {
    let rows = PAGE.split("\n\n").find(|block| block.starts_with(&format!("| {heading} |")));
    let cells = rows.unwrap().lines().filter_map(|row| row.split('|').nth(1));
    let code = cells.flat_map(|cell| cell.split('`').skip(1).step_by(2));
    code.inspect(|example| _ = source(example).parse::<T>().unwrap()).count()
}

#[test]
fn every_word_in_the_tables_is_one_that_the_program_knows() {
    assert!(examples::<Outcome>("Outcome") > 10 && examples::<Effect>("Effect") > 30);
    assert_eq!(examples::<crate::table::Temperament>("Temperament"), 6);
}
