//! Declaring: an action is drafted in a menu, and then waits for everybody else's.

mod menu;

use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    arena::Arena,
    attempt::Begin,
    creature::{Action, Nature},
    event::Event,
    repertoire::Slot,
    skill::{Aim, Skill, Tag},
};
use crate::table::{CreatureId, Decision, Flow, Unattended};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Declare {
    who: CreatureId,
    action: Option<Action>,
    /// The GM's changes to the DC and to the roll.
    harder: i8,
    bonus: i8,
    /// The order is for this one, and not for all of its kind.
    alone: bool,
    /// It takes no part of a turn, and is rolled at once.
    casual: bool,
}

impl Declare {
    pub(super) fn new(who: CreatureId) -> Self {
        Self { who, action: None, harder: 0, bonus: 0, alone: false, casual: false }
    }

    pub(super) fn is_casual(&self) -> bool {
        self.casual
    }

    #[cfg(test)]
    pub(super) fn action(&self) -> Option<&Action> {
        self.action.as_ref()
    }

    /// Uses a skill outside combat.
    pub fn casual(who: CreatureId, skill: Arc<Skill>) -> Self {
        Self {
            action: Some(Action { count: 1, ..Action::with(skill) }),
            casual: true,
            ..Self::new(who)
        }
    }

    /// A roll for anything at all, such as "Climbing". Skills and talents find it by that name.
    pub fn check(who: CreatureId, name: &str) -> Self {
        let is_verbal = ["persuasion", "intimidation", "deception"]
            .contains(&crate::content::key(name).as_str());
        let tags = [Tag::Narrative, Tag::Basic]
            .into_iter()
            .chain(is_verbal.then_some(Tag::Verbal))
            .collect();
        Self::casual(who, Arc::new(Skill { tags, ..Skill::with(name.trim().into()) }))
    }
}

