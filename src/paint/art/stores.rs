//! What is kept in cellars, vaults and workshops.

use super::{figures::*, household::boards, *};

pub fn chest(pen: &mut Drawing) {
    pen.block(group([-39, 39].map(|x| slab((x, 0), (8, 18), 3))), IRON);
    pen.block(slab((0, 0), (74, 52), 5), WOOD);
    boards(pen, (74, 52), 4);
    pen.tint(slab((0, -9), (72, 12), 4), LINEN, 0.22);
    for x in [-23, 23] {
        pen.inlay(slab((x, 0), (9, 54), 1), GOLD);
        pen.shade(group([-19, 0, 19].map(|y| disc((x, y), 2))), 0.6);
    }
    pen.block(slab((0, 25), (15, 15), 4), GOLD);
    pen.shade(oval((0, 26), (2, 4)), 0.9);
}

pub fn wooden_crate(pen: &mut Drawing) {
    pen.block(slab((0, 0), (74, 74), 2), PALE_WOOD);
    pen.inlay(slab((0, 0), (54, 54), 0), WOOD);
    boards(pen, (54, 54), 4);
    let brace = [(-27, 27), (-27, 19), (19, -27), (27, -27), (27, -19), (-19, 27)];
    pen.inlay(polygon(&brace), PALE_WOOD);
    pen.around(4, |pen, _| {
        pen.scratch(line(&[(27, 27), (27, 37)]));
        pen.shade(disc((32, 32), 2), 0.7);
    });
}

pub fn barrel(pen: &mut Drawing) {
    pen.dome(disc((0, 0), 37), WOOD);
    pen.around(14, |pen, _| pen.scratch(line(&[(0, 27), (0, 37)])));
    pen.thread(disc((0, 0), 33), 3, IRON);
    pen.inlay(disc((0, 0), 26), PALE_WOOD);
    pen.scratch(group([(-13, 22), (0, 26), (13, 22)].map(|(x, y)| line(&[(x, -y), (x, y)]))));
    pen.inlay(disc((6, 10), 4), DARK_WOOD);
}

pub fn sacks(pen: &mut Drawing) {
    let sack = |pen: &mut Drawing| {
        pen.block(polygon(&[(0, -14), (-10, -29), (-2, -26), (3, -30), (10, -27)]), BURLAP);
        pen.dome(blob(&[(0, -24), (19, -10), (22, 22), (0, 25), (-22, 22), (-19, -10)]), BURLAP);
        pen.rod(line(&[(-5, -19), (5, -19)]), 3, DARK_WOOD);
        pen.scratch(group([bow((-3, -15), (-9, -8), (-9, 2)), bow((3, -15), (8, -10), (8, -3))]));
    };
    pen.at((-20, -12), -24, sack);
    pen.at((20, -14), 38, sack);
    pen.dome(disc((0, 22), 21), BURLAP);
    pen.inlay(lump((0, 22), 15, 3), GOLD);
    pen.shade(group([(-5, 18), (4, 20), (-2, 27), (6, 27)].map(|at| oval(at, (2, 1)))), 0.5);
}

pub fn urn(pen: &mut Drawing) {
    let clay = rgb(0xb8683e);
    pen.rod(line(&[(-36, 0), (36, 0)]), 9, clay);
    pen.dome(disc((0, 0), 30), clay);
    pen.thread(star((0, 0), 12, 26, 20), 2, LINEN);
    pen.block(disc((0, 0), 15), clay);
    pen.inlay(disc((0, 0), 10), PIT);
}

pub fn coins(pen: &mut Drawing) {
    let heap = [(-34, -6), (-16, -30), (8, -22), (32, -20), (34, 12), (10, 30), (-22, 26)];
    pen.dome(blob(&heap), rgb(0xc8922c));
    // A sunflower's spiral spreads them evenly, and the last lie on top.
    for coin in (0..26).rev() {
        let out = if coin > 21 { 39 } else { (coin * 34_i32).isqrt() };
        pen.at((0, 0), coin * 137, |pen| pen.inlay(oval((out, 0), (6, 5)), GOLD));
    }
    pen.block(star((10, -8), 3, 7, 7), CRIMSON);
    pen.block(star((-13, 10), 2, 8, 6), WATER);
    pen.tint(group([star((-10, -14), 4, 9, 2), star((18, 13), 4, 7, 1)]), (255, 255, 240), 0.95);
}

