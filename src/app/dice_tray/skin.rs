//! A die's texture: its numbers and the lines of its edges, white on black.

use bevy::math::Vec2;
use image::RgbaImage;
use tiny_skia::{Color, FillRule, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};
use ttf_parser::OutlineBuilder;

use super::solid::{DIMMED, Label, SKIN_CELLS, Solid, skin_uv};

const PIXELS_PER_FACET: u32 = 192;

pub fn paint(solid: &Solid) -> Option<RgbaImage> {
    let size = SKIN_CELLS * PIXELS_PER_FACET;
    let font = ttf_parser::Face::parse(notosans::BOLD_TTF, 0).ok()?;
    let mut pixmap = Pixmap::new(size.x, size.y)?;
    pixmap.fill(Color::BLACK);
    let grey = |level| {
        let mut paint = Paint::default();
        paint.set_color_rgba8(level, level, level, 255);
        paint
    };
    let cells =
        |first: u32, ink: u8| solid.facets.iter().zip(first..).map(move |(f, i)| (f, i, ink));
    for (facet, index, ink) in cells(0, 255).chain(cells(DIMMED, 125)) {
        let [origin, corner] =
            [Vec2::ZERO, Vec2::ONE].map(|point| skin_uv(index, point) * size.as_vec2());
        let scale = corner - origin;
        let pixels_from_facet = Transform::from_row(scale.x, 0.0, 0.0, scale.y, origin.x, origin.y);
        let mut edge = PathBuilder::new();
        for point in facet.outline() {
            if edge.is_empty() {
                edge.move_to(point.x, point.y)
            } else {
                edge.line_to(point.x, point.y)
            }
        }
        edge.close();
        let stroke = Stroke { width: 0.06, ..Stroke::default() };
        pixmap.stroke_path(&edge.finish()?, &grey(110), &stroke, pixels_from_facet, None);
        for label in &facet.labels {
            // From the d10 up, a dot tells a six from a nine.
            let dot = if solid.facets.len() > 8 && matches!(label.value, 6 | 9) { "." } else { "" };
            let number = lettering(&font, &format!("{}{dot}", label.value), label)?;
            pixmap.fill_path(&number, &grey(ink), FillRule::Winding, pixels_from_facet, None);
        }
    }
    RgbaImage::from_raw(size.x, size.y, pixmap.take())
}

/// `text` as one path, centred on the label and turned its way.
fn lettering(font: &ttf_parser::Face, text: &str, label: &Label) -> Option<Path> {
    let mut pen = Pen { path: PathBuilder::new(), x: 0.0 };
    for letter in text.chars() {
        let glyph = font.glyph_index(letter)?;
        font.outline_glyph(glyph, &mut pen)?;
        pen.x += 0.92 * f32::from(font.glyph_hor_advance(glyph)?);
    }
    let path = pen.path.finish()?;
    let bounds = path.bounds();
    let scale = label.height / bounds.height();
    let Vec2 { x, y } = label.up * scale;
    let centred = Transform::from_translate(
        -bounds.x() - bounds.width() / 2.0,
        -bounds.y() - bounds.height() / 2.0,
    );
    path.transform(centred.post_concat(Transform::from_row(y, -x, x, y, label.at.x, label.at.y)))
}

struct Pen {
    path: PathBuilder,
    x: f32,
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.x + x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.x + x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.x + x1, y1, self.x + x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.cubic_to(self.x + x1, y1, self.x + x2, y2, self.x + x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
