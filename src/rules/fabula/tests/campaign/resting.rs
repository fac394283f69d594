//! Rests, Bonds and new scenes.

use super::*;
use crate::{
    named::listed,
    rules::fabula::{
        camp::{Camp, Lodging, Reflection},
        creature::{Bonds, Fate},
        passive::{Passive, Span},
        terms::Emotion::{self, Admiration, Affection, Hatred, Loyalty, Mistrust},
    },
};

fn weary() -> Scene {
    let mut scene = camp(&["Axe", "Mage"]);
    scene.edit("Axe", |axe| {
        (axe.hit_points.0, axe.mind_points.0, axe.inventory_points.0) = (1, 0, 3)
    });
    scene.affect("Axe", Effect::Inflict(Status::Poisoned));
    scene
}

fn rest(scene: &mut Scene, lodging: Lodging) -> &mut Scene {
    scene.run(Camp::Rest(vec![scene.id("Axe"), scene.id("Mage")], lodging))
}

fn feeling(towards: &str, emotion: Emotion, instead_of: Option<Emotion>) -> Reflection {
    Reflection { towards: towards.into(), emotion, instead_of }
}

fn reflect(scene: &mut Scene, reflection: Reflection) -> String {
    listed(scene.run(Camp::Reflect(scene.id("Axe"), reflection)).sheet("Axe").bonds.0)
}

#[test]
fn a_rest_restores_hit_points_and_mind_points_and_cures_but_refills_no_inventory() {
    let mut scene = weary();
    let axe = rest(scene.knock_out("Mage").pick("Surrender"), Lodging::Safe).sheet("Axe");
    assert_eq!([axe.hit_points.0, axe.mind_points.0, axe.inventory_points.0], [60, 35, 3]);
    assert!(axe.statuses.0.is_empty());
    assert_eq!((scene.sheet("Mage").fate, scene.hp("Mage")), (Fate::Standing, 35));
}

#[test]
fn one_tent_of_four_points_from_one_hero_does_for_all() {
    let mut scene = weary();
    let points = |scene: &Scene| ["Axe", "Mage"].map(|name| scene.sheet(name).inventory_points.0);
    assert_eq!((points(rest(&mut scene, Lodging::Tent)), scene.hp("Axe")), ([3, 2], 60));
    rest(scene.edit("Axe", |axe| axe.hit_points.0 = 1), Lodging::Tent);
    assert_eq!((points(&scene), scene.hp("Axe")), ([3, 2], 1));
}

#[test]
fn a_bed_costs_five_ten_or_twenty_and_nobody_rests_unless_all_can_pay() {
    for (inn, price) in [(Lodging::Village, 5), (Lodging::Town, 10), (Lodging::City, 20)] {
        let mut scene = weary();
        rest(scene.fund("Axe", 100).fund("Mage", price - 1), inn);
        assert_eq!((scene.purse("Axe"), scene.hp("Axe")), (100, 1));
        rest(scene.fund("Mage", price), inn);
        assert_eq!(
            (scene.purse("Axe"), scene.purse("Mage"), scene.hp("Axe")),
            (100 - price, 0, 60)
        );
    }
}

#[test]
fn each_rest_allows_one_new_bond_one_more_emotion_or_one_changed() {
    const BEFORE: &str = "Mage (loyalty, affection)";
    for (reflection, after) in [
        (feeling("The Crown", Hatred, None), "Mage (loyalty, affection), The Crown (hatred)"),
        (feeling("mage", Admiration, None), "Mage (admiration, loyalty, affection)"),
        (feeling("Mage", Hatred, None), "Mage (loyalty, hatred)"),
        (feeling("Mage", Admiration, Some(Loyalty)), "Mage (admiration, affection)"),
    ] {
        let mut scene = weary();
        assert_eq!(reflect(&mut scene, reflection.clone()), BEFORE);
        assert_eq!(
            reflect(rest(&mut scene, Lodging::Safe), feeling("Axe", Affection, None)),
            BEFORE
        );
        assert_eq!(reflect(&mut scene, reflection), after);
        assert_eq!(reflect(&mut scene, feeling("The Sea", Mistrust, None)), after);
    }
}

#[test]
fn a_change_of_bond_that_the_book_forbids_says_why() {
    let mut bonds = Bonds::default();
    ["A", "B", "C", "D", "E", "F"].into_iter().for_each(|name| bonds.feel(name, Loyalty));
    bonds.feel("A", Affection);
    for (reflection, reason) in [
        (feeling("G", Loyalty, None), "Six Bonds already; erase one on the sheet."),
        (feeling("A", Loyalty, None), "The Bond has that emotion."),
        (feeling("A", Hatred, Some(Loyalty)), "That would change two emotions."),
        (feeling(" ", Hatred, None), "Name whom the Bond is towards."),
    ] {
        assert_eq!(reflection.apply(&mut bonds), Err(reason));
    }
}

#[test]
fn a_new_scene_ends_lasting_effects_and_brings_round_whoever_surrendered_at_their_crisis_score() {
    let mut scene = weary();
    scene.affect("Axe", Effect::Lasting(Passive::Add(Score::Defense, 2), Span::Scene));
    scene.knock_out("Mage").pick("Surrender");
    assert_eq!((scene.score("Axe", Score::Defense), scene.fabula_of("Mage")), (10, 2));
    scene.run(Camp::NewScene);
    assert_eq!((scene.score("Axe", Score::Defense), scene.hp("Axe"), scene.hp("Mage")), (8, 1, 17));
    assert!(scene.sheet("Axe").statuses.0.contains(&Status::Poisoned));
}

#[test]
fn a_sacrifice_earns_no_points_and_no_rest_or_night_undoes_it() {
    let mut scene = weary();
    scene.knock_out("Mage").pick("Sacrifice instead").run(Camp::NewScene);
    rest(&mut scene, Lodging::Safe).begin_night(&["Axe", "Mage"]).end_night();
    let mage = scene.sheet("Mage");
    assert_eq!((mage.fate, mage.fabula_points.0, mage.career.experience), (Fate::Sacrificed, 0, 0));
    assert_eq!(scene.sheet("Axe").bonds.0[0].towards, "Mage");
}
