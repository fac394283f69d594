//! The world map on the TV, as far as the party knows it.

use bevy::math::{Rect, Vec2};
use bevy_egui::egui;

use super::hud::{Hud, SMALLEST_TEXT};
use crate::{
    app::{
        board::Viewpoint,
        painter::Painter,
        theme,
        world::{marks::Marks, picture},
    },
    map::bounds_of,
    paint::{Chart, Fog, Tint},
    table::Panorama,
    travel::{Hex, Itinerary},
};

/// How large a hex is shown, in pixels of the design.
const SMALLEST_HEX: f32 = 30.0;
const COMFORTABLE_HEX: f32 = 56.0;
const LARGEST_HEX: f32 = 104.0;
/// How far the name of a place at the edge reaches past its hex.
const NAME_OVERHANG: f32 = 50.0;

/// All that is explored if it fits well; or else the way ahead; or else what is round the party.
pub(super) fn aim(
    world: &Panorama,
    route: &Itinerary,
    clear: egui::Rect,
    unit: f32,
    turns: u8,
) -> Viewpoint {
    let (party, clear) =
        (world.party.centre(), clear.shrink2(egui::vec2(NAME_OVERHANG * unit, 0.0)));
    let fit = |hexes: &mut dyn Iterator<Item = Hex>, margin: f32| {
        let bounds = bounds_of(hexes.chain(route.hexes()).map(Hex::centre)).unwrap_or(Rect::EMPTY);
        let bounds = bounds.union(Rect::from_center_size(party, Vec2::ZERO)).inflate(margin);
        Viewpoint::fitting(bounds, clear, LARGEST_HEX * unit, turns)
    };
    let is_over = |least: f32| move |view: &Viewpoint| view.cell_in_points >= least * unit;
    Some(fit(&mut world.explored.iter(), 0.5))
        .filter(is_over(COMFORTABLE_HEX))
        .or_else(|| Some(fit(&mut world.party.around(3), 1.0)).filter(is_over(SMALLEST_HEX)))
        .unwrap_or_else(|| Viewpoint::centred(party, clear.center(), SMALLEST_HEX * unit, turns))
}

/// The picture is asked for where the view is going, and shown where it has got to.
pub(super) fn paint(
    hud: &Hud,
    painter: &mut Painter<Chart>,
    (world, route): (&Panorama, &Itinerary),
    [wanted, viewpoint]: [Viewpoint; 2],
    slowness: f32,
) {
    let ctx = hud.painter.ctx();
    let (picture, fog) = (picture(ctx, world.picture.as_ref()), Fog::Thick(world.explored.clone()));
    let chart = Chart { land: world.land.clone(), picture, fog, tint: Tint::None };
    let fresh = Some(chart).filter(|chart| painter.subject() != Some(chart));
    painter.ask(ctx, fresh, wanted, hud.page);
    hud.painter.rect_filled(hud.page.expand(2.0), 0, theme::VOID);
    painter.show(hud.painter, viewpoint);
    let marks = Marks { painter: hud.painter, viewpoint, text: SMALLEST_TEXT * hud.unit };
    let mut taken =
        marks.route(world.party, route, |day, _| ((day + 1).to_string(), theme::ACCENT));
    taken.extend(world.tale.as_ref().map(|_| hud.beneath_tale()));
    marks.names(&world.land, world.party, taken);
    marks.party(world.party, &world.trail, slowness);
}
