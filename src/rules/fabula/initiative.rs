//! The Initiative Group Check.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    arena::Arena,
    check::{NORMAL, Roll, chance},
    event::Event,
    knack::Knack,
    lore::Assess,
    offers::{Bill, Propose},
    rolling::{Check, Purpose},
    terms::{Action, Attribute, Formula},
    trial::GroupCheck,
    turn::{Grant, Plan},
};
use crate::table::{Chance, Choice, CreatureId, Decision, Flow, Role, Side};

const FORMULA: Formula = [Attribute::Dex, Attribute::Ins];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChooseLeader;

pub fn choose_leader(_: In<ChooseLeader>, arena: Arena) -> Next {
    let difficulty = difficulty(&arena).filter(|_| !arena.is_decided())?;
    let party: Vec<CreatureId> = rollers(&arena).collect();
    let leaders = party.iter().map(|&leader| {
        let waiting: Vec<CreatureId> = party.iter().copied().filter(|id| *id != leader).collect();
        let odds = arena.explain(|| odds_of(&arena, leader));
        let check = Check {
            who: leader,
            formula: FORMULA,
            modifier: 0,
            purpose: Purpose::Initiative { difficulty },
        };
        let group = GroupCheck::new(check, waiting);
        Choice::new(Role::Target(leader), arena.cast.name(leader), group).chance(odds)
    });
    let rulings = Side::ALL.map(|side| {
        Choice::new(Role::Ruling, format!("{side} go first"), Seize(side)).hint("Without a roll")
    });
    Some(Flow::Ask(Decision {
        who: None,
        side: Side::Party,
        prompt: format!("Who leads the initiative check? DEX + INS against {difficulty}"),
        choices: leaders.chain(rulings).collect(),
    }))
}

/// The party without its companions.
fn rollers(arena: &Arena) -> impl Iterator<Item = CreatureId> {
    let rolls = |id: &CreatureId| arena.stats(*id).is_some_and(|stats| stats.part.owner.is_none());
    arena.standing(Side::Party).filter(rolls)
}

fn difficulty(arena: &Arena) -> Option<i32> {
    arena.standing(Side::Foes).filter_map(|foe| Some(arena.stats(foe)?.initiative().1)).max()
}

/// The exact chance, over every way that the supporters can pass and fail.
pub fn odds_of(arena: &Arena, leader: CreatureId) -> Option<Chance> {
    let dl = difficulty(arena)?;
    let passes = |who, bonus, difficulty| {
        let stats = arena.stats(who)?;
        let rolls =
            Roll::all(stats.dice(FORMULA), stats.initiative().0 + stats.adversity() + bonus);
        Some(chance(rolls, |roll| roll.beats(difficulty)))
    };
    // The chance of each count of successes, by the strongest Bond among them.
    let mut spread = vec![[1.0, 0.0, 0.0, 0.0]];
    for supporter in rollers(arena).filter(|id| *id != leader) {
        let pass = passes(supporter, 0, NORMAL)?;
        let bond = (arena.support(leader, &[supporter]) as usize - 1).min(3);
        let mut next = vec![[0.0; 4]; spread.len() + 1];
        for (count, row) in spread.iter().enumerate() {
            for (best, share) in row.iter().enumerate() {
                next[count][best] += share * (1.0 - pass);
                next[count + 1][best.max(bond)] += share * pass;
            }
        }
        spread = next;
    }
    let mut of_success = 0.0;
    for (count, row) in (0..).zip(spread) {
        for (best, share) in (0..).zip(row) {
            of_success += share * passes(leader, count + best, dl)?;
        }
    }
    Some(Chance { of_success, of_what: "to go first", effect: String::new() })
}

/// What skills do before the first round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Openings;

pub fn openings(_: In<Openings>, arena: Arena) -> Next {
    let mut steps: Vec<Step> = Vec::new();
    for (who, stats) in arena.fighters() {
        let (left, bonus) = (stats.knack(Knack::QuickAssessment), stats.knack(Knack::HighSpeed));
        steps.extend((left > 0).then(|| Assess::new(who, left).into()));
        if bonus > 0 {
            let actions = [Action::Attack, Action::Hinder, Action::Objective];
            let act = Plan::granted(who, Grant { bonus, ..Grant::of("High Speed", &actions) });
            let question = Propose::may(who, "may act before the first round");
            steps.push(question.priced("High Speed", Bill::mp(10), vec![act.into()]).into());
        }
    }
    Some(Flow::Then(steps))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seize(pub Side);

pub fn seize(In(Seize(side)): In<Seize>, mut arena: Arena) -> Next {
    arena.turns.first = side;
    arena.log.tell(Event::Initiative(side));
    None
}
