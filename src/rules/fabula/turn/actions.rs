//! The nine things that a turn can be spent on.

use std::mem::discriminant;

use super::{
    Perform, Plan, Planner,
    plan::{Deed, List},
};
use crate::{
    rules::fabula::{
        Step,
        check::NORMAL,
        outcome::{Goal, Opposition},
        terms::{Attribute, Status},
    },
    table::{Choice, ClockId, ClockKind, Icon, Role, Side},
};

impl Planner<'_, '_, '_> {
    pub(super) fn actions(&self) -> Vec<Choice<Step>> {
        use Attribute::{Dex, Ins};
        let armed = self.stats.weapons().next().map(|_| Deed::Attack { weapon: 0 });
        let gear = self.stats.gear;
        let equipment = (!gear.carried.is_empty()).then_some(Deed::Equipment(gear.hands));
        let unfilled = self.arena.clocks.iter().find(|(_, clock)| clock.filled < clock.sections);
        let objective = Deed::Objective {
            formula: [Dex, Ins],
            goal: self.goal(unfilled.map(|(id, _)| id)),
            opposition: Opposition::Difficulty(NORMAL),
        };
        let hinder = Deed::Hinder { formula: [Dex, Ins], status: Status::Dazed };
        let other = Perform(Plan { deed: Some(Deed::Other), ..Plan::new(self.plan.actor) });
        vec![
            self.action(Icon::Sword, "Attack", armed.ok_or("Has no weapon."))
                .hint("Strike with a weapon"),
            self.action(Icon::Sparkles, "Spell", self.first(List::Spells)).hint("Cast a spell"),
            self.action(Icon::Shield, "Guard", Ok(Deed::Guard))
                .hint("Resist all damage until the next turn, and cover an ally from melee"),
            self.action(Icon::Flask, "Item", self.first(List::Items))
                .hint("Spend Inventory Points"),
            self.action(Icon::Hand, "Hinder", Ok(hinder))
                .hint("Inflict a status with a check against 10"),
            self.action(Icon::Lens, "Study", Ok(Deed::Study { formula: [Ins, Ins] }))
                .hint("Learn about a creature"),
            self.action(Icon::Clock, "Objective", Ok(objective))
                .hint("Work towards a goal, or move a clock"),
            self.action(Icon::Backpack, "Equip", equipment.ok_or("Carries no equipment."))
                .hint("Change what is in each hand"),
            Choice::new(Role::Action(Icon::Dots), "Other", other)
                .hint("Spend the turn on something else"),
        ]
    }

    /// Heroes fill goals and hold back threats; their foes do the opposite.
    pub(super) fn goal(&self, clock: Option<ClockId>) -> Goal {
        let threat =
            clock.and_then(|id| self.arena.clocks.get(id)).map(|c| c.kind == ClockKind::Threat);
        Goal { clock, erase: threat == Some(self.side == Side::Party) }
    }

    /// The first ability in the list that can be paid for.
    fn first(&self, list: List) -> Result<Deed, &'static str> {
        let abilities = list.of(self.stats);
        let index =
            abilities.iter().position(|ability| self.stats.cannot_pay(ability, 1).is_none());
        index.map(|index| Deed::Use { list, index, pick: 0 }).ok_or(match (list, abilities) {
            (List::Spells, []) => "Knows no spells.",
            (List::Spells, _) => "Too few Mind Points for any spell.",
            (List::Items, []) => "Only heroes carry an inventory.",
            (List::Items, _) => "Too few Inventory Points for any item.",
        })
    }

    fn action(&self, icon: Icon, label: &str, deed: Result<Deed, &str>) -> Choice<Step> {
        let on = match (self.plan.deed, deed) {
            (Some(Deed::Use { list: chosen, .. }), Ok(Deed::Use { list, .. })) => chosen == list,
            (Some(chosen), Ok(deed)) => discriminant(&chosen) == discriminant(&deed),
            _ => false,
        };
        let plan = Plan { deed: deed.ok(), ..Plan::new(self.plan.actor) };
        Choice::new(Role::Action(icon), label, plan).barred(deed.err()).on(on)
    }
}
