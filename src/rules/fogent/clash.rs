//! Two creatures' standing pools, read against each other.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    arena::Arena,
    arms::Arm,
    blow::{Blow, Endure},
    contender::Contender,
    event::{self, Event, Reading},
    gear::Stowed,
    plan::{Rolled, Slot},
    pool::{Edge, Standing},
    spell::Ending,
};
use crate::{
    dice::Face,
    map::Cover,
    table::{Choice, Counted, CreatureId, Flow, Role, RollRequest},
};

/// How one creature lies in an area.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Burst {
    pub band: Edge,
    pub part: Edge,
    pub cover: Cover,
}

impl Arena<'_, '_> {
    /// A contender's wins and how many dice it has, or the roll that must come first.
    pub fn read(
        &self,
        side: &Contender,
        rival: CreatureId,
        then: &Clash,
    ) -> Option<Result<(u8, u8), Flow<Step>>> {
        let (who, slot, edge, stats) =
            (side.who, side.slot, side.edges.net(), self.stats(side.who)?);
        let earlier = stats.effort.pools.get(&slot);
        let size = earlier.map_or(side.pool.size(), |rolled| rolled.size(stats));
        if size == 0 || side.pool.size() == 0 {
            return Some(Ok((0, 0)));
        }
        if let Some(Rolled { standing, .. }) = earlier
            && let Some(wins) = standing.wins(size, edge)
        {
            let destined =
                if self.can_buy_wins(who, Some(rival), 0) { standing.destined } else { 0 };
            return Some(Ok(((wins + destined).min(size), size)));
        }
        let dice = earlier.map_or_else(|| side.pool.dice(), |rolled| rolled.standing.dice.clone());
        let standing =
            Standing { dice: dice.clone(), counted: Counted::Wins(0), edge, destined: 0 };
        let fresh = Rolled {
            skill: side.skill.clone(),
            balance: stats.pool(&side.skill).balance(),
            standing,
            edges: side.edges.clone(),
        };
        let what = side.arm.map_or("Evasion".into(), Arm::label);
        let told = earlier.is_none().then(|| what.clone());
        let keep =
            Keep { who, slot, rolled: earlier.cloned().unwrap_or(fresh), told, then: then.clone() };
        let then = move |counted| {
            let mut keep = keep.clone();
            keep.rolled.standing.counted = counted;
            Step::from(keep)
        };
        Some(Err(if earlier.is_none() {
            Flow::Count(RollRequest { who, dice, why: what }, edge.wins_from(), Box::new(then))
        } else {
            let request = RollRequest {
                who,
                dice,
                why: format!("{what} again: the faces as they lie, to read them afresh"),
            };
            Flow::Roll(
                request,
                Box::new(move |faces: &[Face]| Some(then(Counted::Faces(faces.to_vec())))),
            )
        }))
    }

    /// Whatever an attack or a spell gives away, or puts an end to.
    pub fn turn_hostile(&mut self, who: CreatureId, target: Option<CreatureId>) {
        self.conceal(who, false);
        self.lift(who, |lasting| lasting.ends.contains(&Ending::Striking));
        let side: Vec<CreatureId> = self.allies_of(who).chain([who]).collect();
        let is_betrayed = |l: &super::lasting::Lasting| {
            l.ends.contains(&Ending::Betrayed) && l.source.is_some_and(|id| side.contains(&id))
        };
        target.and_then(|target| self.lift(target, is_betrayed));
    }

    /// Takes what one use of its declared weapon costs.
    fn expend(&mut self, who: CreatureId) -> Option<()> {
        let me = self.combatant(who)?;
        let arm = me.arm()?;
        let (weapon, shots, reload, cost) =
            (arm.weapon().to_owned(), arm.shots(), arm.reload(), arm.roll.cost.clone());
        let spent = arm
            .ammunition
            .map(|item| item.name.clone())
            .or(arm.roll.thrown.then(|| weapon.clone()));
        let lands = self.mark(&me).filter(|_| arm.roll.thrown && arm.roll.areas.is_empty());
        (spent.is_some() || reload > 0 || cost.is_some()).then_some(())?;
        self.rewrite(who, |creature| {
            for name in spent.iter().flat_map(|name| std::iter::repeat_n(name, shots.into())) {
                if let Some((item, at)) = creature.gear.take_one(name).zip(lands) {
                    creature.gear.add(item, 1, Stowed::Dropped(at));
                }
            }
            creature.posture.unloaded.extend((reload > 0).then_some((weapon, reload)));
            cost.into_iter().for_each(|(resource, amount)| creature.points.draw(&resource, amount));
        })
    }
}

/// A declared attack, if it can still be made from where the two now stand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Engage {
    pub attacker: CreatureId,
    pub defender: CreatureId,
}

