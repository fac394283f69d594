//! The menu under the campaign's name: its checkpoints, and the settings.

use super::{Desk, checkpoints};
use crate::app::{
    input::Shortcut,
    opening::Request,
    session::Give,
    settings::Motion,
    theme::{fields, widgets},
    zoom,
};
use bevy_egui::egui::{self, Ui};
use icondata_mdi as mdi;

pub(super) fn ui(ui: &mut Ui, desk: &mut Desk) {
    ui.label(widgets::caption("Campaign"));
    let renamed = fields::line(ui, "name", &desk.session.campaign.name);
    desk.given.extend(renamed.filter(|name| !name.trim().is_empty()).map(Give::Name));
    ui.separator();
    let settings = &mut *desk.settings;
    size_ui(ui, &mut settings.size_percent);
    widgets::setting(ui, "Motion", &mut settings.motion, Motion::ALL, |motion| motion.to_string());
    if cfg!(feature = "sound") {
        let mute = settings.tip(Shortcut::Mute, "Mute");
        ui.horizontal(|ui| {
            ui.label(widgets::muted("Volume"));
            ui.add(egui::Slider::new(&mut settings.volume, 0..=100).show_value(false));
            widgets::check(ui, &mut settings.muted, &mute);
        });
    }
    ui.separator();
    let keys = desk.settings.tip(Shortcut::Keys, "Keys and buttons");
    if ui.add(widgets::with_icon(ui, mdi::MdiKeyboard, &keys)).clicked() {
        desk.panels.keys_open = true;
        ui.close();
    }
    let export = widgets::with_icon(ui, mdi::MdiFolderZip, "Export as a zip");
    if ui.add_enabled(desk.practice().is_none(), export).clicked() {
        desk.requests.push(Request::Export(desk.session.folder.clone()));
        ui.close();
    }
    if ui.add(widgets::with_icon(ui, mdi::MdiHome, "Back to the home screen")).clicked() {
        desk.requests.push(Request::Close);
        ui.close();
    }
    // Last, since the list grows whenever a backup is made, and would move what is under it.
    ui.separator();
    checkpoints::ui(ui, desk);
    ui.label(widgets::muted(format!(
        "{}, saved in {}",
        desk.session.campaign.game.name,
        desk.session.folder.display()
    )));
}

fn size_ui(ui: &mut Ui, percent: &mut u8) {
    let shown = (ui.ctx().zoom_factor() * 100.0).round() as u8;
    let short = (shown < *percent).then(|| format!(" (the window fits {shown})"));
    ui.label(widgets::muted(format!("Interface size, in %{}", short.unwrap_or_default())));
    ui.scope(|ui| {
        ui.spacing_mut().button_padding.x = 7.0;
        widgets::setting(ui, "", percent, zoom::PERCENTS, |percent| percent.to_string());
    });
}
