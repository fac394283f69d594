//! Where the rooms go, and which are joined.

use std::ops::RangeInclusive;

use bevy::math::{IRect, IVec2};

use crate::dice::Generator;

/// Cells between two plots: a wall, a corridor and a wall.
const GAP: i32 = 3;
/// For each room, this many of the nearest pairs are candidates for a loop.
const PAIRS_A_ROOM: usize = 3;
const ROOMS_A_LOOP: usize = 4;

/// The lengths of a plot's sides, and the cells of map for each try at placing one.
pub(super) type Round = (RangeInclusive<i32>, i32);

/// At least two plots, none on the map's rim. The first is beside it.
pub(super) fn scatter(size: IVec2, rounds: &[Round], generator: &mut Generator) -> Vec<IRect> {
    // Two always fit side by side, so none cuts the map in two.
    let largest = (size - 2 - GAP) / 2;
    let first = IVec2::new(generator.whole(4..=6), generator.whole(4..=6)).min(largest);
    let far = size - 1 - first;
    let mut corner =
        IVec2::from(far.to_array().map(|far| if generator.odds(0.5) { 1 } else { far }));
    // Part of the way along the shorter side, so that the dungeon runs the longer way.
    let shorter = usize::from(size.x >= size.y);
    corner[shorter] = generator.whole(1..=far[shorter]);
    let mut plots = vec![IRect::from_corners(corner, corner + first)];
    for (sides, cells_a_try) in rounds {
        for _ in 0..size.element_product() / cells_a_try {
            let extent = IVec2::from([(); 2].map(|()| generator.whole(sides.clone()))).min(largest);
            let corner = (size - 1 - extent).to_array().map(|far| generator.whole(1..=far)).into();
            let plot = IRect::from_corners(corner, corner + extent);
            if plots.iter().all(|other| gaps(plot, *other).max_element() >= GAP) {
                plots.push(plot);
            }
        }
    }
    if let [only] = plots[..] {
        let corner = IVec2::select(only.min.cmpeq(IVec2::ONE), far, IVec2::ONE);
        plots.push(IRect::from_corners(corner, corner + first));
    }
    plots
}

/// The cells between two plots, across and down; negative where they overlap.
pub(super) fn gaps(a: IRect, b: IRect) -> IVec2 {
    (a.min - b.max).max(b.min - a.max)
}

#[derive(Clone, Copy)]
pub(super) struct Link {
    pub ends: [usize; 2],
    /// The links before the first such join every plot without it.
    pub is_loop: bool,
}

/// The shortest links that join all the plots, and then some that make loops.
pub(super) fn link(plots: &[IRect], generator: &mut Generator) -> Vec<Link> {
    let mut pairs: Vec<(i32, [usize; 2])> = Vec::new();
    for (b, plot) in plots.iter().enumerate() {
        let apart = |other: &IRect| (plot.center() - other.center()).abs().element_sum();
        pairs.extend(plots[..b].iter().enumerate().map(|(a, other)| (apart(other), [a, b])));
    }
    pairs.sort_unstable();
    let (mut links, mut neighbours) = (Vec::new(), vec![Vec::new(); plots.len()]);
    let mut groups: Vec<usize> = (0..plots.len()).collect();
    for &(_, ends @ [a, b]) in &pairs {
        let (kept, merged) = (groups[a], groups[b]);
        if kept != merged {
            groups.iter_mut().filter(|group| **group == merged).for_each(|group| *group = kept);
            links.push(Link { ends, is_loop: false });
            neighbours[a].push(b);
            neighbours[b].push(a);
        }
    }
    let mut near = pairs[..pairs.len().min(PAIRS_A_ROOM * plots.len())].to_vec();
    near.sort_by_cached_key(|(apart, _)| apart + generator.whole(0..=6));
    // A loop round only three rooms is a last resort.
    for (hops, wanted) in [(3, plots.len().div_ceil(ROOMS_A_LOOP)), (2, 2), (1, 1)] {
        for &(_, ends @ [a, b]) in &near {
            if links.len() + 1 < plots.len() + wanted && !is_within(&neighbours, a, b, hops) {
                links.push(Link { ends, is_loop: true });
                neighbours[a].push(b);
                neighbours[b].push(a);
            }
        }
    }
    links
}

fn is_within(neighbours: &[Vec<usize>], from: usize, to: usize, hops: u8) -> bool {
    from == to
        || hops > 0
            && neighbours[from].iter().any(|next| is_within(neighbours, *next, to, hops - 1))
}
