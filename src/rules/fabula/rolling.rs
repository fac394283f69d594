//! Making a check: the dice, and Fabula Points spent on Traits and Bonds.

use std::cmp::Ordering;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    arena::Arena,
    check::{NORMAL, Roll, STUDY_TIERS, chance},
    event::{Event, Verdict},
    initiative::GroupCheck,
    outcome::{Goal, Opposition, Resolve},
    strike::Strike,
    terms::{Formula, Status},
};
use crate::{
    dice::Face,
    named::listed,
    table::{Chance, Choice, CreatureId, Decision, Flow, Role, RollRequest},
};

/// What the Advantage opportunity adds.
const ADVANTAGE: i32 = 4;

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
    /// The rival's half of an Opposed Check, which is rolled first.
    Oppose(Box<Check>),
}

impl Purpose {
    /// The numbers to reach, each with the creature it belongs to when there are targets.
    pub fn difficulties(&self, arena: &Arena) -> Vec<(Option<CreatureId>, i32)> {
        let difficulty = match self {
            Self::Strike(strike) => {
                let defense =
                    |id: &CreatureId| Some((Some(*id), arena.stats(*id)?.score(strike.versus)));
                return strike.targets.iter().filter_map(defense).collect();
            }
            Self::Oppose(_) => return Vec::new(),
            Self::Support(_) | Self::Hinder { .. } => NORMAL,
            Self::Study { .. } => STUDY_TIERS[0],
            Self::Initiative { difficulty } => *difficulty,
            Self::Objective { opposition, .. } => opposition.difficulty(),
        };
        vec![(None, difficulty)]
    }

