//! Carries out the words that skills are written in.

use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    arena::Arena,
    creature::{Fate, Lasting},
    event::Event,
    harm::Fall,
    roll::{Grade, Roll, Terms},
    skill::{Aim, Outcome, Skill, State, Tag, Test},
};
use crate::{
    named::counted,
    table::{CreatureId, Flow},
};

/// Who did something, with what, and how well.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cause {
    pub who: CreatureId,
    pub skill: Arc<Skill>,
    pub roll: Roll,
    pub terms: Terms,
    pub targets: Vec<CreatureId>,
    pub option: Option<String>,
    pub unseen: bool,
    /// Hits in place of the roll's, and hits off them.
    pub amount: Option<i32>,
    pub less: u8,
    pub counter: bool,
    /// For a trigger: the other party to what set it off, and the effect that holds it.
    pub other: Option<CreatureId>,
    pub effect: Option<Box<Lasting>>,
}

impl Cause {
    pub fn new(who: CreatureId, skill: Arc<Skill>, roll: Roll) -> Self {
        Self {
            who,
            skill,
            roll,
            terms: Terms::default(),
            targets: Vec::new(),
            option: None,
            unseen: false,
            amount: None,
            less: 0,
            counter: false,
            other: None,
            effect: None,
        }
    }

    /// One that is no skill and had no roll.
    pub fn plain(who: CreatureId, name: &str) -> Self {
        Self::new(who, Arc::new(Skill::with(name.into())), Roll::PLAIN)
    }

    /// For an effect that goes by a name of its own.
    pub fn renamed(&self, name: &str) -> Self {
        let tags = self.skill.tags.iter().copied().filter(|tag| *tag == Tag::Spell).collect();
        Self {
            skill: Arc::new(Skill { tags, ..Skill::with(name.into()) }),
            option: None,
            ..self.clone()
        }
    }

