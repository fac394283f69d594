//! The FEMTO RPG sheet and pages.

mod design;
mod details;
mod pages;
mod rulings;
mod summary;

use super::{Destination, Folio, Sheet, party};
use crate::{
    rules::femto::{
        Step,
        arena::Ledger,
        compendium::Compendium,
        creature::{Creature, Nature},
        order,
        schema::Design,
    },
    table::CreatureId,
};

pub(super) const SHEET: Sheet = Sheet {
    game: "femto",
    summary_ui: |ui, view, orders| _ = Member::of(view).map(|who| summary::ui(ui, who, orders)),
    rulings_ui: |ui, subjects, folio| {
        let subjects: Vec<Member> = subjects.iter().filter_map(|view| Member::of(view)).collect();
        Scribe::run(folio, |scribe| rulings::ui(ui, &subjects, scribe))
    },
    details_ui: |ui, view, orders| _ = Member::of(view).map(|who| details::ui(ui, who, orders)),
    cards_ui: |_, _| (),
    pages: pages::PAGES,
};

/// The checks that skills and talents bear on.
const CHECKS: [&str; 12] = [
    "Agility",
    "Climbing",
    "Deception",
    "Hiding",
    "Intimidation",
    "Lockpicking",
    "Perception",
    "Persuasion",
    "Searching",
    "Smuggling",
    "Sneaking",
    "Wrestling",
];

/// A folio, with this game's content and state picked out of it.
struct Scribe<'a, 'f> {
    folio: &'f mut Folio<'a>,
    compendium: &'a Compendium,
    ledger: &'a Ledger,
}

type Member<'a> = party::Member<'a, Creature>;

impl<'a> Scribe<'a, '_> {
    fn run(folio: &mut Folio<'a>, panel: impl FnOnce(&mut Scribe<'a, '_>)) {
        let (rules, view) = (folio.rules, folio.view);
        if let Some((compendium, ledger)) =
            rules.content().downcast_ref().zip(view.ledger.downcast_ref())
        {
            panel(&mut Scribe { folio, compendium, ledger });
        }
    }

    fn give(&mut self, step: impl Into<Step>) {
        self.folio.orders.push(order(step));
    }

    /// For a step that rolls dice or asks something, which happens on the map.
    fn play(&mut self, step: impl Into<Step>) {
        self.give(step);
        self.folio.turn_to = Some(Destination::Map);
    }

    fn in_conflict(&self) -> bool {
        self.folio.view.conflict.round().is_some()
    }
}

impl Member<'_> {
    fn is_hero(self) -> bool {
        self.sheet.profile.nature == Nature::Hero
    }

    /// Its design with the weapons that it has now, and a hero's with its present name.
    fn design(self) -> Design {
        let (design, kit) = (&*self.sheet.profile.design, self.sheet.kit.clone());
        let name = if self.is_hero() { self.name } else { &design.name }.to_owned();
        Design { name, weapons: kit.weapons, catalyst: kit.catalyst, ..design.clone() }
    }
}

fn ids(members: &[Member]) -> Vec<CreatureId> {
    members.iter().map(|member| member.id).collect()
}
