//! Rounds, and the two sides taking turns.

use std::collections::BTreeSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    arena::Arena,
    creature::{Fate, Once, Stance, Stats},
    defeat::Turnabout,
    effect::{Effect, Trigger},
    event::Event,
    initiative::{ChooseLeader, Openings},
    knack::Knack,
    landing::Deliver,
    loot::Spoils,
    passive::{Passive, Span},
    terms::Switch,
    turn::{Encore, Plan, Turn},
};
use crate::table::{Conflict, CreatureId, Flow, Side, TableEvent};

const MOST_SUPERIORITY: u8 = 5;
/// Blitz gives this much experience, less the number of the last round.
const BLITZ: u32 = 6;

#[derive(Resource, Clone, PartialEq, Serialize, Deserialize)]
pub struct Turns {
    /// The side that opens each round.
    pub first: Side,
    pub next: Side,
    /// The sides with +4 waiting for their next check.
    pub advantage: BTreeSet<Side>,
    pub current: Option<Turn>,
    /// Goes next, whichever side is due.
    pub queued: Option<CreatureId>,
    /// Only one side has Superiority Points at a time.
    pub superiority: Option<(Side, u8)>,
}

impl Default for Turns {
    fn default() -> Self {
        let (first, next) = (Side::Party, Side::Party);
        Self { first, next, advantage: default(), current: None, queued: None, superiority: None }
    }
}

impl Arena<'_, '_> {
    /// Those on a side with a turn left this round.
    pub fn ready(&self, side: Side) -> impl Iterator<Item = CreatureId> {
        self.those(|own, s| own == Some(side) && s.is_standing() && s.turns_left.0 > 0).into_iter()
    }

    /// Whoever may act now. Sides alternate while both have turns left. Empty when the turn, the
    /// round or the conflict is over.
    pub fn due(&self) -> Vec<CreatureId> {
        let is_spent = self.turns.current.as_ref().is_some_and(|turn| turn.actions == 0);
        if is_spent || self.conflict.round().is_none_or(|round| round == 0) || self.is_decided() {
            return Vec::new();
        }
        if let Some(turn) = &self.turns.current {
            let goes_on = self.fighting_for(turn.who).is_some();
            return goes_on.then_some(turn.who).into_iter().collect();
        }
        let [next, other] = [self.turns.next, self.turns.next.other()];
        if let Some(queued) = self.turns.queued
            && self.ready(next).chain(self.ready(other)).any(|id| id == queued)
        {
            return vec![queued];
        }
        let (mut side, mut ready): (_, Vec<CreatureId>) = (next, self.ready(next).collect());
        if ready.is_empty() {
            (side, ready) = (other, self.ready(other).collect());
        }
        if side == Side::Foes && self.uses(Switch::EnemyInitiative) {
            let taken = |s: Stats| s.turns_each_round().saturating_sub(s.turns_left.0);
            ready.sort_by_key(|id| self.stats(*id).map(|s| (taken(s), -s.initiative().1)));
            ready.truncate(1);
        }
        ready
    }

    /// Whether each side is still in the fight. A companion does not keep its side in it.
    fn hold_out(&self) -> [bool; 2] {
        self.census().fold([false; 2], |mut sides, (_, side, stats)| {
            if let Some(side) = side {
                sides[side as usize] |= stats.is_standing() && stats.part.owner.is_none();
            }
            sides
        })
    }

    pub fn is_decided(&self) -> bool {
        self.hold_out() != [true; 2]
    }

    /// Ends a decided conflict, or goes on with `resume` if another wave of foes arrives.
    fn conclude(&mut self, resume: impl Into<Step>) -> Flow<Step> {
        let winner = Side::ALL.into_iter().find(|side| self.hold_out()[*side as usize]);
        let wave = winner == Some(Side::Party) && self.send_wave();
        if wave { Flow::to(resume) } else { Flow::to(End { winner }) }
    }

    pub fn superiority(&self, side: Side) -> u8 {
        self.turns.superiority.filter(|(holder, _)| *holder == side).map_or(0, |(_, points)| points)
    }

    /// A point for the creature's side, or one off the other side if that has any.
    pub fn gain_superiority(&mut self, who: CreatureId) -> Option<()> {
        self.favour(self.cast.side(who)?)
    }

    pub fn favour(&mut self, side: Side) -> Option<()> {
        (self.uses(Switch::Superiority) && self.in_conflict()).then_some(())?;
        let (side, points) = match self.superiority(side.other()) {
            0 => (side, (self.superiority(side) + 1).min(MOST_SUPERIORITY)),
            theirs => (side.other(), theirs - 1),
        };
        self.turns.superiority = Some((side, points));
        self.log.tell(Event::Superiority(side, points));
        Some(())
    }

