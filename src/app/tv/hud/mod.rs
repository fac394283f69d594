//! The TV's writing: whose turn it is, the clocks, and a card for each hero.

mod card;
mod foes;
mod spotlight;
mod tale;

use bevy_egui::egui::{Align2, FontId, Painter, Rect, Vec2, pos2, vec2};

use crate::{
    app::theme::{self, shapes},
    table::{Figure, PlayersView, Side},
};

/// The smallest writing that can be read from three metres.
pub(super) const SMALLEST_TEXT: f32 = 28.0;
const CARD: Vec2 = vec2(420.0, 138.0);
const GAP: f32 = 16.0;
const NARROWEST_CARD: f32 = 330.0;
const MOST_CARDS: usize = 10;
const HEADING_HEIGHT: f32 = 76.0;
/// Kept free at the right for dice.
const TRAY_WIDTH: f32 = 340.0;

pub(super) struct Hud<'a> {
    pub(super) painter: &'a Painter,
    /// The screen, turned to face the players.
    pub(super) page: Rect,
    /// Whether the GM wants the panels at all.
    pub(super) shown: bool,
    /// The screen without its margin.
    pub(super) safe: Rect,
    /// Points to one pixel of the design.
    pub(super) unit: f32,
}

fn party(view: &PlayersView) -> Vec<&Figure> {
    in_turn_order(view.figures.iter().filter(|figure| figure.side == Side::Party).take(MOST_CARDS))
}

fn in_turn_order<'a>(figures: impl Iterator<Item = &'a Figure>) -> Vec<&'a Figure> {
    let mut figures: Vec<_> = figures.collect();
    figures.sort_by_key(|figure| figure.bearing.place.unwrap_or(u16::MAX));
    figures
}

