//! Checks that the GM calls for: alone, against a rival, open, or as a group.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    arena::Arena,
    creature::Once,
    event::{Act, Event},
    offers::{Bill, Propose},
    outcome::{Goal, Opposition},
    rolling::{Check, Purpose},
    terms::{Attribute, Formula, Switch},
};
use crate::table::{ClockKind, CreatureId, Flow, Side};

/// The checks that come up most, each with its usual Attributes.
pub const COMMON_CHECKS: [(&str, Formula); 12] = {
    use Attribute::{Dex, Ins, Mig, Wlp};
    [
        ("Sneak", [Dex, Dex]),
        ("Dodge a trap", [Dex, Ins]),
        ("Anticipate", [Dex, Ins]),
        ("Craft or repair", [Dex, Ins]),
        ("Perform", [Dex, Wlp]),
        ("Examine", [Ins, Ins]),
        ("Recall", [Ins, Ins]),
        ("Ask around", [Ins, Wlp]),
        ("Persuade", [Ins, Wlp]),
        ("Heave", [Mig, Mig]),
        ("Endure", [Mig, Wlp]),
        ("Intimidate", [Mig, Wlp]),
    ]
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    pub name: String,
    pub who: CreatureId,
    pub supporters: Vec<CreatureId>,
    pub formula: Formula,
    pub modifier: i32,
    pub opposition: Opposition,
    pub goal: Goal,
}

/// The player has a say first, under the optional rules that give one.
pub fn call(In(trial): In<Trial>, mut arena: Arena) -> Next {
    let Trial { name, who, supporters, formula, modifier, opposition, mut goal } = trial;
    // In a conflict, a hero's check against a threat holds it back.
    let threat = goal
        .clock
        .and_then(|id| arena.clocks.get(id))
        .is_some_and(|clock| clock.kind == ClockKind::Threat);
    goal.erase |= threat && arena.in_conflict() && arena.cast.side(who) == Some(Side::Party);
    let purpose = Purpose::Objective { goal, opposition };
    let check = |formula| Check { who, formula, modifier, purpose: purpose.clone() };
    let roll = |formula| Step::from(GroupCheck::new(check(formula), supporters.clone()));
    arena.log.tell(Event::Acted { who, act: Act::Check(name, formula), targets: Vec::new() });
    let hero = arena.stats(who)?.is_hero();
    let shared = hero && arena.uses(Switch::SharedAttributes);
    let may_fail = arena.may_fail_on_purpose(who);
    if !shared && !may_fail {
        return Some(Flow::to(roll(formula)));
    }
    let seconds = Attribute::ALL.into_iter().filter(|second| shared || *second == formula[1]);
    let option = |q: Propose, second| {
        q.option(format!("Roll {} + {second}", formula[0]), roll([formula[0], second]))
    };
    let question = seconds.fold(Propose::must(who, "makes the check"), option);
    let fail = vec![Forfeit(check(formula)).into()];
    Some(Flow::to(if may_fail {
        question.priced("Fail on purpose", Bill::default(), fail)
    } else {
        question
    }))
}

impl Arena<'_, '_> {
    pub fn may_fail_on_purpose(&self, who: CreatureId) -> bool {
        let fresh = self
            .stats(who)
            .is_some_and(|s| s.is_hero() && !s.spent.0.contains(&Once::FailOnPurpose));
        fresh && self.uses(Switch::InvokingToFail)
    }
}

/// A check that is failed on purpose, with a Result of 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Forfeit(pub Check);

pub fn forfeit(In(Forfeit(check)): In<Forfeit>, mut arena: Arena) -> Next {
    let who = check.who;
    arena.edit(who)?.spent.0.insert(Once::FailOnPurpose);
    arena.log.tell(Event::Forfeited(who));
    arena.gain_fabula_points(who, 1);
    if let Purpose::Objective { goal, opposition } = check.purpose {
        arena.move_clock(goal, false, -opposition.difficulty());
    }
    None
}

/// The supporters roll one by one, and then the leader.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GroupCheck {
    lead: Box<Check>,
    waiting: Vec<CreatureId>,
    pub succeeded: Vec<CreatureId>,
    begun: bool,
}

impl GroupCheck {
    pub fn new(lead: Check, waiting: Vec<CreatureId>) -> Self {
        Self { lead: Box::new(lead), waiting, succeeded: Vec::new(), begun: false }
    }
}

pub fn group_check(In(mut group): In<GroupCheck>, mut arena: Arena) -> Next {
    group.waiting.retain(|id| *id != group.lead.who && arena.fighting_for(*id).is_some());
    let (formula, initiative) =
        (group.lead.formula, matches!(group.lead.purpose, Purpose::Initiative { .. }));
    let (mut check, act) = if group.waiting.is_empty() {
        group.lead.modifier += arena.support(group.lead.who, &group.succeeded);
        let act = if initiative { Some(Act::Initiative) } else { group.begun.then_some(Act::Lead) };
        (*group.lead, act)
    } else {
        let who = group.waiting.remove(0);
        let purpose = Purpose::Support(GroupCheck { begun: true, ..group });
        (Check { who, formula, modifier: 0, purpose }, Some(Act::Support))
    };
    let who = check.who;
    if initiative {
        check.modifier += arena.stats(who)?.initiative().0;
    }
    act.into_iter().for_each(|act| arena.log.tell(Event::Acted { who, act, targets: Vec::new() }));
    Some(Flow::to(check.or_rivals()))
}
