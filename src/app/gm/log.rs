//! The log, newest first, with one card to an action.

use std::sync::Arc;

use bevy_egui::egui::{self, RichText, Ui};

use crate::{
    app::theme::{self, widgets},
    table::{Line, Weight},
};

/// For cards that are out of view, and so not laid out.
const USUAL_LINE_HEIGHT: f32 = 36.0;

pub(super) fn ui(ui: &mut Ui, log: &[Arc<Line>]) {
    if log.is_empty() {
        ui.label(widgets::muted(
            "Every roll will be worked out here, once a fight or a journey begins.",
        ));
    }
    let belongs = |above: &Arc<Line>, line: &Arc<Line>| {
        line.weight == Weight::Detail && above.weight != Weight::Chapter
    };
    let mut area = egui::ScrollArea::vertical().id_salt("log").auto_shrink(false);
    // News would go unseen in a log that was left scrolled down.
    let (id, newest) = (ui.id().with("newest"), log.last().map(|line| Arc::as_ptr(line).addr()));
    if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, newest), newest)) != newest {
        area = area.vertical_scroll_offset(0.0);
    }
    area.show(ui, |ui| {
        let mut left = log.len();
        for card in log.chunk_by(belongs).rev() {
            if ui.cursor().top() > ui.clip_rect().bottom() {
                return ui.add_space(left as f32 * USUAL_LINE_HEIGHT);
            }
            left -= card.len();
            if card[0].weight == Weight::Chapter {
                ui.vertical_centered(|ui| ui.label(widgets::caption(&card[0].text)));
                continue;
            }
            widgets::card(theme::RAISED).inner_margin(egui::Margin::symmetric(10, 6)).show(
                ui,
                |ui| {
                    ui.set_width(ui.available_width());
                    ui.spacing_mut().item_spacing.y = 1.0;
                    for line in card {
                        let (font, plain) = match line.weight {
                            Weight::Heading => (theme::bold(13.0), theme::TEXT),
                            _ => (theme::regular(13.0), theme::MUTED),
                        };
                        ui.label(
                            RichText::new(&line.text)
                                .font(font)
                                .color(theme::of_tone(line.tone, plain)),
                        );
                    }
                },
            );
        }
    });
}
