//! One entry of a table: when it comes up, and what it does.

use std::{fmt::Display, mem::discriminant};

use bevy_egui::egui::{TextEdit, Ui};

use crate::{
    app::{
        gm::Desk,
        sheets::form::{
            chips_ui, draft_ui, labelled_ui, maybe_ui, picker_ui, section_ui, toggles_ui, words_ui,
        },
    },
    map::{Aptitude, Challenge, Harm, Layout, Worth},
    named::listed,
    table::EntryKind,
    travel::{
        Ailment, Biome, Does, Hazard, LandmarkKind, Loss, Lot, Medium, Service, Tables, Threat,
    },
};

const HIGHEST_LEVEL: u8 = 99;

pub(in crate::app::gm::world) fn effect(does: &Does) -> String {
    let lower = |words: &dyn Display| words.to_string().to_lowercase();
    match does {
        Does::Table(name) => format!("Draws from {name}"),
        Does::Foes { challenge, .. } => format!("Foes, {}", lower(challenge)),
        Does::Hazard(hazard) => format!("A hazard, {}", lower(&hazard.challenge)),
        Does::Place { kind, .. } => format!("Puts a {} on the map", lower(kind)),
        Does::Dungeon { .. } => "Opens a dungeon".into(),
        Does::Treasure { worth } => format!("Treasure, {}", lower(worth)),
        Does::Merchant => "A merchant".into(),
        Does::Haven => "A place to rest".into(),
        Does::Vista { hexes } => format!("Lifts the fog for {hexes} hexes around"),
        Does::Nothing => "It is only told".into(),
    }
}

/// One line of what it does and when.
pub(super) fn about(lot: &Lot) -> String {
    let levels = lot.levels.map(|(low, high)| format!("Levels {low} to {high}"));
    let threats = lot.threats.iter().map(|it| format!("{it} threat"));
    let by = lot.by.iter().map(|it| format!("By {}", it.name().to_lowercase()));
    let parts = [
        effect(&lot.does),
        format!("Weight {}", lot.weight()),
        listed(&lot.terrains),
        listed(threats),
        listed(by),
        listed(&lot.regions),
    ];
    parts.into_iter().chain(levels).filter(|it| !it.is_empty()).collect::<Vec<_>>().join("  ·  ")
}

fn filter_ui<T: Copy + Ord + Display>(ui: &mut Ui, name: &str, chosen: &mut Vec<T>, all: &[T]) {
    let before = chosen.len();
    toggles_ui(ui, name, chosen, all.iter().map(|it| (*it, it.to_string())));
    if chosen.len() != before {
        chosen.sort();
    }
}

fn one_ui<T: Copy + PartialEq + Display>(ui: &mut Ui, name: &str, value: &mut T, all: &[T]) {
    chips_ui(ui, name, value, all.iter().copied(), |it| it.to_string());
}

pub(super) fn ui(ui: &mut Ui, desk: &Desk, lot: &mut Lot) {
    draft_ui(ui, "Its name", &mut lot.name);
    ui.add(
        TextEdit::multiline(&mut lot.text)
            .hint_text("What the players are told")
            .desired_rows(2)
            .desired_width(f32::INFINITY),
    );
    section_ui(ui, "What it does", None);
    does_ui(ui, desk, &mut lot.does);
    section_ui(ui, "When it comes up. A row with nothing chosen allows anything", None);
    ui.horizontal(|ui| {
        let (mut weight, mut levels) = (lot.weight(), lot.levels.unwrap_or((1, HIGHEST_LEVEL)));
        labelled_ui(ui, "Weight", &mut weight, 0..=1000);
        labelled_ui(ui, "Party level from", &mut levels.0, 0..=HIGHEST_LEVEL.into());
        labelled_ui(ui, "to", &mut levels.1, 0..=HIGHEST_LEVEL.into());
        lot.weight = Some(weight).filter(|it| *it != 1 || lot.weight == Some(1));
        lot.levels =
            Some(levels).filter(|it| *it != (1, HIGHEST_LEVEL) || lot.levels == Some(levels));
    });
    filter_ui(ui, "Terrain", &mut lot.terrains, &Biome::ALL);
    filter_ui(ui, "Threat", &mut lot.threats, &Threat::ALL);
    filter_ui(ui, "By", &mut lot.by, &Medium::ALL);
    let regions = desk.trek().land.iter().flat_map(|land| &land.regions).map(|it| it.name.clone());
    names_ui(ui, "Regions", &mut lot.regions, regions);
}

