//! Status effects and afflictions: laying them, setting them off and ending them.

use std::sync::Arc;

use super::{
    Step,
    arena::Arena,
    creature::Lasting,
    event::Event,
    outcome::{Apply, Cause},
    skill::{Ailment, Boon, Outcome, Skill, Span, State, Tag, Trigger},
};
use crate::{named::counted, table::CreatureId};

/// What a lasting effect's `keeps` is, if it outlasts a combat and then a day.
pub const KEEPS_A_DAY: u8 = 1;
pub const KEEPS_FOR_EVER: u8 = 2;
const MOST_SUPPLIES: u8 = 9;

impl Lasting {
    pub fn gives(&self, state: State) -> bool {
        self.boons.iter().any(|boon| boon.is(state))
    }

    pub fn is_harmful(&self) -> bool {
        let hinders = |boon: &Boon| {
            matches!(
                boon,
                Boon::Bonus(_, ..0)
                    | Boon::Easier(_, ..0)
                    | Boon::Is(State::Reckless | State::Pinned)
            )
        };
        self.hostile || self.boons.iter().any(hinders)
    }

    /// "Stances: Bear".
    pub fn title(&self) -> String {
        self.option.as_ref().map_or(self.name.clone(), |option| format!("{}: {option}", self.name))
    }

    /// "Inspire (next turn)", "Haste (2 turns)" or "Health Potion ×3".
    pub fn label(&self) -> String {
        match (self.turns, self.uses) {
            _ if self.waiting => format!("{} (next turn)", self.title()),
            (Some(turns), _) => format!("{} ({})", self.title(), counted(turns, "turn")),
            (None, Some(uses @ 2..)) => format!("{} ×{uses}", self.title()),
            _ => self.title(),
        }
    }

    /// What follows from one of its triggers.
    fn set_off(
        &self,
        bearer: CreatureId,
        trigger: Trigger,
        cause: &Cause,
        other: Option<CreatureId>,
    ) -> Option<Step> {
        let outcomes = on_trigger(&self.boons, trigger)?;
        // What an effect leaves behind must not hold up its recharge.
        let name = if trigger == Trigger::Ends {
            format!("After {}", self.name)
        } else {
            self.name.clone()
        };
        let skill = Arc::new(Skill {
            tags: self.spell.then_some(Tag::Spell).into_iter().collect(),
            ..Skill::with(name)
        });
        let cause = Cause {
            other: other.or(self.other),
            effect: Some(Box::new(self.clone())),
            ..cause.passed_to(self.source, skill)
        };
        Apply::all(&cause, bearer, outcomes)
    }
}

impl Ailment {
    /// Whether curing it ends an effect on a friend, or on a foe.
    pub fn covers(self, lasting: &Lasting, is_foe: bool) -> bool {
        match self {
            Self::Statuses => lasting.hostile && lasting.spell,
            Self::Afflictions => lasting.hostile && !lasting.spell,
            Self::Magic => lasting.spell && lasting.hostile != is_foe,
            Self::Holds => [State::Pinned, State::Stunned, State::Slowed]
                .iter()
                .any(|state| lasting.gives(*state)),
            Self::Stealth => lasting.gives(State::Hidden),
        }
    }
}

impl Cause {
    /// The same roll, as the occasion of somebody's trigger.
    fn passed_to(&self, who: CreatureId, skill: Arc<Skill>) -> Self {
        Self { terms: self.terms, counter: self.counter, ..Self::new(who, skill, self.roll) }
    }
}

fn on_trigger(boons: &[Boon], trigger: Trigger) -> Option<&[Outcome]> {
    boons.iter().find_map(|boon| {
        if let Boon::When(own, then) = boon
            && *own == trigger
        {
            Some(&then[..])
        } else {
            None
        }
    })
}

