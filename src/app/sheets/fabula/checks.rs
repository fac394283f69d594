//! Calling for a check or a Ritual from the selected creatures.

use bevy_egui::egui::Ui;

use super::{Member, Scribe};
use crate::{
    app::{
        sheets::form::{
            chip_ui, chips_ui, draft_ui, note_ui, popup_ui, remembered, submit_ui, toggles_ui,
        },
        theme::widgets,
    },
    rules::fabula::{
        check::{DIFFICULTIES, NORMAL},
        offers::Sequence,
        outcome::{Goal, Opposition},
        passive::Passive,
        ritual::{Area, Potency, Rite, Ritual},
        terms::{Attribute, Discipline, Formula},
        trial::{COMMON_CHECKS, Trial},
    },
    table::{ClockId, CreatureId, CreatureView, Role},
};

#[derive(Clone)]
struct Terms {
    opposition: Opposition,
    formula: Formula,
    modifier: i32,
    clock: Option<ClockId>,
    together: bool,
}

impl Default for Terms {
    fn default() -> Self {
        let formula = [Attribute::Dex, Attribute::Ins];
        Self {
            opposition: Opposition::Difficulty(NORMAL),
            formula,
            modifier: 0,
            clock: None,
            together: true,
        }
    }
}

pub(super) fn ui(ui: &mut Ui, subjects: &[&CreatureView], scribe: &mut Scribe) {
    let able = scribe.members(|view, sheet| view.in_play && sheet.stats().is_standing());
    let rollers: Vec<Member> =
        subjects.iter().filter_map(|s| able.iter().find(|m| m.id == s.id)).copied().collect();
    let Some(first) = rollers.first() else { return };
    popup_ui(ui, "Check", 430.0, |ui| {
        remembered(ui, |ui, terms| check_ui(ui, scribe, terms, &rollers, &able));
    });
    let known = |passive| {
        if let Passive::Ritual(discipline, _) = passive { Some(discipline) } else { None }
    };
    let mut disciplines: Vec<Discipline> =
        first.sheet.stats().passives().filter_map(known).collect();
    disciplines.sort();
    disciplines.dedup();
    if !disciplines.is_empty() {
        popup_ui(ui, "Ritual", 400.0, |ui| {
            remembered(ui, |ui, draft| ritual_ui(ui, scribe, draft, *first, &disciplines));
        });
    }
}

