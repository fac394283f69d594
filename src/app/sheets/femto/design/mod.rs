//! The form for a hero, which the builder and the Heroes page share.

pub(super) mod gear;
pub(super) mod skills;
mod talents;

use bevy_egui::egui::{Label, RichText, Sense, TextEdit, Ui, vec2};

pub(super) use crate::rules::femto::draft::{self, Draft};
use crate::{
    app::{
        sheets::form::*,
        theme::{self, pips, shapes, widgets},
    },
    content::same_key,
    dice::Generator,
    rules::femto::{
        creature::Creature,
        gear::Element,
        schema::Race,
        skill::{Boon, Outcome, State},
    },
    table::{Condition, Gauge, GaugeKind, Side},
};

/// `finish_ui` is given the finished hero, or what it still lacks.
pub(super) fn hero_ui(
    ui: &mut Ui,
    draft: &mut Draft,
    mut finish_ui: impl FnMut(&mut Ui, &Result<Creature, String>),
) {
    let before = draft.design.clone();
    columns_ui(ui, 0.6, |ui, left| {
        if left {
            card_ui(ui, "1  Race", |ui| race_ui(ui, draft));
            card_ui(ui, "2  Class", |ui| class_ui(ui, draft));
            card_ui(ui, "3  Skills", |ui| skills::ui(ui, draft));
            if *draft.design != before {
                draft.tidy();
            }
            return;
        }
        card_ui(ui, "4  Name", |ui| {
            name_ui(ui, draft);
            glance_ui(ui, draft);
            finish_ui(ui, &draft.finished());
        });
        card_ui(ui, "Weapon and catalyst", |ui| gear::ui(ui, draft.compendium, draft.design));
        card_ui(ui, "Talents", |ui| talents::ui(ui, draft));
        card_ui(ui, "Looks and belongings", |ui| {
            let field = bevy_egui::egui::TextEdit::multiline(&mut draft.design.traits);
            let field = field.hint_text("A red scarf, and afraid of geese").char_limit(300);
            ui.add(field.desired_rows(1).desired_width(f32::INFINITY).margin(5));
        });
    });
}

fn race_ui(ui: &mut Ui, draft: &mut Draft) {
    let (compendium, design) = (draft.compendium, &mut *draft.design);
    let skills = |race: &'_ Race| -> Vec<_> {
        race.skills.iter().filter_map(|name| compendium.skills.get(name)).collect()
    };
    let gifts = |race: &Race| {
        let each = skills(race).into_iter().map(|skill| format!("{}: {}", skill.name, skill.text));
        each.collect::<Vec<_>>().join("\n")
    };
    let chosen = design.race.as_ref().and_then(|name| compendium.races.get(name));
    chip_rows_ui(ui, |ui| {
        for race in compendium.races.values() {
            let chip = ui.add(widgets::chip(&race.name, chosen == Some(race)));
            if chip.on_hover_text(format!("{}\n{}", race.text, gifts(race))).clicked() {
                design.race = Some(race.name.clone());
            }
        }
    });
    let Some(race) = chosen else { return note_ui(ui, "Pick one. Each has a gift of its own.") };
    note_ui(ui, gifts(race));
    let scaled = |it: &Outcome| matches!(it, Outcome::Lasting(boons, _) if boons.contains(&Boon::Is(State::Scaled)));
    if skills(race).iter().any(|skill| skill.does.iter().any(scaled)) {
        let mut element = design.scales.unwrap_or(Element::Fire);
        chips_ui(ui, "Its element", &mut element, Element::ALL, |it| it.to_string());
        if element != design.scales.unwrap_or(Element::Fire) {
            design.scales = Some(element);
        }
    }
}

fn class_ui(ui: &mut Ui, draft: &mut Draft) {
    let (compendium, classes) = (draft.compendium, &mut draft.design.classes);
    let is = |own: Option<&String>, name: &str| own.is_some_and(|own| same_key(own, name));
    chip_rows_ui(ui, |ui| {
        for class in compendium.classes.values() {
            let on = classes.iter().any(|own| is(Some(own), &class.name));
            if ui.add(widgets::chip(&class.name, on)).on_hover_text(&class.text).clicked() {
                let second = classes.get(1).filter(|_| !on).cloned();
                *classes = [class.name.clone()].into_iter().chain(second).collect();
            }
        }
    });
    let Some(first) = classes.first().cloned() else {
        return note_ui(ui, "Pick one. It decides which skills you can learn.");
    };
    ui.horizontal_wrapped(|ui| {
        let others = compendium.classes.values().filter(|it| !is(Some(&first), &it.name));
        let mixes = others.map(|other| {
            let title = compendium.title(&[first.clone(), other.name.clone()]);
            (Some(other.name.clone()), format!("{}: {title}", other.name))
        });
        let alone = classes.get(1).map(|_| (None, format!("Only {first}")));
        let label = classes.get(1).map_or("Mix with another".into(), |it| format!("With {it}"));
        if let Some(second) = picker_ui(ui, &label, alone.into_iter().chain(mixes)) {
            classes.splice(1.., second);
        }
        let about = match compendium.classes.get(&first) {
            Some(class) if classes.len() == 1 => class.text.clone(),
            _ => format!("{}: the skills of both, and fewer points.", compendium.title(classes)),
        };
        note_ui(ui, about);
    });
}

/// Rows of chips, set close.
fn chip_rows_ui(ui: &mut Ui, chips: impl FnOnce(&mut Ui)) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        ui.spacing_mut().button_padding.x = 8.0;
        chips(ui);
    });
}

fn name_ui(ui: &mut Ui, draft: &mut Draft) {
    let design = &mut *draft.design;
    ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(32.0, 30.0), Sense::hover());
        shapes::portrait(ui.painter(), rect.center(), 16.0, design.icon, Side::Party, true);
        let field = TextEdit::singleline(&mut design.name).hint_text("Name").char_limit(40);
        ui.add(field.desired_width((ui.available_width() - 122.0).max(60.0)).margin(5));
        if widgets::icon_button(ui, icondata_mdi::MdiDiceMultiple, "Think of a name").clicked()
            && let Some(name) = Generator::seeded(rand::random()).pick(&draft.compendium.names)
        {
            design.name.clone_from(name);
        }
        design.icon = icon_ui(ui, Some(design.icon)).unwrap_or(design.icon);
    });
}

/// What the hero comes to so far, and what would disappoint in play.
fn glance_ui(ui: &mut Ui, draft: &Draft) {
    let Ok(creature) = draft.so_far() else { return };
    let stats = creature.stats();
    if !stats.summary().trim().is_empty() {
        ui.label(widgets::strong(stats.summary().trim(), 15.0));
    }
    let gauges = [
        ("hits", GaugeKind::Pips, stats.most_hits()),
        ("wounds", GaugeKind::GravePips, stats.most_wounds()),
    ];
    ui.horizontal_wrapped(|ui| {
        for (label, kind, now) in gauges {
            let gauge = Gauge { label, kind, now, most: Some(now), public: true };
            let size = vec2((12.0 * now as f32).min(96.0), 10.0);
            let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
            pips::line(ui.painter(), rect, &[&gauge], Condition::Fine);
            ui.label(widgets::muted(format!("{now} {label}")));
        }
    });
    for advice in draft.advice(stats) {
        ui.add(Label::new(RichText::new(advice).size(12.5).color(theme::ACCENT)).wrap());
    }
}
