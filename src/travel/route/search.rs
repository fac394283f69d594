//! Dijkstra's search over nights' camps. A day costs what its worst hex does, however few of its
//! hexes are that bad, so costs laid on single hexes would not find the best way.

use std::collections::VecDeque;

use pathfinding::prelude::astar;

use super::Tolls;
use crate::travel::{Hex, Medium, Survey, Threat};

const LEVELS: usize = Threat::ALL.len();
const BARRED: u8 = u8::MAX;
const UNREACHED: u32 = u32::MAX;

/// The world laid out by axial coordinates inside a barred rim, so that a hex's neighbours are
/// always the same distances away in memory.
pub(super) struct Field<'a> {
    survey: &'a Survey<'a>,
    /// Each hex's threat, unless it is `BARRED`.
    levels: Vec<u8>,
    stride: i32,
    margin: i32,
    /// Hexes in a day.
    reach: u8,
}

impl<'a> Field<'a> {
    pub(super) fn new(survey: &'a Survey<'a>, medium: Medium, reach: u8) -> Self {
        let [columns, rows] = survey.land.ground.size();
        let (margin, stride) = (rows / 2 + 1, columns + rows / 2 + 2);
        let levels = vec![BARRED; (stride * (rows + 2)) as usize];
        let mut field = Self { survey, levels, stride, margin, reach };
        for (hex, biome) in survey.land.ground.hexes() {
            if medium.crosses(biome, survey.rivers.contains(hex)) {
                field.open(hex);
            }
        }
        field
    }

    fn index(&self, hex: Hex) -> usize {
        ((hex.row + 1) * self.stride + hex.column - hex.row / 2 + self.margin) as usize
    }

    fn hex(&self, index: usize) -> Hex {
        let row = index as i32 / self.stride - 1;
        Hex::new(index as i32 % self.stride + row / 2 - self.margin, row)
    }

    fn open(&mut self, hex: Hex) {
        let index = self.index(hex);
        self.levels[index] = self.survey.threat(hex).map_or(BARRED, |(threat, _)| threat as u8);
    }

    fn neighbours(&self, index: usize) -> [usize; 6] {
        let row = self.stride as usize;
        [index + 1, index - 1, index + row, index - row, index + row - 1, index - row + 1]
    }

    /// The hexes after `from`. A boat may start and end ashore.
    pub(super) fn cross(&mut self, from: Hex, to: Hex, tolls: Tolls) -> Option<Vec<Hex>> {
        let (start, end) = (self.index(from), self.index(to));
        let shore = self.levels[end];
        self.open(to);
        let way = self.camps(start, end, tolls).and_then(|came_from| {
            let (mut days, mut camp) = (Vec::new(), end);
            while camp != start {
                let (before, level) = came_from[camp];
                days.push(self.walk(before as usize, camp, level)?);
                camp = before as usize;
            }
            Some(days.into_iter().rev().flatten().collect())
        });
        self.levels[end] = shore;
        way
    }

    /// For each hex reached: the camp of the night before, and the threat of the day between.
    fn camps(&self, start: usize, end: usize, tolls: Tolls) -> Option<Vec<(u32, u8)>> {
        let mut came_from = vec![(UNREACHED, 0); self.levels.len()];
        // At each level, the steps left that a walker must beat for entering a hex to be of use.
        let mut vigour = vec![[0_u8; LEVELS]; self.levels.len()];
        // Camps are reached in order of cost, so each level's queue is always sorted.
        let mut reached: Vec<(u64, u32)> = vec![(0, start as u32)];
        let mut next_camp = [0; LEVELS];
        let mut walkers = VecDeque::new();
        came_from[start].0 = start as u32;
        while came_from[end].0 == UNREACHED {
            let due = |level: usize| Some((reached.get(next_camp[level])?.0 + tolls[level], level));
            let (cost, level) = (0..LEVELS).rev().filter_map(due).min_by_key(|(cost, _)| *cost)?;
            while let Some(&(before, camp)) = reached.get(next_camp[level])
                && before + tolls[level] == cost
            {
                // No walk through a camp gets as far as the day that starts there.
                vigour[camp as usize][..=level].fill(self.reach);
                walkers.push_back((camp, camp, self.reach));
                next_camp[level] += 1;
            }
            while let Some((at, camp, left)) = walkers.pop_front() {
                for next in self.neighbours(at as usize) {
                    if usize::from(self.levels[next]) > level || vigour[next][level] >= left {
                        continue;
                    }
                    vigour[next][..=level].iter_mut().for_each(|it| *it = left.max(*it));
                    if came_from[next].0 == UNREACHED {
                        came_from[next] = (camp, level as u8);
                        reached.push((cost, next as u32));
                    }
                    if left > 1 {
                        walkers.push_back((next as u32, camp, left - 1));
                    }
                }
            }
        }
        Some(came_from)
    }

    /// One day's shortest way, by road where that is no longer.
    fn walk(&self, from: usize, to: usize, level: u8) -> Option<Vec<Hex>> {
        const STEP: u32 = 1000;
        let onward = |at: &usize| {
            let open = self.neighbours(*at).into_iter().filter(|it| self.levels[*it] <= level);
            open.map(|it| (it, STEP + u32::from(!self.survey.roads.contains(self.hex(it)))))
        };
        let to_go = |at: &usize| STEP * self.hex(*at).distance(self.hex(to));
        let (way, _) = astar(&from, onward, to_go, |at| *at == to)?;
        Some(way[1..].iter().map(|index| self.hex(*index)).collect())
    }
}
