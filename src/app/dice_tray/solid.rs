//! The shape of each die, and where its numbers go.

use std::f32::consts::{PI, TAU};

use bevy::{
    asset::RenderAssetUsages,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};

use crate::dice::DieSize;

/// A die's texture is a grid of squares: one for each face, then the same again, dimmed.
pub const SKIN_CELLS: UVec2 = UVec2::new(8, 5);
pub const DIMMED: u32 = 20;
const EPSILON: f32 = 1e-3;

/// A die whose corners lie within the unit sphere.
pub struct Solid {
    pub corners: Vec<Vec3>,
    pub facets: Vec<Facet>,
    /// For each value from 1, the turn that puts it on top (+Z) and upright (+Y).
    rests: Vec<Quat>,
}

pub struct Facet {
    /// Anticlockwise, seen from outside.
    corners: Vec<Vec3>,
    normal: Vec3,
    centre: Vec3,
    up: Vec3,
    pub labels: Vec<Label>,
}

/// A number on a facet, in the facet's square: -1 to 1 each way, y up.
pub struct Label {
    pub value: usize,
    pub at: Vec2,
    pub up: Vec2,
    pub height: f32,
}

impl Solid {
    pub fn of(size: DieSize) -> Self {
        let corners = corners(size);
        let mut facets = hull(&corners);
        let mut rests = Vec::new();
        if size == DieSize::D4 {
            // A d4 lands point up, and each face shows that point's number beside it.
            for facet in &mut facets {
                let near =
                    corners.iter().zip(1..).filter(|(corner, _)| facet.corners.contains(corner));
                let label = |(corner, value): (&Vec3, usize)| {
                    let towards = facet.flatten(*corner);
                    Label { value, at: towards * 0.42, up: towards.normalize(), height: 0.4 }
                };
                facet.labels = near.map(label).collect();
            }
            rests.extend((0..4).map(|top| rest(corners[top], corners[(top + 1) % 4])));
        } else {
            facets = in_opposite_pairs(facets);
            let height = match size {
                DieSize::D6 => 0.82,
                DieSize::D12 => 0.7,
                DieSize::D8 => 0.58,
                DieSize::D10 => 0.46,
                _ => 0.48,
            };
            for (facet, value) in facets.iter_mut().zip(1..) {
                facet.labels = vec![Label { value, at: Vec2::ZERO, up: Vec2::Y, height }];
                rests.push(rest(facet.normal, facet.up));
            }
        }
        Self { corners, facets, rests }
    }

    pub fn rest(&self, value: i32) -> Quat {
        self.rests[value as usize - 1]
    }

    /// The die with every face but `value` dimmed, so that it reads from across a room.
    pub fn mesh(&self, value: i32) -> Mesh {
        let (mut positions, mut normals, mut uvs, mut indices) = (vec![], vec![], vec![], vec![]);
        for (facet, index) in self.facets.iter().zip(0..) {
            let first = positions.len() as u16;
            indices.extend(
                (2..facet.corners.len() as u16).flat_map(|i| [first, first + i - 1, first + i]),
            );
            positions.extend(&facet.corners);
            normals.extend(facet.corners.iter().map(|_| facet.normal));
            let bright = facet.labels.iter().any(|label| label.value == value as usize);
            let cell = if bright { index } else { index + DIMMED };
            uvs.extend(facet.outline().map(|point| skin_uv(cell, point)));
        }
        Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions as Vec<Vec3>)
            .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, normals)
            .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, uvs)
            .with_inserted_indices(Indices::U16(indices))
    }
}

impl Facet {
    fn flatten(&self, point: Vec3) -> Vec2 {
        let radius =
            self.corners.iter().map(|corner| corner.distance(self.centre)).fold(0.0, f32::max);
        let from_centre = (point - self.centre) / radius;
        Vec2::new(from_centre.dot(self.up.cross(self.normal)), from_centre.dot(self.up))
    }

    pub fn outline(&self) -> impl Iterator<Item = Vec2> {
        self.corners.iter().map(|corner| self.flatten(*corner))
    }
}

/// Where a point of a facet's square lies in the texture.
pub fn skin_uv(facet: u32, point: Vec2) -> Vec2 {
    let cell = UVec2::new(facet % SKIN_CELLS.x, facet / SKIN_CELLS.x).as_vec2();
    (cell + 0.5 + point * Vec2::new(0.47, -0.47)) / SKIN_CELLS.as_vec2()
}

