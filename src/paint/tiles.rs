//! A large picture cut into textures that any GPU accepts, each with its mipmaps.

use bevy::math::{Rect, UVec2};
use image::{GenericImageView, RgbaImage};

const SIDE: u32 = 2048;
/// Each tile overlaps its neighbours by this much, so that filtering shows no seam.
const MARGIN: u32 = 32;
const MOST_MIP_LEVELS: u32 = 6;

pub struct Tile {
    /// The part of the whole picture that it stands for, from 0 to 1.
    pub share: Rect,
    /// The same part within this tile, in pixels; the rest is margin.
    pub inner: Rect,
    pub size: UVec2,
    pub mip_levels: u32,
    /// RGBA, largest level first.
    pub bytes: Vec<u8>,
}

pub fn tiles(picture: &RgbaImage) -> impl Iterator<Item = Tile> {
    let whole = UVec2::from(picture.dimensions());
    let step = SIDE - 2 * MARGIN;
    let starts = move |length: u32| (0..length).step_by(step as usize);
    let corners = starts(whole.y).flat_map(move |y| starts(whole.x).map(move |x| UVec2::new(x, y)));
    corners.map(move |min| {
        let max = (min + step).min(whole);
        let from = min.saturating_sub(UVec2::splat(MARGIN));
        let size = (max + MARGIN).min(whole) - from;
        let (bytes, mip_levels) =
            with_mipmaps(picture.view(from.x, from.y, size.x, size.y).to_image());
        Tile {
            share: Rect::from_corners(
                min.as_vec2() / whole.as_vec2(),
                max.as_vec2() / whole.as_vec2(),
            ),
            inner: Rect::from_corners((min - from).as_vec2(), (max - from).as_vec2()),
            size,
            mip_levels,
            bytes,
        }
    })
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
    fn tiles_cover_a_wide_picture_exactly_and_stay_within_the_limit() {
        let picture =
            RgbaImage::from_fn(5001, 37, |x, _| image::Rgba([(x % 251) as u8, 0, 0, 255]));
        let mut covered = 0.0;
        for tile in tiles(&picture) {
            assert!(
                tile.size.max_element() <= SIDE
                    && (tile.share.min.x * 5001.0 - covered).abs() < 0.01
            );
            assert_eq!(tile.bytes[4 * tile.inner.min.x as usize], picture[(covered as u32, 0)][0]);
            let pixels: u32 =
                (0..tile.mip_levels).map(|level| (tile.size >> level).element_product()).sum();
            assert_eq!(tile.bytes.len(), 4 * pixels as usize);
            covered += tile.inner.width();
        }
        assert_eq!(covered, 5001.0);
    }
}
