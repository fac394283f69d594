//! The skills that are written for one enemy.

use std::ops::RangeInclusive;

use bevy_egui::egui::Ui;

use super::effects;
use crate::{
    app::{sheets::form::*, theme::widgets},
    content::key,
    named::capitalised,
    rules::femto::{
        compendium::Compendium,
        gear::Element,
        roll::{USUAL_CRIT, USUAL_DC},
        schema::Design,
        skill::{Aim, Outcome, Skill, Tag},
    },
};

const AIMS: [(Aim, &str); 8] = [
    (Aim::Foe, "One foe"),
    (Aim::Foes(2), "Two foes"),
    (Aim::Nearby, "Nearby foes"),
    (Aim::AllFoes, "Every foe"),
    (Aim::User, "Itself"),
    (Aim::Friend, "Itself or an ally"),
    (Aim::Allies, "Its allies"),
    (Aim::Party, "Its whole side"),
];
const TAGS: [Tag; 8] = [
    Tag::Ranged,
    Tag::Spell,
    Tag::Weapon,
    Tag::Instant,
    Tag::Automatic,
    Tag::Autocrit,
    Tag::Mind,
    Tag::Narrative,
];

pub(super) fn ui(ui: &mut Ui, compendium: &Compendium, skills: &mut Vec<Skill>) {
    list_ui(
        ui,
        "own",
        skills,
        |skill| &mut skill.name,
        |ui, skill| {
            draft_ui(ui, "What it does, in words", &mut skill.text);
            if skill.is_passive() && skill.aim == Aim::User {
                effects::boons_ui(ui, "Add what it always has", &mut skill.grants);
            } else {
                action_ui(ui, skill);
            }
            ui.separator();
        },
    );
    ui.horizontal_wrapped(|ui| {
        let fresh = |stem: &str| {
            let mut names = (1..).map(|n| if n == 1 { stem.into() } else { format!("{stem} {n}") });
            let name = names.find(|name: &String| skills.iter().all(|it| it.name != *name));
            Skill::with(name.unwrap_or_default())
        };
        let action = chip_ui(ui, "Add an action").then(|| Skill {
            aim: Aim::Foe,
            recharge: 2,
            does: vec![Outcome::Damage],
            ..fresh("A new action")
        });
        let passive = chip_ui(ui, "Add a passive").then(|| fresh("A new passive"));
        let mut others: Vec<&Skill> =
            compendium.designs.values().flat_map(|(design, _)| &design.own).collect();
        others.sort_by_key(|skill| &skill.name);
        others.dedup_by_key(|skill| skill.name.clone());
        others.retain(|other| skills.iter().all(|own| own.name != other.name));
        let others = others.into_iter().map(|skill| (skill, skill.name.clone()));
        let copied = picker_ui(ui, "Copy another enemy's", others).cloned();
        skills.extend(action.or(passive).or(copied));
    });
}

fn action_ui(ui: &mut Ui, skill: &mut Skill) {
    ui.horizontal_wrapped(|ui| {
        menu_ui(ui, &mut skill.aim, AIMS.map(|(aim, _)| aim), |aim| {
            AIMS.iter()
                .find(|(own, _)| *own == aim)
                .map_or("Its own aim", |(_, words)| words)
                .into()
        });
        labelled_ui(ui, "Recharge", &mut skill.recharge, 0..=9);
        term_ui(ui, "DC", &mut skill.dc, USUAL_DC, 2..=10);
        term_ui(ui, "Crit", &mut skill.crit, USUAL_CRIT, 2..=10);
        let before = skill.element;
        maybe_ui(ui, &mut skill.element, "No element", Element::ALL, |it| it.to_string());
        if skill.element != before {
            skill.tags.remove(&Tag::Infused);
            skill.tags.extend(skill.element.map(|_| Tag::Infused));
        }
    });
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for tag in TAGS {
            if ui.add(widgets::chip(capitalised(tag), skill.is(tag))).clicked()
                && !skill.tags.remove(&tag)
            {
                skill.tags.insert(tag);
            }
        }
    });
    effects::outcomes_ui(ui, &mut skill.does);
}

/// A number that is written down only where it is not the `usual` one.
fn term_ui(ui: &mut Ui, label: &str, term: &mut Option<i8>, usual: i8, range: RangeInclusive<i32>) {
    let mut typed = term.unwrap_or(usual);
    labelled_ui(ui, label, &mut typed, range);
    if typed != term.unwrap_or(usual) {
        *term = Some(typed).filter(|typed| *typed != usual);
    }
}

/// Skills go by their names in play, so each needs its own.
pub(super) fn fault(compendium: &Compendium, design: &Design) -> Option<String> {
    let basics = compendium.basics.iter().map(|skill| key(&skill.name));
    let mut names: Vec<String> =
        basics.chain(design.skills.iter().map(|it| key(&it.name))).collect();
    design.own.iter().find_map(|skill| {
        let name = key(&skill.name);
        let fault = match () {
            () if name.is_empty() => Some("One of its skills has no name.".into()),
            () => {
                names.contains(&name).then(|| format!("It has two skills called {}.", skill.name))
            }
        };
        names.push(name);
        fault
    })
}
