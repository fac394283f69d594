//! Starting and working on Projects.

use bevy_egui::egui::Ui;

use super::{Member, Scribe, any_heroes_ui};
use crate::{
    app::{sheets::form::*, theme::widgets},
    rules::fabula::{
        creature::Stats,
        project::{Project, Work},
        ritual::{Area, Potency},
    },
};

pub(super) fn ui(ui: &mut Ui, scribe: &mut Scribe) {
    let Some(heroes) = any_heroes_ui(ui, scribe) else { return };
    columns_ui(ui, 0.5, |ui, left| {
        if left {
            return card_ui(ui, "A new invention", |ui| {
                remembered(ui, |ui, project| draft_project_ui(ui, scribe, project, &heroes))
            });
        }
        if scribe.ledger.projects.is_empty() {
            note_ui(ui, "Nothing is being built. A Tinkerer can begin a Project on the left.");
        }
        for (index, project) in scribe.ledger.projects.iter().enumerate() {
            ui.push_id(index, |ui| {
                card_ui(ui, &project.name, |ui| progress_ui(ui, scribe, (index, project), &heroes))
            });
        }
    });
}

fn workers<'a>(project: &Project, heroes: &[Member<'a>]) -> Vec<Stats<'a>> {
    project
        .workers
        .iter()
        .filter_map(|id| Some(heroes.iter().find(|hero| hero.id == *id)?.sheet.stats()))
        .collect()
}

fn draft_project_ui(ui: &mut Ui, scribe: &mut Scribe, project: &mut Project, heroes: &[Member]) {
    draft_ui(ui, "What it is", &mut project.name);
    chips_ui(ui, "Potency", &mut project.potency, Potency::ALL, |potency| potency.to_string());
    chips_ui(ui, "Area", &mut project.area, Area::ALL, |area| area.to_string());
    chips_ui(ui, "Uses", &mut project.permanent, [false, true], |lasts| {
        if lasts { "Permanent" } else { "Consumable" }.into()
    });
    widgets::check(ui, &mut project.flawed, "A terrible flaw takes a quarter off");
    project.workers.retain(|id| heroes.iter().any(|hero| hero.id == *id));
    toggles_ui(ui, "Workers, payer first", &mut project.workers, heroes.iter().map(Member::option));
    let workers = workers(project, heroes);
    let (price, needed, daily) =
        (project.price(&workers), project.progress_needed(), project.daily_progress(&workers));
    note_ui(ui, format!("{price} z to pay, and {needed} progress at {daily} a day."));
    if project.potency > Potency::Minor {
        note_ui(ui, "It also needs one ingredient that cannot be bought.");
    }
    if submit_ui(ui, "Begin", project.cannot_start(&workers)) {
        scribe.give(Work::Start(std::mem::take(project)));
    }
}

fn progress_ui(
    ui: &mut Ui,
    scribe: &mut Scribe,
    (index, project): (usize, &Project),
    heroes: &[Member],
) {
    let crew = workers(project, heroes);
    ui.label(widgets::strong(
        format!("{} of {}", project.progress, project.progress_needed()),
        17.0,
    ));
    note_ui(ui, format!("{} a day, with {} hired.", project.daily_progress(&crew), project.hired));
    let mut staff = project.workers.clone();
    toggles_ui(ui, "Workers", &mut staff, heroes.iter().map(Member::option));
    if staff != project.workers && !staff.is_empty() {
        scribe.give(Work::Staff(index, staff));
    }
    let purse = crew.first().map_or(0, |payer| payer.career.zenit);
    ui.horizontal_wrapped(|ui| {
        if button_ui(
            ui,
            widgets::primary("A day's work"),
            crew.is_empty().then_some("Nobody works on it."),
        ) {
            scribe.give(Work::Day(index));
        }
        let poor = (purse < project.wage()).then(|| format!("The payer has {purse} z."));
        if button_ui(ui, widgets::chip(format!("Hire a helper, {} z", project.wage()), false), poor)
        {
            scribe.give(Work::Hire(index));
        }
        if chip_ui(ui, "Abandon") {
            scribe.give(Work::Abandon(index));
        }
    });
}
