//! A new hero on one page.

use std::sync::Arc;

use bevy_egui::egui::Ui;

use super::Scribe;
use crate::{
    app::{
        sheets::{
            Destination,
            femto::design::{self, Draft},
            form::*,
        },
        theme::widgets,
    },
    dice::Generator,
    rules::femto::{compendium::Compendium, schema::Design},
    table::{Icon, Order},
};

#[derive(Clone)]
struct Newcomer(Design);

impl Default for Newcomer {
    fn default() -> Self {
        Self(Design::with(String::new(), Icon::Horse))
    }
}

pub(super) fn ui(ui: &mut Ui, scribe: &mut Scribe) {
    let compendium = scribe.compendium;
    remembered(ui, |ui, hero: &mut Newcomer| {
        ui.horizontal_wrapped(|ui| starts_ui(ui, compendium, hero));
        let before = hero.0.clone();
        let mut draft = Draft { compendium, design: &mut hero.0, spare_points: 0 };
        let mut joins = None;
        design::hero_ui(ui, &mut draft, |ui, built| {
            let obstacle = built.as_ref().err();
            joins = submit_ui(ui, "Join the party", obstacle).then(|| built.clone().ok()).flatten();
        });
        draft.outfit(&before);
        if let Some(creature) = joins {
            let name = std::mem::take(hero).0.name;
            scribe.folio.orders.push(Order::Enlist(name, Arc::new(creature)));
            scribe.folio.turn_to = Some(Destination::Map);
        }
    });
}

fn starts_ui(ui: &mut Ui, compendium: &Compendium, hero: &mut Newcomer) {
    ui.spacing_mut().item_spacing.x = 4.0;
    if ui.add(widgets::with_icon(ui, icondata_mdi::MdiDiceMultiple, "Random hero")).clicked()
        && let Some(random) = compendium.random_hero(&mut Generator::seeded(rand::random()))
    {
        hero.0 = random;
    }
    ui.label(widgets::muted("  Ready-made"));
    for (ready, _) in compendium.designs.values().filter(|(_, is_hero)| *is_hero) {
        let race = ready.race.as_deref().unwrap_or_default();
        let about = format!("{race} {}. {}", compendium.title(&ready.classes), ready.text);
        if ui.add(widgets::chip(&ready.name, *ready == hero.0)).on_hover_text(about).clicked() {
            hero.0 = ready.clone();
        }
    }
    ui.add_space(8.0);
    if chip_ui(ui, "Start afresh") {
        *hero = Newcomer::default();
    }
}
