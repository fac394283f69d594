//! The ten things that an action can be spent on.

use super::{
    Perform, Planner,
    plan::{Deed, List},
};
use crate::{
    rules::fabula::{
        Step,
        check::NORMAL,
        outcome::{Goal, Opposition},
        terms::{Action, Attribute, Status},
    },
    table::{Choice, ClockId, ClockKind, Icon, Role, Side},
};

/// Its icon, what it is for, and why a creature may have none of it.
fn about(action: Action) -> (Icon, &'static str, &'static str) {
    match action {
        Action::Attack => (Icon::Sword, "Strike with a weapon", "Has no weapon."),
        Action::Spell => (Icon::Sparkles, "Cast a spell", "Knows no spells."),
        Action::Guard => (
            Icon::Shield,
            "Resist all damage until the next turn, and cover an ally from melee",
            "",
        ),
        Action::Item => (Icon::Flask, "Spend Inventory Points", "Only heroes carry an inventory."),
        Action::Skill => {
            (Icon::Star, "Use a skill or an Arcanum", "Has no skill that takes an action.")
        }
        Action::Hinder => (Icon::Hand, "Inflict a status with a check against 10", ""),
        Action::Study => (Icon::Lens, "Learn about a creature", ""),
        Action::Objective => (Icon::Clock, "Work towards a goal, or move a clock", ""),
        Action::Equip => {
            (Icon::Backpack, "Change weapons, shield or accessory", "Carries no equipment.")
        }
        Action::Other => (Icon::Dots, "Spend the action on something else", ""),
    }
}

impl Planner<'_, '_, '_> {
    pub fn allowed(&self) -> &[Action] {
        self.grant().map_or(&Action::ALL[..], |grant| &grant.allows)
    }

    pub(super) fn actions(&self) -> Vec<Choice<Step>> {
        let choice = |action: &Action| {
            let ((icon, hint, _), deed) = (about(*action), self.first(*action));
            let plan = self.plan.doing(*deed.as_ref().unwrap_or(&Deed::Other));
            let step: Step =
                if *action == Action::Other { Perform(plan).into() } else { plan.into() };
            let on = self.plan.deed.map(Deed::action) == Some(*action);
            Choice::new(Role::Action(icon), action.name(), step)
                .hint(hint)
                .barred(deed.err())
                .on(on)
        };
        self.allowed().iter().map(choice).collect()
    }

    /// Every weapon or ability that the action can use; for the others, its usual form.
    pub fn deeds(&self, action: Action) -> Vec<Deed> {
        use Attribute::{Dex, Ins};
        let uses = |list| {
            let picks = |(index, count): (usize, usize)| {
                (0..count.max(1)).map(move |pick| Deed::Use { list, index, pick })
            };
            self.abilities(list)
                .map(|(index, ability)| (index, ability.one_of.len()))
                .flat_map(picks)
                .collect()
        };
        match action {
            Action::Attack => {
                (0..self.stats.weapons().count()).map(|weapon| Deed::Attack { weapon }).collect()
            }
            Action::Spell => uses(List::Spells),
            Action::Item => uses(List::Items),
            Action::Skill => uses(List::Skills),
            Action::Guard => vec![Deed::Guard],
            Action::Hinder => vec![Deed::Hinder { formula: [Dex, Ins], status: Status::Dazed }],
            Action::Study => vec![Deed::Study { formula: [Ins, Ins] }],
            Action::Objective => {
                let unfilled = self.arena.clocks.iter().find(|(_, clock)| !clock.is_full());
                let (goal, opposition) =
                    (self.goal(unfilled.map(|(id, _)| id)), Opposition::Difficulty(NORMAL));
                vec![Deed::Objective { formula: [Dex, Ins], goal, opposition }]
            }
            Action::Equip if self.stats.gear.carried.is_empty() => Vec::new(),
            Action::Equip => vec![Deed::Equipment(self.stats.gear.outfit)],
            Action::Other => vec![Deed::Other],
        }
    }

    /// The first of them that can be done, or why the first cannot.
    pub(super) fn first(&self, action: Action) -> Result<Deed, String> {
        let mut reason = None;
        for deed in self.deeds(action) {
            match self.with(&self.plan.doing(deed)).obstacle() {
                None => return Ok(deed),
                obstacle => reason = reason.or(obstacle),
            }
        }
        Err(reason.unwrap_or_else(|| about(action).2.to_owned()))
    }

    /// Heroes fill goals and hold back threats; their foes do the opposite.
    pub(super) fn goal(&self, clock: Option<ClockId>) -> Goal {
        let threat =
            clock.and_then(|id| self.arena.clocks.get(id)).map(|c| c.kind == ClockKind::Threat);
        Goal { clock, erase: threat == Some(self.side == Side::Party) }
    }
}
