//! Editing a list of Effects.

use bevy_egui::egui::Ui;

use super::{rolls, some_ui, spells, widened, word_ui};
use crate::{
    app::{
        sheets::{
            fogent::pages::{any_skill_ui, skill_menu_ui},
            form::*,
        },
        theme::widgets,
    },
    named::capitalised,
    rules::fogent::{
        advancement::{ATTRIBUTES, SKILLS},
        compendium::Compendium,
        effect::{Against, Destiny, Effect, Regimen, Resource},
        pool::{Edge, TIERS},
        spell::{MANA, Spell},
        terms::{Attribute, Condition, CoreSkill, DamageType, Gait, Sense, Severity, Skill},
    },
};

const MOST: f32 = 100_000.0;

pub(super) fn ui(ui: &mut Ui, compendium: &Compendium, effects: &mut Vec<Effect>) {
    rows_ui(ui, "effect", effects, |ui, effect| {
        ui.horizontal_wrapped(|ui| {
            ui.label(widgets::strong(kind(effect), 13.0));
            fields_ui(ui, compendium, effect);
        });
        match effect {
            Effect::Roll(roll) => rolls::ui(ui, compendium, roll),
            Effect::Check(spell) => spells::ui(ui, compendium, spell),
            Effect::Narrative(text) => draft_ui(ui, "What the GM should know", text),
            _ => {}
        }
    });
    let options =
        blanks(compendium).into_iter().map(|effect| (effect.clone(), kind(&effect).into()));
    effects.extend(picker_ui(ui, "Add an effect", options));
}

/// One of each kind, to start from.
fn blanks(compendium: &Compendium) -> Vec<Effect> {
    let skill = || Skill::from(CoreSkill::Athletics);
    let uses = compendium.rolls.values().next().map(|roll| Effect::Uses(roll.name.clone()));
    let knows = compendium.spells.values().next().map(|spell| Effect::Knows(spell.name.clone()));
    let rest = [
        Effect::Roll(Box::new(rolls::blank())),
        Effect::Check(Box::new(Spell::with("Howl".into()))),
        Effect::Defense(Against::Physical, 1.0),
        Effect::Resistance(Against::Only(DamageType::Fire), Severity::Minor),
        Effect::Weakness(Against::Only(DamageType::Fire), Severity::Minor),
        Effect::Immune(Condition::Frightened),
        Effect::Condition(Condition::Invisible),
        Effect::AttributeDice(vec![Attribute::Str], 1),
        Effect::SkillDice(vec![skill()], 1),
        Effect::SetAttribute(Attribute::Str, 1),
        Effect::AdjustAttribute(Attribute::Str, 1),
        Effect::SetSkill(skill(), 1),
        Effect::AdjustSkill(skill(), 1),
        Effect::SetBaseDice(skill(), 1),
        Effect::AdjustBaseDice(skill(), 1),
        Effect::Edge(skill(), Edge::Advantage),
        Effect::Resource(Resource { base: 5, ..Resource::with(MANA.into()) }),
        Effect::Moves(Gait::Flight),
        Effect::Speed { gait: Gait::Terrestrial, base: 0.0, dexterity: 2.5, athletics: 7.5 },
        Effect::Healing(Regimen::Factor),
        Effect::Carry(0.0, 50.0),
        Effect::Container(30.0),
        Effect::Destiny(Destiny::Resistance),
        Effect::Darkvision(60),
        Effect::Blindsight(30),
        Effect::Keen(Sense::Smell),
        Effect::Light(20),
        Effect::Infused(DamageType::Fire),
        Effect::Bewitched,
        Effect::Leaping,
        Effect::SlowFall,
        Effect::Narrative(String::new()),
    ];
    uses.into_iter().chain(knows).chain(rest).collect()
}

fn kind(effect: &Effect) -> &'static str {
    match effect {
        Effect::AttributeDice(..) => "Dice by attribute",
        Effect::SkillDice(..) => "Dice by skill",
        Effect::SetAttribute(..) => "Set an attribute",
        Effect::AdjustAttribute(..) => "Adjust an attribute",
        Effect::SetSkill(..) => "Set a skill",
        Effect::AdjustSkill(..) => "Adjust a skill",
        Effect::SetBaseDice(..) => "Set Base Dice",
        Effect::AdjustBaseDice(..) => "Adjust Base Dice",
        Effect::Edge(..) => "Advantage or disadvantage",
        Effect::Defense(..) => "Defense",
        Effect::Resistance(..) => "Resistance",
        Effect::Weakness(..) => "Weakness",
        Effect::Condition(_) => "Condition",
        Effect::Immune(_) => "Immunity",
        Effect::Resource(_) => "Resource Pool",
        Effect::Uses(_) => "A known Combat Roll",
        Effect::Roll(_) => "Its own Combat Roll",
        Effect::Knows(_) => "A known spell",
        Effect::Check(_) => "Its own spell",
        Effect::Moves(_) => "Movement",
        Effect::Speed { .. } => "Its own speed",
        Effect::Healing(_) => "Healing",
        Effect::Carry(..) => "Carry weight",
        Effect::Container(_) => "Container",
        Effect::Destiny(_) => "Destiny",
        Effect::Darkvision(_) => "Darkvision",
        Effect::Blindsight(_) => "Blindsight",
        Effect::Keen(_) => "Keen sense",
        Effect::Light(_) => "Light",
        Effect::Infused(_) => "Infused weapons",
        Effect::Bewitched => "Bewitched",
        Effect::Leaping => "Leaping",
        Effect::SlowFall => "Slow fall",
        Effect::Narrative(_) => "Narrative",
    }
}

