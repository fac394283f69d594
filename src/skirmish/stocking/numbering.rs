//! Finding the rooms of a map that has no key.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use bevy::math::{IVec2, Vec2};

use crate::map::{Flight, Map, Note, Paces, Segment, Site};

const MOST_ROOMS: usize = 200;
/// Two roomy spots this near, in cells, and in sight of each other are one room.
const ONE_ROOM: f32 = 8.0;
const DOORS_TRIED: usize = 40;

/// Numbers the rooms from the entrance, if none is numbered.
pub(super) fn number(map: &mut Map) {
    if !map.notes.is_empty() {
        return;
    }
    let site = Site::new(map.clone().into());
    let open: Vec<_> =
        map.portals.iter().map(|it| it.kind != crate::map::PortalKind::Window).collect();
    let from = |start| Paces::new(&site, &open, start);
    let paces = if map.stairs.iter().any(|it| it.flight == Flight::Up) {
        from(map.entrance())
    } else {
        // With no way in marked, the party starts at a far end of the largest part.
        let mut parts = vec![from(map.entrance())];
        for Segment(a, b) in map.portals.iter().take(DOORS_TRIED).map(|it| it.span) {
            let step = a.midpoint(b) + (b - a).normalize_or_zero().perp() / 2.0;
            if parts.iter().all(|part| part.to(step).is_none()) {
                parts.push(from(step));
            }
        }
        let doors = |part: &&Paces| {
            let reached = map.portals.iter().filter(|it| part.to(it.span.middle()).is_some());
            (reached.count(), part.squares.len())
        };
        let far_end = parts.iter().max_by_key(doors).and_then(|part| part.squares.last());
        from(far_end.copied().unwrap_or(map.entrance()))
    };
    let walls = bare(map);
    let mut middles = middles(&walls, &paces.squares);
    if middles.iter().filter(|at| !is_outdoors(&walls, **at)).count() >= 2 {
        middles.retain(|at| !is_outdoors(&walls, *at));
    }
    if middles.len() < 2 {
        middles = paces.squares.first().into_iter().chain(paces.squares.last()).copied().collect();
        middles.dedup();
    }
    middles.sort_by_key(|middle| paces.to(*middle).map(|cells| (2.0 * cells) as u32));
    let off_the_stairs = |at: Vec2| {
        let is_free = |spot: &Vec2| {
            map.stairs.iter().all(|stairs| stairs.at.distance(*spot) > 0.7)
                && paces.to(*spot).is_some()
                && !walls.blocks(Segment(at, *spot), &[])
        };
        let steps = [Vec2::ZERO, Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X];
        steps.into_iter().map(|step| at + step).find(is_free).unwrap_or(at)
    };
    map.notes = middles.into_iter().map(off_the_stairs).map(Note::with).collect();
}

/// A room may look out one way, through its entrance. Open ground sees the map's edge in more.
fn is_outdoors(site: &Site, at: Vec2) -> bool {
    let edge = site.map.bounds().inflate(-0.25);
    let ends = [edge.min, edge.max].into_iter().flat_map(|it| [at.with_x(it.x), at.with_y(it.y)]);
    ends.filter(|end| !site.blocks(Segment(at, *end), &[])).count() > 1
}

/// Its walls and doors, without what stands in its rooms.
pub(super) fn bare(map: &Map) -> Site {
    Site::new(Map { pillars: Vec::new(), objects: Vec::new(), ..map.clone() }.into())
}

/// The squares that are farthest from the walls about them, the roomiest first.
fn middles(site: &Site, squares: &[Vec2]) -> Vec<Vec2> {
    let centre = |square: [i32; 2]| IVec2::from(square).as_vec2() + 0.5;
    let around =
        |[x, y]: [i32; 2]| (0..9).filter(|i| *i != 4).map(move |i| [x + i % 3 - 1, y + i / 3 - 1]);
    let all: BTreeSet<[i32; 2]> = squares.iter().map(|it| it.as_ivec2().to_array()).collect();
    let is_by_a_wall = |square: &[i32; 2]| {
        around(*square).map(centre).any(|next| {
            !site.map.bounds().contains(next) || site.blocks(Segment(centre(*square), next), &[])
        })
    };
    let mut queue: VecDeque<_> = all.iter().copied().filter(is_by_a_wall).collect();
    let mut clearance: BTreeMap<[i32; 2], u32> = queue.iter().map(|it| (*it, 0)).collect();
    while let Some(square) = queue.pop_front() {
        let deeper = clearance[&square] + 1;
        for next in around(square).filter(|it| all.contains(it)) {
            clearance.entry(next).or_insert_with(|| {
                queue.push_back(next);
                deeper
            });
        }
    }
    let is_peak = |(square, own): &(&[i32; 2], &u32)| {
        **own > 0 && around(**square).all(|next| clearance.get(&next) <= Some(own))
    };
    let mut peaks: BTreeSet<_> = clearance.iter().filter(is_peak).map(|(it, _)| *it).collect();
    let mut ridges = Vec::new();
    while let Some(first) = peaks.pop_first() {
        let (mut ridge, mut looked_at) = (vec![first], 0);
        while let Some(square) = ridge.get(looked_at).copied() {
            ridge.extend(around(square).filter(|next| peaks.remove(next)));
            looked_at += 1;
        }
        ridges.push((clearance[&first], ridge.len(), centre(ridge[ridge.len() / 2])));
    }
    ridges.sort_by_key(|(clearance, length, _)| std::cmp::Reverse((*clearance, *length)));
    let mut middles: Vec<Vec2> = Vec::new();
    for (.., at) in ridges {
        let is_same =
            |other: &Vec2| other.distance(at) <= ONE_ROOM && !site.blocks(Segment(*other, at), &[]);
        if middles.len() < MOST_ROOMS && !middles.iter().any(is_same) {
            middles.push(at);
        }
    }
    middles
}
