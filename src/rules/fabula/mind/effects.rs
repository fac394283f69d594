//! What an effect, a strike and a price are worth to the side.

use super::{Figure, Mind, odds::Spread};
use crate::{
    rules::fabula::{
        effect::{Effect, Lunge},
        landing::Deliver,
        offers::Bill,
        passive::Passive,
        strike::Strike,
        terms::{DamageType, Pool, Score, Status},
        turn::{Grant, Plan},
    },
    table::CreatureId,
};

/// The share of a life that healing saves, when it comes just before the blow.
const RESCUE: f32 = 0.4;
const MP: f32 = 0.15;
/// A Mind Point that decides whether a spell can be cast.
const SCARCE_MP: f32 = 0.5;
const IP: f32 = 1.5;
/// A Fabula Point or an Ultima Point.
const POINT: f32 = 5.0;
/// A Villain keeps its last Ultima Point for getting away.
const LAST_ULTIMA: f32 = 40.0;

impl Mind<'_, '_, '_> {
    pub(super) fn price(&self, payer: &Figure, bill: Bill) -> f32 {
        let is_last = bill.ultima > 0 && bill.ultima >= payer.stats.part.ultima_points;
        let blood = if bill.hp > 0 { self.loss(payer, bill.hp) } else { 0.0 };
        blood
            + MP * bill.mp as f32
            + IP * bill.ip as f32
            + POINT * (bill.fabula + bill.ultima) as f32
            + if is_last { LAST_ULTIMA } else { 0.0 }
            + if bill.once.is_some() { 1.0 } else { 0.0 }
    }

    /// What losing these Hit Points costs the figure's own side.
    fn loss(&self, figure: &Figure, lost: i32) -> f32 {
        let life = self.life(figure);
        life(figure.hp as f32) - life((figure.hp - lost) as f32)
    }

    /// The plain heal whoever is in Crisis, and the cunning whoever is about to need it.
    pub(super) fn healing(&self, figure: &Figure, amount: i32) -> f32 {
        let gained = amount.min(figure.most_hp() - figure.hp);
        let urgency = match (self.cunning, figure.in_crisis()) {
            _ if gained <= 0 => return 0.0,
            (true, _) if self.in_peril(figure) => {
                return RESCUE * self.loss(figure, figure.hp) - self.loss(figure, -gained);
            }
            (true, true) => 0.8,
            (true, false) => 0.3,
            (false, true) => 0.7,
            (false, false) => 0.1,
        };
        -urgency * self.loss(figure, -gained)
    }

    /// What these Mind Points mean to it, when they take it from or to `low`.
    fn mind_points(&self, figure: &Figure, points: i32, low: i32) -> f32 {
        let each = match figure.is_caster() {
            true if low < 10 => SCARCE_MP * (self.rounds(figure) / 2.0).min(1.0),
            true => MP,
            false => 0.0,
        };
        each * points.max(0) as f32
    }

    /// A strike on one target, given its odds against a defense.
    pub(super) fn strike(
        &self,
        (user, target): (&Figure, &Figure),
        strike: &Strike,
        odds: impl Fn(i32) -> Spread,
    ) -> f32 {
        let shielded = |it| matches!(it, Passive::DefenseAgainst(..));
        let spread = odds(match strike.is_attack() && target.stats.any(shielded) {
            true => strike.defense(target.stats),
            false => target.defense(strike.versus),
        });
        let spread = if strike.adds_high_roll { spread } else { Spread::flat(spread.chance()) };
        let extra = strike.cheap_shot(user.stats, target.stats) + strike.hunting(target.stats);
        self.hit(Some(user), target, &strike.effects, spread, extra)
    }

    /// Effects that land together, but for those aimed elsewhere. The first damage takes the High
    /// Roll and `extra`.
    pub(super) fn hit(
        &self,
        user: Option<&Figure>,
        target: &Figure,
        effects: &[Effect],
        spread: Spread,
        extra: i32,
    ) -> f32 {
        let blow = effects.iter().position(|effect| matches!(effect, Effect::Damage { .. }));
        let (mut worth, mut stands) = (0.0, spread.chance());
        if let Some(blow) = blow {
            let (wound, fells) = self.wound(user, target, &effects[blow], spread, extra);
            (worth, stands) = (wound, stands - fells);
        }
        let others = effects.iter().enumerate().filter(|(index, effect)| {
            Some(*index) != blow && !matches!(effect, Effect::On(..)) && stands > 0.0
        });
        worth + stands * others.map(|(_, effect)| self.effect(user, target, effect)).sum::<f32>()
    }

    /// The effects that are aimed elsewhere, which happen once however many the targets.
    pub(super) fn asides(&self, user: &Figure, effects: &[Effect]) -> f32 {
        let asides = effects.iter().filter(|effect| matches!(effect, Effect::On(..)));
        asides.map(|effect| self.effect(Some(user), user, effect)).sum()
    }

    pub(super) fn delivery(&self, deliver: &Deliver) -> f32 {
        let user = deliver.from.and_then(|id| self.figure(id));
        let on = |(id, effects): &(CreatureId, Vec<Effect>)| {
            let target = self.figure(*id)?;
            Some(effects.iter().map(|effect| self.effect(user, target, effect)).sum::<f32>())
        };
        deliver.hits.iter().filter_map(on).sum()
    }

    /// What the damage is worth, and the chance that it fells the target.
    fn wound(
        &self,
        user: Option<&Figure>,
        target: &Figure,
        damage: &Effect,
        spread: Spread,
        extra: i32,
    ) -> (f32, f32) {
        let Effect::Damage { amount, kind, pierce, drain, .. } = *damage else { return (0.0, 0.0) };
        let pierce = user.map_or(pierce, |user| user.stats.pierce(kind, pierce));
        let (toll, life) = (target.facing(kind).toll(kind, pierce), self.life(target));
        let lost = |high_roll: i32| match toll.of(i32::from(amount) + extra + high_roll) {
            fed @ ..0 => fed.max(target.hp - target.most_hp()),
            lost => lost.min(target.hp),
        };
        let whole = life(target.hp as f32);
        let worth = spread.mean(|high_roll| life((target.hp - lost(high_roll)) as f32) - whole);
        let drained = user.zip(drain).map_or(0.0, |(user, pool)| {
            let half = spread.mean(|high_roll| lost(high_roll).max(0) as f32) / 2.0;
            self.effect(Some(user), user, &Effect::restore(pool, half as u16))
        });
        let fells = spread.mean(|high_roll| f32::from(lost(high_roll) == target.hp));
        (target.sign() * worth + drained, fells)
    }

    /// One effect that is sure to land.
    pub(super) fn effect(&self, user: Option<&Figure>, target: &Figure, effect: &Effect) -> f32 {
        let (stats, user_id) = (target.stats, user.map(|user| user.id));
        let cure = |status: &Status| self.affliction(target, *status);
        let blow = || self.offence(target).blow;
        let for_target = match effect {
            Effect::Damage { .. } => {
                return self.wound(user, target, effect, Spread::flat(1.0), 0).0;
            }
            Effect::On(aim, inner) => {
                let aimed = self.arena.aimed(*aim, user_id.unwrap_or(target.id));
                let aimed = aimed.into_iter().filter_map(|id| self.figure(id));
                return aimed.map(|other| self.effect(user, other, inner)).sum();
            }
            Effect::If(test, inner) if self.arena.passes(test, user_id, target.id) => {
                return self.effect(user, target, inner);
            }
            Effect::LoseMp { amount, drain } => {
                let lost = stats.mind_points.0.min((*amount).into());
                let drained = user.filter(|_| *drain).map_or(0.0, |user| {
                    self.effect(Some(user), user, &Effect::restore(Pool::Mp, lost as u16 / 2))
                });
                return drained
                    - target.sign() * self.mind_points(target, lost, stats.mind_points.0 - lost);
            }
            Effect::LoseHp { amount, plus_half_level } => {
                let more = if *plus_half_level { stats.profile.level / 2 } else { 0 };
                -self.loss(target, i32::from(*amount) + i32::from(more))
            }
            Effect::Restore { pool: Pool::Hp, amount, .. } => {
                self.healing(target, (*amount).into())
            }
            Effect::Restore { pool, amount, .. } => {
                let has = stats.points(*pool);
                let gained = (stats.score(pool.most()) - has).min((*amount).into());
                if *pool == Pool::Mp {
                    self.mind_points(target, gained, has)
                } else {
                    IP * gained as f32
                }
            }
            Effect::Inflict(status) if !target.shrugs(*status) => -self.affliction(target, *status),
            Effect::Cure(status) if target.has(*status) => cure(status),
            Effect::CureAll => stats.statuses.0.iter().map(cure).sum(),
            Effect::Lasting(passive, _)
                if stats.boons.0.iter().any(|it| it.passive == *passive) =>
            {
                0.0
            }
            Effect::Lasting(passive, span) => self.boon(target, *passive, *span),
            Effect::Dispel => -self.boons(target, |boon| boon.is_spell),
            Effect::FreeAttack(lunge) => self.free_attack(target, lunge),
            Effect::ShadowStrike(extra) => {
                let bleeds = u16::from(stats.attributes.mig.sides());
                let (extra, kind) = (extra.saturating_add(bleeds / 2), Some(DamageType::Dark));
                let risk = if target.hp <= bleeds.into() { bleeds } else { bleeds / 2 };
                self.free_attack(target, &Lunge { extra, kind, ..Lunge::default() })
                    - self.loss(target, risk.into())
            }
            Effect::Command => {
                let companion = self.arena.companion_of(target.id).and_then(|id| self.figure(id));
                companion.map_or(0.0, |companion| self.offence(companion).blow)
            }
            Effect::Leave => -self.loss(target, target.hp),
            Effect::Control => -2.0 * self.loss(target, target.hp),
            Effect::BreakShield if stats.gear.shields() > 0 => self.armor(target, -2),
            Effect::BreakArmor if stats.gear.worn().count() > stats.gear.shields() => {
                self.armor(target, -2)
            }
            Effect::Steal(points) => -IP * f32::from(*points),
            Effect::GoNext => 0.1 * blow(),
            Effect::Gamble(dice) => {
                let faces = f32::from(stats.attributes.wlp.sides());
                let lucky = 1.0 - (6.0 / faces).powi((*dice).into());
                lucky * 15.0 * self.team(!target.friend).count() as f32 - (1.0 - lucky) * 8.0
            }
            Effect::Mix(dice) => 6.0 * f32::from(*dice),
            Effect::Call(name, most) => {
                let kin = self.team(target.friend).filter(|ally| ally.stats.profile.kind == *name);
                let called = self.arena.compendium.creatures.get(name);
                let called = called.filter(|_| kin.count() < (*most).into());
                called.map_or(0.0, |called| 0.5 * called.stats().score(Score::MaxHp) as f32)
            }
            Effect::If(..) | Effect::Inflict(_) | Effect::Cure(_) | Effect::Revive => 0.0,
            Effect::BreakShield | Effect::BreakArmor | Effect::FreeEquipment => 0.0,
            Effect::Craft(..) | Effect::Forge(_) | Effect::Narrative(_) => 0.0,
        };
        target.sign() * for_target
    }

    fn free_attack(&self, attacker: &Figure, lunge: &Lunge) -> f32 {
        if !attacker.friend || self.nested.replace(true) {
            return self.offence(attacker).blow;
        }
        let worth = self.granted(&Plan::granted(attacker.id, Grant::attack("", lunge.clone())));
        self.nested.set(false);
        worth
    }
}
