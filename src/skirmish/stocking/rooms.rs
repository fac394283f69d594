//! The numbered rooms of a dungeon: the floor of each, and how far in it lies.

use bevy::math::Vec2;

use super::numbering::bare;
use crate::map::{Dungeon, Map, Paces, PortalKind, Segment, Site};

/// A room reaches no farther from its number than this, in cells.
const WIDEST: f32 = 7.0;
/// The middle of a party in file is this many cells short of the room that its leader looks into.
const APPROACH: f32 = 2.0;
/// The squares that a fight needs.
const ROOMY: usize = 30;

pub(super) struct Room {
    pub level: usize,
    /// Its place in that level's key.
    pub index: usize,
    pub at: Vec2,
    /// The middle of each, the nearest to the entrance first.
    pub squares: Vec<Vec2>,
    /// Where a party stands as it looks in.
    pub approach: Vec2,
    /// Cells to walk from the entrance, if that takes no secret door.
    pub depth: Option<f32>,
}

impl Room {
    pub fn holds(&self, point: Vec2) -> bool {
        self.squares.iter().any(|square| (*square - point).abs().max_element() <= 0.5)
    }

    /// From 0 to 1.
    pub fn roominess(&self) -> f32 {
        self.squares.len().min(ROOMY) as f32 / ROOMY as f32
    }

    /// Its squares that have nothing on them, in the same order.
    pub fn vacant(&self, map: &Map) -> Vec<Vec2> {
        let points = map.stairs.iter().map(|it| it.at).chain([self.at]);
        let points = points.chain(map.ambushes.iter().map(|it| it.at));
        let points = points.chain(map.treasures.iter().map(|it| it.at)).map(|at| (at, Vec2::ONE));
        let props = map.props.iter().map(|it| {
            let is_sideways = (it.degrees / 90.0).round() % 2.0 != 0.0;
            (it.at, if is_sideways { Vec2::new(it.size.y, it.size.x) } else { it.size })
        });
        let things: Vec<_> = points.chain(props).collect();
        let is_vacant = |square: &Vec2| {
            things.iter().all(|(at, size)| (square - at).abs().cmpge(size / 2.0).any())
                && !map.water.iter().any(|pool| !pool.carves() && pool.contains(*square))
        };
        let vacant: Vec<Vec2> = self.squares.iter().copied().filter(is_vacant).collect();
        if vacant.is_empty() { self.squares.clone() } else { vacant }
    }
}

/// Every room that can be reached, if need be by a secret door.
pub(super) struct Survey {
    /// The nearest to the entrance first; those behind secret doors last.
    pub rooms: Vec<Room>,
    /// Each level's walls and doors.
    pub sites: Vec<Site>,
}

impl Survey {
    pub fn of(dungeon: &Dungeon) -> Self {
        let whole: Vec<Site> =
            dungeon.levels.iter().map(|it| Site::new(it.clone().into())).collect();
        let sites: Vec<Site> = dungeon.levels.iter().map(bare).collect();
        let all_ways =
            |map: &Map| map.portals.iter().map(|it| it.kind != PortalKind::Window).collect();
        let known = wings(dungeon, &whole, Map::known_ways);
        let mut rooms = Vec::new();
        for Wing { level, paces, .. } in wings(dungeon, &whole, all_ways) {
            let notes = dungeon.levels[level].notes.iter().enumerate();
            let first = rooms.len();
            rooms.extend(notes.filter(|(_, it)| paces.to(it.at).is_some()).map(|(index, note)| {
                let own = known.iter().filter(|wing| wing.level == level);
                let depth = own.filter_map(|it| Some(it.depth + it.paces.to(note.at)?)).next();
                Room { level, index, at: note.at, squares: Vec::new(), approach: note.at, depth }
            }));
            for &square in &paces.squares {
                let away = |room: &&mut Room| room.at.distance(square);
                let near = rooms[first..].iter_mut().filter(|room| {
                    away(room) <= WIDEST && !sites[level].blocks(Segment(room.at, square), &[])
                });
                let nearest = near.min_by(|a, b| away(a).total_cmp(&away(b)));
                nearest.into_iter().for_each(|room| room.squares.push(square));
            }
            for room in &mut rooms[first..] {
                let Some(&entry) = room.squares.first() else { continue };
                let outside = paces.to(entry).map(|cells| cells - APPROACH);
                let [start, end] = [outside.map(|cells| cells - 1.5), outside]
                    .map(|most| paces.squares.partition_point(|it| paces.to(*it) <= most));
                let nearest = paces.squares[start..end]
                    .iter()
                    .min_by(|a, b| a.distance(entry).total_cmp(&b.distance(entry)));
                room.approach = nearest.copied().unwrap_or(entry);
            }
        }
        rooms.retain(|room| !room.squares.is_empty());
        rooms.sort_by_key(|room| room.depth.map_or(u32::MAX, |cells| (2.0 * cells) as u32));
        Self { rooms, sites }
    }

    /// The farthest room in, by a little less if it is cramped.
    pub fn heart(&self) -> Option<&Room> {
        let worth = |room: &&Room| room.depth.unwrap_or(0.0) * (0.5 + 0.5 * room.roominess());
        self.rooms
            .iter()
            .filter(|it| it.depth.is_some())
            .max_by(|a, b| worth(a).total_cmp(&worth(b)))
    }

    /// From a point of its own level, with the doors shut.
    pub fn is_in_sight(&self, room: &Room, from: Vec2) -> bool {
        !self.sites[room.level].blocks(Segment(from, room.at), &[])
    }

    pub fn room_at(&self, level: usize, point: Vec2) -> Option<&Room> {
        self.rooms.iter().find(|room| room.level == level && room.holds(point))
    }
}

/// A part of a level that hangs together.
struct Wing {
    level: usize,
    /// Of the stairs by which it is first reached.
    depth: f32,
    paces: Paces,
}

/// Those that can be reached from the entrance, through the portals that `ways` gives as open.
fn wings(dungeon: &Dungeon, sites: &[Site], ways: impl Fn(&Map) -> Vec<bool>) -> Vec<Wing> {
    let (mut wings, mut arrivals) =
        (Vec::<Wing>::new(), vec![(0, dungeon.levels[0].entrance(), 0.0)]);
    while let Some((level, at, depth)) = arrivals.pop() {
        if wings.iter().any(|wing| wing.level == level && wing.paces.to(at).is_some()) {
            continue;
        }
        let map = &dungeon.levels[level];
        let paces = Paces::new(&sites[level], &ways(map), at);
        arrivals.extend(map.stairs.iter().filter_map(|stairs| {
            let (other, beyond) = dungeon.beyond(level, stairs)?;
            Some((other, beyond.at, depth + paces.to(stairs.at)?))
        }));
        arrivals.sort_by(|a, b| b.2.total_cmp(&a.2));
        wings.push(Wing { level, depth, paces });
    }
    wings
}
