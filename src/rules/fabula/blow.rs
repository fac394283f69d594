//! From the roll to the wound: who steps in, what the attacker adds, and who strikes back.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    arena::Arena,
    check::Roll,
    creature::{Once, Stats},
    damage::Means,
    effect::{Effect, Trigger},
    event::Event,
    knack::Knack,
    landing::Deliver,
    offers::{Bill, Pay, Sequence},
    opportunity::Opportunity,
    passive::{Passive, Span},
    strike::Strike,
    terms::{DamageType, Pool, Range, Status},
    turn::Riposte,
};
use crate::{
    named::{capitalised, listed},
    table::{Choice, CreatureId, Decision, Flow, Role},
};

const INFUSION_IP: i32 = 2;
const INFUSION_DAMAGE: i32 = 5;
/// For each point of the Bond's strength.
const HEARTBREAK_DAMAGE: i32 = 10;
/// Besides an infusion, what can add to a hit.
const EMBELLISHMENTS: [Knack; 5] =
    [Knack::BoneCrusher, Knack::Heartbreaker, Knack::Vampire, Knack::Vanish, Knack::WarningShot];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Blow {
    pub who: CreatureId,
    pub strike: Strike,
    /// Without one, every target is hit.
    pub roll: Option<Roll>,
    /// Those who have stepped in or passed.
    asked: Vec<CreatureId>,
    added: Vec<Addition>,
    pub spoiled: bool,
}

/// What an attacker can add to a hit, once each.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Addition {
    Infusion,
    Heartbreaker,
    Vanish,
}

impl Blow {
    pub fn new(who: CreatureId, strike: Strike, roll: Option<Roll>) -> Self {
        Self { who, strike, roll, asked: Vec::new(), added: Vec::new(), spoiled: false }
    }

    fn hits(&self, arena: &Arena, target: CreatureId) -> bool {
        let beats = |stats| self.roll.is_none_or(|roll| roll.beats(self.strike.defense(stats)));
        !self.spoiled && arena.stats(target).is_some_and(beats)
    }

    fn hit(&self, arena: &Arena) -> Vec<CreatureId> {
        self.strike.targets.iter().copied().filter(|id| self.hits(arena, *id)).collect()
    }

    /// A choice to pay for a changed blow, if the payer can.
    fn change<S: Into<Step>>(
        &self,
        (arena, who): (&Arena, CreatureId),
        (skill, label, bill): (&str, String, Bill),
        change: impl FnOnce(Self) -> S,
    ) -> Option<Choice<Step>> {
        let pay = Pay { who, bill, what: Some(skill.into()) };
        let steps = Sequence(vec![pay.into(), change(self.clone()).into()]);
        arena
            .lack(who, bill)
            .is_none()
            .then(|| Choice::new(Role::Answer, bill.after(&label), steps))
    }

    fn interventions(
        &self,
        arena: &Arena,
        hit: &[CreatureId],
        id: CreatureId,
        stats: Stats,
    ) -> Vec<Choice<Step>> {
        let protect = |ward: &CreatureId| {
            arena.protect(id, *ward, || {
                let mut blow = self.clone();
                let targets = blow.strike.targets.iter_mut();
                targets.filter(|target| *target == ward).take(1).for_each(|target| *target = id);
                blow.asked.push(id);
                blow
            })
        };
        let mut choices: Vec<Choice<Step>> = hit.iter().filter_map(protect).collect();
        if let Some(roll) = self.roll.filter(|roll| !roll.is_critical())
            && self.strike.means == Means::Attack(Range::Ranged)
            && stats.can(Knack::Crossfire)
            && stats.weapons().any(|weapon| weapon.range == Range::Ranged)
        {
            let offer = ("Crossfire", "Crossfire".into(), Bill::mp(roll.result()));
            choices.extend(self.change((arena, id), offer, |blow| Self { spoiled: true, ..blow }));
        }
        choices
    }
}