pub fn declare(In(draft): In<Declare>, arena: Arena, unattended: Res<Unattended>) -> Next {
    let (who, side) = (draft.who, arena.serves(draft.who)?);
    let is_check = draft
        .action
        .as_ref()
        .is_some_and(|action| action.skill.is(Tag::Basic) && action.skill.is(Tag::Narrative));
    (if draft.casual { is_check || !arena.in_conflict() } else { arena.is_declaring(who) })
        .then_some(())?;
    if unattended.covers(side) && !draft.casual {
        return Some(Flow::Ask(Decision {
            who: Some(who),
            side,
            prompt: default(),
            choices: default(),
        }));
    }
    let (name, more) = (arena.cast.name(who), arena.band(&draft).len().saturating_sub(1));
    let name = if more > 0 { format!("{name} and {more} more") } else { name.to_string() };
    let prompt = match &draft.action {
        Some(action) => format!("{name}: {}", action.skill.name),
        None if arena.stats(who)?.turn.normals > 0 => format!("{name}: anything else?"),
        None => format!("{name} {}", if more > 0 { "declare" } else { "declares" }),
    };
    Some(Flow::Ask(Decision {
        who: Some(who),
        side,
        prompt,
        choices: menu::choices(&arena, &draft)?,
    }))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Commit {
    Draft(Declare),
    /// These have no more to declare.
    Done(Vec<CreatureId>),
    Usual(Vec<CreatureId>),
    /// Whether one roll stands for all the minions of this minion's owner.
    Together(Declare, bool),
}

pub fn commit(In(commit): In<Commit>, mut arena: Arena) -> Next {
    let mut steps = Vec::new();
    match commit {
        Commit::Draft(draft) => {
            let action =
                Action { harder: draft.harder, bonus: draft.bonus, ..draft.action.clone()? };
            if draft.casual {
                return Some(Flow::to(Begin(draft.who, action)));
            }
            for who in arena.band(&draft) {
                steps.extend(arena.enter(who, action.clone()).unwrap_or_default());
            }
            steps.push(Resume(Declare { alone: draft.alone, ..Declare::new(draft.who) }).into());
        }
        Commit::Done(all) => all
            .into_iter()
            .for_each(|who| _ = arena.edit(who).map(|mut it| it.turn.declared = true)),
        Commit::Usual(all) => steps.extend(all.into_iter().flat_map(|who| arena.do_the_usual(who))),
        Commit::Together(draft, together) => {
            let owner = arena.stats(draft.who)?.owner()?;
            arena.edit(owner)?.tally.together = together;
            steps.push(draft.into());
        }
    }
    Some(Flow::Then(steps))
}

/// Stays with a creature until it has no more to declare.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Resume(Declare);

pub fn resume(In(Resume(draft)): In<Resume>, arena: Arena) -> Next {
    arena.has_more_to_say(draft.who).then(|| Flow::to(draft))
}

impl Arena<'_, '_> {
    /// Whether there is anything left for it to declare.
    pub fn has_more_to_say(&self, who: CreatureId) -> bool {
        self.known(who).into_iter().any(|known| {
            known.skill.is_usable()
                && self.slot(who, known.skill, None).is_ok()
                && self.useless(who, known).is_none()
        })
    }

    /// Those of its kind, and in its state, that have yet to declare.
    fn alike(&self, who: CreatureId) -> Vec<CreatureId> {
        let likeness = |id| {
            let it = self.stats(id).filter(|it| it.profile.nature != Nature::Hero)?;
            Some((
                &it.profile.design.name,
                it.profile.nature,
                it.fate,
                (it.turn.normals, it.turn.instants),
                self.serves(id),
            ))
        };
        let own = likeness(who);
        self.fighting()
            .filter(|id| {
                *id == who || (own.is_some() && self.is_declaring(*id) && likeness(*id) == own)
            })
            .collect()
    }

    /// The step that declares an action for this one alone.
    pub fn committed(&self, who: CreatureId, action: Action) -> Commit {
        let alone = self.alike(who).len() > 1;
        Commit::Draft(Declare { action: Some(action), alone, ..Declare::new(who) })
    }

    fn band(&self, draft: &Declare) -> Vec<CreatureId> {
        if draft.alone || draft.casual { vec![draft.who] } else { self.alike(draft.who) }
    }

    /// Books an action, if it is open to this creature. An instant one that takes no roll happens at
    /// once, so that the rest of the turn can build on it.
    pub fn enter(&mut self, who: CreatureId, mut action: Action) -> Option<Vec<Step>> {
        let (skill, target) = (action.skill.clone(), action.targets.first().copied());
        self.unable(who, self.find(who, |own| own.name == skill.name)?).is_none().then_some(())?;
        let (slot, stats) = (self.slot(who, &skill, target).ok()?, self.stats(who)?);
        let closes = skill.is_hostile() && !stats.reaches(&skill);
        action.instant = slot != Slot::Normal;
        action.shared =
            stats.owner().is_some_and(|owner| self.holds(owner, |it| it.tally.together));
        let quickener = stats
            .quickener(&skill, target)
            .filter(|_| slot == Slot::Quickened)
            .map(|lasting| lasting.name.clone());
        let mut steps = quickener.map_or_else(Vec::new, |name| self.use_up(who, &name));
        let turn = self.edit(who)?.turn.into_inner();
        turn.closes |= closes;
        *match slot {
            Slot::Normal => &mut turn.normals,
            Slot::Instant | Slot::Quickened => &mut turn.instants,
            Slot::Free => &mut turn.free,
        } += 1;
        if matches!(slot, Slot::Instant | Slot::Free) && skill.is(Tag::Automatic) {
            steps.push(Begin(who, action).into());
            return Some(steps);
        }
        // Each attack of a salvo is an action of its own, and must not count as the whole again.
        let (times, count) =
            if skill.is(Tag::Salvo) { (action.count, 1) } else { (1, action.count) };
        turn.actions.extend(vec![Action { count, ..action.clone() }; times.into()]);
        let title = self.title(who, &action);
        self.log.tell(Event::Declared(who, title));
        Some(steps)
    }

    /// The label of the option that an action has chosen.
    pub fn option(&self, who: CreatureId, action: &Action) -> Option<String> {
        self.compendium.options(self.stats(who)?, &action.skill).into_iter().nth(action.option)
    }

    /// "Trick Ammo (Split)" or "Storm Bolt ×3".
    pub fn title(&self, who: CreatureId, action: &Action) -> String {
        let name = &action.skill.name;
        match self.option(who, action) {
            Some(option) if option != *name => format!("{name} ({option})"),
            None if action.skill.is(Tag::Volley) && action.count > 1 => {
                format!("{name} ×{}", action.count)
            }
            _ => name.clone(),
        }
    }

    /// A new draft of a skill. One that takes whoever is near starts with all of them.
    fn draft(&self, who: CreatureId, skill: &Arc<Skill>) -> Action {
        let targets =
            if skill.aim == Aim::Nearby { self.candidates(who, skill, &[]) } else { Vec::new() };
        Action { targets, count: 1, ..Action::with(skill.clone()) }
    }
}
