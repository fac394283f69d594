//! The world map in the GM's window, and what the pointer does on it.

use std::sync::Arc;

use bevy_egui::egui::{Align2, PointerButton, Response, Sense, Ui, vec2};

use super::{
    kit::{self, Pen},
    plan,
};
use crate::{
    app::{
        board::Viewpoint,
        gm::{Desk, action_bar, map_view::navigation},
        input::Shortcut,
        theme::{self, shapes},
        world::{
            marks::{Marks, of_threat},
            picture,
        },
    },
    paint::{Chart, Fog},
    table::{Prompt, TravelOrder},
    travel::{Hex, Land, Survey},
};

const LARGEST_FITTED_HEX: f32 = 64.0;
/// A world that would be shown smaller than this opens around the party instead.
const READABLE_HEX: f32 = 13.0;

pub(super) fn ui(ui: &mut Ui, desk: &mut Desk, land: &Arc<Land>, seconds: f32) {
    let (board, trek) = (ui.available_rect_before_wrap(), desk.trek());
    ui.set_clip_rect(board);
    let ground = ui.allocate_rect(board, Sense::CLICK | Sense::DRAG);
    let viewpoint = steer(ui, &ground, desk, land, seconds);
    let pointed = ground.hover_pos().or(ground.interact_pointer_pos());
    let pointed = pointed.map(|at| Hex::at(viewpoint.map_from_screen(at)));

    let picture = picture(ui.ctx(), desk.view.attachment(land.picture.as_ref()).as_ref());
    let (fog, tint) = (Fog::Thin(trek.explored.clone()), desk.panels.world.kit.pen.tint());
    let mut chart = Chart { land: land.clone(), picture, fog, tint };
    if desk.panels.world.kit.pen.draws() {
        drag(ui, &ground, desk, &mut chart, pointed);
    } else if let Some(hex) =
        pointed.filter(|hex| ground.clicked() && land.ground.get(*hex).is_some())
    {
        click(desk, land, hex);
    }
    if desk.pressed(Shortcut::Back) && desk.view.prompt == Prompt::Nothing {
        let state = &mut desk.panels.world;
        (state.selected, state.kit.pen, state.kit.stroke, state.plan.stops) = Default::default();
    }

    let (painter, shown) = (&mut desk.charts.gm, chart.land.clone());
    let fresh = Some(chart).filter(|chart| painter.subject() != Some(chart));
    painter.ask(ui.ctx(), fresh, viewpoint, board);
    ui.painter().rect_filled(board, 0, theme::VOID);
    painter.show(ui.painter(), viewpoint);
    if let Some(fault) = &painter.fault {
        let (words, font) = (format!("The world cannot be shown: {fault}."), theme::regular(13.0));
        shapes::pill(ui.painter(), board.center(), Align2::CENTER_CENTER, &words, font, theme::FOE);
    }
    marks(Marks { painter: ui.painter(), viewpoint, text: 13.0 }, desk, &shown, pointed);
}

fn steer(ui: &Ui, ground: &Response, desk: &mut Desk, land: &Land, seconds: f32) -> Viewpoint {
    let (board, size) = (ground.rect, land.ground.size());
    let clear = board.shrink(8.0).with_min_x(board.left() + 50.0);
    let clear = clear.with_max_y(board.bottom() - action_bar::USUAL_HEIGHT + 40.0);
    let (fits, steps) = kit::ui(ui, desk, land, board);
    let whole = Viewpoint::fitting(land.ground.bounds(), clear, LARGEST_FITTED_HEX, 0);
    let near =
        Viewpoint::centred(desk.trek().party.centre(), clear.center(), 2.0 * READABLE_HEX, 0);
    let mut viewpoint = match desk.panels.world.viewpoint {
        _ if fits => whole,
        Some((of, viewpoint)) if of == size => viewpoint,
        _ if whole.cell_in_points < READABLE_HEX => near,
        _ => whole,
    };
    if !desk.panels.world.kit.pen.draws() || !ground.dragged_by(PointerButton::Primary) {
        viewpoint.origin += ground.drag_delta();
    }
    let viewpoint = navigation::roam(ui, ground, desk, viewpoint, seconds);
    desk.panels
        .world
        .viewpoint
        .insert((size, navigation::stepped(viewpoint, steps, clear.center())))
        .1
}

