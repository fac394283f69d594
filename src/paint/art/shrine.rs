//! What stands in temples, tombs and halls.

use super::{figures::*, household::open_book, *};

const MARBLE: Rgb = rgb(0xe4e2dc);
const FLAME: Rgb = rgb(0xff9c30);
const FLAME_HEART: Rgb = rgb(0xffe78a);

pub fn candle(pen: &mut Drawing, (x, y): Spot, radius: i32) {
    pen.glow((x, y), 3 * radius, FLAME_HEART);
    pen.block(disc((x, y), radius), LINEN);
    let (wide, tall) = (radius * 2 / 3, radius);
    pen.inlay(blob(&[(x, y - tall - 3), (x + wide, y + wide), (x - wide, y + wide)]), FLAME);
}

pub fn fire(pen: &mut Drawing, radius: i32) {
    pen.glow((0, 0), 49, FLAME);
    for (share, turn, heat) in [(10, 0, rgb(0xe0501e)), (7, 25, FLAME), (4, 50, FLAME_HEART)] {
        let out = radius * share / 10;
        let tongue = [
            (0, out / 3),
            (-out * 2 / 3, -out / 3),
            (out / 4, -out),
            (out / 4, -out * 5 / 4),
            (out / 2, -out / 3),
        ];
        let tongues = (0..6).map(|it| turned(blob(&tongue), 60 * it + turn));
        pen.inlay(group(tongues), heat);
    }
}

pub fn altar(pen: &mut Drawing) {
    pen.block(slab((0, 0), (186, 86), 3), DARK_STONE);
    pen.block(slab((0, -2), (164, 64), 3), PALE_STONE);
    pen.scratch(slab((0, -2), (152, 52), 0));
    pen.block(polygon(&[(-34, -36), (34, -36), (34, 34), (0, 44), (-34, 34)]), CRIMSON);
    pen.thread(line(&[(-29, -35), (-29, 30), (0, 38), (29, 30), (29, -35)]), 2, GOLD);
    pen.at((0, -4), 0, open_book);
    for x in [-57, 57] {
        pen.block(disc((x, -2), 11), GOLD);
        candle(pen, (x, -2), 6);
    }
}

/// A winged figure with a sword, who faces down the map.
pub fn statue(pen: &mut Drawing) {
    pen.block(disc((0, 0), 41), STONE);
    pen.inlay(disc((0, 0), 35), DARK_STONE);
    for side in [-1, 1] {
        for (x, y) in [(40, 4), (46, -10), (45, -25), (37, -38)] {
            let (root, tip) = ((8 * side, -8), (x * side, y));
            let [over, under] = [-9, 7].map(|by| ((x + 6) * side * 3 / 5, (y - 5) * 2 / 3 + by));
            pen.block(blob(&[root, over, tip, tip, under]), MARBLE);
        }
    }
    pen.block(polygon(&[(-3, 18), (3, 18), (3, 37), (0, 45), (-3, 37)]), MARBLE);
    pen.rod(line(&[(-8, 23), (8, 23)]), 3, GOLD);
    pen.rod(line(&[(-14, 0), (-13, 10), (0, 17), (13, 10), (14, 0)]), 6, MARBLE);
    pen.dome(oval((0, -3), (19, 10)), MARBLE);
    pen.dome(disc((0, -2), 9), MARBLE);
}

pub fn sarcophagus(pen: &mut Drawing) {
    let coffin = |wide: i32, long: i32| {
        let (head, foot) = (wide * 2 / 3, wide * 3 / 5);
        polygon(&[
            (-head, -long),
            (head, -long),
            (wide, -42),
            (foot, long),
            (-foot, long),
            (-wide, -42),
        ])
    };
    pen.block(coffin(44, 92), DARK_STONE);
    pen.block(coffin(37, 85), STONE);
    let body =
        [(-26, -46), (26, -46), (24, -10), (16, 50), (16, 80), (-16, 80), (-16, 50), (-24, -10)];
    pen.block(blob(&body), PALE_STONE);
    pen.dome(oval((0, -60), (12, 15)), PALE_STONE);
    pen.scratch(group([line(&[(-7, -61), (-3, -61)]), line(&[(3, -61), (7, -61)])]));
    pen.inlay(
        polygon(&[(-12, -67), (-13, -78), (-6, -73), (0, -80), (6, -73), (13, -78), (12, -67)]),
        GOLD,
    );
    pen.inlay(polygon(&[(-4, -6), (4, -6), (4, 54), (0, 64), (-4, 54)]), STONE);
    pen.rod(line(&[(-11, -5), (11, -5)]), 4, GOLD);
    pen.rod(
        group([-1, 1].map(|side| line(&[(19 * side, -36), (20 * side, -20), (2 * side, -16)]))),
        8,
        PALE_STONE,
    );
    pen.scratch(line(&[(28, 20), (21, 27), (22, 36), (16, 42)]));
}

