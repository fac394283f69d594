//! The strip of tools beside the map, and the options of the one in hand.

use bevy_egui::egui::{self, Rect, Ui, vec2};
use icondata_mdi as mdi;

use super::{brush::Brush, navigation};
use crate::{
    app::{
        gm::Desk,
        input::{Shortcut, Tool},
        theme::{self, icons::Glyph, widgets},
    },
    map::Form,
    named::named_enum,
    table::{FogArea, SceneOrder},
};

named_enum! { FogShape { Room = "Room", Brush = "Brush", Box = "Rectangle" } }

pub(super) struct Options {
    pub(super) fog: FogShape,
    /// Whether the fog tool reveals.
    pub(super) adding: bool,
    pub(super) form: Form,
    pub(super) brush: Brush,
}

impl Default for Options {
    fn default() -> Self {
        Self { fog: FogShape::Room, adding: true, form: Form::Circle, brush: Brush::default() }
    }
}

fn glyph(tool: Tool) -> Glyph {
    match tool {
        Tool::Select => mdi::MdiCursorDefault,
        Tool::Ruler => mdi::MdiRuler,
        Tool::Fog => mdi::MdiWeatherFog,
        Tool::Template => mdi::MdiVectorCircle,
        Tool::Draw => mdi::MdiPencil,
        Tool::Ping => mdi::MdiMapMarker,
        Tool::Light => mdi::MdiLightbulb,
        Tool::Terrain => mdi::MdiTerrain,
    }
}

pub(super) fn ui(ui: &Ui, desk: &mut Desk, board: Rect) {
    let area = |name: &str, offset| {
        egui::Area::new(egui::Id::new(name)).fixed_pos(board.min + offset).fade_in(false)
    };
    area("map tools", vec2(8.0, 8.0)).show(ui.ctx(), |ui| {
        widgets::card(theme::PANEL).inner_margin(3).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            tools_ui(ui, desk);
        });
    });
    if desk.panels.map.tool != Tool::Select {
        area("tool options", vec2(54.0, 8.0)).show(ui.ctx(), |ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            widgets::card(theme::PANEL)
                .inner_margin(6)
                .show(ui, |ui| ui.horizontal(|ui| options_ui(ui, desk)));
        });
    }
}

fn tools_ui(ui: &mut Ui, desk: &mut Desk) {
    let button = |ui: &mut Ui, desk: &Desk, glyph, shortcut, what: &str, on| {
        desk.tool(ui, glyph, shortcut, what, 32.0, on)
    };
    for tool in Tool::ALL {
        if button(
            ui,
            desk,
            glyph(tool),
            Shortcut::Tool(tool),
            tool.name(),
            desk.panels.map.tool == tool,
        ) {
            (desk.panels.map.tool, desk.panels.map.options.adding) = (tool, true);
        }
    }
    ui.add_space(8.0);
    let (fits, steps) = navigation::zoom_ui(ui, desk, 32.0);
    if fits {
        desk.panels.map.viewpoints.remove(&desk.view.scene.place.id);
    }
    desk.panels.map.zoom_steps = steps;
    desk.panels.map.show_walls ^=
        button(ui, desk, mdi::MdiWall, Shortcut::Walls, "Show walls", desk.panels.map.show_walls);
}

fn options_ui(ui: &mut Ui, desk: &mut Desk) {
    let (scene, options) = (&desk.view.scene.place.scene, &mut desk.panels.map.options);
    let mut order = None;
    let mut act = |ui: &mut Ui, label: &str, possible: bool, act: SceneOrder| {
        if ui.add_enabled(possible, widgets::chip(label, false)).clicked() {
            order = Some(act);
        }
    };
    let either = |yes: &'static str, no: &'static str| {
        move |adding| if adding { yes } else { no }.to_owned()
    };
    let hint = match desk.panels.map.tool {
        Tool::Select => "",
        Tool::Ruler => "Drag to measure. The players see it too.",
        Tool::Ping => "Click to draw the players' eyes.",
        Tool::Light => "Click to place a light, or click one to change it.",
        Tool::Fog => {
            widgets::setting(ui, "", &mut options.fog, FogShape::ALL, |shape| shape.to_string());
            if options.fog != FogShape::Room {
                widgets::setting(
                    ui,
                    "",
                    &mut options.adding,
                    [true, false],
                    either("Reveal", "Hide"),
                );
            }
            ui.separator();
            act(
                ui,
                "Reveal all",
                true,
                SceneOrder::Fog { area: FogArea::Everything, reveal: true },
            );
            act(ui, "Reset", true, SceneOrder::Fog { area: FogArea::Everything, reveal: false });
            if options.fog == FogShape::Room { "Click a room to reveal or hide it." } else { "" }
        }
        Tool::Template => {
            widgets::setting(ui, "", &mut options.form, Form::ALL, |form| form.to_string());
            act(ui, "Clear all", !scene.templates.is_empty(), SceneOrder::Templates(Vec::new()));
            "Drag. Whoever is caught is selected."
        }
        Tool::Draw => {
            act(ui, "Clear all", !scene.drawings.is_empty(), SceneOrder::Drawings(Vec::new()));
            "Drag to draw. The players see it too."
        }
        Tool::Terrain => options.brush.ui(ui, desk.view.scale),
    };
    ui.label(widgets::muted(hint));
    order.into_iter().for_each(|order| desk.stage(order));
}
