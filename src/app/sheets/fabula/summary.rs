//! Points, dice and defenses.

use bevy_egui::egui::{self, Align, Align2, Layout, RichText, Sense, Ui, vec2};

use super::score_ui;
use crate::{
    app::{
        sheets::form::{labelled_ui, number_ui, options_ui, tile_ui},
        theme::{self, shapes, widgets},
    },
    named::{capitalised, listed},
    rules::fabula::{
        creature::{Attributes, Creature},
        terms::{Attribute, Score},
    },
    table::CreatureView,
};

pub(super) fn ui(ui: &mut Ui, view: &CreatureView, creature: &mut Creature) {
    ui.spacing_mut().item_spacing.y = 3.0;
    for (gauge, most) in view.card.gauges.iter().zip([Score::MaxHp, Score::MaxMp]) {
        ui.horizontal(|ui| {
            ui.add_sized([22.0, 20.0], egui::Label::new(RichText::new(gauge.label).size(13.0)));
            let points = if most == Score::MaxHp {
                &mut creature.hit_points.0
            } else {
                &mut creature.mind_points.0
            };
            number_ui(ui, gauge.label, points, 0..=9999);
            ui.label(widgets::muted("/"));
            score_ui(ui, creature, most);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if let Some(word) = view.card.condition.word().filter(|_| most == Score::MaxHp) {
                    ui.label(widgets::strong(word, theme::SMALL).color(theme::ACCENT));
                }
                let (strip, _) =
                    ui.allocate_exact_size(vec2(ui.available_width(), 8.0), Sense::hover());
                shapes::bar(
                    ui.painter(),
                    strip,
                    gauge,
                    theme::of_gauge(gauge.kind, view.card.condition),
                );
            });
        });
    }
    ui.add_space(2.0);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        Attribute::ALL.into_iter().for_each(|attribute| attribute_ui(ui, creature, attribute));
        for (label, score) in [("DEF", Score::Defense), ("M.DEF", Score::MagicDefense)] {
            let rect = tile_ui(ui, label, 48.0, Sense::hover()).rect;
            let mut inside = ui.new_child(
                egui::UiBuilder::new().max_rect(rect.shrink(1.0).with_min_y(rect.top() + 18.0)),
            );
            inside.visuals_mut().extreme_bg_color = theme::RAISED;
            inside.style_mut().override_font_id = Some(theme::bold(theme::BODY));
            score_ui(&mut inside, creature, score);
        }
    });
    if creature.stats().is_hero() {
        ui.horizontal(|ui| {
            labelled_ui(ui, "IP", &mut creature.inventory_points.0, 0..=99);
            ui.label(widgets::muted("/"));
            score_ui(ui, creature, Score::MaxIp);
            ui.add_space(6.0);
            labelled_ui(ui, "Fabula Points", &mut creature.fabula_points.0, 0..=99);
        });
    }
    if creature.part.villain.is_some() {
        ui.horizontal(|ui| {
            labelled_ui(ui, "Ultima Points", &mut creature.part.ultima_points, 0..=99)
        });
    }
    let affinities = creature
        .affinities
        .0
        .iter()
        .map(|(kind, affinity)| format!("{}: {affinity}", capitalised(kind)));
    let marks = view.card.marks.iter().map(|mark| mark.label.clone());
    let notes = listed(marks.chain(affinities));
    if !notes.is_empty() {
        ui.label(widgets::muted(notes));
    }
}

/// Shows the current die; a click changes the base one.
fn attribute_ui(ui: &mut Ui, creature: &mut Creature, attribute: Attribute) {
    let (now, base) = (creature.stats().die(attribute), creature.attributes.get(attribute));
    let tile = tile_ui(ui, attribute.name(), 41.0, Sense::CLICK);
    let (color, arrow) = match now.cmp(&base) {
        std::cmp::Ordering::Less => (theme::FOE, Some(icondata_mdi::MdiMenuDown)),
        std::cmp::Ordering::Equal => (theme::TEXT, None),
        std::cmp::Ordering::Greater => (theme::HEALTH, Some(icondata_mdi::MdiMenuUp)),
    };
    let at = tile.rect.center_top() + vec2(0.0, 21.0);
    ui.painter().text(at, Align2::CENTER_TOP, now.to_string(), theme::bold(theme::BODY), color);
    arrow.into_iter().for_each(|arrow| {
        theme::icons::paint(
            ui.painter(),
            arrow,
            tile.rect.right_top() + vec2(-5.0, 22.0),
            14.0,
            color,
        )
    });
    let tile = tile.on_hover_text(format!("Base {base}. Click to change it."));
    options_ui(&tile, creature.attributes.get_mut(attribute), Attributes::SIZES, |size| {
        size.to_string()
    });
}
