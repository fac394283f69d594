//! Selecting things on the drawing board, and what can be done to whatever is selected.

use std::collections::BTreeSet;

use bevy::math::Vec2;
use bevy_egui::egui::Ui;
use icondata_mdi as mdi;

use super::{
    Bench,
    gestures::{Gesture, Pointer, Preview},
    kit::{Pen, Snap},
};
use crate::{
    app::input::Shortcut,
    map::{
        Map,
        edit::{Motion, Part, PartKind},
    },
};

const FINE_TURN: f32 = 15.0;

impl Bench<'_, '_> {
    pub(super) fn select(&mut self, parts: BTreeSet<Part>) {
        let selection = &mut self.state.sitting.selection;
        *selection = match () {
            () if !self.desk.extending => parts,
            () if parts.is_subset(selection) => &*selection - &parts,
            () => &*selection | &parts,
        };
    }

    pub(super) fn pick(&mut self, pointer: &Pointer) -> Preview {
        let level = self.level();
        let under: Vec<Part> = level.parts_at(pointer.at, pointer.slack).collect();
        let floor = under.iter().find(|part| part.kind == PartKind::Floor);
        if let Some(bounds) =
            level.bounds_of(floor.copied()).filter(|_| pointer.ground.double_clicked())
        {
            self.select(level.parts_within(bounds));
        } else if pointer.ground.clicked() {
            // Another click goes down to what lies beneath.
            let selection = &self.state.sitting.selection;
            let is_sole = |part: &Part| !self.desk.extending && selection.iter().eq([part]);
            let next = under.iter().position(is_sole).map_or(0, |at| (at + 1) % under.len());
            self.select(under.get(next).copied().into_iter().collect());
        }
        Preview { parts: under.into_iter().take(1).collect(), ..Preview::default() }
    }

    /// Whether a drag from here moves something. Ground must be selected first, or no box could be
    /// dragged over a room.
    pub(super) fn take_hold(&mut self, from: Vec2, slack: f32) -> bool {
        let level = self.level();
        let under: Vec<Part> = level.parts_at(from, slack).collect();
        let selection = &mut self.state.sitting.selection;
        if under.iter().any(|part| selection.contains(part)) {
            return true;
        }
        let small = under.first().filter(|it| it.kind <= PartKind::Prop && !self.desk.extending);
        small.map(|part| *selection = [*part].into()).is_some()
    }

    /// The buttons over a selection's form.
    pub(super) fn selection_ui(&mut self, ui: &mut Ui) {
        let turn = format!("Turn; with Shift, by {FINE_TURN}°");
        for (glyph, shortcut, what) in [
            (mdi::MdiRotateRight, Shortcut::Roll, &turn[..]),
            (mdi::MdiContentDuplicate, Shortcut::Duplicate, "Duplicate"),
            (mdi::MdiContentCopy, Shortcut::Copy, "Copy"),
            (mdi::MdiContentCut, Shortcut::Cut, "Cut"),
            (mdi::MdiDelete, Shortcut::Remove, "Delete"),
        ] {
            if self.desk.tool(ui, glyph, shortcut, what, 30.0, false) {
                self.apply(shortcut);
            }
        }
    }

    fn apply(&mut self, command: Shortcut) {
        let (level, parts) = (self.level(), self.state.sitting.selection.clone());
        let Some(bounds) = level.bounds_of(parts.iter().copied()) else { return };
        match command {
            Shortcut::Roll => {
                _ = {
                    let motion = Motion::turn(self.turn(), bounds);
                    self.edit(|map| map.travel(parts, motion))
                }
            }
            Shortcut::Duplicate => self.paste(level.clipping(&parts), Vec2::ONE),
            _ => {
                if command != Shortcut::Remove {
                    self.state.clipboard = Some(level.clipping(&parts));
                }
                if command != Shortcut::Copy {
                    self.edit(|map| map.remove(&parts));
                    self.state.sitting.let_go();
                }
            }
        }
    }

    fn turn(&self) -> f32 {
        if self.desk.extending { FINE_TURN } else { 90.0 }
    }

    fn paste(&mut self, mut clipping: Map, by: Vec2) {
        clipping.shift(by);
        if let Some(parts) = self.edit(|map| map.paste(&clipping)) {
            (self.state.sitting.selection, self.state.kit.pen) = (parts, Pen::Select);
        }
    }

    /// The keys that need no selection. A paste goes to `target`.
    pub(super) fn obey_keys(&mut self, target: Vec2) {
        if self.desk.pressed(Shortcut::Paste)
            && let Some(clipping) = self.state.clipboard.clone()
            && let Some(bounds) = clipping.bounds_of(clipping.parts())
        {
            self.paste(clipping, Snap::Cells.corner(target - bounds.center()));
        }
        if self.desk.pressed(Shortcut::Roll) && self.state.sitting.selection.is_empty() {
            self.state.kit.degrees = (self.state.kit.degrees + self.turn()) % 360.0;
        }
        if self.desk.pressed(Shortcut::Back) {
            match self.state.sitting.gesture {
                Gesture::None if self.state.sitting.selection.is_empty() => {
                    self.state.kit.pen = Pen::Select
                }
                _ => self.state.sitting.let_go(),
            }
        }
    }
}
