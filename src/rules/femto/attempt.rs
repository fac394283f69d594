//! An action from its start to its roll.

use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    arena::Arena,
    creature::{Action, Recharge},
    event::Event,
    roll::{Grade, Roll, Terms},
    settle::Settle,
    skill::{Feat, Skill, State, Tag},
};
use crate::{
    dice::{DieSize, Face},
    table::{Choice, CreatureId, Decision, Flow, Role, RollRequest},
};

/// An action that is under way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deed {
    pub who: CreatureId,
    pub action: Action,
    pub terms: Terms,
    /// Empty if it takes no roll.
    pub faces: Vec<Face>,
    pub unseen: bool,
    pub ammo: Option<State>,
    /// Turns of recharge that were left.
    pub early: u8,
    /// By how much it won or lost a roll between players.
    pub margin: Option<i32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Begin(pub CreatureId, pub Action);

pub fn begin(In(Begin(who, mut action)): In<Begin>, mut arena: Arena) -> Next {
    let skill = action.skill.clone();
    arena.stats(who).filter(|stats| stats.is_in())?;
    if let Some(reason) = arena.hindrance(who, &skill) {
        arena.log.tell(Event::Foiled(who, format!("{} comes to nothing", skill.name)));
        arena.log.tell(Event::Narrated(reason));
        return None;
    }
    action.targets = arena.redirect(who, &action);
    if action.targets.is_empty() {
        arena.log.tell(Event::Foiled(who, format!("{} has no target", skill.name)));
        return None;
    } else if skill.is_attack()
        && let Some(steps) = arena.foiled(who)
    {
        return Some(Flow::Then(steps));
    }
    let (deed, automatic, spent) = arena.commence(who, action)?;
    let next: Step = match arena.rival(&deed).filter(|_| !automatic) {
        Some(rival) => arena.challenge(deed, rival)?.into(),
        None if automatic => Read(deed).into(),
        None => Throw(deed).into(),
    };
    Some(Flow::Then([next].into_iter().chain(spent).collect()))
}

impl Arena<'_, '_> {
    /// What has come between declaring an action and taking it. The players' actions are
    /// simultaneous, so a fall in the same turn does not stop theirs.
    fn hindrance(&self, who: CreatureId, skill: &Skill) -> Option<String> {
        let stats = self.stats(who)?;
        let is_spared = self.is_player(who) && stats.turn.stood && self.in_conflict();
        let known = self
            .find(who, |own| own.name == skill.name)
            .filter(|_| !(is_spared && stats.is_helpless()))?;
        self.unable(who, known).filter(|_| !skill.is(Tag::Salvo))
    }

    /// Fixes an action's terms and uses up whatever it draws on. Returns whether it is automatic,
    /// and the steps that follow from effects ending.
    pub fn commence(
        &mut self,
        who: CreatureId,
        mut action: Action,
    ) -> Option<(Deed, bool, Vec<Step>)> {
        let (stats, skill) = (self.stats(who)?, action.skill.clone());
        let is_tricky =
            skill.is(Tag::Tricky) || (skill.is(Tag::Normal) && stats.is(State::CustomJob));
        let ammo = [State::SilenceAmmo, State::KnockoutAmmo, State::SplitAmmo]
            .into_iter()
            .find(|ammo| is_tricky && stats.is(*ammo));
        if ammo == Some(State::SplitAmmo) {
            let others = self
                .candidates(who, &skill, &[])
                .into_iter()
                .filter(|id| !action.targets.contains(id));
            action.targets.extend(others.min_by_key(|id| !self.is_standing(*id)));
        }
        let reckoning = self.reckon(who, &action)?;
        let lent = self.find(who, |own| own.name == skill.name).and_then(|known| known.lent);
        let drawn = reckoning.sources.into_iter().chain(
            ammo.and_then(|ammo| stats.under(ammo))
                .into_iter()
                .chain(lent)
                .map(|l| l.name.as_str()),
        );
        let drawn: std::collections::BTreeSet<String> = drawn.map(Into::into).collect();
        let early = if skill.is(Tag::Early) { stats.recharge(&skill) } else { 0 };
        let (unseen, closes) =
            (stats.is(State::Hidden), skill.is_hostile() && !stats.reaches(&skill));
        let deed = Deed {
            who,
            action,
            terms: reckoning.terms,
            faces: Vec::new(),
            unseen,
            ammo,
            early,
            margin: None,
        };
        let automatic = reckoning.automatic;
        let mut spent: Vec<Step> = drawn.iter().flat_map(|name| self.use_up(who, name)).collect();
        if closes {
            spent.extend(self.end_state(who, State::Distant));
        }
        if skill.limit.is_some() {
            let used =
                self.edit(who)?.tally.into_inner().used.entry(skill.name.clone()).or_default();
            *used = used.saturating_add(1);
        }
        Some((deed, automatic, spent))
    }

    fn rolls_twice(&self, deed: &Deed) -> bool {
        self.holds(deed.who, |stats| stats.rolls_twice(&deed.action.skill))
    }

