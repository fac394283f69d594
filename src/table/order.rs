//! Orders: the only way that anything on the table changes.

use std::{any::Any, sync::Arc};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Advice, Ai, Attachment, Body, Chronicle, Clock, ClockId, Conflict, Content, Counted,
    CreatureId, Flow, Game, Handout, Opened, Ruleset, SceneOrder, Side, StockOrder, Table,
    TableEvent, TravelOrder, Words, atlas::Atlas, event::SceneChange, scene::Handouts,
    walking::MarchingOrder,
};
use crate::{
    content::Miss,
    dice::{Expression, Face},
    map::{Dungeon, Map},
};

#[derive(Clone)]
pub enum Order {
    /// Picks a choice of the pending decision, by its index.
    Answer(usize),
    /// Answers the pending decision as the AI advises, and logs its reason.
    Heed(Advice),
    /// Answers the pending decision's choice of the ground.
    Point(Vec2),
    /// Picks one of the optional decisions that play has run past, and a choice of it.
    TakeOffer(usize, usize),
    /// Real dice for the pending roll, or `None` to let the generator make it.
    Dice(Option<Vec<Face>>),
    /// How many of the real dice won.
    Count(u8),
    /// Drops the pending roll or decision.
    Skip,
    Undo,
    /// Undoes this many steps, or as many as there are.
    Rewind(usize),
    Redo,
    BeginConflict,
    EndConflict,
    /// Without `side`, heroes join the party and creatures the foes.
    Add {
        entry: String,
        side: Option<Side>,
        spot: Spot,
        hidden: bool,
    },
    /// Adds one of the game's own creatures, made in its builder, to the party.
    Enlist(String, Arc<dyn Any + Send + Sync>),
    Change(Vec<(CreatureId, Change)>),
    SpendTurn(Vec<CreatureId>),
    /// The rest between two fights of a gauntlet or a delve.
    Rest(Vec<CreatureId>),
    /// Takes creatures off the scene and keeps their sheets.
    Withdraw(Vec<CreatureId>),
    Return(CreatureId, Spot),
    Remove(Vec<CreatureId>),
    /// A dungeon of this one level, with no source.
    OpenMap(Arc<Map>),
    /// A scene to a level. If this source is on the table already, its scenes are brought up to
    /// date, and keep whatever has happened in them.
    OpenDungeon {
        dungeon: Arc<Dungeon>,
        /// Its id in the archive.
        source: Option<String>,
    },
    Scene(SceneOrder),
    Stock(StockOrder),
    Travel(TravelOrder),
    /// The dungeon runs itself, and this AI plays its foes. `March`, `Rest` and `SceneOrder::Swing`
    /// then keep to what the party knows and can do.
    RunWithoutGm(Option<Ai>),
    /// The party looks for secret doors and traps near it.
    Search,
    Duplicate(Vec<CreatureId>),
    /// Moves a party's leader, and the others on its scene after.
    March(CreatureId, Vec2),
    MarchingOrder(Vec<CreatureId>),
    /// Takes a file into the campaign, for a later order to name.
    Attach(Attachment),
    Handouts(Vec<Handout>),
    /// Without an id, adds a clock.
    SetClock(Option<ClockId>, Clock),
    RemoveClock(ClockId),
    FreeRoll {
        roll: Expression,
        secret: bool,
    },
    /// The content files have changed. Creatures on the table keep their sheets.
    UseRules(Ruleset),
    /// One of the game's own steps.
    Game(Arc<dyn Any + Send + Sync>),
}