impl Arena<'_, '_> {
    pub fn effect(&self, cause: &Cause, on: CreatureId, boons: Vec<Boon>, span: Span) -> Lasting {
        let by_roll = u8::try_from(cause.roll.total - 5).unwrap_or(1).max(1);
        let (turns, uses) = match span {
            Span::Turns(more) => (Some(more.saturating_add(1)), None),
            Span::Next(turns) => (Some(turns.max(1)), None),
            Span::ByRoll => (Some(by_roll.saturating_add(1)), None),
            Span::Uses(uses) => (None, Some(uses.max(1))),
            Span::Later => (None, Some(1)),
            Span::Combat | Span::Day | Span::Forever => (None, None),
        };
        Lasting {
            turns,
            uses,
            option: cause.option.clone(),
            waiting: matches!(span, Span::Next(_) | Span::Later) && self.in_conflict(),
            keeps: match span {
                Span::Day => KEEPS_A_DAY,
                Span::Forever => KEEPS_FOR_EVER,
                _ => 0,
            },
            spell: self.holds(cause.who, |stats| stats.tagged(&cause.skill, Tag::Spell)),
            hostile: self.opposes(cause.who, on),
            amount: if boons.contains(&Boon::Is(State::Saved)) { cause.roll.total } else { 0 },
            other: cause.other.or(cause.targets.iter().copied().find(|id| *id != on)),
            ..Lasting::with(cause.skill.family().into(), boons, cause.who)
        }
    }

    /// Effects of one name do not stack: the newer takes the older's place.
    pub fn lay(&mut self, on: CreatureId, lasting: Lasting) -> Option<()> {
        if lasting.gives(State::Hidden) && self.is(on, State::Revealed) {
            self.note(on, "has nowhere to hide");
            return None;
        }
        let event = Event::Gains(on, lasting.title(), lasting.is_harmful());
        let effects = &mut self.edit(on)?.effects.into_inner().0;
        let is_news = !effects.contains(&lasting);
        effects.retain(|old| old.name != lasting.name || old.waiting != lasting.waiting);
        effects.push(lasting);
        if is_news {
            self.log.tell(event);
        }
        self.clamp(on)
    }

    /// Takes effects away, with nothing to follow from their ending.
    pub fn strip(&mut self, who: CreatureId, test: impl Fn(&Lasting) -> bool) -> Vec<Lasting> {
        if !self.holds(who, |stats| stats.effects.0.iter().any(&test)) {
            return Vec::new();
        }
        let gone = self.edit(who).map_or_else(Vec::new, |it| {
            it.effects.into_inner().0.extract_if(.., |l| test(l)).collect()
        });
        self.clamp(who);
        gone
    }

    /// The same, and tells the table.
    pub fn lift(&mut self, who: CreatureId, test: impl Fn(&Lasting) -> bool) -> Vec<Lasting> {
        let gone = self.strip(who, test);
        gone.iter().for_each(|lasting| self.log.tell(Event::Loses(who, lasting.name.clone())));
        gone
    }

    /// Ends effects that have run their course.
    pub fn expire(&mut self, who: CreatureId, test: impl Fn(&Lasting) -> bool) -> Vec<Step> {
        let ended = |lasting: Lasting| {
            lasting.set_off(who, Trigger::Ends, &Cause::plain(who, &lasting.name), None)
        };
        self.lift(who, test).into_iter().filter_map(ended).collect()
    }

    /// Spends one use of an effect, if it is one that has uses.
    pub fn use_up(&mut self, who: CreatureId, name: &str) -> Vec<Step> {
        let is_it =
            |lasting: &Lasting| lasting.name == name && !lasting.waiting && lasting.uses.is_some();
        if self.holds(who, |stats| stats.effects.0.iter().any(is_it))
            && let Some(it) = self.edit(who)
        {
            for lasting in it.effects.into_inner().0.iter_mut().filter(|lasting| is_it(lasting)) {
                lasting.uses = lasting.uses.map(|uses| uses.saturating_sub(1));
            }
        }
        self.expire(who, |lasting| lasting.uses == Some(0))
    }

