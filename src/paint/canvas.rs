//! The pixels of one window onto a map, painted on in cells.

use bevy::math::{IVec2, Rect, Vec2};
use image::RgbaImage;
use tiny_skia::{FillRule, LineCap, LineJoin, Mask, Paint, Pixmap, Stroke, Transform};

use super::{
    Frame,
    luck::Luck,
    palette::Palette,
    trace::{Trace, corners, overlap, rings},
};

const MOST_PIXELS: f32 = 100e6;
const FARTHEST_IN_CELLS: f32 = 1e6;
/// With fewer pixels to a cell than this, small things are left out.
const LEAST_FOR_DETAIL: f32 = 11.0;

pub struct Canvas {
    pub pixmap: Pixmap,
    pub cells: Rect,
    /// Pixels to a cell.
    pub scale: f32,
    /// Where the map lies on its sheet.
    pub origin: IVec2,
    pub palette: Palette,
    clip: Option<Mask>,
}

impl Canvas {
    /// A clear one.
    pub fn new(frame: Frame, origin: IVec2, palette: Palette) -> Result<Self, String> {
        let Frame { cells, pixels_per_cell: scale } = frame;
        let is_near = |corner: Vec2| corner.abs().cmple(Vec2::splat(FARTHEST_IN_CELLS)).all();
        if !(is_near(cells.min) && is_near(cells.max) && scale > 0.0) || cells.is_empty() {
            return Err("there is nothing in view".into());
        }
        let size = (cells.size() * scale).round().max(Vec2::ONE);
        let pixmap = (size.element_product() <= MOST_PIXELS)
            .then(|| Pixmap::new(size.x as u32, size.y as u32))
            .flatten()
            .ok_or_else(|| format!("{} by {} pixels are too many to paint", size.x, size.y))?;
        let cells = Rect { min: cells.min, max: cells.min + size / scale };
        Ok(Self { pixmap, cells, scale, origin, palette, clip: None })
    }

    pub fn pixels_from_cells(&self) -> Transform {
        Transform::from_scale(self.scale, self.scale)
            .pre_translate(-self.cells.min.x, -self.cells.min.y)
    }

    /// So many pixels, in cells.
    pub fn pixels(&self, count: f32) -> f32 {
        count / self.scale
    }

    pub fn is_detailed(&self) -> bool {
        self.scale >= LEAST_FOR_DETAIL
    }

    pub fn shows(&self, centre: Vec2, radius: f32) -> bool {
        overlap(self.cells, Rect { min: centre - radius, max: centre + radius })
    }

    pub fn everywhere(&self) -> Trace {
        rings([corners(self.cells.inflate(self.pixels(2.0)))])
    }

    /// The luck of this point of the sheet, to a sixteenth of a cell.
    pub fn luck(&self, point: Vec2, salt: u8) -> Luck {
        let on_sheet = self.origin.wrapping_mul(IVec2::splat(16));
        Luck::at((point * 16.0).round().as_ivec2().wrapping_add(on_sheet), salt)
    }

    pub fn fill(&mut self, trace: &Trace, paint: &Paint) {
        if let Some(path) = trace {
            let transform = self.pixels_from_cells();
            self.pixmap.fill_path(path, paint, FillRule::Winding, transform, self.clip.as_ref());
        }
    }

    pub fn stroke(&mut self, trace: &Trace, width: f32, paint: &Paint) {
        // Round ends cost several times as much, and nobody can tell on a thin line.
        let (line_cap, line_join) = match width * self.scale {
            ..=1.0 => (LineCap::Butt, LineJoin::Bevel),
            ..3.0 => (LineCap::Square, LineJoin::Bevel),
            _ => (LineCap::Round, LineJoin::Round),
        };
        self.stroke_with(trace, &Stroke { width, line_cap, line_join, ..Stroke::default() }, paint);
    }

    pub fn stroke_with(&mut self, trace: &Trace, stroke: &Stroke, paint: &Paint) {
        if let Some(path) = trace {
            let transform = self.pixels_from_cells();
            self.pixmap.stroke_path(path, paint, stroke, transform, self.clip.as_ref());
        }
    }

    /// Whatever `paint` does shows only inside `area`.
    pub fn within(&mut self, area: &Trace, paint: impl FnOnce(&mut Self)) {
        let (Some(area), transform) = (area, self.pixels_from_cells()) else { return };
        let outer = self.clip.take();
        let mut mask = outer.clone();
        if let Some(mask) = &mut mask {
            mask.intersect_path(area, FillRule::Winding, true, transform);
        }
        self.clip = mask.or_else(|| {
            let mut mask = Mask::new(self.pixmap.width(), self.pixmap.height())?;
            mask.fill_path(area, FillRule::Winding, true, transform);
            Some(mask)
        });
        paint(self);
        self.clip = outer;
    }

    /// For a canvas that has been painted all over.
    pub fn into_opaque(self) -> RgbaImage {
        let (width, height) = (self.pixmap.width(), self.pixmap.height());
        RgbaImage::from_raw(width, height, self.pixmap.take()).unwrap_or_default()
    }

    /// With straight alpha.
    pub fn into_translucent(self) -> RgbaImage {
        let (width, height) = (self.pixmap.width(), self.pixmap.height());
        RgbaImage::from_raw(width, height, self.pixmap.take_demultiplied()).unwrap_or_default()
    }
}
