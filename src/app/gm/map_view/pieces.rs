//! Tokens under the GM's hand: selecting, targeting and dragging.

use bevy::math::Vec2;
use bevy_egui::egui::{self, PointerButton, Rect, Response, Sense, Ui, vec2};

use super::{ground, sights};
use crate::{
    app::{
        board::{Canvas, Viewpoint, hands, overlay, sketches::Plan, tokens},
        gm::{Desk, action_bar, explanation},
        input::Tool,
        theme::{self, icons, widgets},
    },
    map::Route,
    table::{Change, CreatureId, CreatureView, Field, Figure, Order, Side},
};

/// With more tokens than this, only those within so many points of the pointer listen for it.
const MOST_HANDLES: usize = 150;
const REACH: f32 = 120.0;

/// Nothing is ordered until the drop, so a drag reveals nothing.
pub(super) struct Drag {
    held: CreatureId,
    /// It, and any others that are selected with it.
    who: Vec<CreatureId>,
    by_cells: Vec2,
    /// The cell that the way was last sought to, and the way.
    way: Option<(Vec2, Option<Route>)>,
    /// Frames since the drop. The tokens do not slide until the view has caught up.
    dropped: Option<u8>,
}

/// Outside a conflict, the party follows its leader.
fn leads(desk: &Desk, id: CreatureId) -> bool {
    desk.view.conflict.round().is_none() && desk.view.scene.marchers.first() == Some(&id)
}

pub(super) fn ui(ui: &Ui, desk: &mut Desk, canvas: Canvas) {
    let (view, viewpoint) = (desk.view, canvas.viewpoint);
    let mut figures: Vec<_> = desk.playback.on_scene().filter(|(it, _)| desk.sees(it.id)).collect();
    figures.sort_by_key(|(_, figure)| tokens::layer(figure));
    let all: Vec<&Figure> = figures.iter().map(|(_, figure)| *figure).collect();
    let mut plans = Plan::declared(&all);
    plans.extend(ground::plans(desk));
    for plan in &plans {
        plan.paint_ground(canvas, |template| desk.known_reach(template));
    }
    let (mut centres, mut placed, mut badges) = (Vec::new(), Vec::new(), Vec::new());
    let pointer = ui.ctx().pointer_latest_pos();
    for &(creature, figure) in &figures {
        let radius = tokens::radius(viewpoint, figure.size);
        let held = desk.panels.map.drag.as_mut().filter(|drag| drag.who.contains(&figure.id));
        let mut at = tokens::slide(
            ui.ctx(),
            figure,
            if held.is_some() { 0.0 } else { desk.settings.motion.time(1.0) },
        );
        if let Some(drag) = held.filter(|drag| drag.dropped.is_none()) {
            at += drag.by_cells;
            let goal = view.scene.place.snap(at, figure.size);
            ui.painter().circle_stroke(
                viewpoint.screen_from_map(goal),
                radius,
                (2.0, theme::ACCENT),
            );
            if drag.held == figure.id
                && drag.way.as_ref().is_none_or(|(sought, _)| sought.distance(goal) > 0.2)
            {
                drag.way =
                    Some((goal, view.scene.place.footing().route(figure.pos_in_cells, goal)));
            }
        }
        let centre = viewpoint.screen_from_map(at);
        if desk.panels.selected.contains(&figure.id) {
            ui.painter().circle_stroke(centre, radius * 1.36, (2.0, theme::TEXT));
        }
        let unseen = creature.hidden || (figure.bearing.concealed && figure.side == Side::Foes);
        placed.push(tokens::Placed {
            figure,
            centre,
            radius,
            opacity: if unseen { 0.55 } else { 1.0 },
        });
        let badge = leads(desk, figure.id)
            .then_some(icondata_mdi::MdiFlag)
            .or(creature.hidden.then_some(icondata_mdi::MdiEyeOff));
        badges.extend(badge.map(|glyph| (glyph, centre + vec2(0.85, -0.95) * radius, radius)));
        let is_at_hand = figures.len() <= MOST_HANDLES
            || pointer.is_some_and(|pointer| pointer.distance(centre) < radius + REACH)
            || desk.panels.map.drag.as_ref().is_some_and(|drag| drag.held == figure.id);
        if desk.panels.map.tool == Tool::Select && is_at_hand {
            let area = Rect::from_center_size(centre, egui::Vec2::splat(radius * 2.2));
            handle(
                ui.interact(area, ui.id().with(figure.id), Sense::CLICK | Sense::DRAG),
                desk,
                creature,
                viewpoint,
            );
        }
        centres.push((figure, centre, radius));
    }
    tokens::paint(ui.painter(), &placed, view.scale);
    for (glyph, at, radius) in badges {
        icons::paint(ui.painter(), glyph, at, radius.clamp(12.0, 22.0), theme::TEXT);
    }
    plans.iter().for_each(|plan| plan.paint_arrows(canvas, &all));
    hands::paint(ui.painter(), &centres);
    sights::paint(ui.painter(), desk, &centres);
    for (&Figure { id, .. }, centre, radius) in centres {
        let floats = desk.playback.floats.iter().filter(|float| float.over == id);
        floats.for_each(|float| tokens::float(ui.painter(), centre, radius, float, 20.0));
    }
    let drag = &mut desk.panels.map.drag;
    match drag.as_ref().filter(|drag| drag.dropped.is_none()).and_then(|drag| drag.way.as_ref()) {
        Some((_, Some(route))) => overlay::route(canvas, route),
        Some((goal, None)) => overlay::label(
            ui.painter(),
            viewpoint,
            viewpoint.screen_from_map(*goal),
            "No way on foot",
            theme::BODY,
        ),
        None => {}
    }
    if let Some(frames) = drag.as_mut().and_then(|drag| drag.dropped.as_mut()) {
        *frames += 1;
    }
    drag.take_if(|drag| {
        drag.dropped > Some(1) || (drag.dropped.is_none() && ui.ctx().dragged_id().is_none())
    });
}

