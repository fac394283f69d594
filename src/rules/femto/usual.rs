//! What an enemy does when the GM leaves it to the program.

use super::{
    Step,
    arena::{Arena, Method},
    creature::Action,
    repertoire::Known,
    skill::{Aim, Need, Outcome, Skill, Tag},
};
use crate::table::CreatureId;

/// A normal action, a second one under Haste, and an instant one.
const MOST_ACTIONS: usize = 3;

impl Arena<'_, '_> {
    /// Declares whatever it has yet to, and ends its declaration.
    pub fn do_the_usual(&mut self, who: CreatureId) -> Vec<Step> {
        let mut steps = Vec::new();
        for _ in 0..MOST_ACTIONS {
            let Some(action) = self.usual_action(who) else { break };
            steps.extend(self.enter(who, action).unwrap_or_default());
        }
        if let Some(mut it) = self.edit(who) {
            it.turn.declared = true;
        }
        steps
    }

    /// It gets up if it must; else it uses a skill that is ready, attacks, or helps a friend up.
    fn usual_action(&mut self, who: CreatureId) -> Option<Action> {
        let only_recovers = self.is_gms(who) && self.ledger.method == Method::Counterattacks;
        let rank = |skill: &Skill| match () {
            () if skill.needs == Some(Need::Helpless) => Some(0),
            () if only_recovers
                || skill.is(Tag::Narrative)
                || skill.is(Tag::Free)
                || !skill.is_usable() =>
            {
                None
            }
            () if !skill.is(Tag::Basic) => Some(1),
            () if skill.is(Tag::Twice) => Some(2),
            () if skill.is(Tag::Normal) => Some(3),
            () => (skill.aim == Aim::FallenAlly).then_some(4),
        };
        let is_ready = |known: &Known| {
            self.barred(who, *known).is_none()
                && self.holds(who, |it| it.recharge(known.skill) == 0)
        };
        let mut ready: Vec<_> = self
            .known(who)
            .into_iter()
            .filter(|k| rank(k.skill).is_some() && is_ready(k))
            .map(|k| k.skill.clone())
            .collect();
        ready.sort_by_key(|skill| rank(skill));
        ready.into_iter().find_map(|skill| {
            Some(Action {
                targets: self.usual_targets(who, &skill)?,
                count: 1,
                ..Action::with(skill)
            })
        })
    }

    /// `None` if the skill would be wasted.
    fn usual_targets(&mut self, who: CreatureId, skill: &Skill) -> Option<Vec<CreatureId>> {
        let outcomes = skill.outcomes();
        let heals = outcomes
            .iter()
            .any(|it| matches!(it, Outcome::Heal | Outcome::HealHits(_) | Outcome::HealWounds(_)));
        let mut open = self.candidates(who, skill, &[]);
        if skill.is_hostile() {
            let any_stands = open.iter().any(|id| self.is_standing(*id));
            open.retain(|id| self.is_standing(*id) || !any_stands);
        } else if heals {
            open.retain(|id| self.holds(*id, |it| 2 * it.hits.0 <= it.most_hits()));
        } else if self.lasts(who, skill.family()) {
            return None;
        }
        let first = *self.luck.0.pick(&open)?;
        Some(match skill.aim.picks() {
            None => Vec::new(),
            Some((2, _)) => {
                let marks = self.candidates(who, skill, &[first]);
                vec![first, *self.luck.0.pick(&marks)?]
            }
            Some((_, most)) => [first]
                .into_iter()
                .chain(open.into_iter().filter(|id| *id != first))
                .take(most)
                .collect(),
        })
    }
}
