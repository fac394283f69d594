//! Fabula Ultima.

pub mod ability;
mod arena;
mod card;
mod catalogue;
mod check;
mod conflict;
pub mod creature;
mod defeat;
mod effects;
mod event;
mod facts;
mod forecast;
pub mod gear;
mod initiative;
mod opportunity;
pub mod orders;
mod outcome;
mod rolling;
mod schema;
mod scores;
mod strike;
pub mod terms;
#[cfg(test)]
mod tests;
mod turn;

use bevy::prelude::*;

use crate::{
    content::{Problems, Source},
    dice::Expression,
    table::{self, Card, CreatureId, Entry, Game, Odds, Registry, StatBlock, steps},
};

pub struct Fabula;

/// What a step's system returns.
type Next = Option<table::Flow<Step>>;

steps! {
    conflict::Begin => begin,
    conflict::NewRound => new_round,
    conflict::Conduct => conduct,
    conflict::SpendTurn => spend_turn,
    conflict::End => end,
    initiative::ChooseLeader => choose_leader,
    initiative::GroupCheck => group_check,
    initiative::Seize => seize,
    turn::Plan => choose,
    turn::Perform => perform,
    rolling::Check => attempt,
    rolling::Cast => cast,
    rolling::Judge => judge,
    rolling::Reconsider => reconsider,
    rolling::Invoke => invoke,
    outcome::Resolve => resolve,
    strike::React => react,
    strike::Counterattack => counterattack,
    effects::Apply => apply,
    opportunity::Opportunity => offer,
    opportunity::Spend => spend,
    defeat::Reckon => reckon,
    defeat::LastStand => last_stand,
    defeat::Sacrifice => sacrifice,
    defeat::Depart => depart,
    orders::GmOrder => obey,
}

impl Game for Fabula {
    type Step = Step;
    type Event = event::Event;
    type Order = orders::GmOrder;
    type Creature = creature::Creature;

    fn register(registry: &mut Registry) {
        creature::register(registry);
        registry.resource::<conflict::Turns>("turns");
    }

    fn catalogue(sources: &[Source]) -> Result<Vec<(Entry, Self::Creature)>, Problems> {
        catalogue::read(sources)
    }

    fn stat_block(creature: &Self::Creature) -> StatBlock {
        facts::stat_block(creature.stats())
    }

    fn card(creature: EntityRef) -> Option<Card> {
        creature::Stats::of(creature).map(card::card)
    }

    fn fault(creature: EntityRef) -> Option<String> {
        let stats = creature::Stats::of(creature);
        stats.map_or(Some("part of its sheet is missing".into()), creature::Stats::fault)
    }

    fn odds(roll: &Expression, target: i32) -> Result<Odds, String> {
        let (&[first, second], []) = (&roll.added[..], &roll.subtracted[..]) else {
            return Err("a check is two dice and a modifier, such as d8+d10+1".into());
        };
        let chance = |test: &dyn Fn(check::Roll) -> bool| {
            check::chance(check::Roll::all([first, second], roll.modifier), test)
        };
        Ok(vec![
            ("success", chance(&|roll| roll.beats(target))),
            ("critical", chance(&check::Roll::is_critical)),
            ("fumble", chance(&check::Roll::is_fumble)),
        ])
    }

    fn begin_conflict() -> Step {
        conflict::Begin.into()
    }

    fn end_conflict() -> Step {
        conflict::End { winner: None }.into()
    }

    fn spend_turn(who: CreatureId) -> Step {
        conflict::SpendTurn(who).into()
    }

    fn renamed(old: String, new: String) -> Step {
        orders::GmOrder::RenameBonds { old, new }.into()
    }

    fn departed(who: CreatureId) -> Step {
        defeat::Depart(who).into()
    }
}
