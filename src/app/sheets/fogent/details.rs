//! The full sheet, in parts that the Heroes page shows too.

use bevy_egui::egui::Ui;

use super::{Member, gear, pool_ui, sentence, skills_of, summary::WITH_POINTS};
use crate::{
    app::{sheets::form::*, theme::widgets},
    named::{capitalised, listed},
    rules::fogent::{
        advancement::SKILLS,
        creature::{Creature, Stats},
        declare::Declare,
        facts::working,
        injury::Injury,
        order,
        orders::GmOrder,
        spell::{ROUNDS_TO_A_MINUTE, ROUNDS_TO_AN_HOUR},
        terms::{DamageType, Limb, Severity, Skill},
    },
    table::Order,
};

pub(super) fn ui(ui: &mut Ui, who: Member, orders: &mut Vec<Order>) {
    let stats = who.sheet.stats();
    // The scroll bar would lie over the pools.
    ui.set_max_width(ui.available_width() - 8.0);
    health_ui(ui, who, orders);
    if stats.powers().next().is_some() {
        section_ui(ui, "Spells and remedies", None);
        powers_ui(ui, who, orders);
    }
    section_ui(ui, "Combat Rolls", None);
    rolls_ui(ui, stats, false);
    section_ui(ui, "Skills", None);
    who.edit(orders, "has a skill changed", |creature| skills_ui(ui, creature));
    if let Some(reason) = stats.unlawful().filter(|_| stats.profile.hero) {
        note_ui(ui, format!("Beyond the rules for a hero: {reason}."));
    }
    if !stats.traits.0.is_empty() || !stats.training.flaws.is_empty() {
        section_ui(ui, "Traits", None);
        traits_ui(ui, stats);
        stats.training.flaws.iter().for_each(|flaw| row_ui(ui, &flaw.name, "Disabling", |_| ()));
    }
    section_ui(ui, "Equipment", None);
    gear::ui(ui, who, &[], orders);
}

/// Points, injuries, and whatever it is under.
pub(super) fn health_ui(ui: &mut Ui, who: Member, orders: &mut Vec<Order>) {
    let stats = who.sheet.stats();
    who.edit(orders, "has its points changed", |creature| points_ui(ui, creature));
    who.edit(orders, "has its injuries changed", |creature| {
        let injuries = &mut creature.injuries.0;
        if section_ui(ui, "Injuries", Some("Write one in, past all Defense")) {
            injuries.push(Injury::with(Severity::Minor, DamageType::Bludgeon));
        }
        rows_ui(ui, "injury", injuries, injury_ui);
    });
    for lasting in &stats.conditions.0 {
        let effects = Some(listed(&lasting.effects)).filter(|text| *text != lasting.name);
        let about = [effects.filter(|text| !text.is_empty()), Some(time_left(lasting.rounds))];
        row_ui(ui, &lasting.name, &capitalised(listed(about.into_iter().flatten())), |ui| {
            if chip_ui(ui, "End") {
                orders.push(order(GmOrder::Lift(who.id, lasting.name.clone())));
            }
        });
    }
}

fn time_left(rounds: Option<u32>) -> String {
    match rounds {
        None => "until it is ended".into(),
        Some(0 | 1) => "until the end of the round".into(),
        Some(rounds @ ..=12) => format!("{rounds} rounds left"),
        Some(rounds) if rounds < 2 * ROUNDS_TO_AN_HOUR => {
            format!("{} minutes left", rounds / ROUNDS_TO_A_MINUTE)
        }
        Some(rounds) => format!("{} hours left", rounds / ROUNDS_TO_AN_HOUR),
    }
}

fn points_ui(ui: &mut Ui, creature: &mut Creature) {
    let all = WITH_POINTS.map(|attribute| (attribute, creature.stats().attribute(attribute).abs()));
    if all.iter().all(|(_, most)| *most == 0) {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        ui.label(widgets::muted("Points left:"));
        for (attribute, most) in all.into_iter().filter(|(_, most)| *most > 0) {
            let before = creature.stats().points_left(attribute).abs();
            let mut left = before;
            labelled_ui(ui, attribute.name(), &mut left, 0..=most);
            if left != before {
                creature.points.used.insert(attribute, (most - left) as u8);
            }
        }
    });
}

