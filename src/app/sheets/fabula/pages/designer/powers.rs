//! What a designed creature can do.

use bevy_egui::egui::Ui;

use crate::{
    app::{
        sheets::{
            fabula::{
                abilities::{ability_ui, formula_ui, weapon_ui},
                effects::{effects_ui, passives_ui},
            },
            form::*,
        },
        theme::widgets,
    },
    content::same_key,
    named::{capitalised, listed},
    rules::fabula::{
        ability::{Ability, Form},
        compendium::Compendium,
        creature::Spells,
        effect::{Aim, Effect, Reaction, Trigger},
        gear::Weapon,
        passive::{Dealt, Passive},
        schema::{Npc, SkillRule, Special},
        terms::{DamageType, Range},
    },
};

pub(super) fn ui(ui: &mut Ui, compendium: &Compendium, npc: &mut Npc) {
    card_ui(ui, "Attacks", |ui| {
        note_ui(ui, "HR + 10 is Improved Damage, and each rider a Special Attack.");
        list_ui(ui, "attack", &mut npc.attacks, |weapon| &mut weapon.name, weapon_ui);
        ui.horizontal_wrapped(|ui| {
            npc.attacks.extend(chip_ui(ui, "+ Attack").then(|| Weapon::basic("Strike")));
            let wares = compendium.wares.values().filter(|ware| ware.price() > 0);
            npc.equipment.extend(picker_ui(
                ui,
                "+ Use Equipment",
                wares.map(|ware| (ware.name().to_owned(), ware.name().to_owned())),
            ));
            npc.equipment.retain(|name| !removable_ui(ui, name));
            npc.own_equipment.retain(|ware| !removable_ui(ui, ware.name()));
        });
    });
    card_ui(ui, "Spells", |ui| spells_ui(ui, compendium, npc));
    card_ui(ui, "Skills by name", |ui| skills_ui(ui, compendium, &mut npc.skills));
    card_ui(ui, "Specials", |ui| specials_ui(ui, npc));
    card_ui(ui, "Routine and phases", |ui| boss_ui(ui, compendium, npc));
    if !npc.notes.is_empty() {
        card_ui(ui, "Applied by hand", |ui| {
            list_ui(ui, "note", &mut npc.notes, |note| note, |_, _| ())
        });
    }
}

fn spells_ui(ui: &mut Ui, compendium: &Compendium, npc: &mut Npc) {
    list_ui(ui, "spell", &mut npc.own_spells, |spell| &mut spell.name, ability_ui);
    ui.horizontal_wrapped(|ui| {
        npc.spells.retain(|name| !removable_ui(ui, name));
        let of_class = |spell: &&Ability| compendium.classes.get(&spell.class).is_some();
        let (classes, own): (Vec<&Ability>, Vec<_>) =
            compendium.spells.values().partition(of_class);
        let own = picker_ui(
            ui,
            "+ Creature spell",
            own.into_iter().map(|spell| (spell, spell.name.clone())),
        );
        npc.own_spells.extend(own.map(|spell| Ability {
            class: String::new(),
            form: Form::default(),
            ..spell.clone()
        }));
        npc.spells.extend(picker_ui(
            ui,
            "+ Class spell",
            classes.into_iter().map(|spell| (spell.name.clone(), spell.name.clone())),
        ));
    });
    ui.horizontal(|ui| {
        let mut formula = npc.magic.unwrap_or(Spells::USUAL);
        ui.label(widgets::muted("Magic Check"));
        formula_ui(ui, &mut formula);
        npc.magic = Some(formula).filter(|formula| *formula != Spells::USUAL);
    });
}

