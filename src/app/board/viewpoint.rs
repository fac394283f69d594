//! Which part of the map a window shows.

use bevy::{camera::CameraUpdateSystems, prelude::*};
use bevy_egui::{EguiPostUpdateSet, egui};

const CELL_IN_POINTS: std::ops::RangeInclusive<f32> = 0.5..=400.0;

pub(super) fn plugin(app: &mut App) {
    // Panels move the viewpoint, so the camera follows them within the same frame.
    app.add_systems(
        PostUpdate,
        aim.after(EguiPostUpdateSet::EndPass)
            .before(CameraUpdateSystems)
            .before(TransformSystems::Propagate),
    );
}

#[derive(Component, Clone, Copy, PartialEq)]
pub struct Viewpoint {
    /// The point on the screen where the map's top-left corner is.
    pub origin: egui::Pos2,
    pub cell_in_points: f32,
}

impl Default for Viewpoint {
    fn default() -> Self {
        Self { origin: egui::Pos2::ZERO, cell_in_points: 48.0 }
    }
}

impl Viewpoint {
    /// Shows all of `cells` in the middle of `area`, with cells no larger than `largest`.
    pub fn fitting(cells: Rect, area: egui::Rect, largest: f32) -> Self {
        let scale = (area.width() / cells.width()).min(area.height() / cells.height()).min(largest);
        Self::centred(cells.center(), area.center(), scale)
    }

    pub fn centred(pos_in_cells: Vec2, on: egui::Pos2, cell_in_points: f32) -> Self {
        let cell_in_points = cell_in_points.clamp(*CELL_IN_POINTS.start(), *CELL_IN_POINTS.end());
        Self {
            origin: on - egui::vec2(pos_in_cells.x, pos_in_cells.y) * cell_in_points,
            cell_in_points,
        }
    }

    pub fn zoomed(self, factor: f32, around: egui::Pos2) -> Self {
        Self::centred(self.map_from_screen(around), around, self.cell_in_points * factor)
    }

    pub fn screen_from_map(self, pos_in_cells: Vec2) -> egui::Pos2 {
        self.origin + egui::vec2(pos_in_cells.x, pos_in_cells.y) * self.cell_in_points
    }

    pub fn map_from_screen(self, point: egui::Pos2) -> Vec2 {
        Vec2::new(point.x - self.origin.x, point.y - self.origin.y) / self.cell_in_points
    }
}

/// Bevy's y is up, so a cell at (x, y) is at (x, -y) in its world.
fn aim(cameras: Query<(&Viewpoint, &Camera, &mut Transform)>) {
    for (viewpoint, camera, mut transform) in cameras {
        let middle = camera.logical_viewport_size().unwrap_or_default() / 2.0;
        let centre = viewpoint.map_from_screen(egui::pos2(middle.x, middle.y));
        let scale = Vec2::splat(viewpoint.cell_in_points.recip()).extend(1.0);
        transform.set_if_neq(Transform::from_xyz(centre.x, -centre.y, 0.0).with_scale(scale));
    }
}
