//! Whether a roll is worth a Fabula Point, an Ultima Point or a skill.

use super::{Answers, Figure, Mind, odds::Spread};
use crate::{
    rules::fabula::{
        Step,
        arena::Arena,
        check::{Roll, chance},
        effect::Effect,
        event::Verdict,
        invoking::{Invocation, Reconsider, Second},
        offers::Bill,
        rolling::{Purpose, Rolled},
    },
    table::Question,
};

/// What a success is worth in a check that only the story gives a meaning to.
const STORY: f32 = 10.0;
/// What it costs to use up a skill's one reroll.
const SKILL: f32 = 3.0;

pub fn reconsider(arena: &Arena, question: &Question<Step>, asking: &Reconsider) -> Answers {
    let (rolled, roller) = (&asking.0, asking.0.check.who);
    let Some((place, second)) = asking.say(arena) else { return Vec::new() };
    let keep = Reconsider(rolled.clone(), place + 1);
    let mut answers =
        vec![question.counsel(keep, 0.0, || ("Keep the roll".into(), String::new(), None))];
    let purpose = &rolled.check.purpose;
    let verdict = purpose.verdict(rolled.roll(), &purpose.difficulties(arena));
    let ours = arena.cast.side(roller) == Some(question.decision.side);
    // The plain leave well alone.
    if question.cunning || ours != matches!(verdict, Verdict::Hit | Verdict::Success) {
        let why = match verdict {
            _ if !ours => "that roll was too good",
            Verdict::Hit | Verdict::Success => "a better roll may finish it",
            Verdict::SomeHit => "the roll missed some of them",
            _ => "the roll fell short",
        };
        answers.extend(
            Mind::new(arena, question).invocations(question, &second, why).into_iter().flatten(),
        );
    }
    answers
}

impl Mind<'_, '_, '_> {
    fn invocations(
        &self,
        question: &Question<Step>,
        second: &Second,
        why: &str,
    ) -> Option<Answers> {
        let rolled = second.rolled;
        let (roller, payer) = (self.figure(rolled.check.who)?, self.figure(second.by)?);
        let now = self.outcome(roller, rolled, &[rolled.roll()]);
        let weigh = |how: Invocation| {
            let price = match how {
                Invocation::Cost => return None,
                Invocation::Lucky(_) | Invocation::Divination => SKILL,
                _ => self.price(payer, Bill::invocation(payer.stats)),
            };
            let worth = self.outcome(roller, rolled, &second.rolls(&how)) - now - price;
            let words = || (second.label(&how), why.into(), second.odds(&how));
            (worth > 0.0).then(|| question.counsel(second.invoke(how.clone()), worth, words))
        };
        Some(second.invocations()?.into_iter().filter_map(weigh).collect())
    }

    /// What the check is worth to the side, if each of these rolls is as likely as the next.
    fn outcome(&self, roller: &Figure, rolled: &Rolled, rolls: &[Roll]) -> f32 {
        let purpose = &rolled.check.purpose;
        let steps = |steps: &[Step]| steps.iter().map(|step| self.step(step)).sum::<f32>();
        let stake = match purpose {
            Purpose::Strike(strike) => {
                let targets = strike.targets.iter().filter_map(|id| self.figure(*id));
                let on = |target| {
                    self.strike((roller, target), strike, |to| {
                        Spread::of(rolls.iter().copied(), to)
                    })
                };
                return targets.map(on).sum();
            }
            Purpose::Hinder { target, status } => self
                .figure(*target)
                .map_or(0.0, |target| self.effect(Some(roller), target, &Effect::Inflict(*status))),
            Purpose::Study { target } => self.figure(*target).map_or(0.0, |it| self.insight(it)),
            Purpose::Initiative { .. } => {
                roller.sign() * 0.2 * self.team(true).map(|ally| self.threat(ally)).sum::<f32>()
            }
            Purpose::Contest { won, lost, .. } => steps(won) - steps(lost),
            Purpose::Objective { .. } => roller.sign() * STORY,
            Purpose::Support(_) | Purpose::Oppose(_) => return 0.0,
        };
        let against = purpose.difficulties(self.arena);
        stake
            * chance(rolls.iter().copied(), |it| purpose.verdict(it, &against).is_success()) as f32
    }
}
