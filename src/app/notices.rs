//! Messages for the GM, which stay until they are dismissed or play moves on.

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiPrimaryContextPass, PrimaryEguiContext, egui};

use super::{
    theme::{self, icons, widgets},
    tv::is_mirroring,
};

const MOST_SHOWN: usize = 3;

pub(super) fn plugin(app: &mut App) {
    // A notice can name a secret, so it waits while the window shows the players' view.
    app.init_resource::<Notices>()
        .add_systems(EguiPrimaryContextPass, show.run_if(not(is_mirroring)));
}

#[derive(Resource, Default)]
pub struct Notices(Vec<String>);

impl Notices {
    pub fn warn(&mut self, message: impl ToString) {
        let message = message.to_string();
        self.0.retain(|shown| *shown != message);
        self.0.insert(0, message);
        self.0.truncate(MOST_SHOWN);
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

fn show(
    mut context: Single<&mut EguiContext, With<PrimaryEguiContext>>,
    mut notices: ResMut<Notices>,
) {
    let Some(ctx) = theme::ready(&mut context).filter(|_| !notices.0.is_empty()) else { return };
    let area = egui::Area::new("notices".into()).order(egui::Order::Foreground);
    area.anchor(egui::Align2::CENTER_TOP, [0.0, 54.0]).show(&ctx, |ui| {
        notices.0.retain(|message| {
            let card = widgets::card(theme::RAISED).stroke((1.0, theme::FOE));
            let dismissed = card.show(ui, |ui| {
                ui.horizontal_top(|ui| {
                    ui.add(
                        icons::image(ui.ctx(), icondata_mdi::MdiAlertCircle, 20.0).tint(theme::FOE),
                    );
                    ui.vertical(|ui| {
                        ui.set_width(480.0);
                        ui.label(message);
                    });
                    widgets::icon_button(ui, icondata_mdi::MdiClose, "Dismiss").clicked()
                })
            });
            !dismissed.inner.inner
        });
    });
}
