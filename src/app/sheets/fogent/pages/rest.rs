//! Short rests, long rests and days of recovery.

use bevy_egui::egui::Ui;

use super::Scribe;
use crate::{
    app::{
        sheets::{form::*, party::any_heroes_ui},
        theme::widgets,
    },
    named::listed,
    rules::fogent::{creature::Creature, injury::Rest, orders::GmOrder},
    table::{CreatureId, Side},
};

#[derive(Clone, Default)]
struct Camp {
    /// Those who do not rest.
    awake: Vec<CreatureId>,
    days: u8,
}

pub(super) fn ui(ui: &mut Ui, scribe: &mut Scribe) {
    let party = scribe.folio.members(|view, _: &Creature| view.side == Side::Party);
    let Some(party) = any_heroes_ui(ui, party, scribe.folio) else { return };
    remembered(ui, |ui, Camp { awake, days }: &mut Camp| {
        *days = (*days).max(1);
        columns_ui(ui, 0.5, |ui, left| {
            if left {
                let who = party.iter().map(|member| member.id).filter(|id| !awake.contains(id));
                return card_ui(ui, "Rest", |ui| rests_ui(ui, scribe, who.collect(), days));
            }
            card_ui(ui, "Who rests", |ui| {
                for member in &party {
                    let rests = !awake.contains(&member.id);
                    row_ui(ui, member.name, &needs(member.sheet), |ui| {
                        if ui
                            .add(widgets::chip(if rests { "Rests" } else { "Stays up" }, rests))
                            .clicked()
                        {
                            awake.retain(|id| *id != member.id);
                            awake.extend(rests.then_some(member.id));
                        }
                    });
                }
            });
        });
    });
}

fn rests_ui(ui: &mut Ui, scribe: &mut Scribe, who: Vec<CreatureId>, days: &mut u8) {
    let obstacle = match scribe.folio.view.conflict.round() {
        Some(_) => Some("End the fight first."),
        None => who.is_empty().then_some("Nobody is resting."),
    };
    for rest in Rest::ALL {
        let (name, about) = match rest {
            Rest::Short => {
                ("A short rest", "An hour. Brief spells run out, and a healing factor works.")
            }
            Rest::Long => ("A long rest", "A night. Resource Pools and CHA points come back."),
            Rest::Day => ("Days of rest", "Each is a long rest too."),
        };
        row_ui(ui, name, about, |ui| {
            let clicked = button_ui(ui, widgets::chip("Rest", false), obstacle);
            if rest == Rest::Day {
                number_ui(ui, "days", days, 1..=255);
            }
            if clicked {
                let times = if rest == Rest::Day { *days } else { 1 };
                scribe.give(GmOrder::Rest(who.clone(), rest, times));
            }
        });
    }
    ui.separator();
    note_ui(
        ui,
        "Untreated, an injury is one step better after 3 days if Minor, 14 if Medium, and 60 if \
         Serious and stabilized. Under Gradual Healing a step takes a day for each level.",
    );
}

fn needs(creature: &Creature) -> String {
    let stats = creature.stats();
    let fate = (!stats.is_standing()).then(|| stats.fate.to_string());
    let injuries = stats.injuries.0.iter().map(|injury| match injury.days {
        0 => injury.describe(),
        days => format!("{}, on day {days}", injury.describe()),
    });
    let drawn = stats.resources().into_iter().filter(|(_, left, most)| left < most);
    let drawn = drawn.map(|(name, left, most)| format!("{name} {left} of {most}"));
    let needs = listed(fate.into_iter().chain(injuries).chain(drawn));
    if needs.is_empty() { "Hale".into() } else { needs }
}
