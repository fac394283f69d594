//! Light and fog as one small picture, which the map's picture is multiplied by.

use bevy::math::{URect, UVec2};
use tiny_skia::{Color, FillRule, Pixmap, Transform};

use super::{light::shine, palette::wash, trace::rings};
use crate::{
    map::{Light, Raster, Region},
    table::Shroud,
};

/// For the players, ground that was explored and is out of sight. Nothing in sight is darker.
const REMEMBERED: [u8; 3] = [74, 78, 92];
/// The GM is never left in less light than this.
const LEAST_FOR_GM: u8 = 112;
/// With dots any coarser, showing one more of them would show through a wall.
const DOTS_PER_CELL_TO_SHOW_WALLS: f32 = 12.0;

/// Changes this close together are repainted as one.
const NEAR_IN_DOTS: i32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Gm,
    Players,
}

/// RGBA with one pixel to a dot. Colour is the light; alpha is how much of the map may be shown.
pub struct Veil {
    audience: Audience,
    shroud: Shroud,
    pub bytes: Vec<u8>,
}

impl Veil {
    pub fn new(shroud: &Shroud, audience: Audience) -> Self {
        let whole = URect::from_corners(UVec2::ZERO, shroud.vision.raster.size);
        let bytes = paint(shroud, audience, whole)
            .unwrap_or_else(|| vec![0; 4 * whole.size().element_product() as usize]);
        Self { audience, shroud: shroud.clone(), bytes }
    }

    pub fn size(&self) -> UVec2 {
        self.shroud.vision.raster.size
    }

    /// Repaints only what differs in a later shroud of the same map. Returns whether anything did.
    pub fn update(&mut self, shroud: &Shroud) -> bool {
        if *shroud == self.shroud {
            return false;
        }
        let changes = changes(&std::mem::replace(&mut self.shroud, shroud.clone()), shroud);
        let (size, whole) = (self.size(), URect::from_corners(UVec2::ZERO, self.size()));
        for changed in changes.into_iter().map(|changed| changed.inflate(2).intersect(whole)) {
            // The rim of a window lacks its neighbours, so a larger one is painted than is kept.
            let window = changed.inflate(2).intersect(whole);
            let Some(painted) =
                paint(shroud, self.audience, window).filter(|_| !changed.is_empty())
            else {
                continue;
            };
            for row in changed.min.y..changed.max.y {
                let from = 4
                    * ((row - window.min.y) * window.width() + changed.min.x - window.min.x)
                        as usize;
                let (to, length) =
                    (4 * (row * size.x + changed.min.x) as usize, 4 * changed.width() as usize);
                self.bytes[to..to + length].copy_from_slice(&painted[from..from + length]);
            }
        }
        true
    }
}

/// Boxes of dots that cover every difference.
fn changes(before: &Shroud, after: &Shroud) -> Vec<URect> {
    let raster = after.vision.raster;
    if before.vision.ambient != after.vision.ambient || before.templates != after.templates {
        return vec![URect::from_corners(UVec2::ZERO, raster.size)];
    }
    let differing = |a: &Region, b: &Region| a.without(b).or(&b.without(a));
    let fog = differing(&before.vision.seen, &after.vision.seen)
        .or(&differing(&before.explored, &after.explored));
    let runs = raster.runs(&fog).map(|(row, run)| URect::new(run.start, row, run.end, row + 1));
    let lamps = [(before, after), (after, before)].into_iter().flat_map(|(one, other)| {
        one.vision
            .lamps
            .iter()
            .filter(|lamp| !other.vision.lamps.contains(lamp))
            .map(|(lamp, _)| pool(lamp, raster))
    });
    let mut boxes: Vec<URect> = Vec::new();
    for part in runs.chain(lamps) {
        match boxes.iter_mut().find(|near| !near.inflate(NEAR_IN_DOTS).intersect(part).is_empty()) {
            Some(near) => *near = near.union(part),
            None => boxes.push(part),
        }
    }
    boxes
}

/// The dots that a lamp can reach.
fn pool(lamp: &Light, raster: Raster) -> URect {
    let [min, max] = [-1.0, 1.0]
        .map(|side| ((lamp.at + side * (lamp.range + 0.2)) * raster.dots_per_cell).as_uvec2());
    URect { min, max }
}

