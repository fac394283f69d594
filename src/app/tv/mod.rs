//! The players' window. It is drawn from the players' view, and never reads the GM's.

mod hud;
mod window;

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};
use bevy_egui::{EguiContext, egui};
pub use window::{TvControls, TvOpen};

use super::{
    board::{Viewpoint, overlay, tokens},
    dice_tray::{self, TrayPictures},
    playback::Playback,
    settings::Preferences,
    theme::{self, icons},
};
use crate::table::PlayersView;

/// Sizes are given for a screen this many pixels high, and scaled to the real one.
const DESIGN_SIZE: egui::Vec2 = egui::vec2(1920.0, 1080.0);
/// The smallest writing that can be read from three metres.
const SMALLEST_TEXT: f32 = 28.0;
/// Some TVs crop this share of each edge.
const MARGIN: f32 = 0.05;
const LARGEST_CELL: f32 = 96.0;
/// How much map is shown around the creatures, in cells.
const ELBOW_ROOM: f32 = 2.0;
const GLIDE_SECONDS: f32 = 0.6;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(window::plugin).add_systems(TvPass, show);
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct TvPass;

#[derive(Component)]
struct TvCamera;

fn show(
    camera: Single<(&mut EguiContext, &mut Viewpoint), With<TvCamera>>,
    playback: Option<Res<Playback>>,
    trays: Res<TrayPictures>,
    preferences: Res<Preferences>,
) {
    let (mut context, mut viewpoint) = camera.into_inner();
    let Some(ctx) = theme::ready(&mut context) else { return };
    let (screen, painter) = (ctx.viewport_rect(), ctx.layer_painter(egui::LayerId::background()));
    let unit = (screen.size() / DESIGN_SIZE).min_elem().max(0.1);
    let Some(playback) = playback else {
        icons::paint(
            &painter,
            icondata_mdi::MdiTorch,
            screen.center(),
            160.0 * unit,
            theme::ACCENT,
        );
        return;
    };
    let (view, motion) = (&playback.players, preferences.motion);
    let safe = screen.shrink2(screen.size() * MARGIN);
    let hud = hud::Hud { painter: &painter, safe, unit };

    let wanted = framing(view, hud.clear_area(view), unit);
    let centre = wanted.map_from_screen(screen.center());
    let glide = |name: &str, value| {
        ctx.animate_value_with_time(egui::Id::new(name), value, motion.time(GLIDE_SECONDS))
    };
    let centre = Vec2::new(glide("x", centre.x), glide("y", centre.y));
    *viewpoint = Viewpoint::centred(
        centre,
        screen.center(),
        glide("scale", wanted.cell_in_points / unit) * unit,
    );

    if view.ground.has_picture {
        overlay::grid(&painter, *viewpoint, view.ground.size);
    }
    view.ground
        .portals
        .iter()
        .for_each(|(portal, open)| overlay::portal(&painter, *viewpoint, *portal, *open));
    let radius = tokens::radius(*viewpoint);
    let mut figures: Vec<_> = view.figures.iter().collect();
    figures.sort_by_key(|figure| (figure.condition.is_standing(), figure.acting));
    let place = |figure| {
        viewpoint.screen_from_map(tokens::slide(&ctx, figure, motion.time(tokens::SLIDE_SECONDS)))
    };
    figures.iter().for_each(|figure| tokens::token(&painter, place(figure), radius, figure));
    hud.paint(view);
    for float in playback.floats.iter().filter(|float| !float.secret) {
        if let Some(figure) = view.figures.iter().find(|figure| figure.id == float.over) {
            tokens::float(&painter, place(figure), radius, float, 54.0 * unit);
        }
    }
    if let Some(showing) = &playback.open {
        let corner = egui::pos2(safe.right(), screen.center().y + 90.0 * unit);
        dice_tray::paint(&painter, trays.open, showing, corner, SMALLEST_TEXT * unit);
    }
}

/// The creatures with some room around them, or the whole map if there are none.
fn framing(view: &PlayersView, area: egui::Rect, unit: f32) -> Viewpoint {
    let spots = view
        .figures
        .iter()
        .map(|figure| Rect::from_center_half_size(figure.pos_in_cells, Vec2::splat(ELBOW_ROOM)));
    let cells = spots.reduce(|all, spot| all.union(spot));
    Viewpoint::fitting(
        cells.unwrap_or(Rect::from_corners(Vec2::ZERO, view.ground.size)),
        area,
        LARGEST_CELL * unit,
    )
}
