//! What an enemy's skill does, from the commoner words of the content files.

use std::{mem::discriminant, ops::RangeInclusive};

use bevy_egui::egui::Ui;

use crate::{
    app::{sheets::form::*, theme::widgets},
    named::capitalised,
    rules::femto::{
        gear::Element,
        skill::{Boon, Outcome, Scope, Span, State},
    },
};

/// Whatever else a file has is kept as it is.
const FROM_A_FILE: &str = "An effect that is written in its file";
const SPANS: [Span; 6] =
    [Span::Turns(0), Span::Turns(1), Span::Next(1), Span::Next(2), Span::Uses(1), Span::Combat];
const STATES: [State; 11] = [
    State::Distant,
    State::Stubborn,
    State::Clinging,
    State::Hasted,
    State::Hidden,
    State::Invulnerable,
    State::Cowed,
    State::Confused,
    State::Silenced,
    State::Stalled,
    State::Bleeding,
];

fn outcomes() -> [(Outcome, &'static str); 10] {
    [
        (Outcome::Damage, "Damage by the roll"),
        (Outcome::Hits(2), "Hits of damage"),
        (Outcome::Wound, "A wound"),
        (Outcome::Helpless, "Knocks helpless"),
        (Outcome::Pin(Span::Turns(1)), "Holds helpless"),
        (Outcome::Heal, "Heals by the roll"),
        (Outcome::HealHits(2), "Heals hits"),
        (Outcome::HealWounds(1), "Heals wounds"),
        (Outcome::Rise, "Gets it up"),
        (Outcome::Lasting(vec![Boon::Bonus(Scope::All, -1)], Span::Next(1)), "A lasting effect"),
    ]
}

pub(super) fn outcomes_ui(ui: &mut Ui, all: &mut Vec<Outcome>) {
    rows_ui(ui, "outcome", all, |ui, outcome| {
        let known =
            outcomes().into_iter().find(|(it, _)| discriminant(it) == discriminant(outcome));
        ui.horizontal_wrapped(|ui| {
            ui.label(known.map_or(FROM_A_FILE, |(_, words)| words));
            match outcome {
                Outcome::Hits(count) | Outcome::HealHits(count) | Outcome::HealWounds(count) => {
                    number_ui(ui, "count", count, 1..=20)
                }
                Outcome::Pin(span) => {
                    menu_ui(ui, span, SPANS[..2].iter().copied().chain([Span::Turns(2)]), lasts)
                }
                Outcome::Lasting(_, span) => menu_ui(ui, span, SPANS, lasts),
                _ => {}
            }
        });
        if let Outcome::Lasting(boons, _) = outcome {
            boons_ui(ui, "Add what it gives", boons);
        }
    });
    all.extend(picker_ui(
        ui,
        "Add what a success does",
        outcomes().map(|(it, words)| (it, words.to_owned())),
    ));
}

fn lasts(span: Span) -> String {
    match span {
        Span::Turns(0) => "This turn".into(),
        Span::Turns(more) => format!("This turn and {more} more"),
        Span::Next(1) => "Next turn".into(),
        Span::Next(turns) => format!("The next {turns} turns"),
        Span::ByRoll => "By the roll".into(),
        Span::Uses(1) => "Once".into(),
        Span::Uses(uses) => format!("{uses} times"),
        Span::Later => "Once, from next turn".into(),
        Span::Combat => "The whole fight".into(),
        Span::Day => "All day".into(),
        Span::Forever => "For good".into(),
    }
}

fn words(boon: &Boon) -> String {
    match boon {
        Boon::Bonus(Scope::All, _) => "Bonus to all rolls".into(),
        Boon::Bonus(Scope::Attacks, _) => "Bonus to attacks".into(),
        Boon::Armor(_) => "Hits off all damage to it".into(),
        Boon::Feeble(_) => "Hits off all damage by it".into(),
        Boon::Exposed(_) => "Easier to hit by".into(),
        Boon::Immune(element) => format!("Immune to {element}"),
        Boon::Is(state) => capitalised(state),
        _ => FROM_A_FILE.into(),
    }
}

pub(super) fn boons_ui(ui: &mut Ui, label: &str, all: &mut Vec<Boon>) {
    const SIGNED: RangeInclusive<i32> = -5..=5;
    rows_ui(ui, "boon", all, |ui, boon| {
        ui.horizontal(|ui| {
            ui.label(widgets::muted(words(boon)));
            match boon {
                Boon::Bonus(Scope::All | Scope::Attacks, by) | Boon::Exposed(by) => {
                    number_ui(ui, "by", by, SIGNED)
                }
                Boon::Armor(hits) | Boon::Feeble(hits) => number_ui(ui, "hits", hits, 1..=5),
                _ => {}
            }
        });
    });
    let numbered = [
        Boon::Bonus(Scope::All, 1),
        Boon::Bonus(Scope::Attacks, 1),
        Boon::Armor(1),
        Boon::Feeble(1),
        Boon::Exposed(1),
    ];
    let boons =
        numbered.into_iter().chain(Element::ALL.map(Boon::Immune)).chain(STATES.map(Boon::Is));
    all.extend(picker_ui(ui, label, boons.map(|boon| (boon.clone(), words(&boon)))));
}
