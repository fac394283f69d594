//! Where the TV looks, and how large a cell is on it.

use bevy::math::{Rect, UVec2, Vec2};
use bevy_egui::egui;

use crate::{
    app::{
        board::{Viewpoint, turned},
        settings::Calibration,
    },
    map::bounds_of,
    table::{PlayersView, Side, TvView},
};

/// As a share of the screen's height.
const LARGEST_FITTED_CELL: f32 = 96.0 / 1080.0;
/// How much map is shown around the creatures, in cells.
const ELBOW_ROOM: f32 = 2.5;

/// The part of the map that a screen shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub cells: Rect,
    /// A cell's size as a share of the screen's height.
    pub cell: f32,
}

impl Frame {
    /// The setting that keeps the TV on this frame, moved by `cells`.
    pub fn locked(self, setting: TvView, by_cells: Vec2) -> TvView {
        match setting {
            // Miniatures stay in their squares only if the map moves by whole ones.
            TvView::Locked { centre, cell } => {
                TvView::Locked { centre: centre + by_cells.round(), cell }
            }
            _ => TvView::Locked { centre: self.cells.center() + by_cells, cell: self.cell },
        }
    }
}

impl Calibration {
    /// Pixels to an inch on a screen of this resolution, if squares are to be true inches.
    pub fn inch_in_pixels(&self, resolution: UVec2) -> Option<f32> {
        let nominal = resolution.as_vec2().length() / self.diagonal_in_inches.max(1.0);
        self.true_inch.then_some(nominal * (1.0 + self.fine_percent / 100.0))
    }
}

pub(super) struct Lens {
    pub(super) centre: egui::Pos2,
    /// The part of the screen that no panel covers.
    pub(super) clear: egui::Rect,
    /// The real screen's height, whichever way the panels face.
    pub(super) height: f32,
    /// An inch in points, if cells must be that size.
    pub(super) inch: Option<f32>,
    pub(super) turns: u8,
}

impl Lens {
    pub(super) fn aim(&self, view: &PlayersView, gm_view: Option<Rect>) -> Viewpoint {
        let (cells, largest) = match (view.ground.tv, gm_view) {
            (TvView::Locked { centre, cell }, _) => {
                return Viewpoint::centred(
                    centre,
                    self.centre,
                    self.inch.unwrap_or(cell * self.height),
                    self.turns,
                );
            }
            (TvView::FollowGm, Some(cells)) => (cells, f32::INFINITY),
            _ => (of_interest(view), LARGEST_FITTED_CELL * self.height),
        };
        match self.inch {
            Some(inch) => {
                let fits =
                    Viewpoint::fitting(cells, self.clear, inch, self.turns).cell_in_points >= inch;
                let room = turned(self.clear.size() / inch, self.turns).abs();
                let places = |side: Option<Side>| {
                    let own =
                        view.figures.iter().filter(|it| side.is_none_or(|side| it.side == side));
                    bounds_of(own.map(|figure| figure.pos_in_cells))
                };
                let centre = match places(Some(Side::Party)).zip(places(None)) {
                    Some((party, all)) if !fits && view.ground.tv == TvView::FollowParty => {
                        keeping(party, all.center(), Vec2::new(room.x, room.y))
                    }
                    _ => cells.center(),
                };
                Viewpoint::centred(centre, self.clear.center(), inch, self.turns)
            }
            None => Viewpoint::fitting(cells, self.clear, largest, self.turns),
        }
    }
}

/// The centre nearest to the wanted one for a view of this size that loses none of the party.
fn keeping(party: Rect, wanted: Vec2, size: Vec2) -> Vec2 {
    let slack = ((size - party.size()) / 2.0 - 1.0).max(Vec2::ZERO);
    wanted.clamp(party.center() - slack, party.center() + slack)
}

/// The creatures with some room around them; with none, or with fog lifted by hand, what is known.
fn of_interest(view: &PlayersView) -> Rect {
    let (raster, ground) = (view.ground.shroud.vision.raster, &view.ground);
    let creatures = bounds_of(view.figures.iter().map(|figure| figure.pos_in_cells))
        .map(|all| all.inflate(ELBOW_ROOM));
    let known = || {
        let ends = raster
            .runs(&ground.shroud.explored)
            .flat_map(|(row, run)| [run.start, run.end].map(|x| UVec2::new(x, row)));
        bounds_of(ends.map(|dot| dot.as_vec2() / raster.dots_per_cell))
            .map(|known| known.inflate(0.5))
    };
    creatures
        .filter(|_| !ground.fog_by_hand)
        .or_else(known)
        .unwrap_or(Rect::from_corners(Vec2::ZERO, ground.size))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_inch_on_a_55_inch_4k_screen_is_80_1_pixels() {
        let inch = |fine_percent| {
            let calibration =
                Calibration { true_inch: true, diagonal_in_inches: 55.0, fine_percent };
            (calibration.inch_in_pixels(UVec2::new(3840, 2160)).unwrap() * 10.0).round() / 10.0
        };
        assert_eq!([inch(0.0), inch(1.0)], [80.1, 80.9]);
    }

    #[test]
    fn inch_squares_lean_towards_the_foes_as_far_as_the_party_stays_in_view() {
        let (party, size) = (Rect::new(0.0, 0.0, 2.0, 10.0), Vec2::new(12.0, 8.0));
        let centre = |x| keeping(party, Vec2::new(x, 9.0), size);
        assert_eq!([centre(4.0), centre(30.0)], [Vec2::new(4.0, 5.0), Vec2::new(5.0, 5.0)]);
    }

    #[test]
    fn a_locked_view_moves_only_by_whole_squares() {
        let frame = Frame { cells: Rect::new(0.0, 0.0, 10.5, 6.0), cell: 0.1 };
        let locked = frame.locked(TvView::FollowParty, Vec2::ZERO);
        assert_eq!(
            frame.locked(locked, Vec2::new(1.3, -0.4)),
            TvView::Locked { centre: Vec2::new(6.25, 3.0), cell: 0.1 }
        );
    }
}
