//! Carrying out a finished plan.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Plan,
    plan::{Deed, List},
};
use crate::{
    named::listed,
    rules::fabula::{
        Next, Step,
        arena::Arena,
        creature::Stance,
        effects::Apply,
        event::{Act, Event},
        gear::Held,
    },
    table::Flow,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Perform(pub(super) Plan);

pub fn perform(In(Perform(plan)): In<Perform>, mut arena: Arena) -> Next {
    let (who, deed) = (plan.actor, plan.deed?);
    let stats = arena.stats(who)?;
    let ability = deed.ability(stats);
    let (mp, ip) = ability.map_or((0, 0), |ability| ability.cost.total(plan.targets.len()));
    let act = match deed {
        Deed::Attack { .. } => Act::Attack(deed.weapon(stats)?.name.clone()),
        Deed::Use { list: List::Spells, .. } => Act::Spell(ability?.name.clone()),
        Deed::Use { list: List::Items, .. } => Act::Item(ability?.name.clone()),
        Deed::Guard => Act::Guard,
        Deed::Hinder { .. } => Act::Hinder,
        Deed::Study { .. } => Act::Study,
        Deed::Objective { .. } => Act::Objective,
        Deed::Equipment(hands) => match listed(stats.gear.in_hands(hands).map(Held::name)) {
            held if held.is_empty() => Act::Equipment("nothing".into()),
            held => Act::Equipment(held),
        },
        Deed::Other => Act::Other,
    };
    let steps: Vec<Step> = match (plan.check(&arena), deed, ability) {
        (Some(check), ..) => vec![check.or_rivals(&arena).into()],
        (None, Deed::Use { pick, .. }, Some(ability)) => {
            let effects = stats.empower(ability.effects_with(pick));
            Apply::each(Some(who), &plan.targets, &effects, 0).into_iter().map(Step::from).collect()
        }
        _ => Vec::new(),
    };

    arena.use_turn(who)?;
    let mut actor = arena.edit(who)?;
    actor.mind_points.0 -= mp;
    actor.inventory_points.0 -= ip;
    match deed {
        Deed::Guard => *actor.stance = Stance::Guarding { covering: plan.targets.first().copied() },
        Deed::Equipment(hands) => actor.gear.hands = hands,
        _ => {}
    }
    arena.log.tell(Event::Acted { who, act, targets: plan.targets });
    if !plan.helpers.is_empty() {
        plan.helpers.iter().for_each(|helper| _ = arena.use_turn(*helper));
        let bonus = arena.support(who, &plan.helpers);
        arena.log.tell(Event::Helped { helpers: plan.helpers, bonus });
    }
    Some(Flow::Then(steps))
}
