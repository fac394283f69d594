//! A check against a Challenge Level, for whoever is selected.

use bevy_egui::egui::Ui;

use super::{Member, Scribe, pool_ui, skills_of};
use crate::{
    app::sheets::party::ids,
    app::{sheets::form::*, theme::widgets},
    named::capitalised,
    rules::fogent::{
        facts::working,
        pool::Edge,
        terms::{CoreSkill, Skill, challenge_name},
        trial::{Opposition, Trial},
    },
};

pub(super) const CHALLENGES: std::ops::RangeInclusive<u8> = 1..=9;

#[derive(Clone)]
struct Call {
    skill: Skill,
    edge: Edge,
    together: bool,
}

impl Default for Call {
    fn default() -> Self {
        Self { skill: CoreSkill::Perception.into(), edge: Edge::Normal, together: false }
    }
}

pub(super) fn ui(ui: &mut Ui, subjects: &[Member], scribe: &mut Scribe) {
    remembered(ui, |ui, Call { skill, edge, together }: &mut Call| {
        skill_ui(ui, skill, subjects);
        ui.separator();
        chips_ui(ui, "", edge, Edge::ALL, capitalised);
        if let [only] = subjects {
            roller_ui(ui, scribe, *only, skill);
        } else {
            widgets::check(ui, together, "Together: their wins are averaged");
        }
        ui.separator();
        note_ui(
            ui,
            "Click a Challenge Level to roll. Contests and assists are under Party, Checks.",
        );
        ui.horizontal_wrapped(|ui| {
            for level in CHALLENGES {
                let teams = subjects.chunks(if *together { subjects.len().max(1) } else { 1 });
                let trial = |team| Trial {
                    edge: *edge,
                    ..Trial::with(ids(team), skill.clone(), Opposition::Level(level))
                };
                let trials: Vec<Trial> = teams.map(trial).collect();
                let chance = if let [only] = &trials[..] { scribe.chance(only) } else { None };
                if ui
                    .add(widgets::choice(Some(level), challenge_name(level), chance, false))
                    .clicked()
                {
                    trials.into_iter().for_each(|trial| scribe.give(trial));
                    ui.close();
                }
            }
        });
    });
}

/// Chips for the core skills, and for any that one of `rollers` has learned.
pub(super) fn skill_ui(ui: &mut Ui, chosen: &mut Skill, rollers: &[Member]) {
    let mut skills: Vec<Skill> = CoreSkill::ALL.map(Skill::from).into();
    skills.extend(rollers.iter().flat_map(|roller| skills_of(roller.sheet.stats())));
    skills.push(chosen.clone());
    skills.sort();
    skills.dedup();
    let mut picked = &*chosen;
    chips_ui(ui, "", &mut picked, &skills, ToString::to_string);
    *chosen = picked.clone();
}

/// Its pool for a skill that it may not have learned.
pub(super) fn roller_ui(ui: &mut Ui, scribe: &Scribe, roller: Member, skill: &Skill) {
    let stats = roller.sheet.stats();
    let governing = scribe.compendium.governing(skill).unwrap_or(stats.governing(skill));
    let row = pool_ui(ui, &format!("{}, {skill}", roller.name), stats.pool_under(skill, governing));
    if governing == stats.governing(skill) {
        row.on_hover_text(working(&stats.working(skill)));
    }
}
