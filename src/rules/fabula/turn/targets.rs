//! Whom an action can be aimed at, with the odds against each.

use super::{Perform, Plan, Planner, plan::Deed};
use crate::{
    named::listed,
    rules::fabula::{
        Step,
        ability::{Ability, Targets},
        creature::Stance,
    },
    table::{Choice, CreatureId, Role},
};

impl Planner<'_, '_, '_> {
    pub(super) fn question(&self, deed: Deed) -> String {
        let name = deed.weapon(self.stats).map(|weapon| &weapon.name);
        let name = name.or(deed.ability(self.stats).map(|ability| &ability.name));
        match (deed, name, self.most_targets(deed)) {
            (_, Some(name), 0) => format!("use {name}?"),
            (_, Some(name), 1) => format!("choose a target for {name}"),
            (_, Some(name), usize::MAX) => format!("choose any targets for {name}"),
            (_, Some(name), most) => format!("choose up to {most} targets for {name}"),
            (Deed::Guard, ..) => "guard alone, or cover an ally".into(),
            (Deed::Hinder { .. }, ..) => "choose whom to hinder".into(),
            (Deed::Study { .. }, ..) => "choose whom to study".into(),
            (Deed::Equipment(_), ..) => "choose what to hold".into(),
            _ => "set up the check, then roll".into(),
        }
    }

    fn most_targets(&self, deed: Deed) -> usize {
        match (deed, deed.weapon(self.stats), deed.ability(self.stats)) {
            (_, Some(weapon), _) => weapon.multi.unwrap_or(1).max(1).into(),
            (_, _, Some(ability)) if ability.targets == Targets::User => 0,
            (_, _, Some(ability)) => ability.targets.most(),
            (Deed::Guard | Deed::Hinder { .. } | Deed::Study { .. }, ..) => 1,
            _ => 0,
        }
    }

    pub(super) fn targets(&self, deed: Deed) -> Vec<Choice<Step>> {
        let ability = deed.ability(self.stats);
        let most = self.most_targets(deed);
        if most == 0 {
            let targets = ability.iter().map(|_| self.plan.actor).collect();
            let label = if deed.needs_check(self.stats) { "Roll" } else { "Confirm" };
            return vec![self.go(Role::Confirm, label, Plan { targets, ..self.plan.clone() })];
        }
        let friendly = deed == Deed::Guard || ability.is_some_and(|ability| !ability.is_hostile());
        let likely = if friendly { self.side } else { self.side.other() };
        let is_offered = |id: &CreatureId| {
            (self.plan.anyone || self.arena.cast.side(*id) == Some(likely))
                && (*id != self.plan.actor || ability.is_some())
        };
        let offered: Vec<CreatureId> = self.arena.fighting().filter(is_offered).collect();
        let most = most.min(offered.iter().filter(|id| self.bars(deed, **id).is_none()).count());
        let mut choices: Vec<Choice<Step>> = offered
            .iter()
            .map(|id| self.target(*id, ability, most).barred(self.bars(deed, *id)))
            .collect();
        if deed == Deed::Guard {
            choices.push(self.go(Role::Confirm, "Guard alone", self.plan.clone()));
        } else if !self.plan.targets.is_empty() {
            let label = format!("Go ahead with {}", self.plan.targets.len());
            choices.push(Choice::new(Role::Confirm, label, Perform(self.plan.clone())));
        }
        let anyone = self.change(Role::Fine("Targets"), "Either side", |plan| {
            plan.anyone = !plan.anyone;
            plan.targets.clear();
        });
        choices.push(anyone.on(self.plan.anyone));
        choices
    }

    fn bars(&self, deed: Deed, target: CreatureId) -> Option<String> {
        let covering =
            matches!(self.arena.stats(target)?.stance, Stance::Guarding { covering: Some(_) });
        let taken =
            (deed == Deed::Guard && covering).then(|| "They are covering someone.".to_owned());
        taken.or_else(|| self.plan.bars(self.arena, target))
    }

    /// Picks or drops one target. The last that can be picked or paid for sets the action off.
    fn target(&self, id: CreatureId, ability: Option<&Ability>, most: usize) -> Choice<Step> {
        let picked = self.plan.targets.contains(&id);
        let mut plan = self.plan.clone();
        plan.targets.retain(|target| *target != id);
        plan.targets.extend((!picked).then_some(id));
        let count = plan.targets.len();
        let spent =
            ability.is_some_and(|ability| self.stats.cannot_pay(ability, count + 1).is_some());
        let step: Step =
            if !picked && (count >= most || spent) { Perform(plan).into() } else { plan.into() };
        let alone = Plan { targets: vec![id], ..self.plan.clone() };
        self.explained(
            Choice::new(Role::Target(id), self.arena.cast.name(id), step).on(picked),
            &alone,
        )
    }

    fn go(&self, role: Role, label: &str, plan: Plan) -> Choice<Step> {
        self.explained(Choice::new(role, label, Perform(plan.clone())), &plan)
    }

    fn explained(&self, choice: Choice<Step>, plan: &Plan) -> Choice<Step> {
        let certain = || {
            let (deed @ Deed::Use { pick, .. }, &[target]) = (plan.deed?, &plan.targets[..]) else {
                return None;
            };
            let ability = deed.ability(self.stats).filter(|ability| !ability.offensive)?;
            let target = self.arena.stats(target)?;
            let effects = self.stats.empower(ability.effects_with(pick));
            Some(listed(effects.iter().map(|effect| effect.forecast(target, [0; 2]))))
        };
        let odds = self.arena.explain(|| plan.check(self.arena)?.forecast(self.arena));
        choice.chance(odds).hint(self.arena.explain(certain).unwrap_or_default())
    }
}
