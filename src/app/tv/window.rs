//! Opening and closing the TV's window, and putting it on a monitor.

use bevy::{
    camera::RenderTarget,
    ecs::system::SystemParam,
    prelude::*,
    window::{
        CursorOptions, Monitor, PresentMode, PrimaryMonitor, PrimaryWindow, WindowCloseRequested,
        WindowFocused, WindowMode, WindowRef,
    },
};
use bevy_egui::EguiSchedule;

use super::{TvCamera, TvPass};
use crate::app::{AppSystems, PLAYERS_LAYER, board, settings::Preferences, wake::Awake};

const TITLE: &str = "Lanthorn TV";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (open_or_close, fill_monitor, return_keyboard).chain().in_set(AppSystems::Show),
    );
}

/// Whether the TV should be open. The window follows this.
#[derive(Resource)]
pub struct TvOpen(pub bool);

#[derive(Component)]
struct TvWindow;

#[derive(SystemParam)]
pub struct TvControls<'w, 's> {
    pub open: ResMut<'w, TvOpen>,
    monitors: Query<'w, 's, (Entity, &'static Monitor, Has<PrimaryMonitor>)>,
}

impl TvControls<'_, '_> {
    /// Left to right. Two screens of one make share a name, so each is numbered.
    fn named(&self) -> Vec<(String, Entity, &Monitor, bool)> {
        let mut monitors: Vec<_> = self.monitors.iter().collect();
        monitors.sort_by_key(|(_, monitor, _)| monitor.physical_position.to_array());
        let name = |monitor: &Monitor, number| {
            format!("{number}: {}", monitor.name.as_deref().unwrap_or("screen"))
        };
        (1..)
            .zip(monitors)
            .map(|(number, (entity, m, primary))| (name(m, number), entity, m, primary))
            .collect()
    }

    /// Each monitor's name and size.
    pub fn monitors(&self) -> Vec<(String, String)> {
        let size =
            |monitor: &Monitor| format!("{}×{}", monitor.physical_width, monitor.physical_height);
        self.named().into_iter().map(|(name, _, monitor, _)| (name, size(monitor))).collect()
    }

    /// The pixels of the monitor with this name, or else of the one that the TV is likeliest to be.
    pub fn resolution(&self, name: Option<&String>) -> Option<UVec2> {
        let monitors = self.named().into_iter();
        let (.., monitor, _) =
            monitors.min_by_key(|(own, .., primary)| (Some(own) != name, *primary))?;
        Some(monitor.physical_size())
    }

    /// A second monitor if there is one.
    pub fn likely_monitor(&self) -> Option<String> {
        self.named().into_iter().min_by_key(|(.., primary)| *primary).map(|(name, ..)| name)
    }
}

fn open_or_close(
    mut open: ResMut<TvOpen>,
    mut closes: MessageReader<WindowCloseRequested>,
    window: Option<Single<Entity, With<TvWindow>>>,
    cameras: Query<Entity, With<TvCamera>>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let window = window.map(|window| *window);
    if closes.read().any(|close| Some(close.window) == window) {
        open.0 = false;
    }
    if open.0 == window.is_some() {
        return;
    }
    awake.stir();
    // A camera must not outlive its window.
    cameras.iter().chain(window).for_each(|entity| commands.entity(entity).despawn());
    if open.0 {
        let window = Window {
            title: TITLE.into(),
            resolution: (1280, 720).into(),
            focused: false,
            // Waiting for the refresh of a window that is covered can stall the whole program.
            present_mode: PresentMode::AutoNoVsync,
            ..default()
        };
        let window =
            commands.spawn((TvWindow, window, CursorOptions { visible: false, ..default() })).id();
        let target = RenderTarget::Window(WindowRef::Entity(window));
        commands.spawn((
            TvCamera,
            board::camera(),
            target,
            PLAYERS_LAYER,
            EguiSchedule::new(TvPass),
        ));
    }
}

/// With its monitor unplugged, the TV waits in a window.
fn fill_monitor(
    mut window: Single<&mut Window, With<TvWindow>>,
    tv: TvControls,
    preferences: Res<Preferences>,
) {
    let chosen =
        tv.named().into_iter().find(|(name, ..)| Some(name) == preferences.tv_monitor.as_ref());
    // Exclusive fullscreen would panic if the monitor went away.
    let mode = chosen.map_or(WindowMode::Windowed, |(_, monitor, ..)| {
        WindowMode::BorderlessFullscreen(MonitorSelection::Entity(monitor))
    });
    window.reborrow().map_unchanged(|window| &mut window.mode).set_if_neq(mode);
}

/// A desktop gives the keyboard to a window that fills a monitor, and the GM's typing would be lost.
fn return_keyboard(
    mut changes: MessageReader<WindowFocused>,
    tv: Query<&Window, (With<TvWindow>, Without<PrimaryWindow>)>,
    mut main: Single<&mut Window, With<PrimaryWindow>>,
    monitors: Query<(), With<Monitor>>,
) {
    let focused = changes.read().filter(|change| change.focused).last();
    let tv = focused.and_then(|change| tv.get(change.window).ok());
    // With one monitor, the GM's window would come to the front and cover the TV's.
    if tv.is_some_and(|tv| tv.mode != WindowMode::Windowed) && monitors.count() > 1 {
        main.focused = true;
    }
}