#[derive(Clone, Copy, Debug)]
pub enum Spot {
    At(Vec2),
    /// The nearest free cell.
    Beside(Vec2),
    /// Beside its allies; failing that near this point, or the map's middle.
    Near(Option<Vec2>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Change {
    Move(Vec2),
    Name(String),
    Notes(String),
    Side(Side),
    Hide(bool),
    OwnDice(bool),
    /// Hands it to the AI, or takes it back.
    Ai(Option<Ai>),
    Body(Body),
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("{0}")]
    Because(String),
    #[error(transparent)]
    Miss(#[from] Miss),
}

impl From<&str> for Refusal {
    fn from(reason: &str) -> Self {
        Self::Because(reason.to_owned())
    }
}

const FOREIGN: &str = "That is for another game.";
const GONE: &str = "That choice is no longer open.";

impl<G: Game> Table<G> {
    /// Returns where the order's own entries start in the log. A refusal changes nothing.
    pub(super) fn obey(&mut self, order: Order) -> Result<usize, Refusal> {
        let mut start = self.log.entries().len();
        match order {
            Order::Undo => return self.travel(Some(1)),
            Order::Rewind(steps) => return self.travel(Some(steps)),
            Order::Redo => return self.travel(None),
            Order::Answer(index) => {
                let Some(Flow::Ask(decision)) = &self.pending else { return Err(GONE.into()) };
                self.answer_with(chosen(decision, index)?);
            }
            Order::Heed(advice) => self.heed(advice)?,
            Order::Point(at) => self.answer_ground(at)?,
            Order::Count(wins) => self.answer_count(wins)?,
            Order::TakeOffer(offer, index) => {
                let step = chosen(self.offers.get(offer).ok_or(GONE)?, index)?;
                self.return_to_present();
                self.decline(offer);
                start = self.log.entries().len();
                self.answer_with(step);
            }
            Order::Dice(faces) => self.answer_roll(faces)?,
            Order::Skip => {
                self.pending.as_ref().ok_or("There is nothing to skip.")?;
                self.answer_with(None);
                self.tell(TableEvent::Skipped);
            }
            Order::BeginConflict => {
                self.cannot_begin().map_or(Ok(()), Err)?;
                self.world.insert_resource(Conflict::Round(0));
                self.show_world(false);
                self.tell(TableEvent::ConflictBegan);
                self.agenda().push(G::begin_conflict());
            }
            Order::EndConflict => {
                self.world.resource::<Conflict>().round().ok_or("There is no conflict to end.")?;
                *self.agenda() = vec![G::end_conflict()];
            }
            Order::Add { entry, side, spot, hidden } => _ = self.add(&entry, side, spot, hidden)?,
            Order::Enlist(name, hero) => {
                let hero = hero.downcast_ref::<G::Creature>().ok_or(FOREIGN)?.clone();
                self.create(name.trim(), hero, Side::Party, Spot::Near(None), false)?;
            }
            Order::UseRules(rules) => {
                let rules: Arc<dyn Any + Send + Sync> = rules;
                self.rules = rules.downcast().map_err(|_| FOREIGN)?;
                self.world.insert_resource(Content(self.rules.content.clone()));
                self.return_to_present();
                self.run_ahead();
                return Ok(self.log.entries().len());
            }
            Order::Change(changes) => {
                changes.into_iter().for_each(|(id, c)| _ = self.change(id, c))
            }
            Order::SpendTurn(who) => self.agenda().extend(who.into_iter().rev().map(G::spend_turn)),
            Order::Rest(who) => self.rest(who)?,
            Order::Withdraw(who) => who.into_iter().for_each(|id| _ = self.take_off(id, false)),
            Order::Remove(who) => who.into_iter().for_each(|id| _ = self.take_off(id, true)),
            Order::Return(id, spot) => self.put_on(id, spot).ok_or("That creature is gone.")?,
            Order::OpenMap(map) => self.open(
                Opened { name: map.name.clone(), ..default() },
                vec![map],
                self.bare_stage(),
            )?,
            Order::OpenDungeon { dungeon, source } => {
                self.open_dungeon(dungeon, source, self.bare_stage())?
            }
            Order::Stock(order) => self.handle_stock(order)?,
            Order::Travel(order) => self.handle_travel(order)?,
            Order::RunWithoutGm(ai) => self.run_without_gm(ai)?,
            Order::Search => self.search()?,
            Order::Scene(order) => self.stage(order)?,
            Order::Duplicate(who) => self.duplicate(&who)?,
            Order::March(_, to) if self.stand_in().is_some() => self.roam(to)?,
            Order::March(leader, to) => _ = self.march(leader, to),
            Order::MarchingOrder(order) => {
                self.world.insert_resource(MarchingOrder(order));
                self.tell(TableEvent::Scene(SceneChange::MarchingOrder));
            }
            Order::Attach(file) => {
                let attachments = &mut self.world.resource_mut::<Atlas>().into_inner().attachments;
                Arc::make_mut(attachments).insert(file.name.clone(), file);
            }
            Order::Handouts(handouts) => {
                self.world.insert_resource(Handouts(handouts));
                self.tell(TableEvent::Scene(SceneChange::Handouts));
            }
            Order::SetClock(id, clock) => {
                let id = id.unwrap_or_else(|| ClockId(self.issue_id()));
                let clock = clock.in_range();
                self.clocks().0.insert(id, clock.clone());
                self.tell(TableEvent::ClockSet(clock));
            }
            Order::RemoveClock(id) => {
                let clock = self.clocks().0.remove(&id);
                self.tell(TableEvent::ClockRemoved(clock.ok_or("That clock is gone.")?));
            }
            Order::FreeRoll { roll, secret } => {
                let faces = self.roll(roll.dice());
                self.tell(TableEvent::FreeRoll { roll, faces, secret });
            }
            Order::Game(order) => {
                let order = order.downcast_ref::<G::Step>().ok_or(FOREIGN)?;
                self.agenda().push(order.clone());
            }
        }
        self.commit();
        Ok(start)
    }

    pub(super) fn tell(&mut self, event: TableEvent) {
        self.world.resource_mut::<Chronicle<G::Event>>().tell_table(event);
        self.flush_chronicle();
    }

    fn travel(&mut self, back: Option<usize>) -> Result<usize, Refusal> {
        if let Some(steps) = back {
            let undone = (0..steps).map_while(|_| self.history.undo(&mut self.log));
            undone.last().ok_or("There is nothing to undo.")?;
        } else {
            self.history.redo(&mut self.log).ok_or("There is nothing to redo.")?;
        }
        self.return_to_present();
        self.run_ahead();
        Ok(self.log.entries().len())
    }

    fn heed(&mut self, Advice { step, words }: Advice) -> Result<(), Refusal> {
        let Some(Flow::Ask(_)) = &self.pending else { return Err(GONE.into()) };
        let step = step.downcast::<Option<G::Step>>().map_err(|_| FOREIGN)?;
        self.answer_with(Arc::unwrap_or_clone(step));
        if let Some(Words { who: Some(who), what, why, .. }) = words.filter(|it| !it.why.is_empty())
        {
            self.tell(TableEvent::Reasoned { who, what, why });
        }
        Ok(())
    }

    fn answer_roll(&mut self, typed: Option<Vec<Face>>) -> Result<(), Refusal> {
        let dice = self.pending.as_ref().and_then(Flow::request).ok_or(GONE)?.dice.clone();
        let faces = typed.unwrap_or_else(|| self.roll(dice.clone()));
        if !faces.iter().map(|face| face.size()).eq(dice) {
            return Err("Those are not the dice that were asked for.".into());
        }
        let next = self.pending.take().and_then(|roll| roll.after(faces));
        self.answer_with(next);
        Ok(())
    }

    fn answer_count(&mut self, wins: u8) -> Result<(), Refusal> {
        let Some(Flow::Count(request, _, then)) = &self.pending else { return Err(GONE.into()) };
        let dice = request.dice.len();
        if usize::from(wins) > dice {
            return Err(Refusal::Because(format!("{dice} dice cannot give {wins} wins.")));
        }
        self.answer_with(Some(then(Counted::Wins(wins))));
        Ok(())
    }

    fn answer_ground(&mut self, pointer: Vec2) -> Result<(), Refusal> {
        let Some(Flow::Ask(decision)) = &self.pending else { return Err(GONE.into()) };
        let mut grounds = decision.choices.iter();
        let (field, then) = grounds
            .find_map(|choice| choice.button.field.as_ref().zip(choice.pointing.as_ref()))
            .ok_or(GONE)?;
        self.answer_with(Some(then(field.point(pointer).ok_or("That is out of reach.")?)));
        Ok(())
    }
}

fn chosen<S: Clone>(decision: &super::Decision<S>, index: usize) -> Result<Option<S>, Refusal> {
    let choice = decision.choices.get(index).ok_or(GONE)?;
    choice.pointing.as_ref().map_or(Ok(()), |_| Err("Point at the map."))?;
    choice.button.barred.as_deref().map_or(Ok(choice.step.clone()), |reason| Err(reason.into()))
}
