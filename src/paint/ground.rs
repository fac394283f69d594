//! The floor: flagstones, bare ground, planks or ruled paper. Each shows the squares of the grid.

use bevy::math::{Rect, Vec2};

use super::{
    canvas::Canvas,
    luck::{Luck, noise},
    palette::{BLACK, WHITE, mix, rgb, solid, wash},
    trace::{Trace, corners, discs, lines, rings, shifted, strands},
};
use crate::map::{Grid, Outline, Rgb, Style};

/// With fewer pixels to a cell, there is no grid; with fewer than the second, no grit or cracks.
const LEAST_FOR_GRID: f32 = 3.5;
const LEAST_FOR_WEAR: f32 = 22.0;
const MORTAR: Rgb = rgb(0x3d362e);
const MOSS: Rgb = rgb(0x5c6e3a);

pub fn base(canvas: &mut Canvas, floor: &Trace) {
    let palette = canvas.palette;
    if palette.printed {
        return canvas.fill(floor, &solid(palette.floor[1]));
    }
    canvas.mottle(floor, palette.floor);
    let strength = match palette.style {
        Style::Stone | Style::Sand | Style::Deck => 0.13,
        Style::Cave | Style::Grass | Style::Mire | Style::Scree => 0.19,
        Style::Ink | Style::Snow => 0.04,
    };
    canvas.grain(floor, strength);
}

/// It spills over the edge of the floor, unless the canvas is kept to that.
pub fn pattern(canvas: &mut Canvas, floor: &Trace) {
    let (palette, is_worn) = (canvas.palette, canvas.scale >= LEAST_FOR_WEAR);
    match palette.style {
        Style::Stone if canvas.is_detailed() => {
            let squares = squares_of(canvas, floor);
            flagstones(canvas, &squares);
            if is_worn {
                wear(canvas, &squares, 0.16, 0.1);
            }
        }
        Style::Stone => grid(canvas, MORTAR, 0.55),
        Style::Deck => {
            if canvas.is_detailed() {
                planks(canvas, &squares_of(canvas, floor));
            }
            grid(canvas, MORTAR, 0.36);
        }
        Style::Cave | Style::Grass | Style::Mire | Style::Sand | Style::Snow | Style::Scree => {
            if is_worn {
                let squares = squares_of(canvas, floor);
                if matches!(palette.style, Style::Cave | Style::Grass | Style::Mire) {
                    moss(canvas, &squares);
                }
                let is_rocky = matches!(palette.style, Style::Cave | Style::Scree);
                let (cracked, stony) = if is_rocky { (0.1, 0.55) } else { (0.0, 0.08) };
                wear(canvas, &squares, cracked, stony);
            }
            grid(canvas, MORTAR, 0.36);
        }
        Style::Ink => {
            grid(canvas, palette.outline, 0.36);
            if is_worn {
                wear(canvas, &squares_of(canvas, floor), 0.05, 0.07);
            }
        }
    }
}

pub fn grid(canvas: &mut Canvas, color: Rgb, opacity: f32) {
    if canvas.scale >= LEAST_FOR_GRID {
        let (rules, width) = (Grid::Square.lines(canvas.cells.inflate(0.1)), canvas.pixels(0.6));
        canvas.stroke(&lines(rules), width.max(0.022), &wash(color, opacity));
    }
}

/// The top-left corner of each square in view that may have some of `area` in it.
pub fn squares_of(canvas: &Canvas, area: &Trace) -> Vec<Vec2> {
    let Some(mut cover) = canvas.coarse(1.0) else { return Vec::new() };
    cover.fill(area, &solid(BLACK));
    cover.stroke(area, 0.5, &solid(BLACK));
    let width = cover.pixmap.width();
    let covered = cover.pixmap.pixels().iter().zip(0..).filter(|(dot, _)| dot.alpha() > 0);
    covered
        .map(|(_, at)| cover.cells.min + Vec2::new((at % width) as f32, (at / width) as f32))
        .filter(|corner| canvas.shows(corner + 0.5, 0.8))
        .collect()
}

/// A slab that fills `bed` but for its joints, with its corners knocked off.
fn slab(bed: Rect, luck: &mut Luck) -> Outline {
    let [a, b, c, d] = corners(bed).map(|corner| corner + luck.offset(0.006));
    let mut chip = || 0.02 + 0.11 * luck.share().powi(4);
    let sides = [(a, b), (b, c), (c, d), (d, a)].into_iter();
    sides.flat_map(|(a, b)| [a.move_towards(b, chip()), b.move_towards(a, chip())]).collect()
}

