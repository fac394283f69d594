//! The table's side of the AI: who answers a decision, advice on it, and copies to play on.

use std::{any::Any, sync::Arc};

use bevy::prelude::*;

use super::{
    Ai, CreatureId, Decision, Flow, Game, Luck, Order, OwnDice, Pace, Question, Roster, Scenes,
    Side, Table, Unattended, Words,
    atlas::Atlas,
    history::{History, Moment},
    view::is_in_play,
};
use crate::dice::Generator;

/// An answer that the AI recommends. `Order::Heed` gives it.
#[derive(Clone)]
pub struct Advice {
    /// An `Option` of the game's step.
    pub(super) step: Arc<dyn Any + Send + Sync>,
    /// `None` in a batch.
    pub words: Option<Words>,
}

impl Advice {
    /// For a person who follows a hint, and needs no line about why.
    pub fn unexplained(self) -> Order {
        Order::Heed(Self { words: None, ..self })
    }
}

/// What a fight has left of a creature.
#[derive(Clone, Debug, PartialEq)]
pub struct Vitals {
    /// It is not on its feet, or was helped up only when the fight ended.
    pub dropped: bool,
    /// What it has left of each thing that a fight uses up, always in the same order.
    pub reserves: Vec<(&'static str, i32)>,
}

impl<G: Game> Table<G> {
    /// The AI of each creature in play on a side, and `None` for those that people play.
    fn players(&self, side: Side) -> impl Iterator<Item = Option<Ai>> {
        let live = self.world.resource::<Scenes>().live;
        Roster::of(&self.world)
            .filter(move |(_, entity)| entity.get() == Some(&side) && is_in_play(*entity, live))
            .map(|(_, entity)| entity.get().copied())
    }

    /// The AI that plays a whole side.
    pub(super) fn ai_of(&self, side: Side) -> Option<Ai> {
        let stand_in = self.stand_in().filter(|_| side == Side::Foes);
        self.players(side).reduce(|first, other| other.and(first)).flatten().or(stand_in)
    }

    /// A creature that acts for the other side is played by whoever plays that side.
    pub(super) fn controller(&self, decision: &Decision<G::Step>) -> Option<Ai> {
        let entity = decision.who.and_then(|who| self.entity(who));
        match entity.filter(|entity| entity.get() == Some(&decision.side)) {
            Some(entity) => entity.get().copied(),
            None => self.ai_of(decision.side),
        }
    }

    pub(super) fn weigh(&mut self, ai: Ai, most: usize, generator: &mut Generator) -> Vec<Advice> {
        let asking = self.agenda().last().cloned();
        let is_decision = |flow: &mut _| matches!(flow, Flow::Ask(_));
        let (Some(asking), Some(Flow::Ask(decision))) = (asking, self.pending.take_if(is_decision))
        else {
            return Vec::new();
        };
        let own = self.controller(&decision);
        let mut question = Question {
            alone: self.players(decision.side).any(|other| other != own),
            asking,
            decision,
            cunning: ai == Ai::Cunning,
            explained: self.pace != Pace::Batch,
            generator: generator.clone(),
        };
        let mut all = G::counsel(&mut self.world, &mut question);
        if all.is_empty() {
            all.extend(question.shrug());
        }
        all.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        let Question { decision, generator: used, .. } = question;
        let who = decision.who;
        (self.pending, *generator) = (Some(Flow::Ask(decision)), used);
        let advice = all.into_iter().take(most).map(|counsel| Advice {
            step: Arc::new(counsel.step),
            words: counsel.words.map(|words| Words { who: words.who.or(who), ..words }),
        });
        advice.collect()
    }

    /// The present with no past, in which the generator makes every roll.
    pub(super) fn copy(&self, generator: Generator, pace: Pace) -> Self {
        let mut copy = Self::new(self.rules.clone(), generator.clone(), pace);
        copy.world.insert_resource(self.world.resource::<Atlas>().clone());
        let registry = &self.rules.registry;
        let state = registry.capture(&self.world, Some(&self.history.present.state));
        registry.restore(&mut copy.world, &state);
        let all: Vec<CreatureId> = Roster::of(&copy.world).map(|(id, _)| id).collect();
        all.into_iter().for_each(|id| _ = copy.set::<OwnDice>(id, None));
        let state = registry.capture(&copy.world, Some(&state));
        copy.history = History::new(Moment { state, log_length: 0 });
        copy.start_over(generator, [false; 2]);
        copy
    }

    pub(super) fn start_over(&mut self, generator: Generator, unattended: [bool; 2]) {
        self.rules.registry.restore(&mut self.world, &self.history.present.state);
        self.world.insert_resource(Luck(generator));
        self.world.insert_resource(Unattended(unattended.map(|it| it && self.pace == Pace::Batch)));
        self.commit();
    }
}
