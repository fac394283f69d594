//! The creatures on the TV, with what they have declared and what the party is choosing.

use bevy_egui::egui::Pos2;

use super::Stagehand;
use crate::{
    app::{
        board::{
            Canvas, footholds, hands,
            sketches::{self, Plan},
            tokens,
        },
        playback::Playback,
    },
    table::{Field, Figure},
};

/// Returns each figure with its token's middle and radius.
pub(super) fn paint<'a>(
    canvas: Canvas,
    playback: &'a Playback,
    stagehand: &Stagehand,
    slowness: f32,
) -> Vec<(&'a Figure, Pos2, f32)> {
    let (view, painter) = (&playback.players, canvas.painter);
    let reach = |template| playback.shown.known_reach(template);
    let mut figures: Vec<&Figure> = view.figures.iter().collect();
    figures.sort_by_key(|figure| tokens::layer(figure));

    let options = if playback.is_behind() { &[] } else { &view.options[..] };
    let field = view.field().filter(|_| !playback.is_behind());
    match field {
        Some(Field::Footholds(reachable)) => footholds::paint(canvas, reachable),
        Some(field @ Field::Aiming(aiming)) => {
            let aim = stagehand.pad.cursor.or(stagehand.aim).and_then(|at| field.point(at));
            for template in aim.into_iter().flat_map(|at| aiming.templates(at)) {
                sketches::area(canvas, template.origin(), &reach(template));
            }
        }
        None => {}
    }
    let pointed = stagehand.pad.highlighted(view);
    let weighed =
        options.iter().enumerate().filter(|(i, o)| o.role.is_sketched(o.on) || pointed == Some(*i));
    let weighed: Vec<_> = weighed.map(|(_, option)| &option.sketches[..]).collect();
    let acting = figures.iter().find(|figure| figure.acting).map(|figure| figure.pos_in_cells);
    let mut plans = Plan::declared(&figures);
    plans.extend(Plan::weighed(&weighed, acting));
    plans.iter().for_each(|plan| plan.paint_ground(canvas, reach));

    let place = |figure: &'a Figure| {
        let at = tokens::slide(painter.ctx(), figure, slowness);
        (figure, canvas.at(at), tokens::radius(canvas.viewpoint, figure.size))
    };
    let placed: Vec<_> = figures.iter().copied().map(place).collect();
    let drawn = placed.iter().filter(|(figure, ..)| !figure.miniature);
    let drawn = drawn.map(|&(figure, centre, radius)| tokens::Placed {
        figure,
        centre,
        radius,
        opacity: 1.0,
    });
    tokens::paint(painter, &drawn.collect::<Vec<_>>(), view.scale);
    plans.iter().for_each(|plan| plan.paint_arrows(canvas, &figures));
    hands::paint(painter, &placed);
    if let Some(foothold) = field.zip(stagehand.pad.cursor).and_then(|(all, at)| all.foothold(at)) {
        footholds::pointed(canvas, foothold);
    }
    placed
}
