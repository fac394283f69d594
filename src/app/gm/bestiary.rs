//! The bestiary: a list to search and drag from, and an entry's stat block.

use bevy_egui::egui::{self, Align2, Rect, Sense, TextEdit, Ui, vec2};

use super::{Desk, roster};
use crate::{
    app::{
        sheets::form,
        theme::{self, shapes, widgets},
    },
    table::{Entry, EntryKind, Order, Side, Spot},
};

#[derive(Default)]
pub(super) struct State {
    pub(super) open: bool,
    /// The entry whose stat block is shown.
    pub(super) preview: Option<String>,
    search: String,
    hidden: bool,
}

impl State {
    pub(super) fn close(&mut self) {
        (self.open, self.preview) = (false, None);
    }

    pub(super) fn open_at(&mut self, id: String, name: String) {
        (self.open, self.preview, self.search) = (true, Some(id), name);
    }

    pub(super) fn add(&self, entry: &Entry, spot: Spot) -> Order {
        Order::Add { entry: entry.id.clone(), side: None, spot, hidden: self.hidden }
    }
}

pub(super) fn side_of(entry: &Entry) -> Side {
    if entry.kind == EntryKind::Hero { Side::Party } else { Side::Foes }
}

pub(super) fn ui(ui: &mut Ui, desk: &mut Desk) {
    let state = &mut desk.panels.bestiary;
    let search = TextEdit::singleline(&mut state.search).hint_text("Search: undead, elite, 10…");
    ui.add(search.desired_width(f32::INFINITY).margin(7));
    widgets::check(ui, &mut state.hidden, "Add hidden from the players");
    let mut entries = desk.session.campaign.rules.entries();
    entries.retain(|entry| entry.matches(&state.search));
    if entries.is_empty() {
        ui.label(widgets::muted("Nothing matches. Try a name, a species or a level."));
    }
    egui::ScrollArea::vertical()
        .auto_shrink(false)
        .scroll_source(
            egui::scroll_area::ScrollSource::MOUSE_WHEEL
                | egui::scroll_area::ScrollSource::SCROLL_BAR,
        )
        .show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for group in entries.chunk_by(|a, b| a.kind == b.kind) {
                ui.add_space(4.0);
                ui.label(widgets::caption(if group[0].kind == EntryKind::Hero {
                    "Heroes"
                } else {
                    "Creatures"
                }));
                group.iter().for_each(|entry| row_ui(ui, desk, entry));
            }
        });
}

fn row_ui(ui: &mut Ui, desk: &mut Desk, entry: &Entry) {
    let (rect, row) =
        ui.allocate_exact_size(vec2(ui.available_width(), 44.0), Sense::CLICK | Sense::DRAG);
    let words =
        roster::row_frame(ui, &row, desk.panels.bestiary.preview.as_ref() == Some(&entry.id));
    shapes::portrait(
        ui.painter(),
        roster::portrait_centre(&row),
        16.0,
        entry.icon,
        side_of(entry),
        true,
    );
    let line = |down: f32, text: &str, font, color| {
        shapes::clipped_text(
            ui.painter(),
            words.min + vec2(0.0, down),
            Align2::LEFT_TOP,
            text,
            font,
            color,
            words.width() - 26.0,
        );
    };
    line(-1.0, &entry.name, theme::bold(13.5), theme::TEXT);
    line(16.0, &entry.summary, theme::regular(theme::SMALL), theme::MUTED);

    let place = Rect::from_center_size(rect.right_center() - vec2(22.0, 0.0), vec2(28.0, 28.0));
    let mut corner = ui.new_child(egui::UiBuilder::new().id_salt(&entry.id).max_rect(place));
    if widgets::tool(
        &mut corner,
        icondata_mdi::MdiPlus,
        "Add to the scene, or drag the row onto the map",
        28.0,
        false,
    )
    .clicked()
    {
        desk.order(desk.panels.bestiary.add(entry, Spot::Near(Some(desk.panels.map.centre))));
    }
    if row.clicked() {
        desk.panels.bestiary.preview = Some(entry.id.clone());
    }
    row.dnd_set_drag_payload(entry.clone());
}

/// Shows the previewed entry, if there is one.
pub(super) fn preview_ui(ui: &mut Ui, desk: &Desk) -> Option<()> {
    let (entry, block) =
        desk.session.campaign.rules.entry(desk.panels.bestiary.preview.as_ref()?).ok()?;
    ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(52.0, 48.0), Sense::hover());
        shapes::portrait(ui.painter(), rect.center(), 22.0, entry.icon, side_of(entry), true);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.label(widgets::strong(&entry.name, 17.0));
            ui.label(widgets::muted(&entry.summary));
        });
    });
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.label(&entry.text);
        form::sections_ui(ui, &block);
    });
    Some(())
}
