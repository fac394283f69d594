//! What people sit at and sleep on.

use super::{figures::*, shrine::candle, *};

/// Joints and grain, for `count` boards that run across a box around the middle.
pub fn boards(pen: &mut Drawing, (width, height): Spot, count: i32) {
    for board in 0..count {
        let (top, deep) = (board * height / count - height / 2, height / count);
        let (x, y) = ((board * 37 % 50 - 32) * width / 100, top + deep / 2);
        if board > 0 {
            pen.scratch(line(&[(-width / 2, top), (width / 2, top)]));
        }
        pen.tint(slab((0, y), (width, deep), 0), DARK_WOOD, [0.0, 0.2, 0.08][board as usize % 3]);
        pen.tint(oval((x + width / 10, y), (width / 6, 1)), DARK_WOOD, 0.45);
    }
}

fn plate(pen: &mut Drawing, at: Spot) {
    pen.block(disc(at, 12), STEEL);
    pen.scratch(disc(at, 8));
}

fn mug(pen: &mut Drawing, (x, y): Spot) {
    pen.block(group([disc((x, y), 6), slab((x + 8, y), (6, 3), 1)]), PALE_WOOD);
    pen.inlay(disc((x, y), 3), DARK_WOOD);
}

pub fn table(pen: &mut Drawing) {
    pen.block(slab((0, 0), (180, 80), 5), WOOD);
    boards(pen, (180, 80), 4);
    for x in [-80, 80] {
        pen.inlay(slab((x, 0), (10, 78), 1), WOOD);
    }
    plate(pen, (-42, 14));
    plate(pen, (40, -14));
    mug(pen, (-20, -18));
    mug(pen, (52, 20));
    pen.at((6, 8), -25, |pen| {
        pen.dome(oval((0, 0), (15, 8)), BURLAP);
        pen.scratch(group([-6, 0, 6].map(|x| line(&[(x - 2, -4), (x + 2, 4)]))));
    });
}

pub fn round_table(pen: &mut Drawing) {
    pen.at((0, 0), 45, |pen| pen.around(4, |pen, _| pen.block(disc((0, -88), 19), DARK_WOOD)));
    pen.block(disc((0, 0), 72), WOOD);
    for (y, half) in [(-39, 50), (-13, 62), (13, 62), (39, 50)] {
        pen.scratch(line(&[(-half, y), (half, y)]));
    }
    pen.tint(group([-26, 26].map(|y| slab((0, y), (108, 26), 12))), DARK_WOOD, 0.14);
    pen.scratch(disc((0, 0), 64));
    plate(pen, (-32, -28));
    plate(pen, (30, 30));
    mug(pen, (26, -34));
    mug(pen, (-38, 24));
    candle(pen, (0, 0), 7);
}

pub fn chair(pen: &mut Drawing) {
    pen.block(slab((0, 3), (50, 48), 9), WOOD);
    pen.dome(slab((0, 6), (36, 32), 10), CRIMSON);
    pen.rod(bow((-25, -20), (0, -32), (25, -20)), 8, DARK_WOOD);
    pen.dome(group([-25, 25].map(|x| disc((x, -20), 6))), WOOD);
}

pub fn bench(pen: &mut Drawing) {
    pen.block(group([-64, 64].map(|x| slab((x, 0), (12, 50), 2))), DARK_WOOD);
    pen.block(slab((0, 0), (176, 38), 4), WOOD);
    boards(pen, (176, 38), 2);
    let nails = [(-64, -9), (-64, 9), (64, -9), (64, 9)];
    pen.shade(group(nails.map(|at| disc(at, 2))), 0.7);
}

pub fn bed(pen: &mut Drawing) {
    pen.block(slab((0, 0), (82, 178), 3), DARK_WOOD);
    pen.inlay(slab((0, 0), (72, 166), 8), LINEN);
    pen.dome(blob(&[(-30, -80), (0, -76), (30, -80), (30, -46), (0, -50), (-30, -46)]), LINEN);
    pen.block(slab((0, 24), (78, 116), 7), BLUE);
    pen.block(slab((0, -28), (78, 16), 5), LINEN);
    pen.thread(group([58, 66].map(|y| line(&[(-37, y), (37, y)]))), 2, GOLD);
    pen.scratch(group([bow((-30, -4), (-12, 4), (-6, 26)), bow((32, 14), (16, 22), (12, 44))]));
    for y in [-88, 88] {
        pen.block(slab((0, y), (80, 8), 2), WOOD);
        pen.dome(group([-39, 39].map(|x| disc((x, y), 6))), WOOD);
    }
}

