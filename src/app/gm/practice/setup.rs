//! The page on which a skirmish is set up.

use std::path::{Path, PathBuf};

use bevy_egui::egui::{self, Ui};
use icondata_mdi as mdi;

use super::told;
use crate::{
    app::gm::page_frame,
    app::{
        gm::Desk,
        opening::Request,
        session::Give,
        sheets::{Destination, NEW_HERO, encounter, forecast, form::*},
        theme::{fields, widgets},
    },
    campaign::Heading,
    map::Layout,
    skirmish::practice::{
        Difficulty, Extent, Ground, Move, Opposition, Plan, Practice, arenas, guests, heroes,
    },
    table::{Ai, CreatureView, EntryKind, Order, Spot},
};

const MOST_FOES: usize = 20;

/// What takes reading files, and so is found once.
#[derive(Clone, Default)]
struct Found {
    arenas: Vec<String>,
    campaigns: Vec<(PathBuf, String)>,
}

pub fn ui(ui: &mut Ui, desk: &mut Desk, practice: &Practice) {
    let mut plan = practice.plan.clone();
    let frame = page_frame();
    egui::CentralPanel::default().frame(frame).show(ui, |ui| {
        remembered(ui, |ui, found: &mut (Option<Found>, Option<PathBuf>)| {
            if found.1.replace(desk.session.folder.clone()).as_ref() != Some(&desk.session.folder) {
                found.0 = None;
            }
            let found = found.0.get_or_insert_with(|| find(desk));
            start_ui(ui, desk, &plan);
            ui.separator();
            columns_ui(ui, 0.5, |ui, left| {
                if left {
                    card_ui(ui, "Heroes", |ui| heroes_ui(ui, desk, &mut plan, found));
                    card_ui(ui, "Map", |ui| map_ui(ui, desk, &mut plan, found));
                    card_ui(ui, "Your record", |ui| records_ui(ui, practice));
                } else {
                    card_ui(ui, "Foes", |ui| foes_ui(ui, desk, &mut plan));
                    if plan.opposition == Opposition::Chosen && has_foes(desk, &plan) {
                        desk.lend(|folio| forecast::ui(ui, folio, &plan.foes));
                    }
                }
            });
        });
    });
    if plan != practice.plan {
        desk.given.push(Give::Plan(plan));
    }
}

fn find(desk: &Desk) -> Found {
    let campaign = &desk.session.campaign;
    let of_this_game = |(folder, heading): (PathBuf, Option<Heading>)| {
        let heading = heading?;
        (heading.rules == campaign.game.id).then_some((folder, heading.name))
    };
    Found {
        arenas: arenas(&campaign.rules).into_iter().map(|map| map.name).collect(),
        campaigns: desk
            .home
            .listed(&desk.settings.recent)
            .into_iter()
            .filter_map(of_this_game)
            .collect(),
    }
}

fn has_foes(desk: &Desk, plan: &Plan) -> bool {
    !plan.foes.is_empty() || guests(desk.view).next().is_some()
}

fn start_ui(ui: &mut Ui, desk: &mut Desk, plan: &Plan) {
    let obstacle = match () {
        () if heroes(desk.view).next().is_none() => Some("Add a hero, or press Quick fight."),
        () if plan.opposition == Opposition::Chosen && !has_foes(desk, plan) => Some("Pick a foe."),
        () => None,
    };
    ui.horizontal(|ui| {
        ui.label(widgets::strong(format!("{} skirmish", desk.session.campaign.game.name), 20.0));
        ui.add_space(10.0);
        let label = if plan.opposition == Opposition::Dungeon { "Go in" } else { "Fight" };
        if button_ui(ui, widgets::primary_if(obstacle.is_none(), label), obstacle) {
            desk.steward.wanted = Some(Move::Fight);
        }
        let quick = ui.add(widgets::primary_if(obstacle.is_some(), "Quick fight"));
        if quick.on_hover_text("Fair foes on a fresh map").clicked() {
            desk.steward.wanted = Some(Move::Quick);
        }
        ui.label(widgets::muted(obstacle.unwrap_or("No fight leaves a mark on these heroes.")));
    });
}

fn member_ui(ui: &mut Ui, desk: &mut Desk, it: &CreatureView, about: &str) {
    row_ui(ui, &it.name, about, |ui| {
        if widgets::icon_button(ui, mdi::MdiClose, "Take it out").clicked() {
            desk.order(Order::Remove(vec![it.id]));
        }
    });
}

fn heroes_ui(ui: &mut Ui, desk: &mut Desk, plan: &mut Plan, found: &Found) {
    let party: Vec<_> = heroes(desk.view).collect();
    party.iter().for_each(|hero| member_ui(ui, desk, hero, &hero.card.summary));
    ui.horizontal_wrapped(|ui| {
        let entries = desk
            .session
            .campaign
            .rules
            .entries()
            .into_iter()
            .filter(|it| it.kind == EntryKind::Hero);
        let ready = entries.map(|it| (it.id.clone(), format!("{}, {}", it.name, it.summary)));
        if let Some(entry) = picker_ui(ui, "Ready-made", ready) {
            desk.order(Order::Add { entry, side: None, spot: Spot::Near(None), hidden: false });
        }
        if chip_ui(ui, "Build one") {
            desk.lend(|folio| folio.turn_to = Some(Destination::Page(NEW_HERO)));
        }
        if !found.campaigns.is_empty() {
            desk.steward.lender =
                picker_ui(ui, "Copy from a campaign", found.campaigns.iter().cloned())
                    .or(desk.steward.lender.take());
        }
    });
    plan.lead = plan.lead.filter(|lead| party.iter().any(|it| it.id == *lead));
    if party.len() > 1 {
        let leads = std::iter::once(None).chain(party.iter().map(|it| Some(it.id)));
        chips_ui(ui, "You play", &mut plan.lead, leads, |lead| {
            lead.and_then(|id| desk.view.creature(id)).map_or("All".into(), |it| it.name.clone())
        });
    }
}

