//! What the GM can do to creatures directly.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    arena::{Arena, Method, Switch},
    creature::{Fate, Lasting},
    effects::{KEEPS_A_DAY, KEEPS_FOR_EVER},
    event::Event,
    harm::Fall,
    outcome::Cause,
    schema::Design,
    skill::{Boon, State},
};
use crate::{
    named::{counted, named_enum},
    table::{CreatureId, Direction, Flow},
};

/// The name of the GM's mark on a creature that only Ranged attacks reach.
pub const DISTANT: &str = "Distant";

named_enum! {
    Rest {
        /// Hits come back, and skills recharge.
        Short = "A short rest",
        /// So does a wound, and the day's skills.
        Night = "A night's rest",
        Full = "A full recovery",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum GmOrder {
    /// A new sheet for a creature, which keeps what has happened to it. A faulty one is refused.
    Redesign(CreatureId, Box<Design>),
    /// Sets what is left. No hits is helpless, and no wounds is dead.
    SetHits(CreatureId, i32),
    SetWounds(CreatureId, i32),
    /// Damage by the rules, which is a wound to the helpless.
    Harm(Vec<CreatureId>, u8),
    Heal(Vec<CreatureId>, u8),
    Rest(Vec<CreatureId>, Rest),
    /// Makes the skill of this name ready.
    Recharge(CreatureId, String),
    /// Ends the effect of this name.
    Lift(CreatureId, String),
    Distant(Vec<CreatureId>, bool),
    Switch(Switch, bool),
    Method(Method),
    SpendTurn(CreatureId),
    Arrived(CreatureId),
}

pub fn obey(In(order): In<GmOrder>, mut arena: Arena) -> Next {
    let steps = match order {
        GmOrder::Redesign(who, design) => {
            match arena.redesign(who, &design) {
                Ok(()) => arena.log.tell(Event::Edited(who)),
                Err(why) => arena.log.tell(Event::Refused(who, why)),
            }
            None
        }
        GmOrder::SetHits(who, hits) => {
            arena.rule("Hits are set", vec![who], |arena, cause| arena.set_hits(cause, hits))
        }
        GmOrder::SetWounds(who, wounds) => {
            arena.rule("Wounds are set", vec![who], |arena, cause| arena.set_wounds(cause, wounds))
        }
        GmOrder::Harm(who, hits) => {
            arena.rule(&format!("{} of damage", counted(hits, "hit")), who, |arena, cause| {
                arena.hurt(cause, cause.who, hits.into())
            })
        }
        GmOrder::Heal(who, hits) => arena
            .rule("Healing", who, |arena, cause| arena.regain_hits(cause, cause.who, hits.into())),
        GmOrder::Rest(who, rest) => {
            if rest != Rest::Short {
                arena.table.give(Direction::Rested(who.clone()));
            }
            arena.rule(rest.name(), who, |arena, cause| arena.rest(cause, rest))
        }
        GmOrder::Recharge(who, name) => {
            arena.rule(&format!("{name} is ready"), vec![who], |arena, _| {
                let mut it = arena.edit(who)?;
                it.recharges.0.remove(&name);
                it.tally.used.remove(&name);
                None
            })
        }
        GmOrder::Lift(who, name) => Some(arena.lift(who, |lasting| lasting.name == name)).and(None),
        GmOrder::Distant(who, on) => {
            for who in who {
                let mark = Lasting {
                    keeps: KEEPS_A_DAY,
                    ..Lasting::with(DISTANT.into(), vec![Boon::Is(State::Distant)], who)
                };
                if on {
                    _ = arena.lay(who, mark)
                } else {
                    _ = arena.lift(who, |lasting| lasting.gives(State::Distant))
                }
            }
            None
        }
        GmOrder::Switch(switch, on) => {
            _ = if on {
                arena.ledger.switches.insert(switch)
            } else {
                arena.ledger.switches.remove(&switch)
            };
            arena.rule(
                &format!("{switch}: {}", if on { "on" } else { "off" }),
                Vec::new(),
                |_, _| None,
            )
        }
        GmOrder::Method(method) => {
            arena.ledger.method = method;
            arena.rule(method.name(), Vec::new(), |_, _| None)
        }
        GmOrder::SpendTurn(who) if arena.in_conflict() => {
            arena.rule("The turn is spent", vec![who], |arena, _| {
                let turn = arena.edit(who)?.turn.into_inner();
                (turn.actions, turn.declared) = (Vec::new(), true);
                None
            })
        }
        GmOrder::Arrived(who) if arena.in_conflict() => {
            arena.open_turn(who).and(arena.call_companions(who)).and(None)
        }
        GmOrder::SpendTurn(_) | GmOrder::Arrived(_) => None,
    };
    steps.map(Flow::Then)
}

impl Arena<'_, '_> {
    fn rule(
        &mut self,
        words: &str,
        who: Vec<CreatureId>,
        each: impl Fn(&mut Self, &Cause) -> Option<Vec<Step>>,
    ) -> Option<Vec<Step>> {
        self.log.tell(Event::Ruled(words.into(), who.clone()));
        Some(
            who.into_iter()
                .flat_map(|id| each(self, &Cause::plain(id, words)).unwrap_or_default())
                .collect(),
        )
    }

    fn set_hits(&mut self, cause: &Cause, hits: i32) -> Option<Vec<Step>> {
        let who = cause.who;
        let now = self.stats(who).filter(|it| it.is_in())?.hits.0;
        if hits > now {
            return self.regain_hits(cause, who, hits - now);
        }
        self.lose_hits(who, now - hits.max(0));
        let mut fall = Fall::new(cause, who);
        (fall.forced, fall.wounds) = (true, 0);
        (hits <= 0).then(|| vec![fall.into()])
    }

    fn set_wounds(&mut self, cause: &Cause, wounds: i32) -> Option<Vec<Step>> {
        let who = cause.who;
        if wounds <= 0 {
            return self.put_out(who, Fate::Dead).and(None);
        } else if !self.stats(who)?.is_in() {
            self.restore(who);
            self.log.tell(Event::Fate(who, Fate::Standing));
        }
        let it = self.stats(who)?;
        let (now, wounds) = (it.wounds.0, wounds.min(it.most_wounds()));
        self.edit(who)?.wounds.0 = wounds;
        if wounds != now {
            self.log.tell(Event::Wounds(who, wounds - now));
        }
        self.clamp(who).and(None)
    }

    fn rest(&mut self, cause: &Cause, rest: Rest) -> Option<Vec<Step>> {
        let who = cause.who;
        let it = self.stats(who).filter(|it| *it.fate < Fate::Dead)?;
        if !it.is_in() {
            *self.edit(who)?.fate = Fate::Helpless;
        }
        let keeps = if rest == Rest::Short { KEEPS_A_DAY } else { KEEPS_FOR_EVER };
        self.lift(who, |lasting| lasting.keeps < keeps || (rest == Rest::Full && lasting.hostile));
        self.recharge_all(who, rest != Rest::Short);
        self.forget_borrowed_skills(who);
        self.regain_wounds(who, [0, 1, i32::MAX][rest as usize]);
        self.rise(cause, who, i32::MAX).or_else(|| self.regain_hits(cause, who, i32::MAX))
    }
}
