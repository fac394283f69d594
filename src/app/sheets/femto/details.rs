//! The full sheet: every skill with what it does, and the creature's belongings.

use bevy_egui::egui::{Sense, Ui, Vec2};

use super::Member;
use crate::{
    app::{
        sheets::form::*,
        theme::{self, icons, shapes, widgets},
    },
    rules::femto::{
        creature::Stats,
        order,
        orders::GmOrder,
        skill::{Limit, Skill, Tag},
    },
    table::Order,
};

pub(super) fn ui(ui: &mut Ui, who: Member, orders: &mut Vec<Order>) {
    let stats = who.sheet.stats();
    // The scroll bar would lie over the buttons.
    ui.set_max_width(ui.available_width() - 8.0);
    if !stats.skills.0.is_empty() {
        section_ui(ui, "Skills", None);
    }
    for learned in &stats.skills.0 {
        let skill = &*learned.skill;
        skill_ui(ui, stats, &learned.title(), skill, |ui| {
            let is_spent = stats.recharge(skill) > 0 || stats.tally.used.contains_key(&skill.name);
            if is_spent && chip_ui(ui, "Ready it") {
                orders.push(order(GmOrder::Recharge(who.id, skill.name.clone())));
            }
        });
    }
    ui.separator();
    widgets::facts(ui, &stats.basics());
    note_ui(ui, &stats.profile.design.text);
}

/// A skill's row, with its recharge and its uses after any `buttons`.
pub(super) fn skill_ui(
    ui: &mut Ui,
    stats: Stats,
    title: &str,
    skill: &Skill,
    buttons: impl FnOnce(&mut Ui),
) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        row_ui(ui, title, "", |ui| {
            buttons(ui);
            let turns = stats.recharge(skill);
            if turns > 0 {
                let (rect, counter) = ui.allocate_exact_size(Vec2::splat(24.0), Sense::hover());
                shapes::countdown(ui.painter(), rect.center(), 9.0, turns);
                counter.on_hover_text("Turns to recharge");
            }
            if let Some(left) = uses_left(stats, skill) {
                ui.label(widgets::muted(format!("{left} left")));
            }
            if skill.is(Tag::Narrative) {
                let tip = "Narrative: it is rolled, and the table says what comes of it";
                let glyph = icondata_mdi::MdiCommentQuote;
                let mark = icons::image(ui.ctx(), glyph, 16.0);
                ui.add(mark.tint(theme::MIND)).on_hover_text(tip);
            }
        });
        note_ui(ui, skill.summary());
    });
}

pub(super) fn uses_left(stats: Stats, skill: &Skill) -> Option<u8> {
    let (Limit::Combat(most) | Limit::Day(most)) = skill.limit?;
    Some(most.saturating_sub(stats.tally.used.get(&skill.name).copied().unwrap_or(0)))
}
