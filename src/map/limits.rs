//! How large and how crowded a map may be.

use bevy::math::Vec2;

use super::{Map, Shape};

pub const LONGEST_SIDE_IN_CELLS: f32 = 1000.0;
const MOST_PARTS: usize = 200_000;

fn points_in(shape: &Shape) -> usize {
    match shape {
        Shape::Polygon(rings) => rings.iter().map(Vec::len).sum(),
        Shape::Carve(shape) => points_in(shape),
        Shape::Box { .. } | Shape::Oval { .. } => 0,
    }
}

impl Map {
    /// Why the map cannot be used, if it cannot.
    pub fn fault(&self) -> Option<String> {
        if !self.size.to_array().iter().all(|side| (1.0..=LONGEST_SIDE_IN_CELLS).contains(side)) {
            let Vec2 { x, y } = self.size;
            return Some(format!(
                "the map is {x} by {y} cells; each side must be from 1 to {LONGEST_SIDE_IN_CELLS}"
            ));
        }
        let shapes = self.floors.iter().chain(&self.water).chain(&self.pillars);
        let shapes = shapes.chain(self.features.iter().map(|feature| &feature.shape));
        let shapes = shapes.chain(self.traps.iter().map(|trap| &trap.shape));
        let corners = shapes.clone().map(points_in);
        let spans = self.portals.iter().map(|portal| &portal.span);
        let segments = self.walls.iter().chain(&self.objects).chain(spans);
        let lights = self.lights.iter().map(|light| [light.at, Vec2::splat(light.range)]);
        let points = lights
            .chain(self.picture_at.map(|rect| [rect.min, rect.max]))
            .chain(self.props.iter().map(|it| [it.at, it.size]))
            .chain(self.props.iter().map(|it| [it.at, Vec2::splat(it.degrees)]))
            .chain(self.labels.iter().map(|it| [it.at, Vec2::new(it.height, it.degrees)]))
            .chain(self.stairs.iter().map(|it| [it.at, Vec2::splat(it.degrees)]))
            .chain(self.notes.iter().map(|it| [it.at; 2]))
            .chain(self.ambushes.iter().map(|it| [it.at; 2]))
            .chain(self.treasures.iter().map(|it| [it.at; 2]));
        let parts = shapes.map(Shape::corners).chain(segments.map(|s| [s.0, s.1])).chain(points);
        let mut count: usize = corners.sum();
        for part in parts {
            count += 1;
            let near = |point: &Vec2| point.abs().cmple(Vec2::splat(10.0 * LONGEST_SIDE_IN_CELLS));
            if !part.iter().all(|point| near(point).all()) {
                return Some(format!("a position near {} is not within reach of the map", part[0]));
            }
        }
        (count > MOST_PARTS)
            .then(|| format!("it has {count} walls, doors and lights; the limit is {MOST_PARTS}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_corners_of_a_carved_shape_count_towards_the_limit() {
        let carved = |corners| {
            let shape = Shape::Polygon(vec![vec![Vec2::ONE; corners]]);
            let floors = vec![Shape::Carve(shape.into())];
            Map { size: Vec2::splat(9.0), floors, ..Map::default() }.fault()
        };
        assert_eq!(carved(MOST_PARTS - 1), None);
        assert!(carved(MOST_PARTS).is_some_and(|fault| fault.contains("the limit is")));
    }
}
