//! A drawing as a list of outlines, each with a coat that says how to paint it in any style.

use bevy::math::Vec2;
use tiny_skia::{
    GradientStop, LineCap, LineJoin, LinearGradient, Paint, Path, Point, RadialGradient, Shader,
    SpreadMode, Stroke, Transform,
};

use super::{
    PIT,
    figures::{Spot, disc},
};
use crate::{
    map::{Rgb, Style},
    paint::{
        canvas::Canvas,
        masonry::SHADOW_WAY,
        palette::{BLACK, WHITE, color, mix, solid, wash},
        trace::{Trace, shifted},
    },
};

/// In cells.
const EDGE: f32 = 0.018;
const INK_EDGE: f32 = 0.024;

#[derive(Clone, Copy, PartialEq)]
enum Coat {
    /// It stands up, and throws a shadow.
    Block,
    Dome,
    /// It lies flat.
    Inlay,
    /// With no edge, and this opaque.
    Tint(f32),
    /// As a tint, but line art has it too, in black.
    Shade(f32),
    Glow,
    /// A faint dark line.
    Scratch,
    /// A coloured line this wide.
    Thread(f32),
}

#[derive(Default)]
pub struct Drawing {
    parts: Vec<(Path, Coat, Rgb)>,
    /// Where the pen stands, while it is drawing.
    stance: Transform,
}

impl Drawing {
    pub fn by(artist: impl FnOnce(&mut Self)) -> Self {
        let mut drawing = Self { parts: Vec::new(), stance: Transform::from_scale(0.01, 0.01) };
        artist(&mut drawing);
        drawing
    }

    fn add(&mut self, trace: Trace, coat: Coat, rgb: Rgb) {
        self.parts.extend(trace.and_then(|it| it.transform(self.stance)).map(|it| (it, coat, rgb)));
    }

    pub(super) fn block(&mut self, trace: Trace, rgb: Rgb) {
        self.add(trace, Coat::Block, rgb);
    }

    pub(super) fn dome(&mut self, trace: Trace, rgb: Rgb) {
        self.add(trace, Coat::Dome, rgb);
    }

    pub(super) fn inlay(&mut self, trace: Trace, rgb: Rgb) {
        self.add(trace, Coat::Inlay, rgb);
    }

    pub(super) fn tint(&mut self, trace: Trace, rgb: Rgb, opacity: f32) {
        self.add(trace, Coat::Tint(opacity), rgb);
    }

    pub(super) fn shade(&mut self, trace: Trace, opacity: f32) {
        self.add(trace, Coat::Shade(opacity), BLACK);
    }

    pub(super) fn glow(&mut self, middle: Spot, radius: i32, rgb: Rgb) {
        self.add(disc(middle, radius), Coat::Glow, rgb);
    }

    pub(super) fn scratch(&mut self, trace: Trace) {
        self.add(trace, Coat::Scratch, BLACK);
    }

    pub(super) fn thread(&mut self, trace: Trace, width: i32, rgb: Rgb) {
        self.add(trace, Coat::Thread(width as f32 / 100.0), rgb);
    }

    /// A block along a line.
    pub(super) fn rod(&mut self, along: Trace, width: i32, rgb: Rgb) {
        let (width, line_cap, line_join) = (width as f32, LineCap::Round, LineJoin::Round);
        let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
        self.block(along.and_then(|path| path.stroke(&stroke, 4.0)), rgb);
    }

    /// Draws with the middle moved to `spot`, turned clockwise.
    pub(super) fn at(&mut self, (x, y): Spot, degrees: i32, draw: impl FnOnce(&mut Self)) {
        let before = self.stance;
        self.stance = before.pre_translate(x as f32, y as f32).pre_rotate(degrees as f32);
        draw(self);
        self.stance = before;
    }

    /// Draws `count` times, evenly around the middle.
    pub(super) fn around(&mut self, count: i32, draw: impl Fn(&mut Self, i32)) {
        (0..count).for_each(|turn| self.at((0, 0), 360 * turn / count, |pen| draw(pen, turn)));
    }

