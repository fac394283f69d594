//! The AI. It measures everything in Hit Points: what an answer gains its side, less what it costs.

mod boons;
mod effects;
mod figure;
mod moves;
mod odds;
mod outlook;
mod replies;
mod rerolls;
mod temperament;
mod turn;
mod words;

use std::cell::Cell;

use bevy::prelude::*;

use super::{Step, arena::Arena};
use crate::table::{Counsel, CreatureId, Question, Side};
use figure::Figure;

type Answers = Vec<Counsel<Step>>;

/// One side's view of the fight, for the length of one decision.
struct Mind<'a, 'w, 's> {
    arena: &'a Arena<'w, 's>,
    side: Side,
    cunning: bool,
    /// Everyone who still fights, in id order.
    figures: Vec<Figure<'a>>,
    /// It is weighing a free attack, and follows no further one that this sets off.
    nested: Cell<bool>,
}

impl<'a, 'w, 's> Mind<'a, 'w, 's> {
    fn new(arena: &'a Arena<'w, 's>, question: &Question<Step>) -> Self {
        let side = question.decision.side;
        let mut figures: Vec<Figure> = Vec::with_capacity(8);
        arena
            .census()
            .for_each(|(id, own, stats)| figures.extend(Figure::new(id, own, stats, side)));
        figures.sort_unstable_by_key(|figure| figure.id);
        Self { arena, side, cunning: question.cunning, figures, nested: Cell::new(false) }
    }

    fn figure(&self, id: CreatureId) -> Option<&Figure<'a>> {
        self.figures.iter().find(|figure| figure.id == id)
    }

    /// This side's figures, or the other's.
    fn team(&self, friends: bool) -> impl Iterator<Item = &Figure<'a>> {
        self.figures.iter().filter(move |figure| figure.friend == friends)
    }
}

pub fn counsel(InMut(question): InMut<Question<Step>>, arena: Arena) -> Answers {
    let whim = question.generator.between(0.0, 1.0);
    let question = &*question;
    let mind = || Mind::new(&arena, question);
    match &question.asking {
        Step::Plan(plan) => mind().act(question, plan, whim),
        Step::Reconsider(asking) => rerolls::reconsider(&arena, question, asking),
        Step::ChooseLeader(_) => mind().lead(question),
        Step::Opportunity(opportunity) => mind().seize(question, opportunity),
        Step::Assess(assess) => mind().assess(question, *assess),
        Step::LastStand(_) => replies::last_stand(&arena, question),
        _ => mind().reply(question),
    }
}
