//! Hills and trees as a world map draws them: from the side, with their feet at the origin.

use super::{figures::*, *};

const SNOW: Rgb = rgb(0xf4f6f8);
const INK: Rgb = rgb(0x3a3026);

pub type Artist = fn(&mut Drawing);

fn round_tree(pen: &mut Drawing, leaf: Rgb) {
    pen.tint(oval((5, 1), (17, 5)), PIT, 0.25);
    pen.thread(line(&[(0, 0), (0, -14)]), 5, DARK_WOOD);
    pen.inlay(
        group([disc((-9, -19), 10), disc((9, -19), 10), disc((0, -29), 12), disc((0, -18), 9)]),
        leaf,
    );
    pen.tint(group([disc((-4, -31), 7), disc((-11, -21), 5)]), rgb(0xd8e890), 0.35);
    pen.tint(oval((6, -14), (11, 4)), PIT, 0.18);
}

fn spruce(pen: &mut Drawing, leaf: Rgb, light: Rgb) {
    let left = [(0, -50), (-9, -32), (-5, -32), (-13, -19), (-8, -19), (-17, -6), (0, -6)];
    let right = left.map(|(x, y)| (-x, y));
    pen.tint(oval((5, 1), (16, 5)), PIT, 0.25);
    pen.thread(line(&[(0, 0), (0, -8)]), 5, DARK_WOOD);
    pen.inlay(polygon(&left.into_iter().chain(right.into_iter().rev()).collect::<Vec<_>>()), leaf);
    pen.tint(polygon(&left), light, 0.3);
}

pub fn oak(pen: &mut Drawing) {
    round_tree(pen, rgb(0x558a44));
}

pub fn birch(pen: &mut Drawing) {
    round_tree(pen, rgb(0x6f9e48));
}

pub fn vine_tree(pen: &mut Drawing) {
    round_tree(pen, rgb(0x22805a));
}

pub fn fir(pen: &mut Drawing) {
    spruce(pen, rgb(0x27543f), rgb(0x9cc888));
}

pub fn frosted_fir(pen: &mut Drawing) {
    spruce(pen, rgb(0x6d8f88), SNOW);
}

pub fn palm(pen: &mut Drawing) {
    pen.thread(bow((0, 0), (7, -16), (2, -33)), 4, DARK_WOOD);
    for (x, y) in [(-24, 10), (24, 10), (-20, -6), (20, -6), (0, -16)] {
        pen.at((2, -33), 0, |pen| {
            pen.rod(bow((0, 0), (x / 2, y / 2 - 9), (x * 4 / 5, y)), 6, rgb(0x3fa060))
        });
    }
}

fn mound(pen: &mut Drawing, half: i32, height: i32, turf: Rgb) {
    let brow = bow((-half, 0), (-half / 8, -2 * height), (half, 0));
    pen.tint(brow.clone(), turf, 1.0);
    pen.tint(
        blob(&[
            (0, -height - 2),
            (half * 3 / 5, -height * 2 / 3),
            (half + 8, 2),
            (half / 8, 2),
            (half / 3, -height / 2),
        ]),
        PIT,
        0.2,
    );
    pen.thread(brow, 3, mix(turf, INK, 0.75));
}

pub fn hill(pen: &mut Drawing) {
    mound(pen, 36, 28, rgb(0xb4b06a));
}

pub fn knoll(pen: &mut Drawing) {
    mound(pen, 28, 19, rgb(0xa6ae66));
}

pub fn drift(pen: &mut Drawing) {
    pen.tint(blob(&[(-26, 2), (2, -14), (30, 3), (6, 3)]), rgb(0xa9c0d4), 0.6);
    pen.thread(bow((-24, 0), (0, -15), (22, -1)), 2, rgb(0x8aa0b4));
}

pub fn dune(pen: &mut Drawing) {
    pen.tint(polygon(&[(2, -15), (16, -7), (34, 0), (-2, 2), (6, -6)]), rgb(0xb9884a), 0.55);
    pen.thread(
        group([bow((-32, 0), (-10, -5), (2, -15)), bow((2, -15), (14, -6), (34, 0))]),
        2,
        rgb(0x9a6c38),
    );
}

