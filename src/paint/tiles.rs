//! A large picture cut into textures that any GPU accepts, each with its mipmaps.

use bevy::math::{Rect, URect, UVec2};
use image::{DynamicImage, GenericImageView, RgbImage, RgbaImage};

const SIDE: u32 = 2048;
/// Each tile overlaps its neighbours by this much, so that filtering shows no seam.
pub const MARGIN: u32 = 32;
const MOST_MIP_LEVELS: u32 = 6;

pub struct Tile {
    /// The ground that it stands for.
    pub cells: Rect,
    /// That ground within this tile, from 0 to 1; the rest is margin.
    pub inner: Rect,
    /// It lies over other tiles, which show through it.
    pub is_overlay: bool,
    pub size: UVec2,
    pub mip_levels: u32,
    /// RGBA, largest level first.
    pub bytes: Vec<u8>,
}

impl Tile {
    /// The picture shows the ground `shown`, of which `cells` is not margin.
    pub(super) fn new(picture: RgbaImage, shown: Rect, cells: Rect) -> Self {
        let size = picture.dimensions().into();
        let (bytes, mip_levels) = with_mipmaps(picture);
        let [min, max] = [cells.min, cells.max].map(|corner| (corner - shown.min) / shown.size());
        Self { cells, inner: Rect { min, max }, is_overlay: false, size, mip_levels, bytes }
    }
}

/// Boxes that cover so many pixels and each fit in a tile, from the bottom up.
pub fn pieces(whole: UVec2) -> impl Iterator<Item = URect> {
    let step = SIDE - 2 * MARGIN;
    let starts = move |length: u32| (0..length).step_by(step as usize);
    let corners =
        starts(whole.y).rev().flat_map(move |y| starts(whole.x).map(move |x| UVec2::new(x, y)));
    corners.map(move |min| URect { min, max: (min + step).min(whole) })
}

/// The part within `bounds` of a picture that lies at `place`. The picture is freed as the tiles
/// come, so that a huge one is never in memory twice over.
pub fn tiles(
    mut picture: DynamicImage,
    place: Rect,
    bounds: Rect,
) -> impl ExactSizeIterator<Item = Tile> {
    let whole = UVec2::from(picture.dimensions());
    let ground = move |dots: URect| {
        let at = |dot: UVec2| place.min + place.size() * (dot.as_vec2() / whole.as_vec2());
        Rect { min: at(dots.min), max: at(dots.max) }
    };
    let pieces = pieces(whole).map(|piece| (piece, ground(piece).intersect(bounds)));
    let pieces: Vec<_> = pieces.filter(|(_, cells)| !cells.is_empty()).collect();
    pieces.into_iter().map(move |(piece, cells)| {
        let min = piece.min.saturating_sub(UVec2::splat(MARGIN));
        let cut = URect { min, max: (piece.max + MARGIN).min(whole) };
        picture = top_rows(std::mem::take(&mut picture), cut.max.y);
        let part = picture.crop_imm(min.x, min.y, cut.width(), cut.height()).into_rgba8();
        Tile::new(part, ground(cut), cells)
    })
}

fn top_rows(picture: DynamicImage, rows: u32) -> DynamicImage {
    let width = picture.width();
    let cut = |mut bytes: Vec<u8>, channels: usize| {
        bytes.truncate(channels * width as usize * rows as usize);
        bytes.shrink_to_fit();
        bytes
    };
    match picture {
        DynamicImage::ImageRgb8(all) => {
            RgbImage::from_raw(width, rows, cut(all.into_raw(), 3)).unwrap_or_default().into()
        }
        other => RgbaImage::from_raw(width, rows, cut(other.into_rgba8().into_raw(), 4))
            .unwrap_or_default()
            .into(),
    }
}

/// The picture's bytes followed by those of each half-size copy, and the count of levels.
pub fn with_mipmaps(picture: RgbaImage) -> (Vec<u8>, u32) {
    let (mut width, mut height) = (picture.width() as usize, picture.height() as usize);
    let (mut bytes, mut start, mut levels) = (picture.into_raw(), 0, 1);
    bytes.reserve_exact(bytes.len() / 3);
    while levels < MOST_MIP_LEVELS && width > 1 && height > 1 {
        let mut half = Vec::with_capacity(width * height);
        for rows in bytes[start..].chunks_exact(8 * width) {
            let (upper, lower) = rows.split_at(4 * width);
            for (a, b) in upper.as_chunks::<8>().0.iter().zip(lower.as_chunks::<8>().0) {
                let mean = |c: usize| {
                    (u16::from(a[c])
                        + u16::from(a[c + 4])
                        + u16::from(b[c])
                        + u16::from(b[c + 4])
                        + 2)
                        / 4
                };
                half.extend_from_slice(&[
                    mean(0) as u8,
                    mean(1) as u8,
                    mean(2) as u8,
                    mean(3) as u8,
                ]);
            }
        }
        (start, width, height, levels) = (bytes.len(), width / 2, height / 2, levels + 1);
        bytes.append(&mut half);
    }
    (bytes, levels)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tiles_cover_a_picture_exactly_and_stay_within_the_limit() {
        let picture =
            RgbImage::from_fn(2101, 2003, |x, y| image::Rgb([(x % 251) as u8, (y % 251) as u8, 0]));
        let mut covered = 0;
        let place = Rect::new(3.0, 1.0, 24.01, 21.03);
        for tile in tiles(picture.clone().into(), place, place) {
            let inner = (tile.inner.min * tile.size.as_vec2()).round().as_uvec2();
            let corner = ((tile.cells.min - place.min) * 100.0).round().as_uvec2();
            assert_eq!(
                tile.bytes[4 * (inner.y * tile.size.x + inner.x) as usize..][..3],
                picture[corner.into()].0
            );
            let pixels: u32 =
                (0..tile.mip_levels).map(|level| (tile.size >> level).element_product()).sum();
            assert!(tile.size.max_element() <= SIDE && tile.bytes.len() == 4 * pixels as usize);
            covered +=
                (tile.inner.size() * tile.size.as_vec2()).round().as_uvec2().element_product();
        }
        assert_eq!(covered, 2101 * 2003);
    }
}
