//! The forecast of a battle: its win chance, its length, who drops and what it costs.

use bevy_egui::egui::{self, Align2, Rect, Sense, Ui, pos2, vec2};

use super::{Folio, form::*};
use crate::{
    app::{
        forecaster::{FIGHTS, Newcomers},
        theme::{self, shapes, widgets},
    },
    named::listed,
    skirmish::{Forecast, ROUND_LIMIT},
    table::{Ai, Side},
};

/// For the party against these foes, and any that are on the viewed scene.
pub fn ui(ui: &mut Ui, folio: &mut Folio, foes: &[String]) {
    let (view, forecaster) = (folio.view, &mut *folio.forecaster);
    let standing = || view.creatures.iter().filter(|it| it.card.condition.is_standing());
    let here = || standing().filter(|it| view.position(it).is_some());
    let hidden = || here().filter(|it| it.hidden);
    let has_party = standing().any(|it| it.side == Side::Party && it.token.is_some() && !it.hidden);
    card_ui(ui, "Forecast", |ui| {
        let names = listed(hidden().map(|it| &it.name[..]));
        forecaster.with_hidden ^=
            !names.is_empty() && switch_ui(ui, "Count the hidden", &names, forecaster.with_hidden);
        let with_hidden = forecaster.with_hidden;
        let has_foes = !foes.is_empty()
            || here().any(|it| it.side == Side::Foes && (with_hidden || !it.hidden));
        if !(has_party && has_foes) {
            return note_ui(
                ui,
                "With heroes and foes, the battle is played a thousand times here.",
            );
        }
        let revealed = hidden().filter(|_| with_hidden).map(|it| it.id).collect();
        forecaster.wanted = Some(Newcomers { added: foes.to_vec(), revealed });
        let Some(run) = &forecaster.run else { return ui.ctx().request_repaint() };
        let (all, mut again) = (&run.so_far, false);
        ui.horizontal(|ui| match &run.ending {
            None => {
                if chip_ui(ui, "Cancel") {
                    run.cancel();
                }
                let bar = egui::ProgressBar::new(all.fights() as f32 / FIGHTS as f32);
                ui.add(bar.fill(theme::ACCENT).desired_height(8.0));
            }
            Some(Err(why)) => note_ui(ui, why.to_string()),
            Some(Ok(())) => {
                again = all.fights() < FIGHTS && chip_ui(ui, "Start again");
                let draws = (all.draws > 0).then(|| {
                    format!(" {} were draws, at {ROUND_LIMIT} rounds or fewer.", all.draws)
                });
                note_ui(ui, format!("From {} fights.{}", all.fights(), draws.unwrap_or_default()));
            }
        });
        if all.fights() > 0 {
            chance_ui(ui, all);
            rounds_ui(ui, all);
            tolls_ui(ui, all);
        }
        forecaster.run.take_if(|_| again);
        for (side, ai) in Side::ALL.into_iter().zip(&mut forecaster.ais) {
            chips_ui(ui, &format!("{side} play"), ai, Ai::ALL, |ai| ai.to_string());
        }
    });
}

fn strip(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover()).0
}

/// The part of a strip between two shares of its width.
fn part(rect: Rect, from: f64, to: f64) -> Rect {
    let x = |share: f64| egui::lerp(rect.x_range(), share as f32);
    Rect::from_x_y_ranges(x(from)..=x(to), rect.y_range())
}

fn chance_ui(ui: &mut Ui, all: &Forecast) {
    let (rate, [low, high]) = (all.win_rate(), all.win_interval());
    ui.horizontal(|ui| {
        ui.label(
            widgets::strong(format!("{} to win", widgets::percent(rate)), 20.0)
                .color(theme::ACCENT),
        );
        ui.label(widgets::muted(format!(
            "95% interval: {} to {}",
            widgets::percent(low),
            widgets::percent(high)
        )));
    });
    let rect = strip(ui, 18.0);
    let (bar, losses) = (rect.shrink2(vec2(0.0, 4.0)), all.per_fight(all.losses as f64));
    for (from, to, ink) in
        [(0.0, 1.0, theme::FAINT), (0.0, rate, theme::HERO), (1.0 - losses, 1.0, theme::FOE)]
    {
        ui.painter().rect_filled(part(bar, from, to), 2, ink);
    }
    let whisker = part(rect, low, high);
    ui.painter().hline(whisker.x_range(), whisker.center().y, (2.0, theme::TEXT));
    for x in [whisker.left(), whisker.right()] {
        ui.painter().vline(x, whisker.y_range(), (2.0, theme::TEXT));
    }
}

fn rounds_ui(ui: &mut Ui, all: &Forecast) {
    ui.label(widgets::caption(&format!("Rounds: {:.1} on average", all.mean_rounds())));
    let (rect, most) = (strip(ui, 58.0), all.rounds.iter().copied().max().unwrap_or(1));
    let columns = (all.rounds.len() - 1).max(8);
    for (rounds, &fights) in all.rounds.iter().enumerate().skip(1) {
        let column =
            part(rect, (rounds - 1) as f64 / columns as f64, rounds as f64 / columns as f64);
        let foot = column.bottom() - 16.0;
        let top = foot - (foot - column.top()) * fights as f32 / most as f32;
        ui.painter().rect_filled(
            column.with_min_y(top).with_max_y(foot).shrink2(vec2(1.0, 0.0)),
            1,
            theme::MIND,
        );
        if rounds.is_multiple_of(columns.div_ceil(12)) {
            ui.painter().text(
                column.center_bottom(),
                Align2::CENTER_BOTTOM,
                rounds,
                theme::regular(theme::SMALL),
                theme::MUTED,
            );
        }
    }
}

fn tolls_ui(ui: &mut Ui, all: &Forecast) {
    ui.label(widgets::caption("Who drops, and what each spends"));
    for toll in &all.party {
        let (rect, rate) = (strip(ui, 32.0), all.per_fight(toll.drops as f64));
        let (line, font) = (rect.with_max_y(rect.top() + 16.0), theme::regular(theme::SMALL));
        let bar = part(line, 0.4, 0.86).shrink2(vec2(0.0, 4.0));
        let painter = ui.painter();
        painter.rect_filled(bar, 2, theme::RAISED);
        painter.rect_filled(part(bar, 0.0, rate), 2, theme::FOE);
        painter.text(
            line.right_center(),
            Align2::RIGHT_CENTER,
            widgets::percent(rate),
            theme::bold(13.0),
            theme::TEXT,
        );
        shapes::clipped_text(
            painter,
            line.left_center(),
            Align2::LEFT_CENTER,
            &toll.name,
            theme::bold(13.0),
            theme::TEXT,
            0.38 * rect.width(),
        );
        let spent = toll
            .spent
            .iter()
            .filter(|(_, had, spent)| *had > 0 && all.per_fight(*spent as f64) >= 0.05);
        let spent = listed(spent.map(|&(what, had, spent)| {
            format!("{:.1} of {had} {what}", all.per_fight(spent as f64))
        }));
        shapes::clipped_text(
            painter,
            pos2(rect.left(), line.bottom()),
            Align2::LEFT_TOP,
            &spent,
            font,
            theme::MUTED,
            rect.width(),
        );
    }
}
