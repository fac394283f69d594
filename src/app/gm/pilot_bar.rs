//! The AI in the action bar: what it is doing, and its hints.

use bevy_egui::egui::{self, Align, Layout, RichText, Ui};
use icondata_mdi as mdi;

use super::Desk;
use crate::{
    app::{
        input::Shortcut,
        theme::{self, icons, widgets},
    },
    named::capitalised,
    table::{Ai, Change, CreatureView, Order, Words},
};

pub(super) fn reason_ui(ui: &mut Ui, desk: &Desk, words: &Words) {
    let who = words.who.and_then(|who| desk.view.creature(who));
    ui.horizontal_wrapped(|ui| {
        let ink = who.map_or(theme::MUTED, |who| theme::of_side(who.side));
        ui.add(icons::image(ui.ctx(), mdi::MdiThoughtBubble, 18.0).tint(ink));
        let name = who.map_or("Somebody", |who| &who.name);
        ui.label(widgets::strong(format!("{name}: {}.", words.what), theme::BODY));
        ui.label(format!("{}.", capitalised(&words.why)));
    });
}

/// In place of a menu that the AI is to answer.
pub(super) fn waiting_ui(ui: &mut Ui, desk: &mut Desk) {
    let (view, paused) = (desk.view, desk.pilot.paused);
    let name = view.acting().map_or("The AI", |it| &it.name);
    ui.horizontal(|ui| {
        ui.label(widgets::strong(
            format!("{name} {}", if paused { "waits" } else { "is deciding…" }),
            theme::BODY,
        ));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let go =
                ui.add(widgets::primary_if(paused || !view.offers.is_empty(), "Go on (Enter)"));
            if desk.triggered(go, Shortcut::Confirm, "Without waiting") {
                desk.pilot.go_on();
            }
            desk.pilot.paused |= !paused && ui.add(widgets::chip("Pause", false)).clicked();
            let side = view.menu().map(|menu| menu.side).filter(|_| !desk.is_solo());
            if side.is_some() && ui.add(widgets::chip("Take this side back", false)).clicked() {
                let all = view.creatures.iter().filter(|it| Some(it.side) == side);
                desk.order(Order::Change(all.map(|it| (it.id, Change::Ai(None))).collect()));
            }
        });
    });
}

pub(super) fn hints_ui(ui: &mut Ui, desk: &mut Desk) {
    for advice in desk.pilot.hints.clone() {
        let Some(Words { who, what, why, chance }) = &advice.words else { continue };
        let other = who
            .and_then(|who| desk.view.creature(who))
            .filter(|it| Some(it.id) != desk.view.acting().map(|it| it.id));
        let label = other.map_or(what.clone(), |other| format!("{}: {what}", other.name));
        let taken = ui.horizontal(|ui| {
            let taken = ui
                .add(widgets::choice(None, &label, chance.as_ref().map(|it| it.of_success), false))
                .clicked();
            ui.add(
                egui::Label::new(RichText::new(capitalised(why)).size(13.0).color(theme::MUTED))
                    .truncate(),
            );
            taken
        });
        if taken.inner {
            desk.order(advice.clone().unexplained());
        }
    }
}

/// A button that hands creatures, or their whole side, to the AI or takes them back.
pub(super) fn handover_ui(ui: &mut Ui, desk: &mut Desk, subjects: &[&CreatureView]) {
    let is_on = subjects.iter().all(|it| it.ai.is_some());
    let button = widgets::tool(ui, mdi::MdiRobot, "Hand to the AI, or take back", 26.0, is_on);
    widgets::popup(&button, 280.0, |ui| {
        let (view, side) = (desk.view, subjects.first().map(|first| first.side));
        let whole: Vec<_> = view.creatures.iter().filter(|it| Some(it.side) == side).collect();
        for (title, who) in [("Played by", subjects), ("Its whole side", &whole)] {
            ui.label(widgets::caption(title));
            ui.horizontal(|ui| player_ui(ui, who).map(|order| desk.order(order)));
        }
    });
}

/// Chips that say who plays these creatures. Returns the order that changes it.
fn player_ui(ui: &mut Ui, all: &[&CreatureView]) -> Option<Order> {
    let now = all.first().map(|it| it.ai).filter(|first| all.iter().all(|it| it.ai == *first));
    let options = std::iter::once(None).chain(Ai::ALL.map(Some));
    let picked = widgets::pick(ui, now, options, |ai| ai.map_or("A person", Ai::name).into())?;
    Some(Order::Change(all.iter().map(|it| (it.id, Change::Ai(picked))).collect()))
}
