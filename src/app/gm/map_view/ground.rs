//! What the pending decision draws on the map, and what the pointer finds on bare ground.

use bevy::math::Vec2;
use bevy_egui::egui::{Align2, Response, vec2};

use super::fixtures;
use crate::{
    app::{
        board::{
            Canvas, footholds,
            sketches::{self, Plan},
            terrain,
        },
        gm::Desk,
        input::Tool,
        theme::{self, shapes},
    },
    table::{Field, Menu, Order, Sketch},
};

fn menu<'a>(desk: &Desk<'a>) -> Option<&'a Menu> {
    desk.view.menu().filter(|_| desk.view.is_viewing_live() && !desk.playback.is_behind())
}

/// Where a click on the map would answer the decision.
pub(super) fn field<'a>(desk: &Desk<'a>) -> Option<&'a Field> {
    let buttons = menu(desk).filter(|_| desk.panels.map.tool == Tool::Select)?.buttons.iter();
    buttons.filter(|button| button.barred.is_none()).find_map(|button| button.field.as_deref())
}

/// The sketches of the choices that are picked or pointed at.
pub(super) fn plans<'a>(desk: &Desk<'a>) -> Vec<Plan<'a>> {
    let buttons = menu(desk).into_iter().flat_map(|menu| &menu.buttons).enumerate();
    let shown =
        buttons.filter(|(i, b)| b.role.is_sketched(b.on) || desk.panels.pointed == Some(*i));
    let sketches: Vec<_> = shown.map(|(_, button)| &button.sketches[..]).collect();
    Plan::weighed(&sketches, desk.view.acting().and_then(|acting| desk.view.position(acting)))
}

/// One lies on the map with its odds, which the area at the pointer must not cover.
fn is_area_placed(desk: &Desk) -> bool {
    let buttons = menu(desk).into_iter().flat_map(|menu| &menu.buttons);
    let mut drawn = buttons.filter(|it| it.role.is_sketched(it.on)).flat_map(|it| &it.sketches);
    drawn.any(|sketch| matches!(sketch, Sketch::Area(_)))
}

pub(super) fn ui(canvas: Canvas, ground: &Response, desk: &mut Desk) {
    desk.stagehand.aim = None;
    let pointer = ground.ctx.pointer_latest_pos().filter(|_| ground.contains_pointer());
    let Some(pointer) = pointer.map(|point| canvas.viewpoint.map_from_screen(point)) else {
        return;
    };
    let is_bare = ground.hovered() && !ground.dragged();
    match field(desk) {
        Some(field @ Field::Aiming(aiming)) => {
            desk.stagehand.aim = field.point(pointer);
            for template in desk.stagehand.aim.into_iter().flat_map(|at| aiming.templates(at)) {
                if is_area_placed(desk) {
                    sketches::area_rim(canvas, &desk.known_reach(template));
                } else {
                    fixtures::template(canvas, desk, template);
                }
            }
        }
        Some(field) if is_bare => {
            field.foothold(pointer).into_iter().for_each(|at| footholds::pointed(canvas, at))
        }
        _ => {}
    }
    if is_bare
        && matches!(desk.panels.map.tool, Tool::Select | Tool::Terrain)
        && desk.knows_place(pointer)
    {
        name_terrain(canvas, desk, pointer);
    }
    // A click out of reach is left to clear the selection.
    if ground.clicked() && field(desk).is_some_and(|field| field.point(pointer).is_some()) {
        desk.order(Order::Point(pointer));
    }
}

fn name_terrain(canvas: Canvas, desk: &Desk, pointer: Vec2) {
    let here = desk.view.scene.place.footing().terrain_at(pointer);
    let words = terrain::describe(here, canvas.scale).join(" · ");
    let centre = canvas.at(canvas.grid.centre(canvas.grid.cell(pointer)));
    let (at, font) = (centre + vec2(0.0, canvas.cell() * 0.5 + 14.0), theme::regular(canvas.text));
    if !words.is_empty() {
        shapes::pill(canvas.painter, at, Align2::CENTER_TOP, &words, font, theme::TEXT);
    }
}
