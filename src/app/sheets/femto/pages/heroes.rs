//! A hero's sheet, open to change.

use bevy_egui::egui::Ui;

use super::Scribe;
use crate::{
    app::{
        library::Chore,
        sheets::{
            femto::{
                Member,
                design::{self, Draft},
            },
            form::*,
            party::hero_ui,
        },
        theme::widgets,
    },
    rules::femto::{
        creature::{Creature, Nature},
        orders::GmOrder,
        schema::Design,
    },
    table::CreatureId,
};

const MOST_GIFTS: i32 = 30;

/// Changes that are not saved yet: to whom, from what, and to what.
#[derive(Clone, Default)]
struct Changes(Vec<(CreatureId, Design, Design)>);

pub(super) fn ui(ui: &mut Ui, scribe: &mut Scribe) {
    let heroes = scribe.folio.members(|_, sheet: &Creature| sheet.profile.nature == Nature::Hero);
    let Some(hero) = hero_ui(ui, heroes, scribe.folio) else { return };
    remembered(ui, |ui, Changes(all): &mut Changes| {
        let saved = hero.design();
        let own = all.extract_if(.., |(id, ..)| *id == hero.id).last();
        let own = own.filter(|(_, from, _)| *from == saved);
        let mut design = own.map_or_else(|| saved.clone(), |(.., to)| to);
        ui.push_id(hero.id, |ui| sheet_ui(ui, scribe, hero, &saved, &mut design));
        all.extend((design != saved).then_some((hero.id, saved, design)));
    });
}

fn sheet_ui(ui: &mut Ui, scribe: &mut Scribe, hero: Member, saved: &Design, design: &mut Design) {
    let (is_changed, mut dropped) = (design != saved, false);
    let mut gifts = design.extra_points;
    let (compendium, spare_points) = (scribe.compendium, hero.sheet.stats().spare_points());
    let mut draft = Draft { compendium, design, spare_points };
    design::hero_ui(ui, &mut draft, |ui, built| {
        ui.horizontal_wrapped(|ui| {
            labelled_ui(ui, "Skill points earned in play", &mut gifts, 0..=MOST_GIFTS);
        });
        ui.horizontal_wrapped(|ui| {
            let fault = built.as_ref().err().map(String::as_str);
            let obstacle = fault.or((!is_changed).then_some("Nothing has changed."));
            if button_ui(ui, widgets::primary_if(obstacle.is_none(), "Save changes"), obstacle)
                && let Ok(creature) = built
            {
                let design = Box::new((*creature.profile.design).clone());
                scribe.give(GmOrder::Redesign(hero.id, design));
            }
            dropped = is_changed && chip_ui(ui, "Drop them");
            let print = widgets::with_icon(ui, icondata_mdi::MdiPrinter, "PDF");
            if button_ui(ui, print, is_changed.then_some("Save the changes first.")) {
                scribe.folio.chores.push(Chore::Print(hero.id));
            }
            fault.into_iter().for_each(|fault| note_ui(ui, fault));
        });
    });
    design.extra_points = gifts;
    if dropped {
        design.clone_from(saved);
    }
}
