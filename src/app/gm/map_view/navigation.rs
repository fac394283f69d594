//! Panning and zooming, and the strip of tools beside the map.

use std::sync::Arc;

use bevy_egui::egui::{self, Rect, Response, Ui, vec2};
use icondata_mdi as mdi;

use crate::app::{
    board::Viewpoint,
    gm::{Desk, action_bar},
    input::Shortcut,
    theme::{self, widgets},
};

const PAN_POINTS_PER_SECOND: f32 = 700.0;
const ZOOM_STEP: f32 = 1.25;
const ZOOM_PER_SCROLLED_POINT: f32 = 0.004;
const LARGEST_FITTED_CELL: f32 = 72.0;

pub(super) fn steer(
    ui: &Ui,
    ground: &Response,
    desk: &mut Desk,
    viewpoint: &mut Viewpoint,
    seconds: f32,
) {
    let (map, board) = (&desk.view.scene.map, ground.rect);
    let clear =
        board.with_max_y(board.bottom() - action_bar::USUAL_HEIGHT).with_min_x(board.left() + 44.0);
    if desk.panels.map.fitted.as_ptr() != Arc::as_ptr(map) {
        desk.panels.map.fitted = Arc::downgrade(map);
        *viewpoint = Viewpoint::fitting(map.bounds(), clear.shrink(4.0), LARGEST_FITTED_CELL);
    }
    viewpoint.origin += ground.drag_delta();
    let pan = desk.keys.map(|keys| keys.clamped_axis_pair(&Shortcut::Pan)).unwrap_or_default();
    if pan.length_squared() > 0.0 {
        viewpoint.origin += vec2(-pan.x, pan.y) * PAN_POINTS_PER_SECOND * seconds.min(0.1);
        ui.ctx().request_repaint();
    }
    if let Some(pointer) = ui.ctx().pointer_latest_pos().filter(|_| ground.contains_pointer()) {
        let factor = ui.input(|input| {
            input.zoom_delta() * (input.smooth_scroll_delta().y * ZOOM_PER_SCROLLED_POINT).exp()
        });
        if factor != 1.0 {
            *viewpoint = viewpoint.zoomed(factor, pointer);
        }
    }
    let state = &mut desk.panels.map;
    let steps = std::mem::take(&mut state.zoom_steps);
    if steps != 0 {
        *viewpoint = viewpoint.zoomed(ZOOM_STEP.powi(steps), clear.center());
    }
    state.centre = viewpoint.map_from_screen(clear.center());
}

pub(super) fn tools_ui(ui: &Ui, desk: &mut Desk, board: Rect) {
    let area = egui::Area::new("map tools".into()).fixed_pos(board.min + vec2(8.0, 8.0));
    area.fade_in(false).show(ui.ctx(), |ui| {
        widgets::card(theme::PANEL).inner_margin(3).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let mut tool = |glyph, shortcut: Shortcut, what: &str, on| {
                widgets::tool(ui, glyph, &shortcut.tip(what), 32.0, on).clicked()
                    || desk.pressed(shortcut)
            };
            let state = &desk.panels.map;
            let fit = tool(mdi::MdiFitToScreen, Shortcut::Fit, "Show the whole map", false);
            let closer = tool(mdi::MdiMagnifyPlus, Shortcut::ZoomIn, "Zoom in", false);
            let farther = tool(mdi::MdiMagnifyMinus, Shortcut::ZoomOut, "Zoom out", false);
            let walls =
                tool(mdi::MdiWall, Shortcut::Walls, "Show walls and lights", state.show_walls);
            // A drawn map's flagstones are its grid.
            let has_picture = desk.view.scene.map.picture.is_some();
            let grid = has_picture
                && tool(mdi::MdiGrid, Shortcut::Grid, "Show the grid", !state.hide_grid);
            let state = &mut desk.panels.map;
            state.zoom_steps = i32::from(closer) - i32::from(farther);
            state.show_walls ^= walls;
            state.hide_grid ^= grid;
            if fit {
                state.fitted = Default::default();
            }
        });
    });
}