    pub fn end_state(&mut self, who: CreatureId, state: State) -> Vec<Step> {
        self.expire(who, |lasting| lasting.gives(state) && lasting.keeps == 0)
    }

    pub fn cancel(&mut self, source: CreatureId, name: &str) -> Vec<Step> {
        let all: Vec<_> = self.present().collect();
        all.into_iter()
            .flat_map(|id| {
                self.expire(id, |lasting| lasting.source == source && lasting.name == name)
            })
            .collect()
    }

    /// Whether anybody is still under what a skill has done.
    pub fn lasts(&self, source: CreatureId, name: &str) -> bool {
        let is_it = |lasting: &Lasting| lasting.source == source && lasting.name == name;
        self.fighting().any(|id| self.holds(id, |stats| stats.effects.0.iter().any(is_it)))
    }

    /// What a creature's skills and effects do when something happens to it.
    pub fn triggered(
        &self,
        who: CreatureId,
        trigger: Trigger,
        cause: &Cause,
        other: Option<CreatureId>,
    ) -> Vec<Step> {
        let Some(stats) = self.stats(who).filter(|stats| stats.is_in()) else { return Vec::new() };
        let own = stats.own_skills().filter_map(|learned| {
            let outcomes = on_trigger(&learned.skill.grants, trigger)?;
            Apply::all(
                &Cause { other, ..cause.passed_to(who, learned.skill.clone()) },
                who,
                outcomes,
            )
        });
        own.chain(
            stats.lastings().filter_map(|lasting| lasting.set_off(who, trigger, cause, other)),
        )
        .collect()
    }

    pub fn cure(&mut self, cause: &Cause, on: CreatureId, ailment: Ailment) -> Option<()> {
        let is_foe = self.opposes(cause.who, on);
        self.lift(on, |lasting| ailment.covers(lasting, is_foe));
        Some(())
    }

    pub fn extend(&mut self, on: CreatureId, more: u8) -> Option<()> {
        let ills =
            self.edit(on)?.effects.into_inner().0.iter_mut().filter(|lasting| lasting.hostile);
        let longer = ills
            .filter_map(|lasting| lasting.turns.as_mut())
            .map(|turns| *turns = turns.saturating_add(more))
            .count();
        (longer > 0).then(|| self.note(on, format!("suffers for {} more", counted(more, "turn"))))
    }

    /// Adds to a creature's stock of something that lets it use a skill.
    pub fn supply(&mut self, on: CreatureId, name: &str, skill: &str, uses: u8) -> Option<()> {
        let held = self
            .stats(on)?
            .lastings()
            .find(|lasting| lasting.name == name)
            .and_then(|lasting| lasting.uses);
        let uses = Some(held.unwrap_or(0).saturating_add(uses).min(MOST_SUPPLIES));
        self.lay(
            on,
            Lasting {
                uses,
                keeps: KEEPS_FOR_EVER,
                ..Lasting::with(name.into(), vec![Boon::Grants(skill.into())], on)
            },
        )
    }

    pub fn potion(&self, who: CreatureId) -> Option<&Lasting> {
        self.compendium.potion(self.stats(who)?)
    }

    /// A turn has ended for this creature's effects.
    pub fn age_effects(&mut self, who: CreatureId) -> Option<Vec<Step>> {
        self.stats(who)?.effects.0.first()?;
        for lasting in
            self.edit(who)?.effects.into_inner().0.iter_mut().filter(|lasting| !lasting.waiting)
        {
            lasting.turns = lasting.turns.map(|turns| turns.saturating_sub(1));
        }
        let steps = self.expire(who, |lasting| lasting.turns == Some(0));
        let due = self.strip(who, |lasting| lasting.waiting);
        let effects = &mut self.edit(who)?.effects.into_inner().0;
        effects.retain(|old| due.iter().all(|new| new.name != old.name));
        effects.extend(due.into_iter().map(|lasting| Lasting { waiting: false, ..lasting }));
        self.clamp(who);
        Some(steps)
    }
}
