//! Damage, healing and statuses in two clicks.

use bevy_egui::egui::{self, Ui};

use super::{Scribe, checks, creature};
use crate::{
    app::{
        sheets::{
            form::{chip_ui, popup_ui},
            shelf::show_ui,
        },
        theme::{fields, icons, widgets},
    },
    named::{capitalised, listed},
    rules::fabula::{
        camp::{Camp, Lodging},
        defeat::Turnabout,
        effect::Effect,
        orders::GmOrder,
        terms::{Attribute, DamageType, Pool, Severity, Status},
    },
    table::{CreatureId, CreatureView},
};

const AMOUNTS: [u16; 8] = [1, 5, 10, 15, 20, 30, 40, 50];

pub(super) fn ui(ui: &mut Ui, subjects: &[&CreatureView], scribe: &mut Scribe) {
    let ids: Vec<CreatureId> = subjects.iter().map(|subject| subject.id).collect();
    let mut effect = None;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 8.0;
        popup_ui(ui, "Damage", 256.0, |ui| {
            let kind = remembered_ui(ui, DamageType::ALL, DamageType::Physical);
            let level = scribe.party_level();
            let label = |severity: Severity| format!("{severity} {}", severity.damage(level));
            let improvised =
                ui.horizontal(|ui| widgets::pick(ui, None, Severity::ALL, label)).inner;
            let improvised =
                improvised.inspect(|_| ui.close()).map(|severity| severity.damage(level));
            effect = amount_ui(ui).or(improvised).map(|amount| Effect::damage(amount, kind));
        });
        popup_ui(ui, "Heal", 256.0, |ui| {
            let pool = remembered_ui(ui, Pool::ALL, Pool::Hp);
            effect = amount_ui(ui).map(|amount| Effect::restore(pool, amount));
            if ui
                .button("Rest")
                .on_hover_text("All Hit Points and Mind Points back, and no statuses")
                .clicked()
            {
                scribe.give(Camp::Rest(ids.clone(), Lodging::Safe));
                ui.close();
            }
        });
        for status in Status::ALL {
            let on = subjects
                .iter()
                .all(|subject| creature(subject).is_some_and(|c| c.statuses.0.contains(&status)));
            let lowered = listed(status.lowers().iter().copied().map(Attribute::name));
            let tip = format!("{}: {lowered} one size down", capitalised(status));
            if widgets::tool(ui, icons::of(status.icon()), &tip, 25.0, on).clicked() {
                effect = Some(if on { Effect::Cure(status) } else { Effect::Inflict(status) });
            }
        }
    });
    effect.into_iter().for_each(|effect| scribe.give(GmOrder::Affect(ids.clone(), effect)));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 7.0;
        checks::ui(ui, subjects, scribe);
        if let [only] = subjects {
            own_ui(ui, only, scribe);
        }
    });
}

/// What is done to one creature at a time.
fn own_ui(ui: &mut Ui, subject: &CreatureView, scribe: &mut Scribe) {
    let id = subject.id;
    if subject.in_play
        && ui
            .add(widgets::chip("Act", false))
            .on_hover_text("A spell, an item, a skill or an attack that takes no turn")
            .clicked()
    {
        scribe.play(GmOrder::Act(id));
    }
    if let Some(villain) = creature(subject).and_then(|creature| creature.part.villain) {
        popup_ui(ui, "Villain", 240.0, |ui| {
            if chip_ui(ui, "Make an entrance") {
                scribe.give(Turnabout::Entrance(id));
            }
            if villain.escalated().is_some_and(|to| chip_ui(ui, format!("Escalate to {to}"))) {
                scribe.give(Turnabout::Escalate(id));
            }
            ui.label(widgets::muted(
                "Each gives every hero a Fabula Point; an entrance, once a scene.",
            ));
        });
    }
    show_ui(ui, scribe.folio, id);
}

/// Chips whose choice is kept from one opening to the next.
fn remembered_ui<T>(ui: &mut Ui, options: impl IntoIterator<Item = T>, first: T) -> T
where
    T: Copy + PartialEq + ToString + Send + Sync + 'static,
{
    let before = ui.data(|data| data.get_temp(egui::Id::NULL)).unwrap_or(first);
    let picked = ui.horizontal_wrapped(|ui| {
        widgets::pick(ui, Some(before), options, |option| capitalised(option.to_string()))
    });
    ui.data_mut(|data| data.insert_temp(egui::Id::NULL, picked.inner.unwrap_or(before)));
    ui.separator();
    before
}

/// A click on a usual amount, or any other typed with Enter.
fn amount_ui(ui: &mut Ui) -> Option<u16> {
    let clicked = ui
        .horizontal_wrapped(|ui| widgets::pick(ui, None, AMOUNTS, |amount| amount.to_string()))
        .inner;
    let id = ui.id().with("amount");
    let mut text: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let field = ui.add(
        egui::TextEdit::singleline(&mut text)
            .hint_text("Or type a number, then Enter")
            .desired_width(f32::INFINITY),
    );
    let amount = clicked.or_else(|| text.trim().parse().ok().filter(|_| fields::entered(&field)));
    if amount.is_some() {
        text.clear();
        ui.close();
    } else if ui.memory(egui::Memory::focused).is_none() {
        field.request_focus();
    }
    ui.data_mut(|data| data.insert_temp(id, text));
    amount
}
