//! Setting up environmental effects and reinforcements.

use bevy_egui::egui::Ui;

use super::Scribe;
use crate::{
    app::{
        sheets::{
            fabula::effects::{effect_ui, passive_ui},
            form::*,
        },
        theme::widgets,
    },
    named::capitalised,
    rules::fabula::{
        battlefield::{Feature, Hazard, Terrain},
        effect::Effect,
        passive::Passive,
        terms::{DamageType, Severity, Status},
    },
    table::{ClockId, EntryKind, Side},
};

#[derive(Clone, Default)]
struct State {
    draft: Option<(&'static str, Hazard)>,
    until: Option<ClockId>,
}

pub(super) fn ui(ui: &mut Ui, scribe: &mut Scribe) {
    columns_ui(ui, 0.5, |ui, left| {
        if left {
            return card_ui(ui, "A new feature", |ui| {
                remembered(ui, |ui, state| new_ui(ui, scribe, state))
            });
        }
        card_ui(ui, "In this conflict, or the next", |ui| {
            if scribe.ledger.features.is_empty() {
                note_ui(ui, "Nothing yet. What you add lasts until a conflict ends.");
            }
            for (index, feature) in scribe.ledger.features.iter().enumerate() {
                let clock =
                    scribe.folio.view.clocks.iter().find(|(id, _)| Some(*id) == feature.until);
                let until = clock
                    .map(|(_, clock)| format!("Until {} is full.", clock.name))
                    .unwrap_or_default();
                row_ui(ui, &feature.hazard.to_string(), &until, |ui| {
                    if widgets::icon_button(ui, icondata_mdi::MdiClose, "Remove").clicked() {
                        scribe.give(Terrain::Remove(index));
                    }
                });
            }
        });
    });
}

fn new_ui(ui: &mut Ui, scribe: &mut Scribe, state: &mut State) {
    let harm = Effect::damage(Severity::Minor.damage(scribe.party_level()), DamageType::Fire);
    let mut entries = scribe.folio.rules.entries();
    entries.retain(|entry| entry.kind == EntryKind::Creature);
    let entry = entries.first().map(|entry| entry.name.clone()).unwrap_or_default();
    let kinds = [
        ("Resistance", Hazard::Aura(Passive::Resist(DamageType::Fire))),
        ("Vulnerability", Hazard::Aura(Passive::Vulnerable(DamageType::Bolt))),
        ("Hazard", Hazard::Recurring { effect: harm.clone(), side: None, rising: false }),
        ("Unstable area", Hazard::Unstable { kind: DamageType::Fire, effect: harm.clone() }),
        ("Reinforcements", Hazard::Reinforcements { entry, count: 1, limit: 3 }),
    ];
    let mut name = state.draft.as_ref().map_or(kinds[0].0, |(name, _)| *name);
    chips_ui(ui, "", &mut name, kinds.iter().map(|(name, _)| *name), str::to_owned);
    if state.draft.as_ref().is_none_or(|(before, _)| *before != name) {
        state.draft = kinds.into_iter().find(|(own, _)| *own == name);
    }
    let Some((_, hazard)) = &mut state.draft else { return };
    match hazard {
        Hazard::Aura(passive) => _ = ui.horizontal(|ui| passive_ui(ui, passive)),
        Hazard::Recurring { effect, side, rising } => {
            ui.horizontal_wrapped(|ui| {
                let others = [
                    (harm, "Damage"),
                    (Effect::LoseMp { amount: 10, drain: false }, "Lost MP"),
                    (Effect::Inflict(Status::Poisoned), "A status"),
                ];
                picker_ui(ui, "Change it", others.map(|(effect, name)| (effect, name.to_owned())))
                    .into_iter()
                    .for_each(|new| *effect = new);
                effect_ui(ui, effect);
            });
            chips_ui(ui, "On", side, [None, Some(Side::Party), Some(Side::Foes)], |side| {
                side.map_or("Everyone", Side::name).into()
            });
            widgets::check(ui, rising, "Rising: multiplied by the round");
        }
        Hazard::Unstable { kind, effect } => {
            chips_ui(ui, "Set off by", kind, DamageType::TYPED, capitalised);
            ui.horizontal(|ui| effect_ui(ui, effect));
        }
        Hazard::Reinforcements { entry, count, limit } => {
            ui.horizontal_wrapped(|ui| {
                let names = entries.iter().map(|entry| (entry.name.clone(), entry.name.clone()));
                picker_ui(ui, &entry.clone(), names).into_iter().for_each(|name| *entry = name);
                labelled_ui(ui, "Each round", count, 1..=9);
                labelled_ui(ui, "Up to", limit, 1..=20);
            });
        }
        Hazard::Wave(_) => {}
    }
    let clocks = &scribe.folio.view.clocks;
    state.until = state.until.filter(|id| clocks.iter().any(|(own, _)| own == id));
    let name = |id| {
        clocks
            .iter()
            .find(|(own, _)| Some(*own) == id)
            .map_or("The end".into(), |(_, clock)| clock.name.clone())
    };
    chips_ui(
        ui,
        "Until",
        &mut state.until,
        [None].into_iter().chain(clocks.iter().map(|(id, _)| Some(*id))),
        name,
    );
    note_ui(ui, hazard.to_string());
    if ui.add(widgets::primary("Add it")).clicked() {
        scribe.give(Terrain::Add(Feature { hazard: hazard.clone(), until: state.until }));
    }
}