pub fn weapon_rack(pen: &mut Drawing) {
    pen.block(group([-84, 84].map(|x| slab((x, 0), (11, 62), 2))), DARK_WOOD);
    pen.block(group([-14, 16].map(|y| slab((0, y), (176, 9), 1))), WOOD);
    for x in [-62, -36] {
        pen.block(
            polygon(&[(x - 4, 20), (x - 4, -32), (x, -42), (x + 4, -32), (x + 4, 20)]),
            STEEL,
        );
        pen.rod(line(&[(x, 24), (x, 37)]), 5, DARK_WOOD);
        pen.rod(line(&[(x - 9, 22), (x + 9, 22)]), 4, GOLD);
    }
    pen.rod(group([-12, 10].map(|x| line(&[(x, -30), (x, 41)]))), 4, PALE_WOOD);
    pen.block(polygon(&[(-12, -46), (-6, -28), (-12, -22), (-18, -28)]), STEEL);
    pen.block(
        polygon(&[(6, -34), (14, -34), (27, -43), (31, -29), (27, -15), (14, -25), (6, -25)]),
        STEEL,
    );
    pen.block(disc((55, 6), 24), STEEL);
    pen.inlay(disc((55, 6), 20), CRIMSON);
    pen.thread(group([line(&[(36, 6), (74, 6)]), line(&[(55, -13), (55, 25)])]), 4, LINEN);
    pen.dome(disc((55, 6), 7), STEEL);
}

pub fn anvil(pen: &mut Drawing) {
    pen.block(disc((2, 2), 34), WOOD);
    pen.scratch(group([28, 22].map(|radius| disc((2, 2), radius))));
    pen.block(slab((6, -4), (40, 38), 6), IRON);
    let top = [(-45, -4), (-30, -12), (-14, -15), (40, -15), (40, 7), (-14, 7), (-30, 4)];
    pen.block(polygon(&top), STONE);
    pen.inlay(slab((13, -4), (52, 20), 1), STEEL);
    pen.shade(slab((31, -4), (5, 5), 0), 0.9);
    pen.at((0, 28), -10, |pen| {
        pen.rod(line(&[(-18, 0), (14, 0)]), 4, PALE_WOOD);
        pen.block(slab((16, 0), (9, 17), 2), IRON);
    });
}

pub fn cauldron(pen: &mut Drawing) {
    let brew = rgb(0x74c04c);
    pen.around(3, |pen, _| pen.block(slab((0, -37), (12, 14), 4), IRON));
    pen.dome(disc((0, 0), 37), IRON);
    pen.inlay(disc((0, 0), 30), DARK_STONE);
    pen.inlay(disc((0, 0), 26), rgb(0x3e7c34));
    pen.glow((0, 0), 30, brew);
    for (at, radius) in [((-9, -8), 6), ((8, -13), 3), ((-4, 11), 4), ((-17, 5), 2)] {
        pen.inlay(disc(at, radius), rgb(0xb4e880));
    }
    pen.rod(line(&[(10, 6), (38, 30)]), 5, PALE_WOOD);
}

pub fn cage(pen: &mut Drawing) {
    pen.block(slab((0, 0), (84, 84), 3), DARK_WOOD);
    let straw = (0..9).map(|it| (it * 23 % 50 - 28, it * 37 % 56 - 28, it * 5 % 13 - 6));
    pen.tint(
        group(straw.map(|(x, y, slant)| polygon(&[(x, y), (x + 16, y + slant), (x, y + 3)]))),
        GOLD,
        0.8,
    );
    pen.rod(group([-24, -8, 8, 24].map(|x| line(&[(x, -40), (x, 40)]))), 3, STEEL);
    pen.rod(group([slab((0, 0), (80, 80), 2), line(&[(-40, 0), (40, 0)])]), 6, STONE);
    pen.around(4, |pen, _| pen.dome(disc((39, 39), 6), IRON));
    pen.block(slab((0, 41), (13, 10), 3), GOLD);
}
