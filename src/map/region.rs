//! Any part of a map, to a fraction of a cell: what is seen, lit or explored.

use std::{ops::Range, sync::Arc};

use bevy::math::{UVec2, Vec2};
use serde::{Deserialize, Serialize};

use super::Segment;

/// Saved fog is counted in these dots, so changing either number changes the format.
const MOST_DOTS_PER_CELL: f32 = 16.0;
const MOST_DOTS: f32 = 2.5e6;

/// The dots that a map is divided into.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Raster {
    pub dots_per_cell: f32,
    pub size: UVec2,
}

/// Dots are numbered row by row, and this lists the numbers at which the region starts and stops.
/// That makes it small to keep, and joining two regions is one merge of sorted lists.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<u32>", into = "Vec<u32>")]
pub struct Region(Arc<[u32]>);

impl Raster {
    pub fn of(size_in_cells: Vec2) -> Self {
        let by_area = (MOST_DOTS / size_in_cells.element_product()).sqrt();
        let by_side = 4096.0 / size_in_cells.max_element();
        let dots_per_cell = by_area.min(by_side).floor().clamp(1.0, MOST_DOTS_PER_CELL);
        Self { dots_per_cell, size: (size_in_cells * dots_per_cell).ceil().as_uvec2() }
    }

    /// One spare dot ends each row, so that no run goes on into the next.
    fn stride(self) -> u32 {
        self.size.x + 1
    }

    fn rows(self, top: f32, bottom: f32) -> Range<u32> {
        let row = |y: f32| ((y * self.dots_per_cell - 0.5).ceil() as u32).min(self.size.y);
        row(top)..row(bottom)
    }

    fn row_middle(self, row: u32) -> f32 {
        (row as f32 + 0.5) / self.dots_per_cell
    }

    fn number(self, row: u32, x: f32) -> u32 {
        row * self.stride() + ((x * self.dots_per_cell + 0.5) as u32).min(self.size.x)
    }

    pub fn all(self) -> Region {
        let rows = (0..self.size.y).map(|row| row * self.stride());
        Region(rows.flat_map(|start| [start, start + self.size.x]).collect())
    }

    /// The dots that these edges enclose, in whatever order they come.
    pub fn within(self, edges: impl IntoIterator<Item = Segment>) -> Region {
        let mut crossings = Vec::new();
        for Segment(a, b) in edges {
            let (top, bottom) = if a.y < b.y { (a, b) } else { (b, a) };
            let slope = (bottom.x - top.x) / (bottom.y - top.y);
            let cross = |row| self.number(row, top.x + (self.row_middle(row) - top.y) * slope);
            crossings.extend(self.rows(top.y, bottom.y).map(cross));
        }
        crossings.sort_unstable();
        Region::from_sorted(crossings)
    }

    pub fn disc(self, centre: Vec2, radius: f32) -> Region {
        let chords = self.rows(centre.y - radius, centre.y + radius).flat_map(|row| {
            let half = (radius.powi(2) - (self.row_middle(row) - centre.y).powi(2)).max(0.0).sqrt();
            [self.number(row, centre.x - half), self.number(row, centre.x + half)]
        });
        Region::from_sorted(chords)
    }

    pub fn contains(self, region: &Region, point: Vec2) -> bool {
        let dot = point * self.dots_per_cell;
        let on_map = dot.cmpge(Vec2::ZERO).all() && dot.cmplt(self.size.as_vec2()).all();
        let number = || dot.y as u32 * self.stride() + dot.x as u32;
        on_map && region.0.partition_point(|edge| *edge <= number()) % 2 == 1
    }

    /// Each run of dots, as its row and its columns.
    pub fn runs(self, region: &Region) -> impl Iterator<Item = (u32, Range<u32>)> {
        let runs = region.0.as_chunks().0.iter().map(move |[start, end]| {
            let (row, column) = (start / self.stride(), start % self.stride());
            (row, column..column.saturating_add(end - start).min(self.size.x))
        });
        runs.take_while(move |(row, _)| *row < self.size.y)
    }
}

