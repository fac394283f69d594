//! Ranges, areas and rates of use, each of which grows with the pool behind it.

use std::fmt;

use bevy::math::Vec2;
use serde::{Deserialize, Serialize};

use super::{
    pool::Edge,
    terms::{FEET_TO_A_CELL, feet},
};
use crate::{content::Fault, map::Form, named::named_enum, table::Aiming};

/// A distance this near to the end of a band is in it, in feet.
const HAIR: f32 = 0.01;
const LARGEST_AREA: f32 = 1000.0;

named_enum! {
    #[derive(Default)]
    Range {
        /// The book's Self.
        Own = "Self",
        #[default]
        Melee = "Melee",
        Reach = "Reach",
        Near = "Near",
        Short = "Short",
        Mediocre = "Mediocre",
        Medium = "Medium",
        Extended = "Extended",
        Far = "Far",
        Long = "Long",
        Distant = "Distant",
        Sharpshooter = "Sharpshooter",
        Extreme = "Extreme",
        Sniper = "Sniper",
    }
}

impl Range {
    pub fn is_ranged(self) -> bool {
        self > Self::Reach
    }

    /// Where each band ends, in feet, nearest first.
    pub fn bands(self, dice: u8) -> impl Iterator<Item = (f32, Edge)> {
        const FEET: [f32; 14] =
            [0.0, 5.0, 10.0, 1.67, 3.34, 5.0, 7.5, 10.0, 15.0, 20.0, 25.0, 30.0, 35.0, 50.0];
        let (count, dice) = if self.is_ranged() { (3, f32::from(dice)) } else { (1, 1.0) };
        let edges =
            [(1.0, Edge::Normal), (2.0, Edge::Disadvantage), (3.0, Edge::SuperDisadvantage)];
        edges
            .into_iter()
            .take(count)
            .map(move |(times, edge)| (FEET[self as usize] * dice * times, edge))
    }

    /// `None` is out of range.
    pub fn band(self, dice: u8, feet: f32) -> Option<Edge> {
        self.bands(dice).find(|(end, _)| feet <= end + HAIR).map(|(_, edge)| edge)
    }

    /// In feet, with no disadvantage.
    pub fn normal(self, dice: u8) -> f32 {
        self.bands(dice).next().map_or(0.0, |(end, _)| end)
    }

    pub fn farthest(self, dice: u8) -> f32 {
        self.bands(dice).last().map_or(0.0, |(end, _)| end)
    }

    /// "140 / 280 / 420 ft".
    pub fn describe(self, dice: u8) -> String {
        let ends: Vec<String> = self.bands(dice).map(|(end, _)| end.round().to_string()).collect();
        if self == Self::Own { "self".into() } else { format!("{} ft", ends.join(" / ")) }
    }
}

/// Each has a size in feet, and more feet for each die: a radius, a length and a side.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Area {
    Sphere(f32, f32),
    Cone(f32, f32),
    Cube(f32, f32),
}

impl Area {
    pub fn form(self) -> Form {
        match self {
            Self::Sphere(..) => Form::Circle,
            Self::Cone(..) => Form::Cone,
            Self::Cube(..) => Form::Box,
        }
    }

    pub fn feet(self, dice: u8) -> f32 {
        let (Self::Sphere(base, each) | Self::Cone(base, each) | Self::Cube(base, each)) = self;
        base + each * f32::from(dice)
    }

    /// `owner` is the name of the entry that has it.
    pub(super) fn check(self, owner: &str) -> Result<(), Fault> {
        let is_sane = [0, 10].iter().all(|dice| (0.0..=LARGEST_AREA).contains(&self.feet(*dice)));
        let fault = || format!("an area must be from 0 to {LARGEST_AREA} ft with ten dice");
        if is_sane { Ok(()) } else { Err((owner.to_owned(), fault())) }
    }

    pub fn describe(self, dice: u8) -> String {
        let form = match self {
            Self::Sphere(..) => "sphere",
            Self::Cone(..) => "cone",
            Self::Cube(..) => "cube",
        };
        format!("{} {form}", feet(self.feet(dice)))
    }
}

