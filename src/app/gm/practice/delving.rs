//! The action bar in a dungeon with no GM: what has just happened, what to do next, how it ended.

use bevy_egui::egui::{self, Align, Layout, RichText, Sense, Ui, vec2};
use icondata_mdi as mdi;

use super::summary::{rounds, survivors};
use crate::{
    app::{
        gm::Desk,
        input::Shortcut,
        sheets::form::{button_ui, chip_ui},
        theme::{self, shapes, widgets},
    },
    skirmish::practice::{Lead, Move, heroes, next_lead},
    table::{Condition, Conflict, Delve, Order, Side, Weight},
};

const HOW: &str = "Click the floor to walk, and a door to open it.";
const EXHAUSTED: &str = "Nothing is left in sight. Search for a secret door, or take the stairs.";

pub(super) fn ui(ui: &mut Ui, desk: &mut Desk, delve: Delve) {
    let lead = lead(ui, desk);
    if delve.won || delve.lost {
        return ending_ui(ui, desk, delve, lead);
    }
    news_ui(ui, desk, if lead.is_some() { HOW } else { EXHAUSTED });
    ui.horizontal(|ui| {
        lead_ui(ui, desk, lead);
        let search = ui.add(widgets::with_icon(ui, mdi::MdiMagnify, "Search"));
        let tip = "Look for secret doors and traps nearby. It fills a section of the danger clock.";
        if search.on_hover_text(tip).clicked() {
            desk.order(Order::Search);
        }
        let rest = ui.scope(|ui| {
            button_ui(ui, widgets::with_icon(ui, mdi::MdiCampfire, "Rest"), delve.cannot_rest)
        });
        rest.response.on_hover_text("Recover. It fills two sections of the danger clock.");
        if rest.inner {
            desk.order(Order::Rest(heroes(desk.view).map(|it| it.id).collect()));
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| danger_ui(ui, desk));
    });
}

fn lead_ui(ui: &mut Ui, desk: &mut Desk, lead: Option<Lead>) {
    let Some(Lead { words, order }) = lead else { return };
    let button = ui.add(widgets::primary(&format!("{words} (Enter)")));
    if desk.triggered(button, Shortcut::Confirm, HOW) {
        desk.set_out(order);
    }
}

/// Worked out once for each state of the table.
fn lead(ui: &Ui, desk: &Desk) -> Option<Lead> {
    let (id, revision) = (egui::Id::new("lead"), (desk.session.revision, desk.view.log.len()));
    let known: Option<((u64, usize), Option<Lead>)> = ui.data(|data| data.get_temp(id));
    known.filter(|(seen, _)| *seen == revision).map(|(_, lead)| lead).unwrap_or_else(|| {
        let lead = next_lead(desk.view);
        ui.data_mut(|data| data.insert_temp(id, (revision, lead.clone())));
        lead
    })
}

/// The end of a fight or the log's latest card, while it is fresh; otherwise `advice`.
fn news_ui(ui: &mut Ui, desk: &Desk, advice: &str) {
    let view = desk.view;
    let start = view.log.iter().rposition(|line| line.weight != Weight::Detail);
    let card = start.filter(|_| desk.session.had_news).map(|start| &view.log[start..]);
    let (title, ink, text) = match (view.conflict, card) {
        (Conflict::Over { rounds: count, winner }, _) => {
            let is_hurt = heroes(view).any(|it| it.card.condition != Condition::Fine);
            let advice = if is_hurt { "The party is hurt: rest, if it dares." } else { advice };
            let (word, ink) = match winner {
                Some(Side::Party) => ("Victory in", theme::HEALTH),
                _ => ("Broken off after", theme::MUTED),
            };
            (format!("{word} {}", rounds(count)), ink, advice.to_owned())
        }
        (_, Some([heading, details @ ..])) if !details.is_empty() => {
            let texts: Vec<_> =
                details.iter().map(|line| line.text.trim_end_matches('.')).collect();
            (
                heading.text.clone(),
                theme::of_tone(heading.tone, theme::TEXT),
                texts.join(". ") + ".",
            )
        }
        _ => (view.live.place.scene.setup.name.clone(), theme::TEXT, advice.to_owned()),
    };
    ui.label(widgets::strong(title, 16.0).color(ink));
    egui::ScrollArea::vertical().max_height(72.0).show(ui, |ui| ui.label(text));
}

/// The clock that is filling now.
fn danger_ui(ui: &mut Ui, desk: &Desk) -> Option<()> {
    let clocks = || desk.view.clocks.iter().map(|(_, clock)| clock).filter(|it| !it.secret);
    let clock = clocks().find(|it| !it.is_full()).or(clocks().next_back())?;
    let (rect, _) = ui.allocate_exact_size(vec2(30.0, 30.0), Sense::hover());
    shapes::clock(ui.painter(), rect.center(), 14.0, clock);
    let words = format!("{}: {} of {}", clock.name, clock.filled, clock.sections);
    ui.add(egui::Label::new(widgets::muted(words)).truncate()).on_hover_text(
        "Rests, searches and failed checks fill it. Once it is full there is no rest.",
    );
    Some(())
}

fn ending_ui(ui: &mut Ui, desk: &mut Desk, delve: Delve, lead: Option<Lead>) {
    let opened = desk.view.levels.as_ref().map(|levels| &levels.opened);
    let name = opened.map_or("The dungeon", |it| &it.name);
    let (words, ink) =
        if delve.won { ("Victory in", theme::HEALTH) } else { ("Defeat in", theme::FOE) };
    ui.label(widgets::strong(format!("{words} {name}"), 22.0).color(ink));
    if let Some(opened) = opened.filter(|it| delve.won && !it.concept.is_empty()) {
        let concept = RichText::new(&opened.concept).size(13.0).color(theme::MUTED);
        egui::ScrollArea::vertical().max_height(54.0).show(ui, |ui| ui.label(concept));
    }
    let tallies =
        [("Fights won", delve.fights), ("Treasure", delve.treasures), ("Rooms", delve.rooms)];
    let tallies = tallies.map(|(what, [done, all])| (what.to_owned(), format!("{done} of {all}")));
    ui.columns(2, |columns| {
        columns[0].label(widgets::caption("What was left"));
        widgets::facts(&mut columns[0], &survivors(desk.view));
        columns[1].label(widgets::caption("How far you got"));
        widgets::facts(&mut columns[1], &tallies);
    });
    let has_another = desk.practice().is_some_and(|it| it.plans_dungeons());
    ui.horizontal(|ui| {
        lead_ui(ui, desk, lead.filter(|_| !delve.lost));
        let moves = [
            ("Another dungeon", Move::Fight),
            ("Start over", Move::Rematch),
            ("Leave", Move::ToCamp),
        ];
        for (label, wanted) in moves.into_iter().skip(usize::from(!has_another)) {
            if chip_ui(ui, label) {
                desk.steward.wanted = Some(wanted);
            }
        }
    });
}
