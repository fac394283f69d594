//! Things on the map that are not creatures: doors, lights and templates.

use bevy::math::Vec2;
use bevy_egui::egui::{self, Color32, Rect, Response, Sense, Ui, style::StyleModifier};
use icondata_mdi as mdi;

use crate::{
    app::{
        board::{Canvas, Viewpoint, overlay, sketches, tokens},
        gm::{Desk, lamp},
        input::Tool,
        theme::{self, icons, widgets},
    },
    map::{PortalKind, Template, encloses},
    table::{CreatureId, PortalState, SceneOrder},
};

pub(super) fn ui(ui: &Ui, desk: &mut Desk, canvas: Canvas) {
    let viewpoint = canvas.viewpoint;
    templates_ui(ui, desk, canvas);
    doors_ui(ui, desk, viewpoint);
    if desk.panels.map.tool == Tool::Light {
        lights_ui(ui, desk, viewpoint);
    }
}

fn handle(ui: &Ui, salt: (&str, usize), centre: egui::Pos2, side: f32, sense: Sense) -> Response {
    ui.interact(Rect::from_center_size(centre, egui::Vec2::splat(side)), ui.id().with(salt), sense)
}

fn doors_ui(ui: &Ui, desk: &mut Desk, viewpoint: Viewpoint) {
    for (index, (span, before)) in desk.view.scene.place.portals().enumerate() {
        overlay::portal(ui.painter(), viewpoint, span, before);
        let side = (viewpoint.cell_in_points * 0.7).max(12.0);
        let door = handle(
            ui,
            ("door", index),
            viewpoint.screen_from_map(span.middle()),
            side,
            Sense::CLICK,
        );
        let tip = format!(
            "{}. Click to {} it, right-click for more.",
            before.kind,
            if before.open { "shut" } else { "open" }
        );
        let door = door.on_hover_cursor(egui::CursorIcon::PointingHand).on_hover_text(tip);
        if door.clicked() {
            desk.stage(SceneOrder::Swing(index));
        }
        // A menu's own style would strip the chips of their frames.
        egui::Popup::context_menu(&door).style(StyleModifier::default()).show(|ui| {
            ui.set_width(240.0);
            let mut state = before;
            if ui
                .add(widgets::chip(if before.locked { "Unlock" } else { "Shut and lock" }, false))
                .clicked()
            {
                state = PortalState { locked: !before.locked, open: false, ..before };
            }
            if desk.view.scene.place.map().portals[index].kind != PortalKind::SecretDoor {
                widgets::setting(ui, "", &mut state.kind, PortalKind::ALL, |kind| kind.to_string());
            }
            if state != before {
                desk.stage(SceneOrder::Portal(index, state));
            }
        });
    }
}

fn lights_ui(ui: &Ui, desk: &mut Desk, viewpoint: Viewpoint) {
    let before = &desk.view.scene.place.scene.lights;
    let (mut lights, mut index) = (before.clone(), 0);
    lights.retain_mut(|light| {
        let (centre, (red, green, blue)) = (viewpoint.screen_from_map(light.at), light.color);
        let color = Color32::from_rgb(red, green, blue);
        for (cells, ink) in
            [(light.bright_range(), color), (light.range, color.gamma_multiply(0.4))]
        {
            ui.painter().circle_stroke(centre, cells * viewpoint.cell_in_points, (1.0, ink));
        }
        lamp::bulb(ui.painter(), viewpoint, light, 12.0);
        let mut kept = true;
        index += 1;
        widgets::popup(&handle(ui, ("light", index), centre, 24.0, Sense::CLICK), 240.0, |ui| {
            lamp::ui(ui, light, desk.view.scale);
            kept = !ui.add(widgets::with_icon(ui, mdi::MdiDelete, "Remove")).clicked();
            if !kept {
                ui.close();
            }
        });
        kept
    });
    if lights != *before {
        desk.stage(SceneOrder::Lights(lights));
    }
}

fn templates_ui(ui: &Ui, desk: &mut Desk, canvas: Canvas) {
    let templates = &desk.view.scene.place.scene.templates;
    for (index, placed) in templates.iter().enumerate() {
        template(canvas, desk, *placed);
        let centre = canvas.at(placed.to);
        ui.painter().circle_filled(centre, 9.0, theme::PANEL);
        icons::paint(ui.painter(), mdi::MdiClose, centre, 14.0, theme::TEXT);
        if handle(ui, ("template", index), centre, 18.0, Sense::CLICK)
            .on_hover_text("Remove this area")
            .clicked()
        {
            desk.stage(SceneOrder::Templates(
                [&templates[..index], &templates[index + 1..]].concat(),
            ));
        }
    }
}

/// Paints the area and rings whoever it catches, whom it returns.
pub(super) fn template(canvas: Canvas, desk: &Desk, template: Template) -> Vec<CreatureId> {
    let Canvas { painter, viewpoint, .. } = canvas;
    let reach = desk.known_reach(template);
    sketches::area(canvas, template.origin(), &reach);
    let spreads_from = |at: Vec2| {
        at == template.from
            && matches!(template.form, crate::map::Form::Cone | crate::map::Form::Line)
    };
    let caught = desk.view.creatures.iter().filter_map(|creature| {
        let at = desk
            .view
            .position(creature)
            .filter(|at| !spreads_from(*at) && desk.sees(creature.id))?;
        // A little short of its middle, so that a creature right on the rim is caught.
        let near_side =
            at.move_towards(template.origin(), f32::from(creature.body.size) / 2.0 - 0.4);
        reach.iter().find(|outline| encloses(outline, near_side))?;
        painter.circle_stroke(
            viewpoint.screen_from_map(at),
            tokens::radius(viewpoint, creature.body.size) * 1.5,
            (2.5, theme::FOE),
        );
        Some(creature.id)
    });
    caught.collect()
}
