//! One frame of the players' view.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Painter};

use super::{
    Spotlight, Stagehand, TvControls,
    framing::{Frame, Lens},
    hud::{Hud, SMALLEST_TEXT},
    pieces, turning, world,
};
use crate::{
    app::{
        board::{Backdrops, Canvas, Viewpoint, overlay, terrain, tokens, turned},
        dice_tray::{self, TrayPictures},
        painter,
        playback::Playback,
        settings::Preferences,
        theme::{self, icons},
    },
    paint::Chart,
    table::{CreatureId, Panorama, Side, TvView},
};

/// Sizes are given for a screen of this many pixels, and scaled to the real one.
const DESIGN_SIZE: egui::Vec2 = egui::vec2(1920.0, 1080.0);
/// Some TVs crop this share of each edge.
const MARGIN: f32 = 0.05;
const GLIDE_SECONDS: f32 = 0.6;
/// How brightly terrain is shown where it is explored but out of sight.
const REMEMBERED_LIGHT: f32 = 0.45;

#[derive(SystemParam)]
pub(super) struct Show<'w, 's> {
    pub(super) stagehand: ResMut<'w, Stagehand>,
    pub(super) preferences: Res<'w, Preferences>,
    pub(super) tv: TvControls<'w, 's>,
    playback: Option<Res<'w, Playback>>,
    backdrops: Res<'w, Backdrops>,
    trays: Res<'w, TrayPictures>,
}

impl Show<'_, '_> {
    pub(super) fn inch_in_pixels(&self) -> Option<f32> {
        self.preferences
            .calibration
            .inch_in_pixels(self.tv.resolution(self.preferences.tv_monitor.as_ref())?)
    }

    /// Everything is laid out as if the panels faced the bottom edge, and turned at the end.
    pub(super) fn paint(
        &self,
        ctx: &egui::Context,
        camera: &mut Viewpoint,
        inch: Option<f32>,
        chart: &mut painter::Painter<Chart>,
    ) -> Option<Frame> {
        let (screen, layer) = (ctx.viewport_rect(), egui::LayerId::background());
        let facing = self.preferences.tv_facing as u8;
        let page =
            egui::Rect::from_center_size(screen.center(), turned(screen.size(), facing).abs());
        let painter = Painter::new(ctx.clone(), layer, screen.union(page));
        let unit = (screen.size() / DESIGN_SIZE).min_elem().max(0.1);
        let hud = Hud {
            painter: &painter,
            page,
            safe: page.shrink2(page.size() * MARGIN),
            unit,
            shown: !self.preferences.tv_bare,
        };
        let turns = self.preferences.tv_turns % 4;

        let frame = self.playback.as_ref().and_then(|playback| {
            let view = &playback.players;
            if let Some(world) = &view.world {
                self.paint_world(&hud, playback, world, chart, (4 + turns - facing) % 4);
                return None;
            }
            let lens = Lens {
                centre: page.center(),
                clear: hud.clear_area(view),
                height: screen.height(),
                inch,
                turns: (4 + turns - facing) % 4,
            };
            let wanted = lens.aim(view, self.stagehand.gm_view);
            let locked = matches!(view.ground.tv, TvView::Locked { .. });
            let seconds = if locked { 0.0 } else { self.preferences.motion.time(GLIDE_SECONDS) };
            let glide = |axis: u8, value| {
                theme::eased(ctx, egui::Id::new((view.ground.scene, axis)), value, seconds)
            };
            let centre = wanted.map_from_screen(page.center());
            let (centre, cell) = (
                Vec2::new(glide(0, centre.x), glide(1, centre.y)),
                glide(2, wanted.cell_in_points / screen.height()),
            );
            let cell_in_points = inch.unwrap_or(cell * screen.height());
            *camera = Viewpoint::centred(centre, screen.center(), cell_in_points, turns);
            self.paint_table(
                &hud,
                playback,
                Viewpoint::centred(centre, page.center(), cell_in_points, lens.turns),
            );
            Some(Frame { cells: camera.cells_in(screen), cell })
        });
        let is_ready = |playback: &Playback| {
            playback.players.world.is_some()
                || (self.backdrops.progress(playback.shown.live.place.map()).is_none()
                    && !playback.players.ground.shroud.explored.is_empty())
        };
        if self.stagehand.curtain || !self.playback.as_deref().is_some_and(is_ready) {
            painter.rect_filled(page.expand(2.0), 0, theme::VOID);
            icons::paint(
                &painter,
                icondata_mdi::MdiTorch,
                page.center(),
                160.0 * unit,
                theme::ACCENT,
            );
        }
        // A handout can be shown in front of the curtain.
        if let Some(playback) = &self.playback {
            let is_foe = |id: &CreatureId| {
                playback.players.figures.iter().any(|f| f.id == *id && f.side == Side::Foes)
            };
            let learned = playback
                .revealed
                .filter(|id| is_foe(id) && !playback.is_behind() && !self.stagehand.curtain);
            let learned = learned.map(Spotlight::Sheet);
            self.stagehand
                .spotlight
                .iter()
                .chain(&learned)
                .take(1)
                .for_each(|spotlight| hud.spotlight(playback, spotlight));
        }
        turning::turn_layer(ctx, layer, screen.center(), facing);
        frame
    }

