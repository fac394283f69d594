//! Creatures with their game's own sheets, and the choice of a hero at the top of a page.

use bevy_egui::egui::Ui;

use super::{
    Destination, Folio,
    form::{chips_ui, note_ui},
};
use crate::{
    app::theme::widgets,
    table::{CreatureId, CreatureView},
};

/// The pages that every game has.
pub const HEROES: &str = "Heroes";
pub const NEW_HERO: &str = "New hero";

pub struct Member<'a, S> {
    pub id: CreatureId,
    pub name: &'a str,
    pub sheet: &'a S,
    pub view: &'a CreatureView,
}

// Deriving these would ask the same of the sheet.
impl<S> Copy for Member<'_, S> {}

impl<S> Clone for Member<'_, S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<'a, S: 'static> Member<'a, S> {
    pub fn of(view: &'a CreatureView) -> Option<Self> {
        Some(Self { id: view.id, name: &view.name, sheet: view.card.sheet.downcast_ref()?, view })
    }

    pub fn option(&self) -> (CreatureId, String) {
        (self.id, self.name.to_owned())
    }
}

impl<'a> Folio<'a> {
    pub(super) fn members<S: 'static>(
        &self,
        wanted: impl Fn(&CreatureView, &S) -> bool,
    ) -> Vec<Member<'a, S>> {
        let all = self.view.creatures.iter().filter_map(Member::of);
        all.filter(|member| wanted(member.view, member.sheet)).collect()
    }
}

/// Chips that select a hero.
pub fn hero_ui<'a, S>(
    ui: &mut Ui,
    heroes: Vec<Member<'a, S>>,
    folio: &mut Folio,
) -> Option<Member<'a, S>> {
    let heroes = any_heroes_ui(ui, heroes, folio)?;
    let selected = heroes.iter().position(|hero| folio.selected.contains(&hero.id));
    let mut index = selected.unwrap_or(0);
    chips_ui(ui, "", &mut index, 0..heroes.len(), |index| heroes[index].name.to_owned());
    if Some(index) != selected {
        folio.selected = vec![heroes[index].id];
    }
    Some(heroes[index])
}

/// With no hero, says how to get one.
pub fn any_heroes_ui<T>(ui: &mut Ui, heroes: Vec<T>, folio: &mut Folio) -> Option<Vec<T>> {
    if heroes.is_empty() {
        note_ui(
            ui,
            "There are no heroes yet. Build one, or add a ready-made one from the bestiary.",
        );
        if ui.add(widgets::primary("Build a hero")).clicked() {
            folio.turn_to = Some(Destination::Page(NEW_HERO));
        }
    }
    Some(heroes).filter(|heroes| !heroes.is_empty())
}

pub fn ids<S>(members: &[Member<S>]) -> Vec<CreatureId> {
    members.iter().map(|member| member.id).collect()
}