/// One slab to a square, each its own shade; now and then two or three smaller ones.
fn flagstones(canvas: &mut Canvas, squares: &[Vec2]) {
    let tints = [(BLACK, 0.1), (BLACK, 0.045), (rgb(0x6d7f94), 0.1), (WHITE, 0.1), (WHITE, 0.0)];
    let mut slabs: [Vec<Outline>; 5] = Default::default();
    let joint = canvas.pixels(0.45).max(0.02);
    for &corner in squares {
        let mut luck = canvas.luck(corner, 3);
        let [x, y] = [(); 2].map(|()| luck.between(0.38, 0.62));
        let (low, high, gap) = (joint, 1.0 - joint, joint / 2.5);
        let beds: &[[f32; 4]] = match luck.below(if canvas.scale < LEAST_FOR_WEAR { 1 } else { 18 })
        {
            1 => &[[low, low, x - gap, high], [x + gap, low, high, high]],
            2 => &[[low, low, high, y - gap], [low, y + gap, high, high]],
            3 => &[
                [low, low, high, y - gap],
                [low, y + gap, x - gap, high],
                [x + gap, y + gap, high, high],
            ],
            _ => &[[low, low, high, high]],
        };
        for &[left, top, right, bottom] in beds {
            let bed =
                Rect::new(corner.x + left, corner.y + top, corner.x + right, corner.y + bottom);
            slabs[luck.below(tints.len())].push(slab(bed, &mut luck));
        }
    }
    for (slabs, (tint, opacity)) in slabs.iter().zip(tints).filter(|(_, tint)| tint.1 > 0.0) {
        canvas.fill(&rings(slabs), &wash(tint, opacity));
    }
    let slabs = || slabs.iter().flatten();
    if canvas.scale >= LEAST_FOR_WEAR {
        let lit = strands(slabs().map(|it| [it[6], it[7], it[0], it[1]].map(|end| end + 0.014)));
        canvas.stroke(&lit, 0.022, &wash(WHITE, 0.26));
    }
    // Wound the other way, this has the slabs as its holes.
    let all: Outline = corners(canvas.cells.inflate(3.0)).into_iter().rev().collect();
    canvas.fill(&rings(slabs().chain([&all])), &wash(MORTAR, 0.62));
}

/// Three to a square, with a joint now and then.
fn planks(canvas: &mut Canvas, squares: &[Vec2]) {
    let mut seams = Vec::new();
    for &corner in squares {
        let mut luck = canvas.luck(corner, 3);
        for top in [0.0, 1.0, 2.0].map(|row| corner + Vec2::Y * row / 3.0) {
            let joint = top + Vec2::X * luck.share();
            seams.push([top, top + Vec2::X]);
            seams.extend((luck.share() < 0.3).then_some([joint, joint + Vec2::Y / 3.0]));
        }
    }
    canvas.stroke(&strands(seams), 0.02, &wash(MORTAR, 0.45));
}

/// Grit, with cracks and pebbles in these shares of the squares.
fn wear(canvas: &mut Canvas, squares: &[Vec2], cracked: f32, stony: f32) {
    let (mut grit, mut cracks, mut pebbles) = (Vec::new(), Vec::<Outline>::new(), Vec::new());
    for &corner in squares {
        let (mut luck, middle) = (canvas.luck(corner, 4), corner + 0.5);
        if luck.share() < cracked {
            let way = luck.way();
            let start = middle - way / way.abs().max_element() * 0.48;
            let length = luck.between(0.09, 0.16);
            let bend = |step: u8| start + way * length * f32::from(step) + luck.offset(0.04);
            let crack: Outline = (0..5).map(bend).collect();
            cracks.push(vec![crack[2], crack[3] + way.perp() * 0.1, crack[4] + way.perp() * 0.12]);
            cracks.push(crack);
        }
        if luck.share() < stony {
            let heap = middle + luck.offset(0.35);
            for _ in 0..=luck.below(3) {
                let (at, radius) = (heap + luck.offset(0.15), luck.between(0.022, 0.06));
                pebbles.push(luck.lump(at, radius));
            }
        }
        let specks = (0..(2.0 + 8.0 * stony) as u8).map(|_| middle + luck.offset(0.45));
        grit.extend(specks.map(|at| corners(Rect { min: at, max: at + 0.02 })));
    }
    let (palette, pebbles) = (canvas.palette, rings(pebbles));
    canvas.fill(&rings(grit), &wash(palette.outline, 0.26));
    canvas.stroke(&strands(cracks), 0.016, &wash(palette.outline, 0.45));
    if palette.is_ink() {
        canvas.stroke(&pebbles, 0.014, &wash(palette.outline, 0.6));
    } else {
        canvas.fill(&shifted(&pebbles, Vec2::new(0.014, 0.018)), &wash(BLACK, 0.4));
        canvas.fill(&pebbles, &solid(mix(palette.floor[1], palette.wall, 0.4)));
    }
}

/// It grows in patches that are several squares across.
fn moss(canvas: &mut Canvas, squares: &[Vec2]) {
    let mut tufts = Vec::new();
    for &corner in squares {
        let mut luck = canvas.luck(corner, 5);
        for _ in 0..14 {
            let (at, radius) = (corner + 0.5 + luck.offset(0.5), luck.between(0.3, 1.0));
            let damp = noise((at + canvas.origin.as_vec2()) / 1.9, i32::MAX, 5) - 0.7;
            tufts.extend((damp > 0.0).then_some((at, radius * (0.04 + damp).min(0.16))));
        }
    }
    canvas.fill(&discs(tufts.iter().copied()), &wash(MOSS, 0.2));
    canvas.fill(
        &discs(tufts.iter().map(|(at, radius)| (at + 0.03, radius * 0.45))),
        &wash(MOSS, 0.3),
    );
}
