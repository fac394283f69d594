//! The campaign's menu, the modes, undo, the state of the save, and the TV.

use bevy_egui::egui::{self, Align, Button, Layout, RichText, Ui};
use icondata_mdi as mdi;

use super::Desk;
use crate::{
    app::{
        input::Shortcut,
        opening::Request,
        saver::SaveState,
        session::Give,
        settings::{Motion, Settings},
        theme::{self, fields, icons, widgets},
        tv::TvControls,
    },
    table::Order,
};

pub(super) fn ui(ui: &mut Ui, desk: &mut Desk, settings: &mut Settings, tv: &mut TvControls) {
    ui.painter().hline(
        ui.max_rect().expand(12.0).x_range(),
        ui.max_rect().bottom() - 0.5,
        (1.0, theme::VOID),
    );
    ui.horizontal_centered(|ui| {
        ui.allocate_ui_with_layout(
            egui::vec2(240.0, 30.0),
            Layout::left_to_right(Align::Center),
            |ui| {
                ui.set_width(240.0);
                let torch = icons::image(ui.ctx(), mdi::MdiTorch, 20.0).tint(theme::ACCENT);
                let more = icons::image(ui.ctx(), mdi::MdiChevronDown, 16.0).tint(theme::MUTED);
                let title =
                    Button::new((torch, widgets::strong(&desk.session.campaign.name, 15.0), more));
                let title = ui
                    .add(title.frame_when_inactive(false).truncate())
                    .on_hover_text("Maps, settings and the home screen");
                widgets::popup(&title, 290.0, |ui| campaign_ui(ui, desk, settings));
            },
        );
        let open = desk.panels.bestiary.open;
        let [play, bestiary] = [("Play", !open), ("Bestiary", open)].map(|(name, on)| {
            let text = if on {
                widgets::strong(name, theme::BODY).color(theme::ACCENT)
            } else {
                RichText::new(name).color(theme::MUTED)
            };
            ui.add(Button::new(text).frame_when_inactive(on).min_size(egui::vec2(84.0, 30.0)))
        });
        let toggled = desk.pressed(Shortcut::Bestiary);
        if play.on_hover_text(Shortcut::Bestiary.tip("The turn list and the clocks")).clicked()
            || (toggled && open)
        {
            desk.panels.bestiary.close();
        } else if desk.triggered(bestiary, Shortcut::Bestiary, "Add heroes and creatures") {
            desk.panels.bestiary.open = true;
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            tv_ui(ui, desk, settings, tv);
            ui.add_space(8.0);
            match &desk.session.saver.state {
                SaveState::Saved => {
                    ui.add_sized([56.0, 20.0], egui::Label::new(widgets::muted("Saved")))
                }
                SaveState::Saving => {
                    ui.add_sized([56.0, 20.0], egui::Label::new(widgets::muted("Saving")))
                }
                SaveState::Failed(cause) => ui
                    .label(widgets::strong("Not saved", theme::BODY).color(theme::FOE))
                    .on_hover_text(cause),
            };
            for (glyph, shortcut, what, can, order) in [
                (mdi::MdiRedo, Shortcut::Redo, "Redo", desk.view.can_redo, Order::Redo),
                (mdi::MdiUndo, Shortcut::Undo, "Undo", desk.view.can_undo, Order::Undo),
            ] {
                let tip = if can {
                    shortcut.tip(what)
                } else {
                    format!("Nothing to {}", what.to_lowercase())
                };
                let button =
                    ui.add_enabled_ui(can, |ui| widgets::tool(ui, glyph, &tip, 30.0, false)).inner;
                if button.clicked() || (can && desk.pressed(shortcut)) {
                    desk.order(order);
                }
            }
        });
    });
}

fn campaign_ui(ui: &mut Ui, desk: &mut Desk, settings: &mut Settings) {
    ui.label(widgets::caption("Campaign"));
    let renamed = fields::line(ui, "name", &desk.session.campaign.name);
    desk.given.extend(renamed.filter(|name| !name.trim().is_empty()).map(Give::Name));
    ui.label(widgets::muted(format!(
        "{}, saved in {}",
        desk.session.campaign.game.name,
        desk.session.folder.display()
    )));
    ui.separator();
    let browse = ui
        .add(widgets::with_icon(ui, mdi::MdiMap, "Open a map…"))
        .on_hover_text("Universal VTT. You can also drop the file on the window.");
    let typed = fields::path(ui, &mut desk.panels.path).map(Request::Open);
    let mut request = typed.or(browse.clicked().then_some(Request::BrowseForMap));
    ui.separator();
    ui.horizontal(|ui| {
        ui.label("Motion");
        settings.motion = widgets::pick(ui, Some(settings.motion), Motion::ALL, |m| m.to_string())
            .unwrap_or(settings.motion);
    });
    if cfg!(feature = "sound") {
        ui.checkbox(&mut settings.muted, "Mute the dice");
    }
    ui.separator();
    if ui.add(widgets::with_icon(ui, mdi::MdiHome, "Back to the home screen")).clicked() {
        request = Some(Request::Close);
    }
    if let Some(request) = request {
        desk.requests.push(request);
        ui.close();
    }
}

fn tv_ui(ui: &mut Ui, desk: &Desk, settings: &mut Settings, tv: &mut TvControls) {
    let screens = widgets::tool(ui, mdi::MdiChevronDown, "Choose the TV's screen", 30.0, false);
    widgets::popup(&screens, 260.0, |ui| {
        ui.label(widgets::caption("Show the TV"));
        let monitors = tv
            .monitors()
            .into_iter()
            .map(|(name, size)| (format!("Full screen on {name} ({size})"), Some(name)));
        for (label, monitor) in [("In a window".to_owned(), None)].into_iter().chain(monitors) {
            if ui.add(widgets::chip(label, tv.open.0 && settings.tv_monitor == monitor)).clicked() {
                (tv.open.0, settings.tv_monitor) = (true, monitor);
                ui.close();
            }
        }
        ui.label(widgets::muted(
            Shortcut::TvFullscreen.tip("Switch between window and full screen"),
        ));
    });
    let (label, what, color) = if tv.open.0 {
        ("TV is live", "Close the TV", theme::HEALTH)
    } else {
        ("Open the TV", "Open the players' window", theme::MUTED)
    };
    let button = Button::new((icons::image(ui.ctx(), mdi::MdiTelevision, 18.0).tint(color), label));
    if desk.triggered(ui.add(button.min_size(egui::vec2(124.0, 30.0))), Shortcut::Tv, what) {
        tv.open.0 = !tv.open.0;
    }
    if desk.pressed(Shortcut::TvFullscreen) {
        settings.tv_monitor =
            if tv.open.0 && settings.tv_monitor.is_some() { None } else { tv.likely_monitor() };
        tv.open.0 = true;
    }
}