impl Hud<'_> {
    fn card_rows(&self, view: &PlayersView) -> usize {
        party(view)
            .len()
            .div_ceil(((self.safe.width() / (NARROWEST_CARD * self.unit)) as usize).max(1))
    }

    /// The part of the screen that nothing here covers.
    pub(super) fn clear_area(&self, view: &PlayersView) -> Rect {
        if !self.shown {
            return self.safe;
        }
        // Only a conflict or a journey is worth making room at the sides for, and a narrow screen has none for dice.
        let tray = if self.safe.width() > self.safe.height() { TRAY_WIDTH } else { 0.0 };
        let sides = match &view.world {
            Some(world) => {
                [world.tale.as_ref().filter(|_| tray > 0.0).map_or(0.0, |_| tale::WIDTH), tray]
            }
            None if foes::listed(view).is_empty() => [0.0; 2],
            None => [foes::WIDTH, tray],
        };
        let below = self.card_rows(view) as f32 * (CARD.y + GAP);
        Rect::from_min_max(
            self.safe.min + vec2(sides[0], HEADING_HEIGHT) * self.unit,
            self.safe.max - vec2(sides[1], below) * self.unit,
        )
    }

    /// The side of the screen that a tale of the road lies on.
    pub(super) fn beneath_tale(&self) -> Rect {
        self.page.with_max_x(self.safe.left() + tale::WIDTH * self.unit)
    }

    pub(super) fn paint(&self, view: &PlayersView) {
        self.alarm(view);
        if let Some(tale) = view.world.as_ref().and_then(|world| world.tale.as_ref()) {
            self.tale(
                tale,
                self.clear_area(view)
                    .with_min_x(self.safe.left())
                    .shrink2(vec2(0.0, GAP * self.unit)),
            );
        }
        if !self.shown {
            return;
        }
        self.heading(view);
        self.foes(view);
        self.clocks(view);
        let party = party(view);
        let per_row = party.len().div_ceil(self.card_rows(view).max(1)).max(1);
        let gap = GAP * self.unit;
        let width = (CARD.x * self.unit).min((self.safe.width() + gap) / per_row as f32 - gap);
        let size = vec2(width, CARD.y * self.unit);
        for (row, figures) in party.chunks(per_row).rev().enumerate() {
            let left = self.safe.center().x - (figures.len() as f32 * (width + gap) - gap) / 2.0;
            let top = self.safe.bottom() - size.y - row as f32 * (size.y + gap);
            for (column, figure) in figures.iter().enumerate() {
                self.card(
                    Rect::from_min_size(pos2(left + column as f32 * (width + gap), top), size),
                    figure,
                );
            }
        }
    }

    fn font(&self, make: fn(f32) -> FontId, size: f32) -> FontId {
        make(size * self.unit)
    }

    fn width_of(&self, text: &str, font: &FontId) -> f32 {
        self.painter.layout_no_wrap(text.into(), font.clone(), theme::TEXT).size().x
    }

    /// Paints `contents` on a dark plate of whatever size they turn out to need.
    fn on_plate(&self, contents: impl FnOnce() -> Rect) {
        let plate = self.painter.add(bevy_egui::egui::Shape::Noop);
        let rect = contents().expand2(vec2(20.0, 6.0) * self.unit);
        self.painter.set(
            plate,
            bevy_egui::egui::epaint::RectShape::filled(rect, 16.0 * self.unit, theme::VOID),
        );
    }

    fn heading(&self, view: &PlayersView) {
        let acting = view.figures.iter().find(|figure| figure.acting);
        let turn = acting
            .map(|it| format!("{}{}", it.name, if view.rolling { " rolls" } else { "'s turn" }));
        let (title, rest, size) = match (&view.world, &view.stage) {
            (Some(world), _) => (&world.heading, turn.or(Some(world.day.clone())), 30.0),
            (None, Some(stage)) => (stage, turn, 46.0),
            (None, None) => return,
        };
        let write = |at, text: &str, font, color, share: f32| {
            shapes::clipped_text(
                self.painter,
                at,
                Align2::LEFT_CENTER,
                text,
                font,
                color,
                self.safe.width() * share,
            )
        };
        self.on_plate(|| {
            let at = self.safe.min + vec2(20.0, 37.5) * self.unit;
            let title = write(at, title, self.font(theme::bold, 46.0), theme::TEXT, 0.4);
            let at = title.right_center() + vec2(26.0 * self.unit, 0.0);
            rest.map_or(title, |rest| {
                title.union(write(at, &rest, self.font(theme::regular, size), theme::ACCENT, 0.45))
            })
        });
    }

    fn alarm(&self, view: &PlayersView) {
        let Some(alarm) = &view.alarm else { return };
        let at = self.safe.center_top() + vec2(0.0, (HEADING_HEIGHT + GAP) * self.unit);
        let (font, width) = (self.font(theme::bold, 46.0), self.safe.width() * 0.9);
        self.on_plate(|| {
            shapes::clipped_text(
                self.painter,
                at,
                Align2::CENTER_TOP,
                alarm,
                font,
                theme::FOE,
                width,
            )
        });
    }

    fn clocks(&self, view: &PlayersView) {
        let radius = 34.0 * self.unit;
        for (clock, row) in view.clocks.iter().zip(0u8..4) {
            self.on_plate(|| {
                // On a narrow screen or a journey, the heading has the top row to itself.
                let narrow = self.safe.width() < self.safe.height() || view.world.is_some();
                let down = 40.0 + 86.0 * f32::from(row + u8::from(narrow));
                let centre = self.safe.right_top() + vec2(-54.0, down) * self.unit;
                shapes::clock(self.painter, centre, radius, clock);
                let (at, font) =
                    (centre - vec2(radius * 1.5, 0.0), self.font(theme::regular, 32.0));
                let name = shapes::clipped_text(
                    self.painter,
                    at,
                    Align2::RIGHT_CENTER,
                    &clock.name,
                    font,
                    theme::TEXT,
                    400.0 * self.unit,
                );
                name.union(Rect::from_center_size(centre, Vec2::splat(2.0 * radius)))
            });
        }
    }
}
