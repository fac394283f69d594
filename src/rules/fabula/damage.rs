//! What a creature adds to the damage that it deals, and what it takes from damage dealt to it.

use serde::{Deserialize, Serialize};

use super::{
    ability::{Ability, Form},
    creature::Stats,
    effect::Effect,
    gear::{Category, Weapon},
    knack::Knack,
    passive::{Dealt, Passive},
    terms::{Affinity, DamageType, Pierce, Pool, Range, Rank, Species},
};

/// What an effect comes by.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Means {
    Attack(Range),
    Spell {
        learned_from: Option<Species>,
        /// Paid for in Hit Points, so that it cannot heal its caster.
        bloodied: bool,
    },
    /// An item, a skill or an Arcanum.
    Action,
    /// It sets off no reactions.
    Reaction,
}

impl Means {
    pub fn of(ability: &Ability) -> Self {
        let spell = Self::Spell { learned_from: ability.learned_from, bloodied: false };
        if ability.is_spell() { spell } else { Self::Action }
    }

    pub fn is_spell(self) -> bool {
        matches!(self, Self::Spell { .. })
    }

    fn is(self, dealt: Dealt) -> bool {
        match dealt {
            Dealt::All => true,
            Dealt::Attacks => matches!(self, Self::Attack(_)),
            Dealt::Melee => self == Self::Attack(Range::Melee),
            Dealt::Ranged => self == Self::Attack(Range::Ranged),
            Dealt::Spells => self.is_spell(),
        }
    }
}

/// How a creature takes one type of damage.
#[derive(Clone, Copy)]
pub struct Toll {
    change: i32,
    pub affinity: Option<Affinity>,
}

impl Toll {
    /// The Hit Points that this much damage takes; negative if it is absorbed.
    pub fn of(self, damage: i32) -> i32 {
        let damage = (damage + self.change).max(0);
        match self.affinity {
            None => damage,
            Some(Affinity::Vulnerable) => damage * 2,
            Some(Affinity::Resistant) => damage / 2,
            Some(Affinity::Immune) => 0,
            Some(Affinity::Absorbs) => -damage,
        }
    }
}

