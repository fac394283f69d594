//! A creature's turn: choosing an action in steps, and carrying it out.

mod actions;
mod course;
mod flourishes;
mod grant;
mod perform;
mod plan;
mod reckoning;
mod settings;
mod targets;

use bevy::prelude::*;

pub use course::{Encore, Shift, Turn, encore, shift};
pub use grant::{Grant, Riposte, riposte};
pub use perform::{Perform, perform};
pub use plan::{Deed, Plan};

use super::{Next, Step, arena::Arena, creature::Stats};
use crate::table::{Choice, Decision, Flow, Role, Side, Unattended};

/// A plan, with the world that it is made in.
#[derive(Clone, Copy)]
pub struct Planner<'a, 'w, 's> {
    arena: &'a Arena<'w, 's>,
    pub plan: &'a Plan,
    stats: Stats<'a>,
    side: Side,
}

impl<'a, 'w, 's> Planner<'a, 'w, 's> {
    pub fn new(arena: &'a Arena<'w, 's>, plan: &'a Plan) -> Option<Self> {
        let stats = arena.stats(plan.actor).filter(|stats| stats.is_standing())?;
        Some(Self { arena, plan, stats, side: arena.cast.side(plan.actor)? })
    }

    pub fn with<'b>(&self, plan: &'b Plan) -> Planner<'b, 'w, 's>
    where
        'a: 'b,
    {
        Planner { plan, ..*self }
    }

    /// A choice that changes the plan and asks again.
    fn change(
        &self,
        role: Role,
        label: impl Into<String>,
        change: impl FnOnce(&mut Plan),
    ) -> Choice<Step> {
        let mut plan = self.plan.clone();
        change(&mut plan);
        let barred = plan.deed.and_then(|_| self.with(&plan).obstacle());
        Choice::new(role, label, plan).barred(barred)
    }
}

pub fn choose(In(plan): In<Plan>, arena: Arena, unattended: Res<Unattended>) -> Next {
    let due = if plan.grant.is_some() { Vec::new() } else { arena.due() };
    if plan.grant.is_none() && !due.contains(&plan.actor) {
        return None;
    }
    let asked = Planner::new(&arena, &plan)?;
    // Counsel makes its own plans.
    if unattended.covers(asked.side) && asked.grant().is_none_or(|it| it.ability.is_none()) {
        let (who, prompt, choices) = (Some(plan.actor), String::new(), Vec::new());
        return Some(Flow::Ask(Decision { who, side: asked.side, prompt, choices }));
    }
    let plan = asked.freshened();
    let planner = asked.with(&plan);
    // What is already paid for and has nothing to choose simply happens.
    if plan.grant.as_ref().is_some_and(|grant| grant.ability.is_some())
        && planner.most_targets() == 0
    {
        return Some(Flow::to(Perform(Plan { targets: planner.fixed_targets(), ..plan.clone() })));
    }
    let mut choices = planner.actions();
    let mut question = "choose an action".to_owned();
    if plan.deed.is_some() {
        choices.extend(planner.settings());
        choices.extend(planner.targets());
        question = arena.explain(|| planner.question());
    }
    if plan.deed.is_none() || plan.by_routine {
        let others = due.into_iter().filter(|id| *id != plan.actor);
        choices.extend(others.map(|id| {
            Choice::new(Role::Switch(id), arena.cast.name(id), Plan::opening(&arena, id))
        }));
    }
    let why = match &plan.grant {
        Some(grant) => {
            choices.push(Choice::empty(Role::Back, "Forgo it"));
            format!(", {}", grant.why)
        }
        None => {
            choices
                .extend(plan.deed.map(|_| Choice::new(Role::Back, "Back", Plan::new(plan.actor))));
            choices.extend(arena.ripe_rituals(plan.actor));
            if plan.by_routine { ", by its routine".into() } else { String::new() }
        }
    };
    let prompt = format!("{}{why}: {question}", arena.cast.name(plan.actor));
    Some(Flow::Ask(Decision { who: Some(plan.actor), side: planner.side, prompt, choices }))
}
