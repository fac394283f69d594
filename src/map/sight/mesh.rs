//! The map cut into triangles whose sides include every wall.

use bevy::{
    math::{DVec2, Rect, UVec2},
    platform::collections::HashMap,
};
use spade::{ConstrainedDelaunayTriangulation, Point2, Triangulation, handles::FixedVertexHandle};

use super::weld::{Material, Piece, STEPS_PER_CELL};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Barrier {
    None,
    Wall,
    Object,
    /// An index into [`Mesh::portal_sets`].
    Portals(u32),
}

/// Triangle `t` has sides `3t` to `3t + 2`, each with the triangle on its left.
#[derive(Clone, Copy)]
pub struct Side {
    pub from: DVec2,
    /// The same side in the neighbouring triangle. The map's edge has none, and is a wall.
    pub twin: u32,
    pub barrier: Barrier,
}

pub struct Mesh {
    pub sides: Vec<Side>,
    /// Maps repeat doors, so one side can belong to several.
    pub portal_sets: Vec<Vec<u32>>,
    /// For each triangle, whether it is inside an object.
    pub solid: Vec<bool>,
    /// A triangle near each square of a coarse grid, to start looking from.
    hints: Vec<u32>,
    hint_count: UVec2,
    hints_per_cell: f64,
}

pub fn next(side: u32) -> u32 {
    if side % 3 == 2 { side - 2 } else { side + 1 }
}

impl Mesh {
    /// `None` unless the pieces make at least one triangle.
    pub fn new(bounds: Rect, pieces: &[Piece]) -> Option<Self> {
        // All corners go in at once. One by one, a row of them would turn each earlier row's sides.
        let (mut corners, mut numbers) = (Vec::new(), HashMap::new());
        for spot @ &[x, y] in pieces.iter().flat_map(|(ends, _)| ends) {
            numbers.entry(spot).or_insert_with(|| {
                corners.push(Point2::new(x as f64, y as f64));
                FixedVertexHandle::from_index(corners.len() - 1)
            });
        }
        let mut triangles: ConstrainedDelaunayTriangulation<Point2<f64>> =
            ConstrainedDelaunayTriangulation::bulk_load_cdt(corners, Vec::new()).ok()?;
        if triangles.num_inner_faces() == 0 {
            return None;
        }
        let mut materials: HashMap<[usize; 2], Vec<Material>> = HashMap::new();
        for (ends, material) in pieces {
            let [a, b] = ends.each_ref().map(|spot| numbers[&spot]);
            if triangles.try_add_constraint(a, b).is_empty() {
                // Welding left a crossing. The new sides have no material, and so are wall.
                triangles.add_constraint_and_split(a, b, |point| point);
            }
            materials.entry([a.min(b).index(), a.max(b).index()]).or_default().push(*material);
        }

        let edges: Vec<_> =
            triangles.inner_faces().flat_map(|face| face.adjacent_edges()).collect();
        let mut number = vec![None; triangles.num_directed_edges()];
        edges.iter().zip(0..).for_each(|(edge, side)| number[edge.index()] = Some(side));
        let mut portal_sets = Vec::new();
        let sides = edges.iter().map(|edge| {
            let (twin, [a, b]) = (number[edge.rev().index()], edge.vertices().map(|v| v.index()));
            let is_drawn = edge.is_constraint_edge();
            let own = is_drawn.then(|| materials.get(&[a.min(b), a.max(b)])).flatten();
            let barrier = match own.map(Vec::as_slice) {
                _ if twin.is_none() => Barrier::Wall,
                _ if !is_drawn => Barrier::None,
                Some([Material::Object]) => Barrier::Object,
                Some(all) if !all.contains(&Material::Wall) => {
                    let portal = |m: &Material| {
                        if let Material::Portal(index) = m { Some(*index) } else { None }
                    };
                    portal_sets.push(all.iter().filter_map(portal).collect());
                    Barrier::Portals(portal_sets.len() as u32 - 1)
                }
                _ => Barrier::Wall,
            };
            let Point2 { x, y } = edge.from().position();
            Side {
                from: DVec2::new(x, y) / f64::from(STEPS_PER_CELL),
                twin: twin.unwrap_or(u32::MAX),
                barrier,
            }
        });
        let sides: Vec<Side> = sides.collect();
        let hints_per_cell =
            (sides.len() as f64 / f64::from(bounds.size().element_product())).sqrt();
        let hint_count = (bounds.size().as_dvec2() * hints_per_cell).as_uvec2() + 1;
        let mut mesh = Self {
            sides,
            portal_sets,
            solid: Vec::new(),
            hints: Vec::new(),
            hint_count,
            hints_per_cell,
        };
        mesh.find_solids();
        mesh.find_hints(bounds);
        Some(mesh)
    }

