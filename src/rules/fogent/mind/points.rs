//! When to spend a Destiny, STR or INT point after a roll.

use super::worth::{DESTINY, Stakes, might, of_injury};
use crate::{
    rules::fogent::{
        Sequel, Step, arena::Arena, blow::Blow, check::Tempt, clash::Clash, terms::Severity,
    },
    table::{Choice, Counsel, Question, Role},
};

/// The offers that `weigh` gives a worth and a reason, and going on without any, which is worth 0.
fn offers(
    question: &Question<Step>,
    weigh: impl Fn(&Step) -> (f32, &'static str),
) -> Vec<Counsel<Step>> {
    let counsel = |choice: &Choice<Step>| {
        let step = choice.step.as_ref().filter(|_| choice.button.role != Role::Decline);
        let (worth, why) = step.map_or((0.0, ""), &weigh);
        question.pick(choice, worth, why)
    };
    question.open().map(counsel).collect()
}

/// A hero's STR and INT points come back with each fight, so only the last is kept for a bad blow.
pub fn endure(arena: &Arena, question: &Question<Step>, blow: &Blow) -> Option<Vec<Counsel<Step>>> {
    let (stats, toll) = (arena.stats(blow.to)?, arena.toll(blow));
    let (kind, injury) = toll.kind.zip(toll.best(blow))?;
    let fells = of_injury(stats, stats.vigor(), injury) >= 1.0;
    let can_spare = question.cunning && stats.points_left(kind.borne_by()) > 1;
    // The static wins are half of the dice, rounded down.
    let is_short = kind.defending_skill().is_some_and(|skill| stats.core(skill).size() % 2 == 1);
    Some(offers(question, |step| match step {
        Step::Endure(_) if fells => (2.0, "the blow would fell it"),
        Step::Endure(_) if injury > Severity::Minor || can_spare => (2.0, "it lessens the injury"),
        Step::Check(_) if fells => (1.0, "it has nothing to lose"),
        Step::Check(_) if is_short && question.cunning => (1.0, "the dice do better on average"),
        _ => (-1.0, ""),
    }))
}

pub fn clash(
    arena: &Arena,
    question: &Question<Step>,
    clash: &Clash,
) -> Option<Vec<Counsel<Step>>> {
    let (who, ids) = (question.decision.who?, [clash.attacker, clash.defender]);
    let [attacker, defender] = ids.map(|id| arena.combatant(id));
    let sides = arena.contenders(&attacker?, &defender?, clash.burst)?;
    let own = usize::from(who == clash.defender);
    let read = |side: usize| arena.read(&sides[side], ids[1 - side], clash)?.ok();
    let ((wins, size), (theirs, _)) = (read(own)?, read(1 - own)?);
    let worth = |side: usize, levels: u8| {
        let (blow, vigor) = (sides[side].blow.as_ref()?, arena.stats(ids[1 - side])?.vigor());
        Some(Stakes::of(arena, blow, vigor)?.share(levels) * might(vigor))
    };
    let outcome = |wins: u8| {
        let gained = worth(own, wins.saturating_sub(theirs)).unwrap_or(0.0);
        gained - worth(1 - own, theirs.saturating_sub(wins)).unwrap_or(0.0)
    };
    let most = arena.stats(who)?.points.destiny.min(size.saturating_sub(wins));
    let price = DESTINY * if question.cunning { 1.0 } else { 1.5 };
    let gains = (1..=most).map(|points| outcome(wins + points) - price * f32::from(points));
    let gain = gains.reduce(f32::max)? - outcome(wins);
    let why = if wins < theirs { "the blow would hurt" } else { "it turns the clash" };
    Some(offers(question, |_| (if gain > 0.0 { gain } else { gain - 1e-3 }, why)))
}

pub fn tempt(question: &Question<Step>, tempt: &Tempt) -> Vec<Counsel<Step>> {
    let short = tempt.check.aim.unwrap_or(0).saturating_sub(tempt.wins);
    let (points, why) = match *tempt.check.then {
        Sequel::Land(_) | Sequel::Struggle(_) => (3.0, "it must not be held by the spell"),
        Sequel::Casting(_) => (1.5, "the spell would be wasted"),
        Sequel::Assist(_) if !question.cunning => (0.5, ""),
        Sequel::Rank(_) | Sequel::Trial(_) | Sequel::Push(_) => (0.5, ""),
        _ => (1.2, "the check is nearly made"),
    };
    offers(question, |_| (points + 0.1 - f32::from(short), why))
}