    /// The roll as it counts against each target.
    pub fn rolls(&self, deed: &Deed) -> Vec<(CreatureId, Terms, Roll)> {
        let naturals: Vec<i32> = deed.faces.iter().map(|face| face.value()).collect();
        let judge = |&on: &CreatureId| {
            let terms = self.against(deed.who, &deed.action.skill, deed.terms, on);
            let mut roll =
                if naturals.is_empty() { terms.automatic() } else { terms.best(&naturals) };
            roll.grade = match (deed.margin, deed.action.default) {
                (Some(margin), _) if margin > 0 => roll.grade.max(Grade::Success),
                (Some(_), _) => Grade::Failure,
                (None, Some(grade)) => grade,
                (None, None) if deed.action.skill.is(Tag::Unfailing) => {
                    roll.grade.max(Grade::Success)
                }
                (None, None) => roll.grade,
            };
            (on, terms, roll)
        };
        deed.action.targets.iter().map(judge).collect()
    }

    /// The best of those.
    pub fn verdict(&self, deed: &Deed) -> Option<(Terms, Roll)> {
        self.rolls(deed)
            .into_iter()
            .map(|(_, terms, roll)| (terms, roll))
            .max_by_key(|(_, roll)| (roll.grade, roll.total))
    }

    pub fn start_recharge(
        &mut self,
        who: CreatureId,
        skill: &Skill,
        turns: u8,
        waits: bool,
    ) -> Option<()> {
        let fresh = self.in_conflict();
        if turns > 0 {
            self.edit(who)?
                .recharges
                .0
                .insert(skill.name.clone(), Recharge { turns, fresh, waits });
        }
        Some(())
    }
}

/// Asks for d10s.
pub fn dice(
    who: CreatureId,
    count: usize,
    why: String,
    then: impl Fn(&[Face]) -> Step + Send + Sync + 'static,
) -> Next {
    Some(Flow::Roll(
        RollRequest { who, dice: vec![DieSize::D10; count], why },
        Box::new(move |faces| Some(then(faces))),
    ))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Throw(pub Deed);

pub fn throw(In(Throw(deed)): In<Throw>, arena: Arena) -> Next {
    let owner = arena.stats(deed.who)?.owner().filter(|_| deed.action.shared);
    if let Some(face) = owner.and_then(|owner| arena.stats(owner)?.turn.shared) {
        return Some(Flow::to(Read(Deed { faces: vec![face], ..deed })));
    }
    let skill = &deed.action.skill;
    let count = 1 + usize::from(skill.is(Tag::TwoDice) || arena.rolls_twice(&deed));
    let why = if arena.explaining.0 {
        format!("{}, {}", skill.name, deed.terms.describe())
    } else {
        String::new()
    };
    dice(deed.who, count, why, move |faces| {
        Read(Deed { faces: faces.to_vec(), ..deed.clone() }).into()
    })
}

/// Tells the table of the roll.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Read(pub Deed);

pub fn read(In(Read(deed)): In<Read>, mut arena: Arena) -> Next {
    let (who, (terms, roll)) = (deed.who, arena.verdict(&deed)?);
    if deed.faces.len() > 1 && arena.rolls_twice(&deed) && roll.grade != Grade::Fumble {
        return Some(Flow::Then(
            deed.faces
                .iter()
                .map(|face| Read(Deed { faces: vec![*face], ..deed.clone() }).into())
                .collect(),
        ));
    }
    if let Some(owner) = arena.stats(who)?.owner().filter(|_| deed.action.shared)
        && let Some(owner) = arena.edit(owner)
    {
        owner.turn.into_inner().shared = deed.faces.first().copied();
    }
    let what = arena.title(who, &deed.action);
    arena.log.tell(Event::Rolled {
        who,
        what,
        on: deed.action.targets.clone(),
        faces: deed.faces.clone(),
        terms,
        roll,
    });
    let reroll =
        (roll.grade == Grade::Failure).then(|| arena.reaction(who, Feat::Reroll)).flatten();
    Some(match reroll {
        Some(skill) => Flow::to(SecondChance { deed, skill, taken: false }),
        None => Flow::to(Settle(deed)),
    })
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SecondChance {
    deed: Deed,
    skill: Arc<Skill>,
    taken: bool,
}

pub fn offer(In(chance): In<SecondChance>, mut arena: Arena) -> Next {
    let (who, skill) = (chance.deed.who, chance.skill.clone());
    if chance.taken {
        arena.start_recharge(who, &skill, arena.stats(who)?.full_recharge(&skill), false);
        arena.edit(who)?.turn.instants = 1;
        arena.note(who, format!("uses {}", skill.name));
        let mut deed = chance.deed;
        deed.action.shared = false;
        return Some(Flow::to(Throw(deed)));
    }
    let prompt = format!("{} fails at {}", arena.cast.name(who), chance.deed.action.skill.name);
    let choices = vec![
        Choice::new(Role::Answer, &skill.name, SecondChance { taken: true, ..chance.clone() })
            .hint(&skill.text),
        Choice::new(Role::Decline, "Let it stand", Settle(chance.deed)),
    ];
    Some(Flow::Ask(Decision { who: Some(who), side: arena.serves(who)?, prompt, choices }))
}
