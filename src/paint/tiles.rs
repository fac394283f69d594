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
        let mut half = halved::<4>(&bytes[start..], width);
        (start, width, height, levels) = (bytes.len(), width / 2, height / 2, levels + 1);
        bytes.append(&mut half);
    }
    (bytes, levels)
}

/// Each pixel is the mean of four. An odd row or column at the end is dropped.
fn halved<const CHANNELS: usize>(bytes: &[u8], width: usize) -> Vec<u8> {
    let (row, half_row) = (CHANNELS * width, CHANNELS * (width / 2));
    let mut half = vec![0; half_row * (bytes.len() / row / 2)];
    for (rows, out) in bytes.chunks_exact(2 * row).zip(half.chunks_exact_mut(half_row)) {
        let (upper, lower) = rows.split_at(row);
        let blocks = upper.chunks_exact(2 * CHANNELS).zip(lower.chunks_exact(2 * CHANNELS));
        for ((a, b), pixel) in blocks.zip(out.as_chunks_mut::<CHANNELS>().0) {
            for (c, mean) in pixel.iter_mut().enumerate() {
                let pair = |row: &[u8]| u16::from(row[c]) + u16::from(row[c + CHANNELS]);
                *mean = ((pair(a) + pair(b) + 2) / 4) as u8;
            }
        }
    }
    half
}

/// RGB and RGBA are halved as mipmaps are; the rarer kinds are left to `image`.
pub fn half_size(picture: &DynamicImage) -> DynamicImage {
    let (width, height) = picture.dimensions();
    let quick = match picture {
        _ if width.min(height) < 2 => None,
        DynamicImage::ImageRgb8(all) => {
            RgbImage::from_raw(width / 2, height / 2, halved::<3>(all, width as usize))
                .map(Into::into)
        }
        DynamicImage::ImageRgba8(all) => {
            RgbaImage::from_raw(width / 2, height / 2, halved::<4>(all, width as usize))
                .map(Into::into)
        }
        _ => None,
    };
    quick.unwrap_or_else(|| picture.thumbnail_exact(width.div_ceil(2), height.div_ceil(2)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_half_size_picture_has_the_mean_of_each_four_pixels_whatever_its_kind() {
        let ramp = RgbImage::from_fn(5, 3, |x, y| image::Rgb([10 * x as u8, 20 * y as u8, 7]));
        let ramp = DynamicImage::from(ramp);
        for picture in [ramp.to_rgba8().into(), ramp.clone()] {
            assert_eq!(half_size(&picture).into_rgb8().into_raw(), [5, 10, 7, 25, 10, 7]);
        }
        assert_eq!(half_size(&ramp.grayscale()).dimensions(), (3, 2));
        assert_eq!(half_size(&ramp.crop_imm(0, 0, 4, 1)).dimensions(), (2, 1));
    }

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
