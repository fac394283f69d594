//! The AI's whole answers are ones that a person could click their way to.

use std::{any::Any, sync::Arc};

use super::{Commit, Declare};
use crate::{
    content::Source,
    dice::Generator,
    games,
    rules::fogent::{
        Fogent, Step,
        plan::{Course, Plan},
    },
    skirmish::Encounter,
    table::{Ai, AnyTable, Order, Pace, SceneOrder, Setup, Table},
};

/// How near a draft is to a goal. What is picked earlier in the menus counts for more.
fn progress(draft: &Declare, goal: &Declare) -> ([bool; 12], usize, bool, usize) {
    let (own, wanted) = (&draft.plan, &goal.plan);
    let agree = |part: fn(&Plan) -> String| part(own) == part(wanted);
    let settings = [
        own.deed == wanted.deed && draft.settled,
        agree(|it| format!("{:?}", it.power.as_ref().map(|it| (&it.name, &it.skill)))),
        agree(|it| format!("{:?}", it.power.as_ref().map(|it| it.option))),
        own.power == wanted.power,
        agree(|it| format!("{:?}", it.arm.as_ref().map(|it| (&it.item, &it.roll)))),
        agree(|it| format!("{:?}", it.arm.as_ref().map(|it| it.grip))),
        own.arm == wanted.arm,
        own.course == wanted.course,
        own.height == wanted.height,
        own.destiny == wanted.destiny,
        draft.alone == goal.alone,
        own.tactics.is_subset(&wanted.tactics),
    ];
    let targets = if wanted.targets.starts_with(&own.targets) { own.targets.len() } else { 0 };
    (settings, own.tactics.len(), draft.several == goal.several, targets)
}

/// Clicks until this very step has been answered with.
fn click_through(table: &mut Table<Fogent>, goal: &Option<Step>) {
    for _ in 0..20 {
        let (asking, offered) = table.steps_offered();
        if let Some((index, _)) = offered.iter().find(|(_, step)| step == goal) {
            table.order(Order::Answer(*index)).unwrap();
            return;
        }
        let (Step::Declare(draft), Some(Step::Commit(Commit::Draft(goal)))) = (&asking, goal)
        else {
            panic!("{goal:?} is not offered for {asking:?}")
        };
        let drafts = || {
            offered.iter().filter_map(|(index, step)| match step {
                Some(Step::Declare(next)) => Some((*index, next)),
                _ => None,
            })
        };
        let now = progress(draft, goal);
        let best = drafts().max_by_key(|(_, next)| progress(next, goal));
        let order = match (now.0.iter().position(|agrees| !agrees), goal.plan.course) {
            (Some(7), Course::To(at)) => drafts()
                .find(|(_, next)| next.walking && !draft.walking)
                .map_or(Order::Point(at), |(index, _)| Order::Answer(index)),
            (None, _) if let Some(at) = goal.plan.point => {
                assert_eq!(&draft.with(|plan| plan.point = Some(at)), &**goal);
                table.order(Order::Point(at)).unwrap();
                // An area is shown before it is declared; a teleport is declared at once.
                let shown = Step::Declare((**goal).clone());
                if table.decision().is_some() && table.steps_offered().0 == shown {
                    continue;
                }
                return;
            }
            _ => match best.filter(|(_, next)| progress(next, goal) > now) {
                Some((index, _)) => Order::Answer(index),
                None => panic!("no click leads from {draft:?} to {goal:?}"),
            },
        };
        table.order(order).unwrap();
    }
    panic!("the menus go round and round on the way to {goal:?}");
}

#[test]
fn the_menus_offer_every_step_that_is_advised() {
    let rules = games::find("fogent").unwrap().rules(&[]).unwrap();
    let map = Source::decode("map.ron", include_bytes!("../../../skirmish/dungeon.ron")).unwrap();
    let mut encounter = Encounter::demo(rules.clone(), 0).unwrap();
    encounter.move_to(Arc::new(map.parse_saved().unwrap()));
    let (heroes, mut answers) = (encounter.party.clone(), 0);
    let all = rules.entries().into_iter().filter(|entry| entry.level <= 20);
    let all: Vec<String> = all.map(|entry| entry.id.clone()).collect();
    for fight in 0..8 {
        let mut generator = Generator::seeded(fight);
        let mut any = || generator.pick(&all).unwrap().clone();
        let (twin, hero) = (any(), heroes[fight as usize % heroes.len()].clone());
        (encounter.party, encounter.foes) =
            (vec![hero, any(), any()], vec![twin.clone(), twin, any()]);
        let mut table = encounter.table().unwrap();
        let unseeing = Setup { fog_by_hand: true, ..Setup::default() };
        table.order(Order::Scene(SceneOrder::Configure(unseeing))).unwrap();
        let table: Box<dyn Any> = table.fork(Generator::seeded(fight), Pace::Stepwise);
        let mut table: Box<Table<Fogent>> = table.downcast().unwrap();
        table.order(Order::BeginConflict).unwrap();
        for turn in 0..30 {
            let ai = [Ai::Plain, Ai::Cunning, Ai::Cunning][turn % 3];
            let advice = table.advise(ai, 1 + turn % 3, &mut generator);
            let Some(advice) = advice.last() else { break };
            click_through(&mut table, &Table::<Fogent>::step_advised(advice));
            answers += 1;
        }
    }
    assert!(answers > 150, "{answers}");
}
