//! What the GM can do to creatures directly.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    arena::Arena,
    blow::{Blow, Endure, Harm},
    creature::Creature,
    effect::Destiny,
    event::Event,
    gear::Stowed,
    injury::Rest,
    lasting::Lasting,
    plan::Plan,
    terms::{Condition, DamageType, Severity, Switch},
};
use crate::{
    dice::{DieSize, Face},
    table::{CreatureId, Direction, Flow, RollRequest},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum GmOrder {
    /// A whole sheet, with a few words for the log. One with a `fault` is refused.
    Rewrite(CreatureId, Box<Creature>, String),
    /// Levels of injury, from which resistance, points and Defense are still to come off.
    Harm {
        who: Vec<CreatureId>,
        levels: u8,
        kind: DamageType,
        penetration: u8,
    },
    Heal(Vec<CreatureId>, Severity),
    Stabilize(Vec<CreatureId>),
    /// With whoever is feared, has charmed or grapples.
    Afflict(Vec<CreatureId>, Condition, Option<CreatureId>),
    Lay(Vec<CreatureId>, Box<Lasting>),
    Relieve(Vec<CreatureId>, Condition),
    /// Ends the condition or spell of this name.
    Lift(CreatureId, String),
    /// This many times over.
    Rest(Vec<CreatureId>, Rest, u8),
    AwardDestiny(Vec<CreatureId>),
    Conceal(Vec<CreatureId>, bool),
    /// Without a mount, dismounts.
    Mount(CreatureId, Option<CreatureId>),
    /// Some of one of its stacks.
    Give {
        from: CreatureId,
        stack: usize,
        count: u16,
        to: CreatureId,
    },
    /// All of its coins.
    Pay {
        from: CreatureId,
        to: CreatureId,
    },
    Switch(Switch, bool),
    /// The d20 is thrown by this creature, with real dice if it has them.
    FateRoll(CreatureId),
    Fated(CreatureId, Face),
    SpendRound(CreatureId),
    /// It has come or gone, and has no place in the round under way.
    Unplace(CreatureId),
}

pub fn obey(In(order): In<GmOrder>, mut arena: Arena) -> Next {
    match order {
        GmOrder::Rewrite(who, creature, words) => {
            let fault = creature.stats().fault();
            arena.log.tell(Event::Edited { who, words, fault: fault.clone() });
            fault.is_none().then(|| arena.rewrite(who, |old| *old = *creature));
        }
        GmOrder::Harm { who, levels, kind, penetration } => {
            arena.log.tell(Event::Ruled(format!("{kind} damage of level {levels}"), who.clone()));
            let harm = Harm { kinds: vec![kind], penetration, armor: true, inflicts: Vec::new() };
            let blow = |to| Step::from(Endure::new(Blow::ruled(to, levels, harm.clone())));
            return Some(Flow::Then(who.into_iter().map(blow).collect()));
        }
        GmOrder::Heal(who, tier) => arena.rule("healing", who, |arena, id| arena.heal(id, tier)),
        GmOrder::Stabilize(who) => arena.rule("first aid", who, |arena, id| arena.stabilize(id)),
        GmOrder::Afflict(who, condition, by) => {
            let lasting = Lasting::usual(condition, by);
            arena.rule(condition.name(), who, |arena, id| arena.lay(id, lasting.clone()));
        }
        GmOrder::Lay(who, lasting) => {
            arena.rule(&lasting.name, who, |arena, id| arena.lay(id, *lasting.clone()))
        }
        GmOrder::Relieve(who, condition) => {
            arena.rule("relief", who, |arena, id| {
                arena.lift(id, |lasting| lasting.gives(condition))
            });
        }
        GmOrder::Lift(who, name) => {
            arena.rule("relief", vec![who], |arena, id| arena.lift(id, |l| l.name == name))
        }
        GmOrder::Rest(who, rest, times) => {
            let words =
                if times == 1 { rest.to_string() } else { format!("{rest}, {times} times") };
            if rest != Rest::Short {
                arena.table.give(Direction::Rested(who.clone()));
            }
            arena.rule(&words, who, |arena, id| arena.rest(id, rest, times));
        }
        GmOrder::AwardDestiny(who) => arena.rule("a Destiny Point", who, |arena, who| {
            let stats = arena.stats(who)?;
            let gain = 1 + u8::from(stats.has_destiny(Destiny::Chosen));
            let left = (stats.points.destiny + gain).min(stats.most_destiny());
            if left > stats.points.destiny {
                arena.log.tell(Event::Destiny { who, gained: true, left });
            }
            arena.rewrite(who, |creature| creature.points.destiny = left)
        }),
        GmOrder::Conceal(who, hiding) => {
            who.into_iter().for_each(|id| _ = arena.conceal(id, hiding))
        }
        GmOrder::Mount(who, Some(mount)) => _ = arena.mount(who, mount),
        GmOrder::Mount(who, None) => _ = arena.dismount(who),
        GmOrder::Give { from, stack, count, to } => {
            arena.stats(to)?;
            let mut gear = arena.stats(from)?.gear.clone();
            let given = gear.take(stack, count)?;
            let fault = gear.fault(u16::MAX);
            let words = format!("gives {} to {}", given.title(), arena.cast.name(to));
            arena.log.tell(Event::Edited { who: from, words, fault: fault.clone() });
            fault.is_none().then_some(())?;
            arena.rewrite(from, |creature| creature.gear = gear);
            arena.rewrite(to, |creature| {
                creature.gear.add(given.item, given.count, Stowed::Carried)
            });
        }
        GmOrder::Pay { from, to } => {
            arena.stats(to)?;
            let purse = arena.stats(from)?.gear.purse;
            let words = format!("gives {purse} to {}", arena.cast.name(to));
            arena.log.tell(Event::Edited { who: from, words, fault: None });
            arena.rewrite(from, |creature| creature.gear.purse = Default::default());
            arena.rewrite(to, |it| it.gear.purse = it.gear.purse.plus(purse.worth()));
        }
        GmOrder::Switch(switch, on) => {
            _ = if on {
                arena.ledger.switches.insert(switch)
            } else {
                arena.ledger.switches.remove(&switch)
            };
            arena.log.tell(Event::Switched(switch, on));
        }
        GmOrder::FateRoll(who) => {
            let request = RollRequest { who, dice: vec![DieSize::D20], why: "fate".into() };
            let then = move |faces: &[Face]| Some(GmOrder::Fated(who, *faces.first()?).into());
            return Some(Flow::Roll(request, Box::new(then)));
        }
        GmOrder::Fated(who, face) => arena.log.tell(Event::Fated(who, face)),
        GmOrder::SpendRound(who) => {
            arena.in_conflict().then_some(())?;
            let mut fighter = arena.edit(who)?;
            fighter.effort.acted = true;
            fighter.intent.plan = Some(Plan::default());
            arena.log.tell(Event::Ruled("the round is spent".into(), vec![who]));
        }
        GmOrder::Unplace(who) => _ = arena.stand_down(who),
    }
    arena.loosen();
    None
}

impl Arena<'_, '_> {
    fn rule(
        &mut self,
        words: &str,
        who: Vec<CreatureId>,
        each: impl Fn(&mut Self, CreatureId) -> Option<()>,
    ) {
        self.log.tell(Event::Ruled(words.into(), who.clone()));
        who.into_iter().for_each(|id| _ = each(self, id));
    }
}
