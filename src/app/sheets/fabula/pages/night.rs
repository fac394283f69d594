//! The start and the end of a game night.

use bevy_egui::egui::{TextEdit, Ui};

use super::{Member, Scribe, any_heroes_ui};
use crate::{
    app::{
        library::Chore,
        sheets::{Destination, form::*},
        theme::widgets,
        tv::Spotlight,
    },
    rules::fabula::night::{Advancement, FOR_COMING, Session, Vote},
    table::{CreatureId, Handout},
};

#[derive(Clone, Default)]
struct State {
    absent: Vec<CreatureId>,
    winners: Vec<(Vote, CreatureId)>,
    summary: String,
}

pub(super) fn ui(ui: &mut Ui, scribe: &mut Scribe) {
    let Some(heroes) = any_heroes_ui(ui, scribe) else { return };
    let night = &scribe.ledger.night;
    remembered(ui, |ui, state: &mut State| {
        columns_ui(ui, 0.55, |ui, left| match (left, night.under_way) {
            (true, false) => card_ui(ui, &format!("Game night {}", night.number + 1), |ui| {
                start_ui(ui, scribe, state, &heroes)
            }),
            (true, true) => {
                card_ui(ui, &format!("Game night {}", night.number), |ui| end_ui(ui, scribe, state))
            }
            (false, _) => recap_ui(ui, scribe),
        });
    });
}

fn start_ui(ui: &mut Ui, scribe: &mut Scribe, state: &mut State, heroes: &[Member]) {
    let mut present: Vec<CreatureId> =
        heroes.iter().map(|hero| hero.id).filter(|id| !state.absent.contains(id)).collect();
    toggles_ui(ui, "Who is here", &mut present, heroes.iter().map(Member::option));
    state.absent = heroes.iter().map(|hero| hero.id).filter(|id| !present.contains(id)).collect();
    for hero in
        heroes.iter().filter(|hero| present.contains(&hero.id) && hero.sheet.fabula_points.0 == 0)
    {
        note_ui(ui, format!("{} has no Fabula Points, and gains one.", hero.name));
    }
    if submit_ui(ui, "Begin the night", present.is_empty().then_some("Nobody is here.")) {
        scribe.play(Session::Begin(present));
    }
}

fn end_ui(ui: &mut Ui, scribe: &mut Scribe, state: &mut State) {
    let (night, party) = (&scribe.ledger.night, scribe.party());
    let (fabula, ultima) = (night.fabula_spent, night.ultima_spent);
    ui.label(widgets::strong(format!("{} XP each, so far", night.experience()), 17.0));
    note_ui(
        ui,
        format!(
            "{FOR_COMING} for playing, {ultima} for Ultima Points, and {fabula} Fabula Points shared among {} heroes.",
            night.present.len()
        ),
    );
    state.winners.retain(|(vote, _)| scribe.ledger.switches.contains(&vote.switch()));
    for vote in Vote::ALL.into_iter().filter(|vote| scribe.ledger.switches.contains(&vote.switch()))
    {
        ui.horizontal_wrapped(|ui| {
            ui.label(widgets::muted(vote.name()));
            for hero in &party {
                let won = state.winners.contains(&(vote, hero.id));
                if button_ui(
                    ui,
                    widgets::chip(hero.name, won),
                    night.cannot_win(vote, hero.id, &state.winners),
                ) {
                    state.winners.retain(|winner| *winner != (vote, hero.id));
                    state.winners.extend((!won).then_some((vote, hero.id)));
                }
            }
        });
    }
    ui.separator();
    for hero in scribe.heroes() {
        let (level, has) = (hero.sheet.profile.level, hero.sheet.career.experience);
        let Advancement { total, level: reached, .. } = night.advancement(
            (hero.id, hero.sheet.stats()),
            &state.winners,
            &scribe.ledger.switches,
        );
        let news = if reached > level {
            format!("reaches level {reached}")
        } else {
            format!("stays at level {level}")
        };
        row_ui(ui, hero.name, &format!("{has} XP becomes {total}, and {news}"), |_| ());
    }
    let hint = "What happened tonight, for next time's recap";
    ui.add(
        TextEdit::multiline(&mut state.summary)
            .hint_text(hint)
            .desired_rows(3)
            .desired_width(f32::INFINITY),
    );
    if submit_ui(ui, "End the night", scribe.in_conflict().then_some("End the conflict first.")) {
        let State { winners, summary, .. } = std::mem::take(state);
        scribe.give(Session::End { winners, summary });
        scribe.folio.chores.push(Chore::Checkpoint(format!("Game night {}", night.number)));
        scribe.folio.turn_to = Some(Destination::Map);
    }
    note_ui(ui, "Ending also keeps a checkpoint, which the campaign's menu can go back to.");
}

fn recap_ui(ui: &mut Ui, scribe: &mut Scribe) {
    let night = &scribe.ledger.night;
    card_ui(ui, "Last time", |ui| {
        night.recap.iter().for_each(|line| _ = ui.label(line));
        if night.recap.is_empty() {
            note_ui(
                ui,
                "When a night ends, its victories, treasures and levels are kept here with your own words.",
            );
        } else if chip_ui(ui, "Show it on the TV, or take it down") {
            let handout =
                Handout { title: "Last time".into(), text: night.recap.join("\n"), picture: None };
            scribe.folio.show = Some(Spotlight::Handout(handout));
        }
    });
    if !night.deeds.is_empty() {
        card_ui(ui, "Since then", |ui| night.deeds.iter().for_each(|line| _ = ui.label(line)));
    }
}
