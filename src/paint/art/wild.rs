//! What is found in caves and ruins.

use super::{figures::*, shrine::fire, *};

const BONE: Rgb = rgb(0xe6dcc0);
const ROCK: Rgb = rgb(0x8a8580);

fn stone(pen: &mut Drawing, (x, y): Spot, radius: i32) {
    pen.block(lump((x, y), radius, x + y), ROCK);
    pen.tint(lump((x, y), radius * 3 / 5, x + y), PALE_STONE, 0.45);
}

pub fn campfire(pen: &mut Drawing) {
    pen.tint(disc((0, 0), 34), PIT, 0.75);
    pen.around(10, |pen, it| pen.block(lump((0, -36), 9 + it % 3, it), ROCK));
    pen.around(5, |pen, it| pen.rod(line(&[(2, 0), (it - 2, 27)]), 8, DARK_WOOD));
    fire(pen, 20);
}

pub fn bones(pen: &mut Drawing) {
    let bone = |pen: &mut Drawing| {
        let knobs = [(-17, -3), (-17, 3), (17, -3), (17, 3)].map(|at| disc(at, 4));
        pen.block(group(knobs.into_iter().chain([slab((0, 0), (34, 5), 0)])), BONE);
    };
    pen.at((-22, 26), 25, bone);
    pen.at((-24, 24), -50, bone);
    pen.at((26, -28), 30, bone);
    pen.at((18, 14), -35, |pen| {
        let ribs = [(-12, 14), (-3, 17), (6, 15), (14, 11)];
        let ribs = ribs.map(|(y, half)| bow((-half, y + 5), (0, y - 7), (half, y + 5)));
        pen.rod(group(ribs.into_iter().chain([line(&[(0, -19), (0, 26)])])), 3, BONE);
    });
    pen.at((-16, -20), -20, |pen| {
        pen.dome(group([oval((0, -2), (16, 15)), slab((0, 12), (18, 14), 4)]), BONE);
        pen.shade(group([disc((-6, 1), 4), disc((6, 1), 4), star((0, 9), 2, 3, 2)]), 0.9);
        pen.scratch(group([-4, 0, 4].map(|x| line(&[(x, 14), (x, 19)]))));
    });
}

pub fn rubble(pen: &mut Drawing) {
    pen.tint(blob(&[(-48, -10), (-10, -46), (44, -32), (44, 30), (-20, 48)]), DARK_STONE, 0.3);
    for at in [(-38, 2), (-4, -38), (38, -6), (8, 38), (-32, 34), (36, 34), (34, -34), (-36, -32)] {
        stone(pen, at, 4 + at.0.abs() % 3);
    }
    stone(pen, (-18, -17), 14);
    stone(pen, (22, 18), 13);
    pen.at((14, -14), 24, |pen| {
        pen.block(polygon(&[(-16, -10), (14, -10), (10, -2), (16, 10), (-16, 10)]), STONE);
        pen.scratch(line(&[(-3, -10), (-5, -2), (0, 3)]));
    });
    stone(pen, (-13, 16), 16);
    stone(pen, (3, 2), 8);
}

pub fn boulder(pen: &mut Drawing) {
    let foot =
        [(-42, -6), (-30, -31), (-2, -41), (28, -33), (42, -8), (37, 20), (14, 39), (-26, 33)];
    let top = [(-26, -8), (-18, -24), (2, -28), (20, -18), (22, 4), (2, 16), (-18, 12)];
    pen.dome(polygon(&foot), ROCK);
    pen.shade(polygon(&[top[4], foot[4], foot[5], foot[6], foot[7], top[6], top[5]]), 0.16);
    pen.tint(polygon(&top), PALE_STONE, 0.4);
    pen.scratch(group(
        [(0, 0), (2, 2), (4, 4), (5, 6), (6, 7)].map(|(a, b)| line(&[top[a], foot[b]])),
    ));
    pen.scratch(group([polygon(&top), line(&[(20, -18), (6, -10), (4, -2), (-4, 1)])]));
    stone(pen, (37, 35), 7);
    stone(pen, (-39, 30), 5);
}

