//! The numbers that a round needs.

use std::cmp::Reverse;

use bevy_egui::egui::{Align2, Color32, Label, Response, RichText, Sense, Ui, vec2};

use super::{Member, pool_ui};
use crate::{
    app::{
        sheets::form::{labelled_ui, options_ui, tile_ui},
        theme::{self, shapes, widgets},
    },
    named::listed,
    rules::fogent::{
        advancement::ATTRIBUTES,
        arms::Arm,
        creature::{Creature, Stats},
        facts::working,
        terms::{Attribute, CoreSkill, Gait, WeightClass, feet},
    },
    table::Order,
};

/// The rest are on the full sheet, so that the log keeps its room.
const MOST_ROLLS: usize = 3;
/// The attributes that give points.
pub(super) const WITH_POINTS: [Attribute; 3] = [Attribute::Str, Attribute::Int, Attribute::Cha];

pub(super) fn ui(ui: &mut Ui, who: Member, orders: &mut Vec<Order>) {
    let stats = who.sheet.stats();
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        who.edit(orders, "has an attribute changed", |creature| {
            Attribute::ALL.into_iter().for_each(|attribute| attribute_ui(ui, creature, attribute));
        });
        let tile = tile_ui(ui, "EVASION", ui.available_width(), Sense::hover());
        value_ui(ui, &tile, &stats.core(CoreSkill::Dexterity).to_string(), theme::ACCENT);
        tile.on_hover_text(working(&stats.working(&CoreSkill::Dexterity.into())));
    });
    reserves_ui(ui, who, orders);
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 0.0;
        ui.spacing_mut().item_spacing.y = 1.0;
        state_ui(ui, stats);
        ui.add_space(3.0);
        rolls_ui(ui, stats);
    });
    ui.add_space(2.0);
}

fn value_ui(ui: &Ui, tile: &Response, text: &str, color: Color32) {
    let (at, width) = (tile.rect.center_top() + vec2(0.0, 21.0), tile.rect.width() - 4.0);
    let font = theme::bold(theme::BODY);
    shapes::clipped_text(ui.painter(), at, Align2::CENTER_TOP, text, font, color, width);
}

/// Shows the level with every effect; a click changes its own.
fn attribute_ui(ui: &mut Ui, creature: &mut Creature, attribute: Attribute) {
    let (now, own) = (creature.stats().attribute(attribute), creature.attributes.get(attribute));
    let tile = tile_ui(ui, attribute.name(), 38.0, Sense::CLICK);
    let altered = if now == i32::from(own) { "" } else { "*" };
    value_ui(ui, &tile, &format!("{now}{altered}"), theme::TEXT);
    let tile = tile.on_hover_text(format!("{own} before any effect. Click to change it."));
    options_ui(&tile, creature.attributes.get_mut(attribute), ATTRIBUTES, |to| to.to_string());
}

const FIELD_WIDTH: f32 = 54.0;

/// Its Resource Pools and Destiny Points, to type over.
pub(super) fn reserves_ui(ui: &mut Ui, who: Member, orders: &mut Vec<Order>) {
    let stats = who.sheet.stats();
    let (resources, most_destiny) = (stats.resources(), stats.most_destiny());
    if resources.is_empty() && most_destiny == 0 {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let mut field_ui = |name: &str, left: u16, most: u16, set: &dyn Fn(&mut Creature, u16)| {
            let words = format!("{name} / {most}");
            let words = ui.painter().layout_no_wrap(words, theme::regular(13.0), theme::TEXT);
            if words.size().x + FIELD_WIDTH > ui.available_size_before_wrap().x {
                ui.end_row();
            }
            let mut typed = left;
            labelled_ui(ui, name, &mut typed, 0..=most.into());
            ui.label(widgets::muted(format!("/ {most}  ")));
            if typed != left {
                who.edit(orders, &format!("has {typed} {name}"), |creature| set(creature, typed));
            }
        };
        if most_destiny > 0 {
            field_ui("Destiny", stats.points.destiny.into(), most_destiny.into(), &|it, left| {
                it.points.destiny = left as u8
            });
        }
        for (name, left, most) in resources {
            field_ui(name, left, most, &|it, left| {
                it.points.drawn.insert(name.to_owned(), most - left);
            });
        }
    });
}

