//! A dungeon with nothing in it that the players should not know.

use bevy::math::{Rect, Vec2};

use crate::map::{Buckets, Dungeon, Map, Portal, PortalKind, Segment};

/// Walls that meet and stray no farther than this from one line, in cells, are one wall.
const IN_LINE: f32 = 0.02;

pub fn for_players(dungeon: &Dungeon) -> Dungeon {
    let levels = dungeon.levels.iter().map(level).collect();
    Dungeon { name: dungeon.name.clone(), concept: String::new(), levels }
}

fn level(map: &Map) -> Map {
    // Every field is named, so that a new one cannot get to the players unconsidered.
    let Map {
        name,
        size,
        origin,
        style,
        picture,
        picture_at,
        prop_pictures,
        floors,
        water,
        pillars,
        features,
        mut walls,
        objects,
        portals,
        lights,
        props,
        stairs,
        labels,
        ambient,
        baked_lighting,
        is_placeholder,
        notes: _,
        ambushes: _,
        traps: _,
        treasures: _,
        dangers: _,
    } = map.clone();
    let (secret, known): (Vec<Portal>, Vec<Portal>) =
        portals.into_iter().partition(|portal| portal.kind == PortalKind::SecretDoor);
    walls.extend(secret.iter().map(|portal| portal.span));
    let portals = known.into_iter().map(|portal| Portal { locked: false, ..portal }).collect();
    let mut level = Map {
        name,
        size,
        origin,
        style,
        picture,
        picture_at,
        prop_pictures,
        floors,
        water,
        pillars,
        features,
        objects,
        portals,
        lights,
        props,
        stairs,
        labels,
        ambient,
        baked_lighting,
        is_placeholder,
        ..Map::default()
    };
    level.walls = merged(&walls, &level.all_walls(), level.bounds());
    level
}

/// `walls` joined to each other, and run on along any of `edges`, wherever they are in line. They
/// come sorted, so neither a wall's ends, its direction nor its turn tells what it was made from.
pub fn merged(walls: &[Segment], edges: &[Segment], bounds: Rect) -> Vec<Segment> {
    let all = [walls, edges].concat();
    let buckets = Buckets::new(bounds, all.iter().copied());
    let mut longest_first: Vec<usize> = (0..walls.len()).collect();
    longest_first.sort_by(|a, b| all[*b].length().total_cmp(&all[*a].length()));
    let (mut used, mut runs) = (vec![false; all.len()], Vec::new());
    for first in longest_first {
        if std::mem::replace(&mut used[first], true) {
            continue;
        }
        let (mut run, mut fresh) = (all[first], vec![all[first]]);
        let (start, way) = (run.0, (run.1 - run.0).normalize_or(Vec2::X));
        let along = |point: Vec2| way.dot(point - start);
        let on_line = |point: Vec2| way.perp_dot(point - start).abs() < IN_LINE;
        while let Some(piece) = fresh.pop() {
            for index in buckets.near(piece, IN_LINE) {
                let Segment(a, b) = all[index];
                let (a, b) = if along(a) < along(b) { (a, b) } else { (b, a) };
                let meets = along(a) < along(run.1) + IN_LINE && along(b) > along(run.0) - IN_LINE;
                if !used[index] && meets && on_line(a) && on_line(b) {
                    used[index] = true;
                    fresh.push(all[index]);
                    run.0 = if along(a) < along(run.0) { a } else { run.0 };
                    run.1 = if along(b) > along(run.1) { b } else { run.1 };
                }
            }
        }
        runs.push(if run.0.to_array() <= run.1.to_array() { run } else { Segment(run.1, run.0) });
    }
    let order = |it: &Segment| [it.0, it.1].map(|end| (end * 1e4).as_ivec2().to_array());
    runs.sort_by_key(order);
    runs
}
