//! Building a hero.

use super::*;
use crate::{dice::Generator, rules::femto::skill::Tag};

fn fault(classes: &[&str], skills: &str) -> Option<String> {
    compendium()
        .unlawful(&design("Test", skills, &format!(r#"race: "Goat", classes: {classes:?}"#)), 0)
}

#[test]
fn one_class_gives_five_points_and_two_give_three() {
    assert_eq!(fault(&["Knight"], "Guardian, Quake"), None);
    assert_eq!(
        fault(&["Knight"], "Guardian, Quake, Slam").unwrap(),
        "that takes 6 points, and the hero has 5"
    );
    assert_eq!(fault(&["Knight", "Cleric"], "Quake, Heal"), None);
    assert!(fault(&["Knight", "Cleric"], "Quake, Heal, Slam").unwrap().contains("has 3"));
}

#[test]
fn a_skill_comes_from_ones_own_class_or_from_none_and_mostly_once() {
    assert_eq!(fault(&["Knight"], "Pet Mastery, Pet Mastery, Defense Mastery"), None);
    assert!(fault(&["Knight"], "Heal").unwrap().contains("Heal is not a skill"));
    assert!(fault(&["Knight"], "Defense Mastery, Defense Mastery").unwrap().contains("only once"));
    assert!(fault(&["Knight", "Knight"], "").is_some());
}

#[test]
fn nested_choices_have_three_points_of_their_own() {
    assert_eq!(fault(&["Knight"], "Cavalier, Quake, Leverage, Unbreakable"), None);
    assert!(
        fault(&["Knight"], "Cavalier, Leverage, War Stomp").unwrap().contains("Cavalier has 3")
    );
    assert!(fault(&["Knight"], "Leverage").is_some());
    assert!(fault(&["Smith"], "Mechanical Minion/Haste/Slam").unwrap().contains("3 points"));
}

#[test]
fn random_heroes_are_lawful_spend_their_points_and_can_use_their_skills() {
    let (all, mut generator) = (compendium(), Generator::seeded(0));
    for _ in 0..100 {
        let hero = all.random_hero(&mut generator).unwrap();
        let (spent, given) = all.points(&hero, None);
        assert_eq!((all.unlawful(&hero, 0), spent), (None, given), "{hero:?}");
        let built = all.build(&hero, Nature::Hero).unwrap();
        let stats = built.stats();
        for skill in stats.own_skills().map(|learned| &learned.skill) {
            assert!(!stats.tagged(skill, Tag::Spell) || stats.can_cast(), "{hero:?}");
            assert!(!stats.tagged(skill, Tag::Weapon) || stats.is_armed(), "{hero:?}");
        }
    }
}

#[test]
fn an_edit_keeps_the_damage_and_a_faulty_one_is_refused() {
    let mut scene = fight("");
    let mut edit = |skills| {
        let hero = design("Hero", skills, r#"race: "Goat", classes: ["Knight"]"#);
        scene.set("Hero", 3, 4);
        scene.run(GmOrder::Redesign(scene.id("Hero"), hero.into()));
        scene.has("Hero", 3, 4).sheet("Hero").stats().most_hits()
    };
    assert_eq!([edit("Martial Defender"), edit("Heal")], [7, 7]);
}
