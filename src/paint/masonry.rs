//! Walls and pillars, and the shadows that they throw.

use bevy::math::{Rect, Vec2};
use tiny_skia::Stroke;

use super::{
    canvas::Canvas,
    palette::{BLACK, WHITE, mix, solid, wash},
    plan::Plan,
    trace::{chains, lines, rings, shifted},
};
use crate::map::{Outline, Segment, Style, area, bounds_of};

const WALL_WIDTH: f32 = 0.24;
/// Light comes from the top left.
pub const SHADOW_WAY: Vec2 = Vec2::new(0.7, 1.0);

fn walls_of(plan: &Plan) -> Vec<Segment> {
    [&plan.walls[..], &plan.objects].concat()
}

pub fn shadows(canvas: &mut Canvas, plan: &Plan) {
    if !canvas.is_detailed() {
        return;
    }
    let (walls, pillars) = (chains(&walls_of(plan)), rings(&plan.pillars));
    let [thrown, pillars_thrown] = [&walls, &pillars].map(|it| shifted(it, SHADOW_WAY * 0.13));
    if canvas.palette.is_ink() {
        let shade = wash(canvas.palette.outline, 0.15);
        canvas.stroke(&thrown, WALL_WIDTH, &shade);
        return canvas.fill(&pillars_thrown, &shade);
    }
    let Some(mut shade) = canvas.coarse(8.0) else { return };
    shade.stroke(&walls, 0.8, &wash(BLACK, 0.35));
    shade.stroke(&thrown, 0.36, &solid(BLACK));
    shade.fill(&pillars_thrown, &solid(BLACK));
    shade.stroke(&pillars_thrown, 0.14, &solid(BLACK));
    shade.soften((14, 12, 20), 0.6);
    canvas.fill(&rings(&plan.floor), &shade.stretched());
}

pub fn walls(canvas: &mut Canvas, plan: &Plan) {
    let (palette, sides) = (canvas.palette, walls_of(plan));
    let walls = chains(&sides);
    // Where thinner lines meet they are painted twice, which would give a secret door away.
    let least = canvas.pixels(1.6);
    if palette.is_ink() || !canvas.is_detailed() {
        return canvas.stroke(&walls, least.max(0.19), &solid(palette.wall));
    }
    canvas.stroke(&walls, WALL_WIDTH + canvas.pixels(1.5).max(0.06), &solid(palette.outline));
    if palette.style == Style::Cave || palette.style.is_wild() {
        canvas.stroke(&walls, least.max(0.2), &solid(mix(palette.wall, BLACK, 0.35)));
        return crags(canvas, &sides);
    }
    canvas.stroke(&walls, WALL_WIDTH, &solid(mix(palette.wall, BLACK, 0.22)));
    let top = shifted(&walls, SHADOW_WAY * -0.022);
    canvas.stroke(&top, WALL_WIDTH - 0.06, &solid(mix(palette.wall, WHITE, 0.26)));
    let face = shifted(&walls, SHADOW_WAY * -0.005);
    canvas.stroke(&face, least.max(WALL_WIDTH - 0.09), &solid(palette.wall));
    let joints = posts(canvas.cells, &sides, 0.5).map(|(at, way)| {
        let at = at + way * canvas.luck(at, 7).between(-0.09, 0.09);
        Segment(at - way.perp() * WALL_WIDTH / 2.0, at + way.perp() * WALL_WIDTH / 2.0)
    });
    let (joints, stroke) = (lines(joints), Stroke { width: 0.024, ..Stroke::default() });
    canvas.stroke_with(&joints, &stroke, &wash(palette.outline, 0.7));
}

/// Points along the walls in `view`, each with the wall's direction. They are where the walls cross
/// lines `step` apart on the sheet, so nothing shows where one wall ends and the next begins.
fn posts(view: Rect, walls: &[Segment], step: f32) -> impl Iterator<Item = (Vec2, Vec2)> {
    let view = view.inflate(0.5);
    walls.iter().flat_map(move |&Segment(from, to)| {
        let way = (to - from).normalize_or_zero();
        let axis = usize::from(way.y.abs() > way.x.abs() + 0.01);
        let low = from[axis].min(to[axis]).max(view.min[axis]) / step - 0.5;
        let high = from[axis].max(to[axis]).min(view.max[axis]) / step - 0.5;
        (low.ceil() as i32..high.ceil() as i32).map(move |line| {
            let along = ((line as f32 + 0.5) * step - from[axis]) / way[axis];
            (from + way * along, way * way[axis].signum())
        })
    })
}

/// A wall of rough stones, in layers so that their order does not matter.
fn crags(canvas: &mut Canvas, walls: &[Segment]) {
    let palette = canvas.palette;
    let mut layers: [Vec<[Outline; 2]>; 3] = Default::default();
    for (at, _) in posts(canvas.cells, walls, 0.25) {
        let mut luck = canvas.luck(at, 7);
        let (middle, radius) = (at + luck.offset(0.04), luck.between(0.12, 0.2));
        let stone = luck.lump(middle, radius);
        let peak = middle - SHADOW_WAY * radius * 0.4;
        let face = stone.iter().map(|corner| corner.lerp(peak, 0.35)).collect();
        layers[luck.below(3)].push([stone, face]);
    }
    for (stones, lightness) in layers.iter().zip([-0.12, 0.0, 0.1_f32]) {
        let lit = mix(palette.wall, if lightness < 0.0 { BLACK } else { WHITE }, lightness.abs());
        let whole = rings(stones.iter().map(|it| &it[0]));
        canvas.stroke(&whole, 0.04, &solid(palette.outline));
        canvas.fill(&whole, &solid(mix(lit, BLACK, 0.25)));
        canvas.fill(&rings(stones.iter().map(|it| &it[1])), &solid(lit));
    }
}

pub fn pillars(canvas: &mut Canvas, plan: &Plan) {
    let (palette, pillars) = (canvas.palette, rings(&plan.pillars));
    // A smaller copy is the top of a column, but would stick out of a long or a bent one.
    let tops = |share: f32| {
        rings(plan.pillars.iter().filter_map(|ring| {
            let bounds = bounds_of(ring.iter().copied())?;
            let is_stout = area(ring) > 0.7 * bounds.size().max_element().powi(2);
            let top = ring.iter().map(|corner| bounds.center().lerp(*corner, share));
            is_stout.then(|| top.collect::<Outline>())
        }))
    };
    if palette.is_ink() {
        canvas.fill(&pillars, &solid(palette.wall));
        return canvas.stroke(&tops(0.68), 0.025, &solid(palette.floor[1]));
    }
    canvas.fill(&pillars, &solid(mix(palette.wall, BLACK, 0.22)));
    canvas.fill(&shifted(&tops(0.8), SHADOW_WAY * -0.02), &solid(mix(palette.wall, WHITE, 0.3)));
    canvas.fill(&tops(0.72), &solid(palette.wall));
    canvas.grain(&pillars, 0.12);
    canvas.stroke(&tops(0.45), 0.02, &wash(palette.outline, 0.35));
    canvas.stroke(&pillars, 0.04, &solid(palette.outline));
}
