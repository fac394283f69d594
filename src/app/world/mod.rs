//! The world map as both windows draw it, and the work that a journey does by itself.

mod guide;
pub mod marks;

use bevy::prelude::*;
use bevy_egui::egui;
pub use guide::Guide;

use super::{AppSystems, Screen, jobs::Jobs, painter::Painter, session::Session};
use crate::{map::Picture, paint::Chart, table::Attachment};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Guide>()
        .add_systems(Startup, set_up)
        .add_systems(OnExit(Screen::Table), put_away)
        .add_systems(
            Update,
            (guide::size_foes, guide::press_on)
                .run_if(resource_exists::<Session>)
                .after(AppSystems::Open)
                .before(AppSystems::Obey),
        );
}

/// One for each view, so that the players' never shows a picture that was painted for the GM.
#[derive(Resource)]
pub struct Charts {
    pub gm: Painter<Chart>,
    pub tv: Painter<Chart>,
    /// The players' view in the GM's window.
    pub mirror: Painter<Chart>,
}

fn set_up(mut commands: Commands, jobs: Jobs) {
    let [gm, tv, mirror] = [(); 3].map(|()| Painter::new(&jobs));
    commands.insert_resource(Charts { gm, tv, mirror });
}

fn put_away(mut charts: ResMut<Charts>, mut guide: ResMut<Guide>) {
    let Charts { gm, tv, mirror } = &mut *charts;
    [gm, tv, mirror].into_iter().for_each(Painter::forget);
    *guide = default();
}

/// Remembered, so that its header is read once.
pub fn picture(ctx: &egui::Context, file: Option<&Attachment>) -> Option<Picture> {
    let (file, id) = (file?, egui::Id::new(("world picture", &file?.name)));
    Some(ctx.data_mut(|data| data.get_temp_mut_or_insert_with(id, || file.picture()).clone()))
}
