//! A table with its game's types erased, for the windows and the command line.

use std::{any::Any, sync::Arc};

use bevy::prelude::*;

use super::{
    Advice, Ai, Button, Clocks, Conflict, CreatureId, Flow, Game, Line, Menu, Order, Pace, Prompt,
    Refusal, Saved, Side, Table, Trek, Unwritten, View, Vitals,
    history::{History, Moment, PastTurn},
    view::menu,
};
use crate::dice::Generator;

/// A table of any game.
pub trait AnyTable: Any + Send + Sync {
    /// Carries out the order and returns the lines that it added to the log.
    fn order(&mut self, order: Order) -> Result<Vec<Line>, Refusal>;
    fn view(&self) -> View;
    fn conflict(&self) -> Conflict;
    fn trek(&self) -> Arc<Trek>;

    /// The view's prompt and offers alone.
    fn questions(&self) -> (Prompt, Vec<Menu>);
    /// The pending decision: the side that makes it, and its choices.
    fn decision(&self) -> Option<(Side, Vec<&Button>)>;
    fn deciding(&self) -> Option<Side>;
    /// Up to `most` answers to the pending decision, the best first.
    fn advise(&mut self, ai: Ai, most: usize, generator: &mut Generator) -> Vec<Advice>;
    /// A table of its own that stands as this one does, with no log and no real dice.
    fn fork(&self, generator: Generator, pace: Pace) -> Box<dyn AnyTable>;
    /// Takes a batch's table back to where it was forked, with other dice. `unattended` says which
    /// sides will be answered by advice alone.
    fn restart(&mut self, generator: Generator, unattended: [bool; 2]);
    fn vitals(&self, id: CreatureId) -> Option<Vitals>;
    /// What `Order::Rewind` can go back to, the latest first.
    fn turns(&self) -> Vec<PastTurn>;
    /// Takes no longer for a large campaign than for a small one.
    fn save_later(&mut self) -> Unwritten;
    fn save(&mut self) -> Result<Saved, String> {
        self.save_later()()
    }
    /// Values that are out of range.
    fn faults(&self) -> Vec<String>;
    /// Makes the present the furthest that undo goes.
    fn forget_history(&mut self);
}

impl<G: Game> AnyTable for Table<G> {
    fn order(&mut self, order: Order) -> Result<Vec<Line>, Refusal> {
        let start = self.obey(order)?;
        Ok(self.log.entries().iter().skip(start).map(|entry| Line::clone(entry.line())).collect())
    }

    fn view(&self) -> View {
        self.look()
    }

    fn conflict(&self) -> Conflict {
        *self.world.resource()
    }

    fn trek(&self) -> Arc<Trek> {
        Table::trek(self).clone()
    }

    fn questions(&self) -> (Prompt, Vec<Menu>) {
        let prompt = match &self.pending {
            Some(Flow::Ask(decision)) => Prompt::Decide(menu(decision)),
            Some(Flow::Roll(request, _)) => Prompt::Roll(request.clone()),
            Some(Flow::Count(request, from, _)) => Prompt::Count(request.clone(), *from),
            _ => Prompt::Nothing,
        };
        (prompt, self.offers.iter().map(menu).collect())
    }

    fn decision(&self) -> Option<(Side, Vec<&Button>)> {
        let Some(Flow::Ask(decision)) = &self.pending else { return None };
        Some((decision.side, decision.choices.iter().map(|choice| &choice.button).collect()))
    }

    fn deciding(&self) -> Option<Side> {
        if let Some(Flow::Ask(decision)) = &self.pending { Some(decision.side) } else { None }
    }

    fn advise(&mut self, ai: Ai, most: usize, generator: &mut Generator) -> Vec<Advice> {
        self.weigh(ai, most, generator)
    }

    fn fork(&self, generator: Generator, pace: Pace) -> Box<dyn AnyTable> {
        Box::new(self.copy(generator, pace))
    }

    fn restart(&mut self, generator: Generator, unattended: [bool; 2]) {
        self.start_over(generator, unattended);
    }

    fn turns(&self) -> Vec<PastTurn> {
        self.history.turns(&self.log)
    }

    fn vitals(&self, id: CreatureId) -> Option<Vitals> {
        G::vitals(self.entity(id)?)
    }

    fn save_later(&mut self) -> Unwritten {
        self.hold()
    }

    fn faults(&self) -> Vec<String> {
        let clocks = self.world.resource::<Clocks>().iter().map(|(_, clock)| clock);
        let clocks = clocks.filter(|clock| (*clock).clone().in_range() != **clock);
        Self::faults_of_creatures(&self.world)
            .chain(clocks.map(|c| format!("the clock \"{}\" is out of range", c.name)))
            .chain(Table::trek(self).land.as_ref().and_then(|land| land.fault()))
            .collect()
    }

    fn forget_history(&mut self) {
        let Moment { state, log_length } = &self.history.present;
        self.history = History::new(Moment { state: state.clone(), log_length: *log_length });
    }
}
