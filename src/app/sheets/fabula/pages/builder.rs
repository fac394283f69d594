//! The guided builder for a new hero.

use std::sync::Arc;

use bevy_egui::egui::Ui;

use super::{Scribe, lessons};
use crate::{
    app::{
        sheets::{Destination, form::*},
        theme::{self, widgets},
    },
    dice::Generator,
    named::{capitalised, listed, named_enum},
    rules::fabula::{
        Fabula,
        builder::{BUDGET, Draft, PROFILES, roll_savings},
        creature::{Attributes, Creature},
        gear::Slot,
        night::HIGHEST_LEVEL,
        terms::{Attribute, Emotion, Switch},
        training::{FIRST_LEVEL, Lesson},
    },
    table::{Game, Order},
};

named_enum! {
    #[derive(Default)]
    Stage {
        #[default]
        Traits = "1 Traits",
        Classes = "2 Classes",
        Attributes = "3 Attributes",
        Equipment = "4 Equipment",
    }
}

#[derive(Clone, Default)]
struct State {
    stage: Stage,
    draft: Draft,
}

pub(super) fn ui(ui: &mut Ui, scribe: &mut Scribe) {
    remembered(ui, |ui, State { stage, draft }: &mut State| {
        let hero = scribe.compendium.drafted(draft);
        ui.horizontal(|ui| {
            *stage = widgets::pick(ui, Some(*stage), Stage::ALL, |stage| stage.to_string())
                .unwrap_or(*stage);
            ui.add_space(20.0);
            if ui
                .add(widgets::with_icon(ui, icondata_mdi::MdiDiceMultiple, "Random hero"))
                .clicked()
            {
                *draft = scribe
                    .compendium
                    .random_draft(draft.level, &mut Generator::seeded(rand::random()));
            }
        });
        columns_ui(ui, 0.58, |ui, left| {
            if !left {
                return card_ui(ui, "So far", |ui| finish_ui(ui, scribe, draft, &hero));
            }
            card_ui(ui, &stage.name()[2..], |ui| match stage {
                Stage::Traits => traits_ui(ui, scribe, draft),
                Stage::Classes => classes_ui(ui, scribe, draft, &hero),
                Stage::Attributes => attributes_ui(ui, draft),
                Stage::Equipment => equipment_ui(ui, scribe, draft, &hero),
            });
            if let Some(next) = Stage::ALL
                .get(*stage as usize + 1)
                .filter(|next| chip_ui(ui, format!("On to {}", &next.name()[2..])))
            {
                *stage = *next;
            }
        });
    });
}

fn traits_ui(ui: &mut Ui, scribe: &Scribe, draft: &mut Draft) {
    let prompts = &scribe.compendium.prompts;
    let [identity, theme, origin] = &mut draft.traits;
    for (name, hint, value, ideas) in [
        ("Name", "What they are called", &mut draft.name, &prompts.names),
        ("Identity", "How they see themselves, in a few words", identity, &prompts.identities),
        ("Theme", "What drives them", theme, &prompts.themes),
        ("Origin", "Where they come from", origin, &prompts.origins),
    ] {
        ui.push_id(name, |ui| {
            row_ui(ui, name, "", |ui| {
                let idea = picker_ui(ui, "Ideas", ideas.iter().map(|idea| (idea, idea.clone())));
                idea.into_iter().for_each(|idea| value.clone_from(idea));
            });
            draft_ui(ui, hint, value);
        });
    }
    ui.horizontal(|ui| {
        let before = draft.level;
        labelled_ui(ui, "Level", &mut draft.level, FIRST_LEVEL.into()..=HIGHEST_LEVEL.into());
        if draft.level < before {
            draft.lessons.clear();
        }
        draft.icon = icon_ui(ui, draft.icon).or(draft.icon);
    });
    if !scribe.ledger.switches.contains(&Switch::StartingBonds) {
        draft.bond = None;
        return;
    }
    let (towards, emotion) = draft.bond.get_or_insert((String::new(), Emotion::Loyalty));
    row_ui(ui, "Starting Bond", "", |ui| menu_ui(ui, emotion, Emotion::ALL, capitalised));
    draft_ui(ui, "Towards whom, or what", towards);
}

