//! Designing a creature within its skill budget, and importing others'.

mod powers;

use bevy_egui::egui::Ui;

use super::Scribe;
use crate::{
    app::{
        library::Chore,
        sheets::{
            fabula::details::{affinities_ui, standing_ui},
            form::*,
            shelf::{Shelved, keep_ui},
        },
        theme::{self, fields, widgets},
    },
    dice::DieSize,
    named::{capitalised, listed},
    rules::fabula::{
        Fabula,
        creature::Attributes,
        gear::Weapon,
        schema::{Npc, Record},
        terms::{Attribute, Habitat, Species, Status},
    },
    table::{Game, Icon},
};

#[derive(Clone)]
struct Design(Npc);

impl Default for Design {
    fn default() -> Self {
        let npc = Npc::with(String::new(), Icon::Paw, 5, Species::Beast, [DieSize::D8; 4].into());
        Self(Npc { attacks: vec![Weapon::basic("Strike")], ..npc })
    }
}

pub(super) fn ui(ui: &mut Ui, scribe: &mut Scribe) {
    remembered(ui, |ui, design: &mut Design| {
        ui.horizontal(|ui| {
            let designs = scribe.compendium.designs.values().map(|npc| (npc, npc.name.clone()));
            picker_ui(ui, "Start from a creature", designs)
                .into_iter()
                .for_each(|npc| design.0 = npc.clone());
            if chip_ui(ui, "Start afresh") {
                *design = Design::default();
            }
            popup_ui(ui, "Import from Fultimator", 340.0, |ui| import_ui(ui, scribe));
        });
        let npc = &mut design.0;
        columns_ui(ui, 0.58, |ui, left| {
            if !left {
                return result_ui(ui, scribe, npc);
            }
            card_ui(ui, "What it is", |ui| nature_ui(ui, npc));
            card_ui(ui, "Affinities and immunities", |ui| {
                let inborn = npc
                    .species
                    .affinities()
                    .iter()
                    .map(|(kind, affinity)| format!("{kind}: {affinity}"));
                let inborn = listed(inborn.chain(
                    npc.species.immunities().iter().map(|status| format!("never {status}")),
                ));
                if !inborn.is_empty() && !npc.as_written {
                    note_ui(ui, format!("From its species: {inborn}."));
                }
                ui.horizontal_wrapped(|ui| affinities_ui(ui, &mut npc.affinities));
                toggles_ui(
                    ui,
                    "Never",
                    &mut npc.immune_to,
                    Status::ALL.map(|status| (status, capitalised(status))),
                );
            });
            powers::ui(ui, scribe.compendium, npc);
        });
    });
}

fn import_ui(ui: &mut Ui, scribe: &mut Scribe) {
    note_ui(
        ui,
        "One exported NPC, many, or a folder of them. You can also drop them on the window.",
    );
    let browse =
        ui.add(widgets::with_icon(ui, icondata_mdi::MdiFolderOpen, "Choose files")).clicked();
    let path = fields::path(ui, "import");
    if browse || path.is_some() {
        scribe.folio.chores.push(Chore::Import(path.into_iter().collect()));
        ui.close();
    }
}

fn nature_ui(ui: &mut Ui, npc: &mut Npc) {
    draft_ui(ui, "Name", &mut npc.name);
    ui.horizontal_wrapped(|ui| {
        labelled_ui(ui, "Level", &mut npc.level, 5..=60);
        menu_ui(ui, &mut npc.species, Species::ALL, capitalised);
        standing_ui(ui, &mut npc.rank, &mut npc.villain);
        npc.icon = icon_ui(ui, Some(npc.icon)).unwrap_or(npc.icon);
    });
    ui.horizontal_wrapped(|ui| {
        for attribute in Attribute::ALL {
            menu_ui(ui, npc.attributes.get_mut(attribute), Attributes::SIZES, |size| {
                format!("{attribute} {size}")
            });
        }
    });
    words_ui(ui, "Four Traits, with commas", &mut npc.traits);
    draft_ui(ui, "What it is like", &mut npc.text);
    draft_ui(ui, "How it changes the fight", &mut npc.trick);
    temperament_ui(ui, &mut npc.temperament);
    toggles_ui(
        ui,
        "Lives in",
        &mut npc.habitat,
        Habitat::ALL.map(|habitat| (habitat, capitalised(habitat))),
    );
}

fn result_ui(ui: &mut Ui, scribe: &mut Scribe, npc: &Npc) {
    let name = npc.name.trim();
    let named =
        Npc { name: if name.is_empty() { "A new creature" } else { name }.into(), ..npc.clone() };
    let built = scribe.compendium.npc(&named);
    card_ui(ui, "Skills", |ui| {
        let mut taken = npc.skills_taken();
        taken.retain(|(_, times)| *times > 0);
        let (spent, allowed) =
            (taken.iter().map(|(_, times)| times).sum::<usize>(), npc.skills_allowed());
        ui.label(
            widgets::strong(format!("{spent} of {allowed}"), 20.0).color(if spent > allowed {
                theme::FOE
            } else {
                theme::ACCENT
            }),
        );
        note_ui(
            ui,
            listed(taken.iter().map(|(skill, times)| {
                if *times > 1 { format!("{skill} ×{times}") } else { skill.to_string() }
            })),
        );
        npc.departures()
            .into_iter()
            .for_each(|departure| _ = ui.colored_label(theme::FOE, departure));
        let fault = built.as_ref().err().map(|(_, fault)| capitalised(fault));
        let shelved = match Shelved::of(scribe.compendium.designs.get(name), &named) {
            Shelved::Nothing if scribe.compendium.creatures.get(name).is_some() => Shelved::Another,
            shelved => shelved,
        };
        let record = Record::Creature(Box::new(named.clone()));
        keep_ui(ui, scribe.folio, name, shelved, fault.as_deref(), &record);
        fault.into_iter().for_each(|fault| _ = ui.colored_label(theme::FOE, fault));
    });
    if let Ok(creature) = built {
        card_ui(ui, &creature.stats().summary(), |ui| {
            preview_ui(ui, &Fabula::stat_block(&creature))
        });
    }
}
