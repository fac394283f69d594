//! The start of a turn, its count of actions, and its end.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Grant, Plan};
use crate::{
    rules::fabula::{
        Next, Step,
        arena::Arena,
        creature::{Once, Stance, Stats},
        event::{Act, Event},
        knack::Knack,
        offers::{Bill, Pay, Sequence},
        passive::{Passive, Span},
        terms::Action,
    },
    table::{Choice, CreatureId, Decision, Flow, Role},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    pub who: CreatureId,
    pub actions: u8,
    /// What it has done that can be done only once in a turn.
    pub commanded: bool,
    pub repeated: bool,
    pub summoned: bool,
    pub surged: bool,
}

impl Arena<'_, '_> {
    pub fn turn_of(&self, who: CreatureId) -> Option<&Turn> {
        self.turns.current.as_ref().filter(|turn| turn.who == who)
    }

    /// Those left in its turn, or those that it will start its turn with.
    pub fn actions_of(&self, who: CreatureId) -> u8 {
        self.stats(who).map_or(0, |stats| self.actions_with(who, stats))
    }

    /// The same, for a sheet that is to hand.
    pub(super) fn actions_with(&self, who: CreatureId, stats: Stats) -> u8 {
        let fresh = || {
            1 + stats.sum(|passive| match passive {
                Passive::Knack(Knack::ExtraAction, n) => Some(n),
                Passive::Knack(Knack::LostAction, n) => Some(n.saturating_neg()),
                _ => None,
            })
        };
        self.turn_of(who).map_or_else(|| fresh().clamp(0, 9) as u8, |turn| turn.actions)
    }

    /// Uses up one of its turns, and passes play to the other side.
    pub fn use_turn(&mut self, who: CreatureId) -> Option<()> {
        let side = self.fighting_for(who)?;
        let mut fighter = self.edit(who)?;
        fighter.turns_left.0 = fighter.turns_left.0.checked_sub(1)?;
        (self.turns.next, self.turns.queued) = (side.other(), None);
        for id in [who].into_iter().chain(self.companion_of(who)) {
            let mut fighter = self.edit(id)?;
            *fighter.stance = Stance::Open;
            fighter.spent.0.retain(|once| !matches!(once, Once::Protect | Once::Heartbreaker));
            let own = fighter.boons.0.iter_mut().filter(|boon| boon.span == Span::OwnTurn);
            own.for_each(|boon| boon.span = Span::ThisTurn);
            self.end_boons(|_, boon| boon.from == Some(id) && boon.span == Span::UsersTurn);
            self.edit_all(|mut bearer| {
                let given = bearer.boons.0.iter_mut().filter(|boon| boon.from == Some(id));
                given
                    .filter(|boon| boon.span == Span::UsersTurnEnd)
                    .for_each(|boon| boon.span = Span::ThisTurn);
            });
        }
        Some(())
    }

    /// Starts its turn unless that is under way, and takes this many actions from it.
    pub fn take_actions(&mut self, who: CreatureId, count: u8) -> Option<()> {
        if self.turn_of(who).is_none() {
            let actions = self.actions_of(who);
            self.use_turn(who)?;
            self.use_up(who, Knack::ExtraAction);
            self.use_up(who, Knack::LostAction);
            let routine = &mut self.edit(who)?.part.into_inner().routine;
            let done = routine.len().min(1);
            routine.rotate_left(done);
            let (commanded, repeated, summoned, surged) = default();
            self.turns.current = Some(Turn { who, actions, commanded, repeated, summoned, surged });
        }
        let turn = self.turns.current.as_mut()?;
        turn.actions = turn.actions.saturating_sub(count);
        Some(())
    }
}

/// What can still be done once a turn's actions are spent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Encore;

pub fn encore(_: In<Encore>, arena: Arena) -> Next {
    let turn = arena.turns.current.as_ref().filter(|_| arena.due().is_empty())?;
    let who = turn.who;
    let Some((side, stats)) =
        arena.fighting_for(who).zip(arena.stats(who)).filter(|_| !arena.is_decided())
    else {
        return Some(Flow::to(Shift::End));
    };
    let mut choices: Vec<Choice<Step>> = Vec::new();
    if stats.can_still(Knack::EmergencyItem, Once::EmergencyItem) && stats.in_crisis() {
        let pay = Pay { who, bill: Bill::once(Once::EmergencyItem), what: None };
        let item = Plan::granted(who, Grant::of("Emergency Item", &[Action::Item]));
        choices.push(Choice::new(
            Role::Answer,
            "Emergency Item",
            Sequence(vec![pay.into(), item.into()]),
        ));
    }
    if arena.superiority(side) > 0 && !turn.surged {
        let label = format!("Spend Superiority ({} left)", arena.superiority(side));
        choices.push(Choice::new(Role::Answer, label, Shift::Surge));
    }
    if let Some(arcanum) = &stats.part.merged {
        let grant = Grant { dismissal: true, ..Grant::of("dismissing", &[Action::Skill]) };
        choices.push(Choice::new(
            Role::Answer,
            format!("Dismiss the {arcanum}"),
            Plan::granted(who, grant),
        ));
    }
    if choices.is_empty() {
        return shift(In(Shift::End), arena);
    }
    choices.push(Choice::new(Role::Decline, "End the turn", Shift::End));
    let prompt = format!("{} may do more", arena.cast.name(who));
    Some(Flow::Ask(Decision { who: Some(who), side, prompt, choices }))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Shift {
    End,
    /// A Superiority Point buys one more action.
    Surge,
    /// A whole turn goes on something that the rules do not cover.
    Spend(CreatureId),
    /// The Arcanum goes without its dismiss effect.
    Unmerge(CreatureId),
}

pub fn shift(In(shift): In<Shift>, mut arena: Arena) -> Next {
    match shift {
        Shift::End => {
            arena.turns.current = None;
            arena.end_boons(|_, boon| boon.span == Span::ThisTurn);
        }
        Shift::Surge => {
            let (side, points) = arena.turns.superiority.filter(|(_, points)| *points > 0)?;
            let turn = arena.turns.current.as_mut()?;
            (turn.actions, turn.surged) = (turn.actions + 1, true);
            arena.turns.superiority = Some((side, points - 1));
            arena.log.tell(Event::Superiority(side, points - 1));
        }
        Shift::Spend(who) => {
            arena.conflict.round().filter(|round| *round > 0)?;
            let others = arena.turns.current.clone().filter(|turn| turn.who != who);
            arena.take_actions(who, u8::MAX)?;
            arena.log.tell(Event::Acted { who, act: Act::Other, targets: Vec::new() });
            arena.turns.current = others;
            return arena.turns.current.is_none().then(|| Flow::to(Shift::End));
        }
        Shift::Unmerge(who) => {
            arena.edit(who)?.part.merged = None;
            arena.end_boons(|_, boon| boon.from == Some(who) && boon.span == Span::Merged);
        }
    }
    None
}
