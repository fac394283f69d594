//! Rounds, and the two sides taking turns.

use std::collections::BTreeSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next,
    arena::Arena,
    creature::{Fate, Stance},
    event::{Act, Event},
    initiative::ChooseLeader,
    turn::Plan,
};
use crate::table::{Conflict, CreatureId, Flow, Side, TableEvent};

#[derive(Resource, Clone, PartialEq, Serialize, Deserialize)]
pub struct Turns {
    /// The side that opens each round.
    pub first: Side,
    pub next: Side,
    /// The sides with +4 waiting for their next check.
    pub advantage: BTreeSet<Side>,
}

impl Default for Turns {
    fn default() -> Self {
        Self { first: Side::Party, next: Side::Party, advantage: BTreeSet::new() }
    }
}

impl Arena<'_, '_> {
    /// Sides alternate while both have turns left. `None` when the round or the conflict is over.
    pub fn side_to_act(&self) -> Option<Side> {
        let sides = [self.turns.next, self.turns.next.other()];
        sides
            .into_iter()
            .find(|side| self.ready(*side).next().is_some())
            .filter(|_| !self.is_decided())
    }

    pub fn is_decided(&self) -> bool {
        Side::ALL.into_iter().any(|side| self.standing(side).next().is_none())
    }

    /// Starts and uses up one of the creature's turns, and passes play to the other side.
    pub fn use_turn(&mut self, who: CreatureId) -> Option<()> {
        let side = self.fighting_for(who)?;
        let mut fighter = self.edit(who)?;
        fighter.turns_left.0 = fighter.turns_left.0.checked_sub(1)?;
        *fighter.stance = Stance::Open;
        self.turns.next = side.other();
        Some(())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Begin;

pub fn begin(_: In<Begin>, mut arena: Arena) -> Next {
    *arena.turns = Turns::default();
    // Heroes who surrendered come round at the start of their next scene.
    for who in arena.cast.everyone().collect::<Vec<_>>() {
        let stats = arena.stats(who)?;
        if *stats.fate == Fate::Surrendered && arena.cast.side(who).is_some() {
            let hit_points = stats.hit_points.0.max(stats.crisis()).max(1);
            let mut fighter = arena.edit(who)?;
            (*fighter.fate, fighter.hit_points.0) = (Fate::Standing, hit_points);
            arena.log.tell(Event::Recovered(who));
        }
    }
    Some(Flow::Then(vec![ChooseLeader.into(), NewRound.into()]))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NewRound;

pub fn new_round(_: In<NewRound>, mut arena: Arena) -> Next {
    let round = arena.conflict.round()?.saturating_add(1);
    *arena.conflict = Conflict::Round(round);
    arena.log.tell_table(TableEvent::RoundBegan(round));
    arena.turns.next = arena.turns.first;
    for who in arena.cast.everyone().collect::<Vec<_>>() {
        // Whoever arrives during a round waits for the next.
        let turns =
            if arena.cast.side(who).is_some() { arena.stats(who)?.rank().soldiers() } else { 0 };
        arena.edit(who)?.turns_left.0 = turns;
    }
    arena.end_boons(|boon| boon.ends_with_round);
    Some(Flow::to(Conduct))
}

/// Hands the next turn to a side, or ends the round or the conflict.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Conduct;

pub fn conduct(_: In<Conduct>, arena: Arena) -> Next {
    if arena.is_decided() {
        let winner = Side::ALL.into_iter().find(|side| arena.standing(*side).next().is_some());
        return Some(Flow::to(End { winner }));
    }
    Some(match arena.side_to_act().and_then(|side| arena.ready(side).next()) {
        Some(actor) => Flow::Then(vec![Plan::new(actor).into(), Conduct.into()]),
        None => Flow::to(NewRound),
    })
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SpendTurn(pub CreatureId);

pub fn spend_turn(In(SpendTurn(who)): In<SpendTurn>, mut arena: Arena) -> Next {
    arena.conflict.round().filter(|round| *round > 0)?;
    arena.use_turn(who)?;
    arena.log.tell(Event::Acted { who, act: Act::Other, targets: Vec::new() });
    None
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct End {
    pub winner: Option<Side>,
}

pub fn end(In(End { winner }): In<End>, mut arena: Arena) -> Next {
    *arena.conflict = Conflict::Over { rounds: arena.conflict.round()?, winner };
    *arena.turns = Turns::default();
    arena.end_boons(|_| true);
    arena.edit_all(|mut fighter| (*fighter.stance, fighter.turns_left.0) = (Stance::Open, 0));
    arena.log.tell_table(TableEvent::ConflictEnded { winner });
    None
}
