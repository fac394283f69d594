//! One line that says how hard an encounter is.

use bevy_egui::egui::{RichText, Ui};

use super::Desk;
use crate::{
    app::theme::{self, widgets},
    skirmish::practice::Difficulty,
};

const HOW: &str = "By trial fights on level ground, with the heroes rested and played plainly.";

impl Desk<'_> {
    /// "Hard: 48% to win", once trial fights have found it.
    pub(super) fn difficulty_ui(&mut self, ui: &mut Ui, foes: &[String]) {
        if foes.is_empty() {
            ui.label(widgets::muted("No foes yet."));
            return;
        }
        let whose = if self.rater.is_for_demo_party() { ", for the demo's party" } else { "" };
        let is_working = self.rater.is_working();
        match self.rater.rating(foes) {
            Some(Ok(rate)) => {
                let difficulty = Difficulty::of(*rate);
                let ink = [theme::HEALTH, theme::TEXT, theme::ACCENT, theme::FOE];
                let words = format!("{difficulty}: {} to win{whose}", widgets::percent(*rate));
                ui.label(RichText::new(words).color(ink[difficulty as usize])).on_hover_text(HOW);
            }
            Some(Err(refusal)) => {
                _ = ui.label(RichText::new(refusal.to_string()).color(theme::FOE))
            }
            None => {
                ui.label(widgets::muted("Weighing it up…"));
                // The work starts in the next frame, and asks for another when it is done.
                if !is_working {
                    ui.ctx().request_repaint();
                }
            }
        }
    }
}
