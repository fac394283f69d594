//! Where two sides start on a map that does not say.

use bevy::math::Vec2;

use crate::map::{Segment, Shape, Site, outlines};

/// Cells between the sides, the first that the map has room for.
const GAPS: [f32; 3] = [6.0, 4.0, 2.0];
/// No farther from the map's middle than this is looked at, in cells.
const FARTHEST: f32 = 60.0;

/// Two cells near the middle, on dry floor, with nothing between them.
pub(super) fn facing(site: &Site) -> [Vec2; 2] {
    let (map, middle) = (&site.map, site.map.size / 2.0);
    let near = map
        .bounds()
        .intersect(bevy::math::Rect::from_center_size(middle, Vec2::splat(2.0 * FARTHEST)));
    let whole = [Shape::Box { corner: Vec2::ZERO, size: map.size }];
    let floors = if map.floors.is_empty() { &whole[..] } else { &map.floors };
    let mut cells: Vec<Vec2> = Shape::Polygon(outlines(floors)).squares(near);
    cells.sort_by(|a, b| a.distance(middle).total_cmp(&b.distance(middle)));
    let is_fit = |ends: &[Vec2; 2]| {
        ends.iter().all(|end| map.bounds().contains(*end) && !site.is_flooded(*end))
            && !site.blocks(Segment(ends[0], ends[1]), &[])
    };
    let across = |gap: f32| {
        let ways = [Vec2::X, Vec2::Y].map(|way| way * gap / 2.0);
        cells.iter().flat_map(|cell| ways.map(|way| [*cell - way, *cell + way])).find(is_fit)
    };
    GAPS.into_iter().find_map(across).unwrap_or([middle; 2])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::Map;

    #[test]
    fn the_sides_start_in_one_room_when_the_middle_is_rock() {
        let room = |x, width| Shape::Box { corner: Vec2::new(x, 1.0), size: Vec2::new(width, 1.0) };
        let floors = vec![room(1.0, 7.0), room(22.0, 3.0)];
        let site = Site::new(Map { size: Vec2::new(30.0, 3.0), floors, ..Map::default() }.into());
        assert_eq!(facing(&site), [Vec2::new(1.5, 1.5), Vec2::new(7.5, 1.5)]);
    }
}
