//! The windows.

mod assets;
mod attaching;
mod board;
mod dice_tray;
mod forecaster;
mod gm;
mod home;
mod input;
mod jobs;
mod library;
mod notices;
mod opening;
mod painter;
mod parcels;
mod pilot;
mod playback;
mod practice;
mod rater;
mod session;
mod settings;
mod sheets;
#[cfg(feature = "sound")]
mod sound;
mod startup;
mod theme;
mod tv;
mod versions;
mod wake;
mod workarounds;
mod workshop;
mod world;
mod zoom;

use std::panic::{AssertUnwindSafe, catch_unwind};

use bevy::{
    camera::visibility::RenderLayers,
    ecs::schedule::SingleThreadedExecutor,
    log::LogPlugin,
    prelude::*,
    render::{
        RenderPlugin,
        pipelined_rendering::PipelinedRenderingPlugin,
        settings::{MemoryHints, WgpuSettings},
    },
    window::{ExitCondition, PrimaryWindow, WindowCloseRequested, WindowResizeConstraints},
};
use bevy_egui::{EguiGlobalSettings, EguiPlugin, PrimaryEguiContext};
pub use opening::Request;

use crate::campaign::Home;

const TITLE: &str = "Lanthorn";

/// What each camera sees.
const GM_LAYER: RenderLayers = RenderLayers::layer(3);
const PLAYERS_LAYER: RenderLayers = RenderLayers::layer(4);
const OPEN_DICE_LAYER: RenderLayers = RenderLayers::layer(1);
const SECRET_DICE_LAYER: RenderLayers = RenderLayers::layer(2);
/// Dice are drawn into pictures before the windows that show them.
const DICE_CAMERA_ORDER: isize = -1;

pub struct Launch {
    pub home: Home,
    /// What to open at once, instead of showing the home screen.
    pub request: Option<Request>,
    pub tv: bool,
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Screen {
    #[default]
    Loading,
    Home,
    Table,
}

/// A frame, from what was asked for in the last one to what is shown in this one.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum AppSystems {
    Open,
    Obey,
    PlayBack,
    Show,
}

pub fn run(launch: Launch) -> Result<(), String> {
    let home = launch.home.clone();
    let mut app = build(launch)?;
    home.report_panics();
    match catch_unwind(AssertUnwindSafe(|| app.run())) {
        Ok(AppExit::Success) => Ok(()),
        _ => Err("Lanthorn stopped after an error. The campaign is as it was last saved.".into()),
    }
}

pub fn build(launch: Launch) -> Result<App, String> {
    let mut app = App::new();
    assets::register_source(&mut app);
    startup::connect(&mut app, bevy_plugins())?;
    app.add_plugins(EguiPlugin::default())
        .insert_resource(ClearColor(theme::to_bevy(theme::VOID)))
        .insert_resource(settings::Preferences::load(launch.home))
        .insert_resource(opening::FirstRequest(launch.request))
        .insert_resource(tv::TvOpen(launch.tv))
        .init_state::<Screen>()
        .configure_sets(
            Update,
            (AppSystems::Open, AppSystems::Obey, AppSystems::PlayBack, AppSystems::Show).chain(),
        )
        .add_plugins((
            workarounds::plugin,
            wake::plugin,
            theme::plugin,
            zoom::plugin,
            input::plugin,
            notices::plugin,
        ))
        .add_plugins((
            assets::plugin,
            settings::plugin,
            opening::plugin,
            session::plugin,
            library::plugin,
            playback::plugin,
        ))
        .add_plugins((pilot::plugin, forecaster::plugin, rater::plugin, practice::plugin))
        .add_plugins((workshop::plugin, world::plugin, parcels::plugin))
        .add_plugins((board::plugin, dice_tray::plugin, home::plugin, gm::plugin, tv::plugin))
        .add_systems(Startup, (spawn_camera, point_to_report))
        .add_systems(Update, exit_with_main_window);
    #[cfg(feature = "sound")]
    app.add_plugins(sound::plugin);
    // Each system here is so brief that handing it to another thread takes longer than running it.
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
    Ok(app)
}

fn bevy_plugins() -> impl PluginGroup {
    let window = Window {
        title: TITLE.into(),
        name: Some("lanthorn".into()),
        resolution: (1366, 768).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: zoom::LEAST_ROOM.x,
            min_height: zoom::LEAST_ROOM.y,
            ..default()
        },
        ..default()
    };
    // By default GPU memory is taken in blocks of up to 256 MB, and a laptop's is its main memory.
    let frugal = WgpuSettings { memory_hints: MemoryHints::MemoryUsage, ..default() };
    DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            // The TV's window must go together with its camera, so closing is handled here.
            close_when_requested: false,
            exit_condition: ExitCondition::OnPrimaryClosed,
            ..default()
        })
        .set(LogPlugin { level: bevy::log::Level::WARN, ..default() })
        .set(RenderPlugin {
            render_creation: frugal.into(),
            // Frames are drawn only on demand, so each must be complete and must be the latest.
            synchronous_pipeline_compilation: true,
            ..default()
        })
        .disable::<PipelinedRenderingPlugin>()
}

fn spawn_camera(mut commands: Commands, mut egui: ResMut<EguiGlobalSettings>) {
    egui.auto_create_primary_context = false;
    commands.spawn((board::camera(), GM_LAYER, PrimaryEguiContext));
}

fn point_to_report(preferences: Res<settings::Preferences>, mut notices: ResMut<notices::Notices>) {
    if let Some(report) = preferences.home.take_report() {
        notices.warn(format!(
            "Lanthorn met an error when it last ran. Your campaign was kept. The report is in {}",
            report.display()
        ));
    }
}

fn exit_with_main_window(
    mut requests: MessageReader<WindowCloseRequested>,
    main: Single<Entity, With<PrimaryWindow>>,
    (session, mut notices): (Option<ResMut<session::Session>>, ResMut<notices::Notices>),
    mut exit: MessageWriter<AppExit>,
) {
    if requests.read().any(|request| request.window == *main)
        && session.is_none_or(|mut session| session.may_close(&mut notices))
    {
        exit.write(AppExit::Success);
    }
}
