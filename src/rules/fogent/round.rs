//! Turn order, and the phases of a round.

use std::{cmp::Reverse, collections::BTreeSet};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    action::Act,
    arena::Arena,
    assist::Prepare,
    check::Check,
    creature::Initiative,
    declare::Declare,
    event::Event,
    spell::ROUNDS_TO_A_MINUTE,
    terms::{Attribute, Condition, CoreSkill},
};
use crate::table::{Choice, Conflict, CreatureId, Decision, Flow, Role, Side, TableEvent};

/// After this many rounds in which nobody is hurt, the table is asked whether to go on.
const STALEMATE: u8 = 12;

#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub declaring: bool,
    /// Rounds that have begun since anybody was hurt.
    pub bloodless: u8,
    /// The sides that take the best injury without asking, to the end of this round.
    pub brisk: BTreeSet<Side>,
}

impl Arena<'_, '_> {
    /// Those who take part in this round, the first to act first.
    pub fn turn_order(&self) -> Vec<CreatureId> {
        let place = |id| {
            self.cast.side(id).and(self.stats(id)).filter(|it| it.is_standing())?.initiative.place
        };
        let mut placed: Vec<_> =
            self.cast.everyone().filter_map(|id| Some((place(id)?, id))).collect();
        placed.sort_unstable();
        placed.into_iter().map(|(_, id)| id).collect()
    }

    /// It has yet to say what it does. A mount goes where it is ridden.
    pub fn is_declaring(&self, who: CreatureId) -> bool {
        self.round.declaring
            && self.cast.side(who).and(self.stats(who)).is_some_and(|stats| {
                stats.initiative.place.is_some()
                    && stats.intent.plan.is_none()
                    && !stats.is_incapacitated()
            })
            && self.rider_of(who).is_none()
    }

    /// Takes a creature out of the turn order, until the next round gives it a place.
    pub fn stand_down(&mut self, who: CreatureId) -> Option<()> {
        let mut fighter = self.edit(who)?;
        (*fighter.initiative, *fighter.intent, *fighter.effort) = default();
        Some(())
    }

    fn holds_out(&self, side: Side) -> bool {
        self.fighting_on(Some(side)).next().is_some()
    }

    fn finish(&mut self, winner: Option<Side>) -> Option<()> {
        *self.conflict = Conflict::Over { rounds: self.conflict.round()?, winner };
        *self.round = Round::default();
        for who in self.everyone() {
            self.stand_down(who);
            if self.cast.side(who).is_none() {
                continue;
            }
            let is_awake = !self.stats(who)?.is(Condition::Unconscious);
            self.rewrite(who, |creature| {
                let lasting = &mut creature.conditions.0;
                lasting.retain(|l| l.rounds.is_none_or(|rounds| rounds > ROUNDS_TO_A_MINUTE));
                lasting.retain(|l| {
                    !(l.gives(Condition::Grappled) || (is_awake && l.gives(Condition::Prone)))
                });
                creature.points.used.retain(|attribute, _| *attribute == Attribute::Cha);
                creature.posture.unloaded.clear();
                creature.posture.hiding = false;
                let hands = creature.stats().hands() * u16::from(is_awake);
                creature.gear.gather(hands);
            });
        }
        self.log.tell_table(TableEvent::ConflictEnded { winner });
        Some(())
    }
}

/// Gives a place to whoever has none: by RFX, then by Dexterity dice, then by a Dexterity roll.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rank {
    roller: Option<CreatureId>,
    pub wins: Vec<u8>,
}

