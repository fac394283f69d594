//! FEMTO RPG.

mod advancement;
mod aims;
pub mod arena;
mod attempt;
mod card;
mod catalogue;
pub mod compendium;
mod contest;
mod counter;
pub mod creature;
mod damage;
pub mod declare;
pub mod draft;
mod effects;
mod event;
pub mod facts;
mod feat;
pub mod gear;
mod harm;
mod mind;
mod minion;
mod modifiers;
pub mod ordeal;
pub mod orders;
mod outcome;
mod recruit;
mod redesign;
pub mod repertoire;
pub mod roll;
pub mod schema;
mod scores;
mod sequel;
mod settle;
pub mod skill;
#[cfg(test)]
mod tests;
mod turn;
mod usual;
mod wayside;

use std::sync::Arc;

use bevy::prelude::*;

use self::{
    creature::Stats,
    orders::{GmOrder, Rest},
    roll::{Grade, Roll, Terms},
};
use crate::{
    content::{Problems, Source},
    dice::{DieSize, Expression},
    map::{Aptitude, Challenge, Harm},
    table::{
        self, Card, Catalogue, Counsel, Coverage, CreatureId, Customs, Find, Game, Measure, Odds,
        Ordeal, Question, Registry, StatBlock, Vitals, Wayfarer, Wayside, run_system, steps,
    },
};

pub struct Femto;

/// What a step's system returns.
type Next = Option<table::Flow<Step>>;

steps! {
    attempt::Begin => begin,
    attempt::Throw => throw,
    attempt::Read => read,
    attempt::SecondChance => offer,
    contest::Duel => duel,
    contest::Evade => evade,
    counter::Counter => strike_back,
    declare::Declare => declare,
    declare::Commit => commit,
    declare::Resume => resume,
    harm::Fall => fall,
    orders::GmOrder => obey,
    outcome::Apply => apply,
    sequel::Sequel => go_on,
    ordeal::Judged => judge,
    settle::Settle => settle,
    settle::Land => land,
    turn::Stage => conduct,
    wayside::Roadside => oblige,
}

/// The order to run one of this game's steps.
pub fn order(step: impl Into<Step>) -> table::Order {
    table::Order::Game(Arc::new(step.into()))
}

impl Game for Femto {
    type Step = Step;
    type Event = event::Event;
    type Creature = creature::Creature;
    type Content = compendium::Compendium;
    type Ledger = arena::Ledger;

    const CUSTOMS: Customs = wayside::CUSTOMS;

    fn register(registry: &mut Registry) {
        creature::register(registry);
        registry.resource::<turn::Round>("round").resource::<arena::Ledger>("ledger");
    }

    fn catalogue(sources: &[Source]) -> Result<Catalogue<Self>, Problems> {
        catalogue::read(sources)
    }

    fn coverage(content: &Self::Content) -> Coverage {
        content.coverage()
    }

    fn glossary(content: &Self::Content) -> Vec<table::Gloss> {
        content.glossary()
    }

    fn stat_block(creature: &Self::Creature) -> StatBlock {
        facts::stat_block(creature.stats())
    }

    fn card(creature: EntityRef) -> Option<Card> {
        Stats::of(creature).map(|stats| card::card(stats, creature.get().copied()))
    }

    fn fault(creature: EntityRef) -> Option<String> {
        Stats::of(creature).map_or(Some("part of its sheet is missing".into()), Stats::fault)
    }

    /// The game has no levels, so these are enough to draw on every class.
    #[cfg(test)]
    fn random_heroes(
        content: &Self::Content,
        generator: &mut crate::dice::Generator,
    ) -> Vec<(String, Self::Creature)> {
        let designs = (0..48).map(|_| content.random_hero(generator).unwrap());
        designs
            .map(|hero| (hero.name.clone(), content.build(&hero, creature::Nature::Hero).unwrap()))
            .collect()
    }

    #[cfg(test)]
    fn random_order(who: [CreatureId; 2], generator: &mut crate::dice::Generator) -> Step {
        tests::meddling::any_order(who, generator)
    }

    fn odds(roll: &Expression, target: i32, edge: Option<&str>) -> Result<Odds, String> {
        if roll.added != [DieSize::D10] || !roll.subtracted.is_empty() {
            return Err("a roll is one d10 and a bonus, such as d10+1".into());
        } else if edge.is_some() {
            return Err("this game has no advantage; give a bonus or another DC".into());
        }
        let terms = Terms { dc: target, bonus: roll.modifier, ..Terms::default() };
        let chance = |test: fn(Roll) -> bool| Measure::Chance(terms.chance(false, test));
        Ok(vec![
            ("success", chance(Roll::succeeds)),
            ("critical", chance(|roll| roll.grade == Grade::Crit)),
            ("fumble", chance(|roll| roll.grade == Grade::Fumble)),
        ])
    }

    fn counsel(world: &mut World, question: &mut Question<Step>) -> Vec<Counsel<Step>> {
        run_system(world, mind::counsel, question)
    }

    fn vitals(creature: EntityRef) -> Option<Vitals> {
        let it = Stats::of(creature)?;
        let reserves = vec![("Hits", it.hits.0), ("Wounds", it.wounds.0)];
        Some(Vitals { dropped: !it.is_in() || it.tally.fell, reserves })
    }

    fn rest(who: Vec<CreatureId>) -> Option<Step> {
        Some(GmOrder::Rest(who, Rest::Night).into())
    }

    fn follows(creature: &Self::Creature) -> bool {
        creature.stats().owner().is_some()
    }

    fn check(ordeal: Ordeal) -> Step {
        ordeal::roll(ordeal).into()
    }

    fn wayfarer(creature: EntityRef) -> Option<Wayfarer> {
        wayside::wayfarer(Stats::of(creature)?)
    }

    fn wayside(deed: Wayside) -> Step {
        wayside::Roadside(deed).into()
    }

    fn check_terms(aptitude: Aptitude, challenge: Challenge, harm: Harm) -> String {
        ordeal::terms(aptitude, challenge, harm)
    }

    /// The game has no money.
    fn treasure(_: Find) -> Option<Step> {
        None
    }

    fn begin_conflict() -> Step {
        turn::Stage::Begin.into()
    }

    fn end_conflict() -> Step {
        turn::Stage::End(None).into()
    }

    fn spend_turn(who: CreatureId) -> Step {
        GmOrder::SpendTurn(who).into()
    }

    fn arrived(who: CreatureId) -> Step {
        GmOrder::Arrived(who).into()
    }
}
