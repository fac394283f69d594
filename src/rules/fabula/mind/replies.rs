//! The small decisions: initiative, reactions, offers, opportunities and a last stand.

use super::{Answers, Figure, Mind, odds::Spread};
use crate::{
    rules::fabula::{
        Step,
        arena::Arena,
        blow::{Blow, Embellish, Land},
        chaos::Chaos,
        conjuring::Conjure,
        creature::Fate,
        effect::Effect,
        initiative,
        lore::Assess,
        offers::{Pay, Sequence},
        opportunity::{Opportunity, Spend},
        terms::{DamageType, Status},
        turn::{Perform, Planner, Shift},
    },
    table::{Choice, Question, Role},
};

/// The share of a blow that +4 on the check adds.
const ADVANTAGE: f32 = 0.35;
/// A caster keeps this many Mind Points from a Quick Assessment.
const KEPT_MP: i32 = 35;

/// A hero surrenders, and so does a Villain with no point to escape on: a sacrifice and an
/// escalation are for people to decide.
pub fn last_stand(arena: &Arena, question: &Question<Step>) -> Answers {
    let stats = question.decision.who.and_then(|who| arena.stats(who));
    let escapes = stats.is_some_and(|it| *it.fate == Fate::Defeated && it.part.ultima_points > 0);
    let wanted = question.open().filter(|it| (it.button.role == Role::Answer) == escapes);
    let why = if escapes { "it lives to fight another day" } else { "" };
    wanted.map(|choice| question.pick(choice, 0.0, why)).collect()
}

impl Mind<'_, '_, '_> {
    /// The plain send the quickest; the cunning count Bonds and supporters too.
    pub(super) fn lead(&self, question: &Question<Step>) -> Answers {
        let weigh = |choice: &Choice<Step>| {
            let Role::Target(leader) = choice.button.role else { return None };
            let worth = match self.cunning {
                true => initiative::odds_of(self.arena, leader)?.of_success as f32,
                false => self.figure(leader)?.stats.initiative().1 as f32,
            };
            Some(question.pick(choice, worth, ""))
        };
        question.open().filter_map(weigh).collect()
    }

    /// Any decision whose choices are whole answers. Of equals, passing comes first.
    pub(super) fn reply(&self, question: &Question<Step>) -> Answers {
        let why = match question.asking {
            Step::Blow(_) | Step::Danger(_) => "it spares an ally worse",
            Step::Embellish(_) => "it makes the hit count for more",
            Step::Riposte(_) => "the attacker is open",
            Step::Encore(_) => "there is time for more",
            _ => "",
        };
        let weigh = |choice: &Choice<Step>| {
            let worth = choice.step.as_ref().map_or(0.0, |step| self.step(step));
            match choice.button.role {
                Role::Decline => question.pick(choice, worth + 0.01, ""),
                _ => question.pick(choice, worth, why),
            }
        };
        question.open().map(weigh).collect()
    }

    /// What running the step is worth to the side.
    pub(super) fn step(&self, step: &Step) -> f32 {
        self.known_step(step).unwrap_or(0.0)
    }

    fn known_step(&self, step: &Step) -> Option<f32> {
        let all = |steps: &[Step]| steps.iter().map(|step| self.step(step)).sum::<f32>();
        Some(match step {
            Step::Sequence(Sequence(steps)) => all(steps),
            Step::Pay(Pay { who, bill, .. }) => -self.price(self.figure(*who)?, *bill),
            Step::Deliver(deliver) | Step::Spend(Spend::Effects(_, deliver)) => {
                self.delivery(deliver)
            }
            Step::Danger(danger) => self.delivery(&danger.deliver),
            Step::Blow(blow) | Step::Embellish(Embellish(blow)) | Step::Land(Land(blow)) => {
                self.blow(blow)?
            }
            Step::Plan(plan) => self.granted(plan),
            Step::Perform(Perform(plan)) => {
                self.gain(self.figure(plan.actor)?, &Planner::new(self.arena, plan)?)?
            }
            Step::Propose(propose) => propose.outcomes().map(all).reduce(f32::max)?,
            Step::Shift(Shift::Surge) => self.usual_blow(),
            Step::Spend(Spend::Advantage(_)) => ADVANTAGE * self.usual_blow(),
            Step::Spend(Spend::Bonding { towards, .. }) => {
                let foe = self.figure(*towards).filter(|it| !it.friend)?;
                2.0 + foe.hp as f32 / 100.0
            }
            Step::Chaos(Chaos::Storm(_)) => {
                let storm = Effect::damage(30, DamageType::Untyped);
                self.team(false).map(|foe| self.effect(None, foe, &storm)).sum()
            }
            Step::Conjure(Conjure::Mimicked { forgetting: None, .. }) => 1.0,
            // Of the ways to make a check, failing on purpose is not one for a fight.
            Step::Forfeit(_) => -1.0,
            _ => return None,
        })
    }

    fn usual_blow(&self) -> f32 {
        let blows = self.team(true).map(|ally| self.offence(ally).blow);
        blows.sum::<f32>() / self.team(true).count().max(1) as f32
    }

    fn blow(&self, blow: &Blow) -> Option<f32> {
        let user = self.figure(blow.who).filter(|_| !blow.spoiled)?;
        let targets = blow.strike.targets.iter().filter_map(|id| self.figure(*id));
        let odds = |defense| {
            blow.roll.map_or(Spread::flat(1.0), |roll| Spread::of([roll].into_iter(), defense))
        };
        let on = |target| self.strike((user, target), &blow.strike, odds);
        Some(targets.map(on).sum())
    }

    pub(super) fn seize(&self, question: &Question<Step>, opportunity: &Opportunity) -> Answers {
        let why = "an opportunity is not to be wasted";
        let listed = opportunity.list(self.arena);
        let listed = listed.iter().filter_map(|choice| {
            let spend = choice.step.as_ref().filter(|step| matches!(step, Step::Spend(_)))?;
            Some(question.pick(choice, self.step(spend), why))
        });
        let afflictions =
            self.team(false).flat_map(|foe| Status::BASIC.map(|status| (foe, status)));
        let afflictions = afflictions
            .map(|(foe, status)| (foe, status, self.effect(None, foe, &Effect::Inflict(status))));
        let worst = afflictions.max_by(|a, b| a.2.total_cmp(&b.2)).map(|(foe, status, worth)| {
            question.counsel(opportunity.affliction(foe.id, status), worth, || {
                let name = self.arena.cast.name(foe.id);
                (format!("Affliction on {name} ({status})"), why.into(), None)
            })
        });
        listed.chain(worst).collect()
    }

    /// Asks of the toughest foe about a type of damage that the side has not tried on it.
    pub(super) fn assess(&self, question: &Question<Step>, assess: Assess) -> Answers {
        let can_spare =
            |it: &Figure| it.stats.spells.known.is_empty() || it.stats.mind_points.0 > KEPT_MP;
        let spares = question.decision.who.and_then(|who| self.figure(who)).is_some_and(can_spare);
        let ask = |foe: &Figure| {
            let kind = self.untried(foe).next()?;
            Some(question.counsel(
                assess.affinity(self.side, foe.id, foe.stats, kind),
                foe.hp as f32,
                || {
                    let what = format!("Assess {} ({kind})", self.arena.cast.name(foe.id));
                    (what, "its weaknesses are unknown".into(), None)
                },
            ))
        };
        let pass = question.pick(&Choice::empty(Role::Decline, "Let it pass"), 0.0, "");
        self.team(false).filter(|_| spares).filter_map(ask).chain([pass]).collect()
    }
}
