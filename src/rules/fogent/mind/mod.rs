//! The AI's counsel: whole answers to every decision of a fight.

mod chores;
mod cunning;
mod exchange;
mod judge;
mod outlook;
mod plain;
mod points;
mod powers;
mod spoils;
mod spots;
mod temperament;
mod words;
mod worth;

use bevy::prelude::*;

use self::outlook::Outlook;
use super::{Step, arena::Arena, declare::Declare, plan::Plan, round::Stage};
use crate::table::{Counsel, Question, Role};

/// A plan that is worth a thought.
struct Idea {
    plan: Plan,
    worth: f32,
    why: &'static str,
}

/// Whatever is left out has a first answer that is always right, such as grappling back.
pub fn counsel(InMut(question): InMut<Question<Step>>, arena: Arena) -> Vec<Counsel<Step>> {
    let question = &*question;
    let all = match &question.asking {
        Step::Declare(draft) => declaration(&arena, question, draft),
        Step::Victory(victory) => spoils::spend(&arena, question, victory),
        Step::Endure(endure) => points::endure(&arena, question, &endure.blow),
        Step::Clash(clash) => points::clash(&arena, question, clash),
        Step::Tempt(tempt) => Some(points::tempt(question, tempt)),
        Step::Stage(Stage::Stalemate) => {
            let ends = question.open().filter(|choice| choice.button.role == Role::Answer);
            Some(ends.map(|choice| question.pick(choice, 1.0, "")).collect())
        }
        _ => None,
    };
    all.unwrap_or_default()
}

fn declaration(
    arena: &Arena,
    question: &Question<Step>,
    draft: &Declare,
) -> Option<Vec<Counsel<Step>>> {
    let fresh = draft.afresh(arena)?;
    let outlook = Outlook::of(arena, question.decision.who?, fresh.arm(), question.cunning)?;
    let (mut ideas, most) =
        if question.cunning { (cunning::ideas(&outlook), 4) } else { (plain::ideas(&outlook), 1) };
    ideas.sort_by(|a, b| b.worth.total_cmp(&a.worth));
    let counsel = |Idea { plan, worth, why }: Idea| {
        let step = fresh.whole(arena, &plan)?;
        Some(question.counsel(step, worth, || words::of(&outlook, &plan, why)))
    };
    Some(ideas.into_iter().filter_map(counsel).take(most).collect())
}
