//! How much of an edge a picture has between each column of pixels and the next, or each row.

use image::GrayImage;

/// Edges are summed with their sign along this many pixels, so that texture cancels out.
const BAND: usize = 16;
const MOST_BANDS: usize = 96;
/// In levels of grey. Any step past the first counts the same, so that a faint line right across
/// the picture outweighs a bold wall.
const FAINT: i32 = 4;
const BOLD: i32 = 24;
const JPEG_BLOCK: usize = 8;
const BACKGROUND: usize = 12;

/// Sample `i` lies between pixels `i` and `i + 1`.
pub struct Profile {
    /// The share of the picture along which there is an edge.
    pub cover: Vec<f32>,
    /// The same unsmoothed, so that a line that straddles two pixels peaks no higher than another.
    pub crisp_cover: Vec<f32>,
    /// How strong the edges are, which tells better where a line's middle is.
    pub strength: Vec<f32>,
}

impl Profile {
    /// Axis 0 finds upright lines.
    pub fn of(picture: &GrayImage, axis: usize) -> Self {
        let (width, height) = (picture.width() as usize, picture.height() as usize);
        let (length, across, [step, next]) =
            if axis == 0 { (width, height, [1, width]) } else { (height, width, [width, 1]) };
        let (grey, all_bands) = (picture.as_raw().as_slice(), across / BAND);
        let bands = all_bands.min(MOST_BANDS);
        let mut cover = vec![0.0; length.saturating_sub(1)];
        let mut strength = cover.clone();
        for band in 0..bands {
            let first = band * all_bands / bands * BAND * next;
            for (i, (cover, strength)) in cover.iter_mut().zip(&mut strength).enumerate() {
                let (mut faint, mut bold) = (0, 0);
                for at in (first + i * step..).step_by(next).take(BAND) {
                    let rise = i32::from(grey[at + step]) - i32::from(grey[at]);
                    faint += rise.clamp(-FAINT, FAINT);
                    bold += rise.clamp(-BOLD, BOLD);
                }
                let share = |sum: i32, most: i32| sum.abs() as f32 / (most * BAND as i32) as f32;
                *cover += ((share(faint, FAINT) - 0.3) / 0.4).clamp(0.0, 1.0) / bands as f32;
                *strength += share(bold, BOLD) / bands as f32;
            }
        }
        // JPEG leaves a faint grid of its own.
        for first in 0..JPEG_BLOCK {
            let usual = quantile(cover.iter().skip(first).step_by(JPEG_BLOCK).copied(), 0.4);
            cover.iter_mut().skip(first).step_by(JPEG_BLOCK).for_each(|it| *it -= usual);
        }
        Self {
            cover: peaks(&smoothed(&cover)),
            crisp_cover: peaks(&cover),
            strength: peaks(&smoothed(&strength)),
        }
    }
}

/// The samples within `reach` of sample `i`.
pub fn around(samples: &[f32], i: usize, reach: usize) -> &[f32] {
    &samples[i.saturating_sub(reach).min(samples.len())..(i + reach + 1).min(samples.len())]
}

pub fn quantile(samples: impl Iterator<Item = f32>, share: f32) -> f32 {
    let mut samples: Vec<f32> = samples.collect();
    samples.sort_by(f32::total_cmp);
    samples.get((samples.len() as f32 * share) as usize).copied().unwrap_or(0.0)
}

fn smoothed(samples: &[f32]) -> Vec<f32> {
    let smooth = |i: usize| (around(samples, i, 1).iter().sum::<f32>() + samples[i]) / 4.0;
    (0..samples.len()).map(smooth).collect()
}

/// Each sample measured from what is usual nearby.
fn peaks(samples: &[f32]) -> Vec<f32> {
    let usual = |i| quantile(around(samples, i, BACKGROUND).iter().copied(), 0.5);
    samples.iter().enumerate().map(|(i, sample)| sample - usual(i)).collect()
}
