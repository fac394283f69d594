//! The map in the GM's window.

mod brush;
mod delving;
mod fixtures;
mod ground;
pub(super) mod navigation;
mod pieces;
mod sights;
mod stock;
mod strokes;
mod toolbar;
mod tv_frame;

use std::collections::BTreeMap;

use bevy::math::Vec2;
use bevy_egui::egui::{self, Align2, Painter, Rect, Sense, Ui, vec2};

use super::{Desk, Scenery, bestiary};
use crate::{
    app::{
        board::{Canvas, Viewpoint, footholds, overlay, terrain, tokens},
        dice_tray,
        input::{Shortcut, Tool},
        playback::Tray,
        theme::{self, shapes, widgets},
    },
    table::{Entry, Field, Gauge, GaugeKind, Role, SceneId, Spot},
};

#[derive(Default)]
pub(super) struct State {
    /// The middle of the view, in cells.
    pub(super) centre: Vec2,
    /// Where the GM was looking in each scene, with the size of its map then.
    viewpoints: BTreeMap<SceneId, (Vec2, Viewpoint)>,
    /// The scene of the fight that is on, and the view that was left for it, if one was.
    before_fight: Option<(SceneId, Option<Viewpoint>)>,
    zoom_steps: i32,
    show_walls: bool,
    tool: Tool,
    options: toolbar::Options,
    /// The points that a tool has been dragged through.
    stroke: Vec<Vec2>,
    drag: Option<pieces::Drag>,
}

pub(super) fn ui(ui: &mut Ui, desk: &mut Desk, camera: &mut Viewpoint, scenery: &Scenery) {
    let board = ui.available_rect_before_wrap();
    ui.set_clip_rect(board);
    let (view, place) = (desk.view, &desk.view.scene.place);
    let ground = ui.allocate_rect(board, Sense::CLICK | Sense::DRAG);
    *camera = navigation::steer(ui, &ground, desk, scenery.time.delta_secs());
    let (viewpoint, painter) = (*camera, ui.painter().clone());

    let grid = (view.scene.drawn_grid(), place.map().size);
    overlay::grid(&painter, viewpoint, board, grid, |spot| desk.knows_place(spot));
    if desk.panels.map.show_walls {
        overlay::walls(&painter, viewpoint, place.map());
    }
    let canvas = Canvas {
        uncovered: board,
        painter: &painter,
        viewpoint,
        grid: place.scene.setup.grid,
        size: place.map().size,
        scale: view.scale,
        text: theme::SMALL + 1.0,
    };
    terrain::paint(canvas, &place.scene.terrain, |_| 1.0);
    if let Some(Field::Footholds(reachable)) = ground::field(desk) {
        footholds::paint(canvas, reachable);
    }
    place.scene.drawings.iter().for_each(|stroke| overlay::drawing(&painter, viewpoint, stroke));
    if !desk.is_solo() {
        stock::ui(ui, desk, viewpoint);
    }
    match view.delve {
        Some(_) => delving::ui(ui, &ground, desk, canvas),
        None => fixtures::ui(ui, desk, canvas),
    }
    pieces::ui(ui, desk, canvas);
    ground::ui(canvas, &ground, desk);
    strokes::ui(ui, &ground, desk, canvas);
    tv_frame::ui(ui, desk, viewpoint);
    drop_ui(ui, desk, board, viewpoint);
    for (at, progress) in desk.stagehand.pings.iter().filter(|_| view.is_viewing_live()) {
        overlay::ping(&painter, viewpoint, *at, *progress);
    }
    let can_go_back =
        view.menu().is_some_and(|menu| menu.buttons.iter().any(|button| button.role == Role::Back));
    if desk.pressed(Shortcut::Back) && !can_go_back {
        desk.panels.selected.clear();
        desk.panels.map.tool = Tool::Select;
    }
    if !desk.is_solo() {
        toolbar::ui(ui, desk, board);
    }
    dice(&painter, desk, scenery, board);
    if let Some(progress) =
        scenery.errands.is_reading().then_some(0.03).or(scenery.backdrops.progress(place.map()))
    {
        loading(&painter, board.center(), progress);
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
        tokens::radius(viewpoint, 1).max(16.0),
        entry.icon,
        bestiary::side_of(&entry),
        true,
    );
    let cell = desk.view.scene.place.snap(viewpoint.map_from_screen(pointer), 1);
    if board.contains(pointer) {
        ui.painter().circle_stroke(
            viewpoint.screen_from_map(cell),
            tokens::radius(viewpoint, 1),
            (2.0, theme::ACCENT),
        );
        if ui.input(|input| input.pointer.any_released()) {
            desk.order(desk.panels.bestiary.add(&entry, Spot::At(cell)));
        }
    }
    Some(())
}

pub(super) fn dice(painter: &Painter, desk: &Desk, scenery: &Scenery, board: Rect) -> Option<()> {
    let tray = desk.playback.latest?;
    let picture = if tray == Tray::Open { scenery.trays.open } else { scenery.trays.secret };
    let showing = desk.playback.on(tray)?;
    let text = theme::SMALL + 1.0;
    let corner = board.right_top() + vec2(-14.0, dice_tray::height(showing, text) - 8.0);
    let roller = showing
        .throw
        .who
        .and_then(|who| desk.view.creature(who))
        .map(|roller| roller.name.as_str());
    dice_tray::paint(painter, picture, showing, roller, corner, text);
    Some(())
}

fn loading(painter: &Painter, centre: egui::Pos2, progress: f32) {
    let words = format!("Unrolling the map: {}", widgets::percent(progress.into()));
    painter.rect_filled(
        Rect::from_center_size(centre, vec2(280.0, 64.0)),
        theme::ROUNDING,
        theme::PANEL,
    );
    painter.text(
        centre - vec2(0.0, 10.0),
        Align2::CENTER_CENTER,
        words,
        theme::regular(15.0),
        theme::TEXT,
    );
    let gauge = Gauge {
        label: "",
        kind: GaugeKind::Points,
        now: (progress * 100.0) as i32,
        most: Some(100),
        public: false,
    };
    shapes::bar(
        painter,
        Rect::from_center_size(centre + vec2(0.0, 15.0), vec2(240.0, 8.0)),
        &gauge,
        theme::ACCENT,
    );
}
