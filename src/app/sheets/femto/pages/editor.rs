//! Writing an enemy, with its stat block alongside.

mod effects;
mod own;

use bevy_egui::egui::Ui;

use super::Scribe;
use crate::{
    app::{
        sheets::{
            Destination,
            femto::{
                Member,
                design::{gear, skills},
            },
            form::*,
            shelf::{Shelved, keep_ui},
        },
        theme::{self, widgets},
    },
    named::sentence,
    rules::femto::{
        Femto,
        compendium::{MOST_PIPS, USUAL_PIPS},
        creature::Nature,
        orders::GmOrder,
        schema::{Design, Record},
    },
    table::{CreatureId, Game, Icon},
};

const HIGHEST_LEVEL: i32 = 9;

#[derive(Clone)]
struct Draft {
    design: Design,
    /// The creature on the table that it was opened from.
    from: Option<CreatureId>,
}

impl Default for Draft {
    fn default() -> Self {
        let design = Design::with(String::new(), Icon::Paw);
        Self { design: Design { level: 1, hits: Some(4), wounds: Some(2), ..design }, from: None }
    }
}

/// Makes a creature on the table the draft.
pub(super) fn open(ui: &mut Ui, who: Member) {
    remembered(ui, |_, draft| *draft = Draft { design: who.design(), from: Some(who.id) });
}

pub(super) fn ui(ui: &mut Ui, scribe: &mut Scribe) {
    let compendium = scribe.compendium;
    remembered(ui, |ui, draft: &mut Draft| {
        ui.horizontal(|ui| {
            let enemies = compendium.designs.values().filter(|(_, is_hero)| !is_hero);
            let enemies = enemies.map(|(design, _)| (design, design.name.clone()));
            if let Some(design) = picker_ui(ui, "Start from an enemy", enemies) {
                *draft = Draft { design: design.clone(), from: None };
            }
            if chip_ui(ui, "Start afresh") {
                *draft = Draft::default();
            }
        });
        columns_ui(ui, 0.6, |ui, left| {
            if !left {
                return result_ui(ui, scribe, draft);
            }
            let design = &mut draft.design;
            card_ui(ui, "What it is", |ui| nature_ui(ui, design));
            card_ui(ui, "Skills of its own", |ui| own::ui(ui, compendium, &mut design.own));
            card_ui(ui, "Skills of the classes", |ui| {
                skills::any_ui(ui, compendium, design);
                skills::learned_ui(ui, compendium, design);
            });
            card_ui(ui, "Weapon", |ui| {
                gear::weapons_ui(ui, compendium, &mut design.weapons, |_| ())
            });
        });
    });
}

fn nature_ui(ui: &mut Ui, design: &mut Design) {
    draft_ui(ui, "Name", &mut design.name);
    ui.horizontal_wrapped(|ui| {
        labelled_ui(ui, "Level", &mut design.level, 1..=HIGHEST_LEVEL);
        for (label, pips) in [("Hits", &mut design.hits), ("Wounds", &mut design.wounds)] {
            let before = pips.unwrap_or(USUAL_PIPS);
            let mut typed = before;
            labelled_ui(ui, label, &mut typed, 1..=MOST_PIPS.into());
            if typed != before {
                *pips = Some(typed);
            }
        }
        design.icon = icon_ui(ui, Some(design.icon)).unwrap_or(design.icon);
    });
    draft_ui(ui, "What it is like", &mut design.text);
    words_ui(ui, "Kinds that skills look for: undead, armored, large", &mut design.kinds);
    words_ui(ui, "Where a journey can meet it: forest, roads", &mut design.habitat);
    temperament_ui(ui, &mut design.temperament);
}

fn result_ui(ui: &mut Ui, scribe: &mut Scribe, draft: &Draft) {
    let (compendium, name) = (scribe.compendium, draft.design.name.trim());
    let title = if name.is_empty() { "A new enemy" } else { name };
    let named = Design { name: title.into(), ..draft.design.clone() };
    let (built, saved) = (compendium.build(&named, Nature::Enemy), compendium.designs.get(name));
    let fault = match (&built, saved) {
        (Err((_, fault)), _) => Some(sentence(fault)),
        (_, Some((_, true))) => Some("A hero has that name.".into()),
        _ => own::fault(compendium, &named),
    };
    card_ui(ui, title, |ui| {
        let source = draft.from.and_then(|id| Member::of(scribe.folio.view.creature(id)?));
        if let Some(who) = source.filter(|who| !who.is_hero()) {
            let obstacle = (fault.as_deref())
                .or(name.is_empty().then_some("Give it a name."))
                .or((who.design() == named).then_some("Nothing has changed."));
            if submit_ui(ui, &format!("Change {}", who.name), obstacle) {
                scribe.give(GmOrder::Redesign(who.id, Box::new(named.clone())));
                scribe.folio.turn_to = Some(Destination::Map);
            }
        }
        let shelved = Shelved::of(saved.map(|(design, _)| design), &named);
        let record = Record::Enemy(Box::new(named.clone()));
        keep_ui(ui, scribe.folio, name, shelved, fault.as_deref(), &record);
        fault.into_iter().for_each(|fault| _ = ui.colored_label(theme::FOE, fault));
        let Ok(creature) = &built else { return };
        ui.separator();
        ui.label(widgets::strong(creature.stats().summary(), 13.5));
        preview_ui(ui, &Femto::stat_block(creature));
    });
}
