//! The list of scenes, and the settings of the one in view.

use bevy_egui::egui::{self, Ui};
use icondata_mdi as mdi;

use super::{Desk, stock_cards::prose_ui};
use crate::{
    app::{
        attaching::Purpose,
        opening::Request,
        theme::{self, fields, widgets},
        workshop::errands,
    },
    map::{Diagonals, Grid},
    table::{Ambient, SceneOrder},
};

pub(super) fn ui(ui: &mut Ui, desk: &mut Desk) {
    let view = desk.view;
    ui.label(widgets::caption("Scenes"));
    egui::ScrollArea::vertical().max_height(120.0).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            for (id, name) in &view.scenes {
                let label = if *id == view.live.place.id {
                    format!("{name} · on the TV")
                } else {
                    name.clone()
                };
                if ui.add(widgets::chip(label, *id == view.scene.place.id)).clicked() {
                    desk.stage(SceneOrder::View(*id));
                }
            }
        });
    });
    let browse = ui.horizontal(|ui| {
        let browse = ui.add(widgets::with_icon(ui, mdi::MdiMap, "Open a map…"));
        edit_ui(ui, desk);
        browse.on_hover_text("A map file or a picture. You can also drop it on the window.")
    });
    let typed = fields::path(ui, "map").map(Request::Open);
    if let Some(request) = typed.or(browse.inner.clicked().then_some(Request::BrowseForMap)) {
        desk.requests.push(request);
        ui.close();
    }

    if let Some(levels) = view.levels.as_ref().filter(|it| !it.opened.concept.trim().is_empty()) {
        ui.separator();
        ui.label(widgets::caption("The dungeon"));
        prose_ui(ui, "concept", &levels.opened.concept, 110.0);
    }

    ui.separator();
    ui.label(widgets::caption("This scene"));
    let before = &view.scene.place.scene.setup;
    let mut setup = before.clone();
    setup.name = fields::line(ui, "scene name", &setup.name).unwrap_or(setup.name);
    widgets::setting(ui, "Grid", &mut setup.grid, Grid::ALL, |grid| grid.to_string());
    if setup.grid == Grid::Square {
        ui.label(widgets::muted("A diagonal step costs"));
        widgets::setting(ui, "", &mut setup.diagonals, Diagonals::ALL, |cost| cost.to_string());
    }
    widgets::setting(ui, "Light", &mut setup.ambient, Ambient::ALL, |ambient| ambient.to_string());
    widgets::setting(ui, "Fog", &mut setup.fog_by_hand, [false, true], |by_hand| {
        if by_hand { "By hand only" } else { "Lifted by the party's sight" }.into()
    });
    if cfg!(feature = "sound") {
        if setup.music.is_none() {
            desk.attach_ui(ui, mdi::MdiMusic, "Loop an audio file…", Purpose::Music);
        } else if ui.add(widgets::with_icon(ui, mdi::MdiMusicOff, "Remove its music")).clicked() {
            setup.music = None;
        }
    }
    if setup != *before {
        desk.stage(SceneOrder::Configure(setup));
    }
    ui.horizontal(|ui| undoing_ui(ui, desk));
}

fn edit_ui(ui: &mut Ui, desk: &mut Desk) {
    if desk.view.levels.is_some()
        && !desk.session.is_trying()
        && ui.add(widgets::with_icon(ui, mdi::MdiPencilRuler, "Edit this map")).clicked()
        && let Some(dungeon) = desk.view.dungeon()
    {
        desk.open_on_the_board(errands::reopen(desk.workshop.archive.clone(), dungeon));
        ui.close();
    }
}

/// Both go for every level of the scene's dungeon.
fn undoing_ui(ui: &mut Ui, desk: &mut Desk) {
    let view = desk.view;
    let levels = view.levels.as_ref().map_or(&[][..], |it| &it.opened.levels);
    let is_live = view.is_viewing_live() || levels.contains(&view.live.place.id);
    if !levels.is_empty() {
        let reset = widgets::with_icon(ui, mdi::MdiRestore, "Reset to how it was prepared");
        let reset =
            ui.add_enabled(!is_live || view.conflict.round().is_none(), reset).on_hover_text(
                "Doors, fog, encounters, traps, treasure and clocks, on every level. \
             The party goes back to the entrance, and keeps what it has.",
            );
        if reset.on_disabled_hover_text("End the conflict first.").clicked() {
            desk.stage(SceneOrder::Reset);
            ui.close();
        }
    }
    let tip = if levels.len() > 1 { "Every level of this dungeon" } else { "This scene" };
    let remove = ui.add_enabled(!is_live, widgets::with_icon(ui, mdi::MdiDelete, "Remove"));
    if remove.on_hover_text(tip).on_disabled_hover_text("It is on the TV.").clicked() {
        desk.stage(SceneOrder::Remove);
    }
}

/// Takes the action bar's place while the GM is working on a scene that the players cannot see.
pub(super) fn elsewhere_ui(ui: &mut Ui, desk: &mut Desk) {
    let live = &desk.view.live.place;
    ui.label(widgets::strong(format!("The TV is still on {}", live.scene.setup.name), theme::BODY));
    ui.horizontal(|ui| {
        let free = desk.view.conflict.round().is_none();
        for (button, bring_party) in [
            (widgets::primary("Bring the party here"), true),
            (egui::Button::new("Show it without them"), false),
        ] {
            if ui
                .add_enabled(free, button)
                .on_disabled_hover_text("End the conflict first.")
                .clicked()
            {
                desk.stage(SceneOrder::GoLive { bring_party });
            }
        }
        if ui.button("Back to the party").clicked() {
            desk.stage(SceneOrder::View(live.id));
        }
    });
}
