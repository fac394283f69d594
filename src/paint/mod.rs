//! Maps as pictures, with no GPU.

mod masonry;
mod tiles;
mod veil;

use bevy::math::Vec2;
use image::{DynamicImage, RgbaImage};
pub use tiles::{Tile, tiles, with_mipmaps};
use tiny_skia::{Color, Paint, Path, PathBuilder, Pixmap, Transform};
pub use veil::{Audience, Veil};

use crate::map::{Map, Outline, Segment};

/// A drawn map is painted at the first of these that keeps it within the second.
const PIXELS_PER_CELL: f32 = 112.0;
const MOST_PIXELS: f32 = 16e6;

/// The map as the players would see it all: its own picture, or else a drawing of its geometry.
/// Doors and lights change, so they are left to whoever shows it.
pub fn picture_of(map: &Map) -> Result<DynamicImage, String> {
    if let Some(picture) = &map.picture {
        return picture.decode().map_err(|error| error.to_string());
    }
    let scale = PIXELS_PER_CELL.min((MOST_PIXELS / map.size.element_product()).sqrt());
    let size = (map.size * scale).round().as_uvec2();
    let pixmap = Pixmap::new(size.x, size.y).ok_or("the map has no size")?;
    let mut canvas = Canvas { pixmap, pixels_from_cells: Transform::from_scale(scale, scale) };
    masonry::draw(&mut canvas, map);
    RgbaImage::from_raw(size.x, size.y, canvas.pixmap.take())
        .map(Into::into)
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
    use crate::map::{Portal, PortalKind, Shape};

    #[test]
    fn floor_stands_out_from_rock_and_a_secret_door_is_exactly_a_wall() {
        let floors = vec![Shape::Box { corner: Vec2::ONE, size: Vec2::new(3.0, 1.0) }];
        let plain = Map { size: Vec2::new(5.0, 3.0), floors, ..Map::default() };
        let span = Segment(Vec2::new(3.0, 1.0), Vec2::new(3.0, 2.0));
        let walled = Map { walls: vec![span], ..plain.clone() };
        let secret =
            Map { portals: vec![Portal::new(PortalKind::SecretDoor, span)], ..plain.clone() };
        let [plain, walled, secret] =
            [plain, walled, secret].map(|map| picture_of(&map).unwrap().into_rgba8());
        assert!(plain[(10, 10)][0] < 20 && plain[(180, 170)][0] > 120);
        assert!(secret == walled && secret != plain);
    }
}
