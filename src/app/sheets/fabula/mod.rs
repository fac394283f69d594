//! The Fabula Ultima sheet and pages.

mod abilities;
mod checks;
mod details;
mod effects;
mod pages;
mod rulings;
mod summary;

use bevy_egui::egui::Ui;

use super::{Sheet, party, scribe};
use crate::{
    app::theme::fields,
    rules::fabula::{
        Fabula,
        creature::{Creature, Fate},
        order,
        orders::GmOrder,
        terms::Score,
    },
    table::{CreatureView, Order, Side},
};

pub(super) const SHEET: Sheet = Sheet {
    game: "fabula",
    summary_ui: |ui, view, orders| edit(view, orders, |creature| summary::ui(ui, view, creature)),
    rulings_ui: |ui, subjects, folio| {
        Scribe::run(folio, |scribe| rulings::ui(ui, subjects, scribe))
    },
    details_ui: |ui, view, orders| edit(view, orders, |creature| details::ui(ui, creature)),
    cards_ui: |ui, folio| Scribe::run(folio, |scribe| pages::cards_ui(ui, scribe)),
    pages: pages::PAGES,
};

type Scribe<'a, 'f> = scribe::Scribe<'a, 'f, Fabula>;
type Member<'a> = party::Member<'a, Creature>;

impl<'a> Scribe<'a, '_> {
    fn members(&self, wanted: impl Fn(&CreatureView, &Creature) -> bool) -> Vec<Member<'a>> {
        self.folio.members(wanted)
    }

    fn heroes(&self) -> Vec<Member<'a>> {
        self.members(|view, sheet| {
            view.side == Side::Party && sheet.stats().is_hero() && sheet.fate != Fate::Sacrificed
        })
    }

    /// The heroes who are here tonight; between game nights, all of them.
    fn party(&self) -> Vec<Member<'a>> {
        let (night, mut heroes) = (&self.ledger.night, self.heroes());
        heroes.retain(|hero| !night.absent.contains(&hero.id));
        heroes
    }

    fn party_level(&self) -> u8 {
        self.party().iter().map(|hero| hero.sheet.profile.level).max().unwrap_or(5)
    }
}

fn creature(view: &CreatureView) -> Option<&Creature> {
    view.card.sheet.downcast_ref()
}

/// Lets `panel` change a copy of the sheet, and orders the change if it made one.
fn edit(view: &CreatureView, orders: &mut Vec<Order>, panel: impl FnOnce(&mut Creature)) {
    let Some(before) = creature(view) else { return };
    let mut after = before.clone();
    panel(&mut after);
    if after != *before {
        orders.push(order(GmOrder::Rewrite(view.id, Box::new(after))));
    }
}

/// A worked-out score. Typing over it keeps the difference as an adjustment.
fn score_ui(ui: &mut Ui, creature: &mut Creature, score: Score) {
    let least = if score == Score::Initiative { -99 } else { 0 };
    let Some(typed) = fields::number(ui, score.name(), creature.stats().score(score), least..=9999)
    else {
        return;
    };
    let difference = i16::try_from(typed - creature.stats().by_the_book(score)).unwrap_or(0);
    creature.adjustments.0.insert(score, difference);
    creature.adjustments.0.retain(|_, by| *by != 0);
}
