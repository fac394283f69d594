//! The map of a dungeon with no GM: what the party knows of it, and clicks that move the party.

use bevy::math::Vec2;
use bevy_egui::egui::{CursorIcon, Rect, Response, Sense, Ui};

use crate::{
    app::{
        board::{Canvas, markers, overlay, tokens},
        gm::Desk,
        theme,
    },
    map::{Outline, PortalKind, Template},
    table::{CreatureId, Order, SceneOrder},
};

impl Desk<'_> {
    /// A GM knows every place, and a player alone only those that the party has explored.
    pub(super) fn knows_place(&self, point: Vec2) -> bool {
        self.view.delve.is_none() || self.playback.players.ground.is_explored(point)
    }

    pub(super) fn sees(&self, id: CreatureId) -> bool {
        self.view.delve.is_none() || self.playback.players.figures.iter().any(|it| it.id == id)
    }

    pub(super) fn known_reach(&self, template: Template) -> Vec<Outline> {
        match self.view.delve {
            Some(_) => self.view.known_reach(template),
            None => self.view.scene.place.reach(template),
        }
    }

    /// The view then follows the party again, wherever the player has dragged it.
    pub(in crate::app::gm) fn set_out(&mut self, order: Order) {
        self.panels.map.viewpoints.clear();
        self.panels.selected.clear();
        self.order(order);
    }
}

pub(super) fn ui(ui: &Ui, ground: &Response, desk: &mut Desk, canvas: Canvas) {
    let (view, Canvas { painter, viewpoint, .. }) = (desk.view, canvas);
    let (place, known) = (&view.scene.place, &desk.playback.players.ground);
    let can_act =
        view.delve.is_some_and(|it| it.cannot_act.is_none()) && !desk.playback.is_behind();
    for (index, treasure) in place.map().treasures.iter().enumerate() {
        if known.is_explored(treasure.at) {
            let is_taken = place.scene.progress.taken.contains(&index);
            markers::treasure(painter, viewpoint, treasure, is_taken);
        }
    }
    let stairs = place.map().stairs.iter().filter(|it| known.is_explored(it.at));
    stairs.for_each(|stairs| markers::stairs(painter, viewpoint, stairs));
    for (index, (span, _)) in place.portals().enumerate() {
        let Some(&(_, state)) = known.portals.iter().find(|(own, _)| *own == span) else {
            continue;
        };
        overlay::portal(painter, viewpoint, span, state);
        if can_act && !state.open && state.kind != PortalKind::Window {
            let side = (canvas.cell() * 0.7).max(12.0);
            let area = Rect::from_center_size(canvas.at(span.middle()), [side; 2].into());
            let door = ui.interact(area, ui.id().with(("door", index)), Sense::CLICK);
            let tip = format!("{}. Click to open it.", state.kind);
            if door.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(tip).clicked() {
                desk.set_out(Order::Scene(SceneOrder::Swing(index)));
            }
        }
    }
    can_act.then(|| walking_ui(ui, ground, desk, canvas));
}

/// A click on the floor, or any hero dragged there, takes the whole party.
fn walking_ui(ui: &Ui, ground: &Response, desk: &mut Desk, canvas: Canvas) -> Option<()> {
    let (view, ctx) = (desk.view, ui.ctx());
    let (leader, pointer) = (*view.scene.marchers.first()?, ctx.pointer_latest_pos()?);
    let goal = view.scene.place.snap(canvas.viewpoint.map_from_screen(pointer), 1);
    let hero = |held| view.scene.marchers.iter().find(|id| Some(ui.id().with(id)) == held);
    let dragged = hero(ctx.dragged_id()).and_then(|id| view.position(view.creature(*id)?));
    if let Some(from) = dragged {
        canvas.painter.line_segment([canvas.at(from), canvas.at(goal)], (2.0, theme::ACCENT));
    }
    if dragged.is_some() || (ground.hovered() && !ground.dragged() && desk.knows_place(goal)) {
        let radius = tokens::radius(canvas.viewpoint, 1);
        canvas.painter.circle_stroke(canvas.at(goal), radius, (2.0, theme::ACCENT));
    }
    if ground.clicked() || hero(ctx.drag_stopped_id()).is_some() {
        desk.set_out(Order::March(leader, goal));
    }
    Some(())
}