fn fields_ui(ui: &mut Ui, compendium: &Compendium, effect: &mut Effect) {
    match effect {
        Effect::AttributeDice(attributes, dice) => {
            labelled_ui(ui, "Dice", dice, -20..=20);
            some_ui(ui, "For", attributes, Attribute::ALL);
        }
        Effect::SkillDice(skills, dice) => {
            labelled_ui(ui, "Dice", dice, -20..=20);
            let added = any_skill_ui(ui, "For", compendium).filter(|it| !skills.contains(it));
            skills.extend(added);
            skills.retain(|skill| !removable_ui(ui, skill));
        }
        Effect::SetAttribute(attribute, to) => {
            menu_ui(ui, attribute, Attribute::ALL, capitalised);
            labelled_ui(ui, "to", to, widened(ATTRIBUTES));
        }
        Effect::AdjustAttribute(attribute, by) => {
            menu_ui(ui, attribute, Attribute::ALL, capitalised);
            labelled_ui(ui, "by", by, -9..=9);
        }
        Effect::SetSkill(skill, to) => {
            skill_menu_ui(ui, skill, compendium);
            labelled_ui(ui, "to", to, widened(SKILLS));
        }
        Effect::SetBaseDice(skill, to) => {
            skill_menu_ui(ui, skill, compendium);
            labelled_ui(ui, "to tier", to, TIERS);
        }
        Effect::AdjustSkill(skill, by) | Effect::AdjustBaseDice(skill, by) => {
            skill_menu_ui(ui, skill, compendium);
            labelled_ui(ui, "by", by, -15..=15);
        }
        Effect::Edge(skill, edge) => {
            skill_menu_ui(ui, skill, compendium);
            menu_ui(ui, edge, Edge::ALL, capitalised);
        }
        Effect::Defense(against, amount) => {
            decimal_ui(ui, "of", amount, 99.0);
            against_ui(ui, against);
        }
        Effect::Resistance(against, degree) | Effect::Weakness(against, degree) => {
            menu_ui(ui, degree, Severity::ALL, capitalised);
            against_ui(ui, against);
        }
        Effect::Condition(condition) | Effect::Immune(condition) => {
            menu_ui(ui, condition, Condition::ALL, capitalised);
        }
        Effect::Resource(Resource { name, base, skill, vocation }) => {
            word_ui(ui, "Name", name);
            labelled_ui(ui, "Base", base, 0..=9999);
            maybe_skill_ui(ui, "No skill adds to it", skill, compendium);
            maybe_skill_ui(ui, "No vocation adds to it", vocation, compendium);
        }
        Effect::Uses(name) => {
            name_ui(ui, name, compendium.rolls.values().map(|roll| &roll.name));
            if let Some(roll) = compendium.rolls.get(name).filter(|_| chip_ui(ui, "Edit a copy")) {
                *effect = Effect::Roll(Box::new(roll.clone()));
            }
        }
        Effect::Knows(name) => {
            name_ui(ui, name, compendium.spells.values().map(|spell| &spell.name));
            if let Some(spell) = compendium.spells.get(name).filter(|_| chip_ui(ui, "Edit a copy"))
            {
                *effect = Effect::Check(Box::new(spell.clone()));
            }
        }
        Effect::Roll(roll) => word_ui(ui, "Name", &mut roll.name),
        Effect::Check(spell) => word_ui(ui, "Name", &mut spell.name),
        Effect::Moves(gait) => menu_ui(ui, gait, Gait::ALL, capitalised),
        Effect::Speed { gait, base, dexterity, athletics } => {
            menu_ui(ui, gait, Gait::ALL, capitalised);
            decimal_ui(ui, "Feet", base, 1000.0);
            decimal_ui(ui, "per Dexterity die", dexterity, 1000.0);
            decimal_ui(ui, "per Athletics die", athletics, 1000.0);
        }
        Effect::Healing(regimen) => menu_ui(ui, regimen, Regimen::ALL, capitalised),
        Effect::Carry(base, each) => {
            decimal_ui(ui, "Pounds", base, MOST);
            decimal_ui(ui, "per Lift die", each, MOST);
        }
        Effect::Container(pounds) => decimal_ui(ui, "Pounds", pounds, MOST),
        Effect::Destiny(destiny) => menu_ui(ui, destiny, Destiny::ALL, capitalised),
        Effect::Darkvision(feet) | Effect::Blindsight(feet) | Effect::Light(feet) => {
            labelled_ui(ui, "Feet", feet, 0..=1000);
        }
        Effect::Keen(sense) => menu_ui(ui, sense, Sense::ALL, capitalised),
        Effect::Infused(kind) => menu_ui(ui, kind, DamageType::ALL, capitalised),
        Effect::Bewitched | Effect::Leaping | Effect::SlowFall | Effect::Narrative(_) => {}
    }
}

fn against_ui(ui: &mut Ui, against: &mut Against) {
    let groups = [Against::All, Against::Physical, Against::Blows, Against::Energy];
    ui.label(widgets::muted("against"));
    menu_ui(ui, against, groups.into_iter().chain(DamageType::ALL.map(Against::Only)), capitalised);
}

pub(super) fn name_ui<'a>(ui: &mut Ui, name: &mut String, names: impl Iterator<Item = &'a String>) {
    if let Some(picked) = picker_ui(ui, name, names.map(|name| (name, name.clone()))) {
        name.clone_from(picked);
    }
}

pub(super) fn maybe_skill_ui(
    ui: &mut Ui,
    none: &str,
    skill: &mut Option<Skill>,
    compendium: &Compendium,
) {
    match skill {
        None => *skill = any_skill_ui(ui, none, compendium),
        Some(own) if removable_ui(ui, &own) => *skill = None,
        Some(_) => {}
    }
}
