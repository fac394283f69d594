//! The full sheet: profile, Affinities, Traits, Bonds and lasting effects.

use bevy_egui::egui::Ui;

use super::{abilities, labelled_ui, list_ui, menu_ui, score_ui, section_ui};
use crate::{
    app::theme::widgets,
    named::{capitalised, listed},
    rules::fabula::{
        creature::{Bond, Creature, Fate, Nature, Stance},
        terms::{Affinity, DamageType, Emotion, Rank, Score, Species},
    },
};

pub(super) fn ui(ui: &mut Ui, creature: &mut Creature) {
    profile_ui(ui, creature);
    abilities::ui(ui, creature);
    section_ui(ui, "Affinities", None);
    ui.horizontal_wrapped(|ui| {
        DamageType::ALL.into_iter().for_each(|kind| affinity_ui(ui, creature, kind))
    });
    if section_ui(ui, "Traits", Some("Add a Trait")) {
        creature.profile.traits.push("New trait".into());
    }
    list_ui(ui, "trait", &mut creature.profile.traits, |text| text, |_, _| ());
    if creature.stats().is_hero() {
        bonds_ui(ui, &mut creature.bonds.0);
    }
    if !creature.boons.0.is_empty() || creature.stats().is_guarding() {
        section_ui(ui, "Lasting effects", None);
        let mut ended = |text: String| {
            ui.add(widgets::chip(format!("{text}  ×"), false)).on_hover_text("End it").clicked()
        };
        creature.boons.0.retain(|boon| !ended(capitalised(boon.passive)));
        if creature.stance != Stance::Open && ended("Guarding".into()) {
            creature.stance = Stance::Open;
        }
    }
}

fn profile_ui(ui: &mut Ui, creature: &mut Creature) {
    ui.horizontal(|ui| {
        labelled_ui(ui, "Level", &mut creature.profile.level, 1..=60);
        ui.label(widgets::muted("Initiative"));
        score_ui(ui, creature, Score::Initiative);
    });
    ui.horizontal(|ui| {
        labelled_ui(ui, "Turns left", &mut creature.turns_left.0, 0..=10);
        labelled_ui(ui, "Study tier", &mut creature.studied.0, 0..=3);
    });
    ui.horizontal_wrapped(|ui| {
        menu_ui(ui, &mut creature.fate, Fate::ALL, capitalised);
        if let Nature::Npc { species, rank } = &mut creature.profile.nature {
            menu_ui(ui, species, Species::ALL, capitalised);
            menu_ui(
                ui,
                rank,
                [Rank::Soldier, Rank::Elite].into_iter().chain((1..=6).map(Rank::Champion)),
                capitalised,
            );
        }
    });
    let adjusted =
        listed(creature.adjustments.0.iter().map(|(score, by)| format!("{score} {by:+}")));
    if !adjusted.is_empty() {
        ui.label(widgets::muted(format!("You have adjusted: {adjusted}")));
        if ui.add(widgets::chip("Back to the book's values", false)).clicked() {
            creature.adjustments.0.clear();
        }
    }
}

fn affinity_ui(ui: &mut Ui, creature: &mut Creature, kind: DamageType) {
    let mut affinity = creature.affinities.0.get(&kind).copied();
    let label = affinity
        .map_or_else(|| capitalised(kind), |affinity| format!("{}: {affinity}", capitalised(kind)));
    let button = ui.add(widgets::chip(label, affinity.is_some()));
    let options = [None].into_iter().chain(Affinity::ALL.map(Some));
    super::options_ui(&button, &mut affinity, options, |option| {
        option.map_or("None".into(), capitalised)
    });
    creature.affinities.0.remove(&kind);
    creature.affinities.0.extend(affinity.map(|affinity| (kind, affinity)));
}

fn bonds_ui(ui: &mut Ui, bonds: &mut Vec<Bond>) {
    if section_ui(ui, "Bonds", (bonds.len() < Bond::MOST).then_some("Add a Bond")) {
        bonds.push(Bond { towards: "Someone".into(), emotions: [Emotion::Loyalty].into() });
    }
    list_ui(
        ui,
        "bond",
        bonds,
        |bond| &mut bond.towards,
        |ui, bond| {
            ui.horizontal_wrapped(|ui| {
                for emotion in Emotion::ALL {
                    let felt = bond.emotions.contains(&emotion);
                    if ui.add(widgets::chip(capitalised(emotion), felt)).clicked()
                        && !bond.emotions.remove(&emotion)
                    {
                        bond.feel(emotion);
                    }
                }
            });
        },
    );
}
