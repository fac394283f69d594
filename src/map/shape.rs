//! The shapes that floors, water, terrain and traps are drawn with.

use bevy::math::{Rect, Vec2};
use serde::{Deserialize, Serialize};

use super::{Outline, Segment, bounds_of, encloses, floor::signed_area};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Shape {
    Box {
        corner: Vec2,
        size: Vec2,
    },
    Oval {
        centre: Vec2,
        radii: Vec2,
    },
    /// Rings that do not cross. A hole winds the other way from the first ring.
    Polygon(Vec<Outline>),
    /// Takes its ground away from the shapes before it in a list.
    Carve(Box<Shape>),
}

/// 48 directions, evenly spaced. They take no sine, whose last digit differs between machines.
fn compass() -> impl Iterator<Item = Vec2> {
    let between = |from: Vec2, to: Vec2| (from + to).normalize();
    let twelfth = Vec2::new(0.75_f32.sqrt(), 0.5);
    let step = between(Vec2::X, between(Vec2::X, twelfth));
    let quarter = move |start| {
        std::iter::successors(Some(start), move |way| Some(step.rotate(*way))).take(12)
    };
    [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].into_iter().flat_map(quarter)
}

impl Shape {
    pub fn of_rect(rect: Rect) -> Self {
        Self::Box { corner: rect.min, size: rect.size() }
    }

    pub fn carved(self) -> Self {
        Self::Carve(Box::new(self))
    }

    pub fn carves(&self) -> bool {
        matches!(self, Self::Carve(_))
    }

    pub(super) fn corners(&self) -> [Vec2; 2] {
        let (a, b) = match self {
            Self::Box { corner, size } => (*corner, corner + size),
            Self::Oval { centre, radii } => (centre - radii, centre + radii),
            Self::Polygon(rings) => {
                let points = || rings.iter().flatten().copied();
                let bounds = bounds_of(points()).unwrap_or_default();
                (points().find(|point| !point.is_finite()).unwrap_or(bounds.min), bounds.max)
            }
            Self::Carve(shape) => return shape.corners(),
        };
        // `min` and `max` would hide a NaN.
        if a.is_finite() && b.is_finite() { [a.min(b), a.max(b)] } else { [a, b] }
    }

    pub fn bounds(&self) -> Rect {
        let [min, max] = self.corners();
        Rect { min, max }
    }

    pub fn contains(&self, point: Vec2) -> bool {
        match self {
            Self::Box { .. } => self.bounds().contains(point),
            Self::Oval { centre, radii } => ((point - centre) / radii).length() <= 1.0,
            Self::Polygon(rings) => {
                rings.iter().filter(|ring| encloses(ring, point)).count() % 2 == 1
            }
            Self::Carve(shape) => shape.contains(point),
        }
    }

    /// The middle of each square within `bounds` whose middle it covers, row by row.
    pub fn squares(&self, bounds: Rect) -> Vec<Vec2> {
        let [low, high] = self.corners().map(|corner| corner.clamp(bounds.min, bounds.max));
        let (first, last) = ((low - 0.5).ceil().as_ivec2(), (high - 0.5).floor().as_ivec2());
        let sides: Option<Vec<Segment>> = match self {
            Self::Polygon(rings) => Some(rings.iter().flat_map(|it| Segment::around(it)).collect()),
            _ => None,
        };
        let mut squares = Vec::new();
        for y in (first.y..=last.y).map(|row| row as f32 + 0.5) {
            let level = sides.iter().flatten().filter(|Segment(a, b)| (a.y > y) != (b.y > y));
            let mut crossings: Vec<f32> =
                level.map(|Segment(a, b)| a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x)).collect();
            crossings.sort_by(f32::total_cmp);
            let row = (first.x..=last.x).map(|column| Vec2::new(column as f32 + 0.5, y));
            squares.extend(row.filter(|middle| match sides {
                Some(_) => crossings.partition_point(|x| *x <= middle.x) % 2 == 1,
                None => self.contains(*middle),
            }));
        }
        squares
    }

    /// Its edge. Outer rings all wind one way, so that shapes can be joined by winding.
    pub fn rings(&self) -> Vec<Outline> {
        match self {
            Self::Box { .. } => {
                let [low, high] = self.corners();
                vec![vec![low, high.with_y(low.y), high, low.with_y(high.y)]]
            }
            Self::Oval { centre, radii } => {
                let step = if radii.abs().max_element() < 1.0 { 3 } else { 1 };
                vec![compass().step_by(step).map(|way| centre + radii.abs() * way).collect()]
            }
            Self::Polygon(rings) => {
                let mut rings = rings.clone();
                if rings.first().is_some_and(|first| signed_area(first) < 0.0) {
                    rings.iter_mut().for_each(|ring| ring.reverse());
                }
                rings
            }
            Self::Carve(shape) => shape.rings(),
        }
    }
}
