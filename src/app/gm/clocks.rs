//! The clocks: ticking, adding and editing them.

use bevy_egui::egui::{Align2, Sense, Ui, vec2};
use icondata_mdi as mdi;

use super::Desk;
use crate::{
    app::{
        sheets::form::chips_ui,
        theme::{self, fields, shapes, widgets},
    },
    map::Danger,
    table::{Clock, ClockId, ClockKind, Order, Tempo, TravelOrder},
};

pub(super) fn ui(ui: &mut Ui, desk: &mut Desk) {
    ui.horizontal(|ui| {
        ui.add_space(4.0);
        ui.label(widgets::caption("Clocks"));
        if widgets::icon_button(ui, mdi::MdiPlus, "Add a clock").clicked() {
            let name = format!("Clock {}", desk.view.clocks.len() + 1);
            desk.order(Order::SetClock(
                None,
                Clock { name, kind: ClockKind::Goal, sections: 6, filled: 0, secret: false },
            ));
        }
    });
    let clocks = desk.view.clocks.iter().filter(|(id, clock)| !is_dormant(desk, *id, clock));
    let clocks: Vec<_> = clocks.collect();
    if clocks.is_empty() {
        ui.label(widgets::muted("Press + to track a goal or a threat."));
    }
    for (id, clock) in clocks {
        ui.push_id(id, |ui| ui.horizontal(|ui| clock_ui(ui, desk, *id, clock)));
    }
}

/// A dungeon's secret clock that nothing fills is listed only with that dungeon.
fn is_dormant(desk: &Desk, id: ClockId, clock: &Clock) -> bool {
    let view = desk.view;
    let is_among = |dangers: &[(ClockId, Danger)]| dangers.iter().any(|(own, _)| *own == id);
    let is_in_view = view.levels.as_ref().is_some_and(|it| is_among(&it.opened.dangers));
    let is_away = !is_in_view || desk.is_in_world();
    clock.secret
        && is_among(&view.dangers)
        && is_away
        && !view.travel.trek.schemes.contains_key(&id)
}

fn clock_ui(ui: &mut Ui, desk: &mut Desk, id: ClockId, clock: &Clock) {
    let mut edited = clock.clone();
    ui.spacing_mut().item_spacing.x = 0.0;
    let (rect, row) = ui.allocate_exact_size(vec2(ui.available_width() - 48.0, 44.0), Sense::CLICK);
    let words = super::roster::row_frame(ui, &row, false);
    shapes::clock(ui.painter(), rect.left_center() + vec2(25.0, 0.0), 18.0, clock);
    let secret = if clock.secret { ", secret" } else { "" };
    let count = format!(
        "{} of {}, {}{secret}",
        clock.filled,
        clock.sections,
        clock.kind.name().to_lowercase()
    );
    let line = |down: f32, text: &str, size, color| {
        shapes::clipped_text(
            ui.painter(),
            words.min + vec2(0.0, down),
            Align2::LEFT_TOP,
            text,
            theme::regular(size),
            color,
            words.width() + 8.0,
        );
    };
    line(-1.0, &clock.name, 13.5, theme::TEXT);
    line(16.0, &count, theme::SMALL, theme::MUTED);
    for (glyph, tip, by) in
        [(mdi::MdiMinus, "Erase a section", -1), (mdi::MdiPlus, "Fill a section", 1)]
    {
        if widgets::icon_button(ui, glyph, tip).clicked() {
            edited.filled = clock.filled.saturating_add_signed(by).min(clock.sections);
        }
    }
    let danger = desk.view.dangers.iter().find(|(own, it)| *own == id && !it.text.is_empty());
    let outcome = danger.map(|(_, danger)| format!("When it is full: {}", danger.text));
    widgets::popup(
        &row.on_hover_text(outcome.as_deref().unwrap_or("Edit this clock")),
        240.0,
        |ui| {
            outcome.iter().for_each(|outcome| _ = ui.label(widgets::muted(outcome)));
            edited.name =
                fields::line(ui, "name", &clock.name).unwrap_or_else(|| clock.name.clone());
            ui.horizontal(|ui| {
                edited.kind =
                    widgets::pick(ui, Some(clock.kind), ClockKind::ALL, |kind| kind.to_string())
                        .unwrap_or(clock.kind);
                ui.label("Sections");
                let range = i32::from(*Clock::SECTIONS.start())..=i32::from(*Clock::SECTIONS.end());
                edited.sections = fields::number(ui, "sections", clock.sections.into(), range)
                    .map_or(clock.sections, |n| n as u8);
            });
            widgets::check(ui, &mut edited.secret, "Keep it off the TV");
            tempo_ui(ui, desk, id);
            if ui.add(widgets::with_icon(ui, mdi::MdiDelete, "Remove")).clicked() {
                desk.order(Order::RemoveClock(id));
            }
        },
    );
    if edited != *clock {
        desk.order(Order::SetClock(Some(id), edited));
    }
}

fn tempo_ui(ui: &mut Ui, desk: &mut Desk, id: ClockId) {
    let before = desk.view.travel.trek.schemes.get(&id).map(|scheme| scheme.tempo);
    let (mut tempo, days) = (before, [1, 2, 3, 7, 30].map(|days| Some(Tempo::Days(days))));
    chips_ui(ui, "It fills", &mut tempo, [None, Some(Tempo::Rest)].into_iter().chain(days), |it| {
        match it {
            None => "By hand".into(),
            Some(Tempo::Rest) => "Each rest".into(),
            Some(Tempo::Days(1)) => "Each day".into(),
            Some(Tempo::Days(days)) => format!("Every {days} days"),
        }
    });
    if tempo != before {
        desk.order(Order::Travel(TravelOrder::Scheme(id, tempo)));
    }
}
