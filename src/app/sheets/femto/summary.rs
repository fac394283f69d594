//! What a turn needs: hits, wounds, recharges and effects, each to be put right with a click.

use bevy_egui::egui::{Align2, Label, Rect, RichText, Sense, Ui, pos2, vec2};

use super::Member;
use crate::{
    app::theme::{self, pips, shapes, widgets},
    rules::femto::{order, orders::GmOrder},
    table::{Condition, Gauge, Order},
};

const LABEL_WIDTH: f32 = 56.0;
const NUMBERS_WIDTH: f32 = 44.0;
const PIP_SIZE: f32 = 18.0;

pub(super) fn ui(ui: &mut Ui, who: Member, orders: &mut Vec<Order>) {
    let (stats, card) = (who.sheet.stats(), &who.view.card);
    ui.spacing_mut().item_spacing.y = 3.0;
    for (gauge, set) in card.gauges.iter().zip([GmOrder::SetHits, GmOrder::SetWounds]) {
        orders.extend(gauge_ui(ui, gauge, card.condition).map(|left| order(set(who.id, left))));
    }
    if let Some(word) = card.condition.word() {
        let why = stats.held_down().filter(|_| stats.is_helpless()).unwrap_or_default();
        let words = RichText::new(format!("{word}. {why}")).size(13.0).color(theme::ACCENT);
        ui.add(Label::new(words).wrap());
    }
    if let Some(weapon) = stats.weapon() {
        let words = format!("{}: {}", weapon.name, weapon.describe());
        ui.add(Label::new(widgets::muted(words)).truncate());
    }
    if !stats.recharges.0.is_empty() || !stats.effects.0.is_empty() {
        ui.horizontal_wrapped(|ui| states_ui(ui, who, orders));
    }
    ui.add_space(2.0);
}

/// Returns how many are to be left: up to the pip that was clicked, or short of it if it was full.
fn gauge_ui(ui: &mut Ui, gauge: &Gauge, condition: Condition) -> Option<i32> {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::CLICK);
    let (painter, most) = (ui.painter(), gauge.most.unwrap_or(gauge.now));
    let (font, numbers) = (theme::regular(13.0), format!("{}/{most}", gauge.now));
    painter.text(rect.left_center(), Align2::LEFT_CENTER, gauge.label, font.clone(), theme::TEXT);
    painter.text(rect.right_center(), Align2::RIGHT_CENTER, numbers, font, theme::MUTED);
    let room = Rect::from_min_size(
        pos2(rect.left() + LABEL_WIDTH, rect.center().y - PIP_SIZE / 2.0),
        vec2(rect.width() - LABEL_WIDTH - NUMBERS_WIDTH, PIP_SIZE),
    );
    let row = pips::line(painter, room, &[gauge], condition);
    let x = response.hover_pos().map(|at| at.x).filter(|x| row.x_range().contains(*x))?;
    let pip = (((x - row.left()) / row.width() * most as f32) as i32).min(most - 1);
    let left = pip + i32::from(pip >= gauge.now);
    let tip = format!("Click to leave {left} of {most}");
    response.on_hover_text(tip).clicked().then_some(left)
}

fn states_ui(ui: &mut Ui, who: Member, orders: &mut Vec<Order>) {
    let stats = who.sheet.stats();
    ui.spacing_mut().item_spacing.x = 3.0;
    ui.spacing_mut().button_padding = vec2(8.0, 2.0);
    for (name, recharge) in &stats.recharges.0 {
        // The spaces leave room for the counter.
        let chip = ui.add(widgets::chip(format!("     {name}"), false));
        let centre = chip.rect.left_center() + vec2(12.0, 0.0);
        shapes::countdown(ui.painter(), centre, 9.0, recharge.turns);
        let waits = if recharge.waits { ", once its effect ends" } else { "" };
        let tip = format!("Turns to recharge: {}{waits}. Click to make it ready.", recharge.turns);
        if chip.on_hover_text(tip).clicked() {
            orders.push(order(GmOrder::Recharge(who.id, name.clone())));
        }
    }
    for lasting in &stats.effects.0 {
        let ink = if lasting.is_harmful() { theme::ACCENT } else { theme::HERO };
        let chip = widgets::chip(format!("{}  ×", lasting.label()), false).stroke((1.0, ink));
        let kind = match (lasting.is_harmful(), lasting.spell) {
            (false, _) => "It helps",
            (true, true) => "A status effect",
            (true, false) => "An affliction",
        };
        if ui.add(chip).on_hover_text(format!("{kind}. Click to end it.")).clicked() {
            orders.push(order(GmOrder::Lift(who.id, lasting.name.clone())));
        }
    }
}
