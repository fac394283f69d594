//! Losing Hit Points, and everything that a wound sets off.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    arena::Arena,
    creature::{Bond, Once, Stats},
    damage::Means,
    defeat::Reckon,
    effect::{Effect, Trigger},
    event::Event,
    gear::Category,
    knack::Knack,
    landing::{Deliver, Landing},
    offers::{Bill, Pay, Propose, Sequence},
    opportunity::Spend,
    passive::{Passive, Span},
    terms::{Action, Affinity, DamageType, Emotion, Pierce, Pool, Score, Status},
    turn::{Grant, Plan},
};
use crate::table::{CreatureId, Flow};

impl Arena<'_, '_> {
    /// Returns the Hit Points really lost.
    pub fn damage(
        &mut self,
        landing: &mut Landing,
        who: CreatureId,
        damage: i32,
        kind: DamageType,
        pierce: Pierce,
    ) -> Option<i32> {
        let user = landing.from.and_then(|user| self.stats(user));
        let pierce = user.map_or(pierce, |user| user.pierce(kind, pierce));
        let stats = self.stats(who)?;
        let toll = stats.toll(kind, pierce);
        let (loss, affinity) = (toll.of(damage), toll.affinity);
        let (before, was_airborne) = (stats.hit_points.0, stats.is_airborne());
        let is_proof = |affinity| affinity >= Some(Affinity::Immune);
        let proof = is_proof(stats.affinities.0.get(&kind).copied())
            || stats.any(|passive| is_proof(passive.affinity_to(kind)));
        self.log.tell(Event::Damaged { who, damage, kind, affinity, loss });
        if kind != DamageType::Untyped && self.is_stranger(who, |known| known.reveals(kind)) {
            self.remember(who, |known| _ = known.struck.insert(kind));
        }
        landing.then.extend(self.set_hp(who, before - loss)?);
        if proof && affinity == Some(Affinity::Vulnerable) {
            self.use_up(who, Knack::Anomaly);
        }
        let lost = (before - self.stats(who)?.hit_points.0).max(0);
        let hostile = landing.from.is_some_and(|user| !self.are_allies(user, who));
        match affinity {
            Some(Affinity::Immune | Affinity::Absorbs) => _ = self.gain_superiority(who),
            Some(Affinity::Vulnerable) => {
                landing.weak_spot |= hostile;
                if was_airborne {
                    self.bestow(who, landing.boon(Passive::Knack(Knack::Grounded, 1), Span::Round));
                }
            }
            _ => {}
        }
        if landing.means != Means::Reaction {
            landing.then.extend(self.reactions(who, Trigger::DamagedBy(kind), landing.from));
            self.unstable_ground(kind, &mut landing.then);
        }
        if lost > 0 {
            landing.harmed.push(who);
            self.after_wound(landing, who, hostile);
        }
        Some(lost)
    }

    fn after_wound(&mut self, landing: &mut Landing, who: CreatureId, hostile: bool) -> Option<()> {
        let stats = self.stats(who)?;
        let absorbed = stats.knack(Knack::AbsorbMp);
        if absorbed > 0 && stats.hit_points.0 > 0 {
            self.restore(who, Pool::Mp, absorbed);
        }
        if landing.means.is_spell() {
            landing.then.extend(self.reactions(who, Trigger::HurtBySpell, landing.from));
        }
        if landing.from.is_some() && !hostile {
            self.end_boons(|bearer, boon| bearer == who && boon.passive.is(Knack::Controlled));
        }
        landing.then.extend(self.painful_lesson(who, landing.from));
        Some(())
    }

    /// A loss that is not damage. Returns what it sets off.
    pub fn lose_hp(&mut self, who: CreatureId, lost: i32) -> Option<Vec<Step>> {
        self.log.tell(Event::Lost { who, pool: Pool::Hp, lost });
        self.set_hp(who, self.stats(who)?.hit_points.0 - lost)
    }

    fn set_hp(&mut self, who: CreatureId, points: i32) -> Option<Vec<Step>> {
        let stats = self.stats(who)?;
        let (most, fallen) = (stats.score(Score::MaxHp), !stats.is_standing());
        let (was_in_crisis, mut points) = (stats.hit_points.0 <= most / 2, points.clamp(0, most));
        if points == 0 && stats.hit_points.0 > 0 {
            let unbroken = stats.can_still(Knack::Unbreakable, Once::Unbreakable);
            let mercy = self.use_up(who, Knack::Mercy).is_some();
            if mercy || unbroken {
                self.edit(who)?.spent.0.extend((!mercy).then_some(Once::Unbreakable));
                let what = if mercy { "Mercy" } else { "Unbreakable" };
                self.log.tell(Event::Used { who, what: what.into() });
                points = 1;
            }
        }
        self.edit(who)?.hit_points.0 = points;
        let in_crisis = points <= most / 2;
        // What Crisis grants may change another maximum.
        if in_crisis != was_in_crisis {
            self.clamp_points(who);
        }
        let mut steps = Vec::from_iter((points == 0 || fallen).then(|| Reckon(who).into()));
        if points > 0 && !was_in_crisis && in_crisis {
            self.log.tell(Event::Crisis(who));
            steps.extend(self.reactions(who, Trigger::Crisis, None));
            steps.extend(self.heart_of_darkness(who));
        }
        Some(steps)
    }

