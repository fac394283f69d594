//! Panning and zooming.

use bevy::math::Vec2;
use bevy_egui::egui::{self, PointerButton, Rect, Response, Ui, vec2};
use icondata_mdi as mdi;

use crate::{
    app::{
        board::Viewpoint,
        gm::{Desk, action_bar, tv_menu},
        input::{Direction, Shortcut, Tool},
        theme,
    },
    map::bounds_of,
    table::View,
};

const PAN_POINTS_PER_SECOND: f32 = 700.0;
const ZOOM_STEP: f32 = 1.25;
const ZOOM_PER_SCROLLED_POINT: f32 = 0.004;
const LARGEST_FITTED_CELL: f32 = 72.0;
/// In cells smaller than this, tokens hide behind their own badges.
const READABLE_CELL: f32 = 32.0;
/// A fight that begins in cells smaller than this is brought closer.
const TINY_CELL: f32 = 24.0;
/// A tall window shows this many rows of cells round a player alone.
const ROWS_FOLLOWED: f32 = 18.0;
const CELLS_ROUND_A_FIGHT: f32 = 4.0;
const SECONDS_TO_FOLLOW: f32 = 0.4;

/// The cells of those who still stand, and a few round them.
fn fight_in(view: &View) -> Option<bevy::math::Rect> {
    let standing = view.creatures.iter().filter(|it| it.card.condition.is_standing() && !it.hidden);
    Some(bounds_of(standing.filter_map(|it| view.position(it)))?.inflate(CELLS_ROUND_A_FIGHT))
}

/// The GM's view closes in on a fight as it begins, and goes back when it is over.
fn heed_fight(desk: &mut Desk, now: Viewpoint, clear: Rect) -> Viewpoint {
    let (view, before) = (desk.view, &mut desk.panels.map.before_fight);
    let scene = view.scene.place.id;
    match (view.conflict.round(), *before) {
        (Some(_), None) if view.is_viewing_live() => {
            let closer =
                fight_in(view).map(|it| Viewpoint::fitting(it, clear, 1.5 * READABLE_CELL, 0));
            let cell = now.cell_in_points;
            let gain_worth_moving = if cell < TINY_CELL { 1.0 } else { 1.35 };
            let closer = closer.filter(|it| it.cell_in_points > gain_worth_moving * cell);
            *before = Some((scene, closer.map(|_| now)));
            closer.unwrap_or(now)
        }
        (None, Some((fought_on, earlier))) => {
            *before = None;
            earlier.filter(|_| fought_on == scene).unwrap_or(now)
        }
        _ => now,
    }
}

/// For a player alone on a large map: a view that keeps up with those who still stand.
fn following(ui: &Ui, desk: &Desk, clear: Rect) -> Option<Viewpoint> {
    let (fight, seconds) = (fight_in(desk.view)?, desk.settings.motion.time(SECONDS_TO_FOLLOW));
    let closest =
        Viewpoint::fitting(fight, clear, READABLE_CELL.max(clear.height() / ROWS_FOLLOWED), 0);
    let eased = |name, to| theme::eased(ui.ctx(), ui.id().with(("follow", name)), to, seconds);
    let centre = Vec2::new(eased("x", fight.center().x), eased("y", fight.center().y));
    Some(Viewpoint::centred(centre, clear.center(), eased("cell", closest.cell_in_points), 0))
}

pub(super) fn steer(ui: &Ui, ground: &Response, desk: &mut Desk, seconds: f32) -> Viewpoint {
    let (place, board) = (&desk.view.scene.place, ground.rect);
    let clear =
        board.with_max_y(board.bottom() - action_bar::USUAL_HEIGHT).with_min_x(board.left() + 44.0);
    let remembered =
        desk.panels.map.viewpoints.get(&place.id).filter(|(size, _)| *size == place.map().size);
    let whole = Viewpoint::fitting(place.map().bounds(), clear.shrink(4.0), LARGEST_FITTED_CELL, 0);
    let is_large = whole.cell_in_points < READABLE_CELL || desk.view.delve.is_some();
    let follows = remembered.is_none() && desk.is_solo() && is_large;
    let followed = follows.then(|| following(ui, desk, clear)).flatten();
    let mut viewpoint = remembered.map(|(_, viewpoint)| *viewpoint).or(followed).unwrap_or(whole);
    if !desk.is_solo() {
        viewpoint = heed_fight(desk, viewpoint, clear);
    }

    // The left button belongs to the tool in hand, if there is one.
    let left_is_free = desk.panels.map.tool == Tool::Select
        && desk.panels.map.stroke.is_empty()
        && !desk.extending;
    if left_is_free || !ground.dragged_by(PointerButton::Primary) {
        viewpoint.origin += ground.drag_delta();
    }
    for way in Direction::ALL {
        if desk.extending && desk.pressed(Shortcut::Pan(way)) {
            tv_menu::shift(desk, way.offset());
        }
    }
    viewpoint = roam(ui, ground, desk, viewpoint, seconds);
    let state = &mut desk.panels.map;
    viewpoint = stepped(viewpoint, std::mem::take(&mut state.zoom_steps), clear.center());
    state.centre = viewpoint.map_from_screen(clear.center());
    // Until it is moved, the view keeps up with the fight and with the window's size.
    if viewpoint == followed.unwrap_or(whole) {
        state.viewpoints.remove(&place.id);
    } else {
        state.viewpoints.insert(place.id, (place.map().size, viewpoint));
    }
    if desk.view.is_viewing_live() {
        desk.stagehand.gm_view = Some(viewpoint.cells_in(clear));
    }
    viewpoint
}

/// The view after the arrow keys and the wheel have moved it.
pub fn roam(
    ui: &Ui,
    ground: &Response,
    desk: &Desk,
    mut viewpoint: Viewpoint,
    seconds: f32,
) -> Viewpoint {
    for way in Direction::ALL {
        if !desk.extending && desk.keys.is_some_and(|keys| keys.pressed(&Shortcut::Pan(way))) {
            viewpoint.origin -=
                vec2(way.offset().x, way.offset().y) * PAN_POINTS_PER_SECOND * seconds.min(0.1);
            ui.ctx().request_repaint();
        }
    }
    let factor = ui.input(|input| {
        input.zoom_delta() * (input.smooth_scroll_delta().y * ZOOM_PER_SCROLLED_POINT).exp()
    });
    let pointer =
        ui.ctx().pointer_latest_pos().filter(|_| ground.contains_pointer() && factor != 1.0);
    pointer.map_or(viewpoint, |pointer| viewpoint.zoomed(factor, pointer))
}

/// Returns whether to show the whole map, and how many steps to zoom in.
pub fn zoom_ui(ui: &mut Ui, desk: &Desk, side: f32) -> (bool, i32) {
    let [fits, closer, farther] = [
        (mdi::MdiFitToScreen, Shortcut::Fit, "Show the whole map"),
        (mdi::MdiMagnifyPlus, Shortcut::ZoomIn, "Zoom in"),
        (mdi::MdiMagnifyMinus, Shortcut::ZoomOut, "Zoom out"),
    ]
    .map(|(glyph, shortcut, what)| desk.tool(ui, glyph, shortcut, what, side, false));
    (fits, i32::from(closer) - i32::from(farther))
}

pub fn stepped(viewpoint: Viewpoint, steps: i32, around: egui::Pos2) -> Viewpoint {
    if steps == 0 { viewpoint } else { viewpoint.zoomed(ZOOM_STEP.powi(steps), around) }
}
