//! Fogent Roleplay.

mod action;
pub mod advancement;
pub mod arena;
pub mod arms;
mod assist;
mod blow;
mod card;
pub mod casting;
mod catalogue;
mod check;
mod clash;
pub mod compendium;
mod contender;
pub mod creature;
pub mod declare;
mod edges;
pub mod effect;
mod event;
pub mod facts;
mod forecast;
pub mod gear;
mod hiding;
pub mod injury;
mod landing;
pub mod lasting;
pub mod measures;
mod mind;
pub mod money;
mod movement;
mod ordeal;
pub mod orders;
mod paces;
pub mod plan;
pub mod pool;
mod push;
mod recruit;
mod respite;
mod riding;
mod round;
pub mod schema;
pub mod scores;
pub mod spell;
mod survey;
pub mod terms;
#[cfg(test)]
mod tests;
pub mod trial;
mod victory;
mod wayside;
pub mod weapon;

use std::sync::Arc;

use bevy::prelude::*;

use self::{creature::Stats, orders::GmOrder, pool::Edge};
use crate::{
    content::{Miss, Problems, Source, key},
    dice::Expression,
    map::{Aptitude, Challenge, Harm},
    table::{
        self, Body, Card, Catalogue, Counsel, Coverage, CreatureId, Customs, Find, Game, Measure,
        Odds, Ordeal, Question, Registry, Scale, StatBlock, Vitals, Wayfarer, Wayside, run_system,
        steps,
    },
};

pub struct Fogent;

/// What a step's system returns.
type Next = Option<table::Flow<Step>>;

steps! {
    action::Act => act,
    action::Pursue => pursue,
    action::Blast => blast,
    assist::Prepare => prepare,
    assist::Changeover => change_over,
    assist::Assist => assist,
    blow::Endure => endure,
    casting::Invoke => invoke,
    casting::Casting => cast,
    check::Check => roll,
    check::Checked => tell,
    check::Tempt => tempt,
    clash::Engage => engage,
    clash::Clash => clash,
    clash::Keep => keep,
    clash::Expend => expend,
    declare::Declare => declare,
    declare::Commit => commit,
    hiding::Hide => hide,
    hiding::Search => search,
    landing::Land => land,
    landing::Struggle => struggle,
    movement::Move => advance,
    movement::Slip => slip,
    ordeal::Brave => brave,
    ordeal::Judged => judge,
    ordeal::Windfall => share,
    orders::GmOrder => obey,
    push::Push => push,
    respite::Respite => recover,
    riding::KeepSeat => keep_seat,
    round::Rank => rank,
    round::Stage => conduct,
    trial::Trial => call,
    victory::Victory => choose,
    wayside::Roadside => oblige,
}

/// Declares the steps that can follow a check. Each is run again with the wins added to its own.
macro_rules! sequels {
    ($($module:ident :: $data:ident),+ $(,)?) => {
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        pub enum Sequel { $($data($module::$data)),+ }

        $(impl From<$module::$data> for Sequel {
            fn from(data: $module::$data) -> Self {
                Self::$data(data)
            }
        })+

        impl Sequel {
            fn after(self, wins: u8) -> Step {
                match self {
                    $(Self::$data(mut data) => {
                        data.wins.push(wins);
                        data.into()
                    })+
                }
            }
        }
    };
}

sequels! {
    assist::Changeover,
    assist::Assist,
    blow::Endure,
    casting::Casting,
    hiding::Hide,
    hiding::Search,
    landing::Land,
    landing::Struggle,
    movement::Slip,
    ordeal::Brave,
    push::Push,
    riding::KeepSeat,
    round::Rank,
    trial::Trial,
}

/// The order to run one of this game's steps.
pub fn order(step: impl Into<Step>) -> table::Order {
    table::Order::Game(Arc::new(step.into()))
}

impl Game for Fogent {
    type Step = Step;
    type Event = event::Event;
    type Creature = creature::Creature;
    type Content = compendium::Compendium;
    type Ledger = arena::Ledger;

    const SCALE: Scale = Scale::FeetToACell(terms::FEET_TO_A_CELL);

    const CUSTOMS: Customs = wayside::CUSTOMS;

    fn register(registry: &mut Registry) {
        creature::register(registry);
        registry.resource::<round::Round>("round").resource::<arena::Ledger>("ledger");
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

    fn body(creature: &Self::Creature) -> Body {
        creature.stats().body()
    }

    fn card(creature: EntityRef) -> Option<Card> {
        Stats::of(creature).map(|stats| card::card(stats, creature.get().copied()))
    }

    fn fault(creature: EntityRef) -> Option<String> {
        Stats::of(creature).map_or(Some("part of its sheet is missing".into()), Stats::fault)
    }

    #[cfg(test)]
    fn random_heroes(
        content: &Self::Content,
        generator: &mut crate::dice::Generator,
    ) -> Vec<(String, Self::Creature)> {
        let heroes =
            advancement::LEVELS.map(|level| content.random_hero(level, generator).unwrap());
        heroes.map(|hero| (hero.profile.kind.clone(), hero)).collect()
    }

    #[cfg(test)]
    fn random_order(who: [CreatureId; 2], generator: &mut crate::dice::Generator) -> Step {
        tests::meddling::any_order(who, generator)
    }

    fn odds(roll: &Expression, target: i32, edge: Option<&str>) -> Result<Odds, String> {
        if !roll.subtracted.is_empty() || roll.modifier != 0 {
            return Err("a pool is dice alone, such as 1d8+6d6".into());
        }
        let names = Edge::ALL.map(|edge| key(edge.name()));
        let find = |word: &str| {
            let known = names.iter().position(|name| *name == key(word));
            known.ok_or_else(|| {
                Miss::new("edge", word, names.iter().map(String::as_str)).to_string()
            })
        };
        let edge = edge.map(find).transpose()?.map_or(Edge::Normal, |index| Edge::ALL[index]);
        let spread = pool::Spread::of(&roll.added, edge);
        Ok(vec![
            ("success", Measure::Chance(spread.at_least(target))),
            ("mean_wins", Measure::Mean(spread.mean())),
        ])
    }

    fn counsel(world: &mut World, question: &mut Question<Step>) -> Vec<Counsel<Step>> {
        run_system(world, mind::counsel, question)
    }

    fn vitals(creature: EntityRef) -> Option<Vitals> {
        Stats::of(creature).map(Stats::vitals)
    }

    fn rest(who: Vec<CreatureId>) -> Option<Step> {
        Some(respite::Respite(who).into())
    }

    fn check(ordeal: Ordeal) -> Step {
        ordeal::Brave { ordeal, wins: Vec::new() }.into()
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

    fn treasure(find: Find) -> Option<Step> {
        Some(ordeal::Windfall(find.worth).into())
    }

    fn begin_conflict() -> Step {
        round::Stage::Begin.into()
    }

    fn end_conflict() -> Step {
        round::Stage::End(None).into()
    }

    fn spend_turn(who: CreatureId) -> Step {
        GmOrder::SpendRound(who).into()
    }

    fn arrived(who: CreatureId) -> Step {
        GmOrder::Unplace(who).into()
    }

    fn departed(who: CreatureId) -> Option<Step> {
        Some(GmOrder::Unplace(who).into())
    }
}