    /// The creature's own reactions to something that `culprit` has done.
    pub fn reactions(
        &self,
        who: CreatureId,
        on: Trigger,
        culprit: Option<CreatureId>,
    ) -> Vec<Step> {
        let alive = |stats: &Stats| stats.hit_points.0 > 0 || on == Trigger::Fall;
        let Some(stats) = self.stats(who).filter(alive) else { return Vec::new() };
        let skills = stats.skills.0.iter();
        let all =
            skills.flat_map(|skill| skill.reactions.iter().map(move |reaction| (skill, reaction)));
        let steps = all.filter(|(_, reaction)| reaction.on == on).map(|(skill, reaction)| {
            let effects = stats.empower(reaction.effects.clone(), Means::Reaction);
            let deliver = Deliver::new(Some(who), &skill.name, &[culprit.unwrap_or(who)], &effects);
            let react =
                Sequence(vec![Pay::nothing(who, &skill.name), deliver.by(Means::Reaction).into()]);
            if on == Trigger::Fall { react.into() } else { WhileStanding(who, react).into() }
        });
        steps.collect()
    }

    fn heart_of_darkness(&self, who: CreatureId) -> Option<Step> {
        let stats = self.stats(who).filter(|s| s.can(Knack::HeartOfDarkness))?;
        let room = stats.bonds.0.len() < Bond::MOST;
        let strangers = self.fighting().filter(|id| room && *id != who && self.bond(who, *id) == 0);
        let hate = |question: Propose, towards| {
            let bonding = Spend::Bonding { who, towards, emotion: Emotion::Hatred };
            let label = format!("Hate {}", self.cast.name(towards));
            question.priced(label, Bill::once(Once::HeartOfDarkness), vec![bonding.into()])
        };
        Some(strangers.fold(Propose::may(who, "has a Heart of Darkness"), hate).into())
    }

    pub fn painful_lesson(&self, who: CreatureId, culprit: Option<CreatureId>) -> Option<Step> {
        let (bonus, culprit) = (self.stats(who)?.knack(Knack::PainfulLesson), culprit?);
        (bonus > 0 && culprit != who).then_some(())?;
        let unknown = self.stats(culprit)?.studied.tier < 3;
        let grant = Grant {
            bonus,
            against: Some(culprit),
            ..Grant::of("Painful Lesson", &[Action::Study])
        };
        let question = Propose::may(who, "may learn a Painful Lesson");
        let study = question
            .option(format!("Study {}", self.cast.name(culprit)), Plan::granted(who, grant));
        unknown.then(|| study.into())
    }

    /// What the user gains, once for all its targets.
    pub fn after_harming(&mut self, landing: &mut Landing) -> Option<()> {
        use Category::{Arcane, Dagger, Flail};
        let (user, harmed) = (landing.from?, std::mem::take(&mut landing.harmed));
        if landing.weak_spot {
            self.gain_superiority(user);
        }
        let stats =
            self.stats(user).filter(|stats| !harmed.is_empty() && stats.hit_points.0 > 0)?;
        let mut gains = Vec::new();
        if stats.can(Knack::Agony) && harmed.iter().any(|id| self.bond(user, *id) > 0) {
            gains.extend([Pool::Hp, Pool::Mp].map(|pool| (pool, stats.knack(Knack::Agony))));
        }
        if landing.means.is_spell() && stats.holds(&[Arcane, Dagger, Flail]) {
            gains.push((Pool::Mp, stats.knack(Knack::Consume)));
        }
        if let Means::Spell { learned_from: species @ Some(_), .. } = landing.means
            && stats.can(Knack::Pathogenesis)
        {
            for id in harmed {
                if self.stats(id)?.species() == species {
                    self.land(landing, id, Effect::Inflict(Status::Poisoned));
                }
            }
        }
        for (pool, amount) in gains.into_iter().filter(|(_, amount)| *amount > 0) {
            self.restore(user, pool, amount);
        }
        Some(())
    }
}

/// Steps that are dropped if the creature has fallen by the time that they come up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WhileStanding(CreatureId, Sequence);

pub fn while_standing(In(WhileStanding(who, steps)): In<WhileStanding>, arena: Arena) -> Next {
    arena.fighting_for(who).map(|_| Flow::to(steps))
}
