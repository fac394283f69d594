//! A hero's next choice, with the reason beside whatever is not allowed.

use bevy_egui::egui::{self, Ui};

use super::Scribe;
use crate::{
    app::{
        sheets::form::*,
        theme::{self, widgets},
    },
    named::{capitalised, listed},
    rules::fabula::{
        creature::Stats,
        training::{Lesson, Question},
    },
};

/// Where it was chosen, and the class whose offers are shown.
#[derive(Clone, Default)]
struct Group(Option<egui::Id>, String);

pub(super) fn ui(ui: &mut Ui, scribe: &Scribe, hero: Stats, question: &Question) -> Option<Lesson> {
    let mut groups: Vec<&str> = question.offers.iter().map(|offer| offer.group.as_str()).collect();
    groups.sort_unstable();
    groups.dedup();
    ui.label(widgets::strong(&question.prompt, 15.0).color(theme::ACCENT));
    let mut lesson = None;
    remembered(ui, |ui, Group(place, shown): &mut Group| {
        if place.replace(ui.id()) != Some(ui.id()) {
            shown.clear();
        }
        let own = hero
            .classes()
            .iter()
            .map(|class| class.name.as_str())
            .find(|class| groups.contains(class));
        let mut group = groups
            .iter()
            .copied()
            .find(|group| group == shown)
            .or(own)
            .or(groups.first().copied())
            .unwrap_or("");
        if groups.len() > 1 {
            chips_ui(ui, "", &mut group, groups.iter().copied(), |class| {
                match hero.level_in(class) {
                    0 => class.to_owned(),
                    level => format!("{class} {level}"),
                }
            });
            *shown = group.to_owned();
            if let Some(class) = scribe.compendium.classes.get(group) {
                note_ui(ui, format!("{} {}.", class.text, capitalised(listed(&class.grants))));
            }
            ui.separator();
        }
        for offer in question.offers.iter().filter(|offer| offer.group == group) {
            let about = offer
                .barred
                .as_ref()
                .map_or(offer.text.clone(), |reason| format!("{}\n{reason}", offer.text));
            row_ui(ui, &offer.label, about.trim(), |ui| {
                if button_ui(ui, widgets::chip("Take", false), offer.barred.as_ref()) {
                    lesson = Some(offer.lesson.clone());
                }
            });
        }
    });
    lesson
}
