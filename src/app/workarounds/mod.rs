//! Mends for outside crates, one to a file.

mod fresh_time;
mod idle_shortcuts;
mod late_glyphs;
mod lost_monitor;
mod quiet_modifiers;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        fresh_time::plugin,
        idle_shortcuts::plugin,
        late_glyphs::plugin,
        lost_monitor::plugin,
        quiet_modifiers::plugin,
    ));
}