    pub fn verdict(&self, roll: Roll, difficulties: &[(Option<CreatureId>, i32)]) -> Verdict {
        let passed = difficulties.iter().filter(|(_, difficulty)| roll.beats(*difficulty)).count();
        match self {
            Self::Oppose(_) => Verdict::ToBeat,
            Self::Objective { opposition: Opposition::Rival { roll: Some(rival), .. }, .. } => {
                match roll.against(*rival) {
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

impl Arena<'_, '_> {
    /// What an earlier opportunity would add to this creature's next check.
    pub fn advantage(&self, who: CreatureId) -> i32 {
        let waiting = self.cast.side(who).is_some_and(|side| self.turns.advantage.contains(&side));
        if waiting { ADVANTAGE } else { 0 }
    }
}

pub fn attempt(In(check): In<Check>, mut arena: Arena) -> Next {
    let advantage = arena.advantage(check.who);
    if let Some(side) = arena.cast.side(check.who) {
        arena.turns.advantage.remove(&side);
    }
    Some(Flow::to(Cast {
        check,
        kept: [None; 2],
        extra: Extra { bonus: advantage, bonded: false },
    }))
}

/// Rolls the dice of a check that are not kept from before.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cast {
    check: Check,
    kept: [Option<Face>; 2],
    extra: Extra,
}

/// What is added to one attempt, and not to the repeat of a drawn check.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Extra {
    bonus: i32,
    /// A Bond can be invoked only once for each check.
    bonded: bool,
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
    extra: Extra,
}

impl Rolled {
    pub fn roll(&self) -> Roll {
        Roll { faces: self.faces, modifier: self.check.modifier + self.extra.bonus }
    }
}

/// Reads the dice out, afresh after each invocation.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judge {
    rolled: Rolled,
    thrown: Vec<Face>,
}

pub fn judge(In(Judge { rolled, thrown }): In<Judge>, mut arena: Arena) -> Next {
    let (who, roll) = (rolled.check.who, rolled.roll());
    let against = rolled.check.purpose.difficulties(&arena);
    let verdict = rolled.check.purpose.verdict(roll, &against);
    arena.log.tell(Event::Rolled { who, roll, thrown, against, verdict });
    if roll.is_fumble() && arena.stats(who)?.is_hero() {
        arena.gain_fabula_points(who, 1);
    }
    // Nothing can mend a fumble, or improve a passed Support Check. Nor a critical success, unless
    // its margin moves a clock.
    let supported =
        matches!(rolled.check.purpose, Purpose::Support(_)) && verdict == Verdict::Success;
    let has_margin = matches!(rolled.check.purpose, Purpose::Objective { .. });
    let settled = roll.is_fumble() || (roll.is_critical() && !has_margin) || supported;
    let reconsider = (!settled).then(|| Reconsider(rolled.clone()).into());
    Some(Flow::Then(vec![reconsider.unwrap_or_else(|| Resolve(rolled).into())]))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reconsider(Rolled);

pub fn reconsider(In(Reconsider(rolled)): In<Reconsider>, arena: Arena) -> Next {
    let (who, roll) = (rolled.check.who, rolled.roll());
    let stats = arena.stats(who)?;
    let points = stats.fabula_points.0;
    let Some(side) = arena.cast.side(who).filter(|_| stats.is_hero() && points > 0) else {
        return Some(Flow::to(Resolve(rolled)));
    };
    let against = rolled.check.purpose.difficulties(&arena);
    let odds = |rolls: &mut dyn Iterator<Item = Roll>| {
        let passes = |roll| rolled.check.purpose.verdict(roll, &against).is_success();
        let of_success = chance(rolls, passes);
        (!against.is_empty()).then(|| Chance {
            of_success,
            of_what: "to succeed",
            effect: String::new(),
        })
    };
    let invoke = |label: String, how| {
        Choice::new(Role::Answer, label, Invoke { rolled: rolled.clone(), how })
    };

    let [first, second] = roll.faces;
    let rerolls = [[None, Some(second)], [Some(first), None], [None, None]].map(|kept| {
        let label = match kept {
            [None, Some(_)] if first.value() == second.value() => {
                format!("Reroll the {}", first.size())
            }
            [Some(_), None] if first.value() == second.value() => {
                format!("Reroll the {}", second.size())
            }
            [None, Some(_)] => format!("Reroll the {}", first.value()),
            [Some(_), None] => format!("Reroll the {}", second.value()),
            _ => "Reroll both".to_owned(),
        };
        let keeps =
            |roll: &Roll| (0..2).all(|die| kept[die].is_none_or(|face| face == roll.faces[die]));
        let mut rolls = Roll::all(roll.faces.map(Face::size), roll.modifier).filter(keeps);
        invoke(label, Invocation::Trait { kept })
            .hint(arena.explain(|| format!("Invoke a Trait: {}", listed(&stats.profile.traits))))
            .chance(arena.explain(|| odds(&mut rolls)))
    });
    let bonds =
        stats.bonds.0.iter().filter(|bond| !rolled.extra.bonded && bond.strength() > 0).map(
            |bond| {
                let (towards, strength) = (bond.towards.clone(), bond.strength());
                let mut raised =
                    std::iter::once(Roll { modifier: roll.modifier + strength, ..roll });
                invoke(format!("{towards} +{strength}"), Invocation::Bond { towards, strength })
                    .hint(arena.explain(|| format!("Invoke a Bond: {bond}")))
                    .chance(arena.explain(|| odds(&mut raised)))
            },
        );
    let mut choices: Vec<Choice<Step>> = rerolls.into_iter().chain(bonds).collect();
    // Two dice of one size that show the same number are one choice.
    if first == second {
        choices.remove(0);
    }
    choices.push(Choice::new(Role::Decline, "Keep the roll", Resolve(rolled.clone())));
    let prompt = format!("{} may spend a Fabula Point ({points} left)", arena.cast.name(who));
    Some(Flow::Ask(Decision { who: Some(who), side, prompt, choices }))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invoke {
    rolled: Rolled,
    how: Invocation,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Invocation {
    Trait { kept: [Option<Face>; 2] },
    Bond { towards: String, strength: i32 },
}

pub fn invoke(In(Invoke { mut rolled, how }): In<Invoke>, mut arena: Arena) -> Next {
    let who = rolled.check.who;
    arena.edit(who)?.fabula_points.0 -= 1;
    Some(match how {
        Invocation::Trait { kept } => {
            arena.log.tell(Event::Invoked { who, bond: None });
            Flow::to(Cast { check: rolled.check, kept, extra: rolled.extra })
        }
        Invocation::Bond { towards, strength } => {
            arena.log.tell(Event::Invoked { who, bond: Some(towards) });
            rolled.extra = Extra { bonus: rolled.extra.bonus + strength, bonded: true };
            Flow::to(Judge { rolled, thrown: Vec::new() })
        }
    })
}
