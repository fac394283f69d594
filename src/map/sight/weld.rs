//! Turns walls as maps really have them into pieces that meet only at their ends.

use bevy::{
    math::{I64Vec2, Rect, Vec2},
    platform::collections::HashMap,
};

use crate::map::{Segment, buckets::Buckets};

/// Positions are whole numbers of these, which makes every test of crossing exact.
pub const STEPS_PER_CELL: f32 = 8192.0;
/// A gap up to this wide, in cells, at a wall's loose end was meant to be shut.
pub const LOOSE_GAP: f32 = 0.06;
/// The same between two corners, which are close on purpose in a finely traced cave.
const CORNER_GAP: f32 = 0.005;
/// Rounding a crossing can make a new one; this many passes settle all but contrived cases.
const MOST_PASSES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Material {
    Wall,
    /// The map's portal with this index.
    Portal(u32),
    Object,
}

pub type Spot = [i64; 2];
pub type Piece = ([Spot; 2], Material);

fn spot(point: Vec2) -> Spot {
    (point * STEPS_PER_CELL).round().as_i64vec2().to_array()
}

fn segment((ends, _): &Piece) -> Segment {
    let [a, b] = ends.map(|end| I64Vec2::from(end).as_vec2() / STEPS_PER_CELL);
    Segment(a, b)
}

fn tidy(mut pieces: Vec<Piece>) -> Vec<Piece> {
    pieces.retain(|([a, b], _)| a != b);
    pieces.iter_mut().for_each(|(ends, _)| ends.sort_unstable());
    // This sort takes one pass over what is already in order.
    pieces.sort();
    pieces.dedup();
    pieces
}

pub fn weld(bounds: Rect, parts: impl Iterator<Item = (Segment, Material)>) -> Vec<Piece> {
    let corners =
        [bounds.min, bounds.max.with_y(bounds.min.y), bounds.max, bounds.min.with_y(bounds.max.y)];
    let edges = Segment::around(&corners).into_iter().map(|edge| (edge, Material::Wall));
    let inside = parts.filter_map(|(part, material)| Some((part.clipped(bounds)?, material)));
    let mut pieces = tidy(inside.chain(edges).map(|(s, m)| ([spot(s.0), spot(s.1)], m)).collect());
    pieces.extend(bridges(bounds, &pieces));
    pieces = tidy(pieces);
    for _ in 0..MOST_PASSES {
        let cut = cut_where_they_meet(bounds, &pieces);
        if cut == pieces {
            break;
        }
        pieces = cut;
    }
    pieces
}

/// Short new pieces across the gaps. Nothing that was drawn is moved.
fn bridges(bounds: Rect, pieces: &[Piece]) -> Vec<Piece> {
    let buckets = Buckets::new(bounds, pieces.iter().map(segment));
    let mut ends: HashMap<Spot, (usize, Material)> = HashMap::new();
    for (end, material) in
        pieces.iter().flat_map(|(ends, material)| ends.map(|end| (end, *material)))
    {
        let (count, strongest) = ends.entry(end).or_insert((0, material));
        (*count, *strongest) = (*count + 1, material.min(*strongest));
    }
    let mut bridges = Vec::new();
    let corners = pieces.iter().flat_map(|(own, _)| own).filter_map(|end| ends.remove_entry(end));
    for (end, (count, material)) in corners {
        let (at, gap) =
            (segment(&([end; 2], material)), if count == 1 { LOOSE_GAP } else { CORNER_GAP });
        for other in buckets
            .near(at, gap)
            .map(|index| &pieces[index])
            .filter(|(ends, _)| !ends.contains(&end))
        {
            let nearest = segment(other).nearest(at.0);
            if nearest.distance(at.0) <= gap {
                let furniture = [material, other.1].contains(&Material::Object);
                bridges.push((
                    [end, spot(nearest)],
                    if furniture { Material::Object } else { Material::Wall },
                ));
            }
        }
    }
    bridges
}

fn cut_where_they_meet(bounds: Rect, pieces: &[Piece]) -> Vec<Piece> {
    let buckets = Buckets::new(bounds, pieces.iter().map(segment));
    let mut cut = Vec::with_capacity(pieces.len());
    for piece @ &([a, b], material) in pieces {
        let mut stops = vec![a, b];
        for (other, _) in buckets.near(segment(piece), 0.0).map(|index| pieces[index]) {
            stops.extend(other.into_iter().filter(|end| touches([a, b], *end)));
            // In one order for both pieces, so that both round to the same spot.
            stops.extend(crossing([a, b].min(other), [a, b].max(other)));
        }
        let along = I64Vec2::from(b) - I64Vec2::from(a);
        stops.sort_unstable_by_key(|stop| {
            (*stop != a, *stop == b, along.dot(I64Vec2::from(*stop)), *stop)
        });
        cut.extend(stops.windows(2).map(|pair| ([pair[0], pair[1]], material)));
    }
    tidy(cut)
}

/// Whether the point is within rounding of the piece, between its ends.
fn touches(piece: [Spot; 2], point: Spot) -> bool {
    let ([a, b], point) = (piece.map(I64Vec2::from), I64Vec2::from(point));
    let (along, length_squared) = (b - a, (b - a).length_squared());
    let between = (1..length_squared).contains(&along.dot(point - a));
    between && (along.perp_dot(point - a) as f64).powi(2) <= 2.25 * length_squared as f64
}

fn crossing(first: [Spot; 2], second: [Spot; 2]) -> Option<Spot> {
    let ([a, b], [c, d]) = (first.map(I64Vec2::from), second.map(I64Vec2::from));
    let side = |from: I64Vec2, to: I64Vec2, point: I64Vec2| (to - from).perp_dot(point - from);
    let (side_a, side_b) = (side(c, d, a), side(c, d, b));
    let apart = |p: i64, q: i64| p.signum() * q.signum() < 0;
    (apart(side_a, side_b) && apart(side(a, b, c), side(a, b, d))).then(|| {
        let share = side_a as f64 / (side_a - side_b) as f64;
        a.as_dvec2().lerp(b.as_dvec2(), share).round().as_i64vec2().to_array()
    })
}
