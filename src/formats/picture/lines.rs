//! Finding a square grid in a picture: its spacing from how the edges repeat, its offset by
//! sliding a comb along them, and both to a fraction of a pixel by a fit to each line's middle.

use bevy::math::Vec2;
use image::GrayImage;

use super::{
    Ruling,
    profile::{Profile, around, quantile},
};

const FINEST: f32 = 12.0;
const COARSEST: f32 = 600.0;
const LONGEST_LAG: usize = 1800;
/// No picture past this has a grid that fits on a map, and the search grows with it.
const LONGEST_SIDE: u32 = 60_000;

/// Evenly spaced lines, in samples of a profile for each axis.
#[derive(Clone, Copy)]
struct Comb {
    period: f32,
    first: [f32; 2],
}

pub fn find(picture: &GrayImage) -> Option<Ruling> {
    if picture.width().max(picture.height()) > LONGEST_SIDE {
        return None;
    }
    let profiles = [0, 1].map(|axis| Profile::of(picture, axis));
    let cover = profiles.each_ref().map(|profile| profile.cover.as_slice());
    let crisp = profiles.each_ref().map(|profile| profile.crisp_cover.as_slice());
    let comb = coarsened(slid(cover, period(cover)?)?, crisp);
    if !(0..2).all(|axis| stands_out(cover[axis], comb.first[axis], comb.period)) {
        return None;
    }
    let strength = profiles.each_ref().map(|profile| profile.strength.as_slice());
    let comb =
        [f32::INFINITY, 1.5, 1.5].into_iter().fold(comb, |comb, miss| fitted(comb, strength, miss));
    Some(Ruling { cell: Vec2::splat(comb.period), crossing: Vec2::from(comb.first) + 1.0 })
}

fn places(length: usize, first: f32, period: f32) -> impl Iterator<Item = f32> {
    let all = (0..).map(move |line| first + line as f32 * period);
    all.take_while(move |at| *at + 1.0 < length as f32)
}

fn teeth(samples: &[f32], first: f32, period: f32) -> impl Iterator<Item = f32> {
    places(samples.len(), first, period).map(|at| {
        let before = (at as usize).min(samples.len() - 2);
        samples[before] + (samples[before + 1] - samples[before]) * (at - before as f32)
    })
}

fn mean(values: impl Iterator<Item = f32>) -> f32 {
    let (sum, count) = values.fold((0.0, 0.0_f32), |(sum, count), it| (sum + it, count + 1.0));
    sum / count.max(1.0)
}

fn best<T>(scored: impl Iterator<Item = (f32, T)>) -> Option<(f32, T)> {
    scored.max_by(|a, b| a.0.total_cmp(&b.0))
}

/// Dividing by the root of the count ranks the true period above both its half and its double.
fn period(cover: [&[f32]; 2]) -> Option<f32> {
    let longest = cover[0].len().max(cover[1].len());
    let mut likeness = vec![0.0; (longest / 2).min(LONGEST_LAG) + 2];
    for samples in cover {
        let level = mean(samples.iter().copied());
        let samples: Vec<f32> = samples.iter().map(|it| it - level).collect();
        for (lag, likeness) in likeness.iter_mut().enumerate().take(samples.len()) {
            *likeness += samples.iter().zip(&samples[lag..]).map(|(a, b)| a * b).sum::<f32>();
        }
    }
    let finer = 1.0 + 0.5 / likeness.len() as f32;
    let periods = std::iter::successors(Some(FINEST), |period| Some(period * finer));
    let periods = periods.take_while(|period| *period < COARSEST.min(longest as f32 / 3.0));
    let score = |period: f32| {
        let count = places(likeness.len(), period, period).count().max(1);
        teeth(&likeness, period, period).sum::<f32>() / (count as f32).sqrt()
    };
    best(periods.map(|period| (score(period), period))).map(|(_, period)| period)
}

