//! Pools of lamplight, with the shadows of walls and pillars.

use tiny_skia::{
    BlendMode, Color, FillRule, GradientStop, Mask, Paint, Pixmap, Point, RadialGradient,
    SpreadMode, Transform,
};

use super::{Canvas, rings};
use crate::map::{Light, Map, PortalKind, reach};

/// Multiplies the floor by the light that falls on it.
pub(super) fn light(canvas: &mut Canvas, map: &Map, on_floor: &Mask) -> Option<()> {
    let mut light = Pixmap::new(canvas.pixmap.width(), canvas.pixmap.height())?;
    let (red, green, blue) = map.ambient.unwrap_or((255, 255, 255));
    light.fill(Color::from_rgba8(red, green, blue, 255));
    let mut walls = map.all_walls();
    walls.extend(map.portals.iter().filter(|p| p.kind != PortalKind::Window).map(|p| p.span));
    for lamp in &map.lights {
        if let Some((pool, paint)) = rings(&[reach(lamp.at, lamp.range, &walls)]).zip(glow(lamp)) {
            light.fill_path(&pool, &paint, FillRule::Winding, canvas.pixels_from_cells, None);
        }
    }
    let pixels = canvas.pixmap.data_mut().chunks_exact_mut(4).zip(light.data().chunks_exact(4));
    for ((pixel, light), &floor) in pixels.zip(on_floor.data()).filter(|(_, floor)| **floor > 0) {
        for (channel, light) in pixel.iter_mut().zip(light).take(3) {
            let dark = u32::from(255 - light) * u32::from(floor) / 255;
            *channel = (u32::from(*channel) * (255 - dark) / 255) as u8;
        }
    }
    Some(())
}

fn glow(lamp: &Light) -> Option<Paint<'static>> {
    let (red, green, blue) = lamp.color;
    let stops = [(0.0, 255), (0.25, 205), (0.6, 95), (1.0, 0)]
        .map(|(at, alpha)| GradientStop::new(at, Color::from_rgba8(red, green, blue, alpha)));
    let centre = Point::from_xy(lamp.at.x, lamp.at.y);
    let shader = RadialGradient::new(
        centre,
        0.0,
        centre,
        lamp.range,
        stops.into(),
        SpreadMode::Pad,
        Transform::identity(),
    )?;
    Some(Paint { shader, blend_mode: BlendMode::Screen, ..Paint::default() })
}
