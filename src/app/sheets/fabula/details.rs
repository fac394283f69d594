//! The full sheet: profile, Affinities, Traits, Bonds and lasting effects.

use std::collections::BTreeMap;

use bevy_egui::egui::Ui;

use super::{abilities, score_ui};
use crate::{
    app::{
        sheets::form::{chip_ui, labelled_ui, list_ui, menu_ui, note_ui, options_ui, section_ui},
        theme::widgets,
    },
    named::{capitalised, listed},
    rules::fabula::{
        creature::{Bond, Creature, Fate, Nature, Stance},
        terms::{Affinity, DamageType, Emotion, Rank, Score, Species, Villainy},
    },
};

pub(super) fn ui(ui: &mut Ui, creature: &mut Creature) {
    profile_ui(ui, creature);
    creature.part.notes.iter().for_each(|note| note_ui(ui, format!("By hand: {note}")));
    abilities::ui(ui, creature);
    section_ui(ui, "Affinities", None);
    ui.horizontal_wrapped(|ui| affinities_ui(ui, &mut creature.affinities.0));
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
        let mut level = creature.profile.level;
        labelled_ui(ui, "Level", &mut level, 1..=60);
        if creature.stats().is_hero() {
            creature.profile.level = level;
        } else if level != creature.profile.level {
            creature.relevel(level);
        }
        ui.label(widgets::muted("Initiative"));
        score_ui(ui, creature, Score::Initiative);
    });
    ui.horizontal(|ui| {
        labelled_ui(ui, "Turns left", &mut creature.turns_left.0, 0..=10);
        labelled_ui(ui, "Study tier", &mut creature.studied.tier, 0..=3);
    });
    ui.horizontal_wrapped(|ui| {
        menu_ui(ui, &mut creature.fate, Fate::ALL, capitalised);
        if let Nature::Npc { mut species, mut rank } = creature.profile.nature {
            let mut villain = creature.part.villain;
            menu_ui(ui, &mut species, Species::ALL, capitalised);
            standing_ui(ui, &mut rank, &mut villain);
            if creature.profile.nature != (Nature::Npc { species, rank }) {
                creature
                    .rescale(|creature| creature.profile.nature = Nature::Npc { species, rank });
            }
            if villain != creature.part.villain {
                creature.set_villain(villain);
            }
        }
    });
    let adjusted =
        listed(creature.adjustments.0.iter().map(|(score, by)| format!("{score} {by:+}")));
    if !adjusted.is_empty() {
        ui.label(widgets::muted(format!("You have adjusted: {adjusted}")));
        if chip_ui(ui, "Back to the book's values") {
            creature.adjustments.0.clear();
        }
    }
}

pub(super) fn standing_ui(ui: &mut Ui, rank: &mut Rank, villain: &mut Option<Villainy>) {
    menu_ui(
        ui,
        rank,
        [Rank::Soldier, Rank::Elite].into_iter().chain((1..=6).map(Rank::Champion)),
        capitalised,
    );
    menu_ui(ui, villain, [None].into_iter().chain(Villainy::ALL.map(Some)), |villain| {
        villain.map_or("No Villain".into(), |villain| format!("{} Villain", capitalised(villain)))
    });
}

pub(super) fn affinities_ui(ui: &mut Ui, affinities: &mut BTreeMap<DamageType, Affinity>) {
    for kind in DamageType::TYPED {
        let mut affinity = affinities.remove(&kind);
        let label = affinity.map_or_else(
            || capitalised(kind),
            |affinity| format!("{}: {affinity}", capitalised(kind)),
        );
        let button = ui.add(widgets::chip(label, affinity.is_some()));
        let options = [None].into_iter().chain(Affinity::ALL.map(Some));
        options_ui(&button, &mut affinity, options, |option| {
            option.map_or("None".into(), capitalised)
        });
        affinities.extend(affinity.map(|affinity| (kind, affinity)));
    }
}

pub(super) fn bonds_ui(ui: &mut Ui, bonds: &mut Vec<Bond>) {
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
