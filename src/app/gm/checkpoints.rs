//! Keeping the campaign as it is now, and going back to how it was.

use bevy_egui::egui::{self, Ui};

use super::Desk;
use crate::app::{
    session::Give,
    theme::{fields, widgets},
    versions,
};

pub(super) fn ui(ui: &mut Ui, desk: &mut Desk) {
    ui.label(widgets::caption("Checkpoints and backups"));
    let id = ui.make_persistent_id("checkpoint");
    let mut name: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    ui.horizontal(|ui| {
        let field = egui::TextEdit::singleline(&mut name).hint_text("A checkpoint's name");
        let entered = fields::entered(&ui.add(field.desired_width(170.0)));
        if ui.add(widgets::chip("Keep one", false)).clicked() || entered {
            let typed = Some(std::mem::take(&mut name)).filter(|it| !it.trim().is_empty());
            let scene = &desk.view.live.place.scene.setup.name;
            desk.given.push(Give::Checkpoint(typed.unwrap_or(scene.clone())));
        }
    });
    ui.data_mut(|data| data.insert_temp(id, name));
    desk.given.extend(versions::ui(ui, &desk.session.folder, 170.0).map(Give::Restore));
}
