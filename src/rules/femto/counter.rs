//! Counterattacks, which wait until all of the players' actions are known.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    arena::{Arena, Method, Switch},
    event::Event,
    outcome::{Apply, Cause},
    roll::{Grade, Roll},
    skill::{Boon, Minion, Outcome, Span, State},
};
use crate::table::{CreatureId, Flow};

/// What a critical failure costs a knight or a steed who cannot be broken.
const UNBROKEN: i32 = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Counter {
    pub foe: CreatureId,
    pub on: CreatureId,
    pub roll: Roll,
    pub doubled: bool,
}

impl Arena<'_, '_> {
    pub fn can_counter(&self, foe: CreatureId, on: CreatureId) -> bool {
        self.in_conflict()
            && self.ledger.method != Method::Acting
            && self.is_player(on)
            && !self.is_player(foe)
            && self.holds(foe, |it| it.is_in() && (it.turn.stood || !it.is_helpless()))
    }

    /// Takes what is owed. A slowed foe answers only the worst failure.
    pub fn counterattacks(&mut self) -> Vec<Step> {
        let owed = std::mem::take(&mut self.round.owed);
        let is_due = |(at, counter): &(usize, &Counter)| {
            let own = owed.iter().enumerate().filter(|(_, other)| other.foe == counter.foe);
            !self.is(counter.foe, State::Slowed)
                || own
                    .min_by_key(|(_, it)| (it.roll.grade, it.roll.total))
                    .is_some_and(|(worst, _)| worst == *at)
        };
        owed.iter().enumerate().filter(is_due).map(|(_, counter)| counter.clone().into()).collect()
    }

    /// If something stops this creature's attack or counterattack: what happens in its place.
    pub fn foiled(&mut self, who: CreatureId) -> Option<Vec<Step>> {
        if let Some(name) = self.stats(who)?.under(State::Cowed).map(|lasting| lasting.name.clone())
        {
            self.log.tell(Event::Ruled(format!("{name} stops an attack"), vec![who]));
            return Some(self.use_up(who, &name));
        }
        let trap = |id| Some((id, self.stats(id)?.under(State::Trapper)?.name.clone()));
        let (trapper, name) = self.foes_of(who).find_map(trap)?;
        self.log.tell(Event::Ruled(format!("{name} is sprung"), vec![who]));
        let mut steps = self.use_up(trapper, &name);
        let cause = Cause::plain(trapper, &name);
        steps.extend(Apply::all(&cause, who, [Outcome::Helpless, Outcome::Pin(Span::Turns(1))]));
        Some(steps)
    }

    /// A standing knight or steed whose partner stands too, and has this of the steed.
    pub fn partner(&self, who: CreatureId, state: State) -> Option<CreatureId> {
        let is_steed =
            |id: &CreatureId| self.holds(*id, |s| s.is_minion(Minion::Steed) && s.is(state));
        let partner = if is_steed(&who) {
            self.stats(who)?.owner()
        } else {
            self.minions_of(who).find(is_steed)
        };
        partner.filter(|partner| self.is_standing(*partner) && self.is_standing(who))
    }
}

pub fn strike_back(
    In(Counter { foe, mut on, roll, doubled }): In<Counter>,
    mut arena: Arena,
) -> Next {
    let it = arena.stats(foe).filter(|it| {
        it.is_in() && !it.is(State::Stalled) && !it.is(State::Pinned) && !it.is(State::Ruled)
    })?;
    (arena.holds(on, |stats| stats.is_in())
        && it.under(State::Awed).is_none_or(|awe| awe.source != on))
    .then_some(())?;
    let lure = it
        .under(State::Lured)
        .and_then(|lure| lure.other)
        .filter(|mark| arena.holds(*mark, |stats| stats.is_in()));
    if it.is(State::Confused) && roll.grade != Grade::Fumble {
        let own: Vec<_> = arena.on(arena.cast.side(foe)).collect();
        on = *arena.luck.0.pick(&own)?;
    } else {
        on = lure.unwrap_or(on);
    }
    if let Some(steps) = arena.foiled(foe) {
        return Some(Flow::Then(steps));
    }
    arena.log.tell(Event::Counterattack(foe, on));
    let cause = Cause { counter: true, targets: vec![on], ..Cause::plain(foe, "Counterattack") };
    let victim = arena.stats(on)?;
    let Some(hits) =
        roll.counterattack().or(arena.partner(on, State::Unbreakable).map(|_| UNBROKEN))
    else {
        let is_super = arena.uses(Switch::Supercrit) && victim.tally.streak < -1;
        return arena.overwhelm(&cause, on, is_super).map(Flow::Then);
    };
    let brace = victim.sourced().find_map(|(boon, name, _)| {
        if let Boon::Braced(less) = boon { Some((i32::from(*less), name.to_owned())) } else { None }
    });
    let hits = (hits << u8::from(doubled))
        - brace.as_ref().map_or(0, |(less, _)| *less)
        - arena.feebleness(foe);
    let mut steps = brace.map_or_else(Vec::new, |(_, name)| arena.use_up(on, &name));
    steps.extend(arena.hurt(&cause, on, hits).unwrap_or_default());
    Some(Flow::Then(steps))
}