pub fn rank(In(Rank { roller, wins }): In<Rank>, mut arena: Arena) -> Next {
    let all: Vec<CreatureId> = arena.fighting().collect();
    let of = |arena: &Arena, id| arena.stats(id).map(|stats| *stats.initiative).unwrap_or_default();
    all.iter().find(|id| of(&arena, **id).place.is_none())?;
    for &who in &all {
        let stats = arena.stats(who)?;
        let rank = stats
            .initiative
            .rank
            .unwrap_or((stats.attribute(Attribute::Rfx), stats.core(CoreSkill::Dexterity).size()));
        arena.edit(who)?.initiative.rank = Some(rank);
    }
    // Like creatures roll once, and so stay together.
    let is_with =
        |arena: &Arena, a, b| arena.are_alike(a, b) && of(arena, a).rank == of(arena, b).rank;
    for &who in &all {
        let own = roller.filter(|roller| is_with(&arena, *roller, who)).and(wins.first().copied());
        let fellows = all.iter().filter(|other| is_with(&arena, **other, who));
        let roll = fellows.filter_map(|other| of(&arena, *other).roll).chain(own).next();
        arena.edit(who)?.initiative.roll = roll;
    }
    let is_tied = |who: CreatureId| {
        all.iter().any(|other| {
            of(&arena, *other).rank == of(&arena, who).rank && !arena.are_alike(*other, who)
        })
    };
    if let Some(&who) = all.iter().find(|who| of(&arena, **who).roll.is_none() && is_tied(**who)) {
        let again = Rank { roller: Some(who), wins: Vec::new() };
        return Some(Flow::to(Check::new(who, CoreSkill::Dexterity, "turn order", again)));
    }
    let mut order = all.clone();
    order.sort_by_key(|&who| {
        let Initiative { rank, roll, .. } = of(&arena, who);
        (
            Reverse((rank, roll)),
            arena.cast.side(who),
            all.iter().position(|other| arena.are_alike(*other, who)),
        )
    });
    for (&who, place) in order.iter().zip(1..) {
        arena.edit(who)?.initiative.place = Some(place);
    }
    None
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Stage {
    Begin,
    NewRound,
    /// From the bottom of the turn order up.
    Declaration,
    /// Those who are quicker off the mark move first.
    HeadStarts,
    /// From the top down.
    Action,
    /// Pursuers keep up, and whoever has come within reach is struck.
    FollowUp,
    /// Checks to stay upright or to shake off a spell.
    Recovery,
    Close,
    Stalemate,
    End(Option<Side>),
}

pub fn conduct(In(stage): In<Stage>, mut arena: Arena) -> Next {
    let round = arena.conflict.round()?;
    match stage {
        Stage::End(winner) => return arena.finish(winner).and(None),
        Stage::Stalemate if Side::ALL.iter().all(|side| arena.holds_out(*side)) => {
            let choices = vec![
                Choice::empty(Role::Confirm, "Fight on"),
                Choice::new(Role::Answer, "Break off", Stage::End(None)),
            ];
            let prompt = format!("Nobody has been hurt for {STALEMATE} rounds.");
            return Some(Flow::Ask(Decision { who: None, side: Side::Party, prompt, choices }));
        }
        _ => arena.loosen(),
    }
    if !Side::ALL.iter().all(|side| arena.holds_out(*side)) {
        return Some(Flow::to(Stage::End(
            Side::ALL.into_iter().find(|side| arena.holds_out(*side)),
        )));
    }
    let order = arena.turn_order();
    let (mut steps, next): (Vec<Step>, Stage) = match stage {
        Stage::Begin => {
            *arena.round = Round::default();
            arena.everyone().into_iter().for_each(|who| _ = arena.stand_down(who));
            (vec![Rank::default().into()], Stage::NewRound)
        }
        Stage::NewRound => {
            *arena.conflict = Conflict::Round(round.saturating_add(1));
            arena.log.tell_table(TableEvent::RoundBegan(round.saturating_add(1)));
            let bloodless = arena.round.bloodless.saturating_add(1);
            *arena.round = Round { declaring: true, bloodless, brisk: default() };
            for who in arena.everyone() {
                let mut fighter = arena.edit(who)?;
                let last = fighter.intent.plan.take().or(fighter.intent.last.take());
                (*fighter.intent, *fighter.effort) = default();
                fighter.intent.last = last;
            }
            (vec![Rank::default().into()], Stage::Declaration)
        }
        Stage::Declaration => match order.iter().rfind(|who| arena.is_declaring(**who)) {
            Some(who) => (vec![Declare::opening(&arena, *who).into()], Stage::Declaration),
            None => {
                arena.round.declaring = false;
                (order.iter().map(|who| Prepare(*who).into()).collect(), Stage::HeadStarts)
            }
        },
        Stage::HeadStarts => {
            (order.iter().filter_map(|who| arena.head_start(*who)).collect(), Stage::Action)
        }
        Stage::Action => {
            match order.iter().find(|who| arena.stats(**who).is_some_and(|s| !s.effort.acted)) {
                Some(&who) => {
                    arena.edit(who)?.effort.acted = true;
                    (vec![Act(who).into()], Stage::Action)
                }
                None => (Vec::new(), Stage::FollowUp),
            }
        }
        Stage::FollowUp => {
            (order.iter().flat_map(|who| arena.follow_up(*who)).collect(), Stage::Recovery)
        }
        Stage::Recovery => {
            let short: Vec<_> = order.into_iter().filter(|who| arena.fell_short(*who)).collect();
            if !short.is_empty() {
                arena.log.tell(Event::FellShort(short));
            }
            (arena.fighting().flat_map(|who| arena.recoveries(who)).collect(), Stage::Close)
        }
        Stage::Close => {
            for who in arena.everyone() {
                if arena.cast.side(who).is_some() {
                    arena.close_round(who);
                }
            }
            let is_stale = arena.round.bloodless >= STALEMATE;
            arena.round.bloodless *= u8::from(!is_stale);
            (is_stale.then(|| Stage::Stalemate.into()).into_iter().collect(), Stage::NewRound)
        }
        Stage::Stalemate | Stage::End(_) => return None,
    };
    steps.push(next.into());
    Some(Flow::Then(steps))
}

impl Arena<'_, '_> {
    fn close_round(&mut self, who: CreatureId) -> Option<()> {
        use super::plan::{Course, Deed};
        let stats = self.stats(who)?;
        let plan =
            stats.intent.plan.clone().filter(|_| !stats.is_incapacitated()).unwrap_or_default();
        let is_item =
            |name: &String| stats.gear.stacks.iter().any(|stack| stack.item.name == *name);
        let used = plan.arm.as_ref().filter(|_| !stats.effort.struck.is_empty());
        // Breath and the like come back by themselves, in any round that they are not used in.
        let is_prepared = |name: &&String| {
            if is_item(name) {
                plan.deed == Deed::Reload
            } else {
                used.is_none_or(|arm| arm.roll != **name)
            }
        };
        for weapon in stats.posture.unloaded.keys().filter(is_prepared).cloned().collect::<Vec<_>>()
        {
            let unloaded = &mut self.edit(who)?.posture.into_inner().unloaded;
            unloaded.entry(weapon.clone()).and_modify(|rounds| *rounds = rounds.saturating_sub(1));
            unloaded.retain(|_, rounds| *rounds > 0);
            if !unloaded.contains_key(&weapon) {
                self.log.tell(Event::Ready(who, weapon));
            }
        }
        if plan.course == Course::Rise {
            self.lift(who, |lasting| lasting.gives(Condition::Prone));
        }
        if self.stats(who)?.posture.hiding && self.exposed(&self.combatant(who)?).is_some() {
            self.conceal(who, false);
        }
        self.pass_rounds(who, 1)
    }
}
