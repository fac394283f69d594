//! The play loop: steps run until one needs a decision or real dice.

use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Agenda, Ai, Body, Chronicle, Clocks, Conflict, Content, CreatureId, Decision, Directions,
    Explaining, Flow, Game, Hidden, Name, Notes, OwnDice, Registry, Roster, Run, Scenes, Side,
    Token, Unattended,
    atlas::Atlas,
    creature::{IdsIssued, Trail},
    delving::StandIn,
    dungeon::Dungeons,
    history::{History, Moment},
    journey::Travels,
    log::{Happening, Log, LogEntry},
    ruleset::Rules,
    scene::Handouts,
    systems::Registered,
    walking::MarchingOrder,
    wings::Wings,
};
use crate::{
    dice::{DieSize, Face, Generator},
    map::LONGEST_SIDE_IN_CELLS,
};

/// Far more than any action takes. Only a damaged save or looping content gets here.
const MOST_STEPS_AT_ONCE: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// No log, no undo and no hints.
    Batch,
    /// Stops at every decision.
    Stepwise,
    /// Plays on past an optional decision as if it were declined, and keeps it open as an offer.
    Brisk,
}

/// The generator is state, so undo buys no reroll.
#[derive(Resource, Clone, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Luck(pub Generator);

impl Default for Luck {
    fn default() -> Self {
        Self(Generator::seeded(0))
    }
}

impl<S: Send + Sync> Default for Agenda<S> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

/// One game in progress.
pub struct Table<G: Game> {
    pub(super) world: World,
    pub(super) rules: Arc<Rules<G>>,
    pub(super) log: Log<G::Event>,
    /// `history.present` is the state that counts. With an offer open, the world is ahead of it.
    pub(super) history: History<G::Event>,
    /// What the step on top of the agenda is waiting for.
    pub(super) pending: Option<Flow<G::Step>>,
    pub(super) offers: Vec<Decision<G::Step>>,
    pub(super) pace: Pace,
}

pub(super) fn registry<G: Game>() -> Registry {
    let mut registry = Registry::default();
    registry
        .resource::<Agenda<G::Step>>("agenda")
        .resource::<Clocks>("clocks")
        .resource::<Conflict>("conflict")
        .resource::<Dungeons>("dungeons")
        .resource::<StandIn>("stand_in")
        .resource::<IdsIssued>("ids_issued")
        .resource::<Luck>("generator")
        .resource::<Scenes>("scenes")
        .resource::<Handouts>("handouts")
        .resource::<MarchingOrder>("marching_order")
        .resource::<Travels>("travels")
        .component::<Ai>("ai")
        .component::<Body>("body")
        .component::<Trail>("trail")
        .component::<Hidden>("hidden")
        .component::<Name>("name")
        .component::<Notes>("notes")
        .component::<OwnDice>("own_dice")
        .component::<Side>("side")
        .component::<Token>("token");
    G::register(&mut registry);
    registry
}

impl<G: Game> Table<G> {
    pub(super) fn new(rules: Arc<Rules<G>>, generator: Generator, pace: Pace) -> Self {
        let mut world = World::new();
        rules.registry.insert_defaults(&mut world);
        world.insert_resource(Luck(generator));
        world.insert_resource(Explaining(pace != Pace::Batch));
        world.insert_resource(Chronicle::<G::Event>(Vec::new()));
        world.insert_resource(Directions::<G::Creature>(Vec::new()));
        world.insert_resource(Content(rules.content.clone()));
        world.init_resource::<Registered>();
        world.init_resource::<Roster>();
        world.init_resource::<Unattended>();
        world.init_resource::<Atlas>();
        world.init_resource::<Wings>();
        let present = Moment { state: rules.registry.capture(&world, None), log_length: 0 };
        let (log, history) = (Log::default(), History::new(present));
        Self { world, rules, log, history, pending: None, offers: Vec::new(), pace }
    }

    pub(super) fn agenda(&mut self) -> &mut Vec<G::Step> {
        &mut self.world.resource_mut::<Agenda<G::Step>>().into_inner().0
    }

