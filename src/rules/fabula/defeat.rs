//! Reaching 0 Hit Points, a Villain's ways out of it, and leaving the scene.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    arena::Arena,
    creature::{Creature, Fate, Once, Stance},
    effect::Trigger,
    event::Event,
    offers::{Bill, Pay, Sequence},
};
use crate::table::{Change, Choice, CreatureId, Decision, Direction, Flow, Role};

/// What a hero gains by surrendering.
const SURRENDER_POINTS: i32 = 2;

/// Brings a creature's fate in line with its Hit Points.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reckon(pub CreatureId);

pub fn reckon(In(Reckon(who)): In<Reckon>, mut arena: Arena) -> Next {
    let stats = arena.stats(who)?;
    let fate = match (*stats.fate, stats.hit_points.0) {
        (Fate::Standing, 0) if !stats.part.phases.is_empty() => {
            return Some(Flow::to(Turnabout::Phase(who)));
        }
        (Fate::Standing, 0) if stats.is_hero() => Fate::Surrendered,
        (Fate::Standing, 0) if stats.part.owner.is_some() => Fate::Gone,
        (Fate::Standing, 0) => Fate::Defeated,
        // Only the GM can heal the fallen. A hero who surrendered sits the scene out even so.
        (Fate::Defeated, 1..) => Fate::Standing,
        (Fate::Surrendered, 1..) if !arena.in_conflict() => Fate::Standing,
        _ => return None,
    };
    if fate == Fate::Standing {
        *arena.edit(who)?.fate = fate;
        arena.log.tell(Event::Recovered(who));
        return None;
    }
    let mut steps = vec![Fall(who, fate).into()];
    steps.extend(arena.reactions(who, Trigger::Fall, None));
    let allies = arena.fighting().filter(|id| *id != who && arena.are_allies(*id, who));
    steps.extend(allies.flat_map(|ally| arena.reactions(ally, Trigger::AllyFalls, None)));
    steps.push(LastStand(who).into());
    Some(Flow::Then(steps))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fall(pub CreatureId, pub Fate);

pub fn fall(In(Fall(who, fate)): In<Fall>, mut arena: Arena) -> Next {
    let mut fallen = arena.edit(who)?;
    let before = std::mem::replace(&mut *fallen.fate, fate);
    if before == Fate::Surrendered && fate == Fate::Sacrificed {
        fallen.fabula_points.0 = (fallen.fabula_points.0 - SURRENDER_POINTS).max(0);
    }
    arena.log.tell(Event::Fell { who, fate });
    if fate == Fate::Surrendered {
        arena.gain_fabula_points(who, SURRENDER_POINTS);
    }
    Some(Flow::to(Depart(who)))
}

/// A hero who has surrendered may choose sacrifice instead, and a beaten Villain may get away.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LastStand(CreatureId);

pub fn last_stand(In(LastStand(who)): In<LastStand>, arena: Arena) -> Next {
    let stats = arena.stats(who)?;
    let bill = Bill::ultima(1);
    let escape = || [Pay { who, bill, what: None }.into(), Fall(who, Fate::Gone).into()];
    let way_out = match (*stats.fate, stats.part.villain) {
        (Fate::Surrendered, _) if !arena.is_absent(who) => {
            let terms = "The hero dies doing the impossible. It takes two of: a Villain is here, \
                         it helps a Bond, it makes the world better.";
            Choice::new(Role::Answer, "Sacrifice instead", Fall(who, Fate::Sacrificed)).hint(terms)
        }
        (Fate::Defeated, Some(_)) if stats.part.ultima_points > 0 => {
            Choice::new(Role::Answer, bill.after("Escape"), Sequence(escape().into()))
        }
        (Fate::Defeated, Some(villain)) => {
            let hint = format!("Becomes a {} Villain, and spends a point", villain.escalated()?);
            let steps = [Turnabout::Escalate(who).into()].into_iter().chain(escape());
            Choice::new(Role::Answer, "Escalate and escape", Sequence(steps.collect())).hint(hint)
        }
        _ => return None,
    };
    Some(Flow::Ask(Decision {
        who: Some(who),
        side: arena.cast.side(who)?,
        prompt: format!("{} is at 0 HP", arena.cast.name(who)),
        choices: vec![way_out, Choice::empty(Role::Decline, "Surrender")],
    }))
}

/// A Villain's turns of fortune.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Turnabout {
    /// Each hero gains a Fabula Point, once a scene.
    Entrance(CreatureId),
    Escalate(CreatureId),
    Phase(CreatureId),
}