    /// `place` takes the drawing, in cells around the origin, to where it lies.
    pub fn paint(&self, canvas: &mut Canvas, place: Transform) {
        let area = (place.sx * place.sy - place.kx * place.ky).abs();
        // Lines thicken more slowly than the drawing grows.
        let weight = area.powf(0.25);
        let is_detailed = canvas.scale * area.sqrt() >= 9.0;
        for (path, coat, rgb) in &self.parts {
            let side = path.bounds().width().max(path.bounds().height()) * area.sqrt();
            if side * canvas.scale < 2.0 || (*coat == Coat::Scratch && !is_detailed) {
                continue;
            }
            let trace = path.clone().transform(place);
            if canvas.palette.is_ink() {
                in_ink(canvas, &trace, (*coat, *rgb), weight);
            } else if is_detailed || matches!(coat, Coat::Thread(_) | Coat::Shade(_)) {
                in_colour(canvas, &trace, (*coat, *rgb), weight);
            } else if matches!(coat, Coat::Block | Coat::Dome | Coat::Inlay) {
                canvas.fill(&trace, &solid(*rgb));
            }
        }
    }
}

/// An edge is painted before what it surrounds, so that outlines which overlap look like one.
fn in_ink(canvas: &mut Canvas, trace: &Trace, (coat, rgb): (Coat, Rgb), weight: f32) {
    let (ink, paper) = (canvas.palette.outline, canvas.palette.floor[1]);
    match coat {
        Coat::Block | Coat::Dome | Coat::Inlay => {
            let edge = if coat == Coat::Inlay { 1.3 } else { 2.0 } * INK_EDGE * weight;
            canvas.stroke(trace, edge, &solid(ink));
            canvas.fill(trace, &solid(if rgb == PIT { ink } else { paper }));
        }
        Coat::Shade(opacity) => canvas.fill(trace, &wash(ink, opacity)),
        Coat::Scratch => canvas.stroke(trace, 0.014 * weight, &solid(ink)),
        Coat::Thread(width) => canvas.stroke(trace, width.min(INK_EDGE) * weight, &solid(ink)),
        Coat::Tint(_) | Coat::Glow => {}
    }
}

fn in_colour(canvas: &mut Canvas, trace: &Trace, (coat, rgb): (Coat, Rgb), weight: f32) {
    let (palette, Some(bounds)) = (canvas.palette, trace.as_ref().map(Path::bounds)) else {
        return;
    };
    let rgb = if palette.style != Style::Stone { mix(rgb, palette.floor[0], 0.14) } else { rgb };
    let [low, high] = [(bounds.left(), bounds.top()), (bounds.right(), bounds.bottom())];
    let (low, high) = (Vec2::from(low), Vec2::from(high));
    let point = |share: f32| Point::from(<(f32, f32)>::from(low.lerp(high, share)));
    let stops = |from, to| vec![GradientStop::new(0.0, from), GradientStop::new(1.0, to)];
    let lit =
        |light, dark| stops(color(mix(rgb, WHITE, light), 1.0), color(mix(rgb, BLACK, dark), 1.0));
    let (pad, same, side) = (SpreadMode::Pad, Transform::identity(), (high - low).max_element());
    let radial =
        |centre, radius, stops| RadialGradient::new(centre, 0.0, centre, radius, stops, pad, same);
    let shader = match coat {
        Coat::Block => LinearGradient::new(point(0.0), point(1.0), lit(0.14, 0.18), pad, same),
        Coat::Dome => radial(point(0.36), side * 0.7, lit(0.26, 0.3)),
        Coat::Glow => radial(point(0.5), side / 2.0, stops(color(rgb, 0.7), color(rgb, 0.0))),
        Coat::Inlay => Some(Shader::SolidColor(color(rgb, 1.0))),
        Coat::Tint(opacity) | Coat::Shade(opacity) => Some(Shader::SolidColor(color(rgb, opacity))),
        Coat::Scratch => return canvas.stroke(trace, 0.014 * weight, &wash(rgb, 0.42)),
        Coat::Thread(width) => return canvas.stroke(trace, width * weight, &solid(rgb)),
    };
    if matches!(coat, Coat::Block | Coat::Dome) {
        let height = (0.02 + 0.06 * (high - low).min_element()).min(0.06);
        canvas.fill(&shifted(trace, SHADOW_WAY * height), &wash(BLACK, 0.3));
        canvas.stroke(trace, 2.0 * EDGE * weight, &solid(mix(rgb, BLACK, 0.76)));
    } else if coat == Coat::Inlay {
        canvas.stroke(trace, 1.3 * EDGE * weight, &solid(mix(rgb, BLACK, 0.6)));
    }
    if let Some(shader) = shader {
        canvas.fill(trace, &Paint { shader, ..Paint::default() });
    }
}
