//! How far it is on foot from one place to everywhere else.

use std::collections::VecDeque;

use bevy::math::{IVec2, Vec2};

use super::{Grid, Map, PortalKind, Segment, Site};

/// Half cells looked at, beyond which the rest of a map is taken to be out of reach.
const MOST_LOOKED_AT: usize = 600_000;
const UNREACHED: u32 = u32::MAX;

/// It goes by half cells, as a route does, and a diagonal counts as one step.
pub struct Paces {
    /// In half cells.
    size: IVec2,
    steps: Vec<u32>,
    /// The middle of each square that can be reached, the nearest first.
    pub squares: Vec<Vec2>,
}

impl Paces {
    /// `open` says for each portal whether it can be walked through.
    pub fn new(site: &Site, open: &[bool], from: Vec2) -> Self {
        Self::within(site, open, from, |_| true)
    }

    /// The same, over only the ground that `is_allowed`.
    pub fn within(
        site: &Site,
        open: &[bool],
        from: Vec2,
        is_allowed: impl Fn(Vec2) -> bool,
    ) -> Self {
        let size = (site.map.size * 2.0).as_ivec2() + 1;
        let steps = vec![UNREACHED; size.element_product() as usize];
        let mut paces = Self { size, steps, squares: Vec::new() };
        let mut queue = VecDeque::from([(half_cell(from), 0)]);
        paces.index(half_cell(from)).into_iter().for_each(|start| paces.steps[start] = 0);
        for _ in 0..MOST_LOOKED_AT {
            let Some((here, steps)) = queue.pop_front() else { break };
            let point = here.as_vec2() / 2.0;
            paces.squares.extend((here & 1 == IVec2::ONE).then_some(point));
            for next in (0..9).map(|i| here + IVec2::new(i % 3 - 1, i / 3 - 1)) {
                if let Some(index) = paces.index(next).filter(|it| paces.steps[*it] == UNREACHED)
                    && is_allowed(next.as_vec2() / 2.0)
                    && !site.blocks(Segment(point, next.as_vec2() / 2.0), open)
                {
                    paces.steps[index] = steps + 1;
                    queue.push_back((next, steps + 1));
                }
            }
        }
        paces
    }

    fn index(&self, node: IVec2) -> Option<usize> {
        (node.cmpge(IVec2::ZERO).all() && node.cmplt(self.size).all())
            .then(|| (node.y * self.size.x + node.x) as usize)
    }

    /// In cells, to the square that holds this point.
    pub fn to(&self, point: Vec2) -> Option<f32> {
        let steps = self.steps[self.index(half_cell(point))?];
        (steps != UNREACHED).then_some(steps as f32 / 2.0)
    }
}

impl Map {
    /// For each portal, whether a party can get through it without finding a secret.
    pub fn known_ways(&self) -> Vec<bool> {
        let is_way = |kind| matches!(kind, PortalKind::Door | PortalKind::Portcullis);
        self.portals.iter().map(|portal| is_way(portal.kind)).collect()
    }
}

fn half_cell(point: Vec2) -> IVec2 {
    IVec2::from(Grid::Square.cell(point)).saturating_mul(IVec2::splat(2)) | 1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::Portal;

    #[test]
    fn the_way_is_round_a_wall_until_its_door_opens() {
        let down = |top: f32, foot: f32| Segment(Vec2::new(2.0, top), Vec2::new(2.0, foot));
        let (walls, portals) =
            (vec![down(0.0, 5.0)], vec![Portal::new(PortalKind::Door, down(0.0, 1.0))]);
        let site =
            Site::new(Map { size: (4.0, 6.0).into(), walls, portals, ..Map::default() }.into());
        let to = |open, point: Vec2| Paces::new(&site, &[open], Vec2::new(1.5, 0.5)).to(point);
        let beyond = Vec2::new(2.5, 0.5);
        assert_eq!([to(true, beyond), to(false, beyond)], [Some(1.0), Some(10.0)]);
        assert_eq!(to(true, Vec2::new(4.5, 0.5)), None);
    }
}