fn click(desk: &mut Desk, land: &Land, hex: Hex) {
    let (trek, state) = (desk.trek(), &mut desk.panels.world);
    state.selected = Some(hex);
    match state.kit.pen {
        Pen::Party => desk.travel(TravelOrder::Put(hex)),
        Pen::Place if land.place_at(hex).is_none() => {
            let place = state.kit.place(hex);
            desk.edit_land(|land| land.places.push(place));
        }
        Pen::Travel if trek.event.is_none() => {
            if !desk.extending {
                state.plan.stops.clear();
            }
            if *state.plan.stops.last().unwrap_or(&trek.party) != hex {
                state.plan.stops.push(hex);
            }
        }
        _ => {}
    }
}

/// The chart shows the stroke as it is made, and one order is given when it ends.
fn drag(ui: &Ui, ground: &Response, desk: &mut Desk, chart: &mut Chart, pointed: Option<Hex>) {
    let is_down =
        ground.is_pointer_button_down_on() && ui.input(|input| input.pointer.primary_down());
    let (kit, land) = (&mut desk.panels.world.kit, &mut chart.land);
    let pointed = pointed.filter(|hex| !kit.stroke.is_empty() || land.ground.get(*hex).is_some());
    if is_down || ground.clicked() || ground.drag_stopped_by(PointerButton::Primary) {
        kit.stroke.extend(pointed.map(|hex| land.ground.clamp(hex)));
        kit.stroke.dedup();
    }
    if kit.stroke.is_empty() {
        return;
    }
    let order = match &mut chart.fog {
        Fog::Thin(explored) if kit.pen == Pen::Fog => {
            let (hexes, explored) = (kit.swath(land), Arc::make_mut(explored));
            hexes.iter().for_each(|hex| explored.set(hex, !kit.erases));
            Some(TravelOrder::Fog { hexes, reveal: !kit.erases })
        }
        _ => {
            let before = land.clone();
            kit.apply(Arc::make_mut(land));
            (*land != before).then(|| TravelOrder::Edit(land.clone()))
        }
    };
    if !is_down {
        kit.stroke.clear();
        order.into_iter().for_each(|order| desk.travel(order));
    }
}

fn marks(marks: Marks, desk: &mut Desk, land: &Land, pointed: Option<Hex>) {
    let (trek, survey) = (desk.trek(), Survey::of(land));
    let guided = desk.view.travel.company.outfit(Default::default()).guided;
    let look =
        |_, day: &[Hex]| (survey.worst(day).die(guided).to_string(), of_threat(survey.worst(day)));
    desk.panels.world.selected.into_iter().for_each(|hex| marks.outline(hex, theme::ACCENT));
    let camps = match plan::routes(desk) {
        Some([chosen, other]) => {
            marks.trace(&other);
            let camps = marks.route(trek.party, &chosen, look);
            desk.panels
                .world
                .plan
                .stops
                .iter()
                .for_each(|stop| marks.outline(*stop, theme::ACCENT));
            camps
        }
        // The day that an event has stopped has had its roll.
        None => marks.route(trek.party, &trek.ahead(), |number, day| match (number, &trek.event) {
            (0, Some(_)) => (String::new(), theme::MUTED),
            _ => look(number, day),
        }),
    };
    marks.names(land, trek.party, camps);
    marks.party(trek.party, &trek.trail, desk.settings.motion.time(1.0));
    let Some((hex, biome)) = pointed.and_then(|hex| Some((hex, land.ground.get(hex)?))) else {
        return;
    };
    let reach = desk.panels.world.kit.reach();
    if reach == 0 {
        marks.outline(hex, theme::TEXT);
    } else {
        let radius = (reach as f32 + 0.4) * marks.viewpoint.cell_in_points;
        marks.painter.circle_stroke(marks.at(hex), radius, (1.5, theme::TEXT));
    }
    let (threat, font) = (survey.worst(&[hex]), theme::regular(theme::SMALL));
    let at = marks.at(hex) - vec2(0.0, (reach as f32 + 0.6) * marks.viewpoint.cell_in_points + 4.0);
    let words = format!("{biome}, {}", threat.die(guided));
    shapes::pill(marks.painter, at, Align2::CENTER_BOTTOM, &words, font, theme::TEXT);
}
