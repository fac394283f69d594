//! Segments filed by where they lie, to find those near a point or a short step.

use bevy::math::{Rect, UVec2, Vec2};

use super::Segment;

pub struct Buckets {
    corner: Vec2,
    side: f32,
    count: UVec2,
    filed: Vec<Vec<u32>>,
}

impl Buckets {
    /// Anything outside `bounds` is filed along its edge.
    pub fn new(bounds: Rect, segments: impl ExactSizeIterator<Item = Segment>) -> Self {
        let side =
            (bounds.size().element_product() / segments.len().max(1) as f32).sqrt().max(0.25);
        let count = (bounds.size() / side).as_uvec2() + 1;
        let filed = vec![Vec::new(); count.element_product() as usize];
        let mut buckets = Self { corner: bounds.min, side, count, filed };
        for (segment, index) in segments.zip(0..) {
            for bucket in buckets.along(segment, 0.0) {
                if buckets.filed[bucket].last() != Some(&index) {
                    buckets.filed[bucket].push(index);
                }
            }
        }
        buckets
    }

    /// The index of every segment within `margin` of this one, among others, and some twice.
    pub fn near(&self, segment: Segment, margin: f32) -> impl Iterator<Item = usize> {
        self.along(segment, margin)
            .flat_map(|bucket| &self.filed[bucket])
            .map(|index| *index as usize)
    }

    /// A long segment is taken in pieces, so that a diagonal does not cover its whole box.
    fn along(&self, segment: Segment, margin: f32) -> impl Iterator<Item = usize> + use<> {
        let Self { corner, side, count, .. } = *self;
        let pieces = (segment.length() / side).ceil().max(1.0);
        let bucket = move |point: Vec2| ((point - corner) / side).as_uvec2().min(count - 1);
        (0..pieces as u32).flat_map(move |piece| {
            let [a, b] =
                [piece, piece + 1].map(|end| segment.0.lerp(segment.1, end as f32 / pieces));
            let (low, high) = (bucket(a.min(b) - margin - 1e-3), bucket(a.max(b) + margin + 1e-3));
            (low.y..=high.y)
                .flat_map(move |y| (low.x..=high.x).map(move |x| (y * count.x + x) as usize))
        })
    }
}
