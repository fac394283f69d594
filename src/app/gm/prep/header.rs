//! The bar over the sheet: the levels, and the ways that a dungeon leaves the drawing board.

use bevy_egui::egui::{self, Align, Layout, Ui};
use icondata_mdi as mdi;

use super::{Bench, export};
use crate::{
    app::{
        sheets::form::button_ui,
        theme::{self, widgets},
        workshop::errands,
    },
    campaign::SaveState,
    map::{Dungeon, MOST_LEVELS},
    table::Order,
};

/// Returns whether to go back to the archive.
pub(super) fn ui(ui: &mut Ui, bench: &mut Bench) -> bool {
    let bar = ui.max_rect();
    ui.painter().hline(bar.expand(8.0).x_range(), bar.bottom() - 0.5, (1.0, theme::VOID));
    let row = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        outlets_ui(ui, bench);
        let left = ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            let is_unsaved = matches!(bench.desk.workshop.clerk.state, SaveState::Failed(_));
            let label = if is_unsaved { "Leave it unsaved" } else { "All maps" };
            let leaves = ui.add(widgets::with_icon(ui, mdi::MdiArrowLeft, label)).clicked();
            ui.add_space(8.0);
            egui::ScrollArea::horizontal().show(ui, |ui| levels_ui(ui, bench));
            leaves
        });
        left.inner
    });
    row.inner
}

fn levels_ui(ui: &mut Ui, bench: &mut Bench) {
    let (level, count) = (bench.draft.level(), bench.draft.sheet().levels.len());
    ui.spacing_mut().item_spacing.x = 4.0;
    ui.label(widgets::muted("Level"));
    let mut picked = widgets::pick(ui, Some(level), 0..count, |it| (it + 1).to_string());
    if count < MOST_LEVELS && widgets::icon_button(ui, mdi::MdiPlus, "Add a level below").clicked()
    {
        picked = bench.edit_dungeon(Dungeon::add_level);
    }
    picked.into_iter().for_each(|level| bench.turn_to(level));
}

fn outlets_ui(ui: &mut Ui, bench: &mut Bench) {
    let dungeon = bench.draft.finished().clone();
    let first = &dungeon.levels[0];
    let is_blank = first.picture.is_none() && first.floors.is_empty() && first.walls.is_empty();
    let blank = is_blank.then_some("Draw some floor first.");
    if bench.desk.practice().is_none()
        && button_ui(ui, widgets::primary_if(!is_blank, "Put it on the table"), blank)
    {
        let source = Some(bench.state.sitting.id.clone());
        bench.desk.order(Order::OpenDungeon { dungeon: dungeon.clone(), source });
        bench.desk.turn_to_play();
    }
    for (glyph, label, tip, alone) in [
        (mdi::MdiRobot, "Play solo", "Explore it with no GM. The AI runs whatever you find.", true),
        (mdi::MdiPlay, "Try it", "Run it with a throwaway copy of the party.", false),
    ] {
        let button = ui.add_enabled(!is_blank, widgets::with_icon(ui, glyph, label));
        if button.on_hover_text(tip).on_disabled_hover_text(blank.unwrap_or(tip)).clicked() {
            let errand = errands::try_out(dungeon.clone(), bench.party(), alone);
            bench.desk.workshop.start(errand);
        }
    }
    let button = ui.add(widgets::with_icon(ui, mdi::MdiExport, "Export"));
    widgets::popup(&button, 340.0, |ui| export::ui(ui, bench));
}