/// The comb of about this period that catches the most.
fn slid(cover: [&[f32]; 2], about: f32) -> Option<Comb> {
    let nudge = about / cover[0].len().max(cover[1].len()) as f32 / 2.0;
    let combs = (-12_i8..=12).filter_map(|nudges| {
        let period = about + nudge * f32::from(nudges);
        let [x, y] = cover.map(|samples| {
            let firsts = (0..(2.0 * period) as u32).map(|half| half as f32 / 2.0);
            best(firsts.map(|first| (teeth(samples, first, period).sum(), first)))
        });
        Some((x?.0 + y?.0, Comb { period, first: [x?.1, y?.1] }))
    });
    best(combs).map(|(_, comb)| comb)
}

/// Floor tiles repeat within a cell, but only the grid's own lines run right across the picture.
fn coarsened(comb: Comb, cover: [&[f32]; 2]) -> Comb {
    let coarser = (2_u8..=4).find_map(|tiles| {
        let period = comb.period * f32::from(tiles);
        let [x, y] = [0, 1].map(|axis| {
            let samples = cover[axis];
            let peak =
                |at: f32| around(samples, at as usize, 4).iter().copied().fold(0.0, f32::max);
            let firsts = (0..tiles).map(|tile| comb.first[axis] + comb.period * f32::from(tile));
            let mut sets: Vec<(f32, f32)> = firsts
                .map(|first| (mean(places(samples.len(), first, period).map(peak)), first))
                .collect();
            sets.sort_by(|a, b| b.0.total_cmp(&a.0));
            (sets[0].0 > 1.6 * sets[1].0 && samples.len() as f32 > 3.0 * period)
                .then_some(sets[0].1)
        });
        Some(Comb { period, first: [x?, y?] })
    });
    coarser.unwrap_or(comb)
}

/// Whether the comb lies on lines, and not on whatever happened to fit best.
fn stands_out(samples: &[f32], first: f32, period: f32) -> bool {
    let caught = || teeth(samples, first, period);
    let level = mean(samples.iter().copied());
    let spread = mean(samples.iter().map(|it| (it - level).powi(2))).sqrt();
    let high = quantile(samples.iter().copied(), 0.8) + 0.01;
    mean(caught()) > 0.08
        && mean(caught().map(|it| f32::from(it > high))) > 0.45
        && (mean(caught()) - level) * (caught().count() as f32).sqrt() > 5.0 * spread
}

/// Weighted least squares through the middles of those lines that `miss` the comb by little.
fn fitted(comb: Comb, strength: [&[f32]; 2], miss: f32) -> Comb {
    let reach = (comb.period / 4.0).min(8.0) as usize;
    // For each line its weight, and its number and its middle.
    let lines = [0, 1].map(|axis| -> Vec<(f32, Vec2)> {
        let line = |(at, number): (f32, u16)| {
            let start = (at.round() as usize).checked_sub(reach)?;
            let window = strength[axis].get(start..=start + 2 * reach)?;
            let masses = || window.iter().map(|it| it.max(0.0).powi(2));
            let mass: f32 = masses().sum();
            let middle = start as f32
                + masses().zip(0_u8..).map(|(it, i)| it * f32::from(i)).sum::<f32>() / mass;
            (mass > 1e-4 && (middle - at).abs() < miss)
                .then(|| (mass.sqrt(), Vec2::new(number.into(), middle)))
        };
        places(strength[axis].len(), comb.first[axis], comb.period)
            .zip(0..u16::MAX)
            .filter_map(line)
            .collect()
    });
    let centres = lines.each_ref().map(|lines| {
        lines.iter().map(|(weight, line)| line * weight).sum::<Vec2>()
            / lines.iter().map(|it| it.0).sum::<f32>()
    });
    let moments: Vec2 = (0..2)
        .flat_map(|axis| {
            lines[axis].iter().map(move |(weight, line)| (weight, line - centres[axis]))
        })
        .map(|(weight, off)| off * off.x * weight)
        .sum();
    let period = moments.y / moments.x;
    let first = centres.map(|centre| centre.y - centre.x * period);
    let sound = (period / comb.period - 1.0).abs() < 0.05 && Vec2::from(first).is_finite();
    if sound { Comb { period, first } } else { comb }
}
