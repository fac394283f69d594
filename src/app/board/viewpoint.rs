//! Which part of the map a window shows.

use std::f32::consts::FRAC_PI_2;

use bevy::{camera::CameraUpdateSystems, prelude::*};
use bevy_egui::{EguiContext, EguiPostUpdateSet, egui};

const CELL_IN_POINTS: std::ops::RangeInclusive<f32> = 0.5..=600.0;

pub(super) fn plugin(app: &mut App) {
    // Panels move the viewpoint, so the camera follows them within the same frame.
    app.add_systems(
        PostUpdate,
        aim.after(EguiPostUpdateSet::EndPass)
            .before(CameraUpdateSystems)
            .before(TransformSystems::Propagate),
    );
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Viewpoint {
    /// The point on the screen where the map's top-left corner is.
    pub origin: egui::Pos2,
    pub cell_in_points: f32,
    /// Quarter turns clockwise.
    pub turns: u8,
}

impl Default for Viewpoint {
    fn default() -> Self {
        Self { origin: egui::Pos2::ZERO, cell_in_points: 48.0, turns: 0 }
    }
}

/// `offset` after this many quarter turns clockwise on the screen.
pub fn turned(offset: egui::Vec2, turns: u8) -> egui::Vec2 {
    (0..turns % 4).fold(offset, |offset, _| egui::vec2(-offset.y, offset.x))
}

impl Viewpoint {
    /// Shows all of `cells` in the middle of `area`, with cells no larger than `largest`.
    pub fn fitting(cells: Rect, area: egui::Rect, largest: f32, turns: u8) -> Self {
        let size = turned(egui::vec2(cells.width(), cells.height()), turns).abs();
        Self::centred(
            cells.center(),
            area.center(),
            (area.size() / size).min_elem().min(largest),
            turns,
        )
    }

    pub fn centred(pos_in_cells: Vec2, on: egui::Pos2, cell_in_points: f32, turns: u8) -> Self {
        let cell_in_points = cell_in_points.clamp(*CELL_IN_POINTS.start(), *CELL_IN_POINTS.end());
        let offset = turned(egui::vec2(pos_in_cells.x, pos_in_cells.y), turns) * cell_in_points;
        Self { origin: on - offset, cell_in_points, turns: turns % 4 }
    }

    pub fn zoomed(self, factor: f32, around: egui::Pos2) -> Self {
        Self::centred(
            self.map_from_screen(around),
            around,
            self.cell_in_points * factor,
            self.turns,
        )
    }

    pub fn screen_from_map(self, pos_in_cells: Vec2) -> egui::Pos2 {
        self.origin
            + turned(egui::vec2(pos_in_cells.x, pos_in_cells.y), self.turns) * self.cell_in_points
    }

    pub fn map_from_screen(self, point: egui::Pos2) -> Vec2 {
        let offset = turned(point - self.origin, 4 - self.turns) / self.cell_in_points;
        Vec2::new(offset.x, offset.y)
    }

    /// The cells that this part of the screen shows.
    pub fn cells_in(self, area: egui::Rect) -> Rect {
        Rect::from_corners(self.map_from_screen(area.min), self.map_from_screen(area.max))
    }
}

/// Bevy's y is up, so a cell at (x, y) is at (x, -y) in its world.
fn aim(cameras: Query<(&Viewpoint, &Camera, &mut EguiContext, &mut Transform)>) {
    for (viewpoint, camera, mut context, mut transform) in cameras {
        let zoom = context.get_mut().zoom_factor();
        let middle = camera.logical_viewport_size().unwrap_or_default() / 2.0 / zoom;
        let centre = viewpoint.map_from_screen(egui::pos2(middle.x, middle.y));
        transform.set_if_neq(Transform {
            translation: Vec3::new(centre.x, -centre.y, 0.0),
            rotation: Quat::from_rotation_z(FRAC_PI_2 * f32::from(viewpoint.turns)),
            scale: Vec2::splat((viewpoint.cell_in_points * zoom).recip()).extend(1.0),
        });
    }
}
