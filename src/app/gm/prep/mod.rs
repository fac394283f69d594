//! Dungeon prep: the archive of maps, and the drawing board that one of them is opened on.

mod board;
mod details;
mod encounter;
mod export;
mod gallery;
mod gestures;
mod header;
mod kit;
mod making;
mod overview;
mod palette;
mod selection;

use std::{collections::BTreeSet, sync::Arc};

use bevy::math::Vec2;
use bevy_egui::egui::{self, Ui};
pub(super) use gallery::ui as gallery_ui;

use super::{Desk, panel, side_frame};
use crate::{
    app::{
        board::Viewpoint,
        theme::{self, widgets},
        workshop::errands::Party,
    },
    map::{
        Dungeon, Map,
        edit::{Draft, Part, Survey},
    },
};

/// What the window remembers between frames. None of it is part of the dungeon.
#[derive(Default)]
pub(super) struct State {
    gallery: gallery::State,
    export: export::Choice,
    kit: kit::Kit,
    clipboard: Option<Map>,
    unlit: bool,
    sitting: Sitting,
}

/// What lasts only while one dungeon is open.
#[derive(Default)]
struct Sitting {
    id: String,
    /// `None` shows the whole level.
    viewpoint: Option<Viewpoint>,
    /// A place on the sheet to bring into view.
    sought: Option<Vec2>,
    selection: BTreeSet<Part>,
    gesture: gestures::Gesture,
    /// What has just been placed is to have its name typed.
    is_naming: bool,
    survey: Option<Surveyed>,
}

/// The walls of one level of one version of the sheet, and those of the level above it.
struct Surveyed {
    of: (Arc<Dungeon>, usize),
    own: Arc<Survey>,
    above: Option<Arc<Survey>>,
}

/// What every part of the drawing board is handed.
struct Bench<'a, 'desk> {
    desk: &'a mut Desk<'desk>,
    state: &'a mut State,
    draft: &'a mut Draft,
}

impl Bench<'_, '_> {
    /// The level in hand as it is now, which a later edit leaves alone.
    fn level(&self) -> Level {
        Level(self.draft.sheet().clone(), self.draft.level())
    }

    fn edit_dungeon<T>(&mut self, change: impl FnOnce(&mut Dungeon) -> T) -> Option<T> {
        self.draft.edit(change).map_err(|why| self.desk.workshop.refusal = Some(why)).ok()
    }

    fn edit<T>(&mut self, change: impl FnOnce(&mut Map) -> T) -> Option<T> {
        let level = self.draft.level();
        self.edit_dungeon(|dungeon| dungeon.levels.get_mut(level).map(change))?
    }

    fn turn_to(&mut self, level: usize) {
        self.draft.turn_to(level);
        self.state.sitting.let_go();
    }

    fn party(&self) -> Party {
        Party::of(&self.desk.session.campaign)
    }

    fn surveys(&mut self) -> (Arc<Survey>, Option<Arc<Survey>>) {
        let Level(sheet, level) = self.level();
        let kept = &mut self.state.sitting.survey;
        kept.take_if(|it| !Arc::ptr_eq(&it.of.0, &sheet) || it.of.1 != level);
        let kept = kept.get_or_insert_with(|| {
            let of = |level: usize| Arc::new(Survey::of(&sheet.levels[level]));
            Surveyed {
                own: of(level),
                above: level.checked_sub(1).map(of),
                of: (sheet.clone(), level),
            }
        });
        (kept.own.clone(), kept.above.clone())
    }
}

struct Level(Arc<Dungeon>, usize);

impl std::ops::Deref for Level {
    type Target = Map;

    fn deref(&self) -> &Map {
        &self.0.levels[self.1]
    }
}

impl Sitting {
    fn let_go(&mut self) {
        (self.selection, self.gesture) = Default::default();
    }
}

/// Undo and redo on the drawing board. They never touch the table.
pub(super) fn travel(desk: &mut Desk, back: bool) {
    desk.panels.prep.sitting.let_go();
    match &mut desk.workshop.open {
        Some(open) if back => open.draft.undo(),
        Some(open) => open.draft.redo(),
        None => {}
    }
}

/// Fills the window under the top bar.
pub(super) fn ui(ui: &mut Ui, desk: &mut Desk, seconds: f32) {
    let Some(mut open) = desk.workshop.open.take() else { return };
    let mut state = std::mem::take(&mut desk.panels.prep);
    if std::mem::take(&mut open.is_new) {
        state.sitting = Sitting { id: open.id.clone(), ..Sitting::default() };
        state.kit.take_up_for(&open.draft.sheet().levels[open.draft.level()]);
    }
    desk.workshop.new_prop.take().into_iter().for_each(|picture| state.kit.take_up(picture));
    let bench = &mut Bench { desk, state: &mut state, draft: &mut open.draft };
    // Before anything that can change the selection, so that a half-typed edit is not lost.
    panel(egui::Panel::right("details"), 296.0).frame(side_frame(10.into())).show(ui, |ui| {
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| details::ui(ui, bench));
    });
    let header =
        panel(egui::Panel::top("header"), 40.0).frame(side_frame(egui::Margin::symmetric(8, 0)));
    let leaves = header.show(ui, |ui| header::ui(ui, bench)).inner;
    panel(egui::Panel::left("palette"), 228.0)
        .frame(side_frame(8.into()))
        .show(ui, |ui| palette::ui(ui, bench));
    board::ui(ui, bench, seconds);
    (desk.workshop.open, desk.panels.prep) = (Some(open), state);
    if leaves {
        desk.workshop.close();
    }
}

/// Keeps clicks from the window while the workshop is busy.
pub(super) fn waiting_ui(ctx: &egui::Context, doing: &str) {
    let frame = widgets::card(theme::RAISED).inner_margin(20);
    egui::Modal::new("waiting".into()).frame(frame).show(ctx, |ui| {
        ui.add(egui::Label::new(widgets::strong(doing, 17.0)).extend());
    });
}

/// A trial opens on the map behind the TV's curtain, and ends on the drawing board.
pub(super) fn follow_trial(desk: &mut Desk) {
    let Desk { session, panels, stagehand, .. } = desk;
    match (session.is_trying(), panels.trial) {
        (true, None) => {
            panels.trial = Some(std::mem::replace(&mut stagehand.curtain, true));
            desk.turn_to_play();
        }
        (false, Some(curtain)) => {
            (panels.trial, stagehand.curtain, stagehand.spotlight) = (None, curtain, None);
            desk.turn_to_maps();
        }
        _ => return,
    }
    (desk.panels.selected, desk.panels.map) = Default::default();
}
