//! A room or a cavern, as the furnisher needs to know it.

use bevy::math::{IRect, IVec2, Vec2};

use crate::map::Shape;

/// Clockwise from the top, as a prop is turned.
pub(super) const WAYS: [IVec2; 4] = [IVec2::NEG_Y, IVec2::X, IVec2::Y, IVec2::NEG_X];

pub(super) struct Room {
    pub plot: IRect,
    pub shape: Shape,
    /// The squares by which it is entered.
    pub mouths: Vec<IVec2>,
    pub pillars: Vec<Vec2>,
}

impl Room {
    pub fn new(plot: IRect, shape: Shape) -> Self {
        Self { plot, shape, mouths: Vec::new(), pillars: Vec::new() }
    }

    pub fn middle(&self) -> Vec2 {
        centre(self.plot.center())
    }

    /// The squares that no wall cuts far into, row by row.
    pub fn squares(&self) -> Vec<IVec2> {
        let corners = [(-0.4, -0.4), (0.4, -0.4), (0.4, 0.4), (-0.4, 0.4)].map(Vec2::from);
        let is_whole = |middle: &Vec2| corners.iter().all(|off| self.shape.contains(middle + off));
        let all = self.shape.squares(self.shape.bounds()).into_iter();
        all.filter(is_whole).map(|middle| middle.as_ivec2()).collect()
    }
}

pub(super) fn centre(square: IVec2) -> Vec2 {
    square.as_vec2() + 0.5
}
