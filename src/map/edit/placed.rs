//! Where each kind of thing on a map lies, and how it moves.

use bevy::math::{Rect, Vec2};

use crate::map::{
    Ambush, Feature, Label, Light, Note, Outline, Portal, Prop, Segment, Shape, Stairs, Trap,
    Treasure, encloses,
};

/// How wide a thing that is only a point counts as, in cells.
const MARKER: f32 = 0.7;
/// How wide a letter is, roughly, for its height.
const LETTER: f32 = 0.6;

/// A clockwise turn about the corner of the sheet, and then a shift.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Motion {
    degrees: f32,
    by: Vec2,
}

impl Motion {
    pub fn shift(by: Vec2) -> Self {
        Self { degrees: 0.0, by }
    }

    /// About the middle of `bounds`. After a quarter turn, what lay on the grid still does.
    pub fn turn(degrees: f32, bounds: Rect) -> Self {
        let turn = Self { degrees, by: Vec2::ZERO };
        let moved = (bounds.size() - turn.point(bounds.size()).abs()) / 2.0;
        let is_whole = turn.is_square() && bounds.size().fract() == Vec2::ZERO;
        let nudge = if is_whole { moved.round() - moved } else { Vec2::ZERO };
        Self { degrees, by: bounds.center() - turn.point(bounds.center()) + nudge }
    }

    fn is_square(self) -> bool {
        self.degrees % 90.0 == 0.0
    }

    fn way(self) -> Vec2 {
        let way = Vec2::from_angle(self.degrees.to_radians());
        if self.is_square() { way.round() } else { way }
    }

    fn point(self, point: Vec2) -> Vec2 {
        self.way().rotate(point) + self.by
    }

    fn turns(self, at: &mut Vec2, degrees: &mut f32) {
        (*at, *degrees) = (self.point(*at), (*degrees + self.degrees).rem_euclid(360.0));
    }
}

pub(super) trait Placed {
    /// Closed rings; a wall's has two points.
    fn rings(&self) -> Vec<Outline>;

    fn travel(&mut self, motion: Motion);

    fn is_under(&self, point: Vec2, slack: f32) -> bool {
        let rings = self.rings();
        let mut sides = rings.iter().flat_map(|ring| Segment::around(ring));
        rings.iter().filter(|ring| encloses(ring, point)).count() % 2 == 1
            || sides.any(|side| side.distance_to(point) <= slack)
    }
}

fn turned_box(at: Vec2, size: Vec2, degrees: f32) -> Vec<Outline> {
    let mut shape = Shape::Box { corner: -size / 2.0, size };
    shape.travel(Motion { degrees, by: at });
    shape.rings()
}

impl Placed for Shape {
    fn rings(&self) -> Vec<Outline> {
        Shape::rings(self)
    }

    fn travel(&mut self, motion: Motion) {
        match self {
            Self::Carve(shape) => shape.travel(motion),
            Self::Box { corner, size } if motion.is_square() => {
                let ends = [*corner, *corner + *size].map(|end| motion.point(end));
                *self = Self::of_rect(Rect::from_corners(ends[0], ends[1]));
            }
            Self::Oval { centre, radii } if motion.is_square() => {
                (*centre, *radii) = (motion.point(*centre), motion.way().rotate(*radii).abs());
            }
            Self::Oval { centre, radii } if radii.x == radii.y => *centre = motion.point(*centre),
            _ => {
                let mut rings = Shape::rings(self);
                rings.iter_mut().flatten().for_each(|point| *point = motion.point(*point));
                *self = Self::Polygon(rings);
            }
        }
    }

    fn is_under(&self, point: Vec2, _: f32) -> bool {
        self.contains(point)
    }
}

impl Placed for Segment {
    fn rings(&self) -> Vec<Outline> {
        vec![vec![self.0, self.1]]
    }

    fn travel(&mut self, motion: Motion) {
        *self = Self(motion.point(self.0), motion.point(self.1));
    }
}

/// For things that lie wherever one of their fields does.
macro_rules! placed_by {
    ($($thing:ty => $field:ident),+) => {$(
        impl Placed for $thing {
            fn rings(&self) -> Vec<Outline> {
                Placed::rings(&self.$field)
            }

            fn travel(&mut self, motion: Motion) {
                self.$field.travel(motion);
            }
        }
    )+};
}

placed_by!(Feature => shape, Trap => shape, Portal => span);
placed_by!(Light => at, Note => at, Ambush => at, Treasure => at);

impl Placed for Vec2 {
    fn rings(&self) -> Vec<Outline> {
        Shape::Oval { centre: *self, radii: Vec2::splat(MARKER / 2.0) }.rings()
    }

    fn travel(&mut self, motion: Motion) {
        *self = motion.point(*self);
    }
}

/// For things that are a box of some size, turned about its middle.
macro_rules! placed_as_box {
    ($($thing:ty => $size:expr),+) => {$(
        impl Placed for $thing {
            fn rings(&self) -> Vec<Outline> {
                let size: fn(&Self) -> Vec2 = $size;
                turned_box(self.at, size(self), self.degrees)
            }

            fn travel(&mut self, motion: Motion) {
                motion.turns(&mut self.at, &mut self.degrees);
            }
        }
    )+};
}

placed_as_box!(
    Prop => |prop| prop.size,
    Stairs => |_| Vec2::ONE,
    Label => |it| Vec2::new(LETTER * it.text.chars().count().max(2) as f32, 1.2) * it.height
);
