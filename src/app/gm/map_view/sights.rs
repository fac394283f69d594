//! Rings on the creatures that can be targeted, with the odds against them.

use std::collections::BTreeMap;

use bevy_egui::egui::{self, Align2, Painter, Pos2, Rect, vec2};

use crate::{
    app::{
        board::crowd,
        gm::{Desk, action_bar},
        theme::{self, shapes, widgets},
    },
    table::{Figure, Role},
};

/// On smaller tokens the odds would hide their neighbours.
const SMALLEST_RADIUS_FOR_ODDS: f32 = 11.0;
const ODDS: egui::Vec2 = vec2(36.0, 18.0);
const RING: f32 = 1.3;

/// Of a crowd of targets, only those that are picked get a ring. Odds are written only where they
/// hide nothing; a target's tooltip always has them.
pub(super) fn paint(painter: &Painter, desk: &Desk, tokens: &[(&Figure, Pos2, f32)]) {
    let open = action_bar::answers(desk).iter().filter(|button| button.barred.is_none());
    let buttons: BTreeMap<_, _> = open
        .filter_map(|button| match button.role {
            Role::Target(id) => Some((id, button)),
            _ => None,
        })
        .collect();
    if buttons.is_empty() {
        return;
    }
    let targets =
        tokens.iter().filter_map(|(it, at, radius)| Some((buttons.get(&it.id)?, *at, *radius)));
    let are_few = buttons.len() <= crowd::FEW;
    let face =
        |&(_, at, radius): &(_, Pos2, f32)| Rect::from_center_size(at, egui::Vec2::splat(radius));
    let mut taken: Vec<Rect> = tokens.iter().map(face).collect();
    for (button, centre, radius) in targets.filter(|(button, ..)| are_few || button.on) {
        let stroke = if button.on { (3.5, theme::ACCENT) } else { (1.5, theme::TEXT) };
        painter.circle_stroke(centre, radius * RING, stroke);
        if let Some(chance) = &button.chance
            && let Some(place) = room(centre, radius, &taken)
        {
            taken.push(place);
            let (odds, font) = (widgets::percent(chance.of_success), theme::bold(theme::SMALL));
            shapes::pill(
                painter,
                place.center(),
                Align2::CENTER_CENTER,
                &odds,
                font,
                theme::ACCENT,
            );
        }
    }
}

/// Above the token, or else upon it if it is wide enough.
fn room(centre: Pos2, radius: f32, taken: &[Rect]) -> Option<Rect> {
    let above = Align2::CENTER_BOTTOM.anchor_size(centre - vec2(0.0, radius * 1.1), ODDS);
    let is_free = !taken.iter().any(|other| other.intersects(above));
    let upon = (2.0 * radius >= ODDS.x).then(|| above.translate(vec2(0.0, ODDS.y)));
    is_free.then_some(above).or(upon).filter(|_| radius >= SMALLEST_RADIUS_FOR_ODDS)
}
