//! What a plan costs, what stands in its way, and the check that it calls for.

use super::{Planner, plan::Deed};
use crate::{
    named::capitalised,
    rules::fabula::{
        ability::{Contest, Cost, Form, Targets},
        creature::Once,
        damage::Means,
        effect::{Effect, Lunge},
        knack::Knack,
        landing::Deliver,
        offers::Bill,
        outcome::Opposition,
        passive::Passive,
        rolling::{Check, Purpose},
        strike::Strike,
        terms::{Action, Formula, Range},
    },
};

pub(super) const STORM_MP: i32 = 10;
pub(super) const CATACLYSM_MP: i32 = 10;
const CATACLYSM_DAMAGE: i32 = 5;
const SPHERE_IP: i32 = 2;
const REVELATION_POINTS: i32 = 2;

impl Planner<'_, '_, '_> {
    /// The Mind Points of the spell or skill itself, on this many targets.
    fn mp_cost(&self, targets: usize) -> i32 {
        let Some(ability) = self.ability() else { return 0 };
        let flourish = &self.plan.flourish;
        let level =
            self.plan.targets.first().and_then(|id| self.arena.stats(*id)).map(|s| s.profile.level);
        let base = match ability.cost {
            Cost::Mp(mp) => mp.into(),
            Cost::MpEach(mp) => i32::from(mp) * targets.max(1) as i32,
            Cost::MpByPick(mp) => i32::from(mp) * (self.pick() as i32 + 1),
            Cost::MpAndHalfLevel(mp) => i32::from(mp) + i32::from(level.unwrap_or(0) / 2),
            _ => 0,
        };
        let urgent = matches!(ability.form, Form::Summon(_)) && self.stats.in_crisis();
        let base =
            (base - if urgent { self.stats.knack(Knack::EmergencyArcanum) } else { 0 }).max(0);
        (base + CATACLYSM_MP * flourish.cataclysm)
            * if flourish.mathemagic.is_some() { 2 } else { 1 }
    }

    /// Whether what forbids or taxes this action applies. A free attack is not the Attack action,
    /// and neither dismissing nor going on with a skill is a Skill action.
    fn counts_as(&self, action: Action) -> bool {
        let own = self.plan.deed.map(Deed::action) == Some(action);
        match (action, self.ability().map(|ability| &ability.form)) {
            (Action::Attack, _) => own && self.grant().is_none_or(|g| g.allows == Action::ALL),
            (Action::Spell, Some(Form::Sphere)) => true,
            (Action::Skill, Some(Form::Dismiss(_))) => self.plan.flourish.revelation,
            _ => own && self.grant().is_none_or(|grant| grant.again.is_none()),
        }
    }

    pub fn bill(&self, targets: usize) -> Bill {
        let (stats, flourish, ability) = (self.stats, &self.plan.flourish, self.ability());
        let tax = stats.sum(|p| {
            if let Passive::Taxes(on, mp) = p { self.counts_as(on).then_some(mp) } else { None }
        });
        let own = self.mp_cost(targets);
        let mut bill = match ability.map(|ability| (&ability.form, ability.cost)) {
            Some((Form::Sphere, _)) => Bill::ip(SPHERE_IP, stats),
            Some((_, Cost::Ip(ip))) => Bill::ip(ip.into(), stats),
            Some((_, Cost::Fabula(points))) => Bill::fabula(points.into()),
            Some((_, Cost::Ultima(points))) => Bill::ultima(points.into()),
            _ if flourish.revelation => {
                Bill { fabula: REVELATION_POINTS, ..Bill::once(Once::Revelation) }
            }
            _ => Bill::default(),
        };
        bill.mp = own + tax + if flourish.storm { STORM_MP } else { 0 };
        if bill.mp > stats.mind_points.0
            && ability.is_some_and(|a| a.is_spell())
            && stats.can(Knack::Vismagus)
        {
            (bill.hp, bill.mp) = (2 * own, tax);
        }
        bill
    }

    /// Why it cannot be done to this many targets, if it cannot.
    pub fn obstacle_with(&self, targets: usize) -> Option<String> {
        let (deed, who, arena) = (self.plan.deed?, self.plan.actor, self.arena);
        let (grant, ability) = (self.grant(), self.ability());
        let forbids = |p| matches!(p, Passive::Forbids(action) if self.counts_as(action));
        let reason = match deed {
            Deed::Other => return None,
            _ if grant.is_none() && arena.actions_with(who, self.stats) == 0 => {
                "Has lost this turn's action."
            }
            _ if self.stats.any(forbids) => "Cannot do that this turn.",
            Deed::Guard if self.stats.is_guarding() && arena.turn_of(who).is_some() => {
                "Has guarded this turn."
            }
            Deed::Attack { weapon } if !self.may_use(weapon) => "Has no weapon for it.",
            Deed::Use { .. } if ability.is_none() => "That is gone.",
            Deed::Use { .. } if self.lacks_a_weapon() => "Has no weapon for it.",
            Deed::Use { pick, .. }
                if grant
                    .and_then(|g| g.again.as_ref())
                    .is_some_and(|(_, had)| had.contains(&pick)) =>
            {
                "That has been picked already."
            }
            Deed::Objective { opposition: Opposition::Rival { who, .. }, .. }
                if arena.fighting_for(who).is_none() =>
            {
                "The rival is gone."
            }
            _ => "",
        };
        let unmet = ability
            .and_then(|a| a.when.as_ref())
            .filter(|test| !arena.passes(test, Some(who), who));
        let blade = self.plan.flourish.blade.map(|_| self.stats.knack(Knack::Spellblade));
        let most = [grant.and_then(|grant| grant.most_mp), blade].into_iter().flatten().min();
        (!reason.is_empty())
            .then(|| reason.to_owned())
            .or_else(|| unmet.map(|test| format!("{}.", capitalised(test.demand()))))
            .or_else(|| {
                most.filter(|most| self.mp_cost(targets) > *most)
                    .map(|most| format!("It may cost {most} MP at most."))
            })
            .or_else(|| arena.lack_of(who, self.stats, self.bill(targets)))
    }

    pub fn obstacle(&self) -> Option<String> {
        self.obstacle_with(self.plan.targets.len())
    }

    pub(super) fn may_use(&self, index: usize) -> bool {
        let Some(weapon) = self.stats.weapons().nth(index) else { return false };
        self.grant().is_none_or(|grant| {
            grant.weapon.is_none_or(|only| only == index) && grant.lunge.allows(weapon)
        })
    }

    /// Its ability is an attack of its own that none of its weapons can make.
    fn lacks_a_weapon(&self) -> bool {
        let own = self.ability().filter(|ability| ability.targets == Targets::User);
        let mut effects = own.into_iter().flat_map(|a| a.picked(self.pick()));
        effects.any(|effect| {
            matches!(effect, Effect::FreeAttack(lunge) if !self.stats.weapons().any(|w| lunge.allows(w)))
        })
    }

    pub(super) fn lunge(&self) -> Lunge {
        let mut lunge = self.grant().map(|grant| grant.lunge.clone()).unwrap_or_default();
        lunge.no_high_roll |= self.plan.flourish.two_weapons;
        lunge.single |= self.plan.flourish.two_weapons;
        lunge
    }

    /// What its ability does to each of its targets.
    pub(super) fn effects(&self) -> Option<Vec<Effect>> {
        let (ability, targets) = (self.ability()?, self.plan.targets.len());
        let mut effects =
            self.stats.effects_of(ability, ability.effects_with(self.pick(), targets));
        for effect in &mut effects {
            effect.add_damage(CATACLYSM_DAMAGE * self.plan.flourish.cataclysm);
            if let Effect::Restore { amount, .. } = effect
                && (ability.form == Form::Potion && ability.targets == Targets::One && targets > 1)
            {
                *amount /= 2;
            }
        }
        Some(effects)
    }

    /// Its attack, or its ability on its way to its targets.
    pub fn strike(&self) -> Option<Strike> {
        let targets = self.plan.targets.clone();
        if let Some(weapon) = self.weapon() {
            let mut strike = Strike::attack(self.stats, weapon, &self.lunge(), targets);
            if weapon.range == Range::Melee
                && strike.targets.len() == 1
                && self.stats.can(Knack::TempestStrike)
            {
                strike.add_damage(5 * (self.most_targets().min(3) as i32 - 1));
            }
            return Some(strike);
        }
        let ability = self.ability()?;
        let mut means = Means::of(ability);
        if let Means::Spell { bloodied, .. } = &mut means {
            *bloodied = self.bill(targets.len()).hp > 0;
        }
        let mut strike = Strike::new(&ability.name, means, targets, self.effects()?);
        (strike.adds_high_roll, strike.opportunity) =
            (ability.offensive, ability.opportunity.clone());
        Some(strike)
    }

    /// The check that the plan calls for, if it calls for one.
    pub fn check(&self) -> Option<Check> {
        let (who, stats, flourish) = (self.plan.actor, self.stats, &self.plan.flourish);
        let target = self.plan.targets.first().copied();
        let (formula, modifier, purpose) = match self.plan.deed? {
            Deed::Attack { .. } => {
                let weapon = self.weapon()?;
                (
                    stats.accuracy_formula(weapon),
                    stats.accuracy(weapon),
                    Purpose::Strike(self.strike()?),
                )
            }
            Deed::Use { .. } => self.check_of_ability()?,
            Deed::Hinder { formula, status } => {
                (formula, 0, Purpose::Hinder { target: target?, status })
            }
            Deed::Study { formula } => (formula, 0, Purpose::Study { target: target? }),
            Deed::Objective { formula, goal, opposition } => {
                (formula, 0, Purpose::Objective { goal, opposition })
            }
            Deed::Guard | Deed::Equipment(_) | Deed::Other => return None,
        };
        let help = self.arena.support(who, &flourish.helpers) + i32::from(flourish.situation);
        Some(Check {
            who,
            formula,
            modifier: modifier + help + self.grant().map_or(0, |g| g.bonus),
            purpose,
        })
    }

    fn check_of_ability(&self) -> Option<(Formula, i32, Purpose)> {
        let (stats, ability) =
            (self.stats, self.ability().filter(|ability| ability.needs_check())?);
        let (strike, bonus) = (self.strike()?, i32::from(ability.bonus));
        let blade = self.plan.flourish.blade.and_then(|index| stats.weapons().nth(index));
        let mimicry = ability.learned_from.and_then(|_| {
            stats.passives().find_map(|passive| match passive {
                Passive::MimicCheck(formula) => Some(formula),
                _ => None,
            })
        });
        Some(match ability.contest {
            Some(Contest::Opposed(formula)) => {
                let opposition = Opposition::Rival { who: *strike.targets.first()?, roll: None };
                let won = Deliver::new(
                    Some(self.plan.actor),
                    &ability.name,
                    &strike.targets,
                    &strike.effects,
                );
                (
                    formula,
                    bonus,
                    Purpose::Contest { opposition, won: vec![won.into()], lost: Vec::new() },
                )
            }
            Some(Contest::AgainstMagicDefense(formula)) => {
                (formula, bonus, Purpose::Strike(strike))
            }
            None => {
                let formula =
                    blade.map(|weapon| weapon.accuracy).or(mimicry).unwrap_or(stats.spells.check);
                let modifier =
                    stats.offensive_magic() + bonus + blade.map_or(0, |weapon| weapon.bonus.into());
                (formula, modifier, Purpose::Strike(strike))
            }
        })
    }
}
