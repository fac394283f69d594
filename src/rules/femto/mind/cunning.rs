//! The cunning AI: every face of the die, against each target as its allies' attacks will leave it.

use super::{
    Idea,
    worth::{Pips, Scales},
};
use crate::{
    rules::femto::{
        arena::Arena,
        creature::Action,
        outcome::Cause,
        roll::{Grade, Roll, Terms},
        skill::{Boon, Need, Outcome, State, Tag},
    },
    table::CreatureId,
};

/// What each turn of recharge takes from a skill's worth.
const PATIENCE: f32 = 0.08;
/// What it is worth to fell an enemy before its declared action.
const FORESTALLED: f32 = 2.5;

/// The states that a creature may be in, each with its chance.
type Prospects = Vec<(Pips, f32)>;

/// One way that a roll can go: its chance, and how it reads. In a roll between players the cause
/// has the margin, which is below 0 for a loss.
type Fall = (f32, Cause);

pub(super) fn ideas(arena: &Arena, who: CreatureId) -> Vec<Idea> {
    let Some(scales) = Scales::of(arena, who) else { return Vec::new() };
    let actions: Vec<Action> =
        scales.ready().iter().flat_map(|it| scales.uses(it, |_| ())).collect();
    let ahead: Vec<(CreatureId, Prospects)> = arena
        .present()
        .filter(|_| !actions.is_empty())
        .map(|id| (id, look_ahead(&scales, id)))
        .collect();
    let idea = |action: Action| {
        let mut worth = -PATIENCE * f32::from(scales.me.full_recharge(&action.skill));
        let reached = scales.reached(&action);
        for (nth, &on) in reached.iter().enumerate() {
            let mut prospects = ahead.iter().find(|(id, _)| *id == on)?.1.clone();
            worth += play(&scales, &action, on, &mut prospects, nth == 0)?;
        }
        let why = reason(&scales, &action, *reached.first()?);
        Some(Idea { action, worth, why })
    };
    actions.into_iter().filter_map(idea).collect()
}

/// A creature's prospects once this side has done what it has declared so far.
fn look_ahead(scales: &Scales, on: CreatureId) -> Prospects {
    let (arena, mut prospects) = (scales.arena, vec![(scales.pips(on), 1.0)]);
    let friends = arena.on(arena.serves(scales.who)).filter_map(|id| Scales::of(arena, id));
    for friend in friends {
        for action in friend.me.turn.actions.iter().filter(|it| friend.reached(it).contains(&on)) {
            play(&friend, action, on, &mut prospects, false);
        }
    }
    prospects
}

/// Moves a target's prospects on by an action, and returns the action's mean worth.
fn play(
    scales: &Scales,
    action: &Action,
    on: CreatureId,
    prospects: &mut Prospects,
    once: bool,
) -> Option<f32> {
    let (arena, skill) = (scales.arena, &*action.skill);
    let (plain, opposed) = (falls(scales, action, on)?, duel(scales, action, on));
    let is_twice = arena.holds(scales.who, |it| it.rolls_twice(skill));
    let rolls = if skill.is(Tag::Salvo) { action.count } else { 1 + u8::from(is_twice) };
    let would_act = arena.is_gms(on) && !arena.is_gms(scales.who) && arena.opposes(scales.who, on);
    let mut worth = 0.0;
    for _ in 0..rolls {
        let mut next = Prospects::new();
        for &(before, odds) in &*prospects {
            let falls = opposed.as_ref().filter(|_| before.hits > 0).unwrap_or(&plain);
            for (chance, cause) in falls {
                let mut after = before;
                worth += odds
                    * chance
                    * match cause.amount {
                        Some(margin @ ..=0) => {
                            -scales.pips(scales.who).hurt(-margin, false) * f32::from(margin < 0)
                        }
                        _ if cause.roll.succeeds() => {
                            scales.success(action, cause, on, &mut after, once)
                        }
                        _ if once => scales.failure(action, cause, on),
                        _ => 0.0,
                    };
                if would_act && before.hits > 0 && after.hits == 0 {
                    worth += odds * chance * FORESTALLED;
                }
                match next.iter_mut().find(|(pips, _)| *pips == after) {
                    Some((_, sum)) => *sum += odds * chance,
                    None => next.push((after, odds * chance)),
                }
            }
        }
        *prospects = next;
    }
    Some(worth)
}

