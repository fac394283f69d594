//! The AI: every action that a creature could declare, and what each is worth to it.

mod boons;
mod cunning;
mod plain;
mod worth;

use std::sync::Arc;

use bevy::prelude::*;

use self::worth::Scales;
use super::{
    Step,
    arena::Arena,
    creature::Action,
    declare::Commit,
    skill::{Aim, Skill, Tag},
};
use crate::{
    dice::Generator,
    table::{Counsel, CreatureId, Question, Role},
};

/// A volley of more attacks than this fails critically too often to be worth weighing.
const LONGEST_VOLLEY: u8 = 5;
/// What is worth less than this, in hits, is not worth a roll.
const TRIFLE: f32 = 0.05;

pub struct Idea {
    pub action: Action,
    worth: f32,
    why: &'static str,
}

pub fn counsel(InMut(question): InMut<Question<Step>>, arena: Arena) -> Vec<Counsel<Step>> {
    let Some(who) = question.decision.who else { return Vec::new() };
    match &question.asking {
        Step::Declare(draft) if !draft.is_casual() => {}
        Step::SecondChance(_) => {
            let again = question.open().filter(|choice| choice.button.role == Role::Answer);
            return again.map(|choice| question.pick(choice, 1.0, "the roll failed")).collect();
        }
        _ => return Vec::new(),
    }
    let ideas = if question.cunning {
        cunning::ideas(&arena, who)
    } else {
        arena.plain_idea(who, &mut question.generator).into_iter().collect()
    };
    let counsel = |Idea { action, worth, why }: Idea| {
        let words = question.explained.then(|| {
            let others = action.targets.iter().filter(|id| **id != who);
            let on = crate::named::listed(others.map(|id| arena.cast.name(*id)));
            let what = [arena.title(who, &action), on].join(" on ");
            (what.trim_end_matches(" on ").to_owned(), why.to_owned(), arena.chance(who, &action))
        });
        question.counsel(arena.committed(who, action), worth, || words.unwrap_or_default())
    };
    let done = || ("Nothing more".into(), String::new(), None);
    let done = question.counsel(Commit::Done(vec![who]), TRIFLE, done);
    ideas.into_iter().map(counsel).chain([done]).collect()
}

impl Arena<'_, '_> {
    /// What its temperament has it declare next, if anything.
    pub fn plain_idea(&self, who: CreatureId, whim: &mut Generator) -> Option<Idea> {
        plain::idea(self, who, whim).filter(|idea| idea.worth > TRIFLE)
    }
}

impl Scales<'_, '_, '_> {
    /// The skills that it can declare now. Normal actions come first, so that an instant one can
    /// be chosen to suit.
    fn ready(&self) -> Vec<Arc<Skill>> {
        let (arena, who) = (self.arena, self.who);
        let mut known = arena.known(who);
        let has_acted = self.me.turn.normals > 0;
        known.retain(|it| {
            it.skill.is_usable()
                && !it.skill.is(Tag::Narrative)
                && (has_acted || !(it.skill.is(Tag::Instant) || it.skill.is(Tag::Free)))
                && arena.slot(who, it.skill, None).is_ok()
                && arena.unable(who, *it).is_none()
        });
        known.into_iter().map(|it| it.skill.clone()).collect()
    }

    /// Every way to use a skill. `narrow` puts the targets in order of preference, and may drop some.
    fn uses(&self, skill: &Arc<Skill>, narrow: impl FnOnce(&mut Vec<CreatureId>)) -> Vec<Action> {
        let (arena, who) = (self.arena, self.who);
        let mut open = arena.candidates(who, skill, &[]);
        let aims: Vec<Vec<CreatureId>> = match skill.aim.picks() {
            _ if open.is_empty() => return Vec::new(),
            None => vec![Vec::new()],
            Some(_) if skill.aim == Aim::Nearby => vec![open],
            Some((2, _)) => {
                let seconds = |first| arena.candidates(who, skill, &[first]);
                open.iter().flat_map(|a| seconds(*a).into_iter().map(|b| vec![*a, b])).collect()
            }
            Some((_, 1)) => {
                narrow(&mut open);
                open.into_iter().map(|id| vec![id]).collect()
            }
            Some((_, most)) => {
                open.sort_by_key(|id| arena.stats(*id).map(|it| it.hits.0));
                (1..=most.min(open.len())).map(|count| open[..count].to_vec()).collect()
            }
        };
        let held = || arena.find(who, |own| own.name == skill.name)?.lent?.uses;
        let counts = match () {
            () if skill.is(Tag::Volley) => 1..=LONGEST_VOLLEY,
            () if let Some(all) = skill.is(Tag::Salvo).then(held).flatten() => all..=all,
            () => 1..=1,
        };
        let mut all = Vec::new();
        for targets in aims {
            for option in 0..skill.options.len().max(1) {
                all.extend(counts.clone().map(|count| Action {
                    targets: targets.clone(),
                    option,
                    count,
                    ..Action::with(skill.clone())
                }));
            }
        }
        all.retain(|action| arena.hinders(who, action).is_none());
        all
    }
}
