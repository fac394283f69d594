//! One hero's card.

use bevy_egui::egui::{Align2, Rect, StrokeKind, Vec2, vec2};

use super::{Hud, SMALLEST_TEXT};
use crate::{
    app::theme::{self, pips, shapes},
    table::{Figure, GaugeKind, Mark},
};

/// How far down a card's writing its first two gauges are, and how high.
const BARS: [(f32, f32); 2] = [(50.0, 15.0), (71.0, 10.0)];
const PIP_ROWS: [(f32, f32); 2] = [(44.0, 20.0), (67.0, 20.0)];

impl Hud<'_> {
    pub(super) fn card(&self, rect: Rect, figure: &Figure) {
        let (painter, unit) = (self.painter, self.unit);
        let standing = figure.condition.is_standing();
        painter.rect_filled(rect, 16.0 * unit, theme::PANEL);
        if figure.acting {
            painter.rect_stroke(rect, 16.0 * unit, (4.0 * unit, theme::ACCENT), StrokeKind::Inside);
        }
        let roomy = rect.width() > 380.0 * unit;
        // On a narrow card the portrait sits high, and the last line runs under it.
        let (radius, centre, down) = if roomy { (44.0, 62.0, 69.0) } else { (28.0, 42.0, 46.0) };
        let face = rect.min + vec2(centre, down) * unit;
        shapes::likeness(painter, face, radius * unit, figure, standing);
        if let Some(place) = figure.bearing.place {
            shapes::place(painter, face + vec2(-0.6, 1.0) * radius * unit, 18.0 * unit, place);
        }
        if standing && figure.turns_left > Some(0) {
            theme::icons::paint(
                painter,
                icondata_mdi::MdiRhombus,
                rect.min + Vec2::splat(if roomy { 20.0 } else { 15.0 } * unit),
                24.0 * unit,
                theme::ACCENT,
            );
        }
        let news =
            figure.condition.word().filter(|_| !standing).or(figure.bearing.intent.as_deref());
        // Countdowns are named on the last line, while that is free.
        let (countdowns, marks): (Vec<_>, Vec<_>) =
            figure.marks.iter().partition(|mark| mark.countdown.is_some() && news.is_none());
        for (mark, place) in marks.into_iter().zip(0u8..4) {
            shapes::mark(
                painter,
                face + Vec2::angled(-0.5 - 0.75 * f32::from(place)) * radius * unit,
                16.0 * unit,
                mark,
            );
        }

        let words = Rect::from_min_max(
            rect.min + vec2(2.0 * centre, 8.0) * unit,
            rect.max - vec2(18.0, 6.0) * unit,
        );
        let small = self.font(theme::regular, SMALLEST_TEXT);
        self.name_and_health(words, figure);
        self.gauges(words, figure);
        let left = if roomy { words.left() } else { rect.left() + 16.0 * unit };
        let last = Rect::from_x_y_ranges(
            left..=words.right() + 12.0 * unit,
            words.bottom() - 38.0 * unit..=words.bottom(),
        );
        if !countdowns.is_empty() {
            return self.countdowns(last, &countdowns);
        }
        let points = figure.gauges.iter().skip(1).filter(|gauge| !gauge.kind.has_pips());
        let points: Vec<String> =
            points.map(|gauge| format!("{} {}", gauge.now, gauge.label)).collect();
        let words = match news.or(figure.condition.word().filter(|_| points.is_empty())) {
            Some(news) => news.to_owned(),
            None => points.join("  "),
        };
        let at = last.left_bottom();
        shapes::clipped_text(
            painter,
            at,
            Align2::LEFT_BOTTOM,
            &words,
            small,
            theme::MUTED,
            last.width(),
        );
    }

    /// For want of room the gauge loses its label, and then the name its size and its later words.
    fn name_and_health(&self, words: Rect, figure: &Figure) {
        let small = self.font(theme::regular, SMALLEST_TEXT);
        let health = figure.gauges.first().filter(|gauge| !gauge.kind.has_pips());
        let [long, short] = health.map_or_else(Default::default, |health| {
            [format!("{} {}", health.now, health.label), health.now.to_string()]
        });
        let room = |health: &str| words.width() - self.width_of(health, &small) - 10.0 * self.unit;
        let (whole, first) = (&*figure.name, figure.name.split(' ').next().unwrap_or_default());
        let fuller = [(whole, 34.0, &long), (whole, 34.0, &short), (whole, SMALLEST_TEXT, &short)];
        let fits = |(name, size, health): &(&str, f32, &String)| {
            self.width_of(name, &self.font(theme::bold, *size)) <= room(health)
        };
        let (name, size, health) =
            fuller.into_iter().find(fits).unwrap_or((first, SMALLEST_TEXT, &short));
        let color = if figure.condition.word().is_some() { theme::ACCENT } else { theme::TEXT };
        let middle = vec2(0.0, 24.0 * self.unit);
        let at = words.right_top() + middle;
        self.painter.text(at, Align2::RIGHT_CENTER, health, small.clone(), color);
        let is_due = figure.condition.is_standing() && figure.turns_left != Some(0);
        let ink = if is_due { theme::TEXT } else { theme::MUTED };
        let (at, font) = (words.min + middle, self.font(theme::bold, size));
        shapes::clipped_text(self.painter, at, Align2::LEFT_CENTER, name, font, ink, room(health));
    }

    fn gauges(&self, words: Rect, figure: &Figure) {
        let strip = |(down, height): (f32, f32)| {
            let size = vec2(words.width(), height * self.unit);
            Rect::from_min_size(words.min + vec2(0.0, down * self.unit), size)
        };
        let drawn = figure.gauges.iter().filter(|gauge| gauge.kind != GaugeKind::Points);
        for (gauge, (bar, row)) in drawn.zip(BARS.into_iter().zip(PIP_ROWS)) {
            if gauge.kind.has_pips() {
                pips::line(self.painter, strip(row), &[gauge], figure.condition);
            } else {
                let color = theme::of_gauge(gauge.kind, figure.condition);
                shapes::bar(self.painter, strip(bar), gauge, color);
            }
        }
    }

    /// Each has an even share of what those before it have left of the line.
    fn countdowns(&self, mut line: Rect, marks: &[&Mark]) {
        let (radius, font) = (16.0 * self.unit, self.font(theme::regular, SMALLEST_TEXT));
        for (mark, left) in marks.iter().zip((1..=marks.len()).rev()) {
            if line.width() < 2.0 * radius {
                return;
            }
            shapes::mark(self.painter, line.left_center() + vec2(radius, 0.0), radius, mark);
            let room = line.width() / left as f32 - 2.6 * radius;
            line.min.x += 2.3 * radius;
            if room > 3.0 * radius {
                let (at, align) = (line.left_center(), Align2::LEFT_CENTER);
                let name = shapes::clipped_text(
                    self.painter,
                    at,
                    align,
                    &mark.label,
                    font.clone(),
                    theme::MUTED,
                    room,
                );
                line.min.x = name.right() + 0.6 * radius;
            }
        }
    }
}
