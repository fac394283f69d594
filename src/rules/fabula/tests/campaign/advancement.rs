//! What a new level brings.

use super::*;
use crate::{dice::DieSize, rules::fabula::training::Question};

fn question(scene: &Scene) -> Option<Question> {
    compendium().question(scene.sheet("Axe").stats())
}

fn teach<'a>(scene: &'a mut Scene, skill: &str) -> &'a mut Scene {
    scene.run(GmOrder::Teach(scene.id("Axe"), Lesson::Skill(skill.into())))
}

#[track_caller]
fn barred(scene: &Scene, label: &str) -> Option<String> {
    question(scene).unwrap().offers.into_iter().find(|offer| offer.label == label).unwrap().barred
}

/// Axe with these classes, one night short of the next level.
fn veteran(classes: &[(&str, u8)]) -> Scene {
    let mut scene = camp(&["Axe"]);
    scene.edit("Axe", |axe| {
        for (class, level) in classes {
            axe.set_class(compendium().classes.find(class).unwrap(), *level);
        }
        axe.profile.level = classes.iter().map(|(_, level)| level).sum();
        (axe.career.experience, axe.career.steps) = (5, axe.profile.level / 20);
    });
    scene
}

fn play_a_night(scene: &mut Scene) -> &mut Scene {
    scene.begin_night(&["Axe"]).end_night()
}

#[test]
fn a_level_adds_one_to_both_maximums_and_one_skill_and_heals_nothing() {
    let mut scene = veteran(&[("Weaponmaster", 5)]);
    assert!(teach(&mut scene, "Dodge").sheet("Axe").skills.0.is_empty());
    play_a_night(&mut scene).logged("Axe reaches level 6");
    assert_eq!([Score::MaxHp, Score::MaxMp].map(|score| scene.score("Axe", score)), [61, 36]);
    assert_eq!((scene.hp("Axe"), scene.sheet("Axe").mind_points.0), (60, 35));

    // The Rogue's free benefit comes with its first level.
    teach(&mut scene, "Dodge").logged("Axe learns Dodge");
    assert_eq!([Score::Defense, Score::MaxIp].map(|score| scene.score("Axe", score)), [9, 8]);
    assert!(question(&scene).is_none());
    assert_eq!(teach(&mut scene, "Dodge").score("Axe", Score::Defense), 9);
}

#[test]
fn a_tenth_level_masters_a_class_for_a_heroic_skill_and_makes_room_for_a_fourth() {
    let mut scene = veteran(&[("Weaponmaster", 9), ("Rogue", 1), ("Orator", 1)]);
    play_a_night(&mut scene);
    assert_eq!(teach(&mut scene, "Fortress").sheet("Axe").stats().level_in("Guardian"), 0);
    teach(&mut scene, "Bladestorm");
    assert_eq!(barred(&scene, "Comet").unwrap(), "It needs mastery of Entropist.");
    assert_eq!([barred(&scene, "Powerful Strike"), barred(&scene, "Extra HP")], [None, None]);
    assert_eq!(teach(&mut scene, "Extra HP").score("Axe", Score::MaxHp), 12 + 50 + 5 + 10);
    assert!(question(&scene).is_none());

    play_a_night(play_a_night(&mut scene));
    assert_eq!(barred(&scene, "Breach").unwrap(), "Weaponmaster is mastered.");
    assert_eq!(barred(&scene, "Fortress"), None);
}

#[test]
fn levels_twenty_and_forty_and_no_others_raise_a_die() {
    for level in [19, 20, 21, 30, 39, 40, 41, 50] {
        let mut scene = camp(&["Axe"]);
        scene.edit("Axe", |axe| {
            (axe.profile.level, axe.career.experience) = (level - 1, 5);
            axe.career.steps = (level - 1) / 20;
        });
        play_a_night(&mut scene);
        let raise = GmOrder::Teach(scene.id("Axe"), Lesson::Attribute(Attribute::Mig));
        scene.run(raise.clone()).run(raise);
        let might = if [20, 40].contains(&level) { 12 } else { 10 };
        assert_eq!(scene.score("Axe", Score::MaxHp), i32::from(level) + 5 * might + 5);
    }
}

#[test]
fn no_die_grows_past_a_d12() {
    let mut scene = veteran(&[("Weaponmaster", 9), ("Rogue", 9), ("Orator", 1)]);
    play_a_night(scene.edit("Axe", |axe| axe.attributes.mig = DieSize::D12));
    assert_eq!(barred(&scene, "MIG").unwrap(), "A d12 is the largest.");
    assert_eq!(barred(&scene, "DEX"), None);
}

#[test]
fn a_hero_goes_from_level_five_to_fifty_in_ninety_quiet_nights_and_no_further() {
    let (mut scene, mut generator) = (camp(&["Samurai"]), Generator::seeded(3));
    let who = scene.id("Samurai");
    for night in 1..=92 {
        scene.run(Session::Begin(vec![who])).end_night();
        while let Some(question) = compendium().question(scene.sheet("Samurai").stats()) {
            let lessons: Vec<&Lesson> = question.open().map(|offer| &offer.lesson).collect();
            scene.run(GmOrder::Teach(who, (*generator.pick(&lessons).unwrap()).clone()));
        }
        assert_eq!(scene.standing_of("Samurai").0, (5 + night / 2).min(50));
    }
    let hero = scene.sheet("Samurai");
    assert_eq!(hero.stats().classes().iter().map(|class| class.level).sum::<u8>(), 50);
    assert_eq!(Attribute::ALL.map(|a| hero.attributes.get(a).sides()).iter().sum::<u8>(), 36);
}
