//! The card of a danger or a discovery, from the GM's first look at it to leaving it behind.

use bevy_egui::egui::{self, RichText, Ui};
use icondata_mdi as mdi;

use super::{place, road, tables};
use crate::{
    app::{
        gm::{Desk, stock_cards::prose_ui},
        input::Shortcut,
        sheets::form::{button_ui, chips_ui, note_ui, picker_ui},
        theme::{self, widgets},
    },
    named::capitalised,
    table::{EntryKind, Phase, RoadEvent, Tactic, TravelOrder},
    travel::{Does, Land, Omen},
};

pub(super) fn ui(ui: &mut Ui, desk: &mut Desk, land: &Land, event: &RoadEvent) {
    let ink = if event.omen == Omen::Danger { theme::FOE } else { theme::HEALTH };
    ui.horizontal_wrapped(|ui| {
        ui.label(widgets::strong(capitalised(event.omen), 15.0).color(ink));
        ui.label(widgets::strong(&event.lot.name, 15.0));
        match &event.phase {
            Phase::Secret => note_ui(ui, "The players have not seen it yet."),
            Phase::Facing => {}
            _ => _ = ui.label(RichText::new(event.upshot()).color(theme::ACCENT)),
        }
    });
    prose_ui(ui, "event", &event.lot.text, 54.0);
    if matches!(event.phase, Phase::Secret | Phase::Facing | Phase::Cornered) {
        ui.horizontal_wrapped(|ui| stakes_ui(ui, desk, event));
    }
    ui.horizontal_wrapped(|ui| match &event.phase {
        Phase::Secret => secret_ui(ui, desk, event),
        Phase::Facing | Phase::Cornered | Phase::Trying(..) => tactics_ui(ui, desk, event),
        Phase::Fighting(_) => road::aftermath_ui(ui, desk),
        Phase::Settled(_) | Phase::Fled => {
            main_ui(ui, desk, "Carry on", "End the day", TravelOrder::CarryOn);
            let pinned = event.pinned.and_then(|hex| land.place_at(hex));
            pinned.into_iter().for_each(|place| place::enter_ui(ui, desk, place));
            if event.phase != Phase::Fled {
                road::stay_ui(ui, desk);
            }
        }
    });
}

fn main_ui(ui: &mut Ui, desk: &mut Desk, label: &str, tip: &str, order: TravelOrder) {
    if desk.triggered(ui.add(widgets::primary(label)), Shortcut::Confirm, tip) {
        desk.travel(order);
    }
}

fn plain(ui: &mut Ui, label: &str, tip: &str) -> bool {
    ui.add(egui::Button::new(label).min_size(egui::vec2(0.0, 30.0))).on_hover_text(tip).clicked()
}

/// What it does: its foes, which the GM may change, or its check.
fn stakes_ui(ui: &mut Ui, desk: &mut Desk, event: &RoadEvent) {
    if !matches!(event.lot.does, Does::Foes { .. }) {
        let check =
            desk.view.travel.tactics.first().map(|(_, terms)| format!("A group check: {terms}"));
        let words = check.unwrap_or_else(|| tables::effect(&event.lot.does));
        ui.label(RichText::new(words).size(13.0).color(theme::ACCENT));
        return;
    }
    let mut foes = event.foes.clone();
    for band in event.foes.chunk_by(PartialEq::eq) {
        let chip = ui.add_enabled(
            foes.len() > 1,
            widgets::chip(format!("{} × {}", band[0], band.len()), false),
        );
        if chip.on_hover_text("Click for one fewer").clicked() {
            foes.iter().position(|foe| *foe == band[0]).map(|index| foes.remove(index));
        }
    }
    let all = desk
        .session
        .campaign
        .rules
        .entries()
        .into_iter()
        .filter(|it| it.kind == EntryKind::Creature);
    if let Some(foe) = picker_ui(ui, "Add", all.map(|it| (it.name.clone(), it.name.clone()))) {
        foes.push(foe);
        foes.sort();
    }
    match &event.foes[..] {
        [] if !desk.guide.has_failed() => note_ui(ui, "Sizing the foes to the party…"),
        foes => desk.difficulty_ui(ui, foes),
    }
    if foes != event.foes {
        desk.travel(TravelOrder::Foes(event.seed, foes));
    }
}

fn secret_ui(ui: &mut Ui, desk: &mut Desk, event: &RoadEvent) {
    main_ui(ui, desk, "Show the players", "Put it on the TV", TravelOrder::Reveal);
    if plain(ui, "Reroll", "Draw another from the tables") {
        desk.travel(TravelOrder::Reroll);
    }
    let chances = desk.session.campaign.rules.tables().chances(event.omen, &event.situation);
    let options = chances
        .into_iter()
        .map(|(lot, chance)| (lot, format!("{}  {}", lot.name, widgets::percent(chance))));
    if let Some(lot) = picker_ui(ui, "Pick another", options) {
        desk.travel(TravelOrder::Pick(Box::new(lot.clone())));
    }
    if plain(ui, "Skip it", "Nothing comes of it") {
        desk.travel(TravelOrder::CarryOn);
    }
}

fn tactics_ui(ui: &mut Ui, desk: &mut Desk, event: &RoadEvent) {
    let (view, is_open) = (desk.view, event.phase == Phase::Facing);
    let able = &view.travel.able;
    let leader =
        desk.panels.world.road.leader.filter(|it| able.contains(it)).or(able.first().copied());
    if matches!(event.lot.does, Does::Foes { .. }) {
        let obstacle = event.foes.is_empty().then_some("It has no foes yet.");
        let fight =
            widgets::with_icon(ui, mdi::MdiSwordCross, "Fight").min_size(egui::vec2(0.0, 30.0));
        if button_ui(ui, if is_open { fight } else { widgets::primary("Fight") }, obstacle) {
            desk.travel(TravelOrder::Fight);
            desk.turn_to_play();
        }
    }
    for (tactic, terms) in view.travel.tactics.iter().filter(|_| is_open) {
        let order = TravelOrder::Attempt(*tactic, leader);
        if *tactic == Tactic::Brave {
            main_ui(ui, desk, tactic.name(), terms, order);
        } else if plain(ui, tactic.name(), &format!("A group check: {terms}")) {
            desk.travel(order);
        }
    }
    if plain(ui, "Let them by", "It is over, with no roll") {
        desk.travel(TravelOrder::CarryOn);
    }
    if is_open && able.len() > 1 && view.travel.company.customs.has_leader {
        let name = |id: Option<_>| {
            id.and_then(|id| view.creature(id)).map(|it| it.name.clone()).unwrap_or_default()
        };
        let mut chosen = leader;
        chips_ui(ui, "Led by", &mut chosen, able.iter().copied().map(Some), name);
        desk.panels.world.road.leader = chosen;
    }
}
