//! A folio, with one game's content and state picked out of it.

use std::sync::Arc;

use super::{Destination, Folio};
use crate::table::{Game, Order};

pub struct Scribe<'a, 'f, G: Game> {
    pub folio: &'f mut Folio<'a>,
    pub compendium: &'a G::Content,
    pub ledger: &'a G::Ledger,
}

impl<'a, G: Game> Scribe<'a, '_, G> {
    pub fn run(folio: &mut Folio<'a>, panel: impl FnOnce(&mut Scribe<'a, '_, G>)) {
        let (rules, view) = (folio.rules, folio.view);
        if let Some((compendium, ledger)) =
            rules.content().downcast_ref().zip(view.ledger.downcast_ref())
        {
            panel(&mut Scribe { folio, compendium, ledger });
        }
    }

    pub fn give(&mut self, step: impl Into<G::Step>) {
        self.folio.orders.push(Order::Game(Arc::new(step.into())));
    }

    /// For a step that rolls dice or asks something, which happens on the map.
    pub fn play(&mut self, step: impl Into<G::Step>) {
        self.give(step);
        self.folio.turn_to = Some(Destination::Map);
    }

    pub fn in_conflict(&self) -> bool {
        self.folio.view.conflict.round().is_some()
    }
}