    fn paint_world(
        &self,
        hud: &Hud,
        playback: &Playback,
        world: &Panorama,
        chart: &mut painter::Painter<Chart>,
        turns: u8,
    ) {
        let (route, motion) =
            (self.stagehand.route.as_ref().unwrap_or(&world.ahead), self.preferences.motion);
        let wanted = world::aim(world, route, hud.clear_area(&playback.players), hud.unit, turns);
        let glide = |axis: u8, value| {
            theme::eased(
                hud.painter.ctx(),
                egui::Id::new(("world", axis)),
                value,
                motion.time(GLIDE_SECONDS),
            )
        };
        let origin = egui::pos2(glide(0, wanted.origin.x), glide(1, wanted.origin.y));
        let viewpoint =
            Viewpoint { origin, cell_in_points: glide(2, wanted.cell_in_points), turns };
        world::paint(hud, chart, (world, route), [wanted, viewpoint], motion.time(1.0));
        self.paint_panels(hud, playback);
    }

    fn paint_table(&self, hud: &Hud, playback: &Playback, viewpoint: Viewpoint) {
        let (painter, view, stagehand) = (hud.painter, &playback.players, &self.stagehand);
        let ground = &view.ground;
        overlay::grid(painter, viewpoint, hud.page, (ground.grid, ground.size), |spot| {
            ground.is_explored(spot)
        });
        let text = SMALLEST_TEXT * hud.unit;
        let canvas = Canvas {
            uncovered: hud.clear_area(view),
            painter,
            viewpoint,
            grid: ground.grid,
            size: ground.size,
            scale: view.scale,
            text,
        };
        let vision = &ground.shroud.vision;
        terrain::paint(canvas, &ground.terrain, |spot| {
            if vision.raster.contains(&vision.seen, spot) { 1.0 } else { REMEMBERED_LIGHT }
        });
        ground
            .portals
            .iter()
            .for_each(|(span, state)| overlay::portal(painter, viewpoint, *span, *state));
        ground.drawings.iter().for_each(|stroke| overlay::drawing(painter, viewpoint, stroke));

        let placed = pieces::paint(canvas, playback, stagehand, self.preferences.motion.time(1.0));
        stagehand.ruler.iter().for_each(|ruler| overlay::route(canvas, ruler));
        stagehand
            .pings
            .iter()
            .for_each(|(at, progress)| overlay::ping(painter, viewpoint, *at, *progress));
        stagehand.pad.paint(hud, view, viewpoint);
        for float in playback.floats.iter().filter(|float| !float.secret) {
            if let Some((_, centre, radius)) = placed.iter().find(|(f, ..)| f.id == float.over) {
                tokens::float(painter, *centre, *radius, float, 54.0 * hud.unit);
            }
        }
        self.paint_panels(hud, playback);
    }

    /// With the party's options and the dice.
    fn paint_panels(&self, hud: &Hud, playback: &Playback) {
        let (painter, view) = (hud.painter, &playback.players);
        hud.paint(view);
        if let Some(highlighted) = self.stagehand.pad.highlighted(view) {
            hud.options(view, highlighted);
        }
        if let Some(showing) =
            playback.open.as_ref().filter(|showing| hud.shown || showing.progress < 1.0)
        {
            let corner = egui::pos2(hud.safe.right(), hud.page.center().y + 90.0 * hud.unit);
            let roller = view
                .figures
                .iter()
                .find(|figure| Some(figure.id) == showing.throw.who)
                .map(|figure| figure.name.as_str());
            dice_tray::paint(
                painter,
                self.trays.open,
                showing,
                roller,
                corner,
                SMALLEST_TEXT * hud.unit,
            );
        }
    }
}
