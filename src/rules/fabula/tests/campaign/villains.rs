//! Ultima Points, escalation, phases and routines.

use super::*;
use crate::{
    rules::fabula::{
        camp::{Camp, Lodging},
        creature::Fate,
        defeat::Turnabout,
        terms::Villainy,
    },
    table::Change,
};

fn ultima(scene: &Scene, name: &str) -> i32 {
    scene.sheet(name).part.ultima_points
}

fn cornered(villainy: Villainy) -> Scene {
    let mut scene = battle(&["Axe", "Tyrant"]);
    scene.edit("Tyrant", |tyrant| {
        (tyrant.part.villain, tyrant.part.ultima_points) = (Some(villainy), 0)
    });
    scene.knock_out("Tyrant");
    scene
}

#[test]
fn an_entrance_gives_each_hero_a_fabula_point_once_a_scene() {
    let mut scene = camp(&["Axe", "Mage", "Tyrant"]);
    let entrance = Turnabout::Entrance(scene.id("Tyrant"));
    let points = |scene: &Scene| ["Axe", "Mage"].map(|name| scene.fabula_of(name));
    assert_eq!(points(scene.run(entrance).run(entrance)), [1, 1]);
    assert_eq!(points(scene.run(Camp::NewScene).begin_battle()), [2, 2]);
}

#[test]
fn a_hidden_villain_makes_its_entrance_when_it_is_revealed() {
    let mut scene = camp(&["Axe", "Grunt", "Tyrant"]);
    assert_eq!(scene.change("Tyrant", Change::Hide(true)).begin_battle().fabula_of("Axe"), 0);
    assert_eq!(scene.change("Tyrant", Change::Hide(false)).fabula_of("Axe"), 1);
}

#[test]
fn an_ultima_point_buys_a_reroll_and_the_players_never_see_how_many_are_left() {
    let mut scene = battle(&["Axe", "Tyrant"]);
    scene.edit("Tyrant", |tyrant| tyrant.studied.tier = 3);
    scene
        .pick("Other, Attack, Axe")
        .roll("1 5")
        .pick("Reroll the 1")
        .roll("4")
        .pick("Keep the roll");
    assert_eq!((scene.hp("Axe"), ultima(&scene, "Tyrant")), (50, 4));
    let gauges = scene.table.view().for_players().figures.remove(1).gauges;
    assert!(gauges.iter().map(|gauge| gauge.label).eq(["HP", "MP"]));
}

#[test]
fn recovery_costs_an_action_and_a_point_for_every_status_and_fifty_mind_points() {
    let mut scene = battle(&["Axe", "Tyrant"]);
    scene.edit("Tyrant", |tyrant| {
        (tyrant.profile.level, tyrant.mind_points.0) = (20, 3);
        tyrant.statuses.0.extend([Status::Slow, Status::Poisoned]);
    });
    let tyrant = scene.pick("Other, Skill, Recovery, Confirm").sheet("Tyrant");
    assert_eq!(
        (tyrant.mind_points.0, tyrant.statuses.0.len(), tyrant.part.ultima_points),
        (53, 0, 4)
    );
    assert_eq!(scene.table.conflict(), Conflict::Round(2));
}

#[test]
fn a_villain_escapes_for_a_point_on_its_turn_or_at_zero_or_else_surrenders() {
    let outcome = |scene: &mut Scene| {
        assert!(matches!(scene.table.conflict(), Conflict::Over { winner: Some(Side::Party), .. }));
        (scene.sheet("Tyrant").fate, ultima(scene, "Tyrant"), scene.books().night.ultima_spent)
    };
    let fresh = || battle(&["Axe", "Tyrant"]);
    assert_eq!(outcome(fresh().pick("Other, Skill, Escape, Confirm")), (Fate::Gone, 4, 1));
    assert_eq!(outcome(fresh().knock_out("Tyrant").pick("Escape")), (Fate::Gone, 4, 1));
    assert_eq!(outcome(fresh().knock_out("Tyrant").pick("Surrender")), (Fate::Defeated, 5, 0));
}

