//! What a finished check brings about.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    ability::Effect,
    arena::Arena,
    check::{Roll, STUDY_TIERS, sections},
    effects::Apply,
    event::{Event, Verdict},
    facts,
    initiative::Seize,
    opportunity::Opportunity,
    rolling::{Check, Purpose, Rolled},
};
use crate::table::{ClockId, ClockKind, CreatureId, Flow, Side};

/// What guarding adds to an Opposed Check.
const GUARD_BONUS: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Goal {
    /// `None` for a goal that one success achieves.
    pub clock: Option<ClockId>,
    pub erase: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Opposition {
    Difficulty(i32),
    /// `roll` is filled in once the rival has rolled.
    Rival {
        who: CreatureId,
        roll: Option<Roll>,
    },
}

impl Opposition {
    pub fn difficulty(self) -> i32 {
        match self {
            Self::Difficulty(difficulty) => difficulty,
            Self::Rival { roll, .. } => roll.map_or(0, Roll::result),
        }
    }
}

impl Check {
    /// The check to roll first: the rival's, if this one is opposed.
    pub fn or_rivals(self, arena: &Arena) -> Self {
        let Purpose::Objective { opposition: Opposition::Rival { who, .. }, .. } = self.purpose
        else {
            return self;
        };
        let guarding = arena.stats(who).is_some_and(|rival| rival.is_guarding());
        let modifier = if guarding { GUARD_BONUS } else { 0 };
        Self { who, formula: self.formula, modifier, purpose: Purpose::Oppose(Box::new(self)) }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Resolve(pub Rolled);

pub fn resolve(In(Resolve(rolled)): In<Resolve>, mut arena: Arena) -> Next {
    let (roll, check) = (rolled.roll(), rolled.check);
    let who = check.who;
    let verdict = check.purpose.verdict(roll, &check.purpose.difficulties(&arena));
    let passed = verdict.is_success();
    let mut opportunity = Opportunity::from_roll(&arena, who, roll);
    let mut steps: Vec<Step> = Vec::new();
    let mut reactions = Vec::new();
    match check.purpose {
        Purpose::Objective { .. } if verdict == Verdict::Draw => {
            steps.push(check.or_rivals(&arena).into());
        }
        Purpose::Objective { goal, opposition } => {
            move_clock(&mut arena, goal, passed, roll.result() - opposition.difficulty());
        }
        Purpose::Oppose(mut check) => {
            if let Purpose::Objective { opposition, .. } = &mut check.purpose {
                *opposition = Opposition::Rival { who, roll: Some(roll) };
            }
            steps.push((*check).into());
        }
        Purpose::Support(mut group) => {
            group.succeeded.extend(passed.then_some(who));
            steps.push(group.into());
            opportunity = None;
        }
        Purpose::Initiative { .. } => {
            steps.push(Seize(if passed { Side::Party } else { Side::Foes }).into());
        }
        Purpose::Strike(strike) => {
            steps = strike.land(&mut arena, who, roll);
            reactions = strike.reactions(who, roll);
            if let Some(opportunity) = opportunity.as_mut().filter(|_| roll.is_critical()) {
                opportunity.own = Apply::each(Some(who), &strike.targets, &strike.opportunity, 0);
            }
        }
        Purpose::Hinder { target, status } => {
            steps.extend(
                passed.then(|| Apply::new(Some(who), target, Effect::Inflict(status)).into()),
            );
        }
        Purpose::Study { target } => _ = study(&mut arena, who, target, roll),
    }
    steps.extend(opportunity.map(Step::from));
    steps.extend(reactions);
    Some(Flow::Then(steps))
}

/// A success moves the clock as meant. A failure to hold back a threat fills it.
fn move_clock(arena: &mut Arena, goal: Goal, passed: bool, margin: i32) -> Option<()> {
    let id = goal.clock?;
    let moved = match (passed, goal.erase, arena.clocks.get(id)?.kind) {
        (true, false, _) => sections(margin),
        (true, true, _) => -sections(margin),
        (false, true, ClockKind::Threat) => sections(-margin),
        (false, ..) => return None,
    };
    let event = arena.clocks.advance(id, moved)?;
    arena.log.tell_table(event);
    Some(())
}

fn study(arena: &mut Arena, who: CreatureId, target: CreatureId, roll: Roll) -> Option<()> {
    let tiers = STUDY_TIERS.into_iter().filter(|tier| roll.beats(*tier)).count() as u8;
    for facts in facts::by_study_tier(arena.stats(target)?).into_iter().take(tiers.into()) {
        arena.log.tell(Event::Learned { about: target, facts });
    }
    if arena.cast.side(who)? == Side::Party {
        let mut target = arena.edit(target)?;
        target.studied.0 = target.studied.0.max(tiers);
    }
    Some(())
}
