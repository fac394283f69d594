//! The pointer on the drawing board: what it is in the middle of, and what comes of that.

use bevy::math::{Rect, Vec2};
use bevy_egui::egui::{PointerButton, Response, Ui};

use super::{
    Bench,
    kit::{Nib, Pen},
};
use crate::{
    app::{board::Viewpoint, input::Shortcut},
    formats::calibrate,
    map::{
        Map,
        edit::{Motion, Part, PartKind},
    },
};

/// How near, in points, a click must be to a line or an earlier corner.
const REACH: f32 = 7.0;

#[derive(Default)]
pub enum Gesture {
    #[default]
    None,
    /// Where the pointer has been, with the button down.
    Stroke(Vec<Vec2>),
    /// The corners that have been clicked.
    Corners(Vec<Vec2>),
    /// The selection is being dragged from this point.
    Move(Vec2),
}

/// What the board should show of a gesture that is not over.
#[derive(Default)]
pub struct Preview {
    /// The level as it would be.
    pub level: Option<Map>,
    /// What would be added, or has been moved, or would be picked.
    pub parts: Vec<Part>,
    pub line: Vec<Vec2>,
    pub area: Option<Rect>,
}

pub struct Pointer<'a> {
    pub ground: &'a Response,
    pub at: Vec2,
    /// `REACH`, in cells.
    pub slack: f32,
}

impl Bench<'_, '_> {
    pub(super) fn point(&mut self, ui: &Ui, ground: &Response, viewpoint: Viewpoint) -> Preview {
        let gesture = &mut self.state.sitting.gesture;
        let is_held = matches!(gesture, Gesture::Stroke(_) | Gesture::Move(_));
        let Some(at) = ui
            .ctx()
            .pointer_latest_pos()
            .filter(|_| is_held || ground.hovered() || ground.dragged())
        else {
            let line =
                if let Gesture::Corners(corners) = gesture { corners.clone() } else { Vec::new() };
            return Preview { line, ..Preview::default() };
        };
        if ground.is_pointer_button_down_on() {
            // Whatever is half typed is then kept, before a drag can change the selection.
            ui.memory_mut(|memory| memory.stop_text_input());
        }
        let slack = REACH / viewpoint.cell_in_points;
        let pointer = Pointer { ground, at: viewpoint.map_from_screen(at), slack };
        if ground.drag_started_by(PointerButton::Primary) {
            let origin = ui.input(|input| input.pointer.press_origin());
            self.grasp(origin.map_or(pointer.at, |at| viewpoint.map_from_screen(at)), slack);
        }
        let is_over = !ground.dragged_by(PointerButton::Primary);
        match std::mem::take(&mut self.state.sitting.gesture) {
            Gesture::Move(from) => self.carry(from, pointer.at, is_over),
            Gesture::Stroke(mut stroke) => {
                stroke.extend((stroke.last() != Some(&pointer.at)).then_some(pointer.at));
                self.drag(stroke, is_over)
            }
            Gesture::Corners(corners) => self.chain(corners, &pointer),
            Gesture::None if self.state.kit.pen == Pen::Select => self.pick(&pointer),
            Gesture::None if self.draws_by_corners() => self.chain(Vec::new(), &pointer),
            Gesture::None => self.stamp(&pointer),
        }
    }

    fn draws_by_corners(&self) -> bool {
        let kit = &self.state.kit;
        kit.pen == Pen::Wall || (kit.has_nib() && kit.nib == Nib::Polygon)
    }

    fn grasp(&mut self, from: Vec2, slack: f32) {
        let pen = self.state.kit.pen;
        self.state.sitting.gesture = match pen {
            Pen::Select if self.take_hold(from, slack) => Gesture::Move(from),
            Pen::Floor | Pen::Terrain if self.draws_by_corners() => return,
            _ => Gesture::Stroke(vec![from]),
        };
    }

    fn carry(&mut self, from: Vec2, to: Vec2, is_over: bool) -> Preview {
        let motion = Motion::shift(self.state.kit.snap.corner(to - from));
        let parts: Vec<Part> = self.state.sitting.selection.iter().copied().collect();
        if is_over {
            self.edit(|map| map.travel(parts, motion));
            return Preview::default();
        }
        self.state.sitting.gesture = Gesture::Move(from);
        let mut level = self.level().clone();
        level.travel(parts.iter().copied(), motion);
        Preview { level: Some(level), ..Preview::default() }
    }

