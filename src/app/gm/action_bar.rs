//! The bar under the map: the pending decision, and above it any offer on the last result.

use bevy_egui::egui::{self, Align2, Rect, RichText, Ui, vec2};

use super::{Desk, menu, pilot_bar, practice, real_dice, scenes, stock_cards, world};
use crate::{
    app::{
        input::Shortcut,
        sheets,
        theme::{self, widgets},
    },
    table::{Button, CreatureId, Order, Prompt, Role},
};

/// On a laptop. In a larger window it keeps to a share of the map.
const WIDEST: f32 = 780.0;
/// The height that the map leaves free for the bar at its usual size.
pub(super) const USUAL_HEIGHT: f32 = 150.0;

pub(super) fn ui(ctx: &egui::Context, board: Rect, desk: &mut Desk) {
    let id = egui::Id::new("action bar");
    let area = egui::Area::new(id)
        .pivot(Align2::CENTER_BOTTOM)
        .fixed_pos(board.center_bottom() - vec2(0.0, 12.0));
    let before = ctx.memory(|memory| memory.area_rect(id));
    let width = (board.width() - 44.0).min(WIDEST.max(0.7 * board.width()));
    let card = |ui: &mut Ui, edge, contents: &mut dyn FnMut(&mut Ui)| {
        widgets::card(theme::PANEL).stroke((1.0, edge)).show(ui, |ui| {
            ui.set_width(width);
            contents(ui);
        });
    };
    let shown = area.fade_in(false).show(ctx, |ui| {
        if let Some(words) = desk.pilot.latest.clone().filter(|_| desk.view.controller.is_some()) {
            card(ui, theme::RAISED, &mut |ui| pilot_bar::reason_ui(ui, desk, &words));
        }
        if stock_cards::is_reading_aloud(desk) {
            card(ui, theme::HERO, &mut |ui| stock_cards::reading_ui(ui, desk));
        }
        let in_world = desk.is_in_world();
        if desk.guide.is_marching() {
            return card(ui, theme::RAISED, &mut |ui| world::marching_ui(ui, desk));
        }
        if desk.playback.is_behind() {
            return card(ui, theme::RAISED, &mut |ui| {
                _ = ui.label(widgets::muted("Rolling. Click or press a key to skip."))
            });
        }
        if in_world && desk.view.conflict.round().is_some() {
            return card(ui, theme::FOE, &mut |ui| world::fighting_ui(ui, desk));
        }
        if !in_world && !desk.view.is_viewing_live() {
            return card(ui, theme::HERO, &mut |ui| scenes::elsewhere_ui(ui, desk));
        }
        ui.set_max_width(
            width + widgets::card(theme::PANEL).stroke((1.0, theme::ACCENT)).total_margin().sum().x,
        );
        let cards_ui = sheets::of(desk.session.campaign.game).cards_ui;
        if !desk.is_solo() {
            desk.lend(|folio| cards_ui(ui, folio));
        }
        let trek = &desk.view.travel.trek;
        if !in_world && trek.on_tv {
            card(ui, theme::HERO, &mut |ui| world::away_ui(ui, desk));
        }
        if let Some((index, trap, _)) = desk.view.sprung_traps().next() {
            card(ui, theme::FOE, &mut |ui| stock_cards::trap_ui(ui, desk, index, trap));
        }
        if !desk.pilot.hints.is_empty() {
            card(ui, theme::HERO, &mut |ui| pilot_bar::hints_ui(ui, desk));
        }
        if !desk.view.offers.is_empty() {
            card(ui, theme::ACCENT, &mut |ui| {
                (0..desk.view.offers.len()).for_each(|offer| offer_ui(ui, desk, offer))
            });
        }
        card(ui, theme::RAISED, &mut |ui| match &desk.view.prompt {
            Prompt::Nothing if desk.is_solo() => _ = practice::summary::ui(ui, desk),
            Prompt::Nothing if in_world => world::road_ui(ui, desk),
            Prompt::Nothing if trek.battle().is_some() => world::aftermath_ui(ui, desk),
            Prompt::Nothing => start_ui(ui, desk),
            Prompt::Decide(_) if desk.view.controller.is_some() => pilot_bar::waiting_ui(ui, desk),
            Prompt::Decide(menu) => menu::ui(ui, desk, menu),
            Prompt::Roll(request) => real_dice::ui(ui, desk, request, None),
            Prompt::Count(request, wins_from) => real_dice::ui(ui, desk, request, Some(*wins_from)),
        });
    });
    // An area is placed by the size it had before, so a bar that has changed would flicker.
    if before.is_none_or(|before| (before.size() - shown.response.rect.size()).length() > 1.0) {
        ctx.request_discard("the action bar changed size");
    }
}

/// The buttons of the decision, while it is this window's to answer.
pub(super) fn answers<'a>(desk: &Desk<'a>) -> &'a [Button] {
    let is_open = !desk.playback.is_behind() && desk.view.controller.is_none();
    desk.view.menu().filter(|_| is_open).map_or(&[], |menu| &menu.buttons)
}

/// The button that clicking this creature presses.
pub(super) fn answer_for<'a>(desk: &Desk<'a>, id: CreatureId) -> Option<(usize, &'a Button)> {
    let mut buttons = answers(desk).iter().enumerate();
    buttons.find(|(_, b)| b.role == Role::Target(id) || b.role == Role::Switch(id))
}

fn start_ui(ui: &mut Ui, desk: &mut Desk) {
    let obstacle = desk.view.cannot_begin;
    ui.horizontal(|ui| {
        let start = ui.add_enabled(
            obstacle.is_none(),
            widgets::primary_if(obstacle.is_none(), "Start a conflict"),
        );
        if desk.triggered(start, Shortcut::Confirm, "Begin the first round") {
            desk.panels.bestiary.close();
            desk.order(Order::BeginConflict);
        }
        if obstacle.is_some() && !desk.panels.bestiary.open {
            desk.panels.bestiary.open = ui.add(widgets::primary("Open the bestiary")).clicked();
        }
        ui.label(widgets::muted(
            obstacle.unwrap_or("Everyone on the map who is not hidden takes part."),
        ));
    });
}

/// Carrying on declines an offer, so it has no button for that.
fn offer_ui(ui: &mut Ui, desk: &mut Desk, offer: usize) {
    let menu = &desk.view.offers[offer];
    ui.horizontal_wrapped(|ui| {
        ui.add(
            egui::Label::new(RichText::new(&menu.prompt).size(13.0).color(theme::ACCENT)).extend(),
        );
        for (index, button) in
            menu.buttons.iter().enumerate().filter(|(_, b)| b.role != Role::Decline)
        {
            if menu::chip_ui(ui, button).clicked() {
                desk.order(Order::TakeOffer(offer, index));
            }
        }
    });
}
