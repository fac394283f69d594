//! The window in solo practice: its set-up, what it shows of a foe, and how a fight went.

mod delving;
pub(super) mod setup;
pub(super) mod summary;

use bevy_egui::egui::{self, Ui};
use icondata_mdi as mdi;

use super::{Desk, log, top_bar::Drawer};
use crate::{
    app::{
        sheets,
        theme::{self, icons::Glyph, widgets},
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

pub(super) enum Deed {
    Make(Move),
    HandOver(Option<Ai>),
}

impl Deed {
    pub(super) fn carry_out(self, desk: &mut Desk) {
        match self {
            Self::Make(wanted) => desk.steward.wanted = Some(wanted),
            Self::HandOver(ai) => desk.order(Order::Change(
                heroes(desk.view).map(|it| (it.id, Change::Ai(ai))).collect(),
            )),
        }
    }
}

/// What can be done with the practice as a whole just now.
pub(super) fn deeds(desk: &Desk) -> Vec<(Glyph, &'static str, Deed)> {
    if !desk.is_solo() {
        let quick = (mdi::MdiFlash, "Quick fight", Deed::Make(Move::Quick));
        return desk.practice().map(|_| quick).into_iter().collect();
    }
    let is_delving = desk.view.delve.is_some();
    let (again, out) = if is_delving { ("Start over", "Leave") } else { ("Rematch", "Set-up") };
    let mut all = vec![
        (mdi::MdiRestart, again, Deed::Make(Move::Rematch)),
        (mdi::MdiTent, out, Deed::Make(Move::ToCamp)),
    ];
    let is_left_to_it = heroes(desk.view).all(|it| it.ai.is_some());
    let (label, ai) =
        if is_left_to_it { ("Take over", None) } else { ("Let the AI finish", Some(Ai::Cunning)) };
    if desk.view.conflict.round().is_some() || (is_left_to_it && is_delving) {
        all.push((mdi::MdiRobot, label, Deed::HandOver(ai)));
    }
    all
}

/// In the top bar, during a fight.
pub(super) fn tools_ui(ui: &mut Ui, desk: &mut Desk) {
    let rewind =
        ui.add_enabled(desk.view.can_undo, widgets::with_icon(ui, mdi::MdiHistory, "Rewind"));
    widgets::known_popup(Drawer::Rewind.id(), &rewind, 420.0, |ui| {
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
    for (glyph, label, deed) in deeds(desk) {
        if ui.add(widgets::with_icon(ui, glyph, label)).clicked() {
            deed.carry_out(desk);
        }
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