    fn drag(&mut self, stroke: Vec<Vec2>, is_over: bool) -> Preview {
        let area = stroke.first().zip(stroke.last()).map(|(a, b)| Rect::from_corners(*a, *b));
        let preview = match (self.state.kit.pen, area) {
            (Pen::Select | Pen::Grid, _) if !is_over => Preview { area, ..Preview::default() },
            (Pen::Select, Some(area)) => {
                self.select(self.level().parts_within(area));
                Preview::default()
            }
            (Pen::Grid, Some(area)) => {
                let squares = self.state.kit.squares;
                self.edit(|map| calibrate(map, area, squares));
                self.state.sitting.viewpoint = None;
                Preview::default()
            }
            _ => self.lay(&stroke, is_over),
        };
        if !is_over {
            self.state.sitting.gesture = Gesture::Stroke(stroke);
        }
        preview
    }

    /// A wall is laid at each corner, and a polygon at its last.
    fn chain(&mut self, mut corners: Vec<Vec2>, pointer: &Pointer) -> Preview {
        let (at, clicked) = (self.state.kit.snap.corner(pointer.at), pointer.ground.clicked());
        let is_at =
            |corner: Option<&Vec2>| corner.is_some_and(|it| it.distance(at) <= pointer.slack);
        let is_wall = self.state.kit.pen == Pen::Wall;
        let ends = self.desk.pressed(Shortcut::Confirm)
            || (clicked && (is_at(corners.last()) || (!is_wall && is_at(corners.first()))));
        if ends {
            return if is_wall { Preview::default() } else { self.lay(&corners, true) };
        }
        let line = [&corners[..], &[at]].concat();
        let preview = self.lay(&line, is_wall && clicked);
        if clicked {
            corners = if is_wall { vec![at] } else { line.clone() };
        }
        if !corners.is_empty() {
            self.state.sitting.gesture = Gesture::Corners(corners);
        }
        Preview { line, ..preview }
    }

    /// A click on a thing of the tool's own kind takes that up, and puts no second one on it.
    fn stamp(&mut self, pointer: &Pointer) -> Preview {
        let kind = match self.state.kit.pen {
            Pen::Door => Some(PartKind::Portal),
            Pen::Pillar => Some(PartKind::Pillar),
            Pen::Stairs => Some(PartKind::Stairs),
            Pen::Light => Some(PartKind::Light),
            Pen::Room => Some(PartKind::Note),
            Pen::Encounter => Some(PartKind::Ambush),
            Pen::Trap => Some(PartKind::Trap),
            Pen::Treasure => Some(PartKind::Treasure),
            Pen::Label => Some(PartKind::Label),
            _ => None,
        };
        let (level, clicked) = (self.level(), pointer.ground.clicked());
        if let Some(part) =
            level.parts_at(pointer.at, pointer.slack).find(|it| Some(it.kind) == kind)
        {
            clicked.then(|| self.select([part].into()));
            return Preview { parts: vec![part], ..Preview::default() };
        }
        if self.state.kit.has_nib() && !clicked {
            let kit = &self.state.kit;
            let dot = match kit.nib {
                Nib::Corridor => kit.snap.middle(pointer.at, Vec2::splat(kit.width.into())),
                Nib::Cave => pointer.at,
                _ => kit.snap.corner(pointer.at),
            };
            return Preview { line: vec![dot], ..Preview::default() };
        }
        self.lay(&[pointer.at], clicked)
    }

    fn lay(&mut self, stroke: &[Vec2], for_good: bool) -> Preview {
        let (survey, _) = self.surveys();
        let kit = &self.state.kit;
        let Some(made) = kit.make(stroke, self.desk.extending, &survey) else {
            return Preview::default();
        };
        if !for_good {
            let mut level = self.level().clone();
            let parts: Vec<Part> = level.paste(&made).into_iter().collect();
            let area = level.bounds_of(parts.iter().copied()).filter(|_| kit.has_nib());
            return Preview { level: Some(level), parts, area, line: Vec::new() };
        }
        // These want something said about them, so their form is opened.
        let has_form = !kit.has_nib()
            && !matches!(kit.pen, Pen::Wall | Pen::Door | Pen::Pillar | Pen::Prop | Pen::Light);
        self.state.sitting.is_naming = has_form && !matches!(kit.pen, Pen::Stairs | Pen::Encounter);
        let laid = self.edit(|map| map.paste(&made));
        self.state.sitting.selection = laid.filter(|_| has_form).unwrap_or_default();
        Preview::default()
    }
}
