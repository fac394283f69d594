//! Stealth against Perception.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Sequel,
    action::Act,
    arena::Arena,
    check::Check,
    edges::{Edges, Reason},
    effect::{Destiny, Effect},
    event::{Event, Verdict},
    plan::{Course, Deed},
    survey::{Combatant, Seen},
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
    fn watcher(&self, me: &Combatant) -> Option<CreatureId> {
        self.foes_of(me.id).filter_map(|id| self.combatant(id)).find_map(|foe| {
            let cover = || self.cover(foe.stand, me.stand, [foe.id, me.id]).0;
            let is_plain = cover() == Cover::None && self.sees(&foe, me) == Seen::Clearly;
            is_plain.then_some(foe.id)
        })
    }

    /// Why it cannot hide where it stands, unless the GM says that it can.
    pub fn exposed(&self, me: &Combatant) -> Option<String> {
        let watcher = self.watcher(me).filter(|_| !me.plan.overrules.unwatched)?;
        Some(format!("{} has a clear view", self.cast.name(watcher)))
    }

    /// The foe that is hardest to hide from.
    pub fn keenest_foe(&self, who: CreatureId) -> Option<Combatant<'_>> {
        let foes = self.foes_of(who).filter_map(|id| self.combatant(id));
        foes.max_by_key(|foe| foe.stats.core(CoreSkill::Perception).size())
    }

    pub fn nearest_hider(&self, me: &Combatant) -> Option<Combatant<'_>> {
        let foes = self.foes_of(me.id).filter_map(|id| self.combatant(id));
        foes.filter(|foe| foe.stats.posture.hiding)
            .min_by_key(|foe| foe.stand.at.distance(me.stand.at) as u32)
    }

    /// Perception, by sight if that serves and otherwise by ear.
    pub fn looking(&self, me: &Combatant, foe: &Combatant, then: impl Into<Sequel>) -> Check {
        let (mut edges, seen) = (Edges::default(), self.sees(me, foe));
        let is_deaf = me.stats.is(Condition::Deafened);
        let is_keen = Sense::ALL.into_iter().any(|sense| {
            let serves = (sense != Sense::Sight || seen != Seen::Not)
                && (sense != Sense::Hearing || !is_deaf);
            serves && me.stats.has_effect(&Effect::Keen(sense))
        });
        edges.hinders(Reason::Dim, seen != Seen::Clearly);
        edges.hinders(Reason::Deafened, is_deaf && seen == Seen::Not);
        edges.helps(Reason::Keen, is_keen);
        edges.add(Reason::Ruling, me.plan.overrules.edge);
        Check::new(me.id, CoreSkill::Perception, "", then).with(edges).against(foe.id)
    }

    pub fn sneaking(&self, me: &Combatant, foe: &Combatant, then: impl Into<Sequel>) -> Check {
        let mut edges = Edges::default();
        let is_fated = me.plan.destiny && me.plan.deed == Deed::Hide;
        edges.helps(Reason::Destiny, is_fated && !foe.stats.has_destiny(Destiny::Immunity));
        edges.add(Reason::Ruling, me.plan.overrules.edge);
        Check::new(me.id, CoreSkill::Stealth, "", then).with(edges).against(foe.id)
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
    let (who, me) = (hide.who, arena.combatant(hide.who)?);
    match hide.wins[..] {
        [] => {
            arena.fighting_for(who).filter(|_| !me.stats.posture.hiding)?;
            if let Some(why) = arena.exposed(&me) {
                arena.log.tell(Event::Thwarted(who, "hiding".into(), why));
                return None;
            }
            let foe = arena.keenest_foe(who)?;
            let check = arena.looking(&foe, &me, Hide { watcher: Some(foe.id), ..hide });
            arena.log.tell(Event::Uses { who, what: "Stealth".into(), on: vec![check.who] });
            Some(Flow::to(check))
        }
        [theirs] => {
            let foe = arena.combatant(hide.watcher?)?;
            Some(Flow::to(arena.sneaking(&me, &foe, hide).hoping(theirs + 1)))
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
    let (who, me) = (search.who, arena.combatant(search.who)?);
    match search.wins[..] {
        [] => {
            let foe = arena.fighting_for(who).and(arena.nearest_hider(&me))?;
            let check = arena.sneaking(&foe, &me, Search { sought: Some(foe.id), ..search });
            arena.log.tell(Event::Uses { who, what: "Perception".into(), on: Vec::new() });
            Some(Flow::to(check))
        }
        [theirs] => {
            let foe = arena.combatant(search.sought?)?;
            Some(Flow::to(arena.looking(&me, &foe, search).hoping(theirs + 1)))
        }
        [theirs, own, ..] => {
            let sought = search.sought.filter(|_| arena.contest(own, theirs))?;
            arena.conceal(sought, false);
            let plan = arena.edit(who)?.intent.into_inner().plan.as_mut()?;
            (plan.deed, plan.targets, plan.course) = (Deed::Attack, vec![sought], Course::Close);
            Some(Flow::to(Act(who)))
        }
    }
}
