//! Injuries, and how they are healed.

use super::{
    arena::Arena,
    creature::{Creature, Fate, Injuries, Stats},
    effect::{Effect, Regimen},
    event::Event,
    spell::ROUNDS_TO_AN_HOUR,
    terms::{Attribute, Condition, CoreSkill, DamageType, Limb, Severity},
};
use crate::{content::record, named::named_enum, table::CreatureId};

record! {
    #[derive(Copy)]
    Injury { severity: Severity, kind: DamageType, }
    optional {
        /// Dice of its penalty that a lesser heal has given back.
        eased: u8,
        /// It has been treated, and will not get worse.
        stable: bool,
        /// Days of rest that have gone towards mending it at this severity.
        days: u16,
        /// What was cut off. The loss outlasts the penalty.
        limb: Option<Limb>,
    }
}

impl Injury {
    pub fn penalty(self) -> u8 {
        self.severity.level().saturating_sub(self.eased)
    }

    /// "Serious injury (slash), stabilized".
    pub fn describe(self) -> String {
        let limb = self.limb.map(|limb| format!(", lost {limb}")).unwrap_or_default();
        let stable = if self.stable { ", stabilized" } else { "" };
        format!("{} ({}){limb}{stable}", self.severity.injury(), self.kind)
    }

    /// The days of rest after which it is one step better; `None` if it needs more than rest.
    fn days_to_mend(self, treated: bool) -> Option<u16> {
        match (self.severity, treated) {
            (Severity::Complete, _) => None,
            (severity, true) => Some(severity.level().into()),
            (Severity::Minor, _) => Some(3),
            (Severity::Medium, _) => Some(14),
            (Severity::Serious, _) if self.stable => Some(60),
            _ => None,
        }
    }
}

named_enum! { Rest { Short = "a short rest", Long = "a long rest", Day = "a day of rest" } }

impl Rest {
    fn hours(self) -> u32 {
        [1, 8, 24][self as usize]
    }
}

impl Stats<'_> {
    /// The dice in its best pool for fighting or dodging; below 1 if injuries have taken them all.
    pub fn vigor(self) -> i32 {
        let pools = self.arms(None).into_iter().map(|arm| arm.pool());
        pools.chain([self.core(CoreSkill::Dexterity)]).map(|pool| pool.balance()).max().unwrap_or(0)
    }

    pub fn worst_injury(self) -> Option<Severity> {
        self.injuries.0.iter().filter(|i| i.penalty() > 0).map(|injury| injury.severity).max()
    }

    pub(super) fn fate_now(self) -> Fate {
        // What wears off in a round or two, or can be shaken off, does not end a fight.
        let is_out = |condition: Condition| {
            let is_brief = |l: &super::lasting::Lasting| {
                l.escape.is_some() || l.rounds.is_some_and(|r| r <= 2)
            };
            let mut giving = self.conditions.0.iter().filter(|lasting| lasting.gives(condition));
            condition.incapacitates() && self.is(condition) && !giving.all(is_brief)
        };
        match self.worst_injury() {
            Some(Severity::Complete) => Fate::Dead,
            Some(Severity::Fatal) if !self.is_immune(Condition::Incapacitated) => Fate::Dying,
            _ if Condition::ALL.into_iter().any(is_out) => Fate::Helpless,
            Some(_) if self.core(CoreSkill::Dexterity).balance() < 1 && self.vigor() < 1 => {
                Fate::Collapsed
            }
            _ => Fate::Standing,
        }
    }
}

impl Injuries {
    /// Mends the injury that it does the most for. Returns it as it was, and whether it is gone.
    pub fn heal(&mut self, tier: Severity) -> Option<(Injury, bool)> {
        let removes =
            |i: &Injury| i.severity <= tier && (i.limb.is_none() || tier >= Severity::Fatal);
        let gain = |injury: &Injury| {
            let dice = tier.level().min(injury.severity.level()).saturating_sub(injury.eased);
            (dice > 0 || removes(injury)).then_some((removes(injury), injury.severity, dice))
        };
        let injuries = &mut self.0;
        let (index, _) = injuries
            .iter()
            .enumerate()
            .filter(|(_, i)| gain(i).is_some())
            .max_by_key(|(_, i)| gain(i))?;
        let before = injuries[index];
        injuries[index].eased = tier.level().min(before.severity.level());
        removes(&before).then(|| injuries.remove(index));
        Some((before, removes(&before)))
    }
}

impl Creature {
    fn rest(&mut self, rest: Rest) {
        let has = |regimen| self.stats().has_effect(&Effect::Healing(regimen));
        let (gradual, factor) = (has(Regimen::Gradual), has(Regimen::Factor));
        self.injuries.0.retain_mut(|injury| {
            let within = [Severity::Minor, Severity::Medium, Severity::Serious][rest as usize];
            let is_safe = injury.stable || injury.severity < Severity::Serious;
            let mut level = injury.severity.level();
            let needed = injury.days_to_mend(gradual);
            let is_mending = needed.is_some() && rest != Rest::Short;
            injury.days = injury.days.saturating_add(is_mending.into());
            if factor && is_safe && injury.severity <= within {
                level = 0;
            } else if is_mending && needed <= Some(injury.days) {
                (level, injury.days) = (level - 1, 0);
            }
            injury.severity = Severity::of(level).unwrap_or(Severity::Minor);
            injury.eased = if level == 0 { 1 } else { injury.eased.min(level) };
            injury.limb.is_some() || injury.penalty() > 0
        });
        if rest != Rest::Short {
            self.points.drawn.clear();
            self.points.used.remove(&Attribute::Cha);
        }
    }
}

impl Arena<'_, '_> {
    pub fn injure(&mut self, who: CreatureId, injury: Injury) -> Option<()> {
        self.log.tell(Event::Injured(who, injury));
        self.round.bloodless = 0;
        self.rewrite(who, |creature| creature.injuries.0.push(injury))
    }

    /// Only a Revival Heal does anything for the dead.
    pub fn heal(&mut self, who: CreatureId, tier: Severity) -> Option<()> {
        let is_dead = *self.stats(who)?.fate == Fate::Dead;
        if tier == Severity::Complete {
            self.log.tell(Event::Revived(who, is_dead));
            return self.rewrite(who, |creature| {
                let fatal = creature.injuries.0.drain(..).max_by_key(|injury| injury.severity);
                let scar =
                    fatal.filter(|_| is_dead).map(|i| Injury::with(Severity::Serious, i.kind));
                creature.injuries.0.extend(scar);
            });
        }
        let mut creature = self.stats(who)?.to_creature();
        let mended = creature.injuries.heal(tier).filter(|_| !is_dead);
        self.log.tell(Event::Healed(who, mended));
        mended.and_then(|_| self.rewrite(who, |old| *old = creature))
    }

    pub fn stabilize(&mut self, who: CreatureId) -> Option<()> {
        self.log.tell(Event::Stabilized(who));
        self.rewrite(who, |creature| creature.injuries.0.iter_mut().for_each(|i| i.stable = true))
    }

    pub fn rest(&mut self, who: CreatureId, rest: Rest, times: u8) -> Option<()> {
        let before = self.stats(who).filter(|stats| *stats.fate != Fate::Dead)?.injury_penalty();
        for _ in 0..times {
            self.rewrite(who, |creature| creature.rest(rest));
            self.pass_rounds(who, rest.hours() * ROUNDS_TO_AN_HOUR);
        }
        let after = self.stats(who)?.injury_penalty();
        self.log.tell(Event::Rested { who, before, after });
        Some(())
    }
}
