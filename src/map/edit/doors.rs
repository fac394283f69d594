//! Finding where a door belongs, from where the pointer is.

use bevy::math::Vec2;

use crate::map::{Map, Outline, Segment, Shape, outlines};

/// All in cells.
const NEAR_A_WALL: f32 = 0.3;
const WIDEST_PASSAGE: f32 = 3.05;
const THICKEST_ROCK: f32 = 2.05;

/// A level's walls, worked out once for as long as it stays the same.
pub struct Survey {
    pub floor: Vec<Outline>,
    edges: Vec<Segment>,
    free: Vec<Segment>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Doorway {
    pub span: Segment,
    /// Floor that takes it through the rock between two rooms.
    pub passage: Option<Shape>,
}

impl Survey {
    pub fn of(map: &Map) -> Self {
        let floor = outlines(&map.floors);
        let edges = floor.iter().flat_map(|ring| Segment::around(ring)).collect();
        Self { floor, edges, free: map.walls.clone() }
    }

    fn is_floor(&self, point: Vec2) -> bool {
        let ray = Segment(point, point + Vec2::new(4e4, 3e2));
        let crossed = self.edges.iter().filter(|edge| ray.crossing(**edge).is_some());
        self.edges.is_empty() || crossed.count() % 2 == 1
    }

    /// In a free wall, across a passage, through thin rock, or else on the nearest edge of the floor.
    pub fn doorway(&self, pointer: Vec2, snaps: bool) -> Option<Doorway> {
        let plain = |span| Doorway { span, passage: None };
        if let Some(wall) = nearest(&self.free, pointer, NEAR_A_WALL) {
            return Some(plain(set_into(wall, pointer, snaps)));
        }
        let (edge, on_floor) = (nearest(&self.edges, pointer, 1.0), self.is_floor(pointer));
        let across = on_floor.then(|| self.across(pointer, snaps)).flatten();
        let hugs_the_edge = edge.is_some_and(|edge| edge.distance_to(pointer) < NEAR_A_WALL);
        if let Some(span) = across.filter(|span| span.length() < 1.5 || !hugs_the_edge) {
            return Some(plain(span));
        }
        let edge = edge?;
        let squared = snaps.then(|| self.squared(edge, pointer)).flatten();
        let span = set_into(edge, pointer, snaps);
        let through = squared.into_iter().chain([span]).find_map(|span| self.through(span));
        Some(through.unwrap_or_else(|| plain(span)))
    }

    /// Where a slanting wall meets the pointer's row or column, so that a way through keeps to it.
    fn squared(&self, edge: Segment, pointer: Vec2) -> Option<Segment> {
        let run = (edge.1 - edge.0).abs();
        let (along, out) = if run.x > run.y { (Vec2::X, Vec2::Y) } else { (Vec2::Y, Vec2::X) };
        let centre = (pointer.floor() + 0.5) * along + pointer * out;
        let line = Segment(centre - out, centre + out);
        let shares = self.edges.iter().filter_map(|edge| line.crossing(*edge));
        let share = shares.min_by(|a, b| (a - 0.5).abs().total_cmp(&(b - 0.5).abs()))?;
        let middle = line.0.lerp(line.1, share);
        (run.min_element() > 1e-3).then(|| Segment(middle - along / 2.0, middle + along / 2.0))
    }

    /// From this piece of the floor's edge to other floor behind it.
    fn through(&self, span: Segment) -> Option<Doorway> {
        let (middle, side) = (span.middle(), (span.1 - span.0).perp().normalize_or_zero());
        let out = if self.is_floor(middle + side * 0.2) { -side } else { side };
        let ray = Segment(middle + out * 0.1, middle + out * THICKEST_ROCK);
        let hit = self.edges.iter().filter_map(|edge| ray.crossing(*edge)).min_by(f32::total_cmp);
        let through = ray.0.lerp(ray.1, hit?) - middle;
        // It runs a little way into both rooms, whose walls may curve away from it.
        let (back, on) = (-out * 0.5, through + out * 0.5);
        let passage = Shape::polygon(&[span.0 + back, span.1 + back, span.1 + on, span.0 + on]);
        let span = Segment(span.0 + through / 2.0, span.1 + through / 2.0);
        Some(Doorway { span, passage: Some(passage) })
    }

    /// From the nearest wall to the nearest on the other side of the point.
    fn across(&self, point: Vec2, snaps: bool) -> Option<Segment> {
        let feet = || self.edges.iter().chain(&self.free).map(|wall| wall.nearest(point));
        let nearer = |a: &Vec2, b: &Vec2| a.distance(point).total_cmp(&b.distance(point));
        let first = feet().min_by(nearer)?;
        let back = (point - first).try_normalize()?;
        let second =
            feet().filter(|it| back.dot((it - point).normalize_or_zero()) > 0.3).min_by(nearer)?;
        let span = Some(Segment(first, second)).filter(|span| span.length() <= WIDEST_PASSAGE)?;
        let Some(axis) = (0..2).find(|axis| snaps && (first - second)[*axis].abs() < 1e-3) else {
            return Some(span);
        };
        let mut middle = span.middle();
        middle[axis] = (middle[axis] * 2.0).round() / 2.0;
        self.across(middle, false).or(Some(span))
    }
}

fn nearest(walls: &[Segment], point: Vec2, reach: f32) -> Option<Segment> {
    let near =
        walls.iter().copied().filter(|it| it.length() > 0.0 && it.distance_to(point) < reach);
    near.min_by(|a, b| a.distance_to(point).total_cmp(&b.distance_to(point)))
}

/// One cell of the wall's line, which stays within the wall if that is long enough.
fn set_into(wall: Segment, pointer: Vec2, snaps: bool) -> Segment {
    let (half, length) = ((wall.1 - wall.0).normalize_or_zero() / 2.0, wall.length());
    let is_square = half.abs().min_element() < 1e-3;
    let wanted = if snaps && is_square { pointer.floor() + 0.5 } else { pointer };
    let room = if length >= 1.0 { Segment(wall.0 + half, wall.1 - half) } else { wall };
    let middle = room.nearest(wanted);
    Segment(middle - half, middle + half)
}
