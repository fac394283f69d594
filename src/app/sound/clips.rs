//! Short sounds, synthesised.

use std::{f32::consts::TAU, sync::Arc, time::Duration};

use bevy::{
    audio::{ChannelCount, SampleRate, Source},
    prelude::*,
};

use crate::dice::Generator;

const RATE: SampleRate = SampleRate::new(44_100).unwrap();

#[derive(Asset, TypePath, Clone)]
pub(super) struct Clip {
    samples: Arc<[f32]>,
    played: usize,
}

impl Clip {
    /// A low drum whose pitch falls, under a burst of noise.
    pub(super) fn thud() -> Self {
        let mut generator = Generator::seeded(0);
        let sample = |index: u16| {
            let t = f32::from(index) / RATE.get() as f32;
            let drum =
                (TAU * (55.0 * t + 4.0 * (1.0 - (-30.0 * t).exp()))).sin() * (-14.0 * t).exp();
            0.55 * drum + 0.3 * generator.between(-1.0, 1.0) * (-60.0 * t).exp()
        };
        Self { samples: (0..16_000).map(sample).collect(), played: 0 }
    }

    /// A short ringing knock for each bounce of each die.
    pub(super) fn clatter(dice: usize, seconds: f32) -> Self {
        let rate = RATE.get() as f32;
        let mut generator = Generator::seeded(rand::random());
        let mut samples = vec![0.0; ((seconds + 0.2) * rate) as usize];
        for (when, loudness) in
            std::iter::repeat_n([(0.14, 1.0), (0.43, 0.6), (0.71, 0.3)], dice.min(5)).flatten()
        {
            let start = ((when + generator.between(0.0, 0.1)) * seconds * rate) as usize;
            let pitch = generator.between(1500.0, 2600.0);
            for (index, sample) in samples.iter_mut().skip(start).take(3000).enumerate() {
                let t = index as f32 / rate;
                let ring = (TAU * pitch * t).sin()
                    + (TAU * 0.21 * pitch * t).sin()
                    + generator.between(-0.7, 0.7);
                *sample += 0.12 * loudness * ring * (-140.0 * t).exp();
            }
        }
        Self { samples: samples.into(), played: 0 }
    }
}

impl Iterator for Clip {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.played += 1;
        self.samples.get(self.played - 1).copied()
    }
}

impl Source for Clip {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

impl Decodable for Clip {
    type Decoder = Self;

    fn decoder(&self) -> Self {
        self.clone()
    }
}
