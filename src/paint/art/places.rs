//! Places as a world map draws them.

use super::{country::Artist, figures::*, *};
use crate::travel::LandmarkKind;

const TILE: Rgb = rgb(0xb8503c);
const THATCH: Rgb = rgb(0xd0a858);

pub fn artist(kind: LandmarkKind) -> Artist {
    match kind {
        LandmarkKind::Village => village,
        LandmarkKind::Town => town,
        LandmarkKind::City => city,
        LandmarkKind::Ruin => ruin,
        LandmarkKind::Cave => cave,
        LandmarkKind::Tower => |pen| turret(pen, (0, 24), 26, 56, BLUE),
        LandmarkKind::Shrine => shrine,
        LandmarkKind::Camp => camp,
        LandmarkKind::Wonder => wonder,
    }
}

fn house(pen: &mut Drawing, foot: Spot, roof: Rgb) {
    pen.at(foot, 0, |pen| {
        pen.block(slab((0, -9), (28, 18), 0), LINEN);
        pen.block(polygon(&[(-19, -16), (-9, -33), (9, -33), (19, -16)]), roof);
        pen.shade(slab((-4, -5), (7, 10), 0), 0.75);
    });
}

fn turret(pen: &mut Drawing, foot: Spot, width: i32, height: i32, roof: Rgb) {
    pen.at(foot, 0, |pen| {
        pen.block(slab((0, -height / 2), (width, height), 0), PALE_STONE);
        pen.block(
            polygon(&[
                (-width / 2 - 4, -height),
                (0, -height - width - 2),
                (width / 2 + 4, -height),
            ]),
            roof,
        );
        pen.shade(slab((0, 12 - height), (5, 10), 2), 0.75);
    });
}

fn village(pen: &mut Drawing) {
    house(pen, (15, 10), THATCH);
    house(pen, (-13, 24), THATCH);
}

fn town(pen: &mut Drawing) {
    turret(pen, (2, 6), 18, 42, BLUE);
    [(-27, 14), (28, 16), (-2, 31)].into_iter().for_each(|foot| house(pen, foot, TILE));
}

fn city(pen: &mut Drawing) {
    turret(pen, (0, 8), 24, 54, TILE);
    [(-22, 6), (22, 6)].into_iter().for_each(|foot| house(pen, foot, BLUE));
    let merlons = (-2..=2).map(|it| slab((13 * it, 3), (8, 10), 0));
    pen.block(group(merlons.chain([slab((0, 18), (80, 26), 0)])), PALE_STONE);
    pen.shade(slab((0, 22), (16, 18), 6), 0.8);
    [(-42, 33), (42, 33)].into_iter().for_each(|foot| turret(pen, foot, 18, 40, TILE));
}

fn ruin(pen: &mut Drawing) {
    let wall =
        [(-34, 24), (-34, -22), (-26, -32), (-18, -24), (-8, -28), (4, -10), (10, -12), (14, 24)];
    pen.block(polygon(&wall), PALE_STONE);
    pen.shade(slab((-13, 10), (17, 28), 8), 0.8);
    pen.block(polygon(&[(22, 24), (22, -6), (28, -12), (34, -2), (34, 24)]), PALE_STONE);
    pen.block(lump((15, 27), 7, 3), STONE);
}

fn cave(pen: &mut Drawing) {
    pen.block(
        polygon(&[(-42, 24), (-32, -6), (-14, -26), (10, -30), (30, -10), (42, 24)]),
        rgb(0x948a7c),
    );
    pen.inlay(polygon(&[(-17, 24), (-14, 2), (0, -9), (14, 2), (17, 24)]), PIT);
}

fn shrine(pen: &mut Drawing) {
    pen.block(slab((0, 22), (58, 8), 0), STONE);
    [-18, 0, 18].into_iter().for_each(|x| pen.block(slab((x, 3), (8, 30), 0), LINEN));
    pen.block(polygon(&[(-31, -12), (0, -33), (31, -12)]), GOLD);
}

fn camp(pen: &mut Drawing) {
    pen.block(polygon(&[(4, 10), (22, -22), (40, 10)]), BURLAP);
    pen.block(polygon(&[(-36, 24), (-9, -22), (18, 24)]), LINEN);
    pen.shade(polygon(&[(-18, 24), (-9, -2), (0, 24)]), 0.75);
}

fn wonder(pen: &mut Drawing) {
    let gem = rgb(0x8fdcf0);
    pen.glow((0, -8), 48, gem);
    pen.block(oval((0, 22), (26, 8)), STONE);
    pen.block(polygon(&[(-7, 22), (-15, -18), (0, -44), (15, -18), (7, 22)]), gem);
    pen.tint(polygon(&[(-7, 22), (-15, -18), (0, -44), (0, 22)]), LINEN, 0.5);
}
