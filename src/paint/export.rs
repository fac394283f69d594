//! A whole map as one picture.

use bevy::math::{Rect, UVec2, Vec2};
use image::{DynamicImage, ImageFormat, RgbaImage, imageops::FilterType};

use super::{
    Audience, Easel, Frame, Layers,
    backdrop::{MOST_PIXELS, pixels_per_cell},
    decor,
};
use crate::map::{Map, Shape};

const THUMBNAIL: Vec2 = Vec2::new(320.0, 200.0);
/// Room for the hatching around the floor, in cells.
const BORDER: f32 = 1.25;

impl Layers {
    pub(super) fn exported_for(audience: Audience) -> Self {
        Self { doors: true, terrain: true, marks: audience == Audience::Gm, ..Self::default() }
    }
}

/// The part of a map that has something on it for this audience.
pub fn extent(map: &Map, audience: Audience) -> Rect {
    if map.picture.is_some() || map.floors.iter().all(Shape::carves) {
        return map.bounds();
    }
    let floors = map.floors.iter().filter(|shape| !shape.carves()).map(Shape::bounds);
    let spans = map.walls.iter().copied().chain(map.portals.iter().map(|portal| portal.span));
    let secrets = (map.notes.iter().map(|it| it.at))
        .chain(map.ambushes.iter().map(|it| it.at))
        .chain(map.treasures.iter().map(|it| it.at))
        .chain(map.traps.iter().map(|it| it.shape.bounds().center()))
        .filter(|_| audience == Audience::Gm);
    let all = floors
        .chain(spans.map(|span| Rect::from_corners(span.0, span.1)))
        .chain(secrets.map(|at| Rect::from_corners(at, at)))
        .map(|part| part.inflate(BORDER))
        .chain(decor::reaches(map))
        .fold(Rect::EMPTY, |all, part| all.union(part))
        .intersect(map.bounds().inflate(BORDER));
    if all.is_empty() { map.bounds() } else { all }
}

/// The whole map, with a whole number of pixels to a cell.
pub fn png(map: &Map, audience: Audience) -> Result<Vec<u8>, String> {
    let own = map.picture.as_ref().map(|picture| {
        let dots = UVec2::from(picture.size_in_pixels()).as_vec2() / map.picture_bounds().size();
        let most = (MOST_PIXELS / map.size.element_product()).sqrt().floor();
        // Marks need some room, however coarse the picture is.
        dots.max_element().round().max(32.0).min(most)
    });
    let pixels_per_cell = own.unwrap_or_else(|| pixels_per_cell(map.size));
    let frame = Frame { cells: map.bounds(), pixels_per_cell };
    let picture = Easel::default().paint(map, frame, Layers::exported_for(audience))?;
    let mut file = std::io::Cursor::new(Vec::new());
    let picture = DynamicImage::from(picture).into_rgb8();
    picture.write_to(&mut file, ImageFormat::Png).map_err(|error| error.to_string())?;
    Ok(file.into_inner())
}

/// At most 320 by 200 pixels, with no secret in it.
pub fn thumbnail(map: &Map) -> Result<RgbaImage, String> {
    let cells = extent(map, Audience::Players);
    // Painted at twice the size, it has the details that a small picture goes without.
    let frame = Frame { cells, pixels_per_cell: 2.0 * (THUMBNAIL / cells.size()).min_element() };
    let large = Easel::default().paint(map, frame, Layers::exported_for(Audience::Players))?;
    let (width, height) = (large.width().div_ceil(2), large.height().div_ceil(2));
    Ok(DynamicImage::from(large).resize_exact(width, height, FilterType::Triangle).into_rgba8())
}
