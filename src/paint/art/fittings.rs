//! What is built into the floor: stairs, hatches and cover.

use std::sync::LazyLock;

use super::{figures::*, household::boards, *};
use crate::map::{Cover, Flight};

/// It stands in for a picture of the GM's that cannot be found or read.
pub static MISSING: LazyLock<Drawing> = LazyLock::new(|| {
    Drawing::by(|pen| {
        pen.inlay(slab((0, 0), (92, 92), 8), PALE_STONE);
        pen.inlay(polygon(&[(-34, 30), (-12, -8), (4, 14), (16, 2), (34, 30)]), DARK_STONE);
        pen.inlay(disc((20, -22), 9), DARK_STONE);
        pen.thread(line(&[(-40, -40), (40, 40)]), 5, CRIMSON);
    })
});

pub fn stairs(flight: Flight) -> &'static Drawing {
    static BOTH: LazyLock<[Drawing; 2]> = LazyLock::new(|| [Drawing::by(up), Drawing::by(down)]);
    &BOTH[usize::from(flight == Flight::Down)]
}

/// They widen and brighten as they rise, under an arrow.
fn up(pen: &mut Drawing) {
    for step in 0..6 {
        let lit = mix(STONE, rgb(0xf4efe2), 0.19 * step as f32);
        pen.block(slab((0, 39 - 16 * step), (70 + 5 * step, 15), 1), lit);
    }
    let arrow = [(0, -30), (19, -6), (7, -6), (7, 24), (-7, 24), (-7, -6), (-19, -6)];
    pen.block(polygon(&arrow), GOLD);
}

/// They narrow and darken as they sink into a well.
fn down(pen: &mut Drawing) {
    pen.inlay(slab((0, 0), (96, 96), 1), STONE);
    pen.inlay(slab((0, 3), (84, 90), 0), PIT);
    for step in 0..6 {
        let tread = slab((0, 41 - 14 * step), (82 - 11 * step, 11), 0);
        pen.inlay(tread.clone(), PALE_STONE);
        pen.shade(tread, 0.14 * step as f32);
    }
}

pub fn obstacle(cover: Cover) -> Option<&'static Drawing> {
    static WALLS: LazyLock<[Drawing; 2]> = LazyLock::new(|| {
        [(86, STONE), (97, DARK_STONE)].map(|it| Drawing::by(|pen| masonry(pen, it)))
    });
    match cover {
        Cover::None => None,
        Cover::Half => Some(Drawing::of(Furniture::Crate)),
        Cover::ThreeQuarters => Some(&WALLS[0]),
        Cover::Full => Some(&WALLS[1]),
    }
}

fn masonry(pen: &mut Drawing, (side, stone): (i32, Rgb)) {
    let (half, course) = (side / 2, side / 6);
    pen.block(slab((0, 0), (side, side), 4), stone);
    pen.shade(slab((0, 0), (side, side), 4), if stone == DARK_STONE { 0.25 } else { 0.0 });
    pen.scratch(group([-course, course].map(|y| line(&[(-half, y), (half, y)]))));
    let joints = [(10, -half, -course), (-16, -course, course), (17, course, half)];
    pen.scratch(group(joints.map(|(x, top, bottom)| line(&[(x, top), (x, bottom)]))));
}

pub fn grate(pen: &mut Drawing) {
    pen.inlay(slab((0, 0), (82, 82), 4), DARK_STONE);
    pen.inlay(slab((0, 0), (68, 68), 2), STONE);
    let holes = (0..16).map(|hole| slab((hole % 4 * 16 - 24, hole / 4 * 16 - 24), (10, 10), 1));
    pen.inlay(group(holes), PIT);
    pen.around(4, |pen, _| pen.inlay(disc((37, 37), 2), STEEL));
}

pub fn trapdoor(pen: &mut Drawing) {
    pen.inlay(slab((0, 0), (84, 84), 2), DARK_WOOD);
    pen.inlay(slab((0, 0), (70, 70), 1), WOOD);
    pen.at((0, 0), 90, |pen| boards(pen, (70, 70), 5));
    for y in [-21, 21] {
        pen.inlay(polygon(&[(-41, y - 5), (8, y - 4), (16, y), (8, y + 4), (-41, y + 5)]), IRON);
        pen.tint(group([-28, -12, 4].map(|x| disc((x, y), 2))), STEEL, 0.9);
    }
    pen.rod(disc((20, 0), 8), 3, STEEL);
    pen.block(slab((12, 0), (6, 7), 1), IRON);
}
