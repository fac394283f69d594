//! The edge of a set of hexes, worn so that it no longer looks like them.

use std::collections::BTreeMap;

use bevy::math::Vec2;

use crate::{map::Outline, paint::luck::noise, travel::Hex};

/// Smooth noise from -0.5 to 0.5, with hills `size` apart.
pub fn swell(point: Vec2, size: f32, salt: u8) -> f32 {
    noise((point + 64.0) / size, i32::MAX, salt) - 0.5
}

/// The point, pushed aside by an amount that depends on its place alone.
pub fn warped(point: Vec2, size: f32, most: f32) -> Vec2 {
    point + 2.0 * most * Vec2::new(swell(point, size, 11), swell(point, size, 12))
}

/// Rings round those of `hexes` that are `inside`. Holes wind the other way.
pub fn rings_round(hexes: impl Iterator<Item = Hex>, inside: impl Fn(Hex) -> bool) -> Vec<Outline> {
    let key = |corner: Vec2| {
        (corner * Vec2::new(2.0, 3.0 / Hex::ROW_HEIGHT)).round().as_ivec2().to_array()
    };
    let members: Vec<Hex> = hexes.filter(|hex| inside(*hex)).collect();
    let order = |hex: &Hex| (hex.row, hex.column);
    let is_member =
        |hex: Hex| inside(hex) && members.binary_search_by_key(&order(&hex), order).is_ok();
    // Three hexes meet at a corner, so only one side of an edge leaves it.
    let mut onward = BTreeMap::new();
    for hex in &members {
        for other in hex.neighbours().into_iter().filter(|it| !is_member(*it)) {
            let (middle, out) =
                (hex.centre().midpoint(other.centre()), other.centre() - hex.centre());
            let half = out.perp() * Hex::ROW_HEIGHT / 3.0;
            onward.insert(key(middle - half), middle + half);
        }
    }
    let mut rings = Vec::new();
    while let Some((_, first)) = onward.pop_first() {
        rings.push(
            std::iter::successors(Some(first), |corner| onward.remove(&key(*corner))).collect(),
        );
    }
    rings
}

/// Cuts every corner off.
pub fn rounded(ring: &[Vec2]) -> Outline {
    let sides = ring.iter().zip(ring.iter().cycle().skip(1));
    sides.flat_map(|(from, to)| [from.lerp(*to, 0.25), from.lerp(*to, 0.75)]).collect()
}

/// With bays and headlands, and if `finely` with coves too.
pub fn worn(ring: &[Vec2], finely: bool) -> Outline {
    let sides = ring.iter().zip(ring.iter().cycle().skip(1));
    let middles: Outline = sides.map(|(from, to)| warped(from.midpoint(*to), 1.1, 0.17)).collect();
    let smooth = rounded(&middles);
    if !finely {
        return smooth;
    }
    rounded(&rounded(&smooth).into_iter().map(|it| warped(it, 0.27, 0.06)).collect::<Outline>())
}
