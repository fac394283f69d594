//! The surface that markings are painted on, with its cells, square or hexagonal.

use bevy::math::Vec2;
use bevy_egui::egui::{self, Color32, Mesh, Painter, Pos2, Rect};

use super::Viewpoint;
use crate::{
    map::{Grid, Segment},
    table::Scale,
};

/// What a window draws the map's markings on.
#[derive(Clone, Copy)]
pub struct Canvas<'a> {
    pub painter: &'a Painter,
    pub viewpoint: Viewpoint,
    /// Where a label would lie under no panel.
    pub uncovered: Rect,
    pub grid: Grid,
    /// The map's size, in cells.
    pub size: Vec2,
    pub scale: Scale,
    /// The size of the smallest writing.
    pub text: f32,
}

impl Canvas<'_> {
    pub fn at(&self, pos_in_cells: Vec2) -> Pos2 {
        self.viewpoint.screen_from_map(pos_in_cells)
    }

    pub fn cell(&self) -> f32 {
        self.viewpoint.cell_in_points
    }

    pub(super) fn shows(&self, centre: Vec2) -> bool {
        self.painter.clip_rect().expand(2.0 * self.cell()).contains(self.at(centre))
    }

    /// Each side of the cell around `centre`, with the middle of the cell beyond it.
    pub(super) fn sides(&self, centre: Vec2) -> impl Iterator<Item = (Segment, Vec2)> + use<> {
        Segment::around(&self.grid.corners(centre))
            .into_iter()
            .map(move |side| (side, 2.0 * side.middle() - centre))
    }

    /// A mesh has no soft edge, so cells that are filled into one leave no seams.
    pub(super) fn fill(&self, mesh: &mut Mesh, centre: Vec2, color: Color32) {
        let first = mesh.vertices.len() as u32;
        for corner in self.grid.corners(centre) {
            mesh.colored_vertex(self.at(corner), color);
        }
        for corner in first + 2..mesh.vertices.len() as u32 {
            mesh.add_triangle(first, corner - 1, corner);
        }
    }

    pub(super) fn line(&self, Segment(from, to): Segment, stroke: impl Into<egui::Stroke>) {
        self.painter.line_segment([self.at(from), self.at(to)], stroke);
    }
}
