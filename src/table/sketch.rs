//! What a game asks to have drawn on the map, in cells.

use bevy::math::Vec2;

use super::CreatureId;
use crate::{
    dice::DieSize,
    map::{Form, Template},
};

/// A click counts for a foothold that is this near, in cells.
const NEAR_ENOUGH: f32 = 0.75;

#[derive(Clone, Debug, PartialEq)]
pub enum Sketch {
    /// The way that a creature means to go.
    Path(Vec<Vec2>),
    /// An arrow to a creature, from the end of the path if there is one.
    Aim {
        at: CreatureId,
        friendly: bool,
    },
    Area(Template),
    Ring {
        centre: Vec2,
        radius: f32,
        label: String,
    },
}

/// Where a choice of the ground can point.
#[derive(Clone, Debug, PartialEq)]
pub enum Field {
    Footholds(Vec<Foothold>),
    Aiming(Aiming),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Foothold {
    pub at: Vec2,
    /// It can be reached only by giving something up.
    pub far: bool,
    /// What it costs: "25 ft".
    pub note: String,
}

/// An area, or several one inside another, that follows the pointer.
#[derive(Clone, Debug, PartialEq)]
pub struct Aiming {
    pub form: Form,
    pub from: Vec2,
    /// A radius, a length or a side for each area.
    pub sizes: Vec<f32>,
    /// How far off the middle of a circle or a box can be.
    pub range: f32,
}

impl Aiming {
    pub fn templates(&self, at: Vec2) -> impl Iterator<Item = Template> {
        let Self { form, from, range, .. } = *self;
        let middle = from + (at - from).clamp_length_max(range);
        self.sizes.iter().map(move |&size| match form {
            Form::Circle => Template { form, from: middle, to: middle + Vec2::X * size },
            Form::Box => Template { form, from: middle - size / 2.0, to: middle + size / 2.0 },
            Form::Cone | Form::Line => {
                Template { form, from, to: from + (at - from).normalize_or(Vec2::X) * size }
            }
        })
    }
}

impl Field {
    pub fn foothold(&self, pointer: Vec2) -> Option<&Foothold> {
        let Self::Footholds(all) = self else { return None };
        let away = |foothold: &Foothold| foothold.at.distance(pointer);
        all.iter().min_by(|a, b| away(a).total_cmp(&away(b))).filter(|f| away(f) <= NEAR_ENOUGH)
    }

    /// What a click here means; `None` if it is outside the field.
    pub fn point(&self, pointer: Vec2) -> Option<Vec2> {
        match self {
            Self::Footholds(_) => self.foothold(pointer).map(|foothold| foothold.at),
            // Middles of cells and their corners are both good places for an area.
            Self::Aiming(_) => Some((pointer * 2.0).round() / 2.0).filter(|at| at.is_finite()),
        }
    }
}

/// A creature's part in the round, for the games in which that is more than a turn.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bearing {
    /// Its place in the turn order; 1 acts first.
    pub place: Option<u16>,
    /// What it has said that it will do, naming nobody.
    pub intent: Option<String>,
    pub sketches: Vec<Sketch>,
    pub hands: Vec<Hand>,
    /// The other side does not know where it is, though it takes part.
    pub concealed: bool,
}

/// Dice that stay on the table beside a creature.
#[derive(Clone, Debug, PartialEq)]
pub struct Hand {
    pub label: &'static str,
    pub wins: u8,
    pub dice: Vec<RestingDie>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RestingDie {
    pub size: DieSize,
    /// Unknown if only the wins were typed in.
    pub value: Option<i32>,
    pub counts: Counts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counts {
    Win,
    Miss,
    /// Taken away since the roll.
    Lost,
}

/// How a game speaks of distances.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scale {
    Cells,
    FeetToACell(f32),
}

impl Scale {
    /// How many of its units make a cell.
    pub fn per_cell(self) -> f32 {
        if let Self::FeetToACell(feet) = self { feet } else { 1.0 }
    }

    pub fn unit(self) -> &'static str {
        if self == Self::Cells { "cells" } else { "ft" }
    }

    pub fn length(self, cells: f32) -> String {
        match (self, (cells * 10.0).round() / 10.0) {
            (Self::FeetToACell(feet), _) => format!("{} ft", (cells * feet).round()),
            (Self::Cells, 1.0) => "1 cell".into(),
            (Self::Cells, cells) => format!("{cells} cells"),
        }
    }

    /// "+2", or "+10 ft".
    pub fn height(self, cells: i16) -> String {
        match self {
            Self::Cells => format!("{cells:+}"),
            Self::FeetToACell(feet) => format!("{:+} ft", f32::from(cells) * feet),
        }
    }
}
