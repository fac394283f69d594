//! What lies beyond the floor: bare rock or paper, with a rim of hatching or of boulders.

use bevy::math::{IVec2, Rect, Vec2};

use super::{
    canvas::Canvas,
    palette::{BLACK, WHITE, color, mix, solid, wash},
    trace::{chains, corners, lines, rings},
};
use crate::map::{Outline, Segment, Style};

/// The rim is made of patches, one to each square of this side.
const PATCH: f32 = 0.5;
const RIM_WIDTH: f32 = 0.85;
const SHADES: usize = 5;

struct Patch {
    /// The middle of its square.
    home: Vec2,
    /// From 0 at the floor's edge to 1 at the outside of the rim.
    depth: f32,
    /// It fits against its neighbours'.
    outline: Outline,
}

pub fn bare(canvas: &mut Canvas) {
    let (palette, everywhere) = (canvas.palette, canvas.everywhere());
    canvas.pixmap.fill(color(palette.rock, 1.0));
    if palette.is_ink() && !palette.printed {
        let [stained, faded] = [(palette.rim, 0.09), (WHITE, 0.25)];
        canvas.mottle(&everywhere, [stained, faded].map(|(to, by)| mix(palette.rock, to, by)));
        canvas.grain(&everywhere, 0.06);
    }
}

/// It reaches a little under the floor, which is painted after it.
pub fn rim(canvas: &mut Canvas, edges: &[Segment]) {
    let palette = canvas.palette;
    if !canvas.is_detailed() {
        canvas.stroke(&chains(edges), 1.3, &solid(mix(palette.rock, palette.rim, 0.3)));
    } else if palette.style == Style::Cave || palette.style.is_wild() {
        boulders(canvas, &patches(canvas, edges));
    } else {
        hatching(canvas, &patches(canvas, edges));
    }
}

fn home(square: IVec2) -> Vec2 {
    (square.as_vec2() + 0.5) * PATCH
}

fn squares(area: Rect) -> impl Iterator<Item = IVec2> {
    let [first, last] = [area.min, area.max].map(|corner| (corner / PATCH).floor().as_ivec2());
    (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| IVec2::new(x, y)))
}

fn patches(canvas: &Canvas, edges: &[Segment]) -> Vec<Patch> {
    let area = canvas.cells.inflate(PATCH);
    let [first, last] = [area.min, area.max].map(|corner| (corner / PATCH).floor().as_ivec2());
    let count = last - first + 1;
    let mut distances = vec![f32::INFINITY; count.element_product() as usize];
    for edge in edges {
        let near = Rect::from_corners(edge.0, edge.1).inflate(RIM_WIDTH).intersect(area);
        let inwards = (edge.1 - edge.0).normalize_or_zero().perp();
        for square in squares(near).filter(|_| !near.is_empty()) {
            if inwards.dot(home(square) - edge.0) < 0.3 {
                let at = square - first;
                let distance = &mut distances[(at.y * count.x + at.x) as usize];
                *distance = distance.min(edge.distance_to(home(square)));
            }
        }
    }
    let seed = |home: Vec2| home + canvas.luck(home, 0).offset(0.36 * PATCH);
    let patch = |(square, distance): (IVec2, f32)| {
        let (home, depth) = (home(square), distance / RIM_WIDTH);
        (depth < 1.0 && depth < canvas.luck(home, 1).between(0.62, 1.1)).then(|| {
            let middle = seed(home);
            let others = squares(Rect::from_center_half_size(home, Vec2::splat(PATCH)));
            let others = others.filter(|other| *other != square).map(|it| seed(self::home(it)));
            let whole = corners(Rect::from_center_half_size(middle, Vec2::ONE));
            let outline = others.fold(whole.into(), |ring, other| {
                cut(ring, middle.midpoint(other), other - middle)
            });
            Patch { home, depth, outline }
        })
    };
    squares(area).zip(distances).filter_map(patch).collect()
}

/// Where a side meets the line through `point` that is square to `normal`.
fn meeting(from: Vec2, to: Vec2, point: Vec2, normal: Vec2) -> Option<Vec2> {
    let (a, b) = (normal.dot(from - point), normal.dot(to - point));
    ((a > 0.0) != (b > 0.0)).then(|| from.lerp(to, a / (a - b)))
}

fn sides(ring: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    (0..ring.len()).map(|index| (ring[index], ring[(index + 1) % ring.len()]))
}

/// The ring without what lies beyond `point` in the direction `away`.
fn cut(ring: Outline, point: Vec2, away: Vec2) -> Outline {
    let mut kept = Vec::with_capacity(ring.len() + 1);
    for (from, to) in sides(&ring) {
        kept.extend((away.dot(from - point) <= 0.0).then_some(from));
        kept.extend(meeting(from, to, point, away));
    }
    kept
}

/// Each patch is ruled at its own slant.
fn hatching(canvas: &mut Canvas, patches: &[Patch]) {
    let palette = canvas.palette;
    let pitch = canvas.pixels(2.6).max(0.115);
    let mut shades: [Vec<Segment>; SHADES] = Default::default();
    for Patch { home, depth, outline } in patches {
        let mut luck = canvas.luck(*home, 2);
        let across = luck.way();
        for rule in -3..=3_i8 {
            let point = home + across * pitch * (f32::from(rule) + luck.between(-0.08, 0.08));
            let mut ends = sides(outline).filter_map(|(a, b)| meeting(a, b, point, across));
            if let Some((a, b)) = ends.next().zip(ends.next()).filter(|(a, b)| a.distance(*b) > 0.1)
            {
                let short = luck.between(0.0, 0.04);
                let rule = Segment(a.move_towards(b, 0.015), b.move_towards(a, short));
                shades[(depth * SHADES as f32) as usize].push(rule);
            }
        }
    }
    let (width, fading) = if palette.is_ink() { (0.026, 0.03) } else { (0.024, 0.13) };
    for (rules, shade) in shades.into_iter().zip(0_u8..) {
        let paint = wash(palette.rim, 1.0 - fading * f32::from(shade));
        canvas.stroke(&lines(rules), width, &paint);
    }
}

/// Each patch is a stone, with a face that catches the light. They fade into the dark.
fn boulders(canvas: &mut Canvas, patches: &[Patch]) {
    let palette = canvas.palette;
    let mut shades: [Vec<[Outline; 2]>; SHADES] = Default::default();
    for Patch { home, depth, outline } in patches {
        let mut luck = canvas.luck(*home, 2);
        let middle = outline.iter().sum::<Vec2>() / outline.len() as f32;
        let blunt = sides(outline).flat_map(|(a, b)| [a.lerp(b, 0.18), a.lerp(b, 0.82)]);
        let stone: Outline = blunt.map(|corner| corner.move_towards(middle, 0.025)).collect();
        let peak = middle + luck.offset(0.05) - 0.09;
        let face = stone.iter().map(|corner| corner.lerp(peak, 0.36)).collect();
        let shade = (depth + luck.between(-0.25, 0.2)) * SHADES as f32;
        shades[(shade as usize).min(SHADES - 1)].push([stone, face]);
    }
    for (stones, shade) in shades.iter().zip(0_u8..) {
        let lit = mix(palette.rim, palette.rock, 0.17 * f32::from(shade));
        canvas.fill(&rings(stones.iter().map(|it| &it[0])), &solid(mix(lit, BLACK, 0.28)));
        canvas.fill(&rings(stones.iter().map(|it| &it[1])), &solid(lit));
    }
}
