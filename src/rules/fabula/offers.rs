//! The pieces that a skill's offer is made from: a question, a price, and what follows.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    arena::Arena,
    creature::{Once, Stats},
    effect::Effect,
    event::Event,
    knack::Knack,
    landing::Deliver,
    terms::Pool,
};
use crate::{
    named::{capitalised, listed},
    table::{Choice, CreatureId, Decision, Flow, Role},
};

/// Steps to run in order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sequence(pub Vec<Step>);

pub fn sequence(In(Sequence(steps)): In<Sequence>) -> Next {
    Some(Flow::Then(steps))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Propose {
    who: CreatureId,
    /// Follows the creature's name.
    prompt: String,
    options: Vec<Proposal>,
    optional: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Proposal {
    label: String,
    bill: Bill,
    steps: Vec<Step>,
}

impl Propose {
    /// A question that may be passed up.
    pub fn may(who: CreatureId, prompt: impl Into<String>) -> Self {
        Self { who, prompt: prompt.into(), options: Vec::new(), optional: true }
    }

    pub fn must(who: CreatureId, prompt: impl Into<String>) -> Self {
        Self { optional: false, ..Self::may(who, prompt) }
    }

    pub fn option(self, label: impl Into<String>, step: impl Into<Step>) -> Self {
        self.priced(label, Bill::default(), vec![step.into()])
    }

    pub fn priced(mut self, label: impl Into<String>, bill: Bill, steps: Vec<Step>) -> Self {
        self.options.push(Proposal { label: label.into(), bill, steps });
        self
    }

    /// The steps of each option.
    pub fn outcomes(&self) -> impl Iterator<Item = &[Step]> {
        self.options.iter().map(|option| &option.steps[..])
    }

    /// An option whose effect lands on the creature itself.
    pub fn gain(self, source: &str, effect: Effect) -> Self {
        let who = self.who;
        self.option(capitalised(effect.describe(false)), Deliver::own(who, source, vec![effect]))
    }
}

pub fn propose(In(Propose { who, prompt, options, optional }): In<Propose>, arena: Arena) -> Next {
    arena.stats(who).filter(|stats| stats.is_standing())?;
    let affordable = options.into_iter().filter(|option| arena.lack(who, option.bill).is_none());
    let choice = |Proposal { label, bill, mut steps }| {
        steps.insert(0, Pay { who, bill, what: None }.into());
        Choice::new(Role::Answer, bill.after(&label), Sequence(steps))
    };
    let mut choices: Vec<Choice<Step>> = affordable.map(choice).collect();
    choices.first()?;
    choices.extend(optional.then(|| Choice::empty(Role::Decline, "Let it pass")));
    let prompt = format!("{} {prompt}", arena.cast.name(who));
    Some(Flow::Ask(Decision { who: Some(who), side: arena.cast.side(who)?, prompt, choices }))
}

/// What something costs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bill {
    pub hp: i32,
    pub mp: i32,
    pub ip: i32,
    pub fabula: i32,
    pub ultima: i32,
    pub once: Option<Once>,
}

impl Bill {
    pub fn mp(mp: i32) -> Self {
        Self { mp, ..default() }
    }

    /// Deep Pockets takes one off, but never the last.
    pub fn ip(ip: i32, payer: Stats) -> Self {
        Self { ip: (ip - payer.knack(Knack::DeepPockets)).max(ip.min(1)), ..default() }
    }

    pub fn fabula(fabula: i32) -> Self {
        Self { fabula, ..default() }
    }

    pub fn ultima(ultima: i32) -> Self {
        Self { ultima, ..default() }
    }

    /// Invoking a Trait or a Bond: a Fabula Point, or a Villain's Ultima Point.
    pub fn invocation(payer: Stats) -> Self {
        if payer.is_hero() { Self::fabula(1) } else { Self::ultima(1) }
    }

    pub fn once(once: Once) -> Self {
        Self { once: Some(once), ..default() }
    }

    fn parts(self) -> [(i32, &'static str); 5] {
        [
            (self.hp, "HP"),
            (self.mp, "MP"),
            (self.ip, "IP"),
            (self.fabula, "FP"),
            (self.ultima, "UP"),
        ]
    }

    /// The label with the price after it, if there is one.
    pub fn after(self, label: &str) -> String {
        let due = self.parts().into_iter().filter(|(cost, _)| *cost > 0);
        match listed(due.map(|(cost, pool)| format!("{cost} {pool}"))) {
            price if price.is_empty() => label.to_owned(),
            price => format!("{label} · {price}"),
        }
    }

    /// What the sheet is short of, if anything. Nobody pays with a last Hit Point.
    pub fn lack(self, stats: Stats) -> Option<String> {
        if self.once.is_some_and(|once| stats.spent.0.contains(&once)) {
            return Some("Already used.".into());
        }
        let [hp, mp, ip] = Pool::ALL.map(|pool| stats.points(pool));
        if self.hp > 0 && self.hp >= hp {
            return Some(format!("Needs more than {} HP; has {hp}.", self.hp));
        }
        let means = [hp, mp, ip, stats.fabula_points.0, stats.part.ultima_points];
        let ((cost, pool), has) =
            self.parts().into_iter().zip(means).find(|(due, has)| due.0 > *has)?;
        Some(format!("Needs {cost} {pool}; has {has}."))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pay {
    pub who: CreatureId,
    pub bill: Bill,
    /// The skill to name in the log.
    pub what: Option<String>,
}

impl Pay {
    /// Only says that the skill is used.
    pub fn nothing(who: CreatureId, what: &str) -> Step {
        Self { who, bill: Bill::default(), what: Some(what.into()) }.into()
    }
}

pub fn pay(In(Pay { who, bill, what }): In<Pay>, mut arena: Arena) -> Next {
    what.into_iter().for_each(|what| arena.log.tell(Event::Used { who, what }));
    Some(Flow::Then(arena.pay(who, bill)?))
}

impl Arena<'_, '_> {
    /// Why the creature cannot pay, if it cannot.
    pub fn lack(&self, who: CreatureId, bill: Bill) -> Option<String> {
        self.lack_of(who, self.stats(who)?, bill)
    }

    /// The same, for a sheet that is to hand.
    pub fn lack_of(&self, who: CreatureId, stats: Stats, bill: Bill) -> Option<String> {
        if bill.fabula > 0 && self.is_absent(who) {
            return Some("An absent player's hero spends no Fabula Points.".into());
        }
        bill.lack(stats)
    }

    /// Returns what paying sets off.
    pub fn pay(&mut self, who: CreatureId, bill: Bill) -> Option<Vec<Step>> {
        if bill == Bill::default() {
            return Some(Vec::new());
        }
        let mut payer = self.edit(who)?;
        let take = |points: &mut i32, cost: i32| *points = (*points - cost).max(0);
        take(&mut payer.mind_points.0, bill.mp);
        take(&mut payer.inventory_points.0, bill.ip);
        take(&mut payer.fabula_points.0, bill.fabula);
        take(&mut payer.part.ultima_points, bill.ultima);
        payer.spent.0.extend(bill.once);
        self.ledger.night.fabula_spent += bill.fabula;
        self.ledger.night.ultima_spent += bill.ultima;
        let mut steps = if bill.hp > 0 { self.lose_hp(who, bill.hp)? } else { Vec::new() };
        let stats = self.stats(who)?;
        let spirit = stats.knack(Knack::IndomitableSpirit) as u16;
        if bill.fabula > 0 && spirit > 0 {
            let gains = [Pool::Hp, Pool::Mp].map(|pool| Effect::restore(pool, spirit));
            let gains = gains.into_iter().chain(stats.statuses.0.iter().copied().map(Effect::Cure));
            let question = Propose::must(who, "draws on Indomitable Spirit");
            steps.push(gains.fold(question, |q, gain| q.gain("Indomitable Spirit", gain)).into());
        }
        Some(steps)
    }
}
