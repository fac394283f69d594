//! The GM's own pictures, decoded once and drawn from whichever half-size copy suits the zoom.

use std::collections::BTreeMap;

use bevy::math::{Rect, UVec2, Vec2};
use image::{DynamicImage, GenericImageView};
use tiny_skia::{
    ColorU8, FilterQuality, IntSize, Paint, Pattern, Pixmap, Point, SpreadMode, Transform,
};

use super::{
    canvas::Canvas,
    tiles::half_size,
    trace::{corners, rings},
};
use crate::map::{Map, Picture, bounds_of};

/// By file name. Each has its alpha multiplied in, and is followed by the copies made so far.
#[derive(Default)]
pub struct Pictures(BTreeMap<String, Result<Vec<DynamicImage>, String>>);

impl Pictures {
    pub fn keep_only_those_of(&mut self, map: &Map) {
        let all = || map.picture.iter().chain(map.prop_pictures.values());
        self.0.retain(|name, _| all().any(|picture| picture.file_name() == name));
    }

    /// `place` takes a square of side 1 around the origin to where the picture lies, in cells.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        picture: &Picture,
        place: Transform,
    ) -> Result<(), String> {
        let copies = self.0.entry(picture.file_name().into()).or_insert_with(|| decoded(picture));
        let copies = copies.as_mut().map_err(|cause| cause.clone())?;
        let across = Vec2::new(place.sx.hypot(place.ky), place.kx.hypot(place.sy)) * canvas.scale;
        let shrink = (UVec2::from(picture.size_in_pixels()).as_vec2() / across).min_element();
        let halvings = ((shrink * 1.2).log2() as usize).min(16);
        while let Some(last) = copies.last().filter(|_| copies.len() <= halvings) {
            copies.push(half_size(last));
        }
        draw_part_in_view(canvas, &copies[halvings], place.pre_translate(-0.5, -0.5));
        Ok(())
    }
}

fn decoded(picture: &Picture) -> Result<Vec<DynamicImage>, String> {
    let whole = picture.decode().map_err(|error| error.to_string())?;
    if !whole.color().has_alpha() {
        return Ok(vec![whole]);
    }
    let mut whole = whole.into_rgba8();
    for pixel in whole.as_chunks_mut::<4>().0.iter_mut().filter(|pixel| pixel[3] < 255) {
        let dimmed = ColorU8::from_rgba(pixel[0], pixel[1], pixel[2], pixel[3]).premultiply();
        *pixel = [dimmed.red(), dimmed.green(), dimmed.blue(), dimmed.alpha()];
    }
    Ok(vec![whole.into()])
}

fn draw_part_in_view(canvas: &mut Canvas, picture: &DynamicImage, place: Transform) -> Option<()> {
    let size = UVec2::from(picture.dimensions()).as_vec2();
    let (whole, cells_from_dots) =
        (Rect { min: Vec2::ZERO, max: size }, place.pre_scale(1.0 / size.x, 1.0 / size.y));
    let dots_from_cells = cells_from_dots.invert()?;
    let view = corners(canvas.cells).into_iter().map(|corner| {
        let mut point = Point::from_xy(corner.x, corner.y);
        dots_from_cells.map_point(&mut point);
        Vec2::new(point.x, point.y)
    });
    let part = bounds_of(view)?.inflate(2.0).intersect(whole).as_urect();
    let dots = IntSize::from_wh(part.width(), part.height())?;
    let cut = picture.crop_imm(part.min.x, part.min.y, dots.width(), dots.height());
    let cut = Pixmap::from_vec(cut.into_rgba8().into_raw(), dots)?;
    let start = cells_from_dots.pre_translate(part.min.x as f32, part.min.y as f32);
    let shader = Pattern::new(cut.as_ref(), SpreadMode::Pad, FilterQuality::Bilinear, 1.0, start);
    let outline = rings([corners(part.as_rect())])?.transform(cells_from_dots);
    canvas.fill(&outline, &Paint { shader, ..Paint::default() });
    Some(())
}