/// How far something carries and what it covers there, for one user.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub range: Range,
    /// Of one form, each with the edge that it gives.
    pub areas: &'a [(Area, Edge)],
    /// A spell's one area.
    pub area: Option<Area>,
    /// The size of the governing skill's pool.
    pub dice: u8,
}

impl Scope<'_> {
    pub fn all_areas(self) -> impl Iterator<Item = (Area, Edge)> {
        self.areas.iter().copied().chain(self.area.map(|area| (area, Edge::Normal)))
    }

    pub fn has_area(self) -> bool {
        self.all_areas().next().is_some()
    }

    /// A cone spreads from its user, whatever its range.
    pub fn is_cone(self) -> bool {
        matches!(self.all_areas().next(), Some((Area::Cone(..), _)))
    }

    /// The farthest off that a target can be with no disadvantage for it, in feet.
    pub fn comfortable(self) -> f32 {
        let longest = self.all_areas().map(|(area, _)| area.feet(self.dice)).fold(0.0, f32::max);
        if self.is_cone() || self.range == Range::Own {
            longest
        } else {
            self.range.normal(self.dice)
        }
    }

    /// `girth` is how far its user's outermost cells are from its middle.
    pub fn aiming(self, from: Vec2, girth: f32) -> Option<Aiming> {
        let spreads = self.is_cone() || self.range == Range::Own;
        let size = |(area, _): (Area, Edge)| {
            area.feet(self.dice) / FEET_TO_A_CELL + if spreads { girth } else { 0.0 }
        };
        let range =
            if spreads { 0.0 } else { self.range.farthest(self.dice) / FEET_TO_A_CELL + girth };
        let sizes = self.all_areas().map(size).collect();
        Some(Aiming { form: self.all_areas().next()?.0.form(), from, sizes, range })
    }
}

impl fmt::Display for Scope<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let areas = self.all_areas().map(|(area, edge)| match edge {
            Edge::Normal => area.describe(self.dice),
            edge => format!("{} at {edge}", area.describe(self.dice)),
        });
        let range = (!self.is_cone()).then(|| self.range.describe(self.dice));
        f.write_str(&crate::named::listed(range.into_iter().chain(areas)))
    }
}

named_enum! {
    /// The book's Uses Per Round.
    #[derive(Default)]
    Rate {
        Rapid = "Rapid",
        SwiftPlus2 = "Swift +2",
        SwiftPlus1 = "Swift +1",
        #[default]
        Swift = "Swift",
        Quick = "Quick",
        Steady = "Steady",
        Paced = "Paced",
        Slow = "Slow",
        ExtremelySlow = "Extremely slow",
        PainfullySlow = "Painfully slow",
        OneUse = "One use",
        OneRoundToReload = "One round to reload",
        TwoRoundsToReload = "Two rounds to reload",
    }
}

impl Rate {
    /// Uses in a round, as a numerator and a denominator.
    fn share(self, dice: u8) -> (u32, u32) {
        let dice = u32::from(dice);
        match self {
            Self::Rapid => (dice, 1),
            Self::SwiftPlus2 => (dice + 2, 2),
            Self::SwiftPlus1 => (dice + 1, 2),
            Self::Swift => (dice, 2),
            Self::Quick => (34 * dice, 100),
            Self::Steady => (dice, 4),
            Self::Paced => (dice, 5),
            Self::Slow => (dice, 6),
            Self::ExtremelySlow => (dice, 8),
            Self::PainfullySlow => (dice, 16),
            Self::OneUse => (1, 1),
            Self::OneRoundToReload => (7, 10),
            Self::TwoRoundsToReload => (4, 10),
        }
    }

    /// Whatever is prepared can be used once.
    pub fn uses(self, dice: u8) -> u8 {
        let (top, bottom) = self.share(dice);
        (top / bottom).max(1) as u8
    }

    /// The rounds that it takes to prepare again after a use.
    pub fn reload(self, dice: u8) -> u8 {
        let (top, bottom) = self.share(dice);
        u8::from(top < bottom) + u8::from(2 * top < bottom)
    }
}
