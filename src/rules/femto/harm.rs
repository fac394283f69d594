//! Hits, wounds and helplessness, lost and regained.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    arena::Arena,
    attempt::dice,
    creature::{Action, Fate, Lasting},
    effects::KEEPS_FOR_EVER,
    event::Event,
    outcome::Cause,
    skill::{Boon, Feat, Minion, Outcome, Span, State, Trigger},
};
use crate::{
    dice::Face,
    table::{CreatureId, Direction, Flow},
};

/// A fight between players ends at this many falls, or at this many wounds left.
const FALLS_TO_YIELD: u8 = 3;
pub const WOUNDS_TO_YIELD: i32 = 2;

/// A creature is about to become helpless.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fall {
    cause: Box<Cause>,
    on: CreatureId,
    pub wounds: i32,
    /// Nothing can prevent it.
    pub forced: bool,
    /// Its roll to stay up.
    face: Option<Face>,
}

impl Fall {
    pub fn new(cause: &Cause, on: CreatureId) -> Self {
        Self { cause: Box::new(cause.clone()), on, wounds: 1, forced: false, face: None }
    }
}

pub fn fall(In(fall): In<Fall>, mut arena: Arena) -> Next {
    let (who, on) = (fall.cause.who, fall.on);
    arena.is_standing(on).then_some(())?;
    if !fall.forced && arena.is(on, State::Unfalling) {
        arena.edit(on)?.hits.0 = 0;
        arena.note(on, "stays up, with no hits left");
        return None;
    } else if let Some(skill) = arena.reaction(on, Feat::Endure).filter(|_| !fall.forced) {
        let terms = arena.reckon(on, &Action::with(skill.clone()))?.terms;
        let Some(face) = fall.face else {
            let why = format!("{}, {}", skill.name, terms.describe());
            return dice(on, 1, why, move |faces| {
                Fall { face: faces.first().copied(), ..fall.clone() }.into()
            });
        };
        let (roll, full) = (terms.judge(face.value()), arena.stats(on)?.full_recharge(&skill));
        arena.log.tell(Event::Rolled {
            who: on,
            what: skill.name.clone(),
            on: Vec::new(),
            faces: vec![face],
            terms,
            roll,
        });
        arena.start_recharge(on, &skill, if roll.succeeds() { full } else { 1 }, false);
        arena.edit(on)?.turn.instants = 1;
        if roll.succeeds() {
            arena.edit(on)?.hits.0 = 1;
            arena.note(on, "stays up, at 1 hit");
            return None;
        }
    }
    arena.lay_low(on);
    let tally = arena.edit(on)?.tally.into_inner();
    tally.falls = tally.falls.saturating_add(1);
    let has_lost = tally.falls >= FALLS_TO_YIELD;
    if who != on || !arena.is(on, State::Cross) {
        arena.wound(&fall.cause, on, fall.wounds);
    }
    if has_lost && arena.spares(who, on) {
        arena.put_out(on, Fate::Yielded);
    }
    Some(Flow::Then(arena.after_fall(&fall.cause, on)))
}

impl Arena<'_, '_> {
    fn lay_low(&mut self, on: CreatureId) -> Option<()> {
        let mut it = self.edit(on)?;
        (it.hits.0, *it.fate, it.tally.lain, it.tally.fell) = (0, Fate::Helpless, 0, true);
        self.log.tell(Event::Fate(on, Fate::Helpless));
        self.lift(on, |lasting| {
            lasting.keeps == 0 && (lasting.gives(State::Hidden) || lasting.gives(State::Distant))
        });
        Some(())
    }

    fn after_fall(&self, cause: &Cause, on: CreatureId) -> Vec<Step> {
        let mut steps = self.triggered(on, Trigger::Falls, cause, Some(cause.who));
        if self.opposes(cause.who, on) {
            steps.extend(self.triggered(cause.who, Trigger::Fells, cause, Some(on)));
        }
        steps
    }