impl Stats<'_> {
    /// What its damage of this type ignores, given what the effect ignores by itself.
    pub fn pierce(self, kind: DamageType, own: Pierce) -> Pierce {
        if self.has(Passive::Pierce(kind)) { own.max(Pierce::Resistance) } else { own }
    }

    pub fn affinity(self, kind: DamageType, pierce: Pierce) -> Option<Affinity> {
        let pierced = |affinity: &Affinity| match affinity {
            Affinity::Resistant => pierce >= Pierce::Resistance,
            Affinity::Immune => pierce == Pierce::Immunity,
            _ => false,
        };
        let mut has = [false; 4];
        let mut note = |affinity: Option<Affinity>| {
            if let Some(affinity) = affinity {
                has[affinity as usize] |= !pierced(&affinity) && kind != DamageType::Untyped;
            }
        };
        self.each_passive(|passive| note(passive.affinity_to(kind)));
        note(self.affinities.0.get(&kind).copied());
        note(self.is_guarding().then_some(Affinity::Resistant));
        match has {
            [_, _, true, _] | [_, _, _, true] if self.can(Knack::Anomaly) => {
                Some(Affinity::Vulnerable)
            }
            [true, true, false, false] => None,
            _ => has.iter().rposition(|has| *has).map(|strongest| Affinity::ALL[strongest]),
        }
    }

    /// The Hit Points that this much damage takes; negative if it is absorbed.
    pub fn loss_from(self, damage: i32, kind: DamageType, pierce: Pierce) -> i32 {
        self.toll(kind, pierce).of(damage)
    }

    pub fn toll(self, kind: DamageType, pierce: Pierce) -> Toll {
        let change = self.sum(|passive| match passive {
            Passive::Exposed(to, more) if to == kind => Some(more),
            Passive::Frail(more) => Some(more),
            Passive::Bulwark(less) if self.is_braced() => Some(less.saturating_neg()),
            _ => None,
        });
        Toll { change, affinity: self.affinity(kind, pierce) }
    }

    /// What its level, or its hero's skill, adds to a creature's accuracy and magic.
    fn npc_bonus(self) -> i32 {
        let skill = if let Rank::Companion { skill, .. } = self.rank() { skill } else { 0 };
        if self.is_hero() { 0 } else { i32::from(self.profile.level / 10) + i32::from(skill) }
    }

    pub fn accuracy(self, weapon: &Weapon) -> i32 {
        let skill = self.sum(|passive| match passive {
            Passive::Accuracy(n) => Some(n),
            Passive::AccuracyAt(range, n) if range == weapon.range => Some(n),
            _ => None,
        });
        i32::from(weapon.bonus) + skill + self.npc_bonus()
    }

    /// What it adds to any Magic Check, a Ritual's too.
    pub fn magic(self) -> i32 {
        self.sum(|p| if let Passive::Magic(n) = p { Some(n) } else { None }) + self.npc_bonus()
    }

    /// What it adds to the Magic Check of an offensive spell.
    pub fn offensive_magic(self) -> i32 {
        let artillery = self.sum(|passive| match passive {
            Passive::MagicWithArcaneWeapon(n) if self.holds(&[Category::Arcane]) => Some(n),
            _ => None,
        });
        self.magic() + artillery
    }

    /// What Adversity adds to each of its checks.
    pub fn adversity(self) -> i32 {
        if self.can(Knack::Adversity) { self.statuses.0.len() as i32 } else { 0 }
    }

    /// The type that its skills and gear give to damage by these means, and whether that is final.
    pub fn damage_type(self, means: Means) -> (Option<DamageType>, bool) {
        let attack = means.is(Dealt::Attacks);
        if attack && self.has(Passive::Imbue(DamageType::Untyped)) {
            return (Some(DamageType::Untyped), true);
        }
        let mut latest = None;
        self.each_passive(|passive| match passive {
            Passive::Imbue(kind) if attack => latest = Some(kind),
            Passive::Convert(kind) => latest = Some(kind),
            _ => {}
        });
        (latest, false)
    }

    /// What its skills and its level add to damage by these means.
    pub fn extra_damage(self, means: Means) -> i32 {
        let grows = !self.is_hero() && (means.is(Dealt::Attacks) || means.is_spell());
        let skill = self.sum(|passive| match passive {
            Passive::Power(dealt, n) if means.is(dealt) => Some(n),
            Passive::Knack(Knack::NextShot, n) if means.is(Dealt::Ranged) => Some(n),
            _ => None,
        });
        skill
            + 2 * self.adversity()
            + if grows { 5 * i32::from(self.profile.level / 20) } else { 0 }
    }

    /// Effects as this creature makes them by these means.
    pub fn empower(self, effects: impl IntoIterator<Item = Effect>, means: Means) -> Vec<Effect> {
        let extra = self.extra_damage(means);
        let healing = self.sum(|p| if let Passive::Healing(n) = p { Some(n) } else { None });
        let empowered = |effect: Effect| {
            let mut effect = effect.at_level(self.profile.level);
            effect.add_damage(extra);
            match effect.core_mut() {
                Effect::Damage { kind, .. } if *kind != DamageType::Untyped => {
                    *kind = self.damage_type(means).0.unwrap_or(*kind);
                }
                Effect::Restore { pool: Pool::Hp, amount, .. } if means.is_spell() => {
                    *amount = amount.saturating_add_signed(healing as i16);
                }
                _ => {}
            }
            effect
        };
        effects.into_iter().map(empowered).collect()
    }

    pub fn effects_of_weapon(self, weapon: &Weapon) -> Vec<Effect> {
        let mut effects = self.empower(weapon.effects(), Means::Attack(weapon.range));
        if self.gear.twin_shields.as_ref() == Some(weapon) {
            let mastery = self.sum(|p| if let Passive::Bulwark(n) = p { Some(n) } else { None });
            effects.iter_mut().take(1).for_each(|effect| effect.add_damage(mastery));
        }
        effects
    }

    pub fn effects_of(self, ability: &Ability, effects: Vec<Effect>) -> Vec<Effect> {
        let mut effects = self.empower(effects, Means::of(ability));
        if matches!(ability.form, Form::Item | Form::Potion | Form::Sphere) {
            let formula = self.knack(Knack::SecretFormula);
            for effect in &mut effects {
                effect.add_damage(formula);
                if let Effect::Restore { amount, .. } = effect {
                    *amount = amount.saturating_add_signed(5 * formula as i16);
                }
            }
        }
        effects
    }
}
