//! Rituals, in and out of conflict.

use super::*;
use crate::rules::fabula::{
    gear::Protection,
    quality::Quality,
    ritual::{Area, Potency, Rite, Ritual},
    terms::Discipline,
};

const WORKS: &str = "The Ritual works";

fn ward(scene: &Scene, potency: Potency) -> Ritual {
    Ritual {
        name: "Ward".into(),
        caster: scene.id("Mage"),
        supporters: Vec::new(),
        discipline: Discipline::Ritualism,
        potency,
        area: Area::Individual,
        ingredient: false,
    }
}

fn begin(scene: &mut Scene, potency: Potency) -> &mut Scene {
    scene.run(Rite::Begin(ward(scene, potency)))
}

fn mind(scene: &Scene) -> i32 {
    scene.sheet("Mage").mind_points.0
}

#[test]
fn potency_sets_the_cost_the_difficulty_and_the_clock_and_area_multiplies_the_cost() {
    let scene = camp(&["Mage"]);
    let terms =
        Potency::ALL.map(|p| ward(&scene, p)).map(|r| (r.cost(), r.difficulty(), r.sections()));
    assert_eq!(terms, [(20, 7, 4), (30, 10, 6), (40, 13, 6), (50, 16, 8)]);
    let cost =
        |area, ingredient| Ritual { area, ingredient, ..ward(&scene, Potency::Medium) }.cost();
    assert_eq!(Area::ALL.map(|area| cost(area, false)), [30, 60, 90, 120]);
    assert_eq!(cost(Area::Large, true), 45);
}

#[test]
fn outside_a_conflict_the_mind_points_go_whether_it_works_or_twists() {
    for (dice, news) in [("4 6", WORKS), ("4 5", "The Ritual twists into a catastrophe")] {
        let mut scene = camp(&["Mage"]);
        assert_eq!(mind(begin(&mut scene, Potency::Medium).roll(dice).logged(news)), 30);
    }
}

#[test]
fn anyone_can_support_a_ritual() {
    let mut scene = camp(&["Mage", "Axe"]);
    let ritual = Ritual { supporters: vec![scene.id("Axe")], ..ward(&scene, Potency::Major) };
    scene.run(Rite::Begin(ritual)).roll("5 5").roll("4 6");
    scene.logged("4 + 6 + 3 = 13 against 13. Success").logged(WORKS);
}

#[test]
fn it_takes_the_discipline_and_the_mind_points() {
    let mut scene = camp(&["Mage"]);
    for (ritual, reason) in [
        (
            Ritual { discipline: Discipline::Spiritism, ..ward(&scene, Potency::Minor) },
            "Does not know Spiritism.",
        ),
        (Ritual { area: Area::Huge, ..ward(&scene, Potency::Minor) }, "Needs 80 MP; has 60."),
    ] {
        assert_eq!(ritual.obstacle(scene.sheet("Mage").stats(), true).unwrap(), reason);
        assert!(scene.run(Rite::Begin(ritual)).is_at_ease() && mind(&scene) == 60);
    }
}

#[test]
fn magic_up_helps_a_ritual_and_magical_artillery_does_not() {
    let mut scene = camp(&["Mage"]);
    scene.bestow_skill("Mage", "Magical Artillery", 3).edit("Mage", |mage| {
        mage.take(ware("Staff"));
        mage.take(Ware::Accessory(Protection {
            quality: Some(Quality::MagicUp),
            ..Protection::with("Hat".into())
        }));
    });
    begin(&mut scene, Potency::Minor).roll("2 3").logged("2 + 3 + 1 = 6 against 7. Failure");
}

#[test]
fn in_a_conflict_anyone_fills_its_clock_and_the_caster_then_spends_an_action_and_pays() {
    let mut scene = battle(&["Mage", "Axe", "Grunt"]);
    begin(&mut scene, Potency::Minor).roll("6 7");
    assert_eq!(
        (scene.sections_filled(), mind(&scene), scene.acting().as_str()),
        (vec![2], 60, "Grunt")
    );
    assert!(scene.idle_round().find("Cast Ward").is_none());
    scene.pick("Axe, Objective, Roll").roll("6 7").pick("Other");
    assert_eq!(scene.sections_filled(), [4]);

    scene.edit("Mage", |mage| mage.mind_points.0 = 19);
    assert_eq!(scene.button("Cast Ward").barred.unwrap(), "Needs 20 MP; has 19.");
    scene.edit("Mage", |mage| mage.mind_points.0 = 60).pick("Cast Ward").roll("3 4").logged(WORKS);
    assert_eq!((scene.sections_filled(), mind(&scene)), (vec![], 40));
    assert_eq!(scene.table.conflict(), Conflict::Round(3));
}

#[test]
fn it_cannot_be_begun_out_of_turn_and_is_lost_when_the_conflict_ends() {
    let mut scene = battle(&["Mage", "Grunt"]);
    assert_eq!(begin(scene.pick("Other"), Potency::Extreme).sections_filled(), [0; 0]);
    assert_eq!(begin(scene.pick("Other"), Potency::Extreme).roll("4 6").sections_filled(), [1]);
    assert_eq!(scene.knock_out("Grunt").sections_filled(), [0; 0]);
    assert!(scene.books().rituals.is_empty());
}
