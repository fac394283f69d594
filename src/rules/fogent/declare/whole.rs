//! A whole declaration at once, held to the same bars as the menus that lead to it.

use std::borrow::Cow;

use super::{Commit, Declare, Desk};
use crate::{
    rules::fogent::{
        arena::Arena,
        arms::ArmName,
        plan::{Course, Deed, Plan, Tactic},
    },
    table::CreatureId,
};

impl Arena<'_, '_> {
    /// Asks a question of the menu that has this plan for its draft.
    fn at_desk(&self, draft: &Declare, ask: impl FnOnce(&Desk) -> bool) -> bool {
        let Some(me) = self.following(draft.who, &draft.plan) else { return false };
        let arm = draft.plan.arm.as_ref().and_then(|name| me.stats.arm(name, Some(me.stand.at)));
        ask(&Desk { arena: self, draft, me, arm, band: Vec::new(), choices: Vec::new() })
    }

    pub fn may_try(&self, who: CreatureId, plan: &Plan, tactic: Tactic) -> bool {
        self.at_desk(&Declare::new(who, plan.clone()), |desk| desk.is_open(tactic))
    }
}

impl Desk<'_, '_, '_> {
    fn allows(&self) -> bool {
        let (plan, known) = (&self.draft.plan, self.known());
        let is_aimed_well = || {
            let (candidates, most) = (self.candidates(), self.most_targets());
            plan.targets.len() <= most && plan.targets.iter().all(|id| candidates.contains(id))
        };
        let is_paid_for = known.is_some_and(|it| {
            self.arena.cannot_pay(self.draft.who, it).is_none() && !it.spell.ritual
        });
        let is_ready = self.arm.is_some_and(|arm| arm.unloaded() == 0);
        (plan.targets.is_empty() || is_aimed_well())
            && (!plan.deed.casts() || is_paid_for)
            && (plan.deed != Deed::Attack || is_ready)
            && (plan.course != Course::Still || self.arm.is_some_and(|arm| arm.is_ranged()))
            && plan.tactics.iter().all(|tactic| self.is_open(*tactic))
    }
}

impl Declare {
    /// The menu as it first opened; `None` outside a fight.
    pub fn afresh(&self, arena: &Arena) -> Option<Cow<'_, Self>> {
        let fresh = || Cow::Owned(Self::opening(arena, self.who));
        (!self.casual).then(|| if self.touched { fresh() } else { Cow::Borrowed(self) })
    }

    pub fn arm(&self) -> Option<&ArmName> {
        self.plan.arm.as_ref()
    }

    /// The step in which the menus end for this plan, given to this creature alone.
    pub fn whole(&self, arena: &Arena, plan: &Plan) -> Option<Commit> {
        let is_fellow =
            |id| id != self.who && arena.are_alike(self.who, id) && arena.is_declaring(id);
        let draft = Self {
            touched: true,
            settled: true,
            alone: arena.cast.everyone().any(is_fellow),
            several: plan.targets.len() > 1,
            ..Self::new(self.who, plan.clone())
        };
        arena.at_desk(&draft, |desk| desk.allows()).then_some(Commit::Draft(draft.into()))
    }
}
