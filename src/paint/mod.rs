//! Maps as pictures, with no GPU.

mod lighting;
mod masonry;
mod tiles;

use bevy::math::Vec2;
use image::RgbaImage;
pub use tiles::{Tile, tiles, with_mipmaps};
use tiny_skia::{Color, Paint, Path, PathBuilder, Pixmap, Transform};

use crate::map::{Map, Outline, Segment};

/// A drawn map is painted at the first of these that keeps it within the second.
const PIXELS_PER_CELL: f32 = 112.0;
const MOST_PIXELS: f32 = 16e6;

/// The map as the players would see it all: its own picture, or else a drawing of its geometry.
/// Doors move, so they are left to whoever shows it.
pub fn picture_of(map: &Map) -> Result<RgbaImage, String> {
    if let Some(picture) = &map.picture {
        return picture.decode().map_err(|error| error.to_string());
    }
    let scale = PIXELS_PER_CELL.min((MOST_PIXELS / map.size.element_product()).sqrt());
    let size = (map.size * scale).round().as_uvec2();
    let pixmap = Pixmap::new(size.x, size.y).ok_or("the map has no size")?;
    let mut canvas = Canvas { pixmap, pixels_from_cells: Transform::from_scale(scale, scale) };
    masonry::draw(&mut canvas, map);
    RgbaImage::from_raw(size.x, size.y, canvas.pixmap.take())
        .ok_or_else(|| "the map is too large".into())
}

struct Canvas {
    pixmap: Pixmap,
    pixels_from_cells: Transform,
}

fn ink(red: u8, green: u8, blue: u8, alpha: u8) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(Color::from_rgba8(red, green, blue, alpha));
    paint
}

fn rings(outlines: &[Outline]) -> Option<Path> {
    let mut path = PathBuilder::new();
    for (Vec2 { x, y }, rest) in outlines.iter().filter_map(|outline| outline.split_first()) {
        path.move_to(*x, *y);
        rest.iter().for_each(|point| path.line_to(point.x, point.y));
        path.close();
    }
    path.finish()
}

fn lines(segments: impl IntoIterator<Item = Segment>) -> Option<Path> {
    let mut path = PathBuilder::new();
    for Segment(from, to) in segments {
        path.move_to(from.x, from.y);
        path.line_to(to.x, to.y);
    }
    path.finish()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::{Light, Shape};

    #[test]
    fn floor_is_brighter_than_rock_and_brightest_by_a_lamp_with_no_wall_between() {
        let room = |x| Shape::Box { corner: Vec2::new(x, 2.0), size: Vec2::splat(2.0) };
        let map = Map {
            size: Vec2::new(9.0, 5.0),
            floors: vec![room(2.0), room(5.0)],
            ambient: Some((80, 80, 80)),
            lights: vec![Light { at: Vec2::new(3.8, 2.5), range: 6.0, color: (255, 255, 255) }],
            ..Map::default()
        };
        let picture = picture_of(&map).unwrap();
        let red = |x: f32, y: f32| {
            picture[((x * PIXELS_PER_CELL) as u32, (y * PIXELS_PER_CELL) as u32)][0]
        };
        let (rock, unlit, lit) = (red(0.2, 0.2), red(5.5, 2.5), red(2.5, 2.5));
        assert!(rock + 20 < unlit && unlit + 50 < lit, "{rock} {unlit} {lit}");
    }
}
