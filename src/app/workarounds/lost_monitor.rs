//! Bevy despawns the windows on a monitor that goes away, so a pulled cable or a closed lid would
//! end the program. Without the link, the system moves them to a monitor that is left.

use bevy::{prelude::*, window::OnMonitor};

pub(super) fn plugin(app: &mut App) {
    // Not on `Add`, which comes before the monitor's side of the link is made and would leave that.
    app.add_observer(|linked: On<Insert, OnMonitor>, mut commands: Commands| {
        commands.entity(linked.entity).try_remove::<OnMonitor>();
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_outlives_its_monitor() {
        let mut app = App::new();
        let world = app.add_plugins(plugin).world_mut();
        let monitor = world.spawn_empty().id();
        let window = world.spawn((Window::default(), OnMonitor(monitor))).id();
        world.flush();
        world.despawn(monitor);
        assert!(world.get::<Window>(window).is_some());
    }
}
