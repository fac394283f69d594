//! Every example in the manual of content files is read by the program.

use serde::de::DeserializeOwned;

use super::*;
use crate::rules::femto::skill::{Boon, Outcome};

const PAGE: &str = include_str!("../../../../docs/femto-content.md");

#[test]
fn the_records_load() {
    let blocks = PAGE.split("```ron").skip(1).filter_map(|rest| rest.split("```").next());
    let rules = rules(&format!("[{}]", blocks.collect::<Vec<_>>().join(","))).unwrap();
    assert_eq!(rules.entry("bog lurker").unwrap().1.json["hits"], 6);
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
    assert!(examples::<Outcome>("Outcome") > 15 && examples::<Boon>("Boon") > 15);
}
