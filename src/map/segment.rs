//! Straight pieces of wall.

use bevy::math::{Rect, Vec2};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Segment(pub Vec2, pub Vec2);

impl Segment {
    /// The sides of a closed outline.
    pub fn around(outline: &[Vec2]) -> Vec<Self> {
        let next = outline.iter().cycle().skip(1);
        outline.iter().zip(next).map(|(from, to)| Self(*from, *to)).collect()
    }

    pub fn middle(self) -> Vec2 {
        self.0.midpoint(self.1)
    }

    pub fn length(self) -> f32 {
        self.0.distance(self.1)
    }

    pub fn distance_to(self, point: Vec2) -> f32 {
        point.distance(self.nearest(point))
    }

    pub fn nearest(self, point: Vec2) -> Vec2 {
        let along = self.1 - self.0;
        let share = (point - self.0).dot(along) / along.length_squared().max(f32::MIN_POSITIVE);
        self.0 + along * share.clamp(0.0, 1.0)
    }

    /// How far along this segment, from 0 to 1, `other` crosses it.
    pub fn crossing(self, other: Self) -> Option<f32> {
        let (along, across, between) = (self.1 - self.0, other.1 - other.0, other.0 - self.0);
        let turn = along.perp_dot(across);
        let (here, there) = (between.perp_dot(across) / turn, between.perp_dot(along) / turn);
        ((0.0..=1.0).contains(&here) && (-1e-4..=1.0001).contains(&there)).then_some(here)
    }

    /// The part inside `bounds`, edges included.
    pub fn clipped(self, bounds: Rect) -> Option<Self> {
        let along = self.1 - self.0;
        let (mut enter, mut leave) = (0.0_f32, 1.0_f32);
        for axis in 0..2 {
            let (low, high) = (bounds.min[axis] - self.0[axis], bounds.max[axis] - self.0[axis]);
            if along[axis] != 0.0 {
                let (a, b) = (low / along[axis], high / along[axis]);
                (enter, leave) = (enter.max(a.min(b)), leave.min(a.max(b)));
            } else if low > 0.0 || high < 0.0 {
                return None;
            }
        }
        let at = |share| self.0.lerp(self.1, share).clamp(bounds.min, bounds.max);
        (enter < leave).then(|| Self(at(enter), at(leave)))
    }
}
