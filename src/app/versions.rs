//! The list of a campaign's checkpoints and backups, on the home screen and in its own menu.

use std::path::{Path, PathBuf};

use bevy_egui::egui::{self, Ui};
use icondata_mdi as mdi;

use super::theme::{self, icons, widgets};
use crate::campaign::versions;

const ROW_HEIGHT: f32 = 38.0;

/// Returns the file of the one to go back to.
pub(super) fn ui(ui: &mut Ui, folder: &Path, height: f32) -> Option<PathBuf> {
    let (all, mut chosen) = (versions(folder), None);
    if all.is_empty() {
        ui.label(widgets::muted("There are none yet."));
    }
    let list = egui::ScrollArea::vertical().id_salt("versions").max_height(height);
    let list = list.min_scrolled_height(height);
    list.show_rows(ui, ROW_HEIGHT, all.len(), |ui, rows| {
        for version in all.iter().take(rows.end).skip(rows.start) {
            let (size, layout) =
                (egui::vec2(ui.available_width(), ROW_HEIGHT), egui::Align::Center);
            ui.allocate_ui_with_layout(size, egui::Layout::right_to_left(layout), |ui| {
                ui.add_space(10.0);
                let back = ui.add(widgets::chip("Go back", false));
                if back.on_hover_text("The campaign as it is now is kept as a checkpoint").clicked()
                {
                    chosen = Some(version.file.clone());
                }
                let (glyph, ink) = match version.name {
                    Some(_) => (mdi::MdiFlag, theme::ACCENT),
                    None => (mdi::MdiHistory, theme::MUTED),
                };
                let (rect, _) = ui.allocate_exact_size(ui.available_size(), egui::Sense::hover());
                icons::paint(
                    ui.painter(),
                    glyph,
                    rect.left_center() + egui::vec2(9.0, 0.0),
                    18.0,
                    ink,
                );
                for (down, text, font, color) in [
                    (
                        1.0,
                        version.name.as_deref().unwrap_or("Backup"),
                        theme::bold(13.0),
                        theme::TEXT,
                    ),
                    (19.0, &version.when(), theme::regular(theme::SMALL), theme::MUTED),
                ] {
                    let (at, width) = (rect.min + egui::vec2(28.0, down), rect.width() - 28.0);
                    let corner = egui::Align2::LEFT_TOP;
                    theme::shapes::clipped_text(ui.painter(), at, corner, text, font, color, width);
                }
            });
        }
    });
    chosen.inspect(|_| ui.close())
}
