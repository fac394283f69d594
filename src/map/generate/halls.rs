//! Built rooms, and the doors by which corridors leave them.

use bevy::math::{IRect, IVec2, Vec2};

use super::{
    corridors::Rock,
    plots::{self, Link, Round},
    room::{Room, centre},
};
use crate::{
    dice::Generator,
    map::{Map, Portal, PortalKind, Segment, Shape},
};

const ROUNDS: [Round; 3] = [(7..=11, 140), (5..=8, 12), (4..=6, 4)];
const PILLAR: f32 = 0.3;

/// Where a corridor meets a room: the room's last square, and the way out of it.
#[derive(Clone, Copy, PartialEq)]
struct Doorway {
    inside: IVec2,
    out: IVec2,
}

pub(super) fn build(map: &mut Map, generator: &mut Generator) -> Vec<Room> {
    let size = map.size.as_ivec2();
    let plots = plots::scatter(size, &ROUNDS, generator);
    let mut rooms: Vec<Room> = plots.into_iter().map(|plot| shaped(plot, generator)).collect();
    let plots: Vec<IRect> = rooms.iter().map(|room| room.plot).collect();
    map.floors.extend(rooms.iter().map(|room| room.shape.clone()));
    let pillars = rooms.iter().flat_map(|room| &room.pillars);
    map.pillars.extend(pillars.map(|&centre| Shape::Oval { centre, radii: Vec2::splat(PILLAR) }));

    let (mut rock, mut doorways) = (Rock::around(size, &plots), vec![Vec::new(); rooms.len()]);
    let links = plots::link(&plots, generator);
    for &Link { ends: [a, b], is_loop } in &links {
        let [from, to] = [(a, b), (b, a)]
            .map(|(own, other)| doorway(&rooms[own], plots[other], &doorways[own], generator));
        let Some(way) = rock.dig([from, to].map(|it| (it.inside + 2 * it.out, it.out))) else {
            continue;
        };
        let line = [from.inside].into_iter().chain(way).chain([to.inside]).collect::<Vec<_>>();
        map.floors.push(Shape::corridor(&bends(&line), 1.0));
        // Only a loop can be hidden, and only at one end, so that no floor lies behind secrets alone.
        let mut may_hide = is_loop;
        for (room, end) in [(a, from), (b, to)] {
            if !doorways[room].contains(&end) {
                doorways[room].push(end);
                rooms[room].mouths.push(end.inside);
                let is_dead_end = links.iter().filter(|it| it.ends.contains(&room)).count() == 1;
                let may_lock = is_loop || (is_dead_end && room != 0);
                map.portals.extend(door(end, std::mem::take(&mut may_hide), may_lock, generator));
            }
        }
    }
    rooms
}

/// A room that fills most of the plot. Any but a box has a middle square in each side, for a door.
fn shaped(plot: IRect, generator: &mut Generator) -> Room {
    let odd = (plot.size() - 1) | 1;
    let shrunk = |size: IVec2| {
        let corner = plot.min + (plot.size() - size) / 2;
        IRect::from_corners(corner, corner + size)
    };
    // The corners of a plot's top-left quarter, clockwise, mirrored into the other three.
    let mirrored = |plot: IRect, quarter: &[(f32, f32)]| {
        let (middle, half) = (plot.as_rect().center(), plot.as_rect().half_size());
        let flips = [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)].map(Vec2::from);
        let ring = flips.into_iter().flat_map(|flip| {
            let mut points: Vec<Vec2> =
                quarter.iter().map(|point| middle + (Vec2::from(*point) - half) * flip).collect();
            if flip.x != flip.y {
                points.reverse();
            }
            points
        });
        Room::new(plot, Shape::Polygon(vec![ring.collect()]))
    };
    match (generator.whole(1..=10), odd.min_element()) {
        (1 | 2, side @ 7..) | (1, side @ 5) => {
            let plot = shrunk(IVec2::splat(side));
            let (centre, radii) = (plot.as_rect().center(), plot.as_rect().half_size());
            Room::new(plot, Shape::Oval { centre, radii })
        }
        (3 | 4, side @ 7..) | (3, side @ 5) => {
            // Clear of the middle of any square.
            let cut = if side > 7 { 2.625 } else { 1.625 };
            mirrored(shrunk(odd), &[(0.0, cut), (cut, 0.0)])
        }
        (5 | 6, 7..) => mirrored(shrunk(odd), &[(0.0, 2.0), (2.0, 2.0), (2.0, 0.0)]),
        _ => {
            let is_pillared = plot.size().min_element() >= 7 && generator.odds(0.7);
            let pillars = if is_pillared { colonnade(plot) } else { Vec::new() };
            Room { pillars, ..Room::new(plot, Shape::of_rect(plot.as_rect())) }
        }
    }
}

/// Two rows down the length of a hall, on the corners of squares, so that every square stays free.
fn colonnade(plot: IRect) -> Vec<Vec2> {
    let (inner, along) = (plot.inflate(-2), usize::from(plot.height() > plot.width()));
    let length = inner.size()[along];
    let bays = [2, 3].into_iter().find(|bay| length % bay == 0).map_or(1, |bay| length / bay);
    let pair = |bay: i32| {
        [inner.min, inner.max].map(|mut at| {
            at[along] = inner.min[along] + bay * length / bays;
            at.as_vec2()
        })
    };
    (0..=bays).flat_map(pair).collect()
}

/// In the side that faces the other plot. A side has one doorway, which corridors share.
fn doorway(room: &Room, other: IRect, made: &[Doorway], generator: &mut Generator) -> Doorway {
    let (plot, gaps) = (room.plot, plots::gaps(room.plot, other));
    let (across, along) = if gaps.x >= gaps.y { (0, 1) } else { (1, 0) };
    let (mut inside, mut out) = (plot.center(), IVec2::ZERO);
    (inside[across], out[across]) = if other.min[across] > plot.min[across] {
        (plot.max[across] - 1, 1)
    } else {
        (plot.min[across], -1)
    };
    if matches!(room.shape, Shape::Box { .. }) {
        let facing = (plot.min.max(other.min) + plot.max.min(other.max))[along] / 2;
        let wanted = facing + if generator.odds(0.3) { generator.whole(-2..=2) } else { 0 };
        inside[along] = wanted.clamp(plot.min[along] + 1, plot.max[along] - 2);
    }
    made.iter().copied().find(|it| it.out == out).unwrap_or(Doorway { inside, out })
}

/// `None` is an open arch.
fn door(at: Doorway, may_hide: bool, may_lock: bool, generator: &mut Generator) -> Option<Portal> {
    let half = at.out.as_vec2() / 2.0;
    let middle = centre(at.inside) + half;
    let span = Segment(middle - half.perp(), middle + half.perp());
    match generator.whole(1..=10) {
        1..=5 if may_hide => Some(Portal::new(PortalKind::SecretDoor, span)),
        1..=3 if may_lock => Some(Portal { locked: true, ..Portal::new(PortalKind::Door, span) }),
        8 => Some(Portal::new(PortalKind::Portcullis, span)),
        9.. => None,
        _ => Some(Portal::new(PortalKind::Door, span)),
    }
}

/// The middles of a line's ends, and of the squares where it turns.
fn bends(line: &[IVec2]) -> Vec<Vec2> {
    let turns = line.windows(3).filter(|it| (it[1] - it[0]).perp_dot(it[2] - it[1]) != 0);
    let corners = line.first().into_iter().chain(turns.map(|it| &it[1])).chain(line.last());
    corners.copied().map(centre).collect()
}