fn map_ui(ui: &mut Ui, desk: &mut Desk, plan: &mut Plan, found: &Found) {
    if plan.opposition == Opposition::Dungeon {
        dungeon_ui(ui, plan);
    } else {
        ground_ui(ui, &mut plan.ground, found);
    }
    ui.horizontal(|ui| {
        desk.requests.extend(chip_ui(ui, "Your own…").then_some(Request::BrowseForMap));
        desk.requests.extend(fields::path(ui, "map").map(Request::Open));
    });
}

fn dungeon_ui(ui: &mut Ui, plan: &mut Plan) {
    let own = if let Ground::Own(path) = &plan.ground { Some(file_name(path)) } else { None };
    let mut picked = own.is_none().then_some(plan.layout);
    let all = Layout::ALL.map(Some).into_iter().chain(own.as_ref().map(|_| None));
    chips_ui(ui, "", &mut picked, all, |it| {
        it.map(|it| it.to_string()).or(own.clone()).unwrap_or_default()
    });
    let Some(layout) = picked else {
        return note_ui(ui, "If it has no encounters, it is stocked for these heroes.");
    };
    plan.layout = layout;
    if own.is_some() {
        plan.ground = Ground::Generated;
    }
    chips_ui(ui, "Size", &mut plan.extent, Extent::ALL, |it| it.to_string());
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

fn ground_ui(ui: &mut Ui, ground: &mut Ground, found: &Found) {
    let own = Some(ground.clone()).filter(|it| matches!(it, Ground::Own(_)));
    let arenas = found.arenas.iter().cloned().map(Ground::Arena);
    let all: Vec<_> =
        [Ground::Generated, Ground::Stage].into_iter().chain(arenas).chain(own).collect();
    let mut picked = &*ground;
    chips_ui(ui, "", &mut picked, &all, |ground| match ground {
        Ground::Generated => "A fresh arena".into(),
        Ground::Stage => "The bare stage".into(),
        Ground::Arena(name) => name.clone(),
        Ground::Own(path) => file_name(path),
    });
    *ground = picked.clone();
}

fn foes_ui(ui: &mut Ui, desk: &mut Desk, plan: &mut Plan) {
    chips_ui(ui, "", &mut plan.opposition, Opposition::ALL, |it| it.to_string());
    for it in guests(desk.view).filter(|_| plan.opposition != Opposition::Dungeon) {
        member_ui(ui, desk, it, "On the scene, so it joins any fight");
    }
    match plan.opposition {
        Opposition::Drawn => {
            chips_ui(ui, "Difficulty", &mut plan.difficulty, Difficulty::ALL, |it| it.to_string());
            let odds = widgets::percent(plan.difficulty.win_rate());
            note_ui(
                ui,
                format!(
                    "Trial fights find foes that these heroes beat about {odds} of the time, if played plainly."
                ),
            );
        }
        Opposition::Gauntlet => {
            note_ui(ui, "Ever harder fights with a rest between them, until you lose one.")
        }
        Opposition::Dungeon => note_ui(
            ui,
            "Explore it with no GM. It holds traps, treasure and two or three fights drawn for these heroes; win the last to win the dungeon.",
        ),
        Opposition::Chosen => {
            let mut entries = desk.session.campaign.rules.entries();
            entries.retain(|it| it.kind == EntryKind::Creature);
            encounter::lineup_ui(ui, &mut plan.foes, |name| {
                let entry = entries.iter().find(|it| it.name == name);
                entry.map_or("No longer in the bestiary".into(), |it| it.summary.clone())
            });
            if plan.foes.len() < MOST_FOES {
                let all = entries
                    .iter()
                    .map(|it| (it.name.clone(), format!("{} · {}", it.name, it.level)));
                plan.foes.extend(picker_ui(ui, "Add a foe", all));
            }
        }
    }
    chips_ui(ui, "AI", &mut plan.ai, Ai::ALL, |it| it.to_string());
    note_ui(ui, plan.ai.about());
}

fn records_ui(ui: &mut Ui, practice: &Practice) {
    if practice.records.is_empty() {
        note_ui(ui, "Each kind of creature that you fight will be listed here.");
    }
    let gauntlet = (practice.longest_gauntlet > 0)
        .then(|| ("Gauntlet".to_owned(), format!("{} won in a row", practice.longest_gauntlet)));
    let rows = practice.records.iter().map(|(name, record)| (name.clone(), told(record)));
    widgets::facts(ui, &gauntlet.into_iter().chain(rows).collect::<Vec<_>>());
}