impl Region {
    /// Two crossings at one dot cancel.
    fn from_sorted(crossings: impl IntoIterator<Item = u32>) -> Self {
        let mut edges = Vec::new();
        for crossing in crossings {
            if edges.pop_if(|last| *last == crossing).is_none() {
                edges.push(crossing);
            }
        }
        edges.truncate(edges.len() & !1);
        Self(edges.into())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn or(&self, other: &Self) -> Self {
        self.merge(other, |a, b| a || b)
    }

    pub fn and(&self, other: &Self) -> Self {
        self.merge(other, |a, b| a && b)
    }

    pub fn without(&self, other: &Self) -> Self {
        self.merge(other, |a, b| a && !b)
    }

    fn merge(&self, other: &Self, keeps: impl Fn(bool, bool) -> bool) -> Self {
        let (a, b) = (&*self.0, &*other.0);
        let (mut i, mut j, mut edges) = (0, 0, Vec::with_capacity(a.len() + b.len()));
        // How many of `own` come before the other region's next edge.
        let lead = |own: &[u32], next: Option<&u32>| {
            next.map_or(own.len(), |next| own.iter().take_while(|edge| *edge < next).count())
        };
        while i < a.len() || j < b.len() {
            let (in_a, in_b) = (i % 2 == 1, j % 2 == 1);

            // Until the other region changes, a stretch of edges is kept or dropped whole.
            let (stretch, from_a, from_b) = match (lead(&a[i..], b.get(j)), lead(&b[j..], a.get(i)))
            {
                (0, 0) => (&a[i..=i], 1, 1),
                (0, count) => (&b[j..j + count], 0, count),
                (count, _) => (&a[i..i + count], count, 0),
            };
            if keeps(in_a != (from_a > 0), in_b != (from_b > 0)) != keeps(in_a, in_b) {
                edges.extend_from_slice(stretch);
            }
            (i, j) = (i + from_a, j + from_b);
        }
        if edges == a { self.clone() } else { Self(edges.into()) }
    }
}

/// Saved as the lengths of the gaps and runs in turn.
impl From<Region> for Vec<u32> {
    fn from(region: Region) -> Self {
        region.0.iter().scan(0, |last, edge| Some(edge - std::mem::replace(last, *edge))).collect()
    }
}

impl From<Vec<u32>> for Region {
    fn from(lengths: Vec<u32>) -> Self {
        Self::from_sorted(lengths.into_iter().scan(0_u32, |at, length| {
            *at = at.saturating_add(length);
            Some(*at)
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{dice::Generator, map::encloses};

    #[test]
    fn regions_join_as_their_shapes_do_and_survive_saving() {
        let (raster, mut generator) = (Raster::of(Vec2::new(6.0, 5.0)), Generator::seeded(0));
        let mut point = || Vec2::new(generator.between(-1.0, 7.0), generator.between(-1.0, 6.0));
        for _ in 0..40 {
            let (outline, centre) = ([(); 5].map(|()| point()), point());
            let sides = Segment::around(&outline);
            let (a, b) = (raster.within(sides.clone()), raster.disc(centre, 2.0));
            assert_eq!(Region::from(Vec::from(a.clone())), a);
            let joined = [a.or(&b), a.and(&b), a.without(&b)];
            for spot in (0..200).map(|_| point()) {
                let on_edge = sides.iter().any(|side| side.distance_to(spot) < 0.1);
                if on_edge || (spot.distance(centre) - 2.0).abs() < 0.1 {
                    continue;
                }
                let on_map = raster.contains(&raster.all(), spot);
                let (a, b) = (encloses(&outline, spot), spot.distance(centre) < 2.0);
                let found = joined.each_ref().map(|region| raster.contains(region, spot));
                assert_eq!(found, [a || b, a && b, a && !b].map(|inside| inside && on_map));
            }
        }
    }
}
