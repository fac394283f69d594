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
mod pilot;
mod playback;
mod practice;
mod rater;
mod saver;
mod session;
mod settings;
mod sheets;
#[cfg(feature = "sound")]
mod sound;
mod theme;
mod tv;
mod wake;
mod workarounds;
mod workshop;
mod world;

use bevy::{
    camera::visibility::RenderLayers,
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
    if cfg!(target_os = "linux") && std::env::var_os("DISPLAY").is_none_or(|name| name.is_empty()) {
        return Err("there is no display to open a window on; `lanthorn --help` lists what works without one".into());
    }
    let mut app = App::new();
    assets::register_source(&mut app);
    app.add_plugins((bevy_plugins(), EguiPlugin::default()))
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
        .add_plugins((workshop::plugin, world::plugin))
        .add_plugins((board::plugin, dice_tray::plugin, home::plugin, gm::plugin, tv::plugin))
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, exit_with_main_window);
    #[cfg(feature = "sound")]
    app.add_plugins(sound::plugin);
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => {
            Err("the windows closed after an error; the campaign was saved".into())
        }
    }
}

fn bevy_plugins() -> impl PluginGroup {
    let window = Window {
        title: TITLE.into(),
        name: Some("lanthorn".into()),
        resolution: (1366, 768).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 1180.0,
            min_height: 620.0,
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

fn exit_with_main_window(
    mut requests: MessageReader<WindowCloseRequested>,
    main: Single<Entity, With<PrimaryWindow>>,
    mut exit: MessageWriter<AppExit>,
) {
    if requests.read().any(|request| request.window == *main) {
        exit.write(AppExit::Success);
    }
}
