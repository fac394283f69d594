//! Keeping the campaign as it is now, and going back to how it was.

use bevy_egui::egui::{self, Ui};

use super::Desk;
use crate::{
    app::{session::Give, theme::widgets},
    campaign::checkpoints,
    named::capitalised,
};

pub(super) fn ui(ui: &mut Ui, desk: &mut Desk) {
    ui.horizontal(|ui| {
        ui.label(widgets::caption("Checkpoints"));
        if ui.add(widgets::chip("Keep one now", false)).clicked() {
            desk.given.push(Give::Checkpoint(desk.view.live.place.scene.setup.name.clone()));
        }
    });
    egui::ScrollArea::vertical().max_height(150.0).show(ui, |ui| {
        for file in checkpoints(&desk.session.folder) {
            let name = file.file_stem().unwrap_or_default().to_string_lossy().replace('-', " ");
            ui.horizontal(|ui| {
                let back = ui.add(widgets::chip("Go back to", false));
                if back
                    .on_hover_text("The campaign as it is now is kept as a checkpoint too")
                    .clicked()
                {
                    desk.given.push(Give::Restore(file));
                    ui.close();
                }
                ui.add(egui::Label::new(capitalised(name)).truncate());
            });
        }
    });
}
