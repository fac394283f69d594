//! Effects landing on a creature.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next,
    ability::{Effect, Passive},
    arena::Arena,
    creature::Boon,
    defeat::Reckon,
    event::Event,
    terms::{DamageType, Pool, Score, Status},
};
use crate::table::{CreatureId, Flow};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Apply {
    /// `None` when it is the GM's doing.
    pub from: Option<CreatureId>,
    pub to: CreatureId,
    pub effect: Effect,
    high_roll: i32,
}

impl Apply {
    pub fn new(from: Option<CreatureId>, to: CreatureId, effect: Effect) -> Self {
        Self { from, to, effect, high_roll: 0 }
    }

    /// Every effect on every target.
    pub fn each(
        from: Option<CreatureId>,
        targets: &[CreatureId],
        effects: &[Effect],
        high_roll: i32,
    ) -> Vec<Self> {
        let on = |to| {
            effects.iter().map(move |effect| Self { from, to, effect: effect.clone(), high_roll })
        };
        targets.iter().copied().flat_map(on).collect()
    }
}

pub fn apply(In(Apply { from, to, effect, high_roll }): In<Apply>, mut arena: Arena) -> Next {
    // The rest of an attack is wasted on a creature that it has already felled.
    if from.is_some() && !arena.stats(to)?.is_standing() {
        return None;
    }
    match effect {
        Effect::Damage { amount, kind, pierce, drain } => {
            let lost = arena.damage(to, high_roll + i32::from(amount), kind, pierce)?;
            if let Some((user, pool)) = from.zip(drain).filter(|(user, _)| *user != to) {
                arena.restore(user, pool, lost / 2);
            }
            return Some(Flow::to(Reckon(to)));
        }
        Effect::LoseMp { amount, drain } => {
            let mut target = arena.edit(to)?;
            let lost = target.mind_points.0.min(high_roll + i32::from(amount));
            target.mind_points.0 -= lost;
            arena.log.tell(Event::LostMind { who: to, lost });
            arena.restore(from.filter(|_| drain)?, Pool::Mp, lost / 2);
        }
        Effect::Restore { pool, amount, .. } => {
            arena.restore(to, pool, amount.into());
            return Some(Flow::to(Reckon(to)));
        }
        Effect::Inflict(status) if arena.stats(to)?.is_immune(status) => {
            arena.log.tell(Event::Unaffected { who: to, status });
        }
        Effect::Inflict(status) => {
            arena.edit(to)?.statuses.0.insert(status);
            arena.log.tell(Event::Afflicted { who: to, status });
        }
        Effect::Cure(status) => arena.cure(to, status)?,
        Effect::CureAll => Status::ALL.into_iter().for_each(|status| _ = arena.cure(to, status)),
        Effect::ForScene(passive) => {
            arena.grant(to, Boon { passive, from, ends_with_round: false })?
        }
        Effect::ForRound(passive) => {
            arena.grant(to, Boon { passive, from, ends_with_round: true })?
        }
    }
    None
}

impl Arena<'_, '_> {
    /// Returns the Hit Points really lost.
    fn damage(
        &mut self,
        who: CreatureId,
        damage: i32,
        kind: DamageType,
        pierce: bool,
    ) -> Option<i32> {
        let stats = self.stats(who)?;
        let (before, was_in_crisis) = (stats.hit_points.0, stats.in_crisis());
        let (loss, affinity) =
            (stats.loss_from(damage, kind, pierce), stats.affinity(kind, pierce));
        let after = (before - loss).clamp(0, stats.score(Score::MaxHp));
        self.edit(who)?.hit_points.0 = after;
        self.log.tell(Event::Damaged { who, damage, kind, affinity, loss });
        if after > 0 && !was_in_crisis && self.stats(who)?.in_crisis() {
            self.log.tell(Event::Crisis(who));
        }
        Some((before - after).max(0))
    }

    fn restore(&mut self, who: CreatureId, pool: Pool, amount: i32) -> Option<()> {
        let most =
            self.stats(who)?.score(if pool == Pool::Hp { Score::MaxHp } else { Score::MaxMp });
        let mut fighter = self.edit(who)?;
        let points =
            if pool == Pool::Hp { &mut fighter.hit_points.0 } else { &mut fighter.mind_points.0 };
        let gained = amount.min(most - *points);
        *points += gained;
        self.log.tell(Event::Restored { who, pool, gained });
        Some(())
    }

    fn cure(&mut self, who: CreatureId, status: Status) -> Option<()> {
        self.edit(who)?
            .statuses
            .0
            .remove(&status)
            .then(|| self.log.tell(Event::Cured { who, status }))
    }

    /// The same effect twice does not stack: the longer-lasting stays.
    fn grant(&mut self, who: CreatureId, boon: Boon) -> Option<()> {
        let passive = boon.passive;
        let boons = &mut self.edit(who)?.boons.into_inner().0;
        boons
            .retain(|old| old.passive != passive || (boon.ends_with_round && !old.ends_with_round));
        if boons.iter().all(|old| old.passive != passive) {
            boons.push(boon);
        }
        self.log.tell(Event::Gained { who, passive });
        if let Passive::ImmuneTo(status) = passive {
            self.cure(who, status);
        }
        self.clamp_points(who)
    }

    pub fn end_boons(&mut self, ends: impl Fn(&Boon) -> bool) {
        for who in self.cast.everyone().collect::<Vec<_>>() {
            if let Some(mut fighter) = self.edit(who).filter(|f| f.boons.0.iter().any(&ends)) {
                fighter.boons.0.retain(|boon| !ends(boon));
                self.clamp_points(who);
            }
        }
    }

    /// For after anything that may have lowered a maximum.
    fn clamp_points(&mut self, who: CreatureId) -> Option<()> {
        let mut creature = self.stats(who)?.to_creature();
        creature.clamp_points();
        self.edit(who)?.overwrite(creature);
        Some(())
    }

    pub fn gain_fabula_points(&mut self, who: CreatureId, points: i32) -> Option<()> {
        self.edit(who)?.fabula_points.0 += points;
        self.log.tell(Event::FabulaPoints { who, gained: points });
        self.clamp_points(who)
    }
}