    pub(super) fn entity(&self, id: CreatureId) -> Option<EntityRef<'_>> {
        self.world.get_entity(self.world.resource::<Roster>().entity(id)?).ok()
    }

    pub(super) fn faults_of_creatures(world: &World) -> impl Iterator<Item = String> {
        Roster::of(world).filter_map(|(id, entity)| {
            let whole =
                entity.contains::<Name>() && entity.contains::<Side>() && entity.contains::<Body>();
            let is_near =
                |at: &Vec2| at.abs().cmple(Vec2::splat(2.0 * LONGEST_SIDE_IN_CELLS)).all();
            let trail = entity.get::<Trail>().into_iter().flat_map(|trail| &trail.0);
            let lost = !trail.chain(entity.get::<Token>().map(|it| &it.pos_in_cells)).all(is_near);
            let shared = (!whole || lost)
                .then(|| "it lacks a name, a side, a body or a position near its map".into());
            Some(format!("creature {}: {}", id.0, shared.or_else(|| G::fault(entity))?))
        })
    }

    pub(super) fn roll(&mut self, dice: impl IntoIterator<Item = DieSize>) -> Vec<Face> {
        let luck = self.luck();
        dice.into_iter().map(|size| luck.roll(size)).collect()
    }

    pub(super) fn luck(&mut self) -> &mut Generator {
        &mut self.world.resource_mut::<Luck>().into_inner().0
    }

    /// Puts `answer` in the place of the step that asked.
    pub(super) fn answer_with(&mut self, answer: impl IntoIterator<Item = G::Step>) {
        let agenda = self.agenda();
        agenda.pop();
        agenda.extend(answer);
    }

    pub(super) fn flush_chronicle(&mut self) {
        let events = std::mem::take(&mut self.world.resource_mut::<Chronicle<G::Event>>().0);
        if self.pace != Pace::Batch {
            for event in &events {
                if let Happening::Table(event) = event {
                    self.minute(event);
                }
            }
            self.log.extend(events.into_iter().map(|event| LogEntry::new(event, &self.world)));
        }
    }

    /// Runs the agenda until it is empty or waits. Without `may_roll`, it also stops at a roll
    /// that the generator would make, and returns false.
    pub(super) fn settle(&mut self, may_roll: bool) -> bool {
        self.pending = None;
        for _ in 0..MOST_STEPS_AT_ONCE {
            let Some(step) = self.agenda().last().cloned() else {
                if self.keep_watch() {
                    continue;
                }
                return true;
            };
            let flow = step.run(&mut self.world);
            self.flush_chronicle();
            match flow {
                None => self.answer_with(None),
                Some(Flow::Then(steps)) => self.answer_with(steps.into_iter().rev()),
                Some(ref roll)
                    if let Some(request) = roll.request()
                        && !self.entity(request.who).is_some_and(|e| e.contains::<OwnDice>()) =>
                {
                    if !may_roll {
                        return false;
                    }
                    let faces = self.roll(request.dice.iter().copied());
                    self.answer_with(roll.after(faces));
                }
                waiting => {
                    self.pending = waiting;
                    return true;
                }
            }
            self.follow_directions();
        }
        *self.agenda() = vec![G::end_conflict()];
        self.settle(may_roll)
    }

    /// Plays out the order just given, and records where that leads.
    pub(super) fn commit(&mut self) {
        self.flush_chronicle();
        self.call_on_shown();
        self.settle(true);
        if self.pace != Pace::Batch {
            self.call_on_shown();
            self.send_off_unshown();
            self.explore();
            let state = self.rules.registry.capture(&self.world, Some(&self.history.present.state));
            self.history.record(Moment { state, log_length: self.log.entries().len() });
        }
        self.run_ahead();
    }

    /// Brings the world and the log back to `history.present`.
    pub(super) fn return_to_present(&mut self) {
        self.rules.registry.restore(&mut self.world, &self.history.present.state);
        self.log.cut(self.history.present.log_length);
        self.offers.clear();
        self.settle(true);
    }

    /// Declines optional decisions for now, up to any that would show the players a roll that
    /// taking the offer could then unmake.
    pub(super) fn run_ahead(&mut self) {
        self.offers.clear();
        if self.pace == Pace::Brisk && !self.decline(usize::MAX) {
            let safe = self.offers.len();
            self.return_to_present();
            self.decline(safe);
        }
    }

    /// Passes up to `most` of people's optional decisions and keeps each as an offer. Returns false if one led
    /// to a roll of the generator, which leaves the world part-way there.
    pub(super) fn decline(&mut self, most: usize) -> bool {
        while self.offers.len() < most
            && matches!(&self.pending, Some(Flow::Ask(decision))
                if decision.decline().is_some() && self.controller(decision).is_none())
            && let Some(Flow::Ask(decision)) = self.pending.take()
        {
            self.answer_with(decision.decline().and_then(|i| decision.choices[i].step.clone()));
            if !self.settle(false) {
                return false;
            }
            self.offers.push(decision);
        }
        true
    }
}

#[cfg(test)]
impl<G: Game> Table<G> {
    pub fn get<C: Component>(&self, id: CreatureId) -> &C {
        self.entity(id).unwrap().get().unwrap()
    }

    pub fn events(&self) -> impl Iterator<Item = &G::Event> {
        self.log.entries().iter().filter_map(|entry| match &entry.event {
            Happening::Game(event) => Some(event),
            Happening::Table(_) => None,
        })
    }

    /// The names of whatever is in the world but would be neither saved nor undone.
    pub fn unregistered(&self) -> Vec<String> {
        use std::any::TypeId;

        use bevy::ecs::component::ComponentInfo;
        let fresh = World::new();
        let exempt = [
            TypeId::of::<CreatureId>(),
            TypeId::of::<Registered>(),
            TypeId::of::<Roster>(),
            TypeId::of::<Atlas>(),
            TypeId::of::<Wings>(),
            TypeId::of::<Unattended>(),
            TypeId::of::<Explaining>(),
            TypeId::of::<Content<G::Content>>(),
            TypeId::of::<Directions<G::Creature>>(),
            TypeId::of::<Chronicle<G::Event>>(),
        ];
        let bevys: Vec<TypeId> = fresh.iter_resources().filter_map(|(c, _)| c.type_id()).collect();
        let on_creatures = Roster::of(&self.world)
            .flat_map(|(_, entity)| self.world.inspect_entity(entity.id()).unwrap());
        let known = [&self.rules.registry.types[..], &exempt, &bevys].concat();
        let is_unknown =
            |info: &&ComponentInfo| !known.contains(&ComponentInfo::type_id(info).unwrap());
        let resources = self.world.iter_resources().map(|(info, _)| info).filter(is_unknown);
        let unknown = on_creatures.filter(is_unknown).chain(resources);
        unknown.map(|info| format!("{info:?}")).collect()
    }
}
