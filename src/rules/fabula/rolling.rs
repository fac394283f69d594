//! Making a check.

use std::cmp::Ordering;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    arena::Arena,
    check::{NORMAL, Roll, STUDY_TIERS, Twists},
    event::{Event, Verdict},
    invoking::Reconsider,
    knack::Knack,
    outcome::{Goal, Opposition, Resolve},
    passive::Passive,
    strike::Strike,
    terms::{Attribute, Formula, Status},
    trial::GroupCheck,
};
use crate::{
    dice::Face,
    table::{CreatureId, Flow, RollRequest},
};

/// What the Advantage opportunity adds.
const ADVANTAGE: i32 = 4;
/// What guarding adds to an Opposed Check.
const GUARD_BONUS: i32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Check {
    pub who: CreatureId,
    pub formula: Formula,
    pub modifier: i32,
    pub purpose: Purpose,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Purpose {
    Support(GroupCheck),
    Initiative {
        difficulty: i32,
    },
    Strike(Strike),
    Hinder {
        target: CreatureId,
        status: Status,
    },
    Study {
        target: CreatureId,
    },
    Objective {
        goal: Goal,
        opposition: Opposition,
    },
    Contest {
        opposition: Opposition,
        won: Vec<Step>,
        lost: Vec<Step>,
    },
    /// The rival's half of an Opposed Check, which is rolled first.
    Oppose(Box<Check>),
}

impl Purpose {
    pub fn opposition(&self) -> Option<Opposition> {
        match self {
            Self::Objective { opposition, .. } | Self::Contest { opposition, .. } => {
                Some(*opposition)
            }
            _ => None,
        }
    }

    pub fn twists(&self) -> Twists {
        Twists { frenzy: matches!(self, Self::Strike(strike) if strike.frenzy), ..default() }
    }

    /// The numbers to reach, each with the creature it belongs to when there are targets.
    pub fn difficulties(&self, arena: &Arena) -> Vec<(Option<CreatureId>, i32)> {
        let difficulty = match self {
            Self::Strike(strike) => {
                let defense =
                    |id: &CreatureId| Some((Some(*id), strike.defense(arena.stats(*id)?)));
                return strike.targets.iter().filter_map(defense).collect();
            }
            Self::Oppose(_) | Self::Objective { opposition: Opposition::Open, .. } => {
                return Vec::new();
            }
            Self::Support(_) | Self::Hinder { .. } => NORMAL,
            Self::Study { .. } => STUDY_TIERS[0],
            Self::Initiative { difficulty } => *difficulty,
            Self::Objective { opposition, .. } | Self::Contest { opposition, .. } => {
                opposition.difficulty()
            }
        };
        vec![(None, difficulty)]
    }

    pub fn verdict(&self, roll: Roll, difficulties: &[(Option<CreatureId>, i32)]) -> Verdict {
        let passed = difficulties.iter().filter(|(_, difficulty)| roll.beats(*difficulty)).count();
        match self {
            Self::Oppose(_) => Verdict::ToBeat,
            _ if self.opposition() == Some(Opposition::Open) => Verdict::of_open(roll),
            _ if let Some(Opposition::Rival { roll: Some(rival), .. }) = self.opposition() => {
                match roll.against(rival) {
                    Ordering::Greater => Verdict::Success,
                    Ordering::Equal => Verdict::Draw,
                    Ordering::Less => Verdict::Failure,
                }
            }
            Self::Strike(_) if passed == 0 => Verdict::Miss,
            Self::Strike(_) if passed == difficulties.len() => Verdict::Hit,
            Self::Strike(_) => Verdict::SomeHit,
            _ if passed == 0 => Verdict::Failure,
            _ => Verdict::Success,
        }
    }
}

impl Check {
    /// What the roller adds that the check itself does not know of: a waiting Advantage, and skills.
    pub fn edge(&self, arena: &Arena) -> i32 {
        let Some(stats) = arena.stats(self.who) else { return 0 };
        let waiting =
            arena.cast.side(self.who).is_some_and(|side| arena.turns.advantage.contains(&side));
        let opposition = self.purpose.opposition();
        let open =
            opposition == Some(Opposition::Open) || matches!(self.purpose, Purpose::Study { .. });
        let opposed = matches!(opposition, Some(Opposition::Rival { .. }))
            || matches!(self.purpose, Purpose::Oppose(_));
        let skill = stats.sum(|passive| match passive {
            Passive::Knack(Knack::NextCheck, n) => Some(n),
            Passive::Knack(Knack::Focused, n) if open && self.formula == [Attribute::Ins; 2] => {
                Some(n)
            }
            Passive::Opposed(n) if opposed => Some(n),
            _ => None,
        });
        let guard = if opposed && stats.is_guarding() { GUARD_BONUS } else { 0 };
        skill + guard + stats.adversity() + if waiting { ADVANTAGE } else { 0 }
    }
}

pub fn attempt(In(check): In<Check>, mut arena: Arena) -> Next {
    let extra = Extra { bonus: check.edge(&arena), bonded: false, twists: check.purpose.twists() };
    if let Some(side) = arena.cast.side(check.who) {
        arena.turns.advantage.remove(&side);
    }
    arena.use_up(check.who, Knack::NextCheck);
    Some(Flow::to(Cast { check, kept: [None; 2], extra }))
}

/// Rolls the dice of a check that are not kept from before.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cast {
    pub check: Check,
    pub kept: [Option<Face>; 2],
    pub extra: Extra,
}

