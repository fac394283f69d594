//! Shapes made from a line or from cells.

use std::f32::consts::TAU;

use bevy::math::Vec2;
use i_overlay::core::fill_rule::FillRule;

use super::{Outline, Shape, floor::joined};
use crate::dice::Generator;

const CORNERS_OF_A_DAB: u8 = 9;

impl Shape {
    /// What these corners enclose, even if its sides cross.
    pub fn polygon(corners: &[Vec2]) -> Self {
        Self::Polygon(joined(&[corners.to_vec()], FillRule::EvenOdd))
    }

    /// A passage along a line, which runs half its width past each point.
    pub fn corridor(line: &[Vec2], width: f32) -> Self {
        let half = width / 2.0;
        let legs = line.windows(2).filter_map(|leg| {
            let along = (leg[1] - leg[0]).try_normalize()? * half;
            // A slanted leg that ran past its ends would stick out of the bend.
            let past = if along.x == 0.0 || along.y == 0.0 { along } else { Vec2::ZERO };
            let (from, to, across) = (leg[0] - past, leg[1] + past, along.perp());
            Some(vec![from - across, to - across, to + across, from + across])
        });
        let bends = line
            .iter()
            .flat_map(|point| Self::Box { corner: point - half, size: Vec2::splat(width) }.rings());
        Self::Polygon(joined(&legs.chain(bends).collect::<Vec<_>>(), FillRule::NonZero))
    }

    /// A rough tunnel along a line, which is never narrower than about `radius`.
    pub fn cave(line: &[Vec2], radius: f32, generator: &mut Generator) -> Self {
        let mut centres: Vec<Vec2> = line.first().copied().into_iter().collect();
        for point in line {
            while let Some(last) = centres.last().filter(|it| it.distance(*point) > 0.7 * radius) {
                centres.push(last.move_towards(*point, 0.7 * radius));
            }
        }
        let dab = |centre: &Vec2| -> Outline {
            let (first, step) = (generator.between(0.0, TAU), TAU / f32::from(CORNERS_OF_A_DAB));
            let ways =
                (0..CORNERS_OF_A_DAB).map(|it| Vec2::from_angle(first + step * f32::from(it)));
            ways.map(|way| centre + way * radius * generator.between(0.75, 1.2)).collect()
        };
        let dabs: Vec<Outline> = centres.iter().chain(line.last()).map(dab).collect();
        Self::Polygon(joined(&dabs, FillRule::NonZero))
    }

    /// These squares, each named by its top-left corner.
    pub fn of_cells(cells: impl IntoIterator<Item = [i32; 2]>) -> Self {
        let square = |[x, y]: [i32; 2]| {
            Self::Box { corner: Vec2::new(x as f32, y as f32), size: Vec2::ONE }.rings()
        };
        let squares: Vec<Outline> = cells.into_iter().flat_map(square).collect();
        Self::Polygon(joined(&squares, FillRule::NonZero))
    }
}
