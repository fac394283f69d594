//! Spending skill points, and the choices within a skill.

use bevy_egui::egui::{Align, Layout, Sense, Ui, vec2};

use super::{
    Draft, chip_rows_ui,
    draft::{points, taken},
};
use crate::{
    app::{
        sheets::form::*,
        theme::{self, pips, widgets},
    },
    content::same_key,
    named::capitalised,
    rules::femto::{
        compendium::Compendium,
        schema::{Design, Taken},
        skill::{Pick, Skill, Tag},
    },
    table::{Condition, Gauge, GaugeKind},
};

pub(super) fn ui(ui: &mut Ui, draft: &mut Draft) {
    if draft.design.classes.is_empty() {
        return note_ui(ui, "Pick a class, and its skills are listed here.");
    }
    let offered = draft.compendium.offered(draft.design);
    let offered: Vec<&Skill> = offered.into_iter().map(|skill| &**skill).collect();
    shop_ui(ui, draft, &offered, None);
    let mut nests: Vec<&str> = offered.iter().filter_map(|it| it.within.as_deref()).collect();
    nests.sort_unstable();
    nests.dedup();
    for nest in nests {
        ui.separator();
        shop_ui(ui, draft, &offered, Some(nest));
    }
    if !draft.design.skills.is_empty() {
        ui.separator();
    }
    learned_ui(ui, draft.compendium, draft.design);
}

/// The points of the hero or of one of its skills, and a row of chips for each price.
fn shop_ui(ui: &mut Ui, draft: &mut Draft, offered: &[&Skill], within: Option<&str>) {
    let (spent, given) = draft.budget(within);
    let left = given.saturating_sub(spent);
    ui.horizontal(|ui| {
        let (now, most) = (left as i32, Some(given as i32));
        let gauge = Gauge { label: "Points", kind: GaugeKind::Points, now, most, public: true };
        let size = vec2((16.8 * given as f32).min(170.0), 14.0);
        let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
        pips::line(ui.painter(), rect, &[&gauge], Condition::Fine);
        let whose = within.map(|skill| format!(" for {skill}")).unwrap_or_default();
        let words = format!("{left} of {} left{whose}", points(given));
        ui.label(widgets::strong(words, 13.5).color(theme::MIND));
    });
    let mut wares: Vec<&Skill> =
        offered.iter().copied().filter(|skill| skill.within.as_deref() == within).collect();
    wares.sort_by_key(|skill| skill.cost);
    for row in wares.chunk_by(|a, b| a.cost == b.cost) {
        ui.horizontal_top(|ui| {
            let label = Layout::left_to_right(Align::Center);
            ui.allocate_ui_with_layout(vec2(48.0, 26.0), label, |ui| {
                ui.set_width(48.0);
                ui.label(widgets::muted(points(row[0].cost.into())));
            });
            ui.vertical(|ui| {
                chip_rows_ui(ui, |ui| row.iter().for_each(|skill| ware_ui(ui, draft, skill)));
            });
        });
    }
}

fn ware_ui(ui: &mut Ui, draft: &mut Draft, skill: &Skill) {
    let is_it = |taken: &Taken| same_key(&taken.name, &skill.name);
    let times = draft.design.skills.iter().filter(|taken| is_it(taken)).count();
    let offer = draft.learnable(skill);
    let adds = times == 0 || (skill.is(Tag::Repeatable) && offer.is_ok());
    let label = if times > 1 { format!("{} ×{times}", skill.name) } else { skill.name.clone() };
    let chip = ui.add_enabled(!adds || offer.is_ok(), widgets::chip(label, times > 0));
    let chip = chip.on_hover_text(skill.summary()).on_disabled_hover_ui(|ui| {
        ui.label(skill.summary());
        offer.as_ref().err().map(|why| ui.colored_label(theme::ACCENT, why));
    });
    if chip.clicked() && adds {
        draft.design.skills.extend(offer);
    } else if chip.clicked() {
        draft.design.skills.retain(|taken| !is_it(taken));
    }
}

/// The skills that a design has, each with its picks and a button to give it up.
pub fn learned_ui(ui: &mut Ui, compendium: &Compendium, design: &mut Design) {
    let before = design.clone();
    rows_ui(ui, "skill", &mut design.skills, |ui, taken| {
        let skill = compendium.skills.get(&taken.name);
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.horizontal_wrapped(|ui| {
            ui.label(widgets::strong(&taken.name, 13.5));
            for (index, pick) in skill.iter().flat_map(|skill| &skill.picks).enumerate() {
                pick_ui(ui, compendium, &before, &mut taken.picks, index, *pick);
            }
        });
        note_ui(ui, skill.map(|skill| skill.summary()).unwrap_or_default());
    });
}

fn pick_ui(
    ui: &mut Ui,
    compendium: &Compendium,
    design: &Design,
    picks: &mut Vec<String>,
    index: usize,
    pick: Pick,
) {
    // One that may be left out is offered once those before it are made.
    if index > picks.len() {
        return;
    }
    let label = |name: &str| match compendium.skills.get(name).filter(|_| pick == Pick::AnySkill) {
        Some(skill) => format!("{name} ({})", skill.cost),
        None if pick == Pick::Turn => format!("Turn {name}"),
        None => capitalised(name),
    };
    let now = picks.get(index).map_or(format!("Add {pick}"), |name| label(name));
    let none = (pick == Pick::AnySkill && index < picks.len()).then(|| (None, "None".to_owned()));
    // The list is made only while it is open.
    let choices = std::iter::once(()).flat_map(|()| compendium.choices(design, pick));
    let choices = choices.map(|name| (Some(name.clone()), label(&name)));
    if let Some(picked) = picker_ui(ui, &now, none.into_iter().chain(choices)) {
        picks.splice(index..picks.len().min(index + 1), picked);
    }
}

/// A list of every class's skills, for a creature that spends no points on them.
pub fn any_ui(ui: &mut Ui, compendium: &Compendium, design: &mut Design) {
    chip_rows_ui(ui, |ui| {
        for class in compendium.classes.values() {
            let skills = compendium.skills.values().filter(|skill| {
                skill.within.is_none()
                    && skill.class.as_ref().is_some_and(|it| same_key(it, &class.name))
            });
            let picked = picker_ui(ui, &class.name, skills.map(|it| (it, it.name.clone())));
            let picked =
                picked.filter(|skill| design.skills.iter().all(|it| it.name != skill.name));
            let picked = picked.and_then(|skill| taken(compendium, design, skill).ok());
            design.skills.extend(picked);
        }
    });
}