fn skills_ui(ui: &mut Ui, compendium: &Compendium, skills: &mut Vec<(String, u8)>) {
    let all =
        compendium.skills.values().filter(|rule| rule.heroic.is_none() && rule.choice.is_none());
    let (classes, own): (Vec<&SkillRule>, Vec<_>) = all.partition(|rule| rule.class.is_some());
    let taken = |rule: &SkillRule, skills: &[(String, u8)]| {
        skills.iter().position(|(name, _)| same_key(name, &rule.name))
    };
    let shown: Vec<&SkillRule> = own
        .into_iter()
        .filter(|rule| !compendium.is_option(rule))
        .chain(classes.iter().copied().filter(|rule| taken(rule, skills).is_some()))
        .collect();
    for rule in shown {
        let before = taken(rule, skills).map_or(0, |at| skills[at].1);
        let about = if rule.text.is_empty() {
            capitalised(listed(&rule.grants))
        } else {
            rule.text.clone()
        };
        let mut level = before;
        row_ui(ui, &rule.name, &about, |ui| {
            level += u8::from(
                widgets::icon_button(ui, icondata_mdi::MdiPlus, "One more").clicked()
                    && before < rule.most_levels(),
            );
            ui.label(before.to_string());
            level -= u8::from(
                widgets::icon_button(ui, icondata_mdi::MdiMinus, "One fewer").clicked()
                    && before > 0,
            );
        });
        if level != before {
            skills.retain(|(name, _)| !same_key(name, &rule.name));
            skills.extend((level > 0).then(|| (rule.name.clone(), level)));
        }
    }
    let others = classes
        .into_iter()
        .filter(|rule| taken(rule, skills).is_none())
        .map(|rule| ((rule.name.clone(), 1), rule.name.clone()));
    let picked = picker_ui(ui, "+ A class skill", others);
    skills.extend(picked);
}

fn specials_ui(ui: &mut Ui, npc: &mut Npc) {
    list_ui(ui, "action", &mut npc.actions, |action| &mut action.name, ability_ui);
    list_ui(
        ui,
        "special",
        &mut npc.specials,
        |special| &mut special.name,
        |ui, special| {
            if special.reactions.is_empty() {
                let always = !special.grants.is_empty() && special.in_crisis.is_empty();
                let (name, passives) = if always {
                    ("Always", &mut special.grants)
                } else {
                    ("In Crisis", &mut special.in_crisis)
                };
                passives_ui(ui, name, passives);
            }
            for (index, reaction) in special.reactions.iter_mut().enumerate() {
                ui.push_id(index, |ui| {
                    let plain = [
                        Trigger::Missed,
                        Trigger::HurtBySpell,
                        Trigger::Crisis,
                        Trigger::Fall,
                        Trigger::AllyFalls,
                        Trigger::RoundEnd,
                    ];
                    let triggers = Range::ALL
                        .map(Trigger::HitBy)
                        .into_iter()
                        .chain(plain)
                        .chain(DamageType::TYPED.map(Trigger::DamagedBy));
                    menu_ui(ui, &mut reaction.on, triggers, capitalised);
                    effects_ui(ui, "Effects", &mut reaction.effects);
                });
            }
        },
    );
    ui.horizontal_wrapped(|ui| {
        let harm = Effect::damage(10, DamageType::Physical);
        let reacting = |name: &str, on, effect| Special {
            reactions: vec![Reaction { on, effects: vec![effect] }],
            ..Special::with(name.into())
        };
        let blast = Effect::On(Aim::Enemies, Box::new(harm.clone()));
        let crisis = Special {
            in_crisis: vec![Passive::Power(Dealt::All, 5)],
            ..Special::with("Crisis Effect".into())
        };
        for special in [
            crisis,
            reacting("Reaction", Trigger::HitBy(Range::Melee), harm.clone()),
            reacting("Final Act", Trigger::Fall, blast),
        ] {
            npc.specials.extend(chip_ui(ui, format!("+ {}", special.name)).then_some(special));
        }
        npc.actions.extend(
            chip_ui(ui, "+ Unique Action")
                .then(|| Ability { effects: vec![harm], ..Ability::with("Unique Action".into()) }),
        );
    });
}

fn boss_ui(ui: &mut Ui, compendium: &Compendium, npc: &mut Npc) {
    let abilities = npc.own_spells.iter().chain(&npc.actions).map(|ability| &ability.name);
    let moves =
        npc.attacks.iter().map(|attack| &attack.name).chain(&npc.spells).chain(abilities).cloned();
    let moves: Vec<(String, String)> =
        moves.chain(["Guard".into()]).map(|name| (name.clone(), name)).collect();
    ui.horizontal_wrapped(|ui| {
        ui.label(widgets::muted("In turn"));
        npc.routine.retain(|name| !removable_ui(ui, name));
        npc.routine.extend(picker_ui(ui, "+ Move", moves));
    });
    ui.horizontal_wrapped(|ui| {
        ui.label(widgets::muted("At 0 HP it becomes"));
        npc.phases.retain(|phase| !removable_ui(ui, &phase.name));
        let phase = picker_ui(
            ui,
            "+ Phase",
            compendium.designs.values().map(|design| (design, design.name.clone())),
        );
        npc.phases.extend(phase.map(|design| Npc {
            phases: Vec::new(),
            villain: None,
            ..design.clone()
        }));
    });
}