pub fn bedroll(pen: &mut Drawing) {
    pen.block(slab((0, 4), (68, 164), 14), BURLAP);
    let blanket = [(-33, -30), (6, -34), (33, -4), (34, 78), (0, 83), (-33, 79)];
    pen.block(polygon(&blanket), GREEN);
    pen.block(polygon(&[(6, -34), (33, -4), (2, -2)]), LINEN);
    pen.inlay(slab((-14, 52), (16, 16), 1), WOOD);
    pen.scratch(group([bow((-26, 2), (-8, 12), (-4, 32)), bow((28, 30), (14, 42), (14, 66))]));
    pen.dome(slab((0, -68), (72, 28), 12), GREEN);
    pen.inlay(group([-20, 20].map(|x| slab((x, -68), (6, 28), 1))), DARK_WOOD);
}

pub fn bookshelf(pen: &mut Drawing) {
    pen.block(slab((0, -18), (186, 54), 2), DARK_WOOD);
    for (left, first) in [(-87, 0), (3, 5)] {
        pen.inlay(slab((left + 42, -15), (84, 42), 0), PIT);
        let mut x = left + 2;
        for book in first..first + 7 {
            let (thick, deep) = (8 + book * 7 % 3 * 2, 28 + book * 5 % 4 * 3);
            let cover = [CRIMSON, BLUE, BURLAP, GREEN, WOOD][book as usize * 3 % 5];
            pen.inlay(slab((x + thick / 2, deep / 2 - 34), (thick - 1, deep), 1), cover);
            pen.thread(line(&[(x + 2, deep - 41), (x + thick - 2, deep - 41)]), 1, GOLD);
            x += thick + 1;
        }
    }
    pen.block(slab((0, -40), (190, 11), 2), WOOD);
    pen.at((52, 29), 20, |pen| book(pen, CRIMSON));
}

fn book(pen: &mut Drawing, cover: Rgb) {
    pen.block(slab((0, 0), (26, 19), 2), cover);
    pen.thread(slab((0, 0), (17, 10), 0), 1, GOLD);
}

pub fn open_book(pen: &mut Drawing) {
    pen.block(slab((0, 0), (50, 34), 2), CRIMSON);
    for x in [-11, 11] {
        pen.inlay(slab((x, 0), (21, 29), 2), LINEN);
        pen.scratch(group([-8, -3, 2, 7].map(|y| line(&[(x - 6, y), (x + 6, y)]))));
    }
}

pub fn desk(pen: &mut Drawing) {
    pen.block(disc((0, 28), 17), WOOD);
    pen.block(slab((0, -10), (172, 68), 4), DARK_WOOD);
    pen.inlay(slab((0, -10), (158, 54), 2), WOOD);
    pen.at((-2, -6), -5, open_book);
    pen.at((-54, -8), 14, |pen| {
        pen.inlay(slab((0, 0), (26, 34), 0), LINEN);
        pen.scratch(group([-9, -3, 3].map(|y| line(&[(-8, y), (8, y)]))));
    });
    pen.at((58, 2), -15, |pen| book(pen, BLUE));
    pen.block(disc((38, -24), 5), PIT);
    pen.block(blob(&[(36, -23), (50, -38), (72, -38), (54, -26)]), LINEN);
    candle(pen, (-32, -28), 5);
}

pub fn rug(pen: &mut Drawing) {
    let fringe = (-10..=10).map(|strand| line(&[(-143, strand * 8), (143, strand * 8)]));
    pen.thread(group(fringe), 3, LINEN);
    pen.inlay(slab((0, 0), (266, 174), 3), CRIMSON);
    pen.inlay(slab((0, 0), (250, 158), 0), BLUE);
    pen.inlay(slab((0, 0), (214, 122), 0), CRIMSON);
    let along = (-4..=4).flat_map(|step| [(step * 29, -70), (step * 29, 70)]);
    let down = (-1..=1).flat_map(|step| [(-116, step * 35), (116, step * 35)]);
    pen.inlay(group(along.chain(down).map(|at| star(at, 2, 6, 6))), GOLD);
    pen.thread(slab((0, 0), (202, 110), 0), 2, GOLD);
    pen.inlay(polygon(&[(0, -48), (76, 0), (0, 48), (-76, 0)]), BLUE);
    pen.inlay(star((0, 0), 8, 32, 19), GOLD);
    pen.inlay(disc((0, 0), 11), CRIMSON);
    pen.inlay(
        group([(-80, -36), (80, -36), (-80, 36), (80, 36)].map(|at| star(at, 4, 12, 5))),
        GOLD,
    );
}

pub fn throne(pen: &mut Drawing) {
    pen.block(slab((0, 0), (90, 88), 8), DARK_STONE);
    pen.block(slab((0, 4), (60, 62), 5), GOLD);
    pen.dome(slab((0, 8), (42, 46), 10), CRIMSON);
    pen.scratch(star((0, 8), 4, 9, 3));
    for x in [-30, 30] {
        pen.rod(line(&[(x, -22), (x, 24)]), 10, GOLD);
        pen.dome(disc((x, 27), 8), GOLD);
    }
    let back = [(-36, -18), (-38, -40), (-20, -31), (0, -45), (20, -31), (38, -40), (36, -18)];
    pen.block(polygon(&back), GOLD);
    pen.dome(disc((0, -29), 5), CRIMSON);
}
