//! Writing a creature, with its stat block alongside.

mod effects;
mod rolls;
mod spells;

use std::{fmt::Display, ops::RangeInclusive};

use bevy_egui::egui::{TextEdit, Ui};

use super::{Scribe, any_skill_ui, training::lowered_ui};
use crate::{
    app::{
        sheets::{
            form::*,
            shelf::{Shelved, keep_ui},
        },
        theme::{self, fields, widgets},
    },
    named::{capitalised, sentence},
    rules::fogent::{
        Fogent,
        advancement::{ATTRIBUTES, LEVELS, SKILLS},
        compendium::Compendium,
        effect::Trait,
        schema::{Design, Flaw, Record},
        terms::{Attribute, Kin, Size},
    },
    table::{Game, Icon},
};

/// As the compendium has it: a design, and whether it is a hero.
#[derive(Clone)]
struct Draft((Design, bool));

impl Default for Draft {
    fn default() -> Self {
        Self((Design { kin: Kin::Beast, ..Design::with(String::new(), Icon::Paw, 1) }, false))
    }
}

pub(super) fn ui(ui: &mut Ui, scribe: &mut Scribe) {
    let compendium = scribe.compendium;
    remembered(ui, |ui, draft: &mut Draft| {
        ui.horizontal(|ui| {
            let designs = compendium.designs.values().map(|entry| (entry, entry.0.name.clone()));
            if let Some(entry) = picker_ui(ui, "Start from an entry", designs) {
                draft.0 = entry.clone();
            }
            if chip_ui(ui, "Start afresh") {
                *draft = Draft::default();
            }
        });
        let (design, hero) = &mut draft.0;
        columns_ui(ui, 0.6, |ui, left| {
            if !left {
                return result_ui(ui, scribe, design, *hero);
            }
            card_ui(ui, "What it is", |ui| nature_ui(ui, design, hero));
            card_ui(ui, "Attributes and skills", |ui| scores_ui(ui, compendium, design));
            card_ui(ui, "Traits", |ui| traits_ui(ui, compendium, design));
            card_ui(ui, "Equipment", |ui| gear_ui(ui, compendium, design));
        });
    });
}

fn widened<N: Copy + Into<i32>>(range: RangeInclusive<N>) -> RangeInclusive<i32> {
    (*range.start()).into()..=(*range.end()).into()
}

/// A chip for each of `chosen`, which a click removes, and a list of more.
fn some_ui<T: Clone + PartialEq + Display>(
    ui: &mut Ui,
    label: &str,
    chosen: &mut Vec<T>,
    options: impl IntoIterator<Item = T>,
) {
    let options = options.into_iter().filter(|option| !chosen.contains(option));
    let picked = picker_ui(ui, label, options.map(|option| (option.clone(), capitalised(option))));
    chosen.extend(picked);
    chosen.retain(|one| !removable_ui(ui, capitalised(one)));
}

fn nature_ui(ui: &mut Ui, design: &mut Design, hero: &mut bool) {
    draft_ui(ui, "Name", &mut design.name);
    ui.horizontal_wrapped(|ui| {
        labelled_ui(ui, "Level", &mut design.level, widened(LEVELS));
        menu_ui(ui, &mut design.size, Size::ALL, capitalised);
        menu_ui(ui, &mut design.kin, Kin::ALL, capitalised);
        design.icon = icon_ui(ui, Some(design.icon)).unwrap_or(design.icon);
        labelled_ui(ui, "Destiny", &mut design.destiny, 0..=6);
        widgets::check(ui, hero, "A hero").on_hover_text("It keeps to the points of its level");
    });
    draft_ui(ui, "What it is like", &mut design.text);
    draft_ui(ui, "How it changes the fight", &mut design.trick);
    words_ui(ui, "Words to find it by, with commas", &mut design.tags);
    temperament_ui(ui, &mut design.temperament);
}

