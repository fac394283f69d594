//! Stealth against Perception.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next,
    action::Act,
    arena::Arena,
    check::Check,
    edges::{Edges, Reason},
    effect::Effect,
    event::{Event, Verdict},
    plan::{Course, Deed},
    survey::Seen,
    terms::{Condition, CoreSkill, Sense},
};
use crate::{
    map::Cover,
    table::{CreatureId, Flow},
};

impl Arena<'_, '_> {
    pub fn conceal(&mut self, who: CreatureId, hiding: bool) -> Option<()> {
        let before = std::mem::replace(&mut self.edit(who)?.posture.hiding, hiding);
        (before != hiding).then(|| self.log.tell(Event::Hid(who, hiding)))
    }

    /// A foe that has it in plain view, with no cover and in good light.
    pub fn watcher(&self, who: CreatureId) -> Option<CreatureId> {
        let me = self.combatant(who)?;
        self.foes_of(who).filter_map(|id| self.combatant(id)).find_map(|foe| {
            let is_plain = self.cover(foe.stand, me.stand, [foe.id, who]).0 == Cover::None
                && self.sees(&foe, &me) == Seen::Clearly;
            is_plain.then_some(foe.id)
        })
    }

    /// Perception, by sight if that serves and otherwise by ear.
    fn looking(
        &self,
        seeker: CreatureId,
        hider: CreatureId,
        then: impl Into<super::Sequel>,
    ) -> Option<Check> {
        let (me, foe) = (self.combatant(seeker)?, self.combatant(hider)?);
        let (mut edges, seen) = (Edges::default(), self.sees(&me, &foe));
        let is_deaf = me.stats.is(Condition::Deafened);
        let is_keen = Sense::ALL.into_iter().any(|sense| {
            let serves = (sense != Sense::Sight || seen != Seen::Not)
                && (sense != Sense::Hearing || !is_deaf);
            serves && me.stats.has_effect(&Effect::Keen(sense))
        });
        edges.hinders(Reason::Dim, seen != Seen::Clearly);
        edges.hinders(Reason::Deafened, is_deaf && seen == Seen::Not);
        edges.helps(Reason::Keen, is_keen);
        Some(Check::new(seeker, CoreSkill::Perception, "", then).with(edges).against(hider))
    }

    fn contest(&mut self, own: u8, theirs: u8) -> bool {
        let verdict = match own.cmp(&theirs) {
            std::cmp::Ordering::Greater => Verdict::Success,
            std::cmp::Ordering::Equal => Verdict::Stalemate,
            std::cmp::Ordering::Less => Verdict::Failure,
        };
        self.log.tell(Event::Judged(verdict, own, theirs));
        own > theirs
    }
}

/// A tie leaves things as they were, here and in a search.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hide {
    pub who: CreatureId,
    pub watcher: Option<CreatureId>,
    pub wins: Vec<u8>,
}

pub fn hide(In(hide): In<Hide>, mut arena: Arena) -> Next {
    let who = hide.who;
    match hide.wins[..] {
        [] => {
            arena.fighting_for(who).and(arena.stats(who)).filter(|stats| !stats.posture.hiding)?;
            if let Some(watcher) = arena.watcher(who) {
                let why = format!("{} has a clear view", arena.cast.name(watcher));
                arena.log.tell(Event::Thwarted(who, "hiding".into(), why));
                return None;
            }
            let keenness = |id: &CreatureId| {
                arena.stats(*id).map(|stats| stats.core(CoreSkill::Perception).size())
            };
            let watcher = arena.foes_of(who).max_by_key(keenness)?;
            arena.log.tell(Event::Uses { who, what: "Stealth".into(), on: vec![watcher] });
            Some(Flow::to(arena.looking(watcher, who, Hide { watcher: Some(watcher), ..hide })?))
        }
        [theirs] => {
            let watcher = hide.watcher?;
            Some(Flow::to(
                Check::new(who, CoreSkill::Stealth, "", hide).hoping(theirs + 1).against(watcher),
            ))
        }
        [theirs, own, ..] => arena.contest(own, theirs).then(|| arena.conceal(who, true)).and(None),
    }
}

/// For the nearest foe that is hiding. If it is found, it is attacked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Search {
    pub who: CreatureId,
    pub sought: Option<CreatureId>,
    pub wins: Vec<u8>,
}

pub fn search(In(search): In<Search>, mut arena: Arena) -> Next {
    let who = search.who;
    match search.wins[..] {
        [] => {
            let from = arena.fighting_for(who).and(arena.stage.position(who))?;
            let hiders =
                arena.foes_of(who).filter(|id| arena.stats(*id).is_some_and(|s| s.posture.hiding));
            let sought = hiders
                .min_by_key(|id| arena.stage.position(*id).map(|at| at.distance(from) as u32))?;
            arena.log.tell(Event::Uses { who, what: "Perception".into(), on: Vec::new() });
            let again = Search { sought: Some(sought), ..search };
            Some(Flow::to(Check::new(sought, CoreSkill::Stealth, "", again).against(who)))
        }
        [theirs] => Some(Flow::to(arena.looking(who, search.sought?, search)?.hoping(theirs + 1))),
        [theirs, own, ..] => {
            let sought = search.sought.filter(|_| arena.contest(own, theirs))?;
            arena.conceal(sought, false);
            let plan = arena.edit(who)?.intent.into_inner().plan.as_mut()?;
            (plan.deed, plan.targets, plan.course) = (Deed::Attack, vec![sought], Course::Close);
            Some(Flow::to(Act(who)))
        }
    }
}
