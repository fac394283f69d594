//! Putting a battle together.

use bevy_egui::egui::Ui;

use super::Scribe;
use crate::app::sheets::encounter;

pub(super) fn ui(ui: &mut Ui, scribe: &mut Scribe) {
    encounter::ui(ui, scribe.folio);
}
