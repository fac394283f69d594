//! The journal's page: what was written down by itself, and the GM's own entries.

use bevy_egui::egui::{self, RichText, TextEdit, Ui};
use icondata_mdi as mdi;

use crate::{
    app::{
        gm::Desk,
        library::Chore,
        sheets::form::{
            button_ui, card_ui, chip_ui, chips_ui, columns_ui, draft_ui, note_ui, remembered,
            submit_ui,
        },
        theme::{self, fields, widgets},
    },
    named::has_words,
    table::TravelOrder,
    travel::{Page, Topic},
};

const PAGES_AT_A_TIME: usize = 200;

#[derive(Clone, Default)]
struct State {
    draft: String,
    search: String,
    topic: Option<Topic>,
    /// How many times earlier entries have been asked for.
    earlier: usize,
    editing: Option<usize>,
}

pub(super) fn ui(ui: &mut Ui, desk: &mut Desk) {
    remembered(ui, |ui, state: &mut State| {
        columns_ui(ui, 0.66, |ui, left| {
            if left { pages_ui(ui, desk, state) } else { tools_ui(ui, desk, state) }
        });
    });
}

fn tools_ui(ui: &mut Ui, desk: &mut Desk, state: &mut State) {
    card_ui(ui, &format!("Your entry for {}", desk.trek().date()), |ui| {
        let field = TextEdit::multiline(&mut state.draft).hint_text("What happened");
        ui.add(field.desired_rows(6).desired_width(f32::INFINITY));
        if submit_ui(
            ui,
            "Write it down",
            state.draft.trim().is_empty().then_some("Type something first."),
        ) {
            desk.travel(TravelOrder::Write(std::mem::take(&mut state.draft)));
        }
    });
    card_ui(ui, "Find", |ui| {
        draft_ui(ui, "Search the journal", &mut state.search);
        let topics = [None].into_iter().chain(Topic::ALL.map(Some));
        chips_ui(ui, "", &mut state.topic, topics, |it| {
            it.map_or("Everything", Topic::name).into()
        });
    });
    let obstacle = desk.trek().journal.pages().is_empty().then_some("Nothing is written yet.");
    if button_ui(
        ui,
        widgets::with_icon(ui, mdi::MdiLanguageMarkdown, "Export as Markdown"),
        obstacle,
    ) {
        desk.chores.push(Chore::ExportJournal);
    }
}

/// The latest day first, and each day in its order.
fn pages_ui(ui: &mut Ui, desk: &mut Desk, state: &mut State) {
    let (pages, calendar) = (desk.trek().journal.pages(), desk.trek().calendar());
    let is_wanted = |page: &Page| {
        state.topic.is_none_or(|it| it == page.topic) && has_words(&page.text, &state.search)
    };
    let most = (state.earlier + 1) * PAGES_AT_A_TIME;
    let found: Vec<_> =
        pages.iter().enumerate().rev().filter(|(_, page)| is_wanted(page)).take(most).collect();
    if pages.is_empty() {
        note_ui(
            ui,
            "Days, rolls, fights and finds are written here as they happen. You can add your own entries.",
        );
    } else if found.is_empty() {
        note_ui(ui, "No entry matches.");
    }
    for day in found.chunk_by(|(_, a), (_, b)| a.day == b.day) {
        card_ui(ui, &calendar.date(day[0].1.day), |ui| {
            for (index, page) in day.iter().rev() {
                ui.push_id(index, |ui| {
                    ui.horizontal_top(|ui| page_ui(ui, desk, state, *index, page))
                });
            }
        });
    }
    state.earlier += usize::from(found.len() == most && chip_ui(ui, "Earlier entries"));
}

fn page_ui(ui: &mut Ui, desk: &mut Desk, state: &mut State, index: usize, page: &Page) {
    let is_open = state.editing == Some(index);
    if widgets::tool(ui, mdi::MdiPencil, "Change or remove this entry", 20.0, is_open).clicked() {
        state.editing = (!is_open).then_some(index);
    }
    if !is_open {
        let ink = [theme::MUTED, theme::FOE, theme::ACCENT, theme::HEALTH, theme::TEXT]
            [page.topic as usize];
        ui.add(egui::Label::new(RichText::new(&page.text).color(ink)).wrap());
        return;
    }
    let removed = widgets::tool(ui, mdi::MdiDelete, "Remove", 20.0, false).clicked();
    if let Some(text) = fields::prose(ui, "The entry", &page.text).or(removed.then(String::new)) {
        desk.travel(TravelOrder::Rewrite(index, text));
        state.editing = None;
    }
}