fn check_ui(
    ui: &mut Ui,
    scribe: &mut Scribe,
    terms: &mut Terms,
    rollers: &[Member],
    able: &[Member],
) {
    let rivals = able.iter().filter(|other| rollers.iter().all(|roller| roller.id != other.id));
    let oppositions: Vec<(Opposition, String)> =
        (DIFFICULTIES.iter())
            .map(|(level, name)| (Opposition::Difficulty(*level), format!("{name} {level}")))
            .chain([(Opposition::Open, "Open".into())])
            .chain(rivals.map(|rival| {
                (Opposition::Rival { who: rival.id, roll: None }, rival.name.to_owned())
            }))
            .collect();
    if oppositions.iter().all(|(offered, _)| *offered != terms.opposition) {
        terms.opposition = Opposition::Difficulty(NORMAL);
    }
    let named = |wanted| {
        oppositions
            .iter()
            .find(|(o, _)| *o == wanted)
            .map(|(_, name)| name.clone())
            .unwrap_or_default()
    };
    chips_ui(ui, "Against", &mut terms.opposition, oppositions.iter().map(|(o, _)| *o), named);
    chips_ui(ui, "Situation", &mut terms.modifier, [-2, 0, 2], |by| format!("{by:+}"));
    let clocks = &scribe.folio.view.clocks;
    terms.clock = terms.clock.filter(|id| clocks.iter().any(|(own, _)| own == id));
    if !clocks.is_empty() {
        let name = |id: Option<ClockId>| {
            clocks
                .iter()
                .find(|(own, _)| Some(*own) == id)
                .map_or("None".into(), |(_, c)| c.name.clone())
        };
        chips_ui(
            ui,
            "Clock",
            &mut terms.clock,
            [None].into_iter().chain(clocks.iter().map(|(id, _)| Some(*id))),
            name,
        );
    }
    if let [leader, _, ..] = rollers {
        chips_ui(ui, "Roll", &mut terms.together, [true, false], |together| {
            if together {
                format!("As a group, led by {}", leader.name)
            } else {
                "Each alone".into()
            }
        });
    }
    ui.separator();
    let mut called = None;
    ui.horizontal_wrapped(|ui| {
        for (name, formula @ [first, second]) in COMMON_CHECKS {
            if ui
                .add(widgets::chip(name, false))
                .on_hover_text(format!("{first} + {second}"))
                .clicked()
            {
                called = Some((name, formula));
            }
        }
    });
    ui.separator();
    for (die, name) in ["Or roll", "and"].into_iter().enumerate() {
        chips_ui(ui, name, &mut terms.formula[die], Attribute::ALL, |attribute| {
            attribute.to_string()
        });
    }
    if chip_ui(ui, format!("Roll {} + {}", terms.formula[0], terms.formula[1])) {
        called = Some(("a check", terms.formula));
    }
    let Some((name, formula)) = called else { return };
    let ids: Vec<CreatureId> = rollers.iter().map(|roller| roller.id).collect();
    let trials = ids.chunks(if terms.together { ids.len() } else { 1 }).map(|group| Trial {
        name: name.into(),
        who: group[0],
        supporters: group[1..].to_vec(),
        formula,
        modifier: terms.modifier,
        opposition: terms.opposition,
        goal: Goal { clock: terms.clock, erase: false },
    });
    scribe.play(Sequence(trials.map(Into::into).collect()));
    ui.close();
}

fn ritual_ui(
    ui: &mut Ui,
    scribe: &mut Scribe,
    draft: &mut Option<Ritual>,
    caster: Member,
    known: &[Discipline],
) {
    draft.take_if(|ritual| ritual.caster != caster.id);
    let ritual = draft.get_or_insert_with(|| Ritual {
        name: String::new(),
        caster: caster.id,
        supporters: Vec::new(),
        discipline: known[0],
        potency: Potency::Minor,
        area: Area::Individual,
        ingredient: false,
    });
    draft_ui(ui, "What it is to do", &mut ritual.name);
    chips_ui(ui, "Discipline", &mut ritual.discipline, known.iter().copied(), |d| d.to_string());
    chips_ui(ui, "Potency", &mut ritual.potency, Potency::ALL, |potency| potency.to_string());
    chips_ui(ui, "Area", &mut ritual.area, Area::ALL, |area| area.to_string());
    widgets::check(ui, &mut ritual.ingredient, "A rare ingredient halves the cost");
    let (fighting, view) = (scribe.in_conflict(), scribe.folio.view);
    let terms = format!("{} MP, against {}", ritual.cost(), ritual.difficulty());
    if fighting {
        note_ui(
            ui,
            format!(
                "{terms}, once a clock of {} is full. Beginning takes an action.",
                ritual.sections()
            ),
        );
    } else {
        let others = scribe.party().into_iter().filter(|hero| hero.id != caster.id);
        toggles_ui(ui, "Helped by", &mut ritual.supporters, others.map(|hero| hero.option()));
        note_ui(ui, terms);
    }
    let may_act = view.menu().is_some_and(|menu| {
        menu.who == Some(caster.id)
            || menu.buttons.iter().any(|button| button.role == Role::Switch(caster.id))
    });
    let waiting = (fighting && !may_act).then(|| "It is not their turn.".to_owned());
    if submit_ui(
        ui,
        if fighting { "Begin" } else { "Cast" },
        ritual.obstacle(caster.sheet.stats(), !fighting).or(waiting),
    ) {
        let name = if ritual.name.trim().is_empty() {
            ritual.discipline.to_string()
        } else {
            ritual.name.clone()
        };
        scribe.play(Rite::Begin(Ritual { name, ..ritual.clone() }));
        ui.close();
    }
}
