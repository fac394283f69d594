//! Words as outlines.

use bevy::math::Vec2;
use tiny_skia::{PathBuilder, Transform};
use ttf_parser::OutlineBuilder;

use super::{
    canvas::Canvas,
    palette::{rgb, solid, wash},
    trace::{Trace, placed},
};
use crate::{map::Label, print::Face};

/// From one line to the next, and from the middle of a line to its baseline, in letter heights.
const LINE: f32 = 1.2;
const DROP: f32 = 0.357;

/// Each line of the text with where it starts, for letters of height 1 centred on the origin.
pub fn typeset(text: &str) -> impl Iterator<Item = (Vec2, &str)> {
    let first = DROP - LINE * text.lines().count().saturating_sub(1) as f32 / 2.0;
    text.lines().enumerate().map(move |(row, line)| {
        (Vec2::new(-Face::Bold.width(line) / 2.0, first + LINE * row as f32), line)
    })
}

/// In cells, before it is turned.
pub fn label_size(label: &Label) -> Vec2 {
    let widest = label.text.lines().map(|line| Face::Bold.width(line)).fold(0.0, f32::max);
    Vec2::new(widest, LINE * label.text.lines().count().max(1) as f32) * label.height.abs()
}

struct Letters {
    path: PathBuilder,
    start: Vec2,
    /// From the font's units, which run upwards.
    unit: Vec2,
}

impl Letters {
    fn at(&self, x: f32, y: f32) -> Vec2 {
        self.start + Vec2::new(x, y) * self.unit
    }
}

impl OutlineBuilder for Letters {
    fn move_to(&mut self, x: f32, y: f32) {
        let to = self.at(x, y);
        self.path.move_to(to.x, to.y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let to = self.at(x, y);
        self.path.line_to(to.x, to.y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (by, to) = (self.at(x1, y1), self.at(x, y));
        self.path.quad_to(by.x, by.y, to.x, to.y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let (a, b, to) = (self.at(x1, y1), self.at(x2, y2), self.at(x, y));
        self.path.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}

/// `place` takes letters of height 1 around the origin to where they lie.
pub fn outline(text: &str, place: Transform) -> Trace {
    let font = Face::Bold.font()?;
    let unit = Vec2::new(1.0, -1.0) / f32::from(font.units_per_em());
    let mut letters = Letters { path: PathBuilder::new(), start: Vec2::ZERO, unit };
    for (start, line) in typeset(text) {
        letters.start = start;
        for letter in line.chars() {
            if !letter.is_control() {
                font.outline_glyph(font.glyph_index(letter).unwrap_or_default(), &mut letters);
            }
            letters.start.x += Face::Bold.advance(letter);
        }
    }
    letters.path.finish()?.transform(place)
}

/// With an edge, so that it can be read on any ground.
pub fn label(canvas: &mut Canvas, label: &Label) {
    let palette = canvas.palette;
    let (ink, edge) = if palette.is_ink() {
        (palette.outline, palette.floor[1])
    } else {
        (rgb(0xf4ecd8), palette.outline)
    };
    let letters = outline(&label.text, placed(label.at, label.degrees, Vec2::splat(label.height)));
    canvas.stroke(&letters, label.height * 0.2, &wash(edge, 0.9));
    canvas.fill(&letters, &solid(ink));
}
