//! Environmental effects, reinforcements and waves.

use std::fmt;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    arena::Arena,
    chronicle::Entry,
    creature::Boon,
    damage::Means,
    danger::Danger,
    effect::Effect,
    event::Event,
    landing::Deliver,
    passive::{Passive, Span},
    terms::DamageType,
};
use crate::{
    content::same_key,
    named::{capitalised, listed},
    table::{Clock, ClockId, CreatureId, Direction, Flow, Side},
};

/// What an aura's lasting effects are called.
const AURA: &str = "Aura of the place";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Feature {
    pub hazard: Hazard,
    /// It stops when this clock is full.
    pub until: Option<ClockId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Hazard {
    /// Everyone has it.
    Aura(Passive),
    /// As each round ends, on one side or on both. A rising one is multiplied by the round.
    Recurring { effect: Effect, side: Option<Side>, rising: bool },
    /// Damage of this type sets it off on everyone.
    Unstable { kind: DamageType, effect: Effect },
    /// As each round ends, while fewer than `limit` of them stand.
    Reinforcements { entry: String, count: u8, limit: u8 },
    /// Arrives when the last foe falls.
    Wave(Vec<String>),
}

impl fmt::Display for Hazard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Aura(passive) => write!(f, "Everyone: {passive}"),
            Self::Recurring { effect, side, rising } => {
                let whom = side.map_or("Everyone", Side::name);
                write!(
                    f,
                    "{whom}, each round: {}{}",
                    effect.describe(false),
                    if *rising { ", rising" } else { "" }
                )
            }
            Self::Unstable { kind, effect } => {
                write!(
                    f,
                    "{} damage sets off {} on everyone",
                    capitalised(kind),
                    effect.describe(false)
                )
            }
            Self::Reinforcements { entry, count, limit } => {
                write!(f, "{count} {entry} each round, up to {limit}")
            }
            Self::Wave(entries) => write!(f, "A wave: {}", listed(entries)),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Terrain {
    Add(Feature),
    Remove(usize),
    Strike(Hazard, Effect, Option<Side>),
}

pub fn terrain(In(terrain): In<Terrain>, mut arena: Arena) -> Next {
    let news = match terrain {
        Terrain::Add(feature) => {
            let news = feature.hazard.to_string();
            arena.ledger.features.push(feature);
            news
        }
        Terrain::Remove(index) => {
            arena.ledger.features.get(index)?;
            format!("No longer: {}", arena.ledger.features.remove(index).hazard)
        }
        Terrain::Strike(hazard, effect, side) => {
            arena.log.tell(Event::Campaign(Entry::Hazard(hazard.to_string())));
            let struck: Vec<CreatureId> = arena
                .fighting()
                .filter(|id| side.is_none() || arena.cast.side(*id) == side)
                .collect();
            return Some(Flow::to(Danger::new(
                Deliver::new(None, "Hazard", &struck, &[effect]).by(Means::Reaction),
            )));
        }
    };
    arena.log.tell(Event::Campaign(Entry::Prepared(news)));
    arena.spread_auras();
    None
}

impl Arena<'_, '_> {
    fn is_in_force(&self, feature: &Feature) -> bool {
        let stopped = |clock| self.clocks.get(clock).is_some_and(Clock::is_full);
        self.in_conflict() && !feature.until.is_some_and(stopped)
    }

    fn hazards(&self) -> Vec<Hazard> {
        let active = self.ledger.features.iter().filter(|feature| self.is_in_force(feature));
        active.map(|feature| feature.hazard.clone()).collect()
    }

    /// Gives everyone exactly the auras that are in force.
    pub fn spread_auras(&mut self) {
        self.end_boons(|_, boon| boon.source == AURA);
        for hazard in self.hazards() {
            let Hazard::Aura(passive) = hazard else { continue };
            let boon = Boon {
                passive,
                from: None,
                span: Span::Scene,
                source: AURA.into(),
                is_spell: false,
            };
            for who in self.fighting().collect::<Vec<_>>() {
                self.edit(who)
                    .into_iter()
                    .for_each(|mut fighter| fighter.boons.0.push(boon.clone()));
            }
        }
    }

    /// Adds what this damage sets off to `steps`, once however many it strikes.
    pub fn unstable_ground(&self, dealt: DamageType, steps: &mut Vec<Step>) {
        let set_off = |hazard: Hazard| match &hazard {
            Hazard::Unstable { kind, effect } if *kind == dealt => {
                Some(Terrain::Strike(hazard.clone(), effect.clone(), None).into())
            }
            _ => None,
        };
        let fresh: Vec<Step> = self
            .hazards()
            .into_iter()
            .filter_map(set_off)
            .filter(|step| !steps.contains(step))
            .collect();
        steps.extend(fresh);
    }

    /// Sends reinforcements, and returns the hazards that strike.
    pub fn close_round(&mut self) -> Vec<Step> {
        let round = self.conflict.round().unwrap_or(1).min(u8::MAX.into()) as u8;
        let mut steps = Vec::new();
        for hazard in self.hazards() {
            match &hazard {
                Hazard::Recurring { effect, side, rising } => {
                    let effect = effect.clone().times(if *rising { round } else { 1 });
                    steps.push(Terrain::Strike(hazard.clone(), effect, *side).into());
                }
                Hazard::Reinforcements { entry, count, limit } => {
                    let room = usize::from(*limit).saturating_sub(self.count_of(entry, Side::Foes));
                    (0..room.min((*count).into())).for_each(|_| _ = self.send(entry, Side::Foes));
                }
                _ => {}
            }
        }
        steps
    }

    /// Whether there was a wave to send.
    pub fn send_wave(&mut self) -> bool {
        let is_wave = |feature: &Feature| {
            matches!(feature.hazard, Hazard::Wave(_)) && self.is_in_force(feature)
        };
        let next =
            self.ledger.features.iter().position(is_wave).map(|at| self.ledger.features.remove(at));
        let Some(Feature { hazard: Hazard::Wave(entries), .. }) = next else { return false };
        entries.iter().for_each(|entry| _ = self.send(entry, Side::Foes));
        true
    }

    fn count_of(&self, entry: &str, side: Side) -> usize {
        self.standing(side)
            .filter(|id| self.stats(*id).is_some_and(|s| same_key(&s.profile.kind, entry)))
            .count()
    }

    pub fn call(&mut self, entry: &str, side: Side, most: u8) -> Option<()> {
        (self.count_of(entry, side) < most.into()).then_some(())?;
        self.send(entry, side)
    }

    fn send(&mut self, entry: &str, side: Side) -> Option<()> {
        let creature = self.compendium.creatures.get(entry)?.clone();
        let name = creature.profile.kind.clone();
        self.log.tell(Event::Campaign(Entry::Hazard(format!("{name} joins the fight"))));
        self.table.give(Direction::Arrive { name, creature, side });
        Some(())
    }
}
