//! Effects landing on creatures.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    arena::Arena,
    chaos::Chaos,
    creature::{Boon, Fate, Once},
    damage::Means,
    defeat::{Fall, Reckon},
    effect::Effect,
    event::Event,
    gear::{Place, Slot, Ware},
    knack::Knack,
    passive::{Passive, Span},
    terms::{Action, Pool, Species, Status},
    turn::{Grant, Plan},
};
use crate::table::{Change, CreatureId, Direction, Flow};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deliver {
    /// `None` when it is the GM's doing, or the battlefield's.
    pub from: Option<CreatureId>,
    /// The name of the attack, spell or skill.
    pub source: String,
    pub means: Means,
    pub hits: Vec<(CreatureId, Vec<Effect>)>,
}

impl Deliver {
    /// Every effect on every target. Those aimed elsewhere happen once.
    pub fn new(
        from: Option<CreatureId>,
        source: &str,
        targets: &[CreatureId],
        effects: &[Effect],
    ) -> Self {
        let on = |(index, to): (usize, &CreatureId)| {
            let due = effects.iter().filter(|e| index == 0 || !matches!(e, Effect::On(..)));
            (*to, due.cloned().collect())
        };
        let hits = targets.iter().enumerate().map(on).collect();
        Self { from, source: source.to_owned(), means: Means::Action, hits }
    }

    pub fn own(who: CreatureId, source: &str, effects: Vec<Effect>) -> Self {
        Self::new(Some(who), source, &[who], &effects)
    }

    pub fn by(self, means: Means) -> Self {
        Self { means, ..self }
    }
}

/// One delivery under way.
pub struct Landing<'a> {
    pub from: Option<CreatureId>,
    pub source: &'a str,
    pub means: Means,
    /// Whoever has lost Hit Points to its damage.
    pub harmed: Vec<CreatureId>,
    /// One of them was Vulnerable.
    pub weak_spot: bool,
    pub then: Vec<Step>,
}

pub fn deliver(In(Deliver { from, source, means, hits }): In<Deliver>, mut arena: Arena) -> Next {
    let mut landing = Landing {
        from,
        source: &source,
        means,
        harmed: Vec::new(),
        weak_spot: false,
        then: Vec::new(),
    };
    for (to, effects) in hits {
        for effect in effects {
            arena.land(&mut landing, to, effect);
        }
    }
    arena.after_harming(&mut landing);
    Some(Flow::Then(landing.then))
}

impl Arena<'_, '_> {
    pub fn land(&mut self, landing: &mut Landing, to: CreatureId, effect: Effect) -> Option<()> {
        let (from, stats) = (landing.from, self.stats(to)?);
        let felled = !stats.is_standing() || stats.hit_points.0 == 0;
        match effect {
            Effect::On(aim, inner) => {
                for other in self.aimed(aim, from.unwrap_or(to)) {
                    self.land(landing, other, (*inner).clone());
                }
            }
            Effect::Revive if *stats.fate == Fate::Surrendered => {
                self.edit(to)?.spent.0.insert(Once::Revived);
                self.come_round(to);
            }
            Effect::Narrative(what) => self.log.tell(Event::Narrated(what)),
            Effect::Call(name, most) => {
                self.call(&name, self.cast.side(from.unwrap_or(to))?, most)?
            }
            // The rest of an attack is wasted on a creature that it has already felled.
            _ if from.is_some() && felled => {}
            Effect::Revive => {}
            Effect::If(test, inner) if self.passes(&test, from, to) => {
                self.land(landing, to, *inner)?
            }
            Effect::If(..) => {}
            Effect::Damage { amount, kind, pierce, drain, .. } => {
                let lost = self.damage(landing, to, amount.into(), kind, pierce)?;
                let (user, pool) = from.zip(drain).filter(|(user, _)| *user != to)?;
                self.land(landing, user, Effect::restore(pool, lost as u16 / 2));
            }
            Effect::LoseMp { amount, drain } => {
                let mut target = self.edit(to)?;
                let lost = target.mind_points.0.min(amount.into());
                target.mind_points.0 -= lost;
                self.log.tell(Event::Lost { who: to, pool: Pool::Mp, lost });
                self.restore(from.filter(|_| drain)?, Pool::Mp, lost / 2);
            }
            Effect::LoseHp { amount, plus_half_level } => {
                let more = if plus_half_level { stats.profile.level / 2 } else { 0 };
                landing.then.extend(self.lose_hp(to, i32::from(amount) + i32::from(more))?);
                landing.then.extend(self.painful_lesson(to, from));
            }
            Effect::Restore { pool: Pool::Hp, amount, .. }
                if stats.species() == Some(Species::Undead)
                    && from.is_some_and(|user| !self.are_allies(user, to)) =>
            {
                landing.then.extend(self.lose_hp(to, i32::from(amount / 2))?);
            }
            Effect::Restore { pool: Pool::Hp, .. }
                if from == Some(to)
                    && matches!(landing.means, Means::Spell { bloodied: true, .. }) => {}
            Effect::Restore { pool, amount, .. } => {
                self.restore(to, pool, amount.into());
                landing.then.push(Reckon(to).into());
            }
            Effect::Inflict(status) if stats.is_immune(status) => {
                self.log.tell(Event::Unaffected { who: to, status });
                if self.is_stranger(to, |known| known.shrugged.contains(&status)) {
                    self.remember(to, |known| _ = known.shrugged.insert(status));
                }
            }
            Effect::Inflict(status) => {
                self.edit(to)?.statuses.0.insert(status);
                self.log.tell(Event::Afflicted { who: to, status });
            }
            Effect::Cure(status) => self.cure(to, status)?,
            Effect::CureAll => Status::ALL.into_iter().for_each(|status| _ = self.cure(to, status)),
            Effect::Lasting(passive, span) => self.bestow(to, landing.boon(passive, span))?,
            Effect::Dispel => {
                self.end_boons(|bearer, boon| bearer == to && boon.is_spell);
                self.log.tell(Event::Dispelled(to));
            }
            Effect::FreeAttack(lunge) => {
                landing.then.push(Plan::granted(to, Grant::attack(landing.source, *lunge)).into());
            }
            Effect::FreeEquipment => {
                landing
                    .then
                    .push(Plan::granted(to, Grant::of(landing.source, &[Action::Equip])).into());
            }
            Effect::Command => {
                self.turns.current.iter_mut().for_each(|turn| turn.commanded = true);
                let grant = Grant::of(landing.source, &Action::ALL);
                landing.then.push(Plan::granted(self.companion_of(to)?, grant).into());
            }
            Effect::GoNext => self.turns.queued = Some(to),
            Effect::Leave => landing.then.push(Fall(to, Fate::Gone).into()),
            Effect::Control => {
                let (user, control) = (from?, Passive::Knack(Knack::Controlled, 1));
                self.end_boons(|_, boon| boon.passive == control && boon.from == from);
                self.bestow(to, landing.boon(control, Span::Scene));
                self.table.give(Direction::Change(to, Change::Side(self.cast.side(user)?)));
            }
            Effect::BreakShield => self.destroy(to, Slot::Shield)?,
            Effect::BreakArmor => self.destroy(to, Slot::Armor)?,
            Effect::Steal(points) => self.steal(from?, to, points)?,
            Effect::ShadowStrike(extra) => landing.then.push(Chaos::ShadowStrike(to, extra).into()),
            Effect::Gamble(dice) => landing.then.push(Chaos::Gamble(to, dice).into()),
            Effect::Mix(dice) => landing.then.push(Chaos::Mix(to, dice).into()),
            Effect::Craft(name, kind) => self.craft(to, &name, kind, &name)?,
            Effect::Forge(kind) => landing.then.push(self.forge(to, kind)),
        }
        Some(())
    }

