//! How a practice fight went, and what to do next.

use bevy_egui::egui::Ui;

use super::{delving, told};
use crate::{
    app::{
        gm::Desk,
        input::Shortcut,
        sheets::form::chip_ui,
        theme::{self, widgets},
    },
    named::{counted, listed},
    skirmish::practice::{Move, heroes},
    table::{Conflict, CreatureView, Side, View},
};

pub(super) fn rounds(count: u32) -> String {
    counted(count, "round")
}

/// Each hero, with what is left of them.
pub(super) fn survivors(view: &View) -> Vec<(String, String)> {
    let left = |hero: &CreatureView| {
        let gauges = hero
            .card
            .gauges
            .iter()
            .filter_map(|it| Some(format!("{} {}/{}", it.label, it.now, it.most?)));
        (
            hero.name.clone(),
            listed(hero.card.condition.word().map(Into::into).into_iter().chain(gauges)),
        )
    };
    heroes(view).map(left).collect()
}

pub fn ui(ui: &mut Ui, desk: &mut Desk) -> Option<()> {
    if let Some(delve) = desk.view.delve {
        delving::ui(ui, desk, delve);
        return Some(());
    }
    let practice = desk.practice()?;
    let (bout, Conflict::Over { rounds: count, winner }) =
        (practice.bout.as_ref()?, desk.view.conflict)
    else {
        return None;
    };
    let (word, ink) = match winner {
        Some(Side::Party) => ("Victory", theme::HEALTH),
        Some(Side::Foes) => ("Defeat", theme::FOE),
        None => ("A draw", theme::MUTED),
    };
    ui.horizontal(|ui| {
        ui.label(widgets::strong(format!("{word} in {}", rounds(count)), 22.0).color(ink));
        bout.gauntlet.map(|it| {
            ui.label(widgets::muted(format!(
                "Fight {} of the gauntlet; your best is {} won.",
                it.fight, practice.longest_gauntlet
            )))
        });
    });
    let records = practice.records.iter().filter(|(name, _)| bout.foes.contains(name));
    ui.columns(2, |columns| {
        columns[0].label(widgets::caption("What was left"));
        widgets::facts(&mut columns[0], &survivors(desk.view));
        columns[1].label(widgets::caption("Your record"));
        widgets::facts(
            &mut columns[1],
            &records.map(|(name, it)| (name.clone(), told(it))).collect::<Vec<_>>(),
        );
    });
    let goes_on = bout.gauntlet.is_some() && winner == Some(Side::Party);
    let (label, next) =
        if goes_on { ("Rest, and fight on", Move::Onward) } else { ("Another fight", Move::Fight) };
    ui.horizontal(|ui| {
        let button = ui.add(widgets::primary(&format!("{label} (Enter)")));
        if desk.triggered(button, Shortcut::Confirm, label) {
            desk.steward.wanted = Some(next);
        }
        for (label, wanted) in
            [("Rematch, with the same dice", Move::Rematch), ("Change the set-up", Move::ToCamp)]
        {
            if chip_ui(ui, label) {
                desk.steward.wanted = Some(wanted);
            }
        }
    });
    Some(())
}