fn classes_ui(ui: &mut Ui, scribe: &Scribe, draft: &mut Draft, hero: &Creature) {
    if !draft.lessons.is_empty() {
        ui.horizontal_wrapped(|ui| {
            let names: Vec<&str> = draft.lessons.iter().map(Lesson::name).collect();
            note_ui(ui, format!("Taken: {}.", names.join(", ")));
            if chip_ui(ui, "Take the last back") {
                draft.lessons.pop();
            }
        });
    }
    match scribe.compendium.question(hero.stats()) {
        Some(question) => draft.lessons.extend(lessons::ui(ui, scribe, hero.stats(), &question)),
        None => _ = ui.label("Every level is spent."),
    }
}

fn attributes_ui(ui: &mut Ui, draft: &mut Draft) {
    for (name, dice) in PROFILES {
        row_ui(ui, name, &listed(dice), |ui| {
            if ui.add(widgets::chip("Use", draft.profile() == Some(name))).clicked() {
                draft.attributes = dice.into();
            }
        });
    }
    ui.separator();
    note_ui(ui, "Click a die to swap it with the Attribute that has it.");
    let uses = [
        "Defense, and most weapons",
        "Magic Defense, and spells",
        "Hit Points, and heavy weapons",
        "Mind Points, and spells",
    ];
    for (attribute, what) in Attribute::ALL.into_iter().zip(uses) {
        row_ui(ui, attribute.name(), what, |ui| {
            let now = draft.attributes.get(attribute);
            for size in Attributes::SIZES.into_iter().rev() {
                let holder =
                    Attribute::ALL.into_iter().rfind(|other| draft.attributes.get(*other) == size);
                let lacking = holder.is_none().then(|| format!("This profile has no {size}."));
                let clicked = button_ui(ui, widgets::chip(size.to_string(), size == now), lacking);
                if let Some(other) = holder.filter(|_| clicked && size != now) {
                    (*draft.attributes.get_mut(other), *draft.attributes.get_mut(attribute)) =
                        (now, size);
                }
            }
        });
    }
}

fn equipment_ui(ui: &mut Ui, scribe: &Scribe, draft: &mut Draft, hero: &Creature) {
    let compendium = scribe.compendium;
    ui.horizontal_wrapped(|ui| {
        let left = BUDGET.saturating_sub(compendium.outlay(draft));
        ui.label(widgets::strong(format!("{left} of {BUDGET} z left"), 15.0).color(theme::ACCENT));
        draft.basket.retain(|name| !removable_ui(ui, name));
    });
    match draft.savings {
        Some(roll) => note_ui(
            ui,
            format!("Savings: {roll} on 2d6, so {} z and whatever is left.", 10 * u32::from(roll)),
        ),
        None => {
            ui.horizontal(|ui| {
                draft.savings = chip_ui(ui, "Roll 2d6 for savings")
                    .then(|| roll_savings(&mut Generator::seeded(rand::random())));
                draft.savings =
                    picker_ui(ui, "Or real dice", (2..=12).map(|roll| (roll, roll.to_string())))
                        .or(draft.savings);
            });
        }
    }
    remembered(ui, |ui, shelf: &mut Option<Slot>| {
        let slot = shelf.get_or_insert(Slot::Weapon);
        chips_ui(ui, "", slot, [Slot::Weapon, Slot::Armor, Slot::Shield], |slot| slot.to_string());
        for ware in compendium.wares.values().filter(|ware| ware.is_basic() && ware.slot() == *slot)
        {
            row_ui(ui, ware.name(), &ware.describe(), |ui| {
                if button_ui(
                    ui,
                    widgets::chip(format!("{} z", ware.price()), false),
                    compendium.cannot_buy(draft, hero, ware),
                ) {
                    draft.basket.push(ware.name().to_owned());
                }
            });
        }
    });
}

fn finish_ui(ui: &mut Ui, scribe: &mut Scribe, draft: &mut Draft, hero: &Creature) {
    let name = if draft.name.trim().is_empty() { "A new hero" } else { &draft.name };
    ui.label(widgets::strong(name, 17.0));
    let unfinished = scribe.compendium.unfinished(draft, hero);
    if button_ui(
        ui,
        widgets::primary_if(unfinished.is_empty(), "Join the party"),
        unfinished.first(),
    ) {
        scribe.folio.orders.push(Order::Enlist(std::mem::take(draft).name, Arc::new(hero.clone())));
        scribe.folio.turn_to = Some(Destination::Map);
    }
    unfinished.iter().for_each(|step| note_ui(ui, step));
    ui.separator();
    preview_ui(ui, &Fabula::stat_block(hero));
}
