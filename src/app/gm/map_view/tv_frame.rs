//! The rectangle that marks what the TV shows.

use bevy::math::Vec2;
use bevy_egui::egui::{self, Align2, Rect, Sense, Shape, Ui, vec2};

use crate::{
    app::{
        board::Viewpoint,
        gm::{Desk, tv_menu},
        theme::{self, shapes},
    },
    table::TvView,
};

/// Dragging its label moves the TV's view and locks it there.
pub(super) fn ui(ui: &Ui, desk: &mut Desk, viewpoint: Viewpoint) {
    let Some(frame) = tv_menu::frame(desk).filter(|_| desk.tv_is_open) else { return };
    let (id, drag_id) = (ui.id().with("tv frame"), ui.id().with("tv frame drag"));
    let moved: egui::Vec2 = ui.data(|data| data.get_temp(drag_id)).unwrap_or_default();
    let rect = Rect::from_two_pos(
        viewpoint.screen_from_map(frame.cells.min),
        viewpoint.screen_from_map(frame.cells.max),
    )
    .translate(moved);
    let corners = [
        rect.left_top(),
        rect.right_top(),
        rect.right_bottom(),
        rect.left_bottom(),
        rect.left_top(),
    ];
    // Dashing a line that runs far off the screen would make a great many dashes.
    let corners = corners.map(|corner| ui.clip_rect().expand(4.0).clamp(corner));
    ui.painter().extend(Shape::dashed_line(&corners, (1.5, theme::HERO), 9.0, 6.0));

    let locked = matches!(desk.view.scene.place.scene.setup.tv, TvView::Locked { .. });
    let words = if locked { "On the TV, locked" } else { "On the TV" };
    let at = ui.clip_rect().shrink2(vec2(56.0, 4.0)).clamp(rect.left_top() + vec2(4.0, 4.0));
    let label = shapes::pill(
        ui.painter(),
        at,
        Align2::LEFT_TOP,
        words,
        theme::regular(theme::SMALL),
        theme::HERO,
    );
    let handle = ui
        .interact(label.expand(3.0), id, Sense::DRAG)
        .on_hover_cursor(egui::CursorIcon::Grab)
        .on_hover_text("Drag to move the TV's view");
    ui.data_mut(|data| data.insert_temp(drag_id, handle.total_drag_delta().unwrap_or_default()));
    if handle.drag_stopped() && moved != egui::Vec2::ZERO {
        tv_menu::shift(desk, Vec2::new(moved.x, moved.y) / viewpoint.cell_in_points);
    }
}
