//! What lies between one creature and another: cover and fog.

use bevy::math::Vec2;

use super::{Cover, Footing, Haze, Segment, Terrain};

/// The space that a creature takes up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stand {
    pub at: Vec2,
    /// Cells across.
    pub size: u8,
    /// Cells above the floor, the ground's own height included.
    pub height: i16,
}

impl Stand {
    pub fn point(at: Vec2, height: i16) -> Self {
        Self { at, size: 1, height }
    }

    /// From its middle to the middle of its outermost cells.
    pub fn girth(self) -> f32 {
        f32::from(self.size.saturating_sub(1)) / 2.0
    }

    /// The middle of each of its cells.
    pub fn cells(self) -> impl Iterator<Item = Vec2> {
        let corner = self.at - self.girth();
        let row = move |y: u8| (0..self.size).map(move |x| corner + Vec2::new(x.into(), y.into()));
        (0..self.size).flat_map(row)
    }

    /// The middle of whichever of its cells is nearest to a point.
    pub fn nearest(self, point: Vec2) -> Vec2 {
        point.clamp(self.at - self.girth(), self.at + self.girth())
    }

    /// Between the middles of their nearest cells: across, down and up.
    pub fn offset(self, other: Self) -> (Vec2, f32) {
        let flat = ((other.at - self.at).abs() - self.girth() - other.girth()).max(Vec2::ZERO);
        let (low, high) = if self.height < other.height { (self, other) } else { (other, self) };
        let rise = f32::from(high.height) - f32::from(low.height) - 2.0 * low.girth();
        (flat, rise.max(0.0))
    }

    pub fn overlaps(self, other: Self) -> bool {
        let (flat, rise) = self.offset(other);
        flat.max_element() < 0.7 && rise < 1.0
    }
}

/// What makes a target hard to hit or to see.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Exposure {
    pub cover: Cover,
    /// What gives the cover: "a wall".
    pub behind: &'static str,
    pub haze: Haze,
}

impl Footing<'_> {
    /// The cells along a line, unless all of the map is plain floor.
    fn along(&self, line: Segment) -> impl Iterator<Item = ([i32; 2], Terrain)> {
        let samples = if self.terrain.is_empty() { 0.0 } else { (line.length() * 3.0).ceil() };
        let mut last = None;
        (1..=samples as u32).filter_map(move |sample| {
            let cell = self.grid.cell(line.0.lerp(line.1, sample as f32 / samples));
            (last.replace(cell) != Some(cell)).then_some(())?;
            Some((cell, self.terrain.get(&cell).copied().unwrap_or_default()))
        })
    }

    pub fn haze(&self, line: Segment) -> Haze {
        self.along(line).map(|(_, ground)| ground.haze).max().unwrap_or_default()
    }

    /// `clear` says for each portal whether it can be seen through.
    pub fn exposure(&self, clear: &[bool], from: Stand, target: Stand) -> Exposure {
        let line = Segment(from.at, target.at);
        let across = (line.1 - line.0).normalize_or_zero().perp() * f32::from(target.size);
        let is_blocked = |share: &f32| {
            let side = target.at + across * *share;
            // A target that stands along a wall is not partly inside it.
            let side = if self.site.blocks(Segment(line.1, side), clear) { line.1 } else { side };
            self.site.blocks(Segment(from.at, side), clear)
        };
        let is_walled = self.site.is_near_a_wall(line, 0.375 * f32::from(target.size));
        let shares = [-0.375, -0.125, 0.125, 0.375].into_iter().filter(|_| is_walled);
        let hidden = shares.filter(is_blocked).count();
        let walls = [Cover::None, Cover::None, Cover::Half, Cover::ThreeQuarters, Cover::Full];
        let mut found = Exposure { cover: walls[hidden], behind: "a wall", haze: Haze::None };
        let mut raise = |cover, behind| {
            if cover > found.cover {
                (found.cover, found.behind) = (cover, behind);
            }
        };
        if clear != self.open && !self.site.blocks(line, clear) && self.site.blocks(line, self.open)
        {
            raise(Cover::ThreeQuarters, "a window");
        }
        let (mut haze, top) = (Haze::None, from.height.max(target.height));
        for (cell, ground) in self.along(line) {
            let height = i16::from(ground.height);
            haze = haze.max(ground.haze);
            // One shoots over the obstacle that one stands behind, and down over any other.
            let shields = self.grid.centre(cell).distance(target.at) <= line.length() / 2.0 + 0.01;
            if shields && top < height + 2 {
                raise(ground.cover, "an obstacle");
            }
            match height - top {
                1 => raise(Cover::Half, "higher ground"),
                2.. => raise(Cover::Full, "higher ground"),
                _ => {}
            }
        }
        Exposure { haze, ..found }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::{Diagonals, Grid, Map, Portal, PortalKind, Site, Terrains};

    /// The cover of a target at (8.5, 4.5) from one at (0.5, 4.5).
    fn cover(map: Map, cells: &[([i32; 2], Terrain)], height: i16) -> Cover {
        let site = Site::new(Map { size: Vec2::splat(10.0), ..map }.into());
        let terrain: Terrains = cells.iter().copied().collect();
        let open = vec![false; site.map.portals.len()];
        let (grid, diagonals) = (Grid::Square, Diagonals::True);
        let footing = Footing { site: &site, grid, diagonals, open: &open, terrain: &terrain };
        let [from, target] =
            [(0.5, height), (8.5, 0)].map(|(x, height)| Stand::point(Vec2::new(x, 4.5), height));
        footing.exposure(&vec![true; open.len()], from, target).cover
    }

    #[test]
    fn a_wall_covers_as_much_of_a_target_as_it_hides() {
        let down_to = |end| Segment(Vec2::new(8.0, 0.0), Vec2::new(8.0, end));
        for (end, expected) in [
            (4.0, Cover::None),
            (4.5, Cover::Half),
            (4.75, Cover::ThreeQuarters),
            (5.0, Cover::Full),
        ] {
            let map = Map { walls: vec![down_to(end)], ..Map::default() };
            assert_eq!(cover(map, &[], 0), expected, "{end}");
        }
        let portals = vec![Portal::new(PortalKind::Window, down_to(9.0))];
        assert_eq!(cover(Map { portals, ..Map::default() }, &[], 0), Cover::ThreeQuarters);
    }

    #[test]
    fn an_obstacle_shields_whoever_is_behind_it_except_from_above() {
        let low = Terrain { cover: Cover::Half, ..Terrain::default() };
        assert_eq!(cover(Map::default(), &[([7, 4], low)], 0), Cover::Half);
        assert_eq!(cover(Map::default(), &[([1, 4], low)], 0), Cover::None);
        assert_eq!(cover(Map::default(), &[([7, 4], low)], 2), Cover::None);
        let crag = Terrain { height: 2, ..Terrain::default() };
        assert_eq!(cover(Map::default(), &[([3, 4], crag)], 0), Cover::Full);
    }
}
