//! One skill check: the roll, any Destiny Points after it, and then the step that wanted it.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Sequel, Step,
    arena::Arena,
    edges::Edges,
    effect::Destiny,
    event::{self, Event, Roll},
    scores::is_physical,
    terms::Skill,
};
use crate::{
    dice::DieSize,
    table::{Choice, Counted, CreatureId, Decision, Flow, Role, RollRequest, Side},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Check {
    pub who: CreatureId,
    pub skill: Skill,
    pub why: String,
    /// Besides those that its conditions give.
    pub edges: Edges,
    /// The wins that it is hoping for.
    pub aim: Option<u8>,
    /// Reaching the aim is a success, and is told as one.
    pub judged: bool,
    pub rival: Option<CreatureId>,
    pub then: Box<Sequel>,
}

impl Check {
    pub fn new(
        who: CreatureId,
        skill: impl Into<Skill>,
        why: impl Into<String>,
        then: impl Into<Sequel>,
    ) -> Self {
        let (skill, why, then) = (skill.into(), why.into(), Box::new(then.into()));
        Self {
            who,
            skill,
            why,
            edges: Edges::default(),
            aim: None,
            judged: false,
            rival: None,
            then,
        }
    }

    pub fn hoping(self, wins: u8) -> Self {
        Self { aim: Some(wins), ..self }
    }

    pub fn needing(self, wins: u8) -> Self {
        Self { judged: true, ..self.hoping(wins) }
    }

    pub fn against(self, rival: CreatureId) -> Self {
        Self { rival: Some(rival), ..self }
    }

    pub fn with(self, edges: Edges) -> Self {
        Self { edges, ..self }
    }
}

pub fn roll(In(check): In<Check>, arena: Arena) -> Next {
    let (who, (dice, edges)) = (check.who, arena.dice_for(&check)?);
    let check = check.with(edges);
    if dice.is_empty() {
        return Some(Flow::to(Checked { check, dice, counted: Counted::Wins(0) }));
    }
    let why = if check.why.is_empty() {
        check.skill.to_string()
    } else {
        format!("{} ({})", check.skill, check.why)
    };
    let (request, wins_from) =
        (RollRequest { who, dice: dice.clone(), why }, check.edges.net().wins_from());
    let then = move |counted| Checked { check: check.clone(), dice: dice.clone(), counted }.into();
    Some(Flow::Count(request, wins_from, Box::new(then)))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Checked {
    check: Check,
    dice: Vec<DieSize>,
    counted: Counted,
}

pub fn tell(In(Checked { check, dice, counted }): In<Checked>, mut arena: Arena) -> Next {
    let size = dice.len() as u8;
    let what = if check.why.is_empty() {
        check.skill.to_string()
    } else {
        format!("{} for {}", check.skill, check.why)
    };
    let mut roll = arena.roll(check.who, what, dice, counted, check.edges.clone());
    roll.needed = check.aim.filter(|aim| check.judged && *aim > 0);
    let wins = roll.wins();
    arena.log.tell(Event::Rolled(Box::new(roll)));
    Some(Flow::to(Tempt { check, wins, size, buying: false }))
}

/// The offer of Destiny Points, made only if they can reach the aim.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tempt {
    pub check: Check,
    pub wins: u8,
    size: u8,
    buying: bool,
}

pub fn tempt(In(tempt): In<Tempt>, mut arena: Arena) -> Next {
    let Tempt { check: Check { who, aim, rival, .. }, wins, size, buying } = tempt;
    let short = aim.filter(|aim| *aim <= size).map_or(0, |aim| aim.saturating_sub(wins));
    let going_on = |wins| tempt.check.then.clone().after(wins);
    if short == 0 || !arena.can_buy_wins(who, rival, short) {
        return Some(Flow::to(going_on(wins)));
    }
    if buying {
        (0..short).for_each(|_| _ = arena.spend_destiny(who));
        return Some(Flow::to(going_on(wins + short)));
    }
    let label = format!("Spend {short} Destiny for {}", event::wins(wins + short));
    arena.offer(
        who,
        vec![Choice::new(Role::Answer, label, Tempt { buying: true, ..tempt.clone() })],
        going_on(wins),
    )
}

impl Arena<'_, '_> {
    /// The dice of a check, and all of its edges.
    pub fn dice_for(&self, check: &Check) -> Option<(Vec<DieSize>, Edges)> {
        let Check { who, skill, rival, .. } = check;
        let (stats, mut edges) = (self.stats(*who)?, check.edges.clone());
        let fails = stats.is_incapacitated() && is_physical(self.governing(stats, skill));
        edges.0.extend(self.hindrances(*who, skill, *rival).0);
        Some((if fails { Vec::new() } else { self.pool(*who, skill)?.dice() }, edges))
    }

    /// In a fight only the party's dice are thrown, so that a crowd of foes does not hold it up.
    pub fn roll(
        &self,
        who: CreatureId,
        what: String,
        dice: Vec<DieSize>,
        counted: Counted,
        edges: Edges,
    ) -> Roll {
        let thrown = !self.in_conflict() || self.cast.side(who) == Some(Side::Party);
        Roll { who, what, dice, counted, edges, needed: None, thrown, secret: self.is_lurking(who) }
    }

    /// A foe that the players have lost track of.
    pub fn is_lurking(&self, who: CreatureId) -> bool {
        self.cast.side(who) == Some(Side::Foes) && self.stats(who).is_some_and(|s| s.posture.hiding)
    }

    pub fn can_buy_wins(&self, who: CreatureId, rival: Option<CreatureId>, wins: u8) -> bool {
        let resists = rival.and_then(|id| self.stats(id)).is_some_and(|rival| {
            rival.has_destiny(Destiny::Resistance) || rival.has_destiny(Destiny::Immunity)
        });
        !resists && self.stats(who).is_some_and(|stats| stats.points.destiny >= wins)
    }

    pub fn spend_destiny(&mut self, who: CreatureId) -> Option<()> {
        let left = self.stats(who)?.points.destiny.checked_sub(1)?;
        self.edit(who)?.points.destiny = left;
        self.log.tell(Event::Destiny { who, gained: false, left });
        Some(())
    }

    pub fn ask(&self, who: CreatureId, prompt: String, choices: Vec<Choice<Step>>) -> Next {
        Some(Flow::Ask(Decision {
            who: Some(who),
            side: self.cast.allegiance(who)?,
            prompt,
            choices,
        }))
    }

    /// An optional decision.
    pub fn offer(
        &self,
        who: CreatureId,
        mut choices: Vec<Choice<Step>>,
        otherwise: impl Into<Step>,
    ) -> Next {
        choices.push(Choice::new(Role::Decline, "Go on", otherwise));
        self.ask(who, format!("{} may:", self.cast.name(who)), choices)
    }
}
