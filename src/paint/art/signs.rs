//! The signs on the GM's marks, for a disc of radius 100. A hole winds the other way.

use super::figures::*;
use crate::paint::trace::Trace;

pub fn swords() -> Trace {
    let blade = polygon(&[(0, -84), (11, -64), (11, 36), (-11, 36), (-11, -64)]);
    let sword = group([blade, slab((0, 40), (52, 14), 4), slab((0, 60), (14, 36), 5)]);
    group([-45, 45].map(|degrees| turned(sword.clone(), degrees)))
}

pub fn warning() -> Trace {
    group([
        polygon(&[(0, -76), (68, 46), (-68, 46)]),
        polygon(&[(-10, -36), (-6, 10), (6, 10), (10, -36)]),
        polygon(&[(-8, 19), (-8, 35), (8, 35), (8, 19)]),
    ])
}

pub fn gem() -> Trace {
    group([
        polygon(&[(-36, -50), (36, -50), (64, -17), (-64, -17)]),
        polygon(&[(-64, -7), (-28, -7), (-8, 60)]),
        polygon(&[(-18, -7), (18, -7), (0, 62)]),
        polygon(&[(28, -7), (64, -7), (8, 60)]),
    ])
}

pub fn padlock() -> Trace {
    let outside = [(-34, 0), (-34, -44), (-16, -66), (16, -66), (34, -44), (34, 0)];
    let inside = [(18, 0), (18, -38), (8, -50), (-8, -50), (-18, -38), (-18, 0)];
    group([polygon(&[outside, inside].concat()), slab((0, 22), (96, 68), 12)])
}
