//! How thrown dice move. The path is worked back from the rolled face, so it cannot end on another.

use std::{
    f32::consts::{PI, TAU},
    sync::LazyLock,
};

use bevy::prelude::*;

use super::solid::Solid;
use crate::dice::{DieSize, Face, Generator};

/// Of a larger roll, only the first dice are shown.
pub const MOST_DICE: usize = 25;
/// The tray's width over its height.
pub const ASPECT: f32 = 1.5;
/// Between the centres of resting dice, in die radii.
const SPACING: f32 = 2.3;
const JITTER: f32 = 0.12;
/// How far the dice travel, from the left and a little above.
const RUN_UP: Vec2 = Vec2::new(2.6, -0.5);

pub fn solid(size: DieSize) -> &'static Solid {
    static SOLIDS: LazyLock<[Solid; 6]> = LazyLock::new(|| DieSize::ALL.map(Solid::of));
    &SOLIDS[DieSize::ALL.iter().position(|known| *known == size).unwrap_or(0)]
}

/// Dice on a floor at z = 0, with y up the screen.
pub struct Tumble {
    pub dice: Vec<Die>,
    /// The floor that is in view. The dice come to rest around the origin.
    pub floor: Rect,
}

pub struct Die {
    pub face: Face,
    stop: Vec2,
    rest: Quat,
    axis: Vec3,
    spin: f32,
    /// The share of the throw for which it moves.
    duration: f32,
}

impl Tumble {
    pub fn new(faces: &[Face]) -> Self {
        let faces = &faces[..faces.len().min(MOST_DICE)];
        // Seeded by the faces, so that no other roll, secret or not, affects how these look.
        let seed = faces
            .iter()
            .fold(0, |seed: u64, face| seed.wrapping_mul(31).wrapping_add(face.value() as u64));
        let mut generator = Generator::seeded(seed);
        let columns = ((faces.len() as f32 * 1.25).sqrt().ceil() as usize).max(1);
        let rows = faces.len().div_ceil(columns).max(1);
        let mut dice = Vec::new();
        for (row, faces) in faces.chunks(columns).enumerate() {
            for (column, face) in faces.iter().enumerate() {
                let mut around = |spread: f32| generator.between(-spread, spread);
                let slot = Vec2::new(
                    column as f32 - (faces.len() - 1) as f32 / 2.0,
                    (rows - 1) as f32 / 2.0 - row as f32,
                );
                dice.push(Die {
                    face: *face,
                    stop: slot * SPACING + Vec2::new(around(JITTER), around(JITTER)),
                    rest: Quat::from_rotation_z(around(0.35))
                        * solid(face.size()).rest(face.value()),
                    axis: Vec3::new(around(0.7), 1.0, around(0.5)).normalize(),
                    spin: TAU * (1.5 + around(0.4)),
                    duration: 0.92 + around(0.08),
                });
            }
        }
        let needed = Vec2::new(columns.max(2) as f32, rows as f32) * SPACING;
        let width = (needed.x + RUN_UP.x).max((needed.y + 1.6) * ASPECT);
        let corner = Vec2::new(needed.x / 2.0, -needed.y / 2.0 - 0.1);
        Self { dice, floor: Rect::from_corners(corner, corner + Vec2::new(-width, width / ASPECT)) }
    }
}

impl Die {
    /// Where it is when the throw has gone from 0 to 1.
    pub fn pose(&self, progress: f32) -> Transform {
        let left = 1.0 - (progress / self.duration).min(1.0);
        let rotation = Quat::from_axis_angle(self.axis, -self.spin * left * left) * self.rest;
        let corners = solid(self.face.size()).corners.iter();
        let on_floor = -corners.map(|corner| (rotation * *corner).z).fold(0.0, f32::min);
        let bounce = 2.2 * left * left * (3.5 * PI * left).sin().abs();
        // All slide together, so that none passes through another.
        let ground = self.stop - RUN_UP * (1.0 - progress).powi(2);
        Transform::from_translation(ground.extend(on_floor + bounce)).with_rotation(rotation)
    }
}
