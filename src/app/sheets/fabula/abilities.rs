//! The full sheet: attacks, equipment, spells and skills.

use bevy_egui::egui::Ui;

use super::effects::effects_ui;
use crate::{
    app::{
        sheets::form::{labelled_ui, list_ui, menu_ui, note_ui, number_ui, section_ui, text_ui},
        theme::widgets,
    },
    named::capitalised,
    rules::fabula::{
        ability::{Ability, Cost, Targets},
        creature::Creature,
        gear::{Place, Protection, Ware, Weapon},
        terms::{Attribute, DamageType, Formula, Pool, Range},
    },
};

pub(super) fn ui(ui: &mut Ui, creature: &mut Creature) {
    let before = creature.clone();
    let stats = before.stats();
    if section_ui(ui, "Attacks", Some("Add an attack")) {
        creature.attacks.0.push(Weapon::basic("New attack"));
    }
    let attack_ui = |ui: &mut Ui, weapon: &mut Weapon| {
        ui.label(widgets::muted(stats.describe_weapon(weapon)));
        weapon_ui(ui, weapon);
    };
    list_ui(ui, "attack", &mut creature.attacks.0, |weapon| &mut weapon.name, attack_ui);

    let gear = &mut creature.gear;
    if !gear.carried.is_empty() {
        section_ui(ui, "Equipment", None);
    }
    for (index, item) in gear.carried.iter_mut().enumerate() {
        ui.push_id(("carried", index), |ui| {
            match item {
                Ware::Weapon(weapon) => {
                    text_ui(ui, &mut weapon.name);
                    attack_ui(ui, weapon);
                }
                Ware::Shield(worn) | Ware::Armor(worn) | Ware::Accessory(worn) => {
                    protection_ui(ui, worn)
                }
                Ware::Keepsake(keepsake) => text_ui(ui, &mut keepsake.name),
            }
            ui.horizontal_wrapped(|ui| {
                for place in Place::ALL
                    .into_iter()
                    .filter(|place| stats.put(gear.outfit, *place, Some(index)).is_some())
                    .collect::<Vec<_>>()
                {
                    let held = gear.outfit.0[place as usize] == Some(index);
                    if ui.add(widgets::chip(place.name(), held)).clicked() {
                        gear.outfit = stats
                            .put(gear.outfit, place, (!held).then_some(index))
                            .unwrap_or(gear.outfit);
                    }
                }
            });
        });
    }

    if !creature.spells.known.is_empty() {
        section_ui(ui, "Spells", None);
        ui.horizontal_wrapped(|ui| {
            ui.label(widgets::muted("Magic Check"));
            formula_ui(ui, &mut creature.spells.check);
        });
    }
    list_ui(
        ui,
        "spell",
        &mut creature.spells.known,
        |spell| &mut spell.name,
        |ui, spell| {
            ui.label(widgets::muted(stats.describe_ability(spell)));
            ability_ui(ui, spell);
        },
    );
    if !creature.skills.0.is_empty() {
        section_ui(ui, "Skills", None);
    }
    list_ui(
        ui,
        "skill",
        &mut creature.skills.0,
        |skill| &mut skill.name,
        |ui, skill| {
            note_ui(ui, capitalised(skill.describe()));
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().interact_size.y = 0.0;
                let counted = skill
                    .grants
                    .iter_mut()
                    .filter(|passive| passive.to_string().contains(char::is_numeric));
                for (index, amount) in
                    counted.filter_map(|passive| passive.amount_mut()).enumerate()
                {
                    number_ui(ui, &format!("amount {index}"), amount, -99..=999);
                }
            });
        },
    );
}

pub(super) fn formula_ui(ui: &mut Ui, formula: &mut Formula) {
    formula.iter_mut().for_each(|attribute| menu_ui(ui, attribute, Attribute::ALL, capitalised));
}

pub(super) fn weapon_ui(ui: &mut Ui, weapon: &mut Weapon) {
    ui.horizontal_wrapped(|ui| {
        formula_ui(ui, &mut weapon.accuracy);
        labelled_ui(ui, "+", &mut weapon.bonus, -20..=20);
        menu_ui(ui, &mut weapon.range, Range::ALL, capitalised);
    });
    ui.horizontal_wrapped(|ui| {
        labelled_ui(ui, "HR +", &mut weapon.damage, 0..=999);
        menu_ui(ui, &mut weapon.kind, DamageType::TYPED, capitalised);
        menu_ui(ui, &mut weapon.magical, [false, true], |magical| {
            if magical { "At M.DEF" } else { "At DEF" }.into()
        });
    });
    ui.horizontal_wrapped(|ui| {
        menu_ui(ui, &mut weapon.multi, [None, Some(2), Some(3)], |most| {
            most.map_or("One target".into(), |most| format!("Multi ({most})"))
        });
        menu_ui(ui, &mut weapon.drain, [None, Some(Pool::Hp), Some(Pool::Mp)], |pool| {
            pool.map_or("No drain".into(), |pool| format!("Drains to {pool}"))
        });
    });
    effects_ui(ui, "On a hit", &mut weapon.on_hit);
}

fn protection_ui(ui: &mut Ui, item: &mut Protection) {
    text_ui(ui, &mut item.name);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        labelled_ui(ui, "DEF", &mut item.defense, -20..=40);
        labelled_ui(ui, "M.DEF", &mut item.magic_defense, -20..=40);
        labelled_ui(ui, "Init.", &mut item.initiative, -20..=20);
    });
}

pub(super) fn ability_ui(ui: &mut Ui, ability: &mut Ability) {
    ui.horizontal_wrapped(|ui| {
        let amount = ability.cost.amount_mut().map_or(10, |amount| *amount);
        menu_ui(
            ui,
            &mut ability.cost,
            [Cost::Free, Cost::Mp(amount), Cost::MpEach(amount)],
            capitalised,
        );
        ability.cost.amount_mut().into_iter().for_each(|cost| number_ui(ui, "cost", cost, 0..=999));
        let targets = [
            Targets::User,
            Targets::One,
            Targets::UpTo(2),
            Targets::UpTo(3),
            Targets::Any,
            Targets::Side,
            Targets::Enemies,
        ];
        menu_ui(ui, &mut ability.targets, targets, capitalised);
        menu_ui(ui, &mut ability.offensive, [false, true], |on| {
            if on { "Magic Check" } else { "No check" }.into()
        });
    });
    effects_ui(ui, "Effects", &mut ability.effects);
}
