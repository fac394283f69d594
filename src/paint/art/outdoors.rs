//! What grows and lies about under the sky.

use super::{figures::*, *};

const LEAF: Rgb = rgb(0x4f8040);
const NEEDLES: Rgb = rgb(0x2f5e48);
const SUNLIT: Rgb = rgb(0xc6dc7c);

/// A ring of leafy lobes round a fuller middle.
fn crown(pen: &mut Drawing, radius: i32, leaf: Rgb) {
    let lobe = |it: i32| {
        turned(
            disc((0, -radius * (60 + it % 3 * 4) / 100), radius * (30 + it % 2 * 5) / 100),
            it * 40,
        )
    };
    pen.dome(group((0..9).map(lobe).chain([disc((0, 0), radius * 7 / 10)])), leaf);
    for (x, y, size) in [(28, 26, 30), (-30, 22, 28), (22, -28, 30), (-18, -16, 36)] {
        let (at, size) = ((x * radius / 100, y * radius / 100), size * radius / 100);
        pen.tint(lump((at.0 + size / 6, at.1 + size / 4), size, x), PIT, 0.22);
        pen.tint(lump(at, size, x), mix(leaf, SUNLIT, 0.22), 0.9);
    }
}

pub fn tree(pen: &mut Drawing) {
    crown(pen, 94, LEAF);
}

pub fn bush(pen: &mut Drawing) {
    crown(pen, 46, mix(LEAF, SUNLIT, 0.15));
}

pub fn pine(pen: &mut Drawing) {
    for (tier, radius) in [(0, 92), (1, 66), (2, 40), (3, 17)] {
        let tips = 13 - 2 * tier as u8;
        pen.block(
            turned(star((0, 0), tips, radius, radius * 7 / 10), 14 * tier),
            mix(NEEDLES, SUNLIT, 0.1 * tier as f32),
        );
    }
}

pub fn palm(pen: &mut Drawing) {
    pen.around(8, |pen, it| {
        let long = 110 + it % 3 * 9;
        pen.block(
            blob(&[(0, 8), (-22, -48), (8, -long), (24, -48)]),
            mix(LEAF, SUNLIT, 0.12 * (it % 3) as f32),
        );
        pen.scratch(bow((0, 0), (0, -50), (6, 30 - long)));
    });
    pen.dome(disc((0, 0), 11), DARK_WOOD);
}

pub fn reeds(pen: &mut Drawing) {
    for at in [(-20, -12), (20, -4), (-4, 24)] {
        pen.at(at, at.0 * 3, |pen| {
            pen.around(9, |pen, it| {
                pen.thread(
                    bow((0, 0), (0, -12), (6, -17 - it % 3 * 4)),
                    3,
                    mix(LEAF, BURLAP, 0.2 * (it % 3) as f32),
                )
            });
        });
    }
}

pub fn log(pen: &mut Drawing) {
    pen.rod(line(&[(20, 0), (44, -36)]), 10, DARK_WOOD);
    pen.block(slab((0, 0), (176, 40), 10), DARK_WOOD);
    pen.inlay(oval((84, 0), (7, 18)), PALE_WOOD);
    pen.scratch(group(
        [(-70, -9), (-20, 2), (-60, 10)].map(|(x, y)| bow((x, y), (x + 40, y - 4), (x + 84, y))),
    ));
    pen.tint(lump((-44, -6), 15, 2), LEAF, 0.7);
}

/// Its ends meet the next one's.
pub fn track(pen: &mut Drawing) {
    let earth = rgb(0xa88a5e);
    for (half, opacity) in [(94, 0.3), (80, 0.45), (64, 0.6)] {
        let side = [(-200, 0), (-130, 6), (-60, -5), (20, 5), (110, -6), (200, 0)];
        let edge = |way: i32| side.map(|(x, y)| (x * way, (half + y * half / 70) * way));
        pen.tint(polygon(&[edge(1), edge(-1)].concat()), earth, opacity);
    }
    for y in [-30, 32] {
        pen.tint(slab((0, y), (400, 11), 0), DARK_WOOD, 0.25);
        pen.scratch(group([
            bow((-180, y), (-110, y + 5), (-30, y)),
            bow((30, y), (90, y - 5), (170, y)),
        ]));
    }
}
