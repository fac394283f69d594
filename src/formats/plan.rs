//! A dungeon that another program laid out in whole cells, turned into rooms and passages.

use std::collections::{BTreeMap, BTreeSet};

use bevy::math::{IRect, IVec2, Rect, Vec2};

use crate::map::{
    Flight, LONGEST_SIDE_IN_CELLS, Map, Portal, PortalKind, Segment, Shape, Stairs, outlines,
};

pub const MOST_CELLS: usize = 250_000;
pub const WAYS: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];
/// The rock that is left round the floor, in cells.
const MARGIN: i32 = 1;

/// Cells as `[row, column]`, so that they come in reading order.
#[derive(Clone, Default)]
pub struct Cells(BTreeSet<[i32; 2]>);

impl FromIterator<IVec2> for Cells {
    fn from_iter<T: IntoIterator<Item = IVec2>>(cells: T) -> Self {
        Self(cells.into_iter().map(|cell| [cell.y, cell.x]).collect())
    }
}

impl Cells {
    pub fn has(&self, cell: IVec2) -> bool {
        self.0.contains(&[cell.y, cell.x])
    }

    pub fn iter(&self) -> impl Iterator<Item = IVec2> {
        self.0.iter().map(|&[y, x]| IVec2::new(x, y))
    }

    pub fn bounds(&self) -> Option<IRect> {
        self.iter().map(|cell| IRect::from_corners(cell, cell + 1)).reduce(|a, b| a.union(b))
    }

    /// The groups that are joined by their sides.
    pub fn pieces(mut self) -> Vec<Self> {
        let mut pieces = Vec::new();
        while let Some([y, x]) = self.0.pop_first() {
            let (mut piece, mut done) = (vec![IVec2::new(x, y)], 0);
            while let Some(&cell) = piece.get(done) {
                let around = WAYS.map(|way| cell + way).into_iter();
                piece.extend(around.filter(|next| self.0.remove(&[next.y, next.x])));
                done += 1;
            }
            pieces.push(piece.into_iter().collect());
        }
        pieces
    }
}

pub fn cells_of(rect: IRect) -> impl Iterator<Item = IVec2> {
    let row = move |y| (rect.min.x..rect.max.x).map(move |x| IVec2::new(x, y));
    (rect.min.y..rect.max.y).flat_map(row)
}

/// Takes places as the file has them, and moves them onto the map.
pub struct Plan {
    pub floor: Cells,
    pub map: Map,
    shift: Vec2,
    /// The floor that is in no room.
    passages: Cells,
    rooms: Vec<Shape>,
    round_rooms: Vec<IRect>,
}

impl Plan {
    pub fn new(floor: Cells) -> Result<Self, String> {
        let bounds = floor.bounds().ok_or("has no floor")?.inflate(MARGIN);
        let (size, shift) = (bounds.size().as_vec2(), -bounds.min.as_vec2());
        let map = Map { size, ..Map::default() };
        if size.max_element() > LONGEST_SIDE_IN_CELLS {
            return Err(map.fault().unwrap_or_default());
        }
        if floor.0.len() > MOST_CELLS {
            return Err(format!("has over {MOST_CELLS} cells of floor, which is the limit"));
        }
        let passages = floor.clone();
        Ok(Self { floor, map, shift, passages, rooms: Vec::new(), round_rooms: Vec::new() })
    }

    pub fn place(&self, point: Vec2) -> Vec2 {
        point + self.shift
    }

    pub fn middle(&self, cell: IVec2) -> Vec2 {
        self.place(cell.as_vec2() + 0.5)
    }

    pub fn square(&self, cell: IVec2) -> Shape {
        Shape::Box { corner: self.place(cell.as_vec2()), size: Vec2::ONE }
    }

    /// Only a square room can be round.
    pub fn add_room(&mut self, cells: &Cells, round: bool) {
        let Some(rect) = cells.bounds() else { return };
        cells.0.iter().for_each(|cell| _ = self.passages.0.remove(cell));
        let side = rect.width();
        if round && side == rect.height() && cells.0.len() == side.pow(2) as usize {
            let centre = self.place(rect.as_rect().center());
            self.rooms.push(Shape::Oval { centre, radii: rect.as_rect().half_size() });
            self.round_rooms.push(rect);
        } else {
            self.rooms.push(self.shape(cells, Vec::new()));
        }
    }

    /// A door across a passage that runs along `way`. Add the rooms first.
    pub fn add_door(&mut self, cell: IVec2, way: IVec2, kind: PortalKind, locked: bool) {
        let mut middle = self.middle(cell);
        if kind == PortalKind::SecretDoor {
            // A niche would give it away, so it is flush with the wall that faces against `way`.
            middle -=
                way.as_vec2() * (0.5 + self.rock_before_round_room(cell, -way).unwrap_or(0.0));
        }
        let half = way.perp().abs().as_vec2() / 2.0;
        self.map.portals.push(Portal { kind, span: Segment(middle - half, middle + half), locked });
    }

