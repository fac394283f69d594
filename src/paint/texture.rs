//! Grain, stains and soft shadows. The last two are painted small and stretched.

use std::sync::LazyLock;

use bevy::math::{Rect, Vec2};
use tiny_skia::{ColorU8, FilterQuality, Paint, Pattern, Pixmap, SpreadMode, Transform};

use super::{
    Frame,
    canvas::Canvas,
    luck::noise,
    palette::{color, mix},
    trace::Trace,
};
use crate::map::Rgb;

const GRAIN_SIDE: i32 = 256;
/// Two blurs of three dots reach two dots, and stretching reaches one more.
const MARGIN_IN_DOTS: f32 = 3.0;

/// Light and dark specks that tile.
static GRAIN: LazyLock<Option<Pixmap>> = LazyLock::new(|| {
    let mut tile = Pixmap::new(GRAIN_SIDE as u32, GRAIN_SIDE as u32)?;
    for (pixel, index) in tile.pixels_mut().iter_mut().zip(0..) {
        let at = Vec2::new((index % GRAIN_SIDE) as f32, (index / GRAIN_SIDE) as f32);
        let octave = |size: i32| noise(at / size as f32, GRAIN_SIDE / size, size as u8) - 0.5;
        let height = 0.7 * octave(1) + 0.7 * octave(4) + 0.6 * octave(16);
        let shade = if height > 0.0 { 255 } else { 0 };
        *pixel =
            ColorU8::from_rgba(shade, shade, shade, (height.abs() * 255.0) as u8).premultiply();
    }
    Some(tile)
});

/// The greatest power of two that is no more than this.
fn halved_down(number: f32) -> f32 {
    number.log2().floor().exp2()
}

impl Canvas {
    /// A clear canvas over the same ground with larger dots, which keep their places on the sheet.
    pub fn coarse(&self, most_dots_per_cell: f32) -> Option<Self> {
        let dots = halved_down(most_dots_per_cell.min(self.scale / 2.5));
        let (min, max) = ((self.cells.min * dots).floor(), (self.cells.max * dots).ceil());
        let cells = Rect { min: (min - MARGIN_IN_DOTS) / dots, max: (max + MARGIN_IN_DOTS) / dots };
        Self::new(Frame { cells, pixels_per_cell: dots }, self.origin, self.palette).ok()
    }

    /// What is on it, to paint with on a finer canvas.
    pub fn stretched(&self) -> Paint<'_> {
        let place = self.pixels_from_cells().invert().unwrap_or_default();
        let pixels = self.pixmap.as_ref();
        let shader = Pattern::new(pixels, SpreadMode::Pad, FilterQuality::Bilinear, 1.0, place);
        Paint { shader, ..Paint::default() }
    }

    /// Fills `area` with clouds of two colours.
    pub fn mottle(&mut self, area: &Trace, [dark, light]: [Rgb; 2]) {
        let Some(mut clouds) = self.coarse(4.0).filter(|_| area.is_some()) else { return };
        let (corner, scale) = (clouds.cells.min + self.origin.as_vec2(), clouds.scale);
        let width = clouds.pixmap.width() as usize;
        for (pixel, index) in clouds.pixmap.pixels_mut().iter_mut().zip(0..) {
            let at = corner + Vec2::new((index % width) as f32, (index / width) as f32) / scale;
            let octave = |size: f32, salt| noise(at / size, i32::MAX, salt);
            let (red, green, blue) = mix(dark, light, 0.6 * octave(2.7, 0) + 0.4 * octave(0.7, 1));
            *pixel = ColorU8::from_rgba(red, green, blue, 255).premultiply();
        }
        self.fill(area, &clouds.stretched());
    }

    pub fn grain(&mut self, area: &Trace, strength: f32) {
        let Some(tile) = GRAIN.as_ref().filter(|_| self.is_detailed()) else { return };
        let speck = halved_down(self.scale.min(64.0)).recip();
        let start = -(self.origin % GRAIN_SIDE).as_vec2();
        let place = Transform::from_translate(start.x, start.y).pre_scale(speck, speck);
        let shader = Pattern::new(
            tile.as_ref(),
            SpreadMode::Repeat,
            FilterQuality::Bilinear,
            strength,
            place,
        );
        self.fill(area, &Paint { shader, ..Paint::default() });
    }

    /// Blurs the shape of what is on it, and gives all of it one colour.
    pub fn soften(&mut self, rgb: Rgb, opacity: f32) {
        let mut cover: Vec<u8> = self.pixmap.pixels().iter().map(|pixel| pixel.alpha()).collect();
        let width = self.pixmap.width() as usize;
        for step in [1, width, 1, width] {
            let before = cover.clone();
            // What wraps from one row to the next stays within the margin.
            for at in step..cover.len().saturating_sub(step) {
                let sum = before[at - step] as u16 + before[at] as u16 + before[at + step] as u16;
                cover[at] = (sum / 3) as u8;
            }
        }
        let shades: [_; 256] = std::array::from_fn(|cover| {
            color(rgb, opacity * cover as f32 / 255.0).premultiply().to_color_u8()
        });
        for (pixel, cover) in self.pixmap.pixels_mut().iter_mut().zip(cover) {
            *pixel = shades[usize::from(cover)];
        }
    }
}
