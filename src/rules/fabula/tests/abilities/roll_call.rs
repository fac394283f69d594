//! The guard that no automated ability goes without a test.

use super::*;
use crate::rules::fabula::{
    ability::Ability,
    tests::sources::{prefix, tests_beside},
};

fn tests() -> Vec<(String, String)> {
    tests_beside(file!())
}

/// What needs a test of its own, each with the word by which a kit gives it.
fn automated() -> Vec<(String, &'static str)> {
    let all = compendium();
    let acts = |ability: &&Ability| {
        ability.all_effects().any(|effect| !matches!(effect.core(), Effect::Narrative(_)))
    };
    let skills =
        all.skills.values().filter(|skill| skill.class.is_some() || skill.heroic.is_some());
    let names = (skills.filter(|skill| !skill.narrative).map(|skill| &skill.name))
        .chain(all.spells.values().chain(all.items.values()).filter(acts).map(|it| &it.name));
    let arcana = all.arcana.values().flat_map(|arcanum| {
        let dismissals = arcanum.dismiss.iter().filter(acts).map(|ability| ability.name.clone());
        let names = dismissals.chain([format!("Merging with the {}", arcanum.name)]);
        names.map(|name| (name, arcanum.name.as_str()))
    });
    names.map(|name| (name.clone(), name.as_str())).chain(arcana).collect()
}

fn untested(tests: &[(String, String)]) -> Vec<String> {
    let abilities = automated();
    // A test of Curse XL is not one of Curse.
    let subject = |(test, body): &(String, String)| {
        let named = abilities.iter().filter(|(name, _)| test.starts_with(&prefix(name)));
        named.max_by_key(|(name, _)| name.len()).filter(|(_, word)| body.contains(word))
    };
    let tested: Vec<_> = tests.iter().filter_map(subject).collect();
    let others = abilities.iter().filter(|ability| !tested.contains(ability));
    others.map(|(name, _)| name.clone()).collect()
}

#[test]
fn every_automated_ability_has_a_test_that_is_named_after_it_and_uses_it() {
    assert_eq!(untested(&tests()), Vec::<String>::new());
}

#[test]
fn an_ability_whose_test_is_gone_is_named() {
    let mut tests = tests();
    tests.retain(|(name, _)| !name.starts_with("curse_") || name.starts_with("curse_xl_"));
    assert_eq!(untested(&tests), ["Curse"]);
}

#[test]
fn every_option_of_a_skill_is_in_some_test() {
    let tests = tests();
    let options = compendium().skills.values().flat_map(|skill| &skill.options);
    let names = options.map(|option| option.name.as_str());
    let unused = names.filter(|name| !tests.iter().any(|(_, body)| body.contains(name)));
    assert_eq!(unused.collect::<Vec<_>>(), Vec::<&str>::new());
}

#[test]
fn only_what_takes_a_persons_judgement_is_narrative() {
    let mut narrative = compendium().coverage().narrative;
    narrative.sort();
    assert_eq!(
        narrative.join(", "),
        "Feral Speech, Flash of Insight, Oracle, Tavern Talk, Trained Memory, Unexpected Ally, Warp"
    );
}
