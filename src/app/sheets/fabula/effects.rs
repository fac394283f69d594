//! Editors for lists of effects and of passives.

use bevy_egui::egui::Ui;

use crate::{
    app::{
        sheets::form::{menu_ui, number_ui, picker_ui},
        theme::widgets,
    },
    named::capitalised,
    rules::fabula::{
        effect::{Aim, Effect},
        knack::Knack,
        passive::{Dealt, Passive, Span},
        terms::{Action, Attribute, DamageType, Pool, Score, Status},
    },
};

/// What a list of effects can be given, each to be adjusted afterwards.
fn usual_effects() -> Vec<(Effect, String)> {
    let usual = [
        (Effect::damage(10, DamageType::Fire), "Damage"),
        (Effect::Inflict(Status::Slow), "A status"),
        (Effect::restore(Pool::Hp, 20), "Healing"),
        (Effect::LoseMp { amount: 10, drain: false }, "Lost MP"),
        (Effect::LoseHp { amount: 10, plus_half_level: false }, "Lost HP"),
        (Effect::CureAll, "Cure all"),
        (Effect::Dispel, "Dispel"),
        (Effect::knack(Knack::LostAction, 1, Span::Uses(1)), "A lost action"),
        (Effect::FreeAttack(Box::default()), "A free attack"),
    ];
    let lasting = usual_passives()
        .into_iter()
        .map(|(passive, name)| (Effect::Lasting(passive, Span::Scene), format!("Lasting: {name}")));
    usual.into_iter().map(|(effect, name)| (effect, name.to_owned())).chain(lasting).collect()
}

fn usual_passives() -> Vec<(Passive, String)> {
    let usual = [
        (Passive::Power(Dealt::All, 5), "Extra damage"),
        (Passive::Accuracy(1), "Accuracy"),
        (Passive::Magic(1), "Magic"),
        (Passive::Add(Score::Defense, 2), "A score"),
        (Passive::Raise(Attribute::Mig), "A larger die"),
        (Passive::Resist(DamageType::Physical), "Resistance"),
        (Passive::Immune(DamageType::Fire), "Immunity"),
        (Passive::Vulnerable(DamageType::Fire), "Vulnerability"),
        (Passive::Exposed(DamageType::Fire, 5), "More damage taken"),
        (Passive::Imbue(DamageType::Fire), "A damage type"),
        (Passive::Forbids(Action::Spell), "A forbidden action"),
        (Passive::Knack(Knack::ExtraAction, 1), "An extra action"),
    ];
    usual.map(|(passive, name)| (passive, name.to_owned())).into()
}

/// A row for each item, with a button that removes it.
fn items_ui<T>(
    ui: &mut Ui,
    name: &str,
    items: &mut Vec<T>,
    usual: fn() -> Vec<(T, String)>,
    item_ui: fn(&mut Ui, &mut T),
) {
    let mut index = 0;
    items.retain_mut(|item| {
        index += 1;
        let row = ui.push_id((name, index), |ui| {
            let row = ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing.x = 3.0;
                let removed = widgets::icon_button(ui, icondata_mdi::MdiClose, "Remove").clicked();
                item_ui(ui, item);
                removed
            });
            row.inner
        });
        !row.inner
    });
    items.extend(ui.push_id(name, |ui| picker_ui(ui, &format!("+ {name}"), usual())).inner);
}

pub(super) fn effects_ui(ui: &mut Ui, name: &str, effects: &mut Vec<Effect>) {
    items_ui(ui, name, effects, usual_effects, |ui, effect| {
        let before = if let Effect::On(aim, _) = effect { Some(*aim) } else { None };
        let mut aim = before;
        effect_ui(ui, effect.core_mut());
        menu_ui(ui, &mut aim, [None].into_iter().chain(Aim::ALL.map(Some)), |aim| {
            format!("On {}", aim.map_or("the target", Aim::name))
        });
        if aim != before {
            let core = effect.core().clone();
            *effect = aim.map_or(core.clone(), |aim| Effect::On(aim, Box::new(core)));
        }
    });
}

pub(super) fn passives_ui(ui: &mut Ui, name: &str, passives: &mut Vec<Passive>) {
    items_ui(ui, name, passives, usual_passives, passive_ui);
}

pub(super) fn effect_ui(ui: &mut Ui, effect: &mut Effect) {
    let words = capitalised(effect.describe(false));
    match effect {
        Effect::Damage { amount, kind, .. } => {
            number_ui(ui, "amount", amount, 0..=999);
            menu_ui(ui, kind, DamageType::ALL, |kind| format!("{kind} damage"));
        }
        Effect::Restore { amount, pool, .. } => {
            number_ui(ui, "amount", amount, 0..=999);
            menu_ui(ui, pool, Pool::ALL, |pool| format!("{pool} regained"));
        }
        Effect::LoseMp { amount, .. } | Effect::LoseHp { amount, .. } => {
            number_ui(ui, "amount", amount, 0..=999);
            ui.label(widgets::muted(words.split_once(' ').map_or("", |(_, rest)| rest)));
        }
        Effect::Inflict(status) => menu_ui(ui, status, Status::ALL, capitalised),
        Effect::Cure(status) => {
            menu_ui(ui, status, Status::ALL, |status| format!("Cures {status}"))
        }
        Effect::Lasting(
            passive,
            span @ (Span::Scene | Span::Round | Span::OwnTurn | Span::UsersTurn),
        ) => {
            passive_ui(ui, passive);
            menu_ui(ui, span, [Span::Scene, Span::Round, Span::OwnTurn, Span::UsersTurn], |span| {
                match span {
                    Span::Scene => "For the scene".into(),
                    other => capitalised(other.words().trim()),
                }
            });
        }
        _ => _ = ui.label(widgets::muted(words)),
    }
}

pub(super) fn passive_ui(ui: &mut Ui, passive: &mut Passive) {
    let kinds = |make: &dyn Fn(DamageType) -> Passive| DamageType::TYPED.map(make).to_vec();
    let variants: Vec<Passive> = match *passive {
        Passive::Resist(_) => kinds(&Passive::Resist),
        Passive::Immune(_) => kinds(&Passive::Immune),
        Passive::Vulnerable(_) => kinds(&Passive::Vulnerable),
        Passive::Imbue(_) => kinds(&Passive::Imbue),
        Passive::Exposed(_, n) => kinds(&|kind| Passive::Exposed(kind, n)),
        Passive::Raise(_) => Attribute::ALL.map(Passive::Raise).into(),
        Passive::Forbids(_) => Action::ALL[..9].iter().copied().map(Passive::Forbids).collect(),
        Passive::Power(_, n) => Dealt::ALL.map(|dealt| Passive::Power(dealt, n)).into(),
        Passive::Add(_, n) => Score::ALL.map(|score| Passive::Add(score, n)).into(),
        other => vec![other],
    };
    menu_ui(ui, passive, variants, capitalised);
    if !matches!(passive, Passive::Knack(..)) {
        passive.amount_mut().into_iter().for_each(|amount| number_ui(ui, "by", amount, -99..=99));
    }
}
