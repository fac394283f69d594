//! Pools of lamplight, for the veils and for a preview of how a map is lit.

use bevy::math::{Rect, Vec2};
use tiny_skia::{
    BlendMode, FillRule, GradientStop, Paint, Pixmap, Point, RadialGradient, SpreadMode, Stroke,
    Transform,
};

use super::{
    canvas::Canvas,
    palette::{WHITE, color},
    plan::Surveyor,
    trace::{lines, rings},
};
use crate::map::{Light, Look, Map, Outline, Rgb, Segment, Shape, Sight};

/// A preview is never darker than this, so that one can still draw.
const DARKEST_PREVIEW: Rgb = (132, 135, 152);

/// Adds a lamp's light to the ground that it reaches.
pub fn shine(light: &mut Pixmap, dots_from_cells: Transform, lamp: &Light, reached: &Outline) {
    let Some((pool, paint)) = rings([reached]).zip(glow(lamp)) else { return };
    light.fill_path(&pool, &paint, FillRule::Winding, dots_from_cells, None);
    // A wall is drawn thicker than the line that stops the light, and its face should be lit.
    let faces = Stroke { width: 0.2, ..Stroke::default() };
    let walls = Segment::around(reached)
        .into_iter()
        .filter(|side| (side.0 - lamp.at).angle_to(side.1 - lamp.at).abs() > 1e-3);
    if let Some(walls) = lines(walls) {
        light.stroke_path(&walls, &paint, &faces, dots_from_cells, None);
    }
}

fn glow(lamp: &Light) -> Option<Paint<'static>> {
    let edge = (lamp.bright_range() / lamp.range).clamp(0.05, 0.85);
    let stops = [(0.0, 255_u8), (edge * 0.85, 200), (edge + 0.08, 110), (0.95, 50), (1.0, 0)]
        .map(|(at, alpha)| GradientStop::new(at, color(lamp.color, f32::from(alpha) / 255.0)));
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

/// Dims the canvas to the map's own light, with every door shut.
pub fn preview(canvas: &mut Canvas, map: &Map, surveyor: &mut Surveyor) {
    let Some(ambient) = map.ambient.filter(|it| *it != WHITE && !map.baked_lighting) else {
        return;
    };
    let Some(mut light) = canvas.coarse(16.0) else { return };
    let least = DARKEST_PREVIEW;
    let ambient = (ambient.0.max(least.0), ambient.1.max(least.1), ambient.2.max(least.2));
    light.pixmap.fill(color(ambient, 1.0));
    let lamps = map.lights.iter().filter(|it| it.range > 0.0 && light.shows(it.at, it.range));
    let lamps: Vec<&Light> = lamps.collect();
    let pools = lamps.iter().map(|it| Rect::from_center_half_size(it.at, Vec2::splat(it.range)));
    if let Some(reach) = pools.reduce(|all, one| all.union(one)) {
        let plan = surveyor.plan(map, reach);
        let doors = map.portals.iter().filter(|it| !it.kind.is_clear()).map(|it| it.span);
        let sight = Sight::of(&Map {
            size: map.size,
            walls: plan.walls.into_iter().chain(doors.filter_map(|it| it.clipped(reach))).collect(),
            pillars: vec![Shape::Polygon(plan.pillars)],
            objects: plan.objects,
            ..Map::default()
        });
        let transform = light.pixels_from_cells();
        for lamp in lamps {
            let look = Look { from: lamp.at, clear: &[], range: lamp.range, into_objects: true };
            shine(&mut light.pixmap, transform, lamp, &sight.polygon(look));
        }
    }
    let dimming = Paint { blend_mode: BlendMode::Modulate, ..light.stretched() };
    canvas.fill(&canvas.everywhere(), &dimming);
}