    pub fn is_crit(&self) -> bool {
        self.roll.grade == Grade::Crit
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Apply {
    cause: Box<Cause>,
    on: CreatureId,
    outcomes: Vec<Outcome>,
}

impl Apply {
    pub fn all(cause: &Cause, on: CreatureId, outcomes: impl Into<Vec<Outcome>>) -> Option<Step> {
        let outcomes = outcomes.into();
        (!outcomes.is_empty()).then(|| Self { cause: Box::new(cause.clone()), on, outcomes }.into())
    }
}

/// One outcome at a time, so that each sees what the one before has led to.
pub fn apply(In(Apply { cause, on, outcomes }): In<Apply>, mut arena: Arena) -> Next {
    let (first, rest) = outcomes.split_first()?;
    let mut steps = arena.carry_out(&cause, on, first).unwrap_or_default();
    steps.extend(Apply::all(&cause, on, rest));
    Some(Flow::Then(steps))
}

impl Arena<'_, '_> {
    fn carry_out(&mut self, cause: &Cause, on: CreatureId, outcome: &Outcome) -> Option<Vec<Step>> {
        let then =
            |outcomes: &[Outcome]| Some(Apply::all(cause, on, outcomes).into_iter().collect());
        match outcome {
            Outcome::On(aim, outcomes) => {
                let each = |id| Apply::all(cause, id, outcomes.clone());
                return Some(self.reached(cause, *aim).into_iter().filter_map(each).collect());
            }
            Outcome::If(test, outcomes) => {
                return then(if self.passes(cause, on, test)? { outcomes } else { &[] });
            }
            Outcome::Else(test, outcomes, or) => {
                return then(if self.passes(cause, on, test)? { outcomes } else { or });
            }
            Outcome::Feat(feat) => return self.perform(cause, on, *feat),
            Outcome::Cancel => return Some(self.cancel(cause.who, cause.skill.family())),
            Outcome::Dispel => {
                return Some(self.expire(on, |lasting| lasting.name == cause.skill.name));
            }
            _ => self.stats(on).filter(|stats| stats.is_in())?,
        };
        match outcome {
            Outcome::Damage => return self.strike(cause, on),
            Outcome::Kill if self.spares(cause.who, on) => return self.strike(cause, on),
            Outcome::Hits(hits) => return self.hurt(cause, on, (*hits).into()),
            Outcome::Helpless => return Some(vec![Fall::new(cause, on).into()]),
            Outcome::Rise => return self.rise(cause, on, i32::MAX),
            Outcome::Heal => return self.heal(cause, on, i32::MAX),
            Outcome::HealHits(hits) => return self.heal(cause, on, (*hits).into()),
            Outcome::Pin(span) => return self.pin(cause, on, *span),
            Outcome::Wound => self.wound(cause, on, 1),
            Outcome::Kill => self
                .is(on, State::Invulnerable)
                .then_some(())
                .or_else(|| self.wound(cause, on, i32::MAX)),
            Outcome::Spend(hits) => {
                self.lose_hits(on, i32::from(*hits).min(self.stats(on)?.hits.0 - 1))
            }
            Outcome::Flee => self.put_out(on, Fate::Fled),
            Outcome::HealWounds(wounds) => self.heal_wounds(on, (*wounds).into()),
            Outcome::Cure(ailment) => self.cure(cause, on, *ailment),
            Outcome::Lasting(boons, span) => {
                self.lay(on, self.effect(cause, on, boons.clone(), *span))
            }
            Outcome::Extend(turns) => self.extend(on, *turns),
            Outcome::Refresh(turns) => self.refresh(cause, on, *turns),
            Outcome::Summon(minion) => self.summon(cause, *minion),
            Outcome::Supply(skill, uses) => self.supply(on, skill, skill, *uses),
            Outcome::On(..)
            | Outcome::If(..)
            | Outcome::Else(..)
            | Outcome::Feat(_)
            | Outcome::Cancel
            | Outcome::Dispel => None,
        };
        None
    }

    /// Whom an outcome with an aim of its own goes to.
    fn reached(&self, cause: &Cause, aim: Aim) -> Vec<CreatureId> {
        let (who, skill) = (cause.who, &*cause.skill);
        let mut all = self.group(who, skill, aim, &cause.targets);
        if aim.picks() == Some((1, 1)) {
            let named = cause.other.filter(|other| all.contains(other));
            all = named.or(all.first().copied()).into_iter().collect();
        }
        all.retain(|id| !self.is_unmoved(who, skill, *id));
        all
    }

    pub fn passes(&self, cause: &Cause, on: CreatureId, test: &Test) -> Option<bool> {
        let it = self.stats(on)?;
        Some(match test {
            Test::Crit => cause.is_crit(),
            Test::NaturalCrit => cause.roll.natural >= cause.terms.crit_from,
            Test::AtLeast(total) => cause.roll.total >= (*total).into(),
            Test::Natural(face) => cause.roll.natural >= (*face).into(),
            Test::Helpless => it.is_helpless(),
            Test::Spent => it.hits.0 == 0,
            Test::Weak => it.is_helpless() || it.wounds.0 <= 2,
            Test::Strong => it.is_strong(),
            Test::Kind(kinds) => kinds.iter().any(|kind| it.is_kind(kind)),
            Test::Minion => it.owner().is_some(),
            Test::Hurt => it.hits.0 < it.most_hits(),
            Test::Armed => it.is_armed(),
            Test::Unseen => cause.unseen,
            Test::Counter => cause.counter,
            Test::InCombat => self.in_conflict(),
            Test::Not(test) => !self.passes(cause, on, test)?,
        })
    }

    /// Shortens the longest recharge, but never that of the skill which shortens it.
    fn refresh(&mut self, cause: &Cause, on: CreatureId, turns: Option<u8>) -> Option<()> {
        let turns = turns.or(u8::try_from(cause.roll.total - 5).ok()).filter(|turns| *turns > 0)?;
        let recharges = &mut self.edit(on)?.recharges.into_inner().0;
        let others =
            recharges.iter_mut().filter(|(name, _)| on != cause.who || **name != cause.skill.name);
        let (name, longest) = others.max_by_key(|(_, recharge)| recharge.turns)?;
        longest.turns = longest.turns.saturating_sub(turns);
        let words = format!("has {name} back {} sooner", counted(turns, "turn"));
        recharges.retain(|_, recharge| recharge.turns > 0);
        self.log.tell(Event::Note(on, words));
        Some(())
    }
}
