//! A cave of over 8,000 wall segments, grown by a cellular automaton.

use std::collections::BTreeMap;

use bevy::math::{IVec2, Vec2};
use lanthorn::internals::{Generator, Map, Portal, PortalKind, Segment};

const SIDE: i32 = 178;
const STEPS: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

pub struct Cave {
    pub map: Map,
    floor: Vec<IVec2>,
}

pub fn generate() -> Cave {
    let mut generator = Generator::seeded(0);
    let cells = || (0..SIDE * SIDE).map(|index| IVec2::new(index % SIDE, index / SIDE));
    let is_rock = |rock: &[bool], cell: IVec2| {
        cell.min_element() < 1
            || cell.max_element() >= SIDE - 1
            || rock[(cell.y * SIDE + cell.x) as usize]
    };
    let mut rock: Vec<bool> = cells().map(|_| generator.between(0.0, 1.0) < 0.47).collect();
    for _ in 0..4 {
        let around = |cell: IVec2| {
            (0..9).filter(|i| is_rock(&rock, cell + IVec2::new(i % 3 - 1, i / 3 - 1))).count()
        };
        rock = cells().map(|cell| around(cell) >= 5).collect();
    }
    let floor: Vec<IVec2> = cells().filter(|cell| !is_rock(&rock, *cell)).collect();

    // Corners are moved off the grid, so that no two walls are in line.
    let mut corners = BTreeMap::new();
    let mut corner = |at: Vec2| {
        let mut rough =
            || at + Vec2::new(generator.between(-0.3, 0.3), generator.between(-0.3, 0.3));
        *corners.entry(at.as_ivec2().to_array()).or_insert_with(&mut rough)
    };
    let (mut walls, mut portals) = (Vec::new(), Vec::new());
    for (cell, step) in floor.iter().flat_map(|cell| STEPS.map(|step| (*cell, step))) {
        let (middle, across) =
            (cell.as_vec2() + 0.5 + step.as_vec2() / 2.0, step.perp().as_vec2() / 2.0);
        let span = Segment(corner(middle - across), corner(middle + across));
        if is_rock(&rock, cell + step) {
            walls.push(span);
        } else if step == IVec2::X
            && is_rock(&rock, cell + IVec2::Y)
            && is_rock(&rock, cell - IVec2::Y)
        {
            portals.push(Portal::new(PortalKind::Door, span));
        }
    }
    Cave {
        map: Map {
            name: "Cave".into(),
            size: Vec2::splat(SIDE as f32),
            walls,
            portals,
            ..Map::default()
        },
        floor,
    }
}

impl Cave {
    pub fn anywhere(&self, generator: &mut Generator) -> Vec2 {
        let cell = generator.pick(&self.floor).copied().unwrap_or_default();
        cell.as_vec2() + Vec2::new(generator.between(0.35, 0.65), generator.between(0.35, 0.65))
    }

    /// The middle of a floor cell next to this one.
    pub fn beside(&self, point: Vec2, generator: &mut Generator) -> Vec2 {
        let around = STEPS.map(|step| point.as_ivec2() + step);
        let open: Vec<IVec2> =
            around.into_iter().filter(|cell| self.floor.contains(cell)).collect();
        generator.pick(&open).map_or(point, |cell| cell.as_vec2() + 0.5)
    }
}
