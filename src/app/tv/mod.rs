//! The players' window. It is drawn from the players' view, and never reads the GM's.

mod awake;
mod framing;
mod gamepad;
mod hud;
mod pieces;
mod scene;
mod turning;
mod window;
mod world;

use bevy::{camera::visibility::RenderLayers, ecs::schedule::ScheduleLabel, prelude::*};
use bevy_egui::{EguiContext, EguiPrimaryContextPass, PrimaryEguiContext, egui};
pub use framing::Frame;
use leafwing_input_manager::prelude::ActionState;
pub use window::{TvControls, TvOpen};

use super::{
    AppSystems, GM_LAYER, PLAYERS_LAYER, Screen,
    board::{Viewpoint, overlay::PING_SECONDS},
    input::{Focus, Shortcut},
    playback::Playback,
    settings::Preferences,
    theme,
    wake::Awake,
    world::Charts,
};
use crate::{
    map::Route,
    table::{CreatureId, Handout, Side},
    travel::Itinerary,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stagehand>()
        .add_plugins((window::plugin, awake::plugin, gamepad::plugin))
        .add_systems(OnExit(Screen::Table), |mut stagehand: ResMut<Stagehand>| {
            *stagehand = default()
        })
        .add_systems(
            Update,
            (obey_keys.run_if(resource_exists::<Playback>), swap_layer, age_pings)
                .chain()
                .in_set(AppSystems::Show),
        )
        .add_systems(TvPass, show_on_tv)
        .add_systems(EguiPrimaryContextPass, show_in_main_window.run_if(is_mirroring));
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct TvPass;

#[derive(Component)]
struct TvCamera;

/// What the GM is doing with the TV just now. None of it is saved or undone.
#[derive(Resource, Default)]
pub struct Stagehand {
    pub curtain: bool,
    pub spotlight: Option<Spotlight>,
    /// The GM's own window shows the players' view.
    pub mirror: bool,
    /// Each with its progress, from 0 to 1.
    pub pings: Vec<(Vec2, f32)>,
    pub ruler: Option<Route>,
    /// A journey that the party is weighing up.
    pub route: Option<Itinerary>,
    /// Where the GM is aiming an area.
    pub aim: Option<Vec2>,
    /// The cells in the GM's view, when it was last on the live scene.
    pub gm_view: Option<Rect>,
    /// The hero that the GM has selected.
    pub hero: Option<CreatureId>,
    /// What the players were last shown.
    pub frame: Option<Frame>,
    pad: gamepad::Pad,
}

#[derive(Clone, PartialEq)]
pub enum Spotlight {
    Handout(Handout),
    Sheet(CreatureId),
    /// What the acting hero can do.
    Options,
}

impl Stagehand {
    pub fn ping(&mut self, pos_in_cells: Vec2) {
        self.pings.push((pos_in_cells, 0.0));
    }

    pub fn toggle(&mut self, spotlight: Spotlight) {
        self.spotlight = Some(spotlight).filter(|new| self.spotlight.as_ref() != Some(new));
    }
}

pub fn is_mirroring(stagehand: Res<Stagehand>) -> bool {
    stagehand.mirror
}

/// These keys work whichever view the GM's window has.
fn obey_keys(
    keys: Single<&ActionState<Shortcut>>,
    playback: Res<Playback>,
    mut stagehand: ResMut<Stagehand>,
    mut preferences: ResMut<Preferences>,
) {
    let pressed = |shortcut| keys.just_pressed(&shortcut);
    stagehand.curtain ^= pressed(Shortcut::Curtain);
    stagehand.mirror ^=
        pressed(Shortcut::PlayersView) || (stagehand.mirror && pressed(Shortcut::Back));
    preferences.muted ^= pressed(Shortcut::Mute);
    if pressed(Shortcut::ShowOptions) {
        stagehand.toggle(Spotlight::Options);
    }
    if pressed(Shortcut::ShowSheet) {
        let party = playback.players.figures.iter().filter(|figure| figure.side == Side::Party);
        let hero = party.min_by_key(|figure| (Some(figure.id) != stagehand.hero, !figure.acting));
        hero.into_iter().for_each(|hero| stagehand.toggle(Spotlight::Sheet(hero.id)));
    }
}

fn swap_layer(
    stagehand: Res<Stagehand>,
    mut layer: Single<&mut RenderLayers, With<PrimaryEguiContext>>,
) {
    layer.set_if_neq(if stagehand.mirror { PLAYERS_LAYER } else { GM_LAYER });
}

fn age_pings(mut stagehand: ResMut<Stagehand>, time: Res<Time>, mut awake: ResMut<Awake>) {
    stagehand.pings.retain_mut(|(_, progress)| {
        awake.stir();
        *progress += time.delta_secs() / PING_SECONDS;
        *progress < 1.0
    });
}

fn show_on_tv(
    camera: Single<(&mut EguiContext, &mut Viewpoint), With<TvCamera>>,
    mut show: scene::Show,
    mut charts: ResMut<Charts>,
) {
    let (mut context, mut viewpoint) = camera.into_inner();
    let Some(ctx) = theme::ready(&mut context) else { return };
    let inch = show.inch_in_pixels().map(|pixels| pixels / ctx.pixels_per_point());
    show.stagehand.frame = show.paint(&ctx, &mut viewpoint, inch, &mut charts.tv);
}

/// With a TV open this is a preview of it, to scale. Otherwise this window is the TV.
fn show_in_main_window(
    camera: Single<(&mut EguiContext, &mut Viewpoint, &RenderLayers), With<PrimaryEguiContext>>,
    mut show: scene::Show,
    mut charts: ResMut<Charts>,
    mut focus: ResMut<Focus>,
) {
    let (mut context, mut viewpoint, layer) = camera.into_inner();
    let Some(ctx) = theme::ready(&mut context).filter(|_| *layer == PLAYERS_LAYER) else { return };
    *focus = default();
    let previewed = show.stagehand.frame.filter(|_| show.tv.open.0);
    let inch = show.inch_in_pixels().map(|pixels| match previewed {
        Some(frame) => frame.cell * ctx.viewport_rect().height(),
        None => pixels / ctx.pixels_per_point(),
    });
    let frame = show.paint(&ctx, &mut viewpoint, inch, &mut charts.mirror);
    show.stagehand.frame = previewed.or(frame);
    if ctx.input(|input| input.pointer.time_since_last_movement() < 1.5) {
        let (words, at) = (
            show.preferences.tip(Shortcut::PlayersView, "Back to the GM's view"),
            ctx.viewport_rect().center_top(),
        );
        let above = ctx.layer_painter(egui::LayerId::new(egui::Order::Tooltip, "hint".into()));
        theme::shapes::pill(
            &above,
            at + egui::vec2(0.0, 8.0),
            egui::Align2::CENTER_TOP,
            &words,
            theme::regular(theme::BODY),
            theme::TEXT,
        );
        ctx.request_repaint();
    }
}
