//! The ways to adjust an action before it is made.

use super::{Planner, plan::Deed};
use crate::{
    named::capitalised,
    rules::fabula::{
        Step,
        gear::{Hand, Hands},
        outcome::{Goal, Opposition},
        terms::{Attribute, Formula, Status},
    },
    table::{Choice, Role},
};

const DIFFICULTIES: [(i32, &str); 4] =
    [(7, "Easy"), (10, "Normal"), (13, "Hard"), (16, "Very hard")];

impl Planner<'_, '_, '_> {
    pub(super) fn settings(&self, deed: Deed) -> Vec<Choice<Step>> {
        let mut choices = match deed {
            Deed::Attack { .. } => self.weapons(),
            Deed::Use { .. } => self.abilities(deed),
            Deed::Hinder { formula, .. } => Vec::from(Status::BASIC.map(|status| {
                self.setting("Status", capitalised(status), Deed::Hinder { formula, status })
            })),
            Deed::Objective { formula, goal, opposition } => {
                self.objective(formula, goal, opposition)
            }
            Deed::Equipment(hands) => self.hands(hands),
            Deed::Guard | Deed::Study { .. } | Deed::Other => Vec::new(),
        };
        choices.extend(self.attributes(deed));
        if deed.needs_check(self.stats) {
            choices.extend(self.teamwork_and_situation());
        }
        choices
    }

    fn setting(&self, row: &'static str, label: impl Into<String>, deed: Deed) -> Choice<Step> {
        let choice = self.change(Role::Setting(row), label, |plan| {
            plan.deed = Some(deed);
            plan.targets.clear();
        });
        choice.on(self.plan.deed == Some(deed))
    }

    fn weapons(&self) -> Vec<Choice<Step>> {
        let choices = self.stats.weapons().enumerate().map(|(index, weapon)| {
            let choice = self.setting("With", &weapon.name, Deed::Attack { weapon: index });
            choice.hint(self.arena.explain(|| self.stats.describe_weapon(weapon)))
        });
        choices.filter(|_| self.stats.weapons().count() > 1).collect()
    }

    fn abilities(&self, deed: Deed) -> Vec<Choice<Step>> {
        let Deed::Use { list, index: chosen, .. } = deed else { return Vec::new() };
        let abilities = list.of(self.stats).iter().enumerate().map(|(index, ability)| {
            let label = format!("{} · {}", ability.name, ability.cost);
            let hint = || format!("{}\n{}", self.stats.describe_ability(ability), ability.text);
            self.setting("Use", label, Deed::Use { list, index, pick: 0 })
                .on(index == chosen)
                .hint(self.arena.explain(hint))
                .barred(self.stats.cannot_pay(ability, 1))
        });
        let picks = deed.ability(self.stats).into_iter().flat_map(|ability| &ability.one_of);
        let picks = picks.enumerate().map(|(pick, effect)| {
            self.setting(
                "Effect",
                capitalised(effect.describe(false)),
                Deed::Use { list, index: chosen, pick },
            )
        });
        abilities.chain(picks).collect()
    }

    fn objective(&self, formula: Formula, goal: Goal, opposition: Opposition) -> Vec<Choice<Step>> {
        let aim = |row, label: &str, goal| {
            self.setting(row, label, Deed::Objective { formula, goal, opposition })
        };
        let face = |label: String, opposition| {
            self.setting("Against", label, Deed::Objective { formula, goal, opposition })
        };
        let clocks = self.arena.clocks.iter().map(|(id, clock)| (Some(id), clock.name.as_str()));
        let mut choices: Vec<Choice<Step>> = clocks
            .chain([(None, "None")])
            .map(|(clock, name)| {
                aim("Clock", name, self.goal(clock)).on(clock == goal.clock).private(
                    clock
                        .and_then(|id| self.arena.clocks.get(id))
                        .is_some_and(|clock| clock.secret),
                )
            })
            .collect();
        if goal.clock.is_some() {
            let ways = [("Fill", false), ("Erase", true)];
            choices.extend(ways.map(|(label, erase)| aim("To", label, Goal { erase, ..goal })));
        }
        choices.extend(DIFFICULTIES.map(|(level, name)| {
            face(level.to_string(), Opposition::Difficulty(level)).hint(name)
        }));
        choices.extend(self.arena.standing(self.side.other()).map(|who| {
            face(self.arena.cast.name(who).to_owned(), Opposition::Rival { who, roll: None })
                .hint("An Opposed Check")
                .private(true)
        }));
        choices
    }

    fn hands(&self, hands: Hands) -> Vec<Choice<Step>> {
        let gear = self.stats.gear;
        let items = || gear.carried.iter().enumerate().map(Some).chain([None]);
        let choices = Hand::ALL.into_iter().flat_map(|hand| {
            items().filter_map(move |item| {
                let taken = gear.take(hands, hand, item.map(|(index, _)| index))?;
                let label = item.map_or("Empty", |(_, item)| item.name());
                let untrained = item.is_some_and(|(_, item)| !self.stats.may_hold(item));
                let choice = self.setting(hand.name(), label, Deed::Equipment(taken));
                Some(choice.barred(
                    untrained.then_some("It is martial, and none of their classes can use it."),
                ))
            })
        });
        choices.collect()
    }

    /// The GM picks the Attributes of Hinder, Study and Objective from what the player describes.
    fn attributes(&self, deed: Deed) -> Vec<Choice<Step>> {
        let choices = ["Roll", "and"].into_iter().enumerate().flat_map(|(die, row)| {
            Attribute::ALL.into_iter().filter_map(move |attribute| {
                let mut deed = deed;
                deed.formula_mut()?[die] = attribute;
                Some(
                    self.setting(row, attribute.name(), deed)
                        .hint(self.stats.die(attribute).to_string()),
                )
            })
        });
        choices.collect()
    }

    fn teamwork_and_situation(&self) -> Vec<Choice<Step>> {
        let helpers = self.plan.possible_helpers(self.arena).into_iter().map(|ally| {
            let helping = self.plan.helpers.contains(&ally);
            let choice = self.change(Role::Fine("Teamwork"), self.arena.cast.name(ally), |plan| {
                plan.helpers.retain(|id| *id != ally);
                plan.helpers.extend((!helping).then_some(ally));
            });
            choice
                .on(helping)
                .hint("Gives up their turn for +1, and the best Bond among the helpers")
        });
        let situations = [-2, 2].map(|modifier| {
            let on = self.plan.situation == modifier;
            let change = |plan: &mut super::Plan| plan.situation = if on { 0 } else { modifier };
            self.change(Role::Fine("Situation"), format!("{modifier:+}"), change).on(on)
        });
        helpers.chain(situations).collect()
    }
}