pub fn cactus(pen: &mut Drawing) {
    let arms = [
        line(&[(0, 0), (0, -26)]),
        line(&[(0, -9), (-8, -11), (-8, -19)]),
        line(&[(0, -12), (8, -14), (8, -21)]),
    ];
    pen.thread(group(arms), 5, rgb(0x5e8448));
}

/// `ridge` runs from the left foot over the summit, which is the point at `top`, to the right foot.
fn crag(pen: &mut Drawing, ridge: &[Spot], top: usize, rock: Rgb, cap: Option<Rgb>) {
    let (x, y) = ridge[top];
    let spine = [(x + 2, 6), (x + 12, y / 4), (x - 2, y / 2), (x + 6, y * 3 / 4)];
    pen.tint(polygon(&[ridge, &spine[..1]].concat()), rock, 1.0);
    if let Some(cap) = cap {
        let (left, right) = (ridge[top - 1], ridge[top + 1]);
        pen.tint(
            polygon(&[
                left,
                ridge[top],
                right,
                (x + 8, right.1 + 7),
                (x, left.1 - 2),
                (x - 7, left.1 + 8),
            ]),
            cap,
            1.0,
        );
    }
    pen.tint(polygon(&[&ridge[top..], &spine].concat()), rgb(0x262a40), 0.42);
    pen.thread(line(ridge), 3, INK);
    pen.scratch(group([
        line(&[(x - 16, y / 2), (x - 22, y / 4)]),
        line(&[(x - 8, y / 3), (x - 12, y / 8)]),
    ]));
}

pub fn peak(pen: &mut Drawing) {
    let ridge =
        [(-58, 0), (-36, -32), (-28, -36), (-15, -62), (0, -88), (16, -60), (26, -52), (58, 0)];
    crag(pen, &ridge, 4, rgb(0xb0a696), Some(SNOW));
}

pub fn twin_peaks(pen: &mut Drawing) {
    let ridge = [(-58, 0), (-26, -50), (-12, -74), (2, -52), (12, -40), (26, -54), (58, 0)];
    crag(pen, &ridge, 2, rgb(0xa89e90), Some(SNOW));
}

pub fn tor(pen: &mut Drawing) {
    crag(
        pen,
        &[(-50, 0), (-26, -34), (-14, -40), (4, -62), (22, -36), (50, 0)],
        3,
        rgb(0xa49a88),
        None,
    );
}

pub fn volcano(pen: &mut Drawing) {
    let lava = rgb(0xf0702c);
    crag(
        pen,
        &[(-60, 0), (-30, -28), (-14, -64), (14, -64), (30, -28), (60, 0)],
        3,
        rgb(0x6e5c58),
        None,
    );
    pen.inlay(oval((0, -64), (14, 5)), lava);
    pen.thread(
        group([line(&[(-5, -61), (-11, -42), (-7, -30)]), line(&[(6, -61), (11, -46)])]),
        4,
        lava,
    );
    pen.tint(
        group([disc((3, -78), 8), disc((12, -88), 10), disc((26, -93), 8)]),
        rgb(0x5a565c),
        0.7,
    );
}

pub fn rushes(pen: &mut Drawing) {
    pen.tint(oval((4, 1), (22, 6)), rgb(0x4c8c90), 0.85);
    pen.thread(
        group([-9, -3, 3, 9].map(|x| bow((x / 2 - 6, 0), (x / 2 - 6, -10), (x - 6, x.abs() - 22)))),
        2,
        rgb(0x33482c),
    );
}

pub fn tuft(pen: &mut Drawing) {
    pen.thread(
        group([-6, 0, 6].map(|x| line(&[(x / 2, 0), (x, x.abs() / 2 - 10)]))),
        2,
        rgb(0x7c9a4c),
    );
}

pub fn wave(pen: &mut Drawing) {
    pen.thread(group([-20, 0].map(|x| bow((x, -3), (x + 10, 7), (x + 20, -3)))), 2, rgb(0x5a94b4));
}