    /// Stairs that are taken by walking along `way`.
    pub fn add_stairs(&mut self, cell: IVec2, way: IVec2, flight: Flight) {
        let turns = [IVec2::NEG_Y, IVec2::X, IVec2::Y, IVec2::NEG_X].into_iter().zip(0_u8..);
        let degrees = turns.filter(|(it, _)| *it == way).map(|(_, n)| 90.0 * f32::from(n)).next();
        let degrees = degrees.unwrap_or(0.0);
        self.map.stairs.push(Stairs { degrees, ..Stairs::with(self.middle(cell), flight) });
    }

    /// The map, with whatever of `water` lies on its floor.
    pub fn finish(mut self, water: &Cells) -> Map {
        let mut necks = self.necks();
        for passage in std::mem::take(&mut self.passages).pieces() {
            let own = passage.0.iter().filter_map(|cell| necks.remove(cell)).flatten().collect();
            self.map.floors.push(self.shape(&passage, own));
        }
        self.map.floors.extend(necks.into_values().flatten().chain(self.rooms.drain(..)));
        let wet: Cells = water.iter().filter(|cell| self.floor.has(*cell)).collect();
        for pool in wet.pieces() {
            let corners = self.round_rooms.iter().filter(|room| {
                pool.bounds().is_some_and(|bounds| !bounds.intersect(**room).is_empty())
            });
            let rock = corners.map(|room| self.rock_in(*room).carved()).collect();
            let pool = self.shape(&pool, rock);
            self.map.water.extend((!pool.rings().is_empty()).then_some(pool));
        }
        self.map
    }

    /// These cells with `more` drawn over them; a box if that is all they are.
    fn shape(&self, cells: &Cells, more: Vec<Shape>) -> Shape {
        let boxed = |rect: IRect| Shape::Box {
            corner: self.place(rect.min.as_vec2()),
            size: rect.size().as_vec2(),
        };
        let bounds = cells.bounds().unwrap_or_default();
        if more.is_empty() && bounds.size().element_product() as usize == cells.0.len() {
            return boxed(bounds);
        }
        let cells: Vec<IVec2> = cells.iter().collect();
        let runs = cells.chunk_by(|a, b| *b == *a + IVec2::X);
        let runs = runs.map(|run| boxed(IRect::from_corners(run[0], run[run.len() - 1] + 1)));
        Shape::Polygon(outlines(&runs.chain(more).collect::<Vec<_>>()))
    }

    fn rock_in(&self, room: IRect) -> Shape {
        let rect =
            Rect::from_center_size(self.place(room.as_rect().center()), room.as_rect().size());
        let near = self.map.floors.iter().filter(|it| !it.bounds().intersect(rect).is_empty());
        let carved = near.map(|floor| floor.clone().carved());
        Shape::Polygon(outlines(&[vec![Shape::of_rect(rect)], carved.collect()].concat()))
    }

    /// How far past its cell a passage must go along `way` to be wholly inside a round room.
    fn rock_before_round_room(&self, cell: IVec2, way: IVec2) -> Option<f32> {
        let holds = |room: &IRect, cell: IVec2| room.as_rect().contains(cell.as_vec2() + 0.5);
        let room = self.round_rooms.iter().find(|it| holds(it, cell + way) && !holds(it, cell))?;
        let (centre, radius) = (room.as_rect().center(), room.as_rect().half_size().x);
        let aside = way.as_vec2().perp_dot(cell.as_vec2() + 0.5 - centre).abs() + 0.5;
        Some(radius - (radius.powi(2) - aside.powi(2)).max(0.0).sqrt())
    }

    /// The floor that joins each round room to the cells beside its square.
    fn necks(&self) -> BTreeMap<[i32; 2], Vec<Shape>> {
        let mut necks: BTreeMap<[i32; 2], Vec<Shape>> = BTreeMap::new();
        let around = self.round_rooms.iter().flat_map(|room| cells_of(room.inflate(1)));
        for cell in around.filter(|cell| self.floor.has(*cell)).collect::<Cells>().iter() {
            for way in WAYS {
                let Some(rock) = self.rock_before_round_room(cell, way) else { continue };
                let (middle, half) = (self.middle(cell), way.perp().as_vec2() / 2.0);
                // The room's edge is made of straight pieces, which lie inside the true circle.
                let end = middle + way.as_vec2() * (0.75 + rock);
                let neck = Shape::of_rect(Rect::from_corners(middle - half, end + half));
                necks.entry([cell.y, cell.x]).or_default().push(neck);
            }
        }
        necks
    }
}
