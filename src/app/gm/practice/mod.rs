//! The window in solo practice: its set-up, what it shows of a foe, and how a fight went.

mod delving;
pub(super) mod setup;
pub(super) mod summary;

use bevy_egui::egui::{self, Ui};
use icondata_mdi as mdi;

use super::{Desk, log};
use crate::{
    app::{
        sheets,
        theme::{self, widgets},
    },
    skirmish::practice::{Move, Practice, Record, heroes},
    table::{Ai, Change, Order, Side},
};

impl<'a> Desk<'a> {
    pub(super) fn practice(&self) -> Option<&'a Practice> {
        self.session.campaign.practice.as_ref()
    }

    /// A practice fight is on, so the window is a player's and not a GM's.
    pub(super) fn is_solo(&self) -> bool {
        self.practice().is_some_and(|practice| practice.bout.is_some())
    }
}

/// "Won 2, lost 1; best in 3 rounds".
fn told(record: &Record) -> String {
    let drawn = if record.drawn > 0 { format!(", drew {}", record.drawn) } else { String::new() };
    let best = record.fewest_rounds.map(|rounds| format!("; best in {}", summary::rounds(rounds)));
    format!("Won {}, lost {}{drawn}{}", record.won, record.lost, best.unwrap_or_default())
}

pub(super) fn waiting_ui(ui: &mut Ui) {
    egui::CentralPanel::default().frame(egui::Frame::new().fill(theme::WELL)).show(ui, |ui| {
        ui.centered_and_justified(|ui| ui.label(widgets::strong("Finding worthy foes…", 20.0)));
    });
}

/// In the top bar, during a fight.
pub(super) fn tools_ui(ui: &mut Ui, desk: &mut Desk) {
    let rewind =
        ui.add_enabled(desk.view.can_undo, widgets::with_icon(ui, mdi::MdiHistory, "Rewind"));
    widgets::popup(&rewind, 420.0, |ui| {
        egui::ScrollArea::vertical().max_height(420.0).show(ui, |ui| {
            let turns = desk.session.campaign.table.turns();
            for round in turns.chunk_by(|a, b| a.round == b.round || desk.view.delve.is_some()) {
                ui.label(widgets::caption(&match desk.view.delve {
                    Some(_) => "To just before".into(),
                    None => format!("Round {}, to just before", round[0].round.max(1)),
                }));
                for turn in round {
                    if ui
                        .add(egui::Button::new(&turn.what).frame_when_inactive(false).truncate())
                        .clicked()
                    {
                        desk.order(Order::Rewind(turn.undos));
                        ui.close();
                    }
                }
            }
        });
    });
    let (again, out) =
        if desk.view.delve.is_some() { ("Start over", "Leave") } else { ("Rematch", "Set-up") };
    for (glyph, label, wanted) in
        [(mdi::MdiRestart, again, Move::Rematch), (mdi::MdiTent, out, Move::ToCamp)]
    {
        if ui.add(widgets::with_icon(ui, glyph, label)).clicked() {
            desk.steward.wanted = Some(wanted);
        }
    }
    let party: Vec<_> = heroes(desk.view).collect();
    let is_left_to_it = party.iter().all(|it| it.ai.is_some());
    let (label, ai) =
        if is_left_to_it { ("Take over", None) } else { ("Let the AI finish", Some(Ai::Cunning)) };
    if (desk.view.conflict.round().is_some() || (is_left_to_it && desk.view.delve.is_some()))
        && ui.add(widgets::with_icon(ui, mdi::MdiRobot, label)).clicked()
    {
        desk.order(Order::Change(party.iter().map(|it| (it.id, Change::Ai(ai))).collect()));
    }
    if let Some(gauntlet) = desk.practice().and_then(|it| it.bout.as_ref()?.gauntlet) {
        ui.label(widgets::muted(format!("Gauntlet, fight {}", gauntlet.fight)));
    }
}

/// The right panel: what the player may know of one creature, over the log.
pub(super) fn inspector_ui(ui: &mut Ui, desk: &mut Desk) {
    if let [it] = desk.subjects()[..] {
        ui.label(widgets::strong(&it.name, 17.0).color(theme::of_side(it.side)));
        let rules = &desk.session.campaign.rules;
        let is_known = it.side == Side::Party || desk.practice().is_some_and(|own| own.knows(it));
        let sheet = rules.stat_block(&it.card).filter(|_| is_known);
        let height = ui.available_height() * 0.45;
        egui::ScrollArea::vertical().id_salt(it.id).max_height(height).show(ui, |ui| match sheet {
            Some(block) => {
                ui.label(widgets::muted(&it.card.summary));
                sheets::form::sections_ui(ui, &block);
            }
            None => {
                widgets::facts(ui, &it.card.facts);
                widgets::facts(ui, &it.card.abilities);
                ui.label(widgets::muted("Beat one of its kind to learn its whole sheet."));
            }
        });
        ui.separator();
    }
    log::ui(ui, &desk.view.log);
}
