//! The foes in sight: how each is doing, and who has yet to act.

use bevy_egui::egui::{Align2, Rect, StrokeKind, vec2};

use super::{HEADING_HEIGHT, Hud, SMALLEST_TEXT, in_turn_order};
use crate::{
    app::theme::{self, icons, pips, shapes},
    named::capitalised,
    table::{Figure, PlayersView, Side},
};

pub(super) const WIDTH: f32 = 330.0;
/// Rows get lower until all the foes fit.
const ROW_HEIGHTS: std::ops::RangeInclusive<f32> = 46.0..=84.0;
const LOWEST_FOR_TWO_LINES: f32 = 66.0;

/// Listed only while there is a conflict.
pub(super) fn listed(view: &PlayersView) -> Vec<&Figure> {
    let fights = |f: &&Figure| f.turns_left.is_some() && f.condition.is_standing();
    in_turn_order(view.figures.iter().filter(|f| f.side == Side::Foes).filter(fights))
}

/// It is the end of a name that tells one foe from its fellows, so the first words go.
fn shortened(name: &str, fits: impl Fn(&str) -> bool) -> String {
    let endings = name.match_indices(' ').map(|(at, _)| capitalised(&name[at + 1..]));
    let mut all = [name.to_owned()].into_iter().chain(endings);
    all.find(|it| it.contains(char::is_alphabetic) && fits(it)).unwrap_or(name.to_owned())
}

impl Hud<'_> {
    pub(super) fn foes(&self, view: &PlayersView) {
        let (unit, mut foes) = (self.unit, listed(view));
        let top = self.safe.left_top() + vec2(0.0, (HEADING_HEIGHT + 14.0) * unit);
        let space = (self.clear_area(view).bottom() - top.y) / unit;
        let height = (space / foes.len().max(1) as f32).floor();
        let height = height.clamp(*ROW_HEIGHTS.start(), *ROW_HEIGHTS.end());
        let room = (space / height) as usize;
        let row = |index: usize| {
            Rect::from_min_size(
                top + vec2(0.0, index as f32 * height * unit),
                vec2(WIDTH, height - 6.0) * unit,
            )
        };
        if foes.len() > room {
            foes.sort_by_key(|foe| (!foe.acting, foe.turns_left == Some(0)));
            let more = format!("and {} more", foes.drain(room.saturating_sub(1)..).count());
            shapes::pill(
                self.painter,
                row(foes.len()).min,
                Align2::LEFT_TOP,
                &more,
                self.font(theme::regular, SMALLEST_TEXT),
                theme::MUTED,
            );
        }
        foes.iter().enumerate().for_each(|(index, foe)| self.foe(row(index), foe));
    }

    fn foe(&self, rect: Rect, foe: &Figure) {
        let (painter, unit) = (self.painter, self.unit);
        painter.rect(
            rect,
            12.0 * unit,
            theme::PANEL,
            (if foe.acting { 4.0 * unit } else { 0.0 }, theme::ACCENT),
            StrokeKind::Inside,
        );
        let waiting = foe.turns_left > Some(0);
        let mut words = rect.shrink2(vec2(14.0, 0.0) * unit);
        let two_lines = rect.height() >= LOWEST_FOR_TWO_LINES * unit;
        let ink = if waiting { theme::TEXT } else { theme::MUTED };
        let health = foe.gauges.first().map(|health| format!("{} {}", health.now, health.label));
        let state: Vec<&str> = health.as_deref().into_iter().chain(foe.condition.word()).collect();
        let intent = foe.bearing.intent.as_ref();
        let alone = !two_lines || (state.is_empty() && foe.marks.is_empty() && intent.is_none());
        if let Some(place) = foe.bearing.place {
            shapes::place(
                painter,
                words.left_center() + vec2(12.0 * unit, 0.0),
                18.0 * unit,
                place,
            );
            words.min.x += 40.0 * unit;
        }
        let line = |down: f32| words.left_center() + vec2(0.0, down * unit);
        let (font, room) = (self.font(theme::bold, SMALLEST_TEXT), words.width() - 28.0 * unit);
        let name = shortened(&foe.name, |name| self.width_of(name, &font) <= room);
        let at = line(if alone { 0.0 } else { -16.0 });
        shapes::clipped_text(painter, at, Align2::LEFT_CENTER, &name, font, ink, room);
        if waiting {
            icons::paint(
                painter,
                icondata_mdi::MdiRhombus,
                words.right_center()
                    - vec2(10.0, if intent.is_some() && !alone { 16.0 } else { 0.0 }) * unit,
                24.0 * unit,
                theme::ACCENT,
            );
        }
        let color = if foe.condition.word().is_some() { theme::ACCENT } else { theme::MUTED };
        if alone {
            return;
        }
        if let Some(intent) = intent {
            let (at, font) = (line(16.0), self.font(theme::regular, SMALLEST_TEXT));
            shapes::clipped_text(
                painter,
                at,
                Align2::LEFT_CENTER,
                intent,
                font,
                color,
                words.width(),
            );
            return;
        }
        let gauges = pips::of(&foe.gauges);
        let state = if gauges.is_empty() {
            let font = self.font(theme::regular, SMALLEST_TEXT);
            painter.text(line(16.0), Align2::LEFT_CENTER, state.join(" "), font, color)
        } else {
            let strip = Rect::from_min_size(line(9.0), vec2(words.width() * 0.65, 16.0 * unit));
            pips::line(painter, strip, &gauges, foe.condition)
        };
        for (mark, place) in foe.marks.iter().zip(0u8..) {
            let at = state.right_center() + vec2((22.0 + 34.0 * f32::from(place)) * unit, 0.0);
            if at.x < words.right() - 30.0 * unit {
                shapes::mark(painter, at, 15.0 * unit, mark);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_name_keeps_its_end_and_never_becomes_a_bare_number() {
        let within = |most| shortened("Goblin archer 12", |name| name.len() <= most);
        assert_eq!([16, 15, 8].map(within), ["Goblin archer 12", "Archer 12", "Goblin archer 12"]);
    }
}