    /// Helpless for a time. One that was standing gets up with the hits that it had.
    pub fn pin(&mut self, cause: &Cause, on: CreatureId, span: Span) -> Option<Vec<Step>> {
        let it = self.stats(on).filter(|it| it.is_helpless() || !it.is(State::Unfalling))?;
        let (stood, amount) =
            (!it.is_helpless(), it.under(State::Pinned).map_or(it.hits.0, |pin| pin.amount));
        if stood {
            self.lay_low(on);
        }
        let boons = vec![
            Boon::Is(State::Pinned),
            Boon::When(Trigger::Ends, vec![Outcome::Feat(Feat::Wake)]),
        ];
        self.lay(on, Lasting { amount, ..self.effect(cause, on, boons, span) });
        stood.then(|| self.after_fall(cause, on))
    }

    /// Whoever takes the damage that is meant for this creature; nobody, if it is immune.
    fn bearer(&mut self, on: CreatureId) -> Option<CreatureId> {
        let protector = self
            .stats(on)?
            .under(State::Protected)
            .map(|lasting| lasting.source)
            .filter(|id| self.is_standing(*id));
        let bearer = protector.unwrap_or(on);
        if self.is(on, State::Invulnerable) || self.is(bearer, State::Invulnerable) {
            self.note(on, "is unharmed");
            return None;
        }
        Some(bearer)
    }

    /// Damage in hits, which is a wound to the helpless.
    pub fn hurt(&mut self, cause: &Cause, on: CreatureId, hits: i32) -> Option<Vec<Step>> {
        let bearer = self.bearer(on)?;
        let steed = self.partner(bearer, State::Barding).filter(|_| bearer != on);
        let share = if steed.is_some() { hits / 2 } else { 0 };
        let shares = [(bearer, hits - share)]
            .into_iter()
            .chain(steed.filter(|_| share > 0).map(|steed| (steed, share)));
        Some(shares.flat_map(|(id, hits)| self.take(cause, id, hits).unwrap_or_default()).collect())
    }

    fn take(&mut self, cause: &Cause, on: CreatureId, hits: i32) -> Option<Vec<Step>> {
        let it = self.stats(on).filter(|it| it.is_in())?;
        let hits = hits - it.armor();
        if hits <= 0 {
            self.note(on, "is unharmed");
            return None;
        } else if it.is_helpless() {
            return self.hurt_gravely(cause, on, 1);
        }
        let (had, clings) = (it.hits.0, it.is(State::Clinging) && it.hits.0 > 1);
        let hits = if clings { hits.min(had - 1) } else { hits };
        self.lose_hits(on, hits);
        for lasting in self
            .edit(on)?
            .effects
            .into_inner()
            .0
            .iter_mut()
            .filter(|lasting| lasting.gives(State::Retaliating))
        {
            lasting.amount += hits.min(had);
        }
        let mut steps = self.resent(cause, on);
        steps.extend((hits >= had).then(|| Fall::new(cause, on).into()));
        Some(steps)
    }

    fn resent(&self, cause: &Cause, on: CreatureId) -> Vec<Step> {
        let is_blow = cause.effect.is_none() && self.opposes(cause.who, on);
        if is_blow { self.triggered(on, Trigger::Hurt, cause, Some(cause.who)) } else { Vec::new() }
    }

    /// Damage in wounds.
    pub fn hurt_gravely(
        &mut self,
        cause: &Cause,
        on: CreatureId,
        wounds: i32,
    ) -> Option<Vec<Step>> {
        let bearer = self.bearer(on)?;
        self.wound(cause, bearer, wounds);
        Some(self.resent(cause, bearer))
    }

    /// The counterattack on a critical failure. One that follows another can cost a wound more.
    pub fn overwhelm(
        &mut self,
        cause: &Cause,
        on: CreatureId,
        is_super: bool,
    ) -> Option<Vec<Step>> {
        let (bearer, wounds) = (self.bearer(on)?, 1 + i32::from(is_super));
        let it = self.stats(bearer)?;
        if it.is_helpless() {
            return self.hurt_gravely(cause, bearer, wounds);
        } else if it.is(State::Clinging) && it.hits.0 > 1 {
            return self.take(cause, bearer, it.hits.0);
        }
        let mut steps = self.resent(cause, bearer);
        steps.push(Fall { wounds, ..Fall::new(cause, bearer) }.into());
        Some(steps)
    }

    pub fn lose_hits(&mut self, on: CreatureId, hits: i32) -> Option<()> {
        let left = self.edit(on).filter(|_| hits > 0)?.hits.into_inner();
        left.0 = (left.0 - hits).max(0);
        self.log.tell(Event::Hits(on, -hits));
        Some(())
    }

