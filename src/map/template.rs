//! Areas of effect.

use std::f32::consts::TAU;

use bevy::math::{Rect, Vec2};
use i_overlay::core::overlay_rule::OverlayRule;
use serde::{Deserialize, Serialize};

use super::{Look, Outline, Sight, floor::overlaid};
use crate::named::named_enum;

/// A cone is as wide as it is long: this is the arctangent of a half.
const HALF_A_CONE: f32 = 0.463_647_6;
/// A point this near to the edge is inside, in cells.
const EDGE: f32 = 0.02;

named_enum! { Form { Circle = "Circle", Cone = "Cone", Line = "Line", Box = "Box" } }

/// A shape dragged from one point to another.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Template {
    pub form: Form,
    pub from: Vec2,
    pub to: Vec2,
}

impl Template {
    /// The point that it spreads from.
    pub fn origin(self) -> Vec2 {
        if self.form == Form::Box { self.from.midpoint(self.to) } else { self.from }
    }

    /// Whether a point is inside the shape, walls aside.
    pub fn covers(self, point: Vec2) -> bool {
        let Self { form, from, to } = self;
        let (length, offset) = (from.distance(to), point - from);
        let local = (to - from).normalize_or(Vec2::X) * Vec2::new(1.0, -1.0);
        let Vec2 { x: along, y: across } = local.rotate(offset);
        match form {
            Form::Circle => offset.length() <= length + EDGE,
            Form::Cone => offset.length() <= length + EDGE && across.abs() <= along / 2.0 + EDGE,
            Form::Line => (0.0..=length + EDGE).contains(&along) && across.abs() <= 0.5,
            Form::Box => Rect::from_corners(from, to).inflate(EDGE).contains(point),
        }
    }

    fn shape(self) -> Outline {
        let Self { form, from, to } = self;
        let arc = |half_angle: f32| {
            (-24..=24).map(move |step| {
                from + Vec2::from_angle(half_angle * step as f32 / 24.0).rotate(to - from)
            })
        };
        let across = (to - from).normalize_or_zero().perp() / 2.0;
        match form {
            Form::Circle => arc(TAU / 2.0).skip(1).collect(),
            Form::Cone => arc(HALF_A_CONE).chain([from]).collect(),
            Form::Line => vec![from - across, to - across, to + across, from + across],
            Form::Box => vec![from, to.with_y(from.y), to, from.with_y(to.y)],
        }
    }

    /// The shape, stopped by walls, objects and whichever portals are not `open`.
    pub fn reach(self, sight: &Sight, open: &[bool]) -> Vec<Outline> {
        let range = self.from.distance(self.to) + 1.0;
        let seen =
            sight.polygon(Look { from: self.origin(), clear: open, range, into_objects: false });
        if seen.is_empty() || !self.to.is_finite() || self.from == self.to {
            return Vec::new();
        }
        overlaid(&[self.shape()], &[seen], OverlayRule::Intersect)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::{Map, Segment, area};

    #[test]
    fn each_form_has_its_area_in_the_open_and_stops_at_a_wall() {
        let wall = Segment(Vec2::new(12.0, 0.0), Vec2::new(12.0, 20.0));
        let covered = |walls: Vec<Segment>, form, to: (f32, f32)| {
            let sight = Sight::of(&Map { size: Vec2::splat(20.0), walls, ..Map::default() });
            let reach =
                Template { form, from: Vec2::splat(10.0), to: to.into() }.reach(&sight, &[]);
            reach.iter().map(|outline| area(outline)).sum::<f32>()
        };
        // The circle loses a segment of 9.83; the cone is left a triangle 2 long.
        for (form, to, open, stopped) in [
            (Form::Circle, (14.0, 10.0), 50.27, 40.44),
            (Form::Cone, (14.0, 10.0), 7.42, 2.0),
            (Form::Line, (14.0, 10.0), 4.0, 2.0),
            (Form::Box, (13.0, 12.0), 6.0, 4.0),
        ] {
            assert!((covered(vec![], form, to) / open - 1.0).abs() < 0.01, "{form}");
            assert!((covered(vec![wall], form, to) / stopped - 1.0).abs() < 0.01, "{form}");
        }
    }
}
