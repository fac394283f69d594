//! Putting a battle together, with the book's guide to how hard it is.

use bevy_egui::egui::Ui;

use super::Scribe;
use crate::{
    app::{
        sheets::{encounter, forecast, form::*},
        theme::{self, widgets},
    },
    rules::fabula::{
        battlefield::{Feature, Hazard, Terrain},
        creature::Creature,
        encounter::{Challenge, match_of},
        terms::Rank,
    },
    table::{Entry, Side},
};

#[derive(Clone, Default)]
struct State {
    search: String,
    any_level: bool,
    lineup: Vec<String>,
}

pub(super) fn ui(ui: &mut Ui, scribe: &mut Scribe) {
    remembered(ui, |ui, state: &mut State| {
        columns_ui(ui, 0.5, |ui, left| match left {
            true => card_ui(ui, "Creatures", |ui| list_creatures_ui(ui, scribe, state)),
            false => {
                card_ui(ui, "The battle", |ui| lineup_ui(ui, scribe, &mut state.lineup));
                forecast::ui(ui, scribe.folio, &state.lineup);
            }
        });
    });
}

fn list_creatures_ui(ui: &mut Ui, scribe: &Scribe, state: &mut State) {
    let level = scribe.party_level();
    draft_ui(ui, "Search: forest, undead, Villain…", &mut state.search);
    chips_ui(ui, "", &mut state.any_level, [false, true], |any| {
        if any { "Any level".into() } else { format!("Levels {} to {}", level / 5 * 5, level + 10) }
    });
    let State { search, any_level, lineup } = state;
    let suits = |entry: &Entry| {
        (*any_level || (level / 5 * 5..=level + 10).contains(&entry.level)) && entry.matches(search)
    };
    encounter::creatures_ui(ui, scribe.folio.rules, suits, lineup);
}

fn lineup_ui(ui: &mut Ui, scribe: &mut Scribe, lineup: &mut Vec<String>) {
    let (compendium, level) = (scribe.compendium, scribe.party_level());
    lineup.retain(|name| compendium.creatures.get(name).is_some());
    let table = scribe.folio.view;
    let fights = |side| {
        scribe.members(move |view, sheet| {
            view.side == side && table.position(view).is_some() && sheet.stats().is_standing()
        })
    };
    let allies = fights(Side::Party)
        .into_iter()
        .filter(|ally| !ally.sheet.stats().is_hero() && ally.sheet.part.owner.is_none());
    let (heroes, present) = (scribe.party().len() + allies.count(), fights(Side::Foes));
    let foes = lineup
        .iter()
        .filter_map(|name| compendium.creatures.get(name))
        .chain(present.iter().map(|foe| foe.sheet));
    let soldiers: usize = foes.map(|foe| usize::from(foe.stats().rank().soldiers())).sum();
    let challenge = Challenge::of(heroes, soldiers);
    if heroes == 0 || soldiers == 0 {
        note_ui(
            ui,
            if heroes == 0 {
                "Add heroes, and the guide appears here."
            } else {
                "Add creatures from the left."
            },
        );
    } else {
        ui.label(
            widgets::strong(challenge.name(), 20.0).color(if challenge == Challenge::Deadly {
                theme::FOE
            } else {
                theme::ACCENT
            }),
        );
        note_ui(
            ui,
            format!(
                "{soldiers} soldiers' worth against {heroes} of level {level}: {}.",
                challenge.between_rests()
            ),
        );
    }
    note_ui(
        ui,
        format!(
            "Easy is {}, normal {heroes} and hard {}. An elite counts as two.",
            heroes.saturating_sub(1),
            heroes + 1
        ),
    );
    ui.separator();
    let about = |foe: &Creature| {
        let rank = Some(foe.stats().rank())
            .filter(|rank| *rank != Rank::Soldier)
            .map(|rank| format!(", {rank}"));
        format!(
            "Level {}{}: {}",
            foe.profile.level,
            rank.unwrap_or_default(),
            match_of(level, foe.profile.level)
        )
    };
    present.iter().for_each(|foe| {
        row_ui(ui, foe.name, &format!("{}. On this scene already.", about(foe.sheet)), |_| ())
    });
    encounter::lineup_ui(ui, lineup, |name| {
        compendium.creatures.get(name).map(about).unwrap_or_default()
    });
    if lineup.is_empty() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        encounter::place_ui(ui, scribe.folio, lineup);
        if chip_ui(ui, "As a later wave") {
            scribe.give(Terrain::Add(Feature {
                hazard: Hazard::Wave(std::mem::take(lineup)),
                until: None,
            }));
        }
    });
}
