//! A free wall makes way for a door that is set into it, and closes up when the door is taken out.

use super::{Map, Segment, buckets::Buckets};

/// A door whose ends are both this near a wall's line, in cells, is set into it.
const FLUSH: f32 = 0.02;

impl Map {
    pub fn free_walls(&self) -> Vec<Segment> {
        if self.portals.is_empty() {
            return self.walls.clone();
        }
        let doors = Buckets::new(self.bounds(), self.portals.iter().map(|portal| portal.span));
        let mut left = Vec::with_capacity(self.walls.len());
        for &wall in &self.walls {
            let (way, length) = ((wall.1 - wall.0).normalize_or_zero(), wall.length());
            let near = doors.near(wall, FLUSH).map(|index| self.portals[index].span);
            let ends = near.map(|Segment(a, b)| [a - wall.0, b - wall.0]);
            let mut gaps: Vec<(f32, f32)> = ends
                .filter(|ends| ends.iter().all(|end| way.perp_dot(*end).abs() < FLUSH))
                .map(|[a, b]| (way.dot(a).min(way.dot(b)), way.dot(a).max(way.dot(b))))
                .filter(|(start, end)| end.min(length) - start.max(0.0) > FLUSH)
                .collect();
            if gaps.is_empty() {
                left.push(wall);
                continue;
            }
            gaps.sort_by(|a, b| a.0.total_cmp(&b.0));
            let mut from = 0.0;
            for (start, end) in gaps.into_iter().chain([(length, length)]) {
                let piece = Segment(wall.0 + way * from, wall.0 + way * start);
                left.extend((start - from > FLUSH).then_some(piece));
                from = end.max(from);
            }
        }
        left
    }
}
