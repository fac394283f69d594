//! Maps to practise on: the built-in ones, and fresh ones from a seed.

use bevy::math::Vec2;

use crate::{
    content::{Source, built_in},
    dice::Generator,
    map::{Cover, Feature, Map, Shape, Terrain},
    table::Ruleset,
};

/// The game's own demo, and those under `assets/arenas`.
pub fn arenas(rules: &Ruleset) -> Vec<Map> {
    let files = built_in().into_iter().filter(|(path, _)| path.starts_with("arenas"));
    let others = files.filter_map(|(path, bytes)| Source::decode(path, bytes).ok()?.parse().ok());
    std::iter::once(Map::clone(&rules.demo().map)).chain(others).collect()
}

/// A hall with alcoves, pillars and obstacles. It is the same when turned half round, so that
/// neither side is favored, and the middle row, where the sides start, is clear.
pub(super) fn generate(generator: &mut Generator) -> Map {
    let mut between = |low: f32, high: f32| generator.between(low, high + 1.0).floor();
    let hall = Vec2::new(2.0 * between(7.0, 10.0) + 1.0, 2.0 * between(4.0, 5.0) + 1.0);
    let (size, corner) = (hall + 6.0, Vec2::splat(3.0));
    let both = |corner: Vec2, extent: Vec2| {
        [corner, size - corner - extent].map(|corner| Shape::Box { corner, size: extent })
    };
    let mut map = Map { name: "The arena".into(), size, ..Map::default() };
    map.floors.push(Shape::Box { corner, size: hall });
    let alcove = Vec2::new(between(3.0, 6.0), 2.0);
    map.floors.extend(both(Vec2::new(between(4.0, hall.x - alcove.x), 1.0), alcove));
    let layers = [
        Terrain { cover: Cover::Half, ..Terrain::default() },
        Terrain { rough: true, ..Terrain::default() },
        Terrain { water: true, ..Terrain::default() },
        Terrain { height: 1, ..Terrain::default() },
    ];
    // One thing to each strip of the hall's upper half, so that none overlaps another.
    for strip in 0..(hall.x / 4.0) as u8 {
        let extent = Vec2::new(between(1.0, 3.0), between(1.0, 2.0));
        let at = corner + Vec2::new(4.0 * f32::from(strip) + 1.0, between(0.0, hall.y / 2.0 - 3.5));
        match layers.get(between(0.0, 5.0) as usize) {
            None => {
                let centres = [at + 0.5, size - at - 0.5];
                map.pillars
                    .extend(centres.map(|centre| Shape::Oval { centre, radii: Vec2::splat(0.4) }));
            }
            Some(&terrain) => {
                let shapes = both(
                    at,
                    if terrain.cover == Cover::Half { extent.with_y(1.0) } else { extent },
                );
                map.water.extend(shapes.iter().filter(|_| terrain.water).cloned());
                map.features.extend(shapes.map(|shape| Feature { shape, terrain }));
            }
        }
    }
    map
}
