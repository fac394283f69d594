//! Fabula Ultima.

pub mod ability;
mod arena;
mod assembly;
pub mod battlefield;
mod blow;
pub mod budget;
pub mod builder;
pub mod camp;
mod card;
mod catalogue;
mod chaos;
pub mod check;
mod chronicle;
mod companion;
pub mod compendium;
mod conflict;
mod conjuring;
pub mod creature;
mod damage;
mod danger;
pub mod defeat;
pub mod effect;
pub mod encounter;
mod event;
mod facts;
mod forecast;
mod fultimator;
pub mod gear;
mod initiative;
mod invoking;
pub mod knack;
mod landing;
mod lasting;
pub mod ledger;
pub mod loot;
mod lore;
mod mind;
pub mod night;
pub mod offers;
mod opportunity;
mod ordeal;
pub mod orders;
pub mod outcome;
mod outfit;
pub mod passive;
pub mod project;
pub mod quality;
pub mod ritual;
mod rolling;
pub mod schema;
mod scores;
mod strike;
mod teaching;
pub mod terms;
#[cfg(test)]
mod tests;
pub mod trade;
pub mod training;
pub mod trial;
mod turn;
mod wayside;
mod wounds;

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    content::{Problems, Source},
    dice::Expression,
    map::{Aptitude, Challenge, Harm},
    table::{
        self, Card, Catalogue, Counsel, Coverage, CreatureId, Customs, Find, Game, Measure, Odds,
        Ordeal, Question, Registry, StatBlock, Vitals, Wayfarer, Wayside, run_system, steps,
    },
};

pub struct Fabula;

/// What a step's system returns.
type Next = Option<table::Flow<Step>>;

steps! {
    battlefield::Terrain => terrain,
    blow::Blow => threaten,
    blow::Embellish => embellish,
    blow::Land => land,
    camp::Camp => camp,
    chaos::Chaos => tempt,
    chaos::Omen => read,
    conflict::Begin => begin,
    conflict::NewRound => new_round,
    conflict::Conduct => conduct,
    conflict::End => end,
    conjuring::Conjure => conjure,
    danger::Danger => loom,
    defeat::Reckon => reckon,
    defeat::Fall => fall,
    defeat::LastStand => last_stand,
    defeat::Turnabout => turnabout,
    defeat::Depart => depart,
    initiative::ChooseLeader => choose_leader,
    initiative::Openings => openings,
    initiative::Seize => seize,
    invoking::Reconsider => reconsider,
    invoking::Invoke => invoke,
    landing::Deliver => deliver,
    loot::Spoils => spoils,
    loot::Claim => claim,
    lore::Learn => learn,
    lore::Assess => assess,
    night::Session => session,
    offers::Sequence => sequence,
    offers::Propose => propose,
    offers::Pay => pay,
    opportunity::Opportunity => offer,
    opportunity::Spend => spend,
    ordeal::Venture => venture,
    orders::GmOrder => obey,
    outcome::Resolve => resolve,
    outcome::Tick => tick,
    project::Work => work,
    ritual::Rite => rite,
    rolling::Check => attempt,
    rolling::Cast => cast,
    rolling::Judge => judge,
    trade::Trade => trade,
    trial::Trial => call,
    trial::Forfeit => forfeit,
    trial::GroupCheck => group_check,
    turn::Plan => choose,
    turn::Perform => perform,
    turn::Riposte => riposte,
    turn::Encore => encore,
    turn::Shift => shift,
    wounds::WhileStanding => while_standing,
    wayside::Roadside => oblige,
}

/// The order to run one of this game's steps.
pub fn order(step: impl Into<Step>) -> table::Order {
    table::Order::Game(Arc::new(step.into()))
}

impl Game for Fabula {
    type Step = Step;
    type Event = event::Event;
    type Creature = creature::Creature;
    type Content = compendium::Compendium;
    type Ledger = ledger::Ledger;

