//! Prompts for making the world together, and the name tables.

use std::collections::BTreeSet;

use bevy_egui::egui::{RichText, Ui};
use icondata_mdi as mdi;

use crate::{
    app::{
        gm::Desk,
        sheets::form::{card_ui, chip_ui, columns_ui, note_ui, remembered, row_ui},
        theme::{self, fields, widgets},
        tv::Spotlight,
    },
    dice::Generator,
    table::Handout,
    travel::{LandmarkKind, Lore},
};

const NAMES_SHOWN: usize = 6;

#[derive(Clone)]
struct Seed(u64);

impl Default for Seed {
    fn default() -> Self {
        Self(rand::random())
    }
}

pub(super) fn ui(ui: &mut Ui, desk: &mut Desk) {
    match Lore::get() {
        Ok(lore) => {
            columns_ui(
                ui,
                0.64,
                |ui, left| if left { prompts_ui(ui, desk, lore) } else { names_ui(ui, lore) },
            )
        }
        Err(fault) => note_ui(ui, fault),
    }
}

fn prompts_ui(ui: &mut Ui, desk: &mut Desk, lore: &Lore) {
    let Some(land) = &desk.trek().land else { return };
    note_ui(
        ui,
        "Go round the table, and let each player answer one. The answers are kept with the world.",
    );
    for prompt in &lore.prompts {
        card_ui(ui, &prompt.topic, |ui| {
            let (id, answer) = (ui.id().with("idea"), land.lore.get(&prompt.topic));
            let idea = ui.data(|data| data.get_temp::<usize>(id));
            ui.label(RichText::new(&prompt.question).size(theme::BODY));
            let words = idea.and_then(|idea| prompt.ideas.get(idea)).map_or("", String::as_str);
            row_ui(ui, "", words, |ui| {
                let (title, text) = (prompt.topic.clone(), prompt.question.clone());
                let question = Spotlight::Handout(Handout { title, text, picture: None });
                let is_shown = desk.stagehand.spotlight.as_ref() == Some(&question);
                if ui.add(widgets::chip("Ask on the TV", is_shown)).clicked() {
                    desk.stagehand.toggle(question);
                }
                if chip_ui(ui, "An idea") {
                    let next = idea.map_or(rand::random_range(0..1000), |idea| idea + 1);
                    ui.data_mut(|data| data.insert_temp(id, next % prompt.ideas.len().max(1)));
                }
            });
            if let Some(typed) =
                fields::prose(ui, "The table's answer", answer.map_or("", String::as_str))
            {
                desk.edit_land(|land| {
                    land.lore.insert(prompt.topic.clone(), typed);
                    land.lore.retain(|_, answer| !answer.trim().is_empty());
                });
            }
        });
    }
}

fn names_ui(ui: &mut Ui, lore: &Lore) {
    remembered(ui, |ui, Seed(seed)| {
        ui.horizontal(|ui| {
            if ui.add(widgets::with_icon(ui, mdi::MdiDiceMultiple, "Other names")).clicked() {
                *seed = rand::random();
            }
            note_ui(ui, "Click one to copy it.");
        });
        let mut generator = Generator::seeded(*seed);
        let mut table_ui = |title, name: &dyn Fn(&mut Generator) -> String| {
            card_ui(ui, title, |ui| {
                ui.horizontal_wrapped(|ui| {
                    for name in BTreeSet::from([(); NAMES_SHOWN].map(|()| name(&mut generator))) {
                        if chip_ui(ui, &name) {
                            ui.ctx().copy_text(name);
                        }
                    }
                });
            });
        };
        table_ui("People", &|it| lore.person(it));
        table_ui("Regions", &|it| lore.region(it));
        use LandmarkKind::{Cave, Ruin, Shrine, Tower, Town};
        for (title, kind) in [
            ("Settlements", Town),
            ("Ruins", Ruin),
            ("Caves", Cave),
            ("Towers", Tower),
            ("Shrines", Shrine),
        ] {
            table_ui(title, &|it| lore.place(kind, it));
        }
    });
}