    /// Neither a friend nor another player takes the last one.
    pub fn wound(&mut self, cause: &Cause, on: CreatureId, wounds: i32) -> Option<()> {
        let had = self.stats(on).filter(|it| it.is_in() && !it.is(State::Unwounded))?.wounds.0;
        let (spares, is_friend) =
            (self.spares(cause.who, on), cause.who != on && !self.opposes(cause.who, on));
        let lost =
            Some(wounds.min(had - i32::from(spares || is_friend))).filter(|lost| *lost > 0)?;
        self.edit(on)?.wounds.0 -= lost;
        self.log.tell(Event::Wounds(on, -lost));
        self.clamp(on);
        match had - lost {
            0 => self.put_out(on, Fate::Dead),
            left if spares && left <= WOUNDS_TO_YIELD => self.put_out(on, Fate::Yielded),
            _ => Some(()),
        }
    }

    /// Takes a creature out of the fight. A minion that was only called up leaves no body.
    pub fn put_out(&mut self, on: CreatureId, fate: Fate) -> Option<()> {
        let it = self.stats(on).filter(|it| *it.fate < fate)?;
        if it.is_fleeting() {
            self.table.give(Direction::Leave(on));
        }
        self.strip(on, |lasting| lasting.keeps < KEEPS_FOR_EVER || lasting.hostile);
        let mut it = self.edit(on)?;
        (*it.fate, *it.turn) = (fate, default());
        if fate >= Fate::Dead {
            (it.hits.0, it.wounds.0) = (0, 0);
        }
        self.log.tell(Event::Fate(on, fate));
        Some(())
    }

    /// Gets a helpless creature up, with at most this many hits.
    pub fn rise(&mut self, cause: &Cause, on: CreatureId, hits: i32) -> Option<Vec<Step>> {
        self.stats(on).filter(|it| it.is_helpless())?;
        self.strip(on, |lasting| lasting.gives(State::Pinned) || lasting.gives(State::Stunned));
        let hits = hits.clamp(1, self.stats(on)?.most_hits());
        let mut it = self.edit(on)?;
        (it.hits.0, *it.fate, it.tally.lain) = (hits, Fate::Standing, 0);
        self.log.tell(Event::Fate(on, Fate::Standing));
        Some(self.triggered(on, Trigger::Rises, cause, None))
    }

    /// Any healing at all gets the helpless up. A machine has to be repaired.
    pub fn heal(&mut self, cause: &Cause, on: CreatureId, hits: i32) -> Option<Vec<Step>> {
        self.stats(on).filter(|it| !it.is_minion(Minion::Machine))?;
        self.regain_hits(cause, on, hits)
    }

    pub fn regain_hits(&mut self, cause: &Cause, on: CreatureId, hits: i32) -> Option<Vec<Step>> {
        let it = self.stats(on).filter(|it| it.is_in())?;
        let gain = Some(hits.min(it.most_hits() - it.hits.0)).filter(|gain| *gain > 0)?;
        let is_helpless = it.is_helpless();
        self.log.tell(Event::Hits(on, gain));
        self.edit(on)?.hits.0 += gain;
        is_helpless.then(|| self.rise(cause, on, gain))?
    }

    pub fn heal_wounds(&mut self, on: CreatureId, wounds: i32) -> Option<()> {
        self.stats(on).filter(|it| !it.is_minion(Minion::Machine))?;
        self.regain_wounds(on, wounds)
    }

    pub fn regain_wounds(&mut self, on: CreatureId, wounds: i32) -> Option<()> {
        let it = self.stats(on).filter(|it| it.is_in())?;
        let gain = Some(wounds.min(it.most_wounds() - it.wounds.0)).filter(|gain| *gain > 0)?;
        self.edit(on)?.wounds.0 += gain;
        self.log.tell(Event::Wounds(on, gain));
        Some(())
    }

    /// Brings back one who is out of the fight, whole and standing.
    pub fn restore(&mut self, on: CreatureId) -> Option<()> {
        let mut creature = self.stats(on)?.to_creature();
        (creature.fate, creature.tally.lain) = (Fate::Standing, 0);
        creature.turn.declared |= self.round.resolving;
        creature.effects.0.retain(|lasting| !lasting.gives(State::Pinned));
        creature.fill();
        self.edit(on)?.overwrite(creature);
        Some(())
    }
}