fn paint(shroud: &Shroud, audience: Audience, window: URect) -> Option<Vec<u8>> {
    let raster = shroud.vision.raster;
    let mut bytes = light(shroud, audience, window)?.take();
    let [seen, explored] =
        [&shroud.vision.seen, &shroud.explored].map(|region| softened(raster, region, window));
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
    Some(bytes)
}

fn light(shroud: &Shroud, audience: Audience, window: URect) -> Option<Pixmap> {
    let (vision, corner) = (&shroud.vision, window.min.as_vec2());
    let mut light = Pixmap::new(window.width(), window.height())?;
    let scale = vision.raster.dots_per_cell;
    let dots_from_cells = Transform::from_scale(scale, scale).post_translate(-corner.x, -corner.y);
    let (red, green, blue) = vision.ambient;
    light.fill(Color::from_rgba8(red, green, blue, 255));
    // Nothing can be added to full daylight.
    for (lamp, outline) in vision.lamps.iter().filter(|(lamp, _)| {
        vision.ambient != (255, 255, 255) && !pool(lamp, vision.raster).intersect(window).is_empty()
    }) {
        shine(&mut light, dots_from_cells, lamp, outline);
    }
    // Painted here, a template shows the shape of no wall that the party has not seen.
    if let Some(areas) = rings(&shroud.templates).filter(|_| audience == Audience::Players) {
        light.fill_path(
            &areas,
            &wash((255, 96, 56), 0.745),
            FillRule::Winding,
            dots_from_cells,
            None,
        );
    }
    Some(light)
}

/// The region with smooth edges. It spreads one dot, to show the face of the walls around it.
fn softened(raster: Raster, region: &Region, window: URect) -> Vec<u8> {
    let (width, height) = (window.width() as usize, window.height() as usize);
    // For each dot, how many of the nine around it are inside.
    let mut counts = vec![0_u8; width * height];
    for (row, columns) in
        raster.runs(region).filter(|(row, _)| (window.min.y..window.max.y).contains(row))
    {
        let [start, end] = [columns.start, columns.end]
            .map(|x| (x.clamp(window.min.x, window.max.x) - window.min.x) as usize);
        let row = (row - window.min.y) as usize;
        if start == end {
            continue;
        }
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
    use crate::map::{Map, Segment, Site, Viewer, Vision};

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
            Veil::new(&shroud, audience).bytes.as_chunks::<4>().0[16 * 96 + (x * 16.0) as usize]
        };
        assert!(matches!(at(Audience::Players, 1.0), [240..=255, 78, 92, 255]));
        assert_eq!(at(Audience::Players, 3.0), [74, 78, 92, 255]);
        assert_eq!(at(Audience::Players, 4.07), [0; 4]);
        assert!(matches!(at(Audience::Gm, 5.0), [40..=255, _, _, 255]));
    }

    #[test]
    fn repainting_the_changes_gives_what_painting_afresh_does() {
        let wall = Segment(Vec2::new(9.0, 2.0), Vec2::new(11.0, 7.0));
        let site = Site::new(
            Map { size: Vec2::new(24.0, 9.0), walls: vec![wall], ..Map::default() }.into(),
        );
        let mut explored = Region::default();
        let shrouds = [0.5, 1.5, 8.0, 12.0, 23.5].map(|x| {
            let viewer = Viewer { at: Vec2::new(x, 4.5), darkvision: 3.0 };
            let lamp = Light {
                at: Vec2::new(13.0, 1.0),
                range: 4.0,
                bright: None,
                color: (255, 200, 100),
            };
            let vision = Vision::new(&site, &[], (20, 20, 20), &[lamp], &[viewer]);
            explored = explored.or(&vision.seen);
            Shroud { vision: vision.into(), explored: explored.clone(), templates: Vec::new() }
        });
        for audience in [Audience::Gm, Audience::Players] {
            let mut veil = Veil::new(&shrouds[0], audience);
            for shroud in shrouds[1..].iter().chain(&shrouds[..1]) {
                assert!(veil.update(shroud) && !veil.update(shroud));
                let fresh = Veil::new(shroud, audience);
                let pixels =
                    veil.bytes.as_chunks::<4>().0.iter().zip(fresh.bytes.as_chunks::<4>().0);
                // A shadow's edge may be smoothed a little differently in a smaller window.
                assert!(pixels.clone().all(|(ours, fresh)| ours[3] == fresh[3]));
                assert!(pixels.clone().all(|(ours, fresh)| ours[0].abs_diff(fresh[0]) <= 24));
            }
        }
    }
}