pub fn engage(In(Engage { attacker, defender }): In<Engage>, mut arena: Arena) -> Next {
    let me = arena.fighting_for(attacker).and(arena.combatant(attacker))?;
    let foe = arena.combatant(defender)?;
    let arm = me.arm_against(&foe).filter(|arm| arm.roll.areas.is_empty())?;
    let is_due = me.plan.attacks(defender)
        && !me.stats.effort.struck.contains(&defender)
        && me.uses_left(arm) > 0;
    (is_due && arena.can_target(attacker, defender) && arena.can_hit(&me, arm, &foe))
        .then_some(())?;
    let what = arm.label();
    arena.log.tell(Event::Uses { who: attacker, what, on: vec![defender] });
    Some(Flow::to(Clash::new(attacker, defender, None)))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clash {
    pub attacker: CreatureId,
    pub defender: CreatureId,
    pub burst: Option<Burst>,
    /// Those who have declined to spend Destiny.
    passed: Vec<CreatureId>,
}

impl Clash {
    pub fn new(attacker: CreatureId, defender: CreatureId, burst: Option<Burst>) -> Self {
        Self { attacker, defender, burst, passed: Vec::new() }
    }
}

pub fn clash(In(clash): In<Clash>, mut arena: Arena) -> Next {
    let ids = [clash.attacker, clash.defender];
    let [me, foe] = ids.map(|id| arena.fighting_for(id).and(arena.combatant(id)));
    let sides = arena.contenders(&me?, &foe?, clash.burst)?;
    let mut read = [(0, 0); 2];
    for (own, side) in sides.iter().enumerate() {
        match arena.read(side, ids[1 - own], &clash)? {
            Ok(wins) => read[own] = wins,
            Err(roll) => return Some(roll),
        }
    }
    for (own, side) in
        sides.iter().enumerate().filter(|(_, side)| !clash.passed.contains(&side.who))
    {
        let ((wins, size), (theirs, _), rival) = (read[own], read[1 - own], Some(ids[1 - own]));
        let can_win = side.blow.is_some()
            && wins <= theirs
            && theirs < size
            && arena.can_buy_wins(side.who, rival, theirs - wins + 1);
        let is_losing = sides[1 - own].blow.is_some()
            && wins < theirs
            && wins < size
            && arena.can_buy_wins(side.who, rival, 1);
        if can_win || is_losing {
            let mut rolled = arena.stats(side.who)?.effort.pools.get(&side.slot)?.clone();
            rolled.standing.destined += 1;
            let buy =
                Keep { who: side.who, slot: side.slot, rolled, told: None, then: clash.clone() };
            let label = format!("Spend Destiny: {} against {theirs}", event::wins(wins + 1));
            let passed = [&clash.passed[..], &[side.who]].concat();
            return arena.offer(
                side.who,
                vec![Choice::new(Role::Answer, label, buy)],
                Clash { passed, ..clash },
            );
        }
    }
    let readings = [0, 1].map(|own| {
        let Contender { who, slot, edges, .. } = &sides[own];
        Reading {
            who: *who,
            slot: *slot,
            wins: read[own].0,
            dice: read[own].1,
            edges: edges.clone(),
        }
    });
    let [first, second] = read.map(|(wins, _)| wins);
    let winner = usize::from(second > first);
    let (levels, spare) = (first.abs_diff(second), read[winner].1 - read[winner].0);
    let blow = sides[winner].blow.clone().filter(|_| levels > 0);
    let blow = blow.map(|blow| Blow { levels, spare: Some((sides[winner].slot, spare)), ..blow });
    arena.log.tell(Event::Clashed(Box::new(readings.clone()), blow.is_some()));
    for (own, Reading { who, slot, edges, .. }) in readings.into_iter().enumerate() {
        let effort = arena.edit(who)?.effort.into_inner();
        effort.pools.entry(slot).and_modify(|rolled| rolled.edges = edges);
        let is_use = slot != Slot::Evasion && effort.struck.insert(ids[1 - own]);
        if is_use && clash.burst.is_none() {
            (slot == Slot::Combat).then(|| arena.expend(who));
            arena.turn_hostile(who, Some(ids[1 - own]));
        }
    }
    Some(Flow::to(Endure::new(blow?)))
}

/// Lays a pool on the table, or changes one that is there, and goes back to the clash.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Keep {
    who: CreatureId,
    slot: Slot,
    rolled: Rolled,
    /// What a fresh roll is for.
    told: Option<String>,
    then: Clash,
}

pub fn keep(In(Keep { who, slot, rolled, told, then }): In<Keep>, mut arena: Arena) -> Next {
    let Standing { dice, counted, destined, .. } = rolled.standing.clone();
    if let Some(what) = told {
        let roll = arena.roll(who, what, dice, counted, rolled.edges.clone());
        arena.log.tell(Event::Rolled(Box::new(roll)));
    }
    let earlier = arena.edit(who)?.effort.pools.insert(slot, rolled);
    if earlier.is_some_and(|earlier| earlier.standing.destined < destined) {
        arena.spend_destiny(who);
    }
    Some(Flow::to(then))
}

/// An area attack is paid for once, when everybody in it has been dealt with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Expend(pub CreatureId);

pub fn expend(In(Expend(who)): In<Expend>, mut arena: Arena) -> Next {
    arena.expend(who);
    // It has been used, even if it caught nobody.
    let struck = &mut arena.edit(who)?.effort.into_inner().struck;
    struck.insert(who);
    struck.clone().into_iter().for_each(|target| arena.turn_hostile(who, Some(target)));
    None
}