fn state_ui(ui: &mut Ui, stats: Stats) {
    let mut line_ui = |label: &str, text: String, color: Color32, more: String| {
        if text.is_empty() {
            return;
        }
        ui.horizontal(|ui| {
            let (rect, _) = ui.allocate_exact_size(vec2(60.0, 18.0), Sense::hover());
            let font = theme::regular(theme::SMALL + 0.5);
            ui.painter().text(rect.left_center(), Align2::LEFT_CENTER, label, font, theme::MUTED);
            let line = Label::new(RichText::new(text).size(13.0).color(color)).truncate();
            ui.add(line.show_tooltip_when_elided(false)).on_hover_text(more);
        });
    };
    let defense = stats.defense_text();
    line_ui("Defense", defense.clone(), theme::TEXT, defense);
    let speeds = Gait::ALL.into_iter().filter_map(|gait| {
        let speed = stats.speed(gait, None).filter(|speed| speed.total > 0.0)?;
        Some(format!("{gait} {}", feet(speed.total)))
            .filter(|_| !matches!(gait, Gait::Swim | Gait::Climb))
    });
    line_ui("Speed", listed(speeds), theme::TEXT, stats.speeds_text());
    if stats.gear.weight() > 0.0 {
        let class = stats.weight_class();
        let color = if class == WeightClass::Light { theme::TEXT } else { theme::FOE };
        let more = "Each class past Light takes a die from every STR and RFX pool.";
        line_ui("Load", stats.load_text(), color, more.into());
    }
    let points = WITH_POINTS.into_iter().filter(|attribute| stats.attribute(*attribute) != 0);
    let points = points.map(|attribute| {
        format!("{attribute} {} of {}", stats.points_left(attribute), stats.attribute(attribute))
    });
    let more = "STR and INT points come back after a fight, and CHA points after a long rest.";
    line_ui("Points", listed(points), theme::TEXT, more.into());
    let injuries = &stats.injuries.0;
    if !injuries.is_empty() {
        let severities = listed(injuries.iter().map(|injury| injury.severity));
        let each: Vec<String> = injuries.iter().map(|injury| injury.describe()).collect();
        let text = format!("-{}d: {severities}", stats.injury_penalty());
        line_ui("Injuries", text, theme::FOE, each.join("\n"));
    }
    let fate = (!stats.is_standing()).then(|| stats.fate.name());
    let hiding = stats.posture.hiding.then_some("Hiding");
    let mounted = stats.posture.mount.map(|_| "Mounted");
    let lasting = stats.conditions.0.iter().map(|lasting| lasting.name.as_str());
    let state = listed(fate.into_iter().chain(hiding).chain(mounted).chain(lasting));
    line_ui("Now", state.clone(), theme::ACCENT, state);
}

/// The best way to use each weapon: those that are ready first, and then the largest pools.
fn rolls_ui(ui: &mut Ui, stats: Stats) {
    let merit = |arm: &Arm| (arm.is_fists(), arm.readiness(), Reverse(arm.pool().size()));
    let mut arms = stats.arms(None);
    let mut weapons: Vec<&mut [Arm]> = arms.chunk_by_mut(|a, b| a.weapon() == b.weapon()).collect();
    weapons.iter_mut().for_each(|ways| ways.sort_by_key(merit));
    weapons.sort_by_key(|ways| merit(&ways[0]));
    for ways in weapons.iter().take(MOST_ROLLS) {
        pool_ui(ui, ways[0].weapon(), ways[0].pool()).on_hover_ui(|ui| {
            for arm in ways.iter() {
                ui.label(widgets::strong(arm.title(), 13.0));
                ui.label(arm.describe());
                ui.label(widgets::muted(working(&arm.working())));
            }
        });
    }
}
