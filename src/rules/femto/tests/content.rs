//! The built-in content is whole, and mistakes in other content are named.

use std::collections::BTreeSet;

use super::*;
use crate::table::EntryKind;

#[test]
fn there_are_fourteen_races_and_thirteen_classes_of_eleven_skills() {
    let all = compendium();
    let skills = |class: Option<&String>| {
        let bought = all.skills.values().filter(|skill| skill.cost > 0 && skill.within.is_none());
        bought.filter(|skill| skill.class.as_ref() == class).map(|it| it.cost).collect::<Vec<_>>()
    };
    assert_eq!((all.races.values().count(), all.classes.values().count()), (14, 13));
    for class in all.classes.values() {
        let costs = skills(Some(&class.name));
        let of_cost = [1, 2, 3].map(|cost| costs.iter().filter(|own| **own == cost).count());
        assert_eq!(of_cost, [5, 4, 2], "{}", class.name);
    }
    assert_eq!(skills(None), [1; 4]);
}

#[test]
fn each_pair_of_classes_has_a_title_of_its_own_in_either_order() {
    let all = compendium();
    let names: Vec<_> = all.classes.values().map(|class| class.name.clone()).collect();
    let pairs = names.iter().flat_map(|a| names.iter().map(move |b| [a.clone(), b.clone()]));
    let titles: BTreeSet<_> = pairs.filter(|[a, b]| a != b).map(|pair| all.title(&pair)).collect();
    assert_eq!(titles.len(), 78);
    assert_eq!(all.title(&["Monk".into(), "Rogue".into()]), "Ninja");
}

#[test]
fn there_are_six_heroes_and_two_dozen_enemies() {
    let count = |kind| RULES.entries().iter().filter(|entry| entry.kind == kind).count();
    assert!(count(EntryKind::Hero) == 6 && count(EntryKind::Creature) >= 24);
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let fault = |text| rules(text).err().unwrap();
    assert_eq!(
        fault("Enemy(name: \"Ox\", icon: Cow,\n skills: [(name: \"Slm\")])"),
        "test.ron:2: Ox: there is no skill \"Slm\"; did you mean \"slam\"?"
    );
    assert!(fault(r#"Enemy(name: "Ox", icon: Cow, hits: 0)"#).contains("from 1 to 40"));
    assert!(fault(r#"Enemy(name: "Ox", icon: Cow, hit: 2)"#).contains("did you mean `hits`"));
    assert!(fault(r#"Hero(name: "Ox", icon: Cow)"#).contains("a race, and one class or two"));
    let unpicked = r#"Enemy(name: "Ox", icon: Cow, skills: [(name: "Elementalist")])"#;
    assert!(fault(unpicked).contains("needs an element"));
}
