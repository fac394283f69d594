//! Large things put in front of the map: a handout, a sheet, and the party's options.

use std::sync::Arc;

use bevy_egui::egui::{self, Align2, Galley, Rect, StrokeKind, vec2};

use super::{Hud, SMALLEST_TEXT};
use crate::{
    app::{
        playback::Playback,
        theme::{self, pictures, shapes},
        tv::Spotlight,
    },
    table::{Attachment, Handout, PlayersView, Side},
};

const PADDING: f32 = 36.0;
const CARD_WIDTH: f32 = 760.0;
const TITLE_HEIGHT: f32 = 84.0;

impl Hud<'_> {
    pub(in crate::app::tv) fn spotlight(&self, playback: &Playback, spotlight: &Spotlight) {
        let party = playback.players.figures.iter().filter(|figure| figure.side == Side::Party);
        match spotlight {
            Spotlight::Handout(handout) => {
                self.handout(handout, playback.shown.attachment(handout.picture.as_ref()))
            }
            Spotlight::Sheet(id) => {
                let shown = playback.players.figures.iter().filter(|figure| figure.id == *id);
                for figure in shown {
                    let lists = [&figure.facts[..], &figure.abilities];
                    if figure.side == Side::Party
                        || self.placard(&figure.name, &lists.concat()).is_none()
                    {
                        self.table(&figure.name, lists);
                    }
                }
            }
            Spotlight::Options => {
                for hero in party.filter(|hero| hero.acting) {
                    let points = hero
                        .gauges
                        .iter()
                        .skip(1)
                        .map(|gauge| format!("  ·  {} {}", gauge.now, gauge.label));
                    let actions =
                        playback.players.options.iter().filter(|o| {
                            o.usable && matches!(o.role, crate::table::Role::Action(_))
                        });
                    let actions: Vec<_> =
                        actions.map(|option| (option.label.clone(), option.hint.clone())).collect();
                    self.table(
                        &format!("{}{}", hero.name, points.collect::<String>()),
                        [&actions, &hero.abilities],
                    );
                }
            }
        }
    }

    /// Covers the screen, and returns the space under the title.
    fn board(&self, title: &str) -> Rect {
        self.painter.rect_filled(self.page.expand(2.0), 0, theme::VOID);
        self.panel(self.safe, title)
    }

    fn panel(&self, rect: Rect, title: &str) -> Rect {
        self.painter.rect_filled(rect, 20.0 * self.unit, theme::PANEL);
        let inside = rect.shrink(PADDING * self.unit);
        shapes::clipped_text(
            self.painter,
            inside.min,
            Align2::LEFT_TOP,
            title,
            self.font(theme::bold, 48.0),
            theme::ACCENT,
            inside.width(),
        );
        inside.with_min_y(
            inside.top() + if title.is_empty() { 0.0 } else { TITLE_HEIGHT * self.unit },
        )
    }

    fn handout(&self, handout: &Handout, picture: Option<Attachment>) {
        let mut space = self.board(&handout.title);
        if let Some(texture) =
            picture.and_then(|picture| pictures::texture(self.painter.ctx(), &picture))
        {
            let share = if handout.text.is_empty() { 1.0 } else { 0.55 };
            let (frame, rest) = space.split_left_right_at_fraction(share);
            pictures::fitted(self.painter, frame, &texture);
            space = rest.with_min_x(rest.left() + PADDING * self.unit);
        }
        // The largest type in which it all fits.
        let set = |size| {
            self.painter.layout(
                handout.text.clone(),
                self.font(theme::regular, size),
                theme::TEXT,
                space.width().max(1.0),
            )
        };
        let is_bare = handout.title.is_empty() && handout.picture.is_none();
        let sizes = [72.0, 60.0, 48.0, 40.0, 34.0].into_iter().skip(if is_bare { 0 } else { 2 });
        let fitting = sizes.map(set).find(|text| text.size().y <= space.height());
        let align =
            if is_bare && fitting.is_some() { Align2::CENTER_CENTER } else { Align2::LEFT_TOP };
        let text = fitting.unwrap_or_else(|| set(SMALLEST_TEXT));
        self.painter.galley(
            align.align_size_within_rect(text.size(), space).min,
            text,
            theme::TEXT,
        );
    }

    fn rows(&self, rows: &[(String, String)], size: f32, width: f32) -> Arc<Galley> {
        let mut job = egui::text::LayoutJob::default();
        let format = |font, color| egui::TextFormat {
            line_height: Some(size * 1.5 * self.unit),
            ..egui::TextFormat::simple(self.font(font, size), color)
        };
        for (label, text) in rows {
            job.append(label, 0.0, format(theme::bold, theme::TEXT));
            job.append(&format!("  {text}\n"), 0.0, format(theme::regular, theme::MUTED));
        }
        job.wrap.max_width = width;
        self.painter.layout_job(job)
    }

    /// A list that leaves the map in view. `None` if it is too long for that.
    fn placard(&self, title: &str, rows: &[(String, String)]) -> Option<()> {
        let (width, margin) =
            ((CARD_WIDTH * self.unit).min(self.safe.width()), 2.0 * PADDING * self.unit);
        let unknown = [("Nothing is known yet.".to_owned(), String::new())];
        let text = self.rows(if rows.is_empty() { &unknown } else { rows }, 33.0, width - margin);
        let size = vec2(width, text.size().y + TITLE_HEIGHT * self.unit + margin / 2.0);
        let rect = Some(Align2::CENTER_TOP.align_size_within_rect(size, self.safe))
            .filter(|_| size.y <= self.safe.height())?;
        self.painter.galley(self.panel(rect, title).min, text, theme::TEXT);
        Some(())
    }

    /// Two lists of labels and texts, side by side on a wide screen.
    fn table(&self, title: &str, lists: [&[(String, String)]; 2]) {
        let (space, gap) = (self.board(title), PADDING * self.unit);
        let wide = space.width() > space.height();
        let width = if wide { (space.width() - gap) / 2.0 } else { space.width() };
        let set = |size: f32| lists.map(|rows| self.rows(rows, size, width));
        let stacked =
            |first: f32, second: f32| if wide { first.max(second) } else { first + second };
        let fitting = [38.0, 33.0]
            .into_iter()
            .map(set)
            .find(|[a, b]| stacked(a.size().y, b.size().y) <= space.height());
        let [first, second] = fitting.unwrap_or_else(|| set(SMALLEST_TEXT));
        let beside = if wide { vec2(width + gap, 0.0) } else { vec2(0.0, first.size().y) };
        self.painter.galley(space.min, first, theme::TEXT);
        self.painter.galley(space.min + beside, second, theme::TEXT);
    }

    /// The party's choices in rows above its cards, with the one that the gamepad points at.
    pub(in crate::app::tv) fn options(&self, view: &PlayersView, highlighted: usize) {
        let (unit, font) = (self.unit, self.font(theme::regular, SMALLEST_TEXT));
        let (height, gap) = (52.0 * unit, 10.0 * unit);
        let (mut chips, mut at) = (Vec::new(), egui::Vec2::ZERO);
        for option in &view.options {
            let width = self
                .painter
                .layout_no_wrap(option.label.clone(), font.clone(), theme::TEXT)
                .size()
                .x
                + 32.0 * unit;
            if at.x + width > self.safe.width() {
                at = vec2(0.0, at.y + height + gap);
            }
            chips.push(Rect::from_min_size(at.to_pos2(), vec2(width, height)));
            at.x += width + gap;
        }
        let corner = vec2(self.safe.left(), self.clear_area(view).bottom() - at.y - height);
        for (index, (option, chip)) in view.options.iter().zip(chips).enumerate() {
            let chip = chip.translate(corner);
            let (fill, ink) = if index == highlighted {
                (theme::ACCENT, theme::VOID)
            } else {
                (theme::RAISED, theme::TEXT)
            };
            let edge = (if option.on { 3.0 * unit } else { 0.0 }, theme::ACCENT);
            self.painter.rect(chip, 12.0 * unit, fill, edge, StrokeKind::Inside);
            self.painter.text(
                chip.center(),
                Align2::CENTER_CENTER,
                &option.label,
                font.clone(),
                if option.usable { ink } else { theme::FAINT },
            );
        }
        if let Some(hint) = view.options[highlighted].hint.lines().next() {
            shapes::pill(
                self.painter,
                corner.to_pos2() - vec2(0.0, gap),
                Align2::LEFT_BOTTOM,
                hint,
                font,
                theme::TEXT,
            );
        }
    }
}
