//! A map as the tiles of the play board. Doors, terrain and lights change, so the board adds them.

use bevy::math::{Rect, Vec2};

use super::{
    Easel, Frame, Layers, Tile, decor,
    tiles::{MARGIN, pieces, tiles},
    trace::overlap,
};
use crate::map::Map;

const FINEST: f32 = 112.0;
const USUAL_PIXELS: f32 = 16e6;
/// To keep this many pixels to a cell, a large map may have more than the usual pixels.
const COARSE: f32 = 40.0;
pub const MOST_PIXELS: f32 = 42e6;

/// How finely a drawn map of this size is painted as a whole.
pub fn pixels_per_cell(size: Vec2) -> f32 {
    let within = |pixels: f32| (pixels / size.element_product()).sqrt().floor();
    within(USUAL_PIXELS).clamp(COARSE, FINEST).min(within(MOST_PIXELS)).max(1.0)
}

/// How many tiles there are, and the tiles, each made only when it is asked for: the map's own
/// picture with its decor over it, or else a drawing of all of it.
pub fn backdrop(map: &Map) -> Result<(usize, impl Iterator<Item = Result<Tile, String>>), String> {
    let own =
        map.picture.as_ref().map(|it| it.decode()).transpose().map_err(|it| it.to_string())?;
    let own = own.map(|picture| tiles(picture, map.picture_bounds(), map.bounds()));
    let (is_overlay, scale) = (own.is_some(), pixels_per_cell(map.size));
    let reaches: Vec<Rect> = decor::reaches(map).collect();
    let parts = pieces((map.size * scale).ceil().as_uvec2()).filter_map(|dots| {
        let part = Rect { min: dots.min.as_vec2() / scale, max: dots.max.as_vec2() / scale };
        let decor = reaches.iter().copied().filter(|reach| overlap(*reach, part));
        let wanted = if is_overlay { decor.reduce(|all, one| all.union(one))? } else { part };
        Some(wanted.intersect(part).intersect(map.bounds())).filter(|part| !part.is_empty())
    });
    let parts: Vec<Rect> = parts.collect();
    let count = parts.len() + own.as_ref().map_or(0, ExactSizeIterator::len);
    let mut easel = Easel::default();
    let painted = parts.into_iter().map(move |cells| {
        let [min, max] = [cells.min, cells.max].map(|corner| (corner * scale).round() / scale);
        let shown = Rect { min, max }.inflate(MARGIN as f32 / scale);
        let frame = Frame { cells: shown, pixels_per_cell: scale };
        let picture = if is_overlay {
            easel.paint_decor(map, frame)?
        } else {
            easel.paint(map, frame, Layers::default())?
        };
        Ok(Tile { is_overlay, ..Tile::new(picture, shown, cells) })
    });
    Ok((count, own.into_iter().flatten().map(Ok).chain(painted)))
}