fn rest(top: Vec3, up: Vec3) -> Quat {
    let top = top.normalize();
    let up = up.reject_from(top).normalize();
    Quat::from_mat3(&Mat3::from_cols(up.cross(top), up, top)).inverse()
}

fn corners(size: DieSize) -> Vec<Vec3> {
    let phi = (1.0 + 5.0_f32.sqrt()) / 2.0;
    let signs = || [1.0, -1.0].into_iter().flat_map(|a| [1.0, -1.0].map(|b| (a, b)));
    let cycle = |point: Vec3| [point, point.yzx(), point.zxy()];
    let cube = || signs().flat_map(|(x, y)| [1.0, -1.0].map(|z| Vec3::new(x, y, z)));
    let rectangles =
        |a: f32, b: f32| signs().flat_map(move |(y, z)| cycle(Vec3::new(0.0, y * a, z * b)));
    let corners: Vec<Vec3> = match size {
        DieSize::D4 => cube().filter(|corner| corner.element_product() > 0.0).collect(),
        DieSize::D6 => cube().collect(),
        DieSize::D8 => [Vec3::X, Vec3::NEG_X].into_iter().flat_map(cycle).collect(),
        DieSize::D10 => {
            // This zigzag is what makes each kite flat.
            let zigzag = (PI / 10.0).tan().powi(2);
            let ring = (0..10u8).map(|i| {
                Vec2::from_angle(TAU * f32::from(i) / 10.0).extend(if i % 2 == 0 {
                    zigzag
                } else {
                    -zigzag
                })
            });
            ring.chain([Vec3::Z, Vec3::NEG_Z]).collect()
        }
        DieSize::D12 => cube().chain(rectangles(1.0 / phi, phi)).collect(),
        DieSize::D20 => rectangles(1.0, phi).collect(),
    };
    let radius = corners.iter().map(|corner| corner.length()).fold(0.0, f32::max);
    let radius = if size == DieSize::D6 { radius * 1.05 } else { radius };
    corners.into_iter().map(|corner| corner / radius).collect()
}

/// Every plane through three corners that has all the others behind it.
fn hull(corners: &[Vec3]) -> Vec<Facet> {
    let mut facets: Vec<Facet> = Vec::new();
    let triples = corners
        .iter()
        .flat_map(|a| corners.iter().flat_map(move |b| corners.iter().map(move |c| (*a, *b, *c))));
    for (a, b, c) in triples {
        let Some(normal) = (b - a).cross(c - a).try_normalize() else { continue };
        let height = |corner: &Vec3| normal.dot(*corner - a);
        let known = facets.iter().any(|facet| facet.normal.distance(normal) < EPSILON);
        if known || corners.iter().any(|corner| height(corner) > EPSILON) {
            continue;
        }
        let mut on: Vec<Vec3> =
            corners.iter().copied().filter(|corner| height(corner) > -EPSILON).collect();
        let centre = on.iter().sum::<Vec3>() / on.len() as f32;
        let farthest = on
            .iter()
            .map(|corner| *corner - centre)
            .max_by(|p, q| p.length().total_cmp(&q.length()));
        let mut up = farthest.unwrap_or(a).normalize();
        let angle = |corner: &Vec3| {
            (*corner - centre).dot(normal.cross(up)).atan2((*corner - centre).dot(up))
        };
        on.sort_by(|p, q| angle(p).total_cmp(&angle(q)));
        // A square's number stands on an edge; every other number points at a corner.
        if corners.len() == 8 {
            up = (on[0].midpoint(on[1]) - centre).normalize();
        }
        facets.push(Facet { corners: on, normal, centre, up, labels: Vec::new() });
    }
    facets
}

/// Ordered so that opposite faces add up to one more than the die's size, as on real dice.
fn in_opposite_pairs(mut facets: Vec<Facet>) -> Vec<Facet> {
    let (mut low, mut high) = (Vec::new(), Vec::new());
    while let Some(facet) = facets.pop() {
        let opposite =
            facets.iter().position(|other| other.normal.distance(-facet.normal) < EPSILON);
        high.extend(opposite.map(|index| facets.remove(index)));
        low.push(facet);
    }
    low.into_iter().chain(high.into_iter().rev()).collect()
}
