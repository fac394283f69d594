//! Paths made from points. One with nothing in it is `None`, and painting it does nothing.

use bevy::math::{Rect, Vec2};
use tiny_skia::{Path, PathBuilder, Transform};

use crate::map::{Outline, Segment};

pub type Trace = Option<Path>;

fn through(runs: impl IntoIterator<Item = impl AsRef<[Vec2]>>, closed: bool) -> Trace {
    let mut path = PathBuilder::new();
    for run in runs {
        let Some((first, rest)) = run.as_ref().split_first() else { continue };
        path.move_to(first.x, first.y);
        rest.iter().for_each(|point| path.line_to(point.x, point.y));
        if closed {
            path.close();
        }
    }
    path.finish()
}

pub fn rings(outlines: impl IntoIterator<Item = impl AsRef<[Vec2]>>) -> Trace {
    through(outlines, true)
}

pub fn strands(runs: impl IntoIterator<Item = impl AsRef<[Vec2]>>) -> Trace {
    through(runs, false)
}

pub fn lines(segments: impl IntoIterator<Item = Segment>) -> Trace {
    strands(segments.into_iter().map(|Segment(from, to)| [from, to]))
}

/// As `lines`, but a segment that starts where the last one ended is joined to it.
pub fn chains(segments: &[Segment]) -> Trace {
    let points = |run: &[Segment]| -> Outline {
        run.iter().take(1).map(|first| first.0).chain(run.iter().map(|side| side.1)).collect()
    };
    strands(segments.chunk_by(|a, b| a.1 == b.0).map(points))
}

pub fn discs(discs: impl IntoIterator<Item = (Vec2, f32)>) -> Trace {
    let mut path = PathBuilder::new();
    discs.into_iter().for_each(|(centre, radius)| path.push_circle(centre.x, centre.y, radius));
    path.finish()
}

pub fn shifted(trace: &Trace, by: Vec2) -> Trace {
    trace.clone()?.transform(Transform::from_translate(by.x, by.y))
}

pub fn corners(Rect { min, max }: Rect) -> [Vec2; 4] {
    [min, max.with_y(min.y), max, min.with_y(max.y)]
}

/// Unlike an intersection, this holds for a box with no width.
pub fn overlap(a: Rect, b: Rect) -> bool {
    a.min.cmple(b.max).all() && b.min.cmple(a.max).all()
}

/// Scales, then turns clockwise, then moves.
pub fn placed(at: Vec2, degrees: f32, scale: Vec2) -> Transform {
    Transform::from_translate(at.x, at.y).pre_rotate(degrees).pre_scale(scale.x, scale.y)
}