    const CUSTOMS: Customs = wayside::CUSTOMS;

    fn register(registry: &mut Registry) {
        creature::register(registry);
        registry.resource::<conflict::Turns>("turns").resource::<ledger::Ledger>("ledger");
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
        creature::Stats::of(creature).map(|stats| card::card(stats, creature.get().copied()))
    }

    fn fault(creature: EntityRef) -> Option<String> {
        let stats = creature::Stats::of(creature);
        stats.map_or(Some("part of its sheet is missing".into()), creature::Stats::fault)
    }

    #[cfg(test)]
    fn random_heroes(
        content: &Self::Content,
        generator: &mut crate::dice::Generator,
    ) -> Vec<(String, Self::Creature)> {
        let levels = training::FIRST_LEVEL..=night::HIGHEST_LEVEL;
        let drafts = levels.map(|level| content.random_draft(level, generator));
        drafts.map(|draft| (draft.name.clone(), content.drafted(&draft))).collect()
    }

    #[cfg(test)]
    fn random_order(who: [CreatureId; 2], generator: &mut crate::dice::Generator) -> Step {
        tests::meddling::any_order(who, generator)
    }

    fn odds(roll: &Expression, target: i32, edge: Option<&str>) -> Result<Odds, String> {
        edge.map_or(Ok(()), |_| Err("a check has no edge; add to its modifier instead"))?;
        let (&[first, second], []) = (&roll.added[..], &roll.subtracted[..]) else {
            return Err("a check is two dice and a modifier, such as d8+d10+1".into());
        };
        let chance = |test: &dyn Fn(check::Roll) -> bool| {
            Measure::Chance(check::chance(check::Roll::all([first, second], roll.modifier), test))
        };
        Ok(vec![
            ("success", chance(&|roll| roll.beats(target))),
            ("critical", chance(&check::Roll::is_critical)),
            ("fumble", chance(&check::Roll::is_fumble)),
        ])
    }

    fn counsel(world: &mut World, question: &mut Question<Step>) -> Vec<Counsel<Step>> {
        run_system(world, mind::counsel, question)
    }

    fn vitals(creature: EntityRef) -> Option<Vitals> {
        creature::Stats::of(creature).map(card::vitals)
    }

    fn rest(party: Vec<CreatureId>) -> Option<Step> {
        Some(camp::Camp::Respite(party).into())
    }

    fn check(ordeal: Ordeal) -> Step {
        ordeal::Venture::Brave(ordeal, Vec::new()).into()
    }

    fn group_check(lead: Ordeal, helpers: Vec<CreatureId>) -> Vec<Step> {
        vec![ordeal::Venture::Brave(lead, helpers).into()]
    }

    fn wayfarer(creature: EntityRef) -> Option<Wayfarer> {
        wayside::wayfarer(creature::Stats::of(creature)?)
    }

    fn wayside(deed: Wayside) -> Step {
        wayside::Roadside(deed).into()
    }

    fn check_terms(aptitude: Aptitude, challenge: Challenge, harm: Harm) -> String {
        ordeal::terms(aptitude, challenge, harm)
    }

    fn treasure(find: Find) -> Option<Step> {
        Some(ordeal::Venture::Unearth(find).into())
    }

    fn begin_conflict() -> Step {
        conflict::Begin.into()
    }

    fn follows(creature: &Self::Creature) -> bool {
        creature.part.owner.is_some()
    }

    fn end_conflict() -> Step {
        conflict::End { winner: None }.into()
    }

    fn spend_turn(who: CreatureId) -> Step {
        turn::Shift::Spend(who).into()
    }

    fn renamed(old: String, new: String) -> Option<Step> {
        Some(orders::GmOrder::RenameBonds { old, new }.into())
    }

    fn arrived(who: CreatureId) -> Step {
        orders::GmOrder::Arrived(who).into()
    }

    fn departed(who: CreatureId) -> Option<Step> {
        Some(defeat::Depart(who).into())
    }
}
