//! Who acts next, and what they do.

use super::{
    Answers, Figure, Mind,
    moves::{Bent, Move},
    temperament::Mood,
};
use crate::{
    rules::fabula::{
        Step,
        ability::Form,
        turn::{Deed, Perform, Plan, Planner},
    },
    table::{Counsel, Question, Words},
};

/// How many options a hint can show.
const SHOWN: usize = 3;
/// What acting is worth to one that may not live to act later, as a share of the action.
const LAST_CHANCE: f32 = 0.3;

/// A move, and what decided it.
pub struct Pick {
    pub it: Move,
    pub appeal: f32,
    pub by_routine: bool,
}

impl Mind<'_, '_, '_> {
    pub(super) fn act(&self, question: &Question<Step>, asking: &Plan, whim: f32) -> Answers {
        let blank = Plan { grant: asking.grant.clone(), ..Plan::new(asking.actor) };
        let mut picks = match (&blank.grant, question.alone) {
            (Some(_), _) => self.picks(&blank, None),
            (None, true) => self.picks(&blank, Some(whim)),
            (None, false) => self.next_to_act(&blank, whim),
        };
        picks.retain(|pick| blank.grant.is_none() || pick.appeal > 0.0);
        picks.sort_by(|a, b| b.appeal.total_cmp(&a.appeal));
        picks.truncate(if self.cunning { SHOWN } else { 1 });
        let counsel = |pick: Pick| Counsel {
            words: question.explained.then(|| self.words(&pick, whim)).flatten(),
            worth: pick.appeal,
            step: Some(Perform(pick.it.plan).into()),
        };
        let mut answers: Answers = picks.into_iter().map(counsel).collect();
        if answers.is_empty() {
            let (step, what) = match blank.grant {
                Some(_) => (None, "Forgo it"),
                None => (Some(Perform(blank.doing(Deed::Other)).into()), "Wait"),
            };
            let words = || Words { who: None, what: what.into(), why: String::new(), chance: None };
            answers.push(Counsel { step, worth: 0.0, words: question.explained.then(words) });
        }
        answers
    }

    /// The plain let whoever is in Crisis go first. The cunning weigh everyone's every move.
    fn next_to_act(&self, asked: &Plan, whim: f32) -> Vec<Pick> {
        let due = self.arena.due();
        let mut due = due.iter().filter_map(|id| self.figure(*id));
        if !self.cunning {
            let actor = due.find(|it| it.in_crisis()).map_or(asked.actor, |it| it.id);
            return self.picks(&Plan::new(actor), Some(whim));
        }
        let picks = |actor: &Figure| {
            let mut picks = self.picks(&Plan::new(actor.id), None);
            let haste = if self.in_peril(actor) { 1.0 + LAST_CHANCE } else { 1.0 };
            picks.iter_mut().for_each(|pick| pick.appeal *= haste);
            picks
        };
        due.flat_map(picks).collect()
    }

    /// What a free action is worth, given that it can be forgone.
    pub(super) fn granted(&self, plan: &Plan) -> f32 {
        let best = self.picks(plan, None).into_iter().max_by(|a, b| a.appeal.total_cmp(&b.appeal));
        best.map_or(0.0, |pick| pick.it.worth.max(0.0))
    }

    fn picks(&self, blank: &Plan, whim: Option<f32>) -> Vec<Pick> {
        let (Some(planner), Some(actor)) =
            (Planner::new(self.arena, blank), self.figure(blank.actor))
        else {
            return Vec::new();
        };
        let useful = |planner: &Planner, bent| bent != Bent::Mend || self.calls_for(planner);
        if self.cunning {
            let pick = |it: Move| Pick { appeal: it.worth, it, by_routine: false };
            return self.moves(&planner, useful, &|_| 1.0).into_iter().map(pick).collect();
        }
        let mood = Mood::of(self, actor, whim);
        let weigh = |heeded: &dyn Fn(&Planner, Bent) -> bool, by_routine| -> Vec<Pick> {
            let pick = |it: Move| Pick {
                appeal: mood.appeal(self, &planner.with(&it.plan), &it),
                it,
                by_routine,
            };
            self.moves(&planner, heeded, &|id| mood.liking(id)).into_iter().map(pick).collect()
        };
        let has_routine = blank.grant.is_none() && !actor.stats.part.routine.is_empty();
        let routine = has_routine.then(|| Plan::opening(self.arena, actor.id));
        if let Some(routine) = routine.filter(|plan| plan.deed.is_some()) {
            let due = planner.with(&routine).name();
            let picks = weigh(&|planner, _| planner.name() == due, true);
            if !picks.is_empty() {
                return picks;
            }
        }
        // It thinks of the rest only when its usual ways come to nothing.
        let guards = mood.guards(self, actor);
        let usual = |planner: &Planner, bent| match bent {
            Bent::Guard => guards,
            Bent::Hinder | Bent::Study => false,
            Bent::Harm => planner.ability().is_some_and(|ability| ability.form != Form::Item),
            _ => useful(planner, bent),
        };
        Some(weigh(&usual, false))
            .filter(|picks| picks.iter().any(|pick| pick.appeal > 0.0))
            .unwrap_or_else(|| weigh(&useful, false))
    }
}