/// Asks each of the other side that could take the blow or spoil it.
pub fn threaten(In(blow): In<Blow>, arena: Arena) -> Next {
    let steps_in = |it: Passive| it.is(Knack::Protect) || it.is(Knack::Crossfire);
    let say = |(id, stats)| {
        (!arena.are_allies(id, blow.who) && !blow.asked.contains(&id)).then_some(())?;
        let hit = Some(blow.hit(&arena)).filter(|hit| !hit.is_empty())?;
        Some((id, blow.interventions(&arena, &hit, id, stats))).filter(|(_, all)| !all.is_empty())
    };
    let first = arena.fighters_with(|stats| stats.any(steps_in)).find_map(say);
    let Some((id, choices)) = first else { return Some(Flow::to(Embellish(blow))) };
    let passed = Blow { asked: [&blow.asked[..], &[id]].concat(), ..blow.clone() };
    arena.may_step_in(id, choices, passed)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Embellish(pub Blow);

pub fn embellish(In(Embellish(blow)): In<Embellish>, arena: Arena) -> Next {
    let who = blow.who;
    let stats = arena.stats(who)?;
    let mut choices = Vec::new();
    let adds = |passive| match passive {
        Passive::Knack(knack, _) => EMBELLISHMENTS.contains(&knack),
        _ => matches!(passive, Passive::Infuse(_)),
    };
    if blow.strike.is_attack() && stats.any(adds) && !blow.hit(&arena).is_empty() {
        let add = |addition, offer, change: &dyn Fn(&mut Strike)| {
            let fresh = !blow.added.contains(&addition);
            let choice = blow.change((&arena, who), offer, |mut blow| {
                change(&mut blow.strike);
                blow.added.push(addition);
                Embellish(blow)
            });
            choice.filter(|_| fresh)
        };
        if blow.strike.effects.iter().any(Effect::is_damage) {
            let bill = Bill::ip(INFUSION_IP, stats);
            for (label, infuse) in infusions(stats, &blow.strike) {
                choices.extend(add(Addition::Infusion, ("an infusion", label, bill), &infuse));
            }
            choices.extend(manoeuvres(&arena, &blow, stats));
            let strength =
                if let [target] = blow.strike.targets[..] { arena.bond(who, target) } else { 0 };
            if strength > 0 && stats.can(Knack::Heartbreaker) && arena.turn_of(who).is_some() {
                let bill = Bill { hp: stats.hit_points.0 / 2, ..Bill::once(Once::Heartbreaker) };
                let offer = ("Heartbreaker", "Heartbreaker".into(), bill);
                choices.extend(add(Addition::Heartbreaker, offer, &|s| {
                    s.add_damage(HEARTBREAK_DAMAGE * strength)
                }));
            }
        }
        if stats.can(Knack::Vanish) {
            let vanish = |strike: &mut Strike| {
                strike.effects.push(Effect::knack(Knack::Unseeing, 1, Span::UsersTurn))
            };
            choices.extend(add(
                Addition::Vanish,
                ("Vanish", "Vanish".into(), Bill::fabula(1)),
                &vanish,
            ));
        }
    }
    let Some(side) = arena.cast.side(who).filter(|_| !choices.is_empty()) else {
        return land(In(Land(blow)), arena);
    };
    choices.push(Choice::new(Role::Decline, "Just hit", Land(blow)));
    let prompt = format!("{} may add to the hit", arena.cast.name(who));
    Some(Flow::Ask(Decision { who: Some(who), side, prompt, choices }))
}

type Infusion = (String, Box<dyn Fn(&mut Strike)>);

fn infusions(stats: Stats, strike: &Strike) -> Vec<Infusion> {
    let kinds = stats
        .passives()
        .filter_map(|p| if let Passive::Infuse(kind) = p { Some(kind) } else { None });
    let elemental = kinds.map(|kind| -> Infusion {
        let infuse = move |strike: &mut Strike| {
            strike.add_damage(INFUSION_DAMAGE);
            if !strike.fixed_type {
                strike.effects.iter_mut().for_each(|effect| effect.retype(kind));
            }
            strike
                .effects
                .extend((kind == DamageType::Poison).then_some(Effect::Inflict(Status::Poisoned)));
        };
        (format!("Infuse {kind}"), Box::new(infuse))
    });
    let pools = [Pool::Hp, Pool::Mp]
        .into_iter()
        .filter(|_| stats.can(Knack::Vampire) && strike.targets.len() == 1);
    let vampiric = pools.map(|pool| -> Infusion {
        let infuse = move |strike: &mut Strike| {
            if let Some(Effect::Damage { drain, .. }) = strike.effects.first_mut() {
                *drain = Some(pool);
            }
        };
        (format!("Drain to {pool}"), Box::new(infuse))
    });
    elemental.chain(vampiric).collect()
}

/// Bone Crusher and Warning Shot, which give up the damage.
fn manoeuvres(arena: &Arena, blow: &Blow, stats: Stats) -> Vec<Choice<Step>> {
    let (skill, knack, statuses) = match blow.strike.means {
        Means::Attack(Range::Melee) => {
            ("Bone Crusher", Knack::BoneCrusher, [Status::Dazed, Status::Weak])
        }
        _ => ("Warning Shot", Knack::WarningShot, [Status::Shaken, Status::Slow]),
    };
    let amount = stats.knack(knack) as u16;
    let [first, second] = statuses.map(Effect::Inflict);
    let all = [first, second, Effect::LoseMp { amount, drain: false }];
    let both = knack == Knack::WarningShot && stats.can(Knack::PerfectAim);
    let choices = (0..all.len()).filter(|_| amount > 0).filter_map(|pick| {
        // Two of three is all but one.
        let effects = || {
            all.iter().enumerate().filter(|(i, _)| (*i == pick) != both).map(|(_, effect)| effect)
        };
        let label = format!(
            "{} instead",
            capitalised(listed(effects().map(|effect| effect.describe(false))))
        );
        blow.change((arena, blow.who), (skill, label, Bill::default()), |mut blow| {
            blow.strike.effects.retain(|effect| !effect.is_damage());
            blow.strike.effects.extend(effects().cloned());
            Embellish(blow)
        })
    });
    choices.collect()
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Land(pub Blow);

pub fn land(In(Land(blow)): In<Land>, mut arena: Arena) -> Next {
    let (hit, Blow { who, strike, roll, .. }) = (blow.hit(&arena), blow);
    let mut reactions = Vec::new();
    for &target in &strike.targets {
        let trigger = match (hit.contains(&target), strike.means) {
            (true, Means::Attack(range)) => Some(Trigger::HitBy(range)),
            (true, _) => None,
            (false, _) => {
                arena.log.tell(Event::Missed { target, alone: strike.targets.len() == 1 });
                Some(Trigger::Missed)
            }
        };
        reactions.extend(trigger.into_iter().flat_map(|on| arena.reactions(target, on, Some(who))));
        if strike.means == Means::Attack(Range::Melee)
            && roll.is_some_and(|roll| roll.result() % 2 == 0)
            && arena.stats(target).is_some_and(|stats| stats.can(Knack::Counterattack))
        {
            reactions.push(Riposte { who: target, attacker: who }.into());
        }
    }
    let (user, high_roll) = (arena.stats(who)?, roll.map_or(0, Roll::high_roll));
    let mut deliver = Deliver::new(Some(who), &strike.source, &hit, &[]).by(strike.means);
    for (index, (target, effects)) in deliver.hits.iter_mut().enumerate() {
        *effects = strike.effects_on(user, arena.stats(*target)?, high_roll);
        effects.retain(|effect| index == 0 || !matches!(effect, Effect::On(..)));
    }
    let opportunity = roll.and_then(|roll| {
        let mut opportunity = Opportunity::from_roll(&arena, who, roll)?;
        let own = Deliver::new(Some(who), &strike.source, &hit, &strike.opportunity);
        opportunity.own = roll.is_critical().then_some(own);
        Some(Step::from(opportunity))
    });
    Some(Flow::Then([deliver.into()].into_iter().chain(opportunity).chain(reactions).collect()))
}