fn terms(scales: &Scales, action: &Action, on: CreatureId) -> Option<(Terms, bool)> {
    let all = scales.arena.reckon(scales.who, action)?;
    Some((scales.arena.against(scales.who, &action.skill, all.terms, on), all.automatic))
}

fn falls(scales: &Scales, action: &Action, on: CreatureId) -> Option<Vec<Fall>> {
    let ((terms, automatic), skill) = (terms(scales, action, on)?, &action.skill);
    if automatic {
        return Some(vec![(1.0, scales.cause(action, terms, terms.automatic()))]);
    }
    let fall = |face| {
        let mut roll = terms.judge(face);
        roll.grade =
            if skill.is(Tag::Unfailing) { roll.grade.max(Grade::Success) } else { roll.grade };
        let chance = match skill.is(Tag::TwoDice) {
            true => terms.chance(true, |roll| roll.natural == face) as f32,
            false => 0.1,
        };
        (chance, scales.cause(action, terms, roll))
    };
    Some((1..=10).map(fall).collect())
}

/// Against a player who stands, the roll is opposed by that one's normal attack.
fn duel(scales: &Scales, action: &Action, on: CreatureId) -> Option<Vec<Fall>> {
    let (arena, (own, automatic)) = (scales.arena, terms(scales, action, on)?);
    let is_duel = arena.are_rivals(scales.who, on);
    (is_duel && action.skill.is_hostile() && !automatic).then_some(())?;
    let rival = Scales::of(arena, on)?;
    let declared = rival
        .me
        .turn
        .actions
        .iter()
        .find(|it| it.skill.is_hostile() && it.targets.first() == Some(&scales.who));
    let usual = Action::with(arena.find(on, |skill| skill.is(Tag::Normal))?.skill.clone());
    let edge = own.bonus - terms(&rival, declared.unwrap_or(&usual), scales.who)?.0.bonus;
    let fall = |apart: i32| {
        // The winner's die is higher the more it wins by.
        let roll = own.judge((6 + apart / 2).clamp(2, 10));
        let roll = Roll { grade: roll.grade.max(Grade::Success), ..roll };
        let amount = Some((apart + edge).clamp(-5, 5));
        ((10 - apart.abs()) as f32 / 100.0, Cause { amount, ..scales.cause(action, own, roll) })
    };
    Some((-9..=9).map(fall).collect())
}

fn reason(scales: &Scales, action: &Action, on: CreatureId) -> &'static str {
    let (arena, skill, pips) = (scales.arena, &*action.skill, scales.pips(on));
    let aims_at_it =
        |id| arena.holds(id, |it| it.turn.actions.iter().any(|it| it.targets.contains(&on)));
    let covers =
        [State::Protected, State::Invulnerable, State::Dodging, State::Hidden, State::Reflecting];
    let shields = skill.does.iter().any(|it| {
        matches!(it, Outcome::Lasting(boons, _) if covers.iter().any(|state| boons.contains(&Boon::Is(*state))))
    });
    let is_hurt = arena.holds(on, |it| it.hits.0 < it.most_hits());
    match () {
        () if skill.needs == Some(Need::Helpless) => "it is down",
        () if !arena.opposes(scales.who, on) && pips.hits == 0 => "a friend is down",
        () if shields && !arena.opposes(scales.who, on) && arena.foes_of(on).any(aims_at_it) => {
            "an attack is coming"
        }
        () if !arena.opposes(scales.who, on) => "that helps its side",
        () if scales.reached(action).len() > 1 => "that reaches several at once",
        () if pips.hits == 0 => "a blow now is a wound",
        () if arena.allies_of(scales.who).any(aims_at_it) => "together they may fell it",
        () if is_hurt => "it is hurt already",
        () => "the odds are worth the risk",
    }
}
