//! The ways to adjust an action before it is made.

use super::{
    Planner,
    plan::{Deed, List},
};
use crate::{
    named::capitalised,
    rules::fabula::{
        Step,
        ability::Cost,
        check::DIFFICULTIES,
        gear::{Outfit, Place},
        outcome::{Goal, Opposition},
        terms::{Attribute, Formula, Status, Switch},
    },
    table::{Choice, Role},
};

impl Planner<'_, '_, '_> {
    pub(super) fn settings(&self) -> Vec<Choice<Step>> {
        let Some(deed) = self.plan.deed else { return Vec::new() };
        let mut choices = match deed {
            Deed::Attack { .. } => self.weapons(),
            Deed::Use { list, index, .. } => self.uses(list, index),
            Deed::Hinder { formula, .. } => Vec::from(Status::BASIC.map(|status| {
                self.setting("Status", capitalised(status), Deed::Hinder { formula, status })
            })),
            Deed::Objective { formula, goal, opposition } => {
                self.objective(formula, goal, opposition)
            }
            Deed::Equipment(outfit) => self.places(outfit),
            Deed::Guard | Deed::Study { .. } | Deed::Other => Vec::new(),
        };
        choices.extend(self.attributes(deed));
        choices.extend(self.flourishes());
        choices
    }

    fn setting(&self, row: &'static str, label: impl Into<String>, deed: Deed) -> Choice<Step> {
        let choice = self.change(Role::Setting(row), label, |plan| {
            let kept = std::mem::take(&mut plan.flourish);
            *plan = plan.doing(deed);
            (plan.flourish.helpers, plan.flourish.situation) = (kept.helpers, kept.situation);
            plan.flourish.anyone = kept.anyone;
        });
        choice.on(self.plan.deed == Some(deed))
    }

    fn weapons(&self) -> Vec<Choice<Step>> {
        let usable = || self.stats.weapons().enumerate().filter(|(index, _)| self.may_use(*index));
        let choices = usable().map(|(index, weapon)| {
            let choice = self.setting("With", &weapon.name, Deed::Attack { weapon: index });
            choice.hint(self.arena.explain(|| self.stats.describe_weapon(weapon)))
        });
        choices.filter(|_| usable().count() > 1).collect()
    }

    fn uses(&self, list: List, chosen: usize) -> Vec<Choice<Step>> {
        let abilities =
            self.abilities(list).filter(|_| list != List::Granted).map(|(index, ability)| {
                let deed =
                    Deed::Use { list, index, pick: if index == chosen { self.pick() } else { 0 } };
                let label = match ability.cost {
                    Cost::MpEach(_) | Cost::MpByPick(_) | Cost::MpAndHalfLevel(_) => {
                        format!("{} · {}", ability.name, ability.cost)
                    }
                    _ => self.with(&self.plan.doing(deed)).bill(1).after(&ability.name),
                };
                let hint = || format!("{}\n{}", self.stats.describe_ability(ability), ability.text);
                self.setting("Use", label, deed)
                    .on(index == chosen)
                    .hint(self.arena.explain(hint).trim())
            });
        let picks = self.ability().into_iter().flat_map(|ability| &ability.one_of);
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

    /// There is no time to change armor in a conflict.
    fn places(&self, outfit: Outfit) -> Vec<Choice<Step>> {
        let mut choices = Vec::new();
        for place in [Place::Main, Place::Off, Place::Accessory] {
            let items = self.stats.gear.carried.iter().enumerate().map(Some).chain([None]);
            let row: Vec<_> = items
                .filter_map(|item| {
                    let taken = self.stats.put(outfit, place, item.map(|(index, _)| index))?;
                    let label = item.map_or("Empty", |(_, ware)| ware.name());
                    let choice = self.setting(place.name(), label, Deed::Equipment(taken));
                    Some(choice.barred(item.and_then(|(_, ware)| self.stats.cannot_equip(ware))))
                })
                .collect();
            if row.len() > 1 {
                choices.extend(row);
            }
        }
        choices
    }

    /// The GM picks the Attributes of Hinder, Study and Objective from what the player describes.
    /// The second is on the TV too if the table shares that choice.
    fn attributes(&self, deed: Deed) -> Vec<Choice<Step>> {
        let choices = ["Roll", "and"].into_iter().enumerate().flat_map(|(die, row)| {
            Attribute::ALL.into_iter().filter_map(move |attribute| {
                let mut deed = deed;
                deed.formula_mut()?[die] = attribute;
                Some(
                    self.setting(row, attribute.name(), deed)
                        .hint(self.stats.die(attribute).to_string())
                        .private(die == 0 || !self.arena.uses(Switch::SharedAttributes)),
                )
            })
        });
        choices.collect()
    }
}
