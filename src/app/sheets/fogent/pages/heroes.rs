//! A hero's whole sheet, with the working of every pool, and the points that it has to spend.

use bevy_egui::egui::Ui;

use super::{Scribe, training::Trainer};
use crate::{
    app::{
        library::Chore,
        sheets::{
            Destination,
            fogent::{Member, details, gear, summary},
            form::*,
            party::hero_ui,
        },
        theme::widgets,
    },
    rules::fogent::{advancement::LEVELS, facts::working, terms::CoreSkill},
};

pub(super) fn ui(ui: &mut Ui, scribe: &mut Scribe) {
    let Some(hero) = hero_ui(ui, scribe.heroes(), scribe.folio) else { return };
    let mut trainer = Trainer::new(scribe.compendium, hero.sheet);
    ui.push_id(hero.id, |ui| {
        ui.horizontal(|ui| {
            level_ui(ui, scribe, hero);
            ui.add_space(10.0);
            trainer.budget_ui(ui);
        });
        columns_ui(ui, 0.5, |ui, left| {
            if !left {
                return belongings_ui(ui, scribe, hero);
            }
            card_ui(ui, "Attributes", |ui| trainer.attributes_ui(ui));
            card_ui(ui, "Vocations and their skills", |ui| trainer.vocations_ui(ui));
            card_ui(ui, "Core skills", |ui| trainer.core_ui(ui));
            card_ui(ui, "Disabling characteristics", |ui| trainer.flaws_ui(ui));
        });
    });
    scribe.folio.orders.extend(trainer.change.map(|(after, words)| hero.rewrite(after, words)));
}

fn level_ui(ui: &mut Ui, scribe: &mut Scribe, hero: Member) {
    let (stats, level) = (hero.sheet.stats(), hero.sheet.profile.level);
    ui.label(widgets::strong(format!("Level {level}, {}", stats.tier()), 17.0));
    let highest = (level >= *LEVELS.end()).then_some("There is no higher level.");
    if button_ui(ui, widgets::primary_if(highest.is_none(), "Level up"), highest) {
        let words = format!("reaches level {}", level + 1);
        hero.edit(&mut scribe.folio.orders, &words, |after| after.profile.level += 1);
    }
    if ui.add(widgets::with_icon(ui, icondata_mdi::MdiPrinter, "PDF")).clicked() {
        scribe.folio.chores.push(Chore::Print(hero.id));
    }
}

fn belongings_ui(ui: &mut Ui, scribe: &mut Scribe, hero: Member) {
    let stats = hero.sheet.stats();
    let others: Vec<Member> = scribe.heroes().into_iter().filter(|it| it.id != hero.id).collect();
    let folio = &mut *scribe.folio;
    card_ui(ui, "At a glance", |ui| {
        let evasion = working(&stats.working(&CoreSkill::Dexterity.into()));
        let rows = [
            ("Evasion", format!("{} ({evasion})", stats.core(CoreSkill::Dexterity))),
            (
                "Defense",
                Some(stats.defense_text()).filter(|it| !it.is_empty()).unwrap_or("None".into()),
            ),
            ("Speed", stats.speeds_text()),
        ];
        widgets::facts(ui, &rows.map(|(label, text)| (label.to_owned(), text)));
        summary::reserves_ui(ui, hero, &mut folio.orders);
        details::health_ui(ui, hero, &mut folio.orders);
        details::traits_ui(ui, stats);
    });
    card_ui(ui, "Combat Rolls", |ui| details::rolls_ui(ui, stats, true));
    card_ui(ui, "Equipment", |ui| gear::ui(ui, hero, &others, &mut folio.orders));
    if stats.powers().next().is_some() {
        card_ui(ui, "Spells and remedies", |ui| {
            if details::powers_ui(ui, hero, &mut folio.orders) {
                folio.turn_to = Some(Destination::Map);
            }
        });
    }
}