    /// Ends whatever lasts a scene, or can be used once in one.
    pub fn end_scene(&mut self) {
        self.end_boons(|_, _| true);
        self.edit_all(|mut fighter| {
            (*fighter.stance, fighter.part.merged) = (Stance::Open, None);
            fighter.spent.0.retain(|once| *once >= Once::Upgrade);
        });
    }

    /// Heroes who surrendered or slipped away, and companions, are back for the next scene.
    pub fn open_scene(&mut self) {
        let returns = |stats: Stats| match stats.fate {
            Fate::Surrendered => true,
            Fate::Gone => stats.is_hero() || stats.part.owner.is_some(),
            _ => false,
        };
        let here = self.cast.everyone().filter(|id| self.cast.side(*id).is_some());
        for who in here.filter(|id| self.stats(*id).is_some_and(returns)).collect::<Vec<_>>() {
            self.come_round(who);
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Begin;

pub fn begin(_: In<Begin>, mut arena: Arena) -> Next {
    *arena.turns = Turns::default();
    arena.open_scene();
    let entrances = arena.standing(Side::Foes).map(|who| Step::from(Turnabout::Entrance(who)));
    Some(Flow::Then(
        entrances.chain([ChooseLeader.into(), Openings.into(), NewRound.into()]).collect(),
    ))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NewRound;

pub fn new_round(_: In<NewRound>, mut arena: Arena) -> Next {
    let round = arena.conflict.round()?.saturating_add(1);
    if round > 1 && arena.is_decided() {
        return Some(arena.conclude(NewRound));
    }
    *arena.conflict = Conflict::Round(round);
    arena.log.tell_table(TableEvent::RoundBegan(round));
    arena.turns.next = arena.turns.first;
    for who in arena.cast.everyone().collect::<Vec<_>>() {
        // Whoever arrives during a round waits for the next.
        let turns =
            arena.cast.side(who).map_or(0, |_| arena.stats(who).map_or(0, Stats::turns_each_round));
        arena.edit(who)?.turns_left.0 = turns;
    }
    arena.end_boons(|_, boon| boon.span == Span::Round);
    arena.spread_auras();
    let rampart =
        [Passive::ResistAll, Passive::ImmuneToAll].map(|p| Effect::Lasting(p, Span::Round));
    let walled = arena.fighters_with(|stats| round == 1 && stats.can(Knack::Rampart));
    let walls = walled.map(|(who, _)| Step::from(Deliver::own(who, "Rampart", rampart.to_vec())));
    Some(Flow::Then(walls.chain([Conduct.into()]).collect()))
}

/// Hands play to whoever is due, or ends the turn, the round or the conflict.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Conduct;

pub fn conduct(_: In<Conduct>, mut arena: Arena) -> Next {
    if arena.is_decided() {
        return Some(arena.conclude(Conduct));
    }
    // The last action may have filled the clock that stops an aura.
    if !arena.ledger.features.is_empty() {
        arena.spread_auras();
    }
    let mut steps = match (arena.due().first(), &arena.turns.current) {
        (Some(actor), _) => vec![Plan::opening(&arena, *actor).into()],
        (None, Some(_)) => vec![Encore.into()],
        (None, None) => {
            let reacts = |stats: Stats| stats.skills.0.iter().any(|it| !it.reactions.is_empty());
            let everyone: Vec<CreatureId> = arena.fighters_with(reacts).map(|(id, _)| id).collect();
            let mut steps: Vec<Step> = everyone
                .iter()
                .flat_map(|who| arena.reactions(*who, Trigger::RoundEnd, None))
                .collect();
            steps.extend(arena.close_round());
            steps.push(NewRound.into());
            return Some(Flow::Then(steps));
        }
    };
    steps.push(Conduct.into());
    Some(Flow::Then(steps))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct End {
    pub winner: Option<Side>,
}

pub fn end(In(End { winner }): In<End>, mut arena: Arena) -> Next {
    let rounds = arena.conflict.round()?;
    *arena.conflict = Conflict::Over { rounds, winner };
    *arena.turns = Turns::default();
    arena.end_scene();
    arena.edit_all(|mut fighter| fighter.turns_left.0 = 0);
    arena.ledger.features.clear();
    for (clock, _) in std::mem::take(&mut arena.ledger.rituals) {
        arena.clocks.close(clock);
    }
    arena.log.tell_table(TableEvent::ConflictEnded { winner });
    winner.filter(|side| *side == Side::Party)?;
    let blitz = BLITZ.saturating_sub(rounds.max(1)) as u16;
    let fought = arena.heroes().into_iter().filter(|id| arena.cast.side(*id) == Some(Side::Party));
    for hero in fought.filter(|_| arena.uses(Switch::Blitz) && blitz > 0).collect::<Vec<_>>() {
        arena.gain_experience(hero, blitz);
    }
    Some(Flow::to(Spoils::Victory))
}
