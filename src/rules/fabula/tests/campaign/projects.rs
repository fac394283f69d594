//! A Tinkerer's inventions.

use super::*;
use crate::rules::fabula::{
    project::{Project, Work},
    ritual::{Area, Potency},
};

/// 1000 z of materials, and so 10 progress.
fn glider(scene: &Scene, workers: &[&str]) -> Project {
    let workers = workers.iter().map(|name| scene.id(name)).collect();
    Project {
        name: "Wings".into(),
        potency: Potency::Medium,
        permanent: true,
        workers,
        ..Project::default()
    }
}

fn progress(scene: &Scene) -> Vec<u32> {
    scene.books().projects.iter().map(|project| project.progress).collect()
}

#[test]
fn the_cost_is_potency_by_area_by_uses_less_a_quarter_for_a_flaw() {
    let cost = |potency, area, permanent, flawed| {
        let project = Project { potency, area, permanent, flawed, ..Project::default() };
        (project.materials(), project.progress_needed())
    };
    assert_eq!(
        Potency::ALL.map(|p| cost(p, Area::Individual, false, false).0),
        [100, 200, 400, 800]
    );
    assert_eq!(
        Area::ALL.map(|area| cost(Potency::Minor, area, false, false).0),
        [100, 200, 300, 400]
    );
    assert_eq!(cost(Potency::Major, Area::Large, true, false), (6000, 60));
    assert_eq!(cost(Potency::Major, Area::Large, true, true), (4500, 45));
    assert_eq!(cost(Potency::Minor, Area::Individual, false, true), (75, 1));
}

#[test]
fn a_project_needs_a_tinkerer_and_its_price_at_once() {
    let mut scene = camp(&["Axe", "Tinker"]);
    scene.fund("Axe", 5000).fund("Tinker", 999);
    for (worker, reason) in
        [("Axe", "A Tinkerer must work on it."), ("Tinker", "Costs 1000 z; the payer has 999.")]
    {
        let project = glider(&scene, &[worker]);
        assert_eq!(project.cannot_start(&[scene.sheet(worker).stats()]).unwrap(), reason);
        assert_eq!(progress(scene.run(Work::Start(project))), [0; 0]);
    }
    scene.run(Work::Start(glider(&scene, &["Axe", "Tinker"])));
    assert_eq!((scene.purse("Axe"), scene.purse("Tinker"), progress(&scene)), (4000, 999, vec![0]));
}

#[test]
fn a_day_gives_one_for_a_hero_two_for_a_tinkerer_and_one_for_help_hired_at_half_the_cost() {
    let mut scene = camp(&["Axe", "Tinker"]);
    let project = glider(&scene, &["Tinker"]);
    scene.fund("Tinker", 1900).run(Work::Start(project));
    assert_eq!(progress(scene.run(Work::Day(0))), [2]);
    scene.run(Work::Staff(0, vec![scene.id("Tinker"), scene.id("Axe")]));
    assert_eq!(progress(scene.run(Work::Day(0))), [5]);
    scene.run(Work::Hire(0)).run(Work::Hire(0));
    assert_eq!((progress(scene.run(Work::Day(0))), scene.purse("Tinker")), (vec![9], 400));
    assert_eq!(progress(scene.run(Work::Day(0)).logged("Wings: finished")), [0; 0]);
    assert_eq!(scene.backpack_of("Tinker"), ["Wings"]);
}

#[test]
fn a_visionary_pays_a_hundred_less_and_gains_one_more_a_day_for_each_level() {
    let mut scene = camp(&["Tinker"]);
    let project = glider(&scene, &["Tinker"]);
    scene.fund("Tinker", 700).bestow_skill("Tinker", "Visionary", 3).run(Work::Start(project));
    assert_eq!((progress(scene.run(Work::Day(0))), scene.purse("Tinker")), (vec![5], 0));
    assert_eq!(progress(scene.run(Work::Abandon(0))), [0; 0]);
    assert_eq!(scene.backpack_of("Tinker"), [""; 0]);
}