fn injury_ui(ui: &mut Ui, injury: &mut Injury) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        menu_ui(ui, &mut injury.severity, Severity::ALL, Severity::injury);
        menu_ui(ui, &mut injury.kind, DamageType::ALL, capitalised);
        maybe_ui(ui, &mut injury.limb, "No limb lost", Limb::ALL, |limb| format!("Lost {limb}"));
        if injury.severity >= Severity::Serious {
            widgets::check(ui, &mut injury.stable, "Stabilized");
        }
        ui.label(widgets::muted(format!("-{}d", injury.penalty())));
    });
}

/// Returns whether one was used.
pub(super) fn powers_ui(ui: &mut Ui, who: Member, orders: &mut Vec<Order>) -> bool {
    let (stats, before) = (who.sheet.stats(), orders.len());
    let obstacle = match () {
        () if stats.initiative.rank.is_some() => Some("In a fight, declare it in the action bar."),
        () if !who.view.in_play => Some("It is hidden, or not on the live scene."),
        () if !stats.is_standing() => Some("It is in no state to."),
        () => None,
    };
    for known in stats.powers() {
        let spell = known.spell;
        let skill = spell.skill.as_ref().map(|skill| format!("{skill} {}", stats.pool(skill)));
        let facts = skill.into_iter().chain([known.scope().to_string(), spell.summary()]);
        let facts = sentence(listed(facts.filter(|fact| !fact.is_empty())));
        let (name, verb) = known.item.map_or((&spell.name, "Cast"), |item| (&item.name, "Use"));
        row_ui(ui, name, format!("{facts} {}", spell.text).trim(), |ui| {
            if button_ui(
                ui,
                widgets::chip(verb, false),
                obstacle.map(str::to_owned).or(known.barred()),
            ) {
                orders.push(order(Declare::casual(who.id, known.power())));
            }
        });
    }
    orders.len() > before
}

/// `plainly` writes the working under each pool, and not in its tooltip.
pub(super) fn rolls_ui(ui: &mut Ui, stats: Stats, plainly: bool) {
    for arm in stats.arms(None) {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let (row, sum) = (pool_ui(ui, &arm.title(), arm.pool()), working(&arm.working()));
            let all = arm.describe();
            note_ui(ui, capitalised(all.split_once(", ").map_or(&*all, |(_pool, rest)| rest)));
            if plainly {
                note_ui(ui, sum);
            } else {
                row.on_hover_text(format!("{}\n{sum}", arm.title()));
            }
        });
    }
}

fn skills_ui(ui: &mut Ui, creature: &mut Creature) {
    let range = i32::from(*SKILLS.start())..=i32::from(*SKILLS.end());
    for skill in skills_of(creature.stats()) {
        let stats = creature.stats();
        let before = stats.trained(&skill).unwrap_or(0);
        let mut level = before;
        ui.horizontal(|ui| {
            number_ui(ui, skill.name(), &mut level, range.clone());
            pool_ui(ui, skill.name(), stats.pool(&skill))
                .on_hover_text(working(&stats.working(&skill)));
        });
        match skill {
            _ if level == before => {}
            Skill::Core(core) => _ = creature.training.core.insert(core, level),
            Skill::Learned(name) => {
                let own = creature.training.learned.iter_mut().filter(|own| own.name == name);
                own.for_each(|own| own.level = level);
            }
        }
    }
}

pub(super) fn traits_ui(ui: &mut Ui, stats: Stats) {
    for own in &stats.traits.0 {
        let effects = (!own.effects.is_empty()).then(|| sentence(listed(&own.effects)));
        let about = format!("{} {}", effects.unwrap_or_default(), own.text);
        row_ui(ui, &own.name, about.trim(), |_| ());
    }
}
