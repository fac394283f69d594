//! What every panel is handed, and the ways in which it asks for things.

use bevy::prelude::*;
use bevy_egui::egui;
use leafwing_input_manager::prelude::ActionState;

use super::{Panels, action_bar};
use crate::{
    app::{
        attaching::Purpose,
        forecaster::Forecaster,
        input::Shortcut,
        library::Chore,
        notices::Notices,
        opening::Request,
        pilot::Pilot,
        playback::Playback,
        practice::Steward,
        rater::Rater,
        session::{Give, Session},
        settings::Settings,
        theme::{fields, icons::Glyph, widgets},
        tv::Stagehand,
        workshop::Workshop,
        world::{Charts, Guide},
    },
    campaign::Home,
    table::{CreatureId, CreatureView, Order, SceneOrder, View},
};

pub(super) struct Desk<'a> {
    pub(super) view: &'a View,
    pub(super) session: &'a Session,
    pub(super) playback: &'a Playback,
    pub(super) panels: &'a mut Panels,
    pub(super) settings: &'a mut Settings,
    pub(super) stagehand: &'a mut Stagehand,
    pub(super) home: &'a Home,
    pub(super) pilot: &'a mut Pilot,
    pub(super) forecaster: &'a mut Forecaster,
    pub(super) rater: &'a mut Rater,
    pub(super) steward: &'a mut Steward,
    pub(super) workshop: &'a mut Workshop,
    pub(super) charts: &'a mut Charts,
    pub(super) guide: &'a mut Guide,
    pub(super) notices: &'a mut Notices,
    pub(super) tv_is_open: bool,
    /// `None` when egui lays a frame out a second time, so that a key counts once.
    pub(super) keys: Option<&'a ActionState<Shortcut>>,
    pub(super) extending: bool,
    /// The choice that the pointer is over, as a button or as a creature.
    pub(super) pointed: Option<usize>,
    pub(super) summoned: Option<Shortcut>,
    pub(super) given: Vec<Give>,
    pub(super) requests: Vec<Request>,
    pub(super) chores: Vec<Chore>,
}

impl<'a> Desk<'a> {
    pub(super) fn order(&mut self, order: Order) {
        self.given.push(Give::Order(order));
    }

    pub(super) fn pressed(&self, shortcut: Shortcut) -> bool {
        self.keys.is_some_and(|keys| keys.just_pressed(&shortcut))
    }

    /// The button, with a tooltip that names its key.
    pub(super) fn tipped(
        &self,
        button: egui::Response,
        shortcut: Shortcut,
        what: &str,
    ) -> egui::Response {
        button.on_hover_ui(|ui| _ = ui.label(self.settings.tip(shortcut, what)))
    }

    /// Whether the button was clicked or its key pressed.
    pub(super) fn triggered(&self, button: egui::Response, shortcut: Shortcut, what: &str) -> bool {
        let enabled = button.enabled();
        self.tipped(button, shortcut, what).clicked() || (enabled && self.pressed(shortcut))
    }

    /// An icon button with a key.
    pub(super) fn tool(
        &self,
        ui: &mut egui::Ui,
        glyph: Glyph,
        shortcut: Shortcut,
        what: &str,
        side: f32,
        on: bool,
    ) -> bool {
        self.triggered(widgets::bare_tool(ui, glyph, side, on), shortcut, what)
    }

    pub(super) fn stage(&mut self, order: SceneOrder) {
        self.order(Order::Scene(order));
    }

    /// A button that asks for a file, and a field for its path.
    pub(super) fn attach_ui(
        &mut self,
        ui: &mut egui::Ui,
        glyph: Glyph,
        label: &str,
        purpose: Purpose,
    ) {
        let browse = ui.add(widgets::with_icon(ui, glyph, label)).clicked();
        let path = fields::path(ui, label);
        if browse || path.is_some() {
            self.requests.push(Request::Attach(purpose, path));
        }
    }

    /// The selection, or else whoever is acting.
    pub(super) fn subjects(&self) -> Vec<&'a CreatureView> {
        let selected: Vec<_> =
            self.panels.selected.iter().filter_map(|id| self.view.creature(*id)).collect();
        if selected.is_empty() { self.view.acting().into_iter().collect() } else { selected }
    }

    pub(super) fn select(&mut self, id: CreatureId) {
        let selected = &mut self.panels.selected;
        match selected.iter().position(|other| *other == id) {
            Some(index) if self.extending => _ = selected.remove(index),
            None if self.extending => selected.push(id),
            _ => *selected = vec![id],
        }
        self.panels.bestiary.preview = None;
    }

    /// A click on a creature's token or row: an answer if it is one, and otherwise a selection.
    pub(super) fn click(&mut self, id: CreatureId, response: &egui::Response) {
        if !(response.hovered() || response.clicked() || response.secondary_clicked()) {
            return;
        }
        let answer = action_bar::answer_for(self, id).filter(|(_, button)| button.barred.is_none());
        if response.hovered() {
            self.pointed = answer.map(|(index, _)| index);
        }
        match answer.filter(|_| response.clicked() && !self.extending) {
            Some((index, _)) => self.answer(index),
            None if response.clicked() || response.secondary_clicked() => self.select(id),
            None => {}
        }
    }

    /// Answering hands the inspector back to whoever is acting.
    pub(super) fn answer(&mut self, index: usize) {
        self.panels.selected.clear();
        self.order(Order::Answer(index));
    }
}
