//! Light and fog as one small picture, which the map's picture is multiplied by.

use bevy::math::UVec2;
use tiny_skia::{
    BlendMode, Color, FillRule, GradientStop, Paint, Pixmap, Point, RadialGradient, SpreadMode,
    Stroke, Transform,
};

use super::{ink, lines, rings};
use crate::{
    map::{Light, Raster, Region, Segment},
    table::Shroud,
};

/// For the players, ground that was explored and is out of sight. Nothing in sight is darker.
const REMEMBERED: [u8; 3] = [74, 78, 92];
/// The GM is never left in less light than this.
const LEAST_FOR_GM: u8 = 112;
/// With dots any coarser, showing one more of them would show through a wall.
const DOTS_PER_CELL_TO_SHOW_WALLS: f32 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Audience {
    Gm,
    Players,
}

/// RGBA with one pixel to a dot. Colour is the light; alpha is how much of the map may be shown.
pub fn veil(shroud: &Shroud, audience: Audience) -> (UVec2, Vec<u8>) {
    let raster = shroud.vision.raster;
    let Some(mut bytes) = light(shroud, audience).map(Pixmap::take) else {
        return (UVec2::ONE, vec![0; 4]);
    };
    let [seen, explored] =
        [&shroud.vision.seen, &shroud.explored].map(|region| softened(raster, region));
    let mix = |from: u8, to: u8, share: u8| {
        ((u32::from(from) * u32::from(255 - share) + u32::from(to) * u32::from(share)) / 255) as u8
    };
    for ((pixel, seen), explored) in bytes.as_chunks_mut::<4>().0.iter_mut().zip(seen).zip(explored)
    {
        let light = *pixel;
        let color = |channel: usize| match audience {
            Audience::Players => {
                mix(REMEMBERED[channel], light[channel].max(REMEMBERED[channel]), seen)
            }
            // The GM sees everything, and can tell what the party does.
            Audience::Gm => mix(
                0,
                mix(LEAST_FOR_GM.min(light[channel].saturating_add(50)), 255, light[channel]),
                mix(mix(175, 215, explored), 255, seen),
            ),
        };
        *pixel = match audience {
            Audience::Players if explored == 0 => [0; 4],
            Audience::Players => [color(0), color(1), color(2), explored],
            Audience::Gm => [color(0), color(1), color(2), 255],
        };
    }
    (raster.size, bytes)
}

fn light(shroud: &Shroud, audience: Audience) -> Option<Pixmap> {
    let vision = &shroud.vision;
    let Raster { dots_per_cell, size } = vision.raster;
    let (mut light, dots_from_cells) =
        (Pixmap::new(size.x, size.y)?, Transform::from_scale(dots_per_cell, dots_per_cell));
    let (red, green, blue) = vision.ambient;
    light.fill(Color::from_rgba8(red, green, blue, 255));
    // Nothing can be added to full daylight.
    for (lamp, outline) in vision.lamps.iter().filter(|_| vision.ambient != (255, 255, 255)) {
        if let Some((pool, paint)) = rings(std::slice::from_ref(outline)).zip(glow(lamp)) {
            light.fill_path(&pool, &paint, FillRule::Winding, dots_from_cells, None);
            // A wall is drawn thicker than the line that stops the light, and its face should be lit.
            let faces = Stroke { width: 0.2, ..Stroke::default() };
            let walls = Segment::around(outline)
                .into_iter()
                .filter(|side| (side.0 - lamp.at).angle_to(side.1 - lamp.at).abs() > 1e-3);
            lines(walls)
                .into_iter()
                .for_each(|walls| light.stroke_path(&walls, &paint, &faces, dots_from_cells, None));
        }
    }
    // Painted here, a template shows the shape of no wall that the party has not seen.
    if let Some(areas) = rings(&shroud.templates).filter(|_| audience == Audience::Players) {
        light.fill_path(&areas, &ink(255, 96, 56, 190), FillRule::Winding, dots_from_cells, None);
    }
    Some(light)
}

fn glow(lamp: &Light) -> Option<Paint<'static>> {
    let (red, green, blue) = lamp.color;
    let edge = (lamp.bright_range() / lamp.range).clamp(0.05, 0.85);
    let stops = [(0.0, 255), (edge * 0.85, 200), (edge + 0.08, 110), (0.95, 50), (1.0, 0)]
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

/// The region with smooth edges. It spreads one dot, to show the face of the walls around it.
fn softened(raster: Raster, region: &Region) -> Vec<u8> {
    let (width, height) = (raster.size.x as usize, raster.size.y as usize);
    // For each dot, how many of the nine around it are inside.
    let mut counts = vec![0_u8; width * height];
    for (row, columns) in raster.runs(region) {
        let (row, start, end) = (row as usize, columns.start as usize, columns.end as usize);
        // Beyond the map's edge, the edge is repeated.
        for row in [row.saturating_sub(1), row, (row + 1).min(height - 1)] {
            let line = &mut counts[row * width..][..width];
            let left = start.saturating_sub(1)..end.saturating_sub(usize::from(end < width));
            for span in [left, start..end, start + usize::from(start > 0)..(end + 1).min(width)] {
                line.get_mut(span)
                    .into_iter()
                    .flatten()
                    .for_each(|count| *count = count.saturating_add(1));
            }
        }
    }
    let ramp: [u8; 10] = if raster.dots_per_cell >= DOTS_PER_CELL_TO_SHOW_WALLS {
        [0, 70, 150, 220, 255, 255, 255, 255, 255, 255]
    } else {
        [0, 0, 0, 0, 40, 110, 200, 255, 255, 255]
    };
    counts.iter_mut().for_each(|count| *count = ramp[usize::from(*count).min(9)]);
    counts
}

#[cfg(test)]
mod tests {
    use bevy::math::Vec2;

    use super::*;
    use crate::map::Vision;

    #[test]
    fn players_get_light_where_they_see_grey_where_they_have_been_and_nothing_elsewhere() {
        let raster = Raster::of(Vec2::new(6.0, 2.0));
        let strip =
            |right: f32| [(0.0, 0.0), (right, 0.0), (right, 2.0), (0.0, 2.0)].map(Vec2::from);
        let lamp = Light { at: Vec2::ONE, range: 9.0, bright: None, color: (255, 0, 0) };
        let [seen, explored] =
            [2.0, 4.0].map(|right| raster.within(Segment::around(&strip(right))));
        let vision =
            Vision { raster, ambient: (0, 0, 0), lamps: vec![(lamp, strip(6.0).into())], seen };
        let shroud = Shroud { vision: vision.into(), explored, templates: Vec::new() };
        let at = |audience, x: f32| {
            veil(&shroud, audience).1.as_chunks::<4>().0[16 * 96 + (x * 16.0) as usize]
        };
        assert!(matches!(at(Audience::Players, 1.0), [240..=255, 78, 92, 255]));
        assert_eq!(at(Audience::Players, 3.0), [74, 78, 92, 255]);
        assert_eq!(at(Audience::Players, 4.07), [0; 4]);
        assert!(matches!(at(Audience::Gm, 5.0), [40..=255, _, _, 255]));
    }
}
