//! Editing a spell, or any other skill check with an outcome.

use bevy_egui::egui::Ui;

use super::{
    effects::{self, maybe_skill_ui, name_ui},
    rolls::{FIRST_AREA, area_ui, range},
    some_ui, word_ui,
};
use crate::{
    app::{sheets::form::*, theme::widgets},
    named::capitalised,
    rules::fogent::{
        compendium::Compendium,
        measures::Range,
        spell::{Ending, Outcome, Retry, Span, Spell, Upcast},
        terms::{CoreSkill, Kin, Severity},
    },
};

pub(super) fn ui(ui: &mut Ui, compendium: &Compendium, spell: &mut Spell) {
    draft_ui(ui, "What it is like", &mut spell.text);
    ui.horizontal_wrapped(|ui| {
        maybe_skill_ui(ui, "Any magic skill", &mut spell.skill, compendium);
        labelled_ui(ui, "Challenge Level", &mut spell.level, 0..=20);
        labelled_ui(ui, "Cost", &mut spell.cost, 0..=999);
        maybe_ui(ui, &mut spell.upcast, "No upcasting", Upcast::ALL, |it| {
            format!("More buys {it}")
        });
    });
    ui.horizontal_wrapped(|ui| {
        menu_ui(ui, &mut spell.range, Range::ALL, range);
        widgets::check(ui, &mut spell.allies, "Every ally");
        let mut has_area = spell.area.is_some();
        if widgets::check(ui, &mut has_area, "Area").clicked() {
            spell.area = has_area.then_some(FIRST_AREA);
        }
        spell.area.iter_mut().for_each(|area| area_ui(ui, area));
    });
    ui.horizontal_wrapped(|ui| {
        span_ui(ui, &mut spell.lasts);
        widgets::check(ui, &mut spell.concentration, "Concentration");
        widgets::check(ui, &mut spell.ritual, "Takes an hour");
        some_ui(ui, "Ends if", &mut spell.ends, Ending::ALL);
    });
    ui.horizontal_wrapped(|ui| {
        let resisted = |skill| format!("Resisted by {skill}");
        maybe_ui(ui, &mut spell.resisted_by, "Not resisted", CoreSkill::ALL, resisted);
        if spell.is_hostile() {
            maybe_ui(ui, &mut spell.retry, "No second try", Retry::ALL, |it| format!("Again {it}"));
            widgets::check(ui, &mut spell.wary, "With advantage in a fight");
        }
        some_ui(ui, "Only on", &mut spell.only, Kin::ALL);
        some_ui(ui, "Never on", &mut spell.not, Kin::ALL);
    });
    rows_ui(ui, "outcome", &mut spell.does, |ui, outcome| outcome_ui(ui, compendium, outcome));
    rows_ui(ui, "option", &mut spell.one_of, |ui, (name, outcome)| {
        word_ui(ui, "The choice's name", name);
        outcome_ui(ui, compendium, outcome);
    });
    ui.horizontal(|ui| {
        spell.does.extend(add_ui(ui, "Add an outcome", compendium));
        let option = add_ui(ui, "Add one to choose from", compendium);
        spell.one_of.extend(option.map(|outcome| (kind(&outcome).into(), outcome)));
    });
}

fn span_ui(ui: &mut Ui, span: &mut Span) {
    let count = match span {
        Span::Rounds(count) | Span::Minutes(count) | Span::Hours(count) => {
            labelled_ui(ui, "Lasts", count, 1..=9999);
            *count
        }
        Span::Instant | Span::Indefinite => 1,
    };
    let spans = [
        Span::Instant,
        Span::Rounds(count),
        Span::Minutes(count),
        Span::Hours(count),
        Span::Indefinite,
    ];
    menu_ui(ui, span, spans, |span| match span {
        Span::Rounds(_) => "Rounds".into(),
        Span::Minutes(_) => "Minutes".into(),
        Span::Hours(_) => "Hours".into(),
        other => capitalised(other),
    });
}

fn add_ui(ui: &mut Ui, label: &str, compendium: &Compendium) -> Option<Outcome> {
    let create = compendium.items.values().next().map(|item| Outcome::Create(item.name.clone()));
    let blanks = [
        Outcome::Grant(Vec::new()),
        Outcome::Heal(Severity::Minor),
        Outcome::Stabilize,
        Outcome::Mire,
        Outcome::Slick,
        Outcome::Infuse,
        Outcome::Ward,
        Outcome::Enchant(Vec::new()),
        Outcome::Teleport,
        Outcome::Glimpse,
    ];
    picker_ui(ui, label, blanks.into_iter().chain(create).map(|it| (it.clone(), kind(&it).into())))
}

fn kind(outcome: &Outcome) -> &'static str {
    match outcome {
        Outcome::Heal(_) => "Heals",
        Outcome::Stabilize => "Stabilizes",
        Outcome::Grant(_) => "Gives effects",
        Outcome::Mire => "Makes difficult terrain",
        Outcome::Slick => "Makes the ground slick",
        Outcome::Infuse => "Infuses weapons",
        Outcome::Ward => "Wards",
        Outcome::Enchant(_) => "Enchants a weapon",
        Outcome::Teleport => "Teleports",
        Outcome::Create(_) => "Makes an item",
        Outcome::Glimpse => "Glimpses a secret",
    }
}

fn outcome_ui(ui: &mut Ui, compendium: &Compendium, outcome: &mut Outcome) {
    ui.horizontal(|ui| {
        ui.label(widgets::strong(kind(outcome), 13.0));
        match outcome {
            Outcome::Heal(tier) => {
                menu_ui(ui, tier, Severity::ALL, |tier| Outcome::Heal(tier).to_string())
            }
            Outcome::Create(item) => {
                name_ui(ui, item, compendium.items.values().map(|it| &it.name))
            }
            _ => {}
        }
    });
    if let Outcome::Grant(effects) | Outcome::Enchant(effects) = outcome {
        effects::ui(ui, compendium, effects);
    }
}
