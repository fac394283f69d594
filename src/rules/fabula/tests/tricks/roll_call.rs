//! The guard that no built-in creature, and no phase of one, goes without a test.

use super::*;
use crate::rules::fabula::{
    compendium::Compendium,
    tests::sources::{prefix, tests_beside},
};

fn untested(tests: &[(String, String)]) -> Vec<String> {
    let rules = games::find("fabula").unwrap().rules(&[]).unwrap();
    let designs = rules.content().downcast_ref::<Compendium>().unwrap().designs.values();
    let names = designs.flat_map(|npc| [npc].into_iter().chain(&npc.phases)).map(|npc| &npc.name);
    let is_tested = |name: &str| {
        let scenes = ["versus", "escorted"].map(|scene| format!("{scene}(\"{name}\")"));
        tests.iter().any(|(test, body)| {
            test.starts_with(&prefix(name)) && scenes.iter().any(|scene| body.contains(scene))
        })
    };
    names.filter(|name| !is_tested(name)).cloned().collect()
}

#[test]
fn every_creature_and_phase_has_a_test_that_is_named_after_it_and_fights_it() {
    assert_eq!(untested(&tests_beside(file!())), [""; 0]);
}

#[test]
fn a_creature_whose_test_is_gone_is_named() {
    let mut tests = tests_beside(file!());
    tests.retain(|(name, _)| !name.starts_with("the_mainspring_"));
    assert_eq!(untested(&tests), ["The Mainspring"]);
}
