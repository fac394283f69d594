//! The full sheet: attacks, equipment, spells and skills.

use bevy_egui::egui::Ui;

use super::{labelled_ui, list_ui, menu_ui, section_ui, text_ui};
use crate::{
    app::theme::widgets,
    named::{capitalised, listed},
    rules::fabula::{
        ability::{Ability, Cost, Effect},
        creature::Creature,
        gear::{Hand, Held, Protection, Weapon},
        terms::{Attribute, DamageType, Formula, Pool, Range, Status},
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
    if !gear.carried.is_empty() || gear.armor.is_some() {
        section_ui(ui, "Equipment", None);
    }
    for (index, item) in gear.carried.iter_mut().enumerate() {
        ui.push_id(("carried", index), |ui| {
            match item {
                Held::Weapon(weapon) => {
                    text_ui(ui, &mut weapon.name);
                    attack_ui(ui, weapon);
                }
                Held::Shield(shield) => protection_ui(ui, shield),
            }
            ui.horizontal(|ui| {
                for hand in Hand::ALL {
                    let held = before.gear.hands.0[hand as usize] == Some(index);
                    let hands = before.gear.take(before.gear.hands, hand, (!held).then_some(index));
                    if let Some(hands) =
                        hands.filter(|_| ui.add(widgets::chip(hand.name(), held)).clicked())
                    {
                        gear.hands = hands;
                    }
                }
            });
        });
    }
    if let Some(armor) = &mut gear.armor {
        ui.push_id("armor", |ui| protection_ui(ui, armor));
    }

    if !creature.spells.known.is_empty() {
        section_ui(ui, "Spells", None);
        ui.horizontal(|ui| {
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
            spell_ui(ui, spell);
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
            ui.horizontal_wrapped(|ui| {
                let grants = Some(listed(&skill.grants)).filter(|grants| !grants.is_empty());
                ui.label(widgets::muted(
                    grants.map_or_else(|| format!("Level {}", skill.level), capitalised),
                ));
                for (index, amount) in
                    skill.grants.iter_mut().filter_map(|passive| passive.amount_mut()).enumerate()
                {
                    ui.push_id(index, |ui| super::number_ui(ui, "amount", amount, -99..=999));
                }
            });
        },
    );
}

fn formula_ui(ui: &mut Ui, formula: &mut Formula) {
    formula.iter_mut().for_each(|attribute| menu_ui(ui, attribute, Attribute::ALL, capitalised));
}

fn weapon_ui(ui: &mut Ui, weapon: &mut Weapon) {
    ui.horizontal(|ui| {
        formula_ui(ui, &mut weapon.accuracy);
        labelled_ui(ui, "+", &mut weapon.bonus, -20..=20);
        menu_ui(ui, &mut weapon.range, Range::ALL, capitalised);
    });
    ui.horizontal(|ui| {
        labelled_ui(ui, "HR +", &mut weapon.damage, 0..=999);
        menu_ui(ui, &mut weapon.kind, DamageType::ALL, capitalised);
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
        let inflicted = |effect: &Effect| {
            if let Effect::Inflict(status) = effect { Some(*status) } else { None }
        };
        let before = weapon.on_hit.iter().find_map(inflicted);
        let mut status = before;
        menu_ui(ui, &mut status, [None].into_iter().chain(Status::ALL.map(Some)), |status| {
            status.map_or("No status".into(), capitalised)
        });
        if status != before {
            weapon.on_hit.retain(|effect| inflicted(effect).is_none());
            weapon.on_hit.extend(status.map(Effect::Inflict));
        }
    });
}

fn protection_ui(ui: &mut Ui, item: &mut Protection) {
    text_ui(ui, &mut item.name);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        labelled_ui(ui, "DEF", &mut item.defense, -20..=40);
        labelled_ui(ui, "M.DEF", &mut item.magic_defense, -20..=40);
        labelled_ui(ui, "Init.", &mut item.initiative, -20..=20);
    });
}

fn spell_ui(ui: &mut Ui, spell: &mut Ability) {
    ui.horizontal_wrapped(|ui| {
        let (Cost::Mp(cost) | Cost::MpEach(cost) | Cost::Ip(cost)) = &mut spell.cost;
        labelled_ui(ui, "Cost", cost, 0..=999);
        for (index, effect) in spell.effects.iter_mut().enumerate() {
            let amount_ui = |ui: &mut Ui, amount: &mut u16| {
                ui.label(widgets::muted("Amount"));
                super::number_ui(ui, &index.to_string(), amount, 0..=999);
            };
            match effect {
                Effect::Damage { amount, kind, .. } => {
                    amount_ui(ui, amount);
                    menu_ui(ui, kind, DamageType::ALL, capitalised);
                }
                Effect::LoseMp { amount, .. } | Effect::Restore { amount, .. } => {
                    amount_ui(ui, amount)
                }
                Effect::Inflict(status) | Effect::Cure(status) => {
                    menu_ui(ui, status, Status::ALL, capitalised)
                }
                Effect::CureAll | Effect::ForScene(_) | Effect::ForRound(_) => {}
            }
        }
    });
}
