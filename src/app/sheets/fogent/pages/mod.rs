//! The pages for everything between fights.

mod builder;
mod checks;
mod editor;
mod encounter;
mod heroes;
mod options;
mod rest;
mod shop;
mod training;

use bevy_egui::egui::Ui;

use super::Scribe;
use crate::{
    app::sheets::{
        Page,
        form::picker_ui,
        pages,
        party::{HEROES, NEW_HERO},
    },
    rules::fogent::{
        compendium::Compendium,
        terms::{CoreSkill, Skill},
    },
};

pub(super) const PAGES: &[Page] = pages![
    Party HEROES => heroes,
    Party NEW_HERO => builder,
    Party "Checks" => checks,
    Party "Shop" => shop,
    Party "Rest" => rest,
    Prep "Encounter" => encounter,
    Prep "Creature editor" => editor,
    Prep "Options" => options,
];

/// A chip that opens every skill and vocation. Returns the one that was picked.
fn any_skill_ui(ui: &mut Ui, label: &str, compendium: &Compendium) -> Option<Skill> {
    let rules = compendium.vocations.values().chain(compendium.skills.values());
    let names = CoreSkill::ALL.map(CoreSkill::name).into_iter().chain(rules.map(|it| &*it.name));
    picker_ui(ui, label, names.map(|name| (name, name.to_owned()))).map(Skill::from)
}

fn skill_menu_ui(ui: &mut Ui, skill: &mut Skill, compendium: &Compendium) {
    if let Some(picked) = any_skill_ui(ui, skill.name(), compendium) {
        *skill = picked;
    }
}
