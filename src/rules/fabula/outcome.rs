//! What a finished check brings about.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    arena::Arena,
    blow::Blow,
    check::{Roll, sections},
    danger::Danger,
    effect::Effect,
    event::Verdict,
    initiative::Seize,
    knack::Knack,
    landing::Deliver,
    offers::{Bill, Pay, Propose},
    opportunity::Opportunity,
    rolling::{Check, Purpose, Rolled},
};
use crate::table::{ClockId, ClockKind, CreatureId, Flow, Side};

/// What each section of Persuasive costs.
const PERSUASION_MP: i32 = 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Goal {
    /// `None` for a goal that one success achieves.
    pub clock: Option<ClockId>,
    pub erase: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Opposition {
    Difficulty(i32),
    /// The Result itself says how well it went.
    Open,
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
            Self::Open => 0,
            Self::Rival { roll, .. } => roll.map_or(0, Roll::result),
        }
    }
}

impl Check {
    /// The check to roll first: the rival's, if this one is opposed.
    pub fn or_rivals(self) -> Self {
        let Some(Opposition::Rival { who, .. }) = self.purpose.opposition() else { return self };
        Self { who, formula: self.formula, modifier: 0, purpose: Purpose::Oppose(Box::new(self)) }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Resolve(pub Rolled);

pub fn resolve(In(Resolve(rolled)): In<Resolve>, mut arena: Arena) -> Next {
    let (roll, check) = (rolled.roll(), rolled.check);
    let who = check.who;
    // A strike is judged target by target, once it is known who takes it.
    let against = match check.purpose {
        Purpose::Strike(_) => Vec::new(),
        _ => check.purpose.difficulties(&arena),
    };
    let verdict = check.purpose.verdict(roll, &against);
    let passed = verdict.is_success();
    if roll.is_fumble() && arena.stats(who)?.is_hero() {
        arena.gain_fabula_points(who, 1);
    }
    let supports = matches!(check.purpose, Purpose::Support(_));
    let opportunity = Opportunity::from_roll(&arena, who, roll).filter(|_| !supports);
    if opportunity.is_some() && arena.conflict.round() > Some(0) {
        let side = arena.cast.side(who)?;
        arena.favour(if roll.is_critical() { side } else { side.other() });
    }
    let mut steps: Vec<Step> = match check.purpose {
        Purpose::Strike(strike) => return Some(Flow::to(Blow::new(who, strike, Some(roll)))),
        _ if verdict == Verdict::Draw => vec![check.or_rivals().into()],
        Purpose::Objective { opposition: Opposition::Open, .. } => Vec::new(),
        Purpose::Objective { goal, opposition } => {
            let moved = arena.move_clock(goal, passed, roll.result() - opposition.difficulty());
            moved.filter(|()| passed).and_then(|()| press_on(&arena, who, goal)).unwrap_or_default()
        }
        Purpose::Contest { won, .. } if passed => {
            let threaten = |step| {
                if let Step::Deliver(deliver) = step { Danger::new(deliver).into() } else { step }
            };
            won.into_iter().map(threaten).collect()
        }
        Purpose::Contest { lost, .. } => lost,
        Purpose::Oppose(mut check) => {
            if let Purpose::Objective { opposition, .. } | Purpose::Contest { opposition, .. } =
                &mut check.purpose
            {
                *opposition = Opposition::Rival { who, roll: Some(roll) };
            }
            vec![(*check).into()]
        }
        Purpose::Support(mut group) => {
            group.succeeded.extend(passed.then_some(who));
            vec![group.into()]
        }
        Purpose::Initiative { .. } => {
            vec![Seize(if passed { Side::Party } else { Side::Foes }).into()]
        }
        Purpose::Hinder { target, status } if passed => {
            vec![
                Danger::new(Deliver::new(
                    Some(who),
                    "Hinder",
                    &[target],
                    &[Effect::Inflict(status)],
                ))
                .into(),
            ]
        }
        Purpose::Hinder { .. } => Vec::new(),
        Purpose::Study { target } => {
            arena.study(who, target, roll);
            Vec::new()
        }
    };
    steps.extend(opportunity.map(Step::from));
    Some(Flow::Then(steps))
}

/// Skills that move a clock further after a success, if the GM agrees that they fit.
fn press_on(arena: &Arena, who: CreatureId, goal: Goal) -> Option<Vec<Step>> {
    let (stats, clock) = (arena.stats(who)?, goal.clock?);
    let more = |skill, by: i32| {
        vec![Pay::nothing(who, skill), Tick(clock, if goal.erase { -by } else { by } as i8).into()]
    };
    let persuade = |q: Propose, by| {
        q.priced(format!("{by} more"), Bill::mp(PERSUASION_MP * by), more("Persuasive", by))
    };
    let persuasive = (1..=stats.knack(Knack::Persuasive))
        .fold(Propose::may(who, "may be Persuasive, if it was by words"), persuade);
    let echoes = Propose::may(who, "may call on Arcane Echoes, within an Arcanum's domains");
    let echoes = echoes.priced("1 more", Bill::default(), more("Arcane Echoes", 1));
    Some(
        [persuasive.into()]
            .into_iter()
            .chain(stats.can(Knack::ArcaneEchoes).then(|| echoes.into()))
            .collect(),
    )
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tick(ClockId, i8);

pub fn tick(In(Tick(clock, sections)): In<Tick>, mut arena: Arena) -> Next {
    let event = arena.clocks.advance(clock, sections)?;
    arena.log.tell_table(event);
    None
}

impl Arena<'_, '_> {
    /// A success moves the clock as meant. A failure to hold back a threat fills it.
    pub fn move_clock(&mut self, goal: Goal, passed: bool, margin: i32) -> Option<()> {
        let id = goal.clock?;
        let moved = match (passed, goal.erase, self.clocks.get(id)?.kind) {
            (true, false, ClockKind::Threat) if !self.in_conflict() => return None,
            (true, false, _) => sections(margin),
            (true, true, _) => -sections(margin),
            (false, erase, ClockKind::Threat) if erase || !self.in_conflict() => sections(-margin),
            (false, ..) => return None,
        };
        let event = self.clocks.advance(id, moved)?;
        self.log.tell_table(event);
        Some(())
    }
}