pub fn fountain(pen: &mut Drawing) {
    pen.block(star((0, 0), 4, 94, 94), PALE_STONE);
    pen.around(8, |pen, _| pen.scratch(line(&[(0, -78), (0, -94)])));
    pen.inlay(star((0, 0), 4, 78, 78), rgb(0x2e6c90));
    pen.glow((0, 0), 76, rgb(0x7cd0e0));
    pen.around(8, |pen, _| pen.thread(bow((-14, -60), (0, -66), (14, -60)), 2, rgb(0xb4e4ee)));
    pen.block(disc((0, 0), 34), PALE_STONE);
    pen.inlay(disc((0, 0), 27), WATER);
    pen.around(4, |pen, _| {
        pen.inlay(blob(&[(0, -6), (-7, -48), (0, -56), (7, -48)]), rgb(0xd4f0f6));
    });
    pen.dome(disc((0, 0), 11), PALE_STONE);
}

pub fn well(pen: &mut Drawing) {
    pen.block(disc((0, 0), 41), STONE);
    pen.around(11, |pen, stone| {
        pen.scratch(line(&[(0, 28), (0, 41)]));
        pen.tint(slab((10, 33), (14, 8), 3), PALE_STONE, 0.3 * (stone % 3) as f32);
    });
    pen.inlay(disc((0, 0), 28), PIT);
    pen.glow((3, 6), 22, WATER);
    pen.block(group([-39, 39].map(|x| slab((x, 0), (12, 18), 2))), DARK_WOOD);
    pen.rod(line(&[(-42, 0), (42, 0)]), 7, WOOD);
    pen.block(slab((0, 0), (20, 12), 3), BURLAP);
    pen.scratch(group([-5, 0, 5].map(|x| line(&[(x - 1, -6), (x + 1, 6)]))));
    pen.block(disc((24, 30), 11), PALE_WOOD);
    pen.inlay(disc((24, 30), 7), WATER);
}

pub fn magic_circle(pen: &mut Drawing) {
    let (aura, chalk) = (rgb(0x7a4ce0), rgb(0xeadcff));
    let runes: [&[Spot]; 5] = [
        &[(-6, 8), (0, -8), (6, 8), (-4, 2)],
        &[(-5, -8), (-5, 8), (6, 0), (-5, -3)],
        &[(-6, -8), (6, -3), (-6, 3), (6, 8)],
        &[(-6, -7), (0, 0), (0, 8), (0, 0), (6, -7)],
        &[(-6, 8), (-6, -8), (0, 0), (6, -8), (6, 8)],
    ];
    pen.tint(disc((0, 0), 140), rgb(0x2c1860), 0.42);
    pen.glow((0, 0), 148, aura);
    pen.thread(group([140, 134, 106].map(|radius| disc((0, 0), radius))), 2, chalk);
    pen.around(20, |pen, rune| {
        pen.at((0, -120), 0, |pen| {
            pen.thread(line(runes[(2 * rune + rune / 5) as usize % 5]), 2, chalk)
        });
    });
    pen.around(7, |pen, _| {
        pen.thread(line(&[(0, -106), (46, 95)]), 2, chalk);
        pen.thread(disc((0, 82), 9), 2, chalk);
    });
    pen.thread(disc((0, 0), 22), 2, chalk);
    pen.inlay(star((0, 0), 4, 15, 5), chalk);
}

pub fn brazier(pen: &mut Drawing) {
    pen.at((0, 0), 45, |pen| pen.around(4, |pen, _| pen.block(slab((0, -37), (10, 18), 4), IRON)));
    pen.block(disc((0, 0), 33), rgb(0x94703c));
    pen.inlay(disc((0, 0), 27), PIT);
    fire(pen, 22);
}

pub fn candles(pen: &mut Drawing) {
    let wax = [(-36, -8), (-18, -34), (4, -20), (34, -26), (30, 6), (34, 30), (0, 24), (-24, 36)];
    pen.inlay(blob(&wax), rgb(0xd2c4a0));
    for (at, radius) in
        [((-16, -12), 10), ((16, -11), 8), ((1, 9), 9), ((-18, 19), 6), ((22, 17), 6)]
    {
        candle(pen, at, radius);
    }
}
