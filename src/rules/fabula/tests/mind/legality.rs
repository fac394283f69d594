//! Whatever the AI advises, a person could have reached through the menus.

use std::mem::discriminant;

use super::{super::kit::compendium, *};
use crate::{
    rules::fabula::turn::{Deed, Perform},
    table::Game,
};

/// Whether the step only turns a page of the menus, and may lead to the one that is wanted.
fn leads(step: &Step, wanted: &Step) -> bool {
    match (step, wanted) {
        (Step::Plan(draft), Step::Perform(Perform(plan))) => {
            let alike = |deed: Deed| match (deed, plan.deed.unwrap()) {
                (Deed::Hinder { formula, .. }, Deed::Hinder { formula: own, .. })
                | (Deed::Study { formula }, Deed::Study { formula: own }) => formula == own,
                (deed, own) => discriminant(&deed) == discriminant(&own),
            };
            let is_blank = draft.deed.is_none() || draft.by_routine;
            (is_blank || (draft.actor == plan.actor && draft.deed.is_some_and(alike)))
                && plan.targets.starts_with(&draft.targets)
                && (draft.flourish == plan.flourish || draft.flourish == Default::default())
        }
        _ => matches!(step, Step::Opportunity(_) | Step::Assess(_)),
    }
}

#[test]
fn the_menus_offer_every_answer_advised_for_random_heroes_and_the_bestiary() {
    let mut generator = Generator::seeded(3);
    let heroes = Fabula::random_heroes(compendium(), &mut generator);
    let mut designs: Vec<_> = compendium().designs.values().collect();
    designs.sort_by_key(|npc| npc.level);
    let mut checked = 0;
    for (heroes, foes) in heroes.chunks(4).zip(designs.chunks(designs.len().div_ceil(14))) {
        let mut scene = Scene::plain(&[]);
        for (_, hero) in heroes {
            scene.add("Hero");
            let name = scene.table.view().creatures.pop().unwrap().name;
            scene.edit(&name, |sheet| *sheet = hero.clone());
        }
        foes.iter().for_each(|npc| _ = scene.add(&npc.name));
        let table: Box<dyn Any> = scene.table.fork(generator.clone(), Pace::Batch);
        let mut table: Box<Table<Fabula>> = table.downcast().unwrap();
        table.order(Order::BeginConflict).unwrap();
        for _ in 0..40 {
            let ais = [Ai::Plain, Ai::Cunning];
            let advice = ais.map(|ai| table.advise(ai, 3, &mut generator)).concat();
            for it in &advice {
                assert_eq!(table.reaches(it, leads), Ok(()));
                checked += 1;
            }
            let Some(advice) = generator.pick(&advice) else { break };
            table.order(Order::Heed(advice.clone())).unwrap();
        }
        assert_eq!(table.faults(), Vec::<String>::new());
    }
    assert!(checked > 1000, "{checked}");
}
