//! The card under the world map: where the party is, and its next day or night.

use bevy_egui::egui::{self, TextEdit, Ui};
use icondata_mdi as mdi;

use super::{event, place, plan};
use crate::{
    app::{
        gm::Desk,
        input::Shortcut,
        sheets::{
            self, Destination,
            form::{button_ui, chip_ui, maybe_ui, note_ui},
        },
        theme::{self, fields, widgets},
    },
    dice::read_faces,
    table::{CreatureId, Journey, Lodging, Order, TravelOrder},
    travel::{Does, Land, Survey, Threat},
};

const SHOP: &str = "Shop";

#[derive(Default)]
pub(super) struct State {
    /// The GM's, for the next day alone.
    threat: Option<Threat>,
    typed: String,
    fault: Option<String>,
    /// Of a group check.
    pub(super) leader: Option<CreatureId>,
}

pub(in crate::app::gm) fn ui(ui: &mut Ui, desk: &mut Desk) {
    let trek = desk.trek();
    let Some(land) = &trek.land else { return };
    if let Some(event) = &trek.event {
        return event::ui(ui, desk, land, event);
    }
    if plan::ui(ui, desk, land).is_some() {
        return;
    }
    let heading = widgets::strong(trek.heading().unwrap_or_default(), 15.0);
    match &trek.journey {
        Some(journey) => {
            ui.horizontal_wrapped(|ui| {
                ui.label(heading);
                let guided = desk.view.travel.company.outfit(journey.transport).guided;
                plan::dice_ui(ui, &Survey::of(land), &journey.ahead, guided);
            });
            ui.horizontal_wrapped(|ui| day_ui(ui, desk, land, journey));
        }
        None => {
            ui.horizontal_wrapped(|ui| {
                ui.label(heading);
                trek.here().into_iter().for_each(|here| place::enter_ui(ui, desk, here));
                note_ui(ui, "Click a destination on the map.");
            });
        }
    }
    ui.horizontal_wrapped(|ui| {
        stay_ui(ui, desk);
        if ui.add(widgets::chip("Wait a day", false)).on_hover_text("With no rest").clicked() {
            desk.travel(TravelOrder::Wait);
        }
        if trek.journey.is_some() && chip_ui(ui, "End the journey here") {
            desk.travel(TravelOrder::Halt);
        }
    });
}

fn day_ui(ui: &mut Ui, desk: &mut Desk, land: &Land, journey: &Journey) {
    let own = Survey::of(land).worst(journey.ahead.0.first().map_or(&[], Vec::as_slice));
    let guided = desk.view.travel.company.outfit(journey.transport).guided;
    let die = desk.panels.world.road.threat.unwrap_or(own).die(guided);
    let one = ui.add(widgets::primary(&format!("Travel a day: {die}")));
    let tip = "6 or more is a danger, and 1 a discovery";
    let mut roll = desk.triggered(one, Shortcut::Confirm, tip).then_some(None);
    let run = widgets::with_icon(ui, mdi::MdiFastForward, "Until something happens");
    if ui.add(run.min_size(egui::vec2(0.0, 30.0))).clicked() {
        desk.guide.march(desk.session);
    }
    let state = &mut desk.panels.world.road;
    let field = TextEdit::singleline(&mut state.typed).hint_text(format!("A real {die}"));
    let field = ui.add(field.desired_width(84.0).margin(6));
    if fields::entered(&field.on_hover_text("Type what was rolled, then Enter")) {
        match read_faces(&std::mem::take(&mut state.typed), &[die]) {
            Ok(faces) => roll = Some(faces.first().copied()),
            Err(fault) => state.fault = Some(fault.to_string()),
        }
    }
    maybe_ui(ui, &mut state.threat, &format!("{own} threat, by the map"), Threat::ALL, |it| {
        format!("{it} threat")
    });
    state.fault.iter().for_each(|fault| _ = ui.label(widgets::muted(fault).color(theme::FOE)));
    if let Some(roll) = roll {
        let State { threat, .. } = std::mem::take(state);
        desk.travel(TravelOrder::Day { roll, threat });
    }
}

/// A night's rest and, where there is one, the shop.
pub(super) fn stay_ui(ui: &mut Ui, desk: &mut Desk) {
    let (trek, company) = (desk.trek(), &desk.view.travel.company);
    let is_haven = trek.event.as_ref().is_some_and(|event| event.lot.does == Does::Haven);
    // With no money in the game, a camp is already for nothing.
    let shelter = (is_haven || company.customs.price.is_some()).then_some(Lodging::Shelter);
    for lodging in [Lodging::Inn, Lodging::Camp].into_iter().chain(shelter) {
        let bill = trek.bill(lodging, company);
        let label = match (lodging, bill.clone().ok().and_then(|coins| company.price(coins))) {
            (Lodging::Inn, Some(price)) => format!("Sleep at the inn, {price}"),
            (Lodging::Inn, None) => "Sleep at the inn".into(),
            (Lodging::Camp, _) => company.customs.camp.into(),
            (Lodging::Shelter, _) => "Rest for nothing".into(),
        };
        if button_ui(ui, widgets::chip(label, is_haven && lodging == Lodging::Shelter), bill.err())
        {
            desk.travel(TravelOrder::Sleep(lodging));
        }
    }
    let sells = sheets::of(desk.session.campaign.game).pages.iter().any(|page| page.name == SHOP);
    let obstacle = (!trek.has_shop()).then_some("There is no shop here.");
    if sells && button_ui(ui, widgets::chip(SHOP, false), obstacle) {
        desk.lend(|folio| folio.turn_to = Some(Destination::Page(SHOP)));
    }
}

pub(in crate::app::gm) fn marching_ui(ui: &mut Ui, desk: &mut Desk) {
    ui.horizontal(|ui| {
        if desk.triggered(
            ui.add(widgets::primary("Pause")),
            Shortcut::Confirm,
            "Stop after this day",
        ) {
            desk.guide.halt();
        }
        ui.label(widgets::strong(desk.trek().heading().unwrap_or_default(), 15.0));
    });
}

pub(in crate::app::gm) fn fighting_ui(ui: &mut Ui, desk: &mut Desk) {
    ui.horizontal(|ui| {
        if ui.add(widgets::primary("Back to the fight")).clicked() {
            desk.turn_to_play();
        }
        note_ui(ui, "The party cannot travel until the conflict is over.");
    });
}

/// When a fight on the road is over.
pub(in crate::app::gm) fn aftermath_ui(ui: &mut Ui, desk: &mut Desk) {
    ui.horizontal_wrapped(|ui| {
        if desk.triggered(
            ui.add(widgets::primary("Back to the road")),
            Shortcut::Confirm,
            "End the day",
        ) {
            desk.travel(TravelOrder::CarryOn);
            desk.turn_to_world();
        }
        if desk.view.cannot_begin.is_none() && chip_ui(ui, "Start another conflict") {
            desk.order(Order::BeginConflict);
            desk.turn_to_play();
        }
        note_ui(ui, "The field and its foes are left behind. A party that has lost falls back.");
    });
}

/// Over a battle map, while the TV shows the world.
pub(in crate::app::gm) fn away_ui(ui: &mut Ui, desk: &mut Desk) {
    ui.horizontal_wrapped(|ui| {
        if ui.add(widgets::with_icon(ui, mdi::MdiTelevision, "Show this scene")).clicked() {
            desk.travel(TravelOrder::Show(false));
        }
        if ui.add(widgets::with_icon(ui, mdi::MdiEarth, "To the world map")).clicked() {
            desk.turn_to_world();
        }
        note_ui(ui, "The TV is showing the world.");
    });
}