pub fn stalagmites(pen: &mut Drawing) {
    let limestone = rgb(0x9a8c78);
    for ((x, y), radius) in [((24, -24), 17), ((-14, -10), 29), ((22, 22), 21), ((-24, 32), 11)] {
        pen.block(lump((x, y), radius, x), limestone);
        for tier in 1..4 {
            let (lean, left) = (tier * radius / 14, radius * (7 - 2 * tier) / 7);
            let lit = mix(limestone, LINEN, 0.24 * tier as f32);
            pen.inlay(lump((x - lean, y - lean), left, x + tier), lit);
        }
    }
}

pub fn crystals(pen: &mut Drawing) {
    let gem = rgb(0x62c4e8);
    pen.glow((0, 0), 49, gem);
    pen.block(lump((0, 4), 24, 5), DARK_STONE);
    let shards = [(150, 30), (215, 34), (285, 38), (85, 40), (-35, 36), (20, 46), (185, 18)];
    for (degrees, long) in shards {
        pen.at((0, 3), degrees, |pen| {
            let (wide, neck) = (long / 5, -long * 7 / 10);
            pen.block(polygon(&[(-4, 2), (-wide, neck), (0, -long), (wide, neck), (4, 2)]), gem);
            pen.tint(polygon(&[(-4, 2), (-wide, neck), (0, -long), (0, 2)]), (255, 255, 255), 0.45);
            pen.scratch(line(&[(0, 0), (0, -long)]));
        });
    }
}

pub fn mushrooms(pen: &mut Drawing) {
    let (red, violet) = (rgb(0xc4483c), rgb(0x8a62b8));
    pen.tint(blob(&[(-50, -14), (-6, -48), (48, -30), (44, 40), (-30, 48)]), GREEN, 0.35);
    let caps = [((24, -24), 14, violet), ((-25, 27), 11, BURLAP), ((0, 35), 6, BURLAP)];
    for (at, radius, cap) in caps.into_iter().chain([((20, 16), 18, red), ((-13, -11), 25, red)]) {
        pen.dome(disc(at, radius), cap);
        pen.at(at, 5 * radius, |pen| {
            pen.around(if cap == BURLAP { 0 } else { 5 }, |pen, spot| {
                pen.inlay(
                    disc((0, radius * (5 + spot % 2 * 2) / 11), radius / 6 - spot % 2),
                    LINEN,
                );
            });
            pen.scratch(disc((0, 0), radius / 8));
        });
    }
}

pub fn web(pen: &mut Drawing) {
    let silk = rgb(0xf2f2f4);
    let spokes =
        [(-94, -92), (-8, -96), (92, -94), (96, -10), (90, 92), (14, 96), (-92, 90), (-96, 6)];
    let at = |(x, y): Spot, share: i32| (x * share / 100, y * share / 100);
    pen.tint(polygon(&spokes.map(|spoke| at(spoke, 72))), DARK_STONE, 0.22);
    pen.thread(group(spokes.map(|spoke| line(&[(0, 0), spoke]))), 2, silk);
    for share in [16, 31, 47, 64, 82] {
        // Every so often a strand is broken.
        let whole =
            (0..8).filter(|side| share < 40 || !(side * 3 + share as usize).is_multiple_of(7));
        let strands = whole.map(|side| {
            let (from, to) = (at(spokes[side], share), at(spokes[(side + 1) % 8], share));
            bow(from, at((from.0 + to.0, from.1 + to.1), 40), to)
        });
        pen.thread(group(strands), 1, silk);
    }
    pen.at((30, -22), 40, |pen| {
        let legs =
            [-13, -5, 5, 13].map(|y| line(&[(-15, y), (-9, y - 4), (0, -2), (9, y - 4), (15, y)]));
        pen.thread(group(legs), 2, PIT);
        pen.block(group([oval((0, 5), (6, 8)), disc((0, -5), 4)]), PIT);
    });
}
