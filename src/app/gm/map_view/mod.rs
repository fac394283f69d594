//! The map in the GM's window.

mod navigation;
mod pieces;

use std::sync::{Arc, Weak};

use bevy::math::Vec2;
use bevy_egui::egui::{self, Align2, Painter, Rect, Sense, Ui, vec2};

use super::{Desk, Scenery, bestiary};
use crate::{
    app::{
        board::{Viewpoint, overlay, tokens},
        dice_tray,
        input::Shortcut,
        playback::Tray,
        settings::Motion,
        theme::{self, shapes},
    },
    map::{Map, PortalKind, snap},
    table::{Entry, Order, Spot},
};

#[derive(Default)]
pub(super) struct State {
    /// The middle of the view, in cells.
    pub(super) centre: Vec2,
    /// The map that the view was last fitted to.
    fitted: Weak<Map>,
    zoom_steps: i32,
    hide_grid: bool,
    show_walls: bool,
    drag: Option<pieces::Drag>,
}

pub(super) fn ui(
    ui: &mut Ui,
    desk: &mut Desk,
    viewpoint: &mut Viewpoint,
    scenery: &Scenery,
    motion: Motion,
) {
    let board = ui.available_rect_before_wrap();
    ui.set_clip_rect(board);
    let map = &desk.view.scene.map;
    let ground = ui.allocate_rect(board, Sense::CLICK | Sense::DRAG);
    navigation::steer(ui, &ground, desk, viewpoint, scenery.time.delta_secs());
    let (viewpoint, painter) = (*viewpoint, ui.painter().clone());

    if map.picture.is_some() && !desk.panels.map.hide_grid {
        overlay::grid(&painter, viewpoint, map.size);
    }
    if desk.panels.map.show_walls {
        overlay::workings(&painter, viewpoint, map);
    }
    doors_ui(ui, desk, viewpoint);
    notes_ui(ui, map, viewpoint);
    pieces::ui(ui, desk, viewpoint, motion);
    drop_ui(ui, desk, board, viewpoint);
    let can_go_back = desk
        .view
        .menu()
        .is_some_and(|menu| menu.buttons.iter().any(|b| b.role == crate::table::Role::Back));
    if ground.clicked() || (desk.pressed(Shortcut::Back) && !can_go_back) {
        desk.panels.selected.clear();
    }
    navigation::tools_ui(ui, desk, board);
    dice(&painter, desk, scenery, board);
    if scenery.backdrop.is_loading() || scenery.errands.is_reading() {
        shapes::pill(
            &painter,
            board.center(),
            Align2::CENTER_CENTER,
            "Unrolling the map…",
            theme::regular(16.0),
            theme::TEXT,
        );
    }
}

fn doors_ui(ui: &Ui, desk: &mut Desk, viewpoint: Viewpoint) {
    for (index, (portal, open)) in desk.view.scene.portals().enumerate() {
        overlay::portal(ui.painter(), viewpoint, portal, open);
        let tip = match (portal.kind, open) {
            (PortalKind::Window, _) => continue,
            (PortalKind::SecretDoor, false) => "A secret door. Click to open it.",
            (_, false) => "Open the door",
            (_, true) => "Shut the door",
        };
        let handle = Rect::from_center_size(
            viewpoint.screen_from_map(portal.span.middle()),
            egui::Vec2::splat((viewpoint.cell_in_points * 0.7).max(12.0)),
        );
        let handle = ui.interact(handle, ui.id().with(("door", index)), Sense::CLICK);
        if handle.on_hover_cursor(egui::CursorIcon::PointingHand).on_hover_text(tip).clicked() {
            desk.order(Order::Door(index));
        }
    }
}

fn notes_ui(ui: &Ui, map: &Arc<Map>, viewpoint: Viewpoint) {
    for (note, number) in map.notes.iter().zip(1..) {
        let centre = viewpoint.screen_from_map(note.at);
        ui.painter().circle_filled(centre, 10.0, theme::MIND);
        ui.painter().text(
            centre,
            Align2::CENTER_CENTER,
            format!("{number}"),
            theme::bold(13.0),
            theme::VOID,
        );
        ui.interact(
            Rect::from_center_size(centre, vec2(20.0, 20.0)),
            ui.id().with(("note", number)),
            Sense::hover(),
        )
        .on_hover_text(&note.text);
    }
}

/// An entry being dragged from the bestiary.
fn drop_ui(ui: &Ui, desk: &mut Desk, board: Rect, viewpoint: Viewpoint) -> Option<()> {
    let entry = egui::DragAndDrop::payload::<Entry>(ui.ctx())?;
    let pointer = ui.ctx().pointer_latest_pos()?;
    let above = ui.ctx().layer_painter(egui::LayerId::new(egui::Order::Tooltip, "dragged".into()));
    shapes::portrait(
        &above,
        pointer,
        tokens::radius(viewpoint).max(16.0),
        entry.icon,
        bestiary::side_of(&entry),
        true,
    );
    let cell = snap(viewpoint.map_from_screen(pointer), desk.view.scene.map.bounds());
    if board.contains(pointer) {
        pieces::outline_cell(ui.painter(), viewpoint, cell);
        if ui.input(|input| input.pointer.any_released()) {
            desk.order(desk.panels.bestiary.add(&entry, Spot::At(cell)));
        }
    }
    Some(())
}

fn dice(painter: &Painter, desk: &Desk, scenery: &Scenery, board: Rect) -> Option<()> {
    let tray = desk.playback.latest?;
    let picture = if tray == Tray::Open { scenery.trays.open } else { scenery.trays.secret };
    let showing = desk.playback.on(tray)?;
    let text = theme::SMALL + 1.0;
    let corner = board.right_top() + vec2(-14.0, dice_tray::height(showing, text) - 8.0);
    dice_tray::paint(painter, picture, showing, corner, text);
    Some(())
}