/// A list that is typed, or added to from `known`.
fn names_ui(ui: &mut Ui, what: &str, names: &mut Vec<String>, known: impl Iterator<Item = String>) {
    ui.horizontal(|ui| {
        names.extend(picker_ui(ui, what, known.map(|name| (name.clone(), name))));
        words_ui(ui, &format!("{what}, with commas between"), names);
    });
}

fn does_ui(ui: &mut Ui, desk: &Desk, does: &mut Does) {
    let kinds = [
        (
            "Foes",
            Does::Foes {
                challenge: Challenge::default(),
                habitats: Vec::new(),
                creatures: Vec::new(),
            },
        ),
        ("Hazard", Does::Hazard(Hazard::default())),
        ("Place", Does::Place { kind: LandmarkKind::default(), services: Default::default() }),
        ("Dungeon", Does::Dungeon { layout: Layout::default() }),
        ("Treasure", Does::Treasure { worth: Worth::default() }),
        ("Merchant", Does::Merchant),
        ("Haven", Does::Haven),
        ("View", Does::Vista { hexes: 5 }),
        ("Only told", Does::Nothing),
        ("Another table", Does::Table(Tables::ROOTS[1].into())),
    ];
    let before =
        kinds.iter().position(|(_, it)| discriminant(it) == discriminant(does)).unwrap_or(0);
    let mut kind = before;
    chips_ui(ui, "", &mut kind, 0..kinds.len(), |it| kinds[it].0.into());
    if kind != before {
        *does = kinds[kind].1.clone();
    }
    let rules = &desk.session.campaign.rules;
    match does {
        Does::Table(name) => {
            let all = rules.tables().all().map(|(it, _)| (&it.name, it.name.clone()));
            picker_ui(ui, name, all).into_iter().for_each(|picked| name.clone_from(picked));
        }
        Does::Foes { challenge, habitats, creatures } => {
            one_ui(ui, "The fight is", challenge, &Challenge::ALL);
            let known: std::collections::BTreeSet<_> =
                Biome::ALL.iter().flat_map(|it| it.habitats()).collect();
            names_ui(
                ui,
                "Habitats other than the terrain's",
                habitats,
                known.into_iter().map(|it| (*it).to_owned()),
            );
            let all = rules.entries().into_iter().filter(|it| it.kind == EntryKind::Creature);
            names_ui(ui, "Only these creatures", creatures, all.map(|it| it.name.clone()));
        }
        Does::Hazard(Hazard { aptitude, challenge, harm, ailment, loss, clock }) => {
            one_ui(ui, "It calls on", aptitude, &Aptitude::ALL);
            one_ui(ui, "The check is", challenge, &Challenge::ALL);
            one_ui(ui, "Harm", harm, &Harm::ALL);
            ui.horizontal(|ui| {
                maybe_ui(ui, ailment, "No status", Ailment::ALL, |it| it.to_string());
                maybe_ui(ui, loss, "No loss", Loss::ALL, |it| format!("{it} lost"));
                maybe_ui(ui, clock, "One check", [4, 6, 8, 10, 12], |it| {
                    format!("A clock of {it}")
                });
            });
        }
        Does::Place { kind, services } => {
            one_ui(ui, "", kind, &LandmarkKind::ALL);
            let mut chosen = services.iter().copied().collect();
            filter_ui(ui, "Services", &mut chosen, &Service::ALL);
            *services = chosen.into_iter().collect();
        }
        Does::Dungeon { layout } => one_ui(ui, "", layout, &Layout::ALL),
        Does::Treasure { worth } => one_ui(ui, "", worth, &Worth::ALL),
        Does::Vista { hexes } => {
            _ = ui.horizontal(|ui| labelled_ui(ui, "Hexes around", hexes, 1..=30))
        }
        Does::Merchant | Does::Haven | Does::Nothing => {}
    }
}