fn scores_ui(ui: &mut Ui, compendium: &Compendium, design: &mut Design) {
    ui.horizontal_wrapped(|ui| {
        for attribute in Attribute::ALL {
            labelled_ui(
                ui,
                attribute.name(),
                design.attributes.get_mut(attribute),
                widened(ATTRIBUTES),
            );
        }
    });
    ui.horizontal_wrapped(|ui| {
        design.skills.retain_mut(|(skill, level)| {
            let mut kept = Some(*level);
            let button = widgets::menu_chip(ui, format!("{skill} {level}"));
            options_ui(&button, &mut kept, SKILLS.map(Some).chain([None]), |level| {
                level.map_or("Remove".into(), |level| level.to_string())
            });
            kept.map(|kept| *level = kept).is_some()
        });
        let added = any_skill_ui(ui, "Add a skill", compendium);
        let added = added.filter(|added| design.skills.iter().all(|(skill, _)| skill != added));
        design.skills.extend(added.map(|skill| (skill, 1)));
    });
    if section_ui(ui, "Disabling characteristics", Some("Add one")) {
        design.flaws.push(Flaw::with("A weakness".into()));
    }
    rows_ui(ui, "flaw", &mut design.flaws, |ui, flaw| {
        ui.horizontal(|ui| {
            word_ui(ui, "Name", &mut flaw.name);
            lowered_ui(ui, &mut flaw.lowers);
        });
    });
}

fn traits_ui(ui: &mut Ui, compendium: &Compendium, design: &mut Design) {
    list_ui(
        ui,
        "trait",
        &mut design.traits,
        |own| &mut own.name,
        |ui, own| {
            draft_ui(ui, "What it means", &mut own.text);
            effects::ui(ui, compendium, &mut own.effects);
            ui.separator();
        },
    );
    if design.traits.is_empty() {
        note_ui(ui, "A trait holds its claws, its hide, its wings, its spells and the like.");
    }
    if chip_ui(ui, "Add a trait") {
        design.traits.push(Trait::with("A new trait".into()));
    }
}

fn item_ui(ui: &mut Ui, label: &str, compendium: &Compendium) -> Option<String> {
    picker_ui(ui, label, compendium.items.values().map(|item| (&item.name, item.name.clone())))
        .cloned()
}

fn gear_ui(ui: &mut Ui, compendium: &Compendium, design: &mut Design) {
    for (label, names) in [("Holds", &mut design.held), ("Wears", &mut design.worn)] {
        ui.horizontal_wrapped(|ui| {
            names.extend(item_ui(ui, label, compendium));
            names.retain(|name| !removable_ui(ui, name));
        });
    }
    for (label, stacks) in [("Carries", &mut design.carried), ("Has packed", &mut design.packed)] {
        let added = item_ui(ui, label, compendium).and_then(|name| compendium.items.get(&name));
        stacks.extend(added.map(|item| (item.name.clone(), item.bundle.max(1))));
        rows_ui(ui, label, stacks, |ui, (name, count)| {
            ui.horizontal(|ui| {
                number_ui(ui, "count", count, 1..=9999);
                ui.label(name.as_str());
            });
        });
    }
    ui.horizontal(|ui| {
        ui.label(widgets::muted("Money"));
        let typed = fields::text(ui, "money", &design.money.to_string(), |draft| {
            TextEdit::singleline(draft).desired_width(90.0)
        });
        design.money = typed.and_then(|typed| typed.parse().ok()).unwrap_or(design.money);
        ui.label(widgets::muted("A number and a coin: tc, cc, sc, gc or pc"));
    });
}

fn result_ui(ui: &mut Ui, scribe: &mut Scribe, design: &Design, hero: bool) {
    let name = design.name.trim();
    let named = Design {
        name: if name.is_empty() { "A new creature" } else { name }.into(),
        ..design.clone()
    };
    let built = scribe.compendium.build(&named, hero);
    let shelved = Shelved::of(scribe.compendium.designs.get(name), &(named.clone(), hero));
    card_ui(ui, &named.name, |ui| {
        let fault = built.as_ref().err().map(|(_, fault)| sentence(fault));
        let record = if hero { Record::Hero } else { Record::Creature };
        keep_ui(
            ui,
            scribe.folio,
            name,
            shelved,
            fault.as_deref(),
            &record(Box::new(named.clone())),
        );
        fault.into_iter().for_each(|fault| _ = ui.colored_label(theme::FOE, fault));
        let Ok(creature) = &built else { return };
        note_ui(ui, creature.stats().summary());
        sections_ui(ui, &Fogent::stat_block(creature));
    });
}
