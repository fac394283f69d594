//! Hills, trees and places. Each drawing is painted once and then stamped, from the back forwards.

use std::collections::BTreeMap;

use bevy::math::{IVec2, Rect, Vec2};
use tiny_skia::{Pixmap, PixmapPaint, Transform};

use super::hexes_in;
use crate::{
    map::Segment,
    paint::{
        Frame,
        art::{
            Drawing,
            country::{self, Artist},
            places,
        },
        canvas::Canvas,
        luck::Luck,
    },
    travel::{Biome, Hex, Land, Patch, Survey},
};

/// Every drawing lies within this, around its foot.
const STAMP: Rect = Rect { min: Vec2::new(-0.7, -1.1), max: Vec2::new(0.7, 0.45) };
/// Where several things stand in a hex.
const SPOTS: [(f32, f32); 5] =
    [(-0.2, -0.1), (0.24, 0.36), (0.3, -0.06), (-0.26, 0.38), (0.02, 0.14)];
/// With fewer pixels to a hex, things are drawn larger and only in some hexes.
const SMALLEST: f32 = 13.0;

/// How many things a hex has on average, and what they are.
fn growth(biome: Biome) -> (f32, &'static [Artist]) {
    use country::*;
    match biome {
        Biome::Plains => (1.1, &[tuft]),
        Biome::Forest => (3.6, &[oak, oak, birch]),
        Biome::Deepwood => (5.0, &[fir]),
        Biome::Jungle => (4.6, &[vine_tree, palm, vine_tree]),
        Biome::Hills => (2.0, &[hill, knoll]),
        Biome::Mountains => (1.0, &[peak, twin_peaks, tor]),
        Biome::Volcano => (1.0, &[volcano]),
        Biome::Desert => (1.3, &[dune, dune, dune, cactus]),
        Biome::Swamp => (2.6, &[rushes]),
        Biome::Tundra => (1.3, &[drift, frosted_fir]),
        Biome::Coast => (0.0, &[wave]),
        Biome::Sea => (0.22, &[wave]),
    }
}

fn stamp_of(canvas: &Canvas, artist: Artist, size: f32) -> Option<Pixmap> {
    let frame = Frame { cells: STAMP, pixels_per_cell: canvas.scale * size };
    let mut own = Canvas::new(frame, IVec2::ZERO, canvas.palette).ok()?;
    Drawing::by(artist).paint(&mut own, Transform::identity());
    Some(own.pixmap)
}

fn press(canvas: &mut Canvas, stamp: &Pixmap, foot: Vec2, size: f32) {
    let corner = ((foot + STAMP.min * size - canvas.cells.min) * canvas.scale).round().as_ivec2();
    let (paint, same) = (PixmapPaint::default(), Transform::identity());
    canvas.pixmap.draw_pixmap(corner.x, corner.y, stamp.as_ref(), &paint, same, None);
}

fn is_in_the_way(hex: Hex, foot: Vec2, ways: &Patch) -> bool {
    let mut onward = hex.neighbours().into_iter().filter(|it| ways.contains(*it));
    ways.contains(hex)
        && onward
            .any(|it| Segment(hex.centre(), it.centre()).distance_to(foot - Vec2::Y * 0.16) < 0.27)
}

pub fn country(canvas: &mut Canvas, land: &Land, survey: &Survey) {
    let size = (SMALLEST / canvas.scale).max(1.0);
    let built: Patch = land.places.iter().map(|place| place.at).collect();
    let mut standing = Vec::new();
    for hex in hexes_in(canvas.cells, land).filter(|hex| !built.contains(*hex)) {
        let Some(biome) = land.ground.get(hex).filter(|_| canvas.shows(hex.centre(), 1.6 * size))
        else {
            continue;
        };
        let ((plenty, artists), mut luck) =
            (growth(biome), Luck::at(IVec2::new(hex.column, hex.row), 20));
        let is_alone = matches!(biome, Biome::Mountains | Biome::Volcano);
        let is_ashore =
            hex.neighbours().iter().any(|it| land.ground.get(*it).is_some_and(Biome::is_water));
        let spread = if is_ashore { 0.7 } else { 1.0 };
        for spot in SPOTS.iter().take((plenty / size / size + luck.share()) as usize) {
            let aside = if is_alone { Vec2::new(0.0, 0.32) } else { Vec2::from(*spot) * spread };
            let foot = hex.centre() + aside + luck.offset(if is_alone { 0.1 } else { 0.07 });
            let kind = (biome, luck.below(artists.len()));
            let is_clear =
                [&survey.roads, &survey.rivers].iter().all(|it| !is_in_the_way(hex, foot, it));
            standing.extend((is_alone || is_clear).then_some((foot, kind)));
        }
    }
    standing.sort_by(|a, b| a.0.y.total_cmp(&b.0.y));
    let mut stamps = BTreeMap::new();
    for (foot, kind @ (biome, which)) in standing {
        if let Some(stamp) =
            stamps.entry(kind).or_insert_with(|| stamp_of(canvas, growth(biome).1[which], size))
        {
            press(canvas, stamp, foot, size);
        }
    }
}

pub fn places(canvas: &mut Canvas, land: &Land) {
    let (size, mut stamps) = ((20.0 / canvas.scale).max(1.1), BTreeMap::new());
    let mut seen: Vec<_> =
        land.places.iter().filter(|it| canvas.shows(it.at.centre(), 1.2 * size)).collect();
    seen.sort_by_key(|place| place.at.row);
    for place in seen {
        if let Some(stamp) = stamps
            .entry(place.kind)
            .or_insert_with(|| stamp_of(canvas, places::artist(place.kind), size))
        {
            press(canvas, stamp, place.at.centre(), size);
        }
    }
}