    pub fn restore(&mut self, who: CreatureId, pool: Pool, amount: i32) -> Option<()> {
        let stats = self.stats(who)?;
        let vitality =
            |p| if let Passive::Recovery(n) = p { (pool == Pool::Hp).then_some(n) } else { None };
        let amount = if amount > 0 { (amount + stats.sum(vitality)).max(0) } else { 0 };
        let gained = amount.min(stats.score(pool.most()) - stats.points(pool)).max(0);
        let mut fighter = self.edit(who)?;
        match pool {
            Pool::Hp => fighter.hit_points.0 += gained,
            Pool::Mp => fighter.mind_points.0 += gained,
            Pool::Ip => fighter.inventory_points.0 += gained,
        }
        if gained > 0 {
            self.log.tell(Event::Restored { who, pool, gained });
        }
        self.clamp_points(who)
    }

    pub fn cure(&mut self, who: CreatureId, status: Status) -> Option<()> {
        self.edit(who)?.statuses.0.remove(&status).then_some(())?;
        self.log.tell(Event::Cured { who, status });
        if status == Status::Enraged {
            self.end_boons(|bearer, boon| bearer == who && boon.passive.is(Knack::Provoked));
        }
        Some(())
    }

    /// For after anything that may have lowered a maximum.
    pub fn clamp_points(&mut self, who: CreatureId) -> Option<()> {
        let stats = self.stats(who)?;
        let over = |pool: Pool| stats.points(pool) > stats.score(pool.most());
        if Pool::ALL.into_iter().any(over) { self.rewrite(who, |_| ()) } else { Some(()) }
    }

    pub fn gain_fabula_points(&mut self, who: CreatureId, points: i32) -> Option<()> {
        (!self.is_absent(who)).then_some(())?;
        self.log.tell(Event::FabulaPoints { who, gained: points });
        self.rewrite(who, |hero| hero.fabula_points.0 += points)
    }

    fn destroy(&mut self, who: CreatureId, slot: Slot) -> Option<()> {
        let gear = self.stats(who)?.gear;
        let place =
            Place::ALL.into_iter().rfind(|at| gear.at(*at).map(Ware::slot) == Some(slot))?;
        let index = gear.outfit.0[place as usize]?;
        let broken = self.rewrite(who, |creature| creature.gear.remove(index))??;
        self.log.tell(Event::Broke { who, item: broken.name().to_owned() });
        Some(())
    }
}

impl Landing<'_> {
    /// The aftermath of something instantaneous is no lasting spell, and outlives its user.
    pub fn boon(&self, passive: Passive, span: Span) -> Boon {
        let aftermath =
            span == Span::OwnTurn || passive.is(Knack::LostAction) || passive.is(Knack::Grounded);
        let (from, is_spell) =
            if aftermath { (None, false) } else { (self.from, self.means.is_spell()) };
        Boon { passive, from, span, source: self.source.to_owned(), is_spell }
    }
}
