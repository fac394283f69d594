//! Attacks and offensive spells: one check compared with each target's defense.

use serde::{Deserialize, Serialize};

use super::{
    check::{Roll, chance},
    creature::Stats,
    damage::Means,
    effect::{Effect, Lunge},
    gear::{Category, Weapon},
    knack::Knack,
    passive::Passive,
    terms::{Affinity, Attribute, Formula, Score, Species},
};
use crate::{
    named::listed,
    table::{Chance, CreatureId},
};

/// What a Hunter weapon adds against its species.
const HUNTER_DAMAGE: i32 = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Strike {
    pub source: String,
    pub means: Means,
    pub targets: Vec<CreatureId>,
    pub versus: Score,
    pub effects: Vec<Effect>,
    pub opportunity: Vec<Effect>,
    pub adds_high_roll: bool,
    pub frenzy: bool,
    /// Nothing can change its damage type.
    pub fixed_type: bool,
    hunts: Vec<Species>,
}

impl Strike {
    /// One against Magic Defense.
    pub fn new(source: &str, means: Means, targets: Vec<CreatureId>, effects: Vec<Effect>) -> Self {
        Self {
            source: source.to_owned(),
            means,
            targets,
            versus: Score::MagicDefense,
            effects,
            opportunity: Vec::new(),
            adds_high_roll: false,
            frenzy: false,
            fixed_type: false,
            hunts: Vec::new(),
        }
    }

    pub fn attack(stats: Stats, weapon: &Weapon, lunge: &Lunge, targets: Vec<CreatureId>) -> Self {
        use Category::{Brawling, Dagger, Flail, Thrown};
        let means = Means::Attack(weapon.range);
        let (mut effects, untyped) = (stats.effects_of_weapon(weapon), stats.damage_type(means).1);
        effects.retain(|effect| !(lunge.harmless && effect.is_damage()));
        if let Some(blow) = effects.first_mut() {
            if lunge.extra_with.is_empty() || weapon.is_of(&lunge.extra_with) {
                blow.add_damage(lunge.extra.into());
            }
            lunge.kind.filter(|_| !untyped).into_iter().for_each(|kind| blow.retype(kind));
        }
        effects.extend(lunge.on_hit.iter().cloned());
        Self {
            versus: weapon.versus(),
            adds_high_roll: !lunge.no_high_roll,
            frenzy: stats.can(Knack::Frenzy) && weapon.is_of(&[Brawling, Dagger, Flail, Thrown]),
            fixed_type: untyped || lunge.kind.is_some(),
            hunts: weapon.quality.map(|quality| quality.hunts()).unwrap_or_default(),
            ..Self::new(&weapon.name, means, targets, effects)
        }
    }

    pub fn is_attack(&self) -> bool {
        matches!(self.means, Means::Attack(_))
    }

    pub fn defense(&self, target: Stats) -> i32 {
        let cover = target.sum(|passive| match passive {
            Passive::DefenseAgainst(range, n) if self.means == Means::Attack(range) => Some(n),
            _ => None,
        });
        target.score_with(self.versus, if self.versus == Score::Defense { cover } else { 0 })
    }

    /// Extra damage goes on its first damage alone.
    pub fn add_damage(&mut self, extra: i32) {
        self.effects.iter_mut().filter(|e| e.is_damage()).take(1).for_each(|e| e.add_damage(extra));
    }

    /// What Cheap Shot adds against this target.
    pub fn cheap_shot(&self, user: Stats, target: Stats) -> i32 {
        let statuses = target.statuses.0.len() as i32;
        let applies = statuses > 0 && self.is_attack() && self.targets.len() == 1;
        let cheap = if applies { user.knack(Knack::CheapShot) } else { 0 };
        if cheap > 0 { cheap + statuses } else { 0 }
    }

    /// What a Hunter weapon adds against this target.
    pub fn hunting(&self, target: Stats) -> i32 {
        let hunted = target.species().is_some_and(|species| self.hunts.contains(&species));
        if hunted { HUNTER_DAMAGE } else { 0 }
    }

    /// What a hit does to this target.
    pub fn effects_on(&self, user: Stats, target: Stats, high_roll: i32) -> Vec<Effect> {
        let mut effects = self.effects.clone();
        let high_roll = if self.adds_high_roll { high_roll } else { 0 };
        let first =
            effects.iter_mut().find(|e| matches!(e, Effect::Damage { .. } | Effect::LoseMp { .. }));
        match first {
            Some(Effect::LoseMp { amount, .. }) if !self.is_attack() => {
                *amount = amount.saturating_add(high_roll as u16);
            }
            Some(effect @ &mut Effect::Damage { kind, pierce, .. }) => {
                let feeds = || target.affinity(kind, pierce) == Some(Affinity::Absorbs);
                let cheap = Some(self.cheap_shot(user, target)).filter(|it| *it > 0 && !feeds());
                effect.add_damage(high_roll + cheap.unwrap_or(0) + self.hunting(target));
            }
            _ => {}
        }
        effects
    }

    /// The chance to hit one target, and what a hit would do to it.
    pub fn forecast(
        &self,
        rolls: impl Iterator<Item = Roll> + Clone,
        user: Stats,
        target: Stats,
    ) -> Chance {
        let defense = self.defense(target);
        let high_rolls = || rolls.clone().filter(|roll| roll.beats(defense)).map(Roll::high_roll);
        let [least, most] = [high_rolls().min(), high_rolls().max()]
            .map(|high_roll| self.effects_on(user, target, high_roll.unwrap_or(0)));
        let effect =
            listed(least.iter().zip(&most).map(|(least, most)| least.forecast(most, target)));
        Chance {
            of_success: chance(rolls.clone(), |roll| roll.beats(defense)),
            of_what: "to hit",
            effect,
        }
    }
}

impl Stats<'_> {
    /// With Knowledge is Power, Insight takes the place of the smaller die if it is larger.
    pub fn accuracy_formula(self, weapon: &Weapon) -> Formula {
        let mut formula = weapon.accuracy;
        if !self.can(Knack::KnowledgeIsPower) {
            return formula;
        }
        let smaller = usize::from(self.die(formula[1]) < self.die(formula[0]));
        if self.die(Attribute::Ins) > self.die(formula[smaller]) {
            formula[smaller] = Attribute::Ins;
        }
        formula
    }
}
