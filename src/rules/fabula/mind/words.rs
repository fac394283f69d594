//! A move in words. A reason tells only what the players can see or have learned.

use super::{Figure, Mind, moves::Bent, temperament::Mood, turn::Pick};
use crate::{
    named::listed,
    rules::fabula::{
        effect::Effect,
        terms::{Affinity, DamageType, Pool},
        turn::{Deed, Planner},
    },
    table::{Chance, Side, Temperament, Words},
};

impl Mind<'_, '_, '_> {
    pub(super) fn words(&self, pick: &Pick, whim: f32) -> Option<Words> {
        let plan = &pick.it.plan;
        let (planner, actor) = (Planner::new(self.arena, plan)?, self.figure(plan.actor)?);
        let mood = (!self.cunning).then(|| Mood::of(self, actor, Some(whim)));
        let why = match pick.by_routine {
            true => "it is next in the routine".into(),
            false => self.why(&planner, pick.it.bent, mood.as_ref()),
        };
        Some(Words {
            who: Some(actor.id),
            what: self.what(&planner),
            why,
            chance: self.chance(&planner),
        })
    }

    fn what(&self, planner: &Planner) -> String {
        let (plan, flourish) = (planner.plan, &planner.plan.flourish);
        let whom = listed(plan.targets.iter().map(|id| self.arena.cast.name(*id)));
        let pick = planner.ability().and_then(|ability| ability.one_of.get(planner.pick()));
        let details = [
            pick.map(|effect| effect.describe(false)),
            flourish.two_weapons.then(|| "two weapons".into()),
            (flourish.cataclysm > 0).then(|| format!("Cataclysm {}", flourish.cataclysm)),
            flourish.blade.map(|_| "Spellblade".into()),
            flourish.mathemagic.map(|(attribute, size)| format!("Mathemagic {attribute} {size}")),
            flourish.storm.then(|| "one more target".into()),
            flourish.sweep.then(|| "Sweep".into()),
            flourish.revelation.then(|| "Revelation".into()),
        ];
        let name = match listed(details.into_iter().flatten()) {
            details if details.is_empty() => planner.name().to_owned(),
            details => format!("{} ({details})", planner.name()),
        };
        match plan.deed {
            _ if plan.targets.is_empty() || plan.targets == [plan.actor] => name,
            Some(Deed::Guard) => format!("Guard and cover {whom}"),
            Some(Deed::Study { .. }) => format!("Study {whom}"),
            Some(Deed::Hinder { status, .. }) => format!("Hinder {whom} ({status})"),
            _ => format!("{name} on {whom}"),
        }
    }

    fn chance(&self, planner: &Planner) -> Option<Chance> {
        let chance = planner.check()?.forecast(self.arena)?;
        let target = self.figure(*planner.plan.targets.first()?)?;
        // What a hit would do tells of Affinities and immunities.
        let effects = planner.strike().map(|strike| strike.effects).unwrap_or_default();
        let known = |effect: &Effect| match effect {
            Effect::Damage { kind, .. } => target.knows(*kind),
            _ => false,
        };
        let tells = !target.open && (effects.is_empty() || !effects.iter().all(known));
        Some(if tells { Chance { effect: String::new(), ..chance } } else { chance })
    }

    fn why(&self, planner: &Planner, bent: Bent, mood: Option<&Mood>) -> String {
        let plan = planner.plan;
        let targets: Vec<&Figure> = plan.targets.iter().filter_map(|id| self.figure(*id)).collect();
        let name = |figure: &Figure| self.arena.cast.name(figure.id);
        let effects = planner.strike().map(|strike| strike.effects).unwrap_or_default();
        let restores = |wanted| {
            effects
                .iter()
                .any(|it| matches!(it.core(), Effect::Restore { pool, .. } if *pool == wanted))
        };
        let hurt = targets.iter().find(|target| target.in_crisis());
        match (bent, targets.first()) {
            (Bent::Aid | Bent::Guard, _) if mood.is_some_and(|mood| mood.afraid) => {
                "it is afraid for its life".into()
            }
            (Bent::Guard, Some(ward)) => format!("{} is in danger", name(ward)),
            (Bent::Guard, None) => "heavy blows are coming".into(),
            (Bent::Study, _) => "its weaknesses are unknown".into(),
            (Bent::Mend, None) => "an ally has fallen".into(),
            (Bent::Mend, Some(first)) if restores(Pool::Hp) => match hurt {
                Some(hurt) => format!("{} is in Crisis", name(hurt)),
                None => format!("{} is hurt, and more is coming", name(first)),
            },
            (Bent::Mend, _)
                if let Some(ill) = targets.iter().find(|it| !it.stats.statuses.0.is_empty())
                    && effects.iter().any(|it| matches!(it, Effect::Cure(_) | Effect::CureAll)) =>
            {
                format!("{} is {}", name(ill), listed(&ill.stats.statuses.0))
            }
            (Bent::Mend, _) => "there are more spells to cast".into(),
            (Bent::Aid, _) => "it will pay off in the rounds to come".into(),
            (_, Some(first)) if !first.friend => self.why_strike(&targets, &effects, mood),
            _ => "it is the hardest blow to hand".into(),
        }
    }

    fn why_strike(&self, targets: &[&Figure], effects: &[Effect], mood: Option<&Mood>) -> String {
        let kind = effects.iter().find_map(|effect| match effect {
            Effect::Damage { kind, .. } => Some(*kind),
            _ => None,
        });
        let is_weak =
            |target: &Figure, kind: DamageType| target.affinity(kind) == Some(Affinity::Vulnerable);
        let name = |figure: &Figure| self.arena.cast.name(figure.id);
        let Some(kind) = kind else { return "it will blunt their attacks".into() };
        if let Some(weak) = targets.iter().find(|target| is_weak(target, kind)) {
            return format!("{} is weak to {kind}", name(weak));
        }
        let [target] = targets else { return "it catches several at once".into() };
        let is_worst = || self.team(false).all(|foe| self.threat(foe) <= self.threat(target));
        let is_weakest = self.team(false).all(|foe| foe.hp >= target.hp);
        // Unless they have been studied, the foes' Hit Points are not the party's to compare.
        let shows = self.side == Side::Foes || self.team(false).all(|it| it.stats.studied.tier > 0);
        let about = match mood.map(|mood| &mood.temperament) {
            _ if target.hp <= target.most_hp() / 4 => "is nearly down",
            _ if target.in_crisis() => "is in Crisis",
            _ if self.team(false).count() == 1 => "stands alone",
            Some(Temperament::Skirmisher) if is_weakest && shows => "is the weakest",
            Some(Temperament::Skirmisher) => "looks like easy prey",
            Some(_) => "is in the way",
            None if target.hp < target.most_hp() => "is already wounded",
            None if is_worst() => "looks the most dangerous",
            None => "can be brought down soonest",
        };
        format!("{} {about}", name(target))
    }
}
