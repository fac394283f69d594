//! The demos' tips. Each goes for good once what it teaches has been done, or it is dismissed.

use bevy_egui::egui::{self, Align, Layout, Ui};
use icondata_mdi as mdi;

use super::Desk;
use crate::{
    app::{
        input::Shortcut,
        settings::{Settings, Tip},
        theme::{self, icons, widgets},
    },
    table::CreatureId,
};

#[derive(Default)]
pub(super) struct State {
    first_to_act: Option<CreatureId>,
}

fn words(tip: Tip, settings: &Settings) -> String {
    let key = |shortcut| settings.key_name(shortcut);
    match tip {
        Tip::Start => "Everyone is in place. Press Start a conflict, under the map.".into(),
        Tip::Act => "Pick an action in the bar under the map, and then its target. \
            Point at anything to see what it does, and its odds."
            .into(),
        Tip::Undo => format!(
            "Nothing needs saving. Try {}: it undoes anything, and {} brings it back.",
            key(Shortcut::Undo),
            key(Shortcut::Redo)
        ),
        Tip::Tv => format!(
            "Press {} for the players' window. Then drag a hero or click a door: \
            it shows only what they can see.",
            key(Shortcut::Tv)
        ),
        Tip::Search => format!(
            "{} finds any command, creature, spell or map. {} lists every key.",
            key(Shortcut::Search),
            key(Shortcut::Keys)
        ),
        Tip::Travel => "Open World, in the top bar, and click a town to see the way there.".into(),
    }
}

fn is_demo(desk: &Desk) -> bool {
    desk.keeps_world() && desk.session.campaign.name == desk.session.campaign.rules.demo().name
}

/// Ticks off whatever the GM has just done.
pub(super) fn watch(desk: &mut Desk) {
    if !is_demo(desk) {
        return;
    }
    let round = desk.view.conflict.round();
    let acting = desk.view.acting().map(|it| it.id).filter(|_| round > Some(0));
    let first = &mut desk.panels.tips.first_to_act;
    let has_acted = acting.is_some_and(|acting| *first.get_or_insert(acting) != acting);
    let done = Tip::ALL.into_iter().filter(|tip| match tip {
        Tip::Start => round.is_some(),
        Tip::Act => has_acted,
        Tip::Undo => desk.view.can_redo,
        Tip::Tv => desk.tv_is_open,
        Tip::Search => desk.panels.search.is_some(),
        Tip::Travel => desk.is_in_world(),
    });
    let done: Vec<Tip> = done.collect();
    desk.settings.tips_done.extend(done);
}

const HEIGHT: f32 = 112.0;

/// At the foot of the right panel.
pub(super) fn ui(ui: &mut Ui, desk: &mut Desk) {
    let round = desk.view.conflict.round();
    let is_timely = |tip: &Tip| match tip {
        Tip::Start => desk.view.cannot_begin.is_none(),
        Tip::Act => round.is_some(),
        Tip::Undo => desk.view.can_undo,
        Tip::Tv | Tip::Search => true,
        Tip::Travel => round.is_none(),
    };
    let is_at_map = desk.panels.pages.book.is_none() && !desk.panels.bestiary.open;
    let mut left = Tip::ALL.into_iter().filter(|tip| !desk.settings.tips_done.contains(tip));
    let Some(tip) = left.find(is_timely).filter(|_| is_demo(desk) && is_at_map) else { return };
    let frame = widgets::card(theme::WELL).stroke((1.0, theme::ACCENT));
    desk.notices.kept_free = HEIGHT;
    super::panel(egui::Panel::bottom("tip"), HEIGHT).frame(frame).show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.add(icons::image(ui.ctx(), mdi::MdiLightbulbOn, 18.0).tint(theme::ACCENT));
            ui.label(widgets::strong(tip.name(), theme::BODY));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.spacing_mut().item_spacing.x = 0.0;
                if widgets::icon_button(ui, mdi::MdiClose, "Dismiss this tip").clicked() {
                    desk.settings.tips_done.insert(tip);
                }
                let none = egui::Button::new(widgets::muted("No more tips"));
                if ui.add(none.frame_when_inactive(false)).clicked() {
                    desk.settings.tips_done.extend(Tip::ALL);
                }
            });
        });
        ui.label(egui::RichText::new(words(tip, desk.settings)).size(13.0));
    });
}