/// What is added to one attempt, and not to the repeat of a drawn check.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Extra {
    pub bonus: i32,
    /// A Bond can be invoked only once for each check.
    pub bonded: bool,
    pub twists: Twists,
}

pub fn cast(In(Cast { check, kept, extra }): In<Cast>, arena: Arena) -> Next {
    let who = check.who;
    let sizes = arena.stats(who)?.dice(check.formula);
    let thrown = || (0..2).filter(|die| kept[*die].is_none());
    let why = arena
        .explain(|| thrown().map(|die| check.formula[die].name()).collect::<Vec<_>>().join(" + "));
    let request = RollRequest { who, dice: thrown().map(|die| sizes[die]).collect(), why };
    let then = move |thrown: &[Face]| {
        let mut fresh = thrown.iter().copied();
        let [first, second] = kept.map(|face| face.or_else(|| fresh.next()));
        let rolled = Rolled { check: check.clone(), faces: [first?, second?], extra };
        Some(Judge { rolled, thrown: thrown.to_vec() }.into())
    };
    Some(Flow::Roll(request, Box::new(then)))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rolled {
    pub check: Check,
    faces: [Face; 2],
    pub extra: Extra,
}

impl Rolled {
    pub fn roll(&self) -> Roll {
        Roll {
            twists: self.extra.twists,
            ..Roll::new(self.faces, self.check.modifier + self.extra.bonus)
        }
    }
}

/// Reads the dice out, afresh after each invocation.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judge {
    pub rolled: Rolled,
    pub thrown: Vec<Face>,
}

pub fn judge(In(Judge { rolled, thrown }): In<Judge>, mut arena: Arena) -> Next {
    let (who, roll) = (rolled.check.who, rolled.roll());
    let against = rolled.check.purpose.difficulties(&arena);
    let verdict = rolled.check.purpose.verdict(roll, &against);
    arena.log.tell(Event::Rolled { who, roll, thrown, against, verdict });
    // Nothing can improve a passed Support Check, nor a critical success unless its margin moves a
    // clock.
    let supported =
        matches!(rolled.check.purpose, Purpose::Support(_)) && verdict == Verdict::Success;
    let has_margin = matches!(
        rolled.check.purpose,
        Purpose::Objective { goal: Goal { clock: Some(_), .. }, .. }
    );
    let settled = (roll.is_critical() && !has_margin) || supported || roll.twists.bought;
    Some(if settled { Flow::to(Resolve(rolled)) } else { Flow::to(Reconsider(rolled, 0)) })
}
