//! The GM's word in place of whatever the map has worked out.

use std::collections::BTreeSet;

use super::Desk;
use crate::{
    map::Cover,
    named::capitalised,
    rules::fogent::{edges::Reason, plan::Deed, pool::Edge},
    table::{CreatureId, Role},
};

impl Desk<'_, '_, '_> {
    /// The reasons for the edges on its roll against a target.
    fn reasons(&self, target: CreatureId) -> Option<Vec<Reason>> {
        let (there, foe) = (
            self.arena.arrival(&self.aiming_at(target), Some(target)).0,
            self.arena.combatant(target)?,
        );
        let (edges, _) = self.arena.edges(&there, &foe, Some(there.arm()?), Default::default());
        Some(edges.0.into_iter().map(|(reason, _)| reason).collect())
    }

    pub(super) fn overrules(&mut self) {
        let plan = &self.draft.plan;
        let (now, targets) = (&plan.overrules, self.candidates());
        let is_aimed = !self.draft.casual && (!targets.is_empty() || self.is_placed());
        for cover in
            [Cover::None, Cover::Half, Cover::ThreeQuarters].into_iter().filter(|_| is_aimed)
        {
            let is_on = now.cover == Some(cover);
            self.option(Role::Overrule("Target has"), cover.name(), is_on, |plan| {
                plan.overrules.cover = (!is_on).then_some(cover)
            });
        }
        for band in [Edge::Normal, Edge::Disadvantage, Edge::SuperDisadvantage]
            .into_iter()
            .filter(|_| is_aimed)
        {
            let is_on = now.band == Some(band);
            let label = if band == Edge::Normal { "In range".into() } else { capitalised(band) };
            self.option(Role::Overrule("Range"), label, is_on, |plan| {
                plan.overrules.band = (!is_on).then_some(band)
            });
        }
        for edge in Edge::ALL.into_iter().rev().filter(|edge| *edge != Edge::Normal) {
            let is_on = now.edge == edge;
            self.option(Role::Overrule("Add"), capitalised(edge), is_on, |plan| {
                plan.overrules.edge = if is_on { Edge::Normal } else { edge }
            });
        }
        if self.draft.casual {
            return;
        }
        self.option(Role::Overrule("Add"), "Off Guard", plan.distracted, |plan| {
            plan.distracted ^= true
        });
        self.option(Role::Overrule("Add"), "Moves first", now.first, |plan| {
            plan.overrules.first ^= true
        });
        if plan.deed == Deed::Hide || self.me.stats.posture.hiding {
            self.option(Role::Overrule("Add"), "Out of view", now.unwatched, |plan| {
                plan.overrules.unwatched ^= true
            });
        }
        let found = targets
            .into_iter()
            .filter(|_| plan.deed == Deed::Attack)
            .filter_map(|id| self.reasons(id))
            .flatten();
        let mut reasons: BTreeSet<Reason> = found.chain(now.ignored.iter().copied()).collect();
        reasons.retain(|reason| ![Reason::Ruling, Reason::Destiny].contains(reason));
        for reason in reasons {
            let is_on = now.ignored.contains(&reason);
            self.option(Role::Overrule("Ignore"), capitalised(reason), is_on, |plan| {
                _ = if is_on {
                    plan.overrules.ignored.remove(&reason)
                } else {
                    plan.overrules.ignored.insert(reason)
                };
            });
        }
    }
}
