//! Any check that the GM can call for, with its exact chance, and the Fate roll.

use bevy_egui::egui::Ui;

use super::{Scribe, any_skill_ui, skill_menu_ui};
use crate::{
    app::{
        sheets::{
            fogent::{
                Member,
                quick_check::{CHALLENGES, roller_ui, skill_ui},
                rulings::creature_ui,
            },
            form::*,
            party::any_heroes_ui,
        },
        theme::{self, widgets},
    },
    named::capitalised,
    rules::fogent::{
        orders::GmOrder,
        pool::Edge,
        terms::{Attribute, CoreSkill, Sense, challenge_name},
        trial::{Opposition, Trial},
    },
    table::{CreatureId, Side},
};

const USUAL: Opposition = Opposition::Level(3);

#[derive(Clone)]
struct Draft(Trial);

impl Default for Draft {
    fn default() -> Self {
        Self(Trial::with(Vec::new(), CoreSkill::Athletics.into(), USUAL))
    }
}

pub(super) fn ui(ui: &mut Ui, scribe: &mut Scribe) {
    let Some(present) = any_heroes_ui(ui, scribe.present(), scribe.folio) else { return };
    remembered(ui, |ui, Draft(trial): &mut Draft| {
        let (rollers, others) = cast(trial, &present);
        columns_ui(ui, 0.62, |ui, left| {
            if !left {
                card_ui(ui, "The check", |ui| roll_ui(ui, scribe, trial, &present));
                return card_ui(ui, "The Fate roll", |ui| fate_ui(ui, scribe, &present));
            }
            card_ui(ui, "Who rolls what", |ui| {
                toggles_ui(ui, "Rolls", &mut trial.rollers, present.iter().map(Member::option));
                ui.separator();
                skill_ui(ui, &mut trial.skill, &rollers);
                if let Some(skill) = any_skill_ui(ui, "Another skill", scribe.compendium) {
                    trial.skill = skill;
                }
            });
            card_ui(ui, "Against", |ui| opposition_ui(ui, scribe, trial, &others));
            card_ui(ui, "Circumstances", |ui| circumstances_ui(ui, scribe, trial));
            card_ui(ui, "Assists", |ui| assists_ui(ui, scribe, trial, &present));
        });
    });
}

/// The rollers, and everyone else. Forgets whoever has left, or is on both sides of a contest.
fn cast<'a>(trial: &mut Trial, present: &[Member<'a>]) -> (Vec<Member<'a>>, Vec<Member<'a>>) {
    trial.rollers.retain(|id| present.iter().any(|member| member.id == *id));
    let (rollers, others): (Vec<Member>, Vec<Member>) =
        present.iter().partition(|member| trial.rollers.contains(&member.id));
    let is_free = |id: CreatureId| others.iter().any(|other| other.id == id);
    let rival = rival(trial);
    let is_present = |id: CreatureId| present.iter().any(|member| member.id == id);
    trial.assists.retain(|(id, _)| is_present(*id) && Some(*id) != rival);
    if rival.is_some_and(|id| !is_free(id)) {
        trial.against = USUAL;
    }
    (rollers, others)
}

fn rival(trial: &Trial) -> Option<CreatureId> {
    if let Opposition::Rival(id, _) = trial.against { Some(id) } else { None }
}

fn opposition_ui(ui: &mut Ui, scribe: &Scribe, trial: &mut Trial, others: &[Member]) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for level in CHALLENGES {
            let against = Opposition::Level(level);
            let chance = (!trial.rollers.is_empty())
                .then(|| scribe.chance(&Trial { against: against.clone(), ..trial.clone() }));
            let on = trial.against == against;
            if ui
                .add(widgets::choice(Some(level), challenge_name(level), chance.flatten(), on))
                .clicked()
            {
                trial.against = against;
            }
        }
    });
    ui.horizontal_wrapped(|ui| {
        let named = others.iter().find(|other| Some(other.id) == rival(trial));
        let label =
            named.map_or("Or a contest with…".into(), |it| format!("A contest with {}", it.name));
        if let Some(id) = picker_ui(ui, &label, others.iter().map(Member::option)) {
            trial.against = Opposition::Rival(id, trial.skill.clone());
        }
        if let Opposition::Rival(_, skill) = &mut trial.against {
            ui.label(widgets::muted("who rolls"));
            skill_menu_ui(ui, skill, scribe.compendium);
        }
    });
}