    pub fn side(&self, side: u32) -> &Side {
        &self.sides[side as usize]
    }

    pub fn corners(&self, triangle: u32) -> [DVec2; 3] {
        [0, 1, 2].map(|corner| self.side(3 * triangle + corner).from)
    }

    /// For each triangle, whether it can be reached from `starts` across sides that `passes`.
    pub fn flood(&self, mut starts: Vec<u32>, passes: impl Fn(Barrier) -> bool) -> Vec<bool> {
        let mut reached = vec![false; self.sides.len() / 3];
        while let Some(triangle) = starts.pop() {
            if !std::mem::replace(&mut reached[triangle as usize], true) {
                let sides = (0..3).map(|side| self.side(3 * triangle + side));
                starts.extend(
                    sides.filter(|s| s.twin != u32::MAX && passes(s.barrier)).map(|s| s.twin / 3),
                );
            }
        }
        reached
    }

    fn find_solids(&mut self) {
        let rim =
            (0..).zip(&self.sides).filter(|(_, side)| side.twin == u32::MAX).map(|(i, _)| i / 3);
        let open = self.flood(rim.collect(), |barrier| barrier != Barrier::Object);
        self.solid = open.into_iter().map(|open| !open).collect();
    }

    fn find_hints(&mut self, bounds: Rect) {
        let mut triangle = 0;
        for square in 0..self.hint_count.element_product() {
            let (x, y) = (square % self.hint_count.x, square / self.hint_count.x);
            let above =
                square.checked_sub(self.hint_count.x).map(|above| self.hints[above as usize]);
            let middle = (UVec2::new(x, y).as_dvec2() + 0.5) / self.hints_per_cell;
            triangle =
                self.walk(above.unwrap_or(triangle), middle.min(bounds.max.as_dvec2() - 1e-3));
            self.hints.push(triangle);
        }
    }

    /// The triangle that holds a point of the map.
    pub fn locate(&self, point: DVec2) -> u32 {
        let square = (point * self.hints_per_cell).as_uvec2().min(self.hint_count - 1);
        self.walk(self.hints[(square.y * self.hint_count.x + square.x) as usize], point)
    }

    /// How far inside the side the point is, times the side's length.
    pub fn inside(&self, side: u32, point: DVec2) -> f64 {
        let from = self.side(side).from;
        (self.side(next(side)).from - from).perp_dot(point - from)
    }

    fn walk(&self, mut triangle: u32, point: DVec2) -> u32 {
        let count = self.sides.len() as u32 / 3;
        for step in 0..count {
            // Varying the first side tried keeps the walk from going round in circles.
            let mut sides = (0..3).map(|side| 3 * triangle + (side + step / 2) % 3);
            match sides
                .find(|side| self.inside(*side, point) < 0.0)
                .map(|side| self.side(side).twin)
            {
                None | Some(u32::MAX) => return triangle,
                Some(twin) => triangle = twin / 3,
            }
        }
        let depth = |triangle: &u32| {
            (0..3).map(|side| self.inside(3 * triangle + side, point)).fold(f64::MAX, f64::min)
        };
        (0..count).max_by(|a, b| depth(a).total_cmp(&depth(b))).unwrap_or(0)
    }
}
