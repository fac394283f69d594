//! Tokens under the GM's hand: selecting, targeting and dragging.

use bevy::math::Vec2;
use bevy_egui::egui::{
    self, Align2, Painter, PointerButton, Rect, Response, Sense, StrokeKind, Ui, vec2,
};

use crate::{
    app::{
        board::{Viewpoint, tokens},
        gm::{Desk, action_bar},
        settings::Motion,
        theme::{self, icons, shapes, widgets},
    },
    map::snap,
    table::{Change, CreatureId, CreatureView, Order, Role},
};

pub(super) struct Drag {
    who: Vec<CreatureId>,
    by_cells: Vec2,
    /// Frames since the drop. The tokens are held in place until the view has caught up.
    dropped: Option<u8>,
}

pub(super) fn ui(ui: &Ui, desk: &mut Desk, viewpoint: Viewpoint, motion: Motion) {
    let (view, radius) = (desk.view, tokens::radius(viewpoint));
    let mut figures: Vec<_> =
        view.creatures.iter().filter_map(|c| Some((c, view.figure(c)?))).collect();
    figures.sort_by_key(|(_, figure)| (figure.condition.is_standing(), figure.acting));
    let mut centres = Vec::new();
    for (creature, figure) in figures {
        let held = desk.panels.map.drag.as_ref().filter(|drag| drag.who.contains(&figure.id));
        let seconds = if held.is_some() { 0.0 } else { motion.time(tokens::SLIDE_SECONDS) };
        let mut at = tokens::slide(ui.ctx(), &figure, seconds);
        if let Some(drag) = held.filter(|drag| drag.dropped.is_none()) {
            at += drag.by_cells;
            outline_cell(ui.painter(), viewpoint, snap(at, view.scene.map.bounds()));
        }
        let centre = viewpoint.screen_from_map(at);
        let mut painter = ui.painter().clone();
        if desk.panels.selected.contains(&figure.id) {
            painter.circle_stroke(centre, radius * 1.36, (2.0, theme::TEXT));
        }
        painter.multiply_opacity(if creature.hidden { 0.55 } else { 1.0 });
        tokens::token(&painter, centre, radius, &figure);
        if creature.hidden {
            icons::paint(
                ui.painter(),
                icondata_mdi::MdiEyeOff,
                centre + vec2(0.8, -0.8) * radius,
                radius,
                theme::TEXT,
            );
        }
        let area = Rect::from_center_size(centre, egui::Vec2::splat(radius * 2.2));
        handle(
            ui.interact(area, ui.id().with(figure.id), Sense::CLICK | Sense::DRAG),
            desk,
            creature,
            viewpoint,
        );
        centres.push((figure.id, centre));
    }
    for (id, centre) in &centres {
        sights(ui.painter(), desk, *id, *centre, radius);
        let floats = desk.playback.floats.iter().filter(|float| float.over == *id);
        floats.for_each(|float| tokens::float(ui.painter(), *centre, radius, float, 20.0));
    }
    let drag = &mut desk.panels.map.drag;
    if let Some(frames) = drag.as_mut().and_then(|drag| drag.dropped.as_mut()) {
        *frames += 1;
    }
    drag.take_if(|drag| {
        drag.dropped > Some(1) || (drag.dropped.is_none() && ui.ctx().dragged_id().is_none())
    });
}

fn handle(response: Response, desk: &mut Desk, creature: &CreatureView, viewpoint: Viewpoint) {
    desk.click(creature.id, &response);
    if response.drag_started_by(PointerButton::Primary) {
        let selected = &desk.panels.selected;
        let who =
            if selected.contains(&creature.id) { selected.clone() } else { vec![creature.id] };
        desk.panels.map.drag = Some(Drag { who, by_cells: Vec2::ZERO, dropped: None });
    }
    let Some(drag) = desk.panels.map.drag.as_mut().filter(|drag| drag.dropped.is_none()) else {
        response.on_hover_ui(|ui| action_bar::about_ui(ui, desk, creature));
        return;
    };
    if let Some(moved) = response.total_drag_delta() {
        drag.by_cells = Vec2::new(moved.x, moved.y) / viewpoint.cell_in_points;
    }
    if response.drag_stopped() {
        drag.dropped = Some(0);
        let moved = |id: &CreatureId| {
            Some((*id, Change::Move(desk.view.creature(*id)?.pos_in_cells? + drag.by_cells)))
        };
        let moves = drag.who.iter().filter_map(moved).collect();
        desk.order(Order::Change(moves));
    }
}

/// A ring on a creature that can be targeted, with the odds against it.
fn sights(
    painter: &Painter,
    desk: &Desk,
    id: CreatureId,
    centre: egui::Pos2,
    radius: f32,
) -> Option<()> {
    let (_, button) = action_bar::answer_for(desk, id)
        .filter(|(_, b)| b.role == Role::Target(id) && b.barred.is_none())?;
    let (width, color) = if button.on { (3.5, theme::ACCENT) } else { (1.5, theme::TEXT) };
    painter.circle_stroke(centre, radius * 1.3, (width, color));
    let odds = widgets::percent(button.chance.as_ref()?.of_success);
    shapes::pill(
        painter,
        centre - vec2(0.0, radius * 1.1),
        Align2::CENTER_BOTTOM,
        &odds,
        theme::bold(theme::SMALL),
        theme::ACCENT,
    );
    Some(())
}

pub(super) fn outline_cell(painter: &Painter, viewpoint: Viewpoint, cell: Vec2) {
    let square = Rect::from_center_size(
        viewpoint.screen_from_map(cell),
        egui::Vec2::splat(viewpoint.cell_in_points),
    );
    painter.rect_stroke(square, 3, (2.0, theme::ACCENT), StrokeKind::Inside);
}
