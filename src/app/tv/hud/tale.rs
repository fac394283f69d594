//! A danger or a discovery, told beside the world map.

use bevy_egui::egui::{self, Align2, Rect, StrokeKind, vec2};

use super::{Hud, SMALLEST_TEXT};
use crate::{app::theme, table::Tale, travel::Omen};

/// With the gap that parts it from the map.
pub(super) const WIDTH: f32 = 620.0;
const PADDING: f32 = 28.0;

impl Hud<'_> {
    /// At the left of `area`, in the largest type that fits.
    pub(super) fn tale(&self, tale: &Tale, area: Rect) {
        let ink = if tale.omen == Omen::Danger { theme::FOE } else { theme::HEALTH };
        let (padding, width) =
            (PADDING * self.unit, ((WIDTH - 20.0) * self.unit).min(area.width()));
        let set = |size: f32| {
            let mut job = egui::text::LayoutJob::default();
            let parts = [
                (tale.omen.name().to_uppercase(), self.font(theme::bold, SMALLEST_TEXT), ink),
                (tale.name.clone(), self.font(theme::bold, size + 10.0), theme::TEXT),
                (tale.text.clone(), self.font(theme::regular, size), theme::TEXT),
                (tale.upshot.clone(), self.font(theme::bold, size), theme::ACCENT),
            ];
            for (text, font, color) in parts.into_iter().filter(|(text, ..)| !text.is_empty()) {
                if !job.is_empty() {
                    job.append(
                        "\n\n",
                        0.0,
                        egui::TextFormat::simple(self.font(theme::regular, 8.0), color),
                    );
                }
                job.append(&text, 0.0, egui::TextFormat::simple(font, color));
            }
            job.wrap.max_width = width - 2.0 * padding;
            self.painter.layout_job(job)
        };
        let fitting = [36.0, 32.0]
            .into_iter()
            .map(set)
            .find(|it| it.size().y + 2.0 * padding <= area.height());
        let text = fitting.unwrap_or_else(|| set(SMALLEST_TEXT));
        let size = vec2(width, (text.size().y + 2.0 * padding).min(area.height()));
        let card = Align2::LEFT_CENTER.align_size_within_rect(size, area);
        self.painter.rect(
            card,
            20.0 * self.unit,
            theme::PANEL,
            (3.0 * self.unit, ink),
            StrokeKind::Inside,
        );
        self.painter.with_clip_rect(card).galley(card.shrink(padding).min, text, theme::TEXT);
    }
}