pub fn turnabout(In(turnabout): In<Turnabout>, mut arena: Arena) -> Next {
    match turnabout {
        Turnabout::Entrance(who) => {
            arena.stats(who).filter(|s| s.part.villain.is_some() && s.part.ultima_points > 0)?;
            arena.edit(who)?.spent.0.insert(Once::Entrance).then_some(())?;
            arena.log.tell(Event::Entrance(who));
            arena.party().into_iter().for_each(|hero| _ = arena.gain_fabula_points(hero, 1));
            None
        }
        Turnabout::Escalate(who) => {
            let to = arena.stats(who)?.part.villain?.escalated()?;
            arena.rewrite(who, |villain| {
                villain.set_villain(Some(to));
                villain.spent.0.remove(&Once::Entrance);
            });
            arena.log.tell(Event::Escalated { who, to });
            Some(Flow::to(Turnabout::Entrance(who)))
        }
        Turnabout::Phase(who) => {
            arena.transform(who, next_phase);
            None
        }
    }
}

fn next_phase(creature: &Creature) -> Option<Creature> {
    let (next, later) = creature.part.phases.split_first()?;
    let mut next = next.clone();
    next.part.phases.extend_from_slice(later);
    let first = creature.part.first_phase.clone();
    next.part.first_phase = Some(first.unwrap_or_else(|| Box::new(creature.clone())));
    // A routine with a move for each turn joins the round where it is.
    let turns = next.stats().turns_each_round();
    if next.part.routine.len() == usize::from(turns) {
        next.part.routine.rotate_left(turns.saturating_sub(creature.turns_left.0).into());
    }
    Some(next)
}

/// A creature that falls or leaves stops guarding, its effects end, and its companion goes too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Depart(pub CreatureId);

pub fn depart(In(Depart(who)): In<Depart>, mut arena: Arena) -> Next {
    arena.end_boons(|_, boon| boon.from == Some(who));
    let companion = arena.companion_of(who).filter(|id| arena.fighting_for(*id).is_some());
    let companion = companion.filter(|_| arena.in_conflict());
    if let Some(mut fighter) = arena.edit(who) {
        (*fighter.stance, fighter.part.merged) = (Stance::Open, None);
    }
    Some(Flow::Then(companion.map(|id| Step::from(Fall(id, Fate::Gone))).into_iter().collect()))
}

impl Arena<'_, '_> {
    /// A whole new creature, which keeps the Villain's points and the turns left this round.
    fn transform(
        &mut self,
        who: CreatureId,
        into: fn(&Creature) -> Option<Creature>,
    ) -> Option<()> {
        let old = self.stats(who)?.to_creature();
        let mut new = into(&old)?;
        new.set_villain(old.part.villain);
        new.part.ultima_points = old.part.ultima_points;
        new.turns_left.0 = old.turns_left.0.min(new.stats().turns_each_round());
        new.spent = old.spent;
        let name = new.profile.kind.clone();
        self.end_boons(|bearer, boon| bearer == who || boon.from == Some(who));
        self.rewrite(who, |creature| *creature = new);
        self.log.tell(Event::Transformed { who, into: name.clone() });
        self.recall(who);
        self.table.give(Direction::Change(who, Change::Name(name)));
        Some(())
    }

    /// Gives a creature all its phases back, unless it is still in the fight.
    pub fn rewind_phases(&mut self, who: CreatureId) -> Option<()> {
        (!self.in_conflict() || self.fighting_for(who).is_none()).then_some(())?;
        self.transform(who, |creature| creature.part.first_phase.as_deref().cloned())
    }

    /// Stands a creature up with at least its Crisis score, unless it only slipped away.
    pub fn come_round(&mut self, who: CreatureId) -> Option<()> {
        let stats = self.stats(who)?;
        let slipped = *stats.fate == Fate::Gone && stats.hit_points.0 > 0;
        let hit_points = stats.hit_points.0.max(if slipped { 1 } else { stats.crisis().max(1) });
        let mut fighter = self.edit(who)?;
        (*fighter.fate, fighter.hit_points.0) = (Fate::Standing, hit_points);
        self.log.tell(Event::Recovered(who));
        Some(())
    }
}