fn circumstances_ui(ui: &mut Ui, scribe: &Scribe, trial: &mut Trial) {
    chips_ui(ui, "", &mut trial.edge, Edge::ALL, capitalised);
    ui.horizontal_wrapped(|ui| {
        widgets::check(ui, &mut trial.destiny, "Spend a Destiny Point")
            .on_hover_text("Advantage, for each roller who has one");
        let governing = scribe.compendium.governing(&trial.skill).unwrap_or_default();
        if governing.contains(&Attribute::Cha) {
            widgets::check(ui, &mut trial.charisma, "Use a CHA point")
                .on_hover_text("Advantage, or disadvantage if CHA is below 0");
        }
    });
    ui.horizontal_wrapped(|ui| {
        let label = |sense| format!("Relies on {sense}");
        maybe_ui(ui, &mut trial.relies_on, "Relies on no one sense", Sense::ALL, label);
        if trial.relies_on.is_some() {
            widgets::check(ui, &mut trial.requires_it, "It fails without that sense");
        }
    });
}

/// A roller can assist itself.
fn assists_ui(ui: &mut Ui, scribe: &Scribe, trial: &mut Trial, present: &[Member]) {
    rows_ui(ui, "assist", &mut trial.assists, |ui, (id, skill)| {
        ui.horizontal_wrapped(|ui| {
            let helper = present.iter().find(|member| member.id == *id);
            ui.label(format!("{} helps with", helper.map_or("", |helper| helper.name)));
            skill_menu_ui(ui, skill, scribe.compendium);
            if *skill == trial.skill {
                ui.label(widgets::muted("The check's own skill is no assist.").color(theme::FOE));
            }
        });
    });
    ui.horizontal_wrapped(|ui| {
        let is_idle = |member: &&Member| {
            Some(member.id) != rival(trial) && trial.assists.iter().all(|(id, _)| *id != member.id)
        };
        if let Some(id) =
            picker_ui(ui, "Add a helper", present.iter().filter(is_idle).map(Member::option))
        {
            let is_taken = trial.skill == CoreSkill::Perception.into();
            let skill = if is_taken { CoreSkill::Logic } else { CoreSkill::Perception };
            trial.assists.push((id, skill.into()));
        }
        if !trial.assists.is_empty() {
            labelled_ui(ui, "Harder than usual by", &mut trial.harder_assists, 0..=6);
        }
    });
}

fn roll_ui(ui: &mut Ui, scribe: &mut Scribe, trial: &Trial, present: &[Member]) {
    let nobody = trial.rollers.is_empty().then_some("Pick who rolls.");
    if let Some(chance) = nobody.is_none().then(|| scribe.chance(trial)).flatten() {
        let text = format!("{} to succeed", widgets::percent(chance));
        ui.label(widgets::strong(text, 20.0).color(theme::ACCENT));
    }
    let rival =
        if let Opposition::Rival(id, skill) = &trial.against { Some((id, skill)) } else { None };
    let parts: [(&str, Vec<_>); 3] = [
        ("", trial.rollers.iter().map(|id| (id, &trial.skill)).collect()),
        ("Helped by", trial.assists.iter().map(|(id, skill)| (id, skill)).collect()),
        ("Against", rival.into_iter().collect()),
    ];
    for (title, part) in parts {
        if !title.is_empty() && !part.is_empty() {
            note_ui(ui, title);
        }
        for (id, skill) in part {
            let member = present.iter().find(|member| member.id == *id);
            member.into_iter().for_each(|member| roller_ui(ui, scribe, *member, skill));
        }
    }
    if trial.rollers.len() > 1 {
        note_ui(ui, "A collaboration: their wins are averaged, and rounded down.");
    }
    if submit_ui(ui, "Roll", nobody) {
        scribe.play(trial.clone());
    }
}

fn fate_ui(ui: &mut Ui, scribe: &mut Scribe, present: &[Member]) {
    note_ui(ui, "A d20 for where the story goes: the higher, the better for the players.");
    let mut throwers = present.to_vec();
    if throwers.iter().any(|member| member.view.side == Side::Party) {
        throwers.retain(|member| member.view.side == Side::Party);
    }
    let mut thrower = None;
    creature_ui(ui, "Rolled by", &mut thrower, None, &throwers);
    thrower.into_iter().for_each(|id| scribe.play(GmOrder::FateRoll(id)));
}
