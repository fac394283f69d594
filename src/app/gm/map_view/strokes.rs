//! What a click or a drag on the ground does with each tool.

use bevy::math::Vec2;
use bevy_egui::egui::{PointerButton, Rect, Response, Shape, StrokeKind, Ui};

use super::{fixtures, toolbar::FogShape};
use crate::{
    app::{
        board::{Canvas, overlay, terrain},
        gm::{Desk, lamp},
        input::Tool,
        theme,
    },
    map::{Form, Grid, Route, Segment, Template},
    table::{FogArea, Place, SceneOrder},
};

const BRUSH_RADIUS_IN_CELLS: f32 = 0.9;
/// Points of a stroke are at least this far apart on the screen.
const STROKE_STEP_IN_POINTS: f32 = 3.0;

pub(super) fn ui(ui: &Ui, ground: &Response, desk: &mut Desk, canvas: Canvas) {
    let (state, viewpoint) = (&mut desk.panels.map, canvas.viewpoint);
    let pointer = ground.interact_pointer_pos().map(|point| viewpoint.map_from_screen(point));
    let selecting = state.tool == Tool::Select;
    if ground.drag_started_by(PointerButton::Primary) && (!selecting || desk.extending) {
        let start = ui
            .input(|input| input.pointer.press_origin())
            .map(|point| viewpoint.map_from_screen(point));
        state.stroke = start.into_iter().collect();
    }
    let is_new = |point: &Vec2| {
        state.stroke.last().is_some_and(|last| {
            last.distance(*point) * viewpoint.cell_in_points > STROKE_STEP_IN_POINTS
        })
    };
    if let Some(point) = pointer.filter(is_new).or(pointer.filter(|_| ground.clicked())) {
        state.stroke.push(point);
    }
    let done = !ground.dragged();
    let stroke = if done { std::mem::take(&mut state.stroke) } else { state.stroke.clone() };
    desk.stagehand.ruler = None;
    let Some((&from, &to)) = stroke.first().zip(stroke.last()) else { return };

    let (painter, place, options) = (ui.painter(), &desk.view.scene.place, &state.options);
    let between =
        Rect::from_two_pos(viewpoint.screen_from_map(from), viewpoint.screen_from_map(to));
    let outline_box = || painter.rect_stroke(between, 0, (1.5, theme::TEXT), StrokeKind::Middle);
    let order = match (state.tool, options.fog) {
        (Tool::Select, _) => {
            outline_box();
            if done {
                let inside = |at: Vec2| between.contains(viewpoint.screen_from_map(at));
                let boxed = desk
                    .view
                    .creatures
                    .iter()
                    .filter(|c| desk.view.position(c).is_some_and(inside));
                desk.panels.selected = boxed.map(|creature| creature.id).collect();
            }
            return;
        }
        (Tool::Ruler, _) => {
            let ends = [from, to].map(|end| place.snap(end, 1));
            let footing = place.footing();
            let cost_in_cells = footing.total(footing.length(Segment(ends[0], ends[1])));
            let ruler = Route { cost_in_cells, points: ends.into() };
            overlay::route(canvas, &ruler);
            desk.stagehand.ruler = Some(ruler).filter(|_| !done && desk.view.is_viewing_live());
            return;
        }
        (Tool::Ping, _) => {
            return if done && desk.view.is_viewing_live() {
                desk.stagehand.ping(to)
            };
        }
        (Tool::Fog, FogShape::Room) => SceneOrder::Fog {
            area: FogArea::Room(to),
            reveal: !place.raster().contains(&place.scene.revealed, to),
        },
        (Tool::Fog, FogShape::Box) => {
            outline_box();
            SceneOrder::Fog { area: FogArea::Box(from, to), reveal: options.adding }
        }
        (Tool::Fog, FogShape::Brush) => {
            let dab = |point: &Vec2| {
                Shape::circle_filled(
                    viewpoint.screen_from_map(*point),
                    BRUSH_RADIUS_IN_CELLS * viewpoint.cell_in_points,
                    theme::TEXT.gamma_multiply(0.12),
                )
            };
            painter.extend(stroke.iter().map(dab));
            SceneOrder::Fog {
                area: FogArea::Brush { stroke, radius: BRUSH_RADIUS_IN_CELLS },
                reveal: options.adding,
            }
        }
        (Tool::Template, _) => {
            let template = template(place, options.form, from, to);
            let caught = fixtures::template(canvas, desk, template);
            let size = if template.form == Form::Box {
                (template.to - template.from).abs().max_element()
            } else {
                template.from.distance(template.to)
            };
            overlay::label(
                painter,
                viewpoint,
                viewpoint.screen_from_map(template.to),
                &canvas.scale.length(size),
                theme::BODY,
            );
            if !done || size == 0.0 {
                return;
            }
            desk.panels.selected = caught;
            SceneOrder::Templates([&place.scene.templates[..], &[template]].concat())
        }
        (Tool::Draw, _) if stroke.len() < 2 => return,
        (Tool::Draw, _) => {
            overlay::drawing(painter, viewpoint, &stroke);
            SceneOrder::Drawings([&place.scene.drawings[..], &[stroke]].concat())
        }
        (Tool::Light, _) => {
            SceneOrder::Lights([&place.scene.lights[..], &[lamp::torch(to)]].concat())
        }
        (Tool::Terrain, _) => {
            let grid = place.scene.setup.grid;
            // A quick hand leaves gaps between the points of its stroke.
            let filled = stroke.windows(2).flat_map(|pair| {
                (0..32u8).map(|step| pair[0].lerp(pair[1], f32::from(step) / 32.0))
            });
            let mut cells: Vec<[i32; 2]> =
                filled.chain([to]).map(|point| grid.cell(point)).collect();
            cells.dedup();
            let layer = options.brush.layer();
            match layer {
                Some(layer) => terrain::paint(
                    canvas,
                    &cells.iter().map(|cell| (*cell, layer)).collect(),
                    |_| 1.0,
                ),
                None => painter.extend(cells.iter().map(|cell| {
                    let centre = canvas.at(grid.centre(*cell));
                    Shape::circle_filled(
                        centre,
                        canvas.cell() / 2.0,
                        theme::VOID.gamma_multiply(0.5),
                    )
                })),
            }
            SceneOrder::Terrain(cells, layer)
        }
    };
    if done {
        desk.stage(order);
    }
}

/// On a grid, a box runs from corner to corner, and anything else a whole number of cells.
fn template(place: &Place, form: Form, from: Vec2, to: Vec2) -> Template {
    match (place.scene.setup.grid, form) {
        (Grid::None, _) => Template { form, from, to },
        (_, Form::Box) => Template { form, from: from.round(), to: to.round() },
        _ => {
            let from = place.snap(from, 1);
            Template {
                form,
                from,
                to: from + (to - from).normalize_or_zero() * from.distance(to).round(),
            }
        }
    }
}
