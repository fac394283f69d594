//! Each automated skill changes an outcome by the book's number.

use super::*;
use crate::{rules::femto::skill::Tag, table::Order};

macro_rules! files {
    ($($file:ident),*) => {
        const TESTS: &[&str] = &[$(include_str!(concat!(stringify!($file), ".rs"))),*];
    };
}

mod alchemist;
mod bard;
mod cleric;
mod cross_class;
mod knight;
mod mage;
mod monk;
mod necromancer;
mod paladin;
mod racial;
mod rogue;
mod shaman;
mod smith;
mod summoner;
mod tracker;

files!(
    alchemist,
    bard,
    cleric,
    cross_class,
    knight,
    mage,
    monk,
    necromancer,
    paladin,
    racial,
    rogue,
    shaman,
    smith,
    summoner,
    tracker
);

/// A Foe with a basic enemy's 5 hits.
fn against_a_basic_foe(skills: &str) -> Scene {
    cast(skills).foe("", "").fight()
}

fn against_kind(skills: &str, kind: &str) -> Scene {
    cast(skills).foe("", &format!("hits: 40, kinds: [{kind:?}]")).fight()
}

#[test]
fn every_automated_skill_has_a_test_of_its_name() {
    let is_tested = |name: &str| {
        let start = format!("fn {}_", name.to_lowercase().replace(' ', "_").replace('\'', ""));
        TESTS.iter().any(|file| file.contains(&start))
    };
    let skills = compendium().skills.values().filter(|it| it.family() == it.name);
    let automated = skills.filter(|it| !it.is(Tag::Basic) && !it.is(Tag::Narrative));
    let untested: Vec<_> = automated.map(|it| &it.name).filter(|it| !is_tested(it)).collect();
    assert!(untested.is_empty(), "{untested:?}");
}
