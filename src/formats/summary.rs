//! What a dungeon holds, in words.

use crate::map::{Dungeon, Map, PortalKind};

/// `3 doors`, or nothing if there are none.
pub fn counted(count: usize, noun: &str) -> Option<String> {
    (count > 0).then(|| crate::named::counted(count, noun))
}

/// `a, b and c`, or nothing if there are no items.
pub fn series(items: impl IntoIterator<Item = Option<String>>) -> Option<String> {
    let mut items: Vec<String> = items.into_iter().flatten().collect();
    let last = items.pop()?;
    Some(if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) })
}

pub fn total(dungeon: &Dungeon, noun: &str, count: impl Fn(&Map) -> usize) -> Option<String> {
    counted(dungeon.levels.iter().map(count).sum(), noun)
}

pub fn portals(dungeon: &Dungeon, kind: PortalKind) -> Option<String> {
    let of_kind = |map: &Map| map.portals.iter().filter(|portal| portal.kind == kind).count();
    total(dungeon, &kind.name().to_lowercase(), of_kind)
}

/// What only the GM knows of.
pub fn stock(dungeon: &Dungeon) -> [Option<String>; 5] {
    [
        total(dungeon, "note", |map| map.notes.len()),
        total(dungeon, "encounter", |map| map.ambushes.len()),
        total(dungeon, "trap", |map| map.traps.len()),
        total(dungeon, "treasure", |map| map.treasures.len()),
        total(dungeon, "clock", |map| map.dangers.len()),
    ]
}

pub fn of(dungeon: &Dungeon) -> String {
    let size = match &dungeon.levels[..] {
        [only] => format!("{} x {} cells", only.size.x, only.size.y),
        all => format!("{} levels", all.len()),
    };
    let built = [
        total(dungeon, "picture", |map| map.picture.iter().count()),
        total(dungeon, "wall", |map| if map.floors.is_empty() { map.walls.len() } else { 0 }),
    ];
    let fittings = [
        total(dungeon, "staircase", |map| map.stairs.len()),
        total(dungeon, "pillar", |map| map.pillars.len()),
        total(dungeon, "light", |map| map.lights.len()),
    ];
    let doors = PortalKind::ALL.map(|kind| portals(dungeon, kind));
    match series(built.into_iter().chain(doors).chain(fittings).chain(stock(dungeon))) {
        Some(parts) => format!("{size} with {parts}"),
        None => size,
    }
}
