//! A plain picture as a map, laid so that its grid falls on the map's cells.

mod lines;
mod name;
mod profile;
#[cfg(test)]
mod tests;

use bevy::math::{Rect, UVec2, Vec2};

use super::Import;
use crate::map::{Map, Picture};

/// A grid that misses the picture's edge by less than this is taken to start or end there.
const SLACK_IN_PIXELS: f32 = 0.75;
const USUAL_CELLS_IN_PIXELS: [u32; 8] = [140, 100, 70, 150, 256, 128, 72, 50];
const CELLS_WHEN_UNKNOWN: f32 = 30.0;

/// A grid in a picture's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Ruling {
    cell: Vec2,
    /// Any point at which two lines cross.
    crossing: Vec2,
}

impl Ruling {
    fn from_the_corner(cell: Vec2) -> Self {
        Self { cell, crossing: Vec2::ZERO }
    }

    /// The same, made exact if it all but fills a picture of this size with whole cells.
    fn tidied(self, pixels: Vec2) -> Self {
        let off = |edge: Vec2| {
            let cells = (edge - self.crossing) / self.cell;
            ((cells - cells.round()) * self.cell).abs().max_element()
        };
        if off(Vec2::ZERO).max(off(pixels)) > SLACK_IN_PIXELS {
            return self;
        }
        Self::from_the_corner(pixels / (pixels / self.cell).round().max(Vec2::ONE))
    }
}

/// `file_name` is without its extension.
pub fn read(bytes: Vec<u8>, file_name: &str, name: String) -> Result<Import, String> {
    let picture = Picture::new(bytes).map_err(|error| error.to_string())?;
    let pixels = UVec2::from(picture.size_in_pixels()).as_vec2();
    let named = name::cell_in(file_name, pixels).map(Ruling::from_the_corner);
    let fills =
        |ruling: &Ruling| ((pixels / ruling.cell).round() * ruling.cell).abs_diff_eq(pixels, 0.1);
    let seen = match named.filter(fills) {
        Some(_) => None,
        None => lines::find(&picture.decode().map_err(|error| error.to_string())?.into_luma8()),
    };
    // A name gives no offset, so a picture that agrees with it is the better witness.
    let agrees =
        |seen: &Ruling| named.is_none_or(|it| (seen.cell.x / it.cell.x - 1.0).abs() < 0.03);
    let (ruling, witness) = match (seen.filter(agrees), named) {
        (Some(seen), _) => (seen.tidied(pixels), Some("by the lines in it")),
        (None, Some(named)) => (named, Some("by its name")),
        (None, None) => (Ruling::from_the_corner(Vec2::splat(usual_cell(pixels))), None),
    };
    let mut map = Map { name, picture: Some(picture), ..Map::default() };
    let Ruling { cell, crossing } = ruling;
    lay(&mut map, Rect::from_corners(-crossing / cell, (pixels - crossing) / cell));
    let (Vec2 { x, y }, cell) = (map.size, (cell.x * 100.0).round() / 100.0);
    let found = format!(
        "A picture: {x} x {y} cells of {cell} pixels, {}, with no walls yet.",
        witness.unwrap_or("at a guess")
    );
    let guessed = "No grid was found in the picture or its name. Drag over a few squares in the \
        editor to set it, or put a size such as 30x20 or 70px in the name.";
    let warnings = witness.is_none().then(|| guessed.to_owned()).into_iter().collect();
    Ok(Import { dungeon: map.into(), found, warnings })
}

fn usual_cell(pixels: Vec2) -> f32 {
    let fits = |cell: &f32| {
        pixels % *cell == Vec2::ZERO && (8.0..=200.0).contains(&(pixels.max_element() / cell))
    };
    let mut usual = USUAL_CELLS_IN_PIXELS.into_iter().map(|cell| cell as f32);
    usual.find(fits).unwrap_or(pixels.max_element() / CELLS_WHEN_UNKNOWN)
}

/// Lays the picture over `cells`, less whole cells, on the smallest map that holds all of it.
fn lay(map: &mut Map, cells: Rect) {
    const ROUNDING: f32 = 1e-3;
    let corner = (cells.min + ROUNDING).floor();
    let at = Rect { min: cells.min - corner, max: cells.max - corner };
    map.size = (at.max - ROUNDING).ceil().max(Vec2::ONE);
    let covers = at.min.abs_diff_eq(Vec2::ZERO, ROUNDING) && at.max.abs_diff_eq(map.size, ROUNDING);
    map.picture_at = (!covers).then_some(at);
}

/// Lays the picture anew so that `dragged`, in the map's present cells, is that many squares.
/// Nothing changes if there is no picture, or if the map would be past its limits.
pub fn calibrate(map: &mut Map, dragged: Rect, squares: UVec2) {
    let (old, scale) = (map.picture_bounds(), squares.as_vec2() / dragged.size());
    let mut laid = Map::default();
    lay(
        &mut laid,
        Rect { min: (old.min - dragged.min) * scale, max: (old.max - dragged.min) * scale },
    );
    if map.picture.is_some()
        && scale.is_finite()
        && scale.min_element() > 0.0
        && laid.fault().is_none()
    {
        (map.size, map.picture_at) = (laid.size, laid.picture_at);
    }
}
