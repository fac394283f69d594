//! Turning everything on a layer by quarter turns, for players on another side of a flat TV.
//! egui can move and scale a layer, but not rotate one.

use std::{f32::consts::FRAC_PI_2, sync::Arc};

use bevy_egui::egui::{self, LayerId, Pos2, Rect, Shape, layers::ShapeIdx};

use crate::app::board::turned;

pub(super) fn turn_layer(ctx: &egui::Context, layer: LayerId, centre: Pos2, turns: u8) {
    ctx.graphics_mut(|layers| {
        let shapes = layers.entry(layer);
        for index in (0..shapes.next_idx().0).filter(|_| turns > 0) {
            shapes.mutate_shape(ShapeIdx(index), |clipped| turn(&mut clipped.shape, centre, turns));
        }
    });
}

/// Covers the kinds of shape that the TV paints.
fn turn(shape: &mut Shape, centre: Pos2, turns: u8) {
    let swing = |point: &mut Pos2| *point = centre + turned(*point - centre, turns);
    match shape {
        Shape::Vec(shapes) => shapes.iter_mut().for_each(|shape| turn(shape, centre, turns)),
        Shape::Circle(circle) => swing(&mut circle.center),
        Shape::LineSegment { points, .. } => points.iter_mut().for_each(swing),
        Shape::Path(path) => path.points.iter_mut().for_each(swing),
        Shape::Mesh(mesh) => {
            Arc::make_mut(mesh).vertices.iter_mut().for_each(|vertex| swing(&mut vertex.pos))
        }
        Shape::Rect(shape) => {
            let mut corners = [shape.rect.min, shape.rect.max];
            corners.iter_mut().for_each(swing);
            shape.rect = Rect::from_points(&corners);
        }
        Shape::Text(text) => {
            swing(&mut text.pos);
            text.angle += FRAC_PI_2 * f32::from(turns);
        }
        _ => {}
    }
}
