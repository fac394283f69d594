//! Messages for the GM. Good news goes by itself; trouble stays until it is dismissed or play moves on.

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiPrimaryContextPass, PrimaryEguiContext, egui};

use super::{
    Screen,
    theme::{self, icons, widgets},
    tv::is_mirroring,
};

const SECONDS_FOR_NEWS: f64 = 12.0;
const TALLEST: f32 = 160.0;
const MOST_SHOWN: usize = 3;
const MOST_WARNINGS: usize = 6;

pub(super) fn plugin(app: &mut App) {
    // A notice can name a secret, so it waits while the window shows the players' view.
    app.init_resource::<Notices>()
        .add_systems(EguiPrimaryContextPass, show.in_set(ShowNotices).run_if(not(is_mirroring)));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct ShowNotices;

#[derive(Resource, Default)]
pub struct Notices {
    shown: Vec<Notice>,
    /// The height at the foot of the right panel that they keep off, in this frame.
    pub(super) kept_free: f32,
}

struct Notice {
    message: String,
    is_trouble: bool,
    /// On the clock of the window.
    since: Option<f64>,
}

impl Notices {
    pub fn warn(&mut self, message: impl ToString) {
        self.post(message.to_string(), true);
    }

    pub fn tell(&mut self, message: String) {
        self.shown.retain(|shown| shown.is_trouble);
        self.post(message, false);
    }

    /// What some work came to, and what it had to leave out.
    pub fn report(&mut self, news: Option<String>, warnings: &[String]) {
        if !warnings.is_empty() {
            let (first, rest) = warnings.split_at(warnings.len().min(MOST_WARNINGS));
            let more = (!rest.is_empty()).then(|| format!("\nAnd {} more.", rest.len()));
            self.warn(first.join("\n") + &more.unwrap_or_default());
        }
        news.into_iter().for_each(|news| self.tell(news));
    }

    fn post(&mut self, message: String, is_trouble: bool) {
        self.forget(&message);
        self.shown.insert(0, Notice { message, is_trouble, since: None });
        self.shown.truncate(MOST_SHOWN);
    }

    pub fn forget(&mut self, message: &str) {
        self.shown.retain(|shown| shown.message != message);
    }

    pub fn clear(&mut self) {
        self.shown.clear();
    }
}

fn show(
    mut context: Single<&mut EguiContext, With<PrimaryEguiContext>>,
    mut notices: ResMut<Notices>,
    screen: Res<State<Screen>>,
) {
    let room = std::mem::take(&mut notices.kept_free);
    let Some(ctx) = theme::ready(&mut context).filter(|_| !notices.shown.is_empty()) else {
        return;
    };
    let area = egui::Area::new("notices".into()).order(egui::Order::Foreground);
    // At the table they lie over the foot of the right panel, and leave the map and its buttons free.
    let (corner, offset, width) = match screen.get() {
        Screen::Table => (egui::Align2::RIGHT_BOTTOM, [-6.0, -54.0 - room], 232.0),
        _ => (egui::Align2::CENTER_TOP, [0.0, 90.0], 480.0),
    };
    area.anchor(corner, offset).show(&ctx, |ui| {
        notices.shown.retain_mut(|Notice { message, is_trouble, since }| {
            let now = ctx.input(|input| input.time);
            let left = *since.get_or_insert(now) + SECONDS_FOR_NEWS - now;
            if !*is_trouble && left <= 0.0 {
                return false;
            } else if !*is_trouble {
                ctx.request_repaint_after_secs(left as f32);
            }
            let (glyph, ink) = if *is_trouble {
                (icondata_mdi::MdiAlertCircle, theme::FOE)
            } else {
                (icondata_mdi::MdiCheckCircle, theme::HEALTH)
            };
            let card = widgets::card(theme::RAISED).stroke((1.0, ink));
            let dismissed = card.show(ui, |ui| {
                ui.horizontal_top(|ui| {
                    ui.vertical(|ui| {
                        ui.set_width(width);
                        let words = egui::ScrollArea::vertical().id_salt(&*message);
                        // The font draws a backtick as an accent on the next letter.
                        let text = egui::RichText::new(message.replace('`', "\"")).size(13.0);
                        let words = words.max_height(TALLEST).min_scrolled_height(TALLEST);
                        words.show(ui, |ui| ui.label(text));
                    });
                    let marks = ui.vertical(|ui| {
                        ui.set_width(24.0);
                        let close = widgets::icon_button(ui, icondata_mdi::MdiClose, "Dismiss");
                        ui.add(icons::image(ui.ctx(), glyph, 22.0).tint(ink));
                        close.clicked()
                    });
                    marks.inner
                })
            });
            !dismissed.inner.inner
        });
    });
}
