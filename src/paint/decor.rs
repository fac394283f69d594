//! Props, stairs and labels: all that is painted over a map's own picture too.

use bevy::math::{IVec2, Rect, Vec2};
use image::RgbaImage;

use super::{
    Frame,
    art::{self, Drawing},
    canvas::Canvas,
    lettering::{self, label_size},
    palette::Palette,
    pictures::Pictures,
    trace::{overlap, placed},
};
use crate::map::{Art, Furniture, Label, Map, Prop, Stairs, Style};

/// A box around something of this size however it is turned, and around its shadow or its edge.
fn reach(at: Vec2, size: Vec2) -> Rect {
    Rect::from_center_half_size(at, Vec2::splat(0.55 * size.length() + 0.1))
}

fn of_prop(prop: &Prop) -> Rect {
    reach(prop.at, prop.size)
}

fn of_stairs(stairs: &Stairs) -> Rect {
    reach(stairs.at, Vec2::ONE)
}

fn of_label(label: &Label) -> Rect {
    reach(label.at, label_size(label))
}

/// A box around each piece.
pub fn reaches(map: &Map) -> impl Iterator<Item = Rect> {
    let (props, stairs) = (map.props.iter().map(of_prop), map.stairs.iter().map(of_stairs));
    props.chain(stairs).chain(map.labels.iter().map(of_label))
}

pub fn furnishings(canvas: &mut Canvas, map: &Map, pictures: &mut Pictures) {
    let view = canvas.cells;
    for prop in map.props.iter().filter(|prop| overlap(of_prop(prop), view)) {
        let place = |drawn_for: Vec2| placed(prop.at, prop.degrees, prop.size / drawn_for);
        match &prop.art {
            Art::Drawn(kind) => Drawing::of(*kind).paint(canvas, place(kind.size())),
            Art::Own(name) => {
                let (picture, place) = (map.prop_pictures.get(name), place(Vec2::ONE));
                if picture.is_none_or(|it| pictures.draw(canvas, it, place).is_err()) {
                    art::MISSING.paint(canvas, place);
                }
            }
        }
    }
    for stairs in map.stairs.iter().filter(|stairs| overlap(of_stairs(stairs), view)) {
        art::stairs(stairs.flight).paint(canvas, placed(stairs.at, stairs.degrees, Vec2::ONE));
    }
}

pub fn labels(canvas: &mut Canvas, map: &Map) {
    let view = canvas.cells;
    for label in map.labels.iter().filter(|label| overlap(of_label(label), view)) {
        lettering::label(canvas, label);
    }
}

/// One piece by itself, with straight alpha.
pub fn furniture(kind: Furniture, style: Style, longest_side_in_pixels: u32) -> RgbaImage {
    let frame = Frame {
        cells: Rect::from_center_size(Vec2::ZERO, kind.size()),
        pixels_per_cell: longest_side_in_pixels as f32 / kind.size().max_element(),
    };
    let painted = Canvas::new(frame, IVec2::ZERO, Palette::of(style)).map(|mut canvas| {
        Drawing::of(kind).paint(&mut canvas, placed(Vec2::ZERO, 0.0, Vec2::ONE));
        canvas.into_translucent()
    });
    painted.unwrap_or_else(|_| RgbaImage::new(1, 1))
}