#[test]
fn with_no_points_left_it_can_still_escalate_unless_it_is_supreme() {
    for (from, to, left) in
        [(Villainy::Minor, Villainy::Major, 9), (Villainy::Major, Villainy::Supreme, 14)]
    {
        let mut scene = cornered(from);
        let tyrant = scene.pick("Escalate and escape").sheet("Tyrant");
        assert_eq!(
            (tyrant.part.villain, tyrant.part.ultima_points, tyrant.fate),
            (Some(to), left, Fate::Gone)
        );
        assert_eq!(scene.fabula_of("Axe"), 2);
    }
    let supreme = cornered(Villainy::Supreme);
    assert!(supreme.is_at_ease() && supreme.sheet("Tyrant").fate == Fate::Defeated);
}

#[test]
fn only_escalation_refills_ultima_points() {
    let mut scene = camp(&["Axe", "Tyrant"]);
    let tyrant = scene.edit("Tyrant", |tyrant| tyrant.part.ultima_points = 1).id("Tyrant");
    assert_eq!(ultima(scene.run(Camp::Rest(vec![tyrant], Lodging::Safe)), "Tyrant"), 1);
    let escalations = [(); 3].map(|()| ultima(scene.run(Turnabout::Escalate(tyrant)), "Tyrant"));
    assert_eq!((escalations, scene.fabula_of("Axe")), ([10, 15, 15], 2));
}

#[test]
fn a_next_phase_is_a_whole_new_creature_and_only_the_last_is_defeated() {
    let mut scene = battle(&["Axe", "Pupa"]);
    scene.edit("Pupa", |pupa| {
        (pupa.part.ultima_points, pupa.mind_points.0, pupa.hit_points.0) = (7, 0, 3)
    });
    scene.affect("Pupa", Effect::Inflict(Status::Slow));
    scene.pick("Attack, Pupa").roll("5 6").pick("Keep the roll").logged("Pupa becomes Imago");
    let imago = scene.sheet("Imago");
    assert_eq!([imago.hit_points.0, imago.mind_points.0, imago.part.ultima_points], [70, 40, 7]);
    assert!(imago.statuses.0.is_empty());
    assert_eq!((scene.acting().as_str(), scene.fabula_of("Axe")), ("Imago", 1));
    assert_eq!(scene.knock_out("Imago").pick("Escape").sheet("Imago").fate, Fate::Gone);
}

#[test]
fn a_villain_who_escaped_and_rested_is_back_in_its_first_phase_with_the_points_that_it_has_left() {
    let mut scene = battle(&["Axe", "Pupa"]);
    let rest = Camp::Rest(vec![scene.id("Pupa")], Lodging::Safe);
    // A rest in the middle of the fight only heals.
    scene.knock_out("Pupa").run(rest.clone()).knock_out("Imago").pick("Escape").run(rest);
    assert_eq!(ultima(scene.is("Pupa", "Standing, 50 HP"), "Pupa"), 9);
    scene.begin_battle().knock_out("Pupa").is("Imago", "Standing, 70 HP");
}

#[test]
fn a_new_level_reaches_the_phase_that_a_villain_has_left_behind() {
    let mut scene = camp(&["Axe", "Pupa"]);
    let rest = Camp::Rest(vec![scene.id("Pupa")], Lodging::Safe);
    scene.knock_out("Pupa").edit("Imago", |imago| imago.relevel(15)).run(rest).is("Pupa", "70 HP");
}

#[test]
fn a_routine_comes_round_in_order_and_the_gm_can_depart_from_it() {
    let mut scene = battle(&["Axe", "Metronome"]);
    scene.pick("Other, Axe").roll("4 5").logged("Metronome attacks Axe: Tock");
    scene.pick("Other, Guard alone, Other, Axe").roll("4 5").logged("Metronome attacks Axe: Tick");
    assert_eq!(scene.hp("Axe"), 60 - 15 - 10);
    scene.pick("Other, Hinder, Axe").roll("2 3").pick("Other");
    assert!(scene.button("Guard").on);
}
