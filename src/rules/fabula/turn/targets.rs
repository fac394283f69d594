//! Whom an action can be aimed at, with the odds against each.

use super::{Perform, Plan, Planner, plan::Deed};
use crate::{
    named::listed,
    rules::fabula::{
        Step,
        ability::{Form, Targets},
        creature::{Once, Stance, Stats},
        effect::{Aim, Effect, Test},
        knack::Knack,
        terms::{Range, Status},
    },
    table::{Choice, CreatureId, Role},
};

impl Planner<'_, '_, '_> {
    pub(super) fn question(&self) -> String {
        let name = self.name();
        match (self.plan.deed, self.most_targets()) {
            (Some(Deed::Guard), _) => "guard alone, or cover an ally".into(),
            (Some(Deed::Hinder { .. }), _) => "choose whom to hinder".into(),
            (Some(Deed::Study { .. }), _) => "choose whom to study".into(),
            (Some(Deed::Equipment(_)), _) => "choose what to equip".into(),
            (Some(Deed::Objective { .. }), _) => "set up the check, then roll".into(),
            (_, 0) => format!("use {name}?"),
            (_, 1) => format!("choose a target for {name}"),
            (_, usize::MAX) => format!("choose any targets for {name}"),
            (_, most) => format!("choose up to {most} targets for {name}"),
        }
    }

    /// How many the actor picks.
    pub fn most_targets(&self) -> usize {
        let flourish = &self.plan.flourish;
        if let Some(weapon) = self.weapon() {
            return match () {
                () if self.lunge().single => 1,
                () if flourish.sweep => usize::MAX,
                () => usize::from(weapon.most_targets()) + usize::from(flourish.storm),
            };
        }
        let Some(ability) = self.ability() else {
            return matches!(
                self.plan.deed,
                Some(Deed::Guard | Deed::Hinder { .. } | Deed::Study { .. })
            )
            .into();
        };
        let all = |is: fn(&Effect) -> bool| ability.effects_with(self.pick(), 1).iter().all(is);
        match ability.targets {
            _ if flourish.mathemagic.is_some() => 0,
            _ if flourish.blade.is_some() => 1,
            Targets::One if self.stats.can(Knack::Pillage) && self.only_steals() => usize::MAX,
            Targets::One
                if ability.form == Form::Potion && all(|e| matches!(e, Effect::Restore { .. })) =>
            {
                1 + self.stats.knack(Knack::PotionRain) as usize
            }
            targets => targets.most(),
        }
    }

    fn only_steals(&self) -> bool {
        self.ability().is_some_and(|ability| matches!(ability.effects[..], [Effect::Steal(_)]))
    }

    /// The targets of an action that leaves none to pick.
    pub fn fixed_targets(&self) -> Vec<CreatureId> {
        let (who, arena) = (self.plan.actor, self.arena);
        let Some(ability) = self.ability() else { return Vec::new() };
        let mut targets = match (self.plan.flourish.mathemagic, ability.targets) {
            (Some((attribute, size)), _) => arena
                .fighters()
                .filter(|(_, s)| s.die(attribute) == size)
                .map(|(id, _)| id)
                .collect(),
            (_, Targets::Side) => arena.standing(self.side).collect(),
            (_, Targets::Enemies) => arena.aimed(Aim::Enemies, who),
            _ => vec![who],
        };
        targets.retain(|id| {
            ability.only.as_ref().is_none_or(|test| arena.passes(test, Some(who), *id))
        });
        targets
    }

    /// Everyone who is listed, whether or not they can be picked.
    pub fn candidates(&self) -> Vec<CreatureId> {
        let (arena, ability) = (self.arena, self.ability());
        let only = ability.and_then(|ability| ability.only.as_ref());
        let friendly = match only {
            Some(Test::Ally) => true,
            Some(Test::Not(test)) if **test == Test::Ally => false,
            _ => {
                self.plan.deed == Some(Deed::Guard)
                    || ability.is_some_and(|a| !a.is_hostile(self.pick()))
            }
        };
        let likely = if friendly { self.side } else { self.side.other() };
        let against = self.grant().and_then(|grant| grant.against);
        let mut offered = arena.those(|side, stats| {
            let up = (side.is_some() && stats.is_standing()) != (only == Some(&Test::Fallen));
            let sided = side.is_some_and(|side| self.plan.flourish.anyone || side == likely);
            up && (sided || against.is_some())
        });
        offered.retain(|id| {
            against.is_none_or(|only| only == *id) && (*id != self.plan.actor || ability.is_some())
        });
        offered
    }

    pub(super) fn targets(&self) -> Vec<Choice<Step>> {
        let most = self.most_targets();
        if most == 0 {
            let label = if self.needs_check() { "Roll" } else { "Confirm" };
            return vec![
                self.go(label, Plan { targets: self.fixed_targets(), ..self.plan.clone() }),
            ];
        }
        let offered: Vec<_> = self.candidates().into_iter().map(|id| (id, self.bars(id))).collect();
        let open: Vec<CreatureId> =
            offered.iter().filter(|(_, bar)| bar.is_none()).map(|(id, _)| *id).collect();
        let provoker =
            self.provoker().filter(|id| open.contains(id) && !self.plan.targets.contains(id));
        let provoked =
            provoker.map(|id| format!("Provoked: {} comes first.", self.arena.cast.name(id)));
        let mut choices: Vec<Choice<Step>> = Vec::new();
        for (id, bar) in offered {
            let bar = bar.or(provoked.clone().filter(|_| provoker != Some(id)));
            choices.push(self.target(id, most.min(open.len()), bar));
        }
        if self.plan.deed == Some(Deed::Guard) {
            choices.push(self.go("Guard alone", self.plan.clone()));
        } else if !self.plan.targets.is_empty() {
            let label = format!("Go ahead with {}", self.plan.targets.len());
            choices.push(
                Choice::new(Role::Confirm, label, Perform(self.plan.clone())).barred(provoked),
            );
        } else if most == usize::MAX && open.len() > 1 {
            let all = Plan { targets: open, ..self.plan.clone() };
            let barred = self.with(&all).obstacle();
            choices.push(Choice::new(Role::Confirm, "All of them", Perform(all)).barred(barred));
        }
        let anyone = self.change(Role::Fine("Targets"), "Either side", |plan| {
            plan.flourish.anyone ^= true;
            plan.targets.clear();
        });
        choices.push(anyone.on(self.plan.flourish.anyone));
        choices
    }

    /// Whoever its attacks and offensive spells must include.
    pub fn provoker(&self) -> Option<CreatureId> {
        let aggressive =
            self.weapon().is_some() || self.ability().is_some_and(|ability| ability.offensive);
        let provoked = self.stats.boons.0.iter().find(|boon| boon.passive.is(Knack::Provoked));
        provoked.filter(|_| aggressive && self.stats.statuses.0.contains(&Status::Enraged))?.from
    }

    /// Why `target` cannot be chosen, if it cannot.
    pub fn bars(&self, target: CreatureId) -> Option<String> {
        self.bars_sheet(target, self.arena.stats(target)?)
    }

    /// The same, for a sheet that is to hand.
    pub fn bars_sheet(&self, target: CreatureId, stats: Stats) -> Option<String> {
        let (arena, who) = (self.arena, self.plan.actor);
        let melee = self.weapon().is_some_and(|w| w.range == Range::Melee && !self.lunge().reach);
        let mut boons = self.stats.boons.0.iter();
        if boons.any(|boon| boon.passive.is(Knack::Unseeing) && boon.from == Some(target)) {
            return Some("They have vanished from sight.".into());
        }
        if melee && let Some(guard) = arena.coverer(target).filter(|guard| *guard != who) {
            return Some(format!("{} covers them from melee attacks.", arena.cast.name(guard)));
        }
        if melee && stats.is_airborne() && !self.stats.is_airborne() {
            return Some("They are flying, out of melee reach.".into());
        }
        if self.plan.deed == Some(Deed::Guard)
            && matches!(stats.stance, Stance::Guarding { covering: Some(_) })
        {
            return Some("They are covering someone.".into());
        }
        let ability = self.ability()?;
        if self.only_steals() && stats.spent.0.contains(&Once::Robbed) {
            return Some("They have been robbed already.".into());
        }
        let waits = ability.one_of.get(self.pick()) == Some(&Effect::GoNext);
        let tests = ability.only.iter().chain(waits.then_some(&Test::Waiting));
        tests
            .into_iter()
            .find(|test| !arena.passes(test, Some(who), target))
            .map(|test| format!("They {}.", test.demand()))
    }

    /// Picks or drops one target. The last that can be picked or paid for sets the action off.
    fn target(&self, id: CreatureId, most: usize, bar: Option<String>) -> Choice<Step> {
        let picked = self.plan.targets.contains(&id);
        let mut plan = self.plan.clone();
        plan.targets.retain(|target| *target != id);
        plan.targets.extend((!picked).then_some(id));
        let (count, next) = (plan.targets.len(), self.with(&plan));
        let (bar, spent) =
            (bar.or_else(|| next.obstacle()), next.obstacle_with(count + 1).is_some());
        let step: Step =
            if !picked && (count >= most || spent) { Perform(plan).into() } else { plan.into() };
        let choice =
            Choice::new(Role::Target(id), self.arena.cast.name(id), step).on(picked).barred(bar);
        self.explained(choice, || Plan { targets: vec![id], ..self.plan.clone() })
    }

    fn go(&self, label: &str, plan: Plan) -> Choice<Step> {
        self.explained(Choice::new(Role::Confirm, label, Perform(plan.clone())), || plan)
    }

    fn explained(&self, choice: Choice<Step>, plan: impl FnOnce() -> Plan) -> Choice<Step> {
        let Some(plan) = self.arena.explain(|| Some(plan())) else { return choice };
        let planner = self.with(&plan);
        let certain = || {
            let target =
                self.arena.stats(*plan.targets.first().filter(|_| !planner.needs_check())?)?;
            Some(listed(planner.effects()?.iter().map(|effect| effect.forecast(effect, target))))
        };
        let odds = planner.check().and_then(|check| check.forecast(self.arena));
        choice.chance(odds).hint(certain().unwrap_or_default())
    }
}
