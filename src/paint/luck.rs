//! Chance that depends on a place alone, so that a stone looks the same whatever else is drawn.

use std::f32::consts::TAU;

use bevy::math::{IVec2, Vec2};

use crate::map::Outline;

pub struct Luck(u32);

impl Luck {
    /// Each `salt` gives a place unrelated luck.
    pub fn at(place: IVec2, salt: u8) -> Self {
        let (x, y) = (place.x.cast_unsigned(), place.y.cast_unsigned());
        Self(x.wrapping_mul(0x8da6_b343) ^ y.wrapping_mul(0xd816_3841) ^ (u32::from(salt) << 24))
    }

    /// From 0 up to 1.
    pub fn share(&mut self) -> f32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9);
        let bits = (self.0 ^ (self.0 >> 16)).wrapping_mul(0x21f0_aaad);
        let bits = (bits ^ (bits >> 15)).wrapping_mul(0x735a_2d97);
        ((bits ^ (bits >> 15)) >> 8) as f32 / 16_777_216.0
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.share()
    }

    pub fn below(&mut self, count: usize) -> usize {
        (self.share() * count as f32) as usize
    }

    pub fn offset(&mut self, most: f32) -> Vec2 {
        Vec2::new(self.between(-most, most), self.between(-most, most))
    }

    pub fn way(&mut self) -> Vec2 {
        Vec2::from_angle(self.between(0.0, TAU))
    }

    /// The outline of a rough stone.
    pub fn lump(&mut self, centre: Vec2, radius: f32) -> Outline {
        let first = self.way();
        let corner = |corner: u8| {
            let turn = (f32::from(corner) + self.between(-0.25, 0.25)) * TAU / 7.0;
            centre + first.rotate(Vec2::from_angle(turn)) * radius * self.between(0.8, 1.1)
        };
        (0..7).map(corner).collect()
    }
}

/// Smooth hills one unit apart, from 0 to 1 high, which repeat after `period` units.
pub fn noise(point: Vec2, period: i32, salt: u8) -> f32 {
    let (left, top) = (point.x.floor(), point.y.floor());
    let height = |x: i32, y: i32| {
        let place =
            IVec2::new((left as i32 % period + x) % period, (top as i32 % period + y) % period);
        Luck::at(place, salt).share()
    };
    let ease = |from: f32, to: f32, by: f32| from + (to - from) * by * by * (3.0 - 2.0 * by);
    let row = |y| ease(height(0, y), height(1, y), point.x - left);
    ease(row(0), row(1), point.y - top)
}