fn handle(response: Response, desk: &mut Desk, creature: &CreatureView, viewpoint: Viewpoint) {
    // An area can be aimed at a creature that is not itself an answer.
    let aiming = matches!(ground::field(desk), Some(Field::Aiming(_)))
        && action_bar::answer_for(desk, creature.id).is_none()
        && !desk.extending;
    match response.interact_pointer_pos().filter(|_| aiming && response.clicked()) {
        Some(pointer) => desk.order(Order::Point(viewpoint.map_from_screen(pointer))),
        None => desk.click(creature.id, &response),
    }
    if response.drag_started_by(PointerButton::Primary) && !desk.is_solo() {
        let selected = &desk.panels.selected;
        let who =
            if selected.contains(&creature.id) { selected.clone() } else { vec![creature.id] };
        desk.panels.map.drag =
            Some(Drag { held: creature.id, who, by_cells: Vec2::ZERO, way: None, dropped: None });
    }
    let leads = leads(desk, creature.id);
    let Some(drag) = desk.panels.map.drag.as_mut().filter(|drag| drag.dropped.is_none()) else {
        response.on_hover_ui(|ui| {
            explanation::creature_ui(ui, desk, creature);
            leads.then(|| {
                ui.label(widgets::muted(
                    "Drag to move the party; hold Shift to move only this one.",
                ))
            });
        });
        return;
    };
    if let Some(moved) = response.total_drag_delta() {
        drag.by_cells = Vec2::new(moved.x, moved.y) / viewpoint.cell_in_points;
    }
    if response.drag_stopped() {
        drag.dropped = Some(0);
        let goal = |id: &CreatureId| {
            Some((*id, desk.view.position(desk.view.creature(*id)?)? + drag.by_cells))
        };
        let goals: Vec<(CreatureId, Vec2)> = drag.who.iter().filter_map(goal).collect();
        desk.order(match goals[..] {
            [(leader, to)] if leads && !desk.extending => Order::March(leader, to),
            _ => Order::Change(goals.into_iter().map(|(id, to)| (id, Change::Move(to))).collect()),
        });
    }
}
