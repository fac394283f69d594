//! A creature's turn: choosing an action in steps, and carrying it out.

mod actions;
mod perform;
mod plan;
mod settings;
mod targets;

use bevy::prelude::*;

pub use perform::{Perform, perform};
pub use plan::Plan;

use super::{Next, Step, arena::Arena, creature::Stats};
use crate::table::{Choice, Decision, Flow, Role, Side};

/// A plan, and what is needed to list the ways to change it.
struct Planner<'a, 'w, 's> {
    arena: &'a Arena<'w, 's>,
    plan: &'a Plan,
    stats: Stats<'a>,
    side: Side,
}

impl Planner<'_, '_, '_> {
    /// A choice that changes the plan and asks again.
    fn change(
        &self,
        role: Role,
        label: impl Into<String>,
        change: impl FnOnce(&mut Plan),
    ) -> Choice<Step> {
        let mut plan = self.plan.clone();
        change(&mut plan);
        Choice::new(role, label, plan)
    }
}

pub fn choose(In(mut plan): In<Plan>, arena: Arena) -> Next {
    let side = arena.side_to_act()?;
    arena.ready(side).find(|id| *id == plan.actor)?;
    plan.drop_what_is_stale(&arena);
    let planner = Planner { arena: &arena, plan: &plan, stats: arena.stats(plan.actor)?, side };
    let mut choices = planner.actions();
    let question = match plan.deed {
        None => {
            let others = arena.ready(side).filter(|id| *id != plan.actor);
            choices.extend(
                others.map(|id| Choice::new(Role::Switch(id), arena.cast.name(id), Plan::new(id))),
            );
            "choose an action".to_owned()
        }
        Some(deed) => {
            choices.extend(planner.settings(deed));
            choices.extend(planner.targets(deed));
            choices.push(Choice::new(Role::Back, "Back", Plan::new(plan.actor)));
            arena.explain(|| planner.question(deed))
        }
    };
    let prompt = format!("{}: {question}", arena.cast.name(plan.actor));
    Some(Flow::Ask(Decision { who: Some(plan.actor), side, prompt, choices }))
}
