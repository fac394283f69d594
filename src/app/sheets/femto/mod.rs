//! The FEMTO RPG sheet and pages.

mod design;
mod details;
mod pages;
mod rulings;
mod summary;

use super::{
    Sheet,
    party::{self, ids},
    scribe,
};
use crate::rules::femto::{
    Femto,
    creature::{Creature, Nature},
    schema::Design,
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

type Scribe<'a, 'f> = scribe::Scribe<'a, 'f, Femto>;
type Member<'a> = party::Member<'a, Creature>;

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
